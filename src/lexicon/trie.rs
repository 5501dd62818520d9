//! The keys of a lexicon, as a trie in one array.

use std::ops::Range;

use super::keys::Keys;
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

    /// In the order of their bytes.
    pub fn children(&self, node: &Node) -> &[Node] {
        &self.0[node.first_child as usize..][..usize::from(node.children)]
    }
}

impl<'a> Keys for &'a Trie {
    type Node = &'a Node;

    fn root(self) -> &'a Node {
        &self.0[0]
    }

    fn is_word(node: &&Node) -> bool {
        node.entries > 0
    }

    #[inline]
    fn step(self, node: &&Node, byte: u8) -> Option<&'a Node> {
        self.children(node).iter().find(|child| child.byte >= byte).filter(|child| child.byte == byte)
    }

    fn child(self, node: &&Node, nth: usize) -> Option<(u8, &'a Node)> {
        self.children(node).get(nth).map(|child| (child.byte, child))
    }
}
