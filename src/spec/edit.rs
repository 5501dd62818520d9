//! Adds to the text of a spec, and leaves every other character as it was: comments, order, quotes.

use std::ops::Range;

use serde_json::Value;

use super::flaw::Flaws;
use super::source::{Node, Shape, yaml};
use super::tools::yaml_scalar;
use crate::Limits;

/// The source with `item` at the end of the list at `path`, which is made if it is absent.
/// `None` if that would change anything else, as it would behind a YAML alias.
pub(crate) fn append(source: &str, path: &[&str], item: &str, limits: &Limits) -> Option<String> {
    let root = read(source, limits)?;
    let editor = Editor { source, is_json: source[root.at.start..].starts_with('{') };
    let (bytes, text, depth) = editor.plan(&root, path, item)?;
    let text = if source.contains("\r\n") { text.replace('\n', "\r\n") } else { text };
    let edited = [source.get(..bytes.start)?, &text, source.get(bytes.end..)?].concat();
    let (old, old_rest) = take(root.to_json(), &path[..depth]);
    let (new, new_rest) = take(read(&edited, limits)?.to_json(), &path[..depth]);
    (old_rest == new_rest && old != new).then_some(edited)
}

/// The source with `number` under `key` in the map at `path`. `None` if that would change anything else.
pub(crate) fn set(source: &str, path: &[&str], key: &str, number: f64, limits: &Limits) -> Option<String> {
    let root = read(source, limits)?;
    let editor = Editor { source, is_json: source[root.at.start..].starts_with('{') };
    let map = path.iter().try_fold(&root, |node, key| entry(node, key).map(|(_, value)| value))?;
    let (bytes, text) = match (entry(map, key), &map.shape) {
        (Some((_, value)), _) => (value.at.clone(), number.to_string()),
        // Before the first entry, where no list of examples hides it.
        (None, Shape::Map(entries)) => {
            let at = entries.first()?.0.at.start;
            let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
            let is_flow = source.get(map.at.clone())?.starts_with('{');
            let gap = if is_flow { ", ".to_owned() } else { format!("{line_end}{}", editor.indent(at)?) };
            (at..at, format!("{}: {number}{gap}", editor.quote(key)))
        }
        _ => return None,
    };
    let edited = [source.get(..bytes.start)?, &text, source.get(bytes.end..)?].concat();
    let path = [path, &[key]].concat();
    let (new, new_rest) = take(read(&edited, limits)?.to_json(), &path);
    (new.is_some() && new_rest == take(root.to_json(), &path).1).then_some(edited)
}

fn read<'s>(source: &'s str, limits: &Limits) -> Option<Node<'s>> {
    let mut flaws = Flaws::new(false);
    yaml::read(source, limits, &mut flaws).filter(|_| flaws.count() == 0)
}

/// What is at `path`, and all the rest.
fn take(mut tree: Value, path: &[&str]) -> (Option<Value>, Value) {
    let taken = path.split_last().and_then(|(last, parents)| {
        parents.iter().try_fold(&mut tree, |node, key| node.get_mut(*key))?.as_object_mut()?.remove(*last)
    });
    (taken, tree)
}

fn entry<'n, 's>(map: &'n Node<'s>, key: &str) -> Option<&'n (Node<'s>, Node<'s>)> {
    let Shape::Map(entries) = &map.shape else { return None };
    entries.iter().find(|(own, _)| own.scalar() == Some(key))
}

struct Editor<'s> {
    source: &'s str,
    is_json: bool,
}

