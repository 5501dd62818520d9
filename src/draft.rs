//! What a clause asks for, as it was said. Only the validator turns this into a call.

use rust_decimal::Decimal;

use crate::result::Replaced;
use crate::spec::Constant;
use crate::text::Span;
use crate::value::Reading;
use crate::value::time::{Instant, Time};
use crate::words::Key;

/// How a command was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Routed {
    Pattern,
    Examples,
    Channel,
    Context,
    Llm,
}

/// How a value was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Grammar,
    Lexicon,
    Typo,
    Text,
    Llm,
}

/// A value before it is resolved, converted or checked.
#[derive(Clone, Debug)]
pub(crate) enum Given {
    /// It need not suit the parameter: a wrong unit or a faulty value is the validator's to name.
    Reading(Reading),
    /// What a time that fills several parameters has for this one.
    Part(Time, TimePart),
    /// A canonical value of a lexicon.
    Choice(String),
    Boolean(bool),
    /// The user's own characters.
    Text(String),
    /// A value in the form that results show: from an earlier turn, a pattern or another program.
    Json(serde_json::Value),
    /// Choices of which the user has to pick one. A single one is a near miss to be confirmed.
    OneOf(Vec<String>),
    /// One object. The `param` of each of these counts among its fields.
    Object(Vec<Arg>),
    /// Words that stand where the value should, and that the rules cannot read.
    Unread,
}

impl Given {
    /// Holds the place of a value that is still to be worked out or asked for, so that no default takes it.
    pub const WANTED: Self = Self::OneOf(Vec::new());

    pub fn is_wanted(&self) -> bool {
        matches!(self, Self::OneOf(options) if options.is_empty())
    }

    pub fn of_constant(constant: &Constant) -> Vec<Self> {
        match constant {
            Constant::Null => Vec::new(),
            Constant::Boolean(value) => vec![Self::Boolean(*value)],
            Constant::Text(text) => vec![Self::Choice(text.clone())],
            Constant::Reading(reading) => vec![Self::Reading(reading.clone())],
            Constant::List(items) => items.iter().flat_map(Self::of_constant).collect(),
        }
    }

    /// The same for the same choice, however it was said.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Choice(value) => Some(Key::of(value)),
            Self::Boolean(value) => Some(Key(u32::from(*value))),
            _ => None,
        }
    }

    pub fn is_same_choice(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Choice(own), Self::Choice(other)) => own == other,
            (Self::Boolean(own), Self::Boolean(other)) => own == other,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimePart {
    Start,
    End,
}

/// One value for a parameter. A list parameter has one for each item, in the order said.
#[derive(Clone, Debug)]
pub(crate) struct Arg {
    pub param: usize,
    pub given: Given,
    /// Absent for a value that this message does not hold.
    pub span: Option<Span>,
    pub source: Source,
}

impl Arg {
    pub fn is_read(&self) -> bool {
        !matches!(self.given, Given::Unread)
    }

    pub fn time(&self) -> Option<&Time> {
        match &self.given {
            Given::Reading(Reading::Time(time)) | Given::Part(time, _) => Some(time),
            _ => None,
        }
    }

    /// Gives a time the day, the week or the month of an earlier one, where it names none itself.
    pub fn follow(&mut self, earlier: &Self) {
        if let (Given::Reading(Reading::Time(time)) | Given::Part(time, _), Some(before)) =
            (&mut self.given, earlier.time())
            && before.has_day()
            && !time.has_length()
            && !time.is_now()
        {
            *time = time.following(before);
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub command: usize,
    pub by: Routed,
    pub confidence: f64,
    /// The clause.
    pub span: Span,
    pub args: Vec<Arg>,
    /// Other commands that fit as well, each filled: the user has to pick.
    pub rivals: Vec<Draft>,
    /// Words of the clause that nothing explains. With any, the call is unresolved.
    pub unread: Vec<Span>,
    /// Words nearby say that an hour with no am or pm is in the morning: 깨워줘.
    pub morning: bool,
    /// Its confidence is below the spec's, so the call is unresolved, and its values are not worth a question.
    pub is_unsure: bool,
    /// It waits for a yes whatever the spec says.
    pub needs_yes: bool,
    pub occasion: Occasion,
}

/// What a call has besides its values.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Occasion {
    /// When the host is to run it, if not now.
    pub at: Option<Instant>,
    pub replaces: Option<Replaced>,
    pub change: Option<Change>,
}

/// A number that was given by its difference from the present value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub param: usize,
    pub by: Decimal,
}

impl Occasion {
    /// Such a parameter is asked for last, since the others may settle it.
    pub fn changes(&self, param: usize) -> bool {
        self.change.is_some_and(|change| change.param == param)
    }
}

impl Draft {
    /// With no values yet.
    pub fn new(command: usize, by: Routed, span: Span) -> Self {
        let (args, rivals, unread) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            command,
            by,
            confidence: 1.0,
            span,
            args,
            rivals,
            unread,
            morning: false,
            is_unsure: false,
            needs_yes: false,
            occasion: Occasion::default(),
        }
    }

    pub fn gives(&self, param: usize) -> bool {
        self.args.iter().any(|arg| arg.param == param)
    }

    /// Whether anything keeps it from being more than unresolved.
    pub fn is_open(&self) -> bool {
        self.is_unsure || !self.unread.is_empty() || !self.args.iter().all(Arg::is_read)
    }
}
