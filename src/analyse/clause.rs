//! Cuts a message wherever a clause may end. It is the only place that does; the search decides which
//! of these borders lie inside one request.

use std::ops::Range;

use smallvec::SmallVec;

use super::are_alike;
use super::background::{find_motives, find_reasons, find_remarks, join_stories};
use crate::lang::{self, Force, Guards, Order};
use crate::text::Text;
use crate::words::{Function, Marks, Roles, Sort, Vocabulary, Word};

/// What parts a clause from the next, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Border {
    /// Only that the same sorts of value start again: "dog 0.6 car 0.4".
    Repeat,
    /// "And".
    Joined,
    Comma,
    /// A verb's ending, or a word such as "then" and "because".
    Clause,
    Sentence,
}

#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub words: Range<usize>,
    /// The one after it.
    pub border: Border,
    /// An index into the message's words.
    pub head: Option<usize>,
    pub force: Force,
    /// Whether its force is that of a neighbour, whose verb reaches over it.
    pub inherits: bool,
    /// It asks, and does not say for what: "please check".
    pub is_courtesy: bool,
    /// It says why the next request is made: "I have to get up early".
    pub is_motive: bool,
}

/// How far back a value is looked for that the next one repeats.
const REPEAT_REACH: usize = 6;
/// How many clauses away a verb or a noun is still shared.
pub(super) const SHARING_REACH: usize = 6;

impl Clause {
    /// Whether it may stand beside a request without being a part of it.
    pub fn may_be_background(&self) -> bool {
        self.force.tells() || self.is_motive || matches!(self.force, Force::Forbidden | Force::Retracted | Force::Empty)
    }

    pub fn may_request(&self) -> bool {
        !self.may_be_background() && !self.is_courtesy
    }

    /// Whether it says "even if", and not only "if".
    pub(super) fn concedes(&self, words: &[Word]) -> bool {
        last_verb(words, self).is_some_and(|verb| verb.marks.contains(Marks::IF | Marks::ALSO))
    }

    /// Whether it is only a noun phrase, and so has its verb from another clause.
    pub(super) fn is_verbless(&self, words: &[Word]) -> bool {
        let is_plain = matches!(self.force, Force::Bare | Force::Empty | Force::Request | Force::Question);
        let has_verb = |word: &Word| word.is_finite() || word.does(Function::WH | Function::AUXILIARY);
        self.head.is_none() && (is_plain || self.inherits) && !words[self.words.clone()].iter().any(has_verb)
    }
}

pub(super) fn split(text: &Text, words: &[Word], vocabulary: &Vocabulary) -> Vec<Clause> {
    let mut clauses: Vec<Clause> = Vec::new();
    for (own, border) in borders(words) {
        // "However often I ring" asks for nothing that could be taken back.

        let follows_request =
            clauses.iter().rev().take(SHARING_REACH).any(|own| !own.force.tells() && !own.concedes(words))
                || clauses.len() > SHARING_REACH;
        clauses.push(read(text, words, own, border, follows_request));
    }
    if clauses.len() > 1 {
        find_reasons(words, &mut clauses, vocabulary);
        share_forces(words, &mut clauses);
        find_motives(words, &mut clauses);
        find_remarks(words, &mut clauses, vocabulary);
        join_stories(text, words, &mut clauses, vocabulary);
    }
    find_last_retraction(words, &mut clauses);
    find_quotation(text, words, &mut clauses);
    clauses
}

/// A remark may be a request too, so "never mind" at the very end takes back whatever came before.
fn find_last_retraction(words: &[Word], clauses: &mut [Clause]) {
    let [.., earlier, last] = clauses else { return };
    let own = &words[last.words.clone()];
    let objects =
        |word: &Word| word.does(Function::RETRACTION) || word.does(Function::NO) && earlier.border == Border::Sentence;
    let retracts = last.force == Force::Forbidden || own.iter().any(objects);
    if retracts && earlier.force != Force::Empty && own.iter().all(|word| !word.is_content() || word.is_light()) {
        (last.force, last.is_courtesy) = (Force::Retracted, false);
    }
}

