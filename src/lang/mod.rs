//! All that is particular to one language, behind one trait. The words themselves are in `lexicons/`.

mod cue;
mod direction;
mod en;
mod force;
mod guard;
mod ko;
mod reference;

use std::ops::Range;

use rust_decimal::Decimal;

pub(crate) use cue::{Cues, Phrase, phrases};
pub(crate) use direction::Direction;
pub(crate) use force::Force;
pub(crate) use guard::Guards;
pub(crate) use reference::Cue;

use crate::text::Text;
use crate::value::Reading;
use crate::words::{Marks, Word};

/// Where a language puts the verb of a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Order {
    /// Before its arguments, whose places and prepositions show their roles.
    HeadFirst,
    /// After them. They carry their roles as particles, and so may come in any order.
    HeadLast,
}

/// The word that says what is to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Head {
    pub at: usize,
    /// Whether it is surely a verb, and cannot be the thing that is asked about.
    pub is_verb: bool,
}

/// What examples have shown of the end of a text value.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TextEnding {
    pub cases: Marks,
    pub keeps_quotative: bool,
    pub drops_honorific: bool,
}

pub(crate) trait Language: Sync {
    fn order(&self) -> Order;

    fn head(&self, text: &Text, clause: &[&Word]) -> Option<Head>;

    fn force(&self, clause: &[&Word]) -> Force;

    /// The case that a preposition or a particle gives to the words in `value`.
    fn case(&self, clause: &[&Word], value: Range<usize>) -> Marks;

    /// Whether the word has a form in which it could be the verb of a clause.
    fn may_be_verb(&self, word: &Word) -> bool;

    /// Whether it starts a new clause, with no sign before it.
    fn opens_clause(&self, before: &[Word], rest: &[Word]) -> bool;

    /// The token at which a text ends whose last word is `last`.
    fn text_end(&self, text: &Text, last: &Word, ending: TextEnding) -> usize;

    /// Whether the last letters of an unknown word may as well be a particle.
    fn may_hide_particle(&self, _text: &Text, _word: &Word) -> bool {
        false
    }

    /// The number that a numeral is if its last letter is a particle: 10만 may be "only 10".
    fn number_before_particle(&self, _text: &Text, _word: &Word) -> Option<Decimal> {
        None
    }

    /// Whether the word starts with a title of respect after its stem, which ends at token `end`.
    fn has_honorific(&self, _text: &Text, _word: &Word, _end: usize) -> bool {
        false
    }

    /// Whether the word's own spelling says that it undoes one that `is_known`.
    fn reverses(&self, _spelling: &str, _is_known: &dyn Fn(&str) -> bool) -> bool {
        false
    }

    /// Whether its own form makes it "higher", with no word for "more".
    fn is_comparative(&self, _text: &Text, _word: &Word) -> bool {
        false
    }

    /// Whether the word at `at` is a verb that describes the noun after it: the money that Mum sent.
    fn is_relative_verb(&self, text: &Text, clause: &[&Word], at: usize) -> bool;

    /// Whether a value that was read with its preposition has one that names a source.
    fn opens_with_source(&self, _spelling: &str) -> bool {
        false
    }

    /// The case that a parameter's name implies for its value.
    fn case_of_name(&self, name: &str) -> Marks;

    /// Whether this is the name of a person, or a label for such names.
    fn is_personal(&self, name: &str) -> bool;
}

pub(crate) const ALL: [&dyn Language; 2] = [&ko::Korean, &en::English];

pub(crate) fn of_word(word: &Word) -> &'static dyn Language {
    if word.is_korean { &ko::Korean } else { &en::English }
}

/// Korean borrows English words far more often than the other way round.
pub(crate) fn of<'w>(words: impl IntoIterator<Item = &'w Word>) -> &'static dyn Language {
    if words.into_iter().any(|word| word.is_korean) { &ko::Korean } else { &en::English }
}

/// The case of a value, with the side that an open time has within itself.
pub(crate) fn case(clause: &[&Word], value: Range<usize>) -> Marks {
    let last = clause[value.end - 1];
    let side = last.readings.iter().find_map(|reading| match reading {
        Reading::Time(time) if time.is_open() => Some(if time.is_deadline() { Marks::UNTIL } else { Marks::FROM }),
        _ => None,
    });
    let language = of(clause[value.start..].iter().take(value.len() + 1).copied());
    language.case(clause, value) | side.unwrap_or_default()
}

#[cfg(test)]
mod tests;
