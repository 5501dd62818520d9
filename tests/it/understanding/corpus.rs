//! Runs the tables in `corpus/`.
//!
//! A line `= FOLDER` names the spec of the rows after it. A row is a message, a tab, and the result as
//! [`summary`] writes it, or `no call` for any result that is not to be run. After `? ` it may also be
//! `unresolved`. ` >> ` parts the turns of a
//! conversation.

use malgwi::{Call, Parsed, Parser, Status};
use serde_json::Value;

use super::{parser, path, request};

/// `ok add_target(targets=["bus"])`, with any fragments after it in square brackets.
fn summary(parsed: &Parsed) -> String {
    let param = |(name, value): (&String, &Value)| match value.as_str() {
        Some(text) => format!("{name}={}", text.trim_end_matches(":00+09:00")),
        None => format!("{name}={value}"),
    };
    let call = |call: &Call| {
        let mut params: Vec<_> = call.params().iter().map(param).collect();
        params.sort();
        format!(" {}({})", call.command(), params.join(", "))
    };
    let fragments = parsed.fragments().iter().map(|fragment| format!(" [{}]", fragment.text));
    parsed.status().to_string() + &String::from_iter(parsed.calls().iter().map(call).chain(fragments))
}

fn converse(parser: &Parser, turns: &str) -> Parsed {
    let answer = |earlier: Option<Parsed>, turn| {
        Some(parser.parse(&request(turn).pending(earlier.and_then(|earlier| earlier.pending()))).unwrap())
    };
    turns.split(" >> ").fold(None, answer).unwrap()
}

fn run(table: &str) {
    let mut current = None;
    let mut misses = Vec::new();
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(folder) = line.strip_prefix("= ") {
            current = Some(parser(&path(folder)));
            continue;
        }
        let (turns, expected) = line.split_once('\t').unwrap();
        let parsed = converse(current.as_ref().unwrap(), turns);
        let is_met = match expected {
            "no call" => !matches!(parsed.status(), Status::Ok | Status::Confirm),
            _ if expected.starts_with("? ") && parsed.status() == Status::Unresolved => true,
            _ => summary(&parsed) == expected.trim_start_matches("? "),
        };
        misses.extend((!is_met).then(|| format!("{turns}\n  expected {expected}\n  got      {}", summary(&parsed))));
    }
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}

#[test]
fn words() {
    run(include_str!("corpus/words.tsv"));
}

#[test]
fn clauses() {
    run(include_str!("corpus/clauses.tsv"));
}

#[test]
fn what_gives_no_call() {
    run(include_str!("corpus/no-call.tsv"));
}

#[test]
fn conversations() {
    run(include_str!("corpus/conversations.tsv"));
}

#[test]
fn context() {
    run(include_str!("corpus/context.tsv"));
}

#[test]
fn frames() {
    run(include_str!("corpus/frames.tsv"));
}
