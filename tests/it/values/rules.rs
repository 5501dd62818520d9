//! Recurrence rules, as another implementation of RFC 5545 reads them.

use rrule::{RRule, RRuleSet, Tz, Unvalidated};

use super::{lines, now, whole};

pub fn schedule(rule: &str) -> RRuleSet {
    let start = now().with_timezone(&Tz::Asia__Seoul);
    rule.parse::<RRule<Unvalidated>>()
        .and_then(|rule| rule.build(start))
        .unwrap_or_else(|error| panic!("{rule}: {error}"))
}

#[test]
fn every_rule_of_the_corpus_is_valid_and_comes_round() {
    for row in lines(include_str!("corpus/recurrence.tsv")).filter_map(|row| row.strip_prefix("recurrence\t")) {
        let rule = row.split('\t').next().unwrap();
        assert!(!schedule(rule).all(1).dates.is_empty(), "{rule}");
    }
}

#[test]
fn rules_fall_when_the_words_say() {
    for (words, expected) in [
        ("매주 월수금 9시", "12-18 09:00, 12-21 09:00, 12-23 09:00"),
        ("매월 말일 오후 6시", "12-31 18:00, 01-31 18:00, 02-28 18:00"),
        ("매주 금요일 밤 1시", "12-19 01:00, 12-26 01:00, 01-02 01:00"),
        ("주말 빼고 매일 8시", "12-17 08:00, 12-18 08:00, 12-21 08:00"),
        ("every other friday at 5pm", "12-18 17:00, 01-01 17:00, 01-15 17:00"),
        ("the last friday of every month at noon", "12-25 12:00, 01-29 12:00, 02-26 12:00"),
        ("every day at 9pm until tomorrow", "12-16 21:00, 12-17 21:00"),
        ("every hour and a half", "12-16 10:00, 12-16 11:30, 12-16 13:00"),
    ] {
        let rule = whole(words, "recurrence").unwrap_or_else(|| panic!("{words} is no rule"));
        let dates = schedule(rule.as_str().unwrap()).all(3).dates;
        let dates: Vec<String> = dates.iter().map(|at| at.format("%m-%d %H:%M").to_string()).collect();
        assert_eq!(dates.join(", "), expected, "{words}");
    }
}
