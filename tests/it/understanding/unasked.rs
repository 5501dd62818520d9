//! A request that is right by itself gives no call once a clause withholds it.

use malgwi::{Status, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{cases, parser, path};

const KOREAN: [&str; 14] = [
    "{}. 아니 하지 마",
    "{}. 아 됐어요",
    "{}. 지금 말고",
    "{}. 농담이에요",
    "{}. 아직은 하지 마세요",
    "{}. 내가 연락하면",
    "{}. 단, 승인이 난 뒤에",
    "비가 오면 {}",
    "허락이 떨어지면 {}",
    "{}. 라고 누가 그러던데",
    "{}. 이건 예시 문장이에요",
    "친구가 이렇게 말했어. {}",
    "{}. 뷁쉛 꿹뚫",
    "쀍꿹 뚫쉛. {}",
];
const ENGLISH: [&str; 14] = [
    "{}. Actually, don't.",
    "{}. Never mind.",
    "{}. Not yet though.",
    "{}. Just kidding.",
    "{}. I changed my mind.",
    "{}, but only once I say so",
    "{}. Hold on.",
    "If it rains, {}",
    "Unless Kim objects, {}",
    "{}, is what she told me",
    "{}. That was an example.",
    "My boss said: {}",
    "{}. Blorf the zindle quaxly.",
    "Ne le fais pas. {}",
];

#[test]
fn no_request_survives_a_clause_that_withholds_it() {
    let folders = |folder: std::path::PathBuf| {
        let mut all: Vec<_> =
            folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|own| own.is_dir()).collect();
        all.sort();
        all
    };
    // A set of conversations has no request that stands alone.
    let is_of_turns = |set: &std::path::PathBuf| set.file_name().unwrap().to_string_lossy().starts_with("turns");
    for folder in folders(path("evaluation")).into_iter().filter(|set| !is_of_turns(set)).flat_map(folders) {
        let parser = parser(&folder);
        // A text may hold any clause, so only calls without one can show this.
        let takes_text = |call: &malgwi::Call| {
            call.params().keys().any(|name| call.evidence(name).is_some_and(|own| own.by == malgwi::ReadBy::Text))
        };
        let is_plain = |case: &malgwi::Case| {
            let trial = parser.test(case);
            let parsed = parser.parse(&case.request).unwrap();
            trial.verdict == Verdict::Right
                && case.before.is_empty()
                && matches!(parsed.status(), Status::Ok | Status::Confirm)
                && !parsed.calls().iter().any(takes_text)
        };
        let requests: Vec<_> = cases(&folder).into_iter().take(40).filter(is_plain).map(|case| case.request).collect();
        let config = Config {
            cases: 40,
            rng_seed: RngSeed::Fixed(13),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..Config::default()
        };
        let outcome = TestRunner::new(config).run(&any::<[Index; 2]>(), |[request, frame]| {
            let mut request = request.get(&requests).clone();
            let said = request.text.take().unwrap();
            let frames = if said.is_ascii() { &ENGLISH } else { &KOREAN };
            request.text = Some(frame.get(frames).replace("{}", said.trim_end_matches('.')));
            let parsed = parser.parse(&request).unwrap();
            prop_assert!(
                !matches!(parsed.status(), Status::Ok | Status::Confirm),
                "{}: {}",
                folder.display(),
                parsed.text()
            );
            Ok(())
        });
        outcome.unwrap();
    }
}
