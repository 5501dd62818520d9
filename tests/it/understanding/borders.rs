//! The borders of texts, as they are learned from many examples.

use malgwi::{Parser, Spec, Status};
use serde_json::json;

use super::request;

const DISHES: [&str; 8] =
    ["lentil soup", "pad thai", "fish pie", "Caesar salad", "ramen", "beef stew", "falafel wrap", "plum tart"];
const KITCHENS: [&str; 7] = ["Olmo", "Casa Verde", "the Tin Pot", "Nori Bar", "Hazel House", "Pica", "Red Lantern"];
const SENTENCES: [&str; 5] = [
    "order {dish} from {kitchen}",
    "get me some {dish} from {kitchen} please",
    "from {kitchen} I want {dish}",
    "have {kitchen} deliver {dish}",
    "order {dish}",
];

fn takeaway() -> Parser {
    let example = |at: usize| {
        SENTENCES[at % SENTENCES.len()]
            .replace("{dish}", &format!("[{}](dish)", DISHES[at % DISHES.len()]))
            .replace("{kitchen}", &format!("[{}](kitchen)", KITCHENS[at % KITCHENS.len()]))
    };
    let spec = json!({"version": 1, "commands": {"order": {
        "examples": Vec::from_iter((0..60).map(example)),
        "params": {"dish": {"type": "text"}, "kitchen": {"type": "text", "optional": true}},
    }}});
    Parser::new(spec.to_string().parse::<Spec>().unwrap())
}

#[test]
fn two_new_texts_are_told_apart_in_either_order() {
    let parser = takeaway();
    for text in ["order onion bhaji from Blue Door", "have Blue Door deliver onion bhaji"] {
        let parsed = parser.parse(&request(text)).unwrap();
        assert_eq!(parsed.status(), Status::Ok, "{text}");
        assert_eq!(json!(parsed.calls()[0].params()), json!({"dish": "onion bhaji", "kitchen": "Blue Door"}), "{text}");
    }
}

#[test]
fn many_examples_do_not_outweigh_a_ban_or_a_condition() {
    let parser = takeaway();
    for text in ["don't order ramen from Pica", "order ramen from Pica if it rains", "I ordered ramen from Pica"] {
        assert_ne!(parser.parse(&request(text)).unwrap().status(), Status::Ok, "{text}");
    }
}
