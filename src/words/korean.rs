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
        } else if text.str(words[at].span) == "온" && is_arrival(words, at) {
            words[at] = Word { function: Function::FILLER, is_korean: true, ..Word::at(words[at].span) };
        } else if at > 0
            && text.str(words[at].stem) == "하나"
            && text.str(words[at - 1].span).ends_with('야')
            && words[at - 1].has(Marks::OBLIGED)
        {
            // 해야 하나 wonders, and counts nothing.
            words[at - 1].marks |= Marks::PONDER;
        } else if text.str(words[at].stem) == "약" && words.get(at + 1).is_none_or(|next| next.readings.is_empty()) {
            // It is "about" only before an amount, and else a medicine.
            words[at].function = Function::empty();
        } else if !words[at].names.is_empty() && words[at].span == words[at].stem {
            words[at].marks |= words.get(at + 1).map_or(Marks::empty(), |next| direction(text, next));
        } else if words[at].has(Marks::HEDGED) && text.str(words[at].span).ends_with('나') {
            // 재즈나 틀어줘 offers nothing else.
            let next = words[at + 1..].iter().take(REACH).find(|word| word.is_content());
            let is_alone = next.is_some_and(|next| next.is_finite() && !next.is_value());
            words[at].marks.set(Marks::HEDGED, !is_alone);
        }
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
        words[verb].marks |= Marks::NEGATED;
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
