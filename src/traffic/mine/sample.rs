//! A bounded sample of a log's distinct messages, with the answers that each of them got.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::words;
use crate::Spec;
use crate::traffic::hold_out::Digest;
use crate::traffic::log::{Exchange, History, PassedOver, Passes, ToolCall, count};

const LONGEST_MESSAGE: usize = 300;
const LONGEST_ARGUMENTS: usize = 2_000;
/// The messages that are kept in all, and the bounds on one command's share of them.
const MESSAGES: usize = 20_000;
const SHARE: (usize, usize) = (100, 2_000);
const MOST_ANSWERS: usize = 4;

#[derive(Debug)]
pub(super) struct Sample {
    entries: FxHashMap<String, Entry>,
    /// For each command, and last for no call: its entries, and its exchanges.
    sizes: Vec<usize>,
    totals: Vec<u64>,
    share: usize,
    seen: u64,
    evicted: u64,
}

#[derive(Debug)]
struct Entry {
    /// The least of a random draw for each time that it came, so that a common message is likely to stay.
    rank: u64,
    group: usize,
    answers: Vec<(String, Sampled)>,
    count: u64,
}

/// An exchange with at most one call.
#[derive(Debug)]
pub(super) struct Sampled {
    pub exchange: Exchange,
    pub command: Option<usize>,
    pub count: u64,
}

impl Sample {
    pub fn new(commands: usize) -> Self {
        let (groups, entries) = (commands + 1, FxHashMap::default());
        let share = (MESSAGES / groups).clamp(SHARE.0, SHARE.1);
        Self { entries, sizes: vec![0; groups], totals: vec![0; groups], share, seen: 0, evicted: 0 }
    }

    pub fn add(&mut self, exchange: Exchange, spec: &Spec) -> Result<(), PassedOver> {
        let command = match &exchange.calls[..] {
            [] => None,
            [call] if !exchange.calls_again => Some(spec.tool(&call.name).ok_or(PassedOver::UnknownTool)?),
            _ => return Err(PassedOver::SeveralCalls),
        };
        let group = command.unwrap_or(spec.commands.len());
        self.totals[group] += 1;
        if exchange.prompt.history == History::Open {
            return Err(PassedOver::EarlierTurns);
        }
        let gist = exchange.calls.first().map(gist).unwrap_or_default();
        if exchange.prompt.text.chars().nth(LONGEST_MESSAGE).is_some() || gist.len() > LONGEST_ARGUMENTS {
            return Err(PassedOver::TooLong);
        }
        self.seen += 1;
        let rank = Digest::of(&self.seen.to_string()).0;
        let entry = self.entries.entry(words::folded(&exchange.prompt.text)).or_insert_with(|| {
            self.sizes[group] += 1;
            Entry { rank, group, answers: Vec::new(), count: 0 }
        });
        (entry.rank, entry.count) = (entry.rank.min(rank), entry.count + 1);
        let is_full = entry.answers.len() == MOST_ANSWERS;
        match entry.answers.iter_mut().find(|(own, _)| *own == gist) {
            Some((_, known)) => {
                known.count += 1;
                known.exchange.prompt.history = known.exchange.prompt.history.min(exchange.prompt.history);
            }
            None if is_full => {}
            None => entry.answers.push((gist, Sampled { exchange, command, count: 1 })),
        }
        if self.sizes[group] >= self.share + self.share / 2 {
            self.evict(group);
        }
        Ok(())
    }

    fn evict(&mut self, group: usize) {
        let mut ranks: Vec<_> = self.entries.values().filter(|own| own.group == group).map(|own| own.rank).collect();
        let (_, &mut cut, _) = ranks.select_nth_unstable(self.share);
        self.entries.retain(|_, entry| {
            let stays = entry.group != group || entry.rank < cut;
            self.evicted += if stays { 0 } else { entry.count };
            stays
        });
        self.sizes[group] = self.share;
    }

    /// The exchanges of each command, and in random order each message with the answer that it mostly got.
    pub fn finish(self, passes: &mut Passes) -> (Vec<u64>, Vec<Sampled>) {
        count(passes, PassedOver::Surplus, self.evicted);
        let mut entries: Vec<_> = self.entries.into_values().collect();
        entries.sort_unstable_by_key(|entry| entry.rank);
        let agreed = |entry: Entry| {
            let answers = entry.answers.into_iter().map(|(_, answer)| answer);
            let usual = answers.max_by_key(|answer| answer.count).filter(|usual| usual.count * 3 >= entry.count * 2);
            count(passes, PassedOver::Contradicted, entry.count - usual.as_ref().map_or(0, |usual| usual.count));
            usual
        };
        (self.totals, entries.into_iter().filter_map(agreed).collect())
    }
}

/// What two calls share if they read a message alike. "Tomorrow" is another date on each day.
fn gist(call: &ToolCall) -> String {
    let value = |value: &Value| match value.as_str() {
        Some(text) if words::date_in(text).is_some() => "date".to_owned(),
        _ => value.to_string().to_lowercase(),
    };
    let given = call.arguments.iter().filter(|(_, value)| !value.is_null());
    let mut arguments: Vec<_> = given.map(|(key, own)| format!("{key}={}", value(own))).collect();
    arguments.sort_unstable();
    format!("{}({})", call.name, arguments.join(","))
}
