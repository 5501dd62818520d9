//! A YAML value that knows where it was written, and the ways to take it as one type or another.

use std::borrow::Cow;
use std::ops::Range;

use serde_json::Value;

use crate::spec::flaw::{Flaw, Flaws, quoted};

/// A key of JSON Schema or of a tool definition, the key that does its job here, and the advice.
const FOREIGN_KEYS: [(&str, &str, &str); 5] = [
    ("required", "optional", "a parameter is required unless it has `optional: true` or a `default`"),
    ("enum", "values", "did you mean `values`?"),
    ("pattern", "regex", "did you mean `regex`?"),
    ("parameters", "params", "did you mean `params`?"),
    ("tools", "commands", "for tool definitions, `malgwi import` writes a spec"),
];

#[derive(Clone, Debug)]
pub(in crate::spec) struct Node<'s> {
    pub at: Range<usize>,
    pub shape: Shape<'s>,
}

#[derive(Clone, Debug)]
pub(in crate::spec) enum Shape<'s> {
    Scalar {
        text: Cow<'s, str>,
        /// Written without quotes, so that it may be a number, a boolean or null.
        plain: bool,
        /// Where the text stands in the source, if it stands there letter for letter.
        verbatim: Option<usize>,
    },
    List(Vec<Node<'s>>),
    Map(Vec<(Node<'s>, Node<'s>)>),
}

impl<'s> Node<'s> {
    pub fn flaw(&self, message: impl Into<String>) -> Flaw {
        Flaw::new(self.at.clone(), message)
    }

    /// Moves a flaw from the bytes of this node's [text](Self::text) to those of the source.
    pub fn locate(&self, flaw: Flaw) -> Flaw {
        let at = match &self.shape {
            Shape::Scalar { text, verbatim: Some(start), .. } => {
                let start = start + text.len() - text.trim_start().len();
                start + flaw.at.start..start + flaw.at.end
            }
            _ => self.at.clone(),
        };
        flaw.moved(at)
    }

