//! One command of a message, with its values and their sources.

use chrono::{DateTime, FixedOffset, SecondsFormat};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use super::Status;

/// A command with its parameters. Only the validator makes one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Call {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    pub(crate) command: String,
    pub(crate) status: Status,
    pub(crate) confidence: f64,
    pub(crate) by: ChosenBy,
    pub(crate) params: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "instant")]
    pub(crate) at: Option<DateTime<FixedOffset>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) replaces: Option<Replaced>,
    /// Whether a number was worked out from its present value.
    #[serde(skip)]
    pub(crate) is_change: bool,
    pub(crate) evidence: IndexMap<String, Evidence>,
    pub(crate) problems: Vec<Problem>,
}

impl Call {
    /// Only on a call that a yes released. It is the same for each replay of that `pending`, so that a host can
    /// run the call once.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The command's name in the spec.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// This call's own status. Whether to run it is for [`Parsed::status`](crate::Parsed::status).
    pub fn status(&self) -> Status {
        self.status
    }

    /// The chance that the whole call is right, its command and every value.
    pub fn confidence(&self) -> f64 {
        self.confidence
    }

    /// What chose the command.
    pub fn by(&self) -> ChosenBy {
        self.by
    }

    /// The values that passed validation, defaults included, in the spec's order.
    pub fn params(&self) -> &Map<String, Value> {
        &self.params
    }

    /// When to run it, if not now. Only a `schedulable` command has one.
    pub fn at(&self) -> Option<DateTime<FixedOffset>> {
        self.at
    }

    /// The call of the request's `context` that this one corrects.
    pub fn replaces(&self) -> Option<&Replaced> {
        self.replaces.as_ref()
    }

    /// The words of this message that gave a parameter, or a field by its path: `items[1].size`.
    pub fn evidence(&self, param: &str) -> Option<&Evidence> {
        self.evidence.get(param)
    }

    /// Why it cannot run.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

/// An earlier call that the user has corrected. The host takes it back, unless the new call overwrites it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replaced {
    /// The command's name in the spec.
    pub command: String,
    /// Its values, as the earlier result had them.
    pub params: Map<String, Value>,
    /// When it was to run, if not at once.
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "instant")]
    pub at: Option<DateTime<FixedOffset>>,
}

/// As `params` writes one, with an offset even in UTC.
fn instant<S: Serializer>(at: &Option<DateTime<FixedOffset>>, to: S) -> Result<S::Ok, S::Error> {
    at.map(|at| at.to_rfc3339_opts(SecondsFormat::Secs, false)).serialize(to)
}

/// What chose a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChosenBy {
    /// One of its patterns.
    Pattern,
    /// Its examples.
    Examples,
    /// It is the channel's default.
    Channel,
    /// The request's `context`, which gave the command or some of its values.
    Context,
    /// An LLM.
    Llm,
}

/// What read a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReadBy {
    /// The built-in grammar of values.
    Grammar,
    /// A name in a lexicon.
    Lexicon,
    /// A name in a lexicon, after a typo was mended.
    Typo,
    /// Nothing: these are the user's own characters.
    Text,
    /// An LLM.
    Llm,
}

/// The words that a value came from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Evidence {
    /// The words, as typed. For a list they run from the first item to the last.
    pub text: String,
    /// Where they start, in code points of the message.
    pub start: usize,
    /// Where they end, exclusive.
    pub end: usize,
    /// What read them.
    pub by: ReadBy,
    /// What else they could mean: the other half of the day, for an hour with no am or pm.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Value>,
}

/// One reason why a call cannot run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The parameter, or the path of a field (`items[1].size`), unless the problem is with the call as a whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub param: Option<String>,
    /// The kind of problem.
    pub code: ProblemCode,
    /// The value that was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    /// For [`ProblemCode::Ambiguous`]: the values, or the commands, to pick from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<Value>,
    /// A sentence for the user, in the reply's language.
    pub message: String,
}

/// The kind of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ProblemCode {
    /// A required value, or the hour of a day, was not given.
    Missing,
    /// More than one value or command fits.
    Ambiguous,
    /// Words that the rules cannot read.
    Unread,
    /// The call has less than the spec's `confidence`.
    Unsure,
    /// Below `min` or above `max`.
    OutOfRange,
    /// Another type of value than the parameter takes.
    WrongType,
    /// A unit of another dimension, or another currency.
    WrongUnit,
    /// A date or a time that does not exist.
    NoSuchDate,
    /// It does not match the `regex`, or is not well formed.
    BadFormat,
    /// Longer than `max_length`.
    TooLong,
    /// Not one of the choices.
    UnknownValue,
    /// One of the command's `checks` does not hold.
    CheckFailed,
    /// The speaker has none of the command's `roles`.
    Denied,
}

impl ProblemCode {
    /// The status that a problem of this kind gives its call.
    pub(crate) fn status(self) -> Status {
        match self {
            Self::Missing => Status::Missing,
            Self::Ambiguous => Status::Ambiguous,
            Self::Unread | Self::Unsure => Status::Unresolved,
            Self::Denied => Status::Denied,
            _ => Status::Invalid,
        }
    }
}
