//! The chain, the cache and the caps, with models that are functions and a clock that is virtual.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use futures_util::future::join_all;
use malgwi::llm::{Completion, Llm, Model, ModelError, ModelFuture};
use malgwi::{LlmFailureCode, Parsed, Parser, Question, QuestionKind, Status};
use tokio::time::{Instant, sleep};

use super::apps::{self, request};
use super::providers::MESSAGE;

const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone)]
struct Fake {
    reply: fn(&Question) -> Result<Completion, ModelError>,
    delay: Duration,
    counts: Arc<Counts>,
}

#[derive(Default)]
struct Counts {
    calls: AtomicUsize,
    active: AtomicUsize,
    most_active: AtomicUsize,
}

const GOOD: &str =
    r#"{"value": "excavator", "calls": [{"command": "add_target", "args": [{"name": "targets", "value": "굴착기"}]}]}"#;

impl Fake {
    fn new(reply: fn(&Question) -> Result<Completion, ModelError>) -> Self {
        Self { reply, delay: SECOND, counts: Arc::default() }
    }

    fn good() -> Self {
        Self::new(|_| Ok(Completion::new(GOOD)))
    }

    fn calls(&self) -> usize {
        self.counts.calls.load(SeqCst)
    }
}

impl Model for Fake {
    fn name(&self) -> &str {
        "fake"
    }

    fn ask<'a>(&'a self, question: &'a Question) -> ModelFuture<'a> {
        Box::pin(async move {
            self.counts.calls.fetch_add(1, SeqCst);
            self.counts.most_active.fetch_max(self.counts.active.fetch_add(1, SeqCst) + 1, SeqCst);
            sleep(self.delay).await;
            self.counts.active.fetch_sub(1, SeqCst);
            (self.reply)(question)
        })
    }
}

async fn parse(llm: &Llm, text: &str) -> Parsed {
    llm.parse(&apps::parser("camera"), &request(text)).await.unwrap()
}

fn codes(parsed: &Parsed) -> Vec<LlmFailureCode> {
    parsed.llm().unwrap().errors.iter().map(|error| error.code).collect()
}

#[tokio::test(start_paused = true)]
async fn a_message_that_the_rules_settle_makes_no_request() {
    let model = Fake::good();
    let llm = Llm::builder().model(model.clone()).build();
    for name in apps::NAMES {
        let parser = apps::parser(name);
        for case in apps::cases(name, &parser) {
            if parser.parse(&case.request).unwrap().fragments().is_empty() {
                assert_eq!(llm.parse(&parser, &case.request).await.unwrap().llm().unwrap().calls, 0);
            }
        }
    }
    assert_eq!(model.calls(), 0);
}

#[tokio::test(start_paused = true)]
async fn the_next_model_is_asked_only_when_the_first_is_of_no_use() {
    let hanging = Fake { delay: 3600 * SECOND, ..Fake::good() };
    let babbling = Fake::new(|_| Ok(Completion::new("{}")));
    let spare = Fake::good();
    let llm = Llm::builder().model(hanging).model(babbling).model(Fake::good()).model(spare.clone()).build();
    let parsed = parse(&llm, MESSAGE).await;
    assert_eq!(parsed.status(), Status::Confirm);
    assert_eq!((codes(&parsed), spare.calls()), (vec![LlmFailureCode::Timeout, LlmFailureCode::Unusable], 0));
}

#[tokio::test(start_paused = true)]
async fn one_deadline_covers_both_rounds() {
    let text = "굴착기도 눈여겨봐 줘";
    let llm =
        |seconds| Llm::builder().model(Fake { delay: 2 * SECOND, ..Fake::good() }).timeout(seconds * SECOND).build();
    assert_eq!(parse(&llm(5), text).await.status(), Status::Confirm);
    let late = parse(&llm(3), text).await;
    assert_eq!(
        (late.status(), late.calls(), codes(&late)),
        (Status::Unresolved, &[][..], vec![LlmFailureCode::Timeout])
    );
    assert_eq!(late.questions()[0].kind(), QuestionKind::Call);
}

#[tokio::test(start_paused = true)]
async fn a_retry_waits_as_long_as_it_is_told() {
    let busy = Fake::new(|_| Err(ModelError::new(LlmFailureCode::RateLimited, "busy").retry_after(5 * SECOND)));
    let (llm, start) = (Llm::builder().model(busy.clone()).retries(1).build(), Instant::now());
    parse(&llm, MESSAGE).await;
    assert_eq!((busy.calls(), start.elapsed().as_secs()), (2, 7));
    assert_eq!(codes(&parse(&llm, MESSAGE).await), [LlmFailureCode::Paused]);
}

