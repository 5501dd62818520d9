//! What goes into understanding a message, and what comes out.

use super::message::Message;
use crate::fill::{Arg, Draft};
use crate::request::Request;
use crate::text::Span;
use crate::value::Locale;

/// What the request says besides its text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
    pub locale: Locale,
    pub request: &'a Request,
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
    /// The words that this rests on, kept for a review.
    pub message: Option<Message>,
}

/// A clause that may be a request, and that no command took.
#[derive(Clone, Debug)]
pub(crate) struct Unrouted {
    pub span: Span,
    /// The commands among which an LLM may choose, the best first.
    pub nearest: Vec<usize>,
}

impl Unrouted {
    /// A condition or a negation is nothing to route.
    pub fn barred(span: Span) -> Self {
        Self { span, nearest: Vec::new() }
    }
}

impl Understanding {
    pub(super) fn note(&mut self, context: Context, note: impl FnOnce() -> String) {
        self.notes.extend(context.explain.then(note));
    }
}

/// What one word was taken for.
#[derive(Clone, Debug)]
pub(crate) struct Gloss {
    pub span: Span,
    pub part: Part,
    /// The command or parameter that it belongs to, or else nothing.
    pub label: String,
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
