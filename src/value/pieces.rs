//! Marks what is only a piece of a longer value, so that asking for one kind never misreads another.

use super::{Found, Reading};

/// `found` is sorted by start, and the longest first.
pub(super) fn demote(found: &mut [Found]) {
    let mut open: Vec<usize> = Vec::new();
    for index in 0..found.len() {
        let span = found[index].span;
        open.retain(|&outer| found[outer].span.end > span.start);
        let is_piece = |&outer: &usize| found[outer].span != span && swallows(&found[outer], &found[index]);
        if open.iter().any(is_piece) {
            found[index].sure = false;
        }
        if found[index].sure {
            open.push(index);
        }
    }
}

/// Whether `inner`, which starts within `outer`, means nothing by itself.
fn swallows(outer: &Found, inner: &Found) -> bool {
    use Reading::*;
    if !outer.span.contains(inner.span) {
        // It starts in the middle of a numeral: the 5만 원 of 3.5만 원.
        return matches!(outer.reading, Number(_) | Faulty(_) | Phone(_));
    }
    match (&outer.reading, &inner.reading) {
        (Number(_) | Ordinal(_) | Faulty(_) | Phone(_), _) => true,
        (Time(time), Duration(_)) => !time.has_length(),
        (Time(time), Time(_)) => {
            !time.is_open() || inner.span.start > outer.span.start && inner.span.end < outer.span.end
        }
        (Time(_) | Recurrence(_), Quantity(_) | Money(_) | Range(_)) => true,
        (Recurrence(rule), Duration(_)) => rule.period().is_none(),
        (Duration(_) | Quantity(_) | Money(_), Time(_))
        | (Duration(_), Quantity(_) | Range(_))
        | (Money(_), Quantity(_) | Duration(_)) => true,
        (Quantity(_), Duration(_)) => true,
        (outer, inner) => std::mem::discriminant(outer) == std::mem::discriminant(inner),
    }
}
