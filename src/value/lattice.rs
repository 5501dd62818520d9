//! The terms and the numerals that start at each token, found once for all grammars.

use super::Locale;
use super::input::Input;
use super::number::{self, Numeral};
use super::term::{TERMS, Term};
use crate::text::Text;

/// A word of the value tables in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    /// The token after it.
    pub end: usize,
    /// The spaces next to Hangul that lie inside it: one for 다음 주, and for the slip 다 섯.
    pub gaps: usize,
    pub terms: &'static [Term],
}

/// A list for each token, in two allocations.
#[derive(Debug)]
struct PerToken<T> {
    items: Vec<T>,
    ends: Vec<u32>,
}

impl<T> PerToken<T> {
    const EMPTY: Self = Self { items: Vec::new(), ends: Vec::new() };

    /// `fill` pushes the items of one token, shortest first; they are kept longest first.
    fn new(tokens: usize, mut fill: impl FnMut(usize, &mut Vec<T>)) -> Self {
        let mut lists = Self { items: Vec::with_capacity(tokens), ends: Vec::with_capacity(tokens) };
        for at in 0..tokens {
            let start = lists.items.len();
            fill(at, &mut lists.items);
            lists.items[start..].reverse();
            lists.ends.push(lists.items.len() as u32);
        }
        lists
    }

    fn at(&self, token: usize) -> &[T] {
        let Some(&end) = self.ends.get(token) else { return &[] };
        let start = token.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.items[start as usize..end as usize]
    }
}

#[derive(Debug)]
pub(super) struct Lattice<'a> {
    pub text: &'a Text<'a>,
    pub locale: Locale,
    hits: PerToken<Hit>,
    numerals: PerToken<Numeral>,
}

impl<'a> Lattice<'a> {
    pub fn new(text: &'a Text<'a>, locale: Locale) -> Self {
        let tokens = text.tokens().len();
        let hits = PerToken::new(tokens, |at, hits| {
            TERMS.walk(text, at, |hit| hits.push(Hit { end: hit.end, gaps: hit.gaps, terms: hit.entries }));
        });
        let mut lattice = Self { text, locale, hits, numerals: PerToken::EMPTY };
        lattice.numerals = PerToken::new(tokens, |at, numerals| number::read(lattice.input(at), numerals));
        lattice
    }

    pub fn input(&self, at: usize) -> Input<'_> {
        Input { lattice: self, at }
    }

    /// A cursor at each token.
    pub fn inputs(&self) -> impl Iterator<Item = Input<'_>> {
        (0..self.text.tokens().len()).map(|at| self.input(at))
    }

    pub fn hits(&self, at: usize) -> &[Hit] {
        self.hits.at(at)
    }

    pub fn numerals(&self, at: usize) -> &[Numeral] {
        self.numerals.at(at)
    }
}
