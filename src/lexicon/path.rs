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
pub(super) struct Openings(FxHashMap<char, Opening>);

#[derive(Clone, Copy)]
pub(super) struct Opening {
    address: CompiledAddr,
    output: Output,
    /// The output of the key that is this character alone.
    pub word: Option<Output>,
    /// Bit `b % 64` is set if some key goes on with byte `b`.
    next_bytes: u64,
}

impl Opening {
    fn at(path: &Path) -> Self {
        let next_bytes = path.node.transitions().fold(0, |bits, next| bits | 1 << (next.inp % 64));
        Self { address: path.node.addr(), output: path.output, word: path.word(), next_bytes }
    }

    /// `false` if no key goes on with this syllable.
    pub fn may_precede(&self, syllable: char) -> bool {
        self.may_take(hangul::first_keystroke(syllable))
    }

    fn may_take(&self, byte: u8) -> bool {
        self.next_bytes & 1 << (byte % 64) != 0
    }

    pub fn path<'a>(&self, keys: &'a Keys) -> Path<'a> {
        Path { keys, node: keys.node(self.address), output: self.output }
    }
}

impl Openings {
    pub fn of(keys: &Keys) -> Self {
        let (mut openings, root) = (FxHashMap::default(), Path::root(keys));
        for c in (0..=127).map(char::from) {
            let mut path = root;
            openings.extend(path.step(c.to_ascii_lowercase() as u8).then(|| (c, Opening::at(&path))));
        }
        for (initial, strokes) in hangul::initials() {
            let Some(path) = typed(root, strokes) else { continue };
            for (vowel, strokes) in hangul::vowels() {
                let Some(path) = typed(path, strokes) else { continue };
                let open = Opening::at(&path);
                for (coda, strokes) in
                    hangul::codas().filter(|(_, strokes)| strokes.bytes().take(1).all(|key| open.may_take(key)))
                {
                    openings.extend(
                        typed(path, strokes).map(|end| (hangul::block(initial, vowel, coda), Opening::at(&end))),
                    );
                }
            }
        }
        Self(openings)
    }

    pub fn get(&self, first: char) -> Option<&Opening> {
        self.0.get(&first)
    }
}

fn typed<'a>(mut path: Path<'a>, strokes: &str) -> Option<Path<'a>> {
    strokes.bytes().all(|stroke| path.step(stroke | HANGUL_BIT)).then_some(path)
}
