//! Where the value of one parameter stands, and what it looks like.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use smallvec::SmallVec;

use super::counts::{Event, Side, SlotId};
use super::sentence::Sentence;
use crate::analyse::{Layout, Passage, Place};
use crate::lang::{self, Order, TextEnding};
use crate::spec::Mark;
use crate::text::{Kind, Text};
use crate::value::Reading;
use crate::words::{Concept, Function, Key, Marks, Sort, Word};

#[derive(Debug, Default)]
pub(crate) struct Slot {
    /// Stands for the parameter among words.
    pub key: Key,
    /// What it is called.
    pub names: Vec<Concept>,
    /// The cases that its values were seen in, or that its name implies.
    pub cases: Marks,
    pub cases_of_name: Marks,
    pub counters: Vec<Concept>,
    /// The sorts of reading that examples show for it.
    pub readings: Vec<Discriminant<Reading>>,
    /// How many sentences have it.
    pub sentences: f32,
    /// Whether an example has it in a clause beside the request.
    pub in_background: bool,
    by_order: [Usage; 2],
    pub text: TextShape,
}

/// Counts of its values in sentences of one word order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub values: f32,
    /// With a case that shows a role, and with one that makes it a goal.
    pub cased: f32,
    pub as_goal: f32,
    /// Those that are real words and no placeholder, how many of them differ, their words, and those with a capital.
    pub spelled: f32,
    pub distinct: f32,
    pub words: f32,
    pub capitalised: f32,
}

#[derive(Debug, Default)]
pub(crate) struct TextShape {
    pub ending: TextEnding,
    /// How many texts were seen, how many had digits, and their lengths in characters.
    pub count: f32,
    pub with_digits: f32,
    pub log_length_sum: f32,
    pub holds_clauses: bool,
    pub holds_lists: bool,
    pub holds_times: bool,
    pub holds_actions: bool,
    /// Whether anything shows it as only a part of the message.
    pub has_frame: bool,
    /// A bit for each file of the thesaurus that its words are from.
    pub topics: u64,
}

/// The nearest words that say something, before and after `range`.
pub(crate) fn neighbours<'w>(words: &[&'w Word], range: Range<usize>) -> [Option<&'w Word>; 2] {
    let is_passed = |word: &&&Word| {
        word.does(Function::FILLER | Function::PREPOSITION | Function::COLON | Function::AUXILIARY)
            && !word.does(Function::AND)
    };
    let says_something = |word: &&&Word| !is_passed(word);
    let after =
        words[range.end..].iter().take(3).find(says_something).filter(|_| !words[range.end - 1].has(Marks::JOINED));
    [words[..range.start].iter().rev().take(4).find(says_something).copied(), after.copied()]
}

impl Side {
    /// The outermost token of a word's stem. All digits are alike.
    pub fn rim(self, text: &Text, word: &Word) -> Key {
        let token = &text.tokens()[if self == Self::Left { word.stem.start } else { word.stem.end - 1 }];
        if token.kind == Kind::Digits { Key::EDGE } else { Key::of(text.token_str(token)) }
    }

    /// The two words beyond a border, the nearer first. A full stop is as good as the end.
    pub fn beyond<'w>(self, words: &[&'w Word], border: usize) -> [Option<&'w Word>; 2] {
        let at = |index: Option<usize>| words.get(index?).copied().filter(|word| !word.does(Function::STOP));
        match self {
            Self::Left => [at(border.checked_sub(1)), at(border.checked_sub(2))],
            Self::Right => [at(Some(border)), at(Some(border + 1))],
        }
    }

    /// What is counted of them: the word, the pair and the category.
    pub fn events(self, slot: SlotId, [near, far]: [Option<&Word>; 2]) -> [Event; 3] {
        let lemma = |word: Option<&Word>| word.map_or(Key::EDGE, |word| word.form.lemma);
        [
            Event::Beside(slot, self, lemma(near)),
            Event::BesidePair(slot, self, lemma(near).then(lemma(far).0)),
            Event::BesideCategory(slot, self, near.map_or(Key::EDGE, |word| word.form.category)),
        ]
    }
}

fn note<T: PartialEq>(known: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !known.contains(&item) {
            known.push(item);
        }
    }
}

impl Slot {
    pub(super) fn named(key: Key) -> Self {
        Self { key, ..Self::default() }
    }

    pub fn id(&self, order: Order) -> SlotId {
        SlotId::new(self.key, order)
    }

    pub fn usage(&self, order: Order) -> &Usage {
        &self.by_order[order as usize]
    }

    pub fn is_named_by(&self, word: &Word) -> bool {
        word.concepts().any(|concept| self.names.contains(&concept))
    }

    /// Whether its value is what something becomes or where it goes, so that a value in a story is another.
    pub fn is_goal(&self) -> bool {
        let total = |count: fn(&Usage) -> f32| self.by_order.iter().map(count).sum::<f32>();
        self.cases_of_name.intersects(Marks::GOAL) || total(|own| own.as_goal) * 2.0 >= total(|own| own.values).max(1.0)
    }

