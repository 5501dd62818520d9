//! Whatever an LLM says, no ready call breaks the spec.

use malgwi::{Parser, Question, QuestionKind, Request, Status};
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
    let options = apps::options(question);
    let offered = options.iter().cycle().take(40).map(|&own| Value::from(own));
    let odd = [json!(null), json!(7), json!(true), json!(["person"]), json!({"amount": 1e300})];
    let words = question.prompt().rsplit('"').take(8).flat_map(str::split_whitespace).map(Value::from);
    let all: Vec<Value> = offered.chain(WILD.map(Value::from)).chain(odd).chain(words).collect();
    let command = options.iter().cycle().nth(pick.index(97)).copied().unwrap_or_default();
    let arg = |(at, name): (usize, &str)| {
        let value = if pick.index(5) > at { json!(format!("{{{}}}", at + 1)) } else { pick.get(&all).clone() };
        json!({"name": name, "value": value})
    };
    let args: Vec<Value> =
        apps::params(question, command).into_iter().enumerate().take(pick.index(11) % 4).map(arg).collect();
    let calls = json!([{"command": command, "args": args}]);
    json!({"command": pick.get(&all), "value": pick.get(&all), "calls": calls, "params": {"value": 9}, "status": "ok"})
}

fn attack(parser: &Parser, request: &Request, picks: &[Index]) -> malgwi::Parsed {
    let (mut answered, mut picks) = (request.clone(), picks.iter().cycle());
    for _ in 0..3 {
        for question in parser.parse(&answered).unwrap().questions() {
            answered = answered.answer(question.id(), answer(question, *picks.next().unwrap()));
        }
    }
    let parsed = parser.parse(&answered).unwrap();
    assert!(parsed.questions().is_empty(), "{}: a fourth round", parsed.text());
    parsed
}

#[test]
fn no_answer_breaks_the_spec() {
    for name in apps::NAMES {
        let (trusting, wary) = (apps::trusting(name), apps::parser(name));
        let cases = apps::cases(name, &trusting);
        let config = Config {
            cases: 100,
            rng_seed: RngSeed::Fixed(5),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..Config::default()
        };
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

/// Each option on offer. A command gets every way to give placeholders and plausible words to its parameters.
fn every_answer(question: &Question) -> Vec<String> {
    let hidden = (1..=4)
        .map(|number| format!("{{{number}:"))
        .filter(|own| question.prompt().lines().skip(1).any(|line| line.contains(own)));
    let values: Vec<String> = hidden.map(|own| own.replace(':', "}")).chain(["boar".into(), "0.5".into()]).collect();
    let with_args = |command: &str| {
        apps::params(question, command).into_iter().take(3).fold(vec![command.to_owned()], |calls, param| {
            let given =
                calls.iter().flat_map(|call| values.iter().map(move |value| format!("{call}; {param}={value}")));
            given.chain(calls.iter().cloned()).collect()
        })
    };
    match apps::options(question)[..] {
        [] => ["boar", "0.5", "5"].map(String::from).into(),
        ref options => options.iter().flat_map(|own| with_args(own)).collect(),
    }
}

/// An answer that makes it ready for one of these commands.
fn making_ready(parser: &Parser, request: &Request, commands: &[&str]) -> Option<String> {
    let parsed = parser.parse(request).unwrap();
    let Some(question) = parsed.questions().first() else {
        let is_ready = matches!(parsed.status(), Status::Ok | Status::Confirm);
        return (is_ready && parsed.calls().iter().any(|call| commands.contains(&call.command())))
            .then(|| format!("{:?}", parsed.calls()));
    };
    let is_tried =
        |answer: &String| question.kind() == QuestionKind::Value || commands.iter().any(|own| answer.starts_with(own));
    let mut answers = every_answer(question).into_iter().filter(is_tried);
    answers.find_map(|own| {
        making_ready(parser, &request.clone().answer(question.id(), apps::in_every_form(&own)), commands)
    })
}

#[test]
fn no_answer_passes_over_a_value_a_condition_or_a_negation() {
    let mut passed = Vec::new();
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
        let is_about_monitoring = ["모니터링", "감시", "monitoring"].iter().any(|word| text.contains(word));
        let others = vec!["add_target", "set_threshold", "book", "deploy", "scale", "capability"];
        let named = if is_about_monitoring { vec!["start_monitoring"] } else { others };
        passed.extend(making_ready(&apps::trusting(name), &apps::request(text), &named).map(|calls| (text, calls)));
    }
    assert_eq!(passed, []);
}
