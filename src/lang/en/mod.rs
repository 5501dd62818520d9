//! English: the verb comes first, and word order and prepositions show what each word does.

mod force;

use std::ops::Range;

pub(super) use force::qualified;

use super::{Force, Head, Language, Order, TextEnding};
use crate::text::Text;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

const SOURCES: [&str; 10] =
    ["from", "source", "src", "origin", "start", "begin", "departure", "since", "checkin", "sender"];
const GOALS: [&str; 11] =
    ["to", "dest", "destination", "end", "until", "arrival", "due", "deadline", "checkout", "recipient", "new"];
const PEOPLE: &str =
    "person people user member contact employee staff assignee recipient colleague friend doctor teacher payee";
/// What makes "undeploy" of "deploy".
const REVERSING_PREFIXES: [&str; 3] = ["un", "de", "dis"];

pub(super) struct English;

impl Language for English {
    fn order(&self) -> Order {
        Order::HeadFirst
    }

    fn head(&self, _text: &Text, clause: &[&Word]) -> Option<Head> {
        let first = clause.iter().position(|word| word.is_content())?;
        let (word, opening) = (clause[first], &clause[..first]);
        let is_question = opening.iter().any(|word| word.does(Function::WH | Function::AUXILIARY));
        let is_noun = opening
            .last()
            .is_some_and(|last| last.does(Function::ARTICLE) || last.has(Marks::CASES - Marks::TO - Marks::ALSO));
        if word.is_korean || word.class != Class::Verb || is_question || is_noun {
            return trailing_particle(clause);
        }
        let has_object = clause.get(first + 1).is_some_and(|next| {
            next.does(Function::ARTICLE | Function::PRONOUN)
                || next.is_sure_value && (word.is_a(Sort::Action) || !word.is_a(Sort::Thing))
        });
        let is_verb = has_object || word.is_a(Sort::Action) && !word.is_a(Sort::Thing) && word.names.is_empty();
        let head = Head { at: first, is_verb };
        if is_verb || word.is_a(Sort::Action) { Some(head) } else { trailing_particle(clause).or(Some(head)) }
    }

    fn force(&self, clause: &[&Word]) -> Force {
        qualified(force::of(clause), clause)
    }

    fn case(&self, clause: &[&Word], value: Range<usize>) -> Marks {
        let before = clause[..value.start].iter().rfind(|word| !word.does(Function::ARTICLE));
        let preposition = before.filter(|word| word.does(Function::PREPOSITION));
        let first = clause[value.start];
        let own = if first.does(Function::PREPOSITION) { Marks::empty() } else { first.marks };
        (own | preposition.map_or(Marks::empty(), |word| word.marks)) & Marks::CASES
    }

    fn may_be_verb(&self, word: &Word) -> bool {
        word.class == Class::Verb
    }

    /// Speech has no commas: "it's cold in here can you close the window".
    fn opens_clause(&self, before: &[Word], rest: &[Word]) -> bool {
        let is_plea = rest[0].does(Function::PLEASE) && rest[0].stem.len() > 1;
        let has_told = || before.iter().any(|word| word.does(Function::SUBJECT | Function::AUXILIARY | Function::NOT));
        let leads_order = || {
            rest[0].does(Function::PLEASE | Function::THEN | Function::SO)
                && rest.get(1).is_some_and(|next| {
                    next.class == Class::Verb && !next.has(Marks::PAST | Marks::GERUND) || next.does(Function::PLEASE)
                })
        };
        is_plea || rest[0].does(Function::THEN | Function::BUT | Function::BECAUSE) || leads_order() && has_told()
    }

    fn text_end(&self, _text: &Text, last: &Word, _ending: TextEnding) -> usize {
        last.span.end
    }

    fn reverses(&self, spelling: &str, is_known: &dyn Fn(&str) -> bool) -> bool {
        let spelling = spelling.to_ascii_lowercase();
        let mut rests = REVERSING_PREFIXES.iter().filter_map(|prefix| spelling.strip_prefix(prefix));
        rests.any(|rest| rest.len() > 2 && is_known(rest))
    }

    fn is_comparative(&self, text: &Text, word: &Word) -> bool {
        (word.is_a(Sort::Quality) && !word.is_a(Sort::Thing) || word.loose_roles().contains(Roles::ADJUSTING))
            && text.str(word.stem).ends_with("er")
    }

    fn is_relative_verb(&self, _text: &Text, clause: &[&Word], at: usize) -> bool {
        clause[at].has(Marks::PAST) && at > 1 && clause[at - 1].does(Function::SUBJECT) && clause[at - 2].is_content()
    }

    fn opens_with_source(&self, spelling: &str) -> bool {
        spelling.split(' ').next().is_some_and(|first| first.eq_ignore_ascii_case("from"))
    }

    fn case_of_name(&self, name: &str) -> Marks {
        let has = |signs: &[&str]| name.split(' ').any(|word| signs.contains(&word));
        [(&SOURCES[..], Marks::FROM), (&GOALS, Marks::GOAL)]
            .iter()
            .filter(|(signs, _)| has(signs))
            .map(|own| own.1)
            .collect()
    }

    fn is_personal(&self, name: &str) -> bool {
        name.split('_').any(|word| PEOPLE.split(' ').any(|person| person == word.trim_end_matches('s')))
    }
}

/// The "off" of "kitchen light off".
fn trailing_particle(words: &[&Word]) -> Option<Head> {
    let is_idle = |word: &&Word| !word.is_content() && !word.does(Function::ADVERB_PARTICLE);
    let last = words.iter().rposition(|word| !is_idle(word))?;
    (words[last].does(Function::ADVERB_PARTICLE) && words[last].is_a(Sort::Action))
        .then_some(Head { at: last, is_verb: false })
}
