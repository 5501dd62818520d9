//! What holds for every result, whatever the spec.

use malgwi::{Limits, Parsed, Parser, Request, Status};

/// `words` are the characters of `message` from `start` to `end`.
#[track_caller]
pub fn assert_span(message: &str, words: &str, start: usize, end: usize) {
    let characters: Vec<char> = message.chars().collect();
    let found = characters.get(start..end).map(String::from_iter);
    assert_eq!(found.as_deref(), Some(words), "the span {start}..{end} of {message:?}");
    assert!(start < end, "an empty span in {message:?}");
}

/// Answers a message or a tool call twice, and holds the result to the contract.
pub fn respond(parser: &Parser, request: &Request) -> Option<Parsed> {
    if request.command.is_some() {
        let result = parser.validate(request);
        assert_eq!(result, parser.validate(request), "the same call gave another result");
        return result.ok().inspect(assert_sound);
    }
    let (parsed, explained) = (parser.parse(request).ok()?, parser.explain(request).expect("parse took it"));
    assert_eq!(parsed, explained.parsed, "the same message gave another result");
    explained.words.iter().for_each(|word| assert_span(parsed.text(), &word.text, word.start, word.end));
    assert_sound(&parsed);
    Some(parsed)
}

pub fn assert_sound(parsed: &Parsed) {
    let (message, limits) = (parsed.text(), Limits::default());
    assert!(parsed.calls().len() <= limits.calls && parsed.questions().len() <= limits.questions);
    parsed.fragments().iter().for_each(|own| assert_span(message, &own.text, own.start, own.end));
    for call in parsed.calls() {
        let refused = call.problems().iter().filter_map(|problem| problem.param.as_ref());
        for evidence in call.params().keys().chain(refused).filter_map(|param| call.evidence(param)) {
            assert_span(message, &evidence.text, evidence.start, evidence.end);
        }
        assert!((0.0..=1.0).contains(&call.confidence()), "{call:?}");
        assert_eq!(call.problems().is_empty(), call.status() <= Status::Confirm, "{call:?}");
    }
    let unread = parsed.fragments().first().map(|_| Status::Unresolved);
    let worst = parsed.calls().iter().map(|call| call.status()).chain(unread).max();
    assert_eq!(parsed.status(), worst.unwrap_or(Status::Ignored), "{parsed:?}");
    let is_settled = matches!(parsed.status(), Status::Ok | Status::Ignored);
    assert!(is_settled || !parsed.reply().is_empty(), "the user is told nothing: {parsed:?}");
    assert!(!is_settled || parsed.questions().is_empty(), "{parsed:?}");
    let is_ok = parsed.status() == Status::Ok;
    assert!(!is_ok || parsed.pending().is_none() && parsed.context().is_some(), "{parsed:?}");
    // A comment leaves the last calls to be referred to.
    assert!(is_ok || parsed.calls().is_empty() || parsed.context().is_none(), "{parsed:?}");
}
