//! What a command's patterns and examples teach: its words, the shapes of a request for it, and
//! where each parameter's value stands.

mod habits;
mod learn;
mod sentence;
mod shape;
mod student;
mod terms;
mod trigger;

pub(crate) use habits::{Edge, Habits, TextHabits, case_of, neighbours};
pub(crate) use learn::{Profiles, state_entries};
pub(crate) use sentence::Sentence;
pub(crate) use shape::{Evidence, Gap, Template};
pub(crate) use terms::{Closeness, Match, Matches, Term, Terms};
pub(crate) use trigger::Trigger;

use rustc_hash::FxHashSet;

use crate::words::{Concept, Roles};

#[derive(Debug, Default)]
pub(crate) struct Profile {
    pub terms: Terms,
    pub templates: Vec<Template>,
    /// One for each parameter.
    pub habits: Vec<Habits>,
    pub triggers: Vec<Trigger>,
    /// Every concept of its terms, triggers, counters and parameters' names.
    pub concepts: FxHashSet<Concept>,
    /// Whether a word that it has never seen can still be a value: a text, or an on or off.
    pub takes_any_word: bool,
    /// The roles of all the words that lead its requests.
    pub head_roles: Roles,
    /// Whether it only looks something up, and so may be asked for with a question.
    pub is_query: bool,
    /// Whether any of its patterns has a `{param=value}`.
    pub sets_values: bool,
    /// Whether it gives a list of things.
    pub is_search: bool,
    /// Whether its examples ask by saying what they will do: 연차 쓸게요.
    pub takes_intent: bool,
    /// Whether 2도 올려 is a request for it.
    pub takes_amount: bool,
    /// Whether 24도로 올려 is.
    pub takes_target: bool,
}

impl Profile {
    /// Whether it puts a new value in the place of an old one.
    pub fn is_setter(&self) -> bool {
        !self.is_query && self.head_roles.intersects(Roles::SETTING | Roles::CHANGING | Roles::ADJUSTING)
    }
}
