//! No part of the API: what the program and the bindings need besides it. Any release may change it.

use std::io;

pub use crate::cases::{Conversation, Expected, ExpectedCall};
pub use crate::encoding::{DecodeError, decode};
pub use crate::fit::{Corpus, fit};
pub use crate::learn::{Finding, Learner, LogError, Proposal};
use crate::spec::ParamKind;
pub use crate::spec::{Snapshot, SourceFile};
pub use crate::traffic::mine::Tutor;
use crate::{Case, Parser, Prompts, Spec, SpecError, SpecLoader};

/// What [`Prompts::with`] takes as a name.
pub const PROMPT_NAMES: &[&str] = &Prompts::NAMES;

/// Reads a spec from the bytes of the file `name`, and asks `open` for each lexicon file that it names.
pub fn load_with(
    loader: &SpecLoader,
    name: &str,
    bytes: &[u8],
    open: impl Fn(&str) -> io::Result<Vec<u8>>,
) -> Result<Spec, SpecError> {
    loader.load_with(name, bytes, open)
}

/// A hash of what a spec and its lexicon files say. Comments and layout do not change it.
pub fn fingerprint(spec: &Spec) -> u64 {
    spec.fingerprint
}

/// Each parameter as its command, its name and its `type`. A field goes by its path, `items.size`, and the ends
/// of a range are its fields `min` and `max`.
pub fn param_types(spec: &Spec) -> impl Iterator<Item = (&str, String, &'static str)> {
    fn types(path: String, kind: &ParamKind) -> Vec<(String, &'static str)> {
        let inner: Vec<(&str, &ParamKind)> = match kind {
            ParamKind::Object(object) => object.fields.params.iter().map(|own| (&*own.name, &own.kind)).collect(),
            ParamKind::Range(end) => vec![("min", &end.kind), ("max", &end.kind)],
            _ => Vec::new(),
        };
        let inner = inner.into_iter().flat_map(|(name, kind)| types(format!("{path}.{name}"), kind));
        [(path.clone(), kind.name())].into_iter().chain(inner).collect()
    }
    spec.commands.iter().flat_map(|command| {
        let own = command.params.iter().flat_map(|param| types(param.name.clone(), &param.kind));
        own.map(|(path, kind)| (command.name.as_str(), path, kind))
    })
}

/// The spec's own `confidence`.
pub fn confidence(spec: &Spec) -> f64 {
    spec.confidence
}

/// The parser with another `confidence` than its spec's, to see what a threshold would do.
pub fn with_confidence(parser: Parser, confidence: f64) -> Parser {
    parser.with_confidence(confidence)
}

/// The right result of a case.
pub fn expected(case: &Case) -> &Expected {
    &case.expect
}

/// As [`Parser::explain`], with the questions answered.
#[cfg(feature = "llm")]
pub fn explain_with(
    llm: &crate::llm::Llm,
    parser: &Parser,
    request: &crate::Request,
) -> Result<crate::Explanation, crate::RequestError> {
    let (parsed, answered) = llm.settle_blocking(parser, request)?;
    let explanation = parser.explain(answered.as_ref().unwrap_or(request))?;
    Ok(crate::Explanation { parsed, ..explanation })
}
