//! What is particular to `free_text` commands, whose unread words are their content.

use std::ops::Range;

use super::veto::Veto;
use crate::analyse::{Border, Clause, Message};
use crate::draft::{Arg, Draft, Given, Source};
use crate::lang::{self, Force, Order};
use crate::model::CommandModel;
use crate::search::{Reading, Scene};
use crate::spec::ParamKind;
use crate::text::Text;
use crate::words::{Function, Marks, Roles, Sort, Word};

/// A longer passage is not searched for a second request.
const MOST_CLAUSES: usize = 12;
const PROBABLE: f64 = 0.4;

pub(super) fn veto(scene: &Scene, reading: &Reading) -> Option<Veto> {
    let (message, clauses) = (reading.passage.message, reading.passage.clauses.clone());
    unshown_force(&scene.model.commands[reading.command], message, clauses.clone())
        .map(Veto::Unasked)
        .or_else(|| hides_another(scene, message, clauses, reading.command).then_some(Veto::SecondRequest))
}

/// A force with which the command's examples never speak, and that does not ask for it.
pub(super) fn unshown_force(model: &CommandModel, message: &Message, clauses: Range<usize>) -> Option<Force> {
    let clauses = &message.clauses[clauses];
    let is_unshown = |clause: &&Clause| match clause.force {
        Force::Forbidden => {
            message.verb_of(clause).is_some_and(|verb| !verb.concepts().any(|own| model.forbidden.contains(&own)))
        }
        force => force.disowns() && !model.has_clause(force),
    };
    let said = || clauses.iter().filter(|clause| clause.force != Force::Empty);
    let takes_back = clauses.last().filter(|last| {
        last.force == Force::Retracted
            && message.words[last.words.clone()].iter().any(|word| word.does(Function::RETRACTION))
    });
    let withholds =
        said().filter(|clause| matches!(clause.force, Force::Forbidden | Force::Conditional)).find(is_unshown);
    let only_tells = said().next().filter(|_| said().all(|clause| is_unshown(&clause)));
    takes_back.or(withholds).or(only_tells).map(|clause| clause.force)
}

/// Whether an "and" or an "also" parts two requests, of which one is probably for another command.
fn hides_another(scene: &Scene, message: &Message, clauses: Range<usize>, command: usize) -> bool {
    let is_other = |part: Range<usize>| {
        let ranked = scene.model.classify(message, part, |own| scene.offers(own));
        ranked.first().is_some_and(|best| best.class != command && best.confidence >= PROBABLE)
    };
    // What reads as a noun and an "and" may as well be a verb with its ending.
    let is_joined = |at: &usize| {
        message.clauses[at - 1].border == Border::Joined
            && message.words_of(at - 1..*at).iter().any(|word| word.is_sure_value)
    };
    if (clauses.start + 1..clauses.end)
        .take(MOST_CLAUSES)
        .filter(is_joined)
        .any(|at| message.clauses[at].force == Force::Request && is_other(clauses.start..at))
    {
        return true;
    }
    let hides = |at: usize| {
        let (earlier, first) = (&message.clauses[at - 1], &message.words_of(at..at + 1)[0]);
        let is_added = first.does(Function::THEN) || first.has(Marks::ALSO) && !first.is_content();
        is_added && earlier.border == Border::Sentence
            || message.is_added(at)
                && earlier.border >= Border::Comma
                && message.clauses[at].force == Force::Request
                && (is_other(clauses.start..at) || is_other(at..clauses.end))
    };
    (clauses.start + 1..clauses.end).take(MOST_CLAUSES).filter(|&at| message.opens_request(at)).any(hides)
}

/// How many things one question is about: two for "tell me the weather and the exchange rate".
pub(super) fn copies(scene: &Scene, reading: &Reading) -> usize {
    let (model, passage) = (&scene.model.commands[reading.command], &reading.passage);
    let is_inquiry =
        || passage.words.iter().any(|word| word.does(Function::WH) || word.roles().contains(Roles::ASKING));
    if !scene.model.spec.commands[reading.command].free_text || reading.is_literal || model.joined >= 2 || !is_inquiry()
    {
        return 1;
    }
    let is_topic = |(clause, range): (&Clause, Range<usize>)| {
        let words = &passage.words[range.clone()];
        let is_clausal = |word: &&Word| {
            word.does(Function::SUBJECT | Function::AUXILIARY | Function::WH | Function::NOT | Function::PLEASE)
                || word.has(Marks::GERUND)
        };
        // After the verb, anything more than a bare noun is a clause about the same thing.
        let is_noun_phrase = lang::of(words.iter().copied()).order() == Order::HeadLast
            || clause.head.is_none_or(|head| passage.message.words[head].is_a(Sort::Thing))
                && !words.iter().any(is_clausal)
                && words.len() <= 4;
        let noun = words.iter().rfind(|word| word.is_content() && !word.is_finite()).filter(|word| !word.is_value());
        (range.end == passage.own || clause.border == Border::Joined)
            && (range.start == 0 || is_noun_phrase)
            && noun.is_some_and(|noun| noun.concepts().any(|concept| model.topics.contains(&concept)))
    };
    if passage.each_clause().all(is_topic) { passage.clauses.len() } else { 1 }
}

/// A sole required text that has no value is the whole request, unless examples show it as a part.
pub(super) fn add_content(scene: &Scene, text: &Text, draft: &mut Draft) {
    let params = &scene.model.spec.commands[draft.command].params;
    let mut wanted = (0..params.len())
        .filter(|&at| matches!(params[at].kind, ParamKind::Text { regex: None, .. }) && params[at].is_required());
    let (Some(param), None) = (wanted.next(), wanted.next()) else { return };
    let is_everything = !scene.model.commands[draft.command].slots[param].text.has_frame;
    if is_everything || !draft.gives(param) {
        draft.args.retain(|arg| arg.param != param);
        let given = if is_everything { Given::Text(text.typed(draft.span).to_owned()) } else { Given::Unread };
        draft.args.push(Arg { param, given, span: Some(draft.span), source: Source::Text });
    }
}
