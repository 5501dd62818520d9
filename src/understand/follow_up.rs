//! Reads a message as the answer to a question: yes, no, a value, a correction.

use super::message::Message;
use super::{Context, FollowUp, Scene, Understander};
use crate::clause::Mood;
use crate::fill::{Arg, Clause, Filler, Given, Source};
use crate::route::{Account, Surroundings};
use crate::spec::ParamKind;
use crate::text::{Span, Text};
use crate::value::Reading;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

const OBJECTING: Function = Function::NO.union(Function::RETRACTION).union(Function::NOT).union(Function::CORRECTION);

impl Understander {
    /// `awaited` is the parameter of `command` that the user was asked for.
    pub fn follow_up(&self, text: &mut Text, context: Context, command: usize, awaited: Option<usize>) -> FollowUp {
        let answer = |scene: Scene| {
            let message = Message::new(text, scene.with_source(text, |source| source.words()));
            let answer = scene.answer(text, &message, command, awaited);
            let mends = if matches!(answer, FollowUp::Other) { scene.mends(text, &message.words) } else { Vec::new() };
            if mends.is_empty() {
                return answer;
            }
            let mended = text.mended(&mends);
            let message = Message::new(&mended, scene.with_source(&mended, |source| source.words()));
            let answer = scene.answer(&mended, &message, command, awaited);
            if !matches!(answer, FollowUp::Other) {
                *text = mended;
            }
            answer
        };
        self.with_scene(context, answer).unwrap_or(FollowUp::Other)
    }

    /// All of a message as the value of a text parameter, less its quotes and a closing 이요.
    pub fn whole_text(&self, text: &Text, context: Context, command: usize, param: usize) -> Option<Arg> {
        let words = self.with_scene(context, |scene| scene.with_source(text, |source| source.words()))?;
        // 잠시만 and 뭐가 좋을까 are said to the assistant. Only where texts are sentences can a greeting or a question be one.
        let is_sentence = self.profiles.commands[command].habits[param].text.holds_clauses;
        let is_remark = match Mood::of(&words.iter().collect::<Vec<_>>()) {
            Mood::Empty => !is_sentence || !words.iter().any(|word| word.does(Function::SOCIAL)),
            Mood::Question => !is_sentence || words.iter().any(|word| word.has(Marks::PONDER | Marks::STATE)),
            mood => mood == Mood::Pondered,
        };
        if is_remark {
            return None;
        }
        let last = words.iter().rposition(|word| !word.does(Function::STOP | Function::PLEASE))?;
        let span = match &words[..=last] {
            [only] if only.class == Class::Quoted => Span::new(only.stem.start + 1, only.stem.end - 1),
            [.., last] => {
                let is_polite_noun = last.class != Class::Verb
                    && ["요", "입니다", "로"].iter().any(|end| text.str(last.span).ends_with(end));
                Span::new(0, if is_polite_noun { last.bare_end } else { last.span.end })
            }
            [] => return None,
        };
        Some(Arg { param, given: Given::Text(text.typed(span).to_owned()), span: Some(span), source: Source::Text })
    }
}

