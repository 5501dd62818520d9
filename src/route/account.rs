//! Explains the words of a clause that are no values, or finds that it cannot.

use crate::clause::Head;
use crate::fill::{Arg, Filler, Given, Standing, Use};
use crate::profile::{Closeness, Match, Matches, Profiles, Term};
use crate::spec::{Param, ParamKind};
use crate::text::hangul::Syllable;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// What one word is to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Account {
    /// One of its words.
    Term(Closeness),
    Value(usize),
    /// Grammar, politeness, or a word that adds nothing.
    Idle,
    /// A noun of the application at large. It says nothing against the command, and nothing for it.
    Scenery,
    Unread,
}

#[derive(Clone, Copy)]
pub(super) struct Accountant<'a> {
    pub filler: &'a Filler<'a>,
    pub profiles: &'a Profiles,
}

impl Accountant<'_> {
    /// Adds the terms that the word stands for to `found`.
    pub fn account(self, at: usize, head: Option<Head>, found: &mut Matches) -> Account {
        let word = self.filler.clause.words[at];
        let head = head.filter(|head| head.at == at);
        if let Use::Value(param) | Use::Trigger(param, _) | Use::Text(param) = self.filler.uses[at] {
            // A counter or a verb that gives a value may be a word of the pattern too.
            let is_also_word =
                matches!(self.filler.uses[at], Use::Trigger(..)) || word.is_a(Sort::Counter) || head.is_some();
            if is_also_word && self.filler.uses[at] != Use::Text(param) {
                found.extend(self.matches(word, head).into_iter().filter(|own| own.closeness > Closeness::Loose));
            }
            return Account::Value(param);
        }
        if self.is_quoted_request(word)
            || self.has_lost_its_number(at)
            || self.is_rival_value(at)
            || self.gives_value_a_past(at)
        {
            return Account::Unread;
        }
        let is_grammar = self.filler.is_preposition(at) && !word.is_korean;
        let matches = if is_grammar { Matches::new() } else { self.matches(word, head) };
        let closeness = matches.iter().map(|own| own.closeness).max();
        found.extend_from_slice(&matches);
        let is_idle = || is_grammar || self.is_idle(at, head);
        match closeness {
            Some(Closeness::Loose) | None if is_idle() => Account::Idle,
            Some(closeness) => Account::Term(closeness),
            None if self.is_scenery(word) && head.is_none_or(|head| !head.is_verb) => Account::Scenery,
            None => Account::Unread,
        }
    }

    /// 보내라고 해 has somebody else do the sending.
    fn is_quoted_request(self, word: &Word) -> bool {
        let terms = &self.filler.profile.terms;
        word.has(Marks::NAMED)
            && word.has(Marks::REPORTED)
            && terms.matches(word, Marks::empty()).iter().all(|own| terms.all[own.term].is_head)
    }

    /// A counter after 두 or 네 counts, even where that syllable was taken for an ending.
    fn has_lost_its_number(self, at: usize) -> bool {
        let (words, tokens) = (self.filler.clause.words, self.filler.clause.text.tokens());
        let start = words[at].span.start;
        !tokens[start].spaced
            && (matches!(tokens[start - 1].first, '두' | '세' | '네')
                || at > 0
                    && words[at - 1].function == Function::FILLER
                    && words[at].span == words[at].stem
                    && words[at - 1].is_korean)
            && words[..at].last().is_none_or(|before| !before.is_number())
            && words[at].stem.len() == 1
            && words[at].is_a(Sort::Counter)
    }

    /// The 출석으로 of 지각했는데 출석으로 is a second value, though the command has the word too.
    fn is_rival_value(self, at: usize) -> bool {
        let (filler, word) = (self.filler, self.filler.clause.words[at]);
        let follows_story =
            || filler.clause.words[..at].iter().any(|earlier| earlier.is_finite() && earlier.has(Marks::PAST));
        let differs = |arg: &Arg| match (&filler.command.params[arg.param].kind, &arg.given) {
            (ParamKind::Choice(choice), Given::Choice(value)) => {
                word.names.iter().filter_map(|name| filler.clause.choices.value(choice, *name)).any(|own| own != value)
            }
            _ => false,
        };
        !word.names.is_empty()
            && !word.is_named_by_meaning
            && (word.has(Marks::TO) || follows_story())
            && filler.args.iter().any(differs)
    }

    /// In 엄마한테 받은 돈 and 아빠가 준 돈, the person belongs to that verb, and not to the request.
    fn gives_value_a_past(self, at: usize) -> bool {
        let words = self.filler.clause.words;
        let is_relative =
            words[at].class == Class::Verb && words[at].has(Marks::MODIFIER) && !words[at].has(Marks::CASES);
        is_relative
            && !self.filler.profile.is_query
            && at > 0
            && matches!(self.filler.uses[at - 1], Use::Value(_))
            && words[at - 1].has(Marks::SUBJECT | Marks::RECIPIENT)
            && Syllable::of(self.filler.clause.text.tokens()[words[at].span.end - 1].first)
                .is_some_and(|last| last.coda == Some('ㄴ'))
    }

    fn matches(self, word: &Word, head: Option<Head>) -> Matches {
        let terms = &self.filler.profile.terms;
        let reservations =
            if head.is_some() { word.marks & (Marks::HEDGED | Marks::REPLACED) } else { word.reservations() };
        let mut matches = terms.matches(word, reservations);
        if matches.is_empty() {
            return matches;
        }
        let least = match () {
            () if word.is_sure_value && word.is_content() => Closeness::Same,
            () if !word.is_content() && !word.does(Function::WH) || !word.names.is_empty() && head.is_none() => {
                Closeness::Synonym
            }
            () => Closeness::Loose,
        };
        let is_asked_about = self.filler.profile.is_query
            && !word.has(Marks::FAVOUR | Marks::ORDER)
            && self.filler.clause.words.iter().any(|word| word.does(Function::WH | Function::QUESTION));
        let may_lead = |term: &Term| match head {
            Some(_) if is_asked_about && (!term.is_key || word.has(Marks::PAST | Marks::STATE)) => true,
            Some(Head { is_verb: true, .. }) => term.is_head || !word.is_korean && term.is_in_pattern && !term.is_key,
            Some(_) => term.is_head || term.is_key || term.is_in_pattern || word.is_a(Sort::Thing),
            None => true,
        };
        matches.retain(|own| own.closeness >= least && may_lead(&terms.all[own.term]));
        if matches.iter().all(|own| own.closeness == Closeness::Loose) {
            if !matches.is_empty() && terms.are_opposed_by(word) {
                matches.clear();
            }
        } else if head.is_none() {
            matches.retain(|own| own.closeness > Closeness::Loose);
        }
        matches
    }

    fn is_idle(self, at: usize, head: Option<Head>) -> bool {
        let (words, profile) = (self.filler.clause.words, self.filler.profile);
        let word = words[at];
        let roles = word.roles();
        let is_reserved =
            if head.is_some() { word.has(Marks::HEDGED | Marks::REPLACED) } else { !word.reservations().is_empty() };
        if !word.is_content() {
            return self.is_idle_grammar(at, roles)
                && (!is_reserved || word.is_finite() || word.does(Function::PREPOSITION));
        }
        if is_reserved && !word.is_finite() || word.class == Class::Quoted || word.is_sure_value {
            return false;
        }
        if self.is_general_verb(word) {
            return true;
        }
        if head.is_some_and(|head| head.is_verb) || !word.names.is_empty() && !word.is_named_by_meaning {
            return false;
        }
        let is_place = word.has(Marks::AT | Marks::FROM | Marks::TO);
        roles.contains(Roles::NEUTRAL)
            || roles.contains(Roles::SUMMARY) && (profile.is_query || is_place)
            || roles.contains(Roles::MEASURE) && self.takes_measure(roles)
            || self.is_name_of_param(word)
    }

    fn is_scenery(self, word: &Word) -> bool {
        let is_plain = word.is_content()
            && word.reservations().is_empty()
            && !word.is_value()
            && !word.is_finite()
            && !word.has(Marks::JOINED | Marks::TO | Marks::ONLY);
        is_plain
            && (word.roles().contains(Roles::DEGREE)
                || word.concepts().any(|concept| self.profiles.scenery.contains(&concept)))
    }

    fn takes_measure(self, roles: Roles) -> bool {
        let profile = self.filler.profile;
        let has_amount = self.filler.args.iter().any(|arg| self.filler.command.params[arg.param].kind.is_amount());
        profile.is_query && !(profile.is_search && roles.contains(Roles::ATTRIBUTE)) || has_amount
    }

    /// The name of an option that was not given a value asks for something that the call would lack.
    fn is_name_of_param(self, word: &Word) -> bool {
        let mut named = self.filler.profile.habits.iter().enumerate();
        word.concepts().any(|concept| self.filler.profile.concepts.contains(&concept))
            && named.any(|(index, habits)| {
                let param = &self.filler.command.params[index];
                let is_told =
                    self.filler.is_given(index) || param.is_required() || !matches!(param.kind, ParamKind::Boolean);
                is_told && word.concepts().any(|concept| habits.names.contains(&concept))
            })
    }

    fn is_idle_grammar(self, at: usize, roles: Roles) -> bool {
        let words = self.filler.clause.words;
        let word = words[at];
        let objecting = Function::CORRECTION | Function::RETRACTION | Function::RATHER_THAN | Function::NO;
        if word.does(Function::WH) {
            let is_plain =
                !roles.contains(Roles::ATTRIBUTE) || roles.contains(Roles::MEASURE) && self.takes_measure(roles);
            return is_plain && self.filler.profile.is_query;
        }
        match () {
            // 7시 전에 is not 7시.
            () if word.does(Function::EARLIER)
                && words[..at].last().is_some_and(|before| before.is_sure_value && before.span == before.stem)
                && word.is_korean =>
            {
                false
            }
            // "Two lattes, one iced" counts twice.
            () if word.is_number() && self.is_second_count(at) => false,
            // A sum for two is not that much for each.
            () if word.does(Function::SUMMED) && self.filler.spread.is_some() => false,
            // Nor do the rules pair two lists: 엄마랑 아빠한테 각각 10만 원, 20만 원.
            () if word.does(Function::EACH)
                && self.filler.spread.is_some_and(|param| self.filler.command.params[param].kind.is_amount()) =>
            {
                false
            }
            () if word.does(objecting) && !word.does(Function::FILLER) => {
                !words[..at].iter().any(|word| word.is_content())
                    && (word.meanings().next().is_none()
                        || words.get(at + 1).is_some_and(|next| next.does(Function::COMMA)))
            }
            () if word.is_korean && word.has(Marks::TO) && word.does(Function::ADVERB_PARTICLE) => false,
            () if word.does(Function::ADVERB_PARTICLE) && !word.does(Function::FILLER) => {
                !roles.intersects(Roles::AFFIRMING | Roles::DENYING | Roles::ADJUSTING)
                    && self.filler.args.iter().all(|arg| arg.span.is_some())
                    || word.does(Function::PREPOSITION) && self.filler.profile.is_query
                    || self.is_general_verb(word)
            }
            () if word.does(Function::MORE) => {
                let has_amount = self.filler.command.params.iter().any(|param| param.kind.is_amount());
                !self.filler.profile.is_setter() || self.filler.profile.takes_amount || !has_amount
            }
            () => true,
        }
    }

    fn is_second_count(self, at: usize) -> bool {
        let words = self.filler.clause.words;
        let is_count = |arg: &Arg| self.filler.command.params[arg.param].is_count();
        let singles_out = words[at].has(Marks::TOPIC | Marks::ONLY)
            || !words[at].is_korean
                && at > 0
                && !words[at - 1].is_content()
                && words[at - 1].does(Function::COMMA | Function::AND | Function::BUT);
        singles_out && self.filler.args.iter().any(is_count)
    }

    /// Whether a verb says no more than that the command is wanted.
    pub fn is_general_verb(self, word: &Word) -> bool {
        let (profile, roles) = (self.filler.profile, word.roles());
        let is_noun = word.is_korean && !word.is_predicate() && word.has(Marks::CASES - Marks::OBJECT);
        let amounts = || self.filler.args.iter().map(|arg| &self.filler.command.params[arg.param].kind);
        let has_amount = amounts().any(|kind| matches!(kind, ParamKind::Number { .. }));
        let is_changer = profile.head_roles.intersects(Roles::CHANGING | Roles::ADJUSTING)
            || profile.head_roles.contains(Roles::SETTING)
                && !profile.head_roles.intersects(Roles::STARTING | Roles::MAKING)
                && !amounts().any(ParamKind::is_time);
        match () {
            () if roles.contains(Roles::LIGHT) => true,
            () if self.filler.is_answer && roles.intersects(Roles::SETTING | Roles::CHANGING) => true,
            () if is_noun => false,
            () if roles.contains(Roles::BEING) => profile.is_query || word.is_korean && !word.is_finite(),
            () if profile.is_query => roles.contains(Roles::ASKING),
            () if roles.contains(Roles::SETTING) => {
                profile.head_roles.intersects(Roles::SETTING | Roles::CHANGING | Roles::ADJUSTING | Roles::AFFIRMING)
            }
            () if roles.contains(Roles::CHANGING) => {
                is_changer
                    && (!self.filler.args.is_empty() || self.filler.command.params.iter().any(Param::is_required))
            }
            () if roles.contains(Roles::ADJUSTING) => is_changer && has_amount && !profile.takes_amount,
            () => false,
        }
    }

    /// What each word is before it is known which of them are the user's own text.
    pub fn standings(self) -> Vec<Standing> {
        let (words, terms) = (self.filler.clause.words, &self.filler.profile.terms);
        let first_content = words.iter().position(|word| word.is_content());
        let last_verb = words.iter().rposition(|word| word.is_finite());
        let mut anchored: Vec<usize> = Vec::new();
        let mut standings = vec![Standing::Idle; words.len()];
        // A word that comes twice anchors where the request's frame is: first in English, last in Korean.
        let mut order: Vec<usize> = (0..words.len()).collect();
        order.sort_by_key(|&at| Some(at) != last_verb);
        for at in order {
            let word = words[at];
            let leads = if word.is_korean { Some(at) == last_verb } else { Some(at) == first_content };
            let mut found = Matches::new();
            let head = leads.then_some(Head { at, is_verb: false });
            let is_shaping = Function::NOT | Function::IF | Function::MAYBE | Function::BECAUSE;
            standings[at] = match self.account(at, head, &mut found) {
                Account::Value(_) => Standing::Anchor,
                Account::Term(_) | Account::Idle if leads && word.is_content() => Standing::Anchor,
                Account::Term(Closeness::Loose) | Account::Unread => Standing::Strange,
                Account::Scenery => Standing::Known,
                Account::Term(_) if !word.is_content() => Standing::Idle,
                Account::Term(_) => {
                    let is_verb_only = |term: usize| {
                        terms.all[term].is_head && !terms.all[term].is_key && (last_verb.is_some() || !word.is_korean)
                    };
                    let weighs = |own: &Match| {
                        (terms.all[own.term].is_key || terms.all[own.term].is_head) && !is_verb_only(own.term)
                    };
                    let is_new = found.iter().filter(|own| weighs(own)).any(|own| !anchored.contains(&own.term));
                    let is_action_noun = word.is_korean
                        && found.iter().any(|own| terms.all[own.term].is_head)
                        && last_verb.is_some_and(|verb| verb <= at + 2 && words[verb].is_light());
                    // Only the last noun can stand for a verb that the spec words otherwise.
                    let is_inner_noun = word.is_korean
                        && !word.is_predicate()
                        && found.iter().all(|own| own.closeness < Closeness::Same && !terms.all[own.term].is_key)
                        && words[at + 1..].iter().any(|later| later.is_content() && !later.is_light());
                    if (is_new || is_action_noun) && !is_inner_noun { Standing::Anchor } else { Standing::Known }
                }
                Account::Idle if word.does(is_shaping) && at > first_content.unwrap_or(0) => Standing::Strange,
                Account::Idle if word.is_content() && self.is_name_of_param(word) => Standing::Known,
                Account::Idle => Standing::Idle,
            };
            if standings[at] == Standing::Anchor {
                anchored.extend(found.iter().map(|own| own.term));
            }
        }
        // The 확인 of 오븐 확인 알려줘 is a verb of the command's, and here the end of the text.
        for at in 1..words.len() {
            let is_bare = |word: &Word| word.is_korean && word.span == word.stem;
            if standings[at] == Standing::Known
                && standings[at - 1] == Standing::Strange
                && is_bare(words[at - 1])
                && words[at].is_a(Sort::Action)
                && !words[at].is_a(Sort::Thing)
                && !words[at].is_predicate()
            {
                standings[at] = Standing::Strange;
            }
        }
        standings
    }
}
