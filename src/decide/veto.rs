//! What keeps a reading from being a call, however well it scores.

use std::ops::Range;

use super::{aside, free, loose};
use crate::analyse::Place;
use crate::lang::{self, Force, Guards};
use crate::model::Event;
use crate::result::Reason;
use crate::search::feature::Feature;
use crate::search::{Label, Offer, Proof, Reading, Scene, Strength};
use crate::spec::{Param, ParamKind};
use crate::value;
use crate::words::{Concept, Function, Marks, Roles, Sort, Word};

/// From the one that says most about a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Veto {
    /// It speaks of the command, with a force that does not ask for it.
    Unasked(Force),
    /// Another clause forbids it, takes it back, reports it or sets a condition.
    Withheld(Force),
    /// It holds a time that no parameter takes.
    Scheduled,
    /// It lacks the word that says what to do, or what is asked.
    Unnamed,
    Opposite,
    /// An amount is a change or a bound, and not the new value.
    Relative,
    UnusedValue,
    /// A value belongs to a story, where it has another role.
    StoryValue,
    /// An aside holds what may be a value of the call.
    DroppedValue,
    /// A clause beside it reads as a request of its own.
    SecondRequest,
    /// Nothing shows that a clause beside it is harmless.
    StrangeClause,
    /// Nothing shows that these words are the text, and no more than the text.
    LooseText,
    Unread,
}

impl Veto {
    pub fn reason(self) -> Reason {
        match self {
            Self::Unasked(force) | Self::Withheld(force) => force.reason(),
            Self::Scheduled => Reason::Conditional,
            Self::Unnamed | Self::Opposite => Reason::OutOfScope,
            _ => Reason::Unread,
        }
    }

    /// Whether no other reading of the same request could be free of it.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Scheduled | Self::Unasked(Force::Conditional) | Self::Withheld(Force::Conditional))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Objection {
    pub veto: Veto,
    /// Of the reading's passage.
    pub words: Range<usize>,
}

impl Veto {
    pub(super) fn at(self, words: Range<usize>) -> Objection {
        Objection { veto: self, words }
    }
}

pub(crate) fn objections(scene: &Scene, reading: &Reading) -> Vec<Objection> {
    let all = 0..reading.passage.own;
    if reading.is_literal {
        return Vec::new();
    }
    if scene.model.spec.commands[reading.command].free_text {
        return free::veto(scene, reading).map(|veto| veto.at(all)).into_iter().collect();
    }
    let mut objections =
        Vec::from_iter(of_force(scene, reading).or_else(|| of_frame(scene, reading)).map(|veto| veto.at(all)));
    let unread = (0..reading.labels.len()).filter(|&at| reading.labels[at] == Label::Unread);
    objections.extend(unread.map(|at| of_unread(scene, reading, at).at(at..at + 1)));
    for offer in &reading.offers {
        let veto = match offer.proof {
            Proof::Neighbours | Proof::Announcer => loose::veto(scene, reading, offer),
            Proof::Fit(_) => of_value(scene, reading, offer),
            _ => None,
        };
        objections.extend(veto.map(|veto| veto.at(offer.words.clone())));
    }
    objections.extend(of_counting(scene, reading));
    aside::object(scene, reading, &mut objections);
    objections
}

fn of_force(scene: &Scene, reading: &Reading) -> Option<Veto> {
    let (model, layout) = (&scene.model.commands[reading.command], &reading.layout);
    if !reading.nearest.is_asked() && (reading.nearest.frame.is_some() || layout.force.disowns()) {
        return Some(Veto::Unasked(layout.force));
    }
    // With nothing to make it definite, "can one pay by card?" only asks what is possible.
    let command = &scene.model.spec.commands[reading.command];
    let is_option = |offer: &Offer| {
        !command.params[offer.param].is_required() && matches!(command.params[offer.param].kind, ParamKind::Choice(_))
    };
    let is_idle = !command.params.iter().any(Param::is_required)
        && !reading.offers.is_empty()
        && reading.offers.iter().all(is_option);
    if layout.force == Force::Able && !model.is_query && model.shows(Force::Able) == 0.0 && is_idle {
        return Some(Veto::Unasked(Force::Able));
    }
    // That some example is negated does not make every negation a request.
    let shares_a_word = reading.nearest.gap.found() > 0 || reading.offers.iter().any(Offer::is_implied);
    if layout.force.disowns() && !model.is_well_shown && !shares_a_word {
        return Some(Veto::Unasked(layout.force));
    }
    // A condition is a part of the request where examples have one: "tell me when it is back in stock".
    let conditions = || reading.passage.each_clause().filter(|(clause, _)| Some(clause.force) == layout.reservation);
    let is_own = |at: usize| matches!(reading.labels[at], Label::Term(_));
    let is_shown = |force: Force| model.has_clause(force) && conditions().all(|(_, mut words)| words.any(is_own));
    layout.reservation.filter(|&force| !is_shown(force)).map(Veto::Withheld)
}

