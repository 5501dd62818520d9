//! Tries one command on one clause.

use smallvec::{SmallVec, smallvec};

use super::account::{Account, Accountant};
use super::mood::{Agreement, Manner};
use super::{Router, Surroundings};
use crate::clause::{Head, Mood};
use crate::fill::{Arg, Clause, Filler, Given, Source, Use};
use crate::profile::{Closeness, Evidence, Gap, Match, Matches, case_of};
use crate::value::Reading;
use crate::words::{Function, Marks, Roles, Sort, Word};

/// From the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    /// It is this command, and every word is explained.
    Clean,
    /// It is this command, and something more that is unread.
    Partial,
    /// The words are this command's, but they do not ask for it.
    Mentioned,
    Unlike,
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub command: usize,
    pub verdict: Verdict,
    pub score: i32,
    pub mood: Mood,
    pub args: Vec<Arg>,
    /// For each word of the clause.
    pub accounts: Vec<Account>,
    /// The nearest pattern or example.
    pub template: Option<usize>,
    /// Whether it lacks a word of even that one.
    pub is_waived: bool,
    /// Whether its verb only sometimes means what the command does.
    pub has_loose_verb: bool,
    /// Whether it needs words of another clause.
    pub leans: bool,
    pub missing: usize,
    /// The parameter whose values each make a call.
    pub spread: Option<usize>,
    /// The words that are the user's own text, unless they are in quotes.
    pub text_words: Vec<usize>,
    pub head: Option<usize>,
}

/// How a clause compares with the nearest pattern or example.
struct Likeness {
    template: usize,
    gap: Gap,
    agreement: Agreement,
}

/// The least wins. Whether a sentence is of no use in this mood, says nothing, or is not matched well enough;
/// its distance; and whether it is only an example.
type Rank = (bool, bool, bool, i32, bool);

/// A clause with its values taken, and the rest of its words explained as far as they can be.
struct Trial<'a> {
    filler: &'a Filler<'a>,
    head: Option<&'a Word>,
    manner: Manner,
    is_given: SmallVec<[bool; 16]>,
    has_trigger: bool,
    /// Whether every word is accounted for.
    is_read: bool,
    has_scenery: bool,
    /// Whether its verb only sometimes means what the command does.
    has_loose_verb: bool,
    /// Whether its verb is one that asks for the command in some other sentence.
    has_own_verb: bool,
}

