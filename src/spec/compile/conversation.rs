//! The keys that let a message say more than one call's values: `undo`, `current`, `step` and `groups`.

use rust_decimal::Decimal;

use super::command::Scope;
use super::{Context, constant, kind};
use crate::spec::flaw::{Flaw, Flaws, quoted};
use crate::spec::source::{Fields, Node, Shape};
use crate::spec::{Choice, Command, Constant, Dial, Group, ParamKind};

pub(super) const GROUP_KEYS: [&str; 2] = ["names", "values"];
const GROUP_FORM: &str = "{upstairs: {names: [2층], values: [bedroom, study]}}";
const CURRENT_FORM: &str = "write `state.volume`, or `\"state.level[room]\"` with a parameter as the key";

/// Whether `confirm` holds a text. One bare word is more likely a misspelt `true`.
pub(super) fn is_wording(node: &Node) -> bool {
    matches!(node.shape, Shape::Map(_))
        || node.scalar().is_some_and(|text| !text.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// Resolves each command's `undo`, which may name a later one.
pub(super) fn link_undo(commands: &mut [Command], nodes: &[Option<&Node>], flaws: &mut Flaws) {
    for (at, node) in nodes.iter().enumerate().filter_map(|(at, node)| Some((at, (*node)?))) {
        let found = node.text().and_then(|name| {
            let known = commands.iter().map(|command| command.name.as_str());
            match known.clone().position(|known| known == name) {
                None => Err(Flaw::unknown(node.at.clone(), "command", name, known)),
                Some(own) if own == at => Err(node
                    .flaw("a command cannot be its own `undo`")
                    .hint("it would be called again with the same values; name the command that takes it back")),
                Some(other) => Ok(other),
            }
        });
        commands[at].undo = flaws.keep(found);
    }
}

pub(super) fn dial(
    param: usize,
    [current, step]: [Option<&Node>; 2],
    scope: &Scope,
    flaws: &mut Flaws,
) -> Option<Dial> {
    let (first, kind) = (current.or(step)?, scope.kind(param)?);
    if scope.params[param].list {
        flaws.add(first.flaw("a list cannot be changed by an amount").hint("remove `current` and `step`, or `list`"));
    }
    if current.is_none() {
        flaws.doubt(first.flaw("this `step` has nothing to count from").hint("add `current: state.KEY`"));
    }
    let (path, key) = current.and_then(|node| flaws.keep(place(node, scope))).unwrap_or_default();
    Some(Dial { path, key, step: step.and_then(|node| flaws.keep(step_size(node, kind, scope.context))) })
}

fn place(node: &Node, scope: &Scope) -> Result<(Vec<String>, Option<usize>), Flaw> {
    let malformed = || node.expected("a place in the state").hint(CURRENT_FORM);
    let inner = node.text()?.trim().strip_prefix("state.").ok_or_else(malformed)?;
    let (path, key) = match inner.split_once('[') {
        Some((path, key)) => (path, Some(key.strip_suffix(']').ok_or_else(malformed)?.trim())),
        None => (inner, None),
    };
    let path: Vec<String> = path.split('.').map(str::to_owned).collect();
    scope.context.state_value(&path[0], node.at.clone())?;
    let key = key.map(|name| scope.param(name, node.at.clone())).transpose()?;
    let is_key = |param: usize| {
        let is_plain = |kind: &ParamKind| {
            matches!(kind, ParamKind::Choice(_) | ParamKind::Text { .. } | ParamKind::Number { integer: true, .. })
        };
        !scope.params[param].list && scope.kind(param).is_none_or(is_plain)
    };
    match key.filter(|&param| !is_key(param)) {
        Some(param) => Err(node
            .flaw(format!("{} cannot be a key of the state", quoted(&scope.params[param].name)))
            .hint("name a parameter that holds one choice, text or integer")),
        None => Ok((path, key)),
    }
}

fn step_size(node: &Node, kind: &ParamKind, context: &Context) -> Result<Decimal, Flaw> {
    let size = match constant::read(node.text()?, node.at.clone(), kind, context)? {
        Constant::Reading(reading) => kind::amount(&reading),
        _ => None,
    };
    size.filter(|size| *size > Decimal::ZERO)
        .ok_or_else(|| node.expected("a number above 0").hint("it is what \"a bit\" adds or takes away"))
}

/// Adds the `groups` of a choice that has all its values. Their names become a lexicon of their own.
pub(super) fn add_groups(choice: &mut Choice, fields: &Fields, context: &mut Context, flaws: &mut Flaws) {
    let mut rows = Vec::new();
    for (name, key, node) in fields.entries("groups", GROUP_FORM, flaws) {
        let own = node.fields(&GROUP_KEYS, "{names: [2층], values: [bedroom, study]}", flaws);
        let names = own.texts("names", flaws);
        let is_taken = |name: &&str| context.lexicons.value(&choice.lexicons, name).is_some();
        if let Some(taken) = names.iter().map(String::as_str).chain([name]).find(is_taken) {
            let flaw = key.flaw(format!("{} names both this group and a value", quoted(taken)));
            flaws.add(flaw.hint("give the group another name"));
        }
        if own.items("values").is_empty() {
            own.report_absence(key.flaw("this group has no values").hint("add `values: [a, b]`"), flaws);
        }
        let kind = ParamKind::Choice(choice.clone());
        let value = |node: &Node| constant::read(node.text()?, node.at.clone(), &kind, context);
        let values = own.items("values").iter().filter_map(|node| match flaws.keep(value(node))? {
            Constant::Text(value) => Some(value),
            _ => None,
        });
        choice.groups.push(Group { name: name.to_owned(), values: values.collect() });
        rows.push((name.to_owned(), names));
    }
    let node = fields.get("groups").filter(|_| !rows.is_empty());
    choice.group_names = node.map(|node| context.lexicons.of_rows(rows, node, flaws));
}

pub(super) fn has_qualifiers(command: &Command) -> bool {
    let widens =
        |kind: &ParamKind| matches!(kind, ParamKind::Choice(choice) if choice.all || !choice.groups.is_empty());
    command.schedulable || command.params.iter().any(|param| widens(&param.kind))
}
