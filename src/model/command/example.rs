//! Learns from one sentence: its words, the places of its values, and their order.

use std::ops::Range;

use super::{Compiler, is_general, is_idle};
use crate::analyse::{Layout, Passage};
use crate::arrange::Arrange;
use crate::lang::{self, Force, Order};
use crate::model::counts::{Event, Sequence, Side};
use crate::model::frame::Shape;
use crate::model::sentence::Sentence;
use crate::model::slot::Occurrence;
use crate::model::terms::Closeness;
use crate::model::trigger::Trigger;
use crate::spec::Mark;
use crate::words::{Function, Marks, Roles, Sort, Word};

/// The bytes of a preposition or a particle, which a mark may leave out of a time.
const SHORT_WORD: usize = 4;

/// The words of one sentence, as terms.
pub(super) struct Outline {
    pub head: Option<usize>,
    pub things: Vec<usize>,
    params: Vec<usize>,
    pub force: Force,
}

impl Outline {
    pub fn shape(&self, is_key: impl Fn(usize) -> bool) -> Shape {
        let keys = self.things.iter().copied().filter(|&term| is_key(term)).map(Shape::Key);
        let params = self.params.iter().copied().map(Shape::Param);
        Shape::All(self.head.map(Shape::Head).into_iter().chain(keys).chain(params).collect())
    }
}

