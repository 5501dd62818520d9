//! The keys of a lexicon, and the ways into them.

use std::ops::Range;

use super::key;
use super::pack::Outline;

pub(super) struct Trie(Vec<Node>);

#[derive(Clone, Copy)]
pub(super) struct Node {
    first_child: u32,
    first_entry: u32,
    entries: u16,
    children: u8,
    /// The byte that leads here.
    pub byte: u8,
}

impl Node {
    /// Whether a key ends here.
    pub fn is_word(&self) -> bool {
        self.entries > 0
    }

    pub fn entries(&self) -> Range<usize> {
        self.first_entry as usize..self.first_entry as usize + usize::from(self.entries)
    }
}

impl Trie {
    /// Links the nodes that [`super::pack::pack`] laid out.
    pub fn new(outlines: &[Outline]) -> Self {
        let mut first_entry = 0;
        let node = |&[byte, children, low, high]: &Outline| {
            let node = Node { first_child: 0, first_entry, entries: u16::from_le_bytes([low, high]), children, byte };
            first_entry += u32::from(node.entries);
            node
        };
        let mut nodes: Vec<Node> = outlines.iter().map(node).collect();
        let (mut siblings, mut later, mut next) = (0..1, Vec::new(), 1);
        loop {
            let Some(index) = siblings.next() else {
                let Some(outer) = later.pop() else { return Self(nodes) };
                siblings = outer;
                continue;
            };
            let node = &mut nodes[index as usize];
            node.first_child = next;
            if node.children > 0 {
                later.extend((!siblings.is_empty()).then_some(siblings));
                siblings = next..next + u32::from(node.children);
                next = siblings.end;
            }
        }
    }

    pub fn root(&self) -> &Node {
        &self.0[0]
    }

    /// In the order of their bytes.
    pub fn children(&self, node: &Node) -> &[Node] {
        &self.0[node.first_child as usize..][..usize::from(node.children)]
    }

    #[inline]
    pub fn step(&self, node: &Node, byte: u8) -> Option<&Node> {
        self.children(node).iter().find(|child| child.byte >= byte).filter(|child| child.byte == byte)
    }

    pub fn follow<'a>(&'a self, node: &'a Node, bytes: impl IntoIterator<Item = u8>) -> Option<&'a Node> {
        bytes.into_iter().try_fold(node, |node, byte| self.step(node, byte))
    }

    /// Follows the key of these characters.
    pub fn spell<'a>(&'a self, node: &'a Node, characters: &str) -> Option<&'a Node> {
        characters.chars().try_fold(node, |node, c| {
            let mut reached = Some(node);
            key::push_char(c, |byte| reached = reached.and_then(|node| self.step(node, byte)));
            reached
        })
    }

    /// Gives each key, in order, with the node at which it ends.
    pub fn each(&self, mut found: impl FnMut(&[u8], &Node)) {
        let (mut key, mut levels) = (Vec::new(), vec![self.children(self.root()).iter()]);
        while let Some(siblings) = levels.last_mut() {
            let Some(node) = siblings.next() else {
                levels.pop();
                key.pop();
                continue;
            };
            key.push(node.byte);
            if node.is_word() {
                found(&key, node);
            }
            levels.push(self.children(node).iter());
        }
    }
}
