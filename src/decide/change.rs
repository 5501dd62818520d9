//! Reads a change to a number that has `current` or `step`: "up 2 degrees", "a bit warmer", "to the maximum".

use std::ops::Range;
use std::rc::Rc;

use rust_decimal::Decimal;

use super::veto::{Veto, objections};
use super::{CONSTRAINED, Decision, Verdict, carry};
use crate::analyse::{Message, Passage, Place};
use crate::draft::{Arg, Change, Draft, Given, Routed, Source};
use crate::lang::{self, Cue, Direction, Force, Guards};
use crate::search::{Aim, Attempt, Label, Part, Proof, Reading, Scene};
use crate::spec::{Param, ParamKind};
use crate::text::Span;
use crate::value::{self, Quantity};
use crate::words::{Function, Marks, Sort, Word};

/// No request for a change has more.
const MOST_WORDS: usize = 40;

/// What the words of a passage say of a change, whatever the command.
struct Wish {
    /// For each word, whether it says so.
    is_said: Vec<bool>,
    span: Span,
    directions: Vec<&'static Direction>,
    is_up: bool,
    is_to_bound: bool,
    is_much: bool,
    /// Whether its amount counts steps: "two notches".
    is_in_steps: bool,
    /// The amount of the last change, if it is to be "the same".
    same: Option<Decimal>,
}

impl Decision<'_> {
    /// Settles a part as a change, unless it is a whole call as it stands.
    pub(super) fn settle_change(&mut self, scene: &Scene, part: &Part, at: usize) -> bool {
        if !scene.model.spec.has_dials {
            return false;
        }
        let Verdict { objections, confidence } = &self.verdicts[at];
        let is_whole = part.reading.as_deref().is_some_and(|reading| {
            let command = &scene.model.spec.commands[reading.command];
            let lacks = |(at, param): (usize, &Param)| param.dial.is_some() && !reading.gives(at);
            objections.is_empty()
                && *confidence >= command.confidence
                && !command.free_text
                && !command.params.iter().enumerate().any(lacks)
        });
        let found = (!is_whole).then(|| read_change(scene, self.message, part.clauses.clone(), self.drafts.last()));
        let Some((draft, spread)) = found.flatten() else { return false };
        self.verdicts[at] = Verdict { objections: Vec::new(), confidence: draft.confidence };
        carry::join(scene, self.message, draft, spread, 1, &mut self.drafts)
    }
}

/// With the parameter whose values each make a call. `last` is the call before, whose number is meant where the
/// words name none.
pub(crate) fn read_change(
    scene: &Scene,
    message: &Message,
    clauses: Range<usize>,
    last: Option<&Draft>,
) -> Option<(Draft, Option<usize>)> {
    let words = Some(message.words_of(clauses.clone())).filter(|words| words.len() <= MOST_WORDS)?;
    let wish = Wish::of(message, words, last.and_then(|last| last.occasion.change))?;
    let passage = Rc::new(Passage::new(message, clauses));
    let mut found = Vec::new();
    for (index, command) in scene.model.spec.commands.iter().enumerate().filter(|(index, _)| scene.offers(*index)) {
        for param in (0..command.params.len()).filter(|&param| command.params[param].dial.is_some()) {
            let readings = Attempt::new(scene, passage.clone(), index, Aim::Answer(Some(param))).readings(&[]);
            let Some(reading) = readings.iter().find(|reading| wish.is_all_of(scene, reading, param)) else { continue };
            let is_last = last.is_some_and(|last| last.command == index);
            let evidence = wish.evidence(scene, reading, param).map(|evidence| (evidence, is_last));
            found.extend(evidence.filter(|own| *own > (0, false)).map(|own| (own, wish.draft(scene, reading, param))));
        }
    }
    let best = found.iter().map(|(evidence, _)| *evidence).max()?;
    found.retain(|(evidence, _)| *evidence == best);
    found.pop().filter(|_| found.is_empty())?.1
}

