//! How well a word suits a parameter, by its sort alone.

use std::mem::discriminant;

use super::{Aim, Attempt};
use crate::draft::{Given, Source};
use crate::spec::{Choice, Limit, ParamKind};
use crate::text::Kind;
use crate::value::time::{Prefer, Time};
use crate::value::{Reading, ValueKind};
use crate::words::{Function, Key, Marks, Roles, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// It is surely meant for the parameter and surely wrong, which the validator will explain.
    Misfit,
    /// A bare number, which could be many things.
    Bare,
    Likely,
    Exact,
}

pub(crate) struct Fit {
    pub given: Given,
    pub source: Source,
    pub strength: Strength,
}

impl Attempt<'_, '_> {
    pub fn fit(&self, param: usize, word: &Word) -> Option<Fit> {
        if let ParamKind::Choice(choice) = &self.command.params[param].kind {
            return self.fit_choice(param, choice, word);
        }
        let readings = word
            .readings
            .iter()
            .filter(|reading| !matches!(reading, Reading::Time(time) if self.is_no_time(param, word, time)));
        let fits = readings.filter_map(|reading| Some((self.strength(param, reading)?, reading)));
        let (strength, reading) = fits.rev().max_by_key(|(strength, _)| *strength)?;
        let source = if self.passage.text().is_mended(word.stem) { Source::Typo } else { Source::Grammar };
        let reading = match reading {
            Reading::Time(time) => Reading::Time(self.as_meant(param, word, time)),
            other => other.clone(),
        };
        Some(Fit { given: Given::Reading(reading), source, strength })
    }

