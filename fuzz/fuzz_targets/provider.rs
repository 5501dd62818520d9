//! A provider's reply, from its bytes to the result. An input is the body, after a line with the
//! `service`, the `status` and the `headers`. Nothing is sent anywhere.
#![no_main]

use std::sync::LazyLock;

use malgwi::llm::{Completion, Llm, Model, ModelError, ModelFuture, Provider};
use malgwi::{Question, Status};
use malgwi_fuzz::mutator::Words;
use malgwi_fuzz::{app, dialogue, invariants};
use tokio::runtime::{Builder, Runtime};

const KEY: &str = "sk-fuzz-Qw83Lm20xZ";
/// They ask for a label, a phrase and a route.
const MESSAGES: [(&str, &str); 3] = [
    ("camera", "타겟에 굴착기 추가해줘"),
    ("booking", "할머니 제삿날 강당 예약 취소해줘"),
    ("infra", "결제 운영에 태워줘"),
];

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Builder::new_current_thread().enable_time().build().unwrap());

malgwi_fuzz::target!("../seeds/provider.txt", Words::Chat, check);

/// Answers every question alike.
struct Recorded(Result<Completion, ModelError>);

impl Model for Recorded {
    fn name(&self) -> &str {
        "recorded"
    }

    fn ask<'a>(&'a self, _: &'a Question) -> ModelFuture<'a> {
        Box::pin(async { self.0.clone() })
    }
}

fn check(input: &str) {
    let (header, body) = malgwi_fuzz::header_and_body(input);
    let header = serde_json::Value::from(header);
    let Ok(provider) = Provider::new(&format!("{}:model", header["service"].as_str().unwrap_or("openai"))) else {
        return;
    };
    let headers = header["headers"].as_object().into_iter().flatten();
    let headers: Vec<_> = headers.map(|(name, value)| (name.as_str(), value.as_str().unwrap_or_default())).collect();
    let status = header["status"].as_u64().unwrap_or(200) as u16;
    let Some(reply) = provider.key(KEY).unwrap().read_reply(status, &headers, body.as_bytes()) else { return };
    if let Err(error) = &reply {
        let shown = error.to_string();
        assert!(!shown.contains(&KEY[KEY.len() - 10..]) && !shown.contains(char::is_control), "{shown:?}");
    }

    let (app, message) = MESSAGES[input.len() % MESSAGES.len()];
    let (app, keys) = (app::named(&app.into()), [("text".to_owned(), message.into())].into_iter().collect());
    let request = malgwi_fuzz::request(&keys).expect("it has only a text");
    let has_failed = reply.is_err();
    let llm = Llm::builder().model(Recorded(reply)).retries(0).cache(16).build();
    let parsed = RUNTIME.block_on(llm.parse(&app.parser, &request)).expect("a model's failure is no error");
    let usage = parsed.llm().expect("it went through the client");
    assert!(usage.calls > 0, "{message} no longer needs an LLM: put another in its place");
    assert!(!has_failed || parsed.status() == Status::Unresolved && !usage.errors.is_empty(), "{parsed:?}");
    invariants::assert_sound(&parsed);
    dialogue::assert_keeps_spec(app, &request, &parsed, Some(&[message.to_owned()]));
}
