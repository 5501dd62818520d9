//! The readers of traffic, and all that stands on them. An input is the lines of a log.
#![no_main]

use std::sync::LazyLock;

use malgwi::traffic::{Audit, Miner, Observed, answer};
use malgwi::{Parser, Request};
use malgwi_fuzz::mutator::Words;
use serde_json::Value;

malgwi_fuzz::target!("../seeds/traffic.txt", Words::Chat, check);

const TOOLS: &str = r#"[{"name": "light", "description": "Switch a light", "parameters": {"type": "object", "properties": {
    "room": {"enum": ["kitchen", "living_room"]}, "on": {"type": "boolean"}, "level": {"type": "integer"},
    "at": {"type": "string", "format": "date-time"}, "note": {"type": "string"}, "password": {"type": "string"},
    "tags": {"type": "array", "items": {"type": "string"}}}}}]"#;

static PARSER: LazyLock<Parser> = LazyLock::new(|| {
    "{version: 1, commands: {light: {patterns: ['light {level}'], params: {level: {type: integer}}}}}"
        .parse()
        .expect("a fixed spec")
});

fn check(input: &str) {
    let mut miner = Miner::new(TOOLS).expect("fixed tools");
    input.lines().for_each(|line| miner.read(line));
    let mined = miner.finish().expect("a mined spec loads");
    assert!(!mined.spec.contains(|c: char| c.is_control() && c != '\n'), "{}", mined.spec);

    let mut audit = Audit::new(PARSER.spec().clone(), "");
    input.lines().for_each(|line| audit.read(line));
    let report = audit.finish(0.02);
    assert!(report.saved <= report.messages && report.curve.iter().all(|own| own.disagreed <= own.settled));

    for chat in input.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        let calls = answer(&PARSER, &chat, &Request::default()).unwrap_or_default();
        assert!(calls.is_empty() || chat["tools"].to_string().contains("light"), "it called what was not offered");
        if let Some(observed) = Observed::of(chat.clone(), chat["response"].clone()) {
            observed.log_line(Default::default(), &calls);
        }
    }
}
