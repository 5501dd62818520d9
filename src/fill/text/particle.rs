//! Takes a Korean particle or ending off the end of a text.

use crate::fill::Filler;
use crate::text::Span;
use crate::words::{Class, Marks, Word};

/// What is taken off the end of a text, longest first.
const PARTICLES: [(Marks, &[&str]); 11] = [
    (Marks::NAMED, &["이라고", "이라는", "이라구", "라고", "라는", "라구", "이란", "란"]),
    (Marks::OF, &["에 대해서", "에 대한", "에 대해", "에 관한", "에 관해", "관련해서", "관련된", "관련", "의"]),
    (Marks::TO, &["으로", "로", "으루", "루"]),
    (Marks::OBJECT, &["을", "를"]),
    (Marks::JOINED, &["이랑", "하고", "랑", "와", "과"]),
    (Marks::ALSO, &["도", "두"]),
    (Marks::RECIPIENT, &["이한테", "한테", "에게", "께", "앞으로"]),
    (Marks::FROM.union(Marks::UNTIL), &["에서", "부터", "까지"]),
    (Marks::AT, &["에서", "에다가", "에다", "에"]),
    (Marks::TOPIC, &["은", "는"]),
    (Marks::SUBJECT, &["이", "가"]),
];

impl Filler<'_> {
    /// The 이 of 떡볶이 looks like a particle too, so only those that the text can have are taken off.
    pub(super) fn end_less_particle(&self, param: usize, last: &Word) -> usize {
        let habits = &self.profile.habits[param];
        let typed = self.clause.text.str(last.span);
        let without = |ending: &str| {
            let end = last.span.end.checked_sub(ending.chars().filter(|c| *c != ' ').count())?;
            (typed.ends_with(ending) && end >= last.stem.end).then_some(end)
        };
        if !last.is_korean || last.span == last.stem {
            return last.span.end;
        }
        if last.has(Marks::NAMED) && last.has(Marks::REPORTED) {
            // 늦는다고 is 늦는다, and 먹으라고 is 먹으라.
            return last.span.end - usize::from(!habits.text.keeps_ending);
        }
        // The 님 of 최민재님 is no part of a name, where the examples leave it out.
        let is_title = |ending: &str| ending.starts_with(['님', '씨']);
        if is_title(self.clause.text.str(Span::new(last.stem.end, last.span.end)))
            && habits.text.trailers.iter().any(|own| is_title(own))
        {
            return last.stem.end;
        }
        if last.has(Marks::FAVOUR) && last.class != Class::Verb && !last.has(Marks::NAMED) {
            return last.bare_end;
        }
        let usual = Marks::OBJECT | Marks::TO | Marks::NAMED | Marks::JOINED | Marks::ALSO | Marks::OF | Marks::TOPIC;
        let mut possible = PARTICLES.iter().filter(|(case, _)| last.has(*case & (habits.cases | usual)));
        let particle = possible.find_map(|(_, particles)| particles.iter().find_map(|particle| without(particle)));
        particle
            .or_else(|| ["좀", "만", "입니다", "이에요", "예요", "이요", "이야"].into_iter().find_map(without))
            .unwrap_or(last.span.end)
    }
}
