//! A message that answers, corrects, confirms or cancels what was pending.

use super::pending::Waiting;
use super::turn::{Turn, language_of};
use crate::fill::{Arg, Draft, Given, Source};
use crate::reply::Line;
use crate::result::{Parsed, Status};
use crate::spec::ParamKind;
use crate::text::Text;
use crate::understand::FollowUp;
use crate::validate::{Checked, Flaw, Objection, Standing, Typed};
use crate::value::Reading;
use crate::value::time::Time;

/// What the last reply asked about.
struct Question<'a> {
    /// An index into the pending calls.
    index: usize,
    call: &'a Checked,
    param: Option<usize>,
    options: &'a [Typed],
}

impl<'a> Question<'a> {
    fn of(calls: &'a [Checked]) -> Option<Self> {
        let (index, call) = calls.iter().enumerate().rev().max_by_key(|(_, call)| call.status())?;
        let flaw = call.flaws().find(|(.., flaw)| flaw.code().status() == call.status());
        let param = flaw.map(|(param, ..)| param).or_else(|| call.objections().iter().find_map(Objection::param));
        let options = if let Some((.., Flaw::Ambiguous(options))) = flaw { options.as_slice() } else { &[] };
        Some(Self { index, call, param, options })
    }

    fn option(&self, at: usize) -> Option<Arg> {
        Some(Arg {
            param: self.param?,
            given: Given::Json(self.options.get(at)?.to_json()),
            span: None,
            source: Source::Grammar,
        })
    }
}

