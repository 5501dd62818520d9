//! What a host sends: a message, and what it knows about who wrote it, where and when.

mod provider_call;

use chrono::{DateTime, FixedOffset};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::Limits;

/// One message and its circumstances. Only the text is needed.
///
/// In JSON the keys are the fields' names. Other keys are passed over, and `null` is the same as
/// leaving a key out.
///
/// ```
/// use malgwi::Request;
///
/// let built = Request::new("내일 3시에 회의실 예약해줘").user("u1").role("staff");
/// let read = Request::from_json(r#"{"text": "내일 3시에 회의실 예약해줘", "user": "u1", "roles": ["staff"]}"#)?;
/// assert_eq!(built, read);
/// # Ok::<(), malgwi::RequestError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "a JSON object")]
#[non_exhaustive]
pub struct Request {
    /// Echoed in the result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// The message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// When it was written. The default is the clock.
    #[serde(deserialize_with = "instant", skip_serializing_if = "Option::is_none")]
    pub now: Option<DateTime<FixedOffset>>,
    /// An IANA time zone. The default is the spec's, else the offset of `now`, else the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tz: Option<String>,
    /// A BCP 47 tag, which sets separators and the order of dates. The default is the spec's, else
    /// it follows the script of the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locale: Option<String>,
    /// Who speaks.
    #[serde(deserialize_with = "identifier", skip_serializing_if = "Option::is_none")]
    pub user: Option<String>,
    /// Where they speak.
    #[serde(deserialize_with = "identifier", skip_serializing_if = "Option::is_none")]
    pub channel: Option<String>,
    /// Whether the message is addressed to the bot.
    #[serde(deserialize_with = "nullable", skip_serializing_if = "std::ops::Not::not")]
    pub mentioned: bool,
    /// The speaker's roles.
    #[serde(deserialize_with = "nullable", skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<String>,
    /// Replaces the spec's `state`, key by key.
    #[serde(deserialize_with = "nullable", skip_serializing_if = "Map::is_empty")]
    pub state: Map<String, Value>,
    /// What the previous result left open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pending: Option<Pending>,
    /// What the previous result did, for a message that refers to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Context>,
    /// An LLM's answers, by the id of the question.
    #[serde(deserialize_with = "nullable", skip_serializing_if = "Map::is_empty")]
    pub answers: Map<String, Value>,
    /// For extraction: the kinds of value wanted. Empty means all.
    #[serde(deserialize_with = "nullable", skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<String>,
    /// For extraction: `future` or `past`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prefer: Option<String>,
    /// For validation, in place of `text`: the command of a tool call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// For validation: the arguments of the tool call.
    #[serde(deserialize_with = "arguments", skip_serializing_if = "Map::is_empty")]
    pub params: Map<String, Value>,
}

