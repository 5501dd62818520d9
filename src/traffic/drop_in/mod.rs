//! Answers a chat request in the LLM's place, or says why it has to go on.

mod offer;
mod schema;

use serde_json::Value;

use super::log::{History, Message, PassedOver, Prompt, Role, ToolCall};
use crate::{Call, Parsed, Parser, ReadBy, Request, Status};
use offer::Offer;

/// A command with this `confidence` is left to the LLM, even for a message that matches it word for word.
pub(super) const UNPROVEN: f64 = 1.0;
/// A longer message is no command, and reading it would hold its request up.
const LONGEST_MESSAGE: usize = 1_000;
/// A text value with one of these points at something that was said before.
const POINTERS: &str = "it that this them those these there him her his their same one previous \
                        그 이 저 그거 이거 저거 그것 거기 걔 아까 방금 같은";

/// Why a request is the LLM's to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forward {
    /// It does not end in a user's message: a tool's result comes last, or it is no chat request.
    NoUserMessage,
    /// The message has an image, a sound or a file.
    NotText,
    /// It asks for what only a model can give, such as a `response_format`, several choices or no tool.
    Options,
    /// The message may need the earlier turns.
    EarlierTurns,
    /// The result of the rules is not `ok`.
    Unsettled,
    /// The command has `confidence: 1`, which an audit writes for what it cannot prove.
    Unproven,
    /// The request does not offer the tool, or its `tool_choice` rules it out.
    NotOffered,
    /// The call does not fit the schema that the request gives its tool.
    Schema,
}

impl Forward {
    /// Its name in metrics.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NoUserMessage => "no_user_message",
            Self::NotText => "not_text",
            Self::Options => "options",
            Self::EarlierTurns => "earlier_turns",
            Self::Unsettled => "unsettled",
            Self::Unproven => "unproven",
            Self::NotOffered => "not_offered",
            Self::Schema => "schema",
        }
    }
}

/// The tool calls for a request to OpenAI's chat completions or responses, or to Anthropic's messages.
///
/// `circumstances` gives the time, roles and state to read its last message under.
///
/// ```
/// use malgwi::traffic::{Forward, answer};
/// use serde_json::json;
///
/// let parser: malgwi::Parser = "
/// version: 1
/// commands:
///   set_volume: {patterns: ['볼륨 {level} 맞추다'], params: {level: {type: integer}}}
/// ".parse()?;
/// let tools = parser.spec().export(malgwi::ToolFormat::OpenAi);
/// let chat = |text| json!({"tools": tools, "messages": [{"role": "user", "content": text}]});
///
/// let calls = answer(&parser, &chat("볼륨 삼십으로 맞춰줘"), &Default::default()).unwrap();
/// assert_eq!(json!(calls), json!([{"name": "set_volume", "arguments": {"level": 30}}]));
/// assert_eq!(answer(&parser, &chat("농담 하나 해줘"), &Default::default()), Err(Forward::Unsettled));
/// # Ok::<(), malgwi::SpecError>(())
/// ```
///
/// # Errors
///
/// Why the request has to be forwarded as it is.
pub fn answer(parser: &Parser, chat: &Value, circumstances: &Request) -> Result<Vec<ToolCall>, Forward> {
    let sent = chat.get("messages").or(chat.get("input")).ok_or(Forward::NoUserMessage)?;
    let prompt = Message::all(sent, Role::User).and_then(|messages| Prompt::last_of(&messages, chat));
    let prompt =
        prompt.map_err(|why| if why == PassedOver::NotText { Forward::NotText } else { Forward::NoUserMessage })?;
    let offer = Offer::of(chat)?;
    let parsed = settle(parser, &prompt, circumstances)?;
    let spec = parser.spec();
    if parsed
        .calls()
        .iter()
        .filter_map(|call| spec.command(call.command()))
        .any(|at| spec.commands[at].confidence >= UNPROVEN)
    {
        return Err(Forward::Unproven);
    }
    offer.calls(spec, parsed.calls())
}

/// The result of the rules, if it is `ok` and the message stands by itself.
pub(super) fn settle(parser: &Parser, prompt: &Prompt, circumstances: &Request) -> Result<Parsed, Forward> {
    if prompt.history == History::Open {
        return Err(Forward::EarlierTurns);
    }
    if prompt.text.chars().nth(LONGEST_MESSAGE).is_some() {
        return Err(Forward::Unsettled);
    }
    let parsed = parser.parse(&Request { text: Some(prompt.text.clone()), ..circumstances.clone() });
    let parsed = parsed.ok().filter(|parsed| parsed.status() == Status::Ok).ok_or(Forward::Unsettled)?;
    // A tool call has no place for a time, and a prompt does not hold the value that a change counts from.
    if parsed.calls().iter().any(|call| call.at().is_some() || call.is_change) {
        return Err(Forward::Unsettled);
    }
    if prompt.history == History::Settled && !parsed.calls().iter().all(|call| stands_alone(parser, call)) {
        return Err(Forward::EarlierTurns);
    }
    Ok(parsed)
}

/// The LLM may fill from earlier turns whatever the message leaves open, even over a default.
fn stands_alone(parser: &Parser, call: &Call) -> bool {
    let is_pointer = |word: &str| POINTERS.split(' ').any(|pointer| pointer.eq_ignore_ascii_case(word));
    let is_said = |param: &str| {
        call.evidence(param).is_some_and(|own| own.by != ReadBy::Text || !own.text.split_whitespace().any(is_pointer))
    };
    let command = parser.spec().command(call.command()).map(|at| &parser.spec().commands[at]);
    command.is_some_and(|command| command.params.iter().all(|param| is_said(&param.name)))
}

#[cfg(test)]
mod tests;
