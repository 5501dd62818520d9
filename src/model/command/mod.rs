//! What is known of one command, and the compiler that learns it from the command's wording.

mod example;
mod pattern;

use rustc_hash::{FxHashMap, FxHashSet};

use super::MANY_EXAMPLES;
use super::counts::{Counts, Event};
use super::frame::{Frame, Shape};
use super::sentence::Sentence;
use super::slot::Slot;
use super::tagger::Tagger;
use super::terms::{Closeness, Synonyms, Terms};
use super::trigger::Trigger;
use super::wording::{Sentences, Wording};
use crate::analyse::{Border, Passage};
use crate::arrange::Arrange;
use crate::lang::{self, Force, Order};
use crate::spec::{Command, Spec};
use crate::words::{Concept, Function, Key, Roles, Sort, Vocabulary, Word};
use example::Outline;

/// A word in this share of a command's sentences is part of every request for it.
const KEY_SUPPORT: f32 = 0.75;
/// Keeps the comparing of thousands of frames linear.
const MOST_COMPARED: usize = 64;
/// Every message is held against the frames, so further ones would cost more than they tell.
const MOST_FRAMES: usize = 256;

#[derive(Debug, Default)]
pub(crate) struct CommandModel {
    pub terms: Terms,
    pub frames: Vec<Frame>,
    /// One for each parameter.
    pub slots: Vec<Slot>,
    pub triggers: Vec<Trigger>,
    pub counts: Counts,
    /// For each word order.
    pub taggers: [Option<Tagger>; 2],
    /// How many sentences those are from.
    pub sentences: u32,
    /// How many examples and patterns.
    pub phrasings: f32,
    /// The share of their words that only one has: how likely a new word is in a request for it.
    pub novelty: f32,
    /// How many words of a sentence other sentences mark in another way.
    pub dispute: f32,
    pub is_well_shown: bool,
    /// How many sentences have each force, and how many of their clauses.
    forces: FxHashMap<Force, (f32, f32)>,
    /// The verbs that examples forbid: the "forget" of "don't forget".
    pub forbidden: FxHashSet<Concept>,
    /// The things that the examples of a `free_text` command are about.
    pub topics: FxHashSet<Concept>,
    /// How many examples join two things with "and", and are still one request.
    pub joined: u32,
    /// The roles of all the words that lead its requests.
    pub head_roles: Roles,
    /// Whether it only looks something up, and so may be asked for with a question.
    pub is_query: bool,
    /// Whether it gives a list of things.
    pub is_search: bool,
    /// Whether any of its patterns has a `{param=value}`.
    pub sets_values: bool,
    /// Whether "up by 2" is a request for it, and whether "up to 24" is.
    pub takes_amount: bool,
    pub takes_target: bool,
}

impl CommandModel {
    /// Whether it puts a new value in the place of an old one.
    pub fn is_setter(&self) -> bool {
        !self.is_query && self.head_roles.intersects(Roles::SETTING | Roles::CHANGING | Roles::ADJUSTING)
    }

    /// Whether it stops or reverses something.
    pub fn undoes(&self) -> bool {
        self.terms.all.iter().any(|term| term.is_head && term.undoes)
    }

    /// Whether an example gives the parameter this very value.
    pub fn has_value(&self, param: usize, order: Order, said: &str) -> bool {
        self.counts.has(Event::Value(self.slots[param].id(order), Key::of(said)))
    }

    /// How many of its sentences are said with this force.
    pub fn shows(&self, force: Force) -> f32 {
        self.forces.get(&force).map_or(0.0, |own| own.0)
    }

    /// Whether any clause of its sentences is.
    pub fn has_clause(&self, force: Force) -> bool {
        self.forces.get(&force).is_some_and(|own| own.1 > 0.0)
    }

    /// Whether it is asked for by telling how things are: "the printer is jammed".
    pub fn is_told(&self) -> bool {
        [Force::Remark, Force::Past, Force::Negated, Force::Reason].into_iter().any(|force| self.shows(force) > 0.0)
    }
}

pub(super) struct Compiler<'a> {
    spec: &'a Spec,
    command: &'a Command,
    wording: &'a Wording<'a>,
    vocabulary: &'a Vocabulary,
    synonyms: &'a Synonyms,
    pooled: &'a mut Counts,
    model: CommandModel,
    /// The words outside values, and how many of them stand only once.
    words: u32,
    lone_words: u32,
    disputed: u32,
}

