//! One command, with its examples.

use std::ops::Range;

use super::pattern::Rules;
use super::{Context, check, constant, conversation, param, wording};
use crate::spec::flaw::{Flaw, Flaws, quoted};
use crate::spec::source::{Fields, Node};
use crate::spec::syntax::{self, Written};
use crate::spec::{Command, Constant, Example, Mark, Param, ParamKind};

pub(super) const COMMAND_KEYS: [&str; 15] = [
    "description",
    "patterns",
    "examples",
    "params",
    "checks",
    "confirm",
    "confidence",
    "roles",
    "free_text",
    "llm",
    "trust_llm",
    "reply",
    "title",
    "undo",
    "schedulable",
];

/// What the patterns, examples, checks and texts of one command may refer to.
pub(super) struct Scope<'a> {
    pub context: &'a Context<'a>,
    pub params: &'a [Param],
    /// For each parameter, whether it is free of flaws. The type of one that is not tells nothing.
    pub sound: &'a [bool],
}

impl Scope<'_> {
    pub fn param(&self, name: &str, at: Range<usize>) -> Result<usize, Flaw> {
        let known = self.params.iter().map(|param| param.name.as_str());
        known.clone().position(|known| known == name).ok_or_else(|| match Flaw::unknown(at, "parameter", name, known) {
            flaw if self.params.is_empty() => flaw.hint("the command has no `params`: define it there"),
            flaw => flaw,
        })
    }

    pub fn kind(&self, param: usize) -> Option<&ParamKind> {
        self.sound[param].then(|| &self.params[param].kind)
    }

    /// The `value` of `param=value`.
    pub fn value(&self, param: usize, value: &Written) -> Result<Constant, Flaw> {
        match self.kind(param) {
            _ if value.text.is_empty() => {
                Err(value.flaw("no value follows the `=`").hint("add one, or remove the `=`"))
            }
            Some(kind) => constant::read(value.text, value.at.clone(), kind, self.context),
            None => Ok(Constant::Null),
        }
    }
}

/// With its `undo`, which is resolved when all commands are known.
pub(super) fn command<'n, 's>(
    name: &str,
    key: &Node,
    node: &'n Node<'s>,
    context: &mut Context,
    rules: &mut Rules,
    flaws: &mut Flaws,
) -> (Command, Option<&'n Node<'s>>) {
    let fields = node.fields(&COMMAND_KEYS, "{description: …, examples: […]}", flaws);
    if ["description", "patterns", "examples"].iter().all(|key| fields.items(key).is_empty()) {
        let flaw = key.flaw(format!("nothing says what {} is for", quoted(name)));
        fields.report_absence(flaw.hint("give it a `description`, `patterns` or `examples`"), flaws);
    }
    let (params, sound) = params(&fields, context, flaws);
    let scope = Scope { context, params: &params, sound: &sound };
    let (checks, any_of) = check::checks(fields.items("checks"), &scope, flaws);
    let confirmation = fields.get("confirm").filter(|node| conversation::is_wording(node));
    let free_text = fields.boolean("free_text", flaws).unwrap_or(false);
    let confidence = fields.read("confidence", flaws, super::confidence);
    let command = Command {
        name: name.to_owned(),
        description: fields.text("description", flaws),
        patterns: rules.patterns(fields.items("patterns"), &scope, flaws),
        examples: fields.items("examples").iter().filter_map(|node| example(node, &scope, flaws)).collect(),
        checks,
        any_of,
        confirm: confirmation.is_some() || fields.boolean("confirm", flaws).unwrap_or(false),
        confirmation: confirmation.and_then(|node| wording::wording(node, &scope, flaws)),
        title: fields.get("title").and_then(|node| wording::wording(node, &scope, flaws)),
        undo: None,
        schedulable: fields.boolean("schedulable", flaws).unwrap_or(false),
        roles: fields.texts("roles", flaws),
        free_text,
        confidence: confidence.or(context.confidence).unwrap_or(super::DEFAULT_CONFIDENCE),
        has_own_confidence: confidence.is_some(),
        llm: fields.boolean("llm", flaws).unwrap_or(true),
        trust_llm: fields.boolean("trust_llm", flaws).unwrap_or(context.trust_llm),
        reply: fields.get("reply").and_then(|reply| wording::wording(reply, &scope, flaws)),
        params,
    };
    (command, fields.get("undo"))
}

/// The `params` of a command or an object, and for each whether it is free of flaws.
pub(super) fn params(fields: &Fields, context: &mut Context, flaws: &mut Flaws) -> (Vec<Param>, Vec<bool>) {
    let (mut params, mut sound, mut questions) = (Vec::new(), Vec::new(), Vec::new());
    let mut dials = Vec::new();
    for (name, key, node) in fields.entries("params", "{value: {type: number}}", flaws) {
        let read = param::param(name, key, node, context, flaws);
        params.push(read.param);
        sound.push(read.has_sound_kind);
        questions.push(read.ask);
        dials.push(read.dial);
    }
    let scope = Scope { context, params: &params, sound: &sound };
    let questions: Vec<_> = questions.into_iter().map(|ask| wording::wording(ask?, &scope, flaws)).collect();
    let dials: Vec<_> = (0..).zip(dials).map(|(at, nodes)| conversation::dial(at, nodes, &scope, flaws)).collect();
    params.iter_mut().zip(dials).for_each(|(param, dial)| param.dial = dial);
    params.iter_mut().zip(questions).for_each(|(param, ask)| param.ask = ask);
    (params, sound)
}

fn example(node: &Node, scope: &Scope, flaws: &mut Flaws) -> Option<Example> {
    if flaws.is_full() {
        return None;
    }
    let marked = syntax::example::parse(flaws.keep(node.text())?);
    marked.flaws.into_iter().for_each(|flaw| flaws.add(node.locate(flaw)));
    let marks =
        marked.marks.into_iter().filter_map(|own| flaws.keep(mark(own, scope).map_err(|flaw| node.locate(flaw))));
    Some(Example { marks: marks.collect(), text: marked.text })
}

fn mark(written: syntax::example::Mark, scope: &Scope) -> Result<Mark, Flaw> {
    let name = &written.param;
    let has_field = |param: &&Param| param.object().is_some_and(|own| own.fields.param(name.text).is_some());
    let param = scope.param(name.text, name.at.clone()).map_err(|flaw| match scope.params.iter().find(has_field) {
        Some(owner) => flaw.hint(format!("it is a field: write `[[words]({})]({})`", name.text, owner.name)),
        None => flaw,
    })?;
    let value = written.value.map(|value| scope.value(param, &value)).transpose()?;
    let fields = match scope.kind(param) {
        Some(ParamKind::Object(object)) => {
            let params = &object.fields.params;
            let inner = Scope { context: scope.context, params, sound: &vec![true; params.len()] };
            written.inner.into_iter().map(|own| mark(own, &inner)).collect::<Result<_, _>>()?
        }
        Some(_) if !written.inner.is_empty() => {
            let flaw = name.flaw(format!("{} has no fields, so its mark can hold no others", quoted(name.text)));
            return Err(flaw.hint("only the mark of an `object` goes around other marks"));
        }
        _ => Vec::new(),
    };
    Ok(Mark { bytes: written.bytes, param, value, fields })
}
