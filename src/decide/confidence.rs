//! The chance that a call is right: a logistic function of its reading's features and of its lead.

use smallvec::SmallVec;

use crate::analyse::Cut;
use crate::arrange::Arrange;
use crate::model::{Closeness, Counts, Event, Side};
use crate::search::feature::{Feature, Features, Tally};
use crate::search::{Label, Offer, Proof, Reading, Scene, Tagged, Whole};
use crate::spec::Param;
use crate::words::{Function, Key, Word};

/// Only what is matched word for word is certain.
const MOST_INFERRED: f64 = 0.999;
/// A pattern is the author's own rule, so only the borders of its text are in doubt.
const PATTERN_WITH_TEXT: f64 = 0.95;
/// The share of the odds from which no other reading is a rival.
const CLEAR_LEAD: f32 = 0.75;
/// A reading this far behind has no share that shows.
const NEGLIGIBLE: f32 = 12.0;
/// The weights were fitted with no more examples than this for a command.
const MOST_TELLING: f32 = 200.0;
/// Nor with more commands than this in a spec.
const MOST_COMMANDS: usize = 60;
/// Keeps log odds within bounds.
const LEAST_SHARE: f32 = 0.001;

/// How a whole reading stands among all that were found, as shares of their summed odds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds {
    /// Of those that come to the same calls.
    pub outcome: f32,
    /// Of those with the same commands.
    pub command: f32,
    /// Of those with the same calls, among those that read every word.
    among_read: f32,
}

impl Odds {
    pub(super) const CERTAIN: Self = Self { outcome: 1.0, command: 1.0, among_read: 1.0 };

    pub fn of(wholes: &[Whole]) -> Self {
        Self::of_one(wholes, &wholes[0])
    }

    pub(super) fn of_one(wholes: &[Whole], own: &Whole) -> Self {
        let own = outcome(own);
        Self::where_it_holds(wholes, |whole| {
            let other = outcome(whole);
            (other.0 == own.0, other == own)
        })
    }

    /// Of one of the best reading's calls. Doubt about another call of the message is not about this one.
    pub fn of_call(wholes: &[Whole], own: &Reading) -> Self {
        if wholes[0].parts.len() == 1 {
            return Self::of(wholes);
        }
        let (span, values) = (own.passage.span(), values(own));
        Self::where_it_holds(wholes, |whole| {
            let is_alike = |other: &&Reading| other.command == own.command && other.passage.span().overlaps(span);
            let mut alike = whole.readings().filter(is_alike).peekable();
            (
                alike.peek().is_some(),
                outcome(whole) == outcome(&wholes[0]) || alike.any(|other| self::values(other) == values),
            )
        })
    }

    /// `agrees` says whether a whole has the command, and whether the values too.
    fn where_it_holds(wholes: &[Whole], agrees: impl Fn(&Whole) -> (bool, bool)) -> Self {
        let (mut total, mut command, mut outcome, mut rivals) = (0.0, 0.0, 0.0, 0.0);
        for whole in wholes.iter().take_while(|whole| whole.score > wholes[0].score - NEGLIGIBLE) {
            let (weight, (has_command, has_all)) = ((whole.score - wholes[0].score).exp(), agrees(whole));
            let is_read = whole
                .parts
                .iter()
                .all(|part| part.reading.as_ref().is_some_and(|own| !own.labels.contains(&Label::Unread)));
            total += weight;
            outcome += if has_all { weight } else { 0.0 };
            rivals += if is_read && !has_all { weight } else { 0.0 };
            // A fragment names no other command.
            command += if has_command || whole.readings().next().is_none() { weight } else { 0.0 };
        }
        Self { outcome: outcome / total, command: command / total, among_read: outcome / (outcome + rivals) }
    }
}

/// Its commands and its values. One call with two values and two calls with one each come to the same.
fn outcome(whole: &Whole) -> (Key, Key) {
    let mut commands: SmallVec<[u32; 4]> =
        whole.parts.iter().map(|part| part.reading.as_ref().map_or(u32::MAX, |own| own.command as u32)).collect();
    commands.dedup();
    let mut values: SmallVec<[u32; 8]> = whole.readings().flat_map(values).collect();
    values.arrange();
    values.dedup();
    (commands.into_iter().fold(Key::EDGE, Key::then), values.into_iter().fold(Key::EDGE, Key::then))
}

fn values(reading: &Reading) -> SmallVec<[u32; 8]> {
    let key = |offer: &Offer| {
        let bytes = reading.passage.text().original_bytes(offer.span);
        match offer.args.first().and_then(|arg| arg.given.key()) {
            Some(key) => key.then(offer.param as u32).0,
            None => Key(offer.param as u32).then(bytes.start as u32).then(bytes.end as u32).0,
        }
    };
    let set = reading.sets.iter().filter_map(|arg| Some(arg.given.key()?.then(arg.param as u32).0));
    reading.offers.iter().filter(|offer| offer.proof != Proof::Superseded).map(key).chain(set).collect()
}

