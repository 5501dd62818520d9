//! Tells requests from chatter, and hands those that fit no command to a channel's default.

use super::veto::Veto;
use super::{Decision, Verdict};
use crate::analyse::Message;
use crate::draft::Routed;
use crate::lang::Force;
use crate::model::Ranked;
use crate::result::Reason;
use crate::search::{Label, Scene, Whole};
use crate::words::{Function, Marks, Word};

/// The classifier has to be this sure before a question or a remark in a channel counts as a request.
const LIKELY: f64 = 0.5;

/// Why a message is surely no request, where its best reading already shows that.
pub(super) fn surely_no_request(scene: &Scene, best: &Whole, verdicts: &[Verdict]) -> Option<Reason> {
    let is_literal = best.readings().any(|reading| reading.is_literal);
    if best.message.clauses.is_empty() || !scene.request.mentioned && !is_literal && scene.model.ignores(best.message) {
        return Some(Reason::Chatter);
    }
    let ([part], [verdict]) = (&best.parts[..], verdicts) else { return None };
    // A story may well say when.
    let (reading, mut weighty) =
        (part.reading.as_deref()?, verdict.objections.iter().filter(|own| own.veto != Veto::UnusedValue));
    let objection = weighty.next().filter(|_| weighty.next().is_none())?;
    let is_plain = reading.names_its_command()
        && !reading.has_loose_text()
        && !scene.model.spec.commands[reading.command].free_text;
    match objection.veto {
        Veto::Withheld(Force::Retracted)
            if objection.words.end == reading.passage.own
                && reading.passage.each_clause().next_back()?.0.force == Force::Retracted =>
        {
            Some(Reason::Retracted)
        }
        Veto::Unasked(force @ (Force::Forbidden | Force::Past | Force::Reported))
            if is_plain && !scene.request.mentioned =>
        {
            (force == Force::Forbidden || !is_told_to(scene)).then(|| force.reason())
        }
        _ => None,
    }
}

/// Where commands are asked for by telling what happened, a story may be a request.
fn is_told_to(scene: &Scene) -> bool {
    scene.model.commands.iter().any(|command| command.is_told())
}

/// Finds a place for a message that gave no call: nowhere, since it is chatter, or the channel's default.
pub(super) fn place(scene: &Scene, best: &Whole, decision: &mut Decision) {
    let message = best.message;
    let gate =
        Gate { scene, message, best, ranked: scene.model.classify(message, message.all(), |own| scene.offers(own)) };
    if let Some(reason) = gate.chatter() {
        (decision.fragments, decision.reason) = (Vec::new(), Some(reason));
    } else if let Some(reading) =
        gate.default().and_then(|default| scene.read_freely(message, message.all(), default, &gate.ranked))
    {
        let (mut draft, _) = super::draft(scene, &reading, 1.0);
        (draft.by, draft.confidence) = (Routed::Channel, gate.share(reading.command).clamp(LIKELY, 0.999));
        (decision.drafts, decision.fragments, decision.reason) = (vec![draft], Vec::new(), None);
    } else {
        decision.fragments = vec![message.span_of(message.all())];
    }
}

struct Gate<'a> {
    scene: &'a Scene<'a>,
    message: &'a Message<'a>,
    best: &'a Whole<'a>,
    ranked: Vec<Ranked>,
}

