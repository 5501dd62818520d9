//! What `malgwi learn --write` does to files.

use std::fs;

use serde_json::{Value, json};

use super::traffic::line;
use super::{DRINKS, Folder, SPEC};

const WRITE: [&str; 4] = ["learn", "spec.yaml", "log", "--write"];

/// The lines of three users who each voted this name of americano up.
fn backed(words: &str) -> String {
    let answers =
        [json!({"kind": "value", "command": "order", "param": "drink", "words": words, "value": "americano"})];
    let lines = |user| {
        let asked = json!({"version": 1, "id": user, "answers": answers, "conversation": user});
        format!("{asked}\n{}\n", json!({"version": 1, "id": user, "vote": "up"}))
    };
    ["a", "b", "c"].map(lines).concat()
}

#[test]
fn the_author_accepts_an_answer_by_its_id() {
    let folder = Folder::new().with("log", backed("얼죽아").lines().next().unwrap());
    let listed = folder.run(&WRITE).clean();
    assert_eq!(folder.read("drinks.csv"), DRINKS);
    let id = listed.lines().find(|line| line.contains("얼죽아")).unwrap().split_whitespace().nth(1).unwrap();
    folder.run(&[&WRITE[..], &["--accept", "0000"]].concat()).assert_complains(2, "no answer has the id");
    folder.run(&[&WRITE[..], &["--accept", id]].concat()).clean();
    assert_eq!(folder.read("drinks.csv"), format!("{DRINKS}americano,얼죽아\n"));
}

/// Three conversations in which an LLM took these words for americano, among others.
fn traffic(words: &str) -> String {
    let order = |text: String, drink| line(&text, "order", json!({"drink": drink}));
    let frames = ["X 주문해줘", "X 좀 주문할게요", "X 주문 부탁해"];
    frames
        .map(|frame| order(frame.replace('X', words), "americano") + &order(frame.replace('X', "라떼"), "latte"))
        .concat()
}

#[test]
fn traffic_is_learned_only_on_the_authors_word() {
    let learned = format!("{DRINKS}americano,얼죽아\n");
    let folder = Folder::new().with("log", traffic("얼죽아"));
    let listed = folder.run(&WRITE).clean();
    assert_eq!((folder.read("drinks.csv"), folder.read("spec.yaml")), (DRINKS.into(), SPEC.into()));
    let row = listed.lines().find(|line| line.contains("\"얼죽아\" is americano")).unwrap();
    assert!(row.contains("not confirmed") && !listed.contains("라떼"), "{listed}");
    folder.run(&[&WRITE[..], &["--accept", row.split_whitespace().nth(1).unwrap()]].concat()).clean();
    assert_eq!(folder.read("drinks.csv"), learned);

    let folder = Folder::new().with("log", traffic("얼죽아")).with("own", backed("블랙"));
    folder.run(&[&WRITE[..], &["own", "--trust-traffic"]].concat()).clean();
    assert_eq!(folder.read("drinks.csv"), format!("{DRINKS}americano,블랙\namericano,얼죽아\n"));
}

#[test]
fn trusted_traffic_yields_to_users() {
    let refused = backed("얼죽아").replacen("\"up\"", "\"down\"", 1);
    for (own, reason) in [(refused, "voted down"), (backed("얼죽아").replace("americano", "latte"), "contradicts it")]
    {
        let folder = Folder::new().with("log", traffic("얼죽아") + &own);
        let listed = folder.run(&[&WRITE[..], &["--trust-traffic"]].concat()).clean();
        assert!(listed.contains(reason) && folder.read("drinks.csv") == DRINKS, "{listed}");
    }
}

#[test]
fn a_sentence_of_traffic_takes_three_conversations_and_loses_its_values() {
    let jot = |words: &str| line(&format!("scribble {words} onto the pad"), "note", json!({"words": words}));
    let learn = |log: String| {
        let folder = Folder::new().with("log", log);
        folder.run(&[&WRITE[..], &["--trust-traffic"]].concat()).clean();
        folder.read("spec.yaml")
    };
    let spec = learn(["buy milk", "ring Jo on 010-1234-5678", "pay rent"].map(jot).concat());
    assert!(spec.contains("scribble [something](words) onto the pad") && !spec.contains("1234"), "{spec}");

    assert_eq!(learn(jot("buy milk").repeat(3)), SPEC);
    let turns = |words| serde_json::from_str::<Value>(&jot(words)).unwrap()["messages"].as_array().unwrap().clone();
    let answered = |words| [turns(words), vec![json!({"role": "tool", "content": "done"})]].concat();
    assert_eq!(
        learn(json!({"messages": (["buy milk", "call Jo", "pay rent"].map(answered).concat())}).to_string()),
        SPEC
    );
}

