//! Where each syllable and each ASCII character leads from the root. Most walks end at their first
//! character, and the nodes that this spares are the widest and slowest.

use rustc_hash::FxHashMap;

use super::key::HANGUL_BIT;
use super::keys::Keys;
use super::trie::{Node, Trie};
use crate::text::hangul;

pub(super) struct Openings(FxHashMap<char, Opening>);

#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub node: Node,
    /// Bit `b % 64` is set if some key goes on with byte `b`.
    next_bytes: u64,
}

impl Opening {
    fn at(keys: &Trie, node: &Node) -> Self {
        Self { node: *node, next_bytes: keys.children(node).iter().fold(0, |bits, next| bits | 1 << (next.byte % 64)) }
    }

    /// `false` if no key goes on with this syllable.
    pub fn may_precede(&self, syllable: char) -> bool {
        self.may_take(hangul::first_keystroke(syllable))
    }

    fn may_take(&self, byte: u8) -> bool {
        self.next_bytes & 1 << (byte % 64) != 0
    }
}

impl Openings {
    pub fn of(keys: &Trie) -> Self {
        let typed = |node, strokes: &str| keys.follow(node, strokes.bytes().map(|stroke| stroke | HANGUL_BIT));
        let mut openings = FxHashMap::default();
        for c in (0..=127).map(char::from) {
            let node = keys.step(&keys.root(), c.to_ascii_lowercase() as u8);
            openings.extend(node.map(|node| (c, Opening::at(keys, node))));
        }
        for (initial, strokes) in hangul::initials() {
            let Some(node) = typed(keys.root(), strokes) else { continue };
            for (vowel, strokes) in hangul::vowels() {
                let Some(node) = typed(node, strokes) else { continue };
                let open = Opening::at(keys, node);
                for (coda, strokes) in
                    hangul::codas().filter(|(_, strokes)| strokes.bytes().take(1).all(|key| open.may_take(key)))
                {
                    let syllable = hangul::block(initial, vowel, coda);
                    openings.extend(typed(node, strokes).map(|end| (syllable, Opening::at(keys, end))));
                }
            }
        }
        Self(openings)
    }

    pub fn get(&self, first: char) -> Option<&Opening> {
        self.0.get(&first)
    }
}
