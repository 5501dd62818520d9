//! A lexicon file: each row is a value and then its other names, as a spreadsheet saves them.

use csv::{ReaderBuilder, StringRecord};

use super::composed;
use crate::spec::flaw::Flaw;

/// In a tie the later one wins: a name is likelier to hold a comma than a tab.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// A value and its other names.
type Row = (String, Vec<String>);

/// The rows that are neither empty nor comments, each without its empty cells.
pub(in crate::spec) fn rows(source: &str) -> impl Iterator<Item = Result<Row, Flaw>> {
    let (delimiter, skipped) = delimiter(source);
    let body = &source[skipped..];
    let reader =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(body.as_bytes());
    reader.into_records().flatten().filter_map(move |record| {
        let locate = |(message, hint): (&str, &str)| {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let row = body.get(start..).unwrap_or_default().trim_start_matches(['\r', '\n']);
            Flaw::new(source.len() - row.len()..source.len(), message).hint(hint)
        };
        cells(&record).map_err(locate).transpose()
    })
}

/// The cells of a row, or a message and a hint.
fn cells(record: &StringRecord) -> Result<Option<Row>, (&'static str, &'static str)> {
    // With its space, since `#general` may well be a value.
    if record.get(0).is_some_and(|first| first.trim_start().starts_with("# ")) {
        return Ok(None);
    }
    if record.get(0).is_some_and(|first| first.starts_with("```")) {
        return Err(("this row is a fence of Markdown", "remove the ``` lines around the table"));
    }
    let mut cells = Vec::new();
    for (column, padded) in record.iter().enumerate() {
        let mut cell = padded.trim();
        if cell.contains(['\n', '\r']) {
            return Err(("a cell of this row runs over several lines", "close its quote, or take the line break out"));
        }
        // To the CSV reader, a quote that follows padding is part of the cell.
        if padded.starts_with(char::is_whitespace) && cell.starts_with('"') {
            let unquoted = cell[1..].strip_suffix('"');
            cell = unquoted.ok_or(("a quoted cell of this row is cut in two", "remove the space before its quote"))?;
        }
        if !cell.is_empty() {
            if column > 0 && cells.is_empty() {
                return Err(("this row has names but no value", "the first cell of a row is its value"));
            }
            cells.push(composed(cell.into()).into_owned());
        }
    }
    Ok((!cells.is_empty()).then(|| (cells.remove(0), cells)))
}

/// The delimiter, and the length of a line that declares it.
pub(in crate::spec) fn delimiter(source: &str) -> (u8, usize) {
    declared_delimiter(source).unwrap_or_else(|| (commonest_delimiter(source), 0))
}

/// Excel's first line `sep=;`, and its length.
fn declared_delimiter(source: &str) -> Option<(u8, usize)> {
    let line = source.split(['\r', '\n']).next()?;
    match line.strip_prefix("sep=")?.as_bytes() {
        &[delimiter] => Some((delimiter, line.len())),
        _ => None,
    }
}

/// The delimiter that stands outside quotes in the most rows.
fn commonest_delimiter(source: &str) -> u8 {
    let mut rows = [0_usize; DELIMITERS.len()];
    for line in source.split(['\r', '\n']) {
        let line = line.trim();
        for (count, &delimiter) in rows.iter_mut().zip(&DELIMITERS) {
            *count += usize::from(line.split('"').step_by(2).any(|part| part.as_bytes().contains(&delimiter)));
        }
    }
    let commonest = DELIMITERS.into_iter().zip(rows).filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count);
    commonest.map_or(b',', |(delimiter, _)| delimiter)
}
