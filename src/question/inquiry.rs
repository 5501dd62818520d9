//! Goes through what is unread in a message: takes the answers that the request holds, and asks the rest.

use serde_json::{Map, Value};

use super::Question;
use super::form::Answer;
use super::mask::{Mask, Shown};
use super::prompts::Prompts;
use super::wording::Wording;
use crate::fill::{Arg, Draft, Given, Routed, Source};
use crate::spec::{ParamKind, Spec};
use crate::text::{Span, Text};
use crate::understand::{Review, Subclause, Understanding, Unrouted};
use crate::validate::Validator;
use crate::value::Reading;

pub(crate) struct Inquiry<'a> {
    text: &'a Text<'a>,
    review: &'a Review<'a>,
    mask: &'a Mask<'a>,
    wording: Wording<'a>,
    spec: &'a Spec,
    answers: &'a Map<String, Value>,
    outcome: Outcome,
    /// Something is unread that no answer can settle, so that more questions would be wasted.
    is_stuck: bool,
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

/// How a question stands.
enum Reply {
    Open,
    /// It cannot be asked, or the answer is of no use.
    Stuck,
    Answer(Answer),
}

impl<'a> Inquiry<'a> {
    pub fn new(
        text: &'a Text<'a>,
        review: &'a Review<'a>,
        mask: &'a Mask<'a>,
        validator: Validator<'a>,
        prompts: &'a Prompts,
    ) -> Self {
        let (spec, answers, wording) = (validator.spec, &validator.request.answers, Wording { validator, prompts });
        Self { text, review, mask, wording, spec, answers, outcome: Outcome::default(), is_stuck: false }
    }

    /// Whether a message has anything that an LLM could be asked about, and not too much.
    pub fn is_worthwhile(spec: &Spec, understanding: &Understanding) -> bool {
        let open = understanding.drafts.iter().filter(|draft| is_open(draft));
        let mut clauses: Vec<Span> = open.map(|draft| draft.span).collect();
        clauses.dedup();
        (1..=spec.limits.questions).contains(&(clauses.len() + understanding.fragments.len()))
            && understanding.fragments.iter().all(|fragment| !fragment.nearest.is_empty())
    }

    /// Puts the answers into the drafts and fragments of `understanding`.
    pub fn run(mut self, understanding: &mut Understanding) -> Outcome {
        self.review.detach_requests(understanding);
        let known = understanding.drafts.clone();
        let mut drafts = std::mem::take(&mut understanding.drafts).into_iter().peekable();
        for fragment in std::mem::take(&mut understanding.fragments) {
            while let Some(draft) = drafts.next_if(|draft| draft.span.start <= fragment.span.start) {
                understanding.drafts.push(self.complete(draft));
            }
            self.route(&fragment, &known, understanding);
        }
        for draft in drafts {
            understanding.drafts.push(self.complete(draft));
        }
        self.drop_idle(understanding);
        if self.is_stuck || self.outcome.questions.len() > self.spec.limits.questions {
            self.outcome.questions.clear();
        }
        self.outcome
    }

    fn ask(&mut self, question: Option<Question>) -> Reply {
        let Some(question) = question else { return Reply::Stuck };
        match self.answers.get(question.id()) {
            Some(answer) => question.read(answer).map_or(Reply::Stuck, Reply::Answer),
            None => {
                if !self.outcome.questions.contains(&question) {
                    self.outcome.questions.push(question);
                }
                Reply::Open
            }
        }
    }

    fn clause(&self, span: Span, draft: Option<&Draft>) -> Shown {
        let mut covers = Mask::values(self.spec, self.review.words_in(span));
        covers.extend(draft.into_iter().flat_map(|draft| Mask::args(self.spec, draft)));
        self.mask.show(span, &covers)
    }

