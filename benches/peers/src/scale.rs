//! A spec of 1,000 commands and 100,000 names, beside one of 10 and 100.

use std::fmt::Write;
use std::fs;
use std::time::Instant;

use malgwi::{Parser, Request, Status};

use crate::Fallible;
use crate::timing::Times;

const VERBS: [(&str, &str); 5] =
    [("추가해줘", "add"), ("삭제해줘", "remove"), ("보여줘", "show"), ("주문해줘", "order"), ("취소해줘", "cancel")];
const SYLLABLES: &str = "가나다라마바사카타파노도로모보소코토포누두루무부수쿠투푸디리미비시키티피네데레메베세케테페";

/// A made-up word, the same for the same seed: Hangul for an even one, and Latin letters for an odd one.
fn word(seed: usize) -> String {
    let mut state = (seed as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 8;
    let mut pick = |letters: &str| {
        let count = letters.chars().count() as u64;
        let letter = letters.chars().nth((state % count) as usize);
        state /= count;
        letter.unwrap_or_default()
    };
    match seed % 2 {
        0 => (0..5).map(|_| pick(SYLLABLES)).collect(),
        _ => (0..5).flat_map(|_| [pick("bdfgklmnprstvz"), pick("aeiou")]).collect(),
    }
}

/// The Korean and the English name of what a command is about.
fn topic(command: usize) -> (String, String) {
    let seed = 1_000_000 + command / VERBS.len() * 2;
    (word(seed), word(seed + 1))
}

fn load(commands: usize, names: usize) -> Fallible<Parser> {
    let mut spec = String::from("version: 1\nlexicons: {item: items.csv}\ncommands:\n");
    for command in 0..commands {
        let ((korean, english), (verb, english_verb)) = (topic(command), VERBS[command % VERBS.len()]);
        let [first, second, third] = [0, 2, 1].map(|offset| word((command * 4 + offset) % names));
        writeln!(
            spec,
            "  {english_verb}_{english}:\n    params: {{item: {{type: choice, lexicon: item}}}}\n    examples:"
        )?;
        writeln!(spec, "      - \"{korean}에서 [{first}](item) {verb}\"")?;
        writeln!(spec, "      - \"[{second}](item) {korean} 좀 {verb}\"")?;
        writeln!(spec, "      - \"{english_verb} [{third}](item) in the {english}\"")?;
    }
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("spec.yaml"), spec)?;
    fs::write(folder.path().join("items.csv"), (0..names).map(|name| word(name) + "\n").collect::<String>())?;
    let start = Instant::now();
    let parser = Parser::from_path(folder.path().join("spec.yaml"))?;
    println!("\n{commands} commands and {names} names load in {:.0} ms", start.elapsed().as_secs_f64() * 1e3);
    Ok(parser)
}

/// With its third vowel changed.
fn mistyped(name: &str) -> String {
    let slip = |c: char| match c {
        'a' => 'e',
        'a'..='z' => 'a',
        // The next vowel in Unicode's order.
        _ => char::from_u32(c as u32 + 28).unwrap_or(c),
    };
    let at = if name.is_ascii() { 5 } else { 2 };
    name.chars().enumerate().map(|(index, c)| if index == at { slip(c) } else { c }).collect()
}

pub fn measure() -> Fallible {
    for (commands, names) in [(10, 100), (1_000, 100_000)] {
        let parser = load(commands, names)?;
        for (label, spell) in [("no typo", str::to_owned as fn(&str) -> String), ("a typo", mistyped)] {
            let request = |index: usize| {
                let (command, name) = (index * 7 % commands, spell(&word(index * 991 % names)));
                let ((korean, english), (verb, english_verb)) = (topic(command), VERBS[command % VERBS.len()]);
                Request::new(match name.is_ascii() {
                    true => format!("please {english_verb} {name} in the {english}"),
                    false => format!("{korean}에서 {name} 좀 {verb}"),
                })
            };
            let requests: Vec<Request> = (0..500).map(request).collect();
            let is_ok = |request: &&Request| parser.parse(request).is_ok_and(|parsed| parsed.status() == Status::Ok);
            let settled = requests.iter().filter(is_ok).count();
            println!("{label:8} {}; {settled} of 500 ok", Times::of(&requests, |request| parser.parse(request)));
        }
    }
    Ok(())
}
