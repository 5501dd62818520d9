//! A lexicon file, as a spreadsheet saves it.
//!
//! Its [`Layout`] is settled first: by the headings that the spec names (`columns`), or else by the
//! `separator` that most rows have, once it is clear that the file has no `heading`.

mod append;
pub(in crate::spec) mod columns;
pub(in crate::spec) mod heading;
pub(in crate::spec) mod separator;

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};

use super::composed;
use crate::spec::flaw::Flaw;
use crate::spec::{Columns, Layout};

/// Headings are looked for in so many rows that are not empty.
const MOST_TITLE_ROWS: usize = 30;
/// What spreadsheets hold in place of an empty cell.
const BLANKS: [&str; 4] = ["-", "N/A", "#N/A", "NULL"];
/// What the last row of a table is often called.
const TOTALS: [&str; 6] = ["합계", "총계", "소계", "total", "subtotal", "grandtotal"];

/// A value and its other names.
type Row = (String, Vec<String>);
/// What is wrong with a row, and how to put it right.
type Complaint = (&'static str, &'static str);

/// The cells of one row of the file.
pub(in crate::spec) struct Record {
    /// Less its line end.
    pub at: Range<usize>,
    fields: StringRecord,
}

impl Record {
    /// Without their padding.
    fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(str::trim)
    }

    fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// With its space, since `#general` may well be a value.
    fn is_comment(&self) -> bool {
        self.cells().next().is_some_and(|first| first.starts_with("# "))
    }

    fn cell(&self, column: usize) -> Result<&str, Complaint> {
        let padded = self.fields.get(column).unwrap_or_default();
        let cell = padded.trim();
        // To the CSV reader, a quote that follows padding is part of the cell.
        if padded.starts_with(char::is_whitespace) && cell.starts_with('"') {
            let unquoted = cell[1..].strip_suffix('"');
            return unquoted.ok_or(("a quoted cell of this row is cut in two", "remove the space before its quote"));
        }
        // An export writes ="00123" to keep the zeros.
        Ok(cell.strip_prefix("=\"").and_then(|formula| formula.strip_suffix('"')).unwrap_or(cell))
    }
}

/// The records from the byte `start` on that hold anything.
fn records(source: &str, start: usize, separator: u8) -> impl Iterator<Item = Record> {
    let body = source.get(start..).unwrap_or_default();
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(body.as_bytes());
    let read = move || {
        let (mut fields, from) = (StringRecord::new(), reader.position().byte() as usize);
        reader.read_record(&mut fields).ok().filter(|is_read| *is_read)?;
        let raw = body.get(from..reader.position().byte() as usize)?;
        let line = raw.trim_start_matches(['\r', '\n']);
        let first = start + from + raw.len() - line.len();
        Some(Record { at: first..first + line.trim_end_matches(['\r', '\n']).len(), fields })
    };
    std::iter::from_fn(read).filter(|record| record.filled().next().is_some())
}

/// A heading as it is compared: letter case, spaces and the mark of a comment make no difference.
fn squeezed(heading: &str) -> String {
    let heading = composed(heading.trim_start_matches('#').into());
    heading.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '"')).flat_map(char::to_lowercase).collect()
}

impl Layout {
    /// The rows that are neither empty nor comments, each without its empty cells.
    pub(in crate::spec) fn rows<'s>(&'s self, source: &'s str) -> impl Iterator<Item = Result<Row, Flaw>> {
        records(source, self.start, self.separator).filter_map(move |record| {
            let locate = |(message, hint): Complaint| Flaw::new(record.at.clone(), message).hint(hint);
            self.row(&record, source).map_err(locate).transpose()
        })
    }

    fn row(&self, record: &Record, source: &str) -> Result<Option<Row>, Complaint> {
        const BROKEN: Complaint =
            ("a cell of this row runs over several lines", "close its quote, or take the line break out");
        // A quote that is never closed takes the rows below it into one cell, which may be one that is not read.
        let written = &source[record.at.clone()];
        if written.contains(['\n', '\r']) && written.matches('"').count() % 2 == 1 {
            return Err(BROKEN);
        }
        if record.is_comment() {
            return Ok(None);
        }
        if written.starts_with("```") {
            return Err(("this row is a fence of Markdown", "remove the ``` lines around the table"));
        }
        let (value, cells) = match &self.columns {
            Some(columns) if columns.passes_over(record) => return Ok(None),
            Some(columns) => columns.read(record)?,
            None => (record.cell(0)?, (1..record.fields.len()).map(|at| record.cell(at)).collect::<Result<_, _>>()?),
        };
        let mut names: Vec<&str> = match &self.split {
            Some(split) => {
                cells.iter().flat_map(|cell| cell.split(split)).flat_map(|part| part.split(['\n', '\r'])).collect()
            }
            None => cells,
        };
        names.iter_mut().for_each(|name| *name = name.trim());
        names.retain(|name| !name.is_empty() && (self.columns.is_none() || !BLANKS.contains(name)));
        if names.iter().chain([&value]).any(|cell| cell.contains(['\n', '\r'])) {
            return Err(BROKEN);
        }
        let owned = |cell: &str| composed(cell.into()).into_owned();
        match (value.is_empty(), names.is_empty(), &self.columns) {
            (true, true, _) => Ok(None),
            (true, false, None) => Err(("this row has names but no value", "the first cell of a row is its value")),
            (true, false, Some(_)) => {
                Err(("this row has names but no value", "fill in its cell of the `value` column"))
            }
            (false, ..) => Ok(Some((owned(value), names.into_iter().map(owned).collect()))),
        }
    }
}

impl Columns {
    /// The cell of the value, and those of its names.
    fn read<'r>(&self, record: &'r Record) -> Result<(&'r str, Vec<&'r str>), Complaint> {
        if record.cells().skip(self.headings.len()).any(|cell| !cell.is_empty()) {
            return Err(("this row has more cells than there are headings", "quote a cell that holds the separator"));
        }
        Ok((record.cell(self.value)?, self.names.iter().map(|&at| record.cell(at)).collect::<Result<_, _>>()?))
    }

    /// Headings that are repeated further down, and a row of totals.
    fn passes_over(&self, record: &Record) -> bool {
        let read = self.names.iter().chain([&self.value]).map(|&at| (at, record.cells().nth(at).unwrap_or_default()));
        let mut filled = read.clone().map(|(_, cell)| cell).filter(|cell| !cell.is_empty());
        let is_total = |cell: &str| cell.len() <= 16 && TOTALS.contains(&&*squeezed(cell));
        read.clone().all(|(at, cell)| cell == self.headings[at])
            || matches!((filled.next(), filled.next()), (Some(only), None) if is_total(only))
    }
}
