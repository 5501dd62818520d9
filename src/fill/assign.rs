//! Decides which value goes to which parameter, by sort, name, case, neighbours and order.

use smallvec::SmallVec;

use super::fit::{Fit, Strength};
use super::{Arg, Filler, Given, Source, Use, is_among};
use crate::clause::are_alike;
use crate::profile::{case_of, neighbours};
use crate::spec::ParamKind;
use crate::text::Span;
use crate::value::Reading;
use crate::words::{Concept, Function, Marks, Roles, Sort, Word};

/// A clause with more is no request, and is not worth pairing up.
const MOST_VALUES: usize = 128;

const NAME_BEFORE: i32 = 9;
const OWN_COUNTER: i32 = 9;
const NAME_AFTER: i32 = 6;
const AWAITED: i32 = 6;
const CASE: i32 = 4;
const NEIGHBOUR: i32 = 2;
/// For a word that the command also has as a word of its own.
const ALSO_A_TERM: i32 = -3;

const ARRIVING: Marks = Marks::TO.union(Marks::RECIPIENT).union(Marks::UNTIL);

/// A word that may be a value.
pub(super) struct Offer {
    pub at: usize,
    pub span: Span,
    pub readings: SmallVec<[Reading; 1]>,
    /// Words that were merged into it: the 3시 of 내일 회의실 3시.
    pub merged: SmallVec<[usize; 1]>,
}

struct Bid {
    offer: usize,
    param: usize,
    score: i32,
    fit: Fit,
}

