//! What a tagger is told about each word: the word, its sort, and the same of its neighbours.

use smallvec::SmallVec;

use crate::text::Text;
use crate::words::{Function, Key, Sort, Word};

pub(super) type Cues = SmallVec<[Key; 32]>;

/// Stands for every word that the examples do not have.
const UNSEEN: Key = Key(2);
/// How far a preposition may stand from a word that it tells about.
const REACH: usize = 8;
/// The most listed names of a sentence that tell about all its words.
const MOST_NAMES: usize = 3;

/// A sentence, as a tagger knows it.
pub(super) struct Seen<'a> {
    text: &'a Text<'a>,
    words: &'a [&'a Word],
    lemmas: SmallVec<[Key; 24]>,
    has_capitals: bool,
}

/// About how long it is, and whether it is all capitals or has a digit.
fn shape(spelling: &str) -> Key {
    let is_shouted = spelling.len() > 1 && spelling.bytes().all(|byte| byte.is_ascii_uppercase());
    let has_digit = spelling.bytes().any(|byte| byte.is_ascii_digit());
    Key(spelling.chars().take(4).count() as u32).then(is_shouted.into()).then(has_digit.into())
}

impl<'a> Seen<'a> {
    pub fn new(text: &'a Text<'a>, words: &'a [&'a Word], is_known: impl Fn(usize) -> bool) -> Self {
        let lemmas = (0..words.len()).map(|at| if is_known(at) { words[at].form.lemma } else { UNSEEN }).collect();
        Self { text, words, lemmas, has_capitals: words.iter().any(|word| word.form.is_capitalised) }
    }

    pub fn cues(&self, at: usize) -> Cues {
        let index = |offset: isize| at.checked_add_signed(offset).filter(|&index| index < self.words.len());
        let lemma = |offset| index(offset).map_or(Key::EDGE, |index| self.lemmas[index]);
        let form = |offset| index(offset).map(|index| self.words[index].form).unwrap_or_default();
        let capital = |offset| u32::from(form(offset).is_capitalised);
        let is_link = |index: &usize| self.words[*index].does(Function::PREPOSITION);
        let link = |index: Option<usize>| index.map_or(Key::EDGE, |index| self.words[index].form.lemma);
        let before = link((at.saturating_sub(REACH)..at).rfind(is_link));
        let after = link((at + 1..self.words.len()).take(REACH).find(is_link));
        let word = self.words[at];
        let single = [
            Key::EDGE,
            lemma(0),
            lemma(-1),
            lemma(1),
            lemma(-2),
            lemma(2),
            lemma(-2).then(lemma(-1).0),
            lemma(-1).then(lemma(0).0),
            lemma(0).then(lemma(1).0),
            form(0).category,
            form(-1).category,
            form(1).category,
            form(-1).category.then(form(0).category.0),
            form(0).tail,
            form(-1).tail,
            Key(capital(0) * 2 + u32::from(self.has_capitals)),
            Key(capital(-1) * 4 + capital(0) * 2 + capital(1)),
            Key(u32::from(form(0).is_glued) * 2 + u32::from(form(1).is_glued)),
            Key::of_suffix(self.text.str(word.stem)),
            before,
            before.then(after.0),
            shape(self.text.str(word.stem)),
        ];
        let mut cues: Cues = (0..).zip(single).map(|(kind, key)| Key(kind).then(0).then(key.0)).collect();
        let mut add = |kind: u32, value: u32| cues.push(Key(kind).then(1).then(value));
        word.names.iter().take(MOST_NAMES).for_each(|name| add(word.is_named_by_meaning.into(), name.lexicon));
        word.meanings().filter(|own| own.sort == Sort::Thing).take(2).for_each(|own| add(2, own.topic.into()));
        let named = (0..self.words.len()).filter(|&other| other != at && !self.words[other].names.is_empty());
        named.take(MOST_NAMES).for_each(|other| add(3, self.lemmas[other].0));
        if word.is_content() {
            word.concepts().filter(|own| own.meaning().is_some()).take(2).for_each(|own| add(4, own.0));
        }
        cues
    }
}
