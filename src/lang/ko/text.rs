//! Takes a particle or an ending off the end of a text value.

use super::Korean;
use crate::lang::{Language, TextEnding};
use crate::text::hangul::Syllable;
use crate::text::{Span, Text};
use crate::words::{Class, Marks, Word};

/// The longest spelling of each comes first.
const PARTICLES: [(Marks, &[&str]); 11] = [
    (Marks::NAMED, &["이라고", "이라는", "이라구", "라고", "라는", "라구", "이란", "란"]),
    (Marks::OF, &["에 대해서", "에 대한", "에 대해", "에 관한", "에 관해", "관련해서", "관련된", "관련", "의"]),
    (Marks::TO, &["으로", "로", "으루", "루"]),
    (Marks::OBJECT, &["을", "를"]),
    (Marks::JOINED, &["이랑", "하고", "랑", "와", "과"]),
    (Marks::ALSO, &["도", "두"]),
    (Marks::RECIPIENT, &["이한테", "한테", "에게", "께", "앞으로"]),
    (Marks::FROM.union(Marks::UNTIL), &["에서", "부터", "까지"]),
    (Marks::AT, &["에 있는", "에서", "에다가", "에다", "에"]),
    (Marks::TOPIC, &["은", "는"]),
    (Marks::SUBJECT, &["이", "가"]),
];

/// Those that no noun is likely to end in, whatever the examples show.
const UNMISTAKABLE: Marks = Marks::CASES.difference(Marks::SUBJECT);

/// No word ends in these two syllables either.
const RECIPIENTS: [&str; 2] = ["한테", "에게"];

const CLOSINGS: [&str; 12] =
    ["좀", "만", "입니다", "이에요", "예요", "이요", "이야", "이고요", "이고", "인데요", "인데", "요"];

pub(super) fn end(text: &Text, last: &Word, ending: TextEnding) -> usize {
    // No word ends in it, even where the lattice has found a verb that does.
    if last.span.len() > 1 && text.tokens()[last.span.end - 1].first == '를' && !last.has(Marks::CASES) {
        return last.span.end - 1;
    }
    let is_recipient = |tail: &&str| text.str(Span::new(last.span.start, last.span.end)).ends_with(tail);
    if RECIPIENTS.iter().any(is_recipient) && !last.has(Marks::RECIPIENT) {
        return last.span.end - 2;
    }
    if last.span == last.stem {
        return last.span.end;
    }
    if last.has(Marks::NAMED) && last.has(Marks::REPORTED) {
        // 늦는다고 is 늦는다, and 먹으라고 is 먹으라.
        return last.span.end - usize::from(!ending.keeps_quotative);
    }
    if ending.drops_honorific && Korean.has_honorific(text, last, last.stem.end) {
        return last.stem.end;
    }
    if last.has(Marks::FAVOUR) && last.class != Class::Verb && !last.has(Marks::NAMED) {
        return last.bare_end;
    }
    let without = |end: usize, tail: &str| {
        let start = end.checked_sub(tail.chars().filter(|c| *c != ' ').count())?;
        let typed = text.str(Span::new(last.span.start, end));
        (typed.ends_with(tail) && start >= last.stem.end).then_some(start)
    };
    let is_noun = last.class != Class::Verb && !last.has(Marks::NAMED);
    // After a consonant the polite ending is 이요, so the 요 of 노동요 is the noun's own.
    let is_open = |end: usize| Syllable::of(text.tokens()[end - 1].first).is_none_or(|last| last.coda.is_none());
    let closes = |tail: &&str| {
        without(last.span.end, tail).filter(|&end| if is_noun { *tail != "요" || is_open(end) } else { *tail == "좀" })
    };
    let closed = CLOSINGS.iter().find_map(closes);
    let end = closed.unwrap_or(last.span.end);
    // The 이 of 떡볶이 looks like a particle too, so that one goes only where examples leave it out.
    let mut possible = PARTICLES.iter().filter(|(case, _)| last.has(*case & (ending.cases | UNMISTAKABLE)));
    possible.find_map(|(_, spellings)| spellings.iter().find_map(|tail| without(end, tail))).unwrap_or(end)
}
