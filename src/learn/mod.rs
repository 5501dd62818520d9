//! From a log of messages to additions to their spec.
//!
//! Each line of the log (`entry`) holds what an LLM's answers would teach (`lesson`). Those that a user
//! has stood by (`tally`) become names and examples (`addition`). Nothing here touches a file.

mod addition;
mod entry;
mod lesson;
mod sample;
mod tally;

pub use entry::{LogEntry, Vote};
pub(crate) use lesson::Lesson;

use std::cmp::Reverse;

use crate::spec::{self, Spec};
use addition::Draftsman;
use tally::Tally;

/// The most unread fragments that are listed.
const MOST_FRAGMENTS: usize = 20;

/// Reads the lines of a log, and proposes additions to the spec.
///
/// Only an answer that a user confirmed or voted up is learned, and none that anyone voted down or that
/// another such answer contradicts.
#[derive(Debug, Default)]
pub struct Learner(Tally);

/// Why a line of a log was passed over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    /// It is not JSON, or not an entry.
    #[error("this is not a line of the log: {0}")]
    Malformed(String),
    /// Another release wrote it.
    #[error("the line has version {0}, and this release reads version {known}", known = entry::VERSION)]
    UnknownVersion(u64),
}

/// What a log has to teach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proposal {
    /// The text of the spec, with the additions.
    pub source: String,
    /// Rows to append to lexicon files.
    pub rows: Vec<LexiconRow>,
    /// The answers that have been added.
    pub learned: Vec<Finding>,
    /// The other answers, for the author to judge.
    pub doubtful: Vec<Finding>,
    /// The commonest fragments that stayed unread.
    pub fragments: Vec<Finding>,
}

/// One more name for a value of a lexicon file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LexiconRow {
    /// The file, as the spec names it.
    pub file: String,
    /// The value.
    pub value: String,
    /// Its new name.
    pub name: String,
}

impl LexiconRow {
    /// Adds it to the text of its file, with that file's delimiter and line ends.
    pub fn append_to(&self, text: &mut String) {
        spec::append_row(text, &[&self.value, &self.name]);
    }
}

/// An answer or a fragment from the log. The commonest come first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// For people.
    pub text: String,
    /// How many messages had it.
    pub count: usize,
    /// Why an answer was not learned.
    pub reason: Option<&'static str>,
}

impl Learner {
    /// One that has read nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in the next line of the log.
    pub fn read(&mut self, line: &str) -> Result<(), LogError> {
        if line.trim().is_empty() {
            return Ok(());
        }
        let malformed = |error: serde_json::Error| LogError::Malformed(error.to_string());
        let json: serde_json::Value = serde_json::from_str(line).map_err(malformed)?;
        if let Some(version) = json["version"].as_u64().filter(|version| *version != u64::from(entry::VERSION)) {
            return Err(LogError::UnknownVersion(version));
        }
        self.0.add(serde_json::from_value(json).map_err(malformed)?);
        Ok(())
    }

    /// `source` is the text that `spec` was loaded from. What the spec has already is not proposed again.
    pub fn propose(&self, spec: &Spec, source: &str) -> Proposal {
        let mut draftsman = Draftsman::new(spec, source);
        let (mut learned, mut doubtful) = (Vec::new(), Vec::new());
        for (lesson, count, doubt) in self.0.lessons() {
            let finding = |reason| Finding { text: lesson.to_string(), count, reason };
            match draftsman.add(lesson, doubt) {
                Ok(true) => learned.push(finding(None)),
                Ok(false) => {}
                Err(reason) => doubtful.push(finding(Some(reason))),
            }
        }
        let fragment = |(text, &count): (&String, &usize)| Finding { text: text.clone(), count, reason: None };
        let mut fragments: Vec<_> = self.0.fragments.iter().map(fragment).collect();
        for findings in [&mut learned, &mut doubtful, &mut fragments] {
            findings.sort_by_key(|finding| Reverse(finding.count));
        }
        fragments.truncate(MOST_FRAGMENTS);
        let (source, rows) = draftsman.finish();
        Proposal { source, rows, learned, doubtful, fragments }
    }
}
