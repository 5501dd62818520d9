//! Turns Korean and English chat messages into typed, validated commands.
//!
//! | to | start at |
//! | --- | --- |
//! | read a message against a [`Spec`] | [`Parser::parse`], from a [`Request`] to a [`Parsed`] |
//! | check the tool call of another LLM | [`Parser::validate`] |
//! | find values, or write them in digits, with no spec | [`extract()`], [`normalize()`] |
//! | have an LLM read what the rules could not | [`Question`], or the module `llm` of the feature `llm` |
//! | load a spec with other [`Limits`] or from memory | [`SpecLoader`] |
//! | convert from and to tool definitions | [`import()`], [`import_intents`], [`Spec::export`] |
//! | learn a spec from an LLM's log, and answer in its place | [`traffic`] |
//! | test a spec | [`check()`], [`Parser::test`], [`Parser::explain`] |
//!
//! Nothing outside `llm` uses the network.

mod analyse;
mod arrange;
mod cases;
mod check;
mod decide;
mod dialogue;
mod digest;
mod draft;
mod encoding;
mod extract;
mod fit;
#[doc(hidden)]
pub mod internal;
mod lang;
mod learn;
mod lexicon;
mod limits;
#[cfg(feature = "llm")]
pub mod llm;
mod model;
mod normalize;
mod parsed;
mod parser;
mod question;
mod reply;
mod request;
mod result;
mod search;
mod setting;
mod spec;
mod text;
pub mod traffic;
mod validate;
mod value;
mod words;

pub use cases::{Case, CaseError, Trial, Verdict};
pub use check::check;
pub use extract::{Extracted, ExtractedValue, extract, extract_within};
pub use learn::{LogEntry, Vote};
pub use limits::Limits;
pub use normalize::{Normalized, normalize, normalize_within};
pub use parsed::Parsed;
pub use parser::{Explanation, Parser, Word};
pub use question::{PromptError, Prompts, Question, QuestionKind};
pub use request::{Context, Pending, Request, RequestError};
pub use result::{
    Call, ChosenBy, Evidence, Fragment, Problem, ProblemCode, ReadBy, Reason, Replaced, Status, WordRole,
};
pub use result::{LlmFailure, LlmFailureCode, LlmUsage};
pub use spec::{
    ExportOptions, ImportError, ImportWarning, Imported, Spec, SpecError, SpecFault, SpecLoader, ToolFormat, import,
    import_intents,
};
pub use value::ValueKind;
