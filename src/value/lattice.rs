//! The terms and the numerals that start at each token, found once for all grammars.

use super::Locale;
use super::input::Input;
use super::number::{self, Numeral};
use super::term::{Entry, TERMS, Term};
use crate::text::{Kind, Span, Text};

/// One meaning of a word of the value tables in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    /// The token after it.
    pub end: usize,
    pub term: Term,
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
        let mut lists = Self { items: Vec::with_capacity(2 * tokens), ends: Vec::with_capacity(tokens) };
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
    pub has_decimal_comma: bool,
    /// The token after the start of the last unit of time.
    pub periods_end: usize,
    hits: PerToken<Hit>,
    numerals: PerToken<Numeral>,
}

impl<'a> Lattice<'a> {
    pub fn new(text: &'a Text<'a>, locale: Locale) -> Self {
        let tokens = text.tokens().len();
        let hits = PerToken::new(tokens, |at, hits| {
            TERMS.walk(text, at, |hit| {
                let is_spelled = |exact: &str| text.str(Span::new(at, hit.end)) == exact;
                let fits = |entry: &&Entry| {
                    let is_local = |region: [u8; 2]| region == locale.region().as_bytes();
                    hit.gaps <= entry.gaps && entry.exact.is_none_or(is_spelled) && entry.region.is_none_or(is_local)
                };
                hits.extend(hit.entries.iter().rev().filter(fits).map(|entry| Hit { end: hit.end, term: entry.term }));
            });
        });
        let is_period = |hit: &Hit| {
            matches!(hit.term, Term::Period(_) | Term::Days(_) | Term::Years(_) | Term::Millisecond | Term::Stay)
        };
        let periods_end = (0..tokens).rfind(|&at| hits.at(at).iter().any(is_period)).map_or(0, |at| at + 1);
        let mut lattice = Self {
            text,
            locale,
            has_decimal_comma: locale.has_decimal_comma(),
            periods_end,
            hits,
            numerals: PerToken::EMPTY,
        };
        lattice.numerals = PerToken::new(tokens, |at, numerals| number::read(lattice.input(at), numerals));
        lattice
    }

    pub fn input(&self, at: usize) -> Input<'_> {
        Input { lattice: self, at }
    }

    /// A cursor at each token where digits, a numeral or a term that `opens` a value starts.
    pub fn starts(&self, opens: impl Fn(Term) -> bool) -> impl Iterator<Item = Input<'_>> {
        let is_number = |at: usize| !self.numerals(at).is_empty() || self.text.tokens()[at].kind == Kind::Digits;
        (0..self.text.tokens().len())
            .filter(move |&at| is_number(at) || self.hits(at).iter().any(|hit| opens(hit.term)))
            .map(|at| self.input(at))
    }

    pub fn hits(&self, at: usize) -> &[Hit] {
        self.hits.at(at)
    }

    pub fn numerals(&self, at: usize) -> &[Numeral] {
        self.numerals.at(at)
    }
}
