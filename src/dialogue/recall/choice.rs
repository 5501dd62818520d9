//! Where a message could follow on several calls, the user is asked which.

use crate::draft::{Arg, Draft, Given};

/// All of them if `is_plural`, and else the only one, or a draft that asks which is meant.
pub(super) fn one_of(mut each: Vec<Vec<Draft>>, is_plural: bool) -> Option<Vec<Draft>> {
    if each.len() < 2 || is_plural {
        return Some(each.concat()).filter(|all| !all.is_empty());
    }
    if each.iter().any(|drafts| drafts.len() > 1) {
        return None;
    }
    let others: Vec<Draft> = each.split_off(1).concat();
    let mut first = each.pop()?.pop()?;
    let is_twin = |other: &Draft| {
        other.command == first.command && other.occasion == first.occasion && other.args.len() == first.args.len()
    };
    let differs = |at: &usize| others.iter().any(|other| !is_same(&first.args[*at], &other.args[*at]));
    let differing: Option<Vec<usize>> =
        others.iter().all(is_twin).then(|| (0..first.args.len()).filter(differs).collect());
    let options = |at: usize| {
        let option = |draft: &Draft| match &draft.args[at].given {
            Given::Json(value) if draft.args[at].param == first.args[at].param => {
                Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
            }
            _ => None,
        };
        [&first].into_iter().chain(&others).map(option).collect::<Option<Vec<_>>>()
    };
    match differing.as_deref().and_then(|all| if let [at] = all { Some((*at, options(*at)?)) } else { None }) {
        Some((at, options)) => first.args[at].given = Given::OneOf(options),
        None => first.rivals = others,
    }
    Some(vec![first])
}

fn is_same(own: &Arg, other: &Arg) -> bool {
    own.param == other.param
        && match (&own.given, &other.given) {
            (Given::Json(own), Given::Json(other)) => own == other,
            (Given::Json(_), _) | (_, Given::Json(_)) => false,
            _ => own.span == other.span,
        }
}

pub(super) fn are_same(own: &[Draft], other: &[Draft]) -> bool {
    let is_equal = |(own, other): (&Draft, &Draft)| {
        (own.command, &own.occasion, own.args.len()) == (other.command, &other.occasion, other.args.len())
            && own.args.iter().zip(&other.args).all(|(own, other)| is_same(own, other))
    };
    own.len() == other.len() && own.iter().zip(other).all(is_equal)
}
