//! Covers a message with passages, each read as one request or left as a fragment.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::feature::{Feature, Features, Tally};
use super::{Aim, Attempt, Label, Offer, Proof, Reading, Scene};
use crate::analyse::{Border, Cut, Message, Passage};
use crate::arrange::Arrange;
use crate::draft::Arg;
use crate::lang::Force;
use crate::model::Ranked;
use crate::spec::Spec;
use crate::value::time::Time;
use crate::words::{Class, Word};

/// The most units of one passage, unless it runs to the end of a short message.
const LONGEST_PASSAGE: usize = 4;
const SHORT_MESSAGE: usize = 12;
/// With a lower chance, a part of a message is not taken for a free text of its own.
const LEAST_FOR_A_PART: f64 = 0.5;
/// No request has more words.
const MOST_WORDS: usize = 600;
/// How many clauses and list items a message may have, for each call that it may make.
const CLAUSES_PER_CALL: usize = 8;

#[derive(Clone)]
pub(crate) struct Part<'m> {
    pub clauses: Range<usize>,
    /// `None` for a fragment.
    pub reading: Option<Rc<Reading<'m>>>,
}

/// One reading of a whole message.
#[derive(Clone)]
pub(crate) struct Whole<'m> {
    pub message: &'m Message<'m>,
    pub parts: Vec<Part<'m>>,
    pub score: f32,
}

impl<'m> Whole<'m> {
    pub fn readings(&self) -> impl Iterator<Item = &Reading<'m>> {
        self.parts.iter().filter_map(|part| part.reading.as_deref())
    }

    /// The words of its fragments, and those that its readings have no use for.
    pub(super) fn unexplained(&self) -> impl Iterator<Item = &'m Word> {
        self.parts.iter().flat_map(|part| {
            let is_unexplained = |at: usize, word: &Word| match part.reading.as_ref().map(|own| own.labels[at]) {
                Some(Label::Aside) => word.class == Class::Unknown,
                label => matches!(label, None | Some(Label::Unread | Label::Passed)) && word.is_content(),
            };
            let words = self.message.words_of(part.clauses.clone()).iter().enumerate();
            words.filter(move |(at, word)| is_unexplained(*at, word)).map(|(_, word)| word)
        })
    }

    /// A typo is only mended into something that a reading has a use for.
    pub(super) fn uses_its_mends(&self) -> bool {
        let uses = |reading: &Reading| {
            let is_used = |at: usize| {
                !matches!(reading.labels[at], Label::Unread | Label::Passed | Label::Aside) && !reading.is_in_text(at)
            };
            (0..reading.passage.own)
                .any(|at| self.message.text.is_mended(reading.passage.words[at].stem) && is_used(at))
        };
        self.message.cut != Cut::Mended || self.readings().any(uses)
    }

    /// The values that may be two: those that it cannot use or uses in part, and a bare hour that may be a count.
    pub(super) fn divisible(&self, spec: &Spec) -> impl Iterator<Item = &'m Word> {
        let taken = self.readings().flat_map(move |own| {
            let is_doubtful = |offer: &&Offer| {
                offer.is_misfit()
                    || offer.args.first().and_then(Arg::time).is_some_and(Time::has_bare_hour)
                    || offer.cuts_a_time_short(&spec.commands[own.command])
            };
            own.offers.iter().filter(is_doubtful).map(|offer| own.passage.words[offer.words.start])
        });
        self.unexplained().chain(taken).chain(self.in_loose_texts()).filter(|word| !word.readings.is_empty())
    }

    /// The words of the texts that nothing but their neighbours vouches for.
    pub(super) fn in_loose_texts(&self) -> impl Iterator<Item = &'m Word> {
        self.readings().flat_map(|reading| {
            let loose = reading.offers.iter().filter(|offer| offer.proof == Proof::Neighbours);
            loose.flat_map(|offer| reading.passage.words[offer.words.clone()].iter().copied())
        })
    }

    /// The evidence that belongs to no one reading: the cut, the fragments and the borders between parts.
    pub fn weigh_plan(&self, tally: &mut impl Tally) {
        weigh_cut(self.message, tally);
        for (at, part) in self.parts.iter().enumerate() {
            weigh_part(self.message, self.parts[..at].last(), part, tally);
        }
    }

    pub fn features(&self) -> Features {
        let mut features = Features::default();
        self.weigh_plan(&mut features);
        self.readings().for_each(|reading| features.absorb(&reading.features));
        features
    }
}

fn weigh_cut(message: &Message, tally: &mut impl Tally) {
    tally.note(Feature::CutDivided, message.cut == Cut::Divided);
    tally.note(Feature::CutBySpec, message.cut == Cut::BySpec);
    if message.cut == Cut::Mended {
        tally.add(
            Feature::CutMended,
            message.words.iter().filter(|word| message.text.is_mended(word.stem)).count() as f32,
        );
    }
}

fn weigh_part(message: &Message, before: Option<&Part>, part: &Part, tally: &mut impl Tally) {
    if part.reading.is_none() {
        let words = message.words_of(part.clauses.clone()).iter().filter(|word| word.is_content());
        tally.add(Feature::Fragment, 1.0);
        tally.add(Feature::FragmentWord, words.count() as f32);
    }
    let Some(before) = before else { return };
    let split = match message.clauses[before.clauses.end - 1].border {
        Border::Repeat => Feature::SplitAtRepeat,
        Border::Joined => Feature::SplitAtAnd,
        Border::Comma => Feature::SplitAtComma,
        Border::Clause => Feature::SplitAtClause,
        Border::Sentence => Feature::SplitAtSentence,
    };
    let command = |part: &Part| part.reading.as_ref().map(|reading| reading.command);
    tally.add(split, 1.0);
    tally.note(Feature::SameCommandAgain, command(before) == command(part));
}

