//! Marks what is only a piece of a longer value, so that asking for one kind never misreads another.

use super::{Found, Reading};

/// `found` is sorted by start, and the longest first.
pub(super) fn demote(found: &mut [Found]) {
    let mut open: Vec<usize> = Vec::new();
    for index in 0..found.len() {
        let span = found[index].span;
        open.retain(|&outer| found[outer].span.end >= span.start);
        let is_piece = |&outer: &usize| found[outer].span != span && swallows(&found[outer], &found[index]);
        let is_piece = open.iter().any(is_piece);
        // A time that was cut off from its day still holds its own pieces.
        if found[index].sure && (!is_piece || matches!(found[index].reading, Reading::Time(_))) {
            open.push(index);
        }
        found[index].sure &= !is_piece;
    }
}

/// Whether `inner`, which starts within `outer` or just after it, means nothing by itself.
fn swallows(outer: &Found, inner: &Found) -> bool {
    use Reading::*;
    if outer.span.end == inner.span.start {
        // The 오전 of 주말 오전 is not this morning.
        let is_days = |time: &super::time::Time| time.has_day() && !time.has_clock();
        return matches!((&outer.reading, &inner.reading), (Time(days), Time(time)) if is_days(days) && !time.has_day());
    }
    if !outer.span.contains(inner.span) {
        return match (&outer.reading, &inner.reading) {
            // The 5만 원 of 3.5만 원.
            (Number(_) | Faulty(_) | Phone(_), _) | (Recurrence(_), Time(_)) => true,
            // The "Wed 9am" of "Mon-Wed 9am".
            (Time(time), Time(_)) => time.is_range(),
            // The 3시간 of 2~3시간.
            (Range(range), Duration(_)) => range.min.is_some() && range.max.is_some(),
            (Range(range), Time(time)) => range.min.is_some() && range.max.is_some() && time.has_length(),
            _ => false,
        };
    }
    match (&outer.reading, &inner.reading) {
        (Number(_) | Ordinal(_) | Faulty(_) | Phone(_) | Email(_) | Url(_) | Ip(_) | Code, _) => true,
        (Time(time), Duration(_)) => !time.has_length(),
        (Time(time), Time(_)) => {
            !time.is_open() || inner.span.start > outer.span.start && inner.span.end < outer.span.end
        }
        (Time(_) | Recurrence(_), Quantity(_) | Money(_) | Range(_)) => true,
        (Recurrence(rule), Duration(_)) => rule.period().is_none(),
        (Duration(_) | Quantity(_) | Money(_) | Recurrence(_), Time(_))
        | (Duration(_), Quantity(_) | Range(_))
        | (Money(_), Quantity(_) | Duration(_)) => true,
        (Quantity(_), Duration(_) | Money(_)) => true,
        (outer, inner) => std::mem::discriminant(outer) == std::mem::discriminant(inner),
    }
}
