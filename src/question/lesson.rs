//! What one answer of an LLM would teach a spec.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Mask, Settled};
use crate::analyse::Message;
use crate::draft::{Arg, Draft, Given, Routed};
use crate::spec::{ParamKind, Spec};
use crate::text::Span;
use crate::validate::Validator;

/// An LLM's answer, in words that are masked as a prompt's are.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Lesson {
    /// These words are this value.
    Value { command: String, param: String, words: String, value: String },
    /// This sentence asks for the command. It is marked as a spec's examples are, with the marks
    /// of values left empty: `[](target) 좀 잡아줘`.
    Route { command: String, sentence: String },
    /// This sentence asks for nothing.
    NoRequest { sentence: String },
}

impl Lesson {
    pub fn all(
        validator: Validator,
        message: &Message,
        mask: &Mask,
        drafts: &[Draft],
        settled: &[Settled],
    ) -> Vec<Self> {
        let spec = validator.spec;
        let is_private = |command: usize, arg: &Arg| match (&spec.commands[command].params[arg.param].kind, &arg.given)
        {
            (ParamKind::Choice(choice), Given::Choice(value)) => {
                !choice.share
                    && validator.choice_entry(choice, value).is_none()
                    && validator.state_values(choice).any(|own| own == *value)
            }
            _ => false,
        };
        let of_answer = |settled: &Settled| match settled {
            // A text is the user's own, and says nothing about the next message.
            Settled::Value { arg: Arg { given: Given::Text(_), .. }, .. } => None,
            Settled::Value { command, arg, .. } if is_private(*command, arg) => None,
            Settled::Value { command, arg, said } => Some(Self::Value {
                command: spec.commands[*command].name.clone(),
                param: spec.commands[*command].params[arg.param].name.clone(),
                words: mask.show(arg.span?, &[]).string,
                value: if let Given::Choice(value) = &arg.given { value.clone() } else { said.clone() },
            }),
            Settled::NoRequest(span) => {
                let sentence = mask
                    .show(*span, &[Mask::values(spec, message.words_in(*span)), Mask::corrections(message)].concat())
                    .string;
                drafts.is_empty().then_some(Self::NoRequest { sentence })
            }
        };
        let can_be_marked = |arg: &Arg| arg.is_read() && !matches!(arg.given, Given::Object(_));
        let is_taught =
            |draft: &Draft| draft.by == Routed::Llm && draft.unread.is_empty() && draft.args.iter().all(can_be_marked);
        let clauses = drafts
            .chunk_by(|a, b| a.span == b.span)
            .filter(|calls| calls.iter().all(|call| is_taught(call) && call.command == calls[0].command));
        let routes = clauses.map(|calls| Self::route(spec, message, mask, calls));
        let mut lessons: Vec<Self> = settled.iter().filter_map(of_answer).chain(routes).collect();
        lessons.dedup();
        lessons
    }

    /// `drafts` are the calls of one clause.
    fn route(spec: &Spec, message: &Message, mask: &Mask, drafts: &[Draft]) -> Self {
        let (command, clause) = (&spec.commands[drafts[0].command], drafts[0].span);
        let tokens = message.words_in(clause).iter().flat_map(|word| word.span.range());
        let brackets = tokens.map(|at| Span::new(at, at + 1)).filter_map(|span| {
            let shown = mask.show(span, &[]).string;
            matches!(&*shown, "[" | "]").then(|| (span, format!("\\{shown}")))
        });
        let mark = |arg: &Arg| {
            let (span, name) = (arg.span?, &command.params[arg.param].name);
            Some(match arg.given {
                Given::Boolean(value) => (span, format!("[{}]({name}={value})", mask.show(span, &[]).string)),
                _ => (span, format!("[]({name})")),
            })
        };
        let marks = drafts.iter().flat_map(|draft| &draft.args).filter_map(mark);
        let covers: Vec<_> = brackets
            .chain(Mask::values(spec, message.words_in(clause)))
            .chain(Mask::corrections(message))
            .chain(marks)
            .collect();
        Self::Route { command: command.name.clone(), sentence: mask.show(clause, &covers).string }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value { command, param, words, value } => write!(f, "\"{words}\" is {value} ({command}.{param})"),
            Self::Route { command, sentence } => write!(f, "\"{sentence}\" asks for {command}"),
            Self::NoRequest { sentence } => write!(f, "\"{sentence}\" is no request"),
        }
    }
}
