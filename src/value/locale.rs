//! How numbers and dates are written. A locale never decides which words are understood.

use std::fmt;

use crate::text::hangul;

/// The language and the region of a BCP 47 tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Locale {
    /// Lower case; a code of two letters ends in a space.
    language: [u8; 3],
    /// Upper case.
    region: [u8; 2],
}

/// The order of the fields in a date that is all digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateOrder {
    YearMonthDay,
    MonthDayYear,
    DayMonthYear,
}

const DECIMAL_COMMA_LANGUAGES: [&str; 26] = [
    "bg", "ca", "cs", "da", "de", "el", "es", "fi", "fr", "hr", "hu", "id", "it", "nb", "nl", "no", "pl", "pt", "ro",
    "ru", "sk", "sl", "sv", "tr", "uk", "vi",
];
/// Regions that write a decimal point although their language mostly does not.
const DECIMAL_POINT_REGIONS: [&str; 4] = ["CH", "LI", "MX", "US"];
/// The region of a tag that names none, where it is not the language's own code.
const HOME_REGIONS: [(&str, &str); 12] = [
    ("cs", "CZ"),
    ("da", "DK"),
    ("el", "GR"),
    ("en", "US"),
    ("hi", "IN"),
    ("ja", "JP"),
    ("ko", "KR"),
    ("nb", "NO"),
    ("sv", "SE"),
    ("uk", "UA"),
    ("vi", "VN"),
    ("zh", "CN"),
];

impl Locale {
    pub const KOREAN: Self = Self { language: *b"ko ", region: *b"KR" };
    pub const ENGLISH: Self = Self { language: *b"en ", region: *b"US" };

    /// Reads `ko`, `en-GB`, `de_CH` or `zh-Hant-TW`. `None` when it is no language tag.
    pub fn parse(tag: &str) -> Option<Self> {
        let is_subtag = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric());
        let is_letters = |part: &str| part.bytes().all(|b| b.is_ascii_alphabetic());
        let mut parts = tag.split(['-', '_']);
        let first = parts.next().filter(|first| (2..=3).contains(&first.len()) && is_letters(first))?;
        if !parts.clone().all(is_subtag) {
            return None;
        }
        let home = HOME_REGIONS.iter().find(|(language, _)| first.eq_ignore_ascii_case(language));
        let named = parts.take_while(|part| part.len() > 1).find(|part| part.len() == 2 && is_letters(part));
        let mut locale = Self { language: *b"   ", region: *b"  " };
        locale.language[..first.len()].copy_from_slice(first.as_bytes());
        locale.region.copy_from_slice(&named.or(home.map(|home| home.1)).unwrap_or(first).as_bytes()[..2]);
        locale.language.make_ascii_lowercase();
        locale.region.make_ascii_uppercase();
        Some(locale)
    }

    /// The locale of a text that comes with none.
    pub fn of_script(text: &str) -> Self {
        if text.chars().any(hangul::is_hangul) { Self::KOREAN } else { Self::ENGLISH }
    }

    pub fn language(&self) -> &str {
        str::from_utf8(&self.language).unwrap_or_default().trim_end()
    }

    pub fn region(&self) -> &str {
        str::from_utf8(&self.region).unwrap_or_default()
    }

    pub fn has_decimal_comma(self) -> bool {
        DECIMAL_COMMA_LANGUAGES.contains(&self.language()) && !DECIMAL_POINT_REGIONS.contains(&self.region())
    }

    pub fn date_order(self) -> DateOrder {
        match (self.language(), self.region()) {
            ("ko" | "ja" | "zh" | "hu", _) | (_, "KR" | "JP" | "CN" | "TW") => DateOrder::YearMonthDay,
            (_, "US" | "PH") | ("en", "CA") => DateOrder::MonthDayYear,
            _ => DateOrder::DayMonthYear,
        }
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.language(), self.region())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_tags() {
        for (tag, expected) in [
            ("ko", Some("ko-KR")),
            ("EN_gb", Some("en-GB")),
            ("de", Some("de-DE")),
            ("zh-Hant-TW", Some("zh-TW")),
            ("en-u-ca-buddhist", Some("en-US")),
            ("korean", None),
            ("en-", None),
            ("한", None),
        ] {
            assert_eq!(Locale::parse(tag).map(|locale| locale.to_string()).as_deref(), expected, "{tag}");
        }
    }
}
