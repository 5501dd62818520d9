//! Text values without quotes: the words that nothing else explains, as far as the borders that the
//! spec's own sentences show.

mod border;
mod likeness;
mod particle;

use std::ops::Range;

use super::{Filler, Use};
use crate::text::{Kind, Span};
use crate::words::{Function, Marks, Word};

/// What a word is to the command, before it is known where the text lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// A value, or a word that a request cannot do without.
    Anchor,
    /// A word that the command has, and could spare.
    Known,
    Idle,
    Strange,
}

/// How sure a border is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Support {
    /// Grammar allows it.
    Possible,
    /// The spec shows it.
    Shown,
    /// A colon, 라고 or "called" announces it.
    Announced,
}

struct Cut {
    param: usize,
    words: Range<usize>,
    left: Support,
    right: Support,
}

impl Filler<'_> {
    pub fn wants_text(&self) -> bool {
        !self.open_texts().is_empty()
    }

    /// `standings` has one item for each word.
    pub fn take_texts(&mut self, standings: &[Standing]) {
        let is_strange = |at: &usize| standings[*at] == Standing::Strange;
        let strange: Vec<usize> = (0..standings.len()).filter(is_strange).collect();
        let mut open = self.open_texts();
        if open.len() > 1 {
            open.retain(|&param| !self.has_regex(param));
        }
        let is_one_run = |a: &usize, b: &usize| {
            let parts = |at: usize| {
                standings[at] == Standing::Anchor
                    || self.word(at).does(Function::COLON)
                    || self.word(at).has(Marks::NAMED)
            };
            open.len() == 1 || !(*a..*b).any(parts)
        };
        let mut runs: Vec<Range<usize>> =
            strange.chunk_by(is_one_run).map(|run| run[0]..run[run.len() - 1] + 1).collect();
        if runs.is_empty() {
            runs.extend(self.announced_word());
        }
        for run in runs.into_iter().take(open.len()) {
            let mut cuts: Vec<Cut> =
                self.open_texts().into_iter().filter_map(|param| self.cut(param, run.clone(), standings)).collect();
            let rank = |cut: &Cut| (cut.left as u8 + cut.right as u8, self.command.params[cut.param].is_required());
            cuts.sort_by_key(rank);
            if let Some(best) = cuts.pop().filter(|best| cuts.last().is_none_or(|next| rank(next) < rank(best))) {
                self.take_cut(&best);
            }
        }
    }

    /// A text may consist of the command's own words, if it is announced: 시나리오: 탐지 중지.
    fn announced_word(&self) -> Option<Range<usize>> {
        let is_after_announcer = |at: usize| at > 0 && announces(self.word(at - 1));
        let (at, _) =
            self.free_words().find(|(at, word)| is_after_announcer(*at) || word.is_korean && word.has(Marks::NAMED))?;
        Some(at..at + 1)
    }

    fn cut(&self, param: usize, run: Range<usize>, standings: &[Standing]) -> Option<Cut> {
        let (start, left) = self.left_border(param, run.start, standings)?;
        let (end, right) = self.right_border(param, start..run.end, left, standings)?;
        // The 자 of 채식주의자 is no interjection.
        let is_scrap = |at: usize| {
            standings[at] == Standing::Idle
                && self.word(at).is_korean
                && self.word(at).stem.len() == 1
                && self.clause.text.tokens()[self.word(at).stem.start].kind == Kind::Syllable
                && !self.word(at).is_predicate()
        };
        let touches = |at: usize| {
            self.word(at).is_korean && self.is_glued(self.word(at)) && self.word(at).span == self.word(at).stem
        };
        let start = start - (0..start).rev().take_while(|&at| is_scrap(at) && touches(at)).count();
        // 못 has given its meaning to the verb after it, and still belongs to the text.
        let is_negation = |at: usize| {
            self.word(start).has(Marks::NEGATED) && matches!(self.clause.text.str(self.word(at).span), "안" | "못")
        };
        let start = start.checked_sub(1).filter(|&at| is_negation(at)).unwrap_or(start);
        let end = end
            + (end..standings.len())
                .take_while(|&at| is_scrap(at) && touches(at - 1) && self.clause.text.str(self.word(at).stem) != "좀")
                .count();
        let cut = Cut { param, words: start..end, left, right };
        let is_announced = left.max(right) == Support::Announced;
        let is_supported = match self.command.params[param].is_required() {
            true => {
                left.max(right) >= Support::Shown
                    || self.word(start).is_korean
                        && end - start <= 2
                        && !self.word(end - 1).has(Marks::CASES - Marks::OBJECT)
            }
            // One syllable is too easily a scrap of something else.
            false
                if !is_announced
                    && end - start == 1
                    && self.word(start).is_korean
                    && self.word(start).stem.len() == 1 =>
            {
                false
            }
            // 남학생들만 restricts the request.
            false if !is_announced && self.word(end - 1).has(Marks::ONLY) => false,
            false => is_announced || right == Support::Shown && (left == Support::Shown || self.word(start).is_korean),
        };
        let span = self.word(start).span.join(self.word(end - 1).span);
        let is_before_value = self.uses.get(end).is_some_and(|used| matches!(used, Use::Value(_)));
        let touches_correction = !is_before_value
            && self.clause.withdrawn.iter().any(|gone| gone.start <= span.end && span.start <= gone.end);
        let stems = self.word(start).span.join(self.word(end - 1).stem);
        // What does not match is the value only if it stands alone, or where the value surely is.
        let has_form = !self.has_regex(param)
            || self.matches_regex(param, stems)
            || is_announced
            || self.is_named_here(param, start..end)
            || !self.clause.text.str(stems).contains(' ')
                && self.clause.text.str(stems).contains(|c: char| !c.is_alphabetic());
        let holds_value = self.uses[start..end].iter().any(|used| *used != Use::Free);
        let holds_another = self.clause.words[start..end - 1]
            .iter()
            .any(|word| word.is_korean && word.has(Marks::NAMED) && word.has(Marks::REPORTED));
        let is_sound = left == Support::Announced
            || !holds_value
                && !holds_another
                && (is_announced || self.is_usual(&cut, standings) && !self.is_more_than_a_text(&cut));
        // /a=1, /b=2 is two assignments.
        let is_two = start > 0
            && self.clause.text.str(self.word(start - 1).span) == "="
            && self.clause.text.str(span).contains(", ")
            && self.clause.text.str(span).contains('=');
        let has_form = has_form && !is_two;
        let cuts_mend = self.clause.text.is_inside_mend(span.start) || self.clause.text.is_inside_mend(span.end);
        (is_supported && has_form && !cuts_mend && is_sound && !touches_correction && !self.starts_with_schedule(&cut))
            .then_some(cut)
    }

    fn is_glued(&self, word: &Word) -> bool {
        self.clause.text.tokens().get(word.span.end).is_some_and(|next| !next.spaced)
    }

    fn take_cut(&mut self, cut: &Cut) {
        let whole = self.word(cut.words.start).span.join(self.word(cut.words.end - 1).span);
        self.args.retain(|arg| arg.span.is_none_or(|span| !whole.contains(span)));
        let is_list = self.command.params[cut.param].list;
        let mut start = cut.words.start;
        for at in cut.words.clone() {
            let is_link = |at: usize| self.word(at).does(Function::AND | Function::COMMA);
            let is_last = at + 1 == cut.words.end;
            if is_list && is_link(at) {
                self.uses[at] = Use::Text(cut.param);
                start = at + 1;
            } else if is_last || is_list && (self.word(at).has(Marks::JOINED) || is_link(at + 1)) {
                let is_verbatim =
                    cut.left == Support::Announced && self.clause.words[at + 1..].iter().all(|word| !word.is_content());
                let end = if is_verbatim && is_last {
                    self.word(at).span.end
                } else {
                    self.end_less_particle(cut.param, self.word(at))
                };
                self.take_text(cut.param, start..at + 1, Span::new(self.word(start).span.start, end));
                start = at + 1;
            }
        }
    }
}

fn announces(word: &Word) -> bool {
    word.does(Function::COLON) || word.does(Function::PREPOSITION) && word.has(Marks::NAMED)
}
