//! A command's `checks`. One that cannot be decided, because the state holds the wrong type, fails.

use std::cmp::Ordering;

use serde_json::Value;

use super::{Checked, Flaw, Objection, Target, Typed, Validator, json};
use crate::spec::{Check, Comparison, Constant, Field, Operand, ParamKind};

/// The checks that `call` fails, as one of `calls`.
pub(super) fn failures(validator: Validator, call: &Checked, calls: &[Checked]) -> Vec<Objection> {
    if !call.rivals().is_empty() {
        return Vec::new();
    }
    let command = &validator.spec.commands[call.command];
    let is_absent = |&param: &usize| call.slots[param].items().is_empty();
    let unmet = command.any_of.iter().enumerate().filter(|(_, group)| group.params.iter().all(is_absent));
    let checks = command.checks.iter().enumerate();
    (checks.filter_map(|(index, check)| Trial { validator, call, calls, check }.failure(index)))
        .chain(unmet.map(|(group, own)| Objection::NoneOf { group, first: own.params[0] }))
        .collect()
}

#[derive(Clone, Copy)]
struct Trial<'a> {
    validator: Validator<'a>,
    call: &'a Checked,
    calls: &'a [Checked],
    check: &'a Check,
}

/// One side of a comparison.
enum Side {
    Value(Typed),
    /// `null`, or a key that the state lacks.
    Nothing,
    /// A value that cannot be read in the type of the other side.
    Unusable,
}

impl From<Result<Typed, Flaw>> for Side {
    fn from(value: Result<Typed, Flaw>) -> Self {
        value.map_or(Self::Unusable, Self::Value)
    }
}

impl<'a> Trial<'a> {
    /// `None` when the check holds, or names a parameter that has no value.
    fn failure(self, index: usize) -> Option<Objection> {
        let Check { left, comparison, right, .. } = self.check;
        let (left_side, right_side) = (self.side(left, right)?, self.side(right, left)?);
        let offenders = match &left_side {
            Side::Value(Typed::List(items)) if is_about_each(items, *comparison, &right_side) => {
                let fails = |item: &&Typed| !holds(&Side::Value((*item).clone()), *comparison, &right_side);
                let offenders: Vec<_> = items.iter().filter(fails).cloned().collect();
                Some(Typed::List(Some(offenders).filter(|offenders| !offenders.is_empty())?))
            }
            _ if holds(&left_side, *comparison, &right_side) => return None,
            _ => None,
        };
        let (blamed, against) = match (param_of(left), param_of(right)) {
            (Some(param), _) => {
                (offenders.or_else(|| self.call.slots[param].value()).map(|value| (param, value)), right_side)
            }
            (None, Some(param)) => (self.call.slots[param].value().map(|value| (param, value)), left_side),
            (None, None) => (None, right_side),
        };
        let against = if let Side::Value(value) = against { Some(value) } else { None };
        Some(Objection::FailedCheck { check: index, blamed, against })
    }

    fn side(self, operand: &Operand, other: &Operand) -> Option<Side> {
        Some(match operand {
            Operand::Param { param, field } => part(self.call.slots[*param].value()?, *field),
            Operand::Sum(param) => {
                self.call.slots[*param].value()?;
                let siblings = self.calls.iter().filter(|call| call.command == self.call.command);
                let values: Vec<_> = siblings.filter_map(|call| call.slots[*param].value()).collect();
                let mut items = values.iter().flat_map(Typed::items);
                let first = items.next()?.clone();
                items.try_fold(first, |sum, item| sum.plus(item)).map_or(Side::Unusable, Side::Value)
            }
            Operand::State(path) => match self.validator.state_at(path) {
                None | Some(Value::Null) => Side::Nothing,
                Some(value) => self.state_value(value, other).into(),
            },
            Operand::Constant(Constant::Null) => Side::Nothing,
            Operand::Constant(constant) => self.constant(constant, other).into(),
        })
    }

