//! Finds each argument of a call in its message.

use std::ops::Range;

use chrono::{DateTime, Days, FixedOffset, NaiveTime};
use serde_json::Value;

use super::sample::Sampled;
use super::words::{self, overlap};
use crate::spec::{Param, ParamKind};
use crate::traffic::log::{History, PassedOver, Passes, count};
use crate::traffic::redact::{self, Private};
use crate::{Parser, Request, Status};

/// How many days before a date its message may have been written, when the log does not say.
const DAYS_BEFORE: [u64; 9] = [0, 1, 2, 3, 4, 5, 7, 14, 30];
const MOST_WORDS_OF_A_PART: usize = 8;
/// Bounds the search for places that do not overlap.
const MOST_STEPS: usize = 2_000;
/// Any time will do for what does not depend on it, and a fixed one gives the same spec on each run.
const SOME_TIME: &str = "2027-01-04T09:00:00Z";

type Instant = DateTime<FixedOffset>;

/// A message, and the command that the LLM called for it, if any.
#[derive(Debug)]
pub(super) struct Line {
    pub text: String,
    pub command: Option<usize>,
    pub args: Vec<Arg>,
    pub private: Vec<(Range<usize>, Private)>,
    /// How often it was logged.
    pub count: u64,
    pub is_first_turn: bool,
    pub asks_back: bool,
}

/// A value, or one item of a list.
#[derive(Debug)]
pub(super) struct Arg {
    pub param: usize,
    pub value: Value,
    /// Where it may stand. After [`Line::settle`], the one place where it does.
    pub places: Vec<Range<usize>>,
    /// The words imply the value, and are no name of it.
    pub is_implied: bool,
    /// It need not be said.
    pub is_default: bool,
}

/// The valid calls and the turns with none, each argument with the places that need no learning.
pub(super) fn lines(parser: &Parser, sampled: Vec<Sampled>, passes: &mut Passes) -> Vec<Line> {
    let line = |Sampled { exchange, command, count: times }| {
        let text = on_one_line(&exchange.prompt.text);
        let now = exchange.prompt.now.or(SOME_TIME.parse().ok());
        let mut args = Vec::new();
        if let Some((command, call)) = command.zip(exchange.calls.first()) {
            let finder = Finder { parser, command, text: &text, now };
            let Some(found) = finder.args(&call.request(now), call.arguments.values().find_map(offset_of)) else {
                count(passes, PassedOver::InvalidCall, times);
                return None;
            };
            args = found;
        }
        let (is_first_turn, asks_back) = (exchange.prompt.history == History::None, exchange.asks_back);
        Some(Line { private: redact::find(&text), text, command, args, count: times, is_first_turn, asks_back })
    };
    sampled.into_iter().filter_map(line).collect()
}

/// The text of a [`Line`].
pub(super) fn on_one_line(message: &str) -> String {
    message.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Gives the choices and booleans that have no place yet those that the parser knows by itself: 켜줘, a synonym, a typo.
pub(super) fn add_known_words(parser: &Parser, lines: &mut [Line]) {
    for (command, Line { text, args, .. }) in lines.iter_mut().filter_map(|line| Some((line.command?, line))) {
        let finder = Finder { parser, command, text, now: SOME_TIME.parse().ok() };
        for arg in args.iter_mut().filter(|arg| arg.places.is_empty()) {
            let param = &parser.spec().commands[command].params[arg.param];
            arg.is_implied = matches!(param.kind, ParamKind::Boolean);
            if arg.is_implied || matches!(param.kind, ParamKind::Choice(_)) {
                let says_it = |word: &Range<usize>| {
                    finder.read(param, Some(&text[word.clone()]), finder.now).contains(&arg.value)
                };
                let stem = |word: Range<usize>| word.start..word.start + words::stem(&text[word]).len();
                let found =
                    words::of(text).into_iter().filter_map(|word| [stem(word.clone()), word].into_iter().find(says_it));
                arg.places = found.collect();
            }
        }
    }
}

fn offset_of(value: &Value) -> Option<FixedOffset> {
    value.as_str()?.parse::<Instant>().ok().map(|time| *time.offset())
}

struct Finder<'a> {
    parser: &'a Parser,
    command: usize,
    text: &'a str,
    now: Option<Instant>,
}

