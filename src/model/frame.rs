//! What one example or pattern demands of a request, and how far a passage falls short of it.

use std::ops::AddAssign;

use super::CommandModel;
use super::terms::{Closeness, Terms};
use crate::lang::Force;
use crate::spec::Constant;
use crate::words::Roles;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    /// The term that says what to do.
    Head(usize),
    /// A term that says what it is about.
    Key(usize),
    Param(usize),
    Set(usize, Constant),
    All(Vec<Shape>),
    Any(Vec<Shape>),
    Optional(Box<Shape>),
}

#[derive(Debug)]
pub(crate) struct Frame {
    pub(super) shape: Shape,
    pub force: Force,
    pub is_pattern: bool,
    /// As the author wrote it.
    pub source: String,
}

/// What a passage has to offer.
#[derive(Clone, Copy)]
pub(crate) struct Present<'a> {
    pub terms: &'a Terms,
    /// For each term, how near the nearest word is to it.
    pub closeness: &'a [Option<Closeness>],
    /// For each parameter, whether it has a value.
    pub is_given: &'a [bool],
}

/// What a passage lacks of a frame, and what it has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gap {
    pub heads: u8,
    /// Of the missing heads, those that a request would not leave unsaid: to cancel, to delete.
    pub unusual_heads: u8,
    pub keys: u8,
    /// Of the missing keys, those that say what is asked: where, when.
    pub attributes: u8,
    pub params: u8,
    pub found_heads: u8,
    pub found_keys: u8,
    pub found_loosely: u8,
}

/// How the force of a passage stands to that of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Agreement {
    None,
    /// It counts only if the passage has all that the frame demands.
    Literal,
    Free,
}

impl Gap {
    /// Only picks the frame to compare with; what each lack costs is for the weights.
    pub fn distance(&self) -> i32 {
        let counts = [self.heads, self.unusual_heads, self.keys, self.attributes, self.params, self.found_loosely];
        let lacks = counts.into_iter().zip([24, 40, 20, 40, 2, 3]).map(|(count, cost)| i32::from(count) * cost);
        lacks.sum::<i32>() - 3 * self.found()
    }

    pub fn found(&self) -> i32 {
        i32::from(self.found_heads) + i32::from(self.found_keys)
    }

    pub fn is_closed(&self) -> bool {
        self.heads == 0 && self.keys == 0
    }
}

impl AddAssign for Gap {
    fn add_assign(&mut self, other: Self) {
        for (own, other) in [
            (&mut self.heads, other.heads),
            (&mut self.unusual_heads, other.unusual_heads),
            (&mut self.keys, other.keys),
            (&mut self.attributes, other.attributes),
            (&mut self.params, other.params),
            (&mut self.found_heads, other.found_heads),
            (&mut self.found_keys, other.found_keys),
            (&mut self.found_loosely, other.found_loosely),
        ] {
            *own = own.saturating_add(other);
        }
    }
}

impl Frame {
    pub fn gap(&self, present: &Present) -> Gap {
        self.shape.gap(present)
    }

    /// The values that it sets on the way through it that is nearest to the passage.
    pub fn sets(&self, present: &Present) -> Vec<(usize, &Constant)> {
        let mut sets = Vec::new();
        self.shape.add_sets(present, &mut sets);
        sets
    }
}

