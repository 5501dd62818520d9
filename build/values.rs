//! Compiles the words of values into one index, whose entries are `value::term::Term`s.

use crate::{output, table};

/// Each word with the Rust expression of its entry.
type Words = Vec<(String, String)>;

pub fn compile() {
    let mut words = Words::new();
    let symbols = compile_units();
    for language in ["ko", "en"] {
        for name in ["numbers", "money", "time"] {
            add_terms(&mut words, &format!("{language}/{name}.tsv"), |row| format!("Term::{}", row.cell(0)));
        }
        add_terms(&mut words, &format!("{language}/units.tsv"), |row| {
            let index = symbols.iter().position(|symbol| symbol == row.cell(0));
            format!("Term::Unit(Unit({}))", index.unwrap_or_else(|| row.reject("units.tsv has no such unit")))
        });
    }
    let entries = output::write_keys("values", words);
    output::write_slice("values", &entries);
}

/// Adds a table whose rows are a term and a list of its words. A `?` before a word says that it is
/// also an ordinary word, and a `=` that its letter case matters.
fn add_terms(words: &mut Words, name: &str, expression: impl Fn(&table::Row) -> String) {
    for row in table::rows(name) {
        if row.cell(1).is_empty() {
            row.reject("expected a term, a tab and its words");
        }
        for marked in row.list(1) {
            let word = marked.trim_start_matches(['?', '=']);
            let marks = &marked[..marked.len() - word.len()];
            let (gaps, exact) = (word.matches(' ').count(), marks.contains('=').then_some(word));
            let mut add = |term: &str| {
                words.push((word.to_owned(), format!("Entry {{ term: {term}, gaps: {gaps}, exact: {exact:?} }}")));
            };
            add(&expression(&row));
            if marks.contains('?') {
                add("Term::Ordinary");
            }
        }
    }
}

/// Writes the definitions of the units, and gives their symbols in the same order.
fn compile_units() -> Vec<String> {
    let rows = table::rows("units.tsv");
    let definition = |row: &table::Row| {
        let size = ratio(row.cell(2)).unwrap_or_else(|| row.reject("the size is not a decimal or a fraction"));
        let zero = ratio(row.cell(3)).map_or(0, |(numerator, denominator)| numerator * 100 / denominator);
        format!(
            "Definition {{ symbol: {:?}, dimension: {:?}, size: {size:?}, zero: {zero} }}",
            row.cell(0),
            row.cell(1)
        )
    };
    output::write_slice("units", &rows.iter().map(definition).collect::<Vec<_>>());
    rows.iter().map(|row| row.cell(0).to_owned()).collect()
}

fn ratio(cell: &str) -> Option<(i128, i128)> {
    if let Some((numerator, denominator)) = cell.split_once('/') {
        return Some((numerator.parse().ok()?, denominator.parse().ok()?));
    }
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    Some((format!("{whole}{fraction}").parse().ok()?, 10_i128.pow(fraction.len() as u32)))
}
