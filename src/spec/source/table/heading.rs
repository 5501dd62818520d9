//! Notices headings in a file that is said to have none.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{MOST_TITLE_ROWS, Record, records, squeezed};
use crate::spec::Layout;

/// What a column holds. Two cells with the same meaning are rather a value and its translation.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Meaning {
    kind: Kind,
    /// Its row in `headings.tsv`, or that of the thing whose name or code it is.
    row: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Name,
    Code,
    Thing,
    Other,
}

static WORDS: LazyLock<FxHashMap<&str, Meaning>> = LazyLock::new(|| {
    let rows = include_str!("../../../../lexicons/headings.tsv").lines().filter(|line| !line.starts_with('#'));
    let of_row = |(row, (kind, words)): (usize, (&str, &'static str))| {
        let kind = match kind {
            "name" => Kind::Name,
            "code" => Kind::Code,
            "thing" => Kind::Thing,
            _ => Kind::Other,
        };
        words.split(", ").map(move |word| (word, Meaning { kind, row }))
    };
    rows.filter_map(|line| line.split_once('\t')).enumerate().flat_map(of_row).collect()
});

/// A row of headings, and the columns that a spec would likely want.
pub(in crate::spec) struct Headings {
    pub at: Range<usize>,
    pub value: String,
    pub names: Vec<String>,
}

/// The row that plainly holds headings, if one does.
pub(in crate::spec) fn find(source: &str, layout: &Layout) -> Option<Headings> {
    let rows = first_rows(source, layout);
    // Titles fill fewer cells than the headings under them.
    let widest = rows.iter().map(|row| row.filled().count()).max()?;
    let titles = rows.iter().position(|row| row.filled().count() * 2 > widest)?;
    let (_, row) = rows.iter().enumerate().take(titles + 1).rev().find(|&(at, row)| is_plain(row, &rows[at + 1..]))?;

    let of_kind =
        |kinds: &'static [Kind]| row.filled().filter(|cell| meaning(cell).is_some_and(|own| kinds.contains(&own.kind)));
    let is_serial = |cell: &&str| ["no", "no.", "번호", "순번", "연번"].contains(&&*squeezed(cell));
    let value = of_kind(&[Kind::Code]).find(|cell| !is_serial(cell));
    let value = value.or(row.filled().find(|cell| !is_serial(cell))).or(row.filled().next())?;
    let is_alias = |cell: &&str| meaning(cell) == meaning("alias");
    let names = of_kind(&[Kind::Name]).chain(row.filled().filter(is_alias)).filter(|cell| *cell != value);
    Some(Headings { at: row.at.clone(), value: value.to_owned(), names: names.map(str::to_owned).collect() })
}

/// A first row that is plainly a title: one cell, with an empty row between it and rows that all have names.
pub(in crate::spec) fn title(source: &str, layout: &Layout) -> Option<Range<usize>> {
    let rows = first_rows(source, layout);
    let titles = rows.iter().position(has_names).filter(|&titles| titles > 0 && rows.len() > titles + 1)?;
    let gap = source[rows[titles - 1].at.end..rows[titles].at.start].replace("\r\n", "\n");
    let is_apart = gap.matches(['\n', '\r']).count() > 1 && !gap.contains('#');
    (is_apart && titles <= 3 && rows[titles..].iter().all(has_names)).then(|| rows[0].at.clone())
}

/// The first value, if it might be a heading or a title and yet not plainly.
pub(in crate::spec) fn suspect(source: &str, layout: &Layout) -> Option<String> {
    let rows = first_rows(source, layout);
    let (first, below) = rows.split_first()?;
    let is_title = !has_names(first) && below.len() > 2 && below.iter().all(has_names);
    let value = first.filled().next()?;
    (is_title || meaning(value).is_some_and(|own| own.kind != Kind::Thing) && !lists_fields(below))
        .then(|| value.to_owned())
}

/// A cell from a column of prices, which are seldom meant as names.
pub(in crate::spec) fn price(source: &str, layout: &Layout) -> Option<String> {
    let rows = first_rows(source, layout);
    let column = (1..rows.first()?.fields.len()).find(|&column| holds_prices(&rows, column))?;
    rows[0].cells().nth(column).map(str::to_owned)
}

fn first_rows(source: &str, layout: &Layout) -> Vec<Record> {
    records(source, layout.start, layout.separator).filter(|row| !row.is_comment()).take(MOST_TITLE_ROWS).collect()
}

fn has_names(row: &Record) -> bool {
    row.filled().count() > 1
}

fn is_plain(row: &Record, below: &[Record]) -> bool {
    let meanings: Vec<_> = row.filled().filter_map(meaning).collect();
    let cells = row.filled().count();
    let is_over_prices = |(column, cell): (usize, &str)| {
        column > 0 && !cell.is_empty() && !cell.contains(|c: char| c.is_ascii_digit()) && holds_prices(below, column)
    };
    let is_worded = match meanings.split_first() {
        Some((first, _)) if cells == 1 => first.kind != Kind::Other || *first == WORDS["value"],
        Some((first, rest)) => meanings.len() * 2 >= cells && rest.iter().any(|own| own != first),
        None => false,
    };
    !below.is_empty() && (is_worded && !lists_fields(below) || row.cells().enumerate().any(is_over_prices))
}

/// Whether the values are themselves what columns are called, as in a choice of what to sort by.
fn lists_fields(rows: &[Record]) -> bool {
    rows.iter().filter(|row| row.filled().next().is_some_and(|value| word(&squeezed(value)).is_some())).count() * 3
        >= rows.len()
}

fn holds_prices(rows: &[Record], column: usize) -> bool {
    let is_price = |cell: &str| {
        let amount = cell.trim_start_matches(['$', '₩', '€', '£']).trim_end_matches(['원', ' ']);
        let is_number = amount.len() > 1 && amount.chars().all(|c| c.is_ascii_digit() || matches!(c, ',' | '.'));
        let has_cents = amount.rfind('.').is_some_and(|point| point + 3 == amount.len());
        is_number && (amount.len() < cell.len() || has_cents || amount.len() > 3 && amount.ends_with("00"))
    };
    rows.len() > 1 && rows.iter().all(|row| row.cells().nth(column).is_some_and(is_price))
}

/// Of a heading with any number or unit after it: 검색어2, "Price ($)".
fn meaning(cell: &str) -> Option<Meaning> {
    let heading = squeezed(cell.split('(').next()?);
    let heading = heading.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let compound = |(at, _)| {
        let (thing, part) = heading.split_at(at);
        let kind = if part == "명" { Kind::Name } else { word(part)?.kind };
        let thing = word(thing).filter(|thing| thing.kind == Kind::Thing)?;
        Some(if matches!(kind, Kind::Name | Kind::Code) { Meaning { kind, ..thing } } else { word(part)? })
    };
    word(heading).or_else(|| heading.char_indices().take(32).find_map(compound))
}

fn word(word: &str) -> Option<Meaning> {
    WORDS.get(word).or_else(|| WORDS.get(word.strip_suffix('s')?)).copied()
}
