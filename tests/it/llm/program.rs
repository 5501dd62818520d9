//! `--llm`, `--log` and `malgwi learn`, as a user runs them.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use super::providers::{MESSAGE, openai, requests, serving};

const SPEC: &str = "\
# A comment.
version: 1
lexicons: {drink: drinks.csv}
commands:
  order:
    patterns: ['{drink} 주문하다']
    params: {drink: {type: choice, lexicon: drink}}
";

fn malgwi(folder: &Path, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_malgwi"));
    command.current_dir(folder).env("OPENAI_API_KEY", "sk-hosted").env_remove("MALGWI_LLM_KEY");
    command.args(args).output().unwrap()
}

fn json(output: Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

#[tokio::test]
async fn a_confirmed_answer_is_logged_and_learned() {
    let folder = tempfile::tempdir().unwrap();
    let (spec, drinks) = (folder.path().join("spec.yaml"), folder.path().join("drinks.csv"));
    fs::write(&spec, SPEC).unwrap();
    fs::write(&drinks, "latte;라떼\r\namericano;아메리카노").unwrap();
    let run = |args: &[&str]| malgwi(folder.path(), args);
    let server = serving(openai(r#"{"value": "americano"}"#, "stop")).await;
    let llm = format!("openai:tiny@{}/v1", server.uri());
    let parse =
        |args: &[&str]| json(run(&[&["parse", "spec.yaml", "--json", "--llm", &llm, "--log", "log"], args].concat()));

    for user in ["ara", "bom", "chan"] {
        let asked = parse(&["얼죽아 주문해줘", "--user", user]);
        assert_eq!((&asked["status"], &asked["llm"]["calls"]), (&"confirm".into(), &1.into()));
        assert_eq!(parse(&["응", "--user", user, "--pending", &asked["pending"].to_string()])["status"], "ok");
    }
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap().lines().count(), 6);
    let requests = server.received_requests().await.unwrap();
    assert!(!requests[0].headers.contains_key("authorization"), "the hosted key went to a custom URL");

    let shown = String::from_utf8(run(&["learn", "spec.yaml", "log"]).stdout).unwrap();
    assert!(shown.contains("\n+americano;얼죽아\n"), "{shown}");
    assert!(!fs::read_to_string(&drinks).unwrap().contains("얼죽아"));
    for _ in 0..2 {
        assert!(run(&["learn", "spec.yaml", "log", "--write"]).status.success());
    }
    assert_eq!(fs::read_to_string(&drinks).unwrap(), "latte;라떼\r\namericano;아메리카노\r\namericano;얼죽아\r\n");
    assert_eq!((&*fs::read_to_string(&spec).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (SPEC, 3));

    let settled = parse(&["얼죽아로 주문할게요"]);
    assert_eq!((&settled["status"], &settled["llm"]["calls"]), (&"ok".into(), &0.into()));
}

#[tokio::test]
async fn an_option_is_for_the_model_before_it() {
    let server = serving(openai("no answer", "stop")).await;
    let llm = format!("--llm=openai:tiny@{}/v1", server.uri());
    let flags = ["--llm-option=seed=1", &llm, "--llm-option=top_p=1", &llm, "--llm-option=seed=2", &llm];
    malgwi(Path::new("."), &[&["parse", "examples/camera/spec.yaml", MESSAGE], &flags[..]].concat());
    let sent: Vec<_> =
        requests(&server).await.iter().map(|body| format!("{} {}", body["seed"], body["top_p"])).collect();
    assert_eq!(sent, ["1 1", "2 null", "1 null"]);
}

#[test]
fn wrong_flags_are_refused_and_no_password_is_repeated() {
    for flags in
        [["--llm", "openai:m@http://user:hunter@localhost"], ["--llm", "gpt"], ["--prompts", "docs"], ["--log", "docs"]]
    {
        let output = malgwi(Path::new("."), &[&["parse", "examples/camera/spec.yaml", "hi"], &flags[..]].concat());
        assert_eq!(output.status.code(), Some(2), "{flags:?}");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("hunter"));
    }
}
