//! `import --traffic` and `audit`.

use serde_json::{Value, json};

use super::Folder;

const TOOLS: &str = r#"[
  {"name": "light", "description": "Switch a light", "parameters": {"type": "object", "required": ["room", "on"],
    "properties": {"room": {"enum": ["living_room", "bedroom", "study"]}, "on": {"type": "boolean"}}}},
  {"name": "alarm", "description": "Set an alarm", "parameters": {"type": "object", "required": ["day", "at"],
    "properties": {"day": {"type": "string"}, "at": {"type": "string", "format": "time"}, "snooze": {"type": "integer"}}}},
  {"name": "send", "description": "Send a parcel", "parameters": {"type": "object",
    "properties": {"phone": {"type": "string"}, "to": {"type": "string"}, "password": {"type": "string"}}}}
]"#;

pub(super) fn line(text: &str, name: &str, arguments: Value) -> String {
    let call = json!({"function": {"name": name, "arguments": arguments.to_string()}});
    format!(
        "{}\n",
        json!({"messages": [{"role": "user", "content": text}, {"role": "assistant", "tool_calls": [call]}]})
    )
}

fn lights() -> String {
    let mut log = String::new();
    for (said, room) in [("거실", "living_room"), ("안방", "bedroom"), ("침실", "bedroom"), ("서재", "study")] {
        for frame in ["R 불 V", "R에 불 좀 V", "R 조명 V", "지금 R 전등 V"] {
            for (verb, on) in [("켜줘", true), ("꺼줘", false)] {
                log += &line(&frame.replace('R', said).replace('V', verb), "light", json!({"room": room, "on": on}));
            }
        }
    }
    log
}

/// Leaves the spec in `mined.yaml`, and gives the report.
fn mined(log: impl AsRef<[u8]>) -> (Folder, String) {
    let folder = Folder::new().with("tools.json", TOOLS).with("log.jsonl", log);
    let ran = folder.run(&["import", "tools.json", "--traffic", "log.jsonl"]);
    assert_eq!(ran.code, 0, "{ran:#?}");
    (folder.with("mined.yaml", ran.out), ran.err)
}

fn audit(folder: &Folder, spec: &str, log: &str) -> Value {
    folder.run(&["audit", spec, log, "--json"]).json().remove(0)
}

#[test]
fn a_score_and_its_scale_are_mined_into_examples_that_pass_check() {
    let tools = r#"[{"name": "rate", "parameters": {"properties": {"stars": {"type": "integer"}, "scale": {"type": "integer"}}}}]"#;
    let rated = |(said, stars, scale)| {
        line(&format!("rate it {said} out of {scale}"), "rate", json!({"stars": stars, "scale": scale}))
    };
    let log = [("2", 2, 6), ("three", 3, 7), ("one", 1, 5), ("4", 4, 5)].map(rated).concat();
    let folder = Folder::new().with("tools.json", tools).with("log", log);
    folder.write("mined.yaml", folder.run(&["import", "tools.json", "--traffic", "log"]).out);
    let checked = folder.run(&["check", "mined.yaml"]);
    assert!(checked.code == 0 && !(checked.out + &checked.err).contains("warning:"));
    let parsed = folder.run(&["parse", "mined.yaml", "--json", "rate it 5 out of 8"]).json().remove(0);
    assert_eq!((&parsed["status"], &parsed["calls"][0]["params"]), (&json!("ok"), &json!({"stars": 5, "scale": 8})));
}

#[test]
fn names_are_learned_from_what_goes_with_a_value() {
    let (folder, _) = mined(lights());
    let spec = folder.read("mined.yaml");
    assert!(
        spec.contains("living_room: [거실]") && spec.contains("study: [서재]") && spec.contains("[꺼줘](on=false)"),
        "{spec}"
    );
    let parsed = folder.run(&["parse", "mined.yaml", "--json", "침실 전등 좀 꺼줘"]).json().remove(0);
    assert_eq!(
        (&parsed["status"], &parsed["calls"][0]["params"]),
        (&json!("ok"), &json!({"room": "bedroom", "on": false}))
    );
}

