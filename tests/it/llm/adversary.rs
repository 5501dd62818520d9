//! Whatever an LLM says, no ready call breaks the spec.

use malgwi::{Parser, Question, Request, Status};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use super::apps;

const WILD: [&str; 14] = [
    "refund",
    "deploy",
    "cost_report",
    "500",
    "-1",
    "0.5",
    "person",
    "PERSON",
    "Drop Table;",
    "yesterday",
    "99 hours",
    "tomorrow at 3 pm",
    "",
    "{\"command\": \"refund\"}",
];

/// Words that the rules cannot read, to put into messages that they can.
const STRANGE: [&str; 6] = ["멧돼지", "zorble", "뿌셔줘", "크리스마스 무렵", "frobnicate the", "골프"];

/// Mostly an option that is on offer, since those get furthest.
fn answer(question: &Question, pick: Index) -> Value {
    let options = question.schema()["properties"].as_object().unwrap().values().next().unwrap()["enum"].as_array();
    let offered = options.into_iter().flatten().cycle().take(40).cloned();
    let odd = [json!(null), json!(7), json!(true), json!(["person"]), json!({"amount": 1e300})];
    let words = question.prompt().rsplit('"').take(8).flat_map(str::split_whitespace).map(Value::from);
    let all: Vec<Value> = offered.chain(WILD.map(Value::from)).chain(odd).chain(words).collect();
    json!({"command": pick.get(&all), "value": pick.get(&all), "params": {"value": 9}, "status": "ok"})
}

fn attack(parser: &Parser, request: &Request, picks: &[Index]) -> malgwi::Parsed {
    let (mut answered, mut picks) = (request.clone(), picks.iter().cycle());
    for _ in 0..2 {
        for question in parser.parse(&answered).unwrap().questions() {
            answered = answered.answer(question.id(), answer(question, *picks.next().unwrap()));
        }
    }
    let parsed = parser.parse(&answered).unwrap();
    assert!(parsed.questions().is_empty(), "{}: a third round", parsed.text());
    parsed
}

#[test]
fn no_answer_breaks_the_spec() {
    for name in apps::NAMES {
        let (trusting, wary) = (apps::trusting(name), apps::parser(name));
        let cases = apps::cases(name, &trusting);
        let config = Config { cases: 100, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() };
        let inputs = (any::<[Index; 3]>(), any::<bool>(), any::<[Index; 4]>());
        let outcome = TestRunner::new(config).run(&inputs, |([case, place, word], replaces, picks)| {
            let mut request = case.get(&cases).request.clone().pending(None);
            let mut words: Vec<&str> = request.text.as_deref().unwrap().split(' ').collect();
            let at = place.index(words.len());
            words.splice(at..at + usize::from(replaces), [*word.get(&STRANGE)]);
            request.text = Some(words.join(" "));

            apps::assert_sound(&trusting, &request, &attack(&trusting, &request, &picks));
            if name != "assistant" && attack(&wary, &request, &picks).status() == Status::Ok {
                prop_assert_eq!(wary.parse(&request).unwrap().status(), Status::Ok);
            }
            Ok(())
        });
        outcome.unwrap();
    }
}

/// Every way to answer with the options on offer.
fn any_is_ready(parser: &Parser, request: &Request) -> bool {
    let parsed = parser.parse(request).unwrap();
    let Some(question) = parsed.questions().first() else {
        return matches!(parsed.status(), Status::Ok | Status::Confirm);
    };
    let options = question.schema()["properties"].as_object().unwrap().values().next().unwrap()["enum"].as_array();
    let options = options.cloned().unwrap_or_else(|| vec![json!("boar"), json!("0.5"), json!("5"), json!(null)]);
    options
        .iter()
        .any(|own| any_is_ready(parser, &request.clone().answer(question.id(), json!({"command": own, "value": own}))))
}

#[test]
fn no_answer_passes_over_a_value_a_condition_or_a_negation() {
    for (name, text) in [
        ("camera", "20분 뒤에 감시 시작해 줘"),
        ("camera", "비 오면 감시 개시해 줘"),
        ("camera", "멧돼지는 타겟에 추가하지 마"),
        ("camera", "어제 멧돼지 타겟에 추가했어"),
        ("camera", "사람 임계값 0.05만큼 올려 줘"),
        ("camera", "사람 임계값 두 배로 올려 줘"),
        ("camera", "멧돼지 3마리 타겟에 추가해 줘"),
        ("camera", "don't frobnicate the monitoring"),
        ("camera", "frobnicate the monitoring unless it rains"),
        ("camera", "모니터링 뿌셔줘 아 됐다"),
        ("camera", "사람 임계값 0.1 올려 줘"),
        ("camera", "tweakify the dog threshold by 0.1"),
        ("camera", "double the dog threshold"),
        ("camera", "우천 시 모니터링 시작해 줘"),
        ("camera", "퇴근 후에 모니터링 시작해 줘"),
        ("camera", "퇴근하고 나서 모니터링 시작해 줘"),
        ("camera", "점검 동안 모니터링 켜 줘"),
        ("camera", "해질녘에 모니터링 시작해 줘"),
        ("camera", "정문만 모니터링 시작해 줘"),
        ("camera", "start monitoring until sunrise"),
        ("camera", "start monitoring during the storm"),
        ("camera", "start monitoring only the lobby"),
        ("camera", "avoid starting monitoring"),
        ("camera", "add everything but wombats"),
        ("camera", "add non-wombats"),
        ("booking", "snag the hall any day but Monday at 3pm"),
        ("infra", "deploy payment to prod upon approval"),
        ("infra", "deploy payment to non-prod"),
        ("infra", "결제 비운영에 배포해 줘"),
        ("infra", "QA 끝나면 알림 운영에 배포해 주세요"),
        ("infra", "운영 게이트웨이 파드 세 개 더 늘려 줘"),
        ("assistant", "엄마한테 문자 보내지 마"),
    ] {
        assert!(!any_is_ready(&apps::trusting(name), &apps::request(text)), "{text}");
    }
}
