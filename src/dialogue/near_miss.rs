//! A slip that is as near to one name as to another is not mended. The user is asked which was meant.

use crate::analyse::Cut;
use crate::decide::{CONSTRAINED, Decision, decide};
use crate::draft::{Draft, Given};
use crate::lexicon::key::key;
use crate::search::Scene;
use crate::spec::{Entry, ParamKind};
use crate::text::{Mend, Span};
use crate::validate::Validator;
use crate::words::{KeyPairs, slips};

/// More names than this are no short question.
const MOST_OPTIONS: usize = 4;
/// In tokens, with any particles.
const LONGEST_WORD: usize = 8;

/// The call with those names as its options, if it is whole with each of them.
pub(super) fn read(scene: &Scene, validator: Validator, decision: &Decision) -> Option<Draft> {
    let ([draft], text) = (&decision.drafts[..], &decision.message.text) else { return None };
    let mut unread =
        draft.args.iter().filter(|arg| !arg.is_read()).filter_map(|arg| arg.span).chain(draft.unread.clone());
    let word = unread.next().filter(|word| unread.next().is_none() && word.len() <= LONGEST_WORD)?;
    let (said, pairs) = (text.str(word), KeyPairs::of(text.str(word)));
    // A state may have thousands of names, nearly all of which are far from the word in both senses of `is_near`.
    let starts_alike = |name: &str| said.chars().zip(name.chars()).take(2).any(|(a, b)| a == b) && !name.is_ascii();
    let may_be_near = |name: &&str| (starts_alike(name) || pairs.may_hold_with_a_slip(name)) && !name.contains(' ');
    let is_open = |param: usize| draft.args.iter().all(|arg| arg.param != param || !arg.is_read());
    let mut params = validator.spec.commands[draft.command].params.iter().enumerate().filter(|(at, _)| is_open(*at));
    params.find_map(|(param, own)| {
        let ParamKind::Choice(choice) = &own.kind else { return None };
        let mut near: Vec<(String, Mend)> = Vec::new();
        for value in validator.choice_values_near(choice, said).filter(|_| choice.fuzzy) {
            let listed = validator.choice_entry(choice, &value).into_iter().flat_map(Entry::names);
            let names = [&*value].into_iter().chain(listed).chain(validator.state_names(choice, &value));
            let mend = names.filter(may_be_near).find_map(|name| {
                let length = if name.is_ascii() { 1 } else { name.chars().count() };
                let span = Some(Span::new(word.start, word.start + length)).filter(|span| word.contains(*span))?;
                is_near(text.str(span), name).then(|| Mend { span, with: name.to_owned() })
            });
            near.extend(
                mend.filter(|_| near.iter().all(|(own, _)| *own != value)).map(|mend| (value.to_string(), mend)),
            );
        }
        let (_, mend) = near.first().filter(|_| (2..=MOST_OPTIONS).contains(&near.len()))?;
        let mended = scene.cutter(text.mended(std::slice::from_ref(mend))).message(Cut::Plain);
        let mut whole = Some(decide(scene, &scene.plan(&mended))).filter(|own| {
            own.fragments.is_empty()
                && own.verdicts.iter().all(|own| own.objections.is_empty())
                && own.drafts.len() == 1
                && mended.text.tokens().len() == text.tokens().len()
        })?;
        let mut call = whole.drafts.pop().filter(|call| call.command == draft.command && call.rivals.is_empty())?;
        let arg =
            call.args.iter_mut().find(|arg| arg.param == param && arg.span.is_some_and(|own| own.overlaps(word)))?;
        arg.given = Given::OneOf(near.into_iter().map(|(value, _)| value).collect());
        // The doubt was about the name, which the user is to settle.
        call.confidence = CONSTRAINED;
        call.is_unsure = CONSTRAINED < validator.spec.commands[call.command].confidence;
        Some(call)
    })
}

/// One slip of a key, or one other syllable in a name of three or more.
fn is_near(typed: &str, name: &str) -> bool {
    let differing = typed.chars().zip(name.chars()).filter(|(typed, meant)| typed != meant).count();
    slips(&key(typed), &key(name)) == Some(1) || !name.is_ascii() && name.chars().count() >= 3 && differing == 1
}
