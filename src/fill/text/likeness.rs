//! Whether some words are one text, and not a text with a condition or a second request in it.

use super::{Cut, Standing, Support};
use crate::fill::{Filler, Use};
use crate::value::Reading;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

impl Filler<'_> {
    /// Whether the words look like the texts of the examples, and not like a text and something more.
    pub(super) fn is_usual(&self, cut: &Cut, standings: &[Standing]) -> bool {
        let habits = &self.profile.habits[cut.param].text;
        let words = &self.clause.words[cut.words.clone()];
        let (inner, last) = (&words[..words.len() - 1], words[words.len() - 1]);
        let is_short =
            (1..=2).contains(&habits.longest) || habits.longest == 0 && !self.command.params[cut.param].is_required();
        let is_list = self.command.params[cut.param].list;
        let is_clause = |word: &&Word| {
            word.is_finite()
                || word.does(Function::STOP | Function::IF | Function::BECAUSE | Function::THEN)
                    && word.is_korean | !self.is_glued(word)
        };
        // What is looked for may well be called 노인과 바다.
        let may_be_title =
            |word: &Word| self.profile.is_query && !self.clause.text.str(word.span).ends_with(['랑', '고', ',']);
        let is_phrase_end = |word: &&Word| {
            word.has(Marks::ROLES | Marks::OBJECT | Marks::TOPIC) && word.is_korean
                || word.does(Function::PREPOSITION)
                || !is_list
                    && !may_be_title(word)
                    && (word.has(Marks::JOINED) || word.does(Function::AND | Function::COMMA))
        };
        let opens_request = words.windows(2).any(|pair| {
            pair[0].does(Function::AND | Function::COMMA) && pair[1].is_a(Sort::Action) && !pair[1].is_a(Sort::Thing)
        });
        let is_reserved = |word: &Word| {
            word.has(Marks::REPLACED | Marks::HEDGED) || word.does(Function::CORRECTION | Function::NOT) && is_short
        };
        let is_verb = words[0].class == Class::Verb
            && !words[0].is_korean
            && words[0].is_a(Sort::Action)
            && !words[0].is_a(Sort::Thing);
        let opens_request =
            opens_request || is_verb && self.clause.words[..cut.words.start].iter().all(|word| !word.is_content());
        let ends_request = last.is_finite() && !self.clause.words[cut.words.end..].iter().any(|word| word.is_finite());
        let says_something =
            |word: &&Word| word.is_content() && !word.is_light() || word.does(Function::ADVERB_PARTICLE);
        // In 시나리오 초기화, the last noun is what to do.
        let is_verb_noun = last.is_korean
            && last.span == last.stem
            && last.is_a(Sort::Action)
            && !last.is_a(Sort::Thing)
            && !self.clause.words.iter().any(|word| word.is_finite())
            && !standings[cut.words.end..].contains(&Standing::Anchor);
        words.iter().any(says_something)
            && !is_verb_noun
            && !ends_request
            && !standings[cut.words.clone()].contains(&Standing::Anchor)
            && (habits.holds_clauses || !words.iter().any(is_clause))
            && (habits.starts_with_verb || !opens_request)
            && !is_reserved(last)
            && (!is_short
                || !inner.iter().any(is_phrase_end)
                    && !words.iter().any(|word| is_reserved(word))
                    && (is_list || words.len() <= 6))
    }

    /// Whether a time, a correction or a description of the thing has got in among the words.
    pub(super) fn is_more_than_a_text(&self, cut: &Cut) -> bool {
        let (words, param) = (&self.clause.words[cut.words.clone()], &self.command.params[cut.param]);
        let holds_times = self.profile.habits[cut.param].text.holds_times;
        let has_own_time = self.command.params.iter().any(|other| other.kind.is_time());
        let is_schedule = |word: &&Word| {
            word.is_sure_value
                && word.is_content()
                && word.readings.iter().any(|reading| match reading {
                    Reading::Time(time) if time.has_clock() => !holds_times || has_own_time,
                    Reading::Time(time) => !holds_times && time.names_a_day(),
                    _ => false,
                })
        };
        let is_correction =
            |word: &&Word| word.is_korean && (word.does(Function::CORRECTION) || word.has(Marks::REPLACED));
        // 읽은, 보낸 and 만든 say which one is meant.
        let describes = |word: &&Word| {
            word.class == Class::Verb
                && word.has(Marks::MODIFIER)
                && !word.has(Marks::CASES)
                && !self.clause.text.str(word.span).ends_with(['기', '게'])
        };
        let is_description = !param.is_required() && words.iter().any(describes) && self.profile.is_query
            || words.len() == 1 && describes(&words[0]);
        let last = words[words.len() - 1];
        let is_source =
            last.has(Marks::FROM) && last.is_korean && !self.profile.habits[cut.param].cases.contains(Marks::FROM);
        // 높은 CPU 사용률 may as well be a whole title.
        let is_qualified = cut.words.start.checked_sub(1).is_some_and(|at| {
            let word = self.word(at);
            let is_choice = matches!(self.uses[at], Use::Value(_)) && word.readings.is_empty();
            is_choice
                && word.is_korean
                && (describes(&word) || self.clause.text.str(word.span).ends_with('의') && word.has(Marks::OF))
        });
        words.iter().any(|word| {
            is_schedule(word) || is_correction(word) || word.is_part_of_value && (!holds_times || has_own_time)
        }) || is_description
            || is_qualified
            || words.len() <= 2
                && words
                    .iter()
                    .find(|word| word.is_content())
                    .is_some_and(|word| word.loose_roles().contains(Roles::POINTING))
            || is_source
    }

    /// The 10분 뒤에 of 10분 뒤에 아이유 노래 틀어줘 is a condition, and no part of the title.
    pub(super) fn starts_with_schedule(&self, cut: &Cut) -> bool {
        let is_time = |at: usize| {
            let word = self.word(at);
            word.is_sure_value
                && word.readings.iter().any(|reading| matches!(reading, Reading::Time(_) | Reading::Recurrence(_)))
        };
        let (first, last) = (cut.words.start, cut.words.end - 1);
        let is_outermost = if self.word(first).is_korean { is_time(first) } else { is_time(last) || is_time(first) };
        is_outermost && cut.left.max(cut.right) < Support::Announced && !self.profile.habits[cut.param].text.holds_times
    }
}
