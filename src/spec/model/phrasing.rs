//! The two ways in which an author says how a command is asked for.

use std::ops::Range;
use std::sync::Arc;

use super::Constant;

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub source: String,
    pub root: Piece,
}

/// A part of a pattern. Parameters are indexes into the command's `params`.
#[derive(Clone, Debug)]
pub(crate) enum Piece {
    /// Characters with no space among them. A particle written against a parameter is a word too.
    Word(String),
    Param(usize),
    /// Matches nothing, and sets a value.
    Set {
        param: usize,
        value: Constant,
    },
    Sequence(Vec<Piece>),
    OneOf(Vec<Piece>),
    AnyOrder(Vec<Piece>),
    Optional(Box<Piece>),
    Rule(Arc<Piece>),
}

#[derive(Clone, Debug)]
pub(crate) struct Example {
    /// The sentence without its marks.
    pub text: String,
    /// In order; they do not overlap.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    /// Where in the example's text.
    pub bytes: Range<usize>,
    pub param: usize,
    /// The value that the words only imply: `[켜줘](power=true)`.
    pub value: Option<Constant>,
}
