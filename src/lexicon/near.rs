//! An automaton that accepts the keys within two edits of a query. Swapping two neighbours is one
//! edit.
//!
//! fst's own Levenshtein automaton reads keys as UTF-8, and so misses Hangul.

/// A bit for each byte of the query, and one for the empty prefix, fit in a `u64`.
pub(super) const LONGEST_QUERY: usize = 61;
pub(super) const MOST_EDITS: usize = 2;

pub(super) struct Near {
    /// For each byte, bit `i` says that the query's `i`th byte, counting from 1, is that one.
    positions: [u64; 256],
    whole: u64,
    edits: usize,
}

/// Bit `i` of `reach[k]` says that the key so far is within `k` edits of `i` bytes of the query.
#[derive(Clone, Copy)]
pub(super) struct State {
    reach: [u64; MOST_EDITS + 1],
    /// The same for a swap whose first half has been read.
    swapping: [u64; MOST_EDITS + 1],
}

impl Near {
    pub fn new(query: &[u8], edits: usize) -> Self {
        let mut positions = [0; 256];
        for (index, &byte) in query.iter().enumerate() {
            positions[usize::from(byte)] |= 2 << index;
        }
        Self { positions, whole: 1 << query.len(), edits: edits.min(MOST_EDITS) }
    }
}

impl fst::Automaton for Near {
    type State = State;

    fn start(&self) -> State {
        State { reach: [0b1, 0b11, 0b111], swapping: [0; MOST_EDITS + 1] }
    }

    fn is_match(&self, state: &State) -> bool {
        state.reach[self.edits] & self.whole != 0
    }

    fn can_match(&self, state: &State) -> bool {
        state.reach[self.edits] & ((self.whole << 1) - 1) != 0
    }

    fn accept(&self, state: &State, byte: u8) -> State {
        let same = self.positions[usize::from(byte)];
        let mut next = *state;
        next.reach[0] = (state.reach[0] << 1) & same;
        for edits in 1..=self.edits {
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
