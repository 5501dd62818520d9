//! What a spec can say, and what comes of it, through the library.

mod addresses;
mod catalogues;
mod checks;
mod faults;
mod intents;
mod objects;
mod patterns;
mod ranges;
mod replies;
mod tool_calls;
mod tools;
mod types;

use chrono::DateTime;
use malgwi::{Parsed, Parser, Request};
use serde_json::{Value, json};

/// A Wednesday.
const NOW: &str = "2026-12-16T10:00:00+09:00";

/// A parser for these keys, besides the version and the zone.
#[track_caller]
fn parser(keys: &str) -> Parser {
    format!("version: 1\ntimezone: Asia/Seoul\n{keys}").parse().unwrap()
}

/// A command `record` with one parameter, `value`.
#[track_caller]
fn recorder(param: &str) -> Parser {
    let patterns = "['{value} 기록하다', 'record {value}']";
    parser(&format!("locale: ko-KR\ncommands: {{record: {{patterns: {patterns}, params: {{value: {param}}}}}}}"))
}

fn at_now(request: Request) -> Request {
    request.now(DateTime::parse_from_rfc3339(NOW).unwrap())
}

fn say(parser: &Parser, text: &str) -> Parsed {
    parser.parse(&at_now(Request::new(text))).unwrap()
}

fn call(parser: &Parser, command: &str, params: Value) -> Parsed {
    let request = Request::from_json(&json!({"command": command, "params": params}).to_string()).unwrap();
    parser.validate(&at_now(request)).unwrap()
}

/// The `value` of a result that is `ok`, and else its status with the codes of its problems.
fn outcome(parsed: &Parsed) -> Value {
    let codes = parsed.calls().iter().flat_map(|call| call.problems()).map(|problem| json!(problem.code));
    let words: Vec<_> = [json!(parsed.status())].into_iter().chain(codes).collect();
    match (&parsed.calls().first().and_then(|call| call.params().get("value")), parsed.status()) {
        (Some(value), malgwi::Status::Ok) => (*value).clone(),
        _ => words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ").into(),
    }
}

/// Fails with every row whose outcome is not the expected one. A row is its input, that and the outcome.
#[track_caller]
fn assert_rows(rows: impl IntoIterator<Item = (String, Value, Value)>) {
    let misses = rows.into_iter().filter(|(_, expected, actual)| expected != actual);
    let report: Vec<_> = misses.map(|(input, expected, actual)| format!("{input}: {actual}, not {expected}")).collect();
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}
