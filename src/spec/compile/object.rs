//! The `object` type: its fields and its shorthands.

use super::Context;
use super::command::{self, Scope};
use super::constant;
use crate::spec::flaw::{Flaw, Flaws};
use crate::spec::source::{Fields, Node};
use crate::spec::{Command, Constant, Object, Shorthands};

const SHORTHAND_FORM: &str = "{size: large, hot: true}";

pub(super) fn object(type_node: &Node, keys: &Fields, context: &mut Context, flaws: &mut Flaws) -> Object {
    let (params, sound) = command::params(keys, context, flaws);
    if params.is_empty() {
        let flaw = type_node.flaw("this object has no fields");
        keys.report_absence(flaw.hint("add `params`, as for a command"), flaws);
    }
    let entries = keys.entries("shorthands", "{word: {size: large, hot: true}}", flaws);
    let scope = Scope { context, params: &params, sound: &sound };
    let values = entries.iter().map(|(_, key, node)| shorthand(key, node, &scope, flaws)).collect();
    let shorthands = keys.get("shorthands").filter(|_| !entries.is_empty()).map(|node| Shorthands {
        lexicon: context.lexicons.of_words(entries.iter().map(|(word, ..)| *word), node, flaws),
        values,
    });
    Object { fields: Command { params, ..Command::default() }, shorthands }
}

fn shorthand(word: &Node, node: &Node, scope: &Scope, flaws: &mut Flaws) -> Vec<(usize, Constant)> {
    if node.is_null() {
        flaws.add(word.flaw("this shorthand sets nothing").hint(format!("write it like `{SHORTHAND_FORM}`")));
    }
    let mut values = Vec::new();
    for (name, key, node) in node.entries(SHORTHAND_FORM, flaws) {
        let Some(field) = flaws.keep(scope.param(name, key.at.clone())) else { continue };
        let Some(kind) = scope.kind(field) else { continue };
        let read =
            |node: &Node| -> Result<_, Flaw> { constant::read(node.text()?, node.at.clone(), kind, scope.context) };
        let nodes = if scope.params[field].list { node.items() } else { std::slice::from_ref(node) };
        values.extend(nodes.iter().filter_map(|node| Some((field, flaws.keep(read(node))?))));
    }
    values
}
