//! Edits an input by words, lines and JSON nodes. Flipped bytes seldom leave Hangul or JSON intact.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::{app, header_and_body, json};

const CHAT: &str = include_str!("../dictionaries/chat.tsv");
const SPEC: &str = include_str!("../dictionaries/spec.tsv");
const JSON: &str = include_str!("../dictionaries/json.jsonl");
/// The tables whose last column lists words.
const LEXICONS: [&str; 9] = [
    include_str!("../../lexicons/ko/function.tsv"),
    include_str!("../../lexicons/ko/numbers.tsv"),
    include_str!("../../lexicons/ko/tails.tsv"),
    include_str!("../../lexicons/ko/time.tsv"),
    include_str!("../../lexicons/ko/units.tsv"),
    include_str!("../../lexicons/en/function.tsv"),
    include_str!("../../lexicons/en/numbers.tsv"),
    include_str!("../../lexicons/en/time.tsv"),
    include_str!("../../lexicons/en/units.tsv"),
];

/// The dictionary that a target draws on most.
#[derive(Clone, Copy)]
pub enum Words {
    Chat,
    Spec,
}

pub struct Mutator {
    seeds: Vec<&'static str>,
    words: Vec<String>,
    /// The words of each row, so that a row of many synonyms counts no more than another.
    lexicon: Vec<Vec<&'static str>>,
    json: Value,
    /// Counts the inputs of a run that has to be repeatable. Coverage is not: it varies with the
    /// keys of hash maps. So such a run derives each input from the seeds and this count alone.
    blind_runs: Option<AtomicU64>,
}

impl Mutator {
    /// `seeds` have a blank line between them.
    pub fn new(seeds: &'static str, words: Words) -> Self {
        let dictionary = match words {
            Words::Chat => CHAT,
            Words::Spec => SPEC,
        };
        let words_of = |row: &'static str| {
            let words = row.rsplit('\t').next().unwrap_or_default().split(", ");
            words.map(|word| word.trim_start_matches(['?', '='])).collect()
        };
        let first_run = std::env::var("MALGWI_FUZZ_SEED").ok().map(|seed| seed.parse::<u32>().expect("a number"));
        Self {
            seeds: seeds.trim_end().split("\n\n").collect(),
            words: rows(dictionary).flat_map(|row| row.split('\t')).map(unescaped).collect(),
            lexicon: LEXICONS.into_iter().flat_map(rows).map(words_of).collect(),
            json: rows(JSON).map(|row| row.parse::<Value>().expect("the dictionary is JSON")).collect(),
            blind_runs: first_run.map(|seed| AtomicU64::new(u64::from(seed) << 32)),
        }
    }

    /// As libFuzzer asks: changes the first `size` bytes of `data`, and gives their new number.
    pub fn mutate(&self, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
        let blind_run = self.blind_runs.as_ref().map(|runs| runs.fetch_add(1, Ordering::Relaxed));
        let mut edit = Edit { from: self, rng: Rng::with_seed(blind_run.unwrap_or(seed.into())), sentences: &[] };
        let mut input = if blind_run.is_some() || size == 0 || edit.one_in(30) {
            edit.pick(&self.seeds).to_string()
        } else {
            String::from_utf8_lossy(&data[..size]).into_owned()
        };
        let header = header_and_body(&input).0;
        edit.sentences = header.get("app").map_or(&[], |name| &app::named(name).sentences);
        for _ in 0..edit.rng.usize(1..=if blind_run.is_some() { 6 } else { 2 }) {
            input = edit.lines(&input);
        }
        let size = (0..=most.min(input.len())).rfind(|&end| input.is_char_boundary(end)).unwrap_or(0);
        data[..size].copy_from_slice(&input.as_bytes()[..size]);
        size
    }
}

fn rows(table: &str) -> impl Iterator<Item = &str> {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with("# "))
}

/// Dictionaries write what cannot be seen as JSON does.
fn unescaped(word: &str) -> String {
    serde_json::from_str(&format!("\"{word}\"")).unwrap_or_else(|_| word.to_owned())
}

struct Edit<'m> {
    from: &'m Mutator,
    rng: Rng,
    /// The examples of the application that the input names.
    sentences: &'m [String],
}

