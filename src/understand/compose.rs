//! Writes a plan out as drafts and fragments.

use std::ops::Range;

use super::carry::share_with_items;
use super::message::Message;
use super::plan::{Plan, Segment, Step};
use super::{Scene, Understanding, Unrouted};
use crate::clause::Mood;
use crate::fill::{Arg, Draft, Given, Routed, Source};
use crate::route::{self, Account, Attempt, Verdict};
use crate::spec::{Param, ParamKind};
use crate::text::{Span, Text};
use crate::words::{Function, Marks, Sort, Word};

/// The most commands that a route question offers.
const MOST_NEAREST: usize = 5;

impl Scene<'_> {
    pub(super) fn compose(self, text: &Text, message: &Message, plan: &Plan) -> Understanding {
        let mut understanding = Understanding::default();
        if self.is_listed_chatter(text, message) {
            understanding.note(self.context, || "it is one of the spec's examples of what to ignore".into());
        } else if plan.has(Step::Call) || plan.has(Step::Partial) {
            self.compose_calls(text, message, plan, &mut understanding);
        } else if !message.pieces.is_empty() {
            self.place(text, message, &plan.segments, false, &mut understanding);
        }
        if self.context.explain {
            self.explain(message, plan, &mut understanding);
        }
        understanding
    }

    fn compose_calls(self, text: &Text, message: &Message, plan: &Plan, into: &mut Understanding) {
        let is_one_fragment = |a: &Segment, b: &Segment| {
            a.step == Step::Fragment
                && b.step == Step::Fragment
                && message.lender(a.pieces.clone()).is_some_and(|lender| lender.is_binding)
        };
        let mut asides: Vec<&Segment> = Vec::new();
        let mut requests = 0_usize;
        for run in plan.segments.chunk_by(is_one_fragment) {
            let segment = &run[0];
            match segment.step {
                Step::Idle | Step::Courtesy => {}
                Step::Aside => asides.push(segment),
                Step::Fragment => self.place(text, message, run, true, into),
                // With several requests it is not plain which one is taken back.
                Step::Retraction
                    if requests == 1 && into.fragments.is_empty() && segment.pieces.end == message.pieces.len() =>
                {
                    into.drafts.clear()
                }
                Step::Retraction if requests > 0 => {
                    into.fragments.push(Unrouted::barred(message.span_of(segment.pieces.clone())))
                }
                Step::Retraction => {}
                // 9A, 아니 9C로: what the rules could not pair up is still no second request.
                Step::Call if requests > 0 && opens_with_correction(message, segment) => {
                    into.fragments.push(Unrouted::barred(message.span_of(segment.pieces.clone())))
                }
                Step::Call | Step::Partial => {
                    let mut draft = self.draft(message, segment, &segment.attempts[0]);
                    draft.rivals =
                        route::rivals(&segment.attempts).map(|rival| self.draft(message, segment, rival)).collect();
                    self.carry(text, message, &std::mem::take(&mut asides), &mut draft, into);
                    // 예약하려는데요, 내일 3시로 예약해 주세요 asks once.
                    let is_preamble = |earlier: &mut Draft| {
                        let params = &self.router.spec.commands[earlier.command].params;
                        let lacks = |(index, param): (usize, &Param)| {
                            param.is_required() && earlier.args.iter().all(|arg| arg.param != index)
                        };
                        let is_repeated = |arg: &Arg| {
                            draft.args.iter().any(|own| {
                                own.param == arg.param && (own.span == arg.span || own.given.is_same_choice(&arg.given))
                            })
                        };
                        earlier.command == draft.command
                            && earlier.unread.is_empty()
                            && params.iter().enumerate().any(lacks)
                            && earlier.args.iter().all(is_repeated)
                    };
                    requests = requests.saturating_sub(usize::from(into.drafts.pop_if(is_preamble).is_some()));
                    share_with_items(message, &draft, &mut into.drafts);
                    into.drafts.extend(spread(draft, segment.attempts[0].spread));
                    requests += 1;
                }
            }
        }
        self.weigh_afterthoughts(text, message, &asides, into);
    }

    fn draft(self, message: &Message, segment: &Segment, attempt: &Attempt) -> Draft {
        let words = message.words_of(segment.pieces.clone());
        let templates = &self.router.profiles.commands[attempt.command].templates;
        let is_pattern = attempt.template.is_some_and(|template| templates[template].is_pattern);
        let mut draft = Draft {
            command: attempt.command,
            by: if is_pattern { Routed::Pattern } else { Routed::Examples },
            confidence: 1.0,
            span: message.span_of(segment.pieces.clone()),
            args: attempt.args.clone(),
            rivals: Vec::new(),
            unread: Vec::new(),
            morning: message.suggests_morning,
        };
        for run in unread_runs(words, &attempt.accounts) {
            let span = words[run.start].span.join(Span::new(
                words[run.end - 1].span.start,
                words[run.end - 1].bare_end.max(words[run.end - 1].stem.end),
            ));
            match self.param_for_unread(&draft, &words[run]) {
                Some(param) => {
                    draft.args.push(Arg { param, given: Given::Unread, span: Some(span), source: Source::Text })
                }
                None => draft.unread.push(span),
            }
        }
        draft.args.sort_by_key(|arg| arg.span);
        draft
    }

    /// The parameter whose value these unread words most likely are. A condition or a negation is none.
    pub(super) fn param_for_unread(self, draft: &Draft, words: &[Word]) -> Option<usize> {
        let (params, habits) =
            (&self.router.spec.commands[draft.command].params, &self.router.profiles.commands[draft.command].habits);
        let is_barred = |word: &Word| !word.reservations().is_empty() || !word.is_content() || word.is_finite();
        if words.iter().any(is_barred) || words.iter().all(Word::is_value) {
            return None;
        }
        let is_given = |param: usize| draft.args.iter().any(|arg| arg.param == param);
        let is_choice = |param: usize| matches!(params[param].kind, ParamKind::Choice(_));
        let is_timely = words.iter().any(|word| !word.readings.is_empty() || word.is_a(Sort::Counter));
        let case = words[words.len() - 1].marks & Marks::ROLES;
        let is_open = |&param: &usize| match is_given(param) {
            true => params[param].list,
            false => params[param].is_required() || is_choice(param) || is_timely,
        };
        let rank = |&param: &usize| {
            (
                params[param].is_required() && !is_given(param),
                case.intersects(habits[param].cases),
                is_choice(param) != is_timely,
            )
        };
        (0..params.len()).filter(is_open).rev().max_by_key(rank)
    }

    /// Finds a place for segments that the rules could not read: a command of the classifier's, the
    /// channel's default, a fragment, or none because they ask for nothing.
    pub(super) fn place(
        self,
        text: &Text,
        message: &Message,
        run: &[Segment],
        is_beside_call: bool,
        into: &mut Understanding,
    ) {
        let pieces = run[0].pieces.start..run[run.len() - 1].pieces.end;
        let attempts = || run.iter().flat_map(|segment| &segment.attempts);
        let is_mentioned = attempts()
            .any(|attempt| attempt.verdict == Verdict::Mentioned && !attempt.accounts.contains(&Account::Unread));
        let is_free =
            self.router.spec.commands.iter().any(|command| command.free_text) || self.understander.has_many_examples();
        if is_free
            && !is_mentioned
            && let Some(drafts) = self.classify(text, message, run, into)
        {
            into.drafts.extend(drafts);
            return;
        }
        if !is_beside_call && self.is_chatter(text, message, run) {
            into.note(self.context, || "it asks for nothing".into());
            return;
        }
        if let Some(draft) = self.by_default(text, message, run) {
            into.drafts.push(draft);
            return;
        }
        let is_barred = |piece: usize| matches!(message.moods[piece], Mood::Conditional | Mood::Forbidden);
        let span = message.span_of(pieces.clone());
        if pieces.clone().any(is_barred) || is_mentioned || run.iter().any(|segment| segment.step == Step::Retraction) {
            into.fragments.push(Unrouted::barred(span));
            return;
        }
        let mut near: Vec<&Attempt> = attempts()
            .filter(|attempt| attempt.accounts.iter().any(|account| matches!(account, Account::Term(_))))
            .collect();
        near.sort_by_key(|attempt| -attempt.score);
        let ranked = self.rank(text, message, pieces).into_iter().map(|ranked| ranked.class);
        let commands = 0..self.router.spec.commands.len();
        let mut nearest: Vec<usize> = Vec::new();
        for command in
            near.iter().take(MOST_NEAREST - 2).map(|attempt| attempt.command).chain(ranked).chain(commands.clone())
        {
            let is_open =
                commands.contains(&command) && self.router.offers(command) && self.router.spec.commands[command].llm;
            nearest.extend((is_open && !nearest.contains(&command)).then_some(command));
            if nearest.len() == MOST_NEAREST {
                break;
            }
        }
        nearest.extend(
            self.default.filter(|default| !nearest.contains(default) && self.router.spec.commands[*default].llm),
        );
        into.fragments.push(Unrouted { span, nearest });
    }
}

