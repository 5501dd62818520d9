//! Lexicons: under `lexicons`, in files, and as the `values` of a parameter.

mod derive;
mod file;
mod spoken;

use std::ops::Range;

use rustc_hash::FxHashMap;

pub(super) use derive::derive_names;
pub(in crate::spec) use file::LexiconFile;
pub(super) use file::{Files, TABLE_KEYS};

use crate::Limits;
use crate::spec::flaw::{Flaw, Flaws, quoted};
use crate::spec::source::{Fields, Node, Shape};
use crate::spec::{Entries, Lexicon, Rows, TableFile};
use file::Reference;

const FORM: &str = "{person: [사람, 보행자], tree: [나무]}";

struct Defined {
    lexicon: Lexicon,
    at: Range<usize>,
    is_used: bool,
    /// False when a flaw may have kept a value out.
    is_whole: bool,
}

pub(super) struct Lexicons {
    defined: Vec<Defined>,
    names_left: Option<usize>,
    max_names: usize,
}

impl Lexicons {
    pub fn named(spec: &Fields, limits: &Limits, files: &Files, flaws: &mut Flaws) -> Self {
        let max_names = limits.lexicon_names;
        let mut lexicons = Self { defined: Vec::new(), names_left: Some(max_names), max_names };
        for (name, key, node) in spec.entries("lexicons", "{target: {tree: [나무]}}", flaws) {
            let known_flaws = flaws.count();
            let (rows, file) = if file::is_file(node) {
                lexicons.file_rows(name, node, limits, files, flaws)
            } else {
                (lexicons.inline_rows(node, flaws), None)
            };
            lexicons.define(Some(name), key, rows, flaws.count() == known_flaws, flaws).file = file;
        }
        lexicons
    }

    /// Adds the `values` of a parameter, and gives their index.
    pub fn anonymous(&mut self, node: &Node, flaws: &mut Flaws) -> usize {
        let known_flaws = flaws.count();
        let rows = self.inline_rows(node, flaws);
        self.define(None, node, rows, flaws.count() == known_flaws, flaws);
        self.defined.len() - 1
    }