#[test]
fn runs_at_once_lose_no_lesson() {
    let (folder, words) = (Folder::new(), ["얼죽아", "뜨아", "아아", "블랙", "쓴물", "검은물"]);
    words.iter().for_each(|words| folder.write(words, backed(words)));
    let runs = words.map(|log| folder.command(&["learn", "spec.yaml", log, "--write"]).spawn().unwrap());
    assert!(runs.into_iter().all(|run| run.wait_with_output().unwrap().status.success()));
    assert_eq!(folder.read("drinks.csv").lines().count(), 2 + words.len());
}

#[test]
fn a_file_keeps_its_encoding() {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let utf16 = |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let marked = |text: &str| format!("\u{FEFF}{text}").into_bytes();
    for saved in [cp949, utf16, marked] {
        let folder = Folder::new().with("drinks.csv", saved(DRINKS)).with("log", backed("얼죽아"));
        folder.run(&[&WRITE[..], &["--encoding", "cp949"]].concat()).clean();
        assert_eq!(
            fs::read(folder.0.path().join("drinks.csv")).unwrap(),
            saved(&format!("{DRINKS}americano,얼죽아\n"))
        );
    }
    let folder = Folder::new().with("drinks.csv", cp949(DRINKS)).with("spec.yaml", format!("{SPEC}encoding: cp949"));
    let shown = folder.with("log", backed("cà phê") + &backed("얼죽아")).run(&WRITE).clean();
    assert!(shown.contains("+americano,얼죽아") && shown.contains("encoding cannot hold"), "{shown}");
}

#[test]
fn a_table_gets_the_name_in_the_values_own_row() {
    for (keys, row, expected) in [
        ("names: [name, alias], split: ';'", "4000,americano,커피,뜨아", "4000,americano,커피,\"뜨아;얼, 죽아\""),
        ("names: [name, alias]", "4000,americano,커피", "4000,americano,커피,\"얼, 죽아\""),
        ("names: name", "4000,americano,커피,", "4000,americano,커피,\r\n4500,latte,라떼,\r\n,americano,\"얼, 죽아\","),
        ("names: []", "4000,americano,커피,", "4000,americano,커피,"),
    ] {
        let table = |rows: &str| {
            let rest = if rows.contains("latte") { "" } else { "4500,latte,라떼,\r\n" };
            format!("Menu\r\nprice,code,name,alias\r\n{rows}\r\n{rest}")
        };
        let spec = SPEC.replace("drinks.csv", &format!("{{file: drinks.csv, value: code, {keys}}}"));
        let folder =
            Folder::new().with("spec.yaml", spec).with("drinks.csv", table(row)).with("log", backed("얼, 죽아"));
        folder.run(&WRITE).clean();
        assert_eq!(folder.read("drinks.csv"), table(expected), "{keys}");
    }
}

#[test]
fn no_formula_goes_into_a_spreadsheet() {
    let folder = Folder::new().with("log", backed("=1+1"));
    assert!(folder.run(&WRITE).clean().contains("formula"));
    assert_eq!(folder.read("drinks.csv"), DRINKS);
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_owner_and_mode_and_a_read_only_one_is_refused() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let folder = Folder::new().with("log", backed("얼죽아"));
    let path = folder.0.path().join("drinks.csv");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    folder.run(&WRITE).assert_complains(2, "read-only");
    assert_eq!(folder.read("drinks.csv"), DRINKS);

    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root may give a file away.
    let _ = chown(&path, Some(1234), Some(5678));
    let held = || fs::metadata(&path).map(|own| (own.uid(), own.gid(), own.mode())).unwrap();
    let before = held();
    folder.run(&WRITE).clean();
    assert_eq!((held(), folder.read("drinks.csv").contains("얼죽아")), (before, true));
}

#[test]
fn a_torn_line_takes_no_entry_with_it() {
    const TORN: &str = r#"{"version":1,"id":"m1","answers":[{"kind":"val"#;
    let folder = Folder::new().with("log", TORN);
    folder.run(&["parse", "spec.yaml", "라떼 주문해줘", "--log", "log"]).clean();
    assert!(folder.read("log").starts_with(&format!("{TORN}\n{{\"version\":1,")));

    // As a host that writes the log itself leaves it.
    folder.write("log", format!("{TORN}{}", backed("얼죽아").replacen("\"up\"}\n", "\"up\"}", 1)));
    folder.run(&WRITE).assert_complains(1, "log:1:");
    assert!(folder.read("drinks.csv").contains("얼죽아"));
}
