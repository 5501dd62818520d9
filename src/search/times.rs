//! One value that fills several parameters: a range for a start and an end, a day with its hour.

use smallvec::SmallVec;

use super::fit::Strength;
use super::{Attempt, Offer, Proof};
use crate::arrange::Arrange;
use crate::draft::{Arg, Given, Source, TimePart};
use crate::spec::{Limit, ParamKind};
use crate::value::time::Time;
use crate::value::{Range, Reading};
use crate::words::Marks;

type Params = SmallVec<[usize; 2]>;
type Parts = SmallVec<[(usize, Given); 4]>;

impl Attempt<'_, '_> {
    pub(super) fn offer_compound(&self, at: usize, offers: &mut Vec<Offer>) {
        let word = self.word(at);
        let parts = word.readings.iter().filter(|_| word.reservations().is_empty()).find_map(|reading| match reading {
            Reading::Time(time) => self.time_parts(time),
            Reading::Range(range) if range.min.is_some() && range.max.is_some() => self.range_parts(range),
            _ => None,
        });
        let Some(parts) = parts.filter(|parts| parts.len() > 1) else { return };
        let args = parts.into_iter().map(|(param, given)| Arg {
            param,
            given,
            span: Some(word.stem),
            source: Source::Grammar,
        });
        let args: SmallVec<[Arg; 1]> = args.collect();
        // Given whole to one of them, a part of it would be lost.
        offers.retain(|other| other.words.start != at || args.iter().all(|arg| !other.fills(arg.param)));
        offers.push(Offer {
            param: args[0].param,
            words: at..at + 1,
            span: word.stem,
            args,
            proof: Proof::Fit(Strength::Exact),
            gain: 0.0,
        });
    }

    /// Those of a type, with any that examples show as an end last.
    fn in_order(&self, is_wanted: fn(&ParamKind) -> bool) -> Params {
        let mut params: Params =
            (0..self.command.params.len()).filter(|&at| is_wanted(&self.command.params[at].kind)).collect();
        params.arrange_by_key(|&param| self.model.slots[param].cases.contains(Marks::UNTIL));
        params
    }

    fn range_parts(&self, range: &Range) -> Option<Parts> {
        let part = |bound, half: Range| {
            let param = self.command.params.iter().position(|param| param.bound() == Some(bound))?;
            Some((param, Given::Reading(Reading::Range(Box::new(half)))))
        };
        let lower = part(Limit::Lower, Range { max: None, ..range.clone() })?;
        Some([lower, part(Limit::Upper, Range { min: None, ..range.clone() })?].into_iter().collect())
    }

    fn time_parts(&self, time: &Time) -> Option<Parts> {
        let is_range = time.is_range();
        if !(is_range || time.has_day() && time.has_clock()) {
            return None;
        }
        let instants = self.in_order(|kind| matches!(kind, ParamKind::DateTime(_)));
        let intervals = self.in_order(|kind| matches!(kind, ParamKind::Interval(_)));
        let mut days = self.in_order(|kind| matches!(kind, ParamKind::Date(_)));
        let mut clocks = self.in_order(|kind| matches!(kind, ParamKind::Time(_)));
        days.extend(intervals.first().copied().filter(|_| days.is_empty()));
        days.retain(|_| time.has_day());
        clocks.retain(|_| time.has_clock());
        let groups = match () {
            () if is_range && !intervals.is_empty() => return None,
            () if is_range && !instants.is_empty() => vec![instants],
            () if !instants.is_empty()
                || time.has_clock() && clocks.is_empty()
                || time.has_day() && days.is_empty() =>
            {
                return None;
            }
            () => vec![days, clocks],
        };
        let part = |param: &usize, part| (*param, Given::Part(time.clone(), part));
        let mut parts: Parts = groups.iter().filter_map(|group| Some(part(group.first()?, TimePart::Start))).collect();
        if is_range {
            // The last of "two days from the 3rd" is not the day on which they are over.
            let ends =
                groups.iter().filter_map(|group| group.get(1)).filter(|_| time.has_clock() || !time.has_length());
            let mut ends: Parts = ends.map(|param| part(param, TimePart::End)).collect();
            if ends.is_empty() {
                ends.push((self.length_param(time)?, Given::Reading(Reading::Time(time.clone()))));
            }
            parts.extend(ends);
        }
        Some(parts)
    }

    /// Whether "from the 3rd to the 5th" is two or three of something depends on what is counted.
    fn length_param(&self, range: &Time) -> Option<usize> {
        let is_plain = range.has_length() || range.has_clock();
        let counting = self.command.params.iter().position(|param| param.counted_time().is_some()).filter(|_| is_plain);
        self.in_order(|kind| matches!(kind, ParamKind::Duration(_))).first().copied().or(counting)
    }
}

impl Reading {
    /// One time out of two halves that were said apart.
    pub(crate) fn merged_with(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Time(own), Self::Time(other)) => own.merge(other).map(Self::Time),
            (Self::Recurrence(rule), Self::Time(time)) | (Self::Time(time), Self::Recurrence(rule)) => {
                rule.merge(time).map(Self::Recurrence)
            }
            _ => None,
        }
    }
}
