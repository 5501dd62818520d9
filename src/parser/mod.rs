//! The way in: a spec, ready to read messages.

mod asking;
mod context;
mod conversation;
mod expansion;
mod explanation;
mod interlude;
mod item_answer;
mod pending;
mod threshold;
mod tool_call;
mod turn;

pub use explanation::{Explanation, Word};
pub(crate) use turn::{Rest, Turn};

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use crate::model::Model;
use crate::normalize::{self, Normalized};
use crate::parsed::Parsed;
use crate::question::Prompts;
use crate::request::{Request, RequestError};
use crate::spec::{Spec, SpecError};
use crate::validate::Catalog;
use explanation::Account;

/// Turns messages into the commands of one spec. It is cheap to clone, and can be shared between threads.
///
/// ```
/// use malgwi::{Parser, Request, Status};
///
/// let parser: Parser = r#"
/// version: 1
/// commands:
///   set_volume:
///     patterns: ["볼륨 {level} [맞추다]"]
///     params:
///       level: {type: integer, min: 0, max: 100}
/// "#.parse()?;
///
/// let parsed = parser.parse(&Request::new("볼륨 삼십으로 맞춰줄래?"))?;
/// assert_eq!(parsed.status(), Status::Ok);
/// assert_eq!(parsed.calls()[0].params()["level"], 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Parser(Arc<Knowledge>, Arc<Prompts>);

#[derive(Debug)]
struct Knowledge {
    model: Model,
    catalog: Catalog,
}

impl Parser {
    /// Learns a spec's words and phrasing.
    pub fn new(spec: Spec) -> Self {
        Self(Arc::new(Knowledge { catalog: Catalog::new(&spec), model: Model::new(spec) }), Arc::default())
    }

    /// Reads a spec, and the lexicon files beside it.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, SpecError> {
        Spec::from_path(path).map(Self::new)
    }

    /// The spec that it was made from.
    pub fn spec(&self) -> &Spec {
        &self.0.model.spec
    }

    /// Reads one message. A message that is not understood is a result, and no error.
    pub fn parse(&self, request: &Request) -> Result<Parsed, RequestError> {
        let text = self.message(request)?;
        Ok(Turn::new(self, request)?.respond(text, None))
    }

    /// As [`parse`](Self::parse), with what each word was taken for.
    pub fn explain(&self, request: &Request) -> Result<Explanation, RequestError> {
        let (text, mut account) = (self.message(request)?, Account::default());
        let parsed = Turn::new(self, request)?.respond(text, Some(&mut account));
        Ok(Explanation { parsed, words: account.words, notes: account.notes }.with_channel(self.spec(), request))
    }

    /// As [`normalize`](crate::normalize()), and mends typos in the spec's words too.
    pub fn normalize(&self, request: &Request) -> Result<Normalized, RequestError> {
        normalize::with(request, &self.spec().limits, Some(&self.0.model))
    }

    fn message<'a>(&self, request: &'a Request) -> Result<&'a str, RequestError> {
        request.message_within(self.spec().limits.message_chars)
    }
}

/// From the YAML or JSON of a spec.
impl FromStr for Parser {
    type Err = SpecError;

    fn from_str(source: &str) -> Result<Self, SpecError> {
        source.parse().map(Self::new)
    }
}
