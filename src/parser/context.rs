//! The stored form of the calls that were last ready, which the next message may refer to.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::conversation::reading_of;
use super::pending::{Owner, StoredCall};
use super::turn::Turn;
use crate::dialogue::Done;
use crate::draft::{Draft, Given, Routed};
use crate::reply::Language;
use crate::request::Context;
use crate::result::{Call, Replaced};
use crate::validate::{Checked, Standing};

/// About so many bytes of JSON. Calls that take more are not remembered.
const MOST_BYTES: usize = 32 * 1024;

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    owner: Owner,
    /// Not `calls`, so that neither this nor a `pending` can pass for the other.
    done: Vec<StoredDone>,
}

#[derive(Serialize, Deserialize)]
struct StoredDone {
    #[serde(flatten)]
    call: StoredCall,
    /// As the host got them.
    params: Map<String, Value>,
}

/// The calls of the last message.
pub(super) struct Memory {
    pub done: Vec<Done>,
    pub language: Language,
}

impl Memory {
    pub fn store(turn: &Turn, checked: &[Checked], calls: &[Call], language: Language) -> Option<Context> {
        let own = |(checked, call): (&Checked, &Call)| StoredDone {
            call: StoredCall::of(turn.validator().spec, checked).without_history(),
            params: call.params().clone(),
        };
        let done = checked.iter().zip(calls).map(own).collect();
        let mut stored = serde_json::to_value(Stored { owner: Owner::of(turn, language), done }).ok()?;
        if !is_small(&stored) {
            stored["done"] = Value::Array(Vec::new());
        }
        Some(Context(stored))
    }

    /// `None` when the request has no `context`, or one that is damaged, has lapsed or is somebody else's.
    pub fn restore(turn: &Turn) -> Option<Self> {
        let (validator, context) = (turn.validator(), turn.request.context.as_ref().filter(|own| is_small(&own.0))?);
        let Stored { owner, done } = Stored::deserialize(&context.0).ok()?;
        let is_live = owner.is_speaker(turn) && owner.has_spec(turn) && !owner.has_lapsed(turn);
        if !is_live || done.len() > validator.spec.limits.calls {
            return None;
        }
        let restore = |stored: StoredDone| {
            let mut draft = Draft { by: Routed::Context, ..stored.call.draft(validator.spec)? };
            let is_whole =
                draft.args.iter().all(|arg| !matches!(arg.given, Given::OneOf(_))) && draft.rivals.is_empty();
            let checked = validator.validate(std::slice::from_ref(&draft), Standing::default()).pop()?;
            let readings = checked.slots().iter().map(|slot| reading_of(&slot.value()?)).collect();
            let command = &validator.spec.commands[draft.command];
            let is_whole = is_whole && stored.params.keys().all(|name| command.param(name).is_some());
            let call = Replaced { command: command.name.clone(), params: stored.params, at: draft.occasion.at };
            draft.occasion.at = draft.occasion.at.filter(|at| *at > turn.setting.now);
            is_whole.then_some(Done { draft, call, readings })
        };
        Some(Self { done: done.into_iter().map(restore).collect::<Option<_>>()?, language: owner.language })
    }
}

fn is_small(value: &Value) -> bool {
    /// A number, or the signs around any value.
    const LEAST: usize = 8;
    fn size(value: &Value) -> usize {
        LEAST
            + match value {
                Value::String(text) => text.len(),
                Value::Array(items) => items.iter().map(size).sum(),
                Value::Object(entries) => entries.iter().map(|(key, value)| key.len() + size(value)).sum(),
                _ => 0,
            }
    }
    size(value) <= MOST_BYTES
}
