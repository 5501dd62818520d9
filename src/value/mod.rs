//! Finds every stretch of a text that can be read as a value.
//!
//! [`scan`] looks the words of `lexicons/` up once, into a lattice of terms, and then runs each
//! grammar from the tokens at which its values can begin. It gives all candidates, overlapping;
//! choosing among them is the business of `extract` and of the word lattice.

mod address;
mod amount;
mod input;
mod lattice;
mod literal;
mod locale;
mod number;
mod phone;
mod pieces;
mod reading;
mod term;
pub(crate) mod time;
mod unit;

pub(crate) use locale::{DateOrder, Locale};
pub use reading::ValueKind;
pub(crate) use reading::{Bound, Cause, Found, Money, Range, Reading};
pub(crate) use unit::{Quantity, Unit};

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
    let mut found = Vec::new();
    time::scan(&lattice, &mut found);
    amount::scan(&lattice, &mut found);
    literal::scan(&lattice, &mut found);
    found.sort_by_key(|found| (found.span.start, std::cmp::Reverse(found.span.end)));
    pieces::demote(&mut found);
    found
}
