//! A way into the keys of a lexicon, one byte at a time.

use std::borrow::Cow;

use fst::raw::{CompiledAddr, Fst, Node, Output};
use rustc_hash::FxHashMap;

use super::key::{self, HANGUL_BIT};
use crate::text::hangul;

pub(super) type Keys = Fst<Cow<'static, [u8]>>;

#[derive(Clone, Copy)]
pub(super) struct Path<'a> {
    keys: &'a Keys,
    node: Node<'a>,
    output: Output,
}

impl<'a> Path<'a> {
    pub fn root(keys: &'a Keys) -> Self {
        Self { keys, node: keys.root(), output: Output::zero() }
    }

    /// Whether any key goes on with this byte.
    #[inline]
    pub fn step(&mut self, byte: u8) -> bool {
        let Some(index) = self.node.find_input(byte) else { return false };
        let transition = self.node.transition(index);
        (self.node, self.output) = (self.keys.node(transition.addr), self.output.cat(transition.out));
        true
    }

    /// Whether any key goes on with these characters.
    pub fn spell(&mut self, characters: &str) -> bool {
        characters.chars().all(|c| {
            let mut is_alive = true;
            key::push_char(c, |byte| is_alive = is_alive && self.step(byte));
            is_alive
        })
    }

    /// The output of the key that ends here.
    pub fn word(&self) -> Option<Output> {
        self.node.is_final().then(|| self.output.cat(self.node.final_output()))
    }
}

/// Where each syllable and each ASCII character leads from the root. Most walks end at their first
/// character, and the nodes that this spares are the widest and slowest.
pub(super) struct Openings(FxHashMap<char, (CompiledAddr, Output)>);

impl Openings {
    pub fn of(keys: &Keys) -> Self {
        let (mut openings, root) = (Self(FxHashMap::default()), Path::root(keys));
        for c in (0..=127).map(char::from) {
            openings.add(root, c);
        }
        for (initial, strokes) in hangul::initials() {
            let Some(path) = typed(root, strokes) else { continue };
            for (vowel, strokes) in hangul::vowels() {
                let Some(path) = typed(path, strokes) else { continue };
                for (coda, strokes) in hangul::codas() {
                    let end = typed(path, strokes).map(|end| (end.node.addr(), end.output));
                    openings.0.extend(end.map(|end| (hangul::block(initial, vowel, coda), end)));
                }
            }
        }
        openings
    }

    fn add(&mut self, mut path: Path, c: char) {
        if path.step(c.to_ascii_lowercase() as u8) {
            self.0.insert(c, (path.node.addr(), path.output));
        }
    }

    pub fn after<'a>(&self, keys: &'a Keys, first: char) -> Option<Path<'a>> {
        self.0.get(&first).map(|&(address, output)| Path { keys, node: keys.node(address), output })
    }
}

fn typed<'a>(mut path: Path<'a>, strokes: &str) -> Option<Path<'a>> {
    strokes.bytes().all(|stroke| path.step(stroke | HANGUL_BIT)).then_some(path)
}
