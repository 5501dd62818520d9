//! What the first release read and wrote must keep opening. Add to `v1/`, and never change what is there.

use std::fs;

use malgwi::internal::{Learner, Snapshot};
use malgwi::{Case, Parser, SpecLoader, Verdict};

pub const SPEC: &str = "tests/it/stored/v1/spec.yaml";

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/it/stored/v1/{name}")).unwrap()
}

fn assert_all_right(cases: &str) {
    let parser = Parser::from_path(SPEC).unwrap();
    for line in sample(cases).lines() {
        let trial = parser.test(&Case::from_json(line).unwrap());
        assert_eq!(trial.verdict, Verdict::Right, "{line}\n{:?}", trial.result);
    }
}

#[test]
fn a_spec_with_its_lexicon_file_and_its_cases() {
    assert_all_right("cases.jsonl");
}

/// This pins the spec's fingerprint too, so that conversations outlive an upgrade.
#[test]
fn pending_calls() {
    assert_all_right("pending.jsonl");
}

#[test]
fn a_log_of_the_program_and_the_gateway() {
    let mut learner = Learner::new();
    sample("log.jsonl").lines().for_each(|line| learner.read(line).unwrap());
    let files = Snapshot::read(&SpecLoader::new(), SPEC.as_ref()).unwrap();
    let listed = learner.propose(&files).unwrap();
    let backed = listed.doubtful.iter().filter(|own| own.reason.as_ref().unwrap().starts_with("confirmed in fewer"));
    backed.for_each(|own| assert!(learner.accept(own.id.as_ref().unwrap())));
    let proposal = learner.propose(&files).unwrap();
    let learned: Vec<_> = proposal.learned.iter().map(|own| &own.text).collect();
    assert_eq!(learned, [r#""아샷추" is ashotchu (order.drink)"#, r#""zorble blip" is no request"#]);
    assert_eq!(proposal.doubtful[0].reason.as_deref(), Some("voted down"));
    assert_eq!(proposal.fragments[0].text, "밀크티");
}
