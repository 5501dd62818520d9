//! Finds the keys within two edits of a query. Swapping two neighbours is one edit.
//!
//! It walks the keys with a bit-parallel automaton, and turns back where no key can be near.

use super::keys::Keys;

/// A bit for each byte of the query, and one for the empty prefix, fit in a `u64`.
const LONGEST_QUERY: usize = 61;
const MOST_EDITS: usize = 2;
/// Before this depth nearly every key is within two edits, so only one is allowed.
const SECOND_EDIT_DEPTH: usize = 5;

pub(super) struct Near<'q> {
    query: &'q [u8],
    /// For each byte, bit `i` says that the query's `i`th byte, counting from 1, is that one.
    positions: [u64; 256],
    /// Bit `i` says that the first `i` bytes of the query are looked for.
    wanted: u64,
    /// The bits up to the last of those.
    within: u64,
    edits: usize,
}

/// Bit `i` of `reach[k]` says that the key so far is within `k` edits of `i` bytes of the query.
#[derive(Clone, Copy)]
struct State {
    reach: [u64; MOST_EDITS + 1],
    /// The same for a swap whose first half has been read.
    swapping: [u64; MOST_EDITS + 1],
}

impl<'q> Near<'q> {
    /// `None` when every length is beyond what can be searched for.
    pub fn new(query: &'q [u8], lengths: &[usize], edits: usize) -> Option<Self> {
        let mut positions = [0; 256];
        for (index, &byte) in query.iter().enumerate().take(LONGEST_QUERY) {
            positions[usize::from(byte)] |= 2 << index;
        }
        let wanted = lengths
            .iter()
            .filter(|&&length| length <= LONGEST_QUERY.min(query.len()))
            .fold(0_u64, |bits, at| bits | 1 << at);
        let within = (2 << wanted.checked_ilog2()?) - 1;
        Some(Self { query, positions, wanted, within, edits: edits.min(MOST_EDITS) })
    }

    /// Gives each key that is near, once for each length that it is near to.
    pub fn search(&self, keys: impl Keys, found: &mut dyn FnMut(&[u8], usize)) {
        let start = State { reach: [0b1, 0b11, 0b111], swapping: [0; MOST_EDITS + 1] };
        self.descend(keys, &keys.root(), &start, &mut Vec::new(), found);
    }

    fn descend<K: Keys>(
        &self,
        keys: K,
        node: &K::Node,
        state: &State,
        key: &mut Vec<u8>,
        found: &mut dyn FnMut(&[u8], usize),
    ) {
        let mut lengths = if K::is_word(node) { state.reach[self.edits] & self.wanted } else { 0 };
        while lengths != 0 {
            found(key, lengths.trailing_zeros() as usize);
            lengths &= lengths - 1;
        }
        let takes_two = key.len() >= SECOND_EDIT_DEPTH && key.first() == self.query.first();
        let edits = if takes_two { self.edits } else { self.edits.min(1) };
        let mut enter = |byte: u8, child: K::Node| {
            let next = self.accept(state, byte);
            if next.reach[edits] & self.within != 0 {
                key.push(byte);
                self.descend(keys, &child, &next, key, found);
                key.pop();
            }
        };
        if edits > 0 && state.reach[edits - 1] & self.within != 0 {
            return (0..).map_while(|nth| keys.child(node, nth)).for_each(|(byte, child)| enter(byte, child));
        }
        // With no edit to spare, only the bytes that the query has next can follow.
        let mut expected = (state.reach[edits] << 1 | state.swapping[edits] >> 1) & self.within & !1;
        while let Some(byte) = self.least_byte(expected) {
            expected &= !self.positions[usize::from(byte)];
            if let Some(child) = keys.step(node, byte) {
                enter(byte, child);
            }
        }
    }

    /// Of those at these positions of the query.
    fn least_byte(&self, positions: u64) -> Option<u8> {
        let rests = std::iter::successors(Some(positions), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|rest| *rest != 0).map(|rest| self.query[rest.trailing_zeros() as usize - 1]).min()
    }

    fn accept(&self, state: &State, byte: u8) -> State {
        let same = self.positions[usize::from(byte)];
        let mut next = *state;
        next.reach[0] = (state.reach[0] << 1) & same;
        for edits in 1..=MOST_EDITS {
            let fewer = state.reach[edits - 1];
            next.reach[edits] = (state.reach[edits] << 1) & same
                | fewer
                | fewer << 1
                | next.reach[edits - 1] << 1
                | state.swapping[edits] & same << 1;
            next.swapping[edits] = (fewer << 2) & same;
        }
        next
    }
}
