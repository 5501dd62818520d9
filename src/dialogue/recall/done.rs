//! A call that a message may follow on.

use crate::draft::{Arg, Draft, Given, Source};
use crate::result::{Replaced, Status};
use crate::spec::{ParamKind, Spec};
use crate::validate::{Standing, Validator};
use crate::value::Reading;

/// A call that was ready to run.
pub(crate) struct Done {
    pub draft: Draft,
    /// As the host got it.
    pub call: Replaced,
    /// For each parameter, its value as one that a new one can amend.
    pub readings: Vec<Option<Reading>>,
}

impl Done {
    /// An earlier call of the same message, if it is whole. Nothing in that message corrects it.
    pub(in crate::dialogue) fn of(validator: Validator, draft: &Draft) -> Option<Self> {
        let checked = validator.validate(std::slice::from_ref(draft), Standing::default()).pop()?;
        let args = checked.slots().iter().enumerate().flat_map(|(param, slot)| {
            let values = slot.items().iter().filter_map(|item| item.outcome.as_ref().ok());
            values.map(move |value| Arg {
                param,
                given: Given::Json(value.to_json()),
                span: None,
                source: Source::Grammar,
            })
        });
        let command = validator.spec.commands[draft.command].name.clone();
        (checked.status() <= Status::Confirm).then(|| Self {
            draft: Draft { args: args.collect(), ..draft.clone() },
            call: Replaced { command, params: Default::default(), at: draft.occasion.at },
            readings: vec![None; checked.slots().len()],
        })
    }

    /// Its values for the choices of this kind.
    pub(in crate::dialogue) fn choices_like<'a>(
        &'a self,
        spec: &'a Spec,
        kind: &'a ParamKind,
    ) -> impl Iterator<Item = &'a str> {
        let params = &spec.commands[self.draft.command].params;
        self.draft.args.iter().filter_map(move |arg| match &arg.given {
            Given::Json(value) if params[arg.param].kind.is_like(kind) => value.as_str(),
            _ => None,
        })
    }

    /// Whether it has a time of day, as a value or as when it runs.
    pub(super) fn has_clock(&self) -> bool {
        let has_clock = |own: &Reading| matches!(own, Reading::Time(time) if time.has_clock());
        self.draft.occasion.at.is_some() || self.readings.iter().flatten().any(has_clock)
    }
}
