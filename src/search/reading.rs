//! One passage as one command: every word labelled, and all the evidence for that.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::attempt::lay_out;
use super::beam::Link;
use super::feature::{Feature, Features, Tally};
use super::label::Circumstances;
use super::text::announces;
use super::{Attempt, Label, Offer, Proof};
use crate::analyse::{Border, Layout, Passage, Place};
use crate::draft::{Arg, Given, Source};
use crate::lang::Force;
use crate::model::{Agreement, Closeness, Event, Gap, Present, Ranked, Sequence, Tagging};
use crate::words::{Function, Key, Marks, Roles};

/// How many clauses of a free text are searched for a second request.
const MOST_JOINTS: usize = 12;

/// About how many words and values a sentence has.
const ITEMS: f32 = 6.0;

pub(crate) struct Reading<'m> {
    pub passage: Rc<Passage<'m>>,
    pub command: usize,
    pub layout: Layout,
    pub labels: SmallVec<[Label; 24]>,
    /// In the order of the message.
    pub offers: Vec<Offer>,
    /// The values that the nearest pattern sets.
    pub sets: Vec<Arg>,
    pub nearest: Nearest,
    /// The classifier's chance for the command, and for there being no request.
    pub class_chance: f64,
    pub chatter_chance: f64,
    /// By how much the classifier scores it above every other class.
    pub class_lead: f32,
    pub tagged: Option<Tagged>,
    /// Whether it is one of the spec's examples, letter for letter.
    pub is_literal: bool,
    pub features: Features,
    pub score: f32,
}

/// What a tagger makes of a reading.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tagged {
    /// The chance of all its values together, and of the role of its most doubtful word.
    pub whole: f32,
    pub least: f32,
    /// How often the tagger was unsure of its own examples.
    pub doubt: f32,
}

/// How a passage compares with the nearest pattern or example.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    pub frame: Option<usize>,
    pub gap: Gap,
    pub agreement: Agreement,
}

impl Reading<'_> {
    pub fn gives(&self, param: usize) -> bool {
        self.offers.iter().any(|offer| offer.fills(param)) || self.sets.iter().any(|arg| arg.param == param)
    }

    pub fn is_in_text(&self, word: usize) -> bool {
        self.offers.iter().any(|offer| offer.is_text() && offer.words.contains(&word))
    }

    /// Whether it has a text that only its neighbours vouch for.
    pub fn has_loose_text(&self) -> bool {
        self.offers.iter().any(|offer| offer.proof == Proof::Neighbours)
    }

    /// Whether its words are the command's, whatever else is unread and however they are meant.
    pub fn names_its_command(&self) -> bool {
        let Nearest { gap, .. } = self.nearest;
        let is_said = gap.found() > 0 || self.offers.iter().any(Offer::is_implied);
        let lacks = gap.unusual_heads + gap.attributes > 0 || gap.heads + gap.keys > 1;
        self.is_literal
            || is_said && !lacks && self.layout.head.is_none_or(|head| self.labels[head.at] != Label::Unread)
    }

    /// Its values, and the parameter whose values each make a call.
    pub fn args(&self, is_list: impl Fn(usize) -> bool) -> (Vec<Arg>, Option<usize>) {
        let (mut args, mut spread): (Vec<Arg>, _) = (Vec::new(), None);
        for offer in self.offers.iter().filter(|offer| offer.proof != Proof::Superseded) {
            let text = || Arg {
                param: offer.param,
                given: Given::Text(self.passage.text().typed(offer.span).to_owned()),
                span: Some(offer.span),
                source: Source::Text,
            };
            for mut arg in offer.args.iter().cloned().chain(offer.is_text().then(text)) {
                let Some(earlier) = args.iter_mut().rfind(|earlier| earlier.param == arg.param) else {
                    args.push(arg);
                    continue;
                };
                let is_item = self.passage.words[..offer.words.start]
                    .iter()
                    .rev()
                    .take(3)
                    .any(|word| word.has(Marks::JOINED) || word.does(Function::AND));
                let merged = match (&earlier.given, &arg.given) {
                    (Given::Reading(before), Given::Reading(own))
                        if !is_item || self.features.has(Feature::TimesMerged) =>
                    {
                        before.merged_with(own)
                    }
                    _ => None,
                };
                if let Some(merged) = merged {
                    (earlier.given, earlier.span) =
                        (Given::Reading(merged), earlier.span.map(|own| own.join(offer.span)));
                } else if !earlier.given.is_same_choice(&arg.given) {
                    // In "next Tuesday and Thursday", the second day has its week from the first.
                    arg.follow(earlier);
                    spread = spread.or((!is_list(arg.param)).then_some(arg.param));
                    args.push(arg);
                }
            }
        }
        args.extend(self.sets.iter().cloned());
        (args, spread)
    }
}

