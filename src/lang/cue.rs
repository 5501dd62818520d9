//! Knows the words of `lexicons/items.tsv`: those that shape a list of items.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::{Span, Text};
use crate::value::Locale;
use crate::words::{Concept, Key, Source, Tie, Vocabulary, Word};

bitflags::bitflags! {
    /// The table describes each.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Cues: u32 {
        const WITHOUT = 1;
        const EXTRA = 1 << 1;
        const LIGHT = 1 << 2;
        const ADDED = 1 << 3;
        const WITH = 1 << 4;
        const OR = 1 << 5;
        const ORDER = 1 << 6;
        const LINK = 1 << 7;
        const AMEND = 1 << 8;
        const UNIT = 1 << 9;
        const ONE = 1 << 10;
        const NUMBER = 1 << 11;
        const EACH = 1 << 12;
        const ALL = 1 << 13;
        const PART = 1 << 14;
        const TRAILING = 1 << 15;
        const VAGUE = 1 << 16;
        const JOIN = 1 << 18;
        const COUNT = 1 << 17;
    }
}

/// No cue has more words, and no particle more syllables.
const LONGEST_CUE: usize = 5;
/// A Korean verb that is listed with another ending counts only so.
const DICTIONARY_FORM: char = '다';

#[derive(Default)]
struct Table {
    by_spelling: FxHashMap<Key, Cues>,
    by_verb: FxHashMap<Concept, Cues>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let (mut table, vocabulary) = (Table::default(), Vocabulary::new(&[]));
    let rows = include_str!("../../lexicons/items.tsv").lines().filter_map(|row| row.split_once('\t'));
    for (cue, words) in rows.filter_map(|(name, words)| Some((Cues::from_name(&name.to_uppercase())?, words))) {
        for spelling in words.split(", ") {
            *table.by_spelling.entry(Key::of(spelling)).or_default() |= cue;
            let text = Text::new(spelling);
            if spelling.ends_with(DICTIONARY_FORM)
                && !spelling.ends_with("니다")
                && let [verb] = &Source::new(&text, Locale::of_script(spelling), &vocabulary).words_with(&[])[..]
            {
                own_concepts(verb).for_each(|concept| *table.by_verb.entry(concept).or_default() |= cue);
            }
        }
    }
    table
});

fn own_concepts(word: &Word) -> impl Iterator<Item = Concept> {
    word.senses.iter().filter(|sense| sense.tie == Tie::Own && word.is_predicate()).map(|sense| sense.concept)
}

impl Cues {
    /// Those that say how much of a value is wanted, and so may choose its field.
    pub const MANNER: Self = Self::WITHOUT.union(Self::EXTRA).union(Self::LIGHT).union(Self::ADDED);

    pub fn spelled(words: &str) -> Self {
        TABLE.by_spelling.get(&Key::of(words)).copied().unwrap_or_default()
    }

    fn of(text: &Text, word: &Word) -> Self {
        let of_verb: Self = own_concepts(word).filter_map(|concept| TABLE.by_verb.get(&concept).copied()).collect();
        Self::spelled(text.str(word.span)) | Self::spelled(text.str(word.stem)) | of_verb
    }

    /// Those of a word's particles, and whether its last syllables tie it to what came before.
    pub fn of_tail(text: &Text, word: &Word) -> Self {
        let spelled = |start, end| Self::spelled(text.str(Span::new(start, end)));
        let ends = |start: usize| (start + 1..=word.span.end).take(LONGEST_CUE).map(move |end| spelled(start, end));
        let particles: Self = (word.stem.end..word.span.end).flat_map(ends).collect();
        let last: Self = word.span.range().rev().take(2).map(|start| spelled(start, word.span.end)).collect();
        // The verb of 네 잔 될까요 is joined to the counter.
        let verb = if word.is_predicate() { spelled(word.stem.end, word.span.end) } else { Self::empty() };
        particles & (Self::WITHOUT | Self::EACH) | last & Self::TRAILING | verb & Self::ORDER
    }
}

/// One word, or several that are one cue.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub words: Range<usize>,
    pub cues: Cues,
}

/// Covers the words with the longest cues. A word that `is_value` is no part of one.
pub(crate) fn phrases(text: &Text, words: &[&Word], is_value: impl Fn(usize) -> bool) -> Vec<Phrase> {
    let (mut phrases, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let free = (start..words.len()).take(LONGEST_CUE).take_while(|&at| !is_value(at)).count();
        let joined = |end: usize| (end, Cues::spelled(text.str(words[start].span.join(words[end - 1].span))));
        let alone = || (start + 1, if free == 0 { Cues::empty() } else { Cues::of(text, words[start]) });
        let (end, cues) =
            (start + 2..=start + free).rev().map(joined).find(|(_, own)| !own.is_empty()).unwrap_or_else(alone);
        phrases.push(Phrase { words: start..end, cues });
        start = end;
    }
    phrases
}
