//! The cursor that the grammars run on.
//!
//! A grammar is a function from a cursor to the cursor after what it read, and what that means.
//! Words with a meaning come from the tables as terms; words that only join them are literals.

use super::Locale;
use super::lattice::Lattice;
use super::number::Numeral;
use super::term::Term;
use crate::text::{Kind, Span, Token};

/// A position in a text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Input<'a> {
    pub lattice: &'a Lattice<'a>,
    pub at: usize,
}

pub(super) type Match<'a, T> = Option<(Input<'a>, T)>;

/// The longest word at a cursor whose term fits a pattern, and what is made of that.
macro_rules! term {
    ($input:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $input.terms().find_map(|(rest, term)| match term {
            $pattern $(if $guard)? => Some((rest, $value)),
            _ => None,
        })
    };
}
pub(super) use term;

/// The most particles that are taken to follow one another.
const MOST_TAILS: usize = 3;
/// In tokens, with the digits before it.
const LONGEST_UNIT: usize = 6;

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

    /// Whether there is a token, with no space before it.
    pub fn is_attached(self) -> bool {
        self.token().is_some_and(|token| !token.spaced)
    }

    pub fn attached(self) -> Option<Self> {
        self.is_attached().then_some(self)
    }

    /// After one of the characters of `symbols`.
    pub fn symbol(self, symbols: &str) -> Option<Self> {
        self.token().filter(|token| token.kind == Kind::Symbol && symbols.contains(token.first)).map(|_| self.next())
    }

    /// After one of `symbols` that has no space on either side.
    pub fn joint(self, symbols: &str) -> Option<Self> {
        self.attached()?.symbol(symbols)?.attached()
    }

    /// After `words`, which are in lower case and match any. Hangul may hold a space only where `words` does.
    #[inline]
    pub fn literal(self, words: &str) -> Option<Self> {
        // Nearly every call fails, and at the first letter.
        Initial::of(self.token()?).may_open(words).then(|| self.spelled(words))?
    }

    fn spelled(self, words: &str) -> Option<Self> {
        let (mut input, mut left, mut may_part) = (self, words, true);
        while !left.is_empty() {
            let token = input.token().filter(|token| may_part || !token.spaced)?;
            let typed = self.lattice.text.token_str(token);
            let (_, after) = left.split_at_checked(typed.len()).filter(|(head, _)| head.eq_ignore_ascii_case(typed))?;
            (input, left, may_part) = (input.next(), after.trim_start_matches(' '), after.starts_with(' '));
        }
        Some(input)
    }

    /// After the first of `choices` that is here.
    #[inline]
    pub fn any(self, choices: &[&str]) -> Option<Self> {
        let initial = Initial::of(self.token()?);
        choices.iter().filter(|words| initial.may_open(words)).find_map(|words| self.spelled(words))
    }

    /// After the first of `choices` that is here, or else here.
    #[inline]
    pub fn skip(self, choices: &[&str]) -> Self {
        self.any(choices).unwrap_or(self)
    }

    /// Whether the token before is one of `words`.
    pub fn follows(self, words: &[&str]) -> bool {
        self.back().map(Self::str).is_some_and(|before| words.iter().any(|word| word.eq_ignore_ascii_case(before)))
    }

    /// Whether the token before is a word whose term `is_wanted`.
    pub fn follows_term(self, is_wanted: impl Fn(Term) -> bool) -> bool {
        self.back().is_some_and(|before| before.terms().any(|(end, term)| end.at == self.at && is_wanted(term)))
    }

    /// Whether the token before is digits, or a word of an English cardinal.
    pub fn follows_number(self) -> bool {
        self.back().is_some_and(|before| before.is(Kind::Digits))
            || self.follows_term(|term| matches!(term, Term::English(_) | Term::Scale(_) | Term::Dozen))
    }

    /// After the full stop of a shortened word, or else here: "Tues. at 3", "1 hr. 30 min".
    pub fn past_stop(self) -> Self {
        let is_short = |word: Self| word.word(Term::Shortened).is_some();
        let stop = self.attached().and_then(|at| at.symbol("."));
        stop.filter(|rest| rest.token().is_some() && self.back().is_some_and(is_short)).unwrap_or(self)
    }

    /// One run of digits, as it was written.
    pub fn digits(self) -> Match<'a, &'a str> {
        self.is(Kind::Digits).then(|| (self.next(), self.str()))
    }

    /// Each meaning of each word that starts here, longest first, with the cursor after it.
    pub fn terms(self) -> impl Iterator<Item = (Self, Term)> {
        self.lattice.hits(self.at).iter().map(move |hit| (self.to(hit.end), hit.term))
    }

    /// After the longest word here that means `wanted`.
    #[inline]
    pub fn word(self, wanted: Term) -> Option<Self> {
        let sort = std::mem::discriminant(&wanted);
        let mut hits = self.lattice.hits(self.at).iter();
        hits.find(|hit| std::mem::discriminant(&hit.term) == sort && hit.term == wanted).map(|hit| self.to(hit.end))
    }

    /// Whether a unit of time stands here or later. Many grammars ask for a length, and most texts have none.
    pub fn has_period_ahead(self) -> bool {
        self.at < self.lattice.periods_end
    }

    /// The numerals that start here, longest first: for 이십일, 21, 20 and 2.
    pub fn numerals(self) -> &'a [Numeral] {
        self.lattice.numerals(self.at)
    }

    /// Whether an ordinary word starts here and reaches `rest` at least.
    pub fn is_ordinary(self, rest: Self) -> bool {
        self.word(Term::Ordinary).is_some_and(|after| after.at >= rest.at)
    }

    fn is_inside_hangul(self) -> bool {
        self.is_attached() && self.is(Kind::Syllable)
    }

    pub fn starts_word(self) -> bool {
        !self.is_inside_hangul() || !self.follows_hangul()
    }

    /// Whether nothing but particles is left of the word.
    pub fn ends_word(self) -> bool {
        self.ends_within(MOST_TAILS)
    }

    fn ends_within(self, tails: usize) -> bool {
        !self.is_inside_hangul()
            || (tails > 0 && self.terms().any(|(rest, term)| term == Term::Tail && rest.ends_within(tails - 1)))
    }

    /// Whether the word ends here, or a particle follows and then perhaps a word with no space before it.
    pub fn ends_loosely(self) -> bool {
        !self.is_inside_hangul() || self.word(Term::Tail).is_some()
    }

    /// Whether ending here would cut an ordinary word in two, as 3분 does 3분기.
    pub fn cuts_word(self) -> bool {
        (1..=2).filter_map(|back| self.at.checked_sub(back)).any(|at| self.to(at).is_ordinary(self.next()))
    }

    /// Whether a value can end here. A unit that is glued to digits is plain enough to need no space after it.
    pub fn ends_value(self) -> bool {
        let before = (self.at.saturating_sub(LONGEST_UNIT)..self.at).rev().map(|at| self.to(at));
        let is_glued = || before.clone().find(|at| !at.is_inside_hangul()).is_some_and(|at| at.is(Kind::Digits));
        self.ends_word() || (!self.cuts_word() && (self.ends_loosely() || is_glued()))
    }

    /// Whether what lies between here and `rest` is a word or words in its own right.
    pub fn stands_alone(self, rest: Self) -> bool {
        if self.is(Kind::Digits) {
            return rest.ends_value();
        }
        // One or two syllables and a particle begin too many words by chance.
        let ends = rest.ends_word() || (rest.at > self.at + 2 && rest.ends_value());
        self.starts_word() && ends && !self.is_ordinary(rest)
    }

    /// The cursors from here up to `rest`.
    pub fn until(self, rest: Self) -> impl Iterator<Item = Self> + Clone {
        (self.at..rest.at).map(move |at| self.to(at))
    }

    /// Whether the token before is Hangul.
    pub fn follows_hangul(self) -> bool {
        self.back().is_some_and(|before| before.is(Kind::Syllable))
    }

    /// Whether a number that ends here is an amount of something, or goes on as a clock time.
    pub fn is_measure(self) -> bool {
        let unit = term!(self, Term::Unit(_) | Term::Percent | Term::Currency(_) | Term::Coin(..) | Term::Period(_) | Term::Counter => ());
        unit.is_some_and(|(rest, ())| !self.is_ordinary(rest))
            || term!(self, Term::Meridiem(_) | Term::Stay | Term::OClock => ()).is_some()
            || self.joint(":").is_some_and(|rest| rest.is(Kind::Digits))
    }

    /// Whether a number that ends here counts nothing: the phrase ends, or goes on with "on", "for"…
    pub fn ends_phrase(self) -> bool {
        match self.token().map(|token| token.kind) {
            Some(Kind::Latin) => !self.is_attached() && self.word(Term::Boundary).is_some(),
            Some(Kind::Symbol) => {
                self.joint(".,:/-").is_none_or(|after| !after.is(Kind::Digits)) && self.symbol("%°$").is_none()
            }
            Some(Kind::Digits) => false,
            _ => true,
        }
    }

    /// Whether a number that ends here stands for itself, with no unit and nothing that it counts.
    pub fn counts_nothing(self) -> bool {
        self.ends_phrase() && !self.is_measure()
    }

    /// Whether the text holds nothing but what lies between here and `rest`.
    pub fn is_all(self, rest: Self) -> bool {
        self.at == 0 && rest.symbol(".!?").unwrap_or(rest).token().is_none()
    }
}

/// The last byte of a token's first character, which tells it from most words in one comparison.
#[derive(Clone, Copy)]
struct Initial {
    index: usize,
    byte: u8,
}

impl Initial {
    #[inline]
    fn of(token: &Token) -> Self {
        match u8::try_from(token.first) {
            Ok(byte) if byte.is_ascii() => Self { index: 0, byte: byte.to_ascii_lowercase() },
            // In UTF-8, that byte holds the last six bits.
            _ => Self { index: token.first.len_utf8() - 1, byte: 0x80 | (token.first as u8 & 0x3F) },
        }
    }

    #[inline]
    fn may_open(self, words: &str) -> bool {
        words.len() > self.index && words.as_bytes()[self.index] == self.byte
    }
}
