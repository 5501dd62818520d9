//! Where the value of one parameter stands, and what it looks like.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use smallvec::SmallVec;

use super::sentence::{PLACEHOLDER, Sentence};
use crate::spec::Mark;
use crate::value::Reading;
use crate::words::{Class, Concept, Function, Marks, Sort, Word};

#[derive(Debug, Default)]
pub(crate) struct Habits {
    /// What it is called.
    pub names: Vec<Concept>,
    /// The cases that its values were seen in, or that its name implies.
    pub cases: Marks,
    /// Whether its name says that something comes from it: `from`, `sender`.
    pub is_source: bool,
    pub before: Vec<Concept>,
    pub after: Vec<Concept>,
    pub counters: Vec<Concept>,
    /// The sorts of reading that examples show for it.
    pub readings: Vec<Discriminant<Reading>>,
    /// For each parameter, how much more often this one comes before it than after it.
    pub precedence: Vec<i32>,
    pub text: TextHabits,
}

/// What stands next to a text value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    /// The start or the end of the clause.
    Open,
    Word(Concept),
    Value,
}

#[derive(Debug, Default)]
pub(crate) struct TextHabits {
    pub left: Vec<Edge>,
    pub right: Vec<Edge>,
    /// The particles and endings that were left out of it: 라고.
    pub trailers: Vec<String>,
    /// Whether English shows it with no preposition, and with one.
    pub stands_bare: bool,
    pub follows_preposition: bool,
    pub keeps_article: bool,
    pub keeps_ending: bool,
    pub starts_with_verb: bool,
    pub holds_clauses: bool,
    pub holds_times: bool,
    /// The most words that it was seen with; 0 if only patterns show it.
    pub longest: usize,
}

/// The case of the value at `at`. Korean puts it on a counter or a noun that follows: 5개로, 강남 지점에서.
pub(crate) fn case_of(words: &[&Word], at: usize) -> Marks {
    let word = words[at];
    let side = word.readings.iter().find_map(|reading| match reading {
        Reading::Time(time) if time.is_open() => Some(if time.is_deadline() { Marks::UNTIL } else { Marks::FROM }),
        _ => None,
    });
    let carries = |next: &&&Word| next.is_korean && next.is_content() && !next.is_value() && next.class != Class::Verb;
    let next = words.get(at + 1).filter(|_| word.span == word.stem && !word.has(Marks::CASES)).filter(carries);
    (word.marks | next.map_or(Marks::empty(), |next| next.marks)) & Marks::CASES | side.unwrap_or_default()
}

/// What the nearest words that say something may be, before and after `range`. A value counts as its lexicon.
pub(crate) fn neighbours(words: &[&Word], range: Range<usize>) -> [SmallVec<[Concept; 8]>; 2] {
    let is_passed = |word: &&&Word| {
        word.does(Function::FILLER | Function::PREPOSITION | Function::COLON | Function::AUXILIARY)
            && !word.does(Function::AND)
    };
    let concepts = |word: Option<&&Word>| {
        let lexicons = word.into_iter().flat_map(|word| &word.names).map(|name| Concept(u32::MAX - name.lexicon));
        word.into_iter().flat_map(|word| word.concepts()).chain(lexicons).collect()
    };
    let after = words.get(range.end).filter(|_| !words[range.end - 1].has(Marks::JOINED));
    [concepts(words[..range.start].iter().rfind(|word| !is_passed(word))), concepts(after)]
}

fn note<T: PartialEq>(known: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !known.contains(&item) {
            known.push(item);
        }
    }
}

impl Habits {
    /// Learns from one marked value, which covers the words in `range`.
    pub(super) fn observe(&mut self, sentence: &Sentence, mark: &Mark, range: Range<usize>, is_text: bool) {
        let words: Vec<&Word> = sentence.words.iter().collect();
        let (first, last) = (range.start, range.end - 1);
        self.cases |=
            if words[last].is_korean || !is_text { case_of(&words, last) } else { words[first].marks & Marks::CASES };
        self.cases |= first
            .checked_sub(1)
            .filter(|&at| words[at].does(Function::PREPOSITION))
            .map_or(Marks::empty(), |at| words[at].marks);
        let [before, after] = neighbours(&words, range.clone());
        note(&mut self.before, before);
        note(&mut self.after, after);
        let counters = words[first + 1..].iter().take(range.len()).filter(|next| {
            next.is_a(Sort::Counter) || next.span.start < words[last].span.end && !is_text && !next.is_value()
        });
        note(&mut self.counters, counters.flat_map(|next| next.concepts()));
        note(&mut self.readings, words[range.clone()].iter().flat_map(|word| &word.readings).map(discriminant));
        for (other, _) in &sentence.marked {
            self.precedence[other.param] += other.bytes.start.cmp(&mark.bytes.start) as i32;
        }
        if is_text {
            self.text.observe(sentence, mark, range);
        }
    }
}

impl TextHabits {
    /// Whether nothing shows it as only a part of the message.
    pub fn is_everything(&self) -> bool {
        self.left.iter().chain(&self.right).all(|edge| *edge == Edge::Open)
    }

    fn observe(&mut self, sentence: &Sentence, mark: &Mark, range: Range<usize>) {
        let (text, words) = (&sentence.text, &sentence.words);
        let says_something = |at: &usize| words[*at].is_content() || sentence.mark_at(*at).is_some();
        let edges = |at: Option<usize>| match at {
            None => vec![Edge::Open],
            Some(at) if sentence.mark_at(at).is_some() || words[at].is_a(Sort::Counter) => vec![Edge::Value],
            Some(at) => words[at].concepts().map(Edge::Word).collect(),
        };
        note(&mut self.left, edges((0..range.start).rfind(says_something)));
        note(&mut self.right, edges((range.end..words.len()).find(says_something)));
        let (inside, last) = (&words[range.clone()], &words[range.end - 1]);
        let trailer =
            text.original().get(mark.bytes.end..text.original_bytes(last.span).end).unwrap_or_default().trim();
        note(&mut self.trailers, (!trailer.is_empty()).then(|| trailer.to_owned()));
        let before = words[..range.start].iter().rfind(|word| !word.does(Function::ARTICLE));
        self.stands_bare |= before.is_none_or(|word| !word.is_korean && !word.does(Function::PREPOSITION))
            && words.iter().all(|word| !word.is_korean);
        self.follows_preposition |= before.is_some_and(|word| word.does(Function::PREPOSITION));
        if text.str(last.stem) == PLACEHOLDER {
            return;
        }
        self.keeps_article |= inside[0].does(Function::ARTICLE);
        self.keeps_ending |= trailer.is_empty() && last.has(Marks::NAMED);
        self.starts_with_verb |= inside[0].class == Class::Verb && !inside[0].is_korean;
        self.holds_clauses |=
            inside.iter().any(|word| word.is_finite() || word.does(Function::SUBJECT | Function::AUXILIARY));
        self.holds_times |=
            inside.iter().flat_map(|word| &word.readings).any(|reading| matches!(reading, Reading::Time(_)));
        self.longest = self.longest.max(inside.len());
    }
}