/// What the few examples of a command all say cannot be left out, if it is what makes the command that one.
fn of_frame(scene: &Scene, reading: &Reading) -> Option<Veto> {
    let (model, gap) = (&scene.model.commands[reading.command], reading.nearest.gap);
    let is_implied = reading.offers.iter().any(Offer::is_implied);
    let has_own_verb = reading.features.has(Feature::OwnVerb) && gap.found_keys > 0;
    let lacks_deed = gap.unusual_heads > 0 && !model.is_query && !has_own_verb && !is_implied;
    let is_only_values = gap.found() == 0
        && !is_implied
        && !reading
            .labels
            .iter()
            .zip(&reading.passage.words)
            .any(|(label, word)| matches!(label, Label::Term(_)) && !(word.is_light() && word.has(Marks::ABLE)));
    let values = reading.offers.iter().filter(|offer| offer.proof != Proof::Neighbours).count();
    let says_too_little = is_only_values
        && (values == 0
            || reading.offers.iter().all(|own| own.proof == Proof::Quotes)
            || !reading.passage.borrows()
                && reading.layout.head.is_none()
                && reading.passage.message.clauses.iter().any(|clause| {
                    clause.head.is_some() && !(clause.force.tells() && reading.layout.force == Force::Request)
                })
            || values == 1
                && reading.layout.force == Force::Bare
                && !reading.passage.borrows()
                && !reading.features.has(Feature::FrameWordForWord));
    (says_too_little || !model.is_well_shown && (lacks_deed || gap.attributes > 0)).then_some(Veto::Unnamed)
}

fn of_unread(scene: &Scene, reading: &Reading, at: usize) -> Veto {
    let (word, command) = (reading.passage.words[at], &scene.model.spec.commands[reading.command]);
    let takes_times = command.params.iter().any(|param| param.kind.is_time());
    let is_appointed =
        |own: &value::Reading| matches!(own, value::Reading::Time(time) if time.has_clock() || time.has_length());
    let is_query = scene.model.commands[reading.command].is_query;
    match () {
        () if word.is_sure_value && word.readings.first().is_some_and(is_appointed) && !takes_times && !is_query => {
            Veto::Scheduled
        }
        () if word.is_value() => Veto::UnusedValue,
        () if scene.model.commands[reading.command].terms.are_opposed_by(word) => Veto::Opposite,
        () => Veto::Unread,
    }
}

fn of_value(scene: &Scene, reading: &Reading, offer: &Offer) -> Option<Veto> {
    let (words, at) = (&reading.passage.words, offer.words.start);
    let (command, model) = (&scene.model.spec.commands[reading.command], &scene.model.commands[reading.command]);
    // In "the money that Mum sent", the person belongs to that verb.
    let has_own_verb = offer.words.end < words.len()
        && words[at].has(Marks::SUBJECT | Marks::RECIPIENT)
        && reading.passage.language.is_relative_verb(reading.passage.text(), words, offer.words.end);
    // The 3 of "court 3" counts no people.
    let is_particular = |concept: &Concept| concept.meaning().is_some_and(|own| own.roles.contains(Roles::PARTICULAR));
    let is_bare =
        offer.proof == Proof::Fit(Strength::Bare) && offer.words.len() == 1 && lang::case(words, at..at + 1).is_empty();
    if is_bare
        && at > 0
        && !words[at - 1].names.is_empty()
        && !command.params[offer.param].is_required()
        && model.slots[offer.param].counters.iter().any(is_particular)
        && !words
            .get(at + 1)
            .is_some_and(|next| next.concepts().any(|own| model.slots[offer.param].counters.contains(&own)))
        && !model.is_well_shown
    {
        return Some(Veto::UnusedValue);
    }
    if has_own_verb && !model.is_query {
        return Some(Veto::StoryValue);
    }
    if !command.params[offer.param].kind.is_amount()
        || words[at].readings.is_empty()
        || reading.layout.places[at] != Place::Request
    {
        return None;
    }
    is_misread_amount(scene, reading, offer.param, at).then_some(Veto::Relative)
}

