//! Turns Korean and English chat messages into typed, validated commands.
//!
//! Start at [`Parser`], which reads messages against a [`Spec`] and gives a [`Parsed`]. With no spec,
//! [`extract()`] finds the values in a message and [`normalize()`] writes them in digits. The core uses no
//! network: what its rules cannot read comes back as [`Question`]s, which the feature `llm` can answer.

mod cases;
mod check;
mod clause;
mod encoding;
mod extract;
mod fill;
#[doc(hidden)]
pub mod internal;
mod learn;
mod lexicon;
mod limits;
#[cfg(feature = "llm")]
pub mod llm;
mod normalize;
mod parser;
mod profile;
mod question;
mod reply;
mod request;
mod result;
mod route;
mod setting;
mod spec;
mod text;
mod understand;
mod validate;
mod value;
mod words;

pub use cases::{Case, CaseError, Trial, Verdict};
pub use check::check;
pub use encoding::{DecodeError, decode};
pub use extract::{Extracted, ExtractedValue, extract, extract_within};
pub use learn::{LogEntry, Vote};
pub use limits::Limits;
pub use normalize::{Normalized, normalize, normalize_within};
pub use parser::{ExplainedWord, Explanation, Parser, WordRole};
pub use question::{PromptError, Prompts, Question, QuestionKind};
pub use request::{Pending, Request, RequestError};
pub use result::{Call, ChosenBy, Evidence, Fragment, Parsed, Problem, ProblemCode, ReadBy, Status};
pub use result::{LlmFailure, LlmFailureCode, LlmUsage};
pub use spec::{
    ExportOptions, ImportError, ImportWarning, Imported, Spec, SpecError, SpecFault, SpecLoader, ToolFormat, import,
};
pub use value::ValueKind;
