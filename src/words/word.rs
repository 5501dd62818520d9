//! One word of a message, with everything that it may be.

use smallvec::SmallVec;

use super::{Concept, Form, Function, Marks, Meaning, Name, Roles, Senses, Sort, Tie};
use crate::text::Span;
use crate::value::Reading;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Class {
    /// Any known word that is none of the below: a value, a name, a function word.
    #[default]
    Plain,
    /// A Korean verb or adjective, or an English word that can be a verb.
    Verb,
    Unknown,
    /// Whatever stands between quotation marks.
    Quoted,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    /// With its particles and endings.
    pub span: Span,
    pub stem: Span,
    /// Where its particles or endings begin, after any suffix such as 님.
    pub bare_end: usize,
    pub class: Class,
    pub marks: Marks,
    pub function: Function,
    pub senses: Senses,
    /// The entries of a spec's lexicons that it names.
    pub names: SmallVec<[Name; 2]>,
    /// Whether it has those only through the thesaurus.
    pub is_named_by_meaning: bool,
    /// The values that its stem reads as.
    pub readings: SmallVec<[Reading; 1]>,
    /// Whether it is a value even where no parameter expects one.
    pub is_sure_value: bool,
    /// Whether it is a part of a longer value that was taken apart.
    pub is_part_of_value: bool,
    /// Whether it has given its meaning to a verb: the "off" of "turn it off".
    pub is_spent: bool,
    /// Whether its stem is written in Hangul, or has a Korean particle or ending.
    pub is_korean: bool,
    pub form: Form,
}

impl Word {
    /// A word that is nothing yet.
    pub(super) fn at(span: Span) -> Self {
        Self { span, stem: span, bare_end: span.end, ..Self::default() }
    }

    /// The concepts that it surely has.
    pub fn concepts(&self) -> impl Iterator<Item = Concept> {
        self.senses.iter().filter(|sense| sense.tie > Tie::Loose).map(|sense| sense.concept)
    }

    pub fn meanings(&self) -> impl Iterator<Item = &'static Meaning> {
        self.concepts().filter_map(Concept::meaning)
    }

    pub fn is_a(&self, sort: Sort) -> bool {
        self.senses.include(sort)
    }

    pub fn roles(&self) -> Roles {
        self.senses.roles()
    }

    pub fn loose_roles(&self) -> Roles {
        self.senses.iter().filter_map(|sense| sense.concept.meaning()).map(|meaning| meaning.roles).collect()
    }

    pub fn has(&self, marks: Marks) -> bool {
        self.marks.intersects(marks)
    }

    pub fn does(&self, function: Function) -> bool {
        self.function.intersects(function)
    }

    /// Whether it has a Korean ending.
    pub fn is_predicate(&self) -> bool {
        self.has(Marks::ENDINGS)
    }

    /// Whether it has a Korean ending that can close a clause.
    pub fn is_finite(&self) -> bool {
        self.is_predicate() && !self.has(Marks::MODIFIER)
    }

    /// Punctuation that parts words.
    pub fn is_sign(&self) -> bool {
        self.does(Function::STOP | Function::COMMA | Function::COLON)
    }

    /// Whether it says something even when no command uses it.
    pub fn is_content(&self) -> bool {
        // 취소 and "confirm" are answers only when nothing else is said.
        self.function.is_empty()
            || (Function::YES | Function::NO).contains(self.function)
                && (self.is_a(Sort::Action) || self.is_a(Sort::Thing))
    }

    pub fn is_value(&self) -> bool {
        self.class == Class::Quoted || self.is_content() && (self.is_sure_value || !self.names.is_empty())
    }

    pub fn is_number(&self) -> bool {
        self.readings.iter().any(|reading| matches!(reading, Reading::Number(_) | Reading::Ordinal(_)))
    }

    /// Whether an hour beside it is one at which someone gets up.
    pub fn suggests_morning(&self) -> bool {
        self.loose_roles().contains(Roles::MORNING)
    }

    pub fn is_now(&self) -> bool {
        self.readings.iter().any(|reading| matches!(reading, Reading::Time(time) if time.is_now()))
    }

    /// Whether it is a verb that says nothing by itself: 하다, "get", 있다.
    pub fn is_light(&self) -> bool {
        self.roles().intersects(Roles::LIGHT | Roles::BEING)
    }

    /// The marks that keep a word from being simply meant. Two words are alike only if these agree.
    pub fn reservations(&self) -> Marks {
        let always = Marks::NEGATED | Marks::HEDGED | Marks::REPLACED | Marks::IF | Marks::PONDER;
        let finite = if self.is_finite() { Marks::PAST | Marks::REPORTED } else { Marks::empty() };
        self.marks & (always | finite)
    }

    pub fn shares_a_concept_with(&self, other: &Self) -> bool {
        self.concepts().any(|concept| other.concepts().any(|theirs| theirs == concept))
    }
}