impl Router<'_> {
    pub fn attempt(self, command: usize, clause: Clause, around: Surroundings) -> Attempt {
        let profile = &self.profiles.commands[command];
        let mut filler = Filler::new(clause, &self.spec.commands[command], profile);
        (filler.awaited, filler.is_answer) = (around.awaited, around.is_answer);
        filler.take_values();
        if filler.wants_text() && around.borrowed.is_none() {
            let standings = Accountant { filler: &filler, profiles: self.profiles }.standings();
            filler.take_texts(&standings);
        }
        let (head, mood) = head_and_mood(&filler, around);
        let accountant = Accountant { filler: &filler, profiles: self.profiles };
        let mut matches = Matches::new();
        let mut accounts: Vec<_> =
            (0..clause.words.len()).map(|at| accountant.account(at, head, &mut matches)).collect();
        refuse_misread_amounts(&filler, &mut accounts);

        let head_word = head.map(|head| clause.words[head.at]);
        let is_general = head.is_none_or(|head| {
            let is_noun = !head.is_verb && matches.iter().all(|own| !profile.terms.all[own.term].is_head);
            is_noun || accountant.is_general_verb(clause.words[head.at])
        });
        let trial = Trial {
            filler: &filler,
            head: head_word,
            manner: Manner { mood, is_general, roles: head_word.map_or(Roles::empty(), Word::roles) },
            is_given: (0..filler.command.params.len()).map(|param| filler.is_given(param)).collect(),
            has_trigger: filler.uses.iter().any(|used| matches!(used, Use::Trigger(..))),
            is_read: !accounts.contains(&Account::Unread),
            has_scenery: accounts.contains(&Account::Scenery),
            has_loose_verb: head.is_some_and(|head| accounts[head.at] == Account::Term(Closeness::Loose)),
            has_own_verb: !is_general
                && head_word.is_some_and(|word| {
                    profile
                        .terms
                        .matches(word, Marks::empty())
                        .into_iter()
                        .any(|own| own.closeness > Closeness::Loose && profile.terms.all[own.term].leads_alone)
                }),
        };
        let mut likeness = trial.nearest(&matches);
        let mut leans = false;
        if likeness.as_ref().is_none_or(|own| !own.gap.is_closed()) && !around.nearby.is_empty() {
            let lent = around.nearby.iter().flat_map(|word| profile.terms.matches(word, Marks::empty()));
            let has_own_text = filler.args.iter().any(|arg| arg.source == Source::Text) && matches.is_empty();
            let is_thing =
                |own: &Match| !has_own_text && own.closeness > Closeness::Loose && profile.terms.all[own.term].is_key;
            let own_matches = matches.len();
            matches.extend(lent.filter(is_thing));
            let helped = (matches.len() > own_matches)
                .then(|| trial.nearest(&matches))
                .flatten()
                .filter(|helped| likeness.as_ref().is_none_or(|own| helped.gap.keys < own.gap.keys));
            leans = helped.is_some();
            matches.truncate(if leans { matches.len() } else { own_matches });
            likeness = helped.or(likeness);
        }
        let is_head_read = head.is_none_or(|head| accounts[head.at] != Account::Unread);
        let verdict = match &likeness {
            Some(own) if own.agreement == Agreement::None && own.gap.is_closed() => Verdict::Mentioned,
            Some(own) if !is_head_read || !trial.is_enough(own) => Verdict::Unlike,
            Some(_) if trial.is_read => Verdict::Clean,
            Some(_) => Verdict::Partial,
            None => Verdict::Unlike,
        };
        let pattern = likeness.as_ref().filter(|_| profile.sets_values);
        let sets = pattern.map_or_else(Vec::new, |own| trial.sets(own.template, &matches));
        let params = filler.command.params.iter().enumerate();
        let missing = params
            .filter(|(at, param)| {
                param.is_required() && !trial.is_given[*at] && sets.iter().all(|set| set.param != *at)
            })
            .count();
        let score = score(&filler, &accounts, likeness.as_ref(), missing) - 6 * i32::from(leans);
        let (template, is_waived) =
            (likeness.as_ref().map(|own| own.template), likeness.is_none_or(|own| !own.gap.is_closed()));
        let text_words = (0..accounts.len()).filter(|&at| matches!(filler.uses[at], Use::Text(_))).collect();
        let (spread, has_loose_verb) = (filler.spread, trial.has_loose_verb);
        let mut args = filler.into_args();
        args.extend(sets);
        Attempt {
            command,
            verdict,
            score,
            mood,
            args,
            accounts,
            template,
            is_waived,
            has_loose_verb,
            leans,
            missing,
            spread,
            text_words,
            head: head.map(|head| head.at),
        }
    }
}

/// The user's own text has no say in these, and neither has the "no" of "no onions".
fn head_and_mood(filler: &Filler, around: Surroundings) -> (Option<Head>, Mood) {
    let clause = filler.clause;
    let has_say = |at: &usize| match filler.uses[*at] {
        Use::Text(_) => clause.words[*at].has(Marks::FAVOUR) && *at + 1 == clause.words.len(),
        Use::Trigger(..) => !clause.words[*at].does(Function::NOT),
        _ => true,
    };
    let indexes: SmallVec<[usize; 24]> = (0..clause.words.len()).filter(has_say).collect();
    let words: SmallVec<[&Word; 24]> = indexes.iter().map(|&at| clause.words[at]).collect();
    let own_head = || Head::of(clause.text, &words).map(|head| Head { at: indexes[head.at], ..head });
    let head = around.borrowed.map(|at| Head { at, is_verb: true }).or_else(own_head);
    let mood = match (Mood::of(&words), around.mood) {
        (Mood::Empty, None) if words.len() < clause.words.len() => Mood::Bare,
        (own @ (Mood::Negated | Mood::Forbidden | Mood::Conditional), _) | (own, None) => own,
        (_, Some(inherited)) => inherited,
    };
    (head, mood)
}