    /// Learns from one marked value, and gives what is to be counted of it.
    pub(super) fn observe(&mut self, seen: &Occurrence) -> SmallVec<[Event; 32]> {
        let (words, range) = (&seen.passage.words, seen.words.clone());
        let (order, last) = (seen.passage.language.order(), words[range.end - 1]);
        let (id, case) = (self.id(order), lang::case(words, range.clone()));
        self.cases |= case;
        self.in_background |= seen.layout.places[range.start] != Place::Request;
        let usage = &mut self.by_order[order as usize];
        usage.values += 1.0;
        usage.cased += f32::from(case.intersects(Marks::ROLES));
        usage.as_goal += f32::from(case.intersects(Marks::GOAL));
        let mut events = SmallVec::new();
        events.extend(Side::Left.events(id, Side::Left.beyond(words, range.start)));
        events.extend(Side::Right.events(id, Side::Right.beyond(words, range.end)));
        for (side, word) in [Side::Left, Side::Right].into_iter().zip(neighbours(words, range.clone())) {
            events.extend(word.into_iter().flat_map(Word::concepts).map(|concept| Event::Near(id, side, concept)));
        }
        events.push(Event::Tail(id, last.form.tail));
        if !seen.is_text {
            let is_counter =
                |next: &&&Word| next.is_a(Sort::Counter) || next.span.start < last.span.end && !next.is_value();
            let counters = words[range.start + 1..].iter().take(range.len()).filter(is_counter);
            note(&mut self.counters, counters.flat_map(|next| next.concepts()));
            note(&mut self.readings, words[range.clone()].iter().flat_map(|word| &word.readings).map(discriminant));
        }
        let is_said = |at: usize| !range.contains(&at) && words[at].is_content();
        self.text.has_frame |= (0..words.len()).any(is_said);
        if seen.sentence.is_placeholder(range.start) {
            return events;
        }
        usage.spelled += 1.0;
        usage.capitalised += f32::from(words[range.clone()].iter().any(|word| word.form.is_capitalised));
        usage.words += range.len() as f32;
        for word in &words[range.clone()] {
            events.extend([Event::Inside(id, word.form.lemma), Event::InsideCategory(id, word.form.category)]);
        }
        events.push(Event::End(id, Side::Left, words[range.start].form.category));
        events.push(Event::End(id, Side::Right, last.form.category));
        events.push(Event::EndWord(id, Side::Left, words[range.start].form.lemma));
        events.push(Event::EndWord(id, Side::Right, last.form.lemma));
        let (text, bytes) = (seen.passage.text(), &seen.mark.bytes);
        events.push(Event::Suffix(id, Key::of_suffix(&text.original()[bytes.clone()])));

        events.push(Event::Value(id, Key::of(&seen.passage.text().original()[seen.mark.bytes.clone()])));
        if seen.is_text {
            self.text.observe(seen, case);
        }
        events
    }

    pub(super) fn note_new_value(&mut self, order: Order) {
        self.by_order[order as usize].distinct += 1.0;
    }
}

/// One marked value in its sentence.
pub(super) struct Occurrence<'a> {
    pub sentence: &'a Sentence<'a>,
    pub passage: &'a Passage<'a>,
    pub layout: &'a Layout,
    pub mark: &'a Mark,
    pub words: Range<usize>,
    pub is_text: bool,
}

impl TextShape {
    fn observe(&mut self, seen: &Occurrence, case: Marks) {
        let (text, inside) = (seen.passage.text(), &seen.passage.words[seen.words.clone()]);
        let (said, last) = (&text.original()[seen.mark.bytes.clone()], inside[inside.len() - 1]);
        let any = |holds: fn(&Word) -> bool| inside.iter().any(|word| holds(word));
        self.count += 1.0;
        self.log_length_sum += (said.chars().count().max(1) as f32).ln();
        self.with_digits += f32::from(inside.iter().any(|word| text.tokens()[word.stem.start].kind == Kind::Digits));
        self.holds_clauses |= any(|word| {
            word.is_finite() || word.does(Function::SUBJECT | Function::AUXILIARY) && !word.does(Function::FILLER)
        });
        self.holds_lists |= any(|word| word.does(Function::AND | Function::COMMA));
        self.holds_times |= any(|word| word.is_sure_value && matches!(word.readings.first(), Some(Reading::Time(_))));
        self.holds_actions |= any(|word| word.is_a(Sort::Action) && lang::of_word(word).may_be_verb(word));
        self.topics |= inside.iter().map(|word| topics(word)).fold(0, |all, own| all | own);
        let is_whole = text.original_bytes(last.span).end <= seen.mark.bytes.end;
        let ends_at_stem = text.original_bytes(last.stem).end == seen.mark.bytes.end;
        self.ending.cases |= case;
        self.ending.keeps_quotative |= is_whole && last.has(Marks::NAMED);
        self.ending.drops_honorific |= ends_at_stem && seen.passage.language.has_honorific(text, last, last.stem.end);
    }

    /// Whether the thesaurus knows the word as a thing of a sort that no example has.
    pub fn is_foreign(&self, word: &Word) -> bool {
        topics(word) != 0 && topics(word) & self.topics == 0
    }
}

fn topics(word: &Word) -> u64 {
    word.meanings().filter(|meaning| meaning.sort == Sort::Thing).fold(0, |all, own| all | 1 << (own.topic % 64))
}
