//! The example applications through a real server. `.ci/real-llm` starts one and runs this.

use std::time::Duration;

use malgwi::llm::{Llm, Provider};
use malgwi::{LlmFailureCode, Status};

use super::apps;

#[test]
#[ignore = "needs a model, named in MALGWI_TEST_LLM"]
fn a_real_model_breaks_no_invariant() {
    let provider = Provider::from_env(&std::env::var("MALGWI_TEST_LLM").unwrap()).unwrap();
    // So small a model often repeats itself until it is cut off.
    let provider = provider.option("temperature", 0).option("max_completion_tokens", 110);
    let llm = Llm::builder().model(provider).timeout(Duration::from_secs(600)).build();
    let (mut messages, mut calls, mut unusable, mut right) = (0, 0, 0, 0);
    for name in apps::NAMES {
        let parser = apps::parser(name);
        for case in apps::cases(name, &parser) {
            let parsed = llm.parse_blocking(&parser, &case.request).unwrap();
            apps::assert_sound(&parser, &case.request, &parsed);
            let usage = parsed.llm().unwrap();
            // Any other failure is one of the protocol.
            let is_the_models = |code| matches!(code, LlmFailureCode::Unusable | LlmFailureCode::Truncated);
            assert!(usage.errors.iter().all(|error| is_the_models(error.code)), "{usage:?}");
            if usage.calls > 0 {
                assert!(usage.prompt_tokens > 0);
                assert!(name == "assistant" || parsed.status() != Status::Ok, "{}", parsed.text());
                (messages, calls, unusable) = (messages + 1, calls + usage.calls, unusable + usage.errors.len());
                right += usize::from(case.is_met_by(&parsed));
            }
        }
    }
    println!("{messages} messages made {calls} calls; {unusable} replies were unusable; {right} results were right");
    assert!(calls > unusable as u64);
}