impl<'a> Compiler<'a> {
    pub fn new(
        spec: &'a Spec,
        wording: &'a Wording<'a>,
        vocabulary: &'a Vocabulary,
        synonyms: &'a Synonyms,
        pooled: &'a mut Counts,
    ) -> Self {
        let model =
            CommandModel { is_well_shown: wording.command.examples.len() >= MANY_EXAMPLES, ..Default::default() };
        Self {
            spec,
            command: wording.command,
            wording,
            vocabulary,
            synonyms,
            pooled,
            model,
            words: 0,
            lone_words: 0,
            disputed: 0,
        }
    }

    fn read<'t>(&self, words: &'t str) -> Sentence<'t> {
        Sentence::plain(words, self.spec.locale, self.vocabulary)
    }

    pub fn compile(mut self, sentences: &Sentences) -> CommandModel {
        let command = self.command;
        sentences.examples.iter().for_each(|sentence| self.note_manner(sentence));
        // With an open vocabulary, words count only for where the values stand.
        if command.free_text && command.params.is_empty() {
            return self.model;
        }
        let names = command.params.iter().zip(&self.wording.param_names);
        self.model.slots = names.map(|(param, names)| self.slot(&param.name, names)).collect();
        let examples: Vec<Outline> = sentences.examples.iter().map(|sentence| self.observe(sentence, None)).collect();
        self.model.taggers = [Order::HeadFirst, Order::HeadLast].map(|order| {
            let is_in_order = |own: &&Sentence| lang::of(&own.message.words).order() == order;
            Tagger::train(command, &sentences.examples.iter().filter(is_in_order).collect::<Vec<_>>())
        });
        let mut sampled: Vec<Vec<Outline>> = Vec::new();
        for (pattern, samples) in command.patterns.iter().zip(&sentences.samples) {
            let outlines: Vec<_> = samples.iter().map(|sentence| self.observe(sentence, Some(samples.len()))).collect();
            self.add_pattern(pattern, &outlines);
            sampled.push(outlines);
        }
        self.add_title(sentences, examples.is_empty() && sampled.is_empty());
        let support = self.support(sentences);
        for (outline, example) in examples.iter().zip(&command.examples) {
            let shape = self.example_shape(outline, &support);
            self.add_frame(Frame { shape, force: outline.force, is_pattern: false, source: example.text.clone() });
        }
        self.sum_up(&sentences.title, examples.iter().chain(sampled.iter().filter_map(|own| own.first())));
        self.model
    }

    fn note_manner(&mut self, sentence: &Sentence) {
        let (message, model) = (&sentence.message, &mut self.model);
        let is_in_text = |at: usize| {
            !self.command.free_text
                && sentence.mark_at(at).is_some_and(|mark| self.command.params[mark.param].kind.is_text())
        };
        for clause in message.clauses.iter().filter(|clause| !clause.words.clone().any(is_in_text)) {
            model.forces.entry(clause.force).or_default().1 += 1.0;
            if clause.force == Force::Forbidden {
                model.forbidden.extend(message.verb_of(clause).into_iter().flat_map(Word::concepts));
            }
        }
        model.joined += u32::from(message.clauses.iter().any(|clause| clause.border == Border::Joined));
        if self.command.free_text {
            let nouns = message.words.iter().filter(|word| word.is_content() && !word.is_predicate());
            model.topics.extend(nouns.flat_map(Word::concepts));
        }
    }

    fn slot(&self, name: &str, names: &[String]) -> Slot {
        let mut slot = Slot::named(Key::of(name).then(u32::MAX));
        for name in names {
            for word in self.read(name).message.words.iter().filter(|word| word.is_content()) {
                let grouped = word.concepts().filter_map(|concept| self.synonyms.get(&concept)).flatten();
                slot.names.extend(word.concepts().chain(grouped.map(|sense| sense.concept)));
            }
            slot.cases_of_name |= lang::ALL.iter().map(|language| language.case_of_name(name)).collect();
        }
        slot.cases = slot.cases_of_name;
        slot
    }

    fn add_frame(&mut self, mut frame: Frame) {
        frame.shape = frame.shape.simplified();
        let CommandModel { frames, terms, .. } = &mut self.model;
        frame.shape.each_key(&mut |term| terms.all[term].is_key = true);
        let mut latest = frames.iter().rev().take(MOST_COMPARED);
        let is_new = !latest.any(|known| (known.force, &known.shape) == (frame.force, &frame.shape));
        if is_new && (frame.is_pattern || frames.len() < MOST_FRAMES) {
            frames.push(frame);
        }
    }

    /// The command's name is one more way to ask for it, and its description one more stock of words.
    fn add_title(&mut self, sentences: &Sentences, is_all_there_is: bool) {
        let passage = Passage::new(&sentences.title.message, sentences.title.message.all());
        let title = self.outline(&sentences.title, &passage, &passage.layout(&|_| false, &|_| true, false), true);
        if is_all_there_is || title.things.len() + usize::from(title.head.is_some()) > 1 {
            let (shape, source) = (title.shape(|_| true), self.command.name.clone());
            self.add_frame(Frame { shape, force: Force::Request, is_pattern: false, source });
        }
        let Some(Sentence { message, .. }) = &sentences.description else { return };
        let head =
            Passage::new(message, message.all()).layout(&|_| false, &|_| true, false).head.filter(|head| head.is_verb);
        for (at, word) in message.words.iter().enumerate().filter(|(_, word)| word.is_content() && !word.is_value()) {
            if let Some(term) = self.model.terms.add(word, word.reservations(), self.synonyms) {
                self.model.terms.all[term].is_head |= head.is_some_and(|head| head.at == at);
            }
        }
    }

    /// For each term, the share of the command's examples and patterns that have it or its like.
    fn support(&self, sentences: &Sentences) -> Vec<f32> {
        let terms = &self.model.terms;
        let mut support = vec![0.0; terms.all.len()];
        let total = (sentences.examples.len() + sentences.samples.len()) as f32;
        let samples =
            sentences.samples.iter().flat_map(|own| own.iter().map(|sample| (sample, 1.0 / own.len() as f32)));
        for (sentence, weight) in sentences.examples.iter().map(|example| (example, 1.0)).chain(samples) {
            let matches = sentence.message.words.iter().flat_map(|word| terms.matches(word, word.reservations()));
            let mut covered: Vec<_> =
                matches.filter(|own| own.closeness > Closeness::Loose).map(|own| own.term).collect();
            covered.arrange();
            covered.dedup();
            covered.into_iter().for_each(|term| support[term] += weight / total);
        }
        support
    }

    /// An example demands its head, and those of its other words that the command has most often.
    fn example_shape(&self, outline: &Outline, support: &[f32]) -> Shape {
        let is_summary = |term: usize| self.model.terms.all[term].roles.contains(Roles::SUMMARY);
        let has_subject = outline.things.iter().any(|&term| !is_summary(term));
        let weight = |term: usize| if has_subject && is_summary(term) { 0.0 } else { support[term] };
        let highest = outline.things.iter().map(|&term| weight(term)).fold(0.0, f32::max);
        outline.shape(|term| weight(term) >= highest.min(KEY_SUPPORT) - 1e-4)
    }

    fn sum_up<'o>(&mut self, title: &Sentence, outlines: impl Iterator<Item = &'o Outline>) {
        let model = &mut self.model;
        let heads = model.terms.all.iter().filter(|term| term.is_head).map(|term| term.roles);
        model.head_roles = heads.chain(model.triggers.iter().map(|trigger| trigger.roles)).collect();
        let (mut asking, mut acting) = (0, 0);
        for outline in outlines {
            match outline.head.map(|term| model.terms.all[term].roles) {
                _ if outline.force == Force::Question => asking += 1,
                Some(roles) if roles.contains(Roles::ASKING) => asking += 1,
                Some(_) => acting += 1,
                None => {}
            }
        }
        let words = &title.message.words;
        let title_roles: Roles = words.iter().map(Word::roles).collect();
        let is_titled_so =
            title_roles.intersects(Roles::ASKING | Roles::SUMMARY) || words.first().is_some_and(Word::is_light);
        model.is_query = asking + usize::from(is_titled_so) > acting;
        model.phrasings = (self.command.examples.len() + self.command.patterns.len()) as f32;
        model.is_search = title_roles.contains(Roles::SEARCHING);
        model.sets_values = self.command.patterns.iter().any(|pattern| pattern.root.sets_a_value());
        model.takes_amount |= title_roles.contains(Roles::ADJUSTING) && !model.takes_target;
        model.takes_target |= !model.takes_amount;
        model.novelty = (self.lone_words + 1) as f32 / (self.words + 2) as f32;
        model.dispute = self.disputed as f32 / (model.sentences + 1) as f32;
        model.terms.note_opposites();
    }
}

/// Whether a request would be the same without this word.
fn is_idle(word: &Word) -> bool {
    let is_particle = word.does(Function::ADVERB_PARTICLE) && !word.does(Function::PREPOSITION);
    let names_the_question = word.does(Function::WH) && word.roles().contains(Roles::ATTRIBUTE);
    !word.is_content() && !is_particle && !names_the_question
}

/// Whether a word is too general to tell one command from another.
fn is_general(word: &Word) -> bool {
    let is_counter = word.meanings().next().is_some() && word.meanings().all(|own| own.sort == Sort::Counter);
    word.is_light() || word.roles().contains(Roles::NEUTRAL) || is_counter
}
