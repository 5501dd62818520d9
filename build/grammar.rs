//! Compiles the function words, and the particles and endings of Korean.

use crate::output;
use crate::stem::{self, Forms};
use crate::table::{Row, rows};

pub fn compile() {
    let mut morphemes = Vec::new();
    let mut words = Vec::new();
    let entry = |row: usize, leaves: Forms| format!("Entry({row}, {})", leaves.bits());
    for row in rows("ko/function.tsv").iter().chain(&rows("en/function.tsv")) {
        words.extend(row.list(2).map(|word| (word.to_owned(), entry(morphemes.len(), Forms::NOUN))));
        morphemes.push(format!("row(0, {}, {})", flags("Marks", row, 1), flags("Function", row, 0)));
    }
    for row in rows("ko/tails.tsv") {
        for word in row.list(3) {
            let spellings = match row.cell(1) {
                "verb" => stem::conjugate(word),
                _ => vec![(word.to_owned(), forms(&row, 1))],
            };
            words.extend(spellings.into_iter().map(|(spelling, leaves)| (spelling, entry(morphemes.len(), leaves))));
        }
        morphemes.push(format!("row({}, {}, Function::empty())", forms(&row, 0).bits(), flags("Marks", &row, 2)));
    }
    let pairs = rows("confusions.tsv").into_iter().map(|row| format!("({:?}, {:?})", row.cell(0), row.cell(1)));
    output::write_slice("confusions", &pairs.collect::<Vec<_>>());
    output::write_slice("grammar_rows", &morphemes);
    output::write_slice("grammar", &output::write_keys("grammar", words));
}

fn forms(row: &Row, column: usize) -> Forms {
    let form = |name: &str| Forms::from_name(&name.to_uppercase()).unwrap_or_else(|| row.reject("no such form"));
    row.list(column).map(form).collect()
}

/// A constant expression for the flags that a cell names.
fn flags(of_type: &str, row: &Row, column: usize) -> String {
    row.list(column)
        .fold(format!("{of_type}::empty()"), |all, name| format!("{all}.union({of_type}::{})", name.to_uppercase()))
}
