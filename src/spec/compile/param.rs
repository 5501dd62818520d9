//! One parameter: the keys that every type takes, and its default.

use super::kind::{self, TYPES};
use super::{Context, constant};
use crate::spec::flaw::{Flaw, Flaws, quoted};
use crate::spec::source::{Fields, Node, Shape};
use crate::spec::{Bounds, Constant, Param, ParamKind};
use crate::value::Reading;

pub(super) const PARAM_KEYS: [&str; 7] = ["type", "optional", "default", "list", "names", "description", "ask"];
const FORM: &str = "{type: number, min: 0}";

pub(super) struct Read<'n, 's> {
    pub param: Param,
    pub has_sound_kind: bool,
    /// Left to the command, since it may name the other parameters.
    pub ask: Option<&'n Node<'s>>,
    /// `current` and `step`, likewise.
    pub dial: [Option<&'n Node<'s>>; 2],
}

pub(super) fn param<'n, 's>(
    name: &str,
    key: &Node,
    node: &'n Node<'s>,
    context: &mut Context,
    flaws: &mut Flaws,
) -> Read<'n, 's> {
    check_name(name, key, flaws);
    let known_flaws = flaws.count();
    let fields = fields(node, flaws);
    if fields.get("type").is_none() {
        let flaw = key.flaw(format!("the parameter {} has no `type`", quoted(name)));
        fields.report_absence(flaw.hint(format!("write it like `{FORM}`")), flaws);
    }
    let kind = kind::kind(&fields, context, flaws);
    let has_sound_kind = kind.is_some() && flaws.count() == known_flaws;
    let mut param = Param {
        name: name.to_owned(),
        kind: kind.unwrap_or(ParamKind::Boolean),
        list: fields.boolean("list", flaws).unwrap_or(false),
        optional: fields.boolean("optional", flaws).unwrap_or(false),
        default: None,
        names: fields.texts("names", flaws),
        description: fields.text("description", flaws),
        ask: None,
        marked_end: None,
        dial: None,
    };
    param.default =
        fields.get("default").filter(|_| has_sound_kind).and_then(|node| default(node, &param, context, flaws));
    Read { param, has_sound_kind, ask: fields.get("ask"), dial: ["current", "step"].map(|key| fields.get(key)) }
}

/// Patterns and marks have to be able to name it.
fn check_name(name: &str, key: &Node, flaws: &mut Flaws) {
    if let Some(symbol) = name.chars().find(|&c| "(){}<>=|".contains(c)) {
        flaws.add(
            key.flaw(format!("the name of a parameter cannot hold `{symbol}`")).hint("use letters, digits and `_`"),
        );
    }
}

/// The keys of a parameter, less those that its type does not take.
fn fields<'n, 's>(node: &'n Node<'s>, flaws: &mut Flaws) -> Fields<'n, 's> {
    let mut known = PARAM_KEYS.to_vec();
    for option in TYPES.iter().flat_map(|(_, options)| *options) {
        if !known.contains(option) {
            known.push(option);
        }
    }
    let mut fields = node.fields(&known, FORM, flaws);
    let named = fields.get("type").and_then(Node::scalar);
    if let Some((own_type, own)) = TYPES.iter().find(|(name, _)| Some(*name) == named) {
        fields.retain(flaws, |option, key, _| {
            if PARAM_KEYS.contains(&option) || own.contains(&option) {
                return Ok(());
            }
            let takers = TYPES.iter().filter(|(_, options)| options.contains(&option));
            let takers: Vec<_> = takers.map(|(name, _)| quoted(name)).collect();
            let flaw = key.flaw(format!("type `{own_type}` takes no `{option}`"));
            Err(flaw.hint(format!("it belongs to {}", takers.join(", "))))
        });
    }
    fields
}

fn default(node: &Node, param: &Param, context: &Context, flaws: &mut Flaws) -> Option<Constant> {
    if !param.list && matches!(node.shape, Shape::List(_)) {
        flaws.add(node.expected("one value").hint("only a parameter with `list: true` takes a list"));
        return None;
    }
    let mut item = |node: &Node| {
        let constant = flaws.keep(default_item(node, &param.kind, context))?;
        if !is_allowed(&constant, &param.kind) {
            let flaw = node.flaw("this default breaks the parameter's own rules");
            flaws.doubt(flaw.hint("a call that falls back on it will be invalid"));
        }
        Some(constant)
    };
    if param.list { Some(Constant::List(node.items().iter().filter_map(item).collect())) } else { item(node) }
}

fn default_item(node: &Node, kind: &ParamKind, context: &Context) -> Result<Constant, Flaw> {
    if let (ParamKind::Text { .. }, Some(text)) = (kind, node.scalar()) {
        return Ok(Constant::Text(text.to_owned()));
    }
    match (constant::read(node.text()?, node.at.clone(), kind, context)?, kind) {
        (Constant::Reading(Reading::Number(_)), ParamKind::Money { currency: None, .. }) => {
            Err(node.flaw("this amount has no currency").hint("write it like `20 USD`, or set `currency`"))
        }
        (constant, _) => Ok(constant),
    }
}

/// Whether it keeps to the rules that hold at any time. Bounds on dates move with the clock.
fn is_allowed(constant: &Constant, kind: &ParamKind) -> bool {
    match (constant, kind) {
        (Constant::Text(text), ParamKind::Text { regex, max_length, .. }) => {
            regex.as_ref().is_none_or(|regex| regex.is_match(text))
                && max_length.is_none_or(|max| text.chars().count() <= max)
        }
        (Constant::Reading(reading), ParamKind::Number { bounds, .. } | ParamKind::Money { bounds, .. }) => {
            kind::amount(reading).is_none_or(|amount| is_within(&amount, bounds))
        }
        (Constant::Reading(Reading::Duration(duration)), ParamKind::Duration(bounds)) => {
            is_within(&kind::length(duration), &bounds.map(kind::length))
        }
        _ => true,
    }
}

fn is_within<T: PartialOrd>(value: &T, Bounds { min, max }: &Bounds<T>) -> bool {
    min.as_ref().is_none_or(|min| min <= value) && max.as_ref().is_none_or(|max| value <= max)
}
