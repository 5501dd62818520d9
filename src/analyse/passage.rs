//! A run of clauses that is tried as one request, and which of its words are that request.

use std::ops::Range;

use smallvec::SmallVec;

use super::clause::SHARING_REACH;
use super::{Border, Clause, Message};
use crate::lang::{self, Force, Head, Language, Order};
use crate::text::{Span, Text};
use crate::words::{Function, Marks, Word};

pub(crate) struct Passage<'m> {
    pub message: &'m Message<'m>,
    pub clauses: Range<usize>,
    /// Its own, and then the verb of another clause if it has none.
    pub words: Vec<&'m Word>,
    /// How many of them are its own.
    pub own: usize,
    /// The clause whose verb and force it does without.
    lender: Option<&'m Clause>,
    pub language: &'static dyn Language,
    /// Whether the writer gives names their capitals.
    pub has_capitals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Request,
    /// In a clause beside the request, which has this force.
    Background(Force),
}

/// What a passage says once its text values are set aside, since those have no say in it.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// For each word.
    pub places: SmallVec<[Place; 24]>,
    pub head: Option<Head>,
    pub force: Force,
    /// The force of a clause inside the request that holds it back: a condition, a doubt.
    pub reservation: Option<Force>,
}

impl<'m> Passage<'m> {
    pub fn new(message: &'m Message<'m>, clauses: Range<usize>) -> Self {
        let words: Vec<&Word> = message.words_of(clauses.clone()).iter().collect();
        let language = lang::of(words.iter().copied());
        let has_capitals = words.iter().any(|word| word.form.is_capitalised);
        Self { message, clauses, own: words.len(), words, lender: None, language, has_capitals }
    }

    /// The same with the verb of a neighbour, if it has none. Gives also whether it cannot do without.
    pub fn borrowing(message: &'m Message<'m>, clauses: Range<usize>) -> Option<(Self, bool)> {
        let (all, words) = (&message.clauses, &message.words);
        let has_verb = |at: &usize| all[*at].may_request() && !all[*at].is_verbless(words);
        if clauses.clone().any(|at| has_verb(&at)) {
            return None;
        }
        let later = (clauses.end..all.len()).take(SHARING_REACH).take_while(|&at| all[at - 1].border <= Border::Comma);
        let is_final = |at: &usize| lang::of(message.words_of(*at..at + 1)).order() == Order::HeadLast;
        let following = later.into_iter().find(has_verb).filter(is_final);
        let lender = following.or_else(|| (0..clauses.start).rev().take(SHARING_REACH).find(has_verb))?;
        let border = all[if following.is_some() { clauses.end - 1 } else { clauses.start - 1 }].border;
        let mut passage = Self { lender: Some(&all[lender]), ..Self::new(message, clauses) };
        let is_bound = border <= Border::Joined || passage.words.iter().any(|word| word.has(Marks::ALSO));
        passage.words.extend(all[lender].head.map(|head| &words[head]));
        Some((passage, is_bound))
    }

    pub fn text(&self) -> &'m Text<'m> {
        &self.message.text
    }

    pub fn span(&self) -> Span {
        self.message.span_of(self.clauses.clone())
    }

    pub fn borrows(&self) -> bool {
        self.lender.is_some()
    }

    pub fn is_whole_message(&self) -> bool {
        self.clauses == self.message.all()
    }

