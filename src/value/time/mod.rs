//! Dates, clock times, intervals, durations and recurrence.
//!
//! The grammars say what was written, as a small tree that knows no clock (`tree`). One resolver
//! for all languages then applies a [`Setting`] (`resolve`).

mod combine;
mod duration;
mod grammar;
mod holiday;
mod iso;
mod recurrence;
mod resolve;
mod rrule;
mod setting;
mod tree;
mod zone;

pub(crate) use duration::Duration;
pub(super) use grammar::scan;
pub(super) use holiday::Holiday;
pub(crate) use recurrence::Recurrence;
pub(crate) use resolve::{Choice, Instant, Interval, Resolved, Unfit};
pub use setting::Prefer;
pub(crate) use setting::{DayParts, Setting};
pub use tree::Grain;
pub(crate) use tree::Time;
pub(super) use tree::{DayPart, Portion, Side};
pub(crate) use zone::Zone;
