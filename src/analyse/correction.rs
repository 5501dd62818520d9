//! Takes out what the speaker has replaced: "Monday, no, Tuesday".
//!
//! A marker that corrects nothing stays, and as no command explains it, its clause gives no call.

use std::mem::discriminant;
use std::ops::Range;

use rust_decimal::Decimal;

use crate::lang;
use crate::value::time::Duration;
use crate::value::{Money, Quantity, Reading};
use crate::words::{Class, Function, Marks, Sort, Word};

/// How many words to either side a correction can touch.
const REACH: usize = 16;
const MARKERS: Function = Function::CORRECTION.union(Function::APOLOGY).union(Function::RATHER_THAN);

/// Takes out the replaced words and the markers, and gives them back.
pub(super) fn correct(words: &mut Vec<Word>) -> Vec<Word> {
    if !words.iter().any(|word| word.does(MARKERS) || word.has(Marks::REPLACED)) {
        return Vec::new();
    }
    let mut corrector = Corrector { is_withdrawn: vec![false; words.len()], words };
    for at in 0..corrector.words.len() {
        if corrector.is_withdrawn[at] {
            continue;
        }
        let word = &corrector.words[at];
        if word.has(Marks::REPLACED) {
            corrector.replace_marked(at);
        } else if word.does(Function::RATHER_THAN) {
            corrector.drop_unwanted(at);
        } else if word.does(MARKERS) {
            corrector.replace_earlier(at);
        }
    }
    let mut flags = corrector.is_withdrawn.into_iter();
    let is_withdrawn = |_: &mut Word| flags.next().unwrap_or_default();
    words.extract_if(.., is_withdrawn).collect()
}

/// Whether one word could stand in the other's place.
pub(crate) fn are_alike(a: &Word, b: &Word) -> bool {
    let is_amount = |reading: &Reading| {
        use Reading::*;
        matches!(reading, Number(_) | Percent(_) | Quantity(_) | Money(_) | Duration(_))
    };
    let read_alike = |(a, b): (&Reading, &Reading)| {
        discriminant(a) == discriminant(b) || {
            let is_bare = |reading| matches!(reading, &Reading::Number(_));
            is_bare(a) && is_amount(b) || is_bare(b) && is_amount(a)
        }
    };
    let pairs = || a.readings.iter().flat_map(|own| b.readings.iter().map(move |other| (own, other)));
    a.names.iter().any(|own| b.names.iter().any(|other| own.lexicon == other.lexicon))
        || (a.is_sure_value || b.is_sure_value) && pairs().any(read_alike)
        || a.class == Class::Quoted && b.class == Class::Quoted
}

struct Corrector<'a> {
    words: &'a mut Vec<Word>,
    is_withdrawn: Vec<bool>,
}

