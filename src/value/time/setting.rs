//! Everything outside the words that a time depends on.

use serde::{Deserialize, Serialize};

use super::tree::DayPart;
use super::{Instant, Zone};
use crate::value::Locale;

/// Which way to look for a time that leaves something unsaid, such as a date without a year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prefer {
    /// The next such time.
    #[default]
    Future,
    /// The latest such time.
    Past,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    pub now: Instant,
    /// Words are read in this zone unless they name another, and results are always given in it.
    pub zone: Zone,
    pub locale: Locale,
    pub prefer: Prefer,
    pub day_parts: DayParts,
}

impl Setting {
    pub fn preferring(self, prefer: Prefer) -> Self {
        Self { prefer, ..self }
    }
}

const MINUTES_A_DAY: u16 = 24 * 60;

/// Each part with its names in a spec, and its usual hours.
const PARTS: [(DayPart, [&str; 2], u16, u16); 8] = [
    (DayPart::Dawn, ["dawn", "새벽"], 0, 6),
    (DayPart::EarlyMorning, ["early_morning", "아침"], 6, 10),
    (DayPart::Morning, ["morning", "오전"], 6, 12),
    (DayPart::Lunch, ["lunch", "점심"], 11, 14),
    (DayPart::Daytime, ["daytime", "낮"], 9, 18),
    (DayPart::Afternoon, ["afternoon", "오후"], 12, 18),
    (DayPart::Evening, ["evening", "저녁"], 18, 22),
    (DayPart::Night, ["night", "밤"], 21, 24),
];

/// When each part of the day starts and ends, in minutes after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DayParts([(u16, u16); PARTS.len()]);

impl Default for DayParts {
    fn default() -> Self {
        Self(PARTS.map(|(_, _, start, end)| (start * 60, end * 60)))
    }
}

impl DayParts {
    /// The keys that a spec's `day_parts` may have.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        PARTS.iter().flat_map(|(_, names, ..)| *names)
    }

    /// Gives the part called `name` the hours "17:00-21:00", which may run past midnight. `None`
    /// when there is no such part, or the hours are not written so.
    pub fn set(&mut self, name: &str, hours: &str) -> Option<()> {
        let part = PARTS.iter().position(|(_, names, ..)| names.contains(&name))?;
        let (start, end) = hours.split_once(['-', '~', '–'])?;
        let (start, end) = (minutes(start)?, minutes(end)?);
        (start != end && start < MINUTES_A_DAY)
            .then(|| self.0[part] = (start, if end < start { end + MINUTES_A_DAY } else { end }))
    }

    /// In seconds after midnight.
    pub(super) fn bounds(&self, part: DayPart) -> (i32, i32) {
        let (start, end) = self.0[part as usize];
        (i32::from(start) * 60, i32::from(end) * 60)
    }
}

fn minutes(clock: &str) -> Option<u16> {
    let (hour, minute) = clock.trim().split_once(':').unwrap_or((clock.trim(), "0"));
    let (hour, minute): (u8, u8) = (hour.parse().ok()?, minute.parse().ok()?);
    Some(u16::from(hour) * 60 + u16::from(minute)).filter(|&total| minute < 60 && total <= MINUTES_A_DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_are_listed_in_the_order_of_their_enum() {
        assert!(PARTS.iter().enumerate().all(|(index, (part, ..))| *part as usize == index));
    }

    #[test]
    fn hours_can_be_overridden() {
        let mut parts = DayParts::default();
        assert_eq!(parts.set("밤", "22:30 - 02:00"), Some(()));
        assert_eq!(parts.bounds(DayPart::Night), (22 * 3600 + 1800, 26 * 3600));
        for (name, hours) in [("dusk", "17:00-18:00"), ("night", "22:00"), ("night", "22:60-23:00"), ("night", "9-9")] {
            assert_eq!(parts.set(name, hours), None, "{name} {hours}");
        }
    }
}