fn borders(words: &[Word]) -> Vec<(Range<usize>, Border)> {
    let mut clauses: Vec<(Range<usize>, Border)> = Vec::new();
    let mut start = 0;
    for at in 0..words.len() {
        let is_idle = |word: &Word| word.does(Function::STOP | Function::COMMA) || is_afterthought(word);
        let border = border_after(words, start, at).or((at + 1 == words.len()).then_some(Border::Sentence));
        match (clauses.last_mut(), border) {
            // Signs and laughter belong to what they follow.
            (Some((own, last)), _) if start == at && is_idle(&words[at]) => {
                (own.end, *last) = (at + 1, border.unwrap_or(*last).max(*last));
            }
            (_, Some(border)) => clauses.push((start..at + 1, border)),
            _ => continue,
        }
        start = at + 1;
    }
    clauses
}

fn is_afterthought(word: &Word) -> bool {
    let opens_more = word.has(Marks::ALSO) && word.span == word.stem;
    word.function == Function::FILLER
        && word.senses.is_empty()
        && word.readings.is_empty()
        && word.names.is_empty()
        && !opens_more
}

fn border_after(words: &[Word], start: usize, at: usize) -> Option<Border> {
    let word = &words[at];
    if word.does(Function::STOP) {
        return Some(Border::Sentence);
    }
    if word.does(Function::COMMA) {
        return Some(Border::Comma);
    }
    let next = words.get(at + 1)?;
    let latest = &words[start.max(at.saturating_sub(2 * REPEAT_REACH))..=at];
    let has_content = || latest.iter().any(Word::is_content);
    let opens_clause = !next.is_content() && lang::of_word(next).opens_clause(latest, &words[at + 1..]);
    // Where the verb comes last, a "please" stands for it.
    let closes_plea = word.does(Function::PLEASE)
        && lang::of_word(word).order() == Order::HeadLast
        && words[at + 1..].iter().take(REPEAT_REACH).any(Word::is_finite);
    if word.is_finite() && !word.has(Marks::JOINED) || (opens_clause || closes_plea) && has_content() {
        Some(Border::Clause)
    } else if word.has(Marks::JOINED) || next.does(Function::AND) && has_content() {
        Some(Border::Joined)
    } else {
        repeats(&words[start.max(at.saturating_sub(REPEAT_REACH))..=at], next).then_some(Border::Repeat)
    }
}

/// Whether `next` starts a second round of the values in `before`.
fn repeats(before: &[Word], next: &Word) -> bool {
    let ends_round = before.last().is_some_and(|last| last.is_value() || last.is_a(Sort::Counter));
    let mut values = before.iter().filter(|word| word.is_value() || word.is_number());
    next.is_value() && ends_round && {
        let (first, last) = (values.next(), values.next_back());
        first.zip(last).is_some_and(|(first, last)| are_alike(first, next) && !are_alike(last, next))
    }
}

fn read(text: &Text, words: &[Word], range: Range<usize>, border: Border, follows_request: bool) -> Clause {
    let own: SmallVec<[&Word; 24]> = words[range.clone()].iter().collect();
    let language = lang::of(own.iter().copied());
    let mut force = language.force(&own);
    let is_general = |word: &&Word| word.roles().intersects(Roles::LIGHT | Roles::ASKING) && word.names.is_empty();
    let says_nothing = own.iter().all(|word| !word.is_content() && !word.does(Function::WH) || is_general(word));
    if follows_request && takes_back(&own, says_nothing, force) {
        force = Force::Retracted;
    }
    let head = language.head(text, &own).filter(|head| {
        let word = own[head.at];
        let may_be_verb = force != Force::Bare || !word.is_a(Sort::Thing) || border >= Border::Clause;
        // The "search" of "deploy auth to dev and search to prod" is a second service.
        let is_item = !word.names.is_empty() && own[0].does(Function::AND) && !own[0].does(Function::THEN);
        head.is_verb || may_be_verb && !is_item
    });
    Clause {
        head: head.map(|head| range.start + head.at),
        words: range,
        border,
        force,
        inherits: false,
        is_courtesy: says_nothing
            && !own.iter().any(|word| word.has(Marks::PAST) && word.is_content() && !word.is_predicate())
            && (force.asks() || force == Force::Bare),
        is_motive: false,
    }
}