fn logit(share: f32) -> f32 {
    let share = share.clamp(LEAST_SHARE, 1.0 - LEAST_SHARE);
    (share / (1.0 - share)).ln()
}

/// The reading's own features, and those that only its rivals and its spec can give.
pub(crate) fn evidence(scene: &Scene, whole: &Whole, reading: &Reading, odds: Odds) -> Features {
    let (command, model) = (&scene.model.spec.commands[reading.command], &scene.model.commands[reading.command]);
    let mut features = reading.features.clone();
    whole.weigh_plan(&mut features);
    let open = || command.params.iter().enumerate().filter(|(at, param)| !param.is_required() && !reading.gives(*at));
    let has_text = reading.has_loose_text();
    features.add(Feature::Bias, 1.0);
    features.add(Feature::Posterior, logit(odds.outcome));
    features.add(Feature::PosteriorAmongRead, logit(odds.among_read));
    features.add(Feature::CommandPosterior, logit(odds.command));

    features.add(
        if model.is_well_shown { Feature::ClassChanceWellShown } else { Feature::ClassChance },
        logit(reading.class_chance as f32),
    );
    features.add(Feature::ChatterChance, reading.chatter_chance as f32);
    features.add(Feature::LogCommands, (scene.model.commands.len().min(MOST_COMMANDS) as f32).ln());
    features.add(Feature::LogExamples, model.phrasings.min(MOST_TELLING).ln_1p());
    features.add(Feature::Novelty, model.novelty);
    features.note(Feature::IsQuery, model.is_query);
    features.add(Feature::OpenOptionalParams, (open().count() as f32).ln_1p());
    features.add(Feature::OpenTextParams, (open().filter(|(_, param)| param.kind.is_text()).count() as f32).ln_1p());

    features.add(Feature::WordCount, (reading.passage.own as f32).ln_1p());
    features.note(Feature::OtherCalls, whole.parts.len() > 1);
    features.add(Feature::ClassLead, reading.class_lead.clamp(-1.0, 1.5));
    features.add(Feature::Dispute, model.dispute);
    if let Some(Tagged { whole, least, doubt }) = reading.tagged {
        features.add(Feature::Tagged, 1.0);
        features.add(Feature::TagDoubt, (doubt + 0.02).ln() + 2.0);
        features.add(Feature::TagOdds, logit(whole));
        features.add(Feature::TagChance, whole);
        features.add(Feature::TagLeast, least.ln());
    }
    let is_plain = |label: &Label| !matches!(label, Label::Passed | Label::Scenery | Label::Term(Closeness::Loose));
    let is_explained = reading.labels.iter().all(is_plain) && reading.nearest.gap.is_closed();
    features.note(Feature::AllExplained, is_explained);
    let texts = command.params.iter().filter(|param| param.kind.is_text()).count();
    features.note(
        Feature::SoleText,
        texts == 1 && reading.offers.iter().any(|offer| offer.is_text() && command.params[offer.param].is_required()),
    );
    features.note(
        Feature::AllReadAndWanted,
        features.has(Feature::AllRead) && command.params.iter().any(Param::is_required),
    );
    features.note(Feature::AllReadAmongOthers, features.has(Feature::AllReadAndWanted) && whole.parts.len() > 1);
    features.note(Feature::SoleTextExplained, features.has(Feature::SoleText) && is_explained);
    let (mut own_texts, is_framed) =
        (reading.offers.iter().filter(|offer| offer.is_text()), features.has(Feature::FrameWordForWord));
    let are_wanted =
        own_texts.clone().next().is_some() && own_texts.clone().all(|offer| command.params[offer.param].is_required());
    features.note(Feature::WantedTextsInFrame, are_wanted && is_framed && is_explained);
    features.note(Feature::WantedTextsAnnounced, are_wanted && own_texts.all(|offer| offer.proof != Proof::Neighbours));
    features.note(
        Feature::TextsAnchored,
        has_text
            && is_explained
            && command.params.iter().any(Param::is_required)
            && !features.has(Feature::TextUnanchored)
            && !features.has(Feature::OptionalTextUnanchored),
    );
    features.note(Feature::AllWanted, command.params.iter().any(Param::is_required));
    features.note(Feature::AllRead, is_explained && !has_text && open().all(|(_, param)| !param.kind.is_text()));
    for offer in &reading.offers {
        let kind = &command.params[offer.param].kind;
        let is_guessed = offer.proof == Proof::Neighbours
            && !model.has_value(offer.param, reading.passage.language.order(), reading.passage.text().str(offer.span));
        let alike = open().filter(|(_, other)| other.kind.is_like(kind)).count();
        features.note(Feature::LooseTexts, is_guessed);
        features.add(Feature::AlikeParams, if is_guessed { (alike as f32).ln_1p() } else { 0.0 });
        let word = reading.passage.words[offer.words.start];
        for side in [Side::Left, Side::Right]
            .into_iter()
            .filter(|_| matches!(offer.proof, Proof::Fit(_)) && word.stem.len() > 1)
        {
            let count = |is_left_out| {
                scene.model.pooled.of(Event::Rim(side, side.rim(reading.passage.text(), word), is_left_out))
            };
            features.add(Feature::PartlyMarked, count(true) / (count(true) + count(false) + 0.5));
            features.add(Feature::RimUnseen, 1.0 / (count(true) + count(false) + 1.0));
        }
    }
    weigh_agreement(scene, reading, open().count(), &mut features);
    features
}

