//! From answers, by way of the log, into the spec.

use malgwi::internal::{Learner, LogError, Proposal, Snapshot};
use malgwi::{LogEntry, Parser, Request, SpecLoader, Status, Vote};
use serde_json::json;

use super::apps::{self, request};

/// An application, a message with its answers, and other sentences that use its new word.
type Lesson = (&'static str, &'static str, &'static [&'static str], [&'static str; 3]);

const LESSONS: [Lesson; 10] = [
    (
        "camera",
        "타겟에 굴착기 추가해 줘",
        &["excavator"],
        ["굴착기도 탐지해 주세요", "어제 굴착기 알림 보여줘", "굴착기를 타겟에 넣어줄래"],
    ),
    (
        "camera",
        "add wombats to the targets",
        &["wombat"],
        ["detect wombats", "show wombat alerts from yesterday", "include wombats as a target"],
    ),
    (
        "camera",
        "왈왈이 임계값 0.4로 바꿔줘",
        &["dog"],
        ["왈왈이는 타겟에서 빼줘", "왈왈이 threshold 70%로", "지난주 왈왈이 알림 조회해줘"],
    ),
    (
        "camera",
        "현재 설정 읊어줘",
        &["show_settings"],
        ["설정 읊어 주세요", "지금 설정 좀 읊어줄래", "현재 시나리오 읊어줘"],
    ),
    (
        "camera",
        "tweakify the dog threshold to 0.4",
        &["set_threshold; target={1}; value={2}"],
        [
            "tweakify the car threshold to 0.9",
            "please tweakify tree threshold to 55%",
            "can you tweakify the threshold for people to 0.2",
        ],
    ),
    (
        "booking",
        "쇠질방 어디야?",
        &["gym"],
        ["쇠질방 운영 시간 알려줘", "내일 3시에 쇠질방 예약해줘", "쇠질방은 몇 층에 있어요?"],
    ),
    (
        "booking",
        "where is the natatorium?",
        &["pool"],
        [
            "book the natatorium tomorrow at 3pm",
            "when does the natatorium close?",
            "cancel my natatorium booking for Friday",
        ],
    ),
    (
        "booking",
        "잼민이 수영 수업 있어?",
        &["search_programs; audience=잼민이; sport={1}", "child"],
        ["잼민이 요가 강좌 찾아줘", "토요일에 잼민이 수업 있나요?", "잼민이 대상 탁구 프로그램 알려줘"],
    ),
    (
        "infra",
        "deploy payment to preprod",
        &["staging"],
        ["what's the NAT IP of preprod?", "scale auth in preprod to 3", "검색 preprod에 배포해줘"],
    ),
    (
        "infra",
        "yeet payment to prod",
        &["deploy; service=payment; env=prod"],
        ["yeet search to dev", "please yeet the gateway to staging", "can you yeet auth to production"],
    ),
];

const USERS: [&str; 3] = ["ara", "bom", "chan"];

/// Logs a message with its answers and then a yes, from each of three users.
fn confirmed(parser: &Parser, text: &str, answers: &[&str]) -> Vec<String> {
    USERS.iter().flat_map(|user| exchange(parser, request(text).user(*user), answers)).collect()
}

fn exchange(parser: &Parser, request: Request, answers: &[&str]) -> Vec<String> {
    let (asked, parsed) = apps::answered(parser, request, answers);
    assert_eq!(parsed.status(), Status::Confirm, "{}", parsed.text());
    let mut yes = asked.clone().pending(parsed.pending());
    (yes.text, yes.answers) = (Some("네".into()), Default::default());
    [parser.log_entry(&asked, &parsed), parser.log_entry(&yes, &parser.parse(&yes).unwrap())]
        .map(|own| own.to_string())
        .into()
}

fn voted(parser: &Parser, text: &str, answers: &[&str], vote: Option<Vote>) -> Vec<String> {
    let lines = |user| {
        let (asked, parsed) = apps::answered(parser, request(text).id(7).user(user), answers);
        [parser.log_entry(&asked, &parsed)].into_iter().chain(vote.map(|vote| LogEntry::vote(7, vote)))
    };
    USERS.into_iter().flat_map(lines).map(|own| own.to_string()).collect()
}

fn propose(source: &str, log: &[String]) -> Proposal {
    let (mut learner, file) = (Learner::new(), tempfile::NamedTempFile::new().unwrap());
    log.iter().for_each(|line| learner.read(line).unwrap());
    std::fs::write(&file, source).unwrap();
    learner.propose(&Snapshot::read(&SpecLoader::new(), file.path()).unwrap()).unwrap()
}

/// The text of the spec, with the additions.
fn written(proposal: &Proposal) -> &str {
    &proposal.files.files().last().unwrap().text
}

#[test]
fn other_sentences_with_the_same_words_need_at_most_half_of_the_calls() {
    let (mut sentences, mut before, mut after) = (0, 0, 0);
    for name in apps::NAMES {
        let (source, parser) = (apps::source(name), apps::parser(name));
        let lessons = || LESSONS.iter().filter(|lesson| lesson.0 == name);
        let log: Vec<_> = lessons().flat_map(|(_, text, answers, _)| confirmed(&parser, text, answers)).collect();
        let proposal = propose(&source, &log);
        assert_eq!(proposal.doubtful, []);
        let taught: Parser = written(&proposal).parse().unwrap();
        assert_eq!(written(&propose(written(&proposal), &log)), written(&proposal));
        for (_, text, answers, variants) in lessons() {
            let again = taught.parse(&request(text)).unwrap();
            assert!(matches!(again.status(), Status::Ok | Status::Confirm), "{text}\n{}", written(&proposal));
            for variant in variants {
                let parsed = taught.parse(&request(variant)).unwrap();
                // One that is still unread counts even if no question could help it.
                let calls = parsed.questions().len().max(usize::from(!parsed.fragments().is_empty()));
                let read: Vec<_> = parsed.calls().iter().map(|call| (call.command(), call.params())).collect();
                let read = serde_json::to_string(&read).unwrap();
                assert!(
                    calls > 0
                        || read.contains(&format!("\"{}\"", answers[answers.len() - 1].split(';').next().unwrap())),
                    "{variant}: {read}"
                );
                sentences += 1;
                before += parser.parse(&request(variant)).unwrap().questions().len();
                after += calls;
            }
        }
    }
    println!("{sentences} sentences: {before} calls before, {after} after");
    assert!(after * 2 <= before);
}

#[test]
fn the_file_keeps_its_comments_and_order() {
    let (source, parser) = (apps::source("camera"), apps::parser("camera"));
    let log = [
        confirmed(&parser, "왈왈이 임계값 0.4로 바꿔줘", &["dog"]),
        confirmed(&parser, "강아지를 임계값 0.625로 뿌셔줘", &["set_threshold; target={1}; value={2}"]),
        voted(&parser, "타겟에 굴착기 추가해 줘", &["excavator"], Some(Vote::Up)),
        voted(&parser, "zorble blip?", &["no_request"], Some(Vote::Up)),
    ];
    let learned = written(&propose(&source, &log.concat())).to_owned();
    let new: Vec<_> = learned.lines().filter(|line| !source.lines().any(|old| old == *line)).map(str::trim).collect();
    assert_eq!(new.len(), 4, "{new:?}");
    assert!(new[0].starts_with("dog: [") && new[0].ends_with(", 왈왈이]"));
    assert_eq!(new[1], "excavator: [굴착기]");
    assert!(new[2].starts_with(r#"- "[사람](target)을 임계값 ["#) && !new[2].contains("625"), "{}", new[2]);
    assert_eq!(learned.lines().count(), source.lines().count() + 3);
}

#[test]
fn only_what_users_stood_by_is_learned() {
    let (source, parser) = (apps::source("camera"), apps::parser("camera"));
    let add = |word: &str, label: &str, vote| voted(&parser, &format!("타겟에 {word} 추가해 줘"), &[label], vote);
    let log = [
        add("굴착기", "excavator", None),
        add("멧돼지", "boar", Some(Vote::Up)),
        add("멧돼지", "boar", Some(Vote::Down)),
        add("오소리", "deer", Some(Vote::Up)),
        add("오소리", "elk", Some(Vote::Up)),
        voted(&parser, "타겟에 너구리 추가해 줘", &[], Some(Vote::Up)),
    ];
    let proposal = propose(&source, &log.concat());
    assert_eq!(written(&proposal), source);
    let reasons: Vec<_> = proposal.doubtful.iter().map(|own| (own.count, own.reason.as_deref().unwrap())).collect();
    let contradicted = (3, "another confirmed answer contradicts it");
    assert_eq!(reasons, [(6, "voted down"), (3, "not confirmed"), contradicted, contradicted]);
    assert_eq!(proposal.fragments[0].text, "너구리");
}

#[test]
fn it_takes_three_separate_conversations() {
    let (source, parser) = (apps::source("camera"), apps::parser("camera"));
    let at =
        |minute| request("타겟에 굴착기 추가해 줘").now(request("").now.unwrap() + chrono::TimeDelta::minutes(minute));
    for (requests, learned) in [
        ([at(0).user("ara"), at(1).user("bom"), at(2).user("chan")], 1),
        ([at(0).user("ara"), at(1).user("bom"), at(2).user("ara")], 0),
        ([at(0), at(1), at(2)], 1),
        ([at(0), at(1), at(1)], 0),
    ] {
        let log = requests.map(|request| exchange(&parser, request, &["excavator"])).concat();
        let proposal = propose(&source, &log);
        assert_eq!((proposal.learned.len(), proposal.doubtful.len()), (learned, 1 - learned), "{log:#?}");
        assert!(!log.concat().contains("ara\""));
    }
}

#[test]
fn only_what_would_fail_check_is_held_back() {
    let source = "
version: 1
lexicons: {unused: [thing]}
commands:
  lock: {examples: [lock the door]}
  ring: {examples: [ring the bell]}";
    let lines = |(id, sentence): (usize, &str)| {
        let answers = [json!({"kind": "route", "command": "lock", "sentence": sentence})];
        [json!({"version": 1, "id": id, "answers": answers}), json!({"version": 1, "id": id, "vote": "up"})]
    };
    let sentences = ["bolt the door", "ring the bell", "latch the door"].repeat(3);
    let log: Vec<_> = sentences.into_iter().enumerate().flat_map(lines).map(|line| line.to_string()).collect();
    let proposal = propose(source, &log);
    assert!(written(&proposal).contains("[lock the door, bolt the door, latch the door]"), "{proposal:#?}");
    assert!(proposal.doubtful[0].reason.as_ref().unwrap().starts_with("`check` would fail"));
}

#[test]
fn a_no_or_a_new_request_confirms_nothing() {
    let (source, parser) = (apps::source("camera"), apps::parser("camera"));
    let (asked, parsed) = apps::answered(&parser, request("타겟에 굴착기 추가해 줘"), &["excavator"]);
    for reply in ["아니", "현재 설정 보여줘", "아니 트럭"] {
        let next = request(reply).pending(parsed.pending());
        let log = [parser.log_entry(&asked, &parsed), parser.log_entry(&next, &parser.parse(&next).unwrap())];
        let proposal = propose(&source, &log.map(|own| own.to_string()));
        assert_eq!(proposal.doubtful[0].reason.as_deref(), Some("not confirmed"), "{reply}");
    }
}

#[test]
fn a_line_of_another_version_is_refused() {
    assert_eq!(Learner::new().read(r#"{"version": 2}"#), Err(LogError::UnknownVersion(2)));
    assert!(matches!(Learner::new().read(r#"{"version": 1, "vo"#), Err(LogError::Malformed(_))));
}
