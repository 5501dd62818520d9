//! The figures in `docs/llm.md`. Run with `--nocapture` to see them.

use malgwi::{Parsed, Parser, Question, QuestionKind, Request};
use serde_json::{Value, json};

use super::apps::{self, Case};

/// Each run of the label's calls. An argument is the label's value or a placeholder, or is left to its default.
fn labelled_calls(case: &Case) -> Vec<Value> {
    let ways = |call: &Value| {
        let params = call["params"].as_object().into_iter().flatten();
        let args = params.flat_map(|(name, value)| {
            value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(move |own| (name, own))
        });
        let all = args.fold(vec![Vec::new()], |lists: Vec<Vec<Value>>, (name, value)| {
            let said = [value.clone(), json!("{1}"), json!("{2}"), json!("{3}"), Value::Null];
            lists
                .iter()
                .flat_map(|list| {
                    said.iter().map(move |own| [list.clone(), vec![json!({"name": name, "value": own})]].concat())
                })
                .collect()
        });
        all.into_iter().map(|args| json!({"command": call["command"], "args": args})).collect::<Vec<_>>()
    };
    let whole: Vec<Value> = case.calls.iter().map(|call| ways(call).remove(0)).collect();
    let singly = case.calls.iter().flat_map(ways).chain([json!({"command": "no_request", "args": []})]);
    [json!({"calls": whole})].into_iter().chain(singly.map(|call| json!({"calls": [call]}))).collect()
}

/// The answers that a case's label supports. Only the label is consulted, and never the prompt.
fn labelled_answers(case: &Case, question: &Question) -> Vec<Value> {
    let values = case.calls.iter().filter_map(|call| call["params"].as_object()).flat_map(|params| params.values());
    let values = values.flat_map(|value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]));
    let answers: Vec<Value> = match question.kind() {
        QuestionKind::Route if case.status == "none" => vec![json!({"command": "none"})],
        QuestionKind::Route => {
            let commands = case.calls.iter().map(|call| call["command"].clone()).chain([json!("no_request")]);
            commands.map(|command| json!({"command": command})).collect()
        }
        QuestionKind::Call if case.status == "none" => vec![json!({"calls": []})],
        QuestionKind::Call => labelled_calls(case),
        _ if case.status == "none" => vec![json!({"value": null})],
        _ => values.chain([Value::Null]).map(|value| json!({"value": value})).collect(),
    };
    answers.into_iter().filter(|answer| question.accepts(answer)).collect()
}

/// A label does not say which clause is which call, so the stand-in tries each way to pair them.
fn stand_in(parser: &Parser, case: &Case, request: &Request, asked: &mut Vec<Question>) -> Option<Parsed> {
    let parsed = parser.parse(request).unwrap();
    let Some(question) = parsed.questions().first() else { return Some(parsed).filter(|own| case.is_met_by(own)) };
    if !asked.contains(question) {
        asked.push(question.clone());
    }
    let mut answers = labelled_answers(case, question).into_iter();
    answers.find_map(|answer| stand_in(parser, case, &request.clone().answer(question.id(), answer), asked))
}

fn median(mut counts: Vec<usize>) -> usize {
    counts.sort_unstable();
    counts[counts.len() / 2]
}

#[test]
fn short_questions_carry_the_answers() {
    let (mut all, mut by_rules, mut right, mut asking, mut asked) = (0, 0, 0, 0, Vec::new());
    for name in apps::NAMES {
        let parser = apps::trusting(name);
        for case in apps::cases(name, &parser) {
            let parsed = parser.parse(&case.request).unwrap();
            assert!(!parsed.fragments().is_empty() || parsed.questions().is_empty());
            all += 1;
            by_rules += usize::from(case.is_met_by(&parsed));
            asking += usize::from(!parsed.questions().is_empty());
            match stand_in(&parser, &case, &case.request, &mut asked) {
                Some(_) => right += 1,
                None => println!("missed: {} ({})", parsed.text(), parsed.status()),
            }
        }
    }
    println!("{all} cases: {by_rules} right by the rules, {asking} with questions, {right} right with answers");

    let tokenizer = tiktoken_rs::o200k_base().unwrap();
    let tokens = |text: &str| tokenizer.encode_ordinary(text).len();
    for (kind, most) in [(QuestionKind::Value, 150), (QuestionKind::Call, 600)] {
        let own = || asked.iter().filter(|question| question.kind() == kind);
        let prompt = median(own().map(|question| tokens(question.prompt())).collect());
        let whole = median(own().map(|own| tokens(own.prompt()) + tokens(&own.schema().to_string())).collect());
        println!("{} {kind:?} questions: median {prompt} tokens, {whole} with the schema", own().count());
        assert!(whole <= most);
    }
    assert!(right * 100 >= all * 97);
}
