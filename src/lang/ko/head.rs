//! The verb of a Korean clause, or the noun that stands for it.

use crate::lang::Head;
use crate::text::Text;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// The last verb. A copula after it only adds a value: 예약할게요, 세 명입니다.
pub(super) fn main_predicate(words: &[&Word]) -> Option<usize> {
    let verb = words.iter().rposition(|word| word.is_finite() && !word.has(Marks::COPULA));
    verb.or_else(|| words.iter().rposition(|word| word.is_finite()).filter(|&at| plea(&words[..at]).is_none()))
}

/// Where 부탁드립니다 stands for the verb.
fn plea(words: &[&Word]) -> Option<usize> {
    words.iter().rposition(|word| word.is_korean && word.does(Function::PLEASE))
}

pub(super) fn of(text: &Text, words: &[&Word]) -> Option<Head> {
    let last_content = |before: usize| words[..before].iter().rposition(|word| word.is_content());
    let finite = main_predicate(words).filter(|&at| words[at].is_content());
    let last = finite.or_else(|| plea(words).and_then(last_content)).or_else(|| last_content(words.len()))?;
    if !words[last].is_light() {
        return as_head(text, words, last);
    }
    // In 배포 좀 해줘 the noun leads.
    let mut before = std::iter::successors(last_content(last), |&at| last_content(at));
    let noun = before.find(|&at| !words[at].is_light()).filter(|&at| {
        !words[at].has(Marks::ROLES)
            && (!words[at].has(Marks::SUBJECT) || words[last].roles().contains(Roles::PLEADING))
    });
    let is_doing = words[last].is_predicate() && !words[last].has(Marks::STATE);
    let lead = noun.filter(|&at| !words[at].is_finite()).and_then(|at| as_head(text, words, at));
    lead.map(|head| Head { is_verb: head.is_verb || is_doing && !words[head.at].is_a(Sort::Thing), ..head })
        .or(Some(Head { at: last, is_verb: words[last].is_predicate() }))
}

fn as_head(text: &Text, words: &[&Word], at: usize) -> Option<Head> {
    let word = words[at];
    if word.has(Marks::COPULA) || word.is_sure_value || word.class == Class::Quoted {
        return None;
    }
    if !word.is_predicate() {
        let is_bare = !word.has(Marks::ROLES | Marks::JOINED);
        return (is_bare && word.is_a(Sort::Action)).then_some(Head { at, is_verb: false });
    }
    // 타이머 해줘 has no verb of its own, but 예약해줘 has.
    let is_one_word = text.tokens().get(word.bare_end).is_none_or(|tail| !tail.spaced);
    let is_thing = word.is_a(Sort::Thing) || word.is_a(Sort::Counter) || !word.names.is_empty();
    match word.class {
        Class::Verb => Some(Head { at, is_verb: true }),
        _ if word.is_a(Sort::Action) => Some(Head { at, is_verb: is_one_word || !is_thing }),
        _ if is_thing => None,
        _ => Some(Head { at, is_verb: false }),
    }
}
