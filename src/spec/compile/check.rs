//! Checks: what each side of a comparison stands for, and whether the two can be compared.

use serde_json::Value;

use super::command::Scope;
use super::{constant, wording};
use crate::spec::flaw::{Flaw, Flaws, nearest, quoted};
use crate::spec::source::Node;
use crate::spec::syntax::Written;
use crate::spec::syntax::check::{self, Condition, Form, Side};
use crate::spec::{AnyOf, Check, Comparison, Constant, Field, Operand, ParamKind};
use crate::value::Reading;

pub(super) const CHECK_KEYS: [&str; 2] = ["that", "else"];

enum Compiled {
    Comparison(Check),
    Any(AnyOf),
}

pub(super) fn checks(nodes: &[Node], scope: &Scope, flaws: &mut Flaws) -> (Vec<Check>, Vec<AnyOf>) {
    let (mut comparisons, mut any_of) = (Vec::new(), Vec::new());
    for compiled in nodes.iter().filter_map(|node| check(node, scope, flaws)) {
        match compiled {
            Compiled::Comparison(check) => comparisons.push(check),
            Compiled::Any(group) => any_of.push(group),
        }
    }
    (comparisons, any_of)
}

fn check(node: &Node, scope: &Scope, flaws: &mut Flaws) -> Option<Compiled> {
    let (that, otherwise) = if node.scalar().is_some() {
        (node, None)
    } else {
        let fields = node.fields(&CHECK_KEYS, "{that: amount <= state.balance, else: …}", flaws);
        let otherwise = fields.get("else").and_then(|text| wording::wording(text, scope, flaws));
        if fields.get("that").is_none() {
            fields.report_absence(node.flaw("this check has no `that`").hint("add `that: CONDITION`"), flaws);
        }
        (fields.get("that")?, otherwise)
    };
    let source = flaws.keep(that.text())?;
    let compile = |condition| match condition {
        Condition::Any(names) => Ok(Compiled::Any(AnyOf { params: alternatives(&names, source, scope)?, otherwise })),
        Condition::Comparison { left, comparison, right } => {
            let (left, right) = operands(source, left, comparison, right, scope)?;
            Ok(Compiled::Comparison(Check { left, comparison, right, otherwise }))
        }
    };
    flaws.keep(check::parse(source).and_then(compile).map_err(|flaw| that.locate(flaw)))
}

/// The parameters of an `any`.
fn alternatives(names: &[Written], source: &str, scope: &Scope) -> Result<Vec<usize>, Flaw> {
    let mut params = Vec::new();
    for name in names {
        let param = scope.param(name.text, name.at.clone())?;
        if !scope.params[param].optional || scope.params[param].default.is_some() {
            let flaw = name.flaw(format!("{} always has a value, so this check cannot fail", quoted(name.text)));
            return Err(flaw.hint("give it `optional: true` and no `default`"));
        }
        params.extend(Some(param).filter(|param| !params.contains(param)));
    }
    if params.len() < 2 {
        let flaw = Flaw::new(0..source.len(), "`any` needs two parameters or more");
        return Err(flaw.hint("to require one, remove its `optional`"));
    }
    Ok(params)
}

fn operands(
    source: &str,
    left: Side,
    comparison: Comparison,
    right: Side,
    scope: &Scope,
) -> Result<(Operand, Operand), Flaw> {
    let (left_operand, right_operand) = match (reference(&left, scope)?, reference(&right, scope)?) {
        (Some(left), Some(right)) => (left, right),
        (Some(named), None) => (named.clone(), Operand::Constant(literal(&right, &named, scope)?)),
        (None, Some(named)) => (Operand::Constant(literal(&left, &named, scope)?), named),
        (None, None) => {
            let name = [&left, &right].into_iter().find(|side| is_name(side));
            let flaw = Flaw::new(0..source.len(), "this check compares two fixed values");
            return Err(name.map_or(flaw.hint("name a parameter or `state.KEY`"), |name| unknown(name, scope)));
        }
    };
    check_types(&left_operand, comparison, &right_operand, scope)
        .map_err(|(message, hint)| Flaw::new(0..source.len(), message).hint(hint))?;
    Ok((left_operand, right_operand))
}

