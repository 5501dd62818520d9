//! A spec as the rest of the library sees it: names resolved, little languages parsed.

mod check;
mod entries;
mod param;
mod phrasing;
mod table;

use std::sync::OnceLock;

use indexmap::IndexMap;
use serde_json::{Map, Value};

pub(crate) use check::{AnyOf, Check, Comparison, Field, Operand};
pub(crate) use entries::{Entries, Entry, Rows};
pub(crate) use param::{
    Bounds, Choice, Constant, Dial, Group, Limit, Object, Param, ParamKind, Shorthands, TimeOptions,
};
pub(crate) use phrasing::{Example, Mark, Pattern, Piece};
pub(crate) use table::{Columns, Layout, TableFile};

use crate::Limits;
use crate::value::Locale;
use crate::value::time::{DayParts, Zone};

/// An application's commands and words, read from YAML or JSON and found free of faults.
#[derive(Clone, Debug)]
pub struct Spec {
    pub(crate) locale: Option<Locale>,
    pub(crate) zone: Option<Zone>,
    /// For the commands that have none of their own.
    pub(crate) confidence: f64,
    pub(crate) day_parts: DayParts,
    /// Each key that the spec reads, with its value for a request that has none.
    pub(crate) state: Map<String, Value>,
    pub(crate) lexicons: Vec<Lexicon>,
    pub(crate) synonyms: Vec<Vec<String>>,
    pub(crate) commands: Vec<Command>,
    /// Examples of what is no request.
    pub(crate) ignore: Vec<String>,
    pub(crate) channels: IndexMap<String, Channel>,
    /// A hash of the spec and its lexicon files that is the same on every machine.
    pub(crate) fingerprint: u64,
    pub(crate) limits: Limits,
    /// Whether any number has a [`Dial`].
    pub(crate) has_dials: bool,
    /// Whether any command is `schedulable`, or any choice has `all` or `groups`.
    pub(crate) has_qualifiers: bool,
}

impl Spec {
    /// The index of the command with this name.
    pub(crate) fn command(&self, name: &str) -> Option<usize> {
        self.commands.iter().position(|command| command.name == name)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Lexicon {
    /// Absent for the `values` of one parameter.
    pub name: Option<String>,
    pub entries: Entries,
    /// Absent when it is written in the spec.
    pub file: Option<TableFile>,
    /// What the search makes of its name and its entries, once a typo has raised the question.
    pub holds_people: OnceLock<bool>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Command {
    pub name: String,
    pub description: Option<String>,
    pub patterns: Vec<Pattern>,
    pub examples: Vec<Example>,
    pub params: Vec<Param>,
    pub checks: Vec<Check>,
    pub any_of: Vec<AnyOf>,
    pub confirm: bool,
    /// The author's own question, where `confirm` is a text.
    pub confirmation: Option<Wording>,
    pub title: Option<Wording>,
    /// The command that takes it back.
    pub undo: Option<usize>,
    pub schedulable: bool,
    /// Below this a call is unresolved: the command's own setting, or else the spec's.
    pub confidence: f64,
    pub has_own_confidence: bool,
    pub roles: Vec<String>,
    pub free_text: bool,
    pub llm: bool,
    /// The command's own setting, or else the spec's.
    pub trust_llm: bool,
    pub reply: Option<Wording>,
}

impl Command {
    /// The index of the parameter with this name.
    pub fn param(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    /// Its parameters, each followed by its fields at any depth.
    pub fn all_params(&self) -> Vec<&Param> {
        let fields = |param| Param::object(param).map(|object| object.fields.all_params()).unwrap_or_default();
        self.params.iter().flat_map(|param| [param].into_iter().chain(fields(param))).collect()
    }
}

/// The commands on offer in a channel, as indexes into [`Spec::commands`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Channel {
    pub commands: Vec<usize>,
    pub default: Option<usize>,
}

/// An author's text for users. It may hold `{param}` and `{state.KEY}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wording {
    Any(String),
    /// By language code, such as `ko`. Never empty.
    ByLanguage(IndexMap<String, String>),
}

impl Wording {
    /// The text for a language, if the author gave one that serves it.
    pub fn get(&self, language: &str) -> Option<&str> {
        match self {
            Self::Any(text) => Some(text),
            Self::ByLanguage(texts) => texts.get(language).map(String::as_str),
        }
    }

    /// The text for a language, or else the first.
    pub fn get_or_first(&self, language: &str) -> &str {
        match self {
            Self::Any(text) => text,
            Self::ByLanguage(texts) => texts.get(language).or(texts.values().next()).map_or("", String::as_str),
        }
    }
}