impl CommandModel {
    /// Which forces ask for the command: "I deployed it" does not, unless its own examples speak so.
    /// `verb` has the roles of the passage's verb, and `is_general` says that any command could have it.
    pub fn agreement(&self, said: Force, shown: Force, verb: Roles, is_general: bool) -> Agreement {
        use Force::*;
        let is_order = matches!(shown, Request | Bare | Able | Intent | Obliged);
        let is_inquiry = matches!(shown, Question | Being | Able);
        // To say that one will book is to book; to say that one will deploy is news.
        let performs = Roles::PERFORMATIVE | Roles::SETTING;
        let is_performative =
            verb.intersects(performs) || verb.contains(Roles::LIGHT) && self.head_roles.intersects(performs);
        let is_free = match said {
            Bare => is_order || is_inquiry,
            Request => is_order || is_general && is_inquiry,
            Question | Being | Able if self.is_query => is_inquiry || is_general && is_order,
            Able => {
                is_order && (is_performative || self.head_roles.contains(Roles::PERFORMATIVE) || self.shows(Able) > 0.0)
            }
            Intent => is_order && (is_performative || self.shows(Intent) > 0.0),
            Obliged => is_order && verb.contains(Roles::PERFORMATIVE),
            _ => false,
        };
        let is_literal = match said {
            Bare => matches!(shown, Remark | Past | Negated | Empty),
            Request => is_general && matches!(shown, Remark | Past | Negated),
            Remark | Reason | Being => matches!(shown, Remark | Reason | Being | Past),
            _ => said == shown,
        };
        match () {
            () if is_free || self.is_well_shown && !said.disowns() && self.shows(said) >= 2.0 => Agreement::Free,
            () if is_literal => Agreement::Literal,
            () => Agreement::None,
        }
    }
}

impl Shape {
    fn gap(&self, present: &Present) -> Gap {
        let has_role = |term: usize, role| u8::from(present.terms.all[term].roles.intersects(role));
        let none = Gap::default();
        match *self {
            Self::Head(term) | Self::Key(term) => {
                let found_loosely = u8::from(present.closeness[term] == Some(Closeness::Loose));
                match (self, present.closeness[term]) {
                    (Self::Head(_), Some(_)) => Gap { found_heads: 1, found_loosely, ..none },
                    (_, Some(_)) => Gap { found_keys: 1, found_loosely, ..none },
                    (Self::Head(_), None) => Gap { heads: 1, unusual_heads: 1 - has_role(term, Roles::USUAL), ..none },
                    (_, None) => Gap { keys: 1, attributes: has_role(term, Roles::ATTRIBUTE), ..none },
                }
            }
            Self::Param(param) => Gap { params: u8::from(!present.is_given[param]), ..none },
            Self::Set(..) => none,
            Self::All(ref parts) => parts.iter().fold(none, |mut gap, part| {
                gap += part.gap(present);
                gap
            }),
            Self::Any(_) | Self::Optional(_) => self.choose(present).map_or(none, |(_, gap)| gap),
        }
    }

    /// The nearest of its alternatives, or its optional part if the passage has that.
    fn choose(&self, present: &Present) -> Option<(&Self, Gap)> {
        match self {
            Self::Any(parts) => {
                parts.iter().map(|part| (part, part.gap(present))).min_by_key(|(_, gap)| gap.distance())
            }
            Self::Optional(part) => {
                Some((&**part, part.gap(present))).filter(|(_, gap)| gap.is_closed() && gap.distance() < 0)
            }
            _ => None,
        }
    }

    fn add_sets<'a>(&'a self, present: &Present, sets: &mut Vec<(usize, &'a Constant)>) {
        match self {
            Self::Set(param, value) => sets.push((*param, value)),
            Self::All(parts) => parts.iter().for_each(|part| part.add_sets(present, sets)),
            _ => self.choose(present).into_iter().for_each(|(part, _)| part.add_sets(present, sets)),
        }
    }

    /// The same with nothing in it that makes no difference, since every message is held against it.
    pub fn simplified(self) -> Self {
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
                Self::Param(_) => Self::All(Vec::new()),
                Self::All(parts) if parts.is_empty() => Self::All(parts),
                part => Self::Optional(Box::new(part)),
            },
            leaf => leaf,
        }
    }

    /// Gives each key that it can demand.
    pub fn each_key(&self, found: &mut impl FnMut(usize)) {
        match self {
            Self::Key(term) => found(*term),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.each_key(found)),
            Self::Head(_) | Self::Optional(_) | Self::Param(_) | Self::Set(..) => {}
        }
    }
}
