//! A short turn of a conversation without the talk around it: "oops, wrong one, the study", "like 20%, I guess".
//!
//! Only its two ends are trimmed, and only of words that are known to be such talk.

use super::Message;
use crate::lang::{Cue, Force, Guards};
use crate::words::{Class, Function, Marks, Roles, Sort, Vocabulary, Word};

/// A longer message is no short turn.
const MOST_WORDS: usize = 24;

pub(crate) struct Gist<'t> {
    pub message: Message<'t>,
    /// Whether the talk says that the last message was a mistake.
    pub repairs: bool,
}

struct Trimmer<'a> {
    message: &'a Message<'a>,
    words: &'a [Word],
    cues: Vec<Cue>,
    is_talk: Vec<bool>,
    repairs: bool,
}

impl<'t> Message<'t> {
    /// `None` if there is nothing to trim. "22 is fine" gives a value only as an answer, and else approves of one.
    pub fn gist(&self, vocabulary: &Vocabulary, is_answer: bool) -> Option<Gist<'t>> {
        let words = Some(&self.words).filter(|words| words.len() <= MOST_WORDS)?;
        let mut cues = Cue::of_each(&self.text, words);
        for (word, cue) in words.iter().zip(&mut cues).filter(|_| is_answer) {
            // 로비꺼 is "the lobby's", where 로비 꺼 turns something off.
            let is_its = cue.contains(Cue::PLACE) && word.form.is_glued && word.class == Class::Verb;
            cue.set(Cue::PADDING, is_its || cue.intersects(Cue::CHOOSING | Cue::PADDING));
        }
        let mut trimmer = Trimmer { message: self, words, cues, is_talk: vec![false; words.len()], repairs: false };
        let opening = trimmer.trim_opening(0);
        let reaction = trimmer.reaction(opening);
        if let Some(end) = reaction {
            trimmer.is_talk[..end].fill(true);
            trimmer.trim_opening(end);
        }
        trimmer.trim_close();
        let (kept, is_restated) = trimmer.kept();
        if kept.len() == words.len() && !is_restated {
            return None;
        }
        let message = self.with_words(kept, vocabulary);
        // "It's cold, 5 degrees" goes on with its remark.
        reaction
            .is_none_or(|end| message.surely_asks(&words[..end]))
            .then_some(Gist { message, repairs: trimmer.repairs })
    }

    /// After a comment that names a thing, "it" may be that thing, unless the last call is undone or repeated.
    fn surely_asks(&self, comment: &[Word]) -> bool {
        let changes = |word: &Word| word.does(Function::MORE) || word.roles().contains(Roles::ADJUSTING);
        let is_thing =
            |word: &Word| word.is_content() && word.is_a(Sort::Thing) && !word.is_a(Sort::Quality) && !word.is_finite();
        let is_order =
            self.clauses.iter().any(|clause| clause.force == Force::Request) || self.words.iter().any(changes);
        is_order && !comment.iter().any(is_thing)
            || Cue::of_each(&self.text, &self.words).iter().any(|cue| cue.intersects(Cue::UNDO | Cue::REPEAT))
    }
}