fn takes_back(words: &[&Word], says_nothing: bool, force: Force) -> bool {
    let objects = |word: &&Word| word.does(Function::RETRACTION | Function::NO | Function::CORRECTION);
    let is_phrase = |word: &&Word| word.does(Function::RETRACTION) && !word.does(Function::CORRECTION);
    says_nothing && (matches!(force, Force::Forbidden | Force::Negated) || words.iter().any(objects))
        || force.tells() && words.iter().any(is_phrase)
}

pub(super) fn last_verb<'w>(words: &'w [Word], clause: &Clause) -> Option<&'w Word> {
    words[clause.words.clone()].iter().rfind(|word| word.is_finite())
}

/// All that follows "she said:" is quoted.
fn find_quotation(text: &Text, words: &[Word], clauses: &mut [Clause]) {
    let introduces = |pair: &[Word]| {
        pair[1].does(Function::COLON)
            && pair[0].has(Marks::PAST | Marks::REPORTED)
            && Guards::of(text, &pair[0]).contains(Guards::SPEECH)
    };
    let is_first = |clause: &Clause| {
        !clause.force.asks() || words[clause.words.start].does(Function::POSSESSIVE | Function::SUBJECT)
    };
    let first = clauses.iter().position(|clause| {
        is_first(clause) && words[clause.words.start..words.len().min(clause.words.end + 1)].windows(2).any(introduces)
    });
    for clause in clauses.iter_mut().skip(first.unwrap_or(usize::MAX)) {
        (clause.force, clause.inherits, clause.is_courtesy) = (Force::Reported, true, false);
    }
}

/// The reach of a tense, a negation or a condition: "don't stop and restart" forbids both.
fn share_forces(words: &[Word], clauses: &mut [Clause]) {
    let is_own = |force: Force| force.asks() || matches!(force, Force::Bare | Force::Empty);
    let order = |clause: &Clause| lang::of(&words[clause.words.clone()]).order();
    for at in (1..clauses.len()).rev() {
        let [.., earlier, later] = &mut clauses[..=at] else { continue };
        let is_step = last_verb(words, earlier)
            .is_some_and(|verb| verb.has(Marks::AND | Marks::HAVING) && !verb.has(Marks::FAVOUR))
            && earlier.force == Force::Request
            && earlier.border < Border::Sentence
            && !matches!(later.force, Force::Request | Force::Bare | Force::Empty | Force::Forbidden);
        let is_item = earlier.border <= Border::Joined
            && order(later) == Order::HeadLast
            && earlier.force == Force::Bare
            && !is_own(later.force);
        if is_step || is_item {
            (earlier.force, earlier.inherits) = (later.force, true);
        }
    }
    for at in 1..clauses.len() {
        let [.., earlier, later] = &mut clauses[..=at] else { continue };
        let is_asked_anew = words[later.words.clone()].iter().any(|word| word.does(Function::PLEASE));
        let goes_on = earlier.border <= Border::Joined && matches!(later.force, Force::Request | Force::Bare);
        // "I am ill and don't want to come" bans nothing.
        if earlier.border <= Border::Joined
            && earlier.force.tells()
            && later.force == Force::Forbidden
            && order(later) == Order::HeadFirst
            && !is_asked_anew
        {
            later.force = Force::Negated;
        }
        if goes_on && order(later) == Order::HeadFirst && !is_asked_anew && !is_own(earlier.force) {
            (later.force, later.inherits) = (earlier.force, true);
        }
    }
}
