//! Goes through what is unread in a message: takes the answers that the request holds, and asks the rest.
//!
//! The smallest question comes first. Where no value question can settle a message, or its answer did not,
//! the next is about whole clauses.

use super::Question;
use super::call::Numbered;
use super::form::{Answer, Answered};
use super::mask::Mask;
use super::wording::Wording;
use crate::arrange::Arrange;
use crate::decide::{Decision, Dictation};
use crate::draft::{Arg, Draft, Given, Routed, Source};
use crate::result::Reason;
use crate::search::{Scene, Whole};
use crate::text::Span;
use crate::value::Reading;

/// A spec of this many commands is offered whole, and a larger one as far as this where the rules have no guess.
const SMALL_SPEC: usize = 16;
const MOST_OFFERED: usize = 64;

pub(crate) struct Inquiry<'a> {
    pub scene: &'a Scene<'a>,
    /// The rules' readings, the best first.
    pub wholes: &'a [Whole<'a>],
    pub mask: &'a Mask<'a>,
    pub wording: Wording<'a>,
}

#[derive(Debug, Default)]
pub(crate) struct Outcome {
    /// Those that are still open.
    pub questions: Vec<Question>,
    pub settled: Vec<Settled>,
}

/// What an answer has decided.
#[derive(Debug)]
pub(crate) enum Settled {
    /// The argument has the LLM's value, and `said` is the LLM's own wording of it.
    Value {
        command: usize,
        arg: Arg,
        said: String,
    },
    NoRequest(Span),
}

