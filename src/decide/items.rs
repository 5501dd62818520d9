//! Calls with objects. Those are read by rule, so here no weight has a say: a call is ready when every word
//! of it has a part.

use super::{Decision, by_readings};
use crate::analyse::{Cut, Message};
use crate::arrange::Arrange;
use crate::draft::{Draft, Routed};
use crate::model::ItemModel;
use crate::result::Reason;
use crate::search::items::{Listing, Reader};
use crate::search::{Cuts, Scene, Whole};
use crate::text::Span;

/// The chance that items are right when every word is read, and when a typo had to be mended for that.
const ALL_READ: f64 = 0.98;
const MENDED: f64 = 0.9;

/// One cut of the message, as a request for one command.
struct Candidate<'a, 'm> {
    model: &'a ItemModel,
    message: &'m Message<'m>,
    listing: Listing,
    confidence: f64,
}

/// `decision` is what the other commands make of the message.
pub(super) fn revise<'m>(scene: &Scene, wholes: &[Whole<'m>], mut decision: Decision<'m>) -> Decision<'m> {
    if scene.model.items.is_empty() || !scene.request.mentioned && scene.model.ignores(decision.message) {
        return decision;
    }
    let model_of = |draft: &Draft| scene.model.items.iter().find(|model| model.command == draft.command);
    for draft in decision.drafts.iter_mut().filter(|draft| model_of(draft).is_some_and(|model| model.needs_items)) {
        // With no item it is ready for nothing, unless it is going to ask for one.
        let params = &scene.model.spec.commands[draft.command].params;
        if !params.iter().any(|param| param.object().is_some() && param.is_required()) {
            (draft.is_unsure, decision.reason) = (true, decision.reason.or(Some(Reason::Unsure)));
        }
    }
    let candidates = candidates(scene, wholes);
    let Some(best) = candidates.first() else { return decision };
    let is_anothers = !decision.drafts.is_empty() && decision.drafts.iter().all(|draft| model_of(draft).is_none());
    let is_settled = is_anothers && !decision.is_open();
    if best.listing.unread.is_empty() {
        let is_tied = |other: &Candidate| other.model.command != best.model.command && other.rank() == best.rank();
        let is_literal = |draft: &Draft| draft.confidence >= 1.0;
        if is_settled && decision.drafts.iter().all(is_literal) && best.confidence < 1.0 {
            return decision;
        }
        let mut own = best.decision(scene, decision);
        if candidates.iter().any(is_tied) {
            (own.drafts[0].is_unsure, own.reason) = (true, Some(Reason::Unsure));
        }
        return own;
    }
    if let Some(drafts) = beside_other_calls(scene, best) {
        return Decision { drafts, ..best.decision(scene, decision) }.without_reason();
    }
    let is_no_request = decision.drafts.is_empty()
        && !matches!(decision.reason, Some(Reason::OutOfScope | Reason::Unread | Reason::Unsure | Reason::Chatter));
    if is_settled && decision.asides.is_empty()
        || is_no_request
        || best.listing.args.is_empty() && is_anothers && !is_settled
    {
        return decision;
    }
    best.decision(scene, decision)
}

/// Those in which some word names an item, the best first.
fn candidates<'a, 'm>(scene: &Scene<'a>, wholes: &[Whole<'m>]) -> Vec<Candidate<'a, 'm>> {
    let mut messages: Vec<&Message> = wholes.iter().map(|whole| whole.message).collect();
    messages.arrange_by_key(|message| message.cut as u8);
    messages.dedup_by_key(|message| message.cut);
    let mut candidates = Vec::new();
    for model in scene.model.items.iter().filter(|model| scene.offers(model.command)) {
        for &message in &messages {
            let reader = Reader::new(scene, model, message, message.text.whole());
            let (listing, confidence) = match reader.read_as_example() {
                Some(listing) => (listing, 1.0),
                None => (reader.read(), if message.cut == Cut::Mended { MENDED } else { ALL_READ }),
            };
            let is_all_read = listing.unread.is_empty();
            if listing.named > 0 {
                candidates.push(Candidate { model, message, listing, confidence });
                if is_all_read {
                    break;
                }
            }
        }
    }
    candidates.arrange_by_key(Candidate::rank);
    candidates
}

