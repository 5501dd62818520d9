//! The ways into a set of keys, whether a trie or a transducer holds it.

use super::key;
use crate::text::{Text, Token};

/// Keys as a graph with a byte on each edge.
pub(super) trait Keys: Copy {
    type Node: Copy;

    fn root(self) -> Self::Node;

    /// Whether a key ends here.
    fn is_word(node: &Self::Node) -> bool;

    fn step(self, node: &Self::Node, byte: u8) -> Option<Self::Node>;

    /// The `nth` edge of a node in the order of their bytes, and where it leads.
    fn child(self, node: &Self::Node, nth: usize) -> Option<(u8, Self::Node)>;

    fn follow(self, node: Self::Node, bytes: impl IntoIterator<Item = u8>) -> Option<Self::Node> {
        bytes.into_iter().try_fold(node, |node, byte| self.step(&node, byte))
    }

    /// Follows the key of these characters.
    fn spell(self, node: Self::Node, characters: &str) -> Option<Self::Node> {
        characters.chars().try_fold(node, |node, c| {
            let mut reached = Some(node);
            key::push_char(c, |byte| reached = reached.and_then(|node| self.step(&node, byte)));
            reached
        })
    }

    /// Goes on along a text from `node`, to which token `start` led. Gives the node of each key that ends where a
    /// token does, with the token after it and the spaces inside it that the key says nothing about.
    fn walk(self, mut node: Self::Node, text: &Text, start: usize, mut found: impl FnMut(Self::Node, usize, usize)) {
        let (tokens, mut at, mut gaps) = (text.tokens(), start, 0);
        loop {
            if Self::is_word(&node) {
                found(node, at + 1, gaps);
            }
            let Some(next) = tokens.get(at + 1) else { return };
            let is_joined = joins_words(&tokens[at], next, tokens.get(at + 2));
            let is_parted = is_joined || next.spaced && tokens[at].is_alphanumeric() && next.is_alphanumeric();
            gaps += usize::from(next.spaced && !is_parted);
            at += 1 + usize::from(is_joined);
            let parted = if is_parted { self.step(&node, b' ') } else { Some(node) };
            let Some(reached) = parted.and_then(|node| self.spell(node, text.token_str(&tokens[at]))) else { return };
            node = reached;
        }
    }

    /// Gives each key that has only `wanted` bytes, in order, with the node at which it ends.
    fn each(self, wanted: impl Fn(&u8) -> bool, mut found: impl FnMut(&[u8], Self::Node)) {
        let (mut key, mut path) = (Vec::new(), vec![(self.root(), 0)]);
        while let Some((node, nth)) = path.last_mut() {
            let Some((byte, child)) = self.child(node, *nth) else {
                path.pop();
                key.pop();
                continue;
            };
            *nth += 1;
            if wanted(&byte) {
                key.push(byte);
                if Self::is_word(&child) {
                    found(&key, child);
                }
                path.push((child, 0));
            }
        }
    }
}

/// Whether `token` is the hyphen of "e-mail" or the underscore of "living_room".
fn joins_words(previous: &Token, token: &Token, next: Option<&Token>) -> bool {
    key::is_joiner(token.first)
        && !token.spaced
        && previous.is_alphanumeric()
        && next.is_some_and(|next| !next.spaced && next.is_alphanumeric())
}
