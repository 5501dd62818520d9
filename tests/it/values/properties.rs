//! Whatever is spelled out, in any language and style, reads back exactly.

use chrono::{Datelike, Days, NaiveDate};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::spelling::{english, english_digits, english_ordinal, grouped, mixed, native, sino, sino_digits};
use super::whole;

pub fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Up to 14 digits, and many of them zeros, as in the numbers that people say.
fn numbers() -> impl Strategy<Value = u64> {
    let digits = prop::collection::vec(prop_oneof![Just(0), 0..10_u64], 0..14);
    (1..10_u64, digits).prop_map(|(first, rest)| rest.iter().fold(first, |number, digit| number * 10 + digit))
}

#[track_caller]
fn assert_reads(kind: &str, phrasings: &[String], expected: &Value) {
    for phrasing in phrasings {
        assert_eq!(whole(phrasing, kind).as_ref(), Some(expected), "{phrasing}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whole_numbers(n in numbers()) {
        let phrasings = [n.to_string(), grouped(n), sino(n, ""), sino(n, " "), english(n, false), english(n, true)];
        assert_reads("number", &phrasings, &json!(n));
    }

    #[test]
    fn money(n in numbers()) {
        let won = [grouped(n), sino(n, " "), mixed(n, ""), mixed(n, " ")].map(|amount| amount + " 원");
        // 사 원 and 이 원 are left to a parameter that expects money.
        if n > 9 {
            assert_reads("money", &won, &json!({"amount": n, "currency": "KRW"}));
        }
        let dollars = [format!("${}", grouped(n)), format!("{} dollars", english(n, false))];
        assert_reads("money", &dollars, &json!({"amount": n, "currency": "USD"}));
    }

    #[test]
    fn decimals(n in 1..100_000_u64, places in "[0-9]{0,4}[1-9]") {
        let phrasings = [
            format!("{n}.{places}"),
            format!("{}점{}", sino(n, ""), sino_digits(&places)),
            format!("{} point {}", english(n, false), english_digits(&places)),
        ];
        assert_reads("number", &phrasings, &json!(phrasings[0].parse::<f64>().unwrap()));
    }

    #[test]
    fn ordinals(n in 2..100_u64) {
        let phrasings = [native(n) + " 번째", format!("{n}번째"), format!("제{n}"), english_ordinal(n)];
        assert_reads("ordinal", &phrasings, &json!(n));
    }

    #[test]
    fn durations(hours in 1..100_u64, minutes in 1..60_u64, seconds in 1..60_u64) {
        let words = [hours, minutes, seconds].map(|count| english(count, true));
        let phrasings = [
            format!("{hours}시간{minutes}분{seconds}초"),
            format!("{} 시간 {} 분 {} 초", native(hours), sino(minutes, ""), sino(seconds, "")),
            format!("{hours}h{minutes}m{seconds}s"),
            format!("{} hours, {} minutes and {} seconds", words[0], words[1], words[2]),
        ];
        assert_reads("duration", &phrasings, &json!(format!("PT{hours}H{minutes}M{seconds}S")));
    }

    #[test]
    fn dates_with_times(days in 0..40_000_u64, hour in 0..24_u64, minute in 1..60_u64) {
        let date = NaiveDate::from_ymd_opt(1960, 1, 1).unwrap() + Days::new(days);
        let [year, month, day] = [date.year() as u64, date.month().into(), date.day().into()];
        let month_name = match month {
            6 => "유".into(),
            10 => "시".into(),
            _ => sino(month, ""),
        };
        let spoken_date = format!("{}년 {month_name}월 {}일", sino(year, ""), sino(day, ""));
        let (face, (half, meridiem)) = ((hour + 11) % 12 + 1, if hour < 12 { ("오전", "am") } else { ("오후", "pm") });
        let phrasings = [
            format!("{date} {hour:02}:{minute:02}"),
            format!("{year}. {month}. {day}. {half} {face}:{minute:02}"),
            format!("{year}년{month}월{day}일{half}{face}시{minute}분"),
            format!("{spoken_date} {half} {} 시 {} 분", native(face), sino(minute, "")),
            format!("{} at {face}:{minute:02}{meridiem}", date.format("%A, %B %-d, %Y")),
            format!("{face}:{minute:02} {meridiem} on the {} of {}", english_ordinal(day), date.format("%B %Y")),
            format!("{month}/{day}/{year} {face}.{minute:02}{meridiem}"),
        ];
        let at = format!("{date}T{hour:02}:{minute:02}:00+09:00");
        assert_reads("datetime", &phrasings, &json!({"at": at, "grain": "minute"}));
    }
}
