//! A spec, compiled when it loads: its words, each example and pattern as a frame, and what is counted
//! over them. Nothing here ever learns from a message.

mod classifier;
mod command;
mod counts;
mod frame;
mod items;
mod ngrams;
mod pattern;
mod sentence;
mod slot;
mod tagger;
mod terms;
mod trigger;
mod wording;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub(crate) use classifier::Ranked;
pub(crate) use command::CommandModel;
pub(crate) use counts::{Counts, Event, Sequence, Side};
pub(crate) use frame::{Agreement, Gap, Present};
pub(crate) use items::{Field, Group, ItemModel, noun_key};
pub(crate) use sentence::covered;
pub(crate) use slot::{Slot, neighbours};
pub(crate) use tagger::Tagging;
pub(crate) use terms::{Closeness, Matches};
pub(crate) use wording::{StateEntry, state_entries};

use crate::analyse::Message;
use crate::lang::Guards;
use crate::spec::{ParamKind, Spec};
use crate::text::Text;
use crate::words::{Concept, Function, Key, Name, Sort, Vocabulary, Word};
use classifier::Classifier;
use command::Compiler;
use sentence::Sentence;
use wording::Wording;

/// With this many examples, what a command has never seen says something, and what it has seen is usual.
pub(crate) const MANY_EXAMPLES: usize = 20;
/// A noun of this many commands names the application, even if some of them depend on it.
const EVERYWHERE: u32 = 3;

#[derive(Debug)]
pub(crate) struct Model {
    pub spec: Spec,
    pub vocabulary: Vocabulary,
    pub commands: Vec<CommandModel>,
    /// For each command that has an object.
    pub items: Vec<ItemModel>,
    /// Over all commands, with the parameters of one name as one.
    pub pooled: Counts,
    /// The commands that a concept leads, marks or implies a value for.
    pub by_concept: FxHashMap<Concept, Vec<u32>>,
    /// The commands that take the names of each lexicon, and then those of each key of the state.
    by_lexicon: Vec<Vec<u32>>,
    /// Words that several commands mention: the "camera" of a camera's commands.
    pub scenery: FxHashSet<Concept>,
    /// From 0 with up to ten examples a command, to 1 with a hundred.
    pub richness: f32,
    /// Its classes are the commands, and after them what is to be ignored.
    classifier: Classifier,
    /// The command and the index of each example, by its letters.
    examples: FxHashMap<Key, SmallVec<[(u32, u32); 1]>>,
    ignored: FxHashSet<Key>,
}

impl Model {
    pub fn new(spec: Spec) -> Self {
        Guards::load();
        let wordings: Vec<Wording> = spec.commands.iter().map(Wording::of).collect();
        let (mut vocabulary, synonyms, sentences) = wording::read(&spec, &wordings);
        let (mut pooled, mut samples, mut commands) = (Counts::default(), Vec::new(), Vec::new());
        for (class, (wording, sentences)) in wordings.iter().zip(&sentences).enumerate() {
            let compiler = Compiler::new(&spec, wording, &vocabulary, &synonyms, &mut pooled);
            commands.push(compiler.compile(sentences));
            samples.extend(sentences.for_classifier(wording).filter_map(|own| Some((class, ngrams::of_whole(own)?))));
        }
        let mut ignored = FxHashSet::default();
        for example in &spec.ignore {
            let message = Sentence::plain(example, spec.locale, &vocabulary).message;
            ignored.insert(gist(&message));
            samples.extend(ngrams::of_whole(&message).map(|sample| (commands.len(), sample)));
        }
        let mut examples: FxHashMap<_, SmallVec<_>> = FxHashMap::default();
        for (command, own) in (0..).zip(&spec.commands) {
            for (index, example) in (0..).zip(&own.examples) {
                examples.entry(Key::of(unpunctuated(&example.text))).or_default().push((command, index));
            }
        }
        let with_objects = |(at, own)| ItemModel::new(&spec, at, own, &vocabulary);
        let items = sentences.iter().enumerate().filter_map(with_objects).collect();
        drop(sentences);
        drop(wordings);
        let (by_concept, scenery) = index(&spec, &commands);
        vocabulary.prefer(commands.iter().flat_map(|own| own.terms.concepts().map(|(concept, _)| concept)));
        vocabulary.prefer(by_concept.keys().copied());
        let calibrates = spec.commands.iter().any(|own| own.free_text || own.examples.len() >= MANY_EXAMPLES);
        let classifier = Classifier::train(commands.len() + 1, &samples, calibrates || !spec.channels.is_empty());
        let by_lexicon = takers(&spec);
        let examples_each =
            spec.commands.iter().map(|own| own.examples.len()).sum::<usize>() as f32 / commands.len().max(1) as f32;
        let richness = (examples_each / 10.0).clamp(1.0, 10.0).log10();
        Self {
            spec,
            vocabulary,
            commands,
            items,
            pooled,
            by_concept,
            by_lexicon,
            scenery,
            richness,
            classifier,
            examples,
            ignored,
        }
    }

