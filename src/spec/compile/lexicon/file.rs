//! A lexicon that is kept in a file: `products.csv`, or `{file: products.csv, value: …}`.

use std::borrow::Cow;
use std::io;

use encoding_rs::Encoding;

use crate::Limits;
use crate::spec::flaw::{Flaw, Flaws, listed, nearest, quoted};
use crate::spec::source::table::columns::{self, Mismatch};
use crate::spec::source::table::heading::{self, Headings};
use crate::spec::source::table::separator::{self, Doubt, SEPARATORS};
use crate::spec::source::{self, Node, Shape};
use crate::spec::tools::yaml_scalar;
use crate::spec::{Layout, TableFile};

pub(in crate::spec::compile) const TABLE_KEYS: [&str; 6] = ["file", "value", "names", "split", "separator", "headings"];
const FORM: &str = "{file: products.csv, value: code, names: [name]}";
const MOST_LISTED_HEADINGS: usize = 40;

pub(in crate::spec) struct LexiconFile<'f> {
    /// What faults call it.
    pub path: String,
    pub bytes: Cow<'f, [u8]>,
}

/// The way to the files that a spec names.
pub(in crate::spec::compile) struct Files<'o, 'f> {
    pub open: &'o dyn Fn(&str) -> io::Result<LexiconFile<'f>>,
    pub encoding: Option<&'static Encoding>,
}

/// What the spec says of a file.
pub(super) struct Reference<'n, 's> {
    lexicon: &'n str,
    file: &'n Node<'s>,
    /// The heading of the value, and then those of its names. Empty for the plain form.
    headings: Vec<&'n Node<'s>>,
    split: Option<&'n str>,
    separator: Option<u8>,
    /// The author has said that the first row is a value.
    is_headless: bool,
}

/// Whether a lexicon is a file. A map may also be values, of which one happens to be `file`.
pub(super) fn is_file(lexicon: &Node) -> bool {
    let Shape::Map(entries) = &lexicon.shape else { return lexicon.scalar().is_some() && !lexicon.is_null() };
    let file = entries.iter().find(|(key, _)| key.scalar() == Some("file")).and_then(|(_, file)| file.scalar());
    let has_table_keys = entries.iter().all(|(key, _)| key.scalar().is_some_and(|key| TABLE_KEYS.contains(&key)));
    file.map(str::to_lowercase).is_some_and(|file| {
        file.ends_with(".csv") || file.ends_with(".tsv") || has_table_keys && (file.contains('.') || entries.len() > 2)
    })
}

impl<'n, 's> Reference<'n, 's> {
    pub fn new(lexicon: &'n str, node: &'n Node<'s>, flaws: &mut Flaws) -> Option<Self> {
        if node.scalar().is_some() {
            return Some(Self {
                lexicon,
                file: node,
                headings: Vec::new(),
                split: None,
                separator: None,
                is_headless: false,
            });
        }
        let known_flaws = flaws.count();
        let fields = node.fields(&TABLE_KEYS, FORM, flaws);
        let (has_headings, names) = (fields.boolean("headings", flaws), fields.items("names"));
        match fields.get("value") {
            Some(value) if has_headings == Some(false) => {
                flaws.add(value.flaw("a file with no headings has no column to name").hint("remove `headings: false`"));
            }
            None if has_headings == Some(true) || !names.is_empty() => {
                let flaw =
                    node.flaw("this table has no `value`").hint("add `value: HEADING`, the column that a call gets");
                fields.report_absence(flaw, flaws);
            }
            _ => {}
        }
        let reference = Self {
            lexicon,
            file: fields.get("file")?,
            headings: fields
                .get("value")
                .into_iter()
                .chain(names)
                .filter(|own| flaws.keep(own.text()).is_some())
                .collect(),
            split: fields.read("split", flaws, split),
            separator: fields.read("separator", flaws, named_separator),
            is_headless: has_headings == Some(false),
        };
        (flaws.count() == known_flaws).then_some(reference)
    }

