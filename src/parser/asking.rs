//! The LLM's part in a turn.

use std::sync::Arc;

use super::Parser;
use super::turn::Turn;
use crate::learn::{Lesson, LogEntry};
use crate::question::{Inquiry, Mask, Prompts, Question};
use crate::request::Request;
use crate::result::Parsed;
use crate::text::Text;
use crate::understand::Understanding;

impl Parser {
    /// The same parser with other wording for its [questions](crate::Parsed::questions).
    #[must_use]
    pub fn with_prompts(self, prompts: Prompts) -> Self {
        Self(self.0, Arc::new(prompts))
    }

    /// The line to append to a log for a request and its result. `malgwi learn` reads such logs.
    pub fn log_entry(&self, request: &Request, parsed: &Parsed) -> LogEntry {
        let text = Text::new(parsed.text());
        let entry = |words: Option<&[_]>| LogEntry::of(self.spec(), request, parsed, &text, words);
        // What is said in a channel that the spec does not list is none of its business.
        let turn = Turn::new(self, request, false).ok();
        let read = turn
            .and_then(|turn| turn.understander().review(&text, None, turn.context(), |own| entry(Some(own.words()))));
        read.unwrap_or_else(|| entry(None))
    }
}

impl Turn<'_> {
    /// Applies the request's answers. Gives the questions that remain, and what the answers teach.
    pub(super) fn inquire(&self, text: &Text, understanding: &mut Understanding) -> (Vec<Question>, Vec<Lesson>) {
        let validator = self.validator();
        if !Inquiry::is_worthwhile(validator.spec, understanding) {
            return Default::default();
        }
        let mask = Mask::new(text);
        let inquired = self.understander().review(text, understanding.message.take(), self.context(), |review| {
            let outcome = Inquiry::new(text, review, &mask, validator, self.prompts()).run(understanding);
            let lessons = Lesson::all(validator.spec, review, &mask, &understanding.drafts, &outcome.settled);
            (outcome.questions, lessons)
        });
        let (questions, lessons) = inquired.unwrap_or_default();
        if self.context().explain {
            understanding.notes.extend(lessons.iter().map(|lesson| format!("the LLM answered: {lesson}")));
        }
        (questions, lessons)
    }
}
