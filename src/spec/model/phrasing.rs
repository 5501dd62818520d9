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

impl Piece {
    /// The pieces directly inside it.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Word(_) | Self::Param(_) | Self::Set { .. } => &[],
            Self::Sequence(parts) | Self::OneOf(parts) | Self::AnyOrder(parts) => parts,
            Self::Optional(part) => std::slice::from_ref(part),
            Self::Rule(part) => std::slice::from_ref(part),
        }
    }

    pub fn each_word<'a>(&'a self, found: &mut impl FnMut(&'a str)) {
        match self {
            Self::Word(word) => found(word),
            _ => self.parts().iter().for_each(|part| part.each_word(found)),
        }
    }

    pub fn sets_a_value(&self) -> bool {
        matches!(self, Self::Set { .. }) || self.parts().iter().any(Self::sets_a_value)
    }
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
    /// The marks inside that of an object, whose `param` counts among its fields.
    pub fields: Vec<Mark>,
}