impl Request {
    /// A request that holds only a message.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..Self::default() }
    }

    /// A request to validate a tool call. Give its arguments with [`param`](Self::param).
    pub fn tool_call(command: impl Into<String>) -> Self {
        Self { command: Some(command.into()), ..Self::default() }
    }

    /// Reads a request from a JSON object. In place of `command` and `params`, it may have a tool call as
    /// OpenAI, Anthropic, Gemini or MCP writes one: `{"name": …, "arguments": …}`.
    pub fn from_json(json: &str) -> Result<Self, RequestError> {
        Self::from_json_within(json, &Limits::default())
    }

    /// As [`from_json`](Self::from_json), with another limit on its size.
    pub fn from_json_within(json: &str, limits: &Limits) -> Result<Self, RequestError> {
        if json.len() > limits.request_bytes {
            return Err(RequestError::TooLarge { limit: limits.request_bytes });
        }
        // Serde would take an array too, as the fields in their order.
        if !json.trim_start().starts_with('{') {
            return Err(RequestError::Malformed(r#"expected a JSON object, such as {"text": "…"}"#.into()));
        }
        let malformed = |error: serde_json::Error| RequestError::Malformed(error.to_string());
        let mut request: Self = serde_json::from_str(json).map_err(malformed)?;
        // Not by serde's aliases, since beside a message these keys are the host's own and may hold anything.
        if request.command.is_none()
            && json.contains(r#""name""#)
            && let Ok(whole) = serde_json::from_str(json)
            && let Some((name, given)) = provider_call::find(&whole)
        {
            match arguments(given) {
                Ok(params) => (request.command, request.params) = (Some(name.to_owned()), params),
                Err(error) if request.text.is_none() => return Err(malformed(error)),
                Err(_) => {}
            }
        }
        Ok(request)
    }

    /// Sets what the result echoes as `id`.
    #[must_use]
    pub fn id(self, id: impl Into<Value>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Fixes the time of the message, so that the result can be replayed.
    #[must_use]
    pub fn now(self, now: impl Into<DateTime<FixedOffset>>) -> Self {
        Self { now: Some(now.into()), ..self }
    }

    /// Sets the time zone: `Asia/Seoul`.
    #[must_use]
    pub fn tz(self, zone: impl Into<String>) -> Self {
        Self { tz: Some(zone.into()), ..self }
    }

    /// Sets the locale: `en-GB`.
    #[must_use]
    pub fn locale(self, tag: impl Into<String>) -> Self {
        Self { locale: Some(tag.into()), ..self }
    }

    /// Says who speaks.
    #[must_use]
    pub fn user(self, user: impl Into<String>) -> Self {
        Self { user: Some(user.into()), ..self }
    }

    /// Says where they speak.
    #[must_use]
    pub fn channel(self, channel: impl Into<String>) -> Self {
        Self { channel: Some(channel.into()), ..self }
    }

    /// Says whether the message is addressed to the bot.
    #[must_use]
    pub fn mentioned(self, mentioned: bool) -> Self {
        Self { mentioned, ..self }
    }

    /// Adds one of the speaker's roles.
    #[must_use]
    pub fn role(mut self, role: impl Into<String>) -> Self {
        self.roles.push(role.into());
        self
    }

    /// Sets one key of the state.
    #[must_use]
    pub fn state(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.state.insert(key.into(), value.into());
        self
    }

    /// Carries on from the previous result: pass its `pending`, whether or not there is one.
    #[must_use]
    pub fn pending(self, pending: impl Into<Option<Pending>>) -> Self {
        Self { pending: pending.into(), ..self }
    }

    /// Lets the message refer to the previous result: pass its `context`, whether or not there is one.
    #[must_use]
    pub fn context(self, context: impl Into<Option<Context>>) -> Self {
        Self { context: context.into(), ..self }
    }

    /// Adds an LLM's answer to the question with this id.
    #[must_use]
    pub fn answer(mut self, question: impl Into<String>, answer: impl Into<Value>) -> Self {
        self.answers.insert(question.into(), answer.into());
        self
    }

    /// Adds a kind of value to extract, by its name in JSON: `datetime`.
    #[must_use]
    pub fn kind(mut self, kind: impl Into<String>) -> Self {
        self.kinds.push(kind.into());
        self
    }

    /// Sets which way extraction looks for a time: `future` or `past`.
    #[must_use]
    pub fn prefer(self, way: impl Into<String>) -> Self {
        Self { prefer: Some(way.into()), ..self }
    }

    /// Adds an argument of the tool call.
    #[must_use]
    pub fn param(mut self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.params.insert(name.into(), value.into());
        self
    }

    /// The text, if there is one and it is within the limit.
    pub(crate) fn message_within(&self, limit: usize) -> Result<&str, RequestError> {
        let text = self.text.as_deref().ok_or(RequestError::MissingKey("text"))?;
        if text.len() > limit && text.chars().nth(limit).is_some() {
            return Err(RequestError::TooLong { limit });
        }
        Ok(text)
    }
}

/// Calls that wait for the user's next message. Store it as it is, and send it back with that
/// message.
///
/// It is not signed, so keep it where users cannot change it. One that is damaged, has lapsed, or
/// belongs to another user, channel or spec is passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pending(pub(crate) Value);

/// The calls that were last ready to run, to which "the study too", "turn it off" and "undo" refer. Store it as it
/// is, and send it back with the user's next message. Drop it if those calls failed.
///
/// As a [`Pending`], it is not signed, and is passed over when it is damaged, has lapsed or is somebody else's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Context(pub(crate) Value);

/// Why a request got no result. A message that is not understood is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// It is not JSON, or a key holds the wrong type.
    #[error("the request cannot be read: {0}")]
    Malformed(String),
    /// A key that this job needs is absent.
    #[error("the request has no `{0}`")]
    MissingKey(&'static str),
    /// A key holds something that it cannot.
    #[error("`{key}` cannot be {value:?}: expected {expected}")]
    #[non_exhaustive]
    BadValue {
        /// The request's key.
        key: &'static str,
        /// What it holds.
        value: String,
        /// What it may hold.
        expected: String,
    },
    /// The message is past the limit.
    #[error("the message is longer than {limit} characters")]
    #[non_exhaustive]
    TooLong {
        /// The limit, in characters.
        limit: usize,
    },
    /// The request's JSON is past the limit.
    #[error("the request is larger than {limit} bytes")]
    #[non_exhaustive]
    TooLarge {
        /// The limit, in bytes.
        limit: usize,
    },
    /// A tool call names a command that the spec does not have.
    #[error("the spec has no command {0:?}")]
    UnknownCommand(String),
}

impl RequestError {
    /// A stable name for programs: `bad_request`, `too_long` or `unknown_command`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Malformed(_) | Self::MissingKey(_) | Self::BadValue { .. } => "bad_request",
            Self::TooLong { .. } | Self::TooLarge { .. } => "too_long",
            Self::UnknownCommand(_) => "unknown_command",
        }
    }
}

fn nullable<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or_default())
}

fn instant<'de, D: Deserializer<'de>>(from: D) -> Result<Option<DateTime<FixedOffset>>, D::Error> {
    let refuse = |_| D::Error::custom("`now` must be an RFC 3339 time, such as 2026-12-25T09:00:00+09:00");
    Option::<String>::deserialize(from)?.map(|now| DateTime::parse_from_rfc3339(&now).map_err(refuse)).transpose()
}

/// Some chat services number their users and channels.
fn identifier<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    match Value::deserialize(from)? {
        Value::Null => Ok(None),
        Value::String(name) => Ok(Some(name)),
        Value::Number(number) => Ok(Some(number.to_string())),
        _ => Err(D::Error::custom("`user` and `channel` must be strings or numbers")),
    }
}

/// OpenAI sends a tool's arguments as JSON inside a string.
fn arguments<'de, D: Deserializer<'de>>(from: D) -> Result<Map<String, Value>, D::Error> {
    let refuse = || D::Error::custom("`params` or `arguments` must be a JSON object");
    match Value::deserialize(from)? {
        Value::Null => Ok(Map::new()),
        Value::Object(params) => Ok(params),
        Value::String(json) if json.trim().is_empty() => Ok(Map::new()),
        Value::String(json) => serde_json::from_str(&json).map_err(|_| refuse()),
        _ => Err(refuse()),
    }
}
