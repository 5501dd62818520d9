//! Finds where each item begins, from left to right.

mod correction;
mod count;
mod spreading;

use super::{Fill, Piece, Reader, Role, add, clashes};
use crate::draft::Given;
use crate::lang::Cues;
use crate::text::Span;
use crate::words::{Function, Marks};

/// How many pieces ahead the head of an item may stand, and how many items back it is looked for.
const REACH: usize = 24;

/// What stands between a piece and the value or count before it, from the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    With,
    Comma,
    Join,
    Break,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    /// Its values so far, in each group that it may yet be of.
    pub fills: Vec<Fill>,
    /// The pieces that count it, name it and open it.
    pub count: Option<usize>,
    pub head: Option<usize>,
    pub first: usize,
    pub span: Span,
    pub gap: Gap,
    /// The named item before it.
    pub parent: Option<usize>,
    /// It is said to be some of those: "one of them".
    pub is_part: bool,
    has_with: bool,
    /// How many items its sentence had opened when it ended.
    rivals: usize,
}

/// A correction whose new values are being read.
#[derive(Clone, Copy)]
struct Correction {
    marker: usize,
    has_hit: bool,
    may_rename: bool,
}

struct Grouper<'a> {
    reader: &'a Reader<'a>,
    pieces: &'a mut [Piece],
    items: Vec<Item>,
    /// The item that is being spoken of.
    current: usize,
    gap: Gap,
    in_sentence: usize,
    correction: Option<Correction>,
    hesitation: Option<usize>,
    /// An "each" or an "all" that waits for what it spreads, and whether it has spread anything.
    spreader: Option<(usize, bool)>,
}

impl Reader<'_> {
    /// Marks as unread the pieces that could belong to more than one item.
    pub(super) fn group(&self, pieces: &mut [Piece]) -> Vec<Item> {
        let mut grouper = Grouper {
            reader: self,
            pieces,
            items: Vec::new(),
            current: 0,
            gap: Gap::None,
            in_sentence: 0,
            correction: None,
            hesitation: None,
            spreader: None,
        };
        (0..grouper.pieces.len()).for_each(|at| grouper.step(at));
        grouper.end_correction();
        grouper.end_spreading();
        grouper.items
    }
}

