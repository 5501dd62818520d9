//! Compiles `lexicons/replies.tsv` into an enum, so that a line that is missing fails the build.

use crate::{output, table};

pub fn compile() {
    let (mut variants, mut texts) = (String::new(), String::new());
    for row in table::rows("replies.tsv") {
        if row.cells().count() != 3 {
            row.reject("expected a name, a Korean text and an English text");
        }
        variants.extend(row.cell(0).split('_').map(capitalised).chain([",\n".to_owned()]));
        texts += &format!("[{:?}, {:?}],\n", row.cell(1), row.cell(2));
    }
    let source = format!(
        "/// A row of `lexicons/replies.tsv`.\n#[derive(Clone, Copy, Debug)]\npub(crate) enum Line {{\n{variants}}}\n\
         static LINES: &[[&str; 2]] = &[\n{texts}];\n"
    );
    output::write("replies.rs", source);
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
