//! Builds the vocabulary of a spec, and a profile of each command.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use super::Profile;
use super::sentence::{Sentence, samples};
use super::student::Student;
use super::terms::Synonyms;
use crate::spec::{Command, Example, Param, ParamKind, Spec};
use crate::words::{Concept, Sense, Sort, Tie, Vocabulary};

/// A command with an open vocabulary is studied only for where its values stand, and this many show that.
const FREE_TEXT_EXAMPLES: usize = 64;
/// A noun of this many commands names the application, even if some of them depend on it.
const EVERYWHERE: u32 = 3;

#[derive(Debug)]
pub(crate) struct Profiles {
    pub vocabulary: Vocabulary,
    pub commands: Vec<Profile>,
    /// The commands that a concept leads, marks or implies a value for.
    pub by_concept: FxHashMap<Concept, Vec<u32>>,
    /// Words that several commands mention: the 카메라 of a camera's commands.
    pub scenery: FxHashSet<Concept>,
}

/// A command's phrasing as text.
pub(super) struct Material<'a> {
    pub command: &'a Command,
    pub examples: &'a [Example],
    /// For each pattern.
    pub samples: Vec<Vec<Example>>,
    /// Its name, in words.
    pub title: String,
    /// For each parameter, its names in words.
    pub param_names: Vec<Vec<String>>,
}

impl<'a> Material<'a> {
    fn of(command: &'a Command) -> Self {
        let studied = match command.free_text {
            true if command.params.is_empty() => 0,
            true => command.examples.len().min(FREE_TEXT_EXAMPLES),
            false => command.examples.len(),
        };
        let names = |param: &Param| {
            let by_type =
                matches!(param.kind, ParamKind::Email | ParamKind::Phone | ParamKind::Url | ParamKind::Date(_))
                    .then(|| param.kind.name().to_owned());
            param.names.iter().cloned().chain([in_words(&param.name)]).chain(by_type).collect()
        };
        Self {
            command,
            examples: &command.examples[..studied],
            samples: command.patterns.iter().map(|pattern| samples(&pattern.root)).collect(),
            title: in_words(&command.name),
            param_names: command.params.iter().map(names).collect(),
        }
    }

    /// Patterns share most of their words, so those in `seen` are not read again.
    fn new_words<'m>(&'m self, spec: &Spec, vocabulary: &Vocabulary, seen: &mut FxHashSet<&'m str>) -> Vec<String> {
        let examples = if self.command.free_text { &[] } else { self.examples };
        let examples = examples.iter().chain(self.samples.iter().flatten());
        let mut patterns = Vec::new();
        self.command.patterns.iter().for_each(|pattern| pattern.root.each_word(&mut |word| patterns.push(word)));
        let plain = patterns
            .into_iter()
            .chain([self.title.as_str()])
            .chain(self.param_names.iter().flatten().map(String::as_str))
            .filter(|words| seen.insert(words));
        let sentences = examples.map(|example| Sentence::of_example(example, spec.locale, vocabulary));
        let sentences = sentences.chain(plain.map(|words| Sentence::new(words, &[], spec.locale, vocabulary)));
        sentences.flat_map(|sentence| sentence.new_words()).collect()
    }
}

/// `set_threshold` and `setThreshold` as "set threshold".
fn in_words(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if matches!(c, '_' | '-' | '.') { ' ' } else { c });
    }
    words.to_lowercase()
}

impl Profiles {
    /// The vocabulary's lexicons are the spec's, and then one for each key of its state.
    pub fn learn(spec: &Spec) -> Self {
        let mut vocabulary = Vocabulary::new(&names(spec));
        let groups: Vec<Vec<Concept>> =
            spec.synonyms.iter().map(|group| group.iter().map(|word| vocabulary.add(word)).collect()).collect();
        vocabulary.index();
        let materials: Vec<_> = spec.commands.iter().map(Material::of).collect();
        let seen = &mut FxHashSet::default();
        let new_words: Vec<_> =
            materials.iter().flat_map(|material| material.new_words(spec, &vocabulary, seen)).collect();
        if !new_words.is_empty() {
            new_words.iter().for_each(|word| _ = vocabulary.add(word));
            vocabulary.index();
        }
        let synonyms = synonyms(spec, &groups, &vocabulary);
        let study = |material| Student::new(spec, &vocabulary, &synonyms).study(material);
        let commands: Vec<Profile> = materials.iter().map(study).collect();

        let mut by_concept: FxHashMap<Concept, Vec<u32>> = FxHashMap::default();
        let mut mentions: FxHashMap<Concept, u32> = FxHashMap::default();
        for (index, profile) in (0..).zip(&commands).filter(|(index, _)| !spec.commands[*index as usize].free_text) {
            for (concept, matches) in profile.terms.concepts() {
                *mentions.entry(concept).or_default() += 1;
                if matches.iter().map(|own| &profile.terms.all[own.term]).any(|term| term.is_head || term.is_key) {
                    by_concept.entry(concept).or_default().push(index);
                }
            }
            let implying = profile.triggers.iter().flat_map(|trigger| trigger.concepts());
            implying.for_each(|concept| by_concept.entry(concept).or_default().push(index));
        }
        by_concept.values_mut().for_each(Vec::dedup);
        let scenery = mentions.iter().filter(|(concept, count)| match by_concept.contains_key(concept) {
            true => {
                **count >= EVERYWHERE
                    && concept.meaning().is_none_or(|meaning| meaning.sort == Sort::Thing && meaning.roles.is_empty())
            }
            false => **count > 1,
        });
        let scenery = scenery.map(|(concept, _)| *concept).collect();
        vocabulary.prefer(commands.iter().flat_map(|profile| profile.terms.concepts().map(|(concept, _)| concept)));
        vocabulary.prefer(by_concept.keys().copied());
        Self { vocabulary, commands, by_concept, scenery }
    }
}

fn names(spec: &Spec) -> Vec<Vec<Vec<&str>>> {
    let lexicons = spec.lexicons.iter().map(|lexicon| {
        let entries = lexicon.entries.iter();
        entries.map(|entry| entry.spellings().collect()).collect()
    });
    lexicons.chain(spec.state.values().map(state_entries)).collect()
}

/// The values that a key of the state holds, each first among its names.
pub(crate) fn state_entries(held: &Value) -> Vec<Vec<&str>> {
    fn strings(value: &Value) -> impl Iterator<Item = &str> {
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str)
    }
    match held {
        Value::Object(map) => {
            map.iter().map(|(value, names)| [value.as_str()].into_iter().chain(strings(names)).collect()).collect()
        }
        _ => strings(held).map(|value| vec![value]).collect(),
    }
}

/// Each word of a group brings the others, and what they mean.
fn synonyms(spec: &Spec, groups: &[Vec<Concept>], vocabulary: &Vocabulary) -> Synonyms {
    let mut synonyms = Synonyms::default();
    for (words, concepts) in spec.synonyms.iter().zip(groups) {
        let mut senses: Vec<Sense> = concepts.iter().map(|&concept| Sense { concept, tie: Tie::Own }).collect();
        for word in words {
            if let [only] = &Sentence::new(word, &[], spec.locale, vocabulary).words[..] {
                senses.extend(only.senses.iter().filter(|sense| sense.tie > Tie::Loose));
            }
        }
        for sense in senses.iter().filter(|sense| sense.tie == Tie::Own) {
            synonyms.entry(sense.concept).or_default().extend(&senses);
        }
    }
    synonyms
}