fn opens_with_correction(message: &Message, segment: &Segment) -> bool {
    let mut opening = message.words_of(segment.pieces.clone()).iter().take_while(|word| !word.is_content());
    opening.any(|word| word.does(Function::CORRECTION))
}

/// Unread words that stand together, with the articles and prepositions between them.
pub(super) fn unread_runs(words: &[Word], accounts: &[Account]) -> Vec<Range<usize>> {
    let unread: Vec<usize> = (0..words.len()).filter(|&at| accounts[at] == Account::Unread).collect();
    let is_link =
        |at: usize| accounts[at] == Account::Idle && !words[at].does(Function::AND | Function::COMMA | Function::STOP);
    let is_one_run = |a: &usize, b: &usize| (a + 1..*b).all(is_link) && !words[*a].has(Marks::JOINED);
    unread.chunk_by(is_one_run).map(|run| run[0]..run[run.len() - 1] + 1).collect()
}

/// One draft for each of the values that `param` was given.
pub(super) fn spread(draft: Draft, param: Option<usize>) -> Vec<Draft> {
    let Some(param) = param else { return vec![draft] };
    let (own, shared): (Vec<&Arg>, Vec<&Arg>) = draft.args.iter().partition(|arg| arg.param == param);
    let with =
        |arg: &&Arg| Draft { args: shared.iter().chain([arg]).map(|&arg| arg.clone()).collect(), ..draft.clone() };
    own.iter().map(with).collect()
}
