//! Puts checked calls into a result, and into words. The wording is in `lexicons/replies.tsv`.

mod calendar;
mod language;
mod naming;
mod object;
mod particle;
mod problem;
mod report;
mod restatement;
mod title;
mod value;

pub(crate) use language::{Language, Line};
pub(crate) use particle::push_resolved;
pub(crate) use problem::listed_choices;

use crate::result::{Call, Problem, Reason, Status};
use crate::spec::{Command, Wording};
use crate::text::{Span, Text};
use crate::validate::{Checked, Typed, Validator};

/// A reply names no more problems than a reader takes in.
const MOST_PROBLEMS: usize = 4;
/// A reply quotes no more of the user's characters than this at a time.
const LONGEST_QUOTE: usize = 60;
/// Nor more words that it did not understand.
const MOST_QUOTED_WORDS: usize = 3;

/// Speaks about the calls of one message.
#[derive(Clone, Copy)]
pub(crate) struct Speaker<'a> {
    pub validator: Validator<'a>,
    pub text: &'a Text<'a>,
    pub language: Language,
}

/// A result, as far as its reply depends on it.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub status: Status,
    pub reason: Option<Reason>,
    pub checked: &'a [Checked],
    /// The same calls, as reported.
    pub calls: &'a [Call],
    pub fragments: &'a [Span],
    /// Whether the next message can put things right.
    pub is_pending: bool,
}

impl<'a> Speaker<'a> {
    pub fn reply(self, situation: Situation) -> String {
        let Situation { status, reason, checked, calls, fragments, is_pending } = situation;
        let at_fault = |problem: &&Problem| problem.code.status() == status;
        let mut problems =
            calls.iter().flat_map(Call::problems).filter(at_fault).map(|problem| problem.message.clone());
        let line = |line| self.language.sentence(line, &[]);
        let mut sentences = match status {
            Status::Ignored => Vec::new(),
            Status::Ok => checked.iter().filter_map(|call| self.authors_reply(call)).collect(),
            Status::Confirm => vec![self.confirmation(checked)],
            // One question at a time, so that a short answer is plain.
            Status::Missing | Status::Ambiguous => problems.next().into_iter().collect(),
            Status::Unresolved if reason == Some(Reason::OutOfScope) && checked.is_empty() => {
                return line(Line::OutOfScope);
            }
            Status::Unresolved if reason == Some(Reason::Conditional) => return line(Line::NoConditions),
            Status::Unresolved if reason == Some(Reason::Unsure) => vec![line(Line::Unsure)],
            Status::Unresolved if checked.is_empty() => vec![line(Line::NotUnderstood)],
            // The arguments of a tool call stand in no text.
            Status::Unresolved if fragments.is_empty() => distinct(problems).take(MOST_PROBLEMS).collect(),
            Status::Unresolved => vec![self.unread(fragments)],
            Status::Invalid | Status::Denied => distinct(problems).take(MOST_PROBLEMS).collect(),
        };
        if status >= Status::Unresolved && calls.iter().any(|call| call.status() <= Status::Confirm) {
            sentences.push(line(Line::NothingDone));
        }
        match status {
            Status::Unresolved => sentences.push(line(Line::Rephrase)),
            Status::Invalid if is_pending => sentences.push(line(Line::TryAgain)),
            _ => {}
        }
        distinct(sentences.into_iter()).collect::<Vec<_>>().join(" ")
    }

    fn command(self, call: &Checked) -> &'a Command {
        &self.validator.spec.commands[call.command()]
    }

    fn authors_reply(self, call: &Checked) -> Option<String> {
        let wording = self.command(call).reply.as_ref()?;
        Some(self.fill_wording(wording.get_or_first(self.language.code()), call, None))
    }

    /// The author's text, if there is one in the reply's language.
    fn authors_text(
        self,
        wording: Option<&Wording>,
        call: &Checked,
        blamed: Option<&(usize, Typed)>,
    ) -> Option<String> {
        Some(self.fill_wording(wording?.get(self.language.code())?, call, blamed))
    }

    /// Fills `{param}`, `{param.start}` and `{state.KEY}`. A `blamed` value stands for its parameter.
    fn fill_wording(self, wording: &str, call: &Checked, blamed: Option<&(usize, Typed)>) -> String {
        let command = self.command(call);
        language::fill(wording, |slot| {
            let (name, part) = slot.split_once('.').unwrap_or((slot, ""));
            let Some(param) = command.param(name) else {
                let path: Vec<_> = part.split('.').collect();
                let held = self.validator.state(part).or_else(|| self.validator.state_at(&path));
                return held.filter(|_| name == "state").map(|held| self.show_state(command, part, held));
            };
            let blamed = blamed.filter(|(own, _)| *own == param).map(|(_, value)| value.clone());
            let value = blamed.or_else(|| call.slots()[param].value());
            Some(value.map(|value| self.show_part(&command.params[param], &value, part)).unwrap_or_default())
        })
    }

    /// A word or two are quoted, since they show what to say otherwise. A sentence is not said back.
    fn unread(self, spans: &[Span]) -> String {
        let said: Vec<_> = spans.iter().take(MOST_PROBLEMS).map(|&span| self.text.typed(span)).collect();
        if !said.iter().all(|words| is_quotable(words)) {
            return self.language.sentence(Line::PartlyUnread, &[]);
        }
        let quotes: Vec<_> = said.into_iter().map(excerpt).collect();
        self.language.sentence(Line::Unread, &[&self.language.all_of(&quotes)])
    }
}

fn is_quotable(words: &str) -> bool {
    let lower = words.to_lowercase();
    let mut rude =
        [Language::Korean, Language::English].into_iter().flat_map(|own| own.text(Line::RudeWords).split(", "));
    words.split_whitespace().count() <= MOST_QUOTED_WORDS && !rude.any(|word| lower.contains(word))
}

/// The user's words in quotes, cut short if they are long.
fn excerpt(words: &str) -> String {
    match words.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("\"{}…\"", &words[..cut]),
        None => format!("\"{words}\""),
    }
}

fn distinct(sentences: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    let mut seen = Vec::new();
    sentences.filter(move |sentence| {
        let is_new = !seen.contains(sentence);
        if is_new {
            seen.push(sentence.clone());
        }
        is_new
    })
}