impl Scene<'_> {
    /// A pasted log or table is one fragment, and its pieces are not tried as requests.
    pub(super) fn is_too_long(&self, message: &Message) -> bool {
        message.clauses.len() > self.model.spec.limits.calls.saturating_mul(CLAUSES_PER_CALL)
    }

    pub fn plan<'m>(&self, message: &'m Message<'m>) -> Vec<Whole<'m>> {
        let units = if self.is_too_long(message) { vec![message.all()] } else { message.units() };
        let start = Whole { message, parts: Vec::new(), score: self.score(|tally| weigh_cut(message, tally)) };
        let mut ending_at: Vec<Vec<Whole>> = vec![Vec::new(); units.len() + 1];
        ending_at[0].push(start);
        for end in 1..=units.len() {
            let is_short_whole = end == units.len() && (end <= SHORT_MESSAGE || self.has_free_text());
            let first = end.saturating_sub(if end > SHORT_MESSAGE { 2 } else { LONGEST_PASSAGE });
            let mut wholes = Vec::new();
            for start in (first..end).chain((is_short_whole && first > 0).then_some(0)) {
                let clauses = units[start].start..units[end - 1].end;
                let readings = self.read_passage(message, clauses.clone()).into_iter().map(|own| Some(Rc::new(own)));
                for reading in readings.chain((start + 1 == end).then_some(None)) {
                    let part = Part { clauses: clauses.clone(), reading };
                    wholes.extend(ending_at[start].iter().map(|earlier| self.extended(earlier, part.clone())));
                }
            }
            wholes.arrange_by(|a, b| b.score.total_cmp(&a.score));
            wholes.truncate(self.breadth * if end == units.len() { 4 } else { 1 });
            ending_at[end] = wholes;
        }
        ending_at.pop().unwrap_or_default()
    }

    fn has_free_text(&self) -> bool {
        self.model.spec.commands.iter().any(|command| command.free_text)
    }

    fn extended<'m>(&self, earlier: &Whole<'m>, part: Part<'m>) -> Whole<'m> {
        let own = self.score(|tally| weigh_part(earlier.message, earlier.parts.last(), &part, tally));
        let mut whole = earlier.clone();
        whole.score += own + part.reading.as_ref().map_or(0.0, |reading| reading.score);
        whole.parts.push(part);
        whole
    }

    /// The best readings of some clauses as one request.
    fn read_passage<'m>(&self, message: &'m Message<'m>, clauses: Range<usize>) -> Vec<Reading<'m>> {
        let alike = self.model.classify(message, clauses.clone(), |command| self.offers(command));
        let is_idle = message.clauses[clauses.clone()].iter().all(|clause| clause.force == Force::Empty);
        let is_tried = message.word_range(clauses.clone()).len() <= MOST_WORDS && !self.is_too_long(message);
        let borrowing = (clauses != message.all()).then(|| Passage::borrowing(message, clauses.clone())).flatten();
        let alone =
            borrowing.as_ref().is_none_or(|(_, is_bound)| !is_bound).then(|| Passage::new(message, clauses.clone()));
        let mut readings: Vec<Reading> = Vec::new();
        for passage in alone.into_iter().chain(borrowing.map(|(passage, _)| passage)).map(Rc::new).filter(|_| is_tried)
        {
            let has_courtesy = passage.each_clause().any(|(clause, _)| clause.is_courtesy) && clauses.len() > 1;
            for command in self.shortlist(&passage, &alike) {
                let model = &self.model.commands[command];
                let aims = [Aim::Request].into_iter().chain((has_courtesy && model.is_told()).then_some(Aim::Told));
                for aim in aims.filter(|_| {
                    !is_idle || model.shows(Force::Empty) > 0.0 || passage.words.iter().any(|word| word.is_value())
                }) {
                    let to_beat = readings.iter().map(|own| own.score).fold(f32::MIN, f32::max);
                    readings
                        .extend(Attempt::new(self, passage.clone(), command, aim).readings_against(&alike, to_beat));
                }
            }
        }
        readings.arrange_by(|a, b| b.score.total_cmp(&a.score));
        readings.truncate(self.breadth * 3);
        // A command with rules of its own comes before one that takes any words.
        let is_named = readings.first().is_some_and(Reading::names_its_command);
        let is_free = |class: usize| self.model.spec.commands.get(class).is_some_and(|command| command.free_text);
        if let Some(best) = alike.first().filter(|best| {
            !is_named
                && is_free(best.class)
                && (clauses == message.all() || best.confidence >= LEAST_FOR_A_PART)
                && message.is_self_contained(clauses.clone())
        }) {
            readings.extend(self.read_freely(message, clauses, best.class, &alike));
        }
        readings
    }

    /// As a request for a command that takes the words that are no values as its content.
    pub fn read_freely<'m>(
        &self,
        message: &'m Message<'m>,
        clauses: Range<usize>,
        command: usize,
        alike: &[Ranked],
    ) -> Option<Reading<'m>> {
        let readings =
            Attempt::new(self, Rc::new(Passage::new(message, clauses)), command, Aim::Request).readings(alike);
        // Nothing objects to a value that is left as content, so none is left that fits.
        readings.into_iter().min_by_key(|own| Reverse(own.offers.iter().filter(|offer| offer.is_distinct()).count()))
    }
}
