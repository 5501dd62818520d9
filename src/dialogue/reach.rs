//! One request for several values of a choice: "all", "all but" and the spec's groups.

use super::Done;
use super::qualifier::{Meaning, Qualifier};
use crate::analyse::Message;
use crate::draft::{Arg, Draft, Given, Source};
use crate::lang::{Cue, Force};
use crate::search::Scene;
use crate::spec::{Choice, ParamKind, Spec};
use crate::text::Span;
use crate::validate::Validator;
use crate::value::Reading;
use crate::words::{Function, Marks, Sort, Word};

/// Whether the word ends in a particle that leaves it out.
pub(super) fn spares(message: &Message, word: &Word) -> bool {
    Cue::of_tail(&message.text, word).contains(Cue::SPARED)
}

/// After `several` calls, "all of them" are those, and no qualifier.
pub(super) fn find(message: &Message, several: bool) -> Vec<Qualifier> {
    let (words, cues) = (&message.words, Cue::of_each(&message.text, &message.words));
    let is_recalled = several && cues.iter().any(|cue| cue.contains(Cue::PLURAL));
    let is_in_request = |at: usize| {
        let clause = message.clauses.iter().find(|clause| clause.words.contains(&at));
        clause.is_some_and(|clause| !clause.may_be_background() || clause.force == Force::Empty)
    };
    let is_all = |at: usize| cues[at].contains(Cue::ALL) && !is_recalled && is_in_request(at);
    let others = if (0..words.len()).any(is_all) { Cue::REST | Cue::OTHER } else { Cue::REST };
    let has_all = (0..words.len()).any(|at| is_all(at) || cues[at].contains(Cue::REST));
    let contrast = if has_all { Cue::CONTRAST } else { Cue::empty() };
    let mut found: Vec<Qualifier> = Vec::new();
    for (at, word) in words.iter().enumerate() {
        if found.iter().any(|own| own.words.contains(&at)) {
            continue;
        }
        let phrase = at..at + cues[at..].iter().take_while(|cue| **cue == cues[at]).count();
        let is_suffix = Cue::of_tail(&message.text, word).intersects(Cue::SPARED | contrast);
        let exception = match word.is_korean {
            true if is_suffix || cues[at].intersects(Cue::SPARED | contrast) => named_before(words, at, is_suffix),
            false if cues[at].intersects(Cue::EXCEPT | contrast) => named_after(words, phrase.clone()),
            _ => None,
        };
        let meaning = match () {
            () if cues[at].intersects(others) && is_in_request(at) => Some(Meaning::Rest),
            () => (is_all(at) && !cues[at].contains(Cue::EXCEPT)).then_some(Meaning::All),
        };
        let all = meaning.map(|meaning| Qualifier { words: phrase.collect(), meaning });
        found.extend(exception.or(all));
    }
    found
}

fn is_name(word: &Word) -> bool {
    !word.names.is_empty() && word.is_content()
}

/// 안방이랑 서재 빼고, and 안방 불 빼고, whose noun stays in the message.
fn named_before(words: &[Word], marker: usize, is_suffix: bool) -> Option<Qualifier> {
    let end = if is_suffix { marker } else { marker.checked_sub(1)? };
    let last = [Some(end), end.checked_sub(1)].into_iter().flatten().find(|&at| is_name(&words[at]))?;
    let mut first = last;
    while let Some(before) = (0..first).rev().take(2).find(|&at| !words[at].does(Function::COMMA | Function::AND)) {
        let is_alike =
            words[before].names.iter().any(|own| words[first].names.iter().any(|to| to.lexicon == own.lexicon));
        if !is_name(&words[before]) || !(is_alike || words[before].has(Marks::JOINED)) {
            break;
        }
        first = before;
    }
    let names = (first..=last).filter(|&at| is_name(&words[at])).collect();
    Some(Qualifier {
        words: (first..=last).chain((!is_suffix).then_some(marker)).collect(),
        meaning: Meaning::Except(names),
    })
}

