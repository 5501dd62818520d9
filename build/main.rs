//! Compiles the tables in `lexicons/` into indexes, so that nothing is built at start-up.

mod grammar;
#[path = "../src/text/hangul.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
pub(crate) mod hangul;
#[path = "../src/lexicon/key.rs"]
mod key;
mod output;
#[path = "../src/lexicon/pack.rs"]
mod pack;
mod replies;
#[path = "../src/words/stem.rs"]
mod stem;
mod table;
mod values;
mod words;

/// Gives the included files the path that they know from the library.
mod text {
    pub(crate) use crate::hangul;
}

fn main() {
    println!("cargo::rerun-if-changed=lexicons");
    values::compile();
    words::compile();
    grammar::compile();
    replies::compile();
}
