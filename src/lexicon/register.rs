//! An index for names, of which there may be millions: a finite state transducer from keys to numbered items.

use std::ops::Range;

use fst::raw::{Builder, Fst, Node, Output};

use super::Hit;
use super::key::{first_byte, key};
use super::keys::Keys;
use super::near::Near;
use super::pack::MOST_ENTRIES;
use crate::text::Text;

#[derive(Default)]
pub(crate) struct Register {
    /// Absent if there are none, since even an empty one takes a megabyte to build.
    keys: Option<Fst<Vec<u8>>>,
    /// For each key of several items: how many, and then those.
    shared: Vec<u32>,
}

/// The items of a key. Twice its only item, or else one more than twice a place in [`Register::shared`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Postings(u64);

/// Gives each name of an item, folded.
type NamesOf<'a> = &'a dyn Fn(u32, &mut dyn FnMut(&str));

impl std::fmt::Debug for Register {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Register({} keys)", self.keys.as_ref().map_or(0, Fst::len))
    }
}

impl Register {
    /// Of the items below `count`. A name is also found by its `other_forms`, which start as it does.
    ///
    /// A transducer takes its keys in order, and all of them together are larger than it is. So they are made and
    /// sorted for one first byte at a time.
    pub fn new(count: u32, names_of: NamesOf, other_forms: fn(&str) -> Vec<String>) -> Self {
        let mut by_first_byte = vec![Vec::new(); 256];
        for item in 0..count {
            names_of(item, &mut |name| {
                let Some(first) = first_byte(name) else { return };
                let items = &mut by_first_byte[usize::from(first)];
                items.extend((items.last() != Some(&item)).then_some(item));
            });
        }
        let (mut builder, mut shared) = (None, Vec::new());
        for (first, items) in (0..=u8::MAX).zip(by_first_byte) {
            let (mut bytes, mut rows) = (Vec::new(), Vec::<(Range<u32>, u32)>::with_capacity(items.len()));
            for item in items {
                names_of(item, &mut |name| {
                    if first_byte(name) != Some(first) {
                        return;
                    }
                    for form in other_forms(name).iter().map(String::as_str).chain([name]) {
                        let start = bytes.len() as u32;
                        bytes.extend_from_slice(&key(form));
                        rows.push((start..bytes.len() as u32, item));
                    }
                });
            }
            let row = |(key, item): &(Range<u32>, u32)| (&bytes[key.start as usize..key.end as usize], *item);
            rows.sort_unstable_by_key(row);
            rows.dedup_by_key(|own| row(own));
            for alike in rows.chunk_by(|a, b| row(a).0 == row(b).0) {
                let alike = &alike[..alike.len().min(MOST_ENTRIES)];
                let (key, item) = row(&alike[0]);
                let postings = if alike.len() == 1 { u64::from(item) * 2 } else { shared.len() as u64 * 2 + 1 };
                if alike.len() > 1 {
                    shared.push(alike.len() as u32);
                    shared.extend(alike.iter().map(|(_, item)| item));
                }
                let is_added = builder.get_or_insert_with(Builder::memory).insert(key, postings).is_ok();
                assert!(is_added, "the keys are in order, and memory takes any write");
            }
        }
        Self { keys: builder.map(Builder::into_fst), shared }
    }

    /// In order.
    pub fn items(&self, Postings(postings): Postings) -> impl Iterator<Item = u32> {
        let (half, is_shared) = ((postings / 2) as usize, postings % 2 == 1);
        let several = if is_shared { &self.shared[half + 1..][..self.shared[half] as usize] } else { &[] };
        several.iter().copied().chain((!is_shared).then_some(half as u32))
    }

    pub fn contains(&self, key: &[u8]) -> bool {
        let node = self.keys.as_ref().and_then(|keys| keys.follow(Keys::root(keys), key.iter().copied()));
        node.is_some_and(|(node, _)| node.is_final())
    }

    /// As [`super::Lexicon::walk`].
    pub fn walk(&self, text: &Text, start: usize, mut found: impl FnMut(Hit<Postings>)) {
        let Some((keys, first)) = self.keys.as_ref().zip(text.tokens().get(start)) else { return };
        let Some(node) = keys.spell(Keys::root(keys), text.token_str(first)) else { return };
        keys.walk(node, text, start, |(node, output), end, gaps| {
            found(Hit { end, gaps, entries: Postings(output.cat(node.final_output()).value()) });
        });
    }

    /// Gives each key that has only `wanted` bytes, in order.
    pub fn each(&self, wanted: impl Fn(&u8) -> bool, mut found: impl FnMut(&[u8])) {
        if let Some(keys) = &self.keys {
            keys.each(wanted, |key, _| found(key));
        }
    }

    /// As [`super::Lexicon::near`].
    pub fn near(&self, query: &[u8], lengths: &[usize], edits: usize, mut found: impl FnMut(&[u8], usize)) {
        if let Some((keys, near)) = self.keys.as_ref().zip(Near::new(query, lengths, edits)) {
            near.search(keys, &mut found);
        }
    }
}

impl<'a> Keys for &'a Fst<Vec<u8>> {
    /// With the sum of the outputs on the way to it.
    type Node = (Node<'a>, Output);

    fn root(self) -> Self::Node {
        (Fst::root(self), Output::zero())
    }

    fn is_word((node, _): &Self::Node) -> bool {
        node.is_final()
    }

    #[inline]
    fn step(self, from: &Self::Node, byte: u8) -> Option<Self::Node> {
        self.child(from, from.0.find_input(byte)?).map(|(_, child)| child)
    }

    #[inline]
    fn child(self, (node, output): &Self::Node, nth: usize) -> Option<(u8, Self::Node)> {
        let edge = (nth < node.len()).then(|| node.transition(nth))?;
        Some((edge.inp, (self.node(edge.addr), output.cat(edge.out))))
    }
}
