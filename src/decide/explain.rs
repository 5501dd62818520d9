//! Says what each word was taken for, and what decided each call.

use super::{Decision, Verdict};
use crate::arrange::Arrange;
use crate::draft::Routed;
use crate::result::WordRole;
use crate::search::feature::{self, FEATURES, Features};
use crate::search::{Label, Reading, Scene, Whole};
use crate::text::Span;
use crate::words::Word;

/// How many features are named as having decided.
const TELLING_FEATURES: usize = 4;
const NEAREST_EXAMPLES: usize = 2;

/// What one word was taken for.
#[derive(Clone, Debug)]
pub(crate) struct Gloss {
    pub span: Span,
    pub role: WordRole,
    /// The command or parameter that it belongs to, or else nothing.
    pub label: String,
}

/// The words in order, and notes in English.
pub(crate) fn explain(scene: &Scene, wholes: &[Whole], decision: &Decision) -> (Vec<Gloss>, Vec<String>) {
    let (best, message) = (&wholes[0], decision.message);
    let withdrawn =
        message.withdrawn.iter().map(|word| Gloss { span: word.span, role: WordRole::Withdrawn, label: String::new() });
    let (mut glosses, mut notes): (Vec<Gloss>, Vec<String>) = (withdrawn.collect(), Vec::new());
    for (part, verdict) in best.parts.iter().zip(&decision.verdicts) {
        let words = message.words_of(part.clauses.clone()).iter().enumerate();
        glosses
            .extend(words.map(|(at, word)| gloss(scene, decision, word, part.reading.as_deref().map(|own| (own, at)))));
        match &part.reading {
            Some(reading) => notes.extend(describe(scene, reading, verdict)),
            None => {
                notes.push(format!("no command fits \"{}\"", message.text.typed(message.span_of(part.clauses.clone()))))
            }
        }
    }
    let commands = |whole: &Whole| whole.readings().map(|reading| summary(scene, reading)).collect::<Vec<_>>();
    if let Some(next) =
        wholes.iter().find(|other| commands(other) != commands(best) && other.readings().next().is_some())
    {
        let mut lead = best.features();
        lead.0.iter_mut().zip(next.features().0).for_each(|(own, other)| *own -= other);
        let features = telling(&lead, &scene.weights.rank, 1.0);
        notes.push(format!(
            "runner-up: {}, {:.1} behind by {features}",
            commands(next).join(" and "),
            best.score - next.score
        ));
    }
    if scene.model.ignores(message) && decision.drafts.is_empty() {
        notes.push("it is one of the spec's examples of what to ignore".into());
    }
    glosses.arrange_by_key(|gloss| gloss.span);
    (glosses, notes)
}

fn gloss(scene: &Scene, decision: &Decision, word: &Word, read: Option<(&Reading, usize)>) -> Gloss {
    let commands = &scene.model.spec.commands;
    let draft = decision.drafts.iter().find(|draft| draft.span.contains(word.stem));
    let arg = decision.drafts.iter().find_map(|draft| {
        let arg = draft.args.iter().find(|arg| arg.span.is_some_and(|span| span.overlaps(word.stem)))?;
        Some((arg, commands[draft.command].params[arg.param].name.as_str()))
    });
    let is_unread =
        decision.fragments.iter().chain(draft.iter().flat_map(|own| &own.unread)).any(|span| span.overlaps(word.stem));
    let label = read
        .filter(|(reading, _)| draft.is_some_and(|own| own.command == reading.command && own.by != Routed::Llm))
        .map(|(reading, at)| reading.labels[at]);
    let name = draft.map_or("", |draft| commands[draft.command].name.as_str());
    let (role, label) = match (arg, label) {
        (Some((arg, param)), _) => (if arg.is_read() { WordRole::Value } else { WordRole::Unread }, param),
        (_, Some(Label::Unread)) if is_unread => (WordRole::Unread, ""),
        (_, Some(Label::Term(_))) if !is_unread => (WordRole::Command, name),
        (_, Some(Label::Value(param))) if !is_unread => {
            (WordRole::Value, draft.map_or("", |own| commands[own.command].params[param].name.as_str()))
        }
        _ if !word.is_content() => (WordRole::Grammar, ""),
        _ if is_unread => (WordRole::Unread, ""),
        (_, Some(Label::General | Label::Scenery)) => (WordRole::Grammar, ""),
        (_, Some(Label::Aside | Label::Passed)) => (WordRole::Aside, ""),
        _ if draft.is_some() => (WordRole::Command, name),
        _ => (WordRole::Aside, ""),
    };
    Gloss { span: word.span, role, label: label.to_owned() }
}

fn summary(scene: &Scene, reading: &Reading) -> String {
    let command = &scene.model.spec.commands[reading.command];
    let values = reading
        .offers
        .iter()
        .map(|offer| format!("{}: {}", command.params[offer.param].name, reading.passage.text().typed(offer.span)));
    format!("{}({})", command.name, values.collect::<Vec<_>>().join(", "))
}

fn describe(scene: &Scene, reading: &Reading, verdict: &Verdict) -> Vec<String> {
    let (command, text) = (&scene.model.spec.commands[reading.command], reading.passage.text());
    let mut notes = vec![format!("best reading: {}", summary(scene, reading))];
    if let Some(frame) = reading.nearest.frame.map(|at| &scene.model.commands[reading.command].frames[at]) {
        notes.push(format!(
            "its nearest {} is: {}",
            if frame.is_pattern { "pattern" } else { "example" },
            frame.source
        ));
    } else {
        // The classifier weighs all the examples at once, so those that share the most letters stand for them.
        let said = text.str(reading.passage.span());
        let mut near: Vec<_> =
            command.examples.iter().map(|own| (strsim::sorensen_dice(said, &own.text), &own.text)).collect();
        near.arrange_by(|a, b| b.0.total_cmp(&a.0));
        notes.extend(near.iter().take(NEAREST_EXAMPLES).map(|(_, example)| format!("near example: {example}")));
    }
    for objection in &verdict.objections {
        let words = &reading.passage.words[objection.words.clone()];
        notes.push(format!(
            "veto {:?}: {}",
            objection.veto,
            text.typed(words[0].span.join(words[words.len() - 1].span))
        ));
    }
    if verdict.objections.is_empty() {
        let is_unsure = verdict.confidence < command.confidence && !command.free_text;
        let against = if is_unsure {
            format!(", lowered by {}", telling(&reading.features, scene.weights.trust_in(reading), -1.0))
        } else {
            String::new()
        };
        notes.push(format!("confidence {:.2}, where {} is needed{against}", verdict.confidence, command.confidence));
    }
    notes
}

/// The names of the features that weigh most in one direction.
fn telling(features: &Features, weights: &Features, direction: f32) -> String {
    let effects = (0..FEATURES).map(|at| (features.0[at] * weights.0[at] * direction, at));
    let mut effects: Vec<_> = effects.filter(|(effect, _)| *effect > 0.0).collect();
    effects.arrange_by(|a, b| b.0.total_cmp(&a.0));
    effects.iter().take(TELLING_FEATURES).map(|(_, at)| feature::name(*at)).collect::<Vec<_>>().join(", ")
}
