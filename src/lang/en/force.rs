//! The force of an English clause, by the function words before its first word of content.

use crate::lang::Force;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// The force that is left when the function words anywhere in a clause have had their say.
pub(in crate::lang) fn qualified(force: Force, words: &[&Word]) -> Force {
    let does = |function| words.iter().any(|word| word.does(function));
    match force {
        Force::Forbidden | Force::Conditional => force,
        // "Soon" holds back a request, and no remark.
        _ if words.iter().any(|word| word.does(Function::IF) && !(word.has(Marks::AT) && force.tells()))
            && !asks_whether(words) =>
        {
            Force::Conditional
        }
        _ if words.iter().any(|word| word.does(Function::NOT) && !word.does(Function::FILLER)) => Force::Negated,
        _ if does(Function::MAYBE) && !matches!(force, Force::Question | Force::Past) => Force::Pondered,
        Force::Request | Force::Question => force,
        _ if does(Function::NOTICE) => Force::Reported,
        _ => force,
    }
}

/// "Check if the door is locked".
fn asks_whether(words: &[&Word]) -> bool {
    let before = words.iter().take_while(|word| !word.does(Function::IF));
    let verb = before.filter(|word| word.is_content()).last();
    verb.is_some_and(|verb| !verb.is_korean && verb.roles().contains(Roles::ASKING))
}

pub(super) fn of(words: &[&Word]) -> Force {
    let does = |function| words.iter().any(|word| word.does(function));
    let content = words.iter().position(|word| word.is_content());
    let opening = &words[..content.unwrap_or(words.len())];
    let opens = |function| opening.iter().any(|word| word.does(function));
    let first = content.map(|at| words[at]);
    // "It" and "my" are subjects only where a verb follows.
    let has_subject = opening.iter().any(|word| word.does(Function::SUBJECT) && !word.does(Function::FILLER));
    let has_pronoun = opening
        .iter()
        .take_while(|word| !word.does(Function::NOT | Function::AUXILIARY))
        .any(|word| word.does(Function::PRONOUN));
    let has_past = (0..words.len()).any(|at| is_past_tense(words, at));
    let is_verb = first.is_some_and(|word| {
        // The "payment" of "payment is down" is a service, though it could be a verb.
        let is_named = !word.names.is_empty() && !word.is_named_by_meaning;
        word.class == Class::Verb && !word.is_korean && !(is_named && (has_past || does(Function::AUXILIARY)))
    });
    let is_inflected = first.is_some_and(|word| word.has(Marks::GERUND | Marks::PAST));
    let follows_article = opening.last().is_some_and(|word| word.does(Function::ARTICLE));
    let lead = opening.iter().find(|word| word.does(Function::AUXILIARY | Function::SUBJECT));
    let follows =
        |earlier: Function, later: Marks| opening.windows(2).any(|pair| pair[0].does(earlier) && pair[1].has(later));
    match first {
        // "Don't want to make a fuss".
        Some(_) if follows(Function::NOT, Marks::WISH) => Force::Negated,
        _ if opens(Function::NOT)
            && (!has_subject && !has_pronoun || opens(Function::PLEASE))
            && is_verb
            && !is_inflected =>
        {
            Force::Forbidden
        }
        // "Sorry for moving it", "thanks for your patience".
        Some(_)
            if follows(Function::APOLOGY | Function::SOCIAL, Marks::FOR)
                && !words.iter().any(|word| word.is_value() && !is_inflected) =>
        {
            Force::Past
        }
        // "Sorry to keep you waiting".
        Some(_) if follows(Function::APOLOGY, Marks::TO) && is_verb && !words.iter().any(|word| word.is_value()) => {
            Force::Past
        }
        _ if opens(Function::BECAUSE) => Force::Reason,
        _ if opens(Function::WH) => Force::Question,
        None if does(Function::NOT) => Force::Forbidden,
        None => Force::Empty,
        _ if opens(Function::PLEASE) => Force::Request,
        _ if lead.is_some_and(|word| word.does(Function::AUXILIARY)) && !has_pronoun => Force::Question,
        _ if opens(Function::INTENT) => Force::Intent,
        _ if opening.iter().any(|word| word.has(Marks::OBLIGED)) => Force::Obliged,
        _ if does(Function::QUESTION) && (!is_verb || has_subject || has_past) => Force::Question,
        _ if words.iter().any(|word| word.has(Marks::STATE))
            && (!is_verb || follows_article)
            && !does(Function::PLEASE) =>
        {
            Force::Remark
        }
        Some(verb) if is_verb && !has_subject && !follows_article && !opens(Function::AUXILIARY) => {
            led_by(verb, &words[opening.len() + 1..], has_past)
        }
        _ if does(Function::WH) => Force::Question,
        _ if has_past || does(Function::EARLIER) && has_subject => Force::Past,
        _ if has_subject || does(Function::AUXILIARY | Function::CONTRACTED) => Force::Remark,
        _ if does(Function::PLEASE) => Force::Request,
        _ if has_noun_for_subject(&words[opening.len()..], opens(Function::POSSESSIVE)) => Force::Remark,
        _ => Force::Bare,
    }
}

/// "People book the room", "my calls drop every time".
fn has_noun_for_subject(words: &[&Word], is_owned: bool) -> bool {
    let Some((noun, rest)) = words.split_first() else { return false };
    let rest = &rest[rest.iter().take_while(|word| word.function == Function::FILLER).count()..];
    let Some((verb, rest)) = rest.split_first().filter(|(verb, _)| verb.class == Class::Verb && !verb.is_value())
    else {
        return false;
    };
    let has_object = rest.first().is_some_and(|next| next.does(Function::ARTICLE));
    let is_noun = noun.is_a(Sort::Thing) && noun.class != Class::Verb && !noun.is_value();
    is_owned && (!verb.is_a(Sort::Thing) || has_object) && rest.iter().any(|word| word.is_content())
        || is_noun && verb.is_a(Sort::Action) && has_object
}

/// A clause whose first word could be a verb. In "deploy is done" and "backup failed" it is the subject.
fn led_by(verb: &Word, rest: &[&Word], has_past: bool) -> Force {
    let is_last = rest.iter().skip(1).all(|word| !word.is_content());
    let has_object = rest.first().is_some_and(|next| next.does(Function::ARTICLE));
    let is_subject =
        rest.first().is_some_and(|next| next.does(Function::AUXILIARY) || next.has(Marks::PAST) && is_last);
    match () {
        () if verb.has(Marks::PAST) && (!verb.is_a(Sort::Quality) || has_object) => Force::Past,
        () if verb.has(Marks::GERUND)
            && !verb.is_a(Sort::Thing)
            && !rest.iter().any(|word| word.does(Function::PLEASE)) =>
        {
            Force::Remark
        }
        () if is_subject && has_past => Force::Past,
        () if is_subject => Force::Remark,
        () if verb.is_a(Sort::Action) && !verb.is_a(Sort::Thing) => Force::Request,
        () => Force::Bare,
    }
}

/// "The scheduled one" has an adjective, and "is scheduled" tells how things are.
fn is_past_tense(words: &[&Word], at: usize) -> bool {
    let is_participle = words[..at].last().is_some_and(|before| {
        before.does(Function::ARTICLE | Function::PREPOSITION)
            || before.does(Function::AUXILIARY) && !before.has(Marks::PAST) && !before.is_light()
    });
    words[at].has(Marks::PAST) && !words[at].is_korean && !is_participle
}
