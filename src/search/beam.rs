//! Picks offers that do not overlap, from left to right, and keeps the best few ways.

use smallvec::SmallVec;

use super::feature::{Feature, Tally};
use super::prospect::Prospects;
use super::{Attempt, Offer, Proof};
use crate::arrange::Arrange;
use crate::draft::Given;
use crate::lang::Order;
use crate::model::Event;
use crate::words::{Function, Marks, Word};

/// A way that scores this much less than the best is not worth a reading.
const MARGIN: f32 = 7.0;

/// How a value stands to an earlier one of its parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    First,
    Item {
        is_joined: bool,
    },
    /// The parameter takes one value, so each makes a call.
    Spread,
    /// It says the same again.
    Repeat,
    /// The two are halves of one time.
    Merge,
}

#[derive(Clone, Default)]
struct Way {
    offers: SmallVec<[usize; 8]>,
    /// The word after its last offer.
    end: usize,
    spread: Option<usize>,
    score: f32,
}

impl Attempt<'_, '_> {
    /// `offers` are in the order of their first words. Gives indexes into them and what they gain, the best first.
    pub(super) fn choose(
        &self,
        offers: &[Offer],
        prospects: &Prospects,
    ) -> impl Iterator<Item = (SmallVec<[usize; 8]>, f32)> + use<> {
        let width = self.scene.breadth * 3;
        let mut ways = vec![Way::default()];
        let mut next = 0;
        for starting in offers.chunk_by(|a, b| a.words.start == b.words.start) {
            let start = starting[0].words.start;
            // A way whose last offer reaches on has been paid for more words, and has less to hope for.
            let hope = |way: &Way| way.score + prospects.after(way.end.max(start));
            ways.arrange_by(|a, b| (a.end > start).cmp(&(b.end > start)).then(hope(b).total_cmp(&hope(a))));
            let open = ways.partition_point(|way| way.end <= start);
            ways.drain(open.min(width)..open);
            ways.truncate(width * 4);
            for from in 0..open.min(width) {
                for (index, offer) in (next..).zip(starting) {
                    ways.extend(self.extend(&ways[from], offers, index, offer));
                }
            }
            next += starting.len();
        }
        ways.arrange_by(|a, b| b.score.total_cmp(&a.score));
        let least = ways[0].score - MARGIN;
        ways.into_iter()
            .take(self.scene.breadth)
            .filter(move |way| way.score >= least)
            .map(|way| (way.offers, way.score))
    }

    fn extend(&self, way: &Way, offers: &[Offer], index: usize, offer: &Offer) -> Option<Way> {
        let earlier = way.offers.iter().map(|&at| &offers[at]);
        let link = self.link(earlier.clone(), offer)?;
        // Two parameters with several values each would be a table.
        if link == Link::Spread && way.spread.is_some_and(|param| param != offer.param) {
            return None;
        }
        let mut next = way.clone();
        next.score += offer.gain + self.scene.score(|tally| self.weigh_step(earlier, offer, link, tally));
        // The whole reading will be charged for what it lacks, so the beam has to expect that.
        let is_needed = link == Link::First && self.command.params[offer.param].is_required();
        next.score -= self.scene.score(|tally| tally.note(Feature::MissingRequired, is_needed));
        next.offers.push(index);
        next.end = offer.words.end;
        next.spread = way.spread.or((link == Link::Spread).then_some(offer.param));
        Some(next)
    }