impl Trimmer<'_> {
    /// Gives the place of the first word that says something.
    fn trim_opening(&mut self, mut at: usize) -> usize {
        let start = at;
        while let Some(word) = self.words.get(at) {
            let cue = self.cues[at];
            let repairs = cue.intersects(Cue::REPAIR | Cue::MISTAKEN) || self.is_no(at);
            if !repairs && !cue.contains(Cue::PADDING) || word.does(Function::AND) {
                if !self.is_interjection(at) && !word.does(Function::AND) {
                    break;
                }
                at += 1;
                continue;
            }
            let is_blamed = |next: &Word| !next.is_value() && !self.cues[at + 1].contains(Cue::UNDO);
            at += 1 + usize::from(cue.contains(Cue::MISTAKEN) && self.words.get(at + 1).is_some_and(is_blamed));
            self.repairs |= repairs;
            for earlier in start..at {
                self.is_talk[earlier] =
                    !self.words[earlier].does(Function::AND) && (repairs || !self.cues[earlier].contains(Cue::INSTEAD));
            }
        }
        at
    }

    fn trim_close(&mut self) {
        // The 쪽 of 안방 쪽도 closes a value.
        for at in (1..self.words.len()).filter(|&at| self.words[at].is_korean && self.words[at - 1].is_value()) {
            self.is_talk[at] |= self.cues[at].contains(Cue::PADDING);
        }
        // After a value, "wrong" and "a typo" are said of that value. After "undo" they say why.
        let undoes = self.cues.iter().any(|cue| cue.contains(Cue::UNDO));
        let repairing = if undoes { Cue::MEANT | Cue::REPAIR | Cue::MISTAKEN } else { Cue::MEANT };
        for at in (1..self.words.len()).rev() {
            let is_blamed = undoes && self.cues[at - 1].contains(Cue::MISTAKEN) && !self.words[at].is_value();
            let repairs = is_blamed || self.cues[at].intersects(repairing);
            if repairs || self.cues[at].contains(Cue::PADDING) {
                self.is_talk[at] = true;
                self.repairs |= repairs;
            } else if !self.is_interjection(at) && !self.words[at].does(Function::PLEASE) {
                break;
            }
        }
    }

    fn is_interjection(&self, at: usize) -> bool {
        let word = &self.words[at];
        let binding = Function::ARTICLE | Function::PRONOUN | Function::BUT | Function::AND | Function::PLEASE;
        let is_idle = word.does(Function::FILLER | Function::COMMA | Function::STOP) && !word.does(binding);
        let idle = Cue::PAUSE | Cue::HESITATION | Cue::NOTED | Cue::INSTEAD;
        is_idle && !word.has(Marks::ALSO) && !word.is_number() && idle.contains(self.cues[at])
    }

    /// The "no" that objects to the last call, and not that of "no more" or "no ice".
    fn is_no(&self, at: usize) -> bool {
        let word = &self.words[at];
        let is_apart = |next: &Word| {
            next.does(Function::COMMA | Function::STOP | Function::CORRECTION | Function::APOLOGY)
                || next.does(Function::ARTICLE | Function::PREPOSITION | Function::YES)
                || next.is_sure_value
                || next.is_light()
                    && self.words.get(at + 2).is_some_and(|object| object.does(Function::PRONOUN | Function::ARTICLE))
                || self.cues[at + 1].intersects(Cue::REPAIR | Cue::MISTAKEN | Cue::PADDING | Cue::UNDO)
        };
        word.does(Function::CORRECTION)
            && !self.cues[at].intersects(Cue::UNDO | Cue::BECOMES)
            && (!word.does(Function::NOT) || self.words.get(at + 1).is_some_and(is_apart))
    }

    /// The end of a comment on how things turned out, "still too dark", if more follows it.
    fn reaction(&self, start: usize) -> Option<usize> {
        let (words, text) = (self.words, &self.message.text);
        let is_comment = |at: &usize| {
            let (word, binding) = (&words[*at], Guards::TIMING | Guards::TALK | Guards::SPEECH | Guards::WITHHOLDING);
            self.cues[*at].contains(Cue::REACTION)
                || (!word.is_value() || word.is_named_by_meaning && word.is_a(Sort::Quality))
                    && word.class != Class::Unknown
                    && !self.cues[*at].intersects(Cue::REST | Cue::ALL)
                    && !word.does(Function::IF | Function::MAYBE | Function::COLON | Function::PLEASE | Function::NOT)
                    && !word.has(Marks::FAVOUR | Marks::CAUSED | Marks::IF | Marks::REPORTED | Marks::NEGATED)
                    && !Guards::of(text, word).intersects(binding)
        };
        let ends = |&at: &usize| {
            let (word, next) = (&words[at], &words[at + 1]);
            let is_judged = |own: &Word| own.does(Function::SUBJECT | Function::AUXILIARY) || own.has(Marks::ALSO);
            let is_verdict = word.is_a(Sort::Quality)
                && !next.does(Function::ADVERB_PARTICLE)
                && (word.is_finite() && word.has(Marks::ADJECTIVE) || words[..at].iter().any(is_judged));
            let is_remark =
                self.message.clauses.iter().any(|clause| clause.words.end == at + 1 && clause.force.tells());
            is_verdict || is_remark || self.cues[at].contains(Cue::REACTION) && self.cues[at + 1] != self.cues[at]
        };
        let last = (start..words.len().saturating_sub(1)).take_while(is_comment).find(ends)?;
        Some(last + 1 + usize::from(words[last + 1].does(Function::COMMA | Function::STOP)))
    }

    /// With whether a value has been put in the present: after an apology, 안방이었어 tells what was meant.
    fn kept(&self) -> (Vec<Word>, bool) {
        let is_sorry = self.repairs
            || !self.message.withdrawn.is_empty()
            || self.cues.iter().any(|cue| cue.contains(Cue::INSTEAD));
        let is_meant = is_sorry && !self.words.iter().any(|word| word.does(Function::EARLIER | Function::QUESTION));
        let (mut kept, mut is_restated) = (Vec::<Word>::new(), false);
        for (word, is_talk) in self.words.iter().zip(&self.is_talk) {
            let mut word = word.clone();
            if *is_talk {
                kept.last_mut().into_iter().for_each(|last| last.marks |= word.marks & (Marks::ALSO | Marks::TOPIC));
                continue;
            }
            let is_plain = (word.reservations() - Marks::PAST).is_empty() && !word.has(Marks::ASK);
            if is_meant && is_plain && word.is_value() && word.marks.contains(Marks::COPULA | Marks::PAST) {
                word.marks &= Marks::CASES;
                is_restated = true;
            }
            kept.push(word);
        }
        (kept, is_restated)
    }
}