impl Turn<'_> {
    /// `None` for a change of subject.
    pub(super) fn continue_with(&self, waiting: Waiting, text: &mut Text) -> Option<Parsed> {
        let Waiting { mut drafts, status, language, has_lapsed } = waiting;
        let calls = self.validator().validate(&drafts, Standing::default());
        let mut question = Question::of(&calls)?;
        let answer = self.read_answer(text, &mut drafts, &calls, &mut question);
        let own_words = |args: &[Arg]| [Draft { args: args.to_vec(), ..drafts[question.index].clone() }];
        let said = if let FollowUp::Values(args) = &answer {
            language_of(text, &own_words(args))
        } else {
            language_of(text, &[])
        };
        let language = said.unwrap_or(language);
        let mut standing = Standing::default();
        match answer {
            FollowUp::Other => return None,
            FollowUp::Yes if has_lapsed => return Some(self.remark(text, Line::Lapsed, language)),
            _ if has_lapsed => return None,
            FollowUp::No => return Some(self.remark(text, Line::Cancelled, language)),
            FollowUp::Yes if question.options.len() == 1 => {
                self.amend(&mut drafts[question.index], &question, vec![question.option(0)?])
            }
            FollowUp::Yes => standing.confirmed = status == Status::Confirm,
            FollowUp::Nth(nth) if !question.call.rivals().is_empty() => {
                pick_rival(&mut drafts[question.index], nth.checked_sub(1)?)?
            }
            FollowUp::Nth(nth) => {
                self.amend(&mut drafts[question.index], &question, vec![question.option(nth.checked_sub(1)?)?])
            }
            FollowUp::Values(args) => {
                let has_twin = drafts.iter().filter(|draft| draft.command == question.call.command()).count() > 1;
                if has_twin && question.param.is_none() {
                    return Some(self.remark(text, Line::WhichCall, language));
                }
                // 거실이랑 안방 밝기 바꿔줘 is asked once, and answered for both.
                let shares_question = |call: &Checked| {
                    let lacks = |arg: &Arg| {
                        call.flaws().any(|(param, _, flaw)| {
                            param == arg.param && matches!(flaw, Flaw::Missing | Flaw::NoHour(_))
                        })
                    };
                    call.command() == question.call.command() && args.iter().all(lacks)
                };
                for (index, call) in
                    calls.iter().enumerate().filter(|(index, call)| *index == question.index || shares_question(call))
                {
                    self.amend(&mut drafts[index], &Question { index, call, ..question }, args.clone());
                }
            }
        }
        Some(self.conclude(text, &drafts, &[], standing, language))
    }

    /// Turns `question` to another call if the answer is about that one.
    fn read_answer<'c>(
        &self,
        text: &mut Text,
        drafts: &mut [Draft],
        calls: &'c [Checked],
        question: &mut Question<'c>,
    ) -> FollowUp {
        let (understander, context) = (self.understander(), self.context());
        if !question.call.rivals().is_empty() {
            let commands = [question.call].into_iter().chain(question.call.rivals()).map(Checked::command);
            let answers: Vec<_> =
                commands.map(|command| understander.follow_up(text, context, command, None)).collect();
            let mut chosen = answers.iter().enumerate().filter(|(_, answer)| matches!(answer, FollowUp::Yes));
            if let (Some((only, _)), None) = (chosen.next(), chosen.next()) {
                return FollowUp::Nth(only + 1);
            }
        }
        let answer = understander.follow_up(text, context, question.call.command(), question.param);
        if !matches!(answer, FollowUp::Other) {
            return answer;
        }
        for (index, call) in calls.iter().enumerate().filter(|(_, call)| call.command() != question.call.command()) {
            if let values @ FollowUp::Values(_) = understander.follow_up(text, context, call.command(), None) {
                *question = Question { index, call, param: None, options: &[] };
                return values;
            }
        }
        let params = &understander.spec.commands[drafts[question.index].command].params;
        let is_text = |param: &usize| matches!(params[*param].kind, ParamKind::Text { .. });
        let is_new_request = || !understander.understand(&mut Text::new(text.original()), context).drafts.is_empty();
        let whole = question
            .param
            .filter(is_text)
            .filter(|_| !is_new_request())
            .and_then(|param| understander.whole_text(text, context, question.call.command(), param));
        whole.map_or(FollowUp::Other, |arg| FollowUp::Values(vec![arg]))
    }

    /// Puts new values in the place of the old, which supply what they leave unsaid.
    fn amend(&self, draft: &mut Draft, question: &Question, mut args: Vec<Arg>) {
        for arg in &mut args {
            let earlier = question.call.slots()[arg.param].items().first().and_then(|item| match &item.outcome {
                Ok(value) => reading_of(value),
                Err(Flaw::Ambiguous(options)) => reading_of(options.first()?),
                Err(flaw) => reading_of(&flaw.refused()?),
            });
            if let (Given::Part(time, _), Some(Reading::Time(earlier))) = (&mut arg.given, &earlier) {
                *time = time.amend(earlier);
            }
            let Given::Reading(reading) = &arg.given else { continue };
            let amended = earlier.and_then(|earlier| reading.amending(&earlier));
            let picked = amended
                .as_ref()
                .filter(|_| question.param == Some(arg.param))
                .and_then(|said| self.option_within(said, question.options));
            if let Some(given) = picked.map(|option| Given::Json(option.to_json())).or(amended.map(Given::Reading)) {
                arg.given = given;
            }
        }
        // The items of a list that were not in question stay.
        let is_list = |param: usize| self.understander().spec.commands[draft.command].params[param].list;
        let stays =
            |old: &Arg| is_list(old.param) && !question.options.is_empty() && matches!(old.given, Given::Json(_));
        let kept = draft.args.iter().filter(|old| stays(old) || args.iter().all(|new| new.param != old.param));
        draft.args = kept.cloned().chain(args.iter().cloned()).collect();
    }

    /// The one option that lies in a part of the day: the answer 오후 to "3 am or 3 pm?".
    fn option_within<'o>(&self, said: &Reading, options: &'o [Typed]) -> Option<&'o Typed> {
        let Reading::Time(time) = said else { return None };
        let extent = Typed::from(time.extent(&self.setting).ok().filter(|_| !time.has_clock())?.best);
        let mut within = options.iter().filter(|option| option.compare(&extent).is_some_and(|order| order.is_eq()));
        within.next().filter(|_| within.next().is_none())
    }
}

fn reading_of(value: &Typed) -> Option<Reading> {
    Some(match value {
        Typed::Date(day) => Reading::Time(Time::from(*day)),
        Typed::Time(clock) => Reading::Time(Time::from(*clock)),
        Typed::DateTime(at) => Reading::Time(Time::from(*at)),
        Typed::Duration(length) => Reading::Duration(*length),
        Typed::Recurrence(rule) => Reading::Recurrence(rule.parse().ok()?),
        _ => return None,
    })
}

fn pick_rival(draft: &mut Draft, at: usize) -> Option<()> {
    let rivals = std::mem::take(&mut draft.rivals);
    if let Some(at) = at.checked_sub(1) {
        *draft = rivals.into_iter().nth(at)?;
    }
    Some(())
}
