//! Compares a result with the one that a case expects.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Expected, ExpectedCall};
use crate::value::time::Duration;
use crate::{Call, Parsed, RequestError, Status};

/// How a case came out. Later variants are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// As expected.
    Right,
    /// Not settled. That is safe, but costs an LLM call or a question to the user.
    Deferred,
    /// A request was taken for chatter.
    Lost,
    /// A host would act on something that was not asked for, or the request was refused.
    Wrong,
}

impl Verdict {
    /// Its name in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Deferred => "deferred",
            Self::Lost => "lost",
            Self::Wrong => "wrong",
        }
    }
}

/// One run of a [`Case`](super::Case).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    /// How it came out.
    pub verdict: Verdict,
    /// The result of the last request, or why one of the requests had none.
    pub result: Result<Parsed, RequestError>,
}

impl Trial {
    pub(super) fn of(expected: &Expected, result: Result<Parsed, RequestError>) -> Self {
        Self { verdict: result.as_ref().map_or(Verdict::Wrong, |parsed| verdict(expected, parsed)), result }
    }
}

pub(super) fn is_ready(status: Status) -> bool {
    matches!(status, Status::Ok | Status::Confirm)
}

pub(crate) fn verdict(expected: &Expected, parsed: &Parsed) -> Verdict {
    let (status, calls) = (parsed.status(), parsed.calls());
    let pairs = || calls.iter().zip(&expected.calls);
    let has_commands =
        calls.len() == expected.calls.len() && pairs().all(|(call, wanted)| call.command() == wanted.command);
    match (status, expected.status) {
        _ if is_ready(status) && !(has_commands && pairs().all(has_params)) => Verdict::Wrong,
        _ if has_commands && expected.status == Some(status) => Verdict::Right,
        (Status::Confirm, Some(Status::Ok)) => Verdict::Deferred,
        _ if is_ready(status) => Verdict::Wrong,
        (_, None) => Verdict::Right,
        (Status::Ignored, _) => Verdict::Lost,
        _ => Verdict::Deferred,
    }
}

fn has_params((call, wanted): (&Call, &ExpectedCall)) -> bool {
    wanted.params.as_ref().is_none_or(|params| same_entries(call.params(), params))
        && (call.at(), call.replaces().is_some()) == (wanted.at, wanted.replaces)
}

fn same_entries(got: &Map<String, Value>, wanted: &Map<String, Value>) -> bool {
    got.len() == wanted.len() && wanted.iter().all(|(key, wanted)| got.get(key).is_some_and(|got| same(got, wanted)))
}

/// Whether two values mean the same, however they are written.
fn same(got: &Value, wanted: &Value) -> bool {
    match (got, wanted) {
        (Value::Number(got), Value::Number(wanted)) if got.is_f64() || wanted.is_f64() => {
            got.as_f64() == wanted.as_f64()
        }
        (Value::String(got), Value::String(wanted)) => same_text(got, wanted),
        (Value::Array(got), Value::Array(wanted)) => {
            got.len() == wanted.len() && got.iter().zip(wanted).all(|(got, wanted)| same(got, wanted))
        }
        (Value::Object(got), Value::Object(wanted)) => same_entries(got, wanted),
        _ => got == wanted,
    }
}

fn same_text(got: &str, wanted: &str) -> bool {
    // PT90M is PT1H30M.
    let seconds = |text: &str| text.parse::<Duration>().ok().map(|length| length.nominal_seconds());
    got == wanted
        || seconds(wanted).is_some_and(|wanted| seconds(got) == Some(wanted))
        || wanted.starts_with("FREQ=") && rule_parts(got) == rule_parts(wanted)
}

/// The parts of a recurrence rule, and the items of each, may come in any order.
fn rule_parts(rule: &str) -> Vec<(&str, &str)> {
    let parts = rule.split(';').filter(|part| *part != "INTERVAL=1").filter_map(|part| part.split_once('='));
    let mut items: Vec<_> = parts.flat_map(|(key, items)| items.split(',').map(move |item| (key, item))).collect();
    items.sort_unstable();
    items
}