#[tokio::test(start_paused = true)]
async fn a_model_that_keeps_failing_is_left_alone_for_a_while() {
    let down = Fake::new(|_| Err(ModelError::new(LlmFailureCode::Unreachable, "down")));
    let llm = Llm::builder().model(down.clone()).retries(0).build();
    for _ in 0..6 {
        parse(&llm, MESSAGE).await;
    }
    assert_eq!(down.calls(), 3);
    sleep(31 * SECOND).await;
    parse(&llm, MESSAGE).await;
    assert_eq!(down.calls(), 4);
}

/// Sixty messages at once, each with a question of its own.
async fn burst(llm: &Llm) -> Vec<Parsed> {
    let (parser, word) = (apps::parser("camera"), |n: u8| [b'a' + n / 8, b'a' + n % 8].map(char::from));
    let requests: Vec<_> = (0..60).map(word).map(|[a, b]| request(&format!("타겟에 zor{a}{b}ble 추가해 줘"))).collect();
    join_all(requests.iter().map(|request| llm.parse(&parser, request))).await.into_iter().flatten().collect()
}

#[tokio::test(start_paused = true)]
async fn time_in_the_queue_is_no_outage() {
    let llm = Llm::builder().model(Fake { delay: 3 * SECOND, ..Fake::good() }).build();
    let late = burst(&llm).await.iter().filter(|parsed| codes(parsed) == [LlmFailureCode::Timeout]).count();
    assert_eq!((late, codes(&parse(&llm, MESSAGE).await)), (60 - 3 * 8, vec![]));
}

#[tokio::test(start_paused = true)]
async fn a_model_that_hangs_through_a_burst_is_paused() {
    let llm = Llm::builder().model(Fake { delay: 3600 * SECOND, ..Fake::good() }).build();
    burst(&llm).await;
    assert_eq!(codes(&parse(&llm, MESSAGE).await), [LlmFailureCode::Paused]);
}

#[tokio::test(start_paused = true)]
async fn the_same_question_is_asked_once() {
    let model = Fake::good();
    let llm = Llm::builder().model(model.clone()).build();
    let together = join_all([MESSAGE, MESSAGE, "굴착기 추가해 주세요"].map(|text| parse(&llm, text))).await;
    assert!(together.iter().all(|parsed| parsed.status() == Status::Confirm));
    assert_eq!((parse(&llm, MESSAGE).await.llm().unwrap().cached, model.calls()), (1, 1));

    let forgetful = Llm::builder().model(Fake::good()).cache(0).build();
    parse(&forgetful, MESSAGE).await;
    assert_eq!(parse(&forgetful, MESSAGE).await.llm().unwrap().calls, 1);
}

#[tokio::test(start_paused = true)]
async fn the_questions_of_a_round_go_out_together_up_to_the_cap() {
    for (cap, most) in [(8, 3), (2, 2)] {
        let model = Fake::good();
        let llm = Llm::builder().model(model.clone()).concurrency(cap).build();
        parse(&llm, "add zorbles, blipnors and quuxes to the targets").await;
        assert_eq!((model.calls(), model.counts.most_active.load(SeqCst)), (3, most));
    }
}

#[tokio::test(start_paused = true)]
async fn a_cached_date_is_resolved_anew() {
    let spec = "{version: 1, commands: {book: {patterns: ['book hall [on] {day}'], params: {day: {type: date}}}}}";
    let parser: Parser = spec.parse().unwrap();
    let llm = Llm::builder().model(Fake::new(|_| Ok(Completion::new(r#"{"value": "in 3 days"}"#)))).build();
    let first = request("book the hall on Zorbleday");
    let later = first.clone().now(first.now.unwrap() + chrono::TimeDelta::days(7));
    for (request, day, cached) in [(first, "2027-03-13", 0), (later, "2027-03-20", 1)] {
        let parsed = llm.parse(&parser, &request).await.unwrap();
        assert_eq!((parsed.calls()[0].params()["day"].as_str(), parsed.llm().unwrap().cached), (Some(day), cached));
    }
}

#[test]
fn a_parse_can_be_spawned() {
    fn is_send(_: impl Send) {}
    is_send(Llm::builder().build().parse(&apps::parser("camera"), &request(MESSAGE)));
}