impl Corrector<'_> {
    fn says_something(&self, at: usize) -> bool {
        let word = &self.words[at];
        let is_counted = word.is_number()
            && (word.has(Marks::ONLY) || self.words.get(at + 1).is_some_and(|next| next.is_a(Sort::Counter)));
        !self.is_withdrawn[at] && (word.is_content() && !word.is_light() || is_counted)
    }

    fn replaces(&self, new: usize, old: usize) -> bool {
        let (new, old) = (&self.words[new], &self.words[old]);
        let is_verb =
            |word: &Word| word.is_a(Sort::Action) && !word.is_value() && lang::of_word(word).may_be_verb(word);
        are_alike(new, old)
            || !new.is_value()
                && !old.is_value()
                && new.is_predicate() == old.is_predicate()
                && new.shares_a_concept_with(old)
            || is_verb(new) && is_verb(old) && new.has(Marks::PAST) == old.has(Marks::PAST)
            || new.is_a(Sort::Counter) && old.is_a(Sort::Counter)
    }

    /// The clause that starts at `from`.
    fn clause_from(&self, from: usize) -> Range<usize> {
        let ends = Function::STOP | Function::COMMA | Function::AND | Function::CORRECTION | Function::RATHER_THAN;
        let mut later = from..self.words.len().min(from + REACH);
        let end = later.clone().find(|&at| self.words[at].does(ends)).unwrap_or(later.end);
        from..later.find(|&at| self.words[at].is_finite()).map_or(end, |verb| end.min(verb + 1))
    }

    /// A particle says "not this": the marked word goes, and those before it that are said again.
    fn replace_marked(&mut self, at: usize) {
        let Some(next) = (at + 1..self.words.len()).take(REACH).find(|&next| self.says_something(next)) else { return };
        let mut fresh: Vec<usize> = self.clause_from(next).filter(|&new| self.says_something(new)).collect();
        let olds: Vec<usize> = (at.saturating_sub(REACH)..=at).rev().filter(|&old| self.says_something(old)).collect();
        for old in olds {
            let Some(new) = fresh.iter().position(|&new| self.replaces(new, old)) else { break };
            self.supersede(old, fresh.remove(new));
        }
        // The particle may be on the counter of the number that is replaced.
        if !self.is_withdrawn[at] && at > 0 && self.words[at].is_a(Sort::Counter) && self.replaces(next, at - 1) {
            self.supersede(at - 1, next);
            self.is_withdrawn[at] = true;
        }
    }

    /// "Tuesday, not Monday" and "not Monday but Tuesday".
    fn drop_unwanted(&mut self, marker: usize) {
        let Some(old) = (marker + 1..self.words.len()).take(3).find(|&at| self.words[at].is_content()) else { return };
        let nearby = (marker.saturating_sub(REACH)..marker).rev().chain((old + 1..self.words.len()).take(4));
        let Some(new) =
            nearby.into_iter().find(|&new| self.says_something(new) && are_alike(&self.words[new], &self.words[old]))
        else {
            return;
        };
        self.is_withdrawn[marker..=old].fill(true);
        let is_link = |at: &usize| self.words[*at].does(Function::COMMA | Function::BUT);
        let links: Vec<usize> =
            (marker.saturating_sub(1)..self.words.len().min(new.max(old + 1))).filter(is_link).collect();
        links.into_iter().for_each(|at| self.is_withdrawn[at] = true);
    }

    /// "Five, no, seven": each word after the marker replaces the latest one like it.
    fn replace_earlier(&mut self, marker: usize) {
        // What opens a quotation corrects nothing outside it.
        if self.words[..marker].last().is_some_and(|before| before.does(Function::COLON)) {
            return;
        }
        let earlier = marker.saturating_sub(REACH)..marker;
        let Some(last_said) = earlier.clone().rfind(|&at| self.words[at].is_content() && !self.is_withdrawn[at]) else {
            return;
        };
        let Some(next) = (marker + 1..self.words.len()).take(REACH).find(|&next| self.says_something(next)) else {
            return;
        };
        let mut olds: Vec<usize> = earlier.filter(|&old| self.says_something(old)).collect();
        let fresh: Vec<usize> = self.clause_from(next).filter(|&new| self.says_something(new)).collect();
        let mut pair = |new: &usize| Some((olds.remove(olds.iter().rposition(|&old| self.replaces(*new, old))?), *new));
        let pairs: Vec<_> = fresh.iter().filter_map(&mut pair).collect();
        let is_sure = self.words[marker..next].iter().any(|word| word.does(Function::CORRECTION));
        let is_adding = |word: &Word| word.has(Marks::ALSO) || word.does(Function::AND);
        let adds = fresh.iter().copied().chain(marker..next).any(|at| is_adding(&self.words[at]));
        // An apology may as well open a second request.
        let is_correction = pairs.first().is_some_and(|&(_, new)| new == next || is_sure && self.words[new].is_value())
            && !adds
            && (is_sure
                || pairs[0].0 + 1 >= last_said && !self.words[last_said].is_finite()
                || pairs.len() == fresh.len()
                    && pairs
                        .iter()
                        .all(|&(_, new)| !self.words[new].is_finite() || self.words[new].has(Marks::COPULA)));
        if !is_correction {
            return;
        }
        for at in last_said + 1..next {
            self.is_withdrawn[at] |= !self.words[at].does(Function::PREPOSITION | Function::ARTICLE);
        }
        for &(old, new) in &pairs {
            self.supersede(old, new);
        }
        // "v1.2.0, I mean v1.2.1, to dev" is still one clause.
        let after = self.clause_from(next).end;
        if self.words.get(after).is_some_and(|word| word.does(Function::COMMA))
            && pairs.iter().all(|&(old, _)| old == last_said)
        {
            self.is_withdrawn[after] = true;
        }
    }

    /// The new word takes from the old what it leaves unsaid: a case, a unit, a day.
    fn supersede(&mut self, old: usize, new: usize) {
        self.is_withdrawn[old] = true;
        let earlier = self.words[old].clone();
        let word = &mut self.words[new];
        // A particle of goal on the new word says only that it is the new one.
        let has_own_case = word.has(Marks::ROLES) && !(word.span != word.stem && word.has(Marks::TO));
        if earlier.has(Marks::ROLES) && !has_own_case {
            word.marks = (word.marks - Marks::ROLES) | (earlier.marks & Marks::ROLES);
        }
        for reading in &mut word.readings {
            if let Some(amended) = earlier.readings.iter().find_map(|before| reading.amending(before)) {
                *reading = amended;
                word.is_sure_value = true;
            }
        }
    }
}

impl Reading {
    /// This value as a correction of `earlier`, if that supplies anything.
    pub(crate) fn amending(&self, earlier: &Self) -> Option<Self> {
        match (self, earlier) {
            (Self::Time(time), Self::Time(earlier)) => Some(Self::Time(time.amend(earlier))),
            (Self::Time(time), Self::Recurrence(rule)) => rule.amend(time).map(Self::Recurrence),
            (Self::Number(amount), _) => earlier.with_amount(*amount),
            _ => None,
        }
    }

    fn with_amount(&self, amount: Decimal) -> Option<Self> {
        match self {
            Self::Percent(_) => Some(Self::Percent(amount)),
            Self::Quantity(quantity) => Some(Self::Quantity(Quantity { amount, ..*quantity })),
            Self::Money(money) => Some(Self::Money(Money { amount, ..*money })),
            Self::Duration(length) => {
                let [(_, unit)] = length.parts().collect::<Vec<_>>()[..] else { return None };
                Duration::of(amount, unit).ok().map(Self::Duration)
            }
            _ => None,
        }
    }
}
