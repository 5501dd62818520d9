//! Values that pass from one clause to a later one. None passes backward.

use super::message::Message;
use super::plan::Segment;
use super::{Scene, Understanding, Unrouted};
use crate::clause::Mood;
use crate::fill::{Arg, Clause, Draft, Filler, Given, Source, Use};
use crate::spec::{Param, ParamKind};
use crate::text::Text;
use crate::value::Reading;
use crate::words::{Marks, Word};

fn is_given(draft: &Draft, param: usize) -> bool {
    draft.args.iter().any(|arg| arg.param == param)
}

impl Scene<'_> {
    /// Completes a draft from the `asides` just before it, and from the calls so far.
    pub(super) fn carry(
        self,
        text: &Text,
        message: &Message,
        asides: &[&Segment],
        draft: &mut Draft,
        into: &mut Understanding,
    ) {
        let params = &self.router.spec.commands[draft.command].params;
        for aside in asides.iter().rev() {
            let mut values = self.values_of(text, message, aside, draft.command);
            values.retain(|arg| !is_given(draft, arg.param));
            let is_one_of_several = |arg: &Arg| {
                !params[arg.param].list && values.iter().filter(|other| other.param == arg.param).count() > 1
            };
            // In 거실은 끄지 말고 다 꺼, what is forbidden is an exception and no value.
            let is_excepted = aside.mood == Mood::Forbidden && {
                let has_topic =
                    message.words_of(aside.pieces.clone()).iter().any(|word| word.has(Marks::TOPIC) || !word.is_korean);
                has_topic
                    || values
                        .iter()
                        .any(|arg| !params[arg.param].is_required() || !matches!(arg.given, Given::Choice(_)))
            };
            if !values.is_empty() && is_excepted || values.iter().any(is_one_of_several) {
                into.fragments.push(Unrouted::barred(message.span_of(aside.pieces.clone())));
            } else {
                draft.args.extend(values);
            }
        }
        let Some(earlier) = into.drafts.last() else { return };
        let earlier_params = &self.router.spec.commands[earlier.command].params;
        let is_repeated = earlier.command == draft.command;
        // Both topics of 강당 위치랑 운영 시간 are the hall's.
        let follows_joined =
            message.words.iter().any(|word| word.span.end == earlier.span.end && word.has(Marks::JOINED));
        let is_second_topic = follows_joined && draft.args.is_empty();
        for (index, param) in params.iter().enumerate() {
            let is_source = |arg: &&Arg| match is_repeated {
                true => arg.param == index,
                false => are_the_same_thing(&earlier_params[arg.param], param),
            };
            let sources: Vec<&Arg> =
                earlier.args.iter().filter(is_source).filter(|arg| !matches!(arg.given, Given::Unread)).collect();
            // After 거실이랑 안방, it would be a guess which of them is meant.
            let is_one_of_several = into.drafts.iter().rev().nth(1).is_some_and(|other| {
                other.span == earlier.span
                    && other.args.iter().filter(is_source).map(|arg| arg.span).ne(sources.iter().map(|arg| arg.span))
            });
            match (draft.args.iter_mut().find(|arg| arg.param == index), &sources[..]) {
                (Some(own), [source]) if is_repeated => keep_day(own, source),
                (None, _)
                    if (param.is_required() || is_second_topic)
                        && (sources.len() == 1 || param.list)
                        && !is_one_of_several =>
                {
                    draft.args.extend(sources.into_iter().map(|arg| Arg { param: index, ..arg.clone() }));
                }
                _ => {}
            }
        }
    }

    /// A remark after the last call must not be one that would have changed it.
    pub(super) fn weigh_afterthoughts(
        self,
        text: &Text,
        message: &Message,
        asides: &[&Segment],
        into: &mut Understanding,
    ) {
        let Some(draft) = into.drafts.last() else { return };
        let params = &self.router.spec.commands[draft.command].params;
        for aside in asides {
            let values = self.values_of(text, message, aside, draft.command);
            let is_same =
                |arg: &Arg| draft.args.iter().any(|own| own.param == arg.param && own.given.is_same_choice(&arg.given));
            let is_about_another = values.iter().any(|arg| is_given(draft, arg.param) && !is_same(arg));
            let matters = match aside.mood {
                Mood::Forbidden => !is_about_another,
                Mood::Statement | Mood::Being | Mood::Negated => values.iter().any(|arg| !is_same(arg)),
                _ => values.iter().any(|arg| !is_given(draft, arg.param) && params[arg.param].is_required()),
            };
            into.fragments.extend(matters.then(|| Unrouted::barred(message.span_of(aside.pieces.clone()))));
        }
    }

    /// The values in an aside that plainly suit a command.
    fn values_of(self, text: &Text, message: &Message, aside: &Segment, command: usize) -> Vec<Arg> {
        let words: Vec<&Word> = message.words_of(aside.pieces.clone()).iter().collect();
        let clause = Clause { text, words: &words, withdrawn: &message.withdrawn, choices: self.choices };
        let mut filler =
            Filler::new(clause, &self.router.spec.commands[command], &self.router.profiles.commands[command]);
        filler.take_values();
        let word_of = |arg: &Arg| words.iter().position(|word| arg.span.is_some_and(|span| span.overlaps(word.stem)));
        let is_plain = |arg: &&Arg| {
            word_of(arg).is_some_and(|at| {
                let is_counted = filler.uses.get(at + 1) == Some(&Use::Value(arg.param));
                let is_named = words[at].is_value()
                    && !words[at].is_number()
                    && !(words[at].is_named_by_meaning && words[at].is_predicate());
                !matches!(filler.uses[at], Use::Trigger(..))
                    && !filler.is_misfit(arg)
                    && (is_named || is_counted || arg.source == Source::Text)
            })
        };
        filler.args.iter().filter(is_plain).cloned().collect()
    }
}

/// Whether a value for one parameter is also what another command's parameter is about.
fn are_the_same_thing(earlier: &Param, later: &Param) -> bool {
    match (&earlier.kind, &later.kind) {
        (ParamKind::Choice(earlier), ParamKind::Choice(later)) => {
            earlier.lexicons.iter().any(|lexicon| later.lexicons.contains(lexicon))
                || earlier.state_keys.iter().any(|key| later.state_keys.contains(key))
        }
        (ParamKind::Boolean, _) => false,
        (kind, other) => earlier.name == later.name && kind.name() == other.name(),
    }
}

/// In 내일 3시 회의실, 5시 강당, the second hour is tomorrow's too.
fn keep_day(own: &mut Arg, earlier: &Arg) {
    if let (Given::Reading(Reading::Time(time)), Given::Reading(Reading::Time(before))) =
        (&mut own.given, &earlier.given)
        && before.has_day()
        && !time.has_day()
        && !time.has_length()
        && !time.is_now()
    {
        *time = time.amend(before);
    }
}