fn is_name(side: &Side) -> bool {
    matches!(side.form, Form::Bare) && side.written.text.starts_with(char::is_alphabetic)
}

fn unknown(side: &Side, scope: &Scope) -> Flaw {
    let Written { text, at } = &side.written;
    if scope.context.state.contains_key(*text) {
        return side
            .written
            .flaw(format!("unknown parameter {}", quoted(text)))
            .hint(format!("did you mean `state.{text}`?"));
    }
    Flaw::unknown(at.clone(), "parameter", text, scope.params.iter().map(|param| param.name.as_str()))
}

/// What a side names, or `None` when it is a fixed value.
fn reference(side: &Side, scope: &Scope) -> Result<Option<Operand>, Flaw> {
    let Written { text, at } = &side.written;
    let param = |name| scope.params.iter().position(|param| param.name == name);
    match (&side.form, param(*text), text.split_once('.')) {
        (Form::Sum(name), ..) => sum(name, scope).map(Some),
        // A number stays one, even beside a parameter that is named `5`.
        _ if !is_name(side) && text.parse::<f64>().is_ok() => Ok(None),
        (Form::Bare, Some(param), _) => Ok(Some(Operand::Param { param, field: None })),
        (Form::Bare, _, Some(("state", path))) => {
            let keys = if scope.context.state.contains_key(path) { vec![path] } else { path.split('.').collect() };
            scope.context.state_value(keys[0], at.clone())?;
            Ok(Some(Operand::State(keys.into_iter().map(str::to_owned).collect())))
        }
        (Form::Bare, _, Some((name, part))) => param(name)
            .map(|param| Ok(Operand::Param { param, field: Some(field(part, &side.written, scope.kind(param))?) }))
            .transpose(),
        _ => Ok(None),
    }
}

fn sum(name: &Written, scope: &Scope) -> Result<Operand, Flaw> {
    let param = scope.param(name.text.strip_suffix(".amount").unwrap_or(name.text), name.at.clone())?;
    match scope.kind(param) {
        None | Some(ParamKind::Number { .. } | ParamKind::Money { .. } | ParamKind::Duration(_)) => {
            Ok(Operand::Sum(param))
        }
        Some(kind) => Err(name
            .flaw(format!("values of type `{}` cannot be added up", kind.name()))
            .hint("`sum` takes a number, money or a duration")),
    }
}

fn field(name: &str, written: &Written, kind: Option<&ParamKind>) -> Result<Field, Flaw> {
    match (name, kind) {
        ("start", Some(ParamKind::Interval(_))) | (_, None) => Ok(Field::Start),
        ("end", Some(ParamKind::Interval(_))) => Ok(Field::End),
        ("amount", Some(ParamKind::Money { .. })) => Ok(Field::Amount),
        ("currency", Some(ParamKind::Money { .. })) => Ok(Field::Currency),
        (_, Some(kind)) => Err(written
            .flaw(format!("type `{}` has no part {}", kind.name(), quoted(name)))
            .hint("an interval has `start` and `end`, and money has `amount` and `currency`")),
    }
}

/// A fixed value, read as the type of the `other` side.
fn literal(side: &Side, other: &Operand, scope: &Scope) -> Result<Constant, Flaw> {
    let text = match &side.form {
        Form::List(items) => {
            let item = |item: &Side| match reference(item, scope)? {
                Some(_) => Err(item.written.flaw("a list holds only fixed values").hint("quote it, if it is one")),
                None => literal(item, other, scope),
            };
            return items.iter().map(item).collect::<Result<_, _>>().map(Constant::List);
        }
        Form::Bare if side.written.text == "null" => return Ok(Constant::Null),
        Form::Quoted(text) => text.as_str(),
        Form::Bare | Form::Sum(_) => side.written.text,
    };
    let value = match other {
        Operand::Param { field: Some(Field::Currency), .. } => Ok(Constant::Text(text.to_uppercase())),
        Operand::Param { param, .. } | Operand::Sum(param) => match scope.kind(*param) {
            Some(ParamKind::Text { .. }) => Ok(Constant::Text(text.to_owned())),
            Some(kind) => constant::read(text, side.written.at.clone(), kind, scope.context),
            None => return Ok(Constant::Null),
        },
        _ if matches!(side.form, Form::Quoted(_)) => Ok(Constant::Text(text.to_owned())),
        _ => Ok(constant::untyped(text)),
    };
    // A bare word that would pass as any text is likelier a misspelt parameter.
    let takes_any_text = matches!(value, Ok(Constant::Text(_))) && !is_choice(other, scope);
    let is_near_param = nearest(text, scope.params.iter().map(|param| param.name.as_str())).is_some();
    let is_misnamed =
        is_near_param || scope.context.state.contains_key(text) || text.starts_with("sta") && text.contains('.');
    if is_name(side) && is_misnamed && (value.is_err() || takes_any_text) {
        return Err(unknown(side, scope));
    }
    value
}

