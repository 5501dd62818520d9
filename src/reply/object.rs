//! Objects in results and in words. A field goes by its path, `items[1].size`, and is asked for by its item.

use super::{Line, Speaker, language};
use crate::result::{Evidence, Problem};
use crate::spec::{Command, Param, ParamKind};
use crate::validate::{Flaw, Item, Slot, Typed};

impl Speaker<'_> {
    /// That of a parameter, and of each object and field in it.
    pub(super) fn all_evidence(self, param: &Param, slot: &Slot) -> Vec<(String, Evidence)> {
        let Some(own) = self.evidence(slot.items()) else { return Vec::new() };
        let mut all = vec![(param.name.clone(), own)];
        let Some(object) = param.object() else { return all };
        for (nth, item) in slot.items().iter().enumerate() {
            let path = path(param, nth);
            all.extend(self.evidence(std::slice::from_ref(item)).filter(|_| param.list).map(|own| (path.clone(), own)));
            let fields = object.fields.params.iter().zip(&item.fields);
            let inner = fields.flat_map(|(field, slot)| self.all_evidence(field, slot));
            all.extend(inner.map(|(name, own)| (format!("{path}.{name}"), own)));
        }
        all
    }

    /// What is wrong with the fields of `item`, which is one of those in `slot`.
    pub(super) fn field_problems(self, param: &Param, slot: &Slot, item: &Item) -> Vec<Problem> {
        let Some(object) = param.object() else { return Vec::new() };
        let (fields, nth) = (&object.fields, slot.items().iter().take_while(|own| !std::ptr::eq(*own, item)).count());
        let mut problems = Vec::new();
        for (field, slot) in fields.params.iter().zip(&item.fields) {
            for own in slot.items() {
                match &own.outcome {
                    Ok(_) => {}
                    Err(Flaw::InField(_)) => problems.extend(self.field_problems(field, slot, own)),
                    Err(flaw) => {
                        problems.push(self.flaw_problem((fields, field), self.ask(fields, field, item), own, flaw))
                    }
                }
            }
        }
        let name = param.list.then(|| self.item_name(fields, slot, nth));
        for problem in &mut problems {
            problem.param = problem.param.as_ref().map(|name| format!("{}.{name}", path(param, nth)));
            if let Some(name) = &name {
                problem.message = self.language.say(Line::AboutItem, &[name, &problem.message]);
            }
        }
        problems
    }

    /// The author's question, which may name the other fields.
    fn ask(self, fields: &Command, field: &Param, item: &Item) -> Option<String> {
        Some(language::fill(field.ask.as_ref()?.get(self.language.code())?, |slot| {
            let (name, part) = slot.split_once('.').unwrap_or((slot, ""));
            let Some(at) = fields.param(name) else {
                return self.validator.state(part).map(|held| self.show_state(fields, part, held));
            };
            Some(
                item.fields[at]
                    .value()
                    .map(|value| self.show_part(&fields.params[at], &value, part))
                    .unwrap_or_default(),
            )
        }))
    }

    /// The value of its first choice, or its place where that does not tell it from the others.
    fn item_name(self, fields: &Command, slot: &Slot, nth: usize) -> String {
        let first = fields.params.iter().position(|field| matches!(field.kind, ParamKind::Choice(_)) && !field.list);
        let value_of = |item: &Item| item.fields.get(first?)?.value();
        let place = self.language.say(Line::NthItem, &[&(nth + 1).to_string()]);
        let Some((first, value)) = first.zip(value_of(&slot.items()[nth])) else { return place };
        let name = self.show(&fields.params[first], &value);
        let has_twin = slot.items().iter().filter(|other| value_of(other).as_ref() == Some(&value)).nth(1).is_some();
        if has_twin { format!("{place} ({name})") } else { name }
    }

    /// Its first value, and the others in brackets: "latte (quantity 2, large)".
    pub(super) fn show_object(self, param: &Param, values: &[(String, Typed)]) -> String {
        let Some(object) = param.object() else { return String::new() };
        let shown = |(name, value): &(String, Typed)| {
            let field = &object.fields.params[object.fields.param(name)?];
            let label = self.label(&object.fields, field).map(|label| label + " ").unwrap_or_default();
            (!value.items().is_empty()).then(|| label + &self.show(field, value))
        };
        match &values.iter().filter_map(shown).collect::<Vec<_>>()[..] {
            [first, rest @ ..] if !rest.is_empty() => format!("{first} ({})", rest.join(", ")),
            all => all.concat(),
        }
    }
}

fn path(param: &Param, nth: usize) -> String {
    if param.list { format!("{}[{nth}]", param.name) } else { param.name.clone() }
}
