//! Conditions that a call has to meet.

use super::{Constant, Wording};

#[derive(Clone, Debug)]
pub(crate) struct Check {
    pub left: Operand,
    pub comparison: Comparison,
    pub right: Operand,
    /// What the user is told when it fails.
    pub otherwise: Option<Wording>,
}

/// `any(phone, email)`: at least one of these optional parameters has to be given.
#[derive(Clone, Debug)]
pub(crate) struct AnyOf {
    /// Two or more.
    pub params: Vec<usize>,
    /// What the user is asked when none is.
    pub otherwise: Option<Wording>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
}

#[derive(Clone, Debug)]
pub(crate) enum Operand {
    Param {
        param: usize,
        field: Option<Field>,
    },
    /// A parameter added up over the command's calls in the message.
    Sum(usize),
    /// A key of the state, then keys of the maps inside it. Never empty.
    State(Vec<String>),
    /// Read in the type of the parameter on the other side: `"2 hours"` is a duration beside one.
    Constant(Constant),
}

/// A part of an interval or of a sum of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Start,
    End,
    Amount,
    Currency,
}
