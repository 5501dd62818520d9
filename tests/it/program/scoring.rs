//! `malgwi test` and `malgwi check`.

use serde_json::{Value, json};

use super::Folder;

/// One case of each verdict, tagged with it.
fn folder() -> Folder {
    let case = |tag, text, count: f64| {
        let call = json!({"command": "order", "params": {"drink": "latte", "count": count}});
        format!("{}\n", json!({"text": text, "tags": [tag], "expect": {"status": "ok", "calls": [call]}}))
    };
    let cases = [
        case("right", "order 2 lattes", 2.0),
        case("deferred", "쌍화차 주문해줘", 1.0),
        case("lost", "thanks", 1.0),
        case("wrong", "order 2 lattes", 3.0),
    ];
    Folder::new().with("cases.jsonl", cases.concat())
}

fn test(flags: &[&str]) -> super::Ran {
    folder().run(&[&["test", "spec.yaml", "cases.jsonl"], flags].concat())
}

#[test]
fn verdicts_are_counted_by_command_tag_and_confidence() {
    let ran = test(&["--json"]);
    let report = &ran.json()[0];
    let total = json!({"cases": 4, "right": 1, "deferred": 1, "lost": 1, "wrong": 1, "needs_llm": 1});
    assert_eq!((ran.code, &report["total"], &report["by_command"]["order"]), (1, &total, &total));
    for verdict in ["right", "deferred", "lost", "wrong"] {
        assert_eq!(report["by_tag"][verdict][verdict], 1, "{verdict}");
    }
    assert_eq!(report["by_confidence"][4], json!({"confidence": 0.9, "total": total}));
    let places: Vec<_> = report["failures"].as_array().unwrap().iter().map(|failure| &failure["place"]).collect();
    assert_eq!(places, ["cases.jsonl:4", "cases.jsonl:3", "cases.jsonl:2"]);
}

#[test]
fn a_failure_shows_expected_against_actual() {
    let expected = r#"wrong cases.jsonl:4
  message   order 2 lattes
  expected  ok order {"drink":"latte","count":3.0}
  actual    ok order {"drink":"latte","count":2}

command"#;
    let shown = test(&["--show", "1"]).out;
    assert!(shown.starts_with(expected), "{shown}");
}

#[test]
fn flags_say_what_passes() {
    for (flags, code) in [
        (&["--tags", "right"][..], 0),
        (&["--tags", "right,deferred"], 1),
        (&["--tags", "right,deferred", "--min-right", "50"], 0),
        (&["--min-right", "25"], 1),
        (&["--min-right", "25", "--max-wrong", "25%"], 0),
        (&["--tags", "absent"], 1),
        (&["--min-right", "101"], 2),
    ] {
        assert_eq!(test(flags).code, code, "{flags:?}");
    }
}

#[test]
fn a_bad_line_fails_the_run_and_the_rest_is_scored() {
    let cases = "{\"text\": \"hi\"}\n{\"text\": \"thanks\", \"expect\": {\"status\": \"none\"}}\n";
    let ran = Folder::new().pipe(cases, &["test", "spec.yaml", "-"]);
    ran.assert_complains(1, "-:1: the case cannot be read: missing field `expect`");
    assert!(ran.out.contains("1 case, 100.0% right") && ran.out.contains("1 bad line"), "{}", ran.out);
}

#[test]
fn a_higher_confidence_settles_less() {
    let spec = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/assistant/spec.yaml");
    let report = &Folder::new().run(&["test", spec, &spec.replace("spec.yaml", "cases.jsonl"), "--json"]).json()[0];
    let rows = report["by_confidence"].as_array().unwrap();
    let unread: Vec<_> = rows.iter().map(|row| row["total"]["needs_llm"].as_u64().unwrap()).collect();
    assert!(unread[0] < unread[rows.len() - 1], "{unread:?}");
}

const DOUBTFUL: &str = r#"version: 1
lexicons:
  room: {bedroom: [방], study: [방, 서재]}
  colour: [red]
rules: {idle: (a|b)}
commands:
  clean:
    examples: ["[차고](room) 청소해줘"]
    params:
      room: {type: choice, lexicon: room}
      times: {type: integer, max: 3, default: 5}
    reply: "{rooms} it is"
  ping: {patterns: [ping the server]}
  probe: {patterns: [ping the server]}
  merge:
    description: merge PR #12
"#;

#[test]
fn check_finds_each_kind_of_doubt_on_its_line() {
    let ran = Folder::new().with("spec.yaml", DOUBTFUL).run(&["check", "spec.yaml", "--json"]);
    let found: Value = ran.json().iter().map(|warning| json!([warning["line"], warning["message"]])).collect();
    let expected = json!([
        [3, "`방` names both `bedroom` and `study`"],
        [4, "no parameter uses this lexicon"],
        [5, "no pattern uses this rule"],
        [8, "`차고` is not read as `room`"],
        [11, "this default breaks the parameter's own rules"],
        [12, "unknown parameter `rooms`"],
        [13, "`ping the server` fits both `ping` and `probe`"],
        [14, "`ping the server` fits both `probe` and `ping`"],
        [16, "YAML reads this as a comment, and not as part of the text"],
    ]);
    assert_eq!((ran.code, found), (1, expected));
}

#[test]
fn check_passes_a_sound_spec() {
    let shuffle = r#"
  shuffle:
    patterns: ["shuffle {enabled}"]
    examples: ["turn shuffle [on](enabled=true)"]
    params: {enabled: {type: boolean}}"#;
    let folder = Folder::new().with("spec.yaml", super::SPEC.to_owned() + shuffle);
    assert_eq!(folder.run(&["check", "spec.yaml"]).clean(), "no faults\n");
}

#[test]
fn check_gives_errors_as_json_too() {
    let ran = Folder::new().with("spec.yaml", "version: 2\ncommands: {a: {description: b}}").run(&[
        "check",
        "spec.yaml",
        "--json",
    ]);
    let fault = &ran.json()[0];
    assert_eq!((ran.code, json!([fault["level"], fault["line"], fault["column"]])), (2, json!(["error", 1, 10])));
}
