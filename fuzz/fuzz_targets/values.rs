//! `extract` and `normalize`. An input is a message, after an optional line of request keys.
#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/it/values/spelling.rs"]
mod spelling;

use chrono::DateTime;
use malgwi::{ExtractedValue, Request, ValueKind, extract, normalize};
use malgwi_fuzz::invariants::assert_span;
use malgwi_fuzz::mutator::Words;
use serde_json::Value;

malgwi_fuzz::target!("../seeds/values.txt", Words::Chat, check);

fn check(input: &str) {
    let (mut keys, message) = malgwi_fuzz::header_and_body(input);
    keys.insert("text".into(), message.into());
    let Some(mut request) = malgwi_fuzz::request(&keys) else { return };
    let Ok(extracted) = extract(&request) else { return };
    assert_eq!(Ok(&extracted), extract(&request).as_ref(), "the same message gave other values");
    assert!(extracted.values.is_sorted_by(|one, next| one.end <= next.start), "they overlap: {extracted:?}");
    for found in &extracted.values {
        assert_span(message, &found.text, found.start, found.end);
        assert!(is_well_formed(found), "{found:?}");
    }

    let normalized = normalize(&request).expect("extract took it").normalized;
    request.text = Some(normalized.clone());
    assert_eq!(normalize(&request).expect("it is short").normalized, normalized, "a second pass changed it");

    let numbers = message.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    numbers.filter(|number| (100..10_u64.pow(15)).contains(number)).take(1).for_each(assert_reads_back);
}

fn is_well_formed(ExtractedValue { kind, value, .. }: &ExtractedValue) -> bool {
    let instant = |at: &Value| DateTime::parse_from_rfc3339(at.as_str()?).ok();
    match (kind, &value["start"], &value["end"]) {
        (ValueKind::Number | ValueKind::Ordinal | ValueKind::Percent, ..) => value.is_number(),
        (ValueKind::Money | ValueKind::Quantity, ..) => value["amount"].is_number(),
        (ValueKind::Datetime, ..) => instant(&value["at"]).is_some(),
        (ValueKind::Interval, Value::Null, end) | (ValueKind::Interval, end, Value::Null) => instant(end).is_some(),
        (ValueKind::Interval, start, end) => instant(start).zip(instant(end)).is_some_and(|(start, end)| start <= end),
        (ValueKind::Range, ..) => !value["min"].is_null() || !value["max"].is_null(),
        _ => value.is_string(),
    }
}

fn assert_reads_back(number: u64) {
    let (gap, is_british) = if number.is_multiple_of(2) { ("", true) } else { (" ", false) };
    let korean = [spelling::sino(number, gap), spelling::mixed(number, gap)].map(|words| words + " 원");
    for words in korean.into_iter().chain([spelling::english(number, is_british) + " dollars"]) {
        let values = extract(&Request::new(&words).now(DateTime::UNIX_EPOCH)).expect("it is short").values;
        assert!(matches!(&values[..], [only] if only.value["amount"] == number), "{words} is {values:?}");
    }
}
