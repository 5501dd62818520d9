//! Puts stand-ins of the same shape in place of phone numbers, addresses and secrets.

use std::ops::Range;
use std::sync::LazyLock;

use chrono::NaiveDate;
use regex::Regex;
use serde_json::{Map, Value};

use super::log::ToolCall;
use crate::question::Mask;

/// The first group of each is a street address.
static STREETS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    let kinds = "street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|way|court|ct|place|pl|terrace|parkway";
    [
        r"([가-힣0-9]{2,}(?:로|길) ?[0-9]+(?:번?[가-힣]?길 ?[0-9]+)?(?:-[0-9]+)?)(?:$|[ ,.]|번지|으?로|에|이|입|예)",
        r"([가-힣]+[0-9]?(?:동|리|가) ?[0-9]+(?:-[0-9]+|번지))",
        r"((?:[가-힣]+(?:아파트|빌라|오피스텔) ?)?[0-9]+동 ?[0-9]+호|[가-힣]+(?:아파트|빌라|오피스텔) ?[0-9]+호)",
        &format!(r"(?i-u)\b([0-9]+[a-z]? (?:[a-z0-9.']+ ){{1,3}}(?:{kinds})\b(?:,? (?:apt|unit|suite)\.? ?#?\w+)?)"),
    ]
    .map(|pattern| Regex::new(pattern).expect("a fixed pattern"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Private {
    Digits,
    Email,
    Url,
    Street,
    Secret,
}

impl Private {
    /// What a parameter of this name holds, whatever its values look like.
    pub fn of_param(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if has(&["password", "passcode", "secret", "token", "api_key", "apikey", "비밀번호"]) {
            return Some(Self::Secret);
        }
        (has(&["address", "street", "주소"]) && !has(&["mail", "ip_", "메일"])).then_some(Self::Street)
    }

    pub fn stand_in(self, original: &str) -> String {
        match self {
            Self::Email => "user@example.com".into(),
            Self::Url => "https://example.com".into(),
            Self::Street if original.is_ascii() => "12 Example Street".into(),
            Self::Street => "한빛로 12".into(),
            // The prefix of a Korean mobile number says nothing of its owner, and keeps it a phone number.
            Self::Digits if original.starts_with("010") => format!("010{}", scrambled(&original[3..], true)),
            Self::Digits | Self::Secret => scrambled(original, true),
        }
    }
}

/// With other digits, and perhaps other letters.
pub(super) fn scrambled(text: &str, with_letters: bool) -> String {
    let mut digits = "2345678901".chars().cycle();
    let replace = |c: char| match c {
        _ if c.is_numeric() => digits.next().unwrap_or('0'),
        _ if !with_letters || !c.is_alphabetic() => c,
        'A'..='Z' => 'X',
        '가'..='힣' => '공',
        _ => 'x',
    };
    text.chars().map(replace).collect()
}

/// The private parts of a text, in order. They do not overlap.
pub(super) fn find(text: &str) -> Vec<(Range<usize>, Private)> {
    let sort = |label| match label {
        "digits" => Private::Digits,
        "email" => Private::Email,
        "url" => Private::Url,
        _ => Private::Secret,
    };
    let streets = STREETS.iter().flat_map(|pattern| pattern.captures_iter(text)).filter_map(|groups| groups.get(1));
    let secrets = Mask::secrets(text).into_iter().map(|(bytes, label)| (bytes, sort(label)));
    joined(secrets.chain(streets.map(|street| (street.range(), Private::Street))).collect())
}

/// Parts that overlap become one, of the sort of the longest.
pub(super) fn joined(mut parts: Vec<(Range<usize>, Private)>) -> Vec<(Range<usize>, Private)> {
    parts.retain(|(bytes, _)| !bytes.is_empty());
    parts.sort_by_key(|(bytes, _)| bytes.start);
    parts.dedup_by(|(next, next_sort), (kept, sort)| {
        let overlaps = next.start < kept.end;
        if overlaps {
            *sort = if next.len() >= kept.len() { *next_sort } else { *sort };
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    parts
}

/// Hides the same things in a message and in the calls that were made for it.
pub(super) struct Redactor<'t> {
    text: &'t str,
    parts: Vec<(Range<usize>, Private)>,
}

impl<'t> Redactor<'t> {
    pub fn new<'c>(text: &'t str, calls: impl Iterator<Item = &'c ToolCall>) -> Self {
        let mut parts = find(text);
        for (name, value) in calls.flat_map(|call| &call.arguments) {
            if let Some((sort, value)) = Private::of_param(name).zip(value.as_str()) {
                parts.extend(text.match_indices(value).map(|(at, _)| (at..at + value.len(), sort)));
            }
        }
        Self { text, parts: joined(parts) }
    }

    pub fn message(&self) -> String {
        replaced(self.text, &self.parts)
    }

    pub fn calls(&self, calls: &[ToolCall]) -> Vec<ToolCall> {
        let hide = |call: &ToolCall| ToolCall { name: call.name.clone(), arguments: self.entries(&call.arguments) };
        calls.iter().map(hide).collect()
    }

    fn entries(&self, entries: &Map<String, Value>) -> Map<String, Value> {
        entries.iter().map(|(name, value)| (name.clone(), self.value(name, value))).collect()
    }

    fn value(&self, name: &str, value: &Value) -> Value {
        match value {
            Value::Object(entries) => self.entries(entries).into(),
            Value::Array(items) => items.iter().map(|item| self.value(name, item)).collect(),
            Value::String(text)
                if text.get(..10).is_some_and(|date| date.parse::<NaiveDate>().is_ok()) && text.len() <= 35 =>
            {
                value.clone()
            }
            Value::String(text) => self.string(name, text).into(),
            Value::Number(number) => {
                let digits = number.to_string();
                let is_hidden =
                    self.parts.iter().any(|(bytes, _)| digits.len() > 3 && self.text[bytes.clone()].contains(&digits));
                if is_hidden || Private::of_param(name).is_some() {
                    scrambled(&digits, false).parse().unwrap_or_default()
                } else {
                    value.clone()
                }
            }
            _ => value.clone(),
        }
    }

    /// A secret may be known only by the words before it in the message.
    fn string(&self, name: &str, text: &str) -> String {
        let mut parts = find(text);
        parts.extend(Private::of_param(name).map(|sort| (0..text.len(), sort)));
        for (bytes, sort) in &self.parts {
            let hidden = &self.text[bytes.clone()];
            parts.extend(text.match_indices(hidden).map(|(at, _)| (at..at + hidden.len(), *sort)));
            parts.extend(hidden.contains(text).then_some((0..text.len(), *sort)));
        }
        replaced(text, &joined(parts))
    }
}

fn replaced(text: &str, parts: &[(Range<usize>, Private)]) -> String {
    let (mut shown, mut from) = (String::new(), 0);
    for (bytes, sort) in parts {
        shown.extend([&text[from..bytes.start], &sort.stand_in(&text[bytes.clone()])]);
        from = bytes.end;
    }
    shown + &text[from..]
}
