//! Covers the pieces of a message with calls, asides and fragments, at the least cost.

use std::ops::Range;

use super::Scene;
use super::message::{Lender, Message};
use crate::clause::{Border, Mood};
use crate::fill::Clause;
use crate::route::{self, Account, Attempt, Surroundings, Verdict};
use crate::text::Text;
use crate::words::{Function, Marks, Roles, Word};

/// The most pieces of one clause, unless it runs to the end of a short message.
const LONGEST_CLAUSE: usize = 5;
const SHORT_MESSAGE: usize = 16;
/// No request has more words.
const MOST_WORDS: usize = 600;

const CALL: u32 = 10;
const COURTESY: u32 = 14;
const ASIDE: u32 = 18;
const BORROWED_VERB: u32 = 15;
const LEANING: u32 = 12;
const WAIVED: u32 = 4;
const MISSING_VALUE: u32 = 8;
/// For a call in a mood that is usually an aside.
const UNASKED: u32 = 12;
const SECOND_VERB: u32 = 30;
/// For a border between pieces inside a text value.
const SWALLOWED_BORDER: u32 = 20;
/// The same after "saying": less than an aside, and more than another call.
const SAID_BORDER: u32 = 12;
const PARTIAL: u32 = 100;
const UNREAD_WORD: u32 = 6;
const FRAGMENT: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// Greetings, filler and signs.
    Idle,
    /// 확인 부탁드립니다: it asks, and says nothing of what.
    Courtesy,
    /// 아 됐다, "never mind".
    Retraction,
    Aside,
    Call,
    Partial,
    Fragment,
}

#[derive(Clone, Debug)]
pub(super) struct Segment {
    pub pieces: Range<usize>,
    pub step: Step,
    pub mood: Mood,
    /// The best first. Their accounts are for the segment's words, and then for a borrowed verb.
    pub attempts: Vec<Attempt>,
    cost: u32,
}

pub(super) struct Plan {
    pub segments: Vec<Segment>,
    pub cost: u32,
}

impl Plan {
    /// The whole message as one fragment.
    pub fn unplaced(message: &Message) -> Self {
        let whole = |&mood| Segment {
            pieces: 0..message.pieces.len(),
            step: Step::Fragment,
            mood,
            attempts: Vec::new(),
            cost: FRAGMENT,
        };
        Self { segments: message.moods.last().map(whole).into_iter().collect(), cost: FRAGMENT }
    }

    pub fn has(&self, step: Step) -> bool {
        self.segments.iter().any(|segment| segment.step == step)
    }

    /// Whether it has a call, and nothing unread.
    pub fn is_clean(&self) -> bool {
        self.has(Step::Call) && !self.has(Step::Partial) && !self.has(Step::Fragment)
    }

    /// Whether no other reading could do better: it is clean, or every word speaks of a command without
    /// asking for it.
    pub fn is_final(&self) -> bool {
        let is_mention = |segment: &Segment| {
            let best = segment.attempts.first().filter(|_| {
                matches!(
                    segment.mood,
                    Mood::Forbidden | Mood::Past | Mood::Reported | Mood::Pondered | Mood::Conditional
                )
            });
            best.is_some_and(|best| best.verdict == Verdict::Mentioned && !best.accounts.contains(&Account::Unread))
        };
        self.is_clean() || self.segments.iter().all(|segment| segment.step == Step::Idle || is_mention(segment))
    }

    pub fn unread_words<'a>(&'a self, message: &'a Message) -> impl Iterator<Item = &'a Word> {
        let open = self.segments.iter().filter(|segment| matches!(segment.step, Step::Partial | Step::Fragment));
        open.flat_map(|segment| {
            let is_unread = |(at, _): &(usize, &Word)| {
                segment.step == Step::Fragment || segment.attempts[0].accounts[*at] == Account::Unread
            };
            message.words_of(segment.pieces.clone()).iter().enumerate().filter(is_unread).map(|(_, word)| word)
        })
    }
}

