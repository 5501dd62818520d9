//! The values that a request takes from a call that is done.

use super::{Done, Recall, Relation};
use crate::decide::CONSTRAINED;
use crate::draft::{Arg, Draft, Given, Routed, Source};
use crate::spec::{Param, ParamKind};

impl Recall<'_> {
    /// The draft with what it takes from the call that is done.
    pub(super) fn merged(&self, mut draft: Draft, done: &Done, relation: Relation) -> Draft {
        let (params, earlier) = (&self.command(&draft).params, &self.command(&done.draft).params);
        if matches!(relation, Relation::Again | Relation::Correction) {
            for arg in &mut draft.args {
                if let (Given::Reading(own), Some(before)) = (&mut arg.given, &done.readings[arg.param]) {
                    *own = own.amending(before).unwrap_or_else(|| own.clone());
                }
            }
        }
        let mut taken = Vec::new();
        for (at, param) in params.iter().enumerate().filter(|(at, _)| !draft.gives(*at)) {
            let Some(source) = counterpart(params, at, earlier) else { continue };
            let is_taken = match relation {
                Relation::Again | Relation::Correction | Relation::Undo => true,
                Relation::NextItem => param.is_required(),
                Relation::SameSubject => {
                    let is_id = matches!(param.kind, ParamKind::Text { regex: Some(_), .. });
                    let is_main = param.is_required() || is_id || earlier[source].is_required() || self.sets(&draft);
                    // All that "alert me" needs is what it is about, though it sets something.
                    let is_alone = draft.command != done.draft.command
                        && param.is_required()
                        && params.iter().filter(|own| own.is_required()).count() == 1;
                    is_main && (is_alone || self.is_subject(&draft, at)) && self.is_subject(&done.draft, source)
                }
            };
            let values =
                done.draft.args.iter().filter(|arg| is_taken && arg.param == source && self.may_take(param, arg));
            taken.extend(values.map(|arg| Arg {
                param: at,
                span: None,
                source: Source::Grammar,
                given: arg.given.clone(),
            }));
        }
        if matches!(relation, Relation::Again | Relation::NextItem | Relation::Correction) {
            draft.occasion.at = done.draft.occasion.at.filter(|_| !self.is_moved_to_now(done));
            // The change is made again, from the value that its new subject has.
            if let Some(change) = done.draft.occasion.change.filter(|change| !draft.gives(change.param)) {
                taken.iter_mut().filter(|arg| arg.param == change.param).for_each(|arg| arg.given = Given::WANTED);
                draft.occasion.change = Some(change);
            }
        }
        draft.occasion.replaces = (relation == Relation::Correction).then(|| done.call.clone());
        if !taken.is_empty() || relation == Relation::Correction {
            (draft.by, draft.confidence) = (Routed::Context, draft.confidence.min(CONSTRAINED));
            draft.is_unsure |= draft.confidence < self.command(&draft).confidence;
        }
        draft.args.extend(taken);
        draft
    }

    /// The sandwich whose price was asked is no drink to order.
    fn may_take(&self, param: &Param, arg: &Arg) -> bool {
        let (ParamKind::Choice(choice), Given::Json(value)) = (&param.kind, &arg.given) else { return true };
        let holds = |&own: &usize| self.scene.model.spec.lexicons[own].entries.with_value(value.as_str()?);
        choice.open || !choice.state_keys.is_empty() || choice.lexicons.iter().find_map(holds).is_some()
    }
}

/// The parameter of the earlier command that means the same: by its name, or as the only one of its sort.
fn counterpart(params: &[Param], at: usize, earlier: &[Param]) -> Option<usize> {
    let param = &params[at];
    let is_like = |other: &&Param| {
        other.kind.is_like(&param.kind) || other.name == param.name && other.kind.name() == param.kind.name()
    };
    let named = earlier.iter().position(|other| other.name == param.name && is_like(&other));
    let is_only = params.iter().filter(is_like).count() == 1 && earlier.iter().filter(is_like).count() == 1;
    let is_plain = param.kind.is_text() || param.is_count() || matches!(param.kind, ParamKind::Boolean);
    named.or_else(|| earlier.iter().position(|other| is_like(&other)).filter(|_| is_only && !is_plain))
}
