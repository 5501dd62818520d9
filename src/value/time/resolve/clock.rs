//! Which time of day a clock face means.

use crate::value::Cause;
use crate::value::time::tree::{DayPart, Face, Half};

pub(super) const HOUR: i32 = 3600;
pub(in crate::value::time) const DAY: i32 = 24 * HOUR;
/// An hour with no am or pm is not taken for one earlier than this.
const FIRST_USUAL_HOUR: u32 = 7;
/// Before this hour, a night still belongs to the day before.
const END_OF_NIGHT: u32 = 6;

/// Seconds after midnight. They may pass a day: 밤 1시 is 25 hours after the midnight of its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::value::time) struct Readings {
    /// The one that holds on a named day.
    pub usual: i32,
    /// The same face in the other half of the day, unless the words rule it out.
    pub other: Option<i32>,
}

impl Readings {
    pub fn iter(self) -> impl Iterator<Item = i32> + Clone {
        std::iter::once(self.usual).chain(self.other)
    }
}

pub(in crate::value::time) fn readings(face: Face, part: Option<DayPart>) -> Result<Readings, Cause> {
    if face.hour > 24 || face.minute > 59 || face.second > 59 {
        return Err(Cause::NoSuchTime);
    }
    let past = (face.minute * 60 + face.second) as i32;
    let at = |hour: u32| hour as i32 * HOUR + if face.to_the_hour { -past } else { past };
    let (am, pm) = (face.hour % 12, face.hour % 12 + 12);
    let said = match face.half {
        Half::Am if face.hour > 12 => return Err(Cause::NoSuchTime),
        Half::Am => Some(am),
        Half::Pm if face.hour == 24 => return Err(Cause::NoSuchTime),
        Half::Pm => Some(pm),
        Half::Whole if face.hour == 24 && at(24) > DAY => return Err(Cause::NoSuchTime),
        // 오후 03:00 is padded, and not on the 24-hour clock.
        Half::Whole if part.is_some() && (1..=12).contains(&face.hour) => None,
        Half::Whole => Some(face.hour),
        _ => None,
    };
    if let Some(part) = part {
        // "Ten to twelve in the morning" is just before noon.
        let said = said.or((face.to_the_hour && face.hour == 12 && part == DayPart::Morning).then_some(12));
        return Ok(Readings { usual: at(hour_in(part, face.hour, said)?), other: None });
    }
    if let Some(hour) = said {
        return Ok(Readings { usual: at(hour), other: None });
    }
    let is_morning = match face.half {
        Half::Waking => am > 0,
        Half::Near(hour) if hour.abs_diff(am) != hour.abs_diff(pm) => hour.abs_diff(am) < hour.abs_diff(pm),
        _ => am >= FIRST_USUAL_HOUR,
    };
    let (usual, other) = if is_morning { (am, pm) } else { (pm, am) };
    Ok(Readings { usual: at(usual), other: Some(at(other)) })
}

/// `said` is the hour of the day, where the face alone gives it.
fn hour_in(part: DayPart, hour: u32, said: Option<u32>) -> Result<u32, Cause> {
    use DayPart::*;
    Ok(match (part, said) {
        (Evening | Night, Some(hour)) if hour < END_OF_NIGHT => hour + 24,
        (Afternoon, Some(0)) => 12,
        (Dawn | EarlyMorning | Morning, Some(13..)) | (Afternoon | Evening | Night, Some(..12)) => {
            return Err(Cause::NoSuchTime);
        }
        (_, Some(hour)) => hour,
        (Dawn | Morning, None) => hour % 12,
        (EarlyMorning, None) => hour,
        (Lunch | Daytime, None) if hour >= FIRST_USUAL_HOUR => hour,
        (Lunch | Daytime | Afternoon, None) => hour % 12 + 12,
        (Evening, None) if hour % 12 < 3 => hour % 12 + 24,
        (Night, None) if hour % 12 < END_OF_NIGHT => hour % 12 + 24,
        (Evening | Night, None) => hour + 12,
    })
}

/// Whether a reading may be picked just because it comes sooner, when no day is named.
pub(super) fn is_likely(face: Face, readings: Readings, seconds: i32) -> bool {
    match face.half {
        // "3시에 깨워 줘" may end a night or a nap.
        Half::Waking if face.hour % 12 < 4 => true,
        Half::Waking | Half::Near(_) => seconds == readings.usual,
        _ => seconds == readings.usual || seconds >= FIRST_USUAL_HOUR as i32 * HOUR,
    }
}