/// 2도 올려 is never "to 2", and 24도로 올려 never "by 24".
fn refuse_misread_amounts(filler: &Filler, accounts: &mut [Account]) {
    let (words, profile) = (filler.clause.words, filler.profile);
    let is_adjusting = |(at, word): (usize, &&Word)| {
        !matches!(filler.uses[at], Use::Text(_))
            && !filler.is_preposition(at)
            && !word.has(Marks::TO)
            && (word.roles().contains(Roles::ADJUSTING) || word.does(Function::MORE))
    };
    let adjusts = words.iter().enumerate().any(is_adjusting);
    for at in 0..words.len() {
        let Use::Value(param) = filler.uses[at] else { continue };
        if !filler.command.params[param].kind.is_amount() || words[at].readings.is_empty() {
            continue;
        }
        let case = case_of(words, at);
        if case.contains(Marks::FROM) && filler.args.iter().all(|arg| arg.span != Some(words[at].stem)) {
            continue;
        }
        let is_target = case.intersects(Marks::TO | Marks::UNTIL);
        let is_setter = profile.is_setter() || !profile.head_roles.intersects(Roles::PERFORMATIVE | Roles::LIGHT);
        let said = filler.clause.text.str(words[at].stem);
        // Half of what it is now, and so much on top of it.
        let is_relative =
            adjusts && matches!(said, "절반" | "반" | "half" | "a half") || said.starts_with('+') && is_setter;
        let is_target = is_target && !is_relative;
        let is_amount = is_relative
            || case.contains(Marks::BY) && (adjusts || !words[at].is_korean)
            || adjusts && !is_target && is_setter;
        let is_one_of_many = filler.command.params.iter().filter(|other| other.kind.is_amount()).count() > 1;
        if is_amount && !profile.takes_amount || is_target && adjusts && !profile.takes_target && !is_one_of_many {
            accounts[at] = Account::Unread;
        }
    }
}