    pub fn scalar(&self) -> Option<&str> {
        match &self.shape {
            Shape::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn plain(&self) -> Option<&str> {
        match &self.shape {
            Shape::Scalar { text, plain: true, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.plain(), Some("" | "~" | "null" | "Null" | "NULL"))
    }

    /// Text that is not empty, without its padding.
    pub fn text(&self) -> Result<&str, Flaw> {
        match &self.shape {
            Shape::Scalar { text, .. } if text.trim().is_empty() => {
                Err(self.flaw("expected text, found nothing").hint("write something here, or leave the entry out"))
            }
            Shape::Scalar { text, .. } => Ok(text.trim()),
            Shape::List(_) => Err(self.expected("text").hint("text that starts with `[` has to be in quotes")),
            Shape::Map(_) => {
                Err(self.expected("text").hint("text that starts with `{` or holds `: ` has to be in quotes"))
            }
        }
    }

    pub fn boolean(&self) -> Result<bool, Flaw> {
        match self.scalar() {
            Some("true" | "True" | "TRUE") => Ok(true),
            Some("false" | "False" | "FALSE") => Ok(false),
            _ => Err(self.expected("`true` or `false`").hint("in YAML 1.2, `yes`, `no`, `on` and `off` are text")),
        }
    }

    pub fn expected(&self, wanted: &str) -> Flaw {
        let found = match &self.shape {
            Shape::Scalar { text, .. } if text.is_empty() => "nothing".to_owned(),
            Shape::Scalar { text, .. } => quoted(text),
            Shape::List(_) => "a list".to_owned(),
            Shape::Map(_) => "a map".to_owned(),
        };
        self.flaw(format!("expected {wanted}, found {found}"))
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(&self) -> &[Node<'s>] {
        match &self.shape {
            Shape::List(items) => items,
            _ if self.is_null() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn texts(&self, flaws: &mut Flaws) -> Vec<String> {
        self.items().iter().filter_map(|item| flaws.keep(item.text()).map(str::to_owned)).collect()
    }

    /// The entries of a map, each as its key's text, the key and the value. `form` shows one.
    pub fn entries(&self, form: &str, flaws: &mut Flaws) -> Vec<(&str, &Node<'s>, &Node<'s>)> {
        match &self.shape {
            _ if self.is_null() || flaws.is_full() => Vec::new(),
            Shape::Map(entries) => {
                entries.iter().filter_map(|(key, value)| Some((flaws.keep(key.text())?, key, value))).collect()
            }
            _ => {
                flaws.add(self.expected("a map").hint(format!("write it like `{form}`")));
                Vec::new()
            }
        }
    }

    /// A map whose keys are fixed. Any other key is a flaw.
    pub fn fields(&self, known: &[&str], form: &str, flaws: &mut Flaws) -> Fields<'_, 's> {
        let mut fields = Fields { entries: self.entries(form, flaws), is_sound: !matches!(self.shape, Shape::List(_)) };
        fields.is_sound &= self.scalar().is_none() || self.is_null();
        fields.retain(flaws, |name, key, value| {
            let unknown = || Flaw::unknown(key.at.clone(), "key", name, known.iter().copied());
            match (known.contains(&name), value.plain()) {
                (true, _) => Ok(()),
                (false, Some("")) if !name.chars().all(|c| c.is_ascii_alphabetic() || c == '_') => {
                    Err(unknown().hint("write `key: value`, with a space; inside `{ }`, quote a value with a comma"))
                }
                (false, _) => match FOREIGN_KEYS.iter().find(|(key, own, _)| *key == name && known.contains(own)) {
                    Some(&(.., hint)) => Err(unknown().hint(hint)),
                    None => Err(unknown()),
                },
            }
        });
        fields
    }

    /// The value by YAML's core schema.
    pub fn to_json(&self) -> Value {
        match &self.shape {
            _ if self.is_null() => Value::Null,
            Shape::Scalar { text, plain: true, .. } => match (self.boolean(), text.parse()) {
                (Ok(boolean), _) => Value::Bool(boolean),
                (_, Ok(number)) => Value::Number(number),
                _ => Value::String(text.to_string()),
            },
            Shape::Scalar { text, .. } => Value::String(text.to_string()),
            Shape::List(items) => items.iter().map(Self::to_json).collect(),
            Shape::Map(entries) => {
                entries.iter().map(|(key, value)| (key.scalar().unwrap_or_default(), value.to_json())).collect()
            }
        }
    }
}

/// The known keys of a map.
pub(in crate::spec) struct Fields<'n, 's> {
    entries: Vec<(&'n str, &'n Node<'s>, &'n Node<'s>)>,
    /// False once a flaw is noted that may be why a key is absent.
    is_sound: bool,
}

impl<'n, 's> Fields<'n, 's> {
    /// Drops the entries that `check` finds a flaw in.
    pub fn retain(&mut self, flaws: &mut Flaws, check: impl Fn(&str, &Node, &Node) -> Result<(), Flaw>) {
        let count = self.entries.len();
        self.entries.retain(|(name, key, value)| !flaws.is_full() && flaws.keep(check(name, key, value)).is_some());
        self.is_sound &= self.entries.len() == count;
    }

    /// The value of a key. A null counts as none.
    pub fn get(&self, key: &str) -> Option<&'n Node<'s>> {
        self.entries.iter().find(|(name, _, value)| *name == key && !value.is_null()).map(|entry| entry.2)
    }

    /// Notes that a key is absent, unless a misspelt one has been reported in its place.
    pub fn report_absence(&self, flaw: Flaw, flaws: &mut Flaws) {
        if self.is_sound {
            flaws.add(flaw);
        }
    }

    pub fn items(&self, key: &str) -> &'n [Node<'s>] {
        self.get(key).map_or(&[], Node::items)
    }

    pub fn entries(&self, key: &str, form: &str, flaws: &mut Flaws) -> Vec<(&'n str, &'n Node<'s>, &'n Node<'s>)> {
        self.get(key).map(|node| node.entries(form, flaws)).unwrap_or_default()
    }

    /// The value of a key, as `read` takes it.
    pub fn read<T>(
        &self,
        key: &str,
        flaws: &mut Flaws,
        read: impl FnOnce(&'n Node<'s>) -> Result<T, Flaw>,
    ) -> Option<T> {
        flaws.keep(read(self.get(key)?))
    }

    pub fn boolean(&self, key: &str, flaws: &mut Flaws) -> Option<bool> {
        self.read(key, flaws, Node::boolean)
    }

    pub fn text(&self, key: &str, flaws: &mut Flaws) -> Option<String> {
        self.read(key, flaws, Node::text).map(str::to_owned)
    }

    pub fn texts(&self, key: &str, flaws: &mut Flaws) -> Vec<String> {
        self.get(key).map(|node| node.texts(flaws)).unwrap_or_default()
    }
}
