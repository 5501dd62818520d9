//! Puts what a reading's objections are about into its draft: as unread words, or as an unread value
//! where it is evident which parameter they are for.

use std::ops::Range;

use super::veto::{Objection, Veto};
use crate::arrange::Arrange;
use crate::draft::{Arg, Draft, Given, Source};
use crate::lang::{self, Guards, TextEnding};
use crate::model::{Event, Side, neighbours};
use crate::search::{Label, Reading, Scene};
use crate::spec::ParamKind;
use crate::text::{Span, Text};
use crate::words::{Function, Marks, Roles, Sort, Word};

pub(super) fn note(scene: &Scene, reading: &Reading, objections: &[Objection], draft: &mut Draft) {
    let words = &reading.passage.words;
    let mut objections: Vec<&Objection> = objections.iter().collect();
    objections.arrange_by_key(|own| own.words.start);
    let is_link = |at: usize| {
        reading.labels[at] == Label::Grammar && !words[at].does(Function::AND | Function::COMMA | Function::STOP)
    };
    let is_one_run = |a: &&Objection, b: &&Objection| {
        (a.words.end..b.words.start).all(is_link) && !words[a.words.end - 1].has(Marks::JOINED)
    };
    for run in objections.chunk_by(is_one_run) {
        let range = run[0].words.start..run.iter().map(|own| own.words.end).max().unwrap_or_default();
        let range = whole_words(reading, range);
        let span = span_of(reading.passage.text(), &words[range.clone()]);
        draft.args.retain(|arg| arg.span.is_none_or(|own| !span.overlaps(own)));
        let may_be_value = run.iter().all(|own| matches!(own.veto, Veto::Unread | Veto::UnusedValue));
        match evident_param(scene, reading, draft, range).filter(|_| may_be_value) {
            Some(param) => draft.args.push(Arg { param, given: Given::Unread, span: Some(span), source: Source::Text }),
            None => draft.unread.push(span),
        }
    }
    draft.args.arrange_by_key(|arg| arg.span);
}

/// An unknown word may have been split at a syllable that is a word too. No question is about half of one.
fn whole_words(reading: &Reading, range: Range<usize>) -> Range<usize> {
    let words = &reading.passage.words[..reading.passage.own.max(range.end)];
    let is_scrap = |at: usize| {
        words[at].stem.len() == 1 && !words[at].is_finite() && !matches!(reading.labels[at], Label::Value(_))
    };
    let is_glued = |at: usize| {
        at > 0 && words.get(at).is_some_and(|word| word.form.is_glued && words[at - 1].span == words[at - 1].stem)
    };
    let starts_earlier = is_glued(range.start) && is_scrap(range.start - 1) && !words[range.start - 1].form.is_glued;
    let ends_later =
        is_glued(range.end) && is_scrap(range.end) && words.get(range.end + 1).is_none_or(|next| !next.form.is_glued);
    range.start - usize::from(starts_earlier)..range.end + usize::from(ends_later)
}

/// Less signs at either end, and the particle of a noun.
fn span_of(text: &Text, words: &[&Word]) -> Span {
    let mut said = words.iter().filter(|word| !word.does(Function::COMMA | Function::STOP));
    let first = said.next().unwrap_or(&words[0]);
    let last = said.next_back().unwrap_or(first);
    let is_bare = !last.is_predicate() && last.reservations().is_empty() && !last.is_sure_value;
    let end = match () {
        () if is_bare => last.bare_end.max(last.stem.end),
        () if last.has(Marks::JOINED | Marks::OBJECT) => {
            lang::of_word(last).text_end(text, last, TextEnding::default())
        }
        () => last.span.end,
    };
    first.span.join(Span::new(last.span.start, end))
}

/// The one parameter whose value these words must be. A condition, a negation or a change is none.
fn evident_param(scene: &Scene, reading: &Reading, draft: &Draft, range: Range<usize>) -> Option<usize> {
    let (all, text) = (&reading.passage.words, reading.passage.text());
    let (params, model) = (&scene.model.spec.commands[draft.command].params, &scene.model.commands[draft.command]);
    let words = &all[range.clone()];
    let guards: Guards = words.iter().map(|word| Guards::of(text, word)).collect();
    let is_barred = |word: &&Word| !word.reservations().is_empty() || word.is_finite() || word.has(Marks::BY);
    let is_qualified =
        guards.intersects(Guards::EXCEPTING | Guards::SCALING) || words.len() > 1 && guards.contains(Guards::PREFIX);
    if is_qualified || words.iter().any(is_barred) || words.iter().all(|word| word.is_value() || !word.is_content()) {
        return None;
    }
    let is_timely = words.iter().any(|word| !word.readings.is_empty() || word.is_a(Sort::Counter))
        || guards.contains(Guards::TIMING);
    let case = lang::case(all, range.clone()) & Marks::ROLES;
    let adjusts = all.iter().any(|word| word.roles().contains(Roles::ADJUSTING) || word.does(Function::MORE));
    let suits = |&param: &usize| match &params[param].kind {
        ParamKind::Choice(_) | ParamKind::Boolean => {
            !guards.contains(Guards::TIMING) && words.iter().all(|word| !word.is_sure_value || word.is_number())
        }
        ParamKind::Text { .. } | ParamKind::Email | ParamKind::Url | ParamKind::Phone | ParamKind::Ip => false,
        ParamKind::Object(_) => false,
        kind if kind.is_amount() => model.takes_amount || !adjusts || case.intersects(Marks::GOAL),
        _ => true,
    };
    let is_placed = |&param: &usize| {
        let id = model.slots[param].id(reading.passage.language.order());
        let is_shown = |(side, word): (Side, Option<&Word>)| {
            word.into_iter().flat_map(Word::concepts).any(|concept| model.counts.has(Event::Near(id, side, concept)))
        };
        let is_beside = [Side::Left, Side::Right].into_iter().zip(neighbours(all, range.clone())).any(is_shown);
        (is_beside || case.intersects(model.slots[param].cases))
            && matches!(params[param].kind, ParamKind::Choice(_)) != is_timely
    };
    let is_item = words[words.len() - 1].has(Marks::JOINED)
        || range.start > 0
            && (all[range.start - 1].has(Marks::JOINED) || all[range.start - 1].does(Function::AND | Function::COMMA))
        || all.get(range.end).is_some_and(|next| next.does(Function::AND | Function::COMMA));
    let open = || (0..params.len()).filter(suits).filter(|&param| !draft.gives(param) || params[param].list && is_item);
    let only = |candidates: &mut dyn Iterator<Item = usize>| candidates.next().filter(|_| candidates.next().is_none());
    only(&mut open().filter(|&param| params[param].is_required())).or_else(|| only(&mut open().filter(is_placed)))
}