impl Scene<'_> {
    fn answer(self, text: &Text, message: &Message, command: usize, awaited: Option<usize>) -> FollowUp {
        let words = &message.words;
        let is_doubtful = |word: &Word| word.does(Function::WH | Function::IF | Function::MAYBE | Function::BUT);
        if words.is_empty() || words.iter().any(is_doubtful) && words.iter().all(|word| !word.is_value()) {
            return FollowUp::Other;
        }
        // 아니 5시로: the objection is to the old value.
        let is_opening = |word: &&Word| {
            !word.is_content()
                // 네 is "yes", and "four" only before a counter.
                && (word.readings.is_empty() || word.does(Function::YES) && !word.is_sure_value)
                && !word.does(Function::ADVERB_PARTICLE)
                && !word.does(Function::PREPOSITION)
        };
        let opening = words.iter().take_while(is_opening).count();
        let rest: Vec<&Word> = words[opening..].iter().collect();
        let clause = Clause { text, words: &rest, withdrawn: &[], choices: self.choices };
        let attempt =
            self.router.attempt(command, clause, Surroundings { awaited, is_answer: true, ..Surroundings::default() });
        let is_read = !attempt.accounts.contains(&Account::Unread) && attempt.spread.is_none();
        let is_meant = !matches!(
            attempt.mood,
            Mood::Negated | Mood::Forbidden | Mood::Conditional | Mood::Pondered | Mood::Past | Mood::Reported
        );
        let is_negated = words[..opening]
            .last()
            .is_some_and(|word| word.does(Function::NOT) && (!word.does(Function::NO) || word.stem.len() > 1));
        let said: Vec<Arg> = attempt.args.into_iter().filter(|arg| arg.span.is_some()).collect();
        // 인증도 and 30분 더 add to what is waiting, and 지금 0.5야? asks about it.
        let adds = awaited.is_none() && rest.iter().any(|word| word.has(Marks::ALSO) || word.does(Function::MORE));
        let asks = attempt.mood == Mood::Question
            && words.iter().any(|word| word.has(Marks::COPULA) || word.does(Function::AUXILIARY));
        if (adds || asks) && !said.is_empty() {
            return FollowUp::Other;
        }
        if is_read && is_meant && !is_negated && !said.is_empty() {
            return FollowUp::Values(said);
        }
        let is_awaited_number = |param: usize| self.router.spec.commands[command].params[param].kind.is_amount();
        if let Some(nth) = position(&rest).filter(|_| !awaited.is_some_and(is_awaited_number)) {
            return FollowUp::Nth(nth);
        }
        let verbs = Filler::new(clause, &self.router.spec.commands[command], &self.router.profiles.commands[command]);
        let is_own_verb = |word: &Word| {
            word.is_light()
                || verbs
                    .profile
                    .terms
                    .matches(word, Default::default())
                    .iter()
                    .any(|own| verbs.profile.terms.all[own.term].is_head)
        };
        let says_yes = words.iter().any(|word| word.does(Function::YES) && !word.is_content());
        let is_answer = |word: &Word| match () {
            // 확인해 볼게요 goes to look, and 하나 줄여 asks for something else.
            () if word.roles().contains(Roles::ASKING) && word.has(Marks::INTEND | Marks::WILL) => false,
            () if word.is_number() && !word.does(Function::YES)
                || word.roles().contains(Roles::ADJUSTING) && !says_yes =>
            {
                false
            }
            () => {
                !word.is_content()
                    || word.does(Function::YES | Function::NO)
                    || is_own_verb(word)
                    || word.roles().contains(Roles::STARTING)
            }
        };
        let has = |function| {
            words
                .iter()
                .any(|word| word.does(function) && !(word.is_content() && function == OBJECTING && is_own_verb(word)))
        };
        let is_refused =
            has(OBJECTING) || message.moods.iter().any(|mood| matches!(mood, Mood::Forbidden | Mood::Negated));
        let is_ordered = words.iter().any(|word| word.is_content() && !word.does(Function::NO))
            && message.moods.contains(&Mood::Request);
        let is_hesitant = words.iter().any(|word| word.does(Function::QUESTION | Function::APOLOGY))
            || message
                .moods
                .iter()
                .any(|mood| matches!(mood, Mood::Past | Mood::Pondered | Mood::Conditional | Mood::Question));
        let is_boolean =
            |param: &usize| matches!(self.router.spec.commands[command].params[*param].kind, ParamKind::Boolean);
        let boolean = |value| {
            awaited.filter(is_boolean).map(|param| {
                FollowUp::Values(vec![Arg {
                    param,
                    given: Given::Boolean(value),
                    span: Some(text.whole()),
                    source: Source::Lexicon,
                }])
            })
        };
        match () {
            () if !words.iter().all(is_answer) => FollowUp::Other,
            () if is_refused => {
                boolean(false).filter(|_| words.iter().all(|word| !word.is_content())).unwrap_or(FollowUp::No)
            }
            () if is_hesitant => FollowUp::Other,
            () if has(Function::YES | Function::PLEASE) || is_ordered => boolean(true).unwrap_or(FollowUp::Yes),
            () => FollowUp::Other,
        }
    }
}

/// "The second one", 2번.
fn position(words: &[&Word]) -> Option<usize> {
    let mut said = words
        .iter()
        .filter(|word| word.is_sure_value || word.is_content() && !word.is_a(Sort::Counter) && !word.is_light());
    let only = said.next().filter(|_| said.next().is_none())?;
    only.readings.iter().find_map(|reading| match reading {
        Reading::Ordinal(nth) | Reading::Number(nth) if nth.is_integer() => usize::try_from(*nth).ok(),
        _ => None,
    })
}
