//! What the words of the value tables in `lexicons/` mean. `build/values.rs` compiles them.

use std::sync::LazyLock;

use crate::lexicon::Lexicon;

/// One meaning of a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Term {
    /// 영 to 구.
    Sino(u8),
}

pub(super) static TERMS: LazyLock<Lexicon<Term>> = LazyLock::new(|| {
    static ENTRIES: &[Term] = include!(concat!(env!("OUT_DIR"), "/values.rs"));
    Lexicon::built_in(include_bytes!(concat!(env!("OUT_DIR"), "/values.fst")), ENTRIES)
});