impl Finder<'_> {
    /// `offset` is that of the LLM's own times, which are the user's wall clock.
    fn args(mut self, call: &Request, offset: Option<FixedOffset>) -> Option<Vec<Arg>> {
        self.now = self.now.map(|now| now.with_timezone(&offset.unwrap_or(*now.offset())));
        let validated = self.parser.validate(&Request { now: self.now, ..call.clone() }).ok()?;
        let call = validated.calls().first().filter(|call| matches!(call.status(), Status::Ok | Status::Confirm))?;
        let mut args = Vec::new();
        for (at, param) in self.parser.spec().commands[self.command].params.iter().enumerate() {
            let Some(given) = call.params().get(&param.name) else { continue };
            let is_default = param.default.is_some() && self.read(param, None, self.now).contains(given);
            for value in given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice) {
                let places = self.places(param, value);
                args.push(Arg { param: at, value: value.clone(), places, is_implied: false, is_default });
            }
        }
        Some(args)
    }

    fn places(&self, param: &Param, value: &Value) -> Vec<Range<usize>> {
        match (&param.kind, value.as_str()) {
            (ParamKind::Boolean, _) => Vec::new(),
            (ParamKind::Text { .. }, Some(text)) => words::places(self.text, text),
            (ParamKind::Choice(_), Some(name)) => words::places(self.text, &name.replace('_', " ")),
            _ => self.places_by_grammar(param, value),
        }
    }

    /// The phrases that the validator reads as this value, the longest first.
    fn places_by_grammar(&self, param: &Param, value: &Value) -> Vec<Range<usize>> {
        let date = value.as_str().and_then(words::date_in).zip(self.now);
        let guesses = DAYS_BEFORE.into_iter().filter_map(|days| {
            let (date, now) = date?;
            date.checked_sub_days(Days::new(days))?.and_time(NaiveTime::MIN).and_local_timezone(*now.offset()).single()
        });
        let times: Vec<_> = [self.now].into_iter().chain(guesses.map(Some)).collect();
        let is_value = |own: &Value| {
            let own = own.as_array().filter(|items| items.len() == 1).map_or(own, |items| &items[0]);
            own == value || own.as_f64().is_some_and(|number| value.as_f64() == Some(number))
        };
        let mut places = self.phrases(param);
        places.retain(|bytes| {
            times.iter().any(|&now| self.read(param, Some(&self.text[bytes.clone()]), now).iter().any(is_value))
        });
        places
    }

    /// Each value of the message, and its parts: 내일 3시 may be a date and a time.
    fn phrases(&self, param: &Param) -> Vec<Range<usize>> {
        let byte = |chars: usize| self.text.char_indices().nth(chars).map_or(self.text.len(), |(at, _)| at);
        let extracted = |kinds: &[&str]| {
            let kinds = kinds.iter().map(|&kind| kind.to_owned()).collect();
            let found = crate::extract(&Request { kinds, now: self.now, ..Request::new(self.text) });
            found.into_iter().flat_map(|found| found.values).map(|value| byte(value.start)..byte(value.end))
        };
        let (mut phrases, words): (Vec<_>, _) = (extracted(&[]).collect(), words::of(self.text));
        if matches!(param.kind, ParamKind::Number { .. }) {
            phrases.extend(extracted(&["number"]));
            // 2 is neither the 2 of 2.5 nor that of "twenty two", but 4 is that of "4 out of 6".
            let is_apart = |word: &&Range<usize>| {
                phrases.iter().all(|own| !overlap(own, word) || self.text[own.clone()].matches(' ').count() > 1)
            };
            let apart: Vec<_> = words.iter().filter(is_apart).cloned().collect();
            phrases.extend(apart);
        } else if param.kind.is_time() {
            for whole in phrases.clone() {
                let inner = words.iter().filter(|word| word.start > whole.start && word.start < whole.end);
                let cuts = inner.filter(|word| self.text[..word.start].ends_with(' ')).take(MOST_WORDS_OF_A_PART);
                phrases.extend(cuts.flat_map(|word| [whole.start..word.start - 1, word.start..whole.end]));
            }
        }
        phrases.sort_by_key(|bytes| (std::cmp::Reverse(bytes.len()), bytes.start));
        phrases.dedup();
        phrases
    }

    /// What the parameter holds when it is given these words: the value, and the other half of the day.
    fn read(&self, param: &Param, words: Option<&str>, now: Option<Instant>) -> Vec<Value> {
        let name = &self.parser.spec().commands[self.command].name;
        let request = Request { now, ..Request::tool_call(name).param(&param.name, words) };
        let validated = self.parser.validate(&request).ok();
        let value = validated.as_ref().and_then(|own| own.calls().first()?.params().get(&param.name));
        value.into_iter().flat_map(|value| [Some(value.clone()), other_half_of_day(param, value)]).flatten().collect()
    }
}

