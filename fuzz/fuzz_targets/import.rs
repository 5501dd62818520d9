//! `import`. An input is the JSON of tool definitions.
#![no_main]

use malgwi::{ImportError, Spec, ToolFormat, import};
use malgwi_fuzz::mutator::Words;

malgwi_fuzz::target!("../seeds/import.txt", Words::Spec, check);

fn check(input: &str) {
    let imported = match import(input) {
        Ok(imported) => imported,
        Err(ImportError::Unloadable(faults)) => panic!("it wrote a spec that does not load: {faults}"),
        Err(_) => return,
    };
    let again = import(input).expect("it was taken before");
    assert_eq!((&imported.spec, &imported.warnings), (&again.spec, &again.warnings));
    let shown: String = imported.warnings.iter().map(ToString::to_string).collect();
    assert!(!(shown + &imported.spec).contains(|c: char| c.is_control() && c != '\n'), "{imported:?}");

    let exported = |spec: &str| spec.parse::<Spec>().expect("the spec loads").export(ToolFormat::Anthropic);
    let tools = exported(&imported.spec);
    let returned = exported(&import(&tools.to_string()).expect("what is exported can be imported").spec);
    assert_eq!(tools.as_array().map(Vec::len), returned.as_array().map(Vec::len), "a tool was lost on the way");
}
