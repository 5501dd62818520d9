//! Knows the words of `lexicons/guards.tsv`: those that change a request, and so are never passed over.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::{Span, Text};
use crate::value::Locale;
use crate::words::{Concept, Key, Source, Tie, Vocabulary, Word};

bitflags::bitflags! {
    /// The table describes each.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Guards: u16 {
        const TIMING = 1;
        const NARROWING = 1 << 1;
        const EXCEPTING = 1 << 2;
        const PREFIX = 1 << 3;
        const SCALING = 1 << 4;
        const UNDOING = 1 << 5;
        const TALK = 1 << 6;
        const WITHHOLDING = 1 << 7;
        const SPEECH = 1 << 8;
        const PLACING = 1 << 9;
const PROVIDING = 1 << 10;
    }
}

/// The rows whose words count in every inflection. The others may be particles too.
const INFLECTED: Guards = Guards::UNDOING
    .union(Guards::PLACING)
    .union(Guards::PROVIDING)
    .union(Guards::TALK)
    .union(Guards::SPEECH)
    .union(Guards::WITHHOLDING);

#[derive(Default)]
struct Table {
    by_spelling: FxHashMap<Key, Guards>,
    by_concept: FxHashMap<Concept, Guards>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let (mut table, vocabulary) = (Table::default(), Vocabulary::new(&[]));
    let rows = include_str!("../../lexicons/guards.tsv").lines().filter_map(|row| row.split_once('\t'));
    for (guard, words) in rows.filter_map(|(name, words)| Some((Guards::from_name(&name.to_uppercase())?, words))) {
        for spelling in words.split(", ") {
            *table.by_spelling.entry(Key::of(spelling)).or_default() |= guard;
            if INFLECTED.contains(guard) {
                let text = Text::new(spelling);
                let words = Source::new(&text, Locale::of_script(spelling), &vocabulary).words_with(&[]);
                let least = if guard == Guards::UNDOING { Tie::Tight } else { Tie::Own };
                let senses = words.iter().filter(|_| words.len() == 1).flat_map(|word| word.senses.iter());
                for sense in senses.filter(|sense| sense.tie >= least) {
                    *table.by_concept.entry(sense.concept).or_default() |= guard;
                }
            }
        }
    }
    table
});

impl Guards {
    /// Reads the table now, so that no message waits for it.
    pub fn load() {
        LazyLock::force(&TABLE);
    }

    pub fn of(text: &Text, word: &Word) -> Self {
        let listed = |span: Span| TABLE.by_spelling.get(&Key::of(text.str(span))).copied().unwrap_or_default();
        let tails = (word.stem.end..word.span.end)
            .flat_map(|start| (start + 1..=word.span.end).map(move |end| Span::new(start, end)))
            // The 시 of 해 주시겠어요 is no time.
            .filter(|tail| !word.is_predicate() || tail.len() > 1);
        let of_tails: Self = tails.map(listed).collect();
        listed(word.stem) | listed(word.span) | (of_tails - INFLECTED) | Self::of_meaning(word)
    }

    pub fn of_meaning(word: &Word) -> Self {
        word.concepts().filter_map(|concept| TABLE.by_concept.get(&concept).copied()).collect()
    }
}
