//! Values that pass from one clause to a later one. Only what is said of a whole list passes backward.

use super::message::Message;
use super::plan::Segment;
use super::{Scene, Understanding, Unrouted};
use crate::clause::Mood;
use crate::fill::{Arg, Clause, Draft, Filler, Given, Source, Use};
use crate::spec::{Param, ParamKind};
use crate::text::Text;
use crate::value::time::Time;
use crate::words::{Class, Function, Marks, Roles, Word};

const MOST_ITEMS: usize = 16;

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
        for aside in asides.iter().rev() {
            if !self.carry_from_aside(text, message, aside, draft) {
                into.fragments.push(Unrouted::barred(message.span_of(aside.pieces.clone())));
            }
        }
        let params = &self.router.spec.commands[draft.command].params;
        let says_one = message.words_in(draft.span).iter().any(|word| word.does(Function::SINGLE));
        let Some(earlier) = into.drafts.last() else { return };
        let earlier_params = &self.router.spec.commands[earlier.command].params;
        let is_repeated = earlier.command == draft.command;
        // 각각 10만 원, 20만 원 pairs two lists, and "and then home" has to bring something of its own.
        let lacks_value = (0..params.len()).any(|param| params[param].is_required() && !is_given(draft, param));
        let is_paired = || message.words_in(earlier.span).iter().any(|word| word.does(Function::EACH));
        if is_repeated && lacks_value && (is_paired() || draft.args.is_empty() && message.has_no_head(draft.span)) {
            return into.fragments.push(Unrouted::barred(draft.span));
        }
        // Both topics of 강당 위치랑 운영 시간 are the hall's.
        let follows_joined = message.words_in(earlier.span).last().is_some_and(|word| word.has(Marks::JOINED));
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
                // In 내일 3시 회의실, 5시 강당, the second hour is tomorrow's too.
                (Some(own), [source]) if is_repeated => own.follow(source),
                (Some(own), _) if own.time().is_some_and(|time| !time.has_day()) => {
                    let is_planned =
                        |arg: &&Arg| arg.time().is_some_and(|time| time.has_clock() && time.is_planned_day());
                    earlier.args.iter().filter(is_planned).take(1).for_each(|source| own.follow(source));
                }
                (None, _) if says_one && param.is_count() && is_repeated => {}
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

    /// `false` if the aside holds a value of which it is not plain whether it is meant.
    fn carry_from_aside(self, text: &Text, message: &Message, aside: &Segment, draft: &mut Draft) -> bool {
        let params = &self.router.spec.commands[draft.command].params;
        let words = message.words_of(aside.pieces.clone());
        let undoes = message.words_in(draft.span).iter().any(|word| word.roles().contains(Roles::UNDOING));
        let is_unwelcome =
            aside.mood == Mood::Negated || words.iter().any(|word| word.loose_roles().contains(Roles::UNWELCOME));
        let is_unwelcome = is_unwelcome && (!undoes || words.iter().any(|word| word.has(Marks::TOPIC)));
        let mut values = self.values_of(text, message, aside, draft.command);
        // 금요일에 회식인데 6시에 예약해줘.
        for day in values.iter().filter(|arg| aside.mood != Mood::Past && arg.time().is_some_and(Time::is_planned_day))
        {
            let is_dayless = |own: &&mut Arg| own.param == day.param && own.time().is_some_and(|time| !time.has_day());
            match draft.args.iter_mut().find(is_dayless) {
                Some(_) if is_unwelcome || aside.mood == Mood::Forbidden => return false,
                Some(own) => own.follow(day),
                None => {}
            }
        }
        values.retain(|arg| !is_given(draft, arg.param));
        let is_one_of_several =
            |arg: &Arg| !params[arg.param].list && values.iter().filter(|other| other.param == arg.param).count() > 1;
        // In 거실은 끄지 말고 다 꺼, what is forbidden is an exception and no value.
        let is_forbidden = aside.mood == Mood::Forbidden;
        let is_excepted = is_forbidden && words.iter().any(|word| word.has(Marks::TOPIC) || !word.is_korean);
        let changes =
            message.words_in(draft.span).iter().any(|word| word.roles().intersects(Roles::CHANGING | Roles::ADJUSTING));
        let is_doubtful = |arg: &Arg| {
            let (is_required, is_choice) = (params[arg.param].is_required(), matches!(arg.given, Given::Choice(_)));
            // What is broken may well be what a request is about, but it is never the option to take.
            let is_refused = (is_forbidden || is_unwelcome)
                && !(is_required && (is_choice || arg.source == Source::Text) && !is_excepted);
            // 28도인데 낮춰줘 tells of the old value, and "my flight is at 3" of another event.
            let is_old = changes && matches!(arg.given, Given::Reading(_));
            let is_others = !is_required && arg.time().is_some_and(Time::has_clock)
                || params[arg.param].kind.is_amount() && self.is_amount_of_something_else(words, arg, draft.command);
            is_refused || is_old || is_others || is_one_of_several(arg)
        };
        // Of the two people in 감자가 드래곤한테 욕했어, only one was taken.
        let is_passed_over = |(index, param): (usize, &Param)| {
            let ParamKind::Choice(choice) = &param.kind else { return false };
            let is_taken =
                |value: &str| values.iter().any(|arg| matches!(&arg.given, Given::Choice(own) if own == value));
            let is_left = |word: &Word| {
                let mut named = word.names.iter().filter_map(|name| self.choices.value(choice, *name)).peekable();
                named.peek().is_some() && !named.any(is_taken)
            };
            !is_given(draft, index)
                && words
                    .iter()
                    .any(|word| word.is_value() && !word.is_named_by_meaning && !word.is_number() && is_left(word))
        };
        let is_plain = !values.iter().any(is_doubtful) && !params.iter().enumerate().any(is_passed_over);
        draft.args.extend(values.into_iter().filter(|_| is_plain));
        is_plain
    }

    /// The 50만 원 of 잔액 50만 원인데: the noun before it is none of the command's.
    fn is_amount_of_something_else(self, words: &[Word], arg: &Arg, command: usize) -> bool {
        let before =
            words.iter().rfind(|word| word.is_content() && arg.span.is_some_and(|span| word.span.end <= span.start));
        let concepts = &self.router.profiles.commands[command].concepts;
        before.is_some_and(|word| {
            word.class != Class::Verb && !word.is_value() && !word.concepts().any(|concept| concepts.contains(&concept))
        })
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
            let words = message.words_of(aside.pieces.clone());
            // 내용은 외근 중입니다 gives a parameter its value, though the rules cannot cut it out.
            let habits = &self.router.profiles.commands[draft.command].habits;
            let is_labelled = words.iter().any(|word| word.has(Marks::TOPIC))
                && words.iter().any(|word| word.has(Marks::COPULA | Marks::STATE));
            let may_be_its_text = |at: usize| {
                let is_named =
                    || words.iter().flat_map(Word::concepts).any(|concept| habits[at].names.contains(&concept));
                matches!(params[at].kind, ParamKind::Text { .. }) && !is_given(draft, at) && (is_labelled || is_named())
            };
            // 아 4시다.
            let is_second_thought = words.iter().any(|word| word.does(Function::APOLOGY))
                && words.iter().any(|word| word.is_sure_value && word.is_content());
            // "There'll be 6 of us".
            let may_count = |at: usize| {
                params[at].is_count()
                    && !is_given(draft, at)
                    && words.iter().any(|word| word.is_sure_value && word.is_number() && word.is_content())
            };
            let matters = is_second_thought
                || (0..params.len()).any(may_count)
                || (0..params.len()).any(may_be_its_text)
                || match aside.mood {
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
                match filler.uses[at] {
                    Use::Trigger(_, is_loose) => !is_loose && matches!(arg.given, Given::Choice(_)),
                    _ => !filler.is_misfit(arg) && (is_named || is_counted || arg.source == Source::Text),
                }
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

/// Gives the earlier items of a list what its last has for all: 라떼 두 잔 모카 한 잔 전부 아이스로.
pub(super) fn share_with_items(message: &Message, draft: &Draft, earlier: &mut [Draft]) {
    let words = message.words_in(draft.span);
    let is_item = |own: &&mut Draft| own.command == draft.command;
    let mut items: Vec<&mut Draft> = earlier.iter_mut().rev().take_while(is_item).take(MOST_ITEMS).collect();
    let Some(previous) = items.first() else { return };
    let has_verb = |own: &Draft| message.words_in(own.span).iter().any(Word::is_finite);
    let is_one_clause =
        if words.iter().any(|word| word.is_korean) { !has_verb(previous) } else { message.has_no_head(draft.span) };
    let own_end = draft.args.iter().filter(|arg| is_given(previous, arg.param)).filter_map(|arg| arg.span).max();
    let total = words.iter().find(|word| word.does(Function::TOTAL)).map(|word| word.span);
    let is_shared = |arg: &&Arg| {
        let is_setting = || {
            arg.time().is_some()
                || arg.span.is_some_and(|span| message.words_in(span).iter().any(|word| word.has(Marks::FROM)))
        };
        arg.span > own_end
            && own_end.is_some()
            && (total.is_some() && arg.span > total || is_one_clause && is_setting())
    };
    for arg in draft.args.iter().filter(is_shared) {
        items.iter_mut().filter(|item| !is_given(item, arg.param)).for_each(|item| item.args.push(arg.clone()));
    }
}
