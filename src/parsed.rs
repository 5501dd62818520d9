//! What a message asks for, and what to answer.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::question::{Lesson, Question};
use crate::request::{Context, Pending};
use crate::result::{Call, Fragment, LlmUsage, Reason, Status};

/// What a message asks for, and what to answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Parsed {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<Value>,
    pub(crate) text: String,
    pub(crate) status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<Reason>,
    pub(crate) calls: Vec<Call>,
    pub(crate) fragments: Vec<Fragment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) asides: Vec<Fragment>,
    pub(crate) reply: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pending: Option<Pending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) context: Option<Context>,
    /// Present exactly when there are fragments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) questions: Option<Vec<Question>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) llm: Option<LlmUsage>,
    /// For the log: what an LLM's answers have decided.
    #[serde(skip)]
    pub(crate) lessons: Vec<Lesson>,
    /// For the log: whether the message says yes to the calls that were pending.
    #[serde(skip)]
    pub(crate) confirms: bool,
}

impl Parsed {
    /// The request's `id`.
    pub fn id(&self) -> Option<&Value> {
        self.id.as_ref()
    }

    /// The message.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The status of the call that is furthest from running, and with any fragment at best
    /// [`Status::Unresolved`]. Run the calls when this is [`Status::Ok`], and only then.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why nothing is ready, when the status is [`Status::Ignored`] or [`Status::Unresolved`].
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The calls in the order of the message, whatever their status.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// What the rules could not read.
    pub fn fragments(&self) -> &[Fragment] {
        &self.fragments
    }

    /// The clauses that were passed over as greetings, reasons or stories, for a host to show or screen.
    pub fn asides(&self) -> &[Fragment] {
        &self.asides
    }

    /// What to tell the user, in the message's language. It is empty when there is nothing to say.
    pub fn reply(&self) -> &str {
        &self.reply
    }

    /// What to send back with the user's next message, when an answer is awaited.
    pub fn pending(&self) -> Option<Pending> {
        self.pending.clone()
    }

    /// What to send back with the user's next message, so that it can refer to these calls. An `ok` result has
    /// one, and thanks pass on the one that came with them.
    pub fn context(&self) -> Option<Context> {
        self.context.clone()
    }

    /// What an LLM could be asked about the fragments. It is empty when no answer would help.
    pub fn questions(&self) -> &[Question] {
        self.questions.as_deref().unwrap_or_default()
    }

    /// What the built-in LLM client spent, if the message went through it.
    pub fn llm(&self) -> Option<&LlmUsage> {
        self.llm.as_ref()
    }

    /// The calls as the caller's own type, or `None` unless all of them may run.
    ///
    /// Each is read from `{"command": …, "params": {…}}`, which suits an enum marked
    /// `#[serde(tag = "command", content = "params", rename_all = "snake_case")]`. An error means
    /// that the type and the spec disagree. A call's [`at`](Call::at) and [`replaces`](Call::replaces) stand
    /// beside those keys, for a struct that has them and flattens the enum.
    pub fn ready<T: DeserializeOwned>(&self) -> Result<Option<Vec<T>>, serde_json::Error> {
        if self.status != Status::Ok {
            return Ok(None);
        }
        self.calls.iter().map(typed).collect::<Result<_, _>>().map(Some)
    }
}

fn typed<T: DeserializeOwned>(call: &Call) -> Result<T, serde_json::Error> {
    let mut keys = json!({"command": call.command()});
    call.at().into_iter().for_each(|at| keys["at"] = json!(at));
    call.replaces().into_iter().for_each(|replaced| keys["replaces"] = json!(replaced));
    let mut whole = keys.clone();
    whole["params"] = json!(call.params());
    serde_json::from_value(whole).or_else(|error| {
        // A unit variant refuses even empty content.
        if call.params().is_empty() { serde_json::from_value(keys).map_err(|_| error) } else { Err(error) }
    })
}