/// The LLM may take 3시 for another hour than the grammar does. The words are the time all the same.
fn other_half_of_day(param: &Param, value: &Value) -> Option<Value> {
    let at = match param.kind {
        ParamKind::Time(_) => 0,
        ParamKind::DateTime(_) => "2027-01-04T".len(),
        _ => return None,
    };
    let text = value.as_str()?;
    let hour: u8 = text.get(at..at + 2)?.parse().ok()?;
    Some(format!("{}{:02}{}", &text[..at], (hour + 12) % 24, &text[at + 2..]).into())
}

impl Line {
    /// Gives each argument one place of its own, and drops the defaults that were not said.
    pub fn settle(&mut self) -> Result<(), PassedOver> {
        self.args.retain(|arg| !(arg.is_default && arg.places.is_empty()));
        if self.args.iter().any(|arg| arg.places.is_empty()) {
            return Err(if self.is_first_turn { PassedOver::ArgumentNotSaid } else { PassedOver::EarlierTurns });
        }
        let (mut ways, mut steps) = (Vec::new(), 0);
        arrange(&self.args, &mut Vec::new(), &mut ways, &mut steps);
        let best = ways.iter().rev().max_by_key(|way| way.iter().map(Range::len).sum::<usize>());
        let best = best.ok_or(PassedOver::ArgumentUnclear)?;
        if steps > MOST_STEPS || ways.iter().any(|way| way.iter().zip(best).any(|(own, best)| !overlap(own, best))) {
            return Err(PassedOver::ArgumentUnclear);
        }
        self.args.iter_mut().zip(best).for_each(|(arg, place)| arg.places = vec![place.clone()]);
        self.args.sort_by_key(|arg| arg.places[0].start);
        Ok(())
    }

    /// The words that are in no value, in lower case and less their particles.
    pub fn frame_words(&self) -> Vec<String> {
        let is_free = |word: &Range<usize>| self.args.iter().flat_map(|arg| &arg.places).all(|own| !overlap(own, word));
        let free = words::of(&self.text).into_iter().filter(is_free);
        free.map(|word| words::stem(&self.text[word]).to_lowercase()).collect()
    }
}

/// Each way to go on from `taken` with places that do not overlap.
fn arrange(args: &[Arg], taken: &mut Vec<Range<usize>>, ways: &mut Vec<Vec<Range<usize>>>, steps: &mut usize) {
    let Some(arg) = args.get(taken.len()) else { return ways.push(taken.clone()) };
    for place in &arg.places {
        *steps += 1;
        if *steps <= MOST_STEPS && taken.iter().all(|own| !overlap(own, place)) {
            taken.push(place.clone());
            arrange(args, taken, ways, steps);
            taken.pop();
        }
    }
}
