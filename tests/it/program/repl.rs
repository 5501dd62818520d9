//! `malgwi repl`, with its lines piped in.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::{DRINKS, Folder, SPEC};

const REPL: [&str; 2] = ["repl", "spec.yaml"];

/// The first word of each line that shows a result.
fn statuses(output: &str) -> Vec<&str> {
    let words = output.lines().filter_map(|line| line.split(' ').next());
    words.filter(|word| serde_json::from_value::<malgwi::Status>(json!(word)).is_ok()).collect()
}

#[test]
fn keys_hold_until_they_are_unset() {
    let script = "가게 닫아줘\n:roles owner\n가게 닫아줘\n응\n:roles\n가게 닫아줘\n\
                  :state {\"stock\": 1}\norder 2 lattes\n:state\n:again\n:quit\norder a latte\n";
    let shown = Folder::new().pipe(script, &REPL).clean();
    assert_eq!(statuses(&shown), ["denied", "confirm", "ok", "denied", "invalid", "ok"]);
}

#[test]
fn what_is_pending_ends_with_time_a_reset_or_another_channel() {
    let flags = ["--roles", "owner", "--now", "2026-12-16T10:00:00+09:00"];
    for (between, is_confirmed) in [
        (":now 2026-12-16T10:09:00+09:00", true),
        (":now 2026-12-16T10:11:00+09:00", false),
        (":reset", false),
        (":channel b", false),
    ] {
        let shown = Folder::new().pipe(format!("가게 닫아줘\n{between}\n응\n"), &[&REPL[..], &flags].concat()).clean();
        assert_eq!(statuses(&shown).contains(&"ok"), is_confirmed, "{between}: {shown}");
    }
}

#[test]
fn a_bad_directive_does_not_end_the_conversation() {
    let ran = Folder::new().pipe(":save\n:nonsense\n:now noon\n:tz Mars/Base\n:state 1\norder a latte\n", &REPL);
    assert_eq!((ran.code, ran.err.lines().count(), statuses(&ran.out)), (1, 5, vec!["ok"]));
}

#[test]
fn a_saved_exchange_passes_as_a_case() {
    let folder = Folder::new().with("cases.jsonl", r#"{"text": "thanks", "expect": {"status": "none"}}"#);
    let shown = folder.pipe("order a latte\n:roles owner\n가게 닫아줘\n응\n:save\n", &REPL).clean();
    assert!(shown.ends_with("saved as cases.jsonl:2\n"), "{shown}");
    let case: Value = serde_json::from_str(folder.read("cases.jsonl").lines().nth(1).unwrap()).unwrap();
    assert_eq!((&case["before"][0]["text"], &case["roles"]), (&json!("가게 닫아줘"), &json!(["owner"])));
    assert_eq!(case["expect"], json!({"status": "ok", "calls": [{"command": "close", "params": {}}]}));
    assert!(folder.run(&["test", "spec.yaml", "cases.jsonl"]).clean().contains("passed: 2 cases"));
}

#[test]
fn a_case_is_not_added_to_a_file_in_another_encoding() {
    let folder = Folder::new().with("cases.jsonl", "{\0}\0");
    folder.pipe("order a latte\n:save\n", &REPL).assert_complains(1, "UTF-8");
    assert_eq!(folder.read("cases.jsonl"), "{\0}\0");
}

#[test]
fn a_saved_spec_is_reloaded_and_a_broken_one_is_not() {
    let folder = Folder::new();
    let mut child = folder.command(&REPL).spawn().unwrap();
    let (mut stdin, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(stdin, ":json").unwrap();
    let mut status_after = |line: &str| {
        writeln!(stdin, "{line}").unwrap();
        lines.find_map(|line| serde_json::from_str::<Value>(&line.unwrap()).ok()).unwrap()["status"].clone()
    };
    assert_eq!(status_after("쌍화차 주문해줘"), "unresolved");
    folder.write("drinks.csv", format!("{DRINKS}tea,쌍화차"));
    assert_eq!(status_after(":again"), "ok");
    folder.write("spec.yaml", SPEC.replace("patterns", "paterns"));
    assert_eq!(status_after(":again"), "ok");
    drop(stdin);
    let complaints = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(complaints.contains("did you mean `patterns`?"), "{complaints}");
}
