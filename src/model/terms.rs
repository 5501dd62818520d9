//! The words of one command, found again by what they mean.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::lang::Guards;
use crate::words::{Concept, Marks, Roles, Sense, Tie, Word};

/// For each word of a spec's `synonyms`, the senses of its whole group.
pub(super) type Synonyms = FxHashMap<Concept, Vec<Sense>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Closeness {
    /// The word sometimes means that.
    Loose,
    Synonym,
    /// The very word, or one that the spec calls the same.
    Same,
}

#[derive(Debug)]
pub(crate) struct Term {
    /// What tells it from other terms: a concept of its own.
    identity: Concept,
    pub reservations: Marks,
    pub roles: Roles,
    /// Whether it leads some request.
    pub is_head: bool,
    /// Whether it leads one with no second verb to turn its meaning, as "stop" does in "stop detecting".
    pub leads_alone: bool,
    /// Whether some request cannot do without it.
    pub is_key: bool,
    pub is_in_pattern: bool,
    /// Whether it stops or reverses something.
    pub undoes: bool,
}

impl Term {
    pub fn is_weighty(&self) -> bool {
        self.is_head || self.is_key
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub term: usize,
    pub closeness: Closeness,
}

pub(crate) type Matches = SmallVec<[Match; 4]>;

#[derive(Debug, Default)]
pub(crate) struct Terms {
    pub all: Vec<Term>,
    by_concept: FxHashMap<Concept, SmallVec<[Match; 2]>>,
    /// The meanings of the weighty terms that have an opposite.
    opposable: Vec<Concept>,
}

impl Terms {
    /// The term for a word, made if it is new. `None` for a word with no meaning at all.
    pub(super) fn add(&mut self, word: &Word, reservations: Marks, synonyms: &Synonyms) -> Option<usize> {
        let own = word.senses.iter().filter(|sense| sense.tie == Tie::Own);
        let identity = own.map(|sense| sense.concept).max()?;
        let mut known = self.by_concept.get(&identity).into_iter().flatten().map(|known| known.term);
        if let Some(term) =
            known.find(|&term| (self.all[term].identity, self.all[term].reservations) == (identity, reservations))
        {
            return Some(term);
        }
        let term = self.all.len();
        let grouped = word.concepts().filter_map(|concept| synonyms.get(&concept)).flatten();
        for sense in word.senses.iter().chain(grouped).filter(|sense| sense.tie > Tie::Loose) {
            let closeness = if sense.tie == Tie::Own { Closeness::Same } else { Closeness::Synonym };
            let matches = self.by_concept.entry(sense.concept).or_default();
            matches.extend((!matches.iter().any(|known| known.term == term)).then_some(Match { term, closeness }));
        }
        let roles = word.roles();
        self.all.push(Term {
            identity,
            reservations,
            roles,
            is_head: false,
            leads_alone: false,
            is_key: false,
            is_in_pattern: false,
            undoes: Guards::of_meaning(word).contains(Guards::UNDOING),
        });
        Some(term)
    }

    pub fn concepts(&self) -> impl Iterator<Item = (Concept, &[Match])> {
        self.by_concept.iter().map(|(concept, matches)| (*concept, matches.as_slice()))
    }

    /// The terms that a word with these reservations can stand for. One may come more than once.
    pub fn matches(&self, word: &Word, reservations: Marks) -> Matches {
        let mut matches = self.matches_ignoring_reservations(word);
        matches.retain(|own| self.all[own.term].reservations == reservations);
        matches
    }

    pub fn matches_ignoring_reservations(&self, word: &Word) -> Matches {
        let mut matches = Matches::new();
        let implied = word.senses.implied().iter().map(|&concept| Sense { concept, tie: Tie::Loose });
        for sense in word.senses.iter().copied().chain(implied) {
            let Some(known) = self.by_concept.get(&sense.concept) else { continue };
            for &known in known {
                matches.push(if sense.tie == Tie::Loose {
                    Match { closeness: Closeness::Loose, ..known }
                } else {
                    known
                });
            }
        }
        matches
    }

    /// Whether a word is one of the terms, or a synonym of one.
    pub fn include(&self, word: &Word) -> bool {
        self.matches(word, Marks::empty()).iter().any(|own| own.closeness > Closeness::Loose)
    }

    /// To be called when all terms are known.
    pub(super) fn note_opposites(&mut self) {
        let weighty = self.concepts().filter(|(_, matches)| matches.iter().any(|own| self.all[own.term].is_weighty()));
        self.opposable = weighty.map(|(concept, _)| concept).filter(|concept| concept.meaning().is_some()).collect();
    }

    /// Whether a word surely means the opposite of one that leads or marks a request.
    pub fn are_opposed_by(&self, word: &Word) -> bool {
        self.opposable.iter().any(|&own| word.concepts().any(|concept| concept.is_opposite_of(own)))
    }

    /// Whether a word is one that leads some request, or a synonym of one.
    pub fn are_led_by(&self, word: &Word) -> bool {
        self.matches(word, Marks::empty())
            .iter()
            .any(|own| own.closeness > Closeness::Loose && self.all[own.term].is_head)
    }
}
