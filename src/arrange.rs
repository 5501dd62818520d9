//! Stable sorts for short lists, which share one copy of the algorithm.
//!
//! `sort_by` is compiled anew for each closure, and fifty of those are a tenth of the WebAssembly module's code.

use std::cmp::Ordering;

use smallvec::SmallVec;

pub(crate) trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.is_sorted_by(|a, b| compare(a, b).is_le()) {
            return;
        }
        let mut sources = sorted_indexes(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        // Follows each cycle of the permutation, and marks the places that are done.
        for start in 0..sources.len() {
            let mut at = start;
            while sources[at] != start {
                let source = std::mem::replace(&mut sources[at], at);
                if source == at {
                    break;
                }
                self.swap(at, source);
                at = source;
            }
            sources[at] = at;
        }
    }
}

fn sorted_indexes(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> SmallVec<[usize; 32]> {
    let mut indexes: SmallVec<[usize; 32]> = (0..count).collect();
    indexes.sort_by(|&a, &b| compare(a, b));
    indexes
}

#[cfg(test)]
mod tests {
    use super::Arrange;

    #[test]
    fn agrees_with_the_stable_sort() {
        for code in 0..4_usize.pow(6) {
            let mut items: Vec<_> = (0..6).map(|at| (code >> (2 * at) & 3, at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.arrange_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
