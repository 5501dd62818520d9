//! Settles what only a Korean word's neighbours show: what 안 negates, and whether 나 means "or".

use super::{Function, Marks, Roles, Sort, Word};
use crate::text::Text;

/// The most words from a negation to its verb: 절대 문 열지.
const REACH: usize = 4;

pub(super) fn attach(text: &Text, words: &mut [Word]) {
    for at in 0..words.len() {
        let follows_content = at > 0 && words[at - 1].is_content();
        if words[at].function == Function::NO && !words[at].is_content() && follows_content {
            // The 안 돼요 of VPN 안 돼요 is no answer.
            words[at].function = Function::NOT;
        } else if words[at].is_korean && words[at].does(Function::NOT) {
            negate(text, words, at);
        } else if !words[at].names.is_empty() && words[at].span == words[at].stem {
            words[at].marks |= words.get(at + 1).map_or(Marks::empty(), |next| direction(text, next));
        } else if words[at].is_korean {
            settle_stem(text, words, at);
            settle_ending(text, words, at);
        }
    }
}

/// The few stems that are two words, which only their neighbours tell apart.
fn settle_stem(text: &Text, words: &mut [Word], at: usize) {
    let is_after_duty = || at > 0 && words[at - 1].has(Marks::OBLIGED) && text.str(words[at - 1].span).ends_with('야');
    match text.str(words[at].stem) {
        "온" if words[at].span == words[at].stem && is_arrival(words, at) => {
            words[at] = Word { function: Function::FILLER, is_korean: true, ..Word::at(words[at].span) };
        }
        // After a noun or 게, it tells how things came to be, and takes nothing back.
        stem if stem.starts_with('됐')
            && at > 0
            && words[at - 1].is_content()
            && !words[at - 1].is_finite()
            && !words[at - 1].is_value() =>
        {
            let marks = Marks::PAST | Marks::STATE | Marks::PLAIN;
            words[at] = Word { function: Function::FILLER, marks, is_korean: true, ..Word::at(words[at].span) };
        }
        // 해야 하나 wonders, and counts nothing.
        "하나" if is_after_duty() => words[at - 1].marks |= Marks::PONDER,
        // It is "about" only before an amount, and else a medicine.
        "약" if words.get(at + 1).is_none_or(|next| !next.is_sure_value) => words[at].function = Function::empty(),
        stem if words[at].is_predicate() && stem.starts_with("가능") => {
            words[at].marks = (words[at].marks - Marks::ADJECTIVE) | Marks::ABLE;
        }
        _ => {}
    }
}

fn settle_ending(text: &Text, words: &mut [Word], at: usize) {
    let [word, later @ ..] = &mut words[at..] else { return };
    let mut later = later.iter().take(REACH);
    if word.has(Marks::FAVOUR) && text.str(word.span).ends_with("달라고") && later.any(Word::is_predicate) {
        // It insists only at the end of a sentence, and else quotes a request.
        word.marks = Marks::MODIFIER | Marks::NAMED | Marks::REPORTED;
    } else if word.has(Marks::HEDGED) && text.str(word.span).ends_with('나') {
        // 재즈나 틀어줘 offers nothing else.
        let is_alone = later.find(|word| word.is_content()).is_some_and(|next| next.is_finite() && !next.is_value());
        word.marks.set(Marks::HEDGED, !is_alone);
    }
}

/// Moves a negation that stands apart onto its verb.
fn negate(text: &Text, words: &mut [Word], at: usize) {
    let filler = Word { function: Function::FILLER, is_korean: true, ..Word::at(words[at].span) };
    let is_before_noun = words.get(at + 1).is_some_and(|next| next.is_content() && !next.is_predicate());
    let is_inside =
        words[at].has(Marks::ROLES) || is_before_noun && words.get(at + 2).is_none_or(|verb| !verb.is_light());
    if text.str(words[at].stem) == "안"
        && !words[at].is_predicate()
        && at > 0
        && words[at - 1].is_content()
        && is_inside
    {
        // 차 안 온도.
        words[at] = filler;
        return;
    }
    let mut later = (at + 1..words.len()).take(REACH).take_while(|&next| !words[next].does(Function::STOP));
    if let Some(verb) = later.find(|&next| words[next].is_predicate()).filter(|_| words[at].span == words[at].stem) {
        // A ban is said with 말다, so this only tells.
        let tells = !words[verb].has(Marks::FAVOUR | Marks::ORDER | Marks::ABLE | Marks::INTEND);
        words[verb].marks |= if tells { Marks::NEGATED | Marks::STATE } else { Marks::NEGATED };
        words[at] = filler;
    }
}

/// The 온 of 어제 온 메일 switches nothing on.
fn is_arrival(words: &[Word], at: usize) -> bool {
    let is_whence =
        |word: &Word| word.has(Marks::AT | Marks::FROM | Marks::RECIPIENT) || word.is_sure_value || !word.is_content();
    let is_thing = |word: &Word| word.is_a(Sort::Thing) && !word.is_predicate();
    words[..at].last().is_none_or(is_whence) && words.get(at + 1).is_some_and(is_thing)
}

/// The case that a word gives to a place before it: 부산 가는, 서울 출발.
fn direction(text: &Text, next: &Word) -> Marks {
    match next.roles() {
        _ if !next.is_korean => Marks::empty(),
        roles if roles.contains(Roles::LEAVING) => Marks::FROM,
        roles if roles.contains(Roles::ARRIVING) || text.str(next.span) == "가는" => Marks::TO,
        _ => Marks::empty(),
    }
}