impl Wish {
    /// A bare "more" goes on the way that the `last` change went.
    fn of(message: &Message, words: &[Word], last: Option<Change>) -> Option<Self> {
        let (text, cues) = (&message.text, Cue::of_each(&message.text, words));
        let all: Cue = cues.iter().copied().collect();
        let is_counted = words.iter().any(|word| word.is_sure_value);
        let is_more = |(word, cue): &(&Word, &Cue)| {
            word.does(Function::MORE) && !word.does(Function::AND)
                || cue.contains(Cue::FURTHER) && !word.is_content() && is_counted
        };
        let more = words.iter().zip(&cues).find(is_more).map(|(word, _)| word);
        let direction = |(word, cue): (&Word, &Cue)| {
            if cue.contains(Cue::FALLS) && is_counted {
                return Direction::down();
            }
            // 빠르게 only hurries the request, unless it follows "more".
            if word.does(Function::FILLER) && more.is_some_and(|more| more.span.end == word.span.start) {
                return Direction::of_spelling(text.str(word.span));
            }
            let is_state = word.is_a(Sort::Quality) && !word.is_a(Sort::Action);
            let is_change = !is_state || more.is_some() || word.has(Marks::CAUSED) || Cue::has_degree(text, word);
            let is_other = word.does(Function::PREPOSITION | Function::FILLER)
                || word.is_value() && !word.is_named_by_meaning
                || word.has(Marks::HEDGED | Marks::REPLACED);
            Direction::of(word).filter(|_| is_change && !is_other && !Guards::of(text, word).contains(Guards::SCALING))
        };
        let directions: Vec<_> = words.iter().zip(&cues).filter_map(direction).collect();
        let is_less = more.is_some_and(|word| word.has(Marks::HEDGED));
        let said = directions.iter().map(|own| own.is_up != is_less);
        let bounds = [(Cue::MOST, true), (Cue::LEAST, false)].into_iter().filter(|(cue, _)| all.contains(*cue));
        let mut ways = said.chain(bounds.map(|(_, is_up)| is_up));
        let onward = last.filter(|_| more.is_some() && !is_less).map(|change| change.by.is_sign_positive());
        let is_up = ways.next().or(onward).filter(|first| ways.all(|other| other == *first))?;
        let bounding = Cue::MOST | Cue::LEAST | Cue::UTMOST;
        let says = |(word, cue): (&Word, &Cue)| {
            direction((word, cue)).is_some()
                || word.does(Function::MORE)
                || is_more(&(word, cue))
                || cue.intersects(bounding | Cue::MUCH | Cue::STEPS)
                || cue.contains(Cue::SAME) && last.is_some()
        };
        let is_said: Vec<bool> = words.iter().zip(&cues).map(says).collect();
        let span = words.iter().zip(&is_said).filter(|(_, own)| **own).map(|(word, _)| word.span).reduce(Span::join)?;
        let (is_to_bound, is_much) = (all.intersects(bounding), all.contains(Cue::MUCH));
        let is_asked = |(word, is_said): (&Word, &bool)| {
            !is_said || word.does(Function::MORE) || word.reservations().is_empty() && !word.has(Marks::STATE)
        };
        words.iter().zip(&is_said).all(is_asked).then_some(Self {
            is_said,
            span,
            directions,
            is_up,
            is_to_bound,
            is_much,
            is_in_steps: all.contains(Cue::STEPS),
            same: last.filter(|_| all.contains(Cue::SAME)).map(|change| change.by.abs()),
        })
    }

    /// Whether the change is asked for, and is all that the reading leaves unexplained.
    fn is_all_of(&self, scene: &Scene, reading: &Reading, param: usize) -> bool {
        let (layout, words) = (&reading.layout, &reading.passage.words);
        let is_excused =
            |at: usize| self.is_said[at] || words[at].does(Function::ADVERB_PARTICLE) && is_idle(words[at]);
        let is_amount = |at: usize| reading.labels[at] == Label::Value(param);
        let is_in_request = (0..words.len()).all(|at| !self.is_said[at] || layout.places[at] == Place::Request);
        let is_plea = words.iter().any(|word| word.has(Marks::FAVOUR) || word.does(Function::PLEASE));
        let is_asked = matches!(layout.force, Force::Request | Force::Bare | Force::Empty)
            && (is_plea || !words.iter().any(|word| word.does(Function::QUESTION)));
        is_asked
            && is_in_request
            && layout.reservation.is_none()
            && !reading.has_loose_text()
            && (0..words.len()).all(|at| reading.labels[at] != Label::Passed || self.is_said[at])
            && objections(scene, reading).iter().all(|own| match own.veto {
                Veto::Unnamed | Veto::Unasked(_) => true,
                Veto::Relative => own.words.clone().all(is_amount),
                Veto::Unread | Veto::Opposite => own.words.clone().all(is_excused),
                _ => false,
            })
    }