    /// `known` are the calls that the rules have found in the message.
    fn route(&mut self, fragment: &Unrouted, known: &[Draft], into: &mut Understanding) {
        let subclauses = self.review.subclauses(fragment.span);
        let may_be_idle = !self.wording.validator.request.mentioned || !known.is_empty() || subclauses.len() > 1;
        let is_askable = !fragment.nearest.is_empty()
            && (1..=self.spec.limits.questions).contains(&subclauses.len())
            && !self.review.is_hedged_outside(fragment.span, known);
        if !is_askable {
            self.is_stuck = true;
            into.fragments.push(fragment.clone());
            return;
        }
        let commands = self.review.candidates(&fragment.nearest);
        let mut replies: Vec<(Span, Reply)> = Vec::new();
        for Subclause { span, is_added } in subclauses {
            let reply = self.ask(self.wording.route(&self.clause(span, None), &commands, may_be_idle));
            match (replies.last_mut(), &reply) {
                // Two sentences about one thing are one request.
                (Some((before, Reply::Answer(Answer::Command(same)))), Reply::Answer(Answer::Command(command)))
                    if same == command && !is_added && self.spec.commands[*command].free_text =>
                {
                    *before = before.join(span)
                }
                _ => replies.push((span, reply)),
            }
        }
        let mut left: Vec<Span> = Vec::new();
        let count = replies.len();
        for (span, reply) in replies {
            let drafts = match &reply {
                Reply::Answer(Answer::Command(command)) => self.review.fill(span, *command, into),
                _ => None,
            };
            match (drafts, reply) {
                (Some(drafts), _) => drafts.into_iter().for_each(|draft| into.drafts.push(self.complete(draft))),
                (_, Reply::Answer(Answer::Idle)) => self.outcome.settled.push(Settled::NoRequest(span)),
                (_, reply) => {
                    self.is_stuck |= !matches!(reply, Reply::Open);
                    left.push(span);
                }
            }
        }
        if left.len() == count {
            left = vec![fragment.span];
        }
        into.fragments.extend(left.into_iter().map(|span| Unrouted { span, nearest: fragment.nearest.clone() }));
    }

    /// The calls beside a clause that is said to be no request rest on that answer too.
    fn drop_idle(&mut self, understanding: &mut Understanding) {
        let Understanding { drafts, fragments, .. } = understanding;
        let may_rest = drafts.iter().all(|draft| self.spec.commands[draft.command].llm);
        let may_be_ignored = !drafts.is_empty() || !self.wording.validator.request.mentioned;
        self.outcome.settled.retain(|settled| {
            let Settled::NoRequest(span) = *settled else { return true };
            let is_dropped = may_rest && may_be_ignored && self.review.may_drop(span, drafts);
            if is_dropped {
                drafts.iter_mut().for_each(|draft| draft.by = Routed::Llm);
            } else {
                self.is_stuck = true;
                fragments.push(Unrouted::barred(span));
            }
            is_dropped
        });
    }

    /// A draft with its unread values and words settled, as far as the answers go.
    fn complete(&mut self, mut draft: Draft) -> Draft {
        if draft.by == Routed::Llm || is_open(&draft) {
            draft.unread.extend(self.review.excepted(&draft));
        }
        if !is_open(&draft) {
            return draft;
        }
        if !self.spec.commands[draft.command].llm || !draft.rivals.is_empty() {
            self.is_stuck = true;
            return draft;
        }
        self.review.join_split_words(&mut draft);
        // Every question is about the draft as the rules left it, so that no answer brings a new round.
        let before = draft.clone();
        let mut is_vouched_for = before.by == Routed::Llm;
        if !is_vouched_for && !before.unread.is_empty() {
            let question = self.wording.route(&self.clause(before.span, Some(&before)), &[before.command], false);
            let is_plain = self.review.leftover(&before, &before.unread).is_empty()
                && !self.review.holds_several_requests(&before);
            match self.ask(question.filter(|_| is_plain)) {
                Reply::Answer(Answer::Command(_)) => is_vouched_for = true,
                reply => self.is_stuck |= !matches!(reply, Reply::Open),
            }
        }
        let mut passed: Vec<Span> = if is_vouched_for { std::mem::take(&mut draft.unread) } else { Vec::new() };
        let settle = |arg: &Arg| if arg.is_read() { Some(arg.clone()) } else { self.value(&before, arg, &mut passed) };
        draft.args = before.args.iter().filter_map(settle).collect();
        if is_vouched_for || draft.args.len() < before.args.len() {
            draft.by = Routed::Llm;
        }
        let mut leftover = self.review.leftover(&draft, &passed);
        leftover.sort_unstable();
        leftover.dedup();
        self.is_stuck |= !leftover.is_empty();
        draft.unread.extend(leftover);
        draft
    }

