//! What a host gets back.

mod call;
mod reason;
mod usage;

use serde::Serialize;

pub use call::{Call, ChosenBy, Evidence, Problem, ProblemCode, ReadBy, Replaced};
pub use reason::{Reason, WordRole};
pub use usage::{LlmFailure, LlmFailureCode, LlmUsage};

/// How far a call, or a whole message, is from being run. Later variants are further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Valid: run it.
    Ok,
    /// Valid, and waits for a yes.
    Confirm,
    /// A required parameter was not given.
    Missing,
    /// Two readings remain, and the reply asks which.
    Ambiguous,
    /// Part of the message is unread.
    Unresolved,
    /// A value breaks a rule or a check.
    Invalid,
    /// The speaker's roles do not allow it.
    Denied,
    /// The message is no request. A call never has this status.
    Ignored,
}

impl Status {
    /// Its name in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Confirm => "confirm",
            Self::Missing => "missing",
            Self::Ambiguous => "ambiguous",
            Self::Unresolved => "unresolved",
            Self::Invalid => "invalid",
            Self::Denied => "denied",
            Self::Ignored => "ignored",
        }
    }
}

impl std::fmt::Display for Status {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.as_str())
    }
}

/// Words of a message: those that the rules could not read, or those of an aside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fragment {
    /// The words, as typed.
    pub text: String,
    /// Where they start, in code points of the message.
    pub start: usize,
    /// Where they end, exclusive.
    pub end: usize,
}