impl Trial<'_> {
    fn with_evidence<T>(&self, matches: &[Match], act: impl FnOnce(&Evidence) -> T) -> T {
        let terms = &self.filler.profile.terms;
        let mut closeness: SmallVec<[_; 64]> = smallvec![None; terms.all.len()];
        for own in matches {
            closeness[own.term] = closeness[own.term].max(Some(own.closeness));
        }
        act(&Evidence { terms, closeness: &closeness, is_given: &self.is_given })
    }

    fn nearest(&self, matches: &[Match]) -> Option<Likeness> {
        let profile = self.filler.profile;
        self.with_evidence(matches, |evidence| {
            let mut best: Option<(Rank, Likeness)> = None;
            for (index, template) in profile.templates.iter().enumerate() {
                let agreement = self.manner.agreement(template.mood, profile);
                if agreement == Agreement::None && best.as_ref().is_some_and(|(least, _)| !least.0) {
                    continue;
                }
                let gap = template.gap(evidence);
                let is_usable = agreement == Agreement::Free || agreement == Agreement::Literal && gap.is_closed();
                let says_something = !gap.is_closed() || gap.found_heads + gap.found_keys > 0 || self.has_trigger;
                let rank =
                    |is_enough: bool| (!is_usable, !says_something, !is_enough, gap.distance(), !template.is_pattern);
                let wins = |rank| best.as_ref().is_none_or(|(least, _)| rank < *least);
                if wins(rank(true)) {
                    let likeness = Likeness { template: index, gap, agreement };
                    let rank = rank(self.is_enough(&likeness));
                    best = if wins(rank) { Some((rank, likeness)) } else { best };
                }
            }
            best.map(|(_, likeness)| likeness)
        })
    }

    /// The values that a pattern sets, and that the clause has not given.
    fn sets(&self, template: usize, matches: &[Match]) -> Vec<Arg> {
        let sets = self.with_evidence(matches, |evidence| self.filler.profile.templates[template].sets(evidence));
        let args = |(param, value)| {
            Given::of_constant(value).into_iter().map(move |given| Arg {
                param,
                given,
                span: None,
                source: Source::Lexicon,
            })
        };
        sets.into_iter().filter(|(param, _)| !self.is_given[*param]).flat_map(args).collect()
    }

    /// Whether the clause says enough to be this command, though it may lack words of every sentence.
    fn is_enough(&self, likeness: &Likeness) -> bool {
        let (gap, filler) = (&likeness.gap, self.filler);
        let has_own_text = filler.args.iter().any(|arg| arg.source == Source::Text && !filler.has_regex(arg.param));
        let is_loose = gap.found_loosely > 0 || filler.uses.iter().any(|used| matches!(used, Use::Trigger(_, true)));
        // 리포트 보내줘 asks to see one, and 알림 보내줘 does not.
        let is_summary =
            |word: &&Word| word.roles().contains(Roles::SUMMARY) || word.is_a(Sort::Thing) && !word.is_a(Sort::Action);
        if self.has_loose_verb
            && filler.profile.is_query
            && filler.args.is_empty()
            && !filler.clause.words.iter().any(is_summary)
        {
            return false;
        }
        if gap.is_closed()
            && likeness.agreement != Agreement::None
            && (gap.found_heads + gap.found_keys > 0 || self.has_trigger)
        {
            // Any words at all can be a text, so the others have to be sure.
            return !(has_own_text && is_loose && gap.found_keys == 0);
        }
        let may_lack_verb = gap.unusual_heads == 0 && self.manner.is_general && !self.has_trigger
            || self.has_own_verb && gap.found_keys > 0;
        let lacks_too_much =
            gap.attributes > 0 || gap.heads > 0 && !may_lack_verb || gap.keys > 0 && (has_own_text || self.has_scenery);
        if likeness.agreement != Agreement::Free || lacks_too_much || gap.keys > 1 + gap.found_keys {
            return false;
        }
        let mut params = filler.command.params.iter().zip(&self.is_given);
        let is_complete = params.all(|(param, is_given)| *is_given || !param.is_required());
        let values = self.is_given.iter().filter(|is_given| **is_given).count();
        if gap.keys == 0 && gap.found_keys > 0 {
            // 15분 타이머, 타겟 목록.
            let is_asked = self.head.is_some() || self.manner.mood == Mood::Request;
            return filler.profile.is_query
                || self.has_own_verb
                || values > 0 && is_complete
                || is_asked
                    && (values > 0
                        || !is_complete
                        || filler.command.params.is_empty()
                            && gap.unusual_heads == 0
                            && filler.profile.head_roles.contains(Roles::STARTING));
        }
        if gap.found_heads > 0 && !self.manner.is_general || self.has_trigger {
            // 트럭 추가해줘. With no value either, there is only a question to be asked.
            let has_value =
                filler.args.iter().any(|arg| arg.source != Source::Lexicon || matches!(arg.given, Given::Choice(_)));
            return self.is_read
                && (has_value && (!is_loose || is_complete && values > 1) || !is_complete && !is_loose);
        }
        // 24도로 맞춰줘, 라떼 두 잔 주세요: only the values say what is meant.
        let has_unit = filler.args.iter().any(|arg| {
            let is_id = filler.profile.is_query && filler.has_regex(arg.param) && self.manner.mood == Mood::Question;
            is_id
                || matches!(
                    arg.given,
                    Given::Reading(Reading::Quantity(_) | Reading::Percent(_) | Reading::Duration(_))
                ) && filler.fits_exactly(arg)
        });
        let is_asked = self.manner.mood != Mood::Bare || values > 1;
        // 장갑 있어요?
        let is_search = filler.profile.is_search
            && gap.keys == 0
            && self.manner.mood == Mood::Question
            && self.manner.roles.contains(Roles::BEING);
        let is_ordered = matches!(self.manner.mood, Mood::Request | Mood::Intent) && gap.keys == 0;
        let is_order =
            is_ordered && filler.profile.head_roles.contains(Roles::PERFORMATIVE) && !filler.profile.is_query;
        self.is_read
            && is_complete
            && is_asked
            && !has_own_text
            && !self.has_scenery
            && (values > 1 || has_unit || (is_order || is_search) && values > 0)
    }
}

fn score(filler: &Filler, accounts: &[Account], likeness: Option<&Likeness>, missing: usize) -> i32 {
    let of_word = |(at, account): (usize, &Account)| match account {
        Account::Term(Closeness::Same) => 5,
        Account::Term(Closeness::Synonym) => 4,
        Account::Term(Closeness::Loose) => -2,
        Account::Value(_) => match filler.uses[at] {
            Use::Trigger(_, true) => 0,
            Use::Text(_) => 0,
            _ => 6,
        },
        Account::Idle => 0,
        Account::Scenery => -4,
        Account::Unread => -8,
    };
    let misfits = filler.args.iter().filter(|arg| filler.is_misfit(arg)).count();
    let shape =
        likeness.map_or(-60, |own| 3 * i32::from(own.gap.is_closed() && own.gap.incidentals == 0) - own.gap.distance());
    accounts.iter().enumerate().map(of_word).sum::<i32>() + shape - 4 * missing as i32 - 30 * misfits as i32
}
