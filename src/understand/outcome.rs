//! What goes into understanding a message, and what comes out.

use serde_json::{Map, Value};

use crate::fill::{Arg, Draft};
use crate::text::Span;
use crate::value::Locale;

/// What the request says besides its text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
    pub locale: Locale,
    pub channel: Option<&'a str>,
    pub mentioned: bool,
    /// The request's own state. A key that it lacks is taken from the spec.
    pub state: Option<&'a Map<String, Value>>,
    /// Whether to fill in [`Understanding::glosses`] and [`Understanding::notes`].
    pub explain: bool,
}

/// With neither drafts nor fragments, the message is no request.
#[derive(Clone, Debug, Default)]
pub(crate) struct Understanding {
    pub drafts: Vec<Draft>,
    pub fragments: Vec<Unrouted>,
    pub glosses: Vec<Gloss>,
    /// What decided each call, and the runner-up, in English.
    pub notes: Vec<String>,
}

/// A clause that may be a request, and that no command took.
#[derive(Clone, Debug)]
pub(crate) struct Unrouted {
    pub span: Span,
    /// The commands on offer that come nearest, the best first.
    pub nearest: Vec<usize>,
    /// Whether an LLM may choose a command for it. A condition or a negation is nothing to route.
    pub routable: bool,
}

/// What one word was taken for.
#[derive(Clone, Debug)]
pub(crate) struct Gloss {
    pub span: Span,
    pub part: Part,
    /// The command or parameter that it belongs to, or else nothing.
    pub label: String,
    /// Its spelling after repair.
    pub mended: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Command,
    Value,
    /// A particle, an ending, politeness.
    Grammar,
    Aside,
    /// Replaced by a correction, negated or taken back.
    Withdrawn,
    Unread,
}

/// A message as the answer to a question.
#[derive(Clone, Debug)]
pub(crate) enum FollowUp {
    Yes,
    No,
    /// New or corrected values for the pending command.
    Values(Vec<Arg>),
    /// "The second", counted from 1. Given only when no parameter is awaited that takes the number.
    Nth(usize),
    /// A change of subject.
    Other,
}
