//! Values that pass from one call to a later one. Only what is said of a whole list passes backward.

use crate::analyse::Message;
use crate::draft::{Arg, Draft};
use crate::lang::{self, Order};
use crate::search::Scene;
use crate::spec::{Param, ParamKind};
use crate::words::{Function, Marks, Word};

const MOST_ITEMS: usize = 16;

/// Adds the calls of a draft to those before it: `copies` for each value of `spread`. `false` if it cannot
/// be told what it is to add.
pub(super) fn join(
    scene: &Scene,
    message: &Message,
    mut draft: Draft,
    spread: Option<usize>,
    copies: usize,
    earlier: &mut Vec<Draft>,
) -> bool {
    if !inherit(scene, message, &mut draft, earlier) {
        return false;
    }
    earlier.pop_if(|last| is_preamble(scene, last, &draft));
    share_with_items(message, &draft, earlier);
    let Some(param) = spread else {
        earlier.extend(std::iter::repeat_n(draft, copies));
        return true;
    };
    let (own, shared): (Vec<&Arg>, Vec<&Arg>) = draft.args.iter().partition(|arg| arg.param == param);
    earlier.extend(
        own.iter()
            .map(|arg| Draft { args: shared.iter().chain([arg]).map(|&arg| arg.clone()).collect(), ..draft.clone() }),
    );
    true
}

fn has_head(message: &Message, draft: &Draft) -> bool {
    message.clauses.iter().filter_map(|clause| clause.head).any(|head| draft.span.contains(message.words[head].stem))
}

fn says(message: &Message, draft: &Draft, function: Function) -> bool {
    message.words_in(draft.span).iter().any(|word| word.does(function))
}

/// Completes a draft from the call before it.
fn inherit(scene: &Scene, message: &Message, draft: &mut Draft, all: &[Draft]) -> bool {
    let Some(earlier) = all.last() else { return true };
    let commands = &scene.model.spec.commands;
    let (params, is_repeated) = (&commands[draft.command].params, earlier.command == draft.command);
    // "Respectively" pairs two lists, and "and then home" has to bring something of its own.
    let lacks_value = (0..params.len()).any(|param| params[param].is_required() && !draft.gives(param));
    if is_repeated
        && lacks_value
        && (says(message, earlier, Function::EACH) || draft.args.is_empty() && !has_head(message, draft))
    {
        return false;
    }
    // "The mocha iced" is about an item that has been ordered, and no order of its own.
    let names_again = |arg: &Arg| {
        all.iter().rev().take(MOST_ITEMS).flat_map(|own| &own.args).any(|own| {
            params[arg.param].is_required() && own.param == arg.param && own.given.is_same_choice(&arg.given)
        })
    };
    let is_remark = is_repeated
        && params.iter().any(|param| param.is_count() && !param.is_required())
        && !draft.args.iter().any(|arg| params[arg.param].is_count())
        && !says(message, draft, Function::SINGLE);
    if is_remark && !has_head(message, draft) && draft.args.iter().any(names_again) {
        return false;
    }
    // Both topics of "the hall's place and hours" are the hall's.
    let is_second_topic =
        draft.args.is_empty() && message.words_in(earlier.span).last().is_some_and(|word| word.has(Marks::JOINED));
    let says_one = says(message, draft, Function::SINGLE);
    for (index, param) in params.iter().enumerate() {
        let is_source = |arg: &&Arg| {
            arg.is_read()
                && if is_repeated {
                    arg.param == index
                } else {
                    is_same_thing(&commands[earlier.command].params[arg.param], param)
                }
        };
        let sources: Vec<&Arg> = earlier.args.iter().filter(is_source).collect();
        // After "the kitchen and the study", it would be a guess which of them is meant.
        let is_one_of_several = all.iter().rev().nth(1).is_some_and(|other| {
            other.span == earlier.span
                && other.args.iter().filter(is_source).map(|arg| arg.span).ne(sources.iter().map(|arg| arg.span))
        });
        match (draft.args.iter_mut().find(|arg| arg.param == index), &sources[..]) {
            // In "tomorrow at 3 the hall, at 5 the gym", the second hour is tomorrow's too.
            (Some(own), [source]) if is_repeated => own.follow(source),
            (Some(own), _) if own.time().is_some_and(|time| !time.has_day()) => {
                let is_planned = |arg: &&Arg| arg.time().is_some_and(|time| time.has_clock() && time.is_planned_day());
                earlier.args.iter().filter(is_planned).take(1).for_each(|source| own.follow(source));
            }
            (None, _) if says_one && param.is_count() && is_repeated => {}
            (None, _)
                if (param.is_required() || is_second_topic)
                    && (sources.len() == 1 || param.list)
                    && !is_one_of_several =>
            {
                draft.args.extend(sources.into_iter().map(|arg| Arg { param: index, ..arg.clone() }));
            }
            _ => {}
        }
    }
    true
}

/// Whether a value for one parameter is also what another command's parameter is about.
fn is_same_thing(earlier: &Param, later: &Param) -> bool {
    match earlier.kind {
        ParamKind::Boolean => false,
        ParamKind::Choice(_) => earlier.kind.is_like(&later.kind),
        _ => earlier.name == later.name && earlier.kind.is_like(&later.kind),
    }
}

/// "I'd like to book. Book it for tomorrow at 3" asks once.
fn is_preamble(scene: &Scene, earlier: &Draft, draft: &Draft) -> bool {
    let params = &scene.model.spec.commands[earlier.command].params;
    let is_repeated = |arg: &Arg| {
        draft
            .args
            .iter()
            .any(|own| own.param == arg.param && (own.span == arg.span || own.given.is_same_choice(&arg.given)))
    };
    let is_free = scene.model.spec.commands[earlier.command].free_text;
    let says_less = (0..params.len()).any(|param| params[param].is_required() && !earlier.gives(param))
        || earlier.args.is_empty() && !is_free;
    earlier.command == draft.command && !earlier.is_open() && says_less && earlier.args.iter().all(is_repeated)
}

/// Gives the earlier items of a list what its last has for all: "two lattes and a mocha, all iced".
fn share_with_items(message: &Message, draft: &Draft, earlier: &mut [Draft]) {
    let words = message.words_in(draft.span);
    let mut items: Vec<&mut Draft> =
        earlier.iter_mut().rev().take_while(|own| own.command == draft.command).take(MOST_ITEMS).collect();
    let Some(previous) = items.first() else { return };
    let is_one_clause = match lang::of(words).order() {
        Order::HeadLast => !message.words_in(previous.span).iter().any(Word::is_finite),
        Order::HeadFirst => !has_head(message, draft),
    };
    let own_end = draft.args.iter().filter(|arg| previous.gives(arg.param)).filter_map(|arg| arg.span).max();
    let total = words.iter().find(|word| word.does(Function::TOTAL)).map(|word| word.span);
    let is_shared = |arg: &&Arg| {
        let is_setting = || {
            arg.time().is_some()
                || arg.span.is_some_and(|span| message.words_in(span).iter().any(|word| word.has(Marks::FROM)))
        };
        own_end.is_some()
            && arg.span > own_end
            && (total.is_some() && arg.span > total || is_one_clause && is_setting())
    };
    for arg in draft.args.iter().filter(is_shared) {
        items.iter_mut().filter(|item| !item.gives(arg.param)).for_each(|item| item.args.push(arg.clone()));
    }
}
