//! The evidence that a value starts or ends at some word: what the examples have had there.

use std::ops::Range;

use super::feature::{Cue, Edge, Feature, Tally};
use super::{Attempt, Label};
use crate::lang;
use crate::model::{Event, Side, neighbours};
use crate::words::{Function, Key, Marks, Word};

/// The logarithm of a share that is smoothed towards `1 / kinds`, over that.
pub(super) fn log_odds(count: f32, total: f32, kinds: f32) -> f32 {
    ((count * kinds + 2.0) / (total + 2.0)).ln()
}

/// About how many categories of word may stand in one place.
pub(super) const CATEGORIES: f32 = 8.0;

impl Attempt<'_, '_> {
    /// `border` is the index of the word after it.
    pub(super) fn weigh_border(&self, param: usize, side: Side, border: usize, is_text: bool, tally: &mut impl Tally) {
        let (slot, counts, words) =
            (&self.model.slots[param], &self.model.counts, &self.passage.words[..self.passage.own.max(border)]);
        let (id, usage, edge) =
            (slot.id(self.order), slot.usage(self.order), Edge { is_text, side, order: self.order });
        let beyond = side.beyond(words, border);
        let [word, pair, category] = side.events(id, beyond);
        let seen = counts.of(word);
        let outside = beyond[0].map_or(self.model.sentences as f32, |word| counts.of(Event::Outside(word.form.lemma)));
        tally.add_cue(edge, Cue::Category, log_odds(counts.of(category), usage.values, CATEGORIES));
        if seen > 0.0 {
            tally.add_cue(edge, Cue::Seen, true);
            tally.add_cue(edge, Cue::Precision, seen / (outside.max(seen) + 0.5));
            tally.add_cue(edge, Cue::Share, seen / (usage.values + 1.0));
            tally.add_cue(edge, Cue::PairSeen, beyond[0].is_some() && counts.has(pair));
        } else {
            tally.add_cue(edge, Cue::SeenElsewhere, self.scene.model.pooled.has(word));
            tally.add_cue(edge, Cue::Never, outside.min(usage.values).ln_1p());
        }
        let (inner, outer) = if side == Side::Left { (border, border.wrapping_sub(1)) } else { (border - 1, border) };
        let near = neighbours(words, inner..inner + 1)[side as usize];
        let is_shown = |word: &Word| word.concepts().any(|concept| counts.has(Event::Near(id, side, concept)));
        tally.add_cue(edge, Cue::NearSeen, near.is_some_and(is_shown));
        tally.add_cue(edge, Cue::Open, near.is_none());
        tally.add_cue(edge, Cue::Glued, words.get(border).is_some_and(|after| after.form.is_glued));
        tally.add_cue(edge, Cue::Capitalised, beyond[0].is_some_and(|word| word.form.is_capitalised));
        tally.add_cue(edge, Cue::Term, matches!(self.labels.get(outer), Some(Label::Term(_) | Label::General)));
        let is_spare =
            |word: &Word| word.is_content() && self.layout.head.is_none_or(|head| head.at != outer) && !word.is_value();
        tally.add_cue(edge, Cue::Spare, outside == 0.0 && beyond[0].is_some_and(is_spare));
        if is_text {
            let own = self.word(inner);
            let category = counts.of(Event::End(id, side, own.form.category));
            tally.add_cue(edge, Cue::EndWord, counts.of(Event::EndWord(id, side, own.form.lemma)).ln_1p());
            tally.add_cue(edge, Cue::EndCategory, log_odds(category, usage.spelled, CATEGORIES));
            tally.add_cue(edge, Cue::EndIsGrammar, !own.is_content() && !own.form.is_capitalised && category == 0.0);
        }
    }

    /// Whether examples have the parameter's value beside either of the words around these, or with their particle.
    pub(super) fn is_anchored(&self, param: usize, words: &Range<usize>) -> bool {
        let (id, all) = (self.model.slots[param].id(self.order), &self.passage.words[..self.passage.own]);
        let is_shown = |side: Side, border| {
            let near = side.beyond(all, border)[0].filter(|word| !word.does(Function::COMMA));
            near.is_some_and(|word| self.model.counts.has(Event::Beside(id, side, word.form.lemma)))
        };
        is_shown(Side::Left, words.start)
            || is_shown(Side::Right, words.end)
            || lang::case(all, words.clone()).intersects(self.model.slots[param].cases & Marks::ROLES)
            || self.naming(param, words.clone())[0]
            || self.is_labelled(param, words.start)
    }

    /// What a preposition or a particle says of the value's role.
    pub(super) fn weigh_case(&self, param: usize, words: Range<usize>, is_text: bool, tally: &mut impl Tally) {
        let [seen, unseen, absent, tail] = match is_text {
            true => [Feature::TextCaseSeen, Feature::TextCaseUnseen, Feature::TextCaseAbsent, Feature::TextTailSeen],
            false => [Feature::CaseSeen, Feature::CaseUnseen, Feature::CaseAbsent, Feature::TailSeen],
        };
        let (slot, last) = (&self.model.slots[param], self.word(words.end - 1));
        let (case, usage) = (lang::case(&self.passage.words, words) & Marks::ROLES, slot.usage(self.order));
        match case.is_empty() {
            true => tally.add(absent, usage.cased / (usage.values + 1.0)),
            false => tally.add(if case.intersects(slot.cases) { seen } else { unseen }, 1.0),
        }
        let has_tail = last.form.tail != Key::of("");
        tally.note(tail, has_tail && self.model.counts.has(Event::Tail(slot.id(self.order), last.form.tail)));
    }

    /// Whether the parameter's name, or what examples call it, stands before a word as its label: "the title is".
    pub(super) fn is_labelled(&self, param: usize, start: usize) -> bool {
        let slot = &self.model.slots[param];
        let is_shown = |concept| self.model.counts.has(Event::Near(slot.id(self.order), Side::Left, concept));
        let is_name = |word: &Word| {
            slot.is_named_by(word) || word.is_content() && !word.is_value() && word.concepts().any(is_shown)
        };
        match self.passage.words[..start] {
            [.., name, link] if link.does(Function::COLON | Function::AUXILIARY) => is_name(name),
            [.., name] => is_name(name) && name.has(Marks::TOPIC),
            [] => false,
        }
    }

    /// Whether the parameter's name stands before these words, and whether after them.
    pub(super) fn naming(&self, param: usize, words: Range<usize>) -> [bool; 2] {
        neighbours(&self.passage.words, words)
            .map(|word| word.is_some_and(|word| self.model.slots[param].is_named_by(word)))
    }
}
