//! Moves a negation that stands apart, as 안 does, onto the word that it negates.

use super::{Function, Marks, Word};

/// The most words from a negation to its verb: 절대 문 열지.
const REACH: usize = 4;

pub(super) fn attach(words: &mut [Word]) {
    for at in 0..words.len() {
        if words[at].function == Function::NO && !words[at].is_content() && at > 0 && words[at - 1].is_content() {
            // The 안 돼요 of VPN 안 돼요 is no answer.
            words[at].function = Function::NOT;
            continue;
        }
        if !words[at].is_korean || !words[at].does(Function::NOT) || words[at].span != words[at].stem {
            continue;
        }
        let later = (at + 1..words.len()).take(REACH).take_while(|&next| !words[next].does(Function::STOP));
        // A value after it shows the 안 of 집 안.
        let is_apart = |next: &usize| !words[*next].is_value() || words[*next].is_predicate() || words[at].stem.len() > 1;
        let is_inside = at > 0 && words[at - 1].is_content() && words.get(at + 1).is_some_and(|next| next.is_value() && !next.is_predicate());
        if is_inside && words[at].stem.len() == 1 {
            words[at].function = Function::FILLER;
        } else if let Some(verb) = later.take_while(is_apart).find(|&next| words[next].is_predicate()) {
            words[verb].marks |= Marks::NEGATED;
            words[at] = Word { function: Function::FILLER, is_korean: true, ..Word::at(words[at].span) };
        }
    }
}