    /// The argument with its answer; as it was without one; `None` if its words are no value.
    /// Adds to `passed` the words that the answer leaves out.
    fn value(&mut self, draft: &Draft, arg: &Arg, passed: &mut Vec<Span>) -> Option<Arg> {
        let (param, span) = (&self.spec.commands[draft.command].params[arg.param], arg.span.unwrap_or_default());
        // A text is copied, placeholders and all. Any other value may need its own digits: 2번 코트.
        let fragment = match param.kind {
            ParamKind::Text { .. } => self.clause(span, Some(draft)),
            _ => self.mask.show(span, &Mask::args(self.spec, draft)),
        };
        let may_be_idle = || {
            let others = draft.args.iter().filter(|other| other.is_read() || other.span != arg.span);
            self.review.leftover(&Draft { args: others.cloned().collect(), ..draft.clone() }, &[span]).is_empty()
        };
        let question =
            self.review.may_be_one_value(draft, arg).then(|| self.wording.value(&fragment, param, may_be_idle));
        let question = question.flatten();
        let said = question.as_ref().and_then(|question| self.answers.get(question.id())?.get("value"));
        let said = said.map(|said| said.as_str().map_or_else(|| said.to_string(), str::to_owned)).unwrap_or_default();
        let is_searched_for = matches!(param.kind, ParamKind::Text { .. }) && span == draft.span;
        let read = match self.ask(question) {
            Reply::Open => return Some(arg.clone()),
            Reply::Answer(Answer::Idle) => return None,
            Reply::Answer(Answer::Nothing) if is_searched_for && draft.by == Routed::Llm => return None,
            Reply::Answer(Answer::Excerpt(bytes)) => fragment.span_of(bytes).and_then(|part| {
                let is_free =
                    draft.args.iter().all(|other| !other.is_read() || other.span.is_none_or(|own| !own.overlaps(part)));
                passed.extend((is_free && !is_searched_for).then_some(span));
                is_free.then(|| (Given::Text(self.text.typed(part).to_owned()), part))
            }),
            Reply::Answer(Answer::Choice(value)) if self.keeps_numbers(span, &value) => {
                Some((Given::Choice(value), span))
            }
            Reply::Answer(Answer::Boolean(value)) if self.keeps_numbers(span, "") => {
                Some((Given::Boolean(value), span))
            }
            Reply::Answer(Answer::Reading(reading)) => Some((Given::Reading(reading), span)),
            _ => None,
        };
        let Some((given, span)) = read else {
            self.is_stuck = true;
            return Some(arg.clone());
        };
        let arg = Arg { param: arg.param, given, span: Some(span), source: Source::Llm };
        self.outcome.settled.push(Settled::Value { command: draft.command, arg: arg.clone(), said });
        Some(arg)
    }

    /// 2번 코트 may be `court_2`, but 굴착기 3대 is more than `excavator`.
    fn keeps_numbers(&self, span: Span, value: &str) -> bool {
        let readings =
            self.review.words_in(span).iter().filter(|word| word.is_sure_value).flat_map(|word| &word.readings);
        readings.into_iter().all(|reading| match reading {
            Reading::Number(number) | Reading::Ordinal(number) => value.contains(&number.normalize().to_string()),
            _ => true,
        })
    }
}

fn is_open(draft: &Draft) -> bool {
    !draft.unread.is_empty() || !draft.args.iter().all(Arg::is_read)
}
