//! What the classifier sees of a text: a set of hashed n-grams.
//!
//! Korean is read by syllables across spaces, since its spacing is unreliable, and English by words
//! and their letters, so that an inflected or mistyped word still shares most of its features.

use crate::text::hangul::Syllable;
use crate::text::{Kind, Span, Text, Token};

/// Stands before and after a message or a word, so that n-grams know where they are.
const EDGE: u64 = 0;
/// How far apart, in words, two words still count as a pair.
const PAIR_REACH: usize = 12;
const LETTER_GRAM: usize = 4;
const LONGEST_HEAD: usize = 3;
/// The start of a word stands in for its stem.
const STEM_LETTERS: usize = 4;
const STEM_SYLLABLES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gram {
    /// A Latin word, a syllable, or the bare fact of a number, a link, a mention or an emoji.
    Unit,
    TwoUnits,
    ThreeSyllables,
    /// The first syllables of a spaced word, where its stem is.
    Head,
    /// A syllable less its final consonant, with the one before: the present and the past of a verb share it.
    OpenSyllable,
    Letters,
    /// Two stems near each other, in either order.
    Pair,
    /// Punctuation, a lone Hangul letter, or a character of another script.
    Sign,
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Feature {
    pub id: u64,
    gram: Gram,
}

impl Feature {
    fn of(gram: Gram, parts: &[u64]) -> Self {
        Self { id: hash(gram as u64, parts), gram }
    }

    /// The numerous, overlapping kinds count for less each.
    pub fn weight(self) -> f32 {
        match self.gram {
            Gram::Extra => 1.0,
            Gram::Unit | Gram::TwoUnits | Gram::Head => 0.8,
            Gram::ThreeSyllables | Gram::OpenSyllable | Gram::Letters | Gram::Pair | Gram::Sign => 0.6,
        }
    }
}

/// An example or a message, reduced to its features.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    /// Sorted by id, each once.
    features: Vec<Feature>,
}

impl Sample {
    /// The n-grams of `span`, and whatever else the caller knows of it, such as its words' meanings.
    /// The `extra` ids are the caller's own: they never clash with n-grams, and repeats count once.
    pub fn new(text: &Text, span: Span, extra: impl IntoIterator<Item = u64>) -> Self {
        let tokens = text.tokens().get(span.range()).unwrap_or_default();
        let mut reader = Reader::for_tokens(tokens.len());
        let same_word = |a: &Token, b: &Token| a.kind == Kind::Syllable && b.kind == Kind::Syllable && !b.spaced;
        for word in tokens.chunk_by(same_word) {
            let token = &word[0];
            match token.kind {
                Kind::Syllable => reader.korean_word(word),
                Kind::Latin => reader.latin_word(text.token_str(token)),
                Kind::Digits | Kind::Url | Kind::Mention | Kind::Emoji => reader.unit(token.kind as u64 + 1, false),
                Kind::Jamo | Kind::Symbol => reader.add(Gram::Sign, &[token.first.into()]),
                Kind::LineBreak => {}
            }
        }
        extra.into_iter().for_each(|id| reader.add(Gram::Extra, &[id]));
        reader.finish()
    }

    pub(super) fn features(&self) -> &[Feature] {
        &self.features
    }

    /// Digits and signs alone say nothing of a class.
    pub(super) fn has_words(&self) -> bool {
        self.features.iter().any(|feature| matches!(feature.gram, Gram::Head | Gram::Letters))
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.features.iter().fold(0, |sum, feature| hash(sum, &[feature.id]))
    }
}

/// Collects features from left to right.
struct Reader {
    features: Vec<Feature>,
    stems: Vec<u64>,
    /// The two latest units, the latest last.
    before: [u64; 2],
    /// How many of the latest units are syllables.
    syllables: usize,
    /// The characters of the word being read.
    spelling: Vec<u64>,
}