/// How far the examples agree with the label of each word. A word that they mark in several ways, or do
/// not have at all, is a risk whichever reading wins.
fn weigh_agreement(scene: &Scene, reading: &Reading, open: usize, features: &mut Features) {
    let (command, model) = (&scene.model.spec.commands[reading.command], &scene.model.commands[reading.command]);
    let mut worst = 0.0_f32;
    for (at, word) in reading.passage.words[..reading.passage.own].iter().enumerate() {
        let (lemma, label) = (word.form.lemma, reading.labels[at]);
        let (event, feature) = match label {
            Label::Aside => continue,
            Label::Value(param) if command.params[param].kind.is_time() => {
                (Event::InValue(lemma), Feature::ValueDisputed)
            }
            Label::Value(param) if reading.is_in_text(at) => {
                (Event::Inside(model.slots[param].id(reading.passage.language.order()), lemma), Feature::TextDisputed)
            }
            Label::Value(_) if !word.is_value() => continue,
            Label::Value(param) => {
                (Event::Inside(model.slots[param].id(reading.passage.language.order()), lemma), Feature::ValueDisputed)
            }
            Label::Grammar => (Event::Outside(lemma), Feature::GrammarDisputed),
            _ => (Event::Outside(lemma), Feature::OutsideDisputed),
        };
        let share = |counts: &Counts, prior: f32| (counts.of(event) + prior) / (counts.of_word(lemma).0 + 1.0);
        let doubt = -share(&model.counts, share(&scene.model.pooled, 1.0)).max(0.05).ln();
        features.add(feature, doubt);
        if word.is_content() {
            worst = worst.max(doubt);
            let is_unseen = !model.counts.has(event);
            features.note(Feature::UnseenTextWords, is_unseen && feature == Feature::TextDisputed);
            if is_unseen && feature == Feature::OutsideDisputed {
                features.add(Feature::UnseenWords, 1.0);
                features.add(Feature::UnseenWordsBesideOpenParams, (open as f32).ln_1p());
            }
        }
    }
    features.add(Feature::LeastAgreement, worst);
}

pub(super) fn of(scene: &Scene, whole: &Whole, reading: &Reading, odds: Odds) -> f64 {
    let is_as_written = is_as_written(scene, reading) && odds.command > CLEAR_LEAD;
    let has_text = reading.offers.iter().any(|offer| matches!(offer.proof, Proof::Neighbours | Proof::Announcer));
    if reading.is_literal || is_as_written && !has_text && odds.outcome > CLEAR_LEAD {
        return 1.0;
    }
    // Its values may stay content, so only the command counts, and the classifier is calibrated for that.
    if scene.model.spec.commands[reading.command].free_text {
        return reading.class_chance.min(MOST_INFERRED);
    }
    let log_odds = f64::from(evidence(scene, whole, reading, odds).dot(scene.weights.trust_in(reading)));
    let least = if is_as_written && reading.passage.clauses.len() == 1 && odds.among_read > CLEAR_LEAD {
        PATTERN_WITH_TEXT
    } else {
        0.0
    };
    (1.0 / (1.0 + (-log_odds).exp())).clamp(least, MOST_INFERRED)
}

/// Whether it has all the words of a pattern and no others, with at most one text between them.
pub(super) fn is_as_written(scene: &Scene, reading: &Reading) -> bool {
    let (frames, gap) = (&scene.model.commands[reading.command].frames, reading.nearest.gap);
    let is_own = |(word, label): (&&Word, &Label)| match label {
        Label::Term(closeness) => *closeness == Closeness::Same,
        Label::Grammar => word.does(Function::ARTICLE | Function::PREPOSITION | Function::PLEASE | Function::STOP),
        Label::Value(_) => !word.is_named_by_meaning,
        _ => false,
    };
    let is_plain = |offer: &Offer| match offer.proof {
        Proof::Fit(_) => reading.passage.words[offer.words.start].is_value(),
        proof => offer.is_text() || proof == Proof::Implied(Some(Closeness::Same)),
    };
    reading.nearest.frame.is_some_and(|frame| frames[frame].is_pattern)
        && gap.is_closed()
        && gap.params == 0
        && !reading.features.has(Feature::TextCaseUnseen)
        && reading.passage.message.cut == Cut::Plain
        && !reading.passage.borrows()
        && reading.passage.words.iter().zip(&reading.labels).all(is_own)
        && reading.offers.iter().all(is_plain)
        && reading.offers.iter().filter(|offer| offer.is_text()).count() <= 1
}
