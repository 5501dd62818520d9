//! How well a word suits a parameter, by its sort alone.

use std::mem::discriminant;

use super::{Arg, Filler, Given, Source};
use crate::profile::Habits;
use crate::spec::{Choice, Param, ParamKind};
use crate::value::time::{Prefer, Time};
use crate::value::{Reading, ValueKind};
use crate::words::{Class, Marks, Roles, Sort, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// It is surely meant for the parameter and surely wrong, which the validator will explain.
    Misfit = 0,
    /// A bare number, which could be many things.
    Bare = 8,
    Likely = 12,
    Exact = 16,
}

#[derive(Clone, Debug)]
pub(super) struct Fit {
    pub given: Given,
    pub source: Source,
    pub strength: Strength,
}

impl Filler<'_> {
    pub(super) fn fit(&self, param: usize, word: &Word, readings: &[Reading]) -> Option<Fit> {
        if let ParamKind::Choice(choice) = &self.command.params[param].kind {
            return self.fit_choice(param, choice, word);
        }
        let readings = readings
            .iter()
            .filter(|reading| !self.hides_a_count(word, reading) && !self.may_be_a_length(param, word, reading));
        let fits = readings.filter_map(|reading| Some((self.strength(param, reading)?, reading)));
        let (strength, reading) = fits.rev().max_by_key(|(strength, _)| *strength)?;
        let source = if self.clause.text.is_mended(word.stem) { Source::Typo } else { Source::Grammar };
        let looks_back =
            matches!(&self.command.params[param].kind, ParamKind::Interval(options) if options.prefer == Prefer::Past);
        let says_from =
            self.clause.text.str(word.stem).split(' ').next().is_some_and(|first| first.eq_ignore_ascii_case("from"));
        let reading = match reading {
            Reading::Time(time) if looks_back && says_from => {
                Reading::Time(time.opening_days().unwrap_or_else(|| time.clone()))
            }
            Reading::Time(time) if time.has_clock() => Reading::Time(self.by_occasion(time.clone())),
            other => other.clone(),
        };
        Some(Fit { given: Given::Reading(reading), source, strength })
    }

    /// The 7시 of 7시에 저녁 약속 is in the evening.
    fn by_occasion(&self, time: Time) -> Time {
        let roles: Roles = self.clause.words.iter().map(|word| word.loose_roles()).collect();
        // To book dinner is not to dine.
        let is_errand = |word: &&Word| {
            word.has(Marks::MODIFIER) || word.class == Class::Verb && word.has(Marks::TO) && word.is_a(Sort::Action)
        };
        match (roles.contains(Roles::EARLY), roles.contains(Roles::LATE)) {
            _ if roles.contains(Roles::MORNING) || self.clause.words.iter().any(is_errand) => time,
            (true, false) => time.near(8),
            (false, true) => time.near(20),
            _ => time,
        }
    }

    /// 연차 3일 may be three days, and 한 시간 뒤로 미뤄줘 counts from the old time.
    fn may_be_a_length(&self, param: usize, word: &Word, reading: &Reading) -> bool {
        let Reading::Time(time) = reading else { return false };
        let is_days = matches!(self.command.params[param].kind, ParamKind::Interval(_))
            && matches!(word.readings[..], [Reading::Duration(_), ..])
            && !word.has(Marks::ROLES);
        let moves = || {
            self.is_answer && self.awaited != Some(param)
                || self.clause.words.iter().any(|word| word.roles().contains(Roles::SHIFTING))
        };
        is_days || time.has_length() && !time.is_interval() && word.is_korean && word.has(Marks::TO) && moves()
    }

    /// "A table for 4 tomorrow" names no hour, where "for" brings a number of people.
    fn hides_a_count(&self, word: &Word, reading: &Reading) -> bool {
        let counts_so = |(param, habits): (&Param, &Habits)| param.is_count() && habits.cases.contains(Marks::FOR);
        word.has(Marks::FOR)
            && !word.is_korean
            && matches!(reading, Reading::Time(time) if time.has_bare_hour())
            && self.clause.text.tokens()[word.stem.range()]
                .iter()
                .all(|token| !self.clause.text.token_str(token).eq_ignore_ascii_case("at"))
            && self.command.params.iter().zip(&self.profile.habits).any(counts_so)
    }

    fn strength_of(&self, arg: &Arg) -> Option<Strength> {
        if let Given::Reading(reading) = &arg.given { self.strength(arg.param, reading) } else { None }
    }

    pub fn fits_exactly(&self, arg: &Arg) -> bool {
        self.strength_of(arg) == Some(Strength::Exact)
    }

    /// Whether it was taken only so that the user hears what is wrong with it.
    pub fn is_misfit(&self, arg: &Arg) -> bool {
        self.strength_of(arg) == Some(Strength::Misfit)
    }

    fn fit_choice(&self, param: usize, choice: &Choice, word: &Word) -> Option<Fit> {
        let choices = self.clause.choices;
        let mut values: Vec<&str> = Vec::new();
        for value in word.names.iter().filter_map(|name| choices.value(choice, *name)) {
            values.extend((!values.contains(&value)).then_some(value));
        }
        if values.is_empty() {
            let number = word.readings.iter().find_map(|reading| match reading {
                Reading::Number(number) | Reading::Ordinal(number) => Some(number.normalize().to_string()),
                _ => None,
            });
            let given = Given::Choice(choices.numbered(choice, &number?)?.to_owned());
            return Some(Fit { given, source: Source::Grammar, strength: Strength::Bare });
        }
        let is_mended = self.clause.text.is_mended(word.stem);
        if (is_mended || word.is_named_by_meaning) && !choice.fuzzy {
            return None;
        }
        let mut own_names = word.names.iter().filter(|name| choices.value(choice, **name).is_some());
        let is_doubtful =
            is_mended && own_names.all(|name| choices.is_personal(*name, &self.command.params[param].name));
        Some(Fit {
            given: match values[..] {
                [only] if !is_doubtful => Given::Choice(only.to_owned()),
                _ => Given::OneOf(values.into_iter().map(str::to_owned).collect()),
            },
            source: if is_mended { Source::Typo } else { Source::Lexicon },
            strength: match () {
                () if word.is_number() || !word.is_content() => Strength::Bare,
                () if word.is_named_by_meaning => Strength::Likely,
                () => Strength::Exact,
            },
        })
    }

    fn strength(&self, param: usize, reading: &Reading) -> Option<Strength> {
        use Strength::*;
        let kind = &self.command.params[param].kind;
        let is_shown = self.profile.habits[param].readings.contains(&discriminant(reading));
        let if_so = |condition: bool| if condition { Exact } else { Misfit };
        Some(match (kind, reading) {
            (_, Reading::Faulty(fault)) => return is_tried_for(kind, fault.tried).then_some(Likely),
            (ParamKind::Number { .. } | ParamKind::Money { .. }, Reading::Range(range)) => {
                let end = &range.max.as_ref().or(range.min.as_ref())?.reading;
                let strength = self.strength(param, end)?;
                let is_upper = self.command.params[param].name.contains("max");
                let is_lower = self.command.params[param].name.contains("min");
                if is_upper && range.max.is_none() || is_lower && range.min.is_none() { Misfit } else { strength }
            }
            (ParamKind::Number { .. } | ParamKind::Money { .. }, Reading::Number(_)) => Bare,
            (ParamKind::Number { unit: None, percent: false, .. }, Reading::Ordinal(_)) => Bare,
            (ParamKind::Number { unit: Some(unit), .. }, Reading::Quantity(quantity)) => if_so(quantity.fits(*unit)),
            (ParamKind::Number { unit: Some(unit), .. }, Reading::Duration(_)) if unit.dimension() == "time" => Exact,
            (ParamKind::Number { .. }, Reading::Duration(_)) if self.command.params[param].counted_time().is_some() => {
                Exact
            }
            (ParamKind::Number { percent: true, .. }, Reading::Percent(_)) => Exact,
            (ParamKind::Number { unit: None, integer: false, .. }, Reading::Percent(_)) => Likely,
            (
                ParamKind::Number { unit, percent, .. },
                Reading::Percent(_) | Reading::Quantity(_) | Reading::Money(_),
            ) => if_so(is_shown && unit.is_none() && !percent),
            (ParamKind::Money { .. }, Reading::Money(_)) | (ParamKind::Duration(_), Reading::Duration(_)) => Exact,
            (ParamKind::Duration(_), Reading::Recurrence(rule)) if rule.period().is_some() && is_shown => Likely,
            (ParamKind::Duration(_), Reading::Number(_)) => Misfit,
            (ParamKind::Date(_), Reading::Time(time)) if !time.has_clock() || time.is_now() => Exact,
            (ParamKind::Time(_), Reading::Time(time)) if !time.has_day() => {
                if time.has_clock() {
                    Exact
                } else {
                    Likely
                }
            }
            (ParamKind::Time(_), Reading::Time(time)) if time.has_clock() => Bare,
            (ParamKind::DateTime(_), Reading::Time(time)) => {
                if time.has_clock() {
                    Exact
                } else {
                    Likely
                }
            }
            (ParamKind::Interval(_), Reading::Time(time)) => {
                if time.is_interval() {
                    Exact
                } else {
                    Likely
                }
            }
            (ParamKind::Recurrence, Reading::Recurrence(_))
            | (ParamKind::Email, Reading::Email(_))
            | (ParamKind::Url, Reading::Url(_))
            | (ParamKind::Phone, Reading::Phone(_))
            | (ParamKind::Ip, Reading::Ip(_)) => Exact,
            _ => return None,
        })
    }
}

fn is_tried_for(kind: &ParamKind, tried: ValueKind) -> bool {
    match tried {
        ValueKind::Datetime | ValueKind::Interval => kind.is_time(),
        ValueKind::Number | ValueKind::Percent | ValueKind::Quantity | ValueKind::Money => {
            matches!(kind, ParamKind::Number { .. } | ParamKind::Money { .. })
        }
        ValueKind::Duration => matches!(kind, ParamKind::Duration(_)),
        ValueKind::Recurrence => matches!(kind, ParamKind::Recurrence),
        ValueKind::Email => matches!(kind, ParamKind::Email),
        ValueKind::Url => matches!(kind, ParamKind::Url),
        ValueKind::Phone => matches!(kind, ParamKind::Phone),
        ValueKind::Ip => matches!(kind, ParamKind::Ip),
        ValueKind::Ordinal | ValueKind::Range => false,
    }
}
