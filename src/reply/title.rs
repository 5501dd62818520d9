//! What to call a command in front of a user. Its description is for an LLM, and is never shown.

use super::naming::spaced;
use super::{Language, Line, Speaker};
use crate::spec::{Command, Example};
use crate::validate::Checked;

/// Enough examples to see which verb a command goes by.
const EXAMPLES_CONSULTED: usize = 32;

impl Speaker<'_> {
    /// The author's `title`, or else what the command's own phrasing in this language calls it.
    pub(super) fn title(self, call: &Checked) -> Option<String> {
        let command = self.command(call);
        self.authors_text(command.title.as_ref(), call, None).or_else(|| match self.language {
            Language::Korean if !command.name.is_ascii() => Some(spaced(&command.name)),
            Language::Korean => korean_action(command).or_else(|| self.outline(call)),
            Language::English if command.name.is_ascii() => Some(spaced(&command.name.replace(['.', '-'], " "))),
            Language::English => self.outline(call),
        })
    }

    /// The shortest example that fits the call, in quotes and with its values left open.
    fn outline(self, call: &Checked) -> Option<String> {
        let examples = self.command(call).examples.iter().take(EXAMPLES_CONSULTED);
        let fitting = examples.filter(|example| {
            Language::of(&example.text) == self.language
                && example.marks.iter().all(|mark| call.slots()[mark.param].value().is_some())
        });
        let outlines = fitting.map(|example| unmarked_words(example).join(" ")).filter(|words| !words.is_empty());
        outlines.min_by_key(String::len).map(|words| format!("\"{words}\""))
    }
}

/// The words of an example that hold no value, nor a particle of one.
fn unmarked_words(example: &Example) -> Vec<&str> {
    let mut start = 0;
    let words = example.text.split(' ').filter(|word| {
        let bytes = start..start + word.len();
        start = bytes.end + 1;
        !example.marks.iter().any(|mark| mark.bytes.start < bytes.end && bytes.start < mark.bytes.end)
    });
    words.map(|word| word.trim_end_matches(['.', '?', '!', '~', ':'])).filter(|word| !word.is_empty()).collect()
}

/// The noun of the 하다 verb that most of a command's phrasing ends in: 예약, from "회의실 예약해줘".
fn korean_action(command: &Command) -> Option<String> {
    let examples = command.examples.iter().take(EXAMPLES_CONSULTED).map(unmarked_words);
    let mut actions: Vec<String> = examples.filter_map(|words| action_of(&words)).collect();
    for pattern in command.patterns.iter().take(EXAMPLES_CONSULTED).filter(|pattern| !pattern.root.sets_a_value()) {
        let mut words = Vec::new();
        pattern.root.each_word(&mut |word| words.push(word));
        actions.extend(words.into_iter().find_map(action_noun).map(str::to_owned));
    }
    let verb = |action: &'_ String| action.rsplit(' ').next().map(str::to_owned);
    let support = |action: &&String| actions.iter().filter(|other| verb(other) == verb(action)).count();
    actions.iter().rev().max_by_key(support).cloned()
}

/// With its object, if the example says no more than the two: 계좌 정지.
fn action_of(words: &[&str]) -> Option<String> {
    let list = |line| Language::Korean.text(line).split(", ");
    let words = match words {
        [rest @ .., last] if list(Line::Favours).any(|favour| favour == *last) => rest,
        _ => words,
    };
    let noun = action_noun(words.last()?)?;
    Some(match words {
        [object, _] if object.chars().count() >= 2 => {
            format!("{} {noun}", list(Line::ObjectParticles).find_map(|own| object.strip_suffix(own)).unwrap_or(object))
        }
        _ => noun.to_owned(),
    })
}

fn action_noun(word: &str) -> Option<&str> {
    let noun = Language::Korean.text(Line::DoingEndings).split(", ").find_map(|ending| word.strip_suffix(ending))?;
    let is_empty_of_meaning = Language::Korean.text(Line::EmptyActions).split(", ").any(|word| word == noun);
    (noun.chars().count() >= 2 && !is_empty_of_meaning).then_some(noun)
}
