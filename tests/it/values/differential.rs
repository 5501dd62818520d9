//! Agreement with chrono-english, on the forms of English that it reads as this library does.

use chrono::{DateTime, Days, FixedOffset};
use chrono_english::{Dialect, parse_date_string};

use super::{request, values};

const MONTHS: [&str; 6] = ["January", "feb", "April", "jun", "September", "dec"];

/// Phrases that name an instant, and those that name only a day.
fn phrases() -> (Vec<String>, Vec<String>) {
    let (mut instants, mut days) = (Vec::new(), vec!["today".into(), "tomorrow".into(), "yesterday".into()]);
    for count in [1, 2, 11, 28] {
        instants.extend(["seconds", "minutes", "hours"].map(|unit| format!("{count} {unit} ago")));
        days.extend(["days", "weeks"].map(|unit| format!("{count} {unit} ago")));
        days.extend(
            MONTHS.iter().flat_map(|month| [format!("{count} {month} 2031"), format!("{month} {count}, 2019")]),
        );
        days.extend([format!("2028-02-{count:02}"), format!("{count}/3/2027")]);
    }
    for day in ["2027-03-04", "9 June 2027"] {
        instants.extend(["8pm", "9am", "6.30pm", "18:45", "09:05:30"].map(|clock| format!("{day} {clock}")));
    }
    (instants, days)
}

#[test]
fn both_give_the_same_time() {
    let (instants, days) = phrases();
    let nows = (0..4).map(|step| super::now() + Days::new(step * 101));
    for (now, (locale, dialect)) in nows.zip([("en-US", Dialect::Us), ("en-GB", Dialect::Uk)].into_iter().cycle()) {
        let both = |phrase: &String| {
            let found = values(&request(phrase).now(now).locale(locale));
            let ours: DateTime<FixedOffset> = found[0].value["at"].as_str().unwrap().parse().unwrap();
            // It refuses 28/3/2027 as an American date, where this library swaps the two.
            parse_date_string(phrase, now, dialect).ok().map(|theirs| (ours, theirs))
        };
        for phrase in &instants {
            let (ours, theirs) = both(phrase).unwrap();
            assert_eq!(ours, theirs, "{phrase}");
        }
        for (phrase, (ours, theirs)) in days.iter().filter_map(|phrase| Some((phrase, both(phrase)?))) {
            assert_eq!(ours.date_naive(), theirs.date_naive(), "{phrase} in {locale}");
        }
    }
}
