//! What others find doubtful in a spec that loads, and the way back to the line that says it.

use super::flaw::Flaw;
use super::source::{Node, Shape};

pub(crate) struct Doubt {
    /// An index into the spec's commands.
    pub command: usize,
    pub subject: Subject,
    pub message: String,
    pub hint: String,
}

/// A part of a command.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Description,
    Pattern(usize),
    Example(usize),
}

impl Doubt {
    /// In a spec with no flaws, every entry of the source has its index in the model.
    pub(super) fn flaw(self, root: &Node) -> Flaw {
        let (key, item) = match self.subject {
            Subject::Description => ("description", 0),
            Subject::Pattern(index) => ("patterns", index),
            Subject::Example(index) => ("examples", index),
        };
        let command = value(root, "commands").and_then(|commands| entries(commands).get(self.command));
        let node = command.and_then(|(_, command)| value(command, key)?.items().get(item));
        node.unwrap_or(root).flaw(self.message).hint(self.hint)
    }
}

fn entries<'n, 's>(node: &'n Node<'s>) -> &'n [(Node<'s>, Node<'s>)] {
    if let Shape::Map(entries) = &node.shape { entries } else { &[] }
}

fn value<'n, 's>(map: &'n Node<'s>, key: &str) -> Option<&'n Node<'s>> {
    entries(map).iter().find(|(own, _)| own.scalar().map(str::trim) == Some(key)).map(|(_, value)| value)
}