    fn fit_choice(&self, param: usize, choice: &Choice, word: &Word) -> Option<Fit> {
        let (choices, text) = (&self.scene.choices, self.passage.text());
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
        // Where a lexicon has both "film" and "films", the spelling decides.
        let said = Key::of(text.str(word.stem));
        if let [exact] = values.iter().filter(|value| Key::of(value) == said).collect::<Vec<_>>()[..]
            && values.iter().all(|value| value.len().abs_diff(exact.len()) <= 2)
        {
            values = vec![exact];
        }
        let is_mended = text.is_mended(word.stem);
        if (is_mended || word.is_named_by_meaning) && !choice.fuzzy {
            return None;
        }
        // A slip in a person's name, a ticker or a model number may as well be another one.
        let mut own_names = word.names.iter().filter(|name| choices.value(choice, **name).is_some());
        let is_doubtful = is_mended
            && (own_names.all(|name| choices.is_personal(*name, &self.command.params[param].name))
                || is_code(text.typed(word.stem))
                || values.iter().any(|value| is_code(value) && value.eq_ignore_ascii_case(text.str(word.stem))));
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

    fn looks_back(&self, param: usize) -> bool {
        matches!(&self.command.params[param].kind, ParamKind::Interval(options) if options.prefer == Prefer::Past)
    }

    /// Whether a word that reads as a time says something else to this parameter.
    fn is_no_time(&self, param: usize, word: &Word, time: &Time) -> bool {
        let is_interval = matches!(self.command.params[param].kind, ParamKind::Interval(_));
        // "3 days off" and "the 3rd off" are said alike in Korean.
        let is_length =
            is_interval && matches!(word.readings[..], [Reading::Duration(_), ..]) && !word.has(Marks::ROLES);
        let is_shifted = time.has_length() && !time.is_interval();
        // "To an hour later" counts from the old time.
        let moves = || {
            matches!(self.aim, Aim::Answer(awaited) if awaited != Some(param))
                || self.passage.words.iter().any(|word| word.roles().contains(Roles::SHIFTING))
        };
        // "A table for 4 tomorrow" names no hour, where "for" brings a number of people.
        let counts = || {
            let is_optional = !self.wants(param);
            let mut slots = self.command.params.iter().zip(&self.model.slots);
            let is_spelled_out = self.passage.text().tokens()[word.stem.start..word.stem.end]
                .iter()
                .filter(|token| token.kind == Kind::Latin)
                .count()
                > 2;
            !is_spelled_out
                && slots.any(|(param, slot)| param.is_count() && (slot.cases.contains(Marks::FOR) || is_optional))
        };
        is_length
            || is_shifted
                && (word.has(Marks::TO) && word.span != word.stem && moves()
                    || self.looks_back(param) && !time.names_a_day())
            || word.has(Marks::FOR) && time.has_bare_hour() && counts()
    }

    fn as_meant(&self, param: usize, word: &Word, time: &Time) -> Time {
        // "Alerts from last week" are from those days, and not since then.
        let opening = || {
            self.passage.language.opens_with_source(self.passage.text().str(word.stem)).then(|| time.opening_days())?
        };
        if let Some(days) = self.looks_back(param).then(opening).flatten() {
            return days;
        }
        let words = &self.passage.words;
        let roles: Roles = words.iter().filter(|_| time.has_clock()).map(|word| word.loose_roles()).collect();
        // Seven o'clock beside dinner is in the evening, but to book dinner is not to dine.
        let is_errand = |word: &&Word| {
            word.has(Marks::MODIFIER)
                || word.has(Marks::TO)
                    && word.roles().intersects(Roles::PERFORMATIVE)
                    && !word.does(Function::PREPOSITION)
        };
        match (roles.contains(Roles::EARLY), roles.contains(Roles::LATE)) {
            _ if roles.contains(Roles::MORNING) || words.iter().any(is_errand) => time.clone(),
            (true, false) => time.clone().near(8),
            (false, true) => time.clone().near(20),
            _ => time.clone(),
        }
    }

    fn strength(&self, index: usize, reading: &Reading) -> Option<Strength> {
        use {ParamKind as Kind, Strength::*};
        let param = &self.command.params[index];
        let is_shown = self.model.slots[index].readings.contains(&discriminant(reading));
        let exact_or = |otherwise, condition: bool| if condition { Exact } else { otherwise };
        Some(match (&param.kind, reading) {
            (kind, Reading::Faulty(fault)) => return is_tried_for(kind, fault.tried).then_some(Likely),
            (Kind::Range(_), Reading::Range(_)) => exact_or(Misfit, super::items::takes(&param.kind, reading)),
            (Kind::Number { .. } | Kind::Money { .. }, Reading::Range(range)) => {
                let strength = self.strength(index, &range.max.as_ref().or(range.min.as_ref())?.reading)?;
                // "Under 24" is no value for a parameter that is no bound.
                if param.bound().is_none() && !is_shown && !self.model.is_query {
                    return None;
                }
                let lacks_end = param
                    .bound()
                    .is_some_and(|limit| if limit == Limit::Upper { &range.max } else { &range.min }.is_none());
                if lacks_end { Misfit } else { strength }
            }
            (Kind::Number { integer: true, percent: false, .. }, Reading::Number(number)) if !number.is_integer() => {
                Misfit
            }
            (Kind::Number { .. } | Kind::Money { .. }, Reading::Number(_))
            | (Kind::Number { unit: None, percent: false, .. }, Reading::Ordinal(_)) => Bare,
            (Kind::Number { unit: Some(unit), .. }, Reading::Quantity(quantity)) => {
                exact_or(Misfit, quantity.fits(*unit))
            }
            (Kind::Number { unit: Some(unit), .. }, Reading::Duration(_)) if unit.dimension() == "time" => Exact,
            (Kind::Number { .. }, Reading::Duration(_)) if param.counted_time().is_some() => Exact,
            (Kind::Number { percent: true, .. }, Reading::Percent(_)) => Exact,
            (Kind::Number { unit: None, integer: false, .. }, Reading::Percent(_)) => Likely,
            (Kind::Number { unit, percent, .. }, Reading::Percent(_) | Reading::Quantity(_) | Reading::Money(_)) => {
                exact_or(Misfit, is_shown && unit.is_none() && !percent)
            }
            (Kind::Duration(_), Reading::Recurrence(rule)) if rule.period().is_some() && is_shown => Likely,
            (Kind::Duration(_), Reading::Number(_)) => Misfit,
            (Kind::Date(_), Reading::Time(time)) if !time.has_clock() || time.is_now() => Exact,
            (Kind::Time(_), Reading::Time(time)) if !time.has_day() => exact_or(Likely, time.has_clock()),
            (Kind::Time(_), Reading::Time(time)) if time.has_clock() => Bare,
            (Kind::DateTime(_), Reading::Time(time)) => exact_or(Likely, time.has_clock()),
            (Kind::Interval(_), Reading::Time(time)) => exact_or(Likely, time.is_interval() || !time.has_clock()),
            (Kind::Money { .. }, Reading::Money(_))
            | (Kind::Duration(_), Reading::Duration(_))
            | (Kind::Recurrence, Reading::Recurrence(_))
            | (Kind::Email, Reading::Email(_))
            | (Kind::Url, Reading::Url(_))
            | (Kind::Phone, Reading::Phone(_))
            | (Kind::Ip, Reading::Ip(_)) => Exact,
            _ => return None,
        })
    }
}

/// All in capitals, or with a digit.
fn is_code(spelling: &str) -> bool {
    spelling.len() > 1 && spelling.bytes().all(|byte| byte.is_ascii_uppercase())
        || spelling.contains(|c: char| c.is_ascii_digit())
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
