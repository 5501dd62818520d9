//! Word tables, and looking words up in them: exactly, along a text, or by a near spelling.
//!
//! Letter case never matters, nor do spaces next to Hangul. What an entry means is the business of
//! the stage that owns the table.

pub(crate) mod key;
mod near;
mod pack;

use std::borrow::Cow;

use fst::raw::{Fst, Node, Output};
use fst::{IntoStreamer, Streamer};

use crate::text::{Text, Token};

/// Maps each word to its entries.
#[derive(Clone)]
pub(crate) struct Lexicon<T: Clone + 'static> {
    keys: Fst<Cow<'static, [u8]>>,
    entries: Cow<'static, [T]>,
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
        Self { keys: Fst::new(keys).expect("`pack` writes a valid fst"), entries }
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
        let tokens = text.tokens();
        let mut path = Path { keys: &self.keys, node: self.keys.root(), output: Output::zero(), alive: true };
        let mut gaps = 0;
        for (at, token) in tokens.iter().enumerate().skip(start) {
            if at > start {
                let previous = &tokens[at - 1];
                if joins_words(previous, token, tokens.get(at + 1)) {
                    path.step(b' ');
                    continue;
                } else if token.spaced && previous.is_alphanumeric() && token.is_alphanumeric() {
                    path.step(b' ');
                } else if token.spaced {
                    gaps += 1;
                }
            }
            for c in text.token_str(token).chars() {
                key::push_char(c, |byte| path.step(byte));
                if !path.alive {
                    return;
                }
            }
            if path.node.is_final() {
                let entries = self.entries_of(path.output.cat(path.node.final_output()));
                found(Hit { end: at + 1, gaps, entries });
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

    /// Gives each key within `edits` of `query`, two at most, with its entries.
    pub fn near<'a>(&'a self, query: &[u8], edits: usize, mut found: impl FnMut(&[u8], &'a [T])) {
        if query.len() > near::LONGEST_QUERY {
            return;
        }
        let mut stream = self.keys.search(near::Near::new(query, edits)).into_stream();
        while let Some((key, output)) = stream.next() {
            found(key, self.entries_of(output));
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

struct Path<'a> {
    keys: &'a Fst<Cow<'static, [u8]>>,
    node: Node<'a>,
    output: Output,
    alive: bool,
}

impl Path<'_> {
    fn step(&mut self, byte: u8) {
        match self.node.find_input(byte).filter(|_| self.alive) {
            Some(index) => {
                let transition = self.node.transition(index);
                self.output = self.output.cat(transition.out);
                self.node = self.keys.node(transition.addr);
            }
            None => self.alive = false,
        }
    }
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
            ("tershold", 1, &[]),
            ("tershold", 2, &["threshold"]),
        ] {
            let mut found: Vec<&str> = Vec::new();
            lexicon().near(&key::key(typo), edits, |_, entries| found.extend(entries));
            assert_eq!(found, expected, "{typo}");
        }
    }
}
