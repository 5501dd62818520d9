//! `import` of Rasa's and hassil's files.

use malgwi::{ImportError, Parser, Request, Status, import_intents};
use serde_json::{Value, json};

fn imported(files: &[&str]) -> (Parser, String, String) {
    let imported = import_intents(files).unwrap();
    let warnings = imported.warnings.iter().map(|warning| format!("{warning}\n")).collect();
    (imported.spec.parse().unwrap(), imported.spec, warnings)
}

fn params(parser: &Parser, request: Request) -> Value {
    let parsed = parser.parse(&request).unwrap();
    assert_eq!(parsed.status(), Status::Ok, "{parsed:#?}");
    json!(parsed.calls()[0].params())
}

#[test]
fn rasa_gives_examples_and_types() {
    let nlu = r#"
version: "3.1"
nlu:
- intent: ship
  examples: |
    - ship [3](boxes) boxes from [Busan]{"entity": "port", "role": "from"} to [LA]{"entity": "port", "role": "to", "value": "Los Angeles"}
    - ship [2](boxes) boxes to [Busan]{"entity": "port", "role": "to"}
    - ship [one]{"entity": "boxes", "group": "1"} box
- intent: track
  examples:
  - text: track parcel [AB1234](code) [urgent]
- synonym: Busan
  examples: "- Pusan"
- regex: code
  examples: '- [A-Z]{2}\d{4}'
- lookup: carrier
  examples: "- Hanjin"
"#;
    let domain =
        "slots: {count: {type: float, max_value: 9, mappings: [{type: from_entity, entity: boxes}]}}\nforms: {a: {}}";
    let (parser, spec, warnings) = imported(&[domain, nlu]);
    assert_eq!(params(&parser, Request::new("ship 4 boxes to Pusan")), json!({"boxes": 4, "port_to": "Busan"}));
    for expected in ["boxes: {type: number, max: 9}", "Los Angeles: [LA]", r"[A-Z]{2}\d{4}", r"\[urgent\]"] {
        assert!(spec.contains(expected), "no {expected} in {spec}");
    }
    assert!(["file.forms", "groups", "lookup.carrier"].iter().all(|words| warnings.contains(words)), "{warnings}");
}

#[test]
fn hassil_gives_patterns_and_parameters() {
    let intents = r#"
language: en
intents:
  SetLamp:
    data:
    - sentences:
      - "<set> the {lamps:lamp} lamp to {0..100:level} [in the {area}]"
      - "<set> the {lamps:lamp} lamp to {ends:level}"
      - "<set> {level} <absent>"
      slots: {domain: light}
    - sentences: [dim it]
      requires_context: {area: {slot: true}}
  Note:
    data: [{sentences: ["take a note {words}", "note ()"]}]
"#;
    let common = r#"
expansion_rules: {set: (set|change)}
skip_words: [kindly]
lists:
  lamps: {values: [desk, {in: reading, out: floor}]}
  ends: {values: [{in: "max[imum]", out: 100}]}
  words: {wildcard: true}
"#;
    let (parser, spec, warnings) = imported(&[intents, common]);
    let request = Request::new("change the reading lamp to 40 in the attic").state("area", json!(["attic"]));
    assert_eq!(params(&parser, request), json!({"lamp": "floor", "level": 40, "area": "attic", "domain": "light"}));
    assert_eq!(params(&parser, Request::new("set the desk lamp to maximum"))["level"], 100);
    assert!(spec.contains("level: {type: integer, min: 0, max: 100") && spec.contains("words: {type: text"), "{spec}");
    for expected in ["skip_words", "no rule `absent`", "requires_context", "does not load: \"note ()\""] {
        assert!(warnings.contains(expected), "no {expected} in {warnings}");
    }
}

#[test]
fn what_holds_no_intent_is_refused() {
    assert!(matches!(import_intents(&["intents: [greet]"]), Err(ImportError::NoIntents)));
    assert!(matches!(import_intents(&["a: 1", "a: [1"]), Err(ImportError::NotYaml { file: 1, .. })));
    let circle = "{expansion_rules: {a: '<a> <a>'}, intents: {A: {data: [{sentences: [<a>]}]}}}";
    assert!(matches!(import_intents(&[circle]), Err(ImportError::NoIntents)));
}

#[test]
fn groups_that_touch_also_match_as_one_word() {
    let spec = "{version: 1, commands: {a: {patterns: ['(un|re)(lock|bolt) the fox[ ]gate']}}}";
    for text in ["rebolt the foxgate", "unlock the fox gate"] {
        assert_eq!(params(&spec.parse().unwrap(), Request::new(text)), json!({}));
    }
}
