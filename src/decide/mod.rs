//! From readings to drafts of calls: named vetoes first, then one calibrated confidence.
//!
//! No weight can lift a veto, and nothing here knows how a reading was found.

mod aside;
mod assent;
mod carry;
mod change;
mod confidence;
mod dictation;
mod explain;
mod follow_up;
mod free;
mod gate;
mod items;
mod loose;
mod unread;
mod veto;

pub(crate) use assent::is_yes;
pub(crate) use change::read_change;
pub(crate) use confidence::{Odds, evidence};
pub(crate) use dictation::{Dictated, Dictation, Said};
pub(crate) use explain::{Gloss, explain};
pub(crate) use follow_up::{FollowUp, Place, answered_values, follow_up};
pub(crate) use veto::{Objection, Veto, objections};

use crate::analyse::Message;
use crate::arrange::Arrange;
use crate::draft::{Draft, Routed};
use crate::lang::Force;
use crate::result::Reason;
use crate::search::feature::Feature;
use crate::search::{Part, Reading, Scene, Whole};
use crate::text::Span;
use crate::words::Word;

/// The confidence of a reading that was held to one command and explains every word. It is set, and not fitted.
pub(crate) const CONSTRAINED: f64 = 0.95;
/// From these shares of the odds, a vetoed reading is taken to have the right command: enough to ask for its
/// values, and enough to ask nothing.
const LIKELY: f32 = 0.6;
const EVIDENT: f32 = 0.9;
/// Below this an unsure call is not worth showing.
const WORTH_SHOWING: f64 = 0.3;
/// Two commands that each have this share of the odds are both offered to the user.
const RIVAL: f32 = 0.25;

/// With neither drafts nor fragments, the message is no request.
pub(crate) struct Decision<'m> {
    pub message: &'m Message<'m>,
    pub drafts: Vec<Draft>,
    /// What no command took.
    pub fragments: Vec<Span>,
    pub asides: Vec<Span>,
    /// Why nothing is ready, if nothing is.
    pub reason: Option<Reason>,
    /// It surely asks for a time or a condition that its command cannot take, so no question could help.
    pub is_barred: bool,
    /// For each part of the best reading.
    pub verdicts: Vec<Verdict>,
}

/// What became of one part of a message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Verdict {
    pub objections: Vec<Objection>,
    pub confidence: f64,
}

/// `wholes` are those of [`Scene::read`].
pub(crate) fn decide<'m>(scene: &Scene, wholes: &[Whole<'m>]) -> Decision<'m> {
    items::revise(scene, wholes, by_readings(scene, wholes))
}

fn by_readings<'m>(scene: &Scene, wholes: &[Whole<'m>]) -> Decision<'m> {
    let (best, odds) = (&wholes[0], Odds::of(wholes));
    let judge = |part: &Part| match &part.reading {
        Some(reading) => Verdict {
            objections: objections(scene, reading),
            confidence: confidence::of(
                scene,
                best,
                reading,
                if best.parts.len() == 1 { odds } else { Odds::of_call(wholes, reading) },
            ),
        },
        None => Verdict::default(),
    };
    let mut decision = Decision {
        message: best.message,
        drafts: Vec::new(),
        fragments: Vec::new(),
        asides: Vec::new(),
        reason: None,
        is_barred: false,
        verdicts: best.parts.iter().map(judge).collect(),
    };
    if let Some(reason) = gate::surely_no_request(scene, best, &decision.verdicts) {
        return Decision { reason: Some(reason), ..decision };
    }
    if let Some(draft) = with_rivals(scene, wholes) {
        return Decision { drafts: vec![draft], ..decision };
    }
    for (at, part) in best.parts.iter().enumerate() {
        if !decision.settle_change(scene, part, at) {
            decision.settle(scene, part, at, odds);
        }
    }
    if decision.drafts.is_empty() {
        gate::place(scene, best, &mut decision);
    }
    decision
}

