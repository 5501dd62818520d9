//! Which answers of a log its users have stood by.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde_json::Value;

use super::{Lesson, LogEntry, Vote};

/// One yes may be a slip, and would teach it to everybody.
const LEAST_CONVERSATIONS: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Tally {
    /// The messages that rest on an answer.
    messages: Vec<Message>,
    /// From an id to the message that a vote on it is about.
    by_id: HashMap<String, usize>,
    /// From the digest of a `pending` to the message that waits for a yes.
    awaiting: HashMap<String, usize>,
    pub fragments: IndexMap<String, usize>,
    traffic: IndexMap<Lesson, Traffic>,
}

/// The conversations of a traffic log that had an answer.
#[derive(Clone, Copy, Debug, Default)]
struct Traffic {
    count: usize,
    /// Those that count as having confirmed it.
    trusted: usize,
}

#[derive(Debug)]
struct Message {
    lessons: Vec<Lesson>,
    conversation: Conversation,
    is_confirmed: bool,
    vote: Option<Vote>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Conversation {
    /// Of one user in one channel.
    Named(String),
    /// The request named neither, so only a replay can be told from another conversation.
    Exchange { id: String, pending: Option<String> },
}

#[derive(Default)]
struct Standing<'t> {
    count: usize,
    backers: HashSet<&'t Conversation>,
    is_refused: bool,
    traffic: Traffic,
}

impl Standing<'_> {
    /// The gateway may have logged one conversation in both logs, so their counts are not added.
    fn conversations(&self) -> usize {
        self.backers.len().max(self.traffic.trusted)
    }
}

impl Tally {
    pub fn add(&mut self, entry: LogEntry) {
        let id = match entry.id {
            Value::String(id) => id,
            other => other.to_string(),
        };
        if entry.vote.is_some() {
            if let Some(&index) = self.by_id.get(&id) {
                self.messages[index].vote = entry.vote;
            }
            return;
        }
        for fragment in entry.fragments {
            *self.fragments.entry(fragment).or_default() += 1;
        }
        self.by_id.remove(&id);
        if let Some(index) = entry.confirms.and_then(|pending| self.awaiting.remove(&pending)) {
            self.messages[index].is_confirmed = true;
            // A vote on the yes is one on what it set going.
            self.by_id.insert(id, index);
        } else if !entry.answers.is_empty() {
            let exchange = || Conversation::Exchange { id: id.clone(), pending: entry.awaits.clone() };
            let conversation = entry.conversation.map_or_else(exchange, Conversation::Named);
            self.by_id.insert(id, self.messages.len());
            self.awaiting.extend(entry.awaits.map(|pending| (pending, self.messages.len())));
            self.messages.push(Message { lessons: entry.answers, conversation, is_confirmed: false, vote: None });
        }
    }

    pub fn add_traffic(&mut self, lesson: Lesson, conversations: usize, is_trusted: bool) {
        let traffic = self.traffic.entry(lesson).or_default();
        traffic.count += conversations;
        traffic.trusted += if is_trusted { conversations } else { 0 };
    }

    /// Whether only a traffic log has a lesson, of which [`lessons`](Self::lessons) gave this count.
    pub fn is_only_traffic(&self, lesson: &Lesson, count: usize) -> bool {
        self.traffic.get(lesson).is_some_and(|traffic| traffic.count == count)
    }

    /// Each lesson once, in the order of the log, with its count and any reason not to learn it.
    pub fn lessons(&self) -> Vec<(&Lesson, usize, Option<&'static str>)> {
        let mut standings: IndexMap<&Lesson, Standing> = IndexMap::new();
        for message in &self.messages {
            for lesson in &message.lessons {
                let standing = standings.entry(lesson).or_default();
                standing.count += 1;
                if message.is_confirmed || message.vote == Some(Vote::Up) {
                    standing.backers.insert(&message.conversation);
                }
                standing.is_refused |= message.vote == Some(Vote::Down);
            }
        }
        for (lesson, traffic) in &self.traffic {
            standings.entry(lesson).or_default().traffic = *traffic;
        }
        let mut meanings: HashMap<_, usize> = HashMap::new();
        for (lesson, _) in standings.iter().filter(|(_, own)| own.conversations() > 0 && !own.is_refused) {
            *meanings.entry(subject(lesson)).or_default() += 1;
        }
        let doubt = |lesson: &Lesson, standing: &Standing| match () {
            () if standing.is_refused => Some("voted down"),
            () if standing.conversations() == 0 => Some("not confirmed"),
            () if meanings[&subject(lesson)] > 1 => Some("another confirmed answer contradicts it"),
            () if standing.conversations() < LEAST_CONVERSATIONS => Some("confirmed in fewer than three conversations"),
            () => None,
        };
        standings.iter().map(|(lesson, own)| (*lesson, own.count + own.traffic.count, doubt(lesson, own))).collect()
    }
}

/// What a lesson is about. Two about the same contradict each other.
fn subject(lesson: &Lesson) -> [&str; 3] {
    match lesson {
        Lesson::Value { command, param, words, .. } => [command, param, words],
        Lesson::Route { sentence, .. } | Lesson::NoRequest { sentence } => ["", "", sentence],
    }
}
