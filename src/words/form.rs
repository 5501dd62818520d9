//! What a word looks like, as numbers that can be counted over examples.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Class, Marks, Sort, Tie, Word};
use crate::text::{Kind, Span, Text};
use crate::value::Reading;

/// The same on every platform, unlike a library's hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key(pub u32);

impl Key {
    /// Stands for the start or the end of a sentence.
    pub const EDGE: Self = Self(1);

    /// Letter case and spaces make no difference.
    pub fn of(spelling: &str) -> Self {
        let letters = spelling.bytes().filter(|byte| *byte != b' ');
        letters.fold(Self(0x811C_9DC5), |key, byte| key.then(byte.to_ascii_lowercase().into()))
    }

    /// Of its last three bytes: one syllable, or an English ending.
    pub fn of_suffix(spelling: &str) -> Self {
        spelling.bytes().rev().take(3).fold(Self::EDGE, |key, byte| key.then(byte.to_ascii_lowercase().into()))
    }

    #[must_use]
    pub fn then(self, part: u32) -> Self {
        Self((self.0 ^ part).wrapping_mul(0x0100_0193).rotate_left(5))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Form {
    /// Which word it is, in any inflection. All values of one sort are one word.
    pub lemma: Key,
    /// What sort of word it is.
    pub category: Key,
    /// Its particles and endings.
    pub tail: Key,
    /// It starts with a capital, and no sentence starts with it.
    pub is_capitalised: bool,
    /// No space or sign parts it from the word before.
    pub is_glued: bool,
}

impl Form {
    pub(super) fn of(text: &Text, word: &Word) -> Self {
        let tokens = text.tokens();
        let (first, before) = (&tokens[word.span.start], word.span.start.checked_sub(1).map(|at| &tokens[at]));
        let value = word.readings.first().filter(|_| word.is_sure_value && word.is_content()).map(sort_of);
        let own = word.senses.iter().filter(|sense| sense.tie == Tie::Own && word.is_content());
        let lemma = value.or(own.map(|sense| Key(sense.concept.0).then(0)).max());
        let opens_sentence = before.is_none_or(|before| matches!(before.first, '.' | '!' | '?' | '\n'));
        let is_letter = |kind| !matches!(kind, Kind::Symbol | Kind::Emoji | Kind::LineBreak);
        Self {
            lemma: lemma.unwrap_or_else(|| Key::of(text.str(word.stem))),
            category: value.unwrap_or_else(|| category_of(text, word)),
            tail: Key::of(text.str(Span::new(word.stem.end, word.span.end))),
            is_capitalised: has_capital(text, word) && !opens_sentence,
            is_glued: !first.spaced
                && is_letter(first.kind)
                && before.is_some_and(|before| is_letter(before.kind) && before.is_hangul() == first.is_hangul()),
        }
    }
}

/// "I" has one anywhere, so the word after it decides.
fn has_capital(text: &Text, word: &Word) -> bool {
    let at = word.span.start + usize::from(text.str(Span::new(word.span.start, word.span.start + 1)) == "I");
    text.tokens().get(at).is_some_and(|token| token.first.is_uppercase())
}

/// The category of each word that is likely to be a name, which is that of its row.
static PROPER_NAMES: LazyLock<FxHashMap<Key, Key>> = LazyLock::new(|| {
    let rows = |table: &'static str| table.lines().filter(|row| !row.starts_with('#'));
    let people = rows(include_str!("../../lexicons/en/names.tsv")).map(|row| ("person", row));
    let places = rows(include_str!("../../lexicons/places.tsv")).filter_map(|row| row.split_once('\t'));
    people.chain(places).flat_map(|(sort, row)| row.split(',').map(|name| (Key::of(name), Key::of(sort)))).collect()
});

fn sort_of(reading: &Reading) -> Key {
    Key::of(match reading {
        Reading::Time(time) if time.has_clock() => "<clock>",
        Reading::Time(_) | Reading::Recurrence(_) => "<day>",
        Reading::Duration(_) => "<duration>",
        Reading::Number(_) => "<number>",
        Reading::Ordinal(_) | Reading::Percent(_) | Reading::Quantity(_) | Reading::Money(_) | Reading::Range(_) => {
            "<amount>"
        }
        _ => "<code>",
    })
}

fn category_of(text: &Text, word: &Word) -> Key {
    let is_plain =
        word.is_content() && word.meanings().next().is_none() && !word.is_predicate() && word.class != Class::Quoted;
    let is_listed = !word.names.is_empty() && !word.is_named_by_meaning;
    if let Some(category) = (is_plain && !is_listed).then(|| PROPER_NAMES.get(&Key::of(text.str(word.stem)))).flatten()
    {
        return *category;
    }
    let category = match word.class {
        _ if !word.is_content() => {
            let jobs = word.function.bits();
            return Key(2).then(jobs as u32).then((jobs >> 32) as u32).then((word.marks & Marks::ROLES).bits() as u32);
        }
        Class::Quoted => 3,
        _ if word.is_finite() => 4,
        _ if is_listed => return Key(5).then(word.names[0].lexicon),

        Class::Unknown => 6,
        _ if word.is_predicate() => 7,
        _ if word.is_a(Sort::Thing) => 8,
        Class::Verb => 9,
        _ if word.is_a(Sort::Quality) => 10,
        Class::Plain => 11,
    };
    Key(category)
}
