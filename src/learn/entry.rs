//! One line of the log.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Lesson;
use crate::analyse::Message;
use crate::digest::digest;
use crate::parsed::Parsed;
use crate::question::Mask;
use crate::request::{Pending, Request};
use crate::result::Status;
use crate::spec::Spec;
use crate::text::{Span, Text};

pub(super) const VERSION: u32 = 1;

/// A message and what became of it, or a vote on one. It prints as one line of JSON, in which values
/// and secrets are masked as they are in a prompt.
///
/// ```
/// use malgwi::{LogEntry, Parser, Request, Vote};
///
/// let parser: Parser = "{version: 1, commands: {stop: {patterns: [stop]}}}".parse()?;
/// let request = Request::new("halt everything").id("m1");
/// let parsed = parser.parse(&request)?;
/// let log = format!("{}\n{}\n", parser.log_entry(&request, &parsed), LogEntry::vote("m1", Vote::Up));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub(super) version: u32,
    #[serde(default)]
    pub(super) id: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) vote: Option<Vote>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    commands: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) fragments: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) answers: Vec<Lesson>,
    /// On a line with answers: whose they are, as far as `learn` needs to tell conversations apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) conversation: Option<String>,
    /// A digest of the `pending` that waits for a yes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) awaits: Option<String>,
    /// A digest of the `pending` that this message said yes to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) confirms: Option<String>,
}

/// A user's verdict on what was done with a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Vote {
    /// It was right.
    Up,
    /// It was wrong.
    Down,
}

impl LogEntry {
    /// A vote on the latest message that was logged with this `id`.
    pub fn vote(id: impl Into<Value>, vote: Vote) -> Self {
        Self {
            version: VERSION,
            id: id.into(),
            vote: Some(vote),
            text: None,
            status: None,
            commands: Vec::new(),
            fragments: Vec::new(),
            answers: Vec::new(),
            conversation: None,
            awaits: None,
            confirms: None,
        }
    }

    /// `message` is the result's. Without it only the commands are logged.
    pub(crate) fn of(spec: &Spec, request: &Request, parsed: &Parsed, message: Option<&Message>) -> Self {
        let text = &Text::new(parsed.text());
        let offsets: Vec<_> = (0..text.tokens().len()).map(|at| text.offsets(Span::new(at, at + 1))).collect();
        let span_of = |start: usize, end: usize| {
            let first = offsets.partition_point(|own| own.end <= start);
            Span::new(first, offsets.partition_point(|own| own.start < end).max(first))
        };
        let fragments: Vec<Span> = parsed.fragments.iter().map(|own| span_of(own.start, own.end)).collect();
        let mut covers =
            message.map_or_else(Vec::new, |own| [Mask::values(spec, &own.words), Mask::corrections(own)].concat());
        for call in &parsed.calls {
            let spans = call.evidence.iter().map(|(param, own)| (span_of(own.start, own.end), format!("{{{param}}}")));
            covers.extend(spans.filter(|(span, _)| !fragments.contains(span)));
        }
        let mask = Mask::new(text);
        let shown = mask.show(text.whole(), &covers).string;
        let awaited =
            parsed.pending.as_ref().filter(|_| parsed.status == Status::Confirm && !parsed.lessons.is_empty());
        Self {
            version: VERSION,
            id: request.id.clone().unwrap_or_else(|| digest(&shown).into()),
            vote: None,
            text: Some(if message.is_some() { shown } else { String::new() }),
            status: Some(parsed.status),
            commands: parsed.calls.iter().map(|call| call.command.clone()).collect(),
            fragments: fragments.iter().map(|&span| mask.show(span, &covers).string).collect(),
            answers: parsed.lessons.clone(),
            conversation: conversation(request).filter(|_| !parsed.lessons.is_empty()),
            awaits: awaited.map(Pending::digest),
            confirms: request.pending.as_ref().filter(|_| parsed.confirms).map(Pending::digest),
        }
    }
}

/// A digest of the user and the channel, so short that many share it and it names nobody.
fn conversation(request: &Request) -> Option<String> {
    let party = Some([&request.user, &request.channel]).filter(|party| party.iter().any(|own| own.is_some()))?;
    Some(digest(&serde_json::json!(party).to_string())[..4].to_owned())
}

impl fmt::Display for LogEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
