//! The languages of replies, and their stock of lines.

use serde::{Deserialize, Serialize};

use super::particle;
use crate::text::hangul;

include!(concat!(env!("OUT_DIR"), "/replies.rs"));

/// The letters of which macOS composes a syllable.
const DECOMPOSED_HANGUL: std::ops::RangeInclusive<char> = '\u{1100}'..='\u{11FF}';

/// In the order of the table's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[serde(rename = "ko")]
    Korean,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub fn of(text: &str) -> Self {
        if text.chars().any(|c| hangul::is_hangul(c) || DECOMPOSED_HANGUL.contains(&c)) {
            Self::Korean
        } else {
            Self::English
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    /// The first of `names` that is in this language.
    pub fn pick<'a>(self, names: impl IntoIterator<Item = &'a String>) -> Option<&'a str> {
        names.into_iter().map(String::as_str).find(|name| Self::of(name) == self)
    }

    pub fn text(self, line: Line) -> &'static str {
        LINES[line as usize][self as usize]
    }

    /// One item of a line that is a list.
    pub fn item(self, line: Line, index: usize) -> &'static str {
        self.text(line).split(", ").nth(index).unwrap_or_default()
    }

    pub fn say(self, line: Line, values: &[&str]) -> String {
        fill(self.text(line), |number| values.get(number.parse::<usize>().ok()?.checked_sub(1)?))
    }

    /// As [`Self::say`], for a whole sentence.
    pub fn sentence(self, line: Line, values: &[&str]) -> String {
        let mut sentence = self.say(line, values);
        if let (Self::English, Some(first)) = (self, sentence.get_mut(..1)) {
            first.make_ascii_uppercase();
        }
        sentence
    }

    /// "a, b and c".
    pub fn all_of(self, items: &[String]) -> String {
        self.list(items, if items.len() == 2 { Line::Pair } else { Line::LastOfAll })
    }

    /// "a, b or c".
    pub fn any_of(self, items: &[String]) -> String {
        self.list(items, Line::LastOfAny)
    }

    fn list(self, items: &[String], before_last: Line) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => self.say(before_last, &[&others.join(", "), last]),
        }
    }
}

/// Puts values into the `{slots}` of a wording. A slot with no value stays as it is written, and a
/// value is never itself searched for slots or particles.
pub(super) fn fill<T: AsRef<str>>(wording: &str, value: impl Fn(&str) -> Option<T>) -> String {
    let mut filled = String::with_capacity(wording.len() + 32);
    let mut pieces = wording.split('{');
    particle::push_resolved(&mut filled, pieces.next().unwrap_or_default());
    for piece in pieces {
        let slot = piece.split_once('}').and_then(|(name, rest)| Some((value(name.trim())?, rest)));
        filled.push_str(slot.as_ref().map_or("{", |(value, _)| value.as_ref()));
        particle::push_resolved(&mut filled, slot.map_or(piece, |(_, rest)| rest));
    }
    filled
}
