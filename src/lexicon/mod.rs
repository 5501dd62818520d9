//! Word tables, and looking words up in them: exactly, along a text, or by a near spelling.
//!
//! Letter case never matters, nor do spaces next to Hangul. What an entry means is the business of
//! the stage that owns the table.

pub(crate) mod key;
mod keys;
mod near;
mod opening;
mod pack;
mod register;
mod trie;

use std::borrow::Cow;

use crate::text::{Kind, Text, Token};
use keys::Keys;
use near::Near;
use opening::Openings;
use pack::Outline;
pub(crate) use register::{Postings, Register};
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
pub(crate) struct Hit<T> {
    /// The token after it.
    pub end: usize,
    /// The spaces next to Hangul that lie inside it, and that its key says nothing about.
    pub gaps: usize,
    pub entries: T,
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
    pub fn walk<'a>(&'a self, text: &Text, start: usize, mut found: impl FnMut(Hit<&'a [T]>)) {
        let mut give = |node: &Node, end, gaps| found(Hit { end, gaps, entries: &self.entries[node.entries()] });
        match self.open(text, start) {
            Some((node, true)) => self.keys.walk(node, text, start, give),
            Some((node, false)) if !node.entries().is_empty() => give(node, start + 1, 0),
            _ => {}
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
        self.keys.each(|_| true, |key, node| found(key, &self.entries[node.entries()]));
    }

    /// Gives each key that is within `edits`, two at most, of the first so many bytes of `query`, for
    /// any of `lengths`. Of two edits, only one may lie in the first few bytes, and none in the very first.
    pub fn near(&self, query: &[u8], lengths: &[usize], edits: usize, mut found: impl FnMut(&[u8], usize)) {
        if let Some(near) = Near::new(query, lengths, edits) {
            near.search(&self.keys, &mut found);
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

    fn register(words: &[&str]) -> Register {
        Register::new(words.len() as u32, &|item, add| words[item as usize].split('|').for_each(add), |_| Vec::new())
    }

    fn registered(register: &Register, message: &str) -> Vec<u32> {
        let mut found = Vec::new();
        register.walk(&Text::new(message), 0, |hit| found.extend(register.items(hit.entries)));
        found
    }

    #[test]
    fn a_register_keeps_each_item_of_a_key_once() {
        let register = register(&["ab|나무", "a||b", "AB|ab", "나무|b|c", "b"]);
        let found = ["a", "ab", "b", "c", "나무", "나", "abc"].map(|word| registered(&register, word));
        assert_eq!(found, [&[1][..], &[0, 2], &[1, 3, 4], &[3], &[0, 3], &[], &[]]);
        assert_eq!(["", "ab", "abc"].map(|word| register.contains(word.as_bytes())), [false, true, false]);
    }

    proptest::proptest! {
        #[test]
        fn near_keys_are_those_within_the_edits(
            words in proptest::collection::btree_set("[ab]{1,9}", 1..60),
            query in "[ab]{1,9}",
        ) {
            let words: Vec<&str> = words.iter().map(String::as_str).collect();
            let lexicon = Lexicon::new(words.iter().map(|word| (key::key(word), ())).collect());
            let (mut in_trie, mut in_register) = (Vec::new(), Vec::new());
            lexicon.near(query.as_bytes(), &[query.len()], 1, |key, _| in_trie.push(key::spelling(key)));
            register(&words).near(query.as_bytes(), &[query.len()], 1, |key, _| in_register.push(key::spelling(key)));
            let near: Vec<_> = words.into_iter().filter(|word| strsim::osa_distance(word, &query) <= 1).collect();
            assert_eq!(in_trie, near);
            assert_eq!(in_register, near);
        }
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
            let items = registered(&register(&WORDS), message);
            assert_eq!(Vec::from_iter(items.iter().map(|&item| WORDS[item as usize])), expected, "{message}");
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