impl Scene<'_> {
    pub(super) fn plan(self, text: &Text, message: &Message) -> Plan {
        let count = message.pieces.len();
        let mut options: Vec<Segment> = Vec::new();
        for start in 0..count {
            let own = self.plain_step(text, message, start);
            let to_the_end = (count <= SHORT_MESSAGE && start + LONGEST_CLAUSE < count).then_some(count);
            let is_idle = |piece: usize| message.moods[piece] == Mood::Empty && count > 1;
            let ends = (start + 1..=count.min(start + LONGEST_CLAUSE)).chain(to_the_end);
            let ends = ends.filter(|&end| {
                !is_idle(start) && (!is_idle(end - 1) || end == count && has_colon(message, start..end))
            });
            let mut calls: Vec<_> = ends.filter_map(|end| self.segment(text, message, start..end)).collect();
            // What does not read as a call still keeps the commands that came nearest.
            let failed = calls.iter().position(|segment| segment.step == Step::Fragment).map(|at| calls.remove(at));
            options.push(Segment { attempts: failed.map(|failed| failed.attempts).unwrap_or_default(), ..own });
            options.extend(calls);
        }
        let mut path = cheapest(&options, count, 0);
        let is_call = |index: &usize| options[*index].step == Step::Call;
        if !path.iter().any(is_call) && (0..options.len()).any(|index| is_call(&index)) {
            // An aside is one only beside a request.
            path = cheapest(&options, count, FRAGMENT);
        }
        let has_call = path.iter().any(|&index| matches!(options[index].step, Step::Call | Step::Partial));
        let mut options: Vec<_> = options.into_iter().map(Some).collect();
        let segments: Vec<Segment> = path.into_iter().filter_map(|index| options[index].take()).collect();
        let cost = segments.iter().map(|segment| segment.cost).sum::<u32>() + if has_call { 0 } else { FRAGMENT };
        Plan { segments, cost }
    }

    /// What a piece is if no command takes it.
    fn plain_step(self, text: &Text, message: &Message, piece: usize) -> Segment {
        let words = message.words_of(piece..piece + 1);
        let lender =
            message.lender(piece..piece + 1).filter(|lender| lender.is_binding && message.moods[piece] != Mood::Empty);
        let mood = message.moods[lender.map_or(piece, |lender| lender.piece)];
        let is_general = |word: &Word| word.roles().intersects(Roles::LIGHT | Roles::ASKING) && word.names.is_empty();
        let says_nothing = words.iter().all(|word| !word.is_content() && !word.does(Function::WH) || is_general(word));
        let takes_back = |word: &Word| word.does(Function::RETRACTION | Function::NO | Function::CORRECTION);
        let is_bare_ban = says_nothing && matches!(mood, Mood::Forbidden | Mood::Negated);
        let (step, cost) = match mood {
            _ if piece > 0 && (is_bare_ban || says_nothing && words.iter().any(takes_back)) => {
                (Step::Retraction, ASIDE)
            }
            Mood::Empty
                if piece > 0
                    && piece + 1 == message.pieces.len()
                    && words.iter().any(|word| {
                        word.does(Function::PAUSE)
                            || word.function.difference(Function::PREPOSITION) == Function::ADVERB_PARTICLE
                    }) =>
            {
                (Step::Fragment, FRAGMENT)
            }
            Mood::Empty => (Step::Idle, 0),
            _ if says_nothing && (mood.is_asking() || mood == Mood::Bare) => (Step::Courtesy, COURTESY),
            _ if message.is_first_step(piece) || message.is_scrap(text, piece) => (Step::Fragment, FRAGMENT),
            _ if mood.is_aside() || message.is_motive(piece) => (Step::Aside, ASIDE),
            _ => (Step::Fragment, FRAGMENT),
        };
        Segment { pieces: piece..piece + 1, step, mood, attempts: Vec::new(), cost }
    }

    /// These pieces as one request. A single piece that is none comes back as a fragment.
    fn segment(self, text: &Text, message: &Message, pieces: Range<usize>) -> Option<Segment> {
        let own = message.words_of(pieces.clone());
        if own.len() > MOST_WORDS {
            return None;
        }
        let nearby = if message.pieces.len() > pieces.len() { message.nearby(pieces.clone()) } else { Vec::new() };
        let attempt = |lender: Option<Lender>| {
            let verb = lender.and_then(|lender| message.heads[lender.piece]).map(|head| &message.words[head]);
            let words: Vec<&Word> = own.iter().chain(verb).collect();
            let inherited = pieces.clone().find(|&piece| message.inherits[piece]);
            let mood = lender.map(|lender| lender.piece).or(inherited).map(|piece| message.moods[piece]);
            let clause = Clause { text, words: &words, withdrawn: &message.withdrawn, choices: self.choices };
            let attempts = self.router.attempts(
                clause,
                Surroundings { nearby: &nearby, mood, borrowed: verb.map(|_| own.len()), ..Surroundings::default() },
            );
            (attempts, lender.is_some())
        };
        let verdict = |attempts: &[Attempt]| attempts.first().map_or(Verdict::Unlike, |best| best.verdict);
        let lender = message.lender(pieces.clone());
        let mut outcome = attempt(lender);
        if lender.is_some_and(|lender| !lender.is_binding) && verdict(&outcome.0) != Verdict::Clean {
            outcome = Some(attempt(None)).filter(|alone| verdict(&alone.0) == Verdict::Clean).unwrap_or(outcome);
        }
        let (attempts, borrows) = outcome;
        let step = match verdict(&attempts) {
            Verdict::Clean => Step::Call,
            Verdict::Partial => Step::Partial,
            _ if pieces.len() == 1 => Step::Fragment,
            _ => return None,
        };
        let cost = attempts.first().map_or(FRAGMENT, |best| {
            let doubt = if route::rivals(&attempts).next().is_some() { MISSING_VALUE } else { 0 };
            cost(message, &pieces, best) + doubt + if borrows { BORROWED_VERB } else { 0 }
        });
        let mood = attempts.first().map_or(Mood::Bare, |best| best.mood);
        Some(Segment { pieces, step, mood, attempts, cost })
    }
}