/// "Up 2 degrees" is never "to 2", and "up to 24" never "by 24".
fn is_misread_amount(scene: &Scene, reading: &Reading, param: usize, at: usize) -> bool {
    let (words, text) = (&reading.passage.words, reading.passage.text());
    let (command, model) = (&scene.model.spec.commands[reading.command], &scene.model.commands[reading.command]);
    let is_adjusting = |(at, word): (usize, &&Word)| {
        let is_free = !reading.is_in_text(at) && reading.layout.places[at] == Place::Request;
        let is_comparative = (word.is_a(Sort::Quality) && word.loose_roles().contains(Roles::ADJUSTING)
            || lang::of_word(word).is_comparative(text, word))
            && word.names.is_empty();
        let is_grammar = word.does(Function::PREPOSITION) || word.has(Marks::TO);
        is_free
            && !is_grammar
            && (word.roles().contains(Roles::ADJUSTING) || word.does(Function::MORE) || is_comparative)
    };
    let adjusts = words.iter().enumerate().any(is_adjusting);
    let case = lang::case(words, at..at + 1);
    let is_setter =
        model.is_setter() || !model.head_roles.intersects(Roles::PERFORMATIVE | Roles::LIGHT) && !model.is_query;
    let is_scaled = adjusts && Guards::of(text, words[at]).contains(Guards::SCALING)
        || text.str(words[at].stem).starts_with('+') && is_setter;
    let is_target = case.intersects(Marks::TO | Marks::UNTIL) && !is_scaled;
    let is_change = is_scaled
        || case.contains(Marks::BY) && (adjusts || words[at].span == words[at].stem)
        || adjusts && !is_target && is_setter;
    let is_only_amount = command.params.iter().enumerate().all(|(other, own)| other == param || !own.kind.is_amount());
    is_change && !model.takes_amount || is_target && adjusts && !model.takes_target && is_only_amount
}

/// Words that change how many of something there are, and that the call has no way to say.
fn of_counting(scene: &Scene, reading: &Reading) -> Option<Objection> {
    let (words, params) = (&reading.passage.words, &scene.model.spec.commands[reading.command].params);
    let is_counted = reading.offers.iter().any(|offer| params[offer.param].is_count());
    let spread = reading.offers.windows(2).find(|pair| pair[0].param == pair[1].param && !params[pair[0].param].list);
    let spread = spread.filter(|_| reading.features.has(Feature::Spread));
    // "Cancel all timers" is not "cancel the timer".
    let model = &scene.model.commands[reading.command];
    let picks_one = || {
        params.iter().enumerate().any(|(at, param)| !param.list && !param.is_required() && !reading.gives(at))
            && reading.offers.is_empty()
    };
    let undoes_all = |word: &Word| {
        word.does(Function::TOTAL)
            && model.undoes()
            && !model.counts.has(Event::Outside(word.form.lemma))
            && picks_one()
    };
    // With no spaces, a number after a name may have lost its counter to the next word.
    let lacks_count = || params.iter().enumerate().any(|(at, param)| param.is_count() && !reading.gives(at));
    let is_lost_count = |at: usize| {
        at > 0
            && words[at].form.is_glued
            && words[at].is_number()
            && words[at].does(Function::YES)
            && !words[at - 1].names.is_empty()
            && lacks_count()
    };
    let is_at_odds = |at: &usize| {
        let word = words[*at];
        // "Two lattes, one iced".
        let singles_out = word.has(Marks::TOPIC | Marks::ONLY)
            || *at > 0 && words[at - 1].does(Function::COMMA | Function::AND | Function::BUT);
        let pairs_lists = |pair: &[Offer]| word.does(Function::EACH) && params[pair[0].param].kind.is_amount();
        // "To work and then home" has a second item, whatever else that word may be.
        let is_item = || {
            let last = reading.offers.iter().rfind(|own| own.words.end < *at).filter(|own| own.is_text());
            last.is_some_and(|own| words[own.words.end..*at].iter().all(|link| link.does(Function::AND)))
                && word.is_a(Sort::Thing)
        };
        matches!(reading.labels[*at], Label::General | Label::Scenery | Label::Term(_))
            && *at + 1 == reading.passage.own
            && is_item()
            || reading.labels[*at] == Label::Grammar
                && (word.is_number() && singles_out && is_counted
                    || is_lost_count(*at)
                    || undoes_all(word)
                    || spread.is_some_and(|pair| {
                        word.does(Function::SUMMED) || word.is_number() && is_counted || pairs_lists(pair)
                    }))
    };
    (0..reading.passage.own).find(is_at_odds).map(|at| Veto::UnusedValue.at(at..at + 1))
}
