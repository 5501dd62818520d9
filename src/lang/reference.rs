//! Finds the phrases of `lexicons/cues.tsv`: those by which a message refers to its conversation, or widens a request.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::{Span, Text};
use crate::words::{Class, Key, Word};

bitflags::bitflags! {
    /// The table describes each.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Cue: u64 {
        const PAUSE = 1;
        const PARDON = 1 << 1;
        const OPTIONS = 1 << 2;
        const FIRST = 1 << 3;
        const LAST = 1 << 4;
        const PLACE = 1 << 5;
        const SAME = 1 << 6;
        const ABOUT = 1 << 7;
        const AGAIN = 1 << 8;
        const POINTER = 1 << 9;
        const PLURAL = 1 << 10;
        const UNDO = 1 << 11;
        const INSTEAD = 1 << 12;
        const SOONER = 1 << 13;
        const NOTED = 1 << 14;
        const ALL = 1 << 15;
        const EXCEPT = 1 << 16;
        const SPARED = 1 << 17;
        const CONTRAST = 1 << 18;
        const MOST = 1 << 19;
        const LEAST = 1 << 20;
        const UTMOST = 1 << 21;
        const MUCH = 1 << 22;
        const DEGREE = 1 << 23;
        const IDIOM = 1 << 24;
        const REPEAT = 1 << 25;
const HESITATION = 1 << 26;
const THERE = 1 << 27;
const REST = 1 << 28;
const NEXT = 1 << 29;
const FURTHER = 1 << 30;
const REPAIR = 1 << 31;
const MISTAKEN = 1 << 32;
const PADDING = 1 << 33;
const REACTION = 1 << 34;
const AGREED = 1 << 35;
const BECOMES = 1 << 36;
const FALLS = 1 << 37;
const STEPS = 1 << 38;
const MIDDLE = 1 << 39;
const OTHER = 1 << 40;
const CHOOSING = 1 << 41;
const MEANT = 1 << 42;
const ALONE = 1 << 43;



    }
}

/// In words.
const LONGEST_PHRASE: usize = 5;
/// In tokens.
const LONGEST_TAIL: usize = 4;

static TABLE: LazyLock<FxHashMap<Key, Cue>> = LazyLock::new(|| {
    let mut table: FxHashMap<Key, Cue> = FxHashMap::default();
    let rows = include_str!("../../lexicons/cues.tsv").lines().filter_map(|row| row.split_once('\t'));
    for (cue, phrases) in rows.filter_map(|(name, phrases)| Some((Cue::from_name(&name.to_uppercase())?, phrases))) {
        phrases.split(", ").for_each(|phrase| *table.entry(Key::of(phrase)).or_default() |= cue);
    }
    table
});

impl Cue {
    fn of_spelling(spelling: &str) -> Self {
        TABLE.get(&Key::of(spelling)).copied().unwrap_or_default()
    }

    /// For each word, the cues of the phrase that it is a part of.
    pub fn of_each(text: &Text, words: &[Word]) -> Vec<Self> {
        let mut cues = Vec::with_capacity(words.len());
        while cues.len() < words.len() {
            let rest = &words[cues.len()..];
            let mut lengths = (1..=rest.len().min(LONGEST_PHRASE)).rev();
            let found = lengths.find_map(|length| Some((Self::of_phrase(text, &rest[..length])?, length)));
            let (cue, length) = found.unwrap_or((Self::empty(), 1));
            cues.extend(std::iter::repeat_n(cue, length));
        }
        cues
    }

    fn of_phrase(text: &Text, words: &[Word]) -> Option<Self> {
        let (start, last) = (words[0].span.start, &words[words.len() - 1]);
        let is_name = |word: &Word| !word.names.is_empty() && !word.is_named_by_meaning && word.is_content();
        if words.iter().any(|word| word.class == Class::Quoted || is_name(word)) {
            return None;
        }
        let ends = [last.span.end].into_iter().chain(last.reservations().is_empty().then_some(last.stem.end));
        ends.map(|end| Self::of_spelling(text.str(Span::new(start, end)))).find(|cue| !cue.is_empty())
    }

    /// The cues that a word's particles are: the 빼고 of 안방 빼고.
    pub fn of_tail(text: &Text, word: &Word) -> Self {
        let starts = (word.stem.end..word.span.end).rev().take(LONGEST_TAIL);
        starts.map(|start| Self::of_spelling(text.str(Span::new(start, word.span.end)))).collect()
    }

    /// Whether a word ends as 밝게 and "brighter" do.
    pub fn has_degree(text: &Text, word: &Word) -> bool {
        let spelling = text.str(word.span);
        let mut endings = spelling.char_indices().rev().take(2).map(|(at, _)| &spelling[at..]);
        endings.any(|ending| Self::of_spelling(ending).contains(Self::DEGREE))
    }
}
