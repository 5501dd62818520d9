//! What the log shows of each parameter: its true type, its values and their names, and its default.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, NaiveDate};
use serde_json::{Value, json};

use super::align::{self, Line};
use super::document::Document;
use super::names::{self, Witness};
use super::sample::Sampled;
use super::words;
use crate::spec::{Param, ParamKind};
use crate::traffic::redact::{self, Private};
use crate::{Parser, Spec};

/// A text is a choice once it has this many values, and the next is this unlikely to be a new one.
const LEAST_USES: usize = 12;
const MOST_NOVELTY: f64 = 0.1;
/// Texts of one name in two commands are one thing if this share of the values of one are the other's too.
const LEAST_SHARED: f64 = 0.3;
const LEAST_DEFAULTS: usize = 5;

/// A command and one of its parameters.
type Slot = (usize, usize);

pub(super) struct Vocabulary {
    pools: Vec<Pool>,
    defaults: Vec<(Slot, Value)>,
}

/// Parameters that have the same values.
pub(super) struct Pool {
    slots: Vec<Slot>,
    /// By the key of each value.
    names: BTreeMap<String, Vec<String>>,
}

fn param(spec: &Spec, (command, param): Slot) -> &Param {
    &spec.commands[command].params[param]
}

fn slots(spec: &Spec) -> impl Iterator<Item = Slot> {
    spec.commands.iter().enumerate().flat_map(|(at, command)| (0..command.params.len()).map(move |param| (at, param)))
}

/// What two spellings of one value share.
pub(super) fn key(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_lowercase)
}

fn values<'l>(lines: &'l [Line], slots: &'l [Slot]) -> impl Iterator<Item = &'l Value> {
    let of = move |line: &'l Line| {
        line.args.iter().filter(move |arg| line.command.is_some_and(|command| slots.contains(&(command, arg.param))))
    };
    lines.iter().flat_map(of).map(|arg| &arg.value)
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// The values that the tool's schema lists.
fn listed(spec: &Spec, slot: Slot) -> Vec<&str> {
    let ParamKind::Choice(choice) = &param(spec, slot).kind else { return Vec::new() };
    choice.lexicons.iter().flat_map(|&at| spec.lexicons[at].entries.iter()).map(|entry| entry.value).collect()
}

/// A string that the LLM fills with dates is one, if results write it in the same form.
pub(super) fn retype_times(spec: &Spec, sampled: &[Sampled], document: &mut Document) {
    let type_of = |text: &str| match text.parse::<NaiveDate>() {
        Ok(_) => Some("date"),
        Err(_) if text.starts_with("FREQ=") => Some("recurrence"),
        Err(_) => DateTime::parse_from_rfc3339(text).ok().map(|_| "datetime"),
    };
    for slot in slots(spec) {
        let (command, own) = (&spec.commands[slot.0], param(spec, slot));
        if !matches!(own.kind, ParamKind::Text { regex: None, max_length: None, is_address: false })
            || own.default.is_some()
        {
            continue;
        }
        let calls = sampled.iter().filter(|line| line.command == Some(slot.0)).flat_map(|line| &line.exchange.calls);
        let types = tally(calls.filter_map(|call| call.arguments.get(&own.name)?.as_str()).map(type_of));
        let uses: usize = types.values().sum();
        if let Some((Some(name), _)) = types.into_iter().find(|(_, count)| *count >= 2 && count * 10 >= uses * 9) {
            document.set(&command.name, &own.name, "type", json!(name));
            document.note(&command.name, format!("{} is a {name}", own.name));
        }
    }
}

impl Vocabulary {
    /// Also does what [`place_names`] does.
    pub fn learn(parser: &Parser, lines: &mut [Line]) -> Self {
        let spec = parser.spec();
        let pools = place_names(parser, lines);
        let defaults = slots(spec).filter_map(|slot| Some((slot, learn_default(spec, slot, lines)?))).collect();
        Self { pools, defaults }
    }