impl Inquiry<'_> {
    /// Puts the answers into the drafts and fragments of `decision`.
    pub fn run(&self, decision: &mut Decision) -> Outcome {
        let commands = &self.scene.model.spec.commands;
        let is_for_rules = |draft: &Draft| draft.is_open() && !draft.is_unsure && !commands[draft.command].llm;
        let is_too_much = decision.drafts.len() > self.scene.model.spec.limits.calls;
        if decision.is_barred || is_too_much || decision.drafts.iter().any(is_for_rules) {
            return Outcome::default();
        }
        let lacks_only_values = |draft: &Draft| !draft.is_unsure && draft.unread.is_empty();
        let by_values = (decision.fragments.is_empty() && decision.drafts.iter().all(lacks_only_values))
            .then(|| self.values(&mut decision.drafts));
        let outcome = by_values.flatten().or_else(|| self.calls(decision)).unwrap_or_default();
        if outcome.questions.len() > self.scene.model.spec.limits.questions { Outcome::default() } else { outcome }
    }

    /// `Ok(None)` for an answer that is of no use.
    fn answer(&self, question: Question) -> Result<Option<Answer>, Box<Question>> {
        match self.scene.request.answers.get(question.id()) {
            Some(answer) => Ok(question.read(answer)),
            None => Err(Box::new(question)),
        }
    }

    /// Asks for each unread value by itself. `None`, with nothing changed, if that cannot settle them all.
    fn values(&self, drafts: &mut [Draft]) -> Option<Outcome> {
        let (mut outcome, mut settled) = (Outcome::default(), drafts.to_vec());
        for draft in &mut settled {
            let covers = Mask::args(&self.scene.model.spec, draft);
            for arg in draft.args.iter_mut().filter(|arg| !arg.is_read()) {
                let (param, span) = (&self.scene.model.spec.commands[draft.command].params[arg.param], arg.span?);
                let question = self.wording.value(&self.mask.show(span, &covers), param)?;
                let said = self.scene.request.answers.get(question.id()).and_then(|answer| answer.get("value"));
                arg.given = match self.answer(question) {
                    Err(question) => {
                        outcome.questions.extend((!outcome.questions.contains(&question)).then_some(*question));
                        continue;
                    }
                    Ok(Some(Answer::Choice(value))) if self.keeps_numbers(span, &value) => Given::Choice(value),
                    Ok(Some(Answer::Boolean(value))) if self.keeps_numbers(span, "") => Given::Boolean(value),
                    Ok(Some(Answer::Reading(reading))) => Given::Reading(reading),
                    Ok(_) => return None,
                };
                arg.source = Source::Llm;
                let said =
                    said.map(|said| said.as_str().map_or_else(|| said.to_string(), str::to_owned)).unwrap_or_default();
                outcome.settled.push(Settled::Value { command: draft.command, arg: arg.clone(), said });
            }
        }
        drafts.clone_from_slice(&settled);
        Some(outcome)
    }

    /// "Court 2" may be `court_2`, but "3 diggers" is more than `excavator`.
    fn keeps_numbers(&self, span: Span, value: &str) -> bool {
        let words = self.wholes[0].message.words_in(span).iter().filter(|word| word.is_sure_value);
        words.flat_map(|word| &word.readings).all(|reading| match reading {
            Reading::Number(number) | Reading::Ordinal(number) => value.contains(&number.normalize().to_string()),
            _ => true,
        })
    }

    /// Asks about all from the first open clause to the last.
    fn calls(&self, decision: &mut Decision) -> Option<Outcome> {
        let open = decision.drafts.iter().filter(|draft| draft.is_open()).map(|draft| draft.span);
        let span = open.chain(decision.fragments.iter().copied()).reduce(Span::join)?;
        let (replaced, kept): (Vec<Draft>, Vec<Draft>) =
            decision.drafts.iter().cloned().partition(|draft| draft.span.overlaps(span));
        let allows_llm = |draft: &Draft| self.scene.model.spec.commands[draft.command].llm;
        if !replaced.iter().all(|draft| draft.is_open() || allows_llm(draft)) {
            return None;
        }
        let numbered = Numbered::new(self.scene, &self.wholes[0], self.mask, span);
        let may_be_idle = !self.scene.request.mentioned || !kept.is_empty();
        let is_one_request = !(1..decision.message.clauses.len()).any(|at| decision.message.opens_request(at));
        let question = self.wording.calls(&numbered.shown, &self.offered(decision), may_be_idle, is_one_request)?;
        let dictation = Dictation::new(self.scene, decision.message, span);
        let calls = match self.answer(question) {
            Err(question) => return Some(Outcome { questions: vec![*question], settled: Vec::new() }),
            Ok(Some(Answer::Calls(calls))) => calls,
            Ok(Some(Answer::Command(command))) => vec![Answered { command, args: Vec::new() }],
            Ok(Some(Answer::Idle)) if kept.is_empty() || dictation.may_be_dropped() && kept.iter().all(allows_llm) => {
                // The calls beside a clause that is said to be no request rest on that answer too.
                decision.drafts = kept.into_iter().map(|draft| Draft { by: Routed::Llm, ..draft }).collect();
                (decision.fragments, decision.reason) = (Vec::new(), Some(Reason::Chatter));
                decision.asides.extend((!decision.drafts.is_empty()).then_some(span));
                return Some(Outcome { questions: Vec::new(), settled: vec![Settled::NoRequest(span)] });
            }
            Ok(Some(Answer::Nothing)) => {
                decision.reason = decision
                    .reason
                    .map(|own| if matches!(own, Reason::Unsure | Reason::Unread) { Reason::OutOfScope } else { own });
                return None;
            }
            Ok(_) => return None,
        };
        let dictated: Vec<_> =
            calls.iter().map(|call| numbered.dictated(self.wording.validator, call)).collect::<Option<_>>()?;
        let mut drafts = dictation.drafts(&dictated).inspect_err(|reason| decision.reason = Some(*reason)).ok()?;
        let outcome = drafts.iter().all(|draft| draft.unread.is_empty()).then(|| self.values(&mut drafts)).flatten();
        drafts.extend(kept);
        drafts.arrange_by_key(|draft| draft.span.start);
        (decision.drafts, decision.fragments, decision.reason) = (drafts, Vec::new(), Some(Reason::Unread));
        outcome
    }

    /// The commands that a question offers, in the spec's order, so that like clauses share an answer.
    fn offered(&self, decision: &Decision) -> Vec<usize> {
        let model = self.scene.model;
        let is_offered = |command: &usize| {
            model.spec.commands.get(*command).is_some_and(|own| own.llm) && self.scene.offers(*command)
        };
        let all = || (0..model.commands.len()).filter(is_offered);
        let has_guess = decision.fragments.is_empty() && decision.drafts.iter().all(|draft| !draft.is_unsure);
        let most = if has_guess { SMALL_SPEC } else { MOST_OFFERED };
        if all().nth(most).is_none() {
            return all().collect();
        }
        let read = self.wholes.iter().flat_map(Whole::readings).map(|reading| reading.command);
        let mut offered: Vec<usize> = Vec::new();
        for command in read.chain(model.by_likeness(decision.message)).chain(all()).filter(is_offered) {
            offered.extend((!offered.contains(&command)).then_some(command));
            if offered.len() == most {
                break;
            }
        }
        offered.arrange();
        offered
    }
}
