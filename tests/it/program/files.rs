//! Files as people save them give the same results as clean ones.

use unicode_normalization::UnicodeNormalization;

use super::{DRINKS, Folder, SPEC};

const MESSAGES: &str = "카페라떼 두 잔 주문해줘\n아메리카노 주문\n";
const CALLS: &str = "ok  order  drink: latte   count: 2\nok  order  drink: americano   count: 1\n";
const CASES: &str = r#"{"text": "note 우유", "expect": {"status": "ok", "calls": [{"command": "note", "params": {"words": "우유"}}]}}
{"text": "라떼 주문하지 마", "tags": ["부정"], "expect": {"status": "none"}}
"#;
const TOOLS: &str = "[\n{\"name\": \"order\", \"description\": \"음료 주문\"}\n]\n";

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

/// Each way of saving a text, with the flags that it needs.
fn savings(text: &str) -> Vec<(&'static str, Vec<u8>, &'static [&'static str])> {
    let (marked, windows) = (format!("\u{FEFF}{text}"), format!("\u{FEFF}{}", text.replace('\n', "\r\n")));
    vec![
        ("BOM", marked.clone().into(), &[]),
        ("CRLF", text.replace('\n', "\r\n").into(), &[]),
        ("CR", text.replace('\n', "\r").into(), &[]),
        ("UTF-16LE", windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), &[]),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), &[]),
        ("decomposed", text.nfd().collect::<String>().into(), &[]),
        ("empty rows", text.replace('\n', "\n\n").into(), &[]),
        ("padding", text.replace('\n', "  \n").into(), &[]),
        ("no last line end", text.trim_end().into(), &[]),
        ("CP949", cp949(text), &["--encoding", "cp949"]),
    ]
}

/// `file` holds `text`, which is standard input too.
#[track_caller]
fn assert_read_alike(file: &str, text: &str, args: &[&str]) {
    let clean = Folder::new().with(file, text).pipe(text, args).clean();
    for (saving, bytes, flags) in savings(text) {
        let ran = Folder::new().with(file, &bytes).pipe(&bytes, &[args, flags].concat());
        assert_eq!((ran.code, &ran.out, ran.err.as_str()), (0, &clean, ""), "{saving}");
    }
}

#[test]
fn specs() {
    assert_read_alike("spec.yaml", SPEC, &["parse", "spec.yaml", "가게 닫아줘", "--roles", "owner"]);
}

#[test]
fn lexicons() {
    assert_read_alike("drinks.csv", DRINKS, &["parse", "spec.yaml", "카페라떼 주문해줘"]);
}

#[test]
fn cases() {
    assert_read_alike("cases.jsonl", CASES, &["test", "spec.yaml", "cases.jsonl"]);
}

#[test]
fn tool_definitions() {
    assert_read_alike("tools.json", TOOLS, &["import", "tools.json"]);
}

#[test]
fn standard_input() {
    assert_read_alike("unused", MESSAGES, &["parse", "spec.yaml"]);
}

#[test]
fn a_lone_cr_among_line_feeds_ends_no_line() {
    assert_eq!(Folder::new().pipe("one\rtwo\nthree\rfour", &["extract", "--json"]).json().len(), 2);
}

#[test]
fn cells_as_spreadsheets_divide_them() {
    for table in [
        DRINKS.replace(',', ";"),
        DRINKS.replace(',', "\t"),
        DRINKS.replace(',', " , "),
        DRINKS.replace('\n', ",,\n,,\n"),
        format!("sep=;\n{}", DRINKS.replace(',', ";")),
        format!("# value, names\n{}", DRINKS.replace("카페라떼", "\"카페라떼\"")),
    ] {
        let ran = Folder::new().with("drinks.csv", &table).pipe(MESSAGES, &["parse", "spec.yaml"]);
        assert_eq!(ran.clean(), CALLS, "{table}");
    }
}

#[test]
fn a_spec_may_name_the_encoding_of_its_lexicons() {
    let folder = Folder::new().with("spec.yaml", format!("{SPEC}encoding: cp949")).with("drinks.csv", cp949(DRINKS));
    assert_eq!(folder.pipe(MESSAGES, &["parse", "spec.yaml"]).clean(), CALLS);
}

#[test]
fn undecodable_bytes_get_the_cure() {
    for (file, text, args, code) in [
        ("spec.yaml", SPEC, &["check", "spec.yaml"][..], 2),
        ("drinks.csv", DRINKS, &["check", "spec.yaml"], 2),
        ("cases.jsonl", CASES, &["test", "spec.yaml", "cases.jsonl"], 2),
        ("tools.json", TOOLS, &["import", "tools.json"], 2),
        ("unused", MESSAGES, &["parse", "spec.yaml"], 1),
    ] {
        Folder::new().with(file, cp949(text)).pipe(cp949(text), args).assert_complains(code, "--encoding");
    }
}

#[test]
fn what_was_pasted_with_a_file_is_named() {
    let fenced = |text| format!("```text\n{text}```\n");
    for (file, text, args, code, cause) in [
        ("spec.yaml", fenced(SPEC), &["check", "spec.yaml"][..], 2, "remove the ```"),
        ("spec.yaml", SPEC.replacen(": ", ":\u{A0}", 1), &["check", "spec.yaml"], 2, "no-break"),
        ("drinks.csv", fenced(DRINKS), &["check", "spec.yaml"], 2, "remove the ```"),
        ("drinks.csv", DRINKS.replace("americano", ""), &["check", "spec.yaml"], 2, "drinks.csv:2:1"),
        (
            "cases",
            fenced(CASES),
            &["test", "spec.yaml", "cases"],
            1,
            "cases:1: the case cannot be read: expected a JSON",
        ),
        ("cases", "[\n{}\n]".into(), &["test", "spec.yaml", "cases"], 2, "a JSON array"),
        ("tools", r#"{"name": "a", "strict": True}"#.into(), &["import", "tools"], 2, "at `True}`"),
        ("tools", String::new(), &["import", "tools"], 2, "empty"),
    ] {
        Folder::new().with(file, text).run(args).assert_complains(code, cause);
    }
}

#[test]
fn check_notices_a_title_or_prices_in_a_lexicon() {
    for (table, told) in [
        (format!("Winter drinks,,\n{DRINKS}tea,차\n"), "looks like a heading"),
        ("latte,라떼,4500\namericano,아메리카노,4000".to_owned(), "looks like a price"),
    ] {
        let ran = Folder::new().with("drinks.csv", table).run(&["check", "spec.yaml"]);
        assert!(ran.code == 1 && ran.out.contains(told), "{ran:#?}");
    }
}
