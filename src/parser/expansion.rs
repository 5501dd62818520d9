//! Works out what a draft only implies: the values of a group, and the number that a change comes to.

use rust_decimal::Decimal;
use serde_json::Value;

use super::context::Memory;
use super::turn::Turn;
use crate::dialogue::spread;
use crate::draft::{Change, Draft, Given};
use crate::spec::ParamKind;
use crate::validate::{Standing, Typed};
use crate::value::Reading;

impl Turn<'_> {
    pub(super) fn expand(&self, drafts: &[Draft]) -> Vec<Draft> {
        let spec = self.validator().spec;
        let mut expanded: Vec<Draft> = Vec::new();
        for draft in drafts {
            let params = &spec.commands[draft.command].params;
            let has_group = draft.args.iter().any(|arg| match (&arg.given, &params[arg.param].kind) {
                (Given::Choice(value), ParamKind::Choice(choice)) => choice.groups.iter().any(|own| own.name == *value),
                _ => false,
            });
            for mut draft in if has_group { spread(spec, draft.clone()) } else { vec![draft.clone()] } {
                self.work_out(&mut draft, &expanded);
                draft.rivals.iter_mut().for_each(|rival| self.work_out(rival, &[]));
                expanded.push(draft);
            }
        }
        self.replace_once(&mut expanded);
        expanded
    }

    /// Of the calls that correct one, only the first takes it back, and none does if it is among them.
    fn replace_once(&self, drafts: &mut [Draft]) {
        for first in 0..drafts.len() {
            let Some(replaced) = drafts[first].occasion.replaces.clone() else { continue };
            let corrects = |draft: &Draft| draft.occasion.replaces.as_ref() == Some(&replaced);
            let is_same = |draft: &Draft| {
                let call = self.validator().validate(std::slice::from_ref(draft), Standing::default()).remove(0);
                let mut params = self.validator().spec.commands[draft.command].params.iter().enumerate();
                draft.occasion.at == replaced.at
                    && params.all(|(at, param)| {
                        call.accepted(at).map(|own| own.to_json()).as_ref() == replaced.params.get(&param.name)
                    })
            };
            let is_kept =
                drafts[first + 1..].iter().any(corrects) && drafts.iter().filter(|own| corrects(own)).any(is_same);
            let others = drafts[first + usize::from(!is_kept)..].iter_mut();
            others.filter(|draft| corrects(draft)).for_each(|draft| draft.occasion.replaces = None);
        }
    }

    /// A number that has been worked out stays, so that a yes releases the one that was shown.
    fn work_out(&self, draft: &mut Draft, earlier: &[Draft]) {
        let Some(Change { param, by }) = draft.occasion.change else { return };
        let Some(at) = draft.args.iter().position(|arg| arg.param == param && arg.given.is_wanted()) else { return };
        let params = &self.validator().spec.commands[draft.command].params;
        let Some(dial) = &params[param].dial else { return };
        let value_of = |draft: &Draft, param: usize| {
            self.validator().validate(std::slice::from_ref(draft), Standing::default())[0].slots()[param].value()
        };
        let key = dial.key.map(|key| value_of(draft, key));
        // The user is asked for the key first.
        if key == Some(None) && dial.key.is_some_and(|key| draft.gives(key) || params[key].is_required()) {
            return;
        }
        let is_for_same =
            |other: &&Draft| other.command == draft.command && dial.key.map(|key| value_of(other, key)) == key;
        // A call that has just run is newer than the spec's own state, though not than the request's.
        let is_told = dial.path.first().is_some_and(|key| self.request.state.contains_key(key));
        let done = Memory::restore(self).filter(|_| !is_told).map_or_else(Vec::new, |memory| memory.done);
        let before = done.iter().filter(|done| done.call.at.is_none()).map(|done| &done.draft);
        let mut before = before.chain(earlier.iter().filter(|other| other.occasion.at <= draft.occasion.at));
        let present = match before.rfind(is_for_same).map(|other| value_of(other, param)) {
            Some(Some(Typed::Number(number))) => Some(number),
            Some(_) => None,
            None => self.validator().state_at(&dial.path).and_then(|held| number_in(held, key)),
        };
        match present.and_then(|present| present.checked_add(by)) {
            Some(new) => draft.args[at].given = Given::Reading(Reading::Number(new.normalize())),
            None => draft.occasion.change = None,
        }
    }
}

/// `key` is `Some(None)` when there should be one, and it is not known.
fn number_in(held: &Value, key: Option<Option<Typed>>) -> Option<Decimal> {
    let spelling = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let held = match key {
        Some(key) => held.get(spelling(&key?.to_json()))?,
        None => held,
    };
    spelling(held).trim().parse().ok()
}
