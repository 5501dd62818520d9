//! Whether a number counts the item before it, or opens the next.

use super::{Correction, Fill, Gap, Grouper, Piece, REACH, Role};
use crate::lang::Cues;
use crate::words::Marks;

impl Grouper<'_> {
    pub(super) fn count(&mut self, at: usize) -> bool {
        let piece = &self.pieces[at];
        let next = self.pieces[at + 1..]
            .iter()
            .take(REACH)
            .find(|own| !matches!(own.role, Role::Idle) || own.cues.intersects(Cues::WITH | Cues::ORDER));
        let next_value = next.filter(|own| !own.fills().is_empty());
        let is_topic = piece.marks.contains(Marks::TOPIC);
        let is_some = is_topic
            || piece.marks.contains(Marks::ONLY)
                && next_value.is_some()
                && !self.lead(at + 1, false).is_some_and(Piece::is_head);
        if piece.cues.contains(Cues::ONE)
            && !piece.is_korean
            && !next_value.is_some_and(|own| self.article_counts(at, own))
        {
            self.pieces[at].role = Role::Idle;
            return true;
        }
        let Some(item) = self.item() else { return self.open_counted(at, is_topic) };
        if let Some(correction) = self.correction.filter(|own| own.may_rename || !own.has_hit) {
            let has_hit = correction.has_hit || item.count.is_some();
            self.correction = (!piece.is_korean || !has_hit).then_some(Correction { has_hit, ..correction });
            self.items[self.current].count = Some(at);
            return true;
        }
        // The "one" of "a large one".
        if piece.cues.contains(Cues::NUMBER)
            && !piece.is_korean
            && item.head.is_none()
            && self.gap == Gap::None
            && next_value.is_none()
        {
            self.pieces[at].role = Role::Idle;
            return self.items.len() == 1;
        }
        let ends_with_count =
            || self.pieces.iter().rev().take(REACH).find(|own| own.is_of_item()).is_some_and(Piece::is_count);
        let leads = self.lead(at + 1, false).is_some_and(Piece::is_head);
        let follows = match self.gap {
            Gap::None if piece.is_korean => true,
            Gap::None => {
                next_value.is_none() && !next.is_some_and(|own| own.cues.contains(Cues::WITH)) || ends_with_count()
            }
            Gap::Join => false,
            _ => !leads && (piece.is_korean || next_value.is_none()),
        };
        // "Two cups, sorry, three".
        let is_last =
            self.pieces[at + 1..].iter().take(REACH).all(|own| !own.is_of_item() && !own.cues.intersects(Cues::MANNER));
        if self.hesitation.is_some()
            && is_last
            && self.items.len() == 1
            && !is_topic
            && !piece.marks.contains(Marks::ALSO)
        {
            self.items[0].count = Some(at);
            return true;
        }
        if item.count.is_some() || !follows {
            return self.open_counted(at, is_some);
        }
        if is_topic || self.is_adrift() {
            return false;
        }
        let item = &mut self.items[self.current];
        (item.count, item.span) = (Some(at), item.span.join(self.pieces[at].span));
        self.spread_count();
        true
    }

    /// Whether "a" opens an item, as it does not in "with a lid".
    fn article_counts(&self, at: usize, next: &Piece) -> bool {
        let Some(item) = self.item() else { return true };
        let is_single = |fill: &Fill| {
            fill.args.iter().all(|arg| !self.reader.model.groups[fill.group].fields[arg.param].param.list)
        };
        self.lead(at + 1, self.gap != Gap::With).is_some_and(Piece::is_head)
            || self.gap >= Gap::Comma && self.merged(item, next.fills()).is_empty()
            || self.gap == Gap::Join && next.fills().iter().all(is_single)
    }

    fn open_counted(&mut self, at: usize, is_part: bool) -> bool {
        self.open(at);
        let item = &mut self.items[self.current];
        (item.count, item.is_part) = (Some(at), is_part && item.parent.is_some());
        true
    }
}
