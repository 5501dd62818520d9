//! Reads all that a spec's author wrote into words, and teaches the vocabulary those that are new.

use rustc_hash::FxHashSet;
use serde_json::Value;
use smallvec::SmallVec;

use super::MANY_EXAMPLES;
use super::pattern::samples;
use super::sentence::Sentence;
use super::terms::Synonyms;
use crate::analyse::Message;
use crate::spec::{Command, Entries, Example, Param, ParamKind, Spec};
use crate::words::{Named, Sense, Tie, Vocabulary};

/// A command's phrasing as text.
pub(super) struct Wording<'a> {
    pub command: &'a Command,
    /// For each pattern.
    pub samples: Vec<Vec<Example>>,
    /// Its name, in words.
    pub title: String,
    /// For each parameter, its names in words.
    pub param_names: Vec<Vec<String>>,
}

/// The same as words.
pub(super) struct Sentences<'a> {
    pub examples: Vec<Sentence<'a>>,
    pub samples: Vec<Vec<Sentence<'a>>>,
    pub title: Sentence<'a>,
    pub description: Option<Sentence<'a>>,
}

impl<'a> Wording<'a> {
    pub fn of(command: &'a Command) -> Self {
        let names = |param: &Param| {
            let is_named_by_type =
                matches!(param.kind, ParamKind::Email | ParamKind::Phone | ParamKind::Url | ParamKind::Date(_));
            let by_type = is_named_by_type.then(|| param.kind.name().to_owned());
            param.names.iter().cloned().chain([in_words(&param.name)]).chain(by_type).collect()
        };
        Self {
            command,
            samples: command.patterns.iter().map(|pattern| samples(&pattern.root)).collect(),
            title: in_words(&command.name),
            param_names: command.params.iter().map(names).collect(),
        }
    }

    fn sentences(&'a self, spec: &Spec, vocabulary: &Vocabulary) -> Sentences<'a> {
        let read = |examples: &'a [Example]| {
            examples.iter().map(|example| Sentence::marked(example, spec.locale, vocabulary)).collect()
        };
        let description = self.command.description.as_deref().and_then(|text| text.split(['.', '\n']).next());
        Sentences {
            examples: read(&self.command.examples),
            samples: self.samples.iter().map(|samples| read(samples)).collect(),
            title: Sentence::plain(&self.title, spec.locale, vocabulary),
            description: description.map(|text| Sentence::plain(text, spec.locale, vocabulary)),
        }
    }

    /// The words that stand in no sentence of their own.
    fn phrases(&self) -> Vec<&str> {
        let mut phrases: Vec<&str> = self.param_names.iter().flatten().map(String::as_str).collect();
        self.command.patterns.iter().for_each(|pattern| pattern.root.each_word(&mut |word| phrases.push(word)));
        phrases
    }
}

impl<'a> Sentences<'a> {
    /// A few examples need the help of the name, the description and the patterns.
    pub fn for_classifier(&self, wording: &Wording) -> impl Iterator<Item = &Message<'a>> {
        let is_short = wording.command.examples.len() < MANY_EXAMPLES;
        let patterns = self.samples.iter().flat_map(|samples| samples.iter().take(2));
        let others = self.description.iter().chain([&self.title]).chain(patterns).filter(move |_| is_short);
        self.examples.iter().chain(others).map(|sentence| &sentence.message)
    }

    fn teaching(&mut self) -> impl Iterator<Item = &mut Sentence<'a>> {
        self.examples.iter_mut().chain(self.samples.iter_mut().flatten()).chain([&mut self.title])
    }
}

