//! Why a message came out as it did.

use serde::Serialize;

/// Why nothing is ready to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It asks for nothing.
    Chatter,
    /// It forbids or negates what it names.
    Forbidden,
    /// It takes its request back.
    Retracted,
    /// It quotes somebody else.
    Reported,
    /// It tells of something done.
    Past,
    /// It asks only under a condition, or for a time that the command cannot take.
    Conditional,
    /// It is a question or a remark about a command.
    About,
    /// It is a request that no command serves.
    OutOfScope,
    /// The likeliest call has less than the spec's `confidence`.
    Unsure,
    /// Some of its words could not be read.
    Unread,
}

impl Reason {
    /// Its name in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Chatter => "chatter",
            Self::Forbidden => "forbidden",
            Self::Retracted => "retracted",
            Self::Reported => "reported",
            Self::Past => "past",
            Self::Conditional => "conditional",
            Self::About => "about",
            Self::OutOfScope => "out_of_scope",
            Self::Unsure => "unsure",
            Self::Unread => "unread",
        }
    }
}

/// The part that a word plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WordRole {
    /// One of a command's words.
    Command,
    /// A parameter's value.
    Value,
    /// Grammar, politeness or filler.
    Grammar,
    /// Part of a remark that asks for nothing.
    Aside,
    /// Replaced by a correction.
    Withdrawn,
    /// Nothing explains it.
    Unread,
}