/// "Except in the bedroom and the study".
fn named_after(words: &[Word], marker: std::ops::Range<usize>) -> Option<Qualifier> {
    let is_link = |word: &Word| {
        word.does(Function::ARTICLE | Function::AND | Function::COMMA)
            || word.has(Marks::AT | Marks::FOR) && !word.is_content()
    };
    let run = (marker.end..words.len()).take_while(|&at| is_name(&words[at]) || is_link(&words[at]));
    let names: Vec<usize> = run.filter(|&at| is_name(&words[at])).collect();
    Some(Qualifier { words: (marker.start..=*names.last()?).collect(), meaning: Meaning::Except(names) })
}

/// The values of a group, or else the value itself.
fn members<'a>(choice: &'a Choice, value: &'a str) -> Vec<&'a str> {
    let group = choice.groups.iter().find(|group| group.name == value);
    group.map_or_else(|| vec![value], |group| group.values.iter().map(String::as_str).collect())
}

pub(super) fn takes_all(spec: &Spec, draft: &Draft, param: usize) -> bool {
    matches!(&spec.commands[draft.command].params[param].kind, ParamKind::Choice(choice) if choice.all)
}

/// A draft for each value that its qualifiers reach. `None` unless exactly one of its parameters can take them.
pub(super) fn widen(
    scene: &Scene,
    validator: Validator,
    message: &Message,
    draft: &Draft,
    qualifiers: &[&Qualifier],
    done: &[Done],
) -> Option<Vec<Draft>> {
    let params = 0..validator.spec.commands[draft.command].params.len();
    let mut takers = params.filter_map(|param| reached(scene, validator, message, draft, param, qualifiers, done));
    let args = takers.next().filter(|_| takers.next().is_none())?;
    let mut draft = draft.clone();
    draft.args.retain(|arg| arg.param != args[0].param);
    draft.args.extend(args);
    Some(spread(validator.spec, draft))
}

/// The values for one parameter: all, or those of the group that is named, less the exceptions.
fn reached(
    scene: &Scene,
    validator: Validator,
    message: &Message,
    draft: &Draft,
    param: usize,
    qualifiers: &[&Qualifier],
    done: &[Done],
) -> Option<Vec<Arg>> {
    let ParamKind::Choice(choice) = &validator.spec.commands[draft.command].params[param].kind else { return None };
    let mut spared = Vec::new();
    for own in qualifiers {
        let Meaning::Except(names) = &own.meaning else { continue };
        for word in names.iter().map(|&at| &message.words[at]) {
            let mut values = word.names.iter().filter_map(|name| scene.choices.value(choice, *name));
            let first = values.next().filter(|_| !message.text.is_mended(word.stem))?;
            spared.extend(members(choice, values.all(|other| other == first).then_some(first)?));
        }
    }
    if spared.is_empty() && qualifiers.iter().any(|own| matches!(own.meaning, Meaning::Rest)) {
        let kind = &validator.spec.commands[draft.command].params[param].kind;
        spared.extend(done.iter().flat_map(|done| done.choices_like(validator.spec, kind)));
        spared.first()?;
    }
    let mut values: Vec<String> = Vec::new();
    for arg in draft.args.iter().filter(|arg| arg.param == param && arg.span.is_some()) {
        let Given::Choice(value) = &arg.given else { return None };
        values.extend(choice.groups.iter().find(|group| group.name == *value)?.values.iter().cloned());
    }
    if values.is_empty() && choice.all {
        // One more than the limit is enough to have it refused.
        let most = validator.spec.limits.calls.saturating_add(spared.len() + 1);
        let is_list = validator.spec.commands[draft.command].params[param].list;
        let mut seen = rustc_hash::FxHashSet::default();
        let all = validator.choice_values(choice).filter(|value| seen.insert(value.clone()));
        values.extend(all.take(if is_list { usize::MAX } else { most }).map(Into::into));
    }
    values.retain(|value| !spared.contains(&value.as_str()));
    let span = qualifiers.iter().flat_map(|own| &own.words).map(|&at| message.words[at].span).reduce(Span::join)?;
    let arg = |value| Arg { param, given: Given::Choice(value), span: Some(span), source: Source::Lexicon };
    (!values.is_empty()).then(|| values.into_iter().map(arg).collect())
}