fn is_choice(operand: &Operand, scope: &Scope) -> bool {
    matches!(operand, Operand::Param { param, .. } if matches!(scope.kind(*param), Some(ParamKind::Choice(_))))
}

/// Values of one family can be compared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Amount,
    Moment,
    Length,
    Boolean,
    Name,
}

/// `None` for the state, which each request gives anew, and for a constant that suits anything.
fn family(operand: &Operand, scope: &Scope) -> Option<Family> {
    Some(match operand {
        Operand::Param { field: Some(Field::Currency), .. } => Family::Name,
        Operand::Param { param, .. } | Operand::Sum(param) => match scope.kind(*param)? {
            ParamKind::Number { .. } | ParamKind::Money { .. } => Family::Amount,
            ParamKind::Date(_) | ParamKind::Time(_) | ParamKind::DateTime(_) | ParamKind::Interval(_) => Family::Moment,
            ParamKind::Duration(_) => Family::Length,
            ParamKind::Boolean => Family::Boolean,
            _ => Family::Name,
        },
        Operand::Constant(Constant::Boolean(_)) => Family::Boolean,
        Operand::Constant(_) | Operand::State(_) => return None,
    })
}

/// The message and the hint for sides that do not suit the comparison.
fn check_types(
    left: &Operand,
    comparison: Comparison,
    right: &Operand,
    scope: &Scope,
) -> Result<(), (&'static str, &'static str)> {
    let families = [family(left, scope), family(right, scope)];
    let is_fixed_list = matches!(right, Operand::Constant(Constant::List(_)));
    let is_compound = |side: &Operand| matches!(side, Operand::Param { param, .. } | Operand::Sum(param) if matches!(scope.kind(*param), Some(ParamKind::Object(_) | ParamKind::Range(_))));
    match comparison {
        _ if is_compound(left) || is_compound(right) => Err((
            "an object or a range cannot be compared",
            "`min` and `max` hold for a field, and for both ends of a range",
        )),
        _ if matches!(families, [Some(left), Some(right)] if left != right) => {
            Err(("the two sides of this check have different types", "compare like with like"))
        }
        Comparison::In | Comparison::NotIn if !may_hold_several(right, scope) => {
            Err(("the right side of `in` is no list", "use `==` or `!=`, or write a list: `[a, b]`"))
        }
        Comparison::In | Comparison::NotIn | Comparison::Equal | Comparison::NotEqual => Ok(()),
        _ if is_fixed_list || families.iter().any(|family| matches!(family, Some(Family::Boolean | Family::Name))) => {
            Err(("these values have no order", "`<` and `>` compare numbers, money, times and durations"))
        }
        _ => Ok(()),
    }
}

fn may_hold_several(operand: &Operand, scope: &Scope) -> bool {
    match operand {
        Operand::Param { param, field: None } => {
            scope.params[*param].list || matches!(scope.kind(*param), None | Some(ParamKind::Interval(_)))
        }
        Operand::State(keys) if keys.len() == 1 => {
            !matches!(scope.context.state.get(&keys[0]), Some(Value::Bool(_) | Value::Number(_)))
        }
        Operand::State(_) | Operand::Constant(Constant::List(_) | Constant::Null) => true,
        Operand::Constant(Constant::Reading(reading)) => matches!(reading, Reading::Time(_)),
        _ => false,
    }
}
