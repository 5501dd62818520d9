//! The spec loader with its three grammars, and what is done with a spec that loads. An input is a
//! spec, and after a line of `%%` the lexicon file `words.csv`.
#![no_main]

use malgwi::{Parser, Spec, SpecFault, SpecLoader, ToolFormat};
use malgwi_fuzz::mutator::Words;
use malgwi_fuzz::{app, invariants};
use tempfile::NamedTempFile;

const MOST_SENTENCES: usize = 6;

malgwi_fuzz::target!("../seeds/spec.txt", Words::Spec, check);

fn check(input: &str) {
    let (source, words) = input.split_once("\n%%\n").unwrap_or((input, ""));
    let loader = SpecLoader::new().lexicon_file("words.csv", words);
    match loader.load_str(source) {
        Ok(spec) => try_out(spec, source, &loader),
        Err(error) => {
            assert_eq!(Some(&error), loader.load_str(source).err().as_ref(), "the same spec gave other faults");
            assert!(!error.faults().is_empty());
            error.faults().iter().for_each(|fault| assert_clear(fault, input));
        }
    }
}

fn assert_clear(fault: &SpecFault, input: &str) {
    let shown = fault.to_string();
    assert!(!fault.message().is_empty() && !shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    let lines = input.split(['\n', '\r']).count();
    assert!(fault.line().is_none_or(|line| (1..=lines).contains(&line)), "{shown}");
}

fn try_out(spec: Spec, source: &str, loader: &SpecLoader) {
    let tools = spec.export(ToolFormat::OpenAi);
    if tools.get(0).is_some() {
        malgwi::import(&tools.to_string()).expect("what is exported can be imported");
    }

    let parser = Parser::new(spec);
    for sentence in app::sentences(&app::plain_data(source).unwrap_or_default()).into_iter().take(MOST_SENTENCES) {
        let keys = [("text".to_owned(), sentence.into())].into_iter().collect();
        invariants::respond(&parser, &malgwi_fuzz::request(&keys).expect("it has only a text"));
    }

    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    malgwi::check(loader, &file).expect("it loaded").iter().for_each(|warning| assert_clear(warning, source));
}
