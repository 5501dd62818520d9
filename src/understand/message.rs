//! A message as corrected words, in pieces, each with its verb and its mood.

use std::ops::Range;

use crate::clause::{self, Border, Head, Mood, Piece};
use crate::text::{Kind, Span, Text};
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// How many pieces away a verb or a noun is still shared.
const SHARING_REACH: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub words: Vec<Word>,
    pub withdrawn: Vec<Span>,
    pub pieces: Vec<Piece>,
    /// For each piece: the index of its head among the words.
    pub heads: Vec<Option<usize>>,
    pub moods: Vec<Mood>,
    /// For each piece: whether it has its mood from another.
    pub inherits: Vec<bool>,
    /// Whether an hour in it is one at which someone gets up.
    pub suggests_morning: bool,
}

/// A piece whose verb another does without.
#[derive(Clone, Copy)]
pub(crate) struct Lender {
    pub piece: usize,
    /// Whether the piece without a verb cannot be a request of its own.
    pub is_binding: bool,
}

impl Message {
    pub fn new(text: &Text, mut words: Vec<Word>) -> Self {
        let withdrawn = clause::correct(&mut words);
        let pieces = clause::pieces(&words);
        let read = |piece: &Piece| {
            let own: Vec<&Word> = words[piece.words.clone()].iter().collect();
            let mood = Mood::of(&own);
            let is_verb = |head: &Head| {
                head.is_verb || mood != Mood::Bare || !own[head.at].is_a(Sort::Thing) || piece.border >= Border::Clause
            };
            // The "search" of "deploy auth to dev and search to prod" is a second service.
            let is_item = |head: &Head| {
                let word = own[head.at];
                !head.is_verb
                    && !word.is_korean
                    && !word.names.is_empty()
                    && own[0].function.contains(Function::AND)
                    && !own[0].does(Function::THEN)
            };
            (
                Head::of(text, &own)
                    .filter(|head| is_verb(head) && !is_item(head))
                    .map(|head| piece.words.start + head.at),
                mood,
            )
        };
        let (heads, moods) = pieces.iter().map(read).unzip();
        let suggests_morning = words.iter().any(Word::suggests_morning);
        let mut message =
            Self { inherits: vec![false; pieces.len()], suggests_morning, words, withdrawn, pieces, heads, moods };
        message.share_moods();
        message
    }

    /// 켜고 열었어 tells of both, and "don't stop and restart" forbids both.
    fn share_moods(&mut self) {
        for piece in (1..self.pieces.len()).rev() {
            let is_step = self
                .last_verb(piece - 1)
                .is_some_and(|verb| verb.has(Marks::AND | Marks::HAVING) && !verb.has(Marks::FAVOUR));
            let is_own = matches!(self.moods[piece], Mood::Request | Mood::Bare | Mood::Empty | Mood::Forbidden);
            if is_step
                && !is_own
                && self.moods[piece - 1] == Mood::Request
                && self.pieces[piece - 1].border < Border::Sentence
            {
                (self.moods[piece - 1], self.inherits[piece - 1]) = (self.moods[piece], true);
            }
        }
        for piece in 1..self.pieces.len() {
            let words = self.words_of(piece..piece + 1);
            let is_bare_verb = words.iter().all(|word| !word.is_korean && !word.does(Function::PLEASE));
            let is_own = self.moods[piece - 1].is_asking() || matches!(self.moods[piece - 1], Mood::Bare | Mood::Empty);
            if self.pieces[piece - 1].border == Border::Joined
                && is_bare_verb
                && !is_own
                && self.moods[piece] == Mood::Request
            {
                (self.moods[piece], self.inherits[piece]) = (self.moods[piece - 1], true);
            }
        }
    }

    pub fn word_range(&self, pieces: Range<usize>) -> Range<usize> {
        self.pieces[pieces.start].words.start..self.pieces[pieces.end - 1].words.end
    }

    pub fn words_of(&self, pieces: Range<usize>) -> &[Word] {
        &self.words[self.word_range(pieces)]
    }

    /// The words whose stems lie in a span.
    pub fn words_in(&self, span: Span) -> &[Word] {
        let start = self.words.partition_point(|word| word.stem.end <= span.start);
        &self.words[start..start + self.words[start..].partition_point(|word| word.stem.start < span.end)]
    }

    /// Whether no word in a span leads a piece.
    pub fn has_no_head(&self, span: Span) -> bool {
        let first = self.pieces.partition_point(|piece| self.words[piece.words.end - 1].span.end <= span.start);
        let within =
            (first..self.pieces.len()).take_while(|&at| self.words[self.pieces[at].words.start].span.start < span.end);
        within.into_iter().all(|at| self.heads[at].is_none())
    }

    /// Less the signs and linking words at either end.
    pub fn span_of(&self, pieces: Range<usize>) -> Span {
        let words = self.words_of(pieces);
        let mut said = words.iter().filter(|word| !word.does(Function::COMMA | Function::AND | Function::STOP));
        let first = said.next().unwrap_or(&words[0]);
        first.span.join(said.next_back().unwrap_or(first).span)
    }

    fn last_verb(&self, piece: usize) -> Option<&Word> {
        self.words_of(piece..piece + 1).iter().rfind(|word| word.is_finite())
    }