impl Editor<'_> {
    /// The bytes to replace, their replacement, and how much of the path leads to all that changes.
    fn plan(&self, root: &Node, path: &[&str], item: &str) -> Option<(Range<usize>, String, usize)> {
        let (mut node, mut key_end) = (root, 0);
        for (depth, key) in path.iter().enumerate() {
            let is_last = depth + 1 == path.len();
            match (&node.shape, entry(node, key)) {
                (_, Some((own, value))) => (node, key_end) = (value, own.at.end),
                (Shape::Map(entries), None) if is_last => {
                    let (at, text) = self.add_entry(node, entries, key, item)?;
                    return Some((at..at, text, depth + 1));
                }
                // A lexicon that is a plain list takes a map of one value among its items.
                (Shape::List(items), None) if is_last => {
                    let (at, text) =
                        self.add_item(node, items, &format!("{{{}: [{}]}}", self.quote(key), self.quote(item)))?;
                    return Some((at..at, text, depth));
                }
                _ => return None,
            }
        }
        let (bytes, text) = match &node.shape {
            Shape::List(items) => self.add_item(node, items, &self.quote(item)).map(|(at, text)| (at..at, text))?,
            _ if node.scalar() == Some("") => {
                let at = key_end + self.source.get(key_end..)?.find(':')? + 1;
                (at..at, format!(" [{}]", self.quote(item)))
            }
            _ if node.is_null() => (node.at.clone(), format!("[{}]", self.quote(item))),
            _ => (node.at.clone(), format!("[{}, {}]", self.quote(node.scalar()?), self.quote(item))),
        };
        Some((bytes, text, path.len()))
    }

    fn add_item(&self, list: &Node, items: &[Node], item: &str) -> Option<(usize, String)> {
        let is_flow = self.source.get(list.at.clone())?.starts_with('[');
        Some(match items.last() {
            None => (list.at.start + 1, item.to_owned()),
            Some(last) if is_flow => (last.at.end, format!(", {item}")),
            Some(last) => (self.line_end(last.at.end)?, format!("\n{}- {item}", self.indent(list.at.start)?)),
        })
    }

    fn add_entry(&self, map: &Node, entries: &[(Node, Node)], key: &str, item: &str) -> Option<(usize, String)> {
        let is_flow = self.source.get(map.at.clone())?.starts_with('{');
        // Sentences go on lines of their own, and names side by side.
        let is_sentence = matches!(key, "examples" | "ignore");
        let (key, item) = (self.quote(key), self.quote(item));
        let Some(end) = entries.iter().map(|(key, value)| key.at.end.max(value.at.end)).max() else {
            return Some((map.at.start + 1, format!("{key}: [{item}]")));
        };
        if is_flow {
            return Some((end, format!(", {key}: [{item}]")));
        }
        let indent = self.indent(map.at.start)?;
        let value = if is_sentence { format!("\n{indent}  - {item}") } else { format!(" [{item}]") };
        Some((self.line_end(end)?, format!("\n{indent}{key}:{value}")))
    }

    fn quote(&self, text: &str) -> String {
        if self.is_json { Value::from(text).to_string() } else { yaml_scalar(text) }
    }

    /// The spaces that open the line of this byte.
    fn indent(&self, at: usize) -> Option<&str> {
        let line = &self.source[self.source.get(..at)?.rfind('\n').map_or(0, |end| end + 1)..];
        Some(&line[..line.len() - line.trim_start_matches(' ').len()])
    }

    /// The end of the line on which a node ends, after any comment.
    fn line_end(&self, node_end: usize) -> Option<usize> {
        let from = self.source.get(..node_end)?.trim_end().len();
        Some(self.source[from..].find(['\r', '\n']).map_or(self.source.len(), |end| from + end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_a_number_in_the_style_of_the_file() {
        for (source, expected) in [
            ("a:\n  b: 1 # c\n", Some("a:\n  b: 0.5 # c\n")),
            ("a:\r\n  z: [x]\r\n", Some("a:\r\n  b: 0.5\r\n  z: [x]\r\n")),
            (r#"{"a": {"z": 1}}"#, Some(r#"{"a": {"b": 0.5, "z": 1}}"#)),
            ("z: &shared {y: 1}\na: *shared", None),
        ] {
            assert_eq!(set(source, &["a"], "b", 0.5, &Limits::default()).as_deref(), expected, "{source}");
        }
    }

    #[test]
    fn appends_in_the_style_of_the_file() {
        for (source, expected) in [
            ("a:\n  b: [x] # c\n", Some("a:\n  b: [x, new] # c\n")),
            ("a:\n  b: []\n", Some("a:\n  b: [new]\n")),
            ("a:\n  b:\n    - x # c\n\n# d\nz: 1", Some("a:\n  b:\n    - x # c\n    - new\n\n# d\nz: 1")),
            ("a:\r\n  b:\r\n  - x\r\n", Some("a:\r\n  b:\r\n  - x\r\n  - new\r\n")),
            ("a:\n  b:\n    - >\n      x\n\nz: 1\n", Some("a:\n  b:\n    - >\n      x\n    - new\n\nz: 1\n")),
            ("a:\n  b: x\n", Some("a:\n  b: [x, new]\n")),
            ("a:\n  b: # c\n  z: 1\n", Some("a:\n  b: [new] # c\n  z: 1\n")),
            ("a:\n  z: [x] # c\ny: 1\n", Some("a:\n  z: [x] # c\n  b: [new]\ny: 1\n")),
            ("a: {z: [x]}", Some("a: {z: [x], b: [new]}")),
            ("a: [b, z]", Some("a: [b, z, {b: [new]}]")),
            (r#"{"a": {"b": ["x"]}}"#, Some(r#"{"a": {"b": ["x", "new"]}}"#)),
            ("z: &shared [x]\na: {b: *shared}", None),
            ("z: 1", None),
        ] {
            assert_eq!(append(source, &["a", "b"], "new", &Limits::default()).as_deref(), expected, "{source}");
        }
    }
}
