//! Lexicons: under `lexicons`, in files, and as the `values` of a parameter.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::io;
use std::ops::Range;

use encoding_rs::Encoding;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Limits;
use crate::spec::flaw::{Flaw, Flaws, quoted};
use crate::spec::source::{self, Fields, Node, Shape, table};
use crate::spec::{Entry, Lexicon};

const FORM: &str = "{person: [사람, 보행자], tree: [나무]}";
/// What spreadsheets call their first column.
const HEADINGS: [&str; 12] =
    ["value", "values", "name", "id", "key", "code", "sku", "값", "이름", "코드", "명칭", "상품명"];

pub(in crate::spec) struct LexiconFile<'f> {
    /// What faults call it.
    pub path: String,
    pub bytes: Cow<'f, [u8]>,
}

/// The way to the files that a spec names.
pub(super) struct Files<'o, 'f> {
    pub open: &'o dyn Fn(&str) -> io::Result<LexiconFile<'f>>,
    pub encoding: Option<&'static Encoding>,
}

struct Defined {
    lexicon: Lexicon,
    at: Range<usize>,
    is_used: bool,
    /// False when a flaw may have kept a value out.
    is_whole: bool,
    /// From each value and name to its entry. Made when a default or a mark first needs it.
    entries_by_name: OnceCell<FxHashMap<String, usize>>,
}

pub(super) struct Lexicons {
    defined: Vec<Defined>,
    names_left: Option<usize>,
    max_names: usize,
}

/// The values of a lexicon being read, each with its other names.
type Rows = IndexMap<String, Vec<String>, FxBuildHasher>;

