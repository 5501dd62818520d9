//! A repetition falls on just the days that were said, as the `rrule` crate expands it, or it gives no rule.

use std::rc::Rc;

use chrono::{Datelike, Days, Month, NaiveDate, Weekday};
use proptest::prelude::*;
use proptest::sample::select;
use rrule::Tz;

use super::properties::seeded;
use super::rules::schedule;
use super::spelling::english_ordinal;
use super::{now, request, values};

const WEEKDAYS: [(Weekday, &str, &str); 7] = [
    (Weekday::Mon, "Monday", "월요일"),
    (Weekday::Tue, "Tuesday", "화요일"),
    (Weekday::Wed, "Wednesday", "수요일"),
    (Weekday::Thu, "Thursday", "목요일"),
    (Weekday::Fri, "Friday", "금요일"),
    (Weekday::Sat, "Saturday", "토요일"),
    (Weekday::Sun, "Sunday", "일요일"),
];
const PLACES: [(i64, &str); 5] = [(1, "first"), (2, "second"), (3, "third"), (-1, "last"), (-2, "second to last")];
const DAYS_COMPARED: u64 = 800;

#[derive(Clone)]
struct Said {
    words: String,
    /// Whether one rule can say it.
    is_one_rule: bool,
    falls_on: Rc<dyn Fn(NaiveDate) -> bool>,
}

impl std::fmt::Debug for Said {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.words)
    }
}

fn said(words: String, is_one_rule: bool, falls_on: impl Fn(NaiveDate) -> bool + 'static) -> Said {
    Said { words, is_one_rule, falls_on: Rc::new(falls_on) }
}

/// Whether `day` has this place among the days of its period, of so many months, that `count`.
fn has_place(day: NaiveDate, place: i64, months: u32, count: impl Fn(NaiveDate) -> bool) -> bool {
    let is_in_period =
        |other: &NaiveDate| (other.year(), other.month0() / months) == (day.year(), day.month0() / months);
    let outward = std::iter::successors(Some(day), |day| if place > 0 { day.pred_opt() } else { day.succ_opt() });
    count(day) && outward.take_while(is_in_period).filter(|&day| count(day)).count() as i64 == place.abs()
}

fn repetitions() -> impl Strategy<Value = Said> {
    let (weekday, place) = (|| select(&WEEKDAYS[..]), || select(&PLACES[..]));
    let period = || select(&[(1, "month"), (3, "quarter"), (12, "year")][..]);
    let date = || (select(&[1, 4, 7][..]), select(&[1, 15, 28][..]));
    let name = |month: u32| Month::try_from(month as u8).unwrap().name();
    prop_oneof![
        (weekday(), weekday(), any::<bool>()).prop_map(|(one, other, is_korean)| {
            let words = if is_korean {
                format!("매주 {}과 {}", one.2, other.2)
            } else {
                format!("every {} and {}", one.1, other.1)
            };
            said(words, true, move |day| [one.0, other.0].contains(&day.weekday()))
        }),
        weekday().prop_map(|but| said(format!("every day except {}", but.1), true, move |day| day.weekday() != but.0)),
        (place(), weekday(), period()).prop_map(|(place, weekday, period)| {
            let words = format!("the {} {} of every {}", place.1, weekday.1, period.1);
            said(words, true, move |day| has_place(day, place.0, period.0, |day| day.weekday() == weekday.0))
        }),
        (place(), period()).prop_map(|(place, period)| {
            let words = format!("the {} weekday of every {}", place.1, period.1);
            said(words, true, move |day| {
                has_place(day, place.0, period.0, |day| day.weekday().num_days_from_monday() < 5)
            })
        }),
        (place(), period()).prop_map(|(place, period)| {
            let words = format!("every {} on the {} day", period.1, place.1);
            said(words, period.0 < 12 || place.0 < 2, move |day| has_place(day, place.0, period.0, |_| true))
        }),
        (date(), date(), any::<bool>()).prop_map(move |(one, other, is_korean)| {
            let words = match is_korean {
                true => format!("매년 {}월 {}일과 {}월 {}일", one.0, one.1, other.0, other.1),
                false => format!("every year on {} {} and {} {}", name(one.0), one.1, name(other.0), other.1),
            };
            said(words, one.0 == other.0 || one.1 == other.1, move |day| {
                [one, other].contains(&(day.month(), day.day()))
            })
        }),
        (weekday(), 1..29_u32).prop_map(|(weekday, number)| {
            let words = format!("every {} the {}", weekday.1, english_ordinal(number.into()));
            said(words, true, move |day| day.weekday() == weekday.0 && day.day() == number)
        }),
        (place(), weekday(), 1..29_u32).prop_map(|(place, weekday, number)| {
            let words =
                format!("the {} {} and the {} of every month", place.1, weekday.1, english_ordinal(number.into()));
            said(words, false, move |day| {
                day.day() == number || has_place(day, place.0, 1, |day| day.weekday() == weekday.0)
            })
        }),
        (weekday(), 1..13_u32).prop_map(move |(weekday, month)| {
            let words = format!("every {} in {}", weekday.1, name(month));
            said(words, true, move |day| day.weekday() == weekday.0 && day.month() == month)
        }),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_rule_falls_on_the_days_that_were_said(said in repetitions()) {
        let found = values(&request(&said.words).kind("recurrence"));
        prop_assert_eq!(found.len(), usize::from(said.is_one_rule), "{:?}", found);
        for rule in found.iter().map(|found| found.value.as_str().unwrap()) {
            let end = now().with_timezone(&Tz::Asia__Seoul) + Days::new(DAYS_COMPARED);
            let fired: Vec<_> = schedule(rule).before(end).all(u16::MAX).dates.iter().map(|at| at.date_naive()).collect();
            let days = now().date_naive().iter_days().take_while(|day| *day <= end.date_naive());
            prop_assert_eq!(fired, days.filter(|&day| (said.falls_on)(day)).collect::<Vec<_>>(), "{}", rule);
        }
    }
}