fn has_colon(message: &Message, pieces: Range<usize>) -> bool {
    message.words_of(pieces).iter().any(|word| word.does(Function::COLON))
}

fn cost(message: &Message, pieces: &Range<usize>, best: &Attempt) -> u32 {
    let first = message.word_range(pieces.clone()).start;
    let is_text = |word: usize| best.text_words.contains(&(word - first));
    let is_verb = |&head: &usize| match best.accounts[head - first] {
        _ if is_text(head) || message.words[head].is_light() => false,
        Account::Idle => false,
        Account::Value(_) => !message.words[head].is_value(),
        _ => true,
    };
    let verbs = pieces.clone().filter_map(|piece| message.heads[piece]).filter(is_verb).count() as u32;
    let inner = &message.pieces[pieces.start..pieces.end - 1];
    let is_announced = has_colon(message, pieces.clone());
    let swallowed = inner.iter().filter(|piece| is_text(piece.words.end - 1) && !is_announced).count() as u32;
    let is_said =
        message.words_of(pieces.clone()).iter().any(|word| word.does(Function::PREPOSITION) && word.has(Marks::NAMED));
    let sentences = inner.iter().filter(|piece| piece.border == Border::Sentence).count() as u32;
    let unread = best.accounts.iter().filter(|account| **account == Account::Unread).count() as u32;
    let is_bare_verb = best.leans && best.args.is_empty();
    let charges = [
        (best.leans, LEANING),
        (
            is_bare_verb
                && best.head.is_none_or(|head| {
                    message
                        .words
                        .get(first + head)
                        .is_none_or(|word| word.roles().intersects(Roles::LIGHT | Roles::ASKING))
                }),
            FRAGMENT,
        ),
        (best.is_waived, WAIVED),
        (best.mood.is_aside(), UNASKED),
        (best.verdict != Verdict::Clean, PARTIAL),
    ];
    CALL + charges.into_iter().filter(|(applies, _)| *applies).map(|(_, charge)| charge).sum::<u32>()
        + MISSING_VALUE * best.missing as u32
        + SECOND_VERB * verbs.saturating_sub(1)
        + if is_said { SAID_BORDER } else { SWALLOWED_BORDER } * swallowed
        + UNREAD_WORD * unread
        + sentences
}

/// The indexes of the options that cover all pieces. They are sorted by their first piece.
fn cheapest(options: &[Segment], pieces: usize, aside_penalty: u32) -> Vec<usize> {
    let mut best: Vec<Option<(u32, usize)>> = vec![None; pieces + 1];
    for (index, option) in options.iter().enumerate() {
        let before = best[option.pieces.start].map_or(0, |(cost, _)| cost);
        let cost = before + option.cost + if option.step == Step::Aside { aside_penalty } else { 0 };
        let known = &mut best[option.pieces.end];
        if known.is_none_or(|(least, _)| cost < least) {
            *known = Some((cost, index));
        }
    }
    let back = |&index: &usize| best[options[index].pieces.start].map(|(_, index)| index);
    let mut path: Vec<usize> = std::iter::successors(best[pieces].map(|(_, index)| index), back).collect();
    path.reverse();
    path
}
