//! Whether the rules and the LLM made the same calls.

use chrono::{DateTime, FixedOffset};
use serde_json::{Value, json};

use super::log::{self, History, ToolCall};
use super::redact::Redactor;
use crate::{Parser, Request, Status};

/// Whether two lists of calls come to the same, in any order.
///
/// Both go through [`Parser::validate`] under `circumstances`, so a default may be left out and a time written in
/// any offset. Letter case makes no difference. A call that is not valid agrees with nothing.
pub fn agrees(parser: &Parser, ours: &[ToolCall], theirs: &[ToolCall], circumstances: &Request) -> bool {
    let meaning = |call: &ToolCall| {
        let (command, params) = (Some(call.name.clone()), call.arguments.clone());
        let validated = parser.validate(&Request { command, params, text: None, ..circumstances.clone() }).ok()?;
        let call = validated.calls().first().filter(|call| matches!(call.status(), Status::Ok | Status::Confirm))?;
        Some((call.command().to_owned(), json!(call.params()).to_string().to_lowercase()))
    };
    let meanings = |calls: &[ToolCall]| {
        let mut all = calls.iter().map(meaning).collect::<Option<Vec<_>>>()?;
        all.sort_unstable();
        Some(all)
    };
    ours.len() == theirs.len() && meanings(ours).is_some_and(|ours| meanings(theirs) == Some(ours))
}

/// A user's message, and what the LLM called for it.
#[derive(Clone, Debug)]
pub struct Observed(log::Exchange);

impl Observed {
    /// From a chat request and its whole response. `None` unless the request ends in a user's text and was answered.
    pub fn of(request: Value, response: Value) -> Option<Self> {
        let record = [("request".to_owned(), request), ("response".to_owned(), response)].into_iter().collect();
        log::exchanges(&record).ok()?.pop()?.ok().map(Self)
    }

    /// The LLM's calls.
    pub fn calls(&self) -> &[ToolCall] {
        &self.0.calls
    }

    /// As a line of a traffic log, beside the calls that the `rules` made. Phone numbers, addresses and secrets
    /// are replaced. Of earlier turns and the LLM's words it keeps only whether they asked something.
    pub fn log_line(&self, at: DateTime<FixedOffset>, rules: &[ToolCall]) -> Value {
        let prompt = &self.0.prompt;
        let redactor = Redactor::new(&prompt.text, rules.iter().chain(self.calls()));
        let said = |asks: bool| if asks { "…?" } else { "…" };
        let mut messages = Vec::new();
        if prompt.history != History::None {
            let answer = json!({"role": "assistant", "content": said(prompt.history == History::Open)});
            messages.extend([json!({"role": "user", "content": "…"}), answer]);
        }
        messages.push(json!({"role": "user", "content": redactor.message()}));
        let calls = redactor.calls(self.calls());
        let response = json!({"role": "assistant", "content": said(self.0.asks_back), "tool_calls": calls});
        json!({"timestamp": at, "messages": messages, "response": response, "rules": redactor.calls(rules)})
    }
}
