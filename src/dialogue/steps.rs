//! A second request that follows on the first of the same message: "turn it on, and off in an hour". The two are
//! read as two turns.

use super::{Done, Reader, Sequel, schedule};
use crate::analyse::Message;
use crate::draft::{Draft, Routed};
use crate::lang::{self, Cue, Order};
use crate::words::{Function, Word};

/// A longer message is not read a second time.
const MOST_WORDS: usize = 40;

/// The last step is the clause that names a time, or "the rest".
pub(super) fn read(reader: Reader, message: &Message) -> Option<Sequel> {
    let words = Some(&message.words).filter(|words| words.len() <= MOST_WORDS && message.withdrawn.is_empty())?;
    let rest = Cue::of_each(&message.text, words).iter().rposition(|cue| cue.contains(Cue::REST));
    let time = schedule::find(message, &[], false).last().map(|own| own.words[0]);
    let marker = rest.max(time)?;
    let clause = message.clauses.iter().position(|clause| clause.words.contains(&marker))?;
    let start = (1..=clause).rfind(|&at| message.is_added(at)).map(|at| message.clauses[at].words.start)?;
    let (before, after) = words.split_at(start);
    let part = |words: &[Word]| message.with_words(words.to_vec(), &reader.scene.model.vocabulary);
    let (mut drafts, mut asides) = reader.calls(&part(before))?;
    let done: Vec<Done> = drafts.iter().map(|draft| Done::of(reader.validator, draft)).collect::<Option<_>>()?;
    let (next, more_asides) = Reader { done: &done, ..reader }.calls(&part(after))?;
    // A time at the end of an English sentence may be for both of its requests.
    let has_own_time = drafts.iter().all(|draft| draft.occasion.at.is_some()) || before.iter().any(Word::is_now);
    let is_in_order = lang::of(before).order() == Order::HeadLast && before.iter().any(Word::is_finite)
        || after.iter().any(|word| word.does(Function::THEN))
        || next.iter().all(|draft| draft.by == Routed::Context) && after.iter().all(|word| word.names.is_empty());
    // "And do it in an hour" says when the first is to be done.
    let is_new = |draft: &Draft| {
        draft.args.iter().any(|arg| arg.span.is_some()) || drafts.iter().all(|own| own.command != draft.command)
    };
    let is_step = has_own_time || (is_in_order || time.is_none()) && next.iter().all(is_new);
    if !is_step || next.iter().any(|draft| draft.occasion.replaces.is_some()) {
        return None;
    }
    drafts.extend(next);
    asides.extend(more_asides);
    Some(Sequel::Calls { drafts, asides })
}