    /// `lines` are those that nothing contradicts.
    pub fn write(&self, spec: &Spec, lines: &[Line], document: &mut Document) {
        self.pools.iter().for_each(|pool| pool.write(spec, lines, document));
        for (slot, value) in &self.defaults {
            let (command, param) = (&spec.commands[slot.0].name, &param(spec, *slot).name);
            document.set(command, param, "default", value.clone());
            document.unset(command, param, "optional");
            document.note(command, format!("{param} is {value} unless said"));
        }
    }
}

/// Learns what values are called, and gives the arguments of `lines` the places of those names.
pub(super) fn place_names(parser: &Parser, lines: &mut [Line]) -> Vec<Pool> {
    let spec = parser.spec();
    let pools = pools(spec, lines).into_iter().map(|slots| Pool::learn(spec, slots, lines)).collect();
    align::add_known_words(parser, lines);
    pools
}

/// The choices, the booleans, and the texts that have few values.
fn pools(spec: &Spec, lines: &[Line]) -> Vec<Vec<Slot>> {
    let is_alike = |pool: &[Slot], slot: Slot| {
        let (first, own) = (param(spec, pool[0]), param(spec, slot));
        let shares_values = || {
            let (known, slots): (BTreeSet<_>, _) = (values(lines, pool).map(key).collect(), [slot]);
            let shared = values(lines, &slots).filter(|value| known.contains(&key(value))).count();
            shared > 0 && shared as f64 >= values(lines, &slots).count() as f64 * LEAST_SHARED
        };
        first.name == own.name
            && match (&first.kind, &own.kind) {
                (ParamKind::Choice(_), ParamKind::Choice(_)) => listed(spec, pool[0]) == listed(spec, slot),
                (ParamKind::Text { .. }, ParamKind::Text { .. }) => shares_values(),
                _ => false,
            }
    };
    let may_have_names = |slot: &Slot| match param(spec, *slot) {
        Param {
            kind: ParamKind::Text { regex: None, max_length: None, is_address: false },
            default: None,
            name,
            ..
        } => Private::of_param(name).is_none(),
        Param { kind, .. } => matches!(kind, ParamKind::Choice(_) | ParamKind::Boolean),
    };
    let mut pools: Vec<Vec<Slot>> = Vec::new();
    for slot in slots(spec).filter(may_have_names) {
        match pools.iter_mut().find(|pool| is_alike(pool, slot)) {
            Some(pool) => pool.push(slot),
            None => pools.push(vec![slot]),
        }
    }
    pools.retain(|pool| !matches!(param(spec, pool[0]).kind, ParamKind::Text { .. }) || is_closed(lines, pool));
    pools
}

/// By Good and Turing, the share of values that came once is the chance that the next is new.
fn is_closed(lines: &[Line], pool: &[Slot]) -> bool {
    let counts = tally(values(lines, pool).map(key));
    let (uses, once) = (counts.values().sum::<usize>(), counts.values().filter(|count| **count == 1).count());
    let is_private = |line: &Line| {
        let own =
            line.args.iter().filter(|arg| line.command.is_some_and(|command| pool.contains(&(command, arg.param))));
        own.flat_map(|arg| &arg.places).any(|place| line.private.iter().any(|(bytes, _)| words::overlap(bytes, place)))
    };
    uses >= LEAST_USES
        && once as f64 <= uses as f64 * MOST_NOVELTY
        && !lines.iter().any(is_private)
        && counts.keys().all(|value| redact::find(value).is_empty())
}