impl<'m> Candidate<'_, 'm> {
    fn rank(&self) -> impl Ord + use<> {
        let Listing { unread, verbs, .. } = &self.listing;
        (
            self.confidence < 1.0,
            !unread.is_empty(),
            self.message.cut == Cut::Mended,
            unread.len(),
            std::cmp::Reverse(*verbs),
        )
    }

    fn draft(&self, scene: &Scene, listing: &Listing, span: Span) -> Draft {
        Draft {
            args: listing.args.clone(),
            unread: listing.unread.clone(),
            confidence: self.confidence,
            is_unsure: listing.unread.is_empty()
                && self.confidence < scene.model.spec.commands[self.model.command].confidence,
            morning: self.message.words.iter().any(|word| word.suggests_morning()),
            ..Draft::new(self.model.command, Routed::Examples, span)
        }
    }

    fn decision(&self, scene: &Scene, other: Decision<'m>) -> Decision<'m> {
        let draft = self.draft(scene, &self.listing, self.message.text.whole());
        Decision {
            message: self.message,
            reason: draft.is_open().then_some(if draft.is_unsure { Reason::Unsure } else { Reason::Unread }),
            drafts: vec![draft],
            fragments: Vec::new(),
            asides: self.listing.asides.clone(),
            is_barred: other.is_barred && !self.listing.unread.is_empty(),
            verdicts: other.verdicts,
        }
    }
}

impl Decision<'_> {
    fn without_reason(self) -> Self {
        Self { reason: None, ..self }
    }
}

/// The items and the calls before or after them, where the unread words lie in clauses that ask for other commands.
fn beside_other_calls(scene: &Scene, best: &Candidate) -> Option<Vec<Draft>> {
    let (message, whole) = (best.message, best.message.text.whole());
    let (first, last) = (best.listing.unread.first()?, best.listing.unread.last()?);
    let borders = || {
        message
            .clauses
            .iter()
            .filter(|clause| clause.border >= crate::analyse::Border::Comma)
            .map(|clause| message.words[clause.words.end - 1].span.end)
    };
    let before = borders().rfind(|&end| end <= first.start).map(|end| (Span::new(0, end), Span::new(end, whole.end)));
    let after = borders().find(|&end| end >= last.end).map(|end| (Span::new(end, whole.end), Span::new(0, end)));
    before.into_iter().chain(after).filter(|(own, _)| own.len() > 0 && message.cut != Cut::Mended).find_map(
        |(own, rest)| {
            let listing = Reader::new(scene, best.model, message, own).read();
            let items = Some(best.draft(scene, &listing, own)).filter(|draft| listing.named > 0 && !draft.is_open())?;
            let mut drafts = other_calls(scene, message, rest)?;
            // "A latte. Remove the latte" takes the order back, and the two calls would hide that.
            let undoes = |draft: &Draft| scene.model.commands[draft.command].undoes() && rest.start > 0;
            if drafts.iter().any(undoes) {
                return None;
            }
            drafts.push(items);
            drafts.arrange_by_key(|draft| draft.span.start);
            Some(drafts)
        },
    )
}

/// The calls that a part of the message is by itself, if they are sure and have no objects.
fn other_calls(scene: &Scene, message: &Message, span: Span) -> Option<Vec<Draft>> {
    let cuts = Cuts::default();
    let decision = by_readings(scene, &scene.read(message.text.typed(span), &cuts));
    let has_objects = |draft: &Draft| scene.model.items.iter().any(|model| model.command == draft.command);
    let is_plain =
        decision.message.text.whole().len() == span.len() && decision.asides.is_empty() && !decision.is_open();
    if !is_plain
        || decision.drafts.is_empty()
        || decision.drafts.iter().any(|own| has_objects(own) || !own.rivals.is_empty())
    {
        return None;
    }
    let mut drafts = decision.drafts;
    for draft in &mut drafts {
        for own in draft.args.iter_mut().filter_map(|arg| arg.span.as_mut()).chain([&mut draft.span]) {
            *own = Span::new(own.start + span.start, own.end + span.start);
        }
    }
    Some(drafts)
}
