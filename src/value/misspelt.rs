//! Finds the typo that cut a value in two: the "hundrd" of "three hundrd twenty".

use std::mem::discriminant;

use super::input::Input;
use super::lattice::Lattice;
use super::term::Term;
use super::{Found, Reading};
use crate::text::{Kind, Span, Text};

/// Each word with a bit for each of its letters, shortest first.
static SPELLINGS: &[(u32, &str)] = include!(concat!(env!("OUT_DIR"), "/spellings.rs"));
/// With a space on either side of each.
static LOOKALIKES: &str = include_str!(concat!(env!("OUT_DIR"), "/lookalikes.txt"));

/// In tokens: how far from the piece that was read the rest of its value may lie.
const REACH: usize = 12;

/// Whether a word near `value` would, spelled right, be part of it.
pub(super) fn is_beside(lattice: &Lattice, value: &Found) -> bool {
    let (start, end) = (lattice.input(value.span.start), lattice.input(value.span.end));
    is_among(value, std::iter::successors(start.back(), |at| at.back()))
        || is_among(value, end.until(end.to(lattice.text.tokens().len())))
}

/// Looks outward from `value`, as far as the first word that is of no value.
fn is_among<'a>(value: &Found, tokens: impl Iterator<Item = Input<'a>>) -> bool {
    for word in tokens.take(REACH).take_while(|at| !at.is(Kind::Syllable)) {
        if !word.is(Kind::Latin) || word.str().len() < 2 || word.any(&["of", "point", "oh"]).is_some() {
            continue;
        }
        let is_unknown = word.terms().next().is_none();
        // Before a numeral, a word of another sort of value may be a slip too: "half pst two".
        let is_misplaced =
            || !word.next().numerals().is_empty() && word.numerals().is_empty() && word.word(Term::Boundary).is_none();
        if (is_unknown || is_misplaced()) && spellings(word.str()).any(|right| lengthens(value, word, right)) {
            return true;
        }
        if is_unknown {
            break;
        }
    }
    false
}

/// The words of values that are one slip from `typed`.
fn spellings(typed: &str) -> impl Iterator<Item = &'static str> {
    let letters = typed.bytes().fold(0_u32, |letters, byte| letters | 1 << (byte % 32));
    let from = SPELLINGS.partition_point(|(_, word)| word.len() + 1 < typed.len());
    let to = SPELLINGS.partition_point(|(_, word)| word.len() <= typed.len() + 1);
    // One slip drops a letter at most, and adds one at most.
    let is_near = move |own: u32| (own ^ letters).count_ones() <= 2;
    let near = SPELLINGS[from..to].iter().filter(move |(own, word)| is_near(*own) && is_one_slip(typed, word));
    near.map(|(_, word)| *word).filter(move |_| !LOOKALIKES.contains(&format!(" {} ", typed.to_ascii_lowercase())))
}

/// Whether a letter was dropped, added or replaced, or two were swapped. This runs beside most values, where
/// a general edit distance costs a tenth of all the reading.
fn is_one_slip(typed: &str, word: &str) -> bool {
    let (mut typed, mut word) = (typed.as_bytes(), word.as_bytes());
    while let ([own, typed_rest @ ..], [right, word_rest @ ..]) = (typed, word)
        && own.to_ascii_lowercase() == *right
    {
        (typed, word) = (typed_rest, word_rest);
    }
    while let ([typed_rest @ .., own], [word_rest @ .., right]) = (typed, word)
        && own.to_ascii_lowercase() == *right
    {
        (typed, word) = (typed_rest, word_rest);
    }
    match (typed, word) {
        ([_], []) | ([], [_]) | ([_], [_]) => true,
        ([one, other], right @ [_, _]) => [*other, *one].eq_ignore_ascii_case(right),
        _ => false,
    }
}

/// Whether, with `right` in the place of `word`, a value of the same sort holds both that and `value`.
fn lengthens(value: &Found, word: Input<'_>, right: &str) -> bool {
    let (text, both) = (word.lattice.text, value.span.join(word.span_to(word.next())));
    let window = Span::new(both.start.saturating_sub(REACH), (both.end + REACH).min(text.tokens().len()));
    let place = (text.tokens()[word.at].start - text.tokens()[window.start].start) as usize;
    let mut mended = text.str(window).to_owned();
    mended.replace_range(place..place + word.str().len(), right);
    let both = Span::new(both.start - window.start, both.end - window.start);
    let is_like = |found: &Found| match (&value.reading, &found.reading) {
        (Reading::Time(_), Reading::Recurrence(_)) | (Reading::Number(_), Reading::Ordinal(_)) => true,
        (own, other) => discriminant(own) == discriminant(other),
    };
    let text = Text::new(&mended);
    super::candidates(&Lattice::new(&text, word.locale()))
        .iter()
        .any(|found| found.sure && found.span.contains(both) && is_like(found))
}
