//! Word tables, and looking words up in them: exactly, along a text, or by a near spelling.
//!
//! Letter case never matters, nor do spaces next to Hangul. What an entry means is the business of
//! the stage that owns the table.

pub(crate) mod key;
mod near;
mod pack;
mod path;

use std::borrow::Cow;

use fst::Streamer;
use fst::raw::{Fst, Output};

use crate::text::{Kind, Text, Token};
use near::Near;
use path::{Keys, Openings, Path};

/// Maps each word to its entries.
pub(crate) struct Lexicon<T: Clone + 'static> {
    keys: Keys,
    entries: Cow<'static, [T]>,
    openings: Openings,
}

impl<T: Clone> std::fmt::Debug for Lexicon<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Lexicon({} words)", self.keys.len())
    }
}

/// A word that starts at a given token.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit<'a, T> {
    /// The token after it.
    pub end: usize,
    /// The spaces next to Hangul that lie inside it, and that its key says nothing about.
    pub gaps: usize,
    pub entries: &'a [T],
}

impl<T: Clone + PartialEq> Lexicon<T> {
    /// From keys made by [`key::key`].
    pub fn new(rows: Vec<(Vec<u8>, T)>) -> Self {
        let (keys, entries) = pack::pack(rows);
        Self::packed(keys.into(), entries.into())
    }

    /// From the two halves that the build script wrote.
    pub fn built_in(keys: &'static [u8], entries: &'static [T]) -> Self {
        Self::packed(keys.into(), entries.into())
    }

    fn packed(keys: Cow<'static, [u8]>, entries: Cow<'static, [T]>) -> Self {
        let keys = Fst::new(keys).expect("`pack` writes a valid fst");
        Self { openings: Openings::of(&keys), keys, entries }
    }

    fn entries_of(&self, output: Output) -> &[T] {
        let start = (output.value() >> pack::COUNT_BITS) as usize;
        let count = (output.value() & ((1 << pack::COUNT_BITS) - 1)) as usize;
        &self.entries[start..start + count]
    }

    pub fn get(&self, key: &[u8]) -> &[T] {
        self.keys.get(key).map_or(&[], |output| self.entries_of(output))
    }

    /// Gives each word that starts at token `start` and ends where a token ends, shortest first.
    pub fn walk<'a>(&'a self, text: &Text, start: usize, mut found: impl FnMut(Hit<'a, T>)) {
        let Some(first) = text.tokens().get(start) else { return };
        if first.kind != Kind::Syllable && !first.first.is_ascii() {
            return self.walk_on(text, start, Path::root(&self.keys), text.token_str(first), &mut found);
        }
        let Some(opening) = self.openings.get(first.first) else { return };
        let goes_on = |next: &Token| next.kind != Kind::Syllable || opening.may_precede(next.first);
        if first.kind != Kind::Syllable || text.tokens().get(start + 1).is_some_and(goes_on) {
            let rest = &text.token_str(first)[first.first.len_utf8()..];
            self.walk_on(text, start, opening.path(&self.keys), rest, &mut found);
        } else if let Some(output) = opening.word {
            found(Hit { end: start + 1, gaps: 0, entries: self.entries_of(output) });
        }
    }

    /// `rest` is what `path` has yet to spell of the token at `start`.
    fn walk_on<'a>(
        &'a self,
        text: &Text,
        start: usize,
        mut path: Path,
        rest: &str,
        found: &mut impl FnMut(Hit<'a, T>),
    ) {
        if !path.spell(rest) {
            return;
        }
        let tokens = text.tokens();
        let (mut at, mut gaps) = (start, 0);
        loop {
            if let Some(output) = path.word() {
                found(Hit { end: at + 1, gaps, entries: self.entries_of(output) });
            }
            let Some(next) = tokens.get(at + 1) else { return };
            let is_joined = joins_words(&tokens[at], next, tokens.get(at + 2));
            let is_parted = is_joined || next.spaced && tokens[at].is_alphanumeric() && next.is_alphanumeric();
            gaps += usize::from(next.spaced && !is_parted);
            at += 1 + usize::from(is_joined);
            if is_parted && !path.step(b' ') || !path.spell(text.token_str(&tokens[at])) {
                return;
            }
        }
    }

    /// Gives each key, in order, with its entries.
    pub fn each<'a>(&'a self, mut found: impl FnMut(&[u8], &'a [T])) {
        let mut stream = self.keys.stream();
        while let Some((key, output)) = stream.next() {
            found(key, self.entries_of(output));
        }
    }

    /// Gives each key that is within `edits`, two at most, of the first so many bytes of `query`, for
    /// any of `lengths`. Of two edits, only one may lie in the first few bytes.
    pub fn near(&self, query: &[u8], lengths: &[usize], edits: usize, mut found: impl FnMut(&[u8], usize)) {
        if let Some(near) = Near::new(query, lengths, edits) {
            near.search(&self.keys, &mut found);
        }
    }
}

/// Whether `token` is the hyphen of "e-mail" or the underscore of "living_room".
fn joins_words(previous: &Token, token: &Token, next: Option<&Token>) -> bool {
    key::is_joiner(token.first)
        && !token.spaced
        && previous.is_alphanumeric()
        && next.is_some_and(|next| !next.spaced && next.is_alphanumeric())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: [&str; 7] = ["파라미터", "파라", "living room", "threshold", "k8s", "아이 방", "°C"];

    fn lexicon() -> Lexicon<&'static str> {
        Lexicon::new(WORDS.iter().map(|&word| (key::key(word), word)).collect())
    }

    #[test]
    fn walks_over_spaces_and_case() {
        for (message, expected) in [
            ("파라미 터를", &["파라", "파라미터"][..]),
            ("Living-Room lamp", &["living room"]),
            ("living rooms", &[]),
            ("K8S에", &["k8s"]),
            ("아이방", &["아이 방"]),
            ("°c", &["°C"]),
        ] {
            let mut found: Vec<&str> = Vec::new();
            lexicon().walk(&Text::new(message), 0, |hit| found.extend(hit.entries));
            assert_eq!(found, expected, "{message}");
        }
    }

    #[test]
    fn finds_near_spellings() {
        for (typo, edits, expected) in [
            ("파라메터", 1, &["파라미터"][..]),
            ("treshold", 1, &["threshold"]),
            ("thershold", 1, &["threshold"]),
            ("treshlod", 1, &[]),
            ("treshlod", 2, &["threshold"]),
        ] {
            let (lexicon, typo_key, mut found) = (lexicon(), key::key(typo), Vec::<&str>::new());
            lexicon.near(&typo_key, &[typo_key.len()], edits, |key, _| found.extend(lexicon.get(key)));
            assert_eq!(found, expected, "{typo}");
        }
    }
}