impl Reader {
    fn for_tokens(tokens: usize) -> Self {
        Self {
            features: Vec::with_capacity(tokens * 16),
            stems: Vec::with_capacity(tokens),
            before: [EDGE; 2],
            syllables: 0,
            spelling: Vec::with_capacity(16),
        }
    }

    fn add(&mut self, gram: Gram, parts: &[u64]) {
        self.features.push(Feature::of(gram, parts));
    }

    fn korean_word(&mut self, word: &[Token]) {
        self.spelling.clear();
        for token in word {
            let open = Syllable::of(token.first).and_then(|syllable| Syllable { coda: None, ..syllable }.block());
            let before = self.spelling.last().copied().unwrap_or(EDGE);
            self.add(Gram::OpenSyllable, &[before, open.unwrap_or(token.first).into()]);
            self.unit(token.first.into(), true);
            self.spelling.push(token.first.into());
            if self.spelling.len() <= LONGEST_HEAD {
                self.features.push(Feature::of(Gram::Head, &self.spelling));
            }
        }
        self.stem(STEM_SYLLABLES);
    }

    fn latin_word(&mut self, word: &str) {
        self.spelling.clear();
        self.spelling.push(EDGE);
        self.spelling.extend(word.chars().flat_map(char::to_lowercase).map(u64::from));
        self.spelling.push(EDGE);
        self.features.extend(self.spelling.windows(LETTER_GRAM).map(|letters| Feature::of(Gram::Letters, letters)));
        self.unit(hash(0, &self.spelling), false);
        self.stem(1 + STEM_LETTERS);
    }

    fn unit(&mut self, unit: u64, is_syllable: bool) {
        let [earlier, latest] = self.before;
        self.add(Gram::Unit, &[unit]);
        self.add(Gram::TwoUnits, &[latest, unit]);
        self.syllables = if is_syllable { self.syllables + 1 } else { 0 };
        if self.syllables >= 2 {
            self.add(Gram::ThreeSyllables, &[earlier, latest, unit]);
        }
        self.before = [latest, unit];
    }

    fn stem(&mut self, length: usize) {
        let stem = hash(0, &self.spelling[..length.min(self.spelling.len())]);
        let near = self.stems.iter().rev().take(PAIR_REACH);
        self.features.extend(near.map(|&other| Feature::of(Gram::Pair, &[stem.min(other), stem.max(other)])));
        self.stems.push(stem);
    }

    fn finish(mut self) -> Sample {
        let [earlier, latest] = self.before;
        if latest != EDGE {
            self.add(Gram::TwoUnits, &[latest, EDGE]);
        }
        if self.syllables > 0 {
            self.add(Gram::ThreeSyllables, &[earlier, latest, EDGE]);
        }
        self.features.sort_unstable_by_key(|feature| feature.id);
        self.features.dedup();
        Sample { features: self.features }
    }
}

/// The same on every platform and in every version, which no library's default hasher promises.
pub(super) fn hash(seed: u64, parts: &[u64]) -> u64 {
    let mix = |state: u64, part: &u64| {
        let product = (state ^ part).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ (product >> 32)
    };
    parts.iter().fold(mix(0x243F_6A88_85A3_08D3, &seed), mix)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(message: &str) -> Sample {
        let text = Text::new(message);
        Sample::new(&text, text.whole(), [])
    }

    #[test]
    fn case_and_the_digits_of_a_number_do_not_matter() {
        assert_eq!(sample("Book ROOM 12"), sample("book room 407"));
        assert_ne!(sample("book room 12"), sample("room book 12"));
    }

    #[test]
    fn only_the_span_is_read() {
        let text = Text::new("well, 불 꺼 now");
        assert_eq!(Sample::new(&text, Span::new(2, 4), []), sample("불 꺼"));
    }

    #[test]
    fn features_grow_in_step_with_the_text() {
        let words = ('가'..='힣').take(2_000).flat_map(|syllable| [syllable, ' ']);
        assert!(sample(&words.collect::<String>()).features.len() < 2_000 * (PAIR_REACH + 6));
    }
}