#[test]
fn a_word_that_the_parser_knows_needs_no_evidence_and_a_chance_one_is_no_name() {
    let study = |text, on| line(text, "light", json!({"room": "study", "on": on}));
    let bedroom = |text| line(text, "light", json!({"room": "bedroom", "on": true}));
    let log = [study("study lamp off", false), study("study lamp on now", true), study("study light off", false)];
    let vague = ["master suite on quickly", "upstairs on quickly", "where I sleep on"].map(bedroom);
    let spec = mined(log.concat() + &vague.concat()).0.read("mined.yaml");
    assert!(spec.contains("[study](room) lamp [on](on=true) now") && !spec.contains("quickly"), "{spec}");
}

#[test]
fn times_are_found_by_the_grammar_and_unsaid_values_become_defaults() {
    let alarm = |hour: u8| {
        let arguments = json!({"day": format!("2027-03-1{hour}"), "at": format!("1{}:00:00", hour + 2), "snooze": 9});
        line(&format!("{} {hour}시에 알람 맞춰줘", ["내일", "모레"][usize::from(hour % 2)]), "alarm", arguments)
    };
    let spec = mined((1..=6).map(alarm).collect::<String>()).0.read("mined.yaml");
    for expected in ["[내일](day) [2시](at)에 알람 맞춰줘", "day: {type: date}", "snooze: {type: integer, default: 9}"]
    {
        assert!(spec.contains(expected), "no {expected} in {spec}");
    }
}

#[test]
fn what_cannot_be_believed_is_passed_over_with_its_reason() {
    let said = |role, content| json!({"role": role, "content": content});
    let call = json!({"role": "assistant", "tool_calls": [{"name": "light", "args": {"room": "study", "on": true}}]});
    let follow_up =
        json!([said("user", "안녕 반가워"), said("assistant", "안녕하세요."), said("user", "그럼 서재도 켜줘"), call]);
    let log = [
        lights(),
        line("얼른 거실 불 켜줘", "light", json!({"room": "study", "on": true})),
        line("안방 조명 좀 켜줘 지금", "send", json!({})),
        line("불 켜", "light", json!({"room": "garage", "on": true})),
        line("문 열어", "door", json!({})),
        format!("{follow_up}\n{{\"messages\": [{{\"ro\n"),
    ];
    let (folder, report) = mined([log.concat().as_bytes(), b"\xFF\xFE\xFD\n"].concat());
    let spec = folder.read("mined.yaml");
    assert!(
        ["얼른", "켜줘 지금", "그럼"].iter().all(|words| !spec.contains(words))
            && spec.contains("ignore:\n  - 안녕 반가워"),
        "{spec}"
    );
    for reason in [
        "2  broken",
        "1  it depends on earlier",
        "1  a tool that is not",
        "1  the call breaks",
        "1  an argument that the",
        "1  the rest of the log",
    ] {
        assert!(report.contains(reason), "no {reason} in {report}");
    }
}

#[test]
fn nothing_private_reaches_the_spec() {
    let log = [
        line("010-4821-7730 번호로 택배 보내줘", "send", json!({"phone": "010-4821-7730"})),
        line("테헤란로 152로 택배 보내줘", "send", json!({"to": "테헤란로 152"})),
        line(
            "ship it to 4417 Alder Grove Road, tell mina@corp.example",
            "send",
            json!({"to": "4417 Alder Grove Road"}),
        ),
        line("ship it, the door opens with tulip", "send", json!({"password": "tulip"})),
    ];
    let (folder, report) = mined(log.concat());
    let spec = folder.read("mined.yaml");
    let examples = spec.split("# Keep these digests").next().unwrap();
    for private in ["4821", "테헤란", "Alder", "mina", "tulip"] {
        assert!(!examples.contains(private), "{private} in {spec}");
    }
    assert!(spec.contains("[010-2345-6789](phone)") && report.contains("replaced in 4"), "{spec}{report}");
}

#[test]
fn a_log_that_gives_nothing_is_a_fault() {
    let folder = Folder::new().with("tools.json", TOOLS).with("log.csv", "a,b\n");
    folder.run(&["import", "tools.json", "--traffic", "log.csv"]).assert_complains(1, "gave no example");
    folder.run(&["audit", "spec.yaml", "absent.jsonl"]).assert_complains(2, "absent.jsonl");
}