impl<'m> Attempt<'_, 'm> {
    pub fn reading(&self, offers: Vec<Offer>, alike: &[Ranked]) -> Reading<'m> {
        let is_silent = |at: usize| {
            let offer = offers.iter().find(|offer| offer.words.contains(&at));
            // The last word of a text may carry the ending of the sentence, and "no onions" negates no request.
            let is_ending = |offer: &Offer| {
                at + 1 == offer.words.end && self.word(at).has(Marks::FAVOUR) && offer.span.end < self.word(at).span.end
            };
            offer.is_some_and(|offer| {
                offer.is_text() && !is_ending(offer) || offer.is_implied() && self.word(at).does(Function::NOT)
            })
        };
        let has_silent = offers.iter().any(|offer| offer.words.clone().any(is_silent));
        let layout =
            if has_silent { lay_out(&self.passage, &self.matches, self.aim, &is_silent) } else { self.layout.clone() };
        let around = Circumstances { layout: &layout, offers: Some(&offers) };
        let mut features = Features::default();
        let (labels, mut closeness) = self.label_all(around, &mut features);
        for (at, offer) in offers.iter().enumerate() {
            self.weigh_offer(offer, &mut features);
            let link = self.link(offers[..at].iter(), offer).unwrap_or(Link::Spread);
            self.weigh_step(offers[..at].iter(), offer, link, &mut features);
        }
        let chance =
            |class| alike.iter().find(|own| own.class == class).map_or((0.0, 0.0), |own| (own.confidence, own.score));
        let (class_chance, class_score) = chance(self.index);
        let log_chance = (class_chance as f32).max(Tagging::LEAST_CHANCE).ln();
        let (mut nearest, mut sets) =
            (Nearest { frame: None, gap: Gap::default(), agreement: Agreement::Free }, Vec::new());
        if self.command.free_text {
            features.add(Feature::FreeCall, 1.0);
            features.add(Feature::FreeLogChance, log_chance);
            let (message, inner) = (self.passage.message, self.passage.clauses.clone().skip(1));
            let joints = inner.take(MOST_JOINTS).filter(|&at| message.is_added(at) && message.opens_request(at));
            features.add(Feature::FreeOverRequests, joints.count() as f32);
        } else {
            let is_well_shown = self.model.is_well_shown;
            features.add(Feature::Call, 1.0);
            features.add(
                if is_well_shown { Feature::ClassLogChanceWellShown } else { Feature::ClassLogChance },
                log_chance,
            );
            features.add(if is_well_shown { Feature::ClassScoreWellShown } else { Feature::ClassScore }, class_score);
            (nearest, sets) = self.compare(around, &labels, &mut closeness, &mut features);
            self.weigh_shape(around, &labels, &mut features);
        }
        let tagged = self.tagging.as_ref().map(|tagging| self.chances_of(tagging, &offers));
        features.add(Feature::TagWhole, tagged.map_or(0.0, |own| own.whole.max(Tagging::LEAST_CHANCE).ln()));
        let (passage, chatter_chance) = (self.passage.clone(), chance(self.scene.model.chatter()).0);
        let score = self.scene.rank(&features);
        let class_lead =
            class_score - alike.iter().filter(|own| own.class != self.index).map(|own| own.score).fold(-0.5, f32::max);
        Reading {
            passage,
            command: self.index,
            layout,
            labels,
            offers,
            sets,
            nearest,
            class_chance,
            chatter_chance,
            class_lead,
            tagged,
            is_literal: false,
            features,
            score,
        }
    }

    fn chances_of(&self, tagging: &Tagging, offers: &[Offer]) -> Tagged {
        // A counter is in an offer, and not in the value that an example marks.
        let said = offers.iter().filter(|offer| !offer.is_implied() && offer.proof != Proof::Superseded).map(|offer| {
            (offer.param, offer.words.start..if offer.is_text() { offer.words.end } else { offer.words.start + 1 })
        });
        let param_at = |at: usize| said.clone().find(|(_, words)| words.contains(&at)).map(|(param, _)| param);
        let least = (0..self.passage.own).filter_map(|at| tagging.chance(at, param_at(at))).fold(1.0, f32::min);
        Tagged { whole: tagging.whole(said), least, doubt: tagging.doubt() }
    }

    /// With how near each term is to some word.
    fn label_all(
        &self,
        around: Circumstances,
        features: &mut Features,
    ) -> (SmallVec<[Label; 24]>, Vec<Option<Closeness>>) {
        let mut closeness = vec![None; self.model.terms.all.len()];
        let mut labels: SmallVec<[Label; 24]> = smallvec![Label::Unread; self.passage.words.len()];
        for (at, label) in labels.iter_mut().enumerate() {
            let head = around.layout.head.filter(|head| head.at == at);
            let (own, mut matches) = match around.offers.into_iter().flatten().find(|offer| offer.words.contains(&at)) {
                // A counter or a verb that gives a value may be a word of the frame too.
                Some(offer) if !offer.is_text() && (offer.is_implied() || at > offer.words.start || head.is_some()) => {
                    (Label::Value(offer.param), self.terms_of(at, head))
                }
                Some(offer) => (Label::Value(offer.param), Default::default()),
                None => self.label(at, around),
            };
            let is_background = around.layout.places[at] != Place::Request;
            if is_background || matches!(own, Label::Value(_)) {
                let is_thing = |term: usize| self.model.terms.all[term].is_key || !is_background;
                matches.retain(|found| found.closeness > Closeness::Loose && is_thing(found.term));
            }
            matches.iter().for_each(|found| closeness[found.term] = closeness[found.term].max(Some(found.closeness)));
            self.weigh_word(at, own, around.layout.head, features);
            *label = own;
        }
        (labels, closeness)
    }

    /// Finds the nearest frame, if need be with words that only a neighbour has.
    fn compare(
        &self,
        around: Circumstances,
        labels: &[Label],
        closeness: &mut [Option<Closeness>],
        features: &mut Features,
    ) -> (Nearest, Vec<Arg>) {
        let (model, layout, offers) = (self.model, around.layout, around.offers.unwrap_or_default());
        let is_given: SmallVec<[bool; 16]> =
            (0..self.command.params.len()).map(|param| offers.iter().any(|offer| offer.fills(param))).collect();
        let verb = layout.head.map(|head| self.word(head.at));
        let is_general = layout.head.is_none_or(|head| {
            let leads = self.matches[head.at].iter().any(|own| model.terms.all[own.term].is_head);
            !head.is_verb && !leads || self.is_general_verb(self.word(head.at), around)
        });
        let has_trigger = offers.iter().any(Offer::is_implied);
        let nearest = |closeness: &[Option<Closeness>]| {
            let present = Present { terms: &model.terms, closeness, is_given: &is_given };
            let compared = model.frames.iter().enumerate().map(|(index, frame)| {
                let agreement = model.agreement(
                    layout.force,
                    frame.force,
                    verb.map_or(Roles::empty(), |verb| verb.roles()),
                    is_general,
                );
                Nearest { frame: Some(index), gap: frame.gap(&present), agreement }
            });
            compared.min_by_key(|own| {
                let says_nothing = own.gap.is_closed() && own.gap.found() == 0 && !has_trigger;
                (
                    !own.is_asked(),
                    own.gap.distance() + 12 * i32::from(says_nothing),
                    !own.frame.is_some_and(|at| model.frames[at].is_pattern),
                )
            })
        };
        let mut best =
            nearest(closeness).unwrap_or(Nearest { frame: None, gap: Gap::default(), agreement: Agreement::None });
        if best.gap.keys > 0 && !self.passage.is_whole_message() {
            let lent = self.passage.nearby().flat_map(|word| model.terms.matches(word, Marks::empty()));
            for own in lent.filter(|own| own.closeness > Closeness::Loose && model.terms.all[own.term].is_key) {
                closeness[own.term] = closeness[own.term].max(Some(own.closeness));
            }
            if let Some(helped) = nearest(closeness).filter(|helped| helped.gap.keys < best.gap.keys) {
                best = helped;
                features.add(Feature::BorrowedKey, 1.0);
            }
        }
        let frame = best.frame.map(|at| &model.frames[at]);
        let present = Present { terms: &model.terms, closeness, is_given: &is_given };
        let sets = frame.filter(|_| model.sets_values).map_or_else(Vec::new, |frame| frame.sets(&present));
        let arg = |param, given| Arg { param, given, span: None, source: Source::Lexicon };
        let sets = sets.into_iter().filter(|(param, _)| !is_given[*param]);
        let sets: Vec<Arg> = sets
            .flat_map(|(param, value)| Given::of_constant(value).into_iter().map(move |given| arg(param, given)))
            .collect();
        let lacks = |&param: &usize| {
            self.command.params[param].is_required() && !is_given[param] && sets.iter().all(|set| set.param != param)
        };
        let missing =
            if self.passage.clauses.start > 0 { Feature::MissingRequiredAfterCall } else { Feature::MissingRequired };
        features.add(missing, (0..is_given.len()).filter(lacks).count() as f32);
        let leads_alone = |at: usize| {
            self.matches[at].iter().any(|own| own.closeness > Closeness::Loose && model.terms.all[own.term].leads_alone)
        };
        features.note(
            Feature::OwnVerb,
            !is_general && layout.head.is_some_and(|head| leads_alone(head.at) && labels[head.at] != Label::Unread),
        );
        features.note(Feature::GeneralVerb, is_general && verb.is_some());
        features.note(Feature::FrameIsPattern, frame.is_some_and(|frame| frame.is_pattern) && best.gap.is_closed());
        let lacks_text = |param: &usize| lacks(param) && self.command.params[*param].kind.is_text();
        features.note(
            Feature::PatternTextUnread,
            features.has(Feature::FrameIsPattern)
                && labels.contains(&Label::Unread)
                && (0..is_given.len()).any(|param| lacks_text(&param)),
        );
        features.note(Feature::FoundNothing, best.gap.found() == 0 && !has_trigger);
        best.weigh(features);
        (best, sets)
    }

    /// The order of its words, its clauses and its force.
    fn weigh_shape(&self, around: Circumstances, labels: &[Label], features: &mut Features) {
        let (model, layout, offers) = (self.model, around.layout, around.offers.unwrap_or_default());
        let mut sequence = Sequence::default();
        for (at, word) in self.passage.words[..self.passage.own].iter().enumerate() {
            match labels[at] {
                Label::Value(param) if offers.iter().any(|offer| offer.words.start == at) => {
                    sequence.push(model.slots[param].key)
                }
                Label::Value(_)
                    if offers
                        .iter()
                        .any(|offer| offer.words.contains(&at) && !matches!(offer.proof, Proof::Fit(_))) => {}
                _ if word.does(Function::STOP | Function::COMMA) || layout.places[at] != Place::Request => {}
                _ => sequence.push(word.form.lemma),
            }
        }
        let unseen = if model.is_well_shown { Feature::PairUnseenWellShown } else { Feature::PairUnseen };
        let count_of = |item: Key| match model.slots.iter().find(|slot| slot.key == item) {
            _ if item == Key::EDGE => model.sentences as f32,
            Some(slot) => slot.sentences,
            None => model.counts.of(Event::Outside(item)),
        };
        for (first, second) in sequence.pairs() {
            let count = model.counts.of(Event::Pair(first, second));
            let by_chance = count_of(first) * count_of(second) / (ITEMS * model.sentences as f32 + 1.0);
            features.add(if count > 0.0 { Feature::PairSeen } else { unseen }, 1.0);
            features.add(Feature::PairLift, ((count + 0.5) / (by_chance + 0.5)).ln());
        }
        features.note(Feature::FrameWordForWord, model.counts.has(sequence.frame()));
        let params = model.counts.of(Event::params(offers.iter().map(|offer| model.slots[offer.param].key)));
        features.note(Feature::ParamsSeen, params > 0.0);
        features.add(Feature::ParamsShare, params / (model.sentences as f32 + 1.0));
        features.add(Feature::ForceShare, model.shows(layout.force) / (model.sentences as f32 + 1.0));
        features.note(Feature::ForceBare, layout.force == Force::Bare);
        features.note(Feature::ForceQuestion, layout.force == Force::Question);
        let is_idle = |&at: &usize| {
            announces(self.word(at))
                && !matches!((labels[at], labels.get(at + 1)), (Label::Value(_), _) | (_, Some(Label::Value(_))))
        };
        features.note(
            Feature::IdleAnnouncer,
            (0..self.passage.own).any(|at| is_idle(&at)) && offers.iter().any(Offer::is_text),
        );
        for (at, word) in
            self.passage.words.iter().enumerate().filter(|(_, word)| word.is_value() && !word.is_named_by_meaning)
        {
            let is_open = |param: &usize| !offers.iter().any(|offer| offer.fills(*param));
            let is_left = || {
                !word.names.is_empty()
                    && (0..model.slots.len()).filter(is_open).any(|param| self.fit(param, word).is_some())
            };
            match offers.iter().find(|offer| offer.words.contains(&at)) {
                Some(offer) => features.note(Feature::NameLeftInText, offer.is_text() && is_left()),
                None => features.note(Feature::NameLeftOutside, is_left()),
            }
        }
        let is_cut_short = |offer: &Offer| {
            let may_go_on = offer.proof == Proof::Announcer
                || offer.proof == Proof::Neighbours && model.slots[offer.param].text.holds_clauses;
            let next = (offer.words.end..self.passage.own).find(|&at| labels[at] != Label::Grammar);
            may_go_on
                && offer.span.end == self.word(offer.words.end - 1).span.end
                && next.is_some_and(|at| labels[at] == Label::Aside)
        };
        features.note(Feature::AsideAfterText, offers.iter().any(is_cut_short));
        features.note(Feature::BorrowedVerb, self.passage.borrows());
        features.note(Feature::NoVerbAmongOthers, layout.head.is_none() && !self.passage.is_whole_message());
        let offset = self.passage.message.word_range(self.passage.clauses.clone()).start;
        let is_text = |at: usize| offers.iter().any(|offer| offer.is_text() && offer.words.contains(&at));
        let (mut verbs, mut sentences) = (0.0_f32, 0.0_f32);
        for (clause, words) in self.passage.each_clause().filter(|(_, words)| !is_text(words.start)) {
            if layout.places[words.start] != Place::Request {
                features.note(Feature::AsideClause, labels[words].contains(&Label::Aside));
                continue;
            }
            let is_verb = |at: &usize| !is_text(*at) && labels[*at] != Label::General && !self.word(*at).is_value();
            verbs += f32::from(clause.head.map(|head| head - offset).filter(is_verb).is_some());
            sentences += f32::from(
                clause.border == Border::Sentence
                    && words.end < self.passage.own
                    && layout.places[words.end] == Place::Request,
            );
        }
        features.add(Feature::SecondVerb, (verbs - 1.0).max(0.0));
        features.add(Feature::InnerSentence, sentences);
    }
}

impl Nearest {
    /// Whether the passage asks for the command, by the force with which it is said.
    pub fn is_asked(&self) -> bool {
        self.agreement == Agreement::Free || self.agreement == Agreement::Literal && self.gap.is_closed()
    }

    fn weigh(&self, features: &mut Features) {
        let gap = self.gap;
        features.note(Feature::FrameClosed, gap.is_closed());
        features.note(Feature::ForceDisagrees, !self.is_asked());
        features.note(Feature::ForceLiteral, self.agreement == Agreement::Literal);
        for (feature, count) in [
            (Feature::FoundHead, gap.found_heads),
            (Feature::FoundKey, gap.found_keys),
            (Feature::FoundLoosely, gap.found_loosely),
            (Feature::MissingHead, gap.heads),
            (Feature::MissingUnusualHead, gap.unusual_heads),
            (Feature::MissingKey, gap.keys),
            (Feature::MissingAttribute, gap.attributes),
            (Feature::MissingFrameParam, gap.params),
        ] {
            features.add(feature, count.min(3).into());
        }
    }
}
