//! What a request must hold, in any order, and how far a clause falls short of it.

use std::ops::AddAssign;

use super::{Closeness, Terms};
use crate::clause::Mood;
use crate::spec::Constant;
use crate::words::Roles;

#[derive(Clone, Debug, PartialEq)]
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
    /// For each term, how near the nearest word is to it.
    pub closeness: &'a [Option<Closeness>],
    /// For each parameter, whether it has a value.
    pub is_given: &'a [bool],
}

/// What a clause lacks of a shape, and what it has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gap {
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
}

impl Gap {
    /// Lower is nearer.
    pub fn distance(&self) -> i32 {
        let weigh = |count: u32, weight: i32| count as i32 * weight;
        weigh(self.heads, 24)
            + weigh(self.unusual_heads, 40)
            + weigh(self.keys, 20)
            + weigh(self.attributes, 40)
            + weigh(self.params, 4)
            + weigh(self.found_loosely, 3)
            + weigh(self.incidentals.min(3), 1)
            - weigh(self.found_heads, 2)
            - weigh(self.found_keys, 2)
    }

    pub fn is_closed(&self) -> bool {
        self.heads == 0 && self.keys == 0
    }
}

impl AddAssign for Gap {
    fn add_assign(&mut self, other: Self) {
        self.heads += other.heads;
        self.unusual_heads += other.unusual_heads;
        self.keys += other.keys;
        self.attributes += other.attributes;
        self.params += other.params;
        self.incidentals += other.incidentals;
        self.found_heads += other.found_heads;
        self.found_keys += other.found_keys;
        self.found_loosely += other.found_loosely;
    }
}

impl Template {
    pub fn gap(&self, evidence: &Evidence) -> Gap {
        self.shape.gap(evidence)
    }

    /// The values that it sets on the way through it that is nearest to the clause.
    pub fn sets(&self, evidence: &Evidence) -> Vec<(usize, &Constant)> {
        let mut sets = Vec::new();
        self.shape.add_sets(evidence, &mut sets);
        sets
    }
}

impl Shape {
    fn gap(&self, evidence: &Evidence) -> Gap {
        let mut gap = Gap::default();
        match self {
            Self::All(parts) => parts.iter().for_each(|part| part.widen(&mut gap, evidence)),
            _ => self.widen(&mut gap, evidence),
        }
        gap
    }

    fn widen(&self, gap: &mut Gap, evidence: &Evidence) {
        let has_role = |term: usize, role| evidence.terms.all[term].roles.intersects(role);
        match *self {
            Self::Head(term) | Self::Key(term) => {
                let closeness = evidence.closeness[term];
                gap.found_loosely += u32::from(closeness == Some(Closeness::Loose));
                match (matches!(self, Self::Head(_)), closeness.is_some()) {
                    (true, true) => gap.found_heads += 1,
                    (false, true) => gap.found_keys += 1,
                    (true, false) => {
                        gap.heads += 1;
                        gap.unusual_heads += u32::from(!has_role(term, Roles::USUAL));
                    }
                    (false, false) => {
                        gap.keys += 1;
                        gap.attributes += u32::from(has_role(term, Roles::ATTRIBUTE));
                    }
                }
            }
            Self::Incidental(term) => gap.incidentals += u32::from(evidence.closeness[term].is_none()),
            Self::Param(param) => gap.params += u32::from(!evidence.is_given[param]),
            Self::Set(..) => {}
            Self::All(_) => *gap += self.gap(evidence),
            Self::Any(_) | Self::Optional(_) => *gap += self.choose(evidence).map(|(_, gap)| gap).unwrap_or_default(),
        }
    }

    /// The nearest of its alternatives, or its optional part if the clause has that.
    fn choose(&self, evidence: &Evidence) -> Option<(&Self, Gap)> {
        match self {
            Self::Any(parts) => {
                parts.iter().map(|part| (part, part.gap(evidence))).min_by_key(|(_, gap)| gap.distance())
            }
            Self::Optional(part) => {
                Some((&**part, part.gap(evidence))).filter(|(_, gap)| gap.is_closed() && gap.distance() < 0)
            }
            _ => None,
        }
    }

    fn add_sets<'a>(&'a self, evidence: &Evidence, sets: &mut Vec<(usize, &'a Constant)>) {
        match self {
            Self::Set(param, value) => sets.push((*param, value)),
            Self::All(parts) => parts.iter().for_each(|part| part.add_sets(evidence, sets)),
            _ => self.choose(evidence).into_iter().for_each(|(part, _)| part.add_sets(evidence, sets)),
        }
    }

    /// The same with nothing in it that makes no difference, since every message is held against it.
    pub(super) fn simplified(self) -> Self {
        match self {
            Self::All(parts) => {
                let mut flat = Vec::new();
                for part in parts.into_iter().map(Self::simplified) {
                    match part {
                        Self::All(inner) => flat.extend(inner),
                        other => flat.push(other),
                    }
                }
                if flat.len() == 1 { flat.remove(0) } else { Self::All(flat) }
            }
            Self::Any(parts) => Self::Any(parts.into_iter().map(Self::simplified).collect()),
            Self::Optional(part) => match part.simplified() {
                Self::Param(_) | Self::Incidental(_) => Self::All(Vec::new()),
                Self::All(parts) if parts.is_empty() => Self::All(parts),
                part => Self::Optional(Box::new(part)),
            },
            leaf => leaf,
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
