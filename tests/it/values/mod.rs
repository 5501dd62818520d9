//! The value grammars, through [`malgwi::extract`].

mod corpus;
mod differential;
mod halves;
mod ordinary;
mod properties;
mod robustness;
mod rules;
mod schedules;
mod spelling;

use chrono::{DateTime, FixedOffset};
use malgwi::{ExtractedValue, Request};
use serde_json::Value;

/// A Wednesday morning in Seoul.
const NOW: &str = "2026-12-16T10:00:00+09:00";

fn now() -> DateTime<FixedOffset> {
    NOW.parse().unwrap()
}

fn request(text: &str) -> Request {
    Request::new(text).now(now())
}

fn values(request: &Request) -> Vec<ExtractedValue> {
    malgwi::extract(request).unwrap().values
}

/// The value of `kind` that the whole of `text` is, if it is one.
fn whole(text: &str, kind: &str) -> Option<Value> {
    values(&request(text).kind(kind)).into_iter().find(|found| found.text == text).map(|found| found.value)
}

/// The lines of a data file, less comments and blank ones.
fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[test]
fn a_request_says_which_way_to_look_for_a_time() {
    let day = |way| values(&request("금요일").kind("datetime").prefer(way))[0].value.to_string();
    assert!(day("past").contains("2026-12-11") && day("future").contains("2026-12-18"));
}
