//! Runs the tables in `corpus/`.
//!
//! A row is a kind, a value in short, and its phrasings with ` | ` between them. A phrasing holds
//! exactly that one value: all of it, or the part in `«»`. The kind `none` says that nothing is found.
//! A fourth column may add keys to the request, as JSON.

use malgwi::{ExtractedValue, Request};
use serde_json::{Map, Value, json};

use super::{NOW, lines, values};

const TABLES: [&str; 11] = [
    include_str!("corpus/numbers.tsv"),
    include_str!("corpus/quantities.tsv"),
    include_str!("corpus/money.tsv"),
    include_str!("corpus/ranges.tsv"),
    include_str!("corpus/datetimes.tsv"),
    include_str!("corpus/intervals.tsv"),
    include_str!("corpus/durations.tsv"),
    include_str!("corpus/recurrence.tsv"),
    include_str!("corpus/addresses.tsv"),
    include_str!("corpus/settings.tsv"),
    include_str!("corpus/halves.tsv"),
];

#[test]
fn each_phrasing_reads_as_its_value() {
    let mut faults = Vec::new();
    for row in TABLES.into_iter().flat_map(lines) {
        let cells: Vec<&str> = row.split('\t').collect();
        let (kind, value, keys) = (cells[0], cells[1], cells.get(3).copied().unwrap_or("{}"));
        for phrasing in cells[2].split(" | ") {
            let words = phrasing.split(['«', '»']).nth(1).unwrap_or(phrasing);
            let expected = if kind == "none" { vec![] } else { vec![format!("{words}: {kind} {value}")] };
            let request = request(&phrasing.replace(['«', '»'], ""), keys);
            let found: Vec<String> =
                values(&request).iter().map(|found| describe(found, value.contains(" or "))).collect();
            if found != expected {
                faults.push(format!("{phrasing}\n  expected {expected:?}\n  found    {found:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn request(text: &str, keys: &str) -> Request {
    let mut request = json!({"text": text, "now": NOW});
    request.as_object_mut().unwrap().extend(serde_json::from_str::<Map<_, _>>(keys).unwrap());
    Request::from_json(&request.to_string()).unwrap()
}

fn describe(found: &ExtractedValue, with_alternatives: bool) -> String {
    let others = found.alternatives.iter().filter(|_| with_alternatives);
    let readings: Vec<String> = std::iter::once(&found.value).chain(others).map(short).collect();
    format!("{}: {} {}", found.text, short(&json!(found.kind)), readings.join(" or "))
}

/// The fields in order. An open end is `..`, and an instant lacks its zeros and Seoul's offset.
fn short(value: &Value) -> String {
    match value {
        Value::Null => "..".into(),
        Value::Object(fields) => {
            let field = |(key, value): (&String, &Value)| if *value == true { key.clone() } else { short(value) };
            fields.iter().map(field).collect::<Vec<_>>().join(" ")
        }
        Value::String(text) => text.replace("T00:00:00+09:00", "").replace(":00+09:00", "").replace("+09:00", ""),
        other => other.to_string(),
    }
}
