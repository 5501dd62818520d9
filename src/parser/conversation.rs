//! A message that answers, corrects, confirms or cancels what was pending.

use super::pending::Waiting;
use super::turn::{Rest, Turn};
use crate::analyse::Message;
use crate::decide::{Decision, FollowUp, Place, decide, follow_up};
use crate::dialogue::{self, Interlude};
use crate::draft::{Arg, Draft, Given, Routed, Source};
use crate::parsed::Parsed;
use crate::reply::{Language, Line, listed_choices};
use crate::result::Status;
use crate::search::{Cuts, Scene};
use crate::validate::{Checked, Flaw, Objection, Standing, Typed};
use crate::value::Reading;
use crate::value::time::Time;

/// What the last reply asked about.
pub(super) struct Question<'a> {
    /// An index into the pending calls.
    index: usize,
    pub call: &'a Checked,
    pub param: Option<usize>,
    pub options: &'a [Typed],
}

impl<'a> Question<'a> {
    pub fn of(calls: &'a [Checked]) -> Option<Self> {
        let (index, call) = calls.iter().enumerate().rev().max_by_key(|(_, call)| call.status())?;
        let flaws = call.flaws().filter(|(.., flaw)| flaw.code().status() == call.status());
        let flaw = flaws.min_by_key(|(param, ..)| call.occasion().changes(*param));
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
    pub(super) fn continue_with(&self, scene: &Scene, waiting: &Waiting, original: &str) -> Option<Parsed> {
        let mut drafts = waiting.drafts.clone();
        let calls = self.validator().validate(&drafts, Standing::default());
        let mut question = Question::of(&calls)?;
        let cuts: Vec<Cuts> = (0..=calls.len() + question.call.rivals().len()).map(|_| Cuts::default()).collect();
        let (answer, message) = read_answer(scene, original, &cuts, &calls, &mut question);
        let answer = if waiting.has_lapsed { answer } else { self.widened(scene, message, &drafts, &question, answer) };
        let text = &*message.text;
        let own_words = match &answer {
            FollowUp::Values(args) => vec![Draft { args: args.clone(), ..drafts[question.index].clone() }],
            _ => Vec::new(),
        };
        let language = self.language(text, &own_words, Some(waiting.language));
        let is_answer = match &answer {
            FollowUp::Values(args) => args.iter().any(|arg| arg.source != Source::Text),
            _ => matches!(answer, FollowUp::Yes),
        };
        let interlude = dialogue::interlude(scene, message, question.call.command(), question.param).filter(|own| {
            !is_answer && !waiting.has_lapsed && (*own != Interlude::Options || !asks_for_a_list(scene, original))
        });
        if let Some(interlude) = interlude {
            return self.ask_again(waiting, &question, text, interlude, language);
        }
        let is_unread = matches!(answer, FollowUp::Other) && !waiting.has_lapsed && drafts.len() == 1;
        if let Some(revised) =
            is_unread.then(|| dialogue::revised(scene, self.validator(), message, &drafts[0], question.param)).flatten()
        {
            return Some(self.conclude(text, &revised, Rest::default(), Standing::default(), language));
        }
        let may_go_on = waiting.status == Status::Confirm && !matches!(answer, FollowUp::Yes | FollowUp::No);
        let more =
            may_go_on.then(|| dialogue::request_after_yes(scene, message, &drafts)).flatten().unwrap_or_default();
        let mut standing = Standing::default();
        match answer {
            FollowUp::Yes if waiting.has_lapsed => return Some(self.remark(original, Line::Lapsed, language)),
            _ if waiting.has_lapsed => return None,
            _ if is_choice_of_values(&question) && dialogue::is_for_all_options(message) => {
                let rivals = std::mem::take(&mut drafts[question.index].rivals);
                drafts.splice(question.index + 1..question.index + 1, rivals);
            }
            _ if !more.is_empty() => {
                // A second request that needs anything is asked about first, and then all are confirmed together.
                let checked = self.validator().validate(&self.expand(&more), standing);
                standing.confirmed = checked.iter().all(|call| call.status() == Status::Ok);
                drafts.extend(more);
            }
            FollowUp::Other | FollowUp::Text(_) => return None,
            FollowUp::No => return Some(self.remark(original, Line::Cancelled, language)),
            FollowUp::Yes if question.options.len() == 1 => {
                self.amend(&mut drafts[question.index], &question, vec![question.option(0)?])
            }
            FollowUp::Yes => standing.confirmed = waiting.status == Status::Confirm,
            FollowUp::Place(place) if !question.call.rivals().is_empty() => {
                pick_rival(&mut drafts[question.index], place.among(question.call.rivals().len() + 1)?)?
            }
            FollowUp::Place(place) if question.options.is_empty() => {
                let (param, given) =
                    (question.param?, Given::Choice(self.listed_at(&question, place, waiting.language)?));
                self.amend_all(
                    &mut drafts,
                    &calls,
                    &question,
                    &[Arg { param, given, span: None, source: Source::Lexicon }],
                );
            }
            FollowUp::Place(place) => {
                let option = question.option(place.among(question.options.len())?)?;
                self.amend(&mut drafts[question.index], &question, vec![option])
            }
            FollowUp::Values(args) if is_choice_of_values(&question) => {
                pick_rival(&mut drafts[question.index], rival_with(question.call, &args)?)?
            }
            FollowUp::Values(args) if dialogue::may_be_smaller_change(message, &drafts[question.index], &args) => {
                return None;
            }
            FollowUp::Values(args) => {
                let has_twin = drafts.iter().filter(|draft| draft.command == question.call.command()).count() > 1;
                if has_twin && question.param.is_none() {
                    return Some(self.remark(original, Line::WhichCall, language));
                }
                self.amend_all(&mut drafts, &calls, &question, &args);
                drafts = drafts.into_iter().flat_map(|draft| dialogue::spread(self.validator().spec, draft)).collect();
            }
        }
        let mut parsed = self.conclude(text, &drafts, Rest::default(), standing, language);
        if let Some(pending) =
            self.request.pending.as_ref().filter(|_| standing.confirmed && parsed.status == Status::Ok)
        {
            let (released, calls) = (pending.digest(), parsed.calls.iter_mut().take(waiting.drafts.len()));
            calls.enumerate().for_each(|(at, call)| call.id = Some(format!("{released}-{at}")));
        }
        Some(parsed)
    }

    /// "Both" and "all but the study" as the values that they stand for.
    fn widened(
        &self,
        scene: &Scene,
        message: &Message,
        drafts: &[Draft],
        question: &Question,
        answer: FollowUp,
    ) -> FollowUp {
        let given = if let FollowUp::Values(args) = &answer { args.clone() } else { Vec::new() };
        let Some(param) = question.param.filter(|&param| given.iter().all(|arg| arg.param != param)) else {
            return answer;
        };
        let args = match question.options {
            [] => dialogue::all_in_answer(scene, self.validator(), message, &drafts[question.index], param, &given),
            // Two readings of one word, as the two halves of a day are, cannot both be meant.
            [_, _, ..] if question.call.by() == Routed::Context && dialogue::is_for_all_options(message) => {
                (0..question.options.len()).map(|at| question.option(at)).collect()
            }
            _ => None,
        };
        args.map_or(answer, |args| FollowUp::Values([args, given].concat()))
    }

    /// The choice that the question has listed at a place, unless the number could as well be a part of another.
    fn listed_at(&self, question: &Question, place: Place, language: Language) -> Option<String> {
        let param = &self.model().spec.commands[question.call.command()].params[question.param?];
        let mut listed = listed_choices(self.validator(), param, language);
        let at = place.among(listed.len())?;
        let digits = |value: &String| String::from_iter(value.matches(|c: char| c.is_ascii_digit()));
        let is_plain = match place {
            Place::Nth(nth) => {
                listed.iter().all(|value| digits(value).is_empty()) || digits(&listed[at]).parse() == Ok(nth)
            }
            Place::Middle | Place::Last => true,
        };
        is_plain.then(|| listed.swap_remove(at))
    }

    /// The command and the parameter that the last reply asked for.
    pub(super) fn awaited(&self, waiting: &Waiting) -> Option<(usize, usize)> {
        let calls = self.validator().validate(&waiting.drafts, Standing::default());
        let question = Question::of(&calls).filter(|_| !waiting.has_lapsed)?;
        Some((question.call.command(), question.param?))
    }

    /// The waiting calls with the value that an LLM has found in a reply to their question.
    pub(super) fn complete_by_llm(&self, waiting: &Waiting, decision: &Decision) -> Option<Parsed> {
        let mut drafts = waiting.drafts.clone();
        let calls = self.validator().validate(&drafts, Standing::default());
        let (question, [answer]) = (Question::of(&calls)?, &decision.drafts[..]) else { return None };
        if decision.is_open()
            || answer.by != Routed::Llm
            || answer.command != question.call.command()
            || !answer.gives(question.param?)
        {
            return None;
        }
        self.amend_all(&mut drafts, &calls, &question, &answer.args);
        let draft = &mut drafts[question.index];
        (draft.by, draft.needs_yes) = (Routed::Llm, draft.needs_yes || answer.needs_yes);
        let text = &decision.message.text;
        let language = self.language(text, &decision.drafts, Some(waiting.language));
        Some(self.conclude(text, &drafts, Rest::default(), Standing::default(), language))
    }

    /// "Change the brightness of the kitchen and the study" is asked once, and answered for both.
    fn amend_all(&self, drafts: &mut [Draft], calls: &[Checked], question: &Question, args: &[Arg]) {
        let shares_question = |call: &Checked| {
            let lacks = |arg: &Arg| {
                call.flaws()
                    .any(|(param, _, flaw)| param == arg.param && matches!(flaw, Flaw::Missing | Flaw::NoHour(_)))
            };
            call.command() == question.call.command() && args.iter().all(lacks)
        };
        for (index, call) in
            calls.iter().enumerate().filter(|(index, call)| *index == question.index || shares_question(call))
        {
            self.amend(&mut drafts[index], &Question { index, call, ..*question }, args.to_vec());
        }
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
        // A new value ends a change by an amount, and a new subject has it worked out anew.
        if let Some(change) = draft.occasion.change {
            draft.occasion.change = Some(change).filter(|_| args.iter().all(|arg| arg.param != change.param));
            draft.args.iter_mut().filter(|arg| arg.param == change.param).for_each(|arg| arg.given = Given::WANTED);
        }
        // The items of a list that were not in question stay.
        let is_list = |param: usize| self.model().spec.commands[draft.command].params[param].list;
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

/// Turns `question` to another call if the answer is about that one. `cuts` has one for each call and rival, and one more.
fn read_answer<'c, 'm, 't: 'm>(
    scene: &Scene,
    original: &'t str,
    cuts: &'m [Cuts<'t>],
    calls: &'c [Checked],
    question: &mut Question<'c>,
) -> (FollowUp, &'m Message<'m>) {
    let mut cuts = cuts.iter();
    let mut read = |command, param| {
        follow_up(scene, original, cuts.next().expect("there is one for each reading"), command, param)
    };
    let (answer, message) = read(question.call.command(), question.param);
    if !question.call.rivals().is_empty() {
        let others = question.call.rivals().iter().map(|rival| read(rival.command(), None).0);
        let answers: Vec<FollowUp> = [answer.clone()].into_iter().chain(others).collect();
        let mut chosen = answers.iter().enumerate().filter(|(_, answer)| matches!(answer, FollowUp::Yes));
        if let (Some((only, _)), None) = (chosen.next(), chosen.next()) {
            return (FollowUp::Place(Place::Nth(only + 1)), message);
        }
    }
    if !matches!(answer, FollowUp::Other | FollowUp::Text(_)) {
        return (answer, message);
    }
    for (index, call) in calls.iter().enumerate().filter(|(_, call)| call.command() != question.call.command()) {
        if let found @ (FollowUp::Values(_), _) = read(call.command(), None) {
            *question = Question { index, call, param: None, options: &[] };
            return found;
        }
    }
    match answer {
        FollowUp::Text(arg) if own_calls(scene, original).is_empty() => (FollowUp::Values(vec![arg]), message),
        _ => (FollowUp::Other, message),
    }
}

/// The calls that a message surely asks for by itself.
fn own_calls(scene: &Scene, original: &str) -> Vec<Draft> {
    let cuts = Cuts::default();
    let wholes = scene.read(original, &cuts);
    decide(scene, &wholes).drafts.into_iter().filter(|draft| !draft.is_unsure).collect()
}

/// Whether a question about the options is one that the spec has a command for.
fn asks_for_a_list(scene: &Scene, original: &str) -> bool {
    let lists = |draft: &Draft| draft.confidence == 1.0 || scene.model.commands[draft.command].is_search;
    own_calls(scene, original).iter().any(|draft| !draft.is_open() && lists(draft))
}

/// Whether the user has to pick among calls of one command.
fn is_choice_of_values(question: &Question) -> bool {
    let rivals = question.call.rivals();
    !rivals.is_empty() && rivals.iter().all(|rival| rival.command() == question.call.command())
}

/// The place of the one call, among it and its rivals, that has these choices.
fn rival_with(call: &Checked, args: &[Arg]) -> Option<usize> {
    let has = |call: &Checked, arg: &Arg| match (&arg.given, call.slots()[arg.param].value()) {
        (Given::Choice(said), Some(Typed::Choice(value))) => *said == value,
        _ => false,
    };
    let all = [call].into_iter().chain(call.rivals()).enumerate();
    let mut having = all.filter(|(_, call)| args.iter().all(|arg| has(call, arg))).map(|(at, _)| at);
    having.next().filter(|_| having.next().is_none())
}

pub(super) fn reading_of(value: &Typed) -> Option<Reading> {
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