    /// `None` if it cannot follow these.
    pub(super) fn link<'o>(
        &self,
        earlier: impl DoubleEndedIterator<Item = &'o Offer> + Clone,
        offer: &Offer,
    ) -> Option<Link> {
        let overlaps = |own: &&Offer| own.fills(offer.param) || offer.args.iter().any(|arg| own.fills(arg.param));
        let last = earlier.clone().next_back();
        if last.is_some_and(|last| last.proof == Proof::Superseded && last.param != offer.param) {
            return None;
        }
        let has_others = earlier.clone().any(|own| own.param != offer.param);
        let Some(same) = earlier.rev().find(overlaps).filter(|_| offer.proof != Proof::Superseded) else {
            return Some(Link::First);
        };
        if same.args.len() > 1 || offer.args.len() > 1 || same.is_misfit() || offer.is_misfit() {
            return None;
        }
        let is_joined = last.is_some_and(|last| std::ptr::eq(last, same)) && self.are_joined(same, offer);
        let givens = same.args.first().zip(offer.args.first()).map(|(a, b)| (&a.given, &b.given));
        match givens {
            Some((before, own)) if before.is_same_choice(own) => Some(Link::Repeat),
            Some((Given::Reading(before), Given::Reading(own))) if !is_joined && before.merged_with(own).is_some() => {
                Some(Link::Merge)
            }
            _ if self.command.params[offer.param].list => {
                (is_joined || !offer.is_text()).then_some(Link::Item { is_joined })
            }
            // "Two towels and a pillow" share no count, and "a large latte and a mocha" no size.
            _ if has_others
                && self.passage.words[same.words.end..offer.words.start]
                    .iter()
                    .any(|word| word.does(Function::SINGLE)) =>
            {
                None
            }
            _ => (is_joined && offer.proof != Proof::Neighbours && !self.command.free_text).then_some(Link::Spread),
        }
    }

    /// Whether only "and", commas and the like lie between two values.
    fn are_joined(&self, earlier: &Offer, later: &Offer) -> bool {
        let (slot, between) =
            (&self.model.slots[later.param], &self.passage.words[earlier.words.end..later.words.start]);
        let is_link = |word: &&Word| word.does(Function::AND | Function::COMMA) || word.has(Marks::JOINED);
        let is_idle = |word: &Word| {
            is_link(&word) && !word.is_content()
                || word.does(Function::ARTICLE | Function::PREPOSITION)
                || slot.is_named_by(word)
        };
        between.iter().copied().all(is_idle)
            && (self.word(earlier.words.end - 1).has(Marks::JOINED) || between.iter().any(is_link))
    }

    /// What a parameter gains by having a value at all.
    pub(super) fn presence(&self, param: usize, is_text: bool) -> f32 {
        self.scene.score(|tally| {
            self.weigh_presence(param, is_text, tally);
            tally.add(Feature::MissingRequired, -f32::from(self.command.params[param].is_required()));
        })
    }

    fn weigh_presence(&self, param: usize, is_text: bool, tally: &mut impl Tally) {
        let share = (self.model.slots[param].sentences + 0.5) / (self.model.phrasings + 1.0);
        tally.add(Feature::ParamPresence, share.ln());
        tally.add(Feature::ParamAbsence, -(1.0 - share).max(0.05).ln());
        let required = if is_text { Feature::TextRequired } else { Feature::ValueRequired };
        tally.note(required, self.command.params[param].is_required());
    }

    pub(super) fn weigh_step<'o>(
        &self,
        earlier: impl DoubleEndedIterator<Item = &'o Offer> + Clone,
        offer: &Offer,
        link: Link,
        tally: &mut impl Tally,
    ) {
        let slot = &self.model.slots[offer.param];
        match link {
            Link::First if offer.proof == Proof::Superseded => return,
            Link::First => self.weigh_presence(offer.param, offer.is_text(), tally),
            Link::Item { is_joined } => {
                tally.add(if is_joined { Feature::ListJoined } else { Feature::ListUnjoined }, 1.0)
            }
            Link::Spread => tally.add(Feature::Spread, 1.0),
            Link::Repeat => tally.add(Feature::Repeated, 1.0),
            Link::Merge => tally.add(Feature::TimesMerged, 1.0),
        }
        let Some(last) = earlier.clone().next_back() else { return };
        let (counts, key_of) = (&self.model.counts, |own: &Offer| self.model.slots[own.param].key);
        let sentences_of = |own: &Offer| self.model.slots[own.param].sentences;
        let by_chance = |own: &Offer| sentences_of(own) * slot.sentences / (self.model.phrasings + 1.0);
        let next = counts.of(Event::Next(key_of(last), slot.key));
        tally.add(Feature::NextShare, ((next + 0.5) / (by_chance(last) / 2.0 + 0.5)).ln());
        let is_unparted = last.words.end == offer.words.start && !self.word(last.words.end - 1).has(Marks::CASES);
        tally.note(
            Feature::TextAfterText,
            is_unparted && last.proof == Proof::Neighbours && offer.proof == Proof::Neighbours,
        );
        for other in earlier.rev().take(4).filter(|other| other.param != offer.param) {
            let so = counts.of(Event::Before(key_of(other), slot.key));
            let reversed = counts.of(Event::Before(slot.key, key_of(other)));
            let feature = if self.order == Order::HeadFirst { Feature::OrderAgrees } else { Feature::FreeOrderAgrees };
            tally.add(feature, (so - reversed) / (so + reversed + 1.0));
            tally.add(Feature::NeverTogether, ((so + reversed + 0.5) / (by_chance(other) + 0.5)).ln().min(0.0).abs());
        }
    }
}
