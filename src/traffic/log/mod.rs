//! From a line of a traffic log to its exchanges: what a user said, and what the LLM called for it.

mod clock;
mod message;
mod otel;

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::Request;
pub(super) use message::{Message, Role};

/// Where a record keeps what was sent, and what came back.
const INPUTS: [&str; 6] = ["gen_ai.input.messages", "messages", "request", "inputs", "input", "body"];
const OUTPUTS: [&str; 7] =
    ["gen_ai.output.messages", "response", "outputs", "output", "choices", "expectedOutput", "content"];

/// A call of a tool, by its name in the tool definitions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ToolCall {
    /// The tool.
    pub name: String,
    /// Its arguments.
    pub arguments: Map<String, Value>,
}

impl ToolCall {
    pub(super) fn request(&self, now: Option<DateTime<FixedOffset>>) -> Request {
        Request { params: self.arguments.clone(), now, ..Request::tool_call(&self.name) }
    }
}

/// Why a line of a log, or one exchange in it, was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PassedOver {
    #[error("broken or truncated")]
    Broken,
    #[error("no conversation in a known format")]
    UnknownFormat,
    #[error("no answer of the LLM's")]
    Unanswered,
    #[error("the request ends in a tool's result")]
    ToolResult,
    #[error("the message is not all text")]
    NotText,
    #[error("held out for `audit`")]
    HeldOut,
    #[error("the spec was mined from it")]
    Mined,
    #[error("a copy of another line")]
    Copy,
    #[error("too long for an example")]
    TooLong,
    #[error("it depends on earlier turns")]
    EarlierTurns,
    #[error("several calls for one message")]
    SeveralCalls,
    #[error("a tool that is not defined")]
    UnknownTool,
    #[error("the call breaks its tool's schema")]
    InvalidCall,
    #[error("an argument that the message does not hold")]
    ArgumentNotSaid,
    #[error("an argument that could stand in several places")]
    ArgumentUnclear,
    #[error("the rest of the log contradicts it")]
    Contradicted,
    #[error("its command has enough examples like it")]
    Surplus,
}

/// How many were passed over, by the reason.
pub type Passes = BTreeMap<PassedOver, u64>;

pub(super) fn count(passes: &mut Passes, reason: PassedOver, times: u64) {
    if times > 0 {
        *passes.entry(reason).or_default() += times;
    }
}

/// What came before a user's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum History {
    None,
    /// Turns that ended with nothing asked of the user.
    Settled,
    /// A question to the user, an unanswered message, or turns that only the provider has.
    Open,
}

impl History {
    fn of(earlier: &[Message]) -> Self {
        let mut turns = earlier.iter().rev().filter(|message| message.role != Role::System);
        let Some(last) = turns.next() else { return Self::None };
        match (last.role, turns.any(|message| message.role == Role::User)) {
            // Many chats open with a greeting, whose question is about nothing yet.
            (Role::Assistant, false) => Self::None,
            (Role::Assistant, _) if !last.asks() => Self::Settled,
            (Role::Tool, _) => Self::Settled,
            _ => Self::Open,
        }
    }
}

/// A user's message in its conversation.
#[derive(Clone, Debug)]
pub(super) struct Prompt {
    pub text: String,
    pub history: History,
    pub now: Option<DateTime<FixedOffset>>,
}

impl Prompt {
    /// The last of `messages`, which `request` sent.
    pub fn last_of(messages: &[Message], request: &Value) -> Result<Self, PassedOver> {
        let is_stored = ["previous_response_id", "conversation"].iter().any(|key| !request[key].is_null());
        let at = messages.iter().rposition(|message| message.role != Role::System).ok_or(PassedOver::UnknownFormat)?;
        let last = &messages[at];
        match last.role {
            Role::Tool => Err(PassedOver::ToolResult),
            Role::User if last.has_media || last.text.trim().is_empty() => Err(PassedOver::NotText),
            Role::User => {
                let history = if is_stored { History::Open } else { History::of(&messages[..at]) };
                Ok(Self { text: last.text.trim().to_owned(), history, now: None })
            }
            _ => Err(PassedOver::UnknownFormat),
        }
    }
}

/// A user's message, and what the LLM did first.
#[derive(Clone, Debug)]
pub(super) struct Exchange {
    pub prompt: Prompt,
    pub calls: Vec<ToolCall>,
    /// The LLM answered with a question.
    pub asks_back: bool,
    /// It called more tools once it had the results of these.
    pub calls_again: bool,
}

/// The exchanges of one line. A blank line has none.
pub(super) fn read(line: &str) -> Vec<Result<Exchange, PassedOver>> {
    let line = line.trim_start_matches('\u{FEFF}').trim();
    if line.is_empty() {
        return Vec::new();
    }
    let Ok(record) = serde_json::from_str::<Value>(line) else { return vec![Err(PassedOver::Broken)] };
    let records = otel::spans(&record).unwrap_or_else(|| vec![record]);
    let found: Vec<_> = records.iter().flat_map(|own| exchanges(own).unwrap_or_else(|why| vec![Err(why)])).collect();
    if found.is_empty() { vec![Err(PassedOver::UnknownFormat)] } else { found }
}

/// A request with its response repeats turns that have lines of their own, so only its last turn counts.
pub(super) fn exchanges(record: &Value) -> Result<Vec<Result<Exchange, PassedOver>>, PassedOver> {
    let input = if record.is_array() { record } else { first_of(record, &INPUTS).ok_or(PassedOver::UnknownFormat)? };
    let mut messages = Message::logged(input, Role::User)?;
    let request = if input.is_object() { input } else { record };
    let now = clock::of(record, &messages);
    let turns = match first_of(record, &OUTPUTS) {
        Some(output) => {
            let sent = messages.len();
            messages.extend(Message::logged(output, Role::Assistant)?);
            vec![sent]
        }
        None => (1..=messages.len()).filter(|&end| messages[end - 1].role == Role::User).collect(),
    };
    let exchange = |sent: usize| {
        let prompt = Prompt { now, ..Prompt::last_of(&messages[..sent], request)? };
        let mut answers = messages[sent..].iter().take_while(|message| message.role != Role::User);
        let answer = answers.find(|message| message.role == Role::Assistant).ok_or(PassedOver::Unanswered)?;
        if answer.calls.is_empty() && answer.text.is_empty() {
            return Err(PassedOver::Unanswered);
        }
        let calls_again = answers.any(|message| !message.calls.is_empty());
        Ok(Exchange { prompt, calls: answer.calls.clone(), asks_back: answer.asks(), calls_again })
    };
    Ok(turns.into_iter().map(exchange).collect())
}

/// None if it is no list.
pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Python's SDKs write `null` for every field that is not set.
fn first_of<'v>(value: &'v Value, keys: &[&str]) -> Option<&'v Value> {
    keys.iter().map(|key| &value[key]).find(|found| !found.is_null())
}

#[cfg(test)]
mod tests;
