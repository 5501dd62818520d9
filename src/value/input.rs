//! The cursor that the grammars run on, and the parsers of one token or one term that nom's
//! combinators put together.

use nom::{IResult, Needed, Parser};

use super::Locale;
use super::lattice::{Hit, Lattice};
use super::number::Numeral;
use super::term::Term;
use crate::text::{Kind, Span, Token};

/// A position in a text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Input<'a> {
    pub lattice: &'a Lattice<'a>,
    pub at: usize,
}

/// A grammar that does not match has nothing to say, so the error is empty.
pub(super) type Parsed<'a, T> = IResult<Input<'a>, T, ()>;

pub(super) const NO_MATCH: nom::Err<()> = nom::Err::Error(());

impl<'a> Input<'a> {
    pub fn locale(self) -> Locale {
        self.lattice.locale
    }

    pub fn to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub fn next(self) -> Self {
        self.to(self.at + 1)
    }

    /// The cursor one token back.
    pub fn back(self) -> Option<Self> {
        self.at.checked_sub(1).map(|at| self.to(at))
    }

    pub fn span_to(self, rest: Self) -> Span {
        Span::new(self.at, rest.at)
    }

    pub fn token(self) -> Option<&'a Token> {
        self.lattice.text.tokens().get(self.at)
    }

    /// The folded characters of the token; empty at the end.
    pub fn str(self) -> &'a str {
        self.token().map_or("", |token| self.lattice.text.token_str(token))
    }

    pub fn is(self, kind: Kind) -> bool {
        self.token().is_some_and(|token| token.kind == kind)
    }

    pub fn is_symbol(self, symbol: char) -> bool {
        self.token().is_some_and(|token| token.is_symbol(symbol))
    }

    /// Whether there is a token, with no space before it.
    pub fn is_attached(self) -> bool {
        self.token().is_some_and(|token| !token.spaced)
    }

    /// The words that start here, longest first.
    pub fn hits(self) -> &'a [Hit] {
        self.lattice.hits(self.at)
    }

    /// Each meaning of each word that starts here, longest first, with the cursor after it.
    pub fn terms(self) -> impl Iterator<Item = (Self, Term)> {
        self.hits().iter().flat_map(move |hit| hit.terms.iter().map(move |&term| (self.to(hit.end), term)))
    }

    /// The numerals that start here, longest first: for 이십일, 21, 20 and 2.
    pub fn numerals(self) -> &'a [Numeral] {
        self.lattice.numerals(self.at)
    }

    fn rest(self) -> &'a [Token] {
        self.lattice.text.tokens().get(self.at..).unwrap_or_default()
    }
}

/// The longest word here with a meaning that `pick` takes.
pub(super) fn term<'a, T>(pick: impl Fn(Term) -> Option<T>) -> impl Fn(Input<'a>) -> Parsed<'a, T> {
    move |input| input.terms().find_map(|(rest, term)| Some((rest, pick(term)?))).ok_or(NO_MATCH)
}

/// The longest word here that means `wanted`.
pub(super) fn word<'a>(wanted: Term) -> impl Fn(Input<'a>) -> Parsed<'a, ()> {
    term(move |term| (term == wanted).then_some(()))
}

pub(super) fn symbol<'a>(symbol: char) -> impl Fn(Input<'a>) -> Parsed<'a, ()> {
    move |input| if input.is_symbol(symbol) { Ok((input.next(), ())) } else { Err(NO_MATCH) }
}

/// One run of digits, as it was written.
pub(super) fn digits(input: Input<'_>) -> Parsed<'_, &str> {
    if input.is(Kind::Digits) { Ok((input.next(), input.str())) } else { Err(NO_MATCH) }
}

/// `parser`, with no space before it.
pub(super) fn attached<'a, T>(
    mut parser: impl Parser<Input<'a>, Output = T, Error = ()>,
) -> impl FnMut(Input<'a>) -> Parsed<'a, T> {
    move |input| if input.is_attached() { parser.parse(input) } else { Err(NO_MATCH) }
}

/// What nom's repeating combinators need. A cursor always runs to the end of its text, so the part
/// that is "taken" only tells where it starts: use [`Input::span_to`] rather than `recognize`.
impl<'a> nom::Input for Input<'a> {
    type Item = &'a Token;
    type Iter = std::slice::Iter<'a, Token>;
    type IterIndices = std::iter::Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.rest().len()
    }

    fn take(&self, _count: usize) -> Self {
        *self
    }

    fn take_from(&self, count: usize) -> Self {
        self.to(self.at + count)
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.take_from(count), *self)
    }

    fn position<P: Fn(Self::Item) -> bool>(&self, predicate: P) -> Option<usize> {
        self.rest().iter().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.rest().iter()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.rest().iter().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.rest().len() { Ok(count) } else { Err(Needed::Unknown) }
    }
}