/// A draft for each value of the one parameter that has several and is no list, with each group as its values.
pub(crate) fn spread(spec: &Spec, mut draft: Draft) -> Vec<Draft> {
    let params = &spec.commands[draft.command].params;
    let mut args: Vec<Arg> = Vec::new();
    for arg in std::mem::take(&mut draft.args) {
        let (Given::Choice(value), ParamKind::Choice(choice)) = (&arg.given, &params[arg.param].kind) else {
            args.push(arg);
            continue;
        };
        for given in members(choice, value).into_iter().map(|value| Given::Choice(value.to_owned())) {
            let is_new = choice.groups.is_empty()
                || !args.iter().any(|own| own.param == arg.param && own.given.is_same_choice(&given));
            args.extend(is_new.then(|| Arg { given, ..arg.clone() }));
        }
    }
    let has_several = |&param: &usize| !params[param].list && args.iter().filter(|arg| arg.param == param).count() > 1;
    let [param] = (0..params.len()).filter(has_several).collect::<Vec<_>>()[..] else {
        return vec![Draft { args, ..draft }];
    };
    let (own, shared): (Vec<Arg>, Vec<Arg>) = args.into_iter().partition(|arg| arg.param == param);
    own.into_iter().map(|arg| Draft { args: shared.iter().cloned().chain([arg]).collect(), ..draft.clone() }).collect()
}

/// The values of an answer that is only "all" or "all but" some, to the question for `param`. It may repeat the
/// command, and have `given` for other parameters.
pub(crate) fn all_in_answer(
    scene: &Scene,
    validator: Validator,
    message: &Message,
    draft: &Draft,
    param: usize,
    given: &[Arg],
) -> Option<Vec<Arg>> {
    let gist = message.gist(&scene.model.vocabulary, true);
    let message = gist.as_ref().map_or(message, |gist| &gist.message);
    let found = find(message, false);
    let is_lifted = |at: usize| found.iter().any(|own| own.words.contains(&at));
    let is_given = |word: &Word| given.iter().any(|arg| arg.span.is_some_and(|span| span.overlaps(word.stem)));
    let is_own = |word: &Word| {
        let model = &scene.model.commands[draft.command];

        is_idle(word)
            || is_given(word)
            || model.terms.include(word) && word.reservations().is_empty()
            || model.slots.get(param).is_some_and(|slot| slot.is_named_by(word))
    };
    let args = reached(scene, validator, message, draft, param, &found.iter().collect::<Vec<_>>(), &[])?;
    // "All three".
    let counts = |word: &Word| word.readings.contains(&Reading::Number(args.len().into())) || word.is_a(Sort::Counter);
    let is_miscounted = |word: &Word| word.is_number() && word.is_sure_value && !counts(word) && !is_given(word);
    let is_whole = message
        .words
        .iter()
        .enumerate()
        .all(|(at, word)| is_lifted(at) || (is_own(word) || counts(word)) && !is_miscounted(word));
    is_whole.then_some(args)
}

/// Whether an answer is "both", which picks every option that was offered.
pub(crate) fn is_for_all_options(message: &Message) -> bool {
    let cues = Cue::of_each(&message.text, &message.words);
    let is_all = |cue: &Cue| cue.intersects(Cue::PLURAL | Cue::ALL) && !cue.contains(Cue::EXCEPT);
    cues.iter().any(is_all) && message.words.iter().zip(&cues).all(|(word, cue)| is_all(cue) || is_idle(word))
}

fn is_idle(word: &Word) -> bool {
    let is_polite = word.does(Function::FILLER | Function::COMMA | Function::STOP) || word.is_light();
    is_polite && word.reservations().is_empty() && !word.does(Function::QUESTION | Function::PAUSE | Function::NO)
}
