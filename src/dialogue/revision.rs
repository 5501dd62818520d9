//! Answers that give a waiting call more than plain values: a change by an amount, or a time to run at.

use super::qualifier::Qualifiers;
use crate::analyse::Message;
use crate::decide::{answered_values, read_change};
use crate::draft::{Arg, Draft, Given, Occasion};
use crate::search::Scene;
use crate::validate::Validator;
use crate::value::Reading;
use crate::words::Marks;

/// The waiting `draft` as the answer has it. `awaited` is the parameter that was asked for.
pub(crate) fn revised(
    scene: &Scene,
    validator: Validator,
    message: &Message,
    draft: &Draft,
    awaited: Option<usize>,
) -> Option<Vec<Draft>> {
    let with = |args: Vec<Arg>| {
        let kept = draft.args.iter().filter(|old| args.iter().all(|new| new.param != old.param));
        Draft { args: kept.chain(&args).cloned().collect(), ..draft.clone() }
    };
    let changed = || {
        let gist = message.gist(&scene.model.vocabulary, true);
        let message = gist.as_ref().map_or(message, |gist| &gist.message);
        let (change, spread) = read_change(scene, message, message.all(), Some(draft))?;
        let is_answer = change.command == draft.command && spread.is_none() && change.gives(awaited?);
        let occasion = Occasion { change: change.occasion.change, ..draft.occasion.clone() };
        is_answer.then(|| vec![Draft { occasion, ..with(change.args) }])
    };
    let scheduled = || {
        let qualifiers = Qualifiers::find(scene, message, &[], &[]).filter(|_| draft.occasion.at.is_none())?;
        let rest = qualifiers.remainder();
        let args = answered_values(scene, &rest, draft.command, Some(awaited?))?;
        qualifiers.apply(validator, &rest, vec![Draft { span: message.text.whole(), ..with(args) }])
    };
    changed().or_else(scheduled)
}

/// "Up 20" was too much, and nothing says whether a bare "5" is the amount or the new value.
pub(crate) fn may_be_smaller_change(message: &Message, draft: &Draft, args: &[Arg]) -> bool {
    let Some(change) = draft.occasion.change else { return false };
    let is_smaller = |arg: &Arg| {
        let amount = match &arg.given {
            Given::Reading(Reading::Number(amount) | Reading::Percent(amount)) => *amount,
            Given::Reading(Reading::Quantity(quantity)) => quantity.amount,
            _ => return false,
        };
        arg.param == change.param && !amount.is_zero() && amount < change.by.abs()
    };
    args.iter().any(is_smaller) && !message.words.iter().any(|word| word.has(Marks::TO))
}