impl Filler<'_> {
    pub(super) fn take_readings(&mut self) {
        let is_offered = |word: &Word| !word.readings.is_empty() || !word.names.is_empty();
        let offer = |(at, word): (usize, &Word)| Offer {
            at,
            span: word.stem,
            readings: word.readings.clone(),
            merged: SmallVec::new(),
        };
        let mut offers: Vec<Offer> =
            self.free_words().filter(|(_, word)| is_offered(word)).map(offer).take(MOST_VALUES).collect();
        if offers.is_empty() {
            return;
        }
        self.merge_times(&mut offers);
        offers.retain(|offer| !self.take_compound_time(offer));
        let mut bids: Vec<Bid> = Vec::new();
        for (index, offer) in offers.iter().enumerate() {
            for param in 0..self.command.params.len() {
                let Some(fit) = self.fit(param, self.word(offer.at), &offer.readings) else { continue };
                bids.extend(self.score(offer.at, param, &fit).map(|score| Bid { offer: index, param, score, fit }));
            }
        }
        // Where the spec has a 전주, that is no "previous week".
        let named: Vec<usize> = bids
            .iter()
            .filter(|bid| bid.fit.source == Source::Lexicon && bid.fit.strength == Strength::Exact)
            .map(|bid| bid.offer)
            .collect();
        bids.retain(|bid| bid.fit.source != Source::Grammar || !named.contains(&bid.offer));
        bids.sort_by_key(|bid| std::cmp::Reverse(bid.score));
        for bid in &bids {
            if self.is_open(bid, &offers) && self.wins_tie(bid, &bids, &offers) {
                self.take(&offers[bid.offer], bid.param, bid.fit.clone());
            }
        }
        // 거실이랑 안방: each value joined to one that was taken goes the same way.
        for bid in bids.iter().chain(bids.iter().rev()).filter(|bid| bid.fit.strength > Strength::Misfit) {
            let offer = &offers[bid.offer];
            if self.uses[offer.at] == Use::Free
                && self.is_joined_to(offer.at, bid.param)
                && self.admits_another(bid.param)
            {
                self.take(offer, bid.param, bid.fit.clone());
            }
        }
        for bid in bids.iter().filter(|bid| bid.fit.strength == Strength::Exact) {
            let is_same = |arg: &Arg| arg.param == bid.param && arg.given.is_same_choice(&bid.fit.given);
            if self.uses[offers[bid.offer].at] == Use::Free && self.args.iter().any(is_same) {
                self.uses[offers[bid.offer].at] = Use::Value(bid.param);
            }
        }
    }

    /// The 0.5 of 0.5에서 0.7로 is what is replaced.
    pub(super) fn pass_over_old_values(&mut self) {
        for at in (0..self.uses.len()).filter(|_| !self.profile.is_query) {
            let (words, old) = (self.clause.words, self.word(at));
            if self.uses[at] != Use::Free || !old.is_sure_value || !case_of(words, at).contains(Marks::FROM) {
                continue;
            }
            let Some(new) = (at + 1..words.len()).take(3).find(|&next| !words[next].readings.is_empty()) else {
                continue;
            };
            if let Use::Value(param) = self.uses[new]
                && self.command.params[param].kind.is_amount()
                && are_alike(old, words[new])
                && case_of(words, new).contains(Marks::TO)
            {
                self.uses[at..new].fill(Use::Value(param));
            }
        }
    }

    fn is_open(&self, bid: &Bid, offers: &[Offer]) -> bool {
        let is_listed = self.command.params[bid.param].list && bid.fit.strength > Strength::Bare;
        self.uses[offers[bid.offer].at] == Use::Free && (is_listed || !self.is_given(bid.param))
    }

    /// Where a value suits two parameters equally, order decides if there is a value for each.
    fn wins_tie(&self, bid: &Bid, bids: &[Bid], offers: &[Offer]) -> bool {
        let tied = || bids.iter().filter(|other| other.score == bid.score && self.is_open(other, offers));
        let rivals: SmallVec<[usize; 2]> = tied()
            .filter(|other| other.offer == bid.offer && other.param != bid.param)
            .map(|other| other.param)
            .collect();
        if rivals.is_empty() {
            return true;
        }
        let values = bids.iter().filter(|other| other.param == bid.param && self.is_open(other, offers)).count();
        let is_required = |param: usize| self.command.params[param].is_required();
        let precedes = |rival: &usize| match self.profile.habits[bid.param].precedence[*rival] {
            0 => bid.param < *rival && self.profile.habits[*rival].cases.intersects(ARRIVING),
            lead => lead > 0,
        };
        if values > rivals.len() {
            rivals.iter().all(precedes)
        } else {
            is_required(bid.param) && !rivals.iter().any(|&rival| is_required(rival))
        }
    }

    pub(super) fn take(&mut self, offer: &Offer, param: usize, fit: Fit) {
        let counter = self.counter_after(offer.at).filter(|_| self.word(offer.at).is_number());
        for &at in [offer.at].iter().chain(&offer.merged).chain(&counter) {
            self.uses[at] = Use::Value(param);
        }
        self.args.push(Arg { param, given: fit.given, span: Some(offer.span), source: fit.source });
    }

    fn counter_after(&self, at: usize) -> Option<usize> {
        let next = self.clause.words.get(at + 1)?;
        let is_bare = self.word(at).span == self.word(at).stem;
        let is_own = || {
            self.profile.habits.iter().any(|habits| next.concepts().any(|concept| habits.counters.contains(&concept)))
        };
        (is_bare && (next.is_a(Sort::Counter) || is_own()) && self.uses[at + 1] == Use::Free).then_some(at + 1)
    }

    /// Whether only "and", commas and counters lie between this word and a value of `param`.
    fn is_joined_to(&self, at: usize, param: usize) -> bool {
        let is_link = |word: &Word| word.does(Function::AND | Function::COMMA);
        let is_passed = |at: &usize| {
            let word = self.word(*at);
            self.uses[*at] == Use::Free
                && (is_link(word)
                    || word.does(Function::ARTICLE | Function::PREPOSITION)
                    || self.is_name_of(param, word))
        };
        let ends = [(0..at).rfind(|at| !is_passed(at)), (at + 1..self.uses.len()).find(|at| !is_passed(at))];
        ends.into_iter().flatten().filter(|&other| self.uses[other] == Use::Value(param)).any(|other| {
            let between = &self.clause.words[other.min(at)..other.max(at)];
            // "Two towels and a pillow" share no count.
            if between.iter().any(|word| word.does(Function::SINGLE))
                && self.args.iter().any(|arg| self.command.params[arg.param].is_count())
            {
                return false;
            }
            between.iter().any(|word| word.has(Marks::JOINED) || is_link(word))
                || between.len() == 1
                    && !self.word(at).names.is_empty()
                    && self.command.params[param].list
                    && !self.has_sibling(param)
                    && !between[0].has(Marks::CASES)
                    && self.word(at).readings.is_empty()
                    && !self.is_term(self.word(at))
        })
    }

    fn has_sibling(&self, param: usize) -> bool {
        let own = &self.command.params[param].kind;
        let is_alike = |kind: &ParamKind| match (kind, own) {
            (ParamKind::Choice(other), ParamKind::Choice(own)) => {
                other.lexicons == own.lexicons && other.state_keys == own.state_keys
            }
            _ => kind.name() == own.name(),
        };
        self.command.params.iter().filter(|other| is_alike(&other.kind)).count() > 1
    }

    fn is_term(&self, word: &Word) -> bool {
        self.profile.terms.include(word)
    }

    /// `None` where something speaks against it, or nothing speaks for a value that needs it.
    fn score(&self, at: usize, param: usize, fit: &Fit) -> Option<i32> {
        let (word, habits, own) = (self.word(at), &self.profile.habits[param], &self.command.params[param]);
        let case = case_of(self.clause.words, at);
        if self.is_in_wrong_case(at, param, case, fit) {
            return None;
        }
        let counter = self.counter_after(at).filter(|_| word.is_number()).map(|at| self.word(at));
        let [before, after] = neighbours(self.clause.words, at..at + 1);
        let is_own_counter = counter.is_some_and(|counter| {
            counter.concepts().any(|concept| {
                habits.counters.contains(&concept) || habits.after.contains(&concept) || habits.names.contains(&concept)
            })
        });
        let cues = [
            (is_among(&before, &habits.names), NAME_BEFORE),
            (is_own_counter, OWN_COUNTER),
            (!is_own_counter && is_among(&after, &habits.names), NAME_AFTER),
            (self.awaited == Some(param), AWAITED),
            ((case & Marks::ROLES).intersects(habits.cases), CASE),
            (is_among(&before, &habits.before), NEIGHBOUR),
            (is_among(&after, &habits.after), NEIGHBOUR),
        ];
        let cue: i32 = cues.into_iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
        let is_count = own.is_count();
        let is_counted = counter.is_some_and(|counter| {
            let is_particular =
                |concept: &Concept| concept.meaning().is_some_and(|meaning| meaning.roles.contains(Roles::PARTICULAR));
            let has_plain_counter = habits.counters.iter().any(|concept| {
                concept.meaning().is_some_and(|meaning| meaning.sort == Sort::Counter) && !is_particular(concept)
            });
            let counts_things = (has_plain_counter || !habits.counters.iter().any(is_particular))
                && !counter.roles().contains(Roles::PARTICULAR);
            let is_plain = counts_things
                || habits.counters.is_empty()
                    && (habits.readings.is_empty()
                        || !counter.roles().contains(Roles::PARTICULAR)
                        || !word.is_korean && counter.is_korean);
            is_own_counter || is_count && is_plain
        });
        let is_wanted = own.is_required() || self.awaited == Some(param);
        let is_measure = || {
            habits.names.iter().filter_map(|name| name.meaning()).any(|meaning| meaning.roles.contains(Roles::MEASURE))
        };
        let follows_name = at > 0 && !self.word(at - 1).names.is_empty() && !habits.counters.is_empty();
        let is_acceptable = match fit.strength {
            _ if counter.is_some_and(|counter| counter.names.is_empty() || counter.is_korean)
                && !is_counted
                && word.names.is_empty() =>
            {
                false
            }
            // In a command's own content, a value that only half fits is just content.
            _ if self.command.free_text && !is_wanted && self.is_vague(param, fit) && cue < NAME_AFTER => false,
            // 이불 is a blanket before it is two dollars.
            _ if fit.source == Source::Grammar
                && !word.is_sure_value
                && !word.is_number()
                && !is_wanted
                && cue == 0
                && (self.command.free_text || word.is_a(Sort::Thing)) =>
            {
                false
            }
            // "Court 3" is one court, and "pizza for two" names no hour.
            _ if !is_wanted
                && word.is_number()
                && !word.is_korean
                && counter.is_none()
                && (own.kind.is_time() && word.has(Marks::FOR)
                    || is_count && follows_name && case.is_empty() && cue < NAME_AFTER) =>
            {
                false
            }
            Strength::Misfit => word.is_sure_value && (is_wanted || cue >= NAME_AFTER),
            _ if word.is_now() => is_wanted && !matches!(own.kind, ParamKind::Interval(_)) || word.is_content(),
            Strength::Bare if is_counted => is_own_counter || is_wanted || is_measure() || !self.has_sibling(param),
            // 하나 and "one" mostly count the thing that is asked for.
            Strength::Bare if !word.is_content() && word.is_number() => {
                is_count && (is_measure() || is_wanted && cue > 0) && !word.has(Marks::SUBJECT | Marks::TOPIC)
            }
            Strength::Bare if !word.is_content() => !word.does(Function::PREPOSITION) || self.ends_phrase(at),
            Strength::Bare if !word.is_sure_value && word.names.is_empty() => {
                cue >= CASE || cue > 0 && word.senses.is_empty()
            }
            Strength::Bare => is_wanted || cue > 0 || is_measure(),
            _ if word.is_predicate() && !word.has(Marks::COPULA) && self.is_term(word) => {
                is_wanted && word.names.is_empty()
            }
            _ => word.is_content() || is_wanted,
        };
        let is_term = !word.names.is_empty() && self.is_term(word);
        is_acceptable.then(|| fit.strength as i32 + cue + if is_term { ALSO_A_TERM } else { 0 })
    }

    fn is_vague(&self, param: usize, fit: &Fit) -> bool {
        match (&self.command.params[param].kind, &fit.given) {
            (ParamKind::DateTime(_) | ParamKind::Date(_), Given::Reading(Reading::Time(time))) => {
                !time.has_clock() && !time.names_a_day()
            }
            _ => fit.strength <= Strength::Bare,
        }
    }

    fn ends_phrase(&self, at: usize) -> bool {
        self.clause.words.get(at + 1).is_none_or(|next| !next.is_content() && !next.does(Function::ARTICLE))
    }

    fn is_in_wrong_case(&self, at: usize, param: usize, case: Marks, fit: &Fit) -> bool {
        let (known, kind) = (self.profile.habits[param].cases, &self.command.params[param].kind);
        let is_new = |marks: Marks| case.intersects(marks) && !known.intersects(marks);
        let is_leaving = case.contains(Marks::FROM) && !(case & Marks::AT).intersects(known);
        let is_known_arriving = known.intersects(ARRIVING) && !known.contains(Marks::FROM);
        let is_known_leaving = known.contains(Marks::FROM) && !known.intersects(ARRIVING);
        let word = self.word(at);
        let is_reserved = !word.is_finite() && word.has(Marks::NEGATED) || word.has(Marks::IF | Marks::REPLACED);
        is_reserved
            || is_new(Marks::HEDGED | Marks::REPLACED)
            || is_leaving
                && is_known_arriving
                && (!kind.is_time() || known.contains(Marks::UNTIL) || self.has_sibling(param))
            || case.intersects(ARRIVING)
                && is_known_leaving
                && (self.profile.habits[param].is_source && !kind.is_time() || self.has_sibling(param))
            || match (kind, &fit.given) {
                (ParamKind::DateTime(_) | ParamKind::Time(_), _) => {
                    is_new(Marks::UNTIL) || is_new(Marks::BY) && !known.contains(Marks::UNTIL)
                }
                (ParamKind::Duration(_), _) if !word.is_korean && is_new(Marks::AT) => true,
                (_, Given::Reading(_)) if kind.is_amount() => is_new(Marks::FROM),
                _ => false,
            }
    }
}

impl Given {
    pub fn is_same_choice(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Choice(own), Self::Choice(other)) if own == other)
    }
}
