//! Words that imply a value without naming it: the "on" of `[on](power=true)`.

use smallvec::SmallVec;

use super::Closeness;
use crate::spec::Constant;
use crate::text::Text;
use crate::words::{Concept, Function, Marks, Roles, Tie, Word};

#[derive(Debug, PartialEq)]
pub(crate) struct Trigger {
    pub param: usize,
    pub value: Constant,
    pub roles: Roles,
    cues: Vec<Cue>,
}

#[derive(Debug, PartialEq)]
struct Cue {
    concepts: SmallVec<[Concept; 4]>,
    /// For a word with no concept, such as "no".
    spelling: String,
    reservations: Marks,
}

const RESERVATIONS: Marks = Marks::NEGATED.union(Marks::HEDGED).union(Marks::REPLACED);

/// Whether a word can be left out of a phrase, or put into it, without changing it.
fn is_idle(word: &Word) -> bool {
    let is_grammar = word.does(Function::FILLER | Function::PREPOSITION) && !word.does(Function::ADVERB_PARTICLE);
    (is_grammar || word.roles().contains(Roles::LIGHT)) && !word.has(Marks::NEGATED)
}

impl Trigger {
    pub(super) fn new(param: usize, value: &Constant, text: &Text, words: &[Word]) -> Option<Self> {
        let is_all_idle = words.iter().all(is_idle);
        let cue = |word: &Word| Cue {
            concepts: word.concepts().collect(),
            spelling: text.str(word.stem).to_lowercase(),
            reservations: word.marks & RESERVATIONS,
        };
        let cues: Vec<Cue> = words.iter().filter(|word| is_all_idle || !is_idle(word)).map(cue).collect();
        let roles = words.iter().map(Word::roles).collect();
        (!cues.is_empty()).then(|| Self { param, value: value.clone(), roles, cues })
    }

    pub fn concepts(&self) -> impl Iterator<Item = Concept> {
        self.cues.iter().flat_map(|cue| cue.concepts.iter().copied())
    }

    /// How many of `words`, from the first, say the same, and how closely.
    pub fn match_at(&self, text: &Text, words: &[&Word]) -> Option<(usize, Closeness)> {
        let (mut used, mut closeness) = (0, Closeness::Same);
        for cue in &self.cues {
            if used > 0 {
                used += words[used..]
                    .iter()
                    .take_while(|word| is_idle(word) && cue.closeness(text, word).is_none())
                    .count();
            }
            closeness = closeness.min(cue.closeness(text, words.get(used)?)?);
            used += 1;
        }
        Some((used, closeness))
    }
}

impl Cue {
    fn closeness(&self, text: &Text, word: &Word) -> Option<Closeness> {
        if word.marks & RESERVATIONS != self.reservations {
            return None;
        }
        let shared = word.senses.iter().filter(|sense| self.concepts.contains(&sense.concept));
        match shared.map(|sense| sense.tie).max() {
            Some(Tie::Own) => Some(Closeness::Same),
            Some(Tie::Tight) => Some(Closeness::Synonym),
            Some(Tie::Loose) => Some(Closeness::Loose),
            None => (self.concepts.is_empty() && text.str(word.stem).eq_ignore_ascii_case(&self.spelling))
                .then_some(Closeness::Same),
        }
    }
}
