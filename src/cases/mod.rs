//! Messages with the results that they should have.

mod conversation;
mod judge;

pub use conversation::Conversation;
pub(crate) use judge::verdict;
pub use judge::{Trial, Verdict};

use chrono::{DateTime, FixedOffset};
use serde::de::{Error as _, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use crate::{Call, Parsed, Parser, Request, RequestError, Status};

/// A request, and what should come of it. A case file has one on each line, in JSON.
///
/// ```
/// use malgwi::{Case, Parser, Verdict};
///
/// let parser: Parser = "{version: 1, commands: {stop: {examples: [음악 꺼줘]}}}".parse()?;
/// let case = Case::from_json(
///     r#"{"text": "음악 좀 꺼 줄래?", "expect": {"status": "ok", "calls": [{"command": "stop", "params": {}}]}}"#,
/// )?;
/// assert_eq!(parser.test(&case).verdict, Verdict::Right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    /// The message, or a tool call, with its circumstances. Its `id` names the case.
    #[serde(flatten)]
    pub request: Request,
    /// The groups in which `malgwi test` counts it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The earlier requests of the conversation. Each has the case's own keys, but for those that it gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub before: Vec<Map<String, Value>>,
    /// Whether each of those passes on its `context` too, and not only its `pending`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub remember: bool,
    /// The right result.
    pub(crate) expect: Expected,
}

/// The right result of a [`Case`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    /// `None`, written `"none"`, accepts any result that has nothing ready to run.
    #[serde(serialize_with = "write_status", deserialize_with = "read_status")]
    pub status: Option<Status>,
    /// The calls, in order.
    #[serde(default)]
    pub calls: Vec<ExpectedCall>,
}

/// One call of an [`Expected`] result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExpectedCall {
    /// The command's name.
    pub command: String,
    /// All its values, defaults included. They are compared only if given, and for `ok` and `confirm`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub params: Option<Map<String, Value>>,
    /// When it is to run, if not at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<DateTime<FixedOffset>>,
    /// Whether it corrects an earlier call.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaces: bool,
}

impl Case {
    /// Reads a case from a JSON object, with its Hangul composed whichever way the file was saved.
    ///
    /// # Errors
    ///
    /// When it is not JSON, lacks `expect`, or has neither `text` nor `command`.
    pub fn from_json(json: &str) -> Result<Self, CaseError> {
        if !json.trim_start().starts_with('{') {
            return Err(CaseError(
                r#"expected a JSON object on one line, such as {"text": …, "expect": …}"#.to_owned(),
            ));
        }
        let case: Self = serde_json::from_str(&json.nfc().collect::<String>()).map_err(|error| {
            // A case is one line, so its own line number would only mislead.
            CaseError(error.to_string().replace(" at line 1 column ", " at column "))
        })?;
        if case.request.text.is_none() && case.request.command.is_none() {
            return Err(CaseError("missing field `text`".to_owned()));
        }
        Ok(case)
    }

    /// Plays the conversation through `respond`, and judges the last result. [`Parser::test`] does
    /// this with the rules alone; here an LLM can take part.
    pub fn run(&self, mut respond: impl FnMut(&Request) -> Result<Parsed, RequestError>) -> Trial {
        let play = |(pending, context), turn| {
            let parsed = respond(&self.earlier_request(turn)?.pending(pending).context(context))?;
            Ok((parsed.pending(), parsed.context().filter(|_| self.remember)))
        };
        let kept = self.before.iter().try_fold((self.request.pending.clone(), self.request.context.clone()), play);
        let last = |(pending, context)| respond(&self.request.clone().pending(pending).context(context));
        Trial::of(&self.expect, kept.and_then(last))
    }

    fn earlier_request(&self, turn: &Map<String, Value>) -> Result<Request, RequestError> {
        let mut keys = keys(&self.request);
        keys.retain(|key, _| is_inherited(key));
        keys.extend(turn.clone());
        serde_json::from_value(keys.into()).map_err(|error| RequestError::Malformed(error.to_string()))
    }
}

impl From<&Parsed> for Expected {
    fn from(parsed: &Parsed) -> Self {
        let call = |call: &Call| ExpectedCall {
            command: call.command().to_owned(),
            params: judge::is_ready(parsed.status()).then(|| call.params().clone()),
            at: call.at(),
            replaces: call.replaces().is_some(),
        };
        Self { status: Some(parsed.status()), calls: parsed.calls().iter().map(call).collect() }
    }
}

impl Parser {
    /// Runs one case. A request with a `command` is [validated](Self::validate), and any other parsed.
    pub fn test(&self, case: &Case) -> Trial {
        case.run(|request| if request.command.is_some() { self.validate(request) } else { self.parse(request) })
    }
}

/// Why a line is no [`Case`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the case cannot be read: {0}")]
pub struct CaseError(String);

fn keys(request: &Request) -> Map<String, Value> {
    match serde_json::to_value(request) {
        Ok(Value::Object(keys)) => keys,
        _ => Map::new(),
    }
}

/// Whether the earlier turns of a case have this key of its request.
fn is_inherited(key: &str) -> bool {
    !matches!(key, "text" | "command" | "params" | "answers")
}

const NO_STATUS: &str = "none";

fn write_status<S: Serializer>(status: &Option<Status>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(status.map_or(NO_STATUS, Status::as_str))
}

fn read_status<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Status>, D::Error> {
    let name = String::deserialize(from)?;
    let status = (name != NO_STATUS).then(|| Status::deserialize(name.as_str().into_deserializer()));
    status.transpose().map_err(|error: D::Error| D::Error::custom(format!("{error}, or `{NO_STATUS}`")))
}
