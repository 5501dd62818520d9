//! From a log of messages to additions to their spec.
//!
//! Each line of the log (`entry`) holds what an LLM's answers would teach (`lesson`). Those that enough
//! users have stood by (`tally`) become names and examples (`addition`), if the spec still passes `check`
//! with them (`vetting`). Nothing here touches a file.

mod addition;
mod entry;
mod sample;
mod tally;
mod vetting;

pub use entry::{LogEntry, Vote};

use std::cmp::Reverse;

use crate::SpecError;
use crate::check::doubts;
use crate::digest::digest;
use crate::question::Lesson;
use crate::spec::Snapshot;
use addition::Draftsman;
use tally::Tally;

/// The most unread fragments that are listed.
const MOST_FRAGMENTS: usize = 20;
/// The most answers to judge that only a traffic log has, which may be thousands.
const MOST_OF_TRAFFIC: usize = 50;
/// In a damaged line, an entry is looked for at so many places.
const MOST_SALVAGE_TRIES: usize = 64;

/// Reads the lines of a log, and proposes additions to the spec.
///
/// An answer is learned when the author accepts it, or when three conversations confirmed it or voted it up,
/// nobody voted it down, and no confirmed answer contradicts it.
#[derive(Debug, Default)]
pub struct Learner {
    tally: Tally,
    /// The ids of the answers that the author stands by.
    accepted: Vec<String>,
}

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
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proposal {
    /// The spec and its lexicon files, with the additions.
    pub files: Snapshot,
    /// The answers that have been added.
    pub learned: Vec<Finding>,
    /// The other answers, for the author to judge: those of its own log, and then the commonest of a traffic log.
    pub doubtful: Vec<Finding>,
    /// The commonest fragments that stayed unread.
    pub fragments: Vec<Finding>,
}

/// An answer or a fragment from the log. The commonest come first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What [`Learner::accept`] takes. A fragment has none.
    pub id: Option<String>,
    /// For people.
    pub text: String,
    /// How many messages had it.
    pub count: usize,
    /// Why an answer was not learned.
    pub reason: Option<String>,
}

impl Learner {
    /// One that has read nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in the next line of the log.
    ///
    /// # Errors
    ///
    /// For a line that is no entry. A whole entry that was appended to a torn one is taken in all the same.
    pub fn read(&mut self, line: &str) -> Result<(), LogError> {
        if line.trim().is_empty() {
            return Ok(());
        }
        let error = match entry_of(line) {
            Ok(entry) => {
                self.tally.add(entry);
                return Ok(());
            }
            Err(error) => error,
        };
        let starts = line.rmatch_indices('{').map(|(start, _)| start).take(MOST_SALVAGE_TRIES);
        let Some((start, last)) = starts.filter_map(|start| Some((start, entry_of(&line[start..]).ok()?))).next()
        else {
            return Err(error);
        };
        // The first may have lost only its line end.
        let first = entry_of(&line[..start]).map(|first| self.tally.add(first));
        self.tally.add(last);
        first
    }

    /// Takes in an answer that an LLM gave in so many conversations of a traffic log.
    pub(crate) fn add_traffic(&mut self, lesson: Lesson, conversations: usize, is_trusted: bool) {
        self.tally.add_traffic(lesson, conversations, is_trusted);
    }

    /// Has the answer with this id learned, whatever users made of it. False if the log has none such.
    pub fn accept(&mut self, id: &str) -> bool {
        self.accepted.push(id.to_owned());
        self.tally.lessons().iter().any(|(lesson, ..)| id_of(lesson) == id)
    }

    /// What the spec has already is not proposed again.
    ///
    /// # Errors
    ///
    /// When the spec does not load.
    pub fn propose(&self, files: &Snapshot) -> Result<Proposal, SpecError> {
        let (spec, warnings) = files.review(doubts)?;
        let is_accepted = |lesson| self.accepted.contains(&id_of(lesson));
        let mut lessons = self.tally.lessons();
        // The author's word goes before any answer that contradicts it.
        lessons.sort_by_cached_key(|(lesson, ..)| !is_accepted(lesson));
        let candidates: Vec<_> =
            lessons.iter().map(|&(lesson, _, doubt)| (lesson, doubt.filter(|_| !is_accepted(lesson)))).collect();
        let mut draft = Draftsman::new(&spec, files.clone());
        let (mut learned, mut doubtful, mut of_traffic) = (Vec::new(), Vec::new(), Vec::new());
        for (&(lesson, count, _), outcome) in lessons.iter().zip(vetting::add_sound(&mut draft, &candidates, &warnings))
        {
            let finding = |reason| Finding { id: Some(id_of(lesson)), text: lesson.to_string(), count, reason };
            match outcome {
                Ok(true) => learned.push(finding(None)),
                Ok(false) => {}
                Err(reason) if self.tally.is_only_traffic(lesson, count) => of_traffic.push(finding(Some(reason))),
                Err(reason) => doubtful.push(finding(Some(reason))),
            }
        }
        let fragment =
            |(text, &count): (&String, &usize)| Finding { id: None, text: text.clone(), count, reason: None };
        let mut fragments: Vec<_> = self.tally.fragments.iter().map(fragment).collect();
        for findings in [&mut learned, &mut doubtful, &mut of_traffic, &mut fragments] {
            findings.sort_by_key(|finding| Reverse(finding.count));
        }
        doubtful.extend(of_traffic.into_iter().take(MOST_OF_TRAFFIC));
        fragments.truncate(MOST_FRAGMENTS);
        Ok(Proposal { files: draft.files, learned, doubtful, fragments })
    }
}

fn entry_of(line: &str) -> Result<LogEntry, LogError> {
    let malformed = |error: serde_json::Error| LogError::Malformed(error.to_string());
    let json: serde_json::Value = serde_json::from_str(line).map_err(malformed)?;
    if let Some(version) = json["version"].as_u64().filter(|version| *version != u64::from(entry::VERSION)) {
        return Err(LogError::UnknownVersion(version));
    }
    serde_json::from_value(json).map_err(malformed)
}

/// The same in every run, and long enough that no user can word an answer to share another's.
fn id_of(lesson: &Lesson) -> String {
    digest(&lesson.to_string())[..12].to_owned()
}