    /// Each clause, with its place among the passage's words.
    pub fn each_clause(&self) -> impl DoubleEndedIterator<Item = (&'m Clause, Range<usize>)> + Clone + use<'m> {
        let offset = self.message.word_range(self.clauses.clone()).start;
        let clauses = self.message.clauses[self.clauses.clone()].iter();
        clauses.map(move |clause| (clause, clause.words.start - offset..clause.words.end - offset))
    }

    /// The border of the clause that ends with the word at `at`, if one does.
    pub fn border_after(&self, at: usize) -> Option<Border> {
        let clauses = &self.message.clauses[self.clauses.clone()];
        let end = clauses.first()?.words.start + at + 1;
        clauses.binary_search_by_key(&end, |clause| clause.words.end).ok().map(|found| clauses[found].border)
    }

    /// The words around it that say what the message is about, and so need not be said again.
    pub fn nearby(&self) -> impl Iterator<Item = &'m Word> + use<'m> {
        let (message, Range { start, end }) = (self.message, self.clauses.clone());
        let after = (end..message.clauses.len())
            .take(SHARING_REACH)
            .take_while(move |&at| message.clauses[at - 1].border < Border::Sentence);
        let words =
            (start.saturating_sub(SHARING_REACH)..start).chain(after).flat_map(|at| message.words_of(at..at + 1));
        words.filter(|word| word.is_content() && !word.is_sure_value || word.does(Function::WH)).take(4 * SHARING_REACH)
    }

    /// `is_silent` says which words are the user's own text, and `is_own` which the command has a use for.
    /// With `is_told`, a remark is the request even
    /// beside a plea that names nothing: "my parcel is late, please check".
    pub fn layout(&self, is_silent: &dyn Fn(usize) -> bool, is_own: &dyn Fn(usize) -> bool, is_told: bool) -> Layout {
        let voiced = |range: Range<usize>| range.filter(|&at| !is_silent(at)).collect::<SmallVec<[usize; 24]>>();
        let words_at = |indexes: &[usize]| indexes.iter().map(|&at| self.words[at]).collect::<SmallVec<[&Word; 24]>>();
        let mut clauses: SmallVec<[(Clause, Range<usize>); 4]> = SmallVec::new();
        let mut is_open = false;
        for (clause, range) in self.each_clause() {
            // A border inside a text is none.
            let goes_on = std::mem::replace(
                &mut is_open,
                range.end < self.own && is_silent(range.end - 1) && is_silent(range.end),
            );
            match clauses.last_mut().filter(|_| goes_on) {
                Some((_, earlier)) => earlier.end = range.end,
                None => clauses.push((clause.clone(), range)),
            }
        }
        for (clause, range) in
            clauses.iter_mut().filter(|(clause, range)| !clause.inherits && range.clone().any(is_silent))
        {
            let rest = words_at(&voiced(range.clone()));
            let force = lang::of(rest.iter().copied()).force(&rest);
            (clause.force, clause.is_courtesy) = (if force == Force::Empty { Force::Bare } else { force }, false);
        }
        let offset = self.message.word_range(self.clauses.clone()).start;
        let tells = |clause: &Clause| !matches!(clause.force, Force::Empty | Force::Retracted) && !clause.is_courtesy;
        let tiers: [&dyn Fn(&Clause) -> bool; 5] = [
            &Clause::may_request,
            &|clause| clause.is_courtesy && !is_told,
            &|clause| tells(clause) && clause.words.clone().any(|at| is_own(at - offset) || is_silent(at - offset)),
            &tells,
            &|_| true,
        ];
        let is_request =
            tiers.into_iter().find(|tier| clauses.iter().any(|(clause, _)| tier(clause))).unwrap_or(tiers[4]);
        let mut places: SmallVec<[Place; 24]> = smallvec::smallvec![Place::Request; self.words.len()];
        let (mut request, mut reservation) = (SmallVec::<[usize; 24]>::new(), None);
        let holds_back = |clause: &Clause| matches!(clause.force, Force::Conditional | Force::Pondered);
        let has_own = clauses.iter().any(|(clause, _)| is_request(clause) && !holds_back(clause));
        for (clause, range) in &clauses {
            match is_request(clause) {
                true if has_own && holds_back(clause) => reservation = Some(clause.force),
                true => request.extend(voiced(range.clone())),
                false => places[range.clone()].fill(Place::Background(clause.force)),
            }
        }
        let words = words_at(&request);
        let language = lang::of(words.iter().copied());
        let mut own = clauses.iter().map(|(clause, _)| clause).filter(|clause| is_request(clause));
        let mut own_forces = own.clone().map(|clause| clause.force);
        let force = match (self.lender, own.clone().find(|clause| clause.inherits), own.next(), own.next()) {
            (_, _, Some(only), None) if self.lender.is_none() || only.force.disowns() => only.force,
            (Some(lender), ..) => lender.force,
            (_, Some(inheriting), ..) if inheriting.force.disowns() => inheriting.force,
            _ => match language.force(&words) {
                force if !force.disowns() && own_forces.any(|own| own == Force::Request) => Force::Request,
                force => force,
            },
        };
        let head = match self.words.len() > self.own {
            true => Some(Head { at: self.own, is_verb: true }),
            false => language.head(self.text(), &words).map(|head| Head { at: request[head.at], ..head }),
        };
        Layout { places, head, force, reservation }
    }
}
