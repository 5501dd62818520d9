//! The example applications and their cases.

use std::fs;

use malgwi::{Parsed, Parser, Question, QuestionKind, Request, Status};
use serde_json::{Value, json};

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

/// The rules settle nearly all of an application's own cases, so `unread/` adds some with words that they lack.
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
    let files = [format!("examples/{name}/cases.jsonl"), format!("tests/it/llm/unread/{name}.jsonl")];
    files.map(|path| fs::read_to_string(path).unwrap()).iter().flat_map(|text| text.lines()).map(case).collect()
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

pub fn request(text: &str) -> Request {
    Request::new(text).now(chrono::DateTime::parse_from_rfc3339("2027-03-10T10:00:00+09:00").unwrap())
}

/// An answer to a question of any kind. `book; day=Friday & lock_door` is two calls.
pub fn in_every_form(answer: &str) -> Value {
    let call = |call: &str| {
        let args = call
            .split("; ")
            .filter_map(|arg| arg.split_once('='))
            .map(|(name, value)| json!({"name": name, "value": value}));
        json!({"command": call.split(';').next(), "args": args.collect::<Vec<_>>()})
    };
    json!({"command": answer, "value": answer, "calls": answer.split(" & ").map(call).collect::<Vec<_>>()})
}

/// The commands or values that a question offers.
pub fn options(question: &Question) -> Vec<&str> {
    let own = question.schema()["properties"].as_object().unwrap().values().next().unwrap();
    let names = own["enum"].as_array().or(own["items"]["properties"]["command"]["enum"].as_array());
    names.into_iter().flatten().filter_map(Value::as_str).collect()
}

/// The parameters that a `call` question shows for a command.
pub fn params<'a>(question: &'a Question, command: &str) -> Vec<&'a str> {
    let line = question.prompt().lines().find_map(|line| line.strip_prefix(command)?.strip_prefix('('));
    let signatures = line.and_then(|line| line.split("): ").next()).into_iter().flat_map(|own| own.split(", "));
    signatures.filter_map(|own| own.split([':', '?', '[']).next()).collect()
}

/// Answers the questions in the order that they come, for as long as there are both.
pub fn answered(parser: &Parser, mut request: Request, answers: &[&str]) -> (Request, Parsed) {
    for answer in answers {
        let Some(question) = parser.parse(&request).unwrap().questions().first().cloned() else { break };
        request = request.answer(question.id(), in_every_form(answer));
    }
    let parsed = parser.parse(&request).unwrap();
    (request, parsed)
}

/// Holds a result that rests on any answers to what the rules alone made of the message.
pub fn assert_sound(parser: &Parser, request: &Request, parsed: &Parsed) {
    let by_rules = parser.parse(request).unwrap();
    if by_rules.questions().is_empty() {
        assert_eq!((parsed.status(), parsed.calls()), (by_rules.status(), by_rules.calls()), "{}", parsed.text());
    }
    let mut calls = parsed.calls().iter();
    for read in by_rules.calls().iter().filter(|call| {
        call.status() != Status::Unresolved && by_rules.questions().iter().all(|own| own.kind() == QuestionKind::Value)
    }) {
        let keeps = |call: &&malgwi::Call| {
            let is_kept = |(name, value): (&String, &Value)| call.params().get(name).is_none_or(|own| own == value);
            call.command() == read.command() && read.params().iter().all(is_kept)
        };
        assert!(calls.any(|call| keeps(&call)), "{}: a call of the rules was changed", parsed.text());
    }
    if !matches!(parsed.status(), Status::Ok | Status::Confirm) {
        return;
    }
    assert!(parsed.fragments().is_empty());
    for call in parsed.calls() {
        assert!(call.problems().is_empty());
        let allowed = match request.channel.as_deref() {
            Some("aws-cost-alerts") => call.command() == "cost_report",
            Some("deploy-notifications") => ["deploy", "scale"].contains(&call.command()),
            Some(_) => !["deploy", "cost_report"].contains(&call.command()),
            None => true,
        };
        assert!(allowed, "{}: {} is not on offer", parsed.text(), call.command());
        let number = |name: &str| call.params()[name].as_f64().unwrap();
        let is_target = |value: &Value| match request.state.get("targets") {
            Some(targets) => targets.as_array().unwrap().contains(value),
            None => ["person", "car", "tree", "dog"].iter().any(|target| value == target),
        };
        let targets = || call.params()["targets"].as_array().unwrap().iter();
        let keeps_rules = match call.command() {
            "set_threshold" => (0.0..=1.0).contains(&number("value")) && is_target(&call.params()["target"]),
            "remove_target" => targets().all(is_target),
            "add_target" => targets().all(|own| {
                !is_target(own) && own.as_str().unwrap().chars().all(|c| c.is_ascii_lowercase() || c == ' ')
            }),
            "set_scenario" => parsed.text().contains(call.params()["description"].as_str().unwrap()),
            "stop_monitoring" => request.state.get("monitoring") == Some(&Value::Bool(true)),
            "scale" => (0.0..=20.0).contains(&number("replicas")),
            "refund" => call.by() != malgwi::ChosenBy::Llm && request.roles.iter().any(|role| role == "staff"),
            _ => true,
        };
        assert!(keeps_rules, "{}: {call:?}", parsed.text());
        let needs_yes = ["book", "cancel_booking", "refund", "deploy", "scale", "register_parameter"];
        if needs_yes.contains(&call.command()) && request.pending.is_none() {
            assert_eq!(call.status(), Status::Confirm, "{}", parsed.text());
        }
    }
}