    /// Adds words that have no other names, and gives their index.
    pub fn of_words<'w>(&mut self, words: impl Iterator<Item = &'w str>, at: &Node, flaws: &mut Flaws) -> usize {
        let mut rows = Rows::default();
        words.for_each(|word| rows.push(&mut [word].into_iter()));
        self.define(None, at, rows, true, flaws);
        self.defined.len() - 1
    }

    /// As [`anonymous`](Self::anonymous), for values and names that have been read.
    pub fn of_rows(&mut self, found: Vec<(String, Vec<String>)>, node: &Node, flaws: &mut Flaws) -> usize {
        let mut rows = Rows::default();
        found.into_iter().for_each(|(value, names)| self.add_row(&mut rows, value, names, node, flaws));
        self.define(None, node, rows, true, flaws);
        self.defined.len() - 1
    }

    /// The index of the lexicon that `node` names.
    pub fn find(&mut self, name: &str, node: &Node) -> Result<usize, Flaw> {
        let Some(index) = self.defined.iter().position(|defined| defined.lexicon.name.as_deref() == Some(name)) else {
            let known = self.defined.iter().filter_map(|defined| defined.lexicon.name.as_deref());
            return Err(Flaw::unknown(node.at.clone(), "lexicon", name, known));
        };
        self.defined[index].is_used = true;
        Ok(index)
    }

    /// The value that has this name in one of these lexicons.
    pub fn value(&self, indexes: &[usize], name: &str) -> Option<&str> {
        indexes.iter().find_map(|&index| self.defined[index].lexicon.entries.with_name(name)).map(|entry| entry.value)
    }

    /// All the values of these lexicons, unless a flaw may have kept some out.
    pub fn all_values<'l>(&'l self, indexes: &'l [usize]) -> Option<impl Iterator<Item = &'l str>> {
        let lexicons = indexes.iter().map(|&index| &self.defined[index]);
        let is_whole = lexicons.clone().all(|defined| defined.is_whole);
        is_whole.then(|| lexicons.flat_map(|defined| defined.lexicon.entries.iter()).map(|entry| entry.value))
    }

    pub fn finish(self, flaws: &mut Flaws) -> Vec<Lexicon> {
        if flaws.seeks_doubts() {
            self.defined.iter().for_each(|defined| defined.doubt(flaws));
        }
        self.defined.into_iter().map(|defined| defined.lexicon).collect()
    }

    fn define(&mut self, name: Option<&str>, at: &Node, rows: Rows, is_sound: bool, flaws: &mut Flaws) -> &mut Lexicon {
        let is_whole = is_sound && self.names_left.is_some() && !rows.is_empty();
        if rows.is_empty() && is_sound && self.names_left.is_some() {
            flaws.add(at.flaw("there are no values here").hint(format!("give a list, or a map like `{FORM}`")));
        }
        let entries = Entries::new(&rows);
        self.defined.push(Defined {
            lexicon: Lexicon { name: name.map(str::to_owned), entries, ..Lexicon::default() },
            at: at.at.clone(),
            is_used: name.is_none(),
            is_whole,
        });
        &mut self.defined.last_mut().expect("it has just been added").lexicon
    }

    fn inline_rows(&mut self, node: &Node, flaws: &mut Flaws) -> Rows {
        let mut rows = Rows::default();
        for item in node.items() {
            let found = match (&item.shape, &node.shape) {
                (Shape::Scalar { .. } | Shape::List(_), Shape::List(_)) => {
                    Vec::from_iter(flaws.keep(item.text()).map(|value| (value, Vec::new())))
                }
                _ => {
                    item.entries(FORM, flaws).into_iter().map(|(value, _, names)| (value, names.texts(flaws))).collect()
                }
            };
            for (value, names) in found {
                self.add_row(&mut rows, value.to_owned(), names, node, flaws);
            }
        }
        rows
    }

    fn file_rows(
        &mut self,
        name: &str,
        node: &Node,
        limits: &Limits,
        files: &Files,
        flaws: &mut Flaws,
    ) -> (Rows, Option<TableFile>) {
        let mut rows = Rows::default();
        let add = |value, names, flaws: &mut Flaws| {
            self.add_row(&mut rows, value, names, node, flaws);
            self.names_left.is_some()
        };
        let file = Reference::new(name, node, flaws).and_then(|file| file.read(limits, files, flaws, add));
        (rows, file)
    }

    fn add_row(&mut self, rows: &mut Rows, value: String, names: Vec<String>, lexicon: &Node, flaws: &mut Flaws) {
        let Some(left) = self.names_left else { return };
        self.names_left = left.checked_sub(1 + names.len());
        if self.names_left.is_some() {
            rows.push(&mut [&value].into_iter().chain(&names).map(String::as_str));
        } else {
            let flaw = lexicon.flaw(format!("the lexicons hold more than {} names", self.max_names));
            flaws.add(flaw.hint("shorten them, or raise `Limits::lexicon_names`"));
        }
    }
}

impl Defined {
    fn doubt(&self, flaws: &mut Flaws) {
        if !self.is_used {
            let flaw = Flaw::new(self.at.clone(), "no parameter uses this lexicon");
            flaws.doubt(flaw.hint("name it in the `lexicon` of a choice, or remove it"));
        }
        let mut owners = FxHashMap::default();
        for entry in self.lexicon.entries.iter() {
            let value = entry.value;
            for name in entry.names().chain([value]) {
                let owner = *owners.entry(name.to_lowercase()).or_insert(value);
                if owner != value {
                    let message = format!("{} names both {} and {}", quoted(name), quoted(owner), quoted(value));
                    flaws.doubt(
                        Flaw::new(self.at.clone(), message).hint("users who say it will be asked which they mean"),
                    );
                }
            }
        }
    }
}
