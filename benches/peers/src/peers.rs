//! The other parsers, each called as its README shows.

use std::io::stdin;
use std::panic::catch_unwind;

use chrono::{DateTime, FixedOffset};
use duckling::{Context, DimensionKind, Lang, Locale, Options};

use crate::Fallible;

/// The argument that makes this program answer lines with the duckling crate, for timing its start.
pub const SERVE: &str = "--serve-duckling";

const DIMENSIONS: [DimensionKind; 12] = {
    use DimensionKind::*;
    [Time, Numeral, Ordinal, Temperature, Distance, Volume, Quantity, AmountOfMoney, Duration, Email, PhoneNumber, Url]
};

fn now() -> DateTime<FixedOffset> {
    DateTime::UNIX_EPOCH.fixed_offset() + chrono::Days::new(20_800)
}

/// How many values it finds; `None` if it panics.
pub fn duckling(text: &str) -> Option<usize> {
    let is_korean = text.contains(|c| ('가'..='힣').contains(&c));
    let locale = Locale::new(if is_korean { Lang::KO } else { Lang::EN }, None);
    let find = || duckling::parse(text, &locale, &DIMENSIONS, &Context::new(now(), locale), &Options::default()).len();
    catch_unwind(find).ok()
}

/// It reads a phrase that is a date and nothing else, so it mostly stops at the first word.
pub fn chrono_english(text: &str) -> bool {
    catch_unwind(|| chrono_english::parse_date_string(text, now(), chrono_english::Dialect::Us).is_ok()).is_ok()
}

pub fn text2num(text: &str) -> String {
    text2num::replace_numbers_in_text(text, &text2num::Language::english(), 0.0)
}

pub fn serve() -> Fallible {
    for line in stdin().lines() {
        println!("{:?}", duckling(&line?));
    }
    Ok(())
}
