//! The words that one spec adds to the dictionary, and those of the dictionary that it cares about.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::meaning::{DICTIONARY, unpack};
use super::spelling::Spellings;
use super::stem::{self, Forms};
use super::{Concept, Roles, Sense, Sort, Tie, Word};
use crate::arrange::Arrange;
use crate::lexicon::{Lexicon, Postings, Register, key::key};
use crate::text::{folded, hangul};

/// An entry of one of a spec's lexicons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    pub lexicon: u32,
    pub entry: u32,
}

/// A lexicon of a spec, as far as its names go.
pub(crate) trait Named {
    fn count(&self) -> usize;

    /// All that a message may call an entry.
    fn spellings(&self, entry: usize) -> SmallVec<[&str; 4]>;
}

/// A word of the spec, in one of its forms.
pub(super) type Known = (Concept, Forms);

#[derive(Debug)]
pub(crate) struct Vocabulary {
    pub(super) words: Lexicon<Known>,
    /// Apart from the words, because there may be very many and they are indexed only once.
    pub(super) names: Register,
    /// That numbers the entries of all lexicons in one row. These are the numbers at which each starts.
    starts: Vec<u32>,
    /// The entries that a meaning of the thesaurus stands for: 애들 for one named 아이.
    named_by_meaning: FxHashMap<Concept, SmallVec<[Name; 1]>>,
    relevant: FxHashSet<Concept>,
    added: Vec<(Vec<u8>, Known)>,
    concepts: FxHashMap<Vec<u8>, Concept>,
    spellings: OnceLock<Spellings>,
}

/// Past this many entries a lexicon is a catalogue, whose names mean only themselves.
const MOST_ENTRIES_WITH_MEANINGS: usize = 500;

impl Vocabulary {
    pub fn new(lexicons: &[&dyn Named]) -> Self {
        let (mut starts, mut count) = (Vec::new(), 0);
        let mut named_by_meaning: FxHashMap<_, SmallVec<_>> = FxHashMap::default();
        for (lexicon, entries) in (0..).zip(lexicons) {
            starts.push(count);
            count += entries.count() as u32;
            for entry in (0..entries.count() as u32).take_while(|_| entries.count() <= MOST_ENTRIES_WITH_MEANINGS) {
                shared_meanings(&entries.spellings(entry as usize))
                    .for_each(|meaning| named_by_meaning.entry(meaning).or_default().push(Name { lexicon, entry }));
            }
        }
        let names_of = |item, add: &mut dyn FnMut(&str)| {
            let Name { lexicon, entry } = Name::numbered(item, &starts);
            lexicons[lexicon as usize].spellings(entry as usize).iter().for_each(|name| add(&folded(name)));
        };
        let names = Register::new(count, &names_of, plurals);
        Self {
            words: Lexicon::new(Vec::new()),
            names,
            starts,
            relevant: named_by_meaning.keys().copied().collect(),
            named_by_meaning,
            added: Vec::new(),
            concepts: FxHashMap::default(),
            spellings: OnceLock::new(),
        }
    }

    /// Makes a word or phrase known as a whole. It is found once [`Self::index`] has run.
    pub fn add(&mut self, word: &str) -> Concept {
        let mut word = folded(word).into_owned();
        // 신청하다 is read as its noun and a verb, which keeps what the noun means.
        if let Some(noun) = word
            .strip_suffix("하다")
            .filter(|noun| noun.chars().count() > 1 && senses_of(noun, Forms::NOUN).next().is_some())
        {
            word.truncate(noun.len());
        }
        let next = Concept(Concept::FIRST_OF_SPEC + self.concepts.len() as u32);
        let concept = *self.concepts.entry(key(&word)).or_insert(next);
        if concept == next {
            let mut spellings = stem::conjugate(&word);
            if word.len() > 2 && !word.ends_with(hangul::is_hangul) {
                spellings.extend(stem::inflect(&word));
                spellings.push((stem::plural(&word), Forms::NOUN));
                spellings.extend(
                    word.strip_suffix('s')
                        .filter(|rest| !rest.ends_with('s'))
                        .map(|singular| (singular.to_owned(), Forms::NOUN)),
                );
            }
            spellings.push((word, Forms::NOUN));
            self.added.extend(spellings.iter().map(|(spelling, forms)| (key(spelling), (concept, *forms))));
        }
        concept
    }

    pub fn index(&mut self) {
        self.words = Lexicon::new(self.added.clone());
    }

    /// Prefers words with these concepts where a text can be split in several ways, and mends typos to them.
    pub fn prefer(&mut self, concepts: impl IntoIterator<Item = Concept>) {
        self.relevant.extend(concepts);
    }

