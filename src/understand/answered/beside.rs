//! The rules leave a clause that they cannot read at all to the call beside it, as unread words. It may
//! be a request of its own (문 잠그고 창문 뿌셔줘), so it gets a question of its own.

use std::ops::Range;

use super::Review;
use super::guard::Guard;
use crate::clause::{Border, Mood};
use crate::fill::{Clause, Draft};
use crate::route::Surroundings;
use crate::understand::plan::Plan;
use crate::understand::{Understanding, Unrouted};
use crate::words::{Function, Word};

impl Review<'_> {
    /// Makes fragments of such clauses at either end of each call.
    pub fn detach_requests(&self, understanding: &mut Understanding) {
        let Understanding { drafts, fragments, .. } = understanding;
        for draft in drafts.iter_mut().filter(|draft| !draft.unread.is_empty() && draft.rivals.is_empty()) {
            let mut parts = self.parts(draft);
            while parts.len() > 1 {
                let detached = |end: usize| Some((end, self.as_fragment(draft, parts[end].clone())?));
                let Some((end, fragment)) = detached(0).or_else(|| detached(parts.len() - 1)) else { break };
                parts.remove(end);
                draft.span = self.message.span_of(parts[0].start..parts[parts.len() - 1].end);
                draft.unread.retain(|span| !span.overlaps(fragment.span));
                fragments.push(fragment);
            }
        }
        fragments.sort_by_key(|fragment| fragment.span);
        fragments.dedup_by_key(|fragment| fragment.span);
    }

    /// Whether one answer would have to stand for several requests.
    pub fn holds_several_requests(&self, draft: &Draft) -> bool {
        self.subclauses(draft.span).len() > 1
    }

    /// The pieces of a call, cut where a clause ends or an "and" leads on.
    fn parts(&self, draft: &Draft) -> Vec<Range<usize>> {
        let pieces: Vec<usize> = self.pieces_in(draft.span).into_iter().flatten().collect();
        let goes_on = |&before: &usize, &piece: &usize| {
            let words = self.message.words_of(before..piece + 1);
            let border = self.message.pieces[before].border;
            border < Border::Clause && !(border == Border::Joined && words.iter().any(|word| word.does(Function::AND)))
        };
        pieces.chunk_by(goes_on).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }

    /// `None` if the call has any use for these pieces, or they can be no request.
    fn as_fragment(&self, draft: &Draft, pieces: Range<usize>) -> Option<Unrouted> {
        let words: Vec<&Word> = self.message.words_of(pieces.clone()).iter().collect();
        let span = self.message.span_of(pieces.clone());
        let content = || words.iter().filter(|word| word.is_content());
        let is_unused = content().all(|word| draft.unread.iter().any(|own| own.overlaps(word.stem)))
            && draft.args.iter().all(|arg| arg.span.is_none_or(|own| !own.overlaps(span)));
        let may_ask =
            |piece: usize| self.asks(piece) || self.message.moods[piece] == Mood::Bare && content().count() > 1;
        if !is_unused || words.iter().any(|word| self.is_guarded(word, Guard::Timing)) || !pieces.clone().any(may_ask) {
            return None;
        }
        let clause =
            Clause { text: self.text, words: &words, withdrawn: &self.message.withdrawn, choices: self.scene.choices };
        let attempts = self.scene.router.attempts(clause, Surroundings::default());
        let mut placed = Understanding::default();
        let mut segment = Plan::unplaced(&self.message).segments.pop()?;
        (segment.mood, segment.pieces, segment.attempts) = (self.message.moods[pieces.end - 1], pieces, attempts);
        self.scene.place(self.text, &self.message, &[segment], true, &mut placed);
        placed.fragments.pop()
    }
}