#[test]
fn an_audit_counts_no_line_that_was_mined() {
    let numbered = |from: usize, count| -> String {
        let lights = lights();
        let lines = lights.lines().cycle().zip(from..from + count);
        lines.map(|(line, id)| format!("{{\"id\": {id}, {}\n", &line[1..])).collect()
    };
    let (folder, report) = mined(numbered(0, 1_000));
    let held_out = audit(&folder, "mined.yaml", "log.jsonl");
    assert!(report.contains(&format!("{}  held out", held_out["messages"])), "{report}{held_out}");
    assert!(held_out["messages"].as_u64() < Some(250) && held_out["commands"][0]["proven"].is_null(), "{held_out}");

    // Neither the order of the lines nor copies of them make a difference.
    let log = folder.read("log.jsonl");
    folder.write("twice.jsonl", log.lines().rev().chain(log.lines()).collect::<Vec<_>>().join("\r\n"));
    assert_eq!(audit(&folder, "mined.yaml", "twice.jsonl")["messages"], held_out["messages"]);

    folder.write("fresh.jsonl", numbered(1_000, 300));
    let fresh = audit(&folder, "mined.yaml", "fresh.jsonl");
    assert_eq!((&fresh["messages"], &fresh["saved_if_proven"]), (&json!(300), &json!(300)), "{fresh}");

    let (small, _) = mined(lights());
    let ran = small.run(&["audit", "mined.yaml", "log.jsonl"]);
    assert!(ran.code == 1 && ran.out.contains("audit it on another"), "{ran:#?}");
}

#[test]
fn an_audit_proves_asks_for_more_or_refuses() {
    let log = [
        line("order 2 latte", "order", json!({"drink": "latte", "count": 2})).repeat(200),
        // A default may be left out.
        line("order latte", "order", json!({"drink": "latte"})).repeat(100),
        line("note milk", "note", json!({"words": "Milk"})).repeat(50),
        line("the usual, 010-4821-7730", "order", json!({"drink": "latte"})).repeat(3),
    ];
    let folder = Folder::new().with("log.jsonl", log.concat());
    let report = audit(&folder, "spec.yaml", "log.jsonl");
    assert_eq!((&report["saved"], &report["saved_if_proven"]), (&json!(350), &json!(300)), "{report}");
    assert_eq!(report["commands"][1]["needs"], 208);
    assert_eq!(report["misses"], json!([{"message": "the usual, 010-2345-6789", "command": "order", "count": 3}]));

    folder.write("log.jsonl", log.concat() + &line("note \"<script>\"", "order", json!({"drink": "latte"})).repeat(5));
    let shown = folder.run(&["audit", "spec.yaml", "log.jsonl", "--html", "report.html"]).clean();
    assert!(shown.contains("disagrees too often") && shown.contains("note(words: <script>)"), "{shown}");
    let page = folder.read("report.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && page.contains("<polyline"), "{page}");
}

#[test]
fn write_sets_the_proven_thresholds_and_leaves_the_rest_to_the_llm() {
    let orders = line("order latte", "order", json!({"drink": "latte"})).repeat(300);
    let folder = Folder::new().with("log.jsonl", orders + &line("note milk", "note", json!({"words": "milk"})));
    let before = folder.read("spec.yaml");
    folder.run(&["audit", "spec.yaml", "log.jsonl", "--write"]).clean();
    let (written, report) = (folder.read("spec.yaml"), audit(&folder, "spec.yaml", "log.jsonl"));
    assert!(
        written.contains("  order:\n    confidence: 0.9") && written.contains("  note:\n    confidence: 1\n"),
        "{written}"
    );
    assert!(written.lines().filter(|line| !line.contains("confidence")).eq(before.lines()));
    assert_eq!((&report["saved"], &report["saved_if_proven"]), (&json!(300), &json!(300)));

    folder.run(&["audit", "spec.yaml", "log.jsonl", "--write"]).clean();
    assert_eq!(folder.read("spec.yaml"), written);
}
