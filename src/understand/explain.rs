//! Says what each word was taken for, and what decided each call.

use std::ops::Range;

use super::message::Message;
use super::plan::{Plan, Segment, Step};
use super::{Gloss, Part, Scene, Understanding};
use crate::route::{Account, Attempt, Ranked, Verdict};
use crate::text::Text;
use crate::words::Word;

const NEAREST_EXAMPLES: usize = 2;

impl Scene<'_> {
    pub(super) fn explain(self, message: &Message, plan: &Plan, into: &mut Understanding) {
        let withdrawn =
            message.withdrawn.iter().map(|&span| Gloss { span, part: Part::Withdrawn, label: String::new() });
        let mut glosses: Vec<Gloss> = withdrawn.collect();
        for segment in &plan.segments {
            let words = message.words_of(segment.pieces.clone()).iter().enumerate();
            glosses.extend(words.map(|(at, word)| self.gloss(segment, at, word, into)));
            let has_call =
                || into.drafts.iter().any(|draft| draft.span.overlaps(message.span_of(segment.pieces.clone())));
            if matches!(segment.step, Step::Call | Step::Partial) {
                into.notes.push(self.decision(&segment.attempts[0]));
                into.notes.extend(segment.attempts.get(1).map(|next| format!("runner-up: {}", self.decision(next))));
            } else if segment.step != Step::Idle && !has_call() {
                into.notes
                    .push(format!("a clause with no call, read as: {}", format!("{:?}", segment.mood).to_lowercase()));
                into.notes.extend(segment.attempts.first().map(|best| format!("nearest: {}", self.decision(best))));
            }
        }
        glosses.sort_by_key(|gloss| gloss.span);
        into.glosses = glosses;
    }

    /// The classifier weighs all the examples at once, so those that share the most letters stand for them.
    pub(super) fn explain_classified(
        self,
        text: &Text,
        message: &Message,
        routes: &[(Range<usize>, Ranked)],
        into: &mut Understanding,
    ) {
        let commands = &self.router.spec.commands;
        let named = |Ranked { class, confidence }: Ranked| {
            format!("{} (confidence {confidence:.2})", commands.get(class).map_or("no request", |own| &own.name))
        };
        for (pieces, best) in routes.iter().filter(|_| self.context.explain) {
            into.notes.push(format!("the classifier chose {}", named(*best)));
            let said = text.str(message.span_of(pieces.clone()));
            let examples = commands[best.class].examples.iter();
            let mut near: Vec<_> = examples.map(|own| (strsim::sorensen_dice(said, &own.text), &own.text)).collect();
            near.sort_by(|a, b| b.0.total_cmp(&a.0));
            into.notes
                .extend(near.iter().take(NEAREST_EXAMPLES).map(|(_, example)| format!("near example: {example}")));
            let next = self.rank(text, message, pieces.clone()).into_iter().find(|next| next.class != best.class);
            into.notes.extend(next.map(|next| format!("runner-up: {}", named(next))));
        }
    }

    fn gloss(self, segment: &Segment, at: usize, word: &Word, understanding: &Understanding) -> Gloss {
        let commands = &self.router.spec.commands;
        let draft = understanding.drafts.iter().find(|draft| draft.span.contains(word.stem));
        let arg = understanding.drafts.iter().find_map(|draft| {
            let arg = draft.args.iter().find(|arg| arg.span.is_some_and(|span| span.overlaps(word.stem)))?;
            Some(commands[draft.command].params[arg.param].name.as_str())
        });
        let is_read = matches!(segment.step, Step::Call | Step::Partial);
        let account =
            segment.attempts.first().filter(|_| is_read).map(|best| (best.accounts[at], &commands[best.command]));
        let is_in_fragment = understanding.fragments.iter().any(|fragment| fragment.span.overlaps(word.stem));
        let (part, label) = match (account, arg, draft) {
            (Some((Account::Unread, _)), ..) => (Part::Unread, arg.unwrap_or_default()),
            (Some((Account::Value(param), command)), ..) => (Part::Value, command.params[param].name.as_str()),
            (Some((Account::Term(_), command)), ..) => (Part::Command, command.name.as_str()),
            (None, Some(param), _) => (Part::Value, param),
            _ if is_read || !word.is_content() => (Part::Grammar, ""),
            (.., Some(draft)) => (Part::Command, commands[draft.command].name.as_str()),
            _ if is_in_fragment => (Part::Unread, ""),
            _ => (Part::Aside, ""),
        };
        Gloss { span: word.span, part, label: label.to_owned() }
    }

    fn decision(self, attempt: &Attempt) -> String {
        let name = &self.router.spec.commands[attempt.command].name;
        let outcome = match attempt.verdict {
            Verdict::Clean => "explains every word",
            Verdict::Partial => "leaves words unread",
            Verdict::Mentioned => "is spoken of, but not asked for",
            Verdict::Unlike => "does not fit",
        };
        let Some(template) = attempt.template.map(|at| &self.router.profiles.commands[attempt.command].templates[at])
        else {
            return format!("{name} {outcome}");
        };
        let kind = if template.is_pattern { "pattern" } else { "example" };
        format!("{name} {outcome} (score {}); its nearest {kind} is: {}", attempt.score, template.source)
    }
}
