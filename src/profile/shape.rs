//! What a request must hold, in any order, and how far a clause falls short of it.

use std::ops::Add;

use smallvec::SmallVec;

use super::{Closeness, Match, Terms};
use crate::clause::Mood;
use crate::spec::Constant;
use crate::words::Roles;

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// The word that says what to do.
    Head(usize),
    /// A word that says what it is about.
    Key(usize),
    /// A word that an example happens to have.
    Incidental(usize),
    Param(usize),
    Set(usize, Constant),
    All(Vec<Shape>),
    Any(Vec<Shape>),
    Optional(Box<Shape>),
}

#[derive(Debug)]
pub(crate) struct Template {
    pub(super) shape: Shape,
    pub mood: Mood,
    pub is_pattern: bool,
    /// As the author wrote it.
    pub source: String,
}

/// What a clause has to offer.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub terms: &'a Terms,
    pub matches: &'a [Match],
    /// For each parameter, whether it has a value.
    pub is_given: &'a [bool],
}

/// What a clause lacks of a shape, and what it has.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gap<'a> {
    pub heads: u32,
    /// Of the missing heads, those that a request would not leave unsaid: to cancel, to delete.
    pub unusual_heads: u32,
    pub keys: u32,
    /// Of the missing keys, those that say what is asked: where, when.
    pub attributes: u32,
    pub params: u32,
    pub incidentals: u32,
    pub found_heads: u32,
    pub found_keys: u32,
    pub found_loosely: u32,
    pub sets: SmallVec<[(usize, &'a Constant); 1]>,
}

impl Gap<'_> {
    /// Lower is nearer.
    pub fn distance(&self) -> i32 {
        let lacks = 24 * self.heads + 40 * self.unusual_heads + 20 * self.keys + 40 * self.attributes;
        (lacks + 4 * self.params + 3 * self.found_loosely + self.incidentals.min(3)) as i32
            - 2 * (self.found_heads + self.found_keys) as i32
    }

    pub fn is_closed(&self) -> bool {
        self.heads + self.keys == 0
    }
}

impl Add for Gap<'_> {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.heads += other.heads;
        self.unusual_heads += other.unusual_heads;
        self.keys += other.keys;
        self.attributes += other.attributes;
        self.params += other.params;
        self.incidentals += other.incidentals;
        self.found_heads += other.found_heads;
        self.found_keys += other.found_keys;
        self.found_loosely += other.found_loosely;
        self.sets.extend(other.sets);
        self
    }
}

impl Template {
    pub fn gap(&self, evidence: Evidence) -> Gap<'_> {
        self.shape.gap(evidence)
    }
}

impl Shape {
    fn gap(&self, evidence: Evidence) -> Gap<'_> {
        let closeness =
            |term: usize| evidence.matches.iter().filter(|own| own.term == term).map(|own| own.closeness).max();
        let has_role = |term: usize, role| evidence.terms.all[term].roles.intersects(role);
        let loosely = |closeness| u32::from(closeness == Closeness::Loose);
        let nothing = Gap::default();
        match self {
            Self::Head(term) => match closeness(*term) {
                Some(closeness) => Gap { found_heads: 1, found_loosely: loosely(closeness), ..nothing },
                None => Gap { heads: 1, unusual_heads: u32::from(!has_role(*term, Roles::USUAL)), ..nothing },
            },
            Self::Key(term) => match closeness(*term) {
                Some(closeness) => Gap { found_keys: 1, found_loosely: loosely(closeness), ..nothing },
                None => Gap { keys: 1, attributes: u32::from(has_role(*term, Roles::ATTRIBUTE)), ..nothing },
            },
            Self::Incidental(term) => Gap { incidentals: u32::from(closeness(*term).is_none()), ..nothing },
            Self::Param(param) => Gap { params: u32::from(!evidence.is_given[*param]), ..nothing },
            Self::Set(param, value) => Gap { sets: [(*param, value)].into(), ..nothing },
            Self::All(parts) => parts.iter().map(|part| part.gap(evidence)).fold(nothing, Add::add),
            Self::Any(parts) => {
                parts.iter().map(|part| part.gap(evidence)).min_by_key(Gap::distance).unwrap_or(nothing)
            }
            Self::Optional(part) => {
                Some(part.gap(evidence)).filter(|gap| gap.distance() < 0 && gap.is_closed()).unwrap_or(nothing)
            }
        }
    }

    /// The terms that it can demand, each with whether it is a head.
    pub(super) fn demands(&self, found: &mut impl FnMut(usize, bool)) {
        match self {
            Self::Head(term) => found(*term, true),
            Self::Key(term) => found(*term, false),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.demands(found)),
            Self::Optional(_) | Self::Incidental(_) | Self::Param(_) | Self::Set(..) => {}
        }
    }
}
