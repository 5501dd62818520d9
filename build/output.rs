//! Writes what the library includes from `OUT_DIR`.

use std::path::Path;
use std::{env, fs};

use crate::{key, pack};

pub fn write(name: &str, contents: impl AsRef<[u8]>) {
    let path = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(name);
    fs::write(&path, contents).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
}

/// Writes `NAME.keys` and gives the entries in its order: the halves for `Lexicon::built_in`.
pub fn write_keys<T: PartialEq>(name: &str, words: Vec<(String, T)>) -> Vec<T> {
    let keyed = words.into_iter().map(|(word, entry)| (key::key(&word), entry));
    let (keys, entries) = pack::pack(keyed.collect());
    write(&format!("{name}.keys"), keys.concat());
    entries
}

/// Writes `NAME.rs`, a slice of these Rust expressions.
pub fn write_slice(name: &str, expressions: &[String]) {
    write(&format!("{name}.rs"), format!("&[\n{}\n]", expressions.join(",\n")));
}
