//! A hash of what a spec says. Comments, layout and encoding leave it as it is.

use crate::spec::Lexicon;
use crate::spec::source::{Node, Shape};

/// FNV-1a. The standard hashers may differ between releases and machines, and a `pending` made on
/// one machine has to count on another.
pub(super) struct Fingerprint(u64);

/// Bytes that UTF-8 never holds, so that no text can pass for structure.
const TEXT_END: u8 = 0xFF;
const GROUP_END: u8 = 0xFE;
const GROUP_START: u8 = 0xFD;

impl Fingerprint {
    pub fn of(root: &Node, lexicons: &[Lexicon]) -> u64 {
        let mut hash = Self(0xCBF2_9CE4_8422_2325);
        hash.node(root);
        for entry in lexicons.iter().flat_map(|lexicon| lexicon.entries.iter()) {
            entry.listed().for_each(|name| hash.text(name));
            hash.byte(GROUP_END);
        }
        hash.0
    }

    fn node(&mut self, node: &Node) {
        self.byte(GROUP_START);
        match &node.shape {
            Shape::Scalar { text, .. } => self.text(text),
            Shape::List(items) => items.iter().for_each(|item| self.node(item)),
            Shape::Map(entries) => {
                entries.iter().flat_map(|(key, value)| [key, value]).for_each(|node| self.node(node))
            }
        }
        self.byte(GROUP_END);
    }

    fn text(&mut self, text: &str) {
        for byte in text.bytes() {
            self.byte(byte);
        }
        self.byte(TEXT_END);
    }

    fn byte(&mut self, byte: u8) {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    }
}
