//! `pending`, `context`, `answers` and `validate`. After a line that names the `app`, each line is a step:
//!
//! - `{"answer": …}` answers the open questions
//! - `{"damage": N, "with": …}` replaces a node of `pending`, or else of `context`
//! - `{"command": …, "params": …}` is a tool call
//! - any other object sets request keys from here on
//! - anything else is the user's next message
#![no_main]

use malgwi_fuzz::dialogue::Dialogue;
use malgwi_fuzz::mutator::Words;
use serde_json::Value;

const MOST_STEPS: usize = 6;

malgwi_fuzz::target!("../seeds/dialogue.txt", Words::Chat, check);

fn check(input: &str) {
    let (header, steps) = malgwi_fuzz::header_and_body(input);
    let mut dialogue = Dialogue::new(header);
    for line in steps.lines().take(MOST_STEPS) {
        let step: Value = line.parse().unwrap_or_default();
        match (step.as_object().cloned(), step["damage"].as_u64()) {
            (None, _) => dialogue.say(line),
            (_, Some(node)) => dialogue.damage(node as usize, step["with"].clone()),
            (Some(keys), _) if keys.contains_key("answer") => dialogue.answer(&step["answer"]),
            (Some(keys), _) if keys.contains_key("command") => dialogue.call_tool(keys),
            (Some(keys), _) => dialogue.change(keys),
        }
    }
}
