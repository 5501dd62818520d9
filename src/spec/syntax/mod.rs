//! The three little languages of a spec, as they were written. Their grammars are in `grammars/`.
//!
//! Nothing here knows what a name stands for. Positions are bytes of the text that was given.

pub(super) mod check;
pub(super) mod example;
pub(super) mod pattern;

use std::ops::Range;

use pest::RuleType;
use pest::iterators::Pair;

use super::flaw::Flaw;

/// A stretch of the text, without its padding.
#[derive(Clone, Debug)]
pub(super) struct Written<'t> {
    pub text: &'t str,
    pub at: Range<usize>,
}

impl<'t> Written<'t> {
    fn of<R: RuleType>(pair: &Pair<'t, R>) -> Self {
        let text = pair.as_str().trim();
        let start = pair.as_span().end() - pair.as_str().trim_start().len();
        Self { text, at: start..start + text.len() }
    }

    pub fn flaw(&self, message: impl Into<String>) -> Flaw {
        Flaw::new(self.at.clone(), message)
    }
}

/// Takes out each backslash and keeps the character after it.
fn unescaped(text: &str) -> String {
    let mut chars = text.chars();
    std::iter::from_fn(|| chars.next().map(|c| if c == '\\' { chars.next().unwrap_or(c) } else { c })).collect()
}
