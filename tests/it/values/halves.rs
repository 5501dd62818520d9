//! A typo in one word of a spelled-out value never leaves another value in the rest.

use chrono::{Datelike, Days, NaiveDate};
use proptest::prelude::*;
use proptest::sample::Index;

use super::properties::seeded;
use super::spelling::{english, english_digits, english_ordinal};
use super::{request, values, whole};

/// A slip that gives another word is no typo to any reader: "twenty fine people".
const LOOKALIKES: &str = include_str!("../../../lexicons/en/lookalikes.tsv");
const OTHER_WORDS: [&str; 12] = ["eight", "for", "to", "on", "an", "there", "then", "pint", "yen", "aud", "pst", "tn"];

/// A kind, and a value of it in words.
fn phrases() -> impl Strategy<Value = (&'static str, String)> {
    let words = |range: std::ops::Range<u64>| (range, any::<bool>()).prop_map(|(n, is_british)| english(n, is_british));
    let date = (0..20_000_u64).prop_map(|days| NaiveDate::from_ymd_opt(2000, 1, 1).unwrap() + Days::new(days));
    prop_oneof![
        words(21..10_000_000).prop_map(|n| ("number", n)),
        (words(1..1000), "[1-9]{1,3}")
            .prop_map(|(n, places)| ("number", format!("{n} point {}", english_digits(&places)))),
        (words(2..100_000), words(2..100)).prop_map(|(n, cents)| ("money", format!("{n} dollars and {cents} cents"))),
        words(21..10_000).prop_map(|n| ("quantity", format!("{n} kilometres"))),
        (words(2..100), words(2..60))
            .prop_map(|(hours, minutes)| ("duration", format!("{hours} hours {minutes} minutes"))),
        (words(1..12), words(10..60))
            .prop_map(|(hour, minute)| ("datetime", format!("tomorrow at {hour} {minute} pm"))),
        date.prop_map(|date| {
            let (day, year) = (english_ordinal(date.day().into()), english(date.year() as u64, false));
            ("datetime", format!("{} {day} {year}", date.format("%B")).to_lowercase())
        }),
    ]
}

/// Swaps, drops, doubles or replaces the letter at `place`.
fn slipped(word: &str, place: Index, sort: u8, letter: char) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let at = place.index(letters.len() - 1);
    match sort {
        0 => letters.swap(at, at + 1),
        1 => drop(letters.remove(at + 1)),
        2 => letters.insert(at, letters[at]),
        _ => letters[at] = letter,
    }
    letters.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, ..seeded() })]

    #[test]
    fn a_typo_leaves_the_same_value_or_none(
        (kind, phrase) in phrases(),
        (word, place, sort, letter) in (any::<Index>(), any::<Index>(), 0..4_u8, prop::char::range('a', 'z')),
    ) {
        let meant = whole(&phrase, kind).unwrap_or_else(|| panic!("{phrase} is no {kind}"));
        let mut words: Vec<String> = phrase.split_inclusive([' ', '-']).map(str::to_owned).collect();
        let word = word.get_mut(&mut words);
        let right = word.trim_end_matches([' ', '-']).to_owned();
        let typo = slipped(&right, place, sort, letter);
        let is_word = LOOKALIKES.split([' ', ',', '\t', '\n']).chain(OTHER_WORDS).any(|known| known == typo);
        prop_assume!(right.len() > 2 && !is_word);
        *word = word.replace(&right, &typo);
        let text = words.concat();
        for found in values(&request(&text).kind(kind)) {
            prop_assert_eq!(&found.value, &meant, "{:?} of {:?}", found.text, text);
        }
    }
}
