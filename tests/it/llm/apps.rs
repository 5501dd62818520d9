//! The example applications and their cases.

use std::fs;

use malgwi::{Parsed, Parser, Request, Status};
use serde_json::Value;

pub const NAMES: [&str; 4] = ["camera", "booking", "infra", "assistant"];

pub fn source(name: &str) -> String {
    fs::read_to_string(format!("examples/{name}/spec.yaml")).unwrap()
}

pub fn parser(name: &str) -> Parser {
    source(name).parse().unwrap()
}

/// With `trust_llm`, so that whatever an answer makes valid is ready to run.
pub fn trusting(name: &str) -> Parser {
    let source = source(name);
    if source.contains("\ntrust_llm:") { source } else { source + "\ntrust_llm: true\n" }.parse().unwrap()
}

pub struct Case {
    /// With the `pending` of the turns before it.
    pub request: Request,
    pub status: String,
    pub calls: Vec<Value>,
}

pub fn cases(name: &str, parser: &Parser) -> Vec<Case> {
    let case = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let request = Request::from_json(line).unwrap();
        let pending = case["before"].as_array().into_iter().flatten().fold(None, |pending, turn| {
            let mut turn = Request::from_json(&turn.to_string()).unwrap().pending(pending);
            turn.now = turn.now.or(request.now);
            turn.channel = turn.channel.or(request.channel.clone());
            parser.parse(&turn).unwrap().pending()
        });
        Case {
            request: request.pending(pending),
            status: case["expect"]["status"].as_str().unwrap().to_owned(),
            calls: case["expect"]["calls"].as_array().cloned().unwrap_or_default(),
        }
    };
    fs::read_to_string(format!("examples/{name}/cases.jsonl")).unwrap().lines().map(case).collect()
}

impl Case {
    pub fn is_met_by(&self, parsed: &Parsed) -> bool {
        if self.status == "none" {
            return !matches!(parsed.status(), Status::Ok | Status::Confirm);
        }
        let is_same = |(call, wanted): (&malgwi::Call, &Value)| {
            wanted["command"] == call.command() && wanted["params"].as_object().is_none_or(|own| own == call.params())
        };
        parsed.status().as_str() == self.status
            && parsed.calls().len() == self.calls.len()
            && parsed.calls().iter().zip(&self.calls).all(is_same)
    }
}