    pub(super) fn names_of(&self, postings: Postings) -> impl Iterator<Item = Name> {
        self.names.items(postings).map(|item| Name::numbered(item, &self.starts))
    }

    /// Whether a word or a name has this very key.
    pub(super) fn has_key(&self, key: &[u8]) -> bool {
        !self.words.get(key).is_empty() || self.names.contains(key)
    }

    /// Gives a word that is no name the entries that mean the same.
    pub(super) fn name_by_meaning(&self, word: &mut Word) {
        if word.names.is_empty() && word.is_content() && !self.named_by_meaning.is_empty() {
            let by_meaning = word.concepts().filter_map(|concept| self.named_by_meaning.get(&concept));
            word.names = by_meaning.flatten().copied().collect();
            word.is_named_by_meaning = !word.names.is_empty();
        }
    }

    /// Whether a word is one of the spec's, or means the same as one.
    pub fn knows(&self, word: &Word) -> bool {
        !word.names.is_empty()
            || word.concepts().any(|concept| concept.0 >= Concept::FIRST_OF_SPEC || self.is_relevant(concept))
    }

    pub(super) fn is_relevant(&self, concept: Concept) -> bool {
        self.relevant.contains(&concept)
    }

    /// Built for the first typo, so that start-up does not pay for it.
    pub(super) fn spellings(&self) -> &Spellings {
        self.spellings.get_or_init(|| Spellings::new(self))
    }
}

impl Name {
    fn numbered(item: u32, starts: &[u32]) -> Self {
        let lexicon = starts.partition_point(|&start| start <= item) - 1;
        Self { lexicon: lexicon as u32, entry: item - starts[lexicon] }
    }
}

/// Of a name that ends in English.
fn plurals(name: &str) -> Vec<String> {
    if name.len() <= 2 || !name.ends_with(|c: char| c.is_ascii_alphabetic()) {
        return Vec::new();
    }
    let irregular = name.strip_suffix("fe").or(name.strip_suffix('f')).map(|front| format!("{front}ves"));
    irregular.into_iter().chain([stem::plural(name)]).collect()
}

/// The meanings of an entry: those that two of its names agree on, or else a name's only one. A verb
/// also stands for it in every form.
fn shared_meanings(names: &[&str]) -> impl Iterator<Item = Concept> {
    let too_general = Roles::LIGHT | Roles::BEING | Roles::SETTING | Roles::ASKING | Roles::NEUTRAL | Roles::SUMMARY;
    let is_kept = |sense: &Sense| {
        let meaning = sense.concept.meaning().filter(|meaning| !meaning.roles.intersects(too_general));
        sense.tie == Tie::Tight && meaning.is_some_and(|meaning| meaning.sort != Sort::Counter)
    };
    let meanings_of = |name: &&str| {
        let senses = senses_of(name, Forms::NOUN).chain(verb_senses(name));
        let mut concepts: Vec<Concept> = senses.filter(is_kept).map(|sense| sense.concept).collect();
        concepts.arrange();
        concepts.dedup();
        concepts
    };
    let by_name: Vec<Vec<Concept>> = names.iter().map(meanings_of).collect();
    let votes = |concept: &Concept| by_name.iter().filter(|meanings| meanings.contains(concept)).count();
    let mut shared: Vec<Concept> = by_name.iter().flatten().copied().filter(|concept| votes(concept) > 1).collect();
    if shared.is_empty() {
        shared.extend(by_name.iter().filter(|meanings| meanings.len() == 1).flatten());
    }
    let verbs = names.iter().flat_map(|name| verb_senses(name));
    shared.extend(verbs.filter(|sense| sense.tie == Tie::Own).map(|sense| sense.concept));
    shared.arrange();
    shared.dedup();
    shared.into_iter()
}

fn senses_of(spelling: &str, form: Forms) -> impl Iterator<Item = Sense> + use<> {
    let entries = DICTIONARY.get(&key(spelling)).iter().map(|&entry| unpack(entry));
    entries.filter(move |(_, forms)| forms.intersects(form)).map(|(sense, _)| sense)
}

/// The senses of a Korean verb that is written as 켜다, 켜기 or 켜, or an adjective as 따뜻한 or 따뜻하게.
fn verb_senses(name: &str) -> impl Iterator<Item = Sense> + use<> {
    let is_noun = senses_of(name, Forms::NOUN).next().is_some();
    match name.strip_suffix(['다', '기', '게']) {
        _ if is_noun || name.is_ascii() => senses_of("", Forms::empty()),
        Some(stem) => senses_of(stem, Forms::BARE),
        None => senses_of(name, Forms::EO | Forms::NIEUN),
    }
}