impl Compiler<'_> {
    fn is_text(&self, mark: &Mark) -> bool {
        self.command.params[mark.param].kind.is_text()
    }

    /// `samples` is how many sentences stand for the pattern that this one is from.
    pub(super) fn observe(&mut self, sentence: &Sentence, samples: Option<usize>) -> Outline {
        let passage = Passage::new(&sentence.message, sentence.message.all());
        let is_silent = |at: usize| {
            let is_implying = |mark: &Mark| mark.value.is_some() && passage.words[at].does(Function::NOT);
            sentence.mark_at(at).is_some_and(|mark| self.is_text(mark) || is_implying(mark))
        };
        let mut layout = passage.layout(&is_silent, &|_| true, false);
        for (mark, words) in &sentence.marked {
            match &mark.value {
                Some(_) => self.add_trigger(&passage, &mut layout, mark, words.clone()),
                None => {
                    let (words, is_text) = (words.clone(), self.is_text(mark));
                    self.count_value(&Occurrence {
                        sentence,
                        passage: &passage,
                        layout: &layout,
                        mark,
                        words,
                        is_text,
                    });
                }
            }
        }
        self.count_words(sentence, 1.0 / samples.unwrap_or(1) as f32);
        self.note_amounts(sentence, &passage, samples.is_some());
        let outline = self.outline(sentence, &passage, &layout, samples.is_some());
        self.model.forces.entry(outline.force).or_default().0 += 1.0;
        outline
    }

    fn add_trigger(&mut self, passage: &Passage, layout: &mut Layout, mark: &Mark, words: Range<usize>) {
        let is_spent = passage.words[words.clone()].iter().all(|word| word.is_spent);
        let words = layout.head.take_if(|_| is_spent).map_or(words, |verb| verb.at..verb.at + 1);
        let trigger = |value| Trigger::new(mark.param, value, passage.text(), &passage.message.words[words]);
        let known = &mut self.model.triggers;
        if let Some(trigger) = mark.value.as_ref().and_then(trigger).filter(|new| !known.contains(new)) {
            known.push(trigger);
        }
    }

    fn count(&mut self, event: Event) -> u32 {
        self.pooled.add(event);
        self.model.counts.add(event)
    }

    /// Counts the rarer use of a word that is now a value, and now none.
    fn note_dispute(&mut self, word: &Word, count: u32, other: Event) {
        self.disputed += u32::from(word.is_content() && count as f32 <= self.model.counts.of(other));
    }

    fn count_value(&mut self, seen: &Occurrence) {
        for event in self.model.slots[seen.mark.param].observe(seen) {
            if self.count(event) == 1 && matches!(event, Event::Value(..)) {
                self.model.slots[seen.mark.param].note_new_value(seen.passage.language.order());
            }
        }
    }

    fn count_rims(&mut self, sentence: &Sentence, word: &Word) {
        let (text, marks) = (&sentence.message.text, sentence.marked.iter().map(|(mark, _)| &mark.bytes));
        let whole = text.original_bytes(word.stem);
        let marks = marks.filter(|own| own.start < whole.end && whole.start < own.end);
        let (start, end) =
            marks.fold((whole.end, whole.start), |(start, end), own| (start.min(own.start), end.max(own.end)));
        for (side, is_left_out) in
            [(Side::Left, whole.start + SHORT_WORD < start), (Side::Right, end + SHORT_WORD < whole.end)]
        {
            self.pooled.add(Event::Rim(side, side.rim(text, word), is_left_out));
        }
    }

    fn count_words(&mut self, sentence: &Sentence, weight: f32) {
        let mut sequence = Sequence::default();
        for (at, word) in sentence.message.words.iter().enumerate() {
            let lemma = word.form.lemma;
            match sentence.marked.iter().find(|(_, words)| words.contains(&at)) {
                Some((mark, words)) => {
                    let count = self.count(Event::InValue(lemma));
                    self.note_dispute(word, count, Event::Outside(lemma));
                    if self.is_text(mark) {
                        self.count(Event::InText(lemma));
                    } else if mark.value.is_none() {
                        self.count_rims(sentence, word);
                    }
                    if words.start == at {
                        sequence.push(self.model.slots[mark.param].key);
                    }
                }
                None if word.does(Function::STOP | Function::COMMA) => {}
                None => {
                    sequence.push(lemma);
                    let count = self.count(Event::Outside(lemma));
                    self.note_dispute(word, count, Event::InValue(lemma));
                    if word.is_content() {
                        self.words += 1;
                        self.lone_words =
                            (self.lone_words + u32::from(count == 1)).saturating_sub(u32::from(count == 2));
                    }
                }
            }
        }
        let mut params: Vec<usize> = sentence.marked.iter().map(|(mark, _)| mark.param).collect();
        let keys: Vec<_> = params.iter().map(|&param| self.model.slots[param].key).collect();
        let next = keys.windows(2).map(|pair| Event::Next(pair[0], pair[1]));
        let before = keys.iter().enumerate().flat_map(|(at, &later)| {
            keys[..at].iter().rev().take(8).map(move |&earlier| Event::Before(earlier, later))
        });
        for event in sequence
            .pairs()
            .map(|(a, b)| Event::Pair(a, b))
            .chain([sequence.frame(), Event::params(keys.iter().copied())])
            .chain(next)
            .chain(before)
        {
            self.model.counts.add(event);
        }
        params.arrange();
        params.dedup();
        params.into_iter().for_each(|param| self.model.slots[param].sentences += weight);
        self.model.sentences += 1;
    }

    /// Notes whether raising and lowering are to a value or by one.
    fn note_amounts(&mut self, sentence: &Sentence, passage: &Passage, is_pattern: bool) {
        let adjusts =
            passage.words.iter().any(|word| word.roles().contains(Roles::ADJUSTING) || word.does(Function::MORE));
        // Such a pattern leaves its particles out.
        let shows_cases = !is_pattern || passage.language.order() == Order::HeadFirst;
        for (mark, words) in sentence.marked.iter().filter(|(mark, _)| self.command.params[mark.param].kind.is_amount())
        {
            let case = lang::case(&passage.words, words.clone());
            if case.intersects(Marks::TO | Marks::UNTIL) {
                self.model.takes_target = true;
            } else if mark.value.is_none() && (case.contains(Marks::BY) || adjusts && shows_cases) {
                self.model.takes_amount = true;
            }
        }
    }

    /// Adds the words outside values to the terms.
    pub(super) fn outline(
        &mut self,
        sentence: &Sentence,
        passage: &Passage,
        layout: &Layout,
        is_pattern: bool,
    ) -> Outline {
        let is_free = |at: &usize| sentence.mark_at(*at).is_none();
        let head = layout.head.map(|head| head.at).filter(is_free);
        let force = match layout.force {
            // A pattern gives its verb in the dictionary form, which reads as a statement.
            Force::Remark | Force::Intent | Force::Being | Force::Empty if is_pattern => Force::Request,
            force => force,
        };
        let params = sentence.marked.iter().map(|(mark, _)| mark.param).collect();
        let mut outline = Outline { head: None, things: Vec::new(), params, force };
        let is_verb = |word: &Word| {
            word.is_a(Sort::Action) && !word.is_a(Sort::Thing) && !word.is_light() && word.is_content()
                || !word.reservations().is_empty()
        };
        let free = || (0..passage.words.len()).filter(is_free).map(|at| (at, passage.words[at]));
        let has_second_verb = free().any(|(at, word)| Some(at) != head && is_verb(word));
        for (at, word) in free() {
            let is_head = head == Some(at);
            let implies = |trigger: &Trigger| {
                trigger.match_at(passage.text(), &[word]).is_some_and(|(_, closeness)| closeness > Closeness::Loose)
            };
            let is_greeting = force == Force::Empty && word.does(Function::SOCIAL);
            if !is_head && !is_greeting && is_idle(word) || self.model.triggers.iter().any(implies) {
                continue;
            }
            let reservations = if is_head { Marks::empty() } else { word.reservations() };
            let Some(term) = self.model.terms.add(word, reservations, self.synonyms) else { continue };
            let own = &mut self.model.terms.all[term];
            own.is_head |= is_head;
            own.leads_alone |=
                is_head && !has_second_verb && matches!(force, Force::Request | Force::Bare | Force::Intent);
            own.is_in_pattern |= is_pattern;
            self.add_parts(passage.text().str(word.stem), word);
            match is_head {
                true => outline.head = Some(term).filter(|_| !word.is_light()),
                false => outline.things.extend((!is_general(word)).then_some(term)),
            }
        }
        outline
    }

    /// Whoever writes "shipping cost" also knows "shipping".
    fn add_parts(&mut self, phrase: &str, word: &Word) {
        let is_compound = phrase.contains(' ') && word.is_a(Sort::Thing) && !word.is_a(Sort::Action);
        for part in phrase.split(' ').filter(|_| is_compound) {
            for word in self.read(part).message.words.iter().filter(|word| word.is_content() && !word.is_value()) {
                self.model.terms.add(word, Marks::empty(), self.synonyms);
            }
        }
    }
}
