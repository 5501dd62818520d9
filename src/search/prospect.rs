//! How much the words on either side of a span can gain, so that short and long spans compare fairly.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

/// The most that spans which do not overlap can gain before each word, and from it on.
pub(super) struct Prospects {
    before: SmallVec<[f32; 24]>,
    after: SmallVec<[f32; 24]>,
}

impl Prospects {
    /// `spans` are in the order of their first words.
    pub fn new(words: usize, spans: &[(Range<usize>, f32)]) -> Self {
        let mut before: SmallVec<[f32; 24]> = smallvec![0.0; words + 1];
        let mut after = before.clone();
        let mut rest = spans.iter().peekable();
        for at in 0..words {
            while let Some((own, gain)) = rest.next_if(|(own, _)| own.start == at) {
                before[own.end] = before[own.end].max(before[at] + gain);
            }
            before[at + 1] = before[at + 1].max(before[at]);
        }
        let mut rest = spans.iter().rev().peekable();
        for at in (0..words).rev() {
            after[at] = after[at + 1];
            while let Some((own, gain)) = rest.next_if(|(own, _)| own.start == at) {
                after[at] = after[at].max(gain + after[own.end]);
            }
        }
        Self { before, after }
    }

    pub fn after(&self, word: usize) -> f32 {
        self.after[word]
    }

    /// How much less the best choice with this span gains than the best of all.
    pub fn loss(&self, words: &Range<usize>, gain: f32) -> f32 {
        self.after[0] - (self.before[words.start] + gain + self.after[words.end])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_short_spans_beat_a_long_one_that_gains_more_than_either() {
        let prospects = Prospects::new(5, &[(0..2, 4.0), (0..5, 6.0), (3..5, 3.0)]);
        assert_eq!([prospects.loss(&(0..2), 4.0), prospects.loss(&(0..5), 6.0), prospects.after(2)], [0.0, 1.0, 3.0]);
    }
}
