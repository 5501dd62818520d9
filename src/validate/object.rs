//! Objects. Each field goes through the validator as a parameter does.

use serde_json::Value;

use super::{Flaw, Item, Slot, Target, Typed};
use crate::draft::{Arg, Given, Source};
use crate::spec::Command;

/// `None` unless the parameter is an object and is given one.
pub(super) fn item(target: Target, arg: &Arg) -> Option<Item> {
    let fields = &target.param.object()?.fields;
    let mut args = match &arg.given {
        Given::Object(args) => args.clone(),
        Given::Json(value) => args_of(fields, value)?,
        _ => return None,
    };
    // `pending` keeps an LLM's part in an object as a whole.
    args.iter_mut()
        .filter(|own| arg.source == Source::Llm && own.span.is_none())
        .for_each(|own| own.source = arg.source);
    let slot = |index| Target { morning: target.morning, ..target.validator.target(fields, index) }.slot(&args);
    let slots: Vec<Slot> = (0..fields.params.len()).map(slot).collect();
    let flaws = slots.iter().flat_map(Slot::items).filter_map(|item| item.outcome.as_ref().err());
    let outcome = match flaws.map(Flaw::code).max_by_key(|code| code.status()) {
        Some(code) => Err(Flaw::InField(code)),
        None => {
            let named = fields.params.iter().zip(&slots);
            Ok(Typed::Object(named.filter_map(|(field, slot)| Some((field.name.clone(), slot.value()?))).collect()))
        }
    };
    Some(Item { span: arg.span, source: arg.source, fields: slots, ..Item::unsaid(outcome) })
}

/// An object of which nothing was said. It is missing unless a field has a default or a question of its own.
pub(super) fn unsaid(target: Target) -> Item {
    let item = target.item(&unspanned(target.index, Given::Object(Vec::new())));
    if item.outcome == Ok(Typed::Object(Vec::new())) { Item::unsaid(Err(Flaw::Missing)) } else { item }
}

pub(super) fn typed(target: Target, value: &Value) -> Result<Typed, Flaw> {
    item(target, &unspanned(target.index, Given::Json(value.clone()))).ok_or(Flaw::WrongType)?.outcome
}

/// `None` for what is no object, or has a key that is no field.
fn args_of(fields: &Command, value: &Value) -> Option<Vec<Arg>> {
    let mut args = Vec::new();
    for (name, value) in value.as_object()?.iter().filter(|(_, value)| !value.is_null()) {
        let (field, values) =
            (fields.param(name)?, value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        args.extend(values.iter().map(|value| unspanned(field, Given::Json(value.clone()))));
    }
    Some(args)
}

fn unspanned(param: usize, given: Given) -> Arg {
    Arg { param, given, span: None, source: Source::Grammar }
}
