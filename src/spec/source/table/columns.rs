//! Finds the columns that a spec names by their headings.

use std::cmp::Reverse;

use super::{MOST_TITLE_ROWS, Record, records, squeezed};
use crate::spec::{Columns, Layout};

/// Why a file has no such columns.
pub(in crate::spec) enum Mismatch {
    Empty,
    /// Indexes into the wanted headings, and the headings that the file seems to have.
    Missing(Vec<usize>, Vec<String>),
    /// The value's heading stands over several columns.
    Repeated,
}

/// `wanted` is the heading of the value and then those of its names. The separator is the one of
/// `separators` under which a row has them all, so no count of commas can mislead.
pub(in crate::spec) fn find(
    source: &str,
    start: usize,
    separators: &[u8],
    wanted: &[&str],
) -> Result<Layout, Mismatch> {
    let wanted: Vec<_> = wanted.iter().map(|heading| squeezed(heading)).collect();
    let rows = separators.iter().flat_map(|&separator| {
        records(source, start, separator).take(MOST_TITLE_ROWS).map(move |record| (separator, record))
    });
    let places = |record: &Record| -> Vec<Vec<usize>> {
        let headings: Vec<_> = record.cells().map(squeezed).collect();
        wanted.iter().map(|own| (0..headings.len()).filter(|&at| headings[at] == *own).collect()).collect()
    };
    // A title may say what a heading does, but fills fewer cells.
    let merit = |(_, record): &(u8, Record)| {
        let found = places(record).iter().filter(|columns| !columns.is_empty()).count();
        (found, record.filled().count(), Reverse(record.at.start))
    };
    let Some((separator, record)) = rows.min_by_key(|row| Reverse(merit(row))) else {
        return Err(Mismatch::Empty);
    };
    let places = places(&record);
    let missing: Vec<_> = (0..wanted.len()).filter(|&at| places[at].is_empty()).collect();
    if !missing.is_empty() {
        return Err(Mismatch::Missing(missing, record.filled().map(str::to_owned).collect()));
    }
    let &[value] = &places[0][..] else { return Err(Mismatch::Repeated) };
    let columns = Columns { value, names: places[1..].concat(), headings: record.cells().map(str::to_owned).collect() };
    Ok(Layout { separator, start: record.at.end, split: None, columns: Some(columns) })
}
