//! Ranges. Each end is converted and held to the rules as one amount is.

use rust_decimal::Decimal;
use serde_json::Value;

use super::{Flaw, Target, Typed, amount, json};
use crate::spec::ParamKind;
use crate::value::{Bound, Reading};

fn end_of(target: Target) -> Result<Target, Flaw> {
    let ParamKind::Range(end) = &target.param.kind else { return Err(Flaw::WrongType) };
    Ok(Target { param: end, ..target })
}

pub(super) fn convert(target: Target, reading: &Reading) -> Result<Typed, Flaw> {
    let (target, Reading::Range(range)) = (end_of(target)?, reading) else { return Err(Flaw::WrongType) };
    let is_whole = matches!(target.param.kind, ParamKind::Number { integer: true, .. });
    let end = |bound: &Bound, inward: Decimal| {
        Ok(Box::new(match amount::convert(target, &bound.reading)? {
            // "Fewer than 5" ends at 4.
            Typed::Number(number) if bound.exclusive && is_whole => Typed::Number(number.saturating_add(inward)),
            other => other,
        }))
    };
    let min = range.min.as_ref().map(|bound| end(bound, Decimal::ONE)).transpose()?;
    let max: Result<_, Flaw> = range.max.as_ref().map(|bound| end(bound, Decimal::NEGATIVE_ONE)).transpose();
    Ok(Typed::Range { min, max: max? })
}

pub(super) fn typed(target: Target, value: &Value) -> Result<Typed, Flaw> {
    // Under another key, an end would pass as open.
    let ends = value.as_object().filter(|ends| ends.keys().all(|key| key == "min" || key == "max"));
    let (target, ends) = (end_of(target)?, ends.ok_or(Flaw::WrongType)?);
    let end = |key| ends.get(key).filter(|own| !own.is_null()).map(|own| json::typed(target, own).map(Box::new));
    match (end("min").transpose()?, end("max").transpose()?) {
        (None, None) => Err(Flaw::Missing),
        (min, max) => Ok(Typed::Range { min, max }),
    }
}

pub(super) fn admit(target: Target, value: &Typed) -> Result<(), Flaw> {
    let (target, Typed::Range { min, max }) = (end_of(target)?, value) else { return Err(Flaw::WrongType) };
    min.iter().chain(max).try_for_each(|end| amount::admit(target, end))?;
    match min.as_ref().zip(max.as_ref()).map(|(min, max)| min.compare(max)) {
        Some(None) => Err(Flaw::WrongUnit),
        Some(Some(order)) if order.is_gt() => Err(Flaw::Backwards(value.clone())),
        _ => Ok(()),
    }
}
