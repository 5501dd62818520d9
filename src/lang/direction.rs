//! Knows the words of `lexicons/changes.tsv`: those that raise or lower a number.

use std::sync::LazyLock;

use crate::text::Text;
use crate::value::Locale;
use crate::words::{Concept, Source, Vocabulary, Word};

#[derive(Debug)]
pub(crate) struct Direction {
    pub is_up: bool,
    /// What it is a change of. Empty for any number.
    pub measures: Vec<Concept>,
    concepts: Vec<Concept>,
    words: &'static str,
}

static TABLE: LazyLock<Vec<Direction>> = LazyLock::new(|| {
    let vocabulary = Vocabulary::new(&[]);
    let concepts = |cell: &str| {
        let words = cell.split(", ").filter(|spelling| *spelling != "-").flat_map(|spelling| {
            Source::new(&Text::new(spelling), Locale::of_script(spelling), &vocabulary).words_with(&[])
        });
        words.flat_map(|word| word.concepts().collect::<Vec<_>>()).collect()
    };
    let rows = include_str!("../../lexicons/changes.tsv").lines().filter(|row| !row.starts_with('#'));
    let read = |row: &'static str| {
        let [direction, measures, words] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Direction { is_up: direction == "up", measures: concepts(measures), concepts: concepts(words), words })
    };
    rows.filter_map(read).collect()
});

impl Direction {
    /// For a function word, which has no concepts.
    pub fn of_spelling(spelling: &str) -> Option<&'static Self> {
        TABLE.iter().rfind(|row| row.words.split(", ").any(|own| own == spelling))
    }

    /// Of any number.
    pub fn down() -> Option<&'static Self> {
        TABLE.iter().find(|row| !row.is_up && row.measures.is_empty())
    }

    /// A word that is in several rows has the last, which says most.
    pub fn of(word: &Word) -> Option<&'static Self> {
        TABLE.iter().rfind(|row| word.concepts().any(|concept| row.concepts.contains(&concept)))
    }
}
