//! Where a text starts and ends, among the idle words on either side of it.

use std::ops::Range;

use super::{Standing, Support, announces};
use crate::fill::{Filler, Use};
use crate::profile::{Edge, TextHabits};
use crate::words::{Class, Function, Marks};

/// The most words of the command that a text may turn out to start or end with.
const MOST_ABSORBED: usize = 3;
const CLOSED_PHRASE: Marks =
    Marks::OBJECT.union(Marks::TOPIC).union(Marks::AT).union(Marks::TO).union(Marks::RECIPIENT);

impl Filler<'_> {
    pub(super) fn left_border(
        &self,
        param: usize,
        run_start: usize,
        standings: &[Standing],
    ) -> Option<(usize, Support)> {
        let habits = &self.profile.habits[param];
        let last_text = (0..run_start).rfind(|&at| matches!(self.uses[at], Use::Text(_))).map_or(0, |at| at + 1);
        // The "low" of "issue: low disk space" is no priority.
        let opens_text = |at: usize| {
            self.uses[at] == Use::Free
                || at + 1 == run_start
                    && !self.word(at).has(Marks::CASES - Marks::NAMED)
                    && self.word(at).readings.is_empty()
        };
        if let Some(announcer) =
            (last_text.max(1)..run_start).find(|&at| announces(self.word(at)) && opens_text(at + 1))
        {
            return Some((announcer + 1, Support::Announced));
        }
        let mut start = run_start;
        for _ in 0..=MOST_ABSORBED {
            let anchor = (0..start).rfind(|&at| standings[at] != Standing::Idle);
            let gap = anchor.map_or(0, |at| at + 1)..start;
            let word = anchor.map(|at| self.word(at));
            let is_first = anchor.is_some_and(|at| standings[..at].iter().all(|earlier| *earlier == Standing::Idle));
            let preposition = gap.clone().find(|&at| self.word(at).does(Function::PREPOSITION));
            let is_shown = self.edges(anchor).iter().any(|edge| habits.text.left.contains(edge))
                || word.is_some_and(|word| self.is_name_of(param, word))
                || preposition.is_some_and(|at| self.word(at).has(habits.cases))
                    && anchor.is_none_or(|at| standings[at] == Standing::Anchor);
            let is_possible = match (anchor, word) {
                (Some(at), Some(word)) if !word.is_korean => {
                    is_first && word.class == Class::Verb || self.uses[at] != Use::Free
                }
                (Some(at), Some(word)) => {
                    word.has(CLOSED_PHRASE) || word.is_finite() || standings[at] == Standing::Anchor
                }
                _ => self.word(start).is_korean,
            };
            let expects_preposition = !self.word(start).is_korean
                && word.is_some_and(|word| !word.is_korean)
                && match preposition {
                    Some(at) => !self.word(at).has(habits.cases),
                    None => {
                        habits.text.follows_preposition
                            && !habits.text.stands_bare
                            && !word.is_some_and(|word| self.is_name_of(param, word))
                    }
                };
            if (is_shown || is_possible) && !expects_preposition {
                let start = self.trim_left(
                    preposition.map_or(gap.start, |at| at + 1)..start,
                    &habits.text,
                    preposition.is_some(),
                );
                return Some((start, if is_shown { Support::Shown } else { Support::Possible }));
            }
            start = anchor.filter(|&at| standings[at] == Standing::Known)?;
        }
        None
    }

    /// Where in the idle words before it the text starts.
    fn trim_left(&self, gap: Range<usize>, habits: &TextHabits, is_after_preposition: bool) -> usize {
        let is_article = |at: usize| self.word(at).does(Function::ARTICLE);
        let belongs = |at: &usize| {
            let word = self.word(*at);
            let is_conjunction = self.clause.text.str(word.stem).eq_ignore_ascii_case("that");
            match () {
                () if is_conjunction => false,
                () if is_article(*at) => habits.keeps_article || habits.holds_clauses,
                () if word.is_korean && word.span != word.stem && word.has(Marks::ROLES) => true,
                () if word.is_content() || word.does(Function::SUBJECT | Function::AUXILIARY) && !word.is_korean => {
                    true
                }
                () => {
                    is_after_preposition
                        || word.does(Function::DETERMINER) && (*at == 0 || habits.keeps_article || !is_article(at - 1))
                }
            }
        };
        let first_content = gap.clone().find(|&at| self.word(at).is_content()).unwrap_or(gap.end);
        let is_conjunction = |at: &usize| self.clause.text.str(self.word(*at).stem).eq_ignore_ascii_case("that");
        if let Some(that) = (gap.start..first_content).find(is_conjunction).filter(|_| habits.holds_clauses) {
            return that + 1;
        }
        if is_after_preposition {
            return gap.clone().find(belongs).unwrap_or(gap.end);
        }
        (gap.start..first_content).rev().take_while(belongs).last().unwrap_or(first_content)
    }

    pub(super) fn right_border(
        &self,
        param: usize,
        words: Range<usize>,
        left: Support,
        standings: &[Standing],
    ) -> Option<(usize, Support)> {
        let habits = &self.profile.habits[param];
        let count = standings.len();
        let quoting = (words.end - 1..count).take_while(|&at| self.uses[at] == Use::Free).take(MOST_ABSORBED + 1);
        if let Some(last) = quoting.into_iter().find(|&at| {
            self.word(at).is_korean
                && self.word(at).has(Marks::NAMED)
                && (at < words.end || standings[at] == Standing::Idle || self.word(at).class != Class::Verb)
        }) {
            return Some((last + 1, Support::Announced));
        }
        let mut end = words.end;
        for _ in 0..=MOST_ABSORBED {
            let anchor = (end..count).find(|&at| standings[at] != Standing::Idle);
            let gap = end..anchor.unwrap_or(count);
            // A noun that the command could do without still ends the text if it carries the text's case.
            let last_noun = gap.clone().rfind(|&at| self.word(at).is_content() && !self.word(at).is_finite());
            let last = self.word(last_noun.unwrap_or(end - 1));
            let has_preposition = gap.clone().any(|at| self.word(at).does(Function::PREPOSITION));
            let is_shown = self.edges(anchor).iter().any(|edge| habits.text.right.contains(edge))
                || last.is_korean && last.has(habits.cases & CLOSED_PHRASE);
            let is_possible = anchor.is_none_or(|at| {
                standings[at] == Standing::Anchor
                    && (self.word(at).is_korean || has_preposition || self.uses[at] != Use::Free)
            });
            // In /a/b=50 추가 부탁드립니다, the noun is the request's verb.
            let is_verb_noun = |at: usize| {
                let mut later = self.clause.words[at + 1..].iter();
                self.word(at).is_korean
                    && later.clone().all(|word| !word.is_content() || word.is_light())
                    && later.any(|word| word.does(Function::PLEASE) || word.is_light())
            };
            let goes_on = left == Support::Announced
                && anchor.is_some_and(|at| !is_verb_noun(at))
                && anchor
                    .is_some_and(|at| self.uses[at] == Use::Free && !self.word(at).is_finite() && !has_preposition);
            if (is_shown || is_possible) && !goes_on {
                let end = self.trim_right(
                    last_noun.map_or(end, |at| at + 1)..gap.end,
                    words.start,
                    anchor.is_none() && left == Support::Announced,
                );
                return Some((end, if is_shown { Support::Shown } else { Support::Possible }));
            }
            end = anchor.filter(|&at| standings[at] == Standing::Known || goes_on)? + 1;
        }
        None
    }

    /// Where in the idle words after it the text ends: "pick it up" keeps its last two.
    fn trim_right(&self, gap: Range<usize>, start: usize, keeps_all: bool) -> usize {
        let is_clause = self.word(start).class == Class::Verb || self.word(start).does(Function::SUBJECT);
        let belongs = |at: &usize| {
            let word = self.word(*at);
            let is_closing =
                word.does(Function::STOP | Function::COMMA | Function::PLEASE | Function::SOCIAL | Function::AND);
            let is_bracket = self.clause.text.str(word.stem) == ")"
                && self.clause.text.str(self.word(start).span.join(word.span)).contains('(');
            let is_object =
                is_clause && word.does(Function::PRONOUN | Function::SUBJECT) && !word.does(Function::ARTICLE);
            let is_particle = word.does(Function::ADVERB_PARTICLE) && !self.is_preposition(*at)
                || word.function == Function::FILLER
                    && word.senses.is_empty()
                    && is_clause
                    && self.clause.text.tokens()[word.stem.start].is_alphanumeric();
            !is_closing && (keeps_all || is_bracket || !word.is_korean && (is_object || is_particle))
        };
        gap.start + gap.take_while(belongs).count()
    }

    fn edges(&self, at: Option<usize>) -> Vec<Edge> {
        match at {
            None => vec![Edge::Open],
            Some(at) if self.uses[at] != Use::Free => vec![Edge::Value],
            Some(at) => self.word(at).concepts().map(Edge::Word).collect(),
        }
    }
}