impl Lexicons {
    pub fn named(spec: &Fields, limits: &Limits, files: &Files, flaws: &mut Flaws) -> Self {
        let max_names = limits.lexicon_names;
        let mut lexicons = Self { defined: Vec::new(), names_left: Some(max_names), max_names };
        for (name, key, node) in spec.entries("lexicons", "{target: {tree: [나무]}}", flaws) {
            let known_flaws = flaws.count();
            let rows = match node.scalar().filter(|_| !node.is_null()) {
                Some(file) => lexicons.file_rows(file, node, limits, files, flaws),
                None => lexicons.inline_rows(node, flaws),
            };
            lexicons.define(Some(name), key, rows, flaws.count() == known_flaws, flaws);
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
        indexes.iter().map(|&index| &self.defined[index]).find_map(|defined| {
            let entries = &defined.lexicon.entries;
            let by_name = defined.entries_by_name.get_or_init(|| {
                let names =
                    entries.iter().enumerate().flat_map(|(at, entry)| entry.names.iter().map(move |name| (name, at)));
                // The values come last, so that they win over the names of other values.
                let values = entries.iter().enumerate().map(|(at, entry)| (&entry.value, at));
                names.chain(values).map(|(name, at)| (name.clone(), at)).collect()
            });
            by_name.get(name).map(|&at| entries[at].value.as_str())
        })
    }

    /// All the values of these lexicons, unless a flaw may have kept some out.
    pub fn all_values<'l>(&'l self, indexes: &'l [usize]) -> Option<impl Iterator<Item = &'l str>> {
        let lexicons = indexes.iter().map(|&index| &self.defined[index]);
        let is_whole = lexicons.clone().all(|defined| defined.is_whole);
        is_whole.then(|| lexicons.flat_map(|defined| &defined.lexicon.entries).map(|entry| entry.value.as_str()))
    }

    pub fn finish(self, flaws: &mut Flaws) -> Vec<Lexicon> {
        if flaws.seeks_doubts() {
            self.defined.iter().for_each(|defined| defined.doubt(flaws));
        }
        self.defined.into_iter().map(|defined| defined.lexicon).collect()
    }

    fn define(&mut self, name: Option<&str>, at: &Node, rows: Rows, is_sound: bool, flaws: &mut Flaws) {
        let is_whole = is_sound && self.names_left.is_some() && !rows.is_empty();
        if rows.is_empty() && is_sound && self.names_left.is_some() {
            flaws.add(at.flaw("there are no values here").hint(format!("give a list, or a map like `{FORM}`")));
        }
        let entries = rows.into_iter().map(|(value, names)| entry(value, names)).collect();
        self.defined.push(Defined {
            lexicon: Lexicon { name: name.map(str::to_owned), entries },
            at: at.at.clone(),
            is_used: name.is_none(),
            is_whole,
            entries_by_name: OnceCell::new(),
        });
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

    fn file_rows(&mut self, name: &str, node: &Node, limits: &Limits, files: &Files, flaws: &mut Flaws) -> Rows {
        let mut rows = Rows::default();
        let Some(file) = flaws.keep(open(name, node, limits, files)) else { return rows };
        let text = match source::decode(&file.path, &file.bytes, files.encoding) {
            Ok(text) => text,
            Err(fault) => {
                flaws.add_fault(fault);
                return rows;
            }
        };
        for row in table::rows(&text) {
            match row {
                _ if self.names_left.is_none() => break,
                Ok((value, names)) => self.add_row(&mut rows, value, names, node, flaws),
                Err(flaw) => flaws.add_from_file(flaw, &file.path, &text),
            }
        }
        if let Some(first) = heading(&rows) {
            let flaw =
                node.flaw(format!("the first row of this file looks like a heading, but {} is a value", quoted(first)));
            flaws.doubt(
                flaw.hint(
                    "a lexicon file has no headings: remove the row, or start it with `# `; move a real value down",
                ),
            );
        }
        rows
    }

    fn add_row(&mut self, rows: &mut Rows, value: String, names: Vec<String>, lexicon: &Node, flaws: &mut Flaws) {
        let Some(left) = self.names_left else { return };
        self.names_left = left.checked_sub(1 + names.len());
        if self.names_left.is_some() {
            rows.entry(value).or_default().extend(names);
        } else {
            let flaw = lexicon.flaw(format!("the lexicons hold more than {} names", self.max_names));
            flaws.add(flaw.hint("shorten them, or raise `Limits::lexicon_names`"));
        }
    }
}

/// The first value, if it is what columns are called, or stands alone over rows that all have names.
fn heading(rows: &Rows) -> Option<&str> {
    let (first, names) = rows.first()?;
    let is_title = names.is_empty() && rows.len() > 3 && rows.values().skip(1).all(|names| !names.is_empty());
    (is_title || HEADINGS.contains(&first.to_lowercase().as_str())).then_some(first)
}

fn open<'f>(name: &str, node: &Node, limits: &Limits, files: &Files<'_, 'f>) -> Result<LexiconFile<'f>, Flaw> {
    let file = (files.open)(name).map_err(|error| {
        node.flaw(format!("cannot read the lexicon file {}: {error}", quoted(name)))
            .hint("a lexicon is a list, a map, or the path of a CSV file from the spec's folder")
    })?;
    if file.bytes.len() > limits.lexicon_bytes {
        let flaw = node.flaw(format!("this lexicon file is larger than {} bytes", limits.lexicon_bytes));
        return Err(flaw.hint("shorten it, or raise `Limits::lexicon_bytes`"));
    }
    Ok(file)
}

fn entry(value: String, mut names: Vec<String>) -> Entry {
    names.retain(|name| *name != value);
    let spaced = value.contains('_').then(|| value.replace('_', " ").trim().to_owned());
    if let Some(spaced) = spaced.filter(|spaced| !spaced.is_empty() && !names.contains(spaced)) {
        names.push(spaced);
    }
    Entry { value, names }
}

impl Defined {
    fn doubt(&self, flaws: &mut Flaws) {
        if !self.is_used {
            let flaw = Flaw::new(self.at.clone(), "no parameter uses this lexicon");
            flaws.doubt(flaw.hint("name it in the `lexicon` of a choice, or remove it"));
        }
        let mut owners = FxHashMap::default();
        for Entry { value, names } in &self.lexicon.entries {
            for name in names.iter().chain([value]) {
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
