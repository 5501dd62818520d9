//! What the subcommands that answer lines have in common: order, bad lines, pipes and exit status.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::Folder;

const JSONL: [&str; 3] = ["parse", "spec.yaml", "--jsonl"];

#[test]
fn any_status_exits_with_zero() {
    let ran = Folder::new()
        .pipe("라떼 주문해줘\n라떼 99잔 주문해줘\n가게 닫아줘\n피자 시켜줘\n\n", &["parse", "spec.yaml", "--json"]);
    let statuses: Vec<_> = ran.json().iter().map(|result| result["status"].clone()).collect();
    assert_eq!(statuses, ["ok", "invalid", "denied", "unresolved", "ignored"]);
    ran.clean();
}

#[test]
fn a_wrong_call_exits_with_two() {
    let folder = Folder::new().with("bad.yaml", "version: 1\ncomands: {}");
    for (args, cause) in [
        (&["pars"][..], "parse"),
        (&["parse"], "<SPEC>"),
        (&["parse", "absent.yaml", "hi"], "absent.yaml"),
        (&["parse", "bad.yaml", "hi"], "did you mean `commands`?"),
        (&["parse", "spec.yaml", "--now", "noon"], "RFC 3339"),
        (&["parse", "spec.yaml", "--tz", "Mars/Base"], "Mars/Base"),
        (&["parse", "spec.yaml", "--state", "[]"], "--state"),
        (&["extract", "--kinds", "colour"], "colour"),
        (&["extract", "--encoding", "klingon"], "not a known encoding"),
        (&["normalize", "--spec", "bad.yaml"], "bad.yaml:2:1"),
        (&["validate", "bad.yaml"], "bad.yaml:2:1"),
        (&["repl", "bad.yaml"], "bad.yaml:2:1"),
        (&["export", "bad.yaml"], "bad.yaml:2:1"),
        (&["test", "spec.yaml", "absent.jsonl"], "absent.jsonl"),
        (&["import", "spec.yaml"], "found no intent"),
    ] {
        let ran = folder.run(args);
        ran.assert_complains(2, cause);
        assert_eq!(ran.out, "", "{args:?}");
    }
}

#[test]
fn each_bad_line_gets_its_error_and_the_next_still_runs() {
    let long = json!({"text": "a".repeat(300)}).to_string();
    let lines: [&[u8]; 8] = [
        b"order a latte",
        b"[1]",
        b"",
        br#"{"id": 4}"#,
        br#"{"id": 5, "text": "hi", "tz": "Mars/Base"}"#,
        b"{\"text\": \"\xFF\"}",
        long.as_bytes(),
        br#"{"id": 8, "text": "order a latte", "unknown": 1}"#,
    ];
    let ran = Folder::new().pipe(lines.join(&b'\n'), &[&JSONL[..], &["--max-line", "200"]].concat());
    let outcome = |line: &Value| json!([line["id"], line["error"].get("code").unwrap_or(&line["status"])]);
    let expected = json!([
        [null, "bad_request"],
        [null, "bad_request"],
        [null, "bad_request"],
        [4, "bad_request"],
        [5, "bad_request"],
        [null, "bad_encoding"],
        [null, "too_long"],
        [8, "ok"],
    ]);
    assert_eq!((ran.code, ran.json().iter().map(outcome).collect::<Value>()), (1, expected));
}

#[test]
fn a_bad_line_of_plain_text_is_named_on_standard_error() {
    let ran = Folder::new().pipe(b"twenty one\n\xFF\nthirty\n", &["normalize"]);
    ran.assert_complains(1, "line 2: the line is not valid UTF-8");
    assert_eq!(ran.out, "21\n30\n");
}

#[test]
fn threads_keep_the_order() {
    let input: String = (0..1000).map(|id| format!("{}\n", json!({"id": id, "text": "3 km"}))).collect();
    let ran = Folder::new().pipe(input, &["extract", "--jsonl", "--threads", "4"]);
    assert!(ran.json().iter().map(|line| line["id"].as_u64().unwrap()).eq(0..1000));
}

