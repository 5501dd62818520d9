//! What follows a correction replaces what the last item had.

use super::{Correction, Grouper, Role};
use crate::draft::Arg;

impl Grouper<'_> {
    /// Puts a value in the place of that of its field. Which value of a list is meant cannot be told.
    pub(super) fn correct(&mut self, at: usize) -> bool {
        let (piece, is_trailing) = (&self.pieces[at], self.is_trailing(at));
        let mut has_hit = false;
        for fill in &mut self.items[self.current].fills {
            let fields = &self.reader.model.groups[fill.group].fields;
            let new = piece.fills().iter().filter(|own| own.group == fill.group).flat_map(|own| &own.args);
            for new in new.filter(|new| !fields[new.param].param.list) {
                has_hit |= fill.args.extract_if(.., |old| old.param == new.param).count() > 0;
            }
        }
        if let Some(correction) = &mut self.correction {
            correction.has_hit |= has_hit;
            correction.may_rename &= !is_trailing;
        }
        (!self.is_adrift() || !has_hit) && self.attach(self.current, at)
    }

    /// Gives the item another head, unless what was said of the old one might go with it.
    pub(super) fn rename(&mut self, at: usize) -> bool {
        let (Some(correction), Some(old)) = (self.correction, self.items[self.current].head) else { return false };
        let is_same = self.reader.name_alike(&self.pieces[old], &self.pieces[at]);
        let (old, marker) = (self.pieces[old].span, self.pieces[correction.marker].span);
        self.correction = Some(Correction { has_hit: true, may_rename: false, ..correction });
        if !is_same && !self.namesakes(at).is_empty() {
            return false;
        }
        let item = &mut self.items[self.current];
        item.head = None;
        item.fills.iter_mut().for_each(|fill| fill.args.retain(|arg| arg.span.is_none_or(|own| !own.overlaps(old))));
        let is_earlier = |arg: &Arg| arg.span.is_some_and(|own| own.start < marker.start);
        let may_go = !is_same && item.fills.iter().any(|fill| fill.args.iter().any(is_earlier));
        !may_go && self.attach(self.current, at)
    }

    pub(super) fn end_correction(&mut self) {
        if let Some(Correction { marker, has_hit: false, .. }) = self.correction.take() {
            self.pieces[marker].role = Role::Unread;
        }
    }
}
