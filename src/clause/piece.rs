//! Cuts a message wherever a clause may end. Which cuts hold is decided with the spec in hand.

use std::ops::Range;

use super::are_alike;
use crate::words::{Function, Marks, Sort, Word};

/// What parts a piece from the next, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Border {
    /// Only that the same sorts of value start again: 사람은 0.6 차는 0.4.
    Repeat,
    /// 랑, "and".
    Joined,
    Comma,
    /// A verb's ending, or a word such as "then" and "because".
    Clause,
    Sentence,
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub words: Range<usize>,
    pub border: Border,
}

/// How far back a value is looked for that the next one repeats.
const REPEAT_REACH: usize = 6;

pub(crate) fn pieces(words: &[Word]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut start = 0;
    for at in 0..words.len() {
        let is_idle = |word: &Word| word.does(Function::STOP | Function::COMMA) || is_afterthought(word);
        let border = border_after(words, start, at).or((at + 1 == words.len()).then_some(Border::Sentence));
        match (pieces.last_mut(), border) {
            // Signs and laughter belong to what they follow.
            (Some(last), _) if start == at && is_idle(&words[at]) => {
                (last.words.end, last.border) = (at + 1, last.border.max(border.unwrap_or(last.border)));
            }
            (_, Some(border)) => pieces.push(Piece { words: start..at + 1, border }),
            _ => continue,
        }
        start = at + 1;
    }
    pieces
}

fn is_afterthought(word: &Word) -> bool {
    let opens_more = word.has(Marks::ALSO) && !word.is_korean;
    word.function == Function::FILLER
        && word.senses.is_empty()
        && word.readings.is_empty()
        && word.names.is_empty()
        && !opens_more
}

fn border_after(words: &[Word], start: usize, at: usize) -> Option<Border> {
    let word = &words[at];
    if word.does(Function::STOP) {
        return Some(Border::Sentence);
    }
    if word.does(Function::COMMA) {
        return Some(Border::Comma);
    }
    let next = words.get(at + 1)?;
    let has_content = || words[start..=at].iter().rev().take(2 * REPEAT_REACH).any(Word::is_content);
    let opens_clause = next.does(Function::THEN | Function::BUT | Function::BECAUSE)
        || next.does(Function::PLEASE) && next.stem.len() > 1 && !next.is_korean;
    if word.is_finite() && !word.has(Marks::JOINED) || opens_clause && has_content() {
        Some(Border::Clause)
    } else if word.has(Marks::JOINED) || next.does(Function::AND) && has_content() {
        Some(Border::Joined)
    } else {
        repeats(&words[start.max(at.saturating_sub(REPEAT_REACH))..=at], next).then_some(Border::Repeat)
    }
}

/// Whether `next` starts a second round of the values in `before`.
fn repeats(before: &[Word], next: &Word) -> bool {
    let ends_round = before.last().is_some_and(|last| last.is_value() || last.is_a(Sort::Counter));
    let mut values = before.iter().filter(|word| word.is_value() || word.is_number());
    next.is_value() && ends_round && {
        let (first, last) = (values.next(), values.next_back());
        first.zip(last).is_some_and(|(first, last)| are_alike(first, next) && !are_alike(last, next))
    }
}
