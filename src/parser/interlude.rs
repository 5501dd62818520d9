//! A question outlives a reply that does not answer it, and a yes with no question is told so.

use super::context::Memory;
use super::conversation::Question;
use super::pending::Waiting;
use super::turn::{Rest, Turn};
use crate::analyse::Message;
use crate::decide::Decision;
use crate::dialogue::{self, Interlude};
use crate::parsed::Parsed;
use crate::reply::{Language, Line, Speaker};
use crate::result::{Reason, Status};
use crate::search::Scene;
use crate::text::Text;
use crate::validate::Standing;

impl Turn<'_> {
    /// The result that asks the question once more, with the same `pending`, which so lapses when it would have.
    /// `None` if the calls no longer wait for anything, since only an answer may run them.
    fn repeated(&self, waiting: &Waiting, text: &Text, language: Language) -> Option<Parsed> {
        let mut parsed = self.conclude(text, &waiting.drafts, Rest::default(), Standing::default(), language);
        if parsed.status == waiting.status && parsed.pending.is_some() {
            parsed.pending.clone_from(&self.request.pending);
        }
        (parsed.status != Status::Ok).then_some(parsed)
    }

    pub(super) fn ask_again(
        &self,
        waiting: &Waiting,
        question: &Question,
        text: &Text,
        interlude: Interlude,
        language: Language,
    ) -> Option<Parsed> {
        let mut parsed = self.repeated(waiting, text, language)?;
        let speaker = Speaker { validator: self.validator(), text, language };
        let opening = match interlude {
            Interlude::Pause if parsed.pending.is_some() => Some(language.sentence(Line::TakeYourTime, &[])),
            Interlude::Options if question.options.is_empty() => speaker.options(question.call, question.param?),
            _ => None,
        };
        parsed.reply = opening.into_iter().chain([parsed.reply]).collect::<Vec<_>>().join(" ");
        // A message that asks for time asks for no call, so a host is not shown one as ready.
        Some(match parsed.status {
            Status::Confirm => {
                Parsed { status: Status::Ignored, reason: Some(Reason::Chatter), calls: Vec::new(), ..parsed }
            }
            _ => parsed,
        })
    }

    /// Keeps a question for a value open after a message that was not understood. One that a yes could answer
    /// ends, so that a later yes cannot release a stale call.
    pub(super) fn keep_asking(&self, waiting: &Waiting, message: &Message, parsed: &mut Parsed) {
        let calls = self.validator().validate(&waiting.drafts, Standing::default());
        let Some(question) = Question::of(&calls).filter(|_| !waiting.has_lapsed) else { return };
        let command = &self.model().spec.commands[question.call.command()];
        let takes_yes = question.call.status() <= Status::Confirm || question.options.len() == 1;
        let is_miss = matches!(
            parsed.reason,
            Some(Reason::Chatter | Reason::OutOfScope | Reason::Unread | Reason::Unsure | Reason::About)
        );
        if takes_yes
            || waiting.status == Status::Confirm
            || !is_miss
            || parsed.calls.iter().any(|call| call.command() != command.name)
        {
            return;
        }
        let (text, language) = (&*message.text, self.language(&message.text, &[], Some(waiting.language)));
        let Some(again) = self.repeated(waiting, text, language).filter(|again| again.pending.is_some()) else {
            return;
        };
        parsed.pending = again.pending;
        // In a channel, chatter may be meant for somebody else.
        if parsed.status == Status::Ignored && self.scene().is_some_and(|scene| !is_addressed(&scene)) {
            return;
        }
        let speaker = Speaker { validator: self.validator(), text, language };
        let is_name = message.clauses.len() == 1 && message.words.iter().filter(|word| word.is_content()).count() == 1;
        let name = message.words.iter().find(|word| is_name && word.is_content() && !word.is_predicate());
        let unknown =
            name.zip(question.param).and_then(|(word, param)| speaker.unlisted(question.call, param, word.stem));
        let miss = unknown
            .or_else(|| (parsed.status == Status::Unresolved).then(|| language.sentence(Line::NotUnderstood, &[])));
        parsed.reply = miss.into_iter().chain([again.reply]).collect::<Vec<_>>().join(" ");
    }

    /// The result for a yes that nothing waits for.
    pub(super) fn answer_stray_yes(
        &self,
        scene: &Scene,
        decision: &Decision,
        memory: Option<&Memory>,
    ) -> Option<Parsed> {
        let (message, commands) = (decision.message, &self.model().spec.commands);
        let is_request = decision.drafts.iter().any(|draft| !draft.is_open() && !commands[draft.command].free_text);
        if is_request
            || !dialogue::is_bare_yes(message, memory.is_some())
            || decision.drafts.iter().any(|draft| draft.confidence == 1.0)
        {
            return None;
        }
        let (line, spoken) = match Waiting::outdated(self) {
            Some(language) => (Line::Outdated, Some(language)),
            None if is_addressed(scene) && !scene.model.ignores(message) => {
                (Line::NothingWaits, memory.map(|own| own.language))
            }
            None => return None,
        };
        let parsed = self.remark(message.text.original(), line, self.language(&message.text, &[], spoken));
        Some(Parsed { context: memory.and(self.request.context.clone()), ..parsed })
    }
}

/// Outside the spec's channels, everything is said to the application.
fn is_addressed(scene: &Scene) -> bool {
    scene.channel.is_none() || scene.request.mentioned
}
