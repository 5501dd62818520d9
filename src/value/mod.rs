//! Finds every stretch of a text that can be read as a value.
//!
//! [`scan`] looks the words of `lexicons/` up once, into a lattice of terms, and then runs each
//! grammar from the tokens at which its values can begin. It gives all candidates, overlapping;
//! those that are only a piece of what was said (`pieces`, `attached`) are marked as not sure, and
//! choosing among them is the business of `extract` and of the word lattice.

mod address;
mod aloud;
mod amount;
mod attached;
mod input;
mod lattice;
mod literal;
mod locale;
mod misspelt;
mod number;
mod phone;
mod pieces;
mod reading;
pub(crate) mod street;
mod term;
pub(crate) mod time;
mod unit;

pub(crate) use locale::{DateOrder, Locale};
pub use reading::ValueKind;
pub(crate) use reading::{Bound, Cause, Found, Money, Range, Reading};
pub(crate) use unit::{Quantity, Unit};

use std::cmp::Reverse;

use crate::arrange::Arrange;
use crate::text::Text;
use lattice::Lattice;

/// Gives the key of each word of the value tables.
pub(crate) fn each_word(mut found: impl FnMut(&[u8])) {
    term::TERMS.each(|key, _| found(key));
}

/// Whether the value tables have a word with this key.
pub(crate) fn is_word(key: &[u8]) -> bool {
    !term::TERMS.get(key).is_empty()
}

/// Every candidate, sorted by start, and the longest first among those that start together.
pub(crate) fn scan(text: &Text, locale: Locale) -> Vec<Found> {
    let lattice = Lattice::new(text, locale);
    let mut found = candidates(&lattice);
    attached::demote(&lattice, &mut found);
    found
}

fn candidates(lattice: &Lattice) -> Vec<Found> {
    let mut found = Vec::new();
    time::scan(lattice, &mut found);
    amount::scan(lattice, &mut found);
    literal::scan(lattice, &mut found);
    aloud::scan(lattice, &mut found);
    // Of two readings of the same digits, a telephone number is the likelier, unless they are all there is to go by.
    let is_phone =
        |found: &Found| found.sure && matches!(found.reading, Reading::Phone(_)) && lattice.text.tokens().len() > 1;
    found.arrange_by_key(|found| (found.span.start, Reverse(found.span.end), !is_phone(found)));
    pieces::demote(&mut found);
    found
}
