//! From a log of messages to additions to their spec.

mod entry;
mod lesson;

pub use entry::{LogEntry, Vote};
pub(crate) use lesson::Lesson;
