//! Offers the street addresses of a passage.

use super::{Attempt, Offer, Proof};
use crate::spec::ParamKind;
use crate::words::Marks;

impl Attempt<'_, '_> {
    pub(super) fn offer_addresses(&self, param: usize, offers: &mut Vec<Offer>) {
        if !matches!(self.command.params[param].kind, ParamKind::Text { is_address: true, .. }) {
            return;
        }
        let own = &self.passage.words[..self.passage.own];
        let whole = own.first().zip(own.last()).map(|(first, last)| first.span.join(last.span)).unwrap_or_default();
        for &span in self.passage.message.addresses().iter().filter(|span| whole.contains(**span)) {
            let words = own.partition_point(|word| word.span.end <= span.start)
                ..own.partition_point(|word| word.span.start < span.end);
            // A word that reaches out of it would be lost with it.
            let is_cut = own[words.clone()].first().is_some_and(|first| first.span.start < span.start);
            if !is_cut && own[words.clone()].last().is_some_and(|last| !last.has(Marks::HEDGED | Marks::REPLACED)) {
                offers.push(Offer::text(param, words, span, Proof::Regex));
            }
        }
    }
}