    pub fn words_of(&self, phrase: &str) -> Vec<Word> {
        Sentence::plain(phrase, self.spec.locale, &self.vocabulary).message.words
    }

    pub fn takers_of(&self, name: Name) -> &[u32] {
        let (lexicon, own) = (name.lexicon as usize, self.spec.lexicons.len());
        &self.by_lexicon[lexicon.checked_sub(own).map_or(lexicon, |key| own + key % self.spec.state.len())]
    }

    /// The class of what is no request.
    pub fn chatter(&self) -> usize {
        self.commands.len()
    }

    /// The likeliest few classes on offer for some clauses, by their likeness to the examples.
    pub fn classify(
        &self,
        message: &Message,
        clauses: std::ops::Range<usize>,
        offers: impl Fn(usize) -> bool,
    ) -> Vec<Ranked> {
        let is_offered = |class| class == self.chatter() || offers(class);
        ngrams::of(message, clauses).map_or_else(Vec::new, |sample| self.classifier.rank(&sample, is_offered))
    }

    /// The classes that share anything with a message, the likest first.
    pub fn by_likeness(&self, message: &Message) -> Vec<usize> {
        ngrams::of_whole(message).map_or_else(Vec::new, |sample| self.classifier.order(&sample))
    }

    /// The command and the index of each example that is this very text.
    pub fn examples_like<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = (usize, usize)> + 'a {
        let said = unpunctuated(text.original());
        let alike = self.examples.get(&Key::of(said)).into_iter().flatten();
        alike.map(|&(command, index)| (command as usize, index as usize)).filter(move |&(command, index)| {
            unpunctuated(&self.spec.commands[command].examples[index].text).eq_ignore_ascii_case(said)
        })
    }

    pub fn ignores(&self, message: &Message) -> bool {
        !self.ignored.is_empty() && self.ignored.contains(&gist(message))
    }
}

fn unpunctuated(sentence: &str) -> &str {
    sentence.trim_end_matches(['.', '!', ' ', '\n'])
}

/// The same for sentences that differ only in filler, particles and politeness.
fn gist(message: &Message) -> Key {
    let said = message.words.iter().filter(|word| word.is_content() || word.does(Function::WH | Function::SOCIAL));
    let words = said.map(|word| if word.is_value() { Key::of(message.text.str(word.stem)) } else { word.form.lemma });
    let forces = message.clauses.iter().map(|clause| clause.force as u32).filter(|force| *force > 0);
    words.map(|key| key.0).chain(forces).fold(Key::EDGE, Key::then)
}

fn takers(spec: &Spec) -> Vec<Vec<u32>> {
    let mut takers = vec![Vec::new(); spec.lexicons.len() + spec.state.len()];
    for (index, command) in (0..).zip(&spec.commands).filter(|(_, command)| !command.free_text) {
        for param in &command.params {
            let ParamKind::Choice(choice) = &param.kind else { continue };
            let keys = spec.state.keys().enumerate().filter(|(_, key)| choice.state_keys.contains(key));
            for lexicon in choice
                .lexicons
                .iter()
                .copied()
                .chain(choice.group_names)
                .chain(keys.map(|(at, _)| spec.lexicons.len() + at))
            {
                takers[lexicon].push(index);
            }
        }
    }
    takers.iter_mut().for_each(Vec::dedup);
    takers
}

fn index(spec: &Spec, commands: &[CommandModel]) -> (FxHashMap<Concept, Vec<u32>>, FxHashSet<Concept>) {
    let mut by_concept: FxHashMap<Concept, Vec<u32>> = FxHashMap::default();
    let mut mentions: FxHashMap<Concept, u32> = FxHashMap::default();
    for (index, own) in (0..).zip(commands).filter(|(index, _)| !spec.commands[*index as usize].free_text) {
        for (concept, matches) in own.terms.concepts() {
            *mentions.entry(concept).or_default() += 1;
            if matches.iter().any(|found| own.terms.all[found.term].is_weighty()) {
                by_concept.entry(concept).or_default().push(index);
            }
        }
        for concept in own.triggers.iter().flat_map(|trigger| trigger.concepts()) {
            by_concept.entry(concept).or_default().push(index);
        }
    }
    by_concept.values_mut().for_each(Vec::dedup);
    let is_scenery = |(concept, count): &(&Concept, &u32)| match by_concept.contains_key(concept) {
        true => {
            **count >= EVERYWHERE
                && concept.meaning().is_none_or(|meaning| meaning.sort == Sort::Thing && meaning.roles.is_empty())
        }
        false => **count > 1,
    };
    let scenery = mentions.iter().filter(is_scenery).map(|(concept, _)| *concept).collect();
    (by_concept, scenery)
}

#[cfg(test)]
mod tests;
