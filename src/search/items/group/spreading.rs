//! One count or value for several items. Nothing spreads without an "each" or an "all".

use super::{Grouper, REACH, Role};
use crate::lang::Cues;

impl Grouper<'_> {
    /// "Two cups each": the count of the last item is that of the uncounted ones before it.
    pub(super) fn spread_count(&mut self) {
        let is_each = |(at, _): &(usize, bool)| self.pieces[*at].cues.contains(Cues::EACH);
        let (Some((marker, _)), Some(count)) = (self.spreader.filter(is_each), self.item().and_then(|own| own.count))
        else {
            return;
        };
        for item in self.items[..self.current].iter_mut().rev().take_while(|own| own.count.is_none()) {
            (item.count, self.spreader) = (Some(count), Some((marker, true)));
        }
        // What follows is about all of them only with an "all" of its own.
        if self.spreader == Some((marker, true)) {
            self.spreader = None;
            self.pieces[count].cues -= Cues::EACH;
        }
    }

    /// "All iced".
    pub(super) fn spread_value(&mut self, at: usize) -> bool {
        self.spreader = self.spreader.map(|(marker, _)| (marker, true));
        self.items.len() <= REACH && (0..self.items.len()).all(|index| self.attach(index, at))
    }

    pub(super) fn end_spreading(&mut self) {
        if let Some((marker, false)) = self.spreader.take() {
            self.pieces[marker].role = Role::Unread;
        }
    }
}
