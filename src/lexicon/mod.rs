//! Word tables, and looking words up in them: exactly, along a text, or by a near spelling.
//!
//! Letter case never matters, nor do spaces next to Hangul. What an entry means is the business of
//! the stage that owns the table.

pub(crate) mod key;
mod near;
mod opening;
mod pack;
mod trie;

use std::borrow::Cow;

use crate::text::{Kind, Text, Token};
use near::Near;
use opening::Openings;
use pack::Outline;
use trie::{Node, Trie};

/// Maps each word to its entries.
pub(crate) struct Lexicon<T: Clone + 'static> {
    keys: Trie,
    entries: Cow<'static, [T]>,
    openings: Openings,
}

impl<T: Clone> std::fmt::Debug for Lexicon<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Lexicon({} entries)", self.entries.len())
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
        Self::packed(&keys, entries.into())
    }

    /// From the two halves that the build script wrote.
    pub fn built_in(keys: &[u8], entries: impl Into<Cow<'static, [T]>>) -> Self {
        Self::packed(keys.as_chunks().0, entries.into())
    }

    fn packed(keys: &[Outline], entries: Cow<'static, [T]>) -> Self {
        let keys = Trie::new(keys);
        Self { openings: Openings::of(&keys), keys, entries }
    }

    pub fn get(&self, key: &[u8]) -> &[T] {
        self.keys.follow(self.keys.root(), key.iter().copied()).map_or(&[], |node| &self.entries[node.entries()])
    }

    /// Gives each word that starts at token `start` and ends where a token ends, shortest first.
    pub fn walk<'a>(&'a self, text: &Text, start: usize, mut found: impl FnMut(Hit<'a, T>)) {
        let tokens = text.tokens();
        let Some((mut node, may_go_on)) = self.open(text, start) else { return };
        let (mut at, mut gaps) = (start, 0);
        loop {
            if node.is_word() {
                found(Hit { end: at + 1, gaps, entries: &self.entries[node.entries()] });
            }
            let Some(next) = tokens.get(at + 1).filter(|_| may_go_on) else { return };
            let is_joined = joins_words(&tokens[at], next, tokens.get(at + 2));
            let is_parted = is_joined || next.spaced && tokens[at].is_alphanumeric() && next.is_alphanumeric();
            gaps += usize::from(next.spaced && !is_parted);
            at += 1 + usize::from(is_joined);
            let parted = if is_parted { self.keys.step(node, b' ') } else { Some(node) };
            let Some(reached) = parted.and_then(|node| self.keys.spell(node, text.token_str(&tokens[at]))) else {
                return;
            };
            node = reached;
        }
    }

    /// Where the token at `start` leads, and `false` if no key goes on with the next.
    #[inline]
    fn open(&self, text: &Text, start: usize) -> Option<(&Node, bool)> {
        let first = text.tokens().get(start)?;
        if first.kind == Kind::Syllable {
            let opening = self.openings.get(first.first)?;
            let goes_on = |next: &Token| next.kind != Kind::Syllable || opening.may_precede(next.first);
            return Some((&opening.node, text.tokens().get(start + 1).is_some_and(goes_on)));
        }
        let (node, rest) = match first.first.is_ascii() {
            true => (&self.openings.get(first.first)?.node, &text.token_str(first)[1..]),
            false => (self.keys.root(), text.token_str(first)),
        };
        Some((self.keys.spell(node, rest)?, true))
    }

    /// Gives each key, in order, with its entries.
    pub fn each<'a>(&'a self, mut found: impl FnMut(&[u8], &'a [T])) {
        self.keys.each(|key, node| found(key, &self.entries[node.entries()]));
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
    fn lists_its_keys_in_order() {
        let mut expected: Vec<_> = WORDS.iter().map(|&word| (key::key(word), vec![word])).collect();
        expected.sort();
        let mut listed = Vec::new();
        lexicon().each(|key, entries| listed.push((key.to_vec(), entries.to_vec())));
        assert_eq!(listed, expected);
    }

    #[test]
    fn keeps_each_entry_of_a_word_once() {
        let rows = [("ab", 2), ("a", 1), ("ab", 3), ("ab", 2), ("", 4)];
        let lexicon = Lexicon::new(rows.map(|(word, entry)| (key::key(word), entry)).to_vec());
        assert_eq!(["", "a", "ab", "abc"].map(|word| lexicon.get(word.as_bytes())), [&[][..], &[1], &[2, 3], &[]]);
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
