//! Times that are said in several places, and times that fill several parameters.

use smallvec::SmallVec;

use super::assign::Offer;
use super::fit::{Fit, Strength};
use super::{Arg, Filler, Given, Source, TimePart};
use crate::spec::ParamKind;
use crate::value::Reading;
use crate::value::time::Time;
use crate::words::Marks;

impl Offer {
    fn time(&self) -> Option<&Time> {
        self.readings.iter().find_map(|reading| match reading {
            Reading::Time(time) => Some(time),
            _ => None,
        })
    }

    fn merged_with(&self, other: &Self) -> Option<Reading> {
        let with_rule = |own: &Self, other: &Self| {
            own.readings.iter().find_map(|reading| match reading {
                Reading::Recurrence(rule) => rule.merge(other.time()?).map(Reading::Recurrence),
                _ => None,
            })
        };
        with_rule(self, other)
            .or_else(|| with_rule(other, self))
            .or_else(|| self.time()?.merge(other.time()?).map(Reading::Time))
    }
}

impl Filler<'_> {
    fn params_of(&self, is_wanted: impl Fn(&ParamKind) -> bool) -> Vec<usize> {
        (0..self.command.params.len()).filter(|&param| is_wanted(&self.command.params[param].kind)).collect()
    }

    /// 내일 회의실 3시 has one time, unless the command has a place for each half.
    pub(super) fn merge_times(&self, offers: &mut Vec<Offer>) {
        let is_plain = |offer: &Offer| {
            let word = self.word(offer.at);
            word.is_sure_value
                && word.is_content()
                && word.names.is_empty()
                && word.reservations().is_empty()
                && !word.has(Marks::JOINED)
                && !(word.is_number() && word.has(Marks::FOR))
        };
        let mut later = 1;
        while later < offers.len() {
            let merged = (0..later).rev().take(6).find_map(|earlier| {
                let (first, second) = (&offers[earlier], &offers[later]);
                let merged = (is_plain(first) && is_plain(second)).then(|| first.merged_with(second))??;
                let places = self.params_of(|kind| kind.is_time() || matches!(kind, ParamKind::Recurrence));
                let kind_of = |param: &usize| self.command.params[*param].kind.name();
                (!places.is_empty() && places.iter().all(|param| kind_of(param) == kind_of(&places[0])))
                    .then_some((earlier, merged))
            });
            let Some((earlier, merged)) = merged else {
                later += 1;
                continue;
            };
            let second = offers.remove(later);
            let first = &mut offers[earlier];
            (first.readings, first.span) = ([merged].into(), first.span.join(second.span));
            first.merged.push(second.at);
        }
    }

    /// In 다음 주 화요일이랑 목요일 and 내일 7시랑 8시, each item has what it leaves unsaid from the one before.
    pub(super) fn complete_listed_times(&mut self) {
        let is_time = |arg: &&mut Arg| matches!(arg.given, Given::Reading(Reading::Time(_)));
        let mut times: SmallVec<[&mut Arg; 4]> = self.args.iter_mut().filter(is_time).collect();
        times.sort_by_key(|arg| (arg.param, arg.span));
        for at in 1..times.len() {
            if let [.., earlier, own] = &mut times[..=at]
                && earlier.param == own.param
            {
                own.follow(earlier);
            }
        }
    }

    /// Gives a range to a start and an end or a length, and a day with its hour to a date and a time.
    pub(super) fn take_compound_time(&mut self, offer: &Offer) -> bool {
        let Some(time) = offer.time().filter(|_| self.word(offer.at).reservations().is_empty()) else { return false };
        let is_range = time.is_range();
        let is_compound = is_range || time.has_day() && time.has_clock();
        if !is_compound || self.command.params.iter().any(|param| matches!(param.kind, ParamKind::Interval(_))) {
            return false;
        }
        let in_order = |is_wanted: fn(&ParamKind) -> bool| {
            let mut params = self.params_of(is_wanted);
            params.retain(|&param| !self.is_given(param));
            params.sort_by_key(|&param| self.profile.habits[param].cases.contains(Marks::UNTIL));
            params
        };
        let instants = in_order(|kind| matches!(kind, ParamKind::DateTime(_)));
        let (mut days, mut clocks) =
            (in_order(|kind| matches!(kind, ParamKind::Date(_))), in_order(|kind| matches!(kind, ParamKind::Time(_))));
        days.retain(|_| time.has_day());
        clocks.retain(|_| time.has_clock());
        let groups = match () {
            () if !instants.is_empty() && is_range => vec![instants],
            () if !instants.is_empty()
                || time.has_clock() && clocks.is_empty()
                || time.has_day() && days.is_empty() =>
            {
                return false;
            }
            () => vec![days, clocks],
        };
        let part = |param: &usize, part| (*param, Given::Part(time.clone(), part));
        let mut parts: Vec<_> = groups.iter().filter_map(|group| Some(part(group.first()?, TimePart::Start))).collect();
        if is_range {
            // The last day of 3일부터 이틀 is not the day on which it is over.
            let ends =
                groups.iter().filter_map(|group| group.get(1)).filter(|_| time.has_clock() || !time.has_length());
            let mut ends: Vec<_> = ends.map(|param| part(param, TimePart::End)).collect();
            let mut length = in_order(|kind| matches!(kind, ParamKind::Duration(_)));
            // Whether 3일부터 5일까지 is two or three of something depends on what is counted.
            let counts_time = |param: &usize| {
                self.command.params[*param].counted_time().is_some() && (time.has_length() || time.has_clock())
            };
            length.extend((0..self.command.params.len()).filter(counts_time));
            if ends.is_empty() {
                ends.extend(length.first().map(|&param| (param, Given::Reading(Reading::Time(time.clone())))));
            }
            if ends.is_empty() || parts.is_empty() {
                return false;
            }
            parts.extend(ends);
        }
        for (param, given) in parts {
            self.take(offer, param, Fit { given, source: Source::Grammar, strength: Strength::Exact });
        }
        true
    }
}