    /// Whether a piece says why the next request is made: 여행 가려고 하는데, 일찍 일어나야 되거든.
    pub fn is_motive(&self, piece: usize) -> bool {
        let goes_on = self.last_verb(piece).is_none_or(|verb| !verb.has(Marks::AND));
        let is_before_request = self.moods[piece + 1..].iter().take(SHARING_REACH).any(|mood| mood.is_asking());
        let is_background = self.last_verb(piece).is_some_and(|verb| verb.has(Marks::BACKGROUND | Marks::BECAUSE));
        is_before_request
            && goes_on
            && (self.moods[piece] == Mood::Obliged || self.moods[piece] == Mood::Intent && is_background)
    }

    /// 껐다 켜줘 tells of nothing past: it asks for two things.
    pub fn is_first_step(&self, piece: usize) -> bool {
        let end = self.pieces[piece].words.end;
        let is_link =
            |verb: &Word| verb.has(Marks::PAST) && verb.has(Marks::TELL | Marks::BACKGROUND) && verb.is_a(Sort::Action);
        let is_short = |verb: &Word| verb.has(Marks::TELL) || verb.has(Marks::THEN);
        let next = self.words[end..].iter().take(2).find(|word| word.is_content());
        // 주유소 갔다가 is a stop on the way.
        let is_detour = self.last_verb(piece).is_some_and(|verb| verb.has(Marks::THEN) && verb.has(Marks::PAST));
        if is_detour && self.moods.get(piece + 1) == Some(&Mood::Request) {
            return true;
        }
        self.pieces[piece].border == Border::Clause
            && self.last_verb(piece).is_some_and(|verb| is_link(verb) && is_short(verb))
            && next.is_some_and(Word::is_finite)
    }

    /// Whether what looks like a remark may be only some syllables of an unspaced request: the 불다 of
    /// 화장실불다꺼, the 남 of 남학생.
    pub fn is_scrap(&self, text: &Text, piece: usize) -> bool {
        let tokens = text.tokens();
        let is_glued = |at: usize| {
            at > 0
                && tokens.get(at).is_some_and(|next| !next.spaced && next.kind == Kind::Syllable)
                && tokens[at - 1].is_hangul()
        };
        let (words, span) = (self.words_of(piece..piece + 1), self.span_of(piece..piece + 1));
        let is_doubtful =
            |verb: &Word| verb.span.len() <= 2 || verb.is_light() && !is_glued(span.end) && verb.has(Marks::PAST);
        // 해운대 is a place, though it could be cut into "the sun" and "they say it cries".
        let is_one_run = span.range().skip(1).all(is_glued);
        let is_pieced = || {
            words.iter().any(|word| word.class == Class::Unknown || word.has(Marks::REPORTED))
                || words.len() > 1 && words.iter().all(|word| word.stem.len() == 1)
        };
        is_one_run && is_pieced()
            || (is_glued(span.start) || is_glued(span.end))
                && (self.last_verb(piece).is_none_or(is_doubtful)
                    || words.iter().any(|word| word.class == Class::Unknown)
                    || text.is_mended(span))
    }

    /// Whether a piece is only a noun phrase.
    fn is_verbless(&self, piece: usize) -> bool {
        let is_question = self.words_of(piece..piece + 1).iter().any(|word| word.does(Function::WH));
        let is_plain = matches!(self.moods[piece], Mood::Bare | Mood::Empty | Mood::Request | Mood::Question);
        self.heads[piece].is_none() && self.last_verb(piece).is_none() && is_plain && !is_question
    }

    /// The piece from which a run of verbless pieces has its verb and its mood.
    pub fn lender(&self, pieces: Range<usize>) -> Option<Lender> {
        if !pieces.clone().all(|piece| self.is_verbless(piece)) {
            return None;
        }
        let is_open = |piece: usize| self.pieces[piece].border <= Border::Comma;
        let mut later = (pieces.end..self.pieces.len()).take(SHARING_REACH).take_while(|&piece| is_open(piece - 1));
        let is_korean = |piece: &usize| self.words_of(*piece..piece + 1).iter().any(|word| word.is_korean);
        let following = later.find(|&piece| !self.is_verbless(piece)).filter(is_korean);
        let piece = following
            .or_else(|| (0..pieces.start).rev().take(SHARING_REACH).find(|&piece| !self.is_verbless(piece)))?;
        let border = self.pieces[if following.is_some() { pieces.end - 1 } else { pieces.start - 1 }].border;
        let is_usual =
            self.heads[piece].is_none_or(|head| self.words[head].roles().intersects(Roles::USUAL | Roles::LIGHT));
        let says_also = self.words_of(pieces).iter().any(|word| word.has(Marks::ALSO));
        // "I'm freezing, heater to 3" goes on with something new.
        let is_remark = self.moods[piece] == Mood::Statement
            && self.words_of(piece..piece + 1).iter().all(|word| !word.is_value() && !word.is_korean);
        let is_binding = border <= Border::Joined
            || says_also
            || border == Border::Comma && !is_remark && !(is_usual && self.moods[piece].is_asking());
        Some(Lender { piece, is_binding })
    }

    /// The words around these pieces that say what the message is about.
    pub fn nearby(&self, pieces: Range<usize>) -> Vec<&Word> {
        let before = pieces.start.saturating_sub(SHARING_REACH)..pieces.start;
        let after = (pieces.end..self.pieces.len())
            .take(SHARING_REACH)
            .take_while(|&piece| self.pieces[piece - 1].border < Border::Sentence);
        let words = before.chain(after).flat_map(|piece| self.words_of(piece..piece + 1));
        words
            .filter(|word| word.is_content() && !word.is_sure_value || word.does(Function::WH))
            .take(4 * SHARING_REACH)
            .collect()
    }
}