impl Pool {
    fn learn(spec: &Spec, slots: Vec<Slot>, lines: &mut [Line]) -> Self {
        let is_boolean = matches!(param(spec, slots[0]).kind, ParamKind::Boolean);
        let param_in = |line: &Line| slots.iter().find(|slot| line.command == Some(slot.0)).map(|slot| slot.1);
        let mut own: Vec<_> = lines.iter_mut().filter_map(|line| Some((param_in(line)?, line))).collect();
        let witness = |(param, line): &(usize, &mut Line)| {
            let args = line.args.iter().filter(|arg| arg.param == *param);
            let values = args.map(|arg| (key(&arg.value), !arg.places.is_empty())).collect();
            Witness { phrases: names::phrases(line), values }
        };
        let witnesses: Vec<_> = own.iter().map(witness).collect();
        let mut names = names::learn(&witnesses);
        let is_implied = |name: &str| is_boolean || words::is_predicate(name);
        for ((param, line), witness) in own.iter_mut().zip(&witnesses) {
            for arg in line.args.iter_mut().filter(|arg| arg.param == *param && arg.places.is_empty()) {
                let known = names.get(&key(&arg.value)).into_iter().flatten();
                let said = known.filter_map(|name| Some((name, witness.phrases.get(name)?)));
                if let Some((name, place)) = said.max_by_key(|(name, _)| name.len()) {
                    (arg.places, arg.is_implied) = (vec![place.clone()], is_implied(name));
                }
            }
        }
        names.values_mut().for_each(|names| names.retain(|name| !is_implied(name)));
        Self { slots, names }
    }

    fn write(&self, spec: &Spec, lines: &[Line], document: &mut Document) {
        let first = param(spec, self.slots[0]);
        let (is_text, name_count) =
            (matches!(first.kind, ParamKind::Text { .. }), self.names.values().flatten().count());
        let mut spellings: Vec<_> = tally(values(lines, &self.slots).filter_map(Value::as_str)).into_iter().collect();
        spellings.sort_by_key(|&(spelling, count)| (spelling.to_lowercase(), std::cmp::Reverse(count)));
        spellings.dedup_by_key(|(spelling, _)| spelling.to_lowercase());
        let all =
            if is_text { spellings.into_iter().map(|(own, _)| own).collect() } else { listed(spec, self.slots[0]) };
        if all.is_empty() || !is_text && name_count == 0 {
            return;
        }
        let names_of = |value: &str| json!(self.names.get(&value.to_lowercase()).map_or(&[][..], Vec::as_slice));
        let lexicon =
            document.add_lexicon(&first.name, all.iter().map(|&own| (own.to_owned(), names_of(own))).collect());
        for &slot in &self.slots {
            let (command, param) = (&spec.commands[slot.0].name, &param(spec, slot).name);
            document.set(command, param, "type", json!("choice"));
            document.unset(command, param, "values");
            document.set(command, param, "lexicon", json!(lexicon));
            if is_text {
                document.set(command, param, "open", json!(true));
                document.note(command, format!("{param} is a choice of {}", all.len()));
            }
            if name_count > 0 {
                document
                    .note(command, format!("{param} has {name_count} name{}", if name_count == 1 { "" } else { "s" }));
            }
        }
    }
}

/// The value that the LLM nearly always gives when the message has none. A text is never one: it may be a user's id.
fn learn_default(spec: &Spec, slot: Slot, lines: &mut [Line]) -> Option<Value> {
    let own = param(spec, slot);
    let is_setting = matches!(own.kind, ParamKind::Choice(_) | ParamKind::Boolean | ParamKind::Number { .. });
    if !is_setting || own.list || own.default.is_some() || own.name.to_lowercase().ends_with("id") {
        return None;
    }
    let calls = || lines.iter().filter(|line| line.command == Some(slot.0) && line.is_first_turn);
    let args = calls().map(|line| line.args.iter().find(|arg| arg.param == slot.1));
    let unsaid: Vec<_> = args.filter(|arg| arg.is_none_or(|arg| arg.places.is_empty())).collect();
    let (usual, times) =
        tally(unsaid.iter().flatten().map(|arg| key(&arg.value))).into_iter().max_by_key(|own| own.1)?;
    // A value that is seldom unsaid more likely has a name that was not learned.
    if times < LEAST_DEFAULTS || times * 10 < unsaid.len() * 9 || times * 3 < calls().count() {
        return None;
    }
    let value = unsaid.into_iter().flatten().map(|arg| &arg.value).find(|value| key(value) == usual)?.clone();
    let args = lines.iter_mut().filter(|line| line.command == Some(slot.0)).flat_map(|line| &mut line.args);
    args.filter(|arg| arg.param == slot.1 && arg.value == value).for_each(|arg| arg.is_default = true);
    Some(value)
}
