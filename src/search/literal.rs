//! A message that is one of the spec's examples, letter for letter, is read as its author marked it.

use std::rc::Rc;

use super::{Aim, Attempt, Cuts, Offer, Part, Proof, Reading, Scene, Whole};
use crate::analyse::{Cutter, Passage};
use crate::draft::Given;
use crate::model::covered;
use crate::spec::Mark;
use crate::text::Span;

impl Scene<'_> {
    /// One reading for each command that has the example. `None` also if a mark does not fit its type.
    pub(super) fn read_as_example<'m, 't: 'm>(
        &self,
        cutter: &Cutter<'_, 't>,
        cuts: &'m Cuts<'t>,
    ) -> Option<Vec<Whole<'m>>> {
        let mut alike: Vec<_> =
            self.model.examples_like(cutter.source().text).filter(|(own, _)| self.offers(*own)).collect();
        alike.dedup_by_key(|(command, _)| *command);
        let marks = |(command, index): (usize, usize)| &self.model.spec.commands[command].examples[index].marks;
        let bytes: Vec<_> = marks(*alike.first()?).iter().map(|mark| mark.bytes.clone()).collect();
        let message = cuts.keep(cutter.marked(&bytes));
        let passage = Rc::new(Passage::new(message, message.all()));
        let whole = |example: (usize, usize)| {
            let reading = Attempt::new(self, passage.clone(), example.0, Aim::Request).as_marked(marks(example))?;
            let part = Part { clauses: message.all(), reading: Some(Rc::new(reading)) };
            Some(Whole { message, parts: [part].into_iter().collect(), score: 0.0 })
        };
        alike
            .into_iter()
            .filter(|_| !message.words.is_empty())
            .map(whole)
            .collect::<Option<Vec<_>>>()
            .filter(|all| !all.is_empty())
    }
}

impl<'m> Attempt<'_, 'm> {
    fn as_marked(&self, marks: &[Mark]) -> Option<Reading<'m>> {
        let values = self.value_offers();
        let mut offers: Vec<Offer> = Vec::new();
        for mark in marks {
            let is_taken = |offer: &Offer| self.fills(offer, mark) && offer.args.len() > 1;
            if !offers.iter().any(is_taken) {
                offers.push(self.offer_for(mark, &values)?);
            }
        }
        Some(Reading { is_literal: true, ..self.reading(offers, &[]) })
    }

    fn fills(&self, offer: &Offer, mark: &Mark) -> bool {
        let words = covered(self.passage.message, mark);
        offer.words.start < words.end
            && words.start < offer.words.end
            && offer.args.iter().any(|arg| arg.param == mark.param)
    }

    fn offer_for(&self, mark: &Mark, values: &[Offer]) -> Option<Offer> {
        let (text, words) =
            (self.passage.text(), Some(covered(self.passage.message, mark)).filter(|own| !own.is_empty())?);
        if let Some(value) = &mark.value {
            return Some(self.implying(words, [(mark.param, Given::of_constant(value))], Proof::Implied(None)));
        }
        if self.command.params[mark.param].kind.is_text() {
            let tokens = self.word(words.start).span.join(self.word(words.end - 1).span).range();
            let is_marked = |at: &usize| {
                let bytes = text.original_bytes(Span::new(*at, at + 1));
                mark.bytes.start < bytes.end && bytes.start < mark.bytes.end
            };
            let span = Span::new(tokens.clone().find(is_marked)?, tokens.rev().find(is_marked)? + 1);
            let quoted = values.iter().find(|offer| self.fills(offer, mark) && span.contains(offer.span));
            return Some(
                quoted
                    .filter(|_| words.len() == 1)
                    .cloned()
                    .unwrap_or_else(|| Offer::text(mark.param, words, span, Proof::Quotes)),
            );
        }
        let fitting = values.iter().filter(|offer| self.fills(offer, mark) && !offer.is_misfit());
        fitting.max_by(|a, b| a.gain.total_cmp(&b.gain)).cloned()
    }
}