#[test]
fn a_request_key_wins_over_its_flag() {
    let input = "{\"text\": \"order 5 lattes\"}\n{\"text\": \"order 5 lattes\", \"state\": {\"stock\": 5}}\n";
    let results = Folder::new().pipe(input, &[&JSONL[..], &["--state", r#"{"stock": 2}"#]].concat()).json();
    assert_eq!([&results[0]["status"], &results[1]["status"]], ["invalid", "ok"]);
}

#[test]
fn a_line_is_answered_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut child = folder.command(&JSONL).spawn().unwrap();
    let (mut stdin, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut pending = Value::Null;
    for (text, status) in [("close the shop", "confirm"), ("yes", "ok")] {
        writeln!(stdin, "{}", json!({"text": text, "roles": ["owner"], "pending": pending})).unwrap();
        let result: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(result["status"], status);
        pending = result["pending"].clone();
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly_and_hides_no_verdict() {
    let folder = Folder::new()
        .with("cases.jsonl", r#"{"text": "order a latte", "expect": {"status": "none"}}"#)
        .with("unused.yaml", "{version: 1, rules: {a: b}, commands: {greet: {examples: [greet the guest]}}}")
        .with("tools.json", r#"{"name": "greet", "description": "Say hello"}"#);
    for (args, code) in [
        (&["parse", "spec.yaml", "order a latte"][..], 0),
        (&["extract", "3 km", "--json"], 0),
        (&["export", "spec.yaml"], 0),
        (&["import", "tools.json"], 0),
        (&["schema"], 0),
        (&["completions", "bash"], 0),
        (&["test", "spec.yaml", "cases.jsonl"], 1),
        (&["check", "unused.yaml"], 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(code), ""), "{args:?}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let noise = "\u{1B}[2J\u{7}\u{8}\u{9B}\u{7F}\u{202E}";
    let message = format!("note \"3 km {noise} x\"\nfly to {noise} moon\n");
    let call = json!({"command": "order", "params": {"drink": noise, noise: 1}}).to_string();
    let case = json!({"id": noise, "text": message, "tags": [noise], "expect": {"status": "denied"}}).to_string();
    let tools = json!({"name": noise, "parameters": {"properties": {noise: {"type": "object"}}}}).to_string();
    let spec = json!({"version": 1, "commands": {"a": {"description": noise}}}).to_string().replace('\u{7F}', "");
    let folder = Folder::new().with("noisy.json", &spec).with("bad.json", spec.replace("description", "\\u001b[2J"));
    for (input, args) in [
        (&message, &["parse", "spec.yaml"][..]),
        (&message, &["parse", "spec.yaml", "--explain"]),
        (&message, &["parse", "spec.yaml", "--json"]),
        (&message, &["repl", "spec.yaml"]),
        (&message, &["normalize"]),
        (&call, &["validate", "spec.yaml", "--plain"]),
        (&case, &["test", "spec.yaml", "-"]),
        (&tools, &["import", "-"]),
        (&spec, &["export", "noisy.json"]),
        (&spec, &["check", "bad.json"]),
    ] {
        let ran = folder.pipe(input, args);
        let printed = ran.out + &ran.err;
        // Were the escape merely stripped with the colours, its `[2J` would be gone too.
        assert!(printed.contains("[2J"), "{args:?}: {printed}");
        assert!(!printed.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202E}'), "{args:?}: {printed:?}");
    }
}

#[test]
fn extract_takes_its_kinds_and_its_direction() {
    let args = ["extract", "금요일에 3만 원", "--json", "--now", "2026-12-16T10:00:00+09:00"];
    let found = Folder::new().run(&[&args[..], &["--kinds", "datetime", "--prefer", "past"]].concat()).json();
    let values: Vec<_> = found[0]["values"].as_array().unwrap().iter().map(|own| &own["value"]["at"]).collect();
    assert_eq!(values, ["2026-12-11T00:00:00+09:00"]);
}

#[test]
fn normalize_mends_the_words_of_a_spec() {
    let ran = Folder::new().run(&["normalize", "--spec", "spec.yaml", "아메리카누 스물두 잔"]);
    assert_eq!(ran.clean(), "아메리카노 22 잔\n");
}

#[test]
fn validate_answers_each_call() {
    let input =
        "{\"command\": \"order\", \"params\": {\"drink\": \"라떼\", \"count\": \"two\"}}\n{\"command\": \"fly\"}";
    let ran = Folder::new().pipe(input, &["validate", "spec.yaml"]);
    let results = ran.json();
    assert_eq!(results[0]["calls"][0]["params"], json!({"drink": "latte", "count": 2}));
    assert_eq!((ran.code, &results[1]["error"]["code"]), (1, &json!("unknown_command")));
}
