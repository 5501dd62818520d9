//! When a logged message was written, which "tomorrow" depends on.

use std::sync::LazyLock;

use chrono::{DateTime, FixedOffset, NaiveDateTime};
use regex::Regex;
use serde_json::Value;

use super::{Message, Role, first_of};

const STAMPS: [&str; 7] = ["now", "timestamp", "created", "created_at", "start_time", "startTime", "time"];
/// As seconds this is the year 5138, and as milliseconds 1973.
const MOST_SECONDS: f64 = 1e11;

static RFC_3339: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9:]{8}(?:\.[0-9]+)?(?:Z|[+-][0-9]{2}:[0-9]{2})")
        .expect("a fixed pattern")
});

/// The record's own stamp, else that of its response, else the one time that the system prompt states.
pub(super) fn of(record: &Value, messages: &[Message]) -> Option<DateTime<FixedOffset>> {
    let stamped = [record, &record["response"], &record["output"], &record["outputs"]];
    stamped.into_iter().find_map(|own| instant(first_of(own, &STAMPS)?)).or_else(|| {
        let prompts = messages.iter().filter(|message| message.role == Role::System).map(|message| &*message.text);
        let prompts = prompts.chain(first_of(record, &["system", "instructions"]).and_then(Value::as_str));
        let mut stated = prompts.flat_map(|prompt| RFC_3339.find_iter(prompt));
        stated.next().filter(|_| stated.next().is_none()).and_then(|time| time.as_str().parse().ok())
    })
}

fn instant(stamp: &Value) -> Option<DateTime<FixedOffset>> {
    if let Some(mut seconds) = stamp.as_f64().or_else(|| stamp.as_str()?.parse().ok()).filter(|own| own.is_finite()) {
        while seconds > MOST_SECONDS {
            seconds /= 1000.0;
        }
        return DateTime::from_timestamp(seconds.max(0.0) as i64, 0).map(|utc| utc.fixed_offset());
    }
    let text = stamp.as_str()?;
    let in_utc = || text.replacen(' ', "T", 1).parse::<NaiveDateTime>().ok().map(|own| own.and_utc().fixed_offset());
    text.parse().ok().or_else(in_utc)
}
