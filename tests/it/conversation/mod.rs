//! Conversations, as a host holds them: each request has the `pending` and the `context` of the last result.
//!
//! A row of a table is the turns, parted by ` >> `, a tab, and the last result as [`summary`] writes it, or
//! `no call` for any result that is not to be run.

mod kept;
mod keys;
mod replies;

use std::sync::LazyLock;

use chrono::DateTime;
use malgwi::{Call, Parsed, Parser, Request, Status};
use serde_json::Value;

const SPEC: &str = include_str!("spec.yaml");
/// A Wednesday morning in Seoul.
const NOW: &str = "2027-03-10T10:00:00+09:00";

static HOUSE: LazyLock<Parser> = LazyLock::new(|| SPEC.parse().unwrap());

fn request(text: &str) -> Request {
    Request::new(text).now(DateTime::parse_from_rfc3339(NOW).unwrap()).user("mina").role("resident")
}

fn after(earlier: &Parsed, text: &str) -> Request {
    request(text).pending(earlier.pending()).context(earlier.context())
}

fn converse_with(parser: &Parser, turns: &str) -> Parsed {
    let answer = |earlier: Option<Parsed>, turn| {
        Some(parser.parse(&earlier.map_or_else(|| request(turn), |earlier| after(&earlier, turn))).unwrap())
    };
    turns.split(" >> ").fold(None, answer).unwrap()
}

fn converse(turns: &str) -> Parsed {
    converse_with(&HOUSE, turns)
}

/// `ok switch_light(on=false, room=study) at 2027-03-10T10:10`, and `instead` after a call that replaces one.
fn summary(parsed: &Parsed) -> String {
    let param = |(name, value): (&String, &Value)| match value.as_str() {
        Some(text) => format!("{name}={}", text.trim_end_matches(":00+09:00")),
        None => format!("{name}={}", value.get("amount").unwrap_or(value)),
    };
    let call = |call: &Call| {
        let mut params: Vec<_> = call.params().iter().map(param).collect();
        params.sort();
        let at = call.at().map(|at| format!(" at {}", at.format("%FT%R"))).unwrap_or_default();
        format!(" {}({}){at}{}", call.command(), params.join(", "), call.replaces().map_or("", |_| " instead"))
    };
    parsed.status().to_string() + &String::from_iter(parsed.calls().iter().map(call))
}

fn is_ready(parsed: &Parsed) -> bool {
    matches!(parsed.status(), Status::Ok | Status::Confirm)
}

fn run(parser: &Parser, table: &str) {
    let mut misses = Vec::new();
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (turns, expected) = line.split_once('\t').unwrap();
        let parsed = converse_with(parser, turns);
        let is_met = if expected == "no call" { !is_ready(&parsed) } else { summary(&parsed) == expected };
        misses.extend((!is_met).then(|| format!("{turns}\n  expected {expected}\n  got      {}", summary(&parsed))));
    }
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}

#[test]
fn a_message_refers_to_the_last_calls() {
    run(&HOUSE, include_str!("context.tsv"));
}

#[test]
fn a_request_changes_by_an_amount_reaches_several_values_or_waits_for_a_time() {
    run(&HOUSE, include_str!("keys.tsv"));
}

#[test]
fn a_question_survives() {
    run(&HOUSE, include_str!("questions.tsv"));
}

#[test]
fn an_order_goes_on() {
    run(&include_str!("orders.yaml").parse().unwrap(), include_str!("orders.tsv"));
}

#[test]
fn a_whole_request_takes_no_option_from_the_last_call() {
    for (folder, earlier, message) in [
        ("evaluation/set-1/cafe", "뜨거운 아메리카노 2잔 주문이요", "모카 두 잔, 아니 세 잔 주세요"),
        ("examples/booking", "성인 필라테스 프로그램 있나요?", "any pilates on Saturday afternoon?"),
    ] {
        let parser = Parser::from_path(format!("{}/{folder}/spec.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let done = converse_with(&parser, earlier);
        assert_eq!(done.status(), Status::Ok, "{earlier}");
        assert_eq!(summary(&parser.parse(&after(&done, message)).unwrap()), summary(&converse_with(&parser, message)));
    }
}