/// Each sentence is read once, and again only if it had a new word. The vocabulary's lexicons are the
/// spec's, and then one for each key of its state.
pub(super) fn read<'a>(spec: &Spec, wordings: &'a [Wording<'a>]) -> (Vocabulary, Synonyms, Vec<Sentences<'a>>) {
    let mut vocabulary = of_names(spec);
    let groups: Vec<Vec<Sense>> = (spec.synonyms.iter())
        .map(|group| group.iter().map(|word| Sense { concept: vocabulary.add(word), tie: Tie::Own }).collect())
        .collect();
    vocabulary.index();
    let mut all: Vec<_> = wordings.iter().map(|wording| wording.sentences(spec, &vocabulary)).collect();
    let mut seen = FxHashSet::default();
    let phrases = wordings.iter().flat_map(Wording::phrases).filter(|phrase| seen.insert(*phrase));
    let mut new_words: Vec<String> =
        phrases.flat_map(|phrase| Sentence::plain(phrase, spec.locale, &vocabulary).new_words()).collect();
    let mut stale = Vec::new();
    for (sentences, _) in all.iter_mut().zip(wordings).filter(|(_, wording)| !wording.command.free_text) {
        for sentence in sentences.teaching() {
            let own = sentence.new_words();
            stale.extend((!own.is_empty()).then_some(sentence));
            new_words.extend(own);
        }
    }
    if !new_words.is_empty() {
        new_words.iter().for_each(|word| _ = vocabulary.add(word));
        vocabulary.index();
    }
    stale.into_iter().for_each(|sentence| sentence.reread(spec.locale, &vocabulary));
    let synonyms = synonyms(spec, groups, &vocabulary);
    (vocabulary, synonyms, all)
}

/// `set_threshold` and `setThreshold` as "set threshold".
pub(super) fn in_words(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if matches!(c, '_' | '-' | '.') { ' ' } else { c });
    }
    words.to_lowercase()
}

fn of_names(spec: &Spec) -> Vocabulary {
    let state: Vec<Vec<_>> = spec.state.values().map(|held| state_entries(held).collect()).collect();
    let lexicons = spec.lexicons.iter().map(|lexicon| &lexicon.entries as &dyn Named);
    Vocabulary::new(&Vec::from_iter(lexicons.chain(state.iter().map(|entries| entries as &dyn Named))))
}

impl Named for Entries {
    fn count(&self) -> usize {
        self.len()
    }

    fn spellings(&self, entry: usize) -> SmallVec<[&str; 4]> {
        self.at(entry).spellings().collect()
    }
}

impl Named for Vec<StateEntry<'_>> {
    fn count(&self) -> usize {
        self.len()
    }

    fn spellings(&self, entry: usize) -> SmallVec<[&str; 4]> {
        self[entry].spellings().collect()
    }
}

/// A value that a key of the state holds.
#[derive(Clone, Copy)]
pub(crate) struct StateEntry<'a> {
    pub value: &'a str,
    names: &'a [Value],
}

impl<'a> StateEntry<'a> {
    /// The value, and then its other names.
    #[inline]
    pub fn spellings(self) -> impl Iterator<Item = &'a str> {
        [self.value].into_iter().chain(self.names.iter().filter_map(Value::as_str))
    }
}

/// From a map of names, a list of values, or one value.
pub(crate) fn state_entries(held: &Value) -> impl Iterator<Item = StateEntry<'_>> {
    fn items(value: &Value) -> &[Value] {
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
    }
    let named = held.as_object().into_iter().flatten().map(|(value, names)| StateEntry { value, names: items(names) });
    named.chain(items(held).iter().filter_map(Value::as_str).map(|value| StateEntry { value, names: &[] }))
}

/// Each word of a group brings the others, and what they mean.
fn synonyms(spec: &Spec, groups: Vec<Vec<Sense>>, vocabulary: &Vocabulary) -> Synonyms {
    let mut synonyms = Synonyms::default();
    for (words, mut senses) in spec.synonyms.iter().zip(groups) {
        for word in words {
            if let [only] = &Sentence::plain(word, spec.locale, vocabulary).message.words[..] {
                senses.extend(only.senses.iter().filter(|sense| sense.tie > Tie::Loose));
            }
        }
        for sense in senses.iter().filter(|sense| sense.tie == Tie::Own) {
            synonyms.entry(sense.concept).or_default().extend(&senses);
        }
    }
    synonyms
}