impl Gate<'_> {
    fn forces(&self) -> impl Iterator<Item = Force> + Clone {
        self.message.clauses.iter().map(|clause| clause.force).filter(|force| *force != Force::Empty)
    }

    /// Whether the words themselves ask somebody for something: "please", "can someone".
    fn is_plea(&self) -> bool {
        let pleads = |word: &Word| {
            word.has(Marks::FAVOUR | Marks::WISH) && !word.has(Marks::PAST | Marks::HAVING)
                || word.does(Function::PLEASE)
        };
        self.message.words.iter().any(pleads)
    }

    fn chance(&self, class: usize) -> f64 {
        self.ranked.iter().find(|own| own.class == class).map_or(0.0, |own| own.confidence)
    }

    /// In a channel the question is only which of the classes it is, and not whether it is any.
    fn share(&self, class: usize) -> f64 {
        self.chance(class) / self.ranked.iter().map(|own| own.confidence).sum::<f64>().max(f64::MIN_POSITIVE)
    }

    /// How many words some command with rules has a use for.
    fn known_words(&self) -> usize {
        let ruled = self.best.readings().filter(|reading| !self.scene.model.spec.commands[reading.command].free_text);
        let is_known = |(at, label): (usize, &Label), texts: &dyn Fn(usize) -> bool| {
            matches!(label, Label::Term(_) | Label::Value(_)) && !texts(at)
        };
        ruled
            .map(|reading| {
                reading.labels.iter().enumerate().filter(|own| is_known(*own, &|at| reading.is_in_text(at))).count()
            })
            .sum()
    }

    fn chatter(&self) -> Option<Reason> {
        let Some(first) = self.forces().next() else {
            return (!self.message.words.iter().any(|word| word.is_number() && !word.does(Function::YES)))
                .then_some(Reason::Chatter);
        };
        let is_chatter = match self.scene.channel {
            _ if self.scene.request.mentioned => false,
            _ if self.forces().all(|force| force == Force::Forbidden)
                && !self.scene.model.commands.iter().any(|own| own.has_clause(Force::Forbidden)) =>
            {
                true
            }
            Some(channel) => self.is_chatter_in_channel(channel.default),
            None => self.is_remark(),
        };
        let is_about_command = first.disowns() && self.best.readings().any(|reading| reading.names_its_command());
        is_chatter.then(|| if is_about_command { first.reason() } else { Reason::Chatter })
    }

    fn is_chatter_in_channel(&self, default: Option<usize>) -> bool {
        let is_told = |force: Force| force.disowns() || matches!(force, Force::Remark | Force::Reason | Force::Intent);
        match () {
            () if self.is_plea() && !self.forces().all(is_told) => false,
            () if self.message.words.iter().any(|word| word.does(Function::NOTICE)) => true,
            () if self.forces().all(is_told) => default.is_none_or(|default| self.share(default) < LIKELY),
            () => self.known_words() <= 1 && self.share(self.scene.model.chatter()) >= LIKELY,
        }
    }

    /// With no channel, everything is said to the application, so only a plain remark on something else is passed over.
    fn is_remark(&self) -> bool {
        let model = self.scene.model;
        let is_like_chatter = self.chance(model.chatter()) >= model.spec.confidence;
        if model.spec.commands.iter().any(|command| command.free_text) {
            return is_like_chatter;
        }
        let speaks_of_spec =
            self.message.words.iter().any(|word| word.is_content() && !word.is_light() && model.vocabulary.knows(word));
        let is_story = self.forces().all(|force| matches!(force, Force::Remark | Force::Past | Force::Reported));
        let thanks =
            self.message.words.iter().any(|word| word.does(Function::SOCIAL)) && self.best.readings().next().is_none();
        is_story && thanks
            || !speaks_of_spec && (is_story && !is_told_to(self.scene) || is_like_chatter && !self.is_plea())
    }

    /// With no channel, the default of the spec's channels takes what the classifier also finds most like it.
    fn default(&self) -> Option<usize> {
        let likeliest = self.ranked.first().map(|best| best.class);
        let default = match self.scene.channel {
            Some(channel) => channel.default?,
            None => self
                .scene
                .model
                .spec
                .channels
                .values()
                .filter_map(|own| own.default)
                .find(|&own| likeliest == Some(own))?,
        };
        let is_ruled = |command: usize| !self.scene.model.spec.commands[command].free_text;
        let is_half_read =
            self.best.readings().any(|reading| {
                is_ruled(reading.command) && reading.names_its_command() && reading.nearest.gap.is_closed()
            }) || self.known_words() >= 2 && likeliest != Some(default);
        let is_withheld = self.forces().any(|force| matches!(force, Force::Forbidden | Force::Retracted));
        let is_wanted = self.scene.channel.is_some()
            && self.share(default) >= LIKELY
            && !self.forces().all(|force| matches!(force, Force::Past | Force::Pondered | Force::Reported));
        let is_request = self.forces().any(Force::asks) && self.is_plea() || is_wanted;
        (is_request && !is_half_read && !is_withheld).then_some(default)
    }
}