    /// Hands each row to `add`, until that returns false.
    pub fn read(
        &self,
        limits: &Limits,
        files: &Files,
        flaws: &mut Flaws,
        mut add: impl FnMut(String, Vec<String>, &mut Flaws) -> bool,
    ) -> Option<TableFile> {
        let file = flaws.keep(self.open(limits, files))?;
        let text =
            source::decode(&file.path, &file.bytes, files.encoding).map_err(|fault| flaws.add_fault(fault)).ok()?;
        let layout = if self.headings.is_empty() {
            let layout = self.plain_layout(&text).map_err(|flaw| flaws.add_from_file(flaw, &file.path, &text)).ok()?;
            self.doubt(&text, &layout, flaws);
            layout
        } else {
            self.table_layout(&text, flaws)?
        };
        for row in layout.rows(&text) {
            match row {
                Ok((value, names)) => {
                    if !add(value, names, flaws) {
                        break;
                    }
                }
                Err(flaw) => flaws.add_from_file(flaw, &file.path, &text),
            }
        }
        Some(TableFile { name: self.name().to_owned(), encoding: files.encoding, layout })
    }

    fn name(&self) -> &'n str {
        self.file.scalar().unwrap_or_default()
    }

    fn open<'f>(&self, limits: &Limits, files: &Files<'_, 'f>) -> Result<LexiconFile<'f>, Flaw> {
        let file = (files.open)(self.name()).map_err(|error| {
            (self.file.flaw(format!("cannot read the lexicon file {}: {error}", quoted(self.name()))))
                .hint("a lexicon is a list, a map, or the path of a CSV file from the spec's folder")
        })?;
        if file.bytes.len() > limits.lexicon_bytes {
            let flaw = self.file.flaw(format!("this lexicon file is larger than {} bytes", limits.lexicon_bytes));
            return Err(flaw.hint("shorten it, or raise `Limits::lexicon_bytes`"));
        }
        // The marks of a ZIP archive and of Office's older container.
        if file.bytes.starts_with(b"PK\x03\x04") || file.bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err(self.file.flaw("this file is a workbook, not text").hint("save its sheet as CSV"));
        }
        Ok(file)
    }

    /// The separator if anybody has named it, and where the rows start.
    fn stated(&self, text: &str) -> (Option<u8>, usize) {
        let (declared, start) = separator::declared(text).unzip();
        (declared.or(self.separator), start.unwrap_or(0))
    }

    fn table_layout(&self, text: &str, flaws: &mut Flaws) -> Option<Layout> {
        let (stated, start) = self.stated(text);
        let separators = stated.as_ref().map_or(&SEPARATORS[..], std::slice::from_ref);
        let wanted: Vec<_> = self.headings.iter().filter_map(|heading| heading.text().ok()).collect();
        match columns::find(text, start, separators, &wanted) {
            Ok(layout) => return Some(Layout { split: self.split.map(str::to_owned), ..layout }),
            Err(Mismatch::Empty) => flaws.add(self.file.flaw("this file is empty").hint("save the table in it")),
            Err(Mismatch::Repeated) => {
                let message = format!("{} has several columns {}", quoted(self.name()), quoted(wanted[0]));
                flaws.add(self.headings[0].flaw(message).hint("give the one with the values a heading of its own"));
            }
            Err(Mismatch::Missing(missing, present)) => {
                let present: Vec<_> = present.iter().take(MOST_LISTED_HEADINGS).map(String::as_str).collect();
                let known = format!("its headings are {}", listed(&present));
                for at in missing {
                    let near = nearest(wanted[at], present.iter().copied())
                        .map(|near| format!("; did you mean {}?", quoted(near)));
                    let flaw =
                        self.headings[at].flaw(format!("{} has no column {}", quoted(self.name()), quoted(wanted[at])));
                    flaws.add(flaw.hint(known.clone() + &near.unwrap_or_default()));
                }
            }
        }
        None
    }

    /// The flaw is at bytes of the file.
    fn plain_layout(&self, text: &str) -> Result<Layout, Flaw> {
        let (stated, start) = self.stated(text);
        let guessed = stated.map_or_else(|| separator::guess(text), Ok);
        let separator = guessed.as_ref().map_or_else(|doubt| doubt.likely, |&separator| separator);
        let layout = Layout { separator, start, split: self.split.map(str::to_owned), columns: None };
        match (heading::find(text, &layout).filter(|_| !self.is_headless), guessed) {
            (Some(headings), guessed) => Err(self.has_headings(headings, guessed.err().and_then(|doubt| doubt.other))),
            (None, Err(doubt)) => Err(self.has_two_separators(text, &doubt)),
            (None, Ok(_)) => match heading::title(text, &layout).filter(|_| !self.is_headless) {
                Some(at) => Err(Flaw::new(at, "this row looks like a title, which would be read as a value")
                    .hint(format!("start it with `# `; or, if it is a value, write {}", self.line("headings: false")))),
                None => Ok(layout),
            },
        }
    }

    fn has_headings(&self, Headings { at, value, names }: Headings, split: Option<u8>) -> Flaw {
        let names: Vec<_> = names.iter().map(|name| yaml_scalar(name)).collect();
        let names = if names.is_empty() { String::new() } else { format!(", names: [{}]", names.join(", ")) };
        let table = self.line(&format!("value: {}{names}{}", yaml_scalar(&value), key("split", split)));
        Flaw::new(at, "this row looks like headings, which would be read as a value and its names")
            .hint(format!("name the columns to read: {table}; or, if it is a value, {}", self.line("headings: false")))
    }

    fn has_two_separators(&self, text: &str, doubt: &Doubt) -> Flaw {
        let start = text.find(doubt.line).unwrap_or(0);
        let (likely, at) = (char::from(doubt.likely), start..start + doubt.line.len());
        let line = self.line(&format!("separator: \"{likely}\"{}", key("split", doubt.other)));
        match doubt.other.map(char::from) {
            Some(other) => {
                Flaw::new(at, format!("the cells of this file may be divided by `{likely}` or by `{other}`"))
                    .hint(format!("say which: {line}; leave `split` out if `{other}` is a part of a name"))
            }
            None => Flaw::new(at, format!("the cells of this file may be divided by `{likely}`"))
                .hint(format!("say so: {line}; or give `separator: \",\"` if it is a part of a name")),
        }
    }

    /// The lexicon's line of the spec, with these keys.
    fn line(&self, keys: &str) -> String {
        format!("`{}: {{file: {}, {keys}}}`", yaml_scalar(self.lexicon), yaml_scalar(self.name()))
    }

    fn doubt(&self, text: &str, layout: &Layout, flaws: &mut Flaws) {
        if !flaws.seeks_doubts() || self.is_headless {
            return;
        }
        let hint =
            format!("give the file headings, as for `{FORM}`; or, if it is meant, {}", self.line("headings: false"));
        let first = heading::suspect(text, layout)
            .map(|first| format!("the first row of this file looks like a heading, but {} is a value", quoted(&first)));
        let price =
            heading::price(text, layout).map(|price| format!("{} looks like a price, but is a name", quoted(&price)));
        first.into_iter().chain(price).for_each(|message| flaws.doubt(self.file.flaw(message).hint(&hint)));
    }
}

fn key(name: &str, mark: Option<u8>) -> String {
    mark.map(|mark| format!(", {name}: \"{}\"", char::from(mark))).unwrap_or_default()
}

/// As it is written, since a space may be what divides the names.
fn split<'n>(node: &'n Node) -> Result<&'n str, Flaw> {
    let written = node.scalar().filter(|text| !text.is_empty());
    let split = written.ok_or_else(|| node.expected("what divides the names of a cell").hint("such as `\";\"`"))?;
    Ok(if split.trim().is_empty() { split } else { split.trim() })
}

fn named_separator(node: &Node) -> Result<u8, Flaw> {
    match node.scalar().map(str::as_bytes) {
        Some(&[separator]) if SEPARATORS.contains(&separator) => Ok(separator),
        _ => Err(node.expected("a separator").hint(r#"one of `","`, `";"`, `"\t"` and `"|"`"#)),
    }
}
