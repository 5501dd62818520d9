//! `--explain`.

use super::Folder;

fn explain(spec: &str, args: &[&str]) -> String {
    Folder::new().run(&[&["parse", spec, "--explain"], args].concat()).clean()
}

fn infra(args: &[&str]) -> String {
    explain(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/infra/spec.yaml"), args)
}

#[test]
fn labels_and_repairs_line_up_under_hangul_and_emoji() {
    let shown = explain("spec.yaml", &["👨‍👩‍👧 아메리카누 🇰🇷 2잔 말고 3잔 주문해줘"]);
    let expected = [
        "👨‍👩‍👧  아메리카누    🇰🇷  2잔 말고  3잔    주문해줘",
        "──  ──────────    ──  ────────  ───    ────────",
        "    drink             replaced  count  command",
        "    → 아메리카노",
    ];
    assert_eq!(shown.lines().take(4).collect::<Vec<_>>(), expected);
    assert!(shown.contains("pattern is: {drink} [{count} 잔] 주문하다\n"), "{shown}");
}

#[test]
fn an_unread_word_stays_whole() {
    let result = &Folder::new().run(&["parse", "spec.yaml", "--explain", "--json", "박스오피스 닫아줘"]).json()[0];
    let word = &result["words"][0];
    assert_eq!([&word["text"], &word["role"]], ["박스오피스", "unread"]);
    assert_eq!([&word["start"], &word["end"]], [0, 5]);
}

#[test]
fn a_long_message_goes_on_in_another_row() {
    let shown = explain("spec.yaml", &[&["order a latte"; 8].join(" and ")]);
    let rules: Vec<_> = shown.lines().filter(|line| line.starts_with('─')).collect();
    assert!(rules.len() > 1 && rules.iter().all(|rule| rule.chars().count() <= 100), "{shown}");
}

#[test]
fn the_runner_up_is_named() {
    assert!(infra(&["운영 NAT IP 알려줘"]).contains("\nrunner-up: "));
}

#[test]
fn the_classifier_shows_its_nearest_examples() {
    let shown = infra(&["VPN 접속이 안 되는데 봐주세요", "--channel", "infra-support"]);
    for note in ["best reading: infra_request", "near example: ", "confidence "] {
        assert!(shown.contains(note), "{shown}");
    }
    assert!(!shown.contains("no call"), "{shown}");
}

#[test]
fn an_unlisted_channel_is_given_as_the_reason() {
    assert_eq!(infra(&["배포해줘", "--channel", "random"]), "the spec does not list the channel random\nignored\n");
}
