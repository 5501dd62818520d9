//! Calls for later: a time that no parameter takes becomes the `at` of a `schedulable` command.

use super::qualifier::{Meaning, Qualifier};
use crate::analyse::Message;
use crate::draft::{Draft, Routed};
use crate::lang::{self, Force, Order};
use crate::validate::Validator;
use crate::value::Reading;
use crate::value::time::Time;
use crate::words::{Function, Marks, Word};

/// The instants of a message that no settled call has taken. One may be said as a goal if a call `may_move` to it.
pub(super) fn find(message: &Message, drafts: &[Draft], may_move: bool) -> Vec<Qualifier> {
    let words: Vec<&Word> = message.words.iter().collect();
    let settled = || drafts.iter().filter(|draft| !draft.is_open());
    let is_told = |at: usize| {
        let clause = message.clauses.iter().find(|clause| clause.words.contains(&at));
        clause.is_some_and(|clause| clause.may_be_background() && clause.force != Force::Empty)
    };
    let instant = |(at, word): (usize, &&Word)| {
        let Some(Reading::Time(time)) = word.readings.first().filter(|_| word.is_sure_value) else { return None };
        let is_instant = (time.has_clock() || time.has_length()) && !time.is_interval() && !time.is_open();
        let cases = if may_move && !time.has_length() { Marks::AT | Marks::TO } else { Marks::AT };
        let says_when = (lang::case(&words, at..at + 1) & (Marks::CASES - cases - Marks::ALSO)).is_empty();
        let is_free = !settled().any(|draft| draft.span.contains(word.stem)) && !is_told(at);
        let preposition = at.checked_sub(1).filter(|&at| words[at].does(Function::PREPOSITION) && words[at].has(cases));
        // The "on" of "turn it on in an hour" is no preposition.
        let preposition = preposition.filter(|&at| !words[at].does(Function::ADVERB_PARTICLE));
        // "At 5" is a time, and a bare "5" any number.
        let is_marked = !word.is_number() || preposition.is_some() || word.has(cases);
        (is_instant && is_marked && says_when && is_free).then(|| Qualifier {
            words: [at].into_iter().chain(preposition).collect(),
            meaning: Meaning::At(time.clone()),
        })
    };
    words.iter().enumerate().filter_map(instant).collect()
}

/// `None` if the call cannot wait, has a parameter that the time could be for, or the time is not ahead.
pub(super) fn set(validator: Validator, draft: &mut Draft, time: &Time) -> Option<()> {
    let command = &validator.spec.commands[draft.command];
    let wants_time = command.params.iter().enumerate().any(|(at, param)| param.kind.is_time() && !draft.gives(at));
    let time = match (draft.occasion.at, &draft.occasion.replaces) {
        _ if !command.schedulable || wants_time => return None,
        (Some(earlier), Some(_)) if !time.has_length() => time.amend(&Time::from(earlier)),
        (Some(_), None) if draft.by != Routed::Context => return None,
        _ => time.clone(),
    };
    let at = time.datetime(validator.setting, None).ok()?.best;
    draft.occasion.at = Some(at);
    (at > validator.setting.now).then_some(())
}

/// A time reaches over the calls that share its verb. `None` where it cannot be told how far it reaches.
pub(super) fn share(validator: Validator, message: &Message, drafts: &mut [Draft]) -> Option<()> {
    let has_verb = |draft: &Draft| {
        let words = message.words_in(draft.span);
        let heads = || message.clauses.iter().filter_map(|clause| clause.head);
        match lang::of(words).order() {
            Order::HeadLast => words.iter().any(Word::is_finite),
            Order::HeadFirst => heads().any(|head| draft.span.contains(message.words[head].stem)),
        }
    };
    let says = |draft: &Draft, is_it: fn(&Word) -> bool| message.words_in(draft.span).iter().any(is_it);
    let is_head_last = lang::of(&message.words).order() == Order::HeadLast;
    let forward = (1..drafts.len()).map(|at| (at - 1, at));
    for (from, to) in forward.clone().chain(forward.rev().map(|(earlier, later)| (later, earlier))) {
        let (earlier, later) = (&drafts[from.min(to)], &drafts[from.max(to)]);
        if drafts[from].occasion.at.is_none() || drafts[to].occasion.at.is_some() || says(&drafts[to], Word::is_now) {
            continue;
        }
        let is_next_step = is_head_last
            || later.args.iter().any(|arg| arg.span.is_some_and(|span| !later.span.contains(span)))
            || message.words.iter().any(|word| word.does(Function::THEN));
        match has_verb(if is_head_last { earlier } else { later }) {
            false if validator.spec.commands[drafts[to].command].schedulable => {
                drafts[to].occasion.at = drafts[from].occasion.at;
            }
            true if to < from && is_next_step => {}
            _ => return None,
        }
    }
    Some(())
}
