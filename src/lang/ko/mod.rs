//! Korean: the verb comes last, and particles and endings show what each word does.

mod force;
mod head;
mod text;

use std::ops::Range;

use rust_decimal::Decimal;

use super::en::English;
use super::{Force, Head, Language, Order, TextEnding};
use crate::text::Text;
use crate::text::hangul::Syllable;
use crate::words::{Class, Function, Marks, Word};

/// The commonest family names, which with two more syllables make a person's name.
const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진";

pub(super) struct Korean;

impl Language for Korean {
    fn order(&self) -> Order {
        Order::HeadLast
    }

    fn head(&self, text: &Text, clause: &[&Word]) -> Option<Head> {
        head::of(text, clause).or_else(|| English.head(text, clause))
    }

    /// With no ending to go by, a clause is read by its function words, as an English one is.
    fn force(&self, clause: &[&Word]) -> Force {
        match head::main_predicate(clause) {
            // 보내 달라고 해줘 asks for something to be said.
            Some(at) if at > 0 && clause[at].is_light() && clause[at - 1].has(Marks::REPORTED) => Force::Reported,
            Some(at) => super::en::qualified(force::of(clause, clause[at]), clause),
            None => force::without_ending(clause).unwrap_or_else(|| English.force(clause)),
        }
    }

    /// A counter or a noun that follows may carry it: 5개로, 강남 지점에서.
    fn case(&self, clause: &[&Word], value: Range<usize>) -> Marks {
        let last = clause[value.end - 1];
        let carries =
            |next: &&&Word| next.is_korean && next.is_content() && !next.is_value() && next.class != Class::Verb;
        let next = clause.get(value.end).filter(|_| last.span == last.stem && !last.has(Marks::CASES)).filter(carries);
        (last.marks | next.map_or(Marks::empty(), |next| next.marks)) & Marks::CASES
    }

    fn number_before_particle(&self, text: &Text, word: &Word) -> Option<Decimal> {
        text.str(word.stem).strip_suffix('만')?.parse().ok()
    }

    fn may_be_verb(&self, word: &Word) -> bool {
        word.is_predicate() && !word.has(Marks::COPULA)
    }

    fn opens_clause(&self, _before: &[Word], rest: &[Word]) -> bool {
        rest[0].does(Function::THEN | Function::BUT | Function::BECAUSE)
    }

    fn text_end(&self, text: &Text, last: &Word, ending: TextEnding) -> usize {
        text::end(text, last, ending)
    }

    fn may_hide_particle(&self, text: &Text, word: &Word) -> bool {
        word.class == Class::Unknown && word.span == word.stem && text.str(word.span).ends_with(['도', '는'])
    }

    fn has_honorific(&self, text: &Text, word: &Word, end: usize) -> bool {
        end < word.span.end && matches!(text.tokens()[end].first, '님' | '씨')
    }

    fn is_relative_verb(&self, text: &Text, clause: &[&Word], at: usize) -> bool {
        let word = clause[at];
        let last = Syllable::of(text.tokens()[word.span.end - 1].first);
        word.has(Marks::MODIFIER) && !word.has(Marks::CASES) && last.is_some_and(|last| last.coda == Some('ㄴ'))
    }

    fn case_of_name(&self, name: &str) -> Marks {
        match name {
            "출발지" => Marks::FROM,
            "도착지" => Marks::GOAL,
            _ => Marks::empty(),
        }
    }

    fn is_personal(&self, name: &str) -> bool {
        name.chars().count() == 3 && name.starts_with(|c| SURNAMES.contains(c))
    }
}