    /// How many signs there are that this number is meant. `None` when the words measure something else.
    fn evidence(&self, scene: &Scene, reading: &Reading, param: usize) -> Option<usize> {
        let model = &scene.model.commands[reading.command];
        let slot = &model.slots[param];
        let mut measured = self.directions.iter().filter(|own| !own.measures.is_empty()).peekable();
        let is_measured = measured.peek().is_some();
        let is_own = |concept| slot.names.contains(concept) || model.terms.concepts().any(|(own, _)| own == *concept);
        if !measured.all(|own| own.measures.iter().any(is_own)) {
            return None;
        }
        let others = || reading.passage.words.iter().enumerate().filter(|(at, _)| !self.is_said[*at]);
        let is_topic = |at: usize, word: &Word| {
            matches!(reading.labels[at], Label::Term(_)) && word.is_content() && word.roles().is_empty()
        };
        let signs = [
            is_measured,
            others().any(|(_, word)| slot.is_named_by(word)),
            others().any(|(at, word)| is_topic(at, word)),
            reading.offers.iter().any(|offer| offer.param == param && offer.is_distinct()),
        ];
        Some(signs.into_iter().filter(|sign| *sign).count())
    }

    fn draft(&self, scene: &Scene, reading: &Reading, param: usize) -> Option<(Draft, Option<usize>)> {
        let command = &scene.model.spec.commands[reading.command];
        let (ParamKind::Number { bounds, .. }, Some(dial)) = (&command.params[param].kind, &command.params[param].dial)
        else {
            return None;
        };
        let (mut args, spread) = reading.args(|own| command.params[own].list);
        args.retain(|arg| arg.param != param);
        let mut draft = Draft::new(reading.command, Routed::Examples, reading.passage.span());
        let amounts: Vec<_> = reading.offers.iter().filter(|offer| offer.param == param).collect();
        let (size, span) = match amounts[..] {
            [] if self.is_to_bound => (None, self.span),
            [] if !self.is_much => (Some(self.same.or(dial.step)?), self.span),
            [offer] if !self.is_to_bound && matches!(offer.proof, Proof::Fit(_)) => {
                let case = lang::case(&reading.passage.words, offer.words.clone());
                let is_amount = !case.intersects(Marks::GOAL | Marks::FROM | Marks::AT | Marks::HEDGED);
                let size = size(&offer.args[0].given, &command.params[param].kind).filter(|_| is_amount)?;
                let word = reading.passage.words[offer.words.start];
                let is_beyond = bounds.max.is_some_and(|max| size > max);
                let plain = lang::of_word(word).number_before_particle(reading.passage.text(), word);
                let size = plain.filter(|_| is_beyond).unwrap_or(size);
                let step = dial.step.or(command.params[param].is_count().then_some(Decimal::ONE));
                (Some(if self.is_in_steps { size.checked_mul(step?)? } else { size }), self.span.join(offer.span))
            }
            _ => return None,
        };
        let given = match size {
            Some(_) if dial.path.is_empty() => return None,
            Some(_) => Given::WANTED,
            None => Given::Reading(value::Reading::Number(if self.is_up { bounds.max } else { bounds.min }?)),
        };
        args.push(Arg { param, given, span: Some(span), source: Source::Grammar });
        draft.occasion.change = size.map(|size| Change { param, by: if self.is_up { size } else { -size } });
        (draft.args, draft.confidence, draft.is_unsure) = (args, CONSTRAINED, CONSTRAINED < command.confidence);
        Some((draft, spread))
    }
}

/// Whether a particle neither switches nor turns: the "back" of "turn it back up".
fn is_idle(word: &Word) -> bool {
    word.roles().is_empty()
}

/// An amount as a difference. One on a scale with another zero, as °F is to °C, is not converted.
fn size(given: &Given, kind: &ParamKind) -> Option<Decimal> {
    let size = match (given, kind) {
        (Given::Reading(value::Reading::Number(size)), _)
        | (Given::Reading(value::Reading::Percent(size)), ParamKind::Number { percent: true, .. }) => *size,
        (Given::Reading(value::Reading::Quantity(said)), ParamKind::Number { unit: Some(unit), .. }) => {
            let shares_zero = Quantity { amount: Decimal::ZERO, ..*said }.to(*unit)?.is_zero();
            said.to(*unit).filter(|_| shares_zero)?
        }
        _ => return None,
    };
    (size > Decimal::ZERO).then_some(size)
}
