//! Trains the classifier on a spec's examples, and notes how the examples of each command speak.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Understander;
use super::message::Message;
use super::traits::sample;
use crate::clause::{Border, Mood};
use crate::profile::Sentence;
use crate::route::Classifier;
use crate::spec::Spec;
use crate::words::{Concept, Function, Vocabulary, Word};

/// With this many examples, the classifier may pass over a plain word that a command does not know.
const MANY_EXAMPLES: usize = 20;

/// The classes are the commands, and after them what is to be ignored.
#[derive(Debug)]
pub(super) struct Triage {
    pub classifier: Classifier,
    pub manners: Vec<Manners>,
}

/// How the examples of one class speak.
#[derive(Debug, Default)]
pub(super) struct Manners {
    pub moods: Vec<Mood>,
    /// The verbs that they forbid: the "forget" of "don't forget".
    forbidden: FxHashSet<Concept>,
    /// The things that they are about.
    pub topics: FxHashSet<Concept>,
    /// How many of them join two things with "and", and are still one request.
    pub joined: usize,
}

fn forbidden_verbs(message: &Message, pieces: Range<usize>) -> impl Iterator<Item = &Word> {
    let forbidding = pieces.filter(|&piece| message.moods[piece] == Mood::Forbidden);
    forbidding.filter_map(|piece| {
        let mut words = message.words_of(piece..piece + 1).iter();
        words.clone().rfind(|word| word.is_finite()).or_else(|| words.find(|word| word.is_content()))
    })
}

impl Triage {
    pub fn train(spec: &Spec, vocabulary: &Vocabulary) -> Self {
        let classes = spec.commands.len() + 1;
        let mut manners: Vec<Manners> = (0..classes).map(|_| Manners::default()).collect();
        let commands = spec.commands.iter().enumerate().flat_map(|(class, command)| {
            let described =
                command.description.iter().chain([&command.name]).filter(|_| command.examples.len() < MANY_EXAMPLES);
            command.examples.iter().map(|example| &example.text).chain(described).map(move |example| (class, example))
        });
        let mut samples = Vec::new();
        for (class, example) in commands.chain(spec.ignore.iter().map(|example| (classes - 1, example))) {
            let Sentence { text, words, .. } = Sentence::new(example, &[], spec.locale, vocabulary);
            let message = Message::new(&text, words);
            manners[class].observe(&message);
            samples.extend(
                (!message.pieces.is_empty()).then(|| (class, sample(&text, &message, 0..message.pieces.len()))),
            );
        }
        let decides = !spec.channels.is_empty()
            || spec.commands.iter().any(|own| own.free_text || own.examples.len() >= MANY_EXAMPLES);
        let train = if decides { Classifier::train } else { Classifier::train_to_rank };
        Self { classifier: train(classes, &samples), manners }
    }
}

impl Manners {
    fn observe(&mut self, message: &Message) {
        for mood in &message.moods {
            self.moods.extend((!self.moods.contains(mood)).then_some(mood));
        }
        self.forbidden.extend(forbidden_verbs(message, 0..message.pieces.len()).flat_map(Word::concepts));
        self.topics.extend(
            message.words.iter().filter(|word| word.is_content() && !word.is_predicate()).flat_map(Word::concepts),
        );
        self.joined += usize::from(message.pieces.iter().any(|piece| piece.border == Border::Joined));
    }

    /// Whether its examples ever speak as these pieces do.
    pub fn allow(&self, message: &Message, pieces: Range<usize>) -> bool {
        let moods = &message.moods[pieces.clone()];
        let is_unasked = |mood: &Mood| matches!(mood, Mood::Past | Mood::Pondered | Mood::Reported | Mood::Negated);
        let is_new = |mood: &Mood| !self.moods.contains(mood);
        let mut said = moods.iter().filter(|mood| **mood != Mood::Empty).peekable();
        let takes_back = pieces.len() > 1
            && message.words_of(pieces.end - 1..pieces.end).iter().any(|word| word.does(Function::RETRACTION));
        let only_tells = said.peek().is_some() && said.all(|mood| is_unasked(mood) && is_new(mood));
        !takes_back
            && !only_tells
            && !moods.iter().any(|mood| *mood == Mood::Conditional && is_new(mood))
            && forbidden_verbs(message, pieces)
                .all(|verb| verb.concepts().any(|concept| self.forbidden.contains(&concept)))
    }
}

impl Understander {
    pub(super) fn has_many_examples(&self) -> bool {
        self.spec.commands.iter().any(|command| command.examples.len() >= MANY_EXAMPLES)
    }
}
