//! Compiles the words of values into one index, whose entries are `value::term::Term`s.

use crate::{output, table};

const MARKS: [char; 2] = ['?', '='];
/// The terms whose words are looked for in a misspelt neighbour of a value.
const MISSPELT_TERMS: [&str; 11] = [
    "English(",
    "Scale(",
    "Nth(",
    "Dozen",
    "Period(",
    "Month(",
    "Weekday(",
    "Relative(Day",
    "RelativePart(",
    "Part(",
    "Hour(",
];
/// And these, which are literals of the grammars or one name among many.
const MISSPELT_WORDS: [&str; 10] = ["and", "the", "point", "half", "past", "next", "last", "ago", "dollars", "cents"];

/// One meaning of a word.
struct Word {
    spelling: String,
    /// A Rust expression.
    term: String,
    is_exact: bool,
    region: Option<String>,
}

pub fn compile() {
    let mut words = Vec::new();
    let symbols = compile_units();
    for language in ["ko", "en"] {
        for name in ["numbers", "money", "time"] {
            add_terms(&mut words, &format!("{language}/{name}.tsv"), |row| row.cell(0).to_owned());
        }
        add_terms(&mut words, &format!("{language}/units.tsv"), |row| {
            let index = symbols.iter().position(|symbol| symbol == row.cell(0));
            format!("Unit(Unit({}))", index.unwrap_or_else(|| row.reject("units.tsv has no such unit")))
        });
    }
    for row in table::rows("currencies.tsv") {
        for code in row.list(0) {
            add_word(&mut words, code, &format!("Currency({:?})", code.trim_start_matches(MARKS)), None);
        }
    }
    compile_spellings(&words);
    add_joined_numerals(&mut words);
    // The grammars take the first meaning that fits, which has to be the region's own.
    words.sort_by_key(|word| word.region.is_none());
    let entries = output::write_keys("values", words.iter().map(|word| (word.spelling.clone(), entry(word))).collect());
    output::write_slice("values", &entries);
}

fn entry(Word { spelling, term, is_exact, region }: &Word) -> String {
    let (gaps, exact) = (spelling.matches(' ').count(), is_exact.then_some(spelling));
    let region = region.as_ref().map(|region| region.as_bytes());
    format!("Entry {{ term: Term::{term}, gaps: {gaps}, exact: {exact:?}, region: {region:?} }}")
}

/// Adds a table whose rows are a term, a list of its words, and perhaps a list of the only regions that use them so.
fn add_terms(words: &mut Vec<Word>, name: &str, term: impl Fn(&table::Row) -> String) {
    for row in table::rows(name) {
        if row.cell(1).is_empty() {
            row.reject("expected a term, a tab and its words");
        }
        if row.list(2).any(|region| region.len() != 2 || !region.bytes().all(|byte| byte.is_ascii_uppercase())) {
            row.reject("a region is two capital letters");
        }
        for region in row.list(2).map(Some).chain(row.cell(2).is_empty().then_some(None)) {
            row.list(1).for_each(|marked| add_word(words, marked, &term(&row), region));
        }
    }
}

/// A `?` before a word says that it is also an ordinary word, and a `=` that its letter case matters.
fn add_word(words: &mut Vec<Word>, marked: &str, term: &str, region: Option<&str>) {
    let spelling = marked.trim_start_matches(MARKS);
    let marks = &marked[..marked.len() - spelling.len()];
    words.extend([term].into_iter().chain(marks.contains('?').then_some("Ordinary")).map(|term| Word {
        spelling: spelling.to_owned(),
        term: term.to_owned(),
        is_exact: marks.contains('='),
        region: region.map(str::to_owned),
    }));
}

/// "Twentyone" and "fortyfifth", which are typed with no space often enough.
fn add_joined_numerals(words: &mut Vec<Word>) {
    for (tens, units) in (20..100).step_by(10).flat_map(|tens| (1..10).map(move |units| (tens, units))) {
        for sort in ["English", "Nth"] {
            let name = |term: String| words.iter().find(|word| word.term == term && word.spelling.is_ascii());
            let parts = [name(format!("English({tens})")), name(format!("{sort}({units})"))];
            let joined: String = parts.into_iter().flatten().map(|word| word.spelling.as_str()).collect();
            add_word(words, &joined, &format!("{sort}({})", tens + units), None);
        }
    }
}

/// Writes the words that a typo is compared with, shortest first, and those that only look like typos of them.
fn compile_spellings(words: &[Word]) {
    // The first word of a row is its full name; a slip from "hrs" is as likely anything else.
    let words: Vec<&Word> = words.iter().filter(|word| word.term != "Ordinary").collect();
    let rows = words.chunk_by(|one, next| one.term == next.term);
    let names = rows.filter(|row| MISSPELT_TERMS.iter().any(|term| row[0].term.starts_with(term)));
    let names = names.flat_map(|row| &row[..if row[0].term.starts_with("Period(") { 2.min(row.len()) } else { 1 }]);
    let mut names: Vec<&str> = names.map(|word| word.spelling.as_str()).chain(MISSPELT_WORDS).collect();
    names.retain(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()));
    names.sort_by_key(|name| (name.len(), *name));
    names.dedup();
    let letters = |name: &str| name.bytes().fold(0_u32, |letters, byte| letters | 1 << (byte % 32));
    output::write_slice(
        "spellings",
        &names.iter().map(|name| format!("({}, {name:?})", letters(name))).collect::<Vec<_>>(),
    );
    let rows = table::rows("en/lookalikes.tsv");
    output::write(
        "lookalikes.txt",
        format!(" {} ", rows.iter().flat_map(|row| row.list(1)).collect::<Vec<_>>().join(" ")),
    );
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
