//! Questions for an LLM about what the rules could not read, and what its answers come to.
//!
//! Nothing here does I/O. `inquiry` goes through what is open in a message, and either
//! finds an answer in the request or puts a question (`wording`) that shows no more than it must
//! (`mask`, `secret`). An answer that fits its `form` changes a draft, which is validated like any other.

mod call;
mod form;
mod inquiry;
mod lesson;
mod mask;
mod object;
mod options;
mod prompts;
mod secret;
mod wording;

pub(crate) use inquiry::{Inquiry, Settled};
pub(crate) use lesson::Lesson;
pub(crate) use mask::Mask;
pub use prompts::{PromptError, Prompts};
pub(crate) use wording::Wording;

use serde::Serialize;
use serde_json::Value;

use crate::digest::digest;
use form::Form;

/// Something that any LLM may answer. Send the request again with the
/// [`answer`](crate::Request::answer), which is JSON that fits the schema.
///
/// ```
/// use malgwi::{Parser, Request, Status};
///
/// let parser: Parser = r#"
/// version: 1
/// commands:
///   add_target:
///     patterns: ["{target} 추가하다"]
///     params: {target: {type: choice, values: [person, car], open: true}}
/// "#.parse()?;
///
/// let request = Request::new("멧돼지 추가해줘");
/// let question = parser.parse(&request)?.questions()[0].clone();
/// let answered = parser.parse(&request.answer(question.id(), serde_json::json!({"value": "boar"})))?;
/// assert_eq!(answered.status(), Status::Confirm);
/// assert_eq!(answered.calls()[0].params()["target"], "boar");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Question {
    id: String,
    kind: QuestionKind,
    prompt: String,
    schema: Value,
    #[serde(skip)]
    form: Form,
}

/// What a [`Question`] asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuestionKind {
    /// Which command a clause asks for, if any, where none takes values.
    Route,
    /// What a fragment is, for one parameter.
    Value,
    /// Which calls some clauses ask for, with their values.
    Call,
}

impl Question {
    fn new(kind: QuestionKind, prompt: String, form: Form) -> Self {
        let schema = form.schema(kind.key());
        Self { id: digest(&format!("{schema}\n{prompt}")), kind, prompt, schema, form }
    }

    /// The key for its answer. It depends only on the prompt and the schema.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What it asks.
    pub fn kind(&self) -> QuestionKind {
        self.kind
    }

    /// The whole prompt, to be sent as one user message.
    pub fn prompt(&self) -> &str {
        &self.prompt
    }

    /// The JSON Schema of an answer: one closed object with one required key.
    pub fn schema(&self) -> &Value {
        &self.schema
    }

    /// Whether an answer is usable. If not, it would change nothing, and another model may do better.
    pub fn accepts(&self, answer: &Value) -> bool {
        self.read(answer).is_some()
    }

    /// All that is worth keeping of an answer that it accepts.
    #[cfg(feature = "llm")]
    pub(crate) fn usable(&self, answer: &Value) -> Option<Value> {
        let key = self.kind.key();
        self.accepts(answer).then(|| serde_json::json!({key: answer[key]}))
    }

    fn read(&self, answer: &Value) -> Option<form::Answer> {
        self.form.read(answer.get(self.kind.key())?)
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl QuestionKind {
    fn key(self) -> &'static str {
        match self {
            Self::Route => "command",
            Self::Value => "value",
            Self::Call => "calls",
        }
    }
}