    /// The parameter in whose type the opposite side is read.
    fn model(self, operand: &Operand) -> Option<Target<'a>> {
        match operand {
            Operand::Param { field: Some(Field::Amount | Field::Currency), .. } => None,
            _ => Some(self.validator.target(&self.validator.spec.commands[self.call.command], param_of(operand)?)),
        }
    }

    fn state_value(self, value: &Value, other: &Operand) -> Result<Typed, Flaw> {
        let is_set = matches!(self.check.comparison, Comparison::In | Comparison::NotIn);
        let one = |value: &Value| match self.model(other) {
            Some(model) => json::comparable(model, value),
            None => json::untyped(value),
        };
        match value {
            Value::Array(items) => items.iter().map(one).collect::<Result<_, _>>().map(Typed::List),
            Value::Object(map) if is_set => {
                map.keys().map(|key| one(&key.as_str().into())).collect::<Result<_, _>>().map(Typed::List)
            }
            _ => one(value),
        }
    }

    fn constant(self, constant: &Constant, other: &Operand) -> Result<Typed, Flaw> {
        match (constant, self.model(other)) {
            (Constant::List(items), _) => {
                items.iter().map(|item| self.constant(item, other)).collect::<Result<_, _>>().map(Typed::List)
            }
            (Constant::Null, _) => Err(Flaw::WrongType),
            (Constant::Boolean(value), _) => Ok(Typed::Boolean(*value)),
            (Constant::Text(text), Some(model)) => json::comparable(model, &text.as_str().into()),
            (Constant::Text(text), None) => Ok(Typed::Text(text.clone())),
            (Constant::Reading(reading), Some(model)) if !matches!(model.param.kind, ParamKind::Text { .. }) => {
                json::comparable_reading(model, reading)
            }
            (Constant::Reading(reading), _) => json::untyped_reading(reading),
        }
    }
}

fn param_of(operand: &Operand) -> Option<usize> {
    match operand {
        Operand::Param { param, .. } | Operand::Sum(param) => Some(*param),
        Operand::State(_) | Operand::Constant(_) => None,
    }
}

fn part(value: Typed, field: Option<Field>) -> Side {
    match (value, field) {
        (value, None) => Side::Value(value),
        (Typed::List(items), field) => {
            let of_item = |item| if let Side::Value(part) = part(item, field) { Some(part) } else { None };
            items
                .into_iter()
                .map(of_item)
                .collect::<Option<_>>()
                .map_or(Side::Unusable, |parts| Side::Value(Typed::List(parts)))
        }
        (Typed::Interval { start: at, .. }, Some(Field::Start))
        | (Typed::Interval { end: at, .. }, Some(Field::End)) => {
            at.map_or(Side::Nothing, |at| Side::Value(Typed::DateTime(at)))
        }
        (Typed::Money { amount, .. }, Some(Field::Amount)) => Side::Value(Typed::Number(amount)),
        (Typed::Money { currency, .. }, Some(Field::Currency)) => Side::Value(Typed::Text(currency)),
        _ => Side::Unusable,
    }
}

/// Whether a list on the left is compared item by item, not as a whole.
fn is_about_each(items: &[Typed], comparison: Comparison, right: &Side) -> bool {
    match comparison {
        Comparison::In | Comparison::NotIn => true,
        _ if matches!(right, Side::Value(Typed::List(_))) => false,
        Comparison::NotEqual => true,
        // No item of an empty list fails, which would let `[]` pass for any balance.
        _ => !items.is_empty(),
    }
}

fn holds(left: &Side, comparison: Comparison, right: &Side) -> bool {
    match (left, right) {
        (Side::Value(left), Side::Value(right)) => holds_between(left, comparison, right),
        (Side::Unusable, _) | (_, Side::Unusable) => false,
        (Side::Nothing, Side::Nothing) => comparison == Comparison::Equal,
        _ => matches!(comparison, Comparison::NotEqual | Comparison::NotIn),
    }
}

fn holds_between(left: &Typed, comparison: Comparison, right: &Typed) -> bool {
    let is = |test: fn(Ordering) -> bool, other: &Typed| left.compare(other).is_some_and(test);
    let are_lists = matches!((left, right), (Typed::List(_), Typed::List(_)));
    let mut crosswise =
        left.items().iter().map(|item| (item, right)).chain(right.items().iter().map(|item| (item, left)));
    match comparison {
        Comparison::Equal if are_lists => crosswise.all(|(item, list)| holds_between(item, Comparison::In, list)),
        Comparison::NotEqual if are_lists => crosswise.any(|(item, list)| holds_between(item, Comparison::NotIn, list)),
        Comparison::Equal => is(Ordering::is_eq, right),
        Comparison::NotEqual => is(Ordering::is_ne, right),
        Comparison::Less => is(Ordering::is_lt, right),
        Comparison::LessOrEqual => is(Ordering::is_le, right),
        Comparison::Greater => is(Ordering::is_gt, right),
        Comparison::GreaterOrEqual => is(Ordering::is_ge, right),
        Comparison::In => right.items().iter().any(|item| is(Ordering::is_eq, item)),
        Comparison::NotIn => right.items().iter().all(|item| is(Ordering::is_ne, item)),
    }
}