impl Decision<'_> {
    fn settle(&mut self, scene: &Scene, part: &Part, at: usize, odds: Odds) {
        let span = self.message.span_of(part.clauses.clone());
        let Some(reading) = part.reading.as_deref() else { return self.leave(span, Reason::OutOfScope) };
        let Verdict { objections, confidence } = self.verdicts[at].clone();
        let is_sure = confidence >= scene.model.spec.commands[reading.command].confidence;
        let is_named = reading.names_its_command();
        let is_evident = is_named && reading.nearest.gap.is_closed() && odds.command >= LIKELY;
        let reason = match objections.iter().map(|own| own.veto).min() {
            _ if !is_named && (!objections.is_empty() || confidence < WORTH_SHOWING) && !is_sure => {
                Some(Reason::OutOfScope)
            }
            Some(veto) => Some(veto.reason()),
            None => (!is_sure).then_some(Reason::Unsure),
        };
        self.is_barred |= is_evident
            && odds.command >= EVIDENT
            && !objections.is_empty()
            && objections.iter().all(|own| own.veto.is_final());
        let is_unasked = objections.iter().any(|own| matches!(own.veto, Veto::Unasked(_) | Veto::Unnamed));
        if let Some(reason) = reason {
            let is_free = scene.model.spec.commands[reading.command].free_text;
            if is_unasked || is_free || reason == Reason::OutOfScope || !is_named && !objections.is_empty() {
                return self.leave(span, reason);
            }
            self.reason = self.reason.or(Some(reason));
        }
        let (mut draft, spread) = draft(scene, reading, confidence);
        draft.is_unsure = if objections.is_empty() { !is_sure } else { !is_evident };
        unread::note(scene, reading, &objections, &mut draft);
        self.asides.extend(aside::spans(reading).filter(|span| !draft.unread.iter().any(|own| own.overlaps(*span))));
        if !carry::join(scene, self.message, draft, spread, free::copies(scene, reading), &mut self.drafts) {
            self.leave(span, Reason::Unread);
        }
    }

    fn leave(&mut self, span: Span, reason: Reason) {
        self.fragments.push(span);
        self.reason = self.reason.or(Some(reason));
    }

    /// Whether anything is left that keeps its calls from running.
    pub fn is_open(&self) -> bool {
        !self.fragments.is_empty() || self.drafts.iter().any(Draft::is_open)
    }
}

/// The drafts that a reading would give if nothing stood in its way.
pub(crate) fn drafts(scene: &Scene, whole: &Whole) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for reading in whole.readings() {
        let (draft, spread) = draft(scene, reading, 1.0);
        carry::join(scene, whole.message, draft, spread, free::copies(scene, reading), &mut drafts);
    }
    drafts
}

/// With the parameter whose values each make a call.
fn draft(scene: &Scene, reading: &Reading, confidence: f64) -> (Draft, Option<usize>) {
    let (command, model) = (&scene.model.spec.commands[reading.command], &scene.model.commands[reading.command]);
    let is_pattern = reading.nearest.frame.is_some_and(|frame| model.frames[frame].is_pattern) && !reading.is_literal;
    let (args, spread) = reading.args(|param| command.params[param].list);
    let mut draft = Draft::new(
        reading.command,
        if is_pattern { Routed::Pattern } else { Routed::Examples },
        reading.passage.span(),
    );
    (draft.args, draft.confidence) = (args, confidence);
    draft.morning = reading.passage.message.words.iter().take(600).any(Word::suggests_morning);
    if command.free_text {
        free::add_content(scene, reading.passage.text(), &mut draft);
    }
    (draft, spread)
}

/// The best reading with the other commands that read as well, if there are any: the user has to pick.
fn with_rivals(scene: &Scene, wholes: &[Whole]) -> Option<Draft> {
    let mut rivals: Vec<Draft> = Vec::new();
    let is_written = |reading: &Reading| reading.is_literal || confidence::is_as_written(scene, reading);
    // No score chooses between two commands whose author gave both these very words.
    let is_best_written = wholes[0].readings().all(|own| is_written(own) && !own.has_loose_text());
    for whole in wholes.iter().take_while(|whole| is_best_written || (whole.score - wholes[0].score).exp() >= RIVAL) {
        let [Part { reading: Some(reading), .. }] = &whole.parts[..] else { continue };
        let is_complete = || !reading.features.has(Feature::MissingRequired);
        if is_best_written && !rivals.is_empty() && !(is_written(reading) && is_complete()) {
            continue;
        }
        let command = &scene.model.spec.commands[reading.command];
        let is_plain = reading.nearest.gap.is_closed()
            && !reading.has_loose_text()
            && !scene.model.commands[reading.command].is_well_shown;
        if rivals.iter().any(|own| own.command == reading.command)
            || !reading.is_literal && (command.free_text || !is_plain)
        {
            continue;
        }
        let alone = confidence::of(scene, whole, reading, Odds::CERTAIN);
        let (draft, spread) = draft(scene, reading, confidence::of(scene, whole, reading, Odds::of_one(wholes, whole)));
        let is_clean = alone >= command.confidence && spread.is_none() && objections(scene, reading).is_empty();
        if rivals.is_empty() && !(is_clean && std::ptr::eq(whole, &wholes[0])) {
            return None;
        }
        rivals.extend(is_clean.then_some(draft));
    }
    if is_best_written {
        rivals.arrange_by_key(|own| own.command);
    }
    let others = rivals.split_off(rivals.len().min(1));
    rivals
        .pop()
        .filter(|first| {
            !others.is_empty()
                && (first.confidence < scene.model.spec.commands[first.command].confidence || first.confidence == 1.0)
        })
        .map(|first| Draft { rivals: others, ..first })
}

impl Force {
    /// Why a clause with this force gives no call.
    fn reason(self) -> Reason {
        match self {
            Self::Forbidden | Self::Negated => Reason::Forbidden,
            Self::Retracted => Reason::Retracted,
            Self::Reported => Reason::Reported,
            Self::Past => Reason::Past,
            Self::Conditional | Self::Pondered => Reason::Conditional,
            Self::Empty => Reason::Chatter,
            _ => Reason::About,
        }
    }
}

#[cfg(test)]
mod tests;