impl Grouper<'_> {
    fn step(&mut self, at: usize) {
        let is_placed = match self.pieces[at].role {
            Role::Value(_) if self.pieces[at].is_head() => self.head(at),
            Role::Value(_) => self.modifier(at),
            Role::Count(_) => self.count(at),
            _ => {
                self.between(at);
                true
            }
        };
        if !is_placed {
            self.pieces[at].role = Role::Unread;
        }
        if self.pieces[at].is_of_item() {
            (self.gap, self.hesitation) = (Gap::None, None);
        }
        if self.pieces[at].cues.intersects(Cues::EACH | Cues::ALL) {
            self.spreader = self.spreader.or(Some((at, false)));
            self.spread_count();
        }
    }

    fn between(&mut self, at: usize) {
        let piece = &self.pieces[at];
        let gap = match piece.role {
            Role::Join => Gap::Join,
            Role::Comma => Gap::Comma,
            Role::Break => Gap::Break,
            Role::Idle if piece.cues.contains(Cues::WITH) && !piece.is_korean => Gap::With,
            _ => Gap::None,
        };
        match piece.role {
            Role::Correction if self.correction.is_none_or(|own| own.has_hit) => {
                self.correction = Some(Correction { marker: at, has_hit: false, may_rename: true });
            }
            Role::Hesitation if !self.items.is_empty() => self.hesitation = Some(at),
            Role::Join => self.hesitation = None,
            Role::Idle if piece.cues.contains(Cues::TRAILING) && at > 0 => self.pieces[at - 1].cues |= Cues::TRAILING,
            _ => {}
        }
        if let Some(item) = self.items.get_mut(self.current) {
            item.has_with |= gap == Gap::With;
            item.is_part |= self.pieces[at].cues.contains(Cues::PART);
            if gap == Gap::Break && self.in_sentence > 0 {
                item.rivals = std::mem::take(&mut self.in_sentence);
            }
        }
        if gap >= Gap::Comma && self.correction.is_some_and(|own| own.has_hit) {
            self.correction = None;
        }
        // "And with ham" still speaks of the same item.
        self.gap = if gap == Gap::With && self.gap < Gap::Break { gap } else { self.gap.max(gap) };
    }

    fn item(&self) -> Option<&Item> {
        self.items.get(self.current)
    }

    /// Whether the sentence before has named several items, so that this could be about any of them.
    fn is_adrift(&self) -> bool {
        self.gap == Gap::Break && self.item().is_some_and(|item| item.rivals > 1)
    }

    /// The item's fills with those of a piece, in the groups where nothing clashes.
    fn merged(&self, item: &Item, new: &[Fill]) -> Vec<Fill> {
        let merge = |own: &Fill| {
            let (new, mut own) = (new.iter().find(|fill| fill.group == own.group)?, own.clone());
            let group = &self.reader.model.groups[own.group];
            new.args.iter().all(|arg| !clashes(group, &own.args, arg)).then(|| {
                new.args.iter().for_each(|arg| add(&mut own.args, arg));
                own
            })
        };
        item.fills.iter().filter_map(merge).collect()
    }

    fn attach(&mut self, index: usize, at: usize) -> bool {
        let Some(fills) = self.items.get(index).map(|item| self.merged(item, self.pieces[at].fills())) else {
            return false;
        };
        if fills.is_empty() {
            return false;
        }
        let (item, piece) = (&mut self.items[index], &self.pieces[at]);
        (item.fills, item.span) = (fills, item.span.join(piece.span));
        item.head = item.head.or(piece.is_head().then_some(at));
        true
    }

    /// Starts an item, which may be of any list.
    fn open(&mut self, at: usize) {
        self.end_correction();
        self.end_spreading();
        let adds = self.pieces[at..].iter().take(3).any(|piece| piece.marks.contains(Marks::ALSO));
        // "A latte, actually a mocha" may be one drink or two.
        if let Some(hesitation) = self.hesitation.take().filter(|_| !adds) {
            self.pieces[hesitation].role = Role::Unread;
        }
        let lists = self.reader.model.groups.iter().enumerate().filter(|(_, group)| group.param.is_some());
        let parent = self
            .item()
            .and_then(|own| if own.head.is_some() && !own.is_part { Some(self.current) } else { own.parent });
        self.items.push(Item {
            fills: lists.map(|(group, _)| Fill { group, args: Vec::new(), is_head: false }).collect(),
            count: None,
            head: None,
            first: at,
            span: self.pieces[at].span,
            gap: self.gap,
            parent,
            is_part: false,
            has_with: false,
            rivals: 0,
        });
        (self.current, self.in_sentence) = (self.items.len() - 1, self.in_sentence + 1);
    }

    fn open_with(&mut self, at: usize) -> bool {
        self.open(at);
        self.attach(self.current, at)
    }

    /// The head or the count that the values from `at` on lead to, if nothing parts them from it.
    fn lead(&self, at: usize, crosses_joins: bool) -> Option<&Piece> {
        let mut groups: Option<Vec<usize>> = None;
        for piece in self.pieces[at..].iter().take(REACH) {
            match piece.role {
                Role::Count(_) => return Some(piece),
                Role::Value(ref fills) => {
                    let own = fills
                        .iter()
                        .map(|fill| fill.group)
                        .filter(|own| groups.as_ref().is_none_or(|all| all.contains(own)));
                    groups = Some(Some(own.collect::<Vec<_>>()).filter(|own| !own.is_empty())?);
                    if piece.is_head() {
                        return Some(piece);
                    }
                }
                Role::Idle
                    if piece.is_korean
                        || !piece.cues.intersects(Cues::WITH | Cues::WITHOUT)
                            && !piece.marks.intersects(Marks::ROLES) => {}
                Role::Join | Role::Comma if crosses_joins => {}
                _ => return None,
            }
        }
        None
    }

    fn modifier(&mut self, at: usize) -> bool {
        let Some(item) = self.item() else { return self.open_with(at) };
        if self.correction.is_some() {
            return self.correct(at);
        }
        let (piece, lead) = (&self.pieces[at], self.lead(at, false));
        let (fits, is_trailing) = (!self.merged(item, piece.fills()).is_empty(), self.is_trailing(at));
        let next_head = lead.filter(|own| own.is_head() && (piece.is_korean || !piece.cues.contains(Cues::WITHOUT)));
        if self.spreader.is_some() && next_head.is_none() {
            return self.spread_value(at);
        }
        let is_counted_last = item.count.is_some_and(|count| count > item.first);
        if piece.is_korean && is_counted_last && lead.is_some_and(Piece::is_count) {
            return self.open_with(at);
        }
        let Some(head) = next_head.filter(|_| item.head.is_some() || item.is_part && !item.fills[0].args.is_empty())
        else {
            // "Cola and ice" may be two things.
            let follows_name = at >= 2 && (self.pieces[at - 2].is_head() || self.pieces[at - 2].is_count());
            let is_beside =
                piece.is_korean && self.gap == Gap::Join && follows_name && !piece.cues.intersects(Cues::MANNER);
            return !is_beside && !self.is_adrift() && self.attach(self.current, at);
        };
        // It stands between two heads.
        let is_same_noun = head
            .fills()
            .iter()
            .all(|fill| fill.args.is_empty() && item.fills.iter().any(|own| own.group == fill.group));
        match self.gap {
            _ if !fits => self.open_with(at),
            Gap::With if !is_same_noun => self.attach(self.current, at),
            _ if is_same_noun && (item.has_with || self.gap == Gap::None) => false,
            Gap::None if piece.is_korean && item.count.is_none() => is_trailing && self.attach(self.current, at),
            Gap::None if is_trailing => false,
            _ => self.open_with(at),
        }
    }

    fn is_trailing(&self, at: usize) -> bool {
        let next = self.pieces.get(at + 1).filter(|next| matches!(next.role, Role::Idle));
        [&self.pieces[at]].into_iter().chain(next).any(|piece| piece.cues.contains(Cues::TRAILING))
    }

    fn head(&mut self, at: usize) -> bool {
        let Some(item) = self.item() else { return self.open_with(at) };
        let piece = &self.pieces[at];
        let follows_head = item.head.is_some_and(|head| head + 1 == at);
        let is_noun = piece.fills().iter().all(|fill| fill.args.is_empty());
        let is_same_sort = is_noun && item.head.is_some() && !self.merged(item, piece.fills()).is_empty();
        // "Ham on the roll" names no second roll.
        if is_same_sort && (follows_head || self.gap == Gap::With) {
            return self.attach(self.current, at);
        }
        if self.correction.is_some_and(|own| own.may_rename) && item.head.is_some() {
            return self.rename(at);
        }
        let is_complete = item.parent.is_some() && item.count.is_some_and(|count| count > item.first);
        if item.head.is_none() && self.gap < Gap::Join && !is_complete {
            return self.attach(self.current, at);
        }
        let is_definite = piece.marks.contains(Marks::TOPIC) || self.follows_article(at);
        match self.namesakes(at)[..] {
            [only] if is_definite => self.current = only,
            [_, _, ..] if is_definite => return false,
            _ => return self.open_with(at),
        }
        true
    }

    fn follows_article(&self, at: usize) -> bool {
        let before = at.checked_sub(1).map(|before| &self.pieces[before]).filter(|own| matches!(own.role, Role::Idle));
        before.is_some_and(|own| self.reader.words[own.words.start].does(Function::ARTICLE))
    }

    /// The latest items that have the same head as this piece.
    fn namesakes(&self, at: usize) -> Vec<usize> {
        let is_alike = |index: &usize| {
            self.items[*index].head.is_some_and(|head| self.reader.name_alike(&self.pieces[head], &self.pieces[at]))
        };
        (0..self.items.len()).rev().take(REACH).filter(is_alike).collect()
    }
}

impl Reader<'_> {
    /// Whether two heads name the same thing.
    pub(super) fn name_alike(&self, a: &Piece, b: &Piece) -> bool {
        let name = |fill: &Fill| -> Option<Given> {
            fill.args
                .iter()
                .find(|arg| Some(arg.param) == self.model.groups[fill.group].head)
                .map(|arg| arg.given.clone())
        };
        let is_same = |a: &Fill, b: &Fill| match (name(a), name(b)) {
            (Some(own), Some(other)) => own.is_same_choice(&other),
            (own, other) => own.is_none() && other.is_none(),
        };
        a.fills().iter().any(|own| b.fills().iter().any(|other| own.group == other.group && is_same(own, other)))
    }
}
