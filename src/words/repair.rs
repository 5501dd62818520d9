//! Finds typos: slips of a key, loanwords spelled by ear, the wrong keyboard layout, stretched endings.
//!
//! A word is mended only if it is no known word, exactly one spelling is nearest, and the result reads.

use super::grammar::GRAMMAR;
use super::meaning::DICTIONARY;
use super::spelling::slips;
use super::{Class, Marks, Roles, Sort, Source, Word};
use crate::arrange::Arrange;
use crate::lexicon::key::{HANGUL_BIT, key, spelling};
use crate::text::hangul::{self, Syllable};
use crate::text::{Kind, Mend, Span, Text};
use crate::value;

static CONFUSIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/confusions.rs"));

/// A message with more strange words is not a request with a few slips.
const MOST_SUSPECTS: usize = 8;
const LONGEST_TYPO: usize = 7;
/// How far a typo's word may reach past the part that was not recognised, in syllables.
const REACH: usize = 2;
/// How much of an unspaced run is read again to see that a mend helps.
const CONTEXT: usize = 8;

struct Candidate {
    span: Span,
    with: String,
    slips: usize,
}

impl Source<'_> {
    /// The mends for these words, in order. `names` are spellings that only this request knows.
    pub fn mends(&self, words: &[Word], names: &[&str]) -> Vec<Mend> {
        self.mends_within(MOST_SUSPECTS, words, names)
    }

    /// As `mends`, with another bound on the strange words that are looked into.
    pub fn mends_within(&self, most_suspects: usize, words: &[Word], names: &[&str]) -> Vec<Mend> {
        let tokens = self.text.tokens();
        let is_glued = |a: &Word, b: &Word| {
            !tokens[b.span.start].spaced && tokens[b.span.start].is_hangul() && tokens[a.span.end - 1].is_hangul()
        };
        let mut mends: Vec<Mend> = Vec::new();
        let mut suspects = 0;
        for run in words.chunk_by(is_glued) {
            let whole = run[0].span.join(run[run.len() - 1].span);
            for word in run.iter().filter(|word| !self.vocabulary.knows(word) && word.class != Class::Quoted) {
                if mends.last().is_some_and(|last| last.span.end > word.span.start) {
                    continue;
                }
                let is_suspect = word.class == Class::Unknown
                    || (run.len() > 1 || word.stem.len() == 1 && word.span.len() > 1 && word.class != Class::Verb)
                        && self.is_stray(word);
                suspects += usize::from(is_suspect);
                let mend = self
                    .confusion(word)
                    .or_else(|| (is_suspect && suspects <= most_suspects).then(|| self.mend(word, whole, names))?);
                mends.extend(mend.filter(|mend| mends.last().is_none_or(|last| last.span.end <= mend.span.start)));
            }
        }
        mends
    }

    /// Only the words that were typed with the keyboard in the other language.
    pub fn layout_mends(&self, words: &[Word]) -> Vec<Mend> {
        let strange = words.iter().filter(|word| word.class == Class::Unknown && !word.is_korean).take(MOST_SUSPECTS);
        strange.filter_map(|word| self.in_korean_layout(word.stem)).collect()
    }

    /// A real word that has no business here, as when 타이며 is split into 타 and 이며.
    fn is_stray(&self, word: &Word) -> bool {
        let is_general = word.is_light() || word.roles().intersects(Roles::SETTING | Roles::CHANGING | Roles::ASKING);
        let is_fitting = self.vocabulary.knows(word)
            || word.is_sure_value
            || is_general
            || word.is_a(Sort::Counter) && !word.has(Marks::MODIFIER);
        !is_fitting && (word.is_content() || word.stem.len() == 1)
    }

    fn confusion(&self, word: &Word) -> Option<Mend> {
        let typed = self.text.str(word.stem);
        let (_, meant) = CONFUSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(typed))?;
        let is_wanted = |word: &Word| self.vocabulary.knows(word) || word.is_sure_value || !word.is_content();
        (word.is_content() && self.reread(meant).iter().all(is_wanted))
            .then(|| Mend { span: word.stem, with: (*meant).to_owned() })
    }

    fn reread(&self, words: &str) -> Vec<Word> {
        Source::new(&Text::new(words), self.locale, self.vocabulary).words()
    }

    fn mend(&self, word: &Word, run: Span, names: &[&str]) -> Option<Mend> {
        match self.text.tokens()[word.stem.start].kind {
            Kind::Latin => self.mend_latin(word.stem, names),
            Kind::Syllable | Kind::Jamo => self.in_latin_layout(run).or_else(|| self.mend_hangul(word, run, names)),
            _ => None,
        }
    }

    fn mend_latin(&self, span: Span, names: &[&str]) -> Option<Mend> {
        let (typed, tokens) = (self.text.str(span), self.text.tokens());
        let is_part_of_code = tokens.get(span.end).is_some_and(|next| !next.spaced && next.kind == Kind::Digits);
        if is_part_of_code || typed.len() < 3 || is_known(&key(typed)) {
            return None;
        }
        let mut candidates = self.near(&[span], names);
        // The slip may be in one word of a name: "meting room".
        let is_latin = |at: &usize| tokens.get(*at).is_some_and(|token| token.kind == Kind::Latin);
        let neighbours = span.start.checked_sub(1).into_iter().chain([span.end]).filter(is_latin);
        let pairs = neighbours.flat_map(|at| self.near(&[span.join(Span::new(at, at + 1))], names));
        let pairs: Vec<_> = pairs.filter(|pair| pair.with.contains(' ') && pair.slips == 1).collect();
        if !pairs.is_empty() {
            candidates = pairs;
        }
        let mut unstretched: Vec<u8> = typed.to_ascii_lowercase().into_bytes();
        unstretched.dedup();
        if unstretched.len() + 1 < typed.len() && is_known(&unstretched) {
            candidates.push(Candidate { span, with: spelling(&unstretched), slips: 0 });
        }
        let layout = self.in_korean_layout(span);
        self.only_best(candidates).filter(|_| layout.is_none() || typed.contains(['a', 'e', 'i', 'o', 'u'])).or(layout)
    }

    /// The spellings near to each of `spans`, which start together and are in order.
    fn near(&self, spans: &[Span], names: &[&str]) -> Vec<Candidate> {
        let mut keys: Vec<Vec<u8>> = spans.iter().map(|&span| key(self.text.str(span))).collect();
        let lengths: Vec<usize> = keys.iter().map(Vec::len).collect();
        let (typed, mut candidates) = (keys.pop().unwrap_or_default(), Vec::new());
        let mut offer = |meant: &[u8], length: usize, slips| {
            let span = spans[lengths.partition_point(|&shorter| shorter < length)];
            candidates.push(Candidate { span, with: spelling(meant), slips });
        };
        self.vocabulary.spellings().near(self.vocabulary, &typed, &lengths, &mut offer);
        for name in names.iter().map(|name| key(name)) {
            for &length in &lengths {
                slips(&typed[..length], &name).into_iter().for_each(|count| offer(&name, length, count));
            }
        }
        candidates
    }

    fn mend_hangul(&self, word: &Word, run: Span, names: &[&str]) -> Option<Mend> {
        let (first, last) = (word.span.start.saturating_sub(REACH).max(run.start), run.end.min(word.span.end + REACH));
        let mut candidates = Vec::from_iter(self.unstretched(run));
        for start in first..word.stem.end {
            let ends = (start + 2).max(word.stem.start + 1)..=last.min(start + LONGEST_TYPO);
            let spans = ends.map(|end| Span::new(start, end));
            let spans: Vec<Span> = spans.filter(|&span| !is_known(&key(self.text.str(span)))).collect();
            candidates.extend(self.near(&spans, names));
            candidates.extend(spans.iter().filter(|_| start == run.start).filter_map(|&span| self.by_sound(span)));
        }
        let context = Span::new(first.saturating_sub(CONTEXT).max(run.start), run.end.min(last + CONTEXT));
        let in_context = |candidate: &Candidate| {
            let before = self.text.str(Span::new(context.start, candidate.span.start.max(context.start)));
            format!(
                "{before}{}{}",
                candidate.with,
                self.text.str(Span::new(candidate.span.end.min(context.end), context.end))
            )
        };
        let strays = |words: &str| {
            self.reread(words).iter().filter(|word| word.class == Class::Unknown || self.is_stray(word)).count()
        };
        let allowed = if context.len() > LONGEST_TYPO { strays(self.text.str(context)).saturating_sub(1) } else { 0 };
        let is_request_name = |candidate: &Candidate| {
            candidate.span.start == run.start && names.iter().any(|name| key(name) == key(&candidate.with))
        };
        // 삼성전기 for 삼성전자: two slips that make a whole other syllable make another word.
        let is_other_word = |candidate: &Candidate| {
            let typed = self.text.str(candidate.span);
            let differing = typed.chars().zip(candidate.with.chars()).filter(|(typed, meant)| typed != meant);
            candidate.slips == 2 && typed.len() == candidate.with.len() && differing.count() == 1
        };
        candidates.retain(|candidate| !is_other_word(candidate));
        candidates.arrange_by_key(|candidate| (candidate.slips, std::cmp::Reverse(candidate.span.len())));
        candidates.truncate(MOST_SUSPECTS * 2);
        candidates.retain(|candidate| is_request_name(candidate) || strays(&in_context(candidate)) <= allowed);
        // 맞쳐 and 맞쳐줘 may both lead to the same sentence.
        let best = candidates.first().map(in_context);
        let mut others = candidates.split_off(candidates.len().min(1));
        others.retain(|other| Some(in_context(other)) != best && other.span.len() >= candidates[0].span.len());
        candidates.extend(others);
        self.only_best(candidates)
    }

    /// A loanword that was spelled by ear. What ends as a sentence does is none.
    fn by_sound(&self, span: Span) -> Option<Candidate> {
        let typed =
            Some(self.text.str(span)).filter(|typed| span.len() > 2 && !typed.ends_with(['요', '다', '죠', '까']))?;
        Some(Candidate { span, with: self.vocabulary.spellings().sounding_like(typed)?.to_owned(), slips: 2 })
    }

    /// The nearest candidate, unless another as near means something else.
    fn only_best(&self, mut candidates: Vec<Candidate>) -> Option<Mend> {
        let fewest = candidates.iter().map(|candidate| candidate.slips).min()?;
        candidates.retain(|candidate| candidate.slips == fewest);
        let mut readings: Vec<_> =
            candidates.into_iter().map(|candidate| (self.reread(&candidate.with), candidate)).collect();
        let is_of_spec =
            |words: &[Word]| words.iter().any(|word| self.vocabulary.knows(word) || word.class == Class::Unknown);
        if readings.iter().any(|(words, _)| is_of_spec(words)) {
            readings.retain(|(words, _)| is_of_spec(words));
        }
        let (words, best) = readings.iter().min_by_key(|(words, _)| words.iter().any(|word| !word.marks.is_empty()))?;
        let means_the_same = |(others, other): &(Vec<Word>, Candidate)| match (words.first(), others.first()) {
            _ if other.with == best.with => true,
            (Some(own), Some(other)) if !own.names.is_empty() => own.names == other.names,
            (Some(own), Some(word)) => {
                let is_inflection = other.with.starts_with(&best.with) || best.with.starts_with(&other.with);
                word.names.is_empty() && (own.shares_a_concept_with(word) || is_inflection)
            }
            _ => false,
        };
        readings.iter().all(means_the_same).then(|| Mend { span: best.span, with: best.with.clone() })
    }

    /// 해줘어어, 주세요오.
    fn unstretched(&self, run: Span) -> Option<Candidate> {
        let syllables: Vec<Syllable> = self.text.str(run).chars().map(Syllable::of).collect::<Option<_>>()?;
        let draws_out = |pair: &&[Syllable]| {
            pair[1].initial == 'ㅇ' && pair[0].coda.is_none() && last_vowel(pair[0].vowel) == pair[1].vowel
        };
        let extra = syllables.windows(2).rev().take_while(draws_out).count();
        let span = Span::new(run.end - extra - 1, run.end);
        (extra > 0).then(|| Candidate { span, with: self.text.tokens()[span.start].first.into(), slips: 0 })
    }

    /// `tndudwkd` for 수영장.
    fn in_korean_layout(&self, span: Span) -> Option<Mend> {
        let with = hangul::typed(self.text.str(span).as_bytes());
        let words = with.chars().all(hangul::is_syllable).then(|| self.reread(&with))?;
        let is_word = |word: &Word| {
            word.class != Class::Unknown && (words.len() == 1 || !self.is_stray(word) || word.stem.len() > 1)
        };
        words.iter().all(is_word).then_some(Mend { span, with })
    }

    /// `ㅇ데ㅣㅐㅛ` for "deploy".
    fn in_latin_layout(&self, run: Span) -> Option<Mend> {
        let keys: Vec<u8> =
            key(self.text.str(run)).iter().map(|key| (key & !HANGUL_BIT).to_ascii_lowercase()).collect();
        let has_loose_letter = self.text.tokens()[run.range()].iter().any(|token| token.kind == Kind::Jamo);
        (keys.len() > 2 && (self.vocabulary.has_key(&keys) || has_loose_letter && is_known(&keys)))
            .then(|| Mend { span: run, with: spelling(&keys) })
    }
}

fn is_known(key: &[u8]) -> bool {
    !DICTIONARY.get(key).is_empty() || !GRAMMAR.get(key).is_empty() || value::is_word(key)
}

/// The sound that a vowel ends in, which is the one that gets drawn out.
fn last_vowel(vowel: char) -> char {
    match vowel {
        'ㅑ' | 'ㅘ' => 'ㅏ',
        'ㅕ' | 'ㅝ' => 'ㅓ',
        'ㅛ' => 'ㅗ',
        'ㅠ' => 'ㅜ',
        'ㅐ' | 'ㅖ' | 'ㅙ' => 'ㅔ',
        other => other,
    }
}
