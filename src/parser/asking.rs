//! The LLM's part in a turn.

use std::sync::Arc;

use super::Parser;
use super::turn::Turn;
use crate::analyse::Cut;
use crate::decide::Decision;
use crate::learn::LogEntry;
use crate::parsed::Parsed;
use crate::question::Lesson;
use crate::question::{Inquiry, Mask, Prompts, Question, Wording};
use crate::request::Request;
use crate::search::{Scene, Whole};
use crate::text::Text;

impl Parser {
    /// The same parser with other wording for its [questions](crate::Parsed::questions).
    #[must_use]
    pub fn with_prompts(self, prompts: Prompts) -> Self {
        Self(self.0, Arc::new(prompts))
    }

    /// The line to append to a log for a request and its result. `malgwi learn` reads such logs.
    pub fn log_entry(&self, request: &Request, parsed: &Parsed) -> LogEntry {
        // What is said in a channel that the spec does not list is none of its business.
        let turn = Turn::new(self, request).ok();
        let message =
            turn.as_ref().and_then(Turn::scene).map(|scene| scene.cutter(Text::new(parsed.text())).message(Cut::Plain));
        LogEntry::of(self.spec(), request, parsed, message.as_ref())
    }
}

impl Turn<'_> {
    /// Applies the request's answers. Gives the questions that remain, and what the answers teach.
    pub(super) fn inquire(
        &self,
        scene: &Scene,
        wholes: &[Whole],
        decision: &mut Decision,
        awaited: Option<(usize, usize)>,
    ) -> (Vec<Question>, Vec<Lesson>) {
        if !decision.is_open() {
            return Default::default();
        }
        let (message, validator) = (decision.message, self.validator());
        let mask = &Mask::new(&message.text);
        let outcome = Inquiry { scene, wholes, mask, wording: Wording { validator, prompts: self.prompts(), awaited } }
            .run(decision);
        (outcome.questions, Lesson::all(validator, message, mask, &decision.drafts, &outcome.settled))
    }
}
