//! One command, held against one passage.

use std::rc::Rc;

use smallvec::SmallVec;

use super::label::Circumstances;
use super::{Label, Offer, Reading, Scene};
use crate::analyse::{Layout, Passage};
use crate::arrange::Arrange;
use crate::lang::Order;
use crate::model::{Closeness, CommandModel, Matches, Ranked, Tagging};
use crate::spec::Command;
use crate::words::Word;

/// A passage with more values is no request, and is not worth pairing up.
const MOST_OFFERS: usize = 256;
/// What an answer's value gains by being for the parameter that was asked about.
const AWAITED: f32 = 4.0;
/// How far behind another command a reading may seem to be and still be weighed, for each that the search keeps.
const HOPELESS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Request,
    /// The request is what the passage tells, and not the plea beside that.
    Told,
    /// It answers a question about the command, perhaps about one parameter, and so need not name it.
    Answer(Option<usize>),
}

pub(crate) struct Attempt<'a, 'm> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) passage: Rc<Passage<'m>>,
    pub(super) index: usize,
    pub(super) command: &'a Command,
    pub(super) model: &'a CommandModel,
    pub(super) aim: Aim,
    pub(super) order: Order,
    /// As long as no word is taken for a text.
    pub(super) layout: Layout,
    /// For each word: the terms that it may stand for, and what it is if it is in no value.
    pub(super) matches: SmallVec<[Matches; 12]>,
    pub(super) labels: SmallVec<[Label; 24]>,
    /// And how likely it is in any message.
    pub(super) chances: SmallVec<[f32; 24]>,
    pub(super) tagging: Option<Tagging<'a>>,
    /// The running sum of what the words score so.
    outside: SmallVec<[f32; 24]>,
}

/// Where the request lies, if the words that are `is_silent` are a text.
pub(super) fn lay_out(passage: &Passage, matches: &[Matches], aim: Aim, is_silent: &dyn Fn(usize) -> bool) -> Layout {
    let is_term = |at: usize| {
        passage.words[at].is_content()
            && !passage.words[at].is_light()
            && matches[at].iter().any(|own| own.closeness > Closeness::Loose)
    };
    passage.layout(is_silent, &|at| is_term(at) || passage.words[at].is_value(), aim == Aim::Told)
}

impl<'a, 'm> Attempt<'a, 'm> {
    pub fn new(scene: &'a Scene<'a>, passage: Rc<Passage<'m>>, index: usize, aim: Aim) -> Self {
        let (command, model) = (&scene.model.spec.commands[index], &scene.model.commands[index]);
        let matches: SmallVec<_> =
            passage.words.iter().map(|word| model.terms.matches_ignoring_reservations(word)).collect();
        let layout = lay_out(&passage, &matches, aim, &|_| false);
        let (order, labels, outside) = (passage.language.order(), SmallVec::new(), smallvec::smallvec![0.0]);
        let pooled = &scene.model.pooled;
        let chances = passage.words.iter().map(|word| pooled.chance(pooled.of_word(word.form.lemma).0)).collect();
        let tagger = model.taggers[order as usize].as_ref().filter(|_| !matches!(aim, Aim::Answer(_)));
        let tagging = tagger.map(|tagger| tagger.tag(&passage));
        let mut attempt = Self {
            scene,
            passage,
            index,
            command,
            model,
            aim,
            order,
            layout,
            matches,
            labels,
            chances,
            tagging,
            outside,
        };
        let circumstances = Circumstances { layout: &attempt.layout, offers: None };
        let labels: SmallVec<_> =
            (0..attempt.passage.words.len()).map(|at| attempt.label(at, circumstances).0).collect();
        for (at, &label) in labels.iter().enumerate() {
            let own = scene.score(|tally| attempt.weigh_word(at, label, attempt.layout.head, tally));
            attempt.outside.push(attempt.outside[at] + own);
        }
        attempt.labels = labels;
        attempt
    }

    pub(super) fn word(&self, at: usize) -> &'m Word {
        self.passage.words[at]
    }

    pub(super) fn awaited(&self) -> Option<usize> {
        if let Aim::Answer(awaited) = self.aim { awaited } else { None }
    }

    /// Whether the call cannot do without the parameter, or the user has been asked for it.
    pub(super) fn wants(&self, param: usize) -> bool {
        self.command.params[param].is_required() || self.awaited() == Some(param)
    }

    pub(super) fn outside_score(&self, words: &std::ops::Range<usize>) -> f32 {
        self.outside[words.end] - self.outside[words.start]
    }

    pub(super) fn with_gain(&self, mut offer: Offer) -> Offer {
        let own = self.scene.score(|tally| self.weigh_offer(&offer, tally));
        offer.gain =
            own - self.outside_score(&offer.words) + if self.awaited() == Some(offer.param) { AWAITED } else { 0.0 };
        offer
    }

    /// Every span that shows by itself what it could be: all but texts with no quotes and no regex.
    pub fn value_offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if !self.command.params.is_empty() {
            self.offer_values(&mut offers);
            self.offer_implied(&mut offers);
            self.offer_codes(&mut offers);
        }
        offers.into_iter().take(MOST_OFFERS).map(|offer| self.with_gain(offer)).collect()
    }

    /// Its best few readings, the best first. `alike` is what the classifier makes of the passage.
    pub fn readings(&self, alike: &[Ranked]) -> Vec<Reading<'m>> {
        self.readings_against(alike, f32::MIN)
    }

    /// The same, less those after the first that have no hope against a score.
    pub(super) fn readings_against(&self, alike: &[Ranked], to_beat: f32) -> Vec<Reading<'m>> {
        let mut offers = self.value_offers();
        let prospects = self.offer_texts(&mut offers);
        offers.arrange_by_key(|offer| (offer.words.start, offer.words.end, offer.param));
        offers.dedup_by(|a, b| a.is_text() && b.is_text() && (&a.words, a.param) == (&b.words, b.param));
        let chosen = |indexes: &[usize]| indexes.iter().map(|&at| offers[at].clone()).collect();
        let (mut readings, mut rest) = (Vec::<Reading>::new(), f32::MIN);
        for (way, gain) in self.choose(&offers, &prospects) {
            if !readings.is_empty() && gain + rest < to_beat - HOPELESS * self.scene.breadth as f32 {
                break;
            }
            let reading = self.reading(chosen(&way), alike);
            // What the beam does not see is much the same for every way.
            rest = rest.max(reading.score - gain);
            readings.push(reading);
        }
        readings.arrange_by(|a, b| b.score.total_cmp(&a.score));
        readings
    }
}