impl<'m> Edit<'m> {
    fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.rng.usize(..items.len())]
    }

    fn seed_line(&mut self) -> &'m str {
        let lines: Vec<_> = self.pick(&self.from.seeds).lines().collect();
        self.pick::<&str>(&lines)
    }

    fn lines(&mut self, input: &str) -> String {
        let mut lines: Vec<String> = input.split('\n').map(String::from).collect();
        // The header is the lesser part.
        let spares_header = lines.len() > 1 && input.starts_with('{') && !self.one_in(4);
        let at = self.rng.usize(usize::from(spares_header)..lines.len());
        match (self.rng.u32(..24), lines[at].parse::<Value>()) {
            (0, _) => drop(lines.remove(at)),
            (1, _) => lines.insert(at, self.pick(&lines).clone()),
            (2, _) => lines.insert(at + 1, self.seed_line().to_owned()),
            (3, _) if !self.sentences.is_empty() => lines[at].clone_from(self.pick(self.sentences)),
            (5.., Ok(mut value)) if lines[at].starts_with(['{', '[']) => {
                let node = json::node_mut(&mut value, self.rng.usize(..));
                self.node(node);
                lines[at] = value.to_string();
            }
            _ => self.text(&mut lines[at]),
        }
        lines.join("\n")
    }

    fn node(&mut self, node: &mut Value) {
        let donor = if self.one_in(2) { self.seed_line().parse().ok() } else { None };
        let donors = json::nodes(donor.as_ref().unwrap_or(&self.from.json));
        let entries: Vec<_> = donors.iter().filter_map(|donor| donor.as_object()).flatten().collect();
        match (node, self.rng.u32(..8)) {
            (node, 0) => *node = (*self.pick(&donors)).clone(),
            (Value::String(text), 3..) => self.text(text),
            (node @ Value::Number(_), 3..) => *node = self.rng.u32(..40).into(),
            (Value::Array(items), 1 | 2) => drop(items.pop()),
            (Value::Array(items), 3 | 4) => items.extend(items.first().cloned()),
            (Value::Array(items), _) => items.push((*self.pick(&donors)).clone()),
            (Value::Object(own), choice @ (1 | 2)) if !own.is_empty() => {
                let mut key = self.pick(&own.keys().cloned().collect::<Vec<_>>()).clone();
                let value = own.remove(&key).filter(|_| choice == 2);
                self.text(&mut key);
                own.extend(value.map(|value| (key, value)));
            }
            (Value::Object(own), _) if !entries.is_empty() => {
                let (key, value) = *self.pick(&entries);
                own.insert(key.clone(), value.clone());
            }
            (node, _) => *node = (*self.pick(&json::nodes(&self.from.json))).clone(),
        }
    }

    fn text(&mut self, text: &mut String) {
        let stretch = self.stretch(text);
        let (old, gap) = (&text[stretch.clone()], *self.pick(&["", " "]));
        let new = match self.rng.u32(..16) {
            0 | 1 => String::new(),
            2 => old.repeat(self.rng.usize(2..12)),
            3 => self.respelled(old),
            4 => text[self.stretch(text)].to_owned(),
            5..10 => self.piece(),
            10..13 => [old, gap, &self.piece()].concat(),
            _ => [&self.piece(), gap, old].concat(),
        };
        text.replace_range(stretch, &new);
    }

    /// A few characters, or a few runs of digits, of letters or of signs.
    fn stretch(&mut self, text: &str) -> Range<usize> {
        let class = |c: char| (c.is_ascii_digit(), c.is_alphabetic());
        let by_characters = self.one_in(4);
        let pairs = text.char_indices().skip(1).zip(text.chars());
        let inner = pairs.filter(|((_, c), before)| by_characters || class(*c) != class(*before));
        let borders: Vec<_> = [0].into_iter().chain(inner.map(|((at, _), _)| at)).chain([text.len()]).collect();
        let start = self.rng.usize(..borders.len());
        let end = start + *self.pick(&[0, 1, 1, 1, 1, 2, 3, 5]);
        borders[start]..borders[end.min(borders.len() - 1)]
    }

    fn piece(&mut self) -> String {
        match self.rng.u32(..12) {
            0 => self.rng.u64(..).wrapping_shr(self.rng.u32(..64)).to_string(),
            1..4 => {
                let row = self.pick(&self.from.lexicon);
                self.pick(row).to_string()
            }
            4..8 => {
                let source = if self.sentences.is_empty() { self.seed_line() } else { self.pick(self.sentences) };
                if self.one_in(6) { source } else { &source[self.stretch(source)] }.to_owned()
            }
            _ => self.pick(&self.from.words).clone(),
        }
    }

    /// As another keyboard, another system or a slip of the finger would have it.
    fn respelled(&mut self, words: &str) -> String {
        match self.rng.u32(..6) {
            0 => words.nfd().collect(),
            1 => words.to_uppercase(),
            2 => {
                words.chars().map(|c| char::from_u32(c as u32 + 0xFEE0).filter(|_| c.is_ascii()).unwrap_or(c)).collect()
            }
            3 => self.rng.char(..).into(),
            _ => {
                let (at, step) = (self.rng.usize(..=words.chars().count()), *self.pick(&[1, 4, 28, 588]));
                let slip = |(own, c)| char::from_u32(c as u32 + step).filter(|_| own == at).unwrap_or(c);
                words.chars().enumerate().map(slip).collect()
            }
        }
    }
}
