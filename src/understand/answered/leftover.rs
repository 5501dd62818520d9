//! The words that no answer may pass over: a value, a condition, a negation, an opposite.

use super::Review;
use super::guard::Guard;
use crate::fill::{Arg, Draft, Source};
use crate::profile::{Closeness, Sentence};
use crate::spec::{Choice, ParamKind};
use crate::text::Span;
use crate::value::Reading;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

const HEDGING: Function = Function::NOT
    .union(Function::NO)
    .union(Function::IF)
    .union(Function::MAYBE)
    .union(Function::EARLIER)
    .union(Function::CORRECTION)
    .union(Function::RATHER_THAN)
    .union(Function::RETRACTION)
    .union(Function::MORE);

/// What makes "undeploy" of "deploy".
const REVERSING_PREFIXES: [&str; 3] = ["un", "de", "dis"];
/// This many values of a lexicon show what sort of thing it holds.
const SAMPLED_ENTRIES: usize = 12;

/// Whether it is a Korean verb or adjective, and not a noun with 이다.
pub(super) fn is_verb(word: &Word) -> bool {
    word.is_predicate() && !word.has(Marks::COPULA)
}

impl Review<'_> {
    /// What would stay unread of `spans` even if an LLM vouched for the call.
    pub fn leftover(&self, draft: &Draft, spans: &[Span]) -> Vec<Span> {
        if self.scene.router.spec.commands[draft.command].free_text {
            return Vec::new();
        }
        // The rules may read a value and still leave it unread: the 0.1 of 0.1 올려 is no new value.
        let asked = || draft.args.iter().filter(|arg| !arg.is_read() || arg.source == Source::Llm);
        let is_taken = |word: &Word| asked().filter_map(|arg| arg.span).any(|span| span.overlaps(word.stem));
        let stays = |word: &Word| !is_taken(word) && !self.may_pass(word, draft);
        let runs = spans.iter().flat_map(|&span| self.words_in(span).split(|word| !stays(word)));
        runs.filter_map(|run| Some(run.first()?.span.join(run.last()?.span))).collect()
    }

    /// The values that the rules have read, but that are said in order to be left out: "any day but Monday".
    pub fn excepted(&self, draft: &Draft) -> Vec<Span> {
        let is_free = self.scene.router.spec.commands[draft.command].free_text;
        let is_excepted =
            |&span: &Span| self.words_in(span).first().is_some_and(|word| self.follows(word, Guard::Excepting));
        let read = draft.args.iter().filter(|arg| arg.is_read() && !is_free).filter_map(|arg| arg.span);
        read.filter(is_excepted).filter(|span| !draft.unread.iter().any(|own| own.overlaps(*span))).collect()
    }

    /// Whether a fragment that an LLM calls no request may be dropped from beside these calls.
    pub fn may_drop(&self, span: Span, drafts: &[Draft]) -> bool {
        drafts.iter().all(|draft| self.leftover(draft, &[span]).is_empty())
    }

    /// Whether reading an unread argument as one value would lose nothing else that its words say.
    pub fn may_be_one_value(&self, draft: &Draft, arg: &Arg) -> bool {
        let kind = &self.scene.router.spec.commands[draft.command].params[arg.param].kind;
        let words = self.words_in(arg.span.unwrap_or_default());
        let suits = |reading: &Reading| match reading {
            // 2번 코트 may name a choice, but 0.625 is a value of its own.
            Reading::Number(number) if matches!(kind, ParamKind::Choice(_) | ParamKind::Boolean) => number.is_integer(),
            Reading::Number(_) | Reading::Ordinal(_) => true,
            Reading::Time(_) | Reading::Recurrence(_) => kind.is_time() || matches!(kind, ParamKind::Recurrence),
            Reading::Duration(_) => kind.is_time() || matches!(kind, ParamKind::Recurrence | ParamKind::Duration(_)),
            _ => kind.is_amount(),
        };
        let is_foreign = |word: &Word| {
            word.is_sure_value && !word.readings.iter().any(suits)
                || !word.names.is_empty() && !word.is_named_by_meaning && !matches!(kind, ParamKind::Choice(_))
        };
        // 두 배로 올려 gives no new value, however it is rewritten.
        let adjusts = |word: &Word| word.roles().contains(Roles::ADJUSTING) || word.does(Function::MORE);
        let says = |guard| words.iter().any(|word| self.is_guarded(word, guard));
        let is_qualified = says(Guard::Excepting)
            || words.len() > 1 && says(Guard::Prefix)
            || matches!(kind, ParamKind::Choice(_) | ParamKind::Boolean) && words.len() > 1 && says(Guard::Timing);
        let is_change = || {
            let is_target = words.last().is_some_and(|last| last.has(Marks::TO | Marks::UNTIL));
            says(Guard::Scaling)
                || words.iter().any(|word| word.has(Marks::BY))
                || !is_target && self.words_in(draft.span).iter().any(adjusts)
        };
        let takes_amount = self.scene.router.profiles.commands[draft.command].takes_amount;
        matches!(kind, ParamKind::Text { .. })
            || !is_qualified
                && !words.iter().any(|word| is_foreign(word) || self.is_opposite(word, draft.command))
                && (!kind.is_amount() || takes_amount || !is_change())
    }

    pub(super) fn may_pass(&self, word: &Word, draft: &Draft) -> bool {
        let terms = &self.scene.router.profiles.commands[draft.command].terms;
        let is_term = || terms.matches(word, word.reservations()).iter().any(|own| own.closeness > Closeness::Loose);
        !word.is_sure_value && is_term() || !self.is_weighty(word, draft.command) && !self.may_be_value(word, draft)
    }

    /// Whether it would change any call that left it out.
    pub(super) fn is_weighty(&self, word: &Word, command: usize) -> bool {
        let is_value = word.class == Class::Quoted
            || word.is_content() && (!word.readings.is_empty() || !word.names.is_empty()) && {
                word.is_sure_value || !is_verb(word)
            };
        is_value
            || !word.reservations().is_empty()
            || word.does(HEDGING) && !word.does(Function::FILLER)
            || self.is_condition(word)
            || self.is_opposite(word, command)
    }

    fn is_opposite(&self, word: &Word, command: usize) -> bool {
        let (router, said) = (self.scene.router, self.text.str(word.stem).to_ascii_lowercase());
        let terms = &router.profiles.commands[command].terms;
        let is_own = |rest: &str| {
            let words = Sentence::new(rest, &[], router.spec.locale, &router.profiles.vocabulary).words;
            let leads =
                |word: &Word| terms.matches(word, Marks::empty()).into_iter().any(|own| terms.all[own.term].is_head);
            rest.len() > 2 && words.iter().any(leads)
        };
        let is_term = terms.matches(word, Marks::empty()).into_iter().any(|own| own.closeness > Closeness::Loose);
        terms.are_opposed_by(word)
            || self.undoes(word, command)
            || !is_term && REVERSING_PREFIXES.iter().filter_map(|prefix| said.strip_prefix(prefix)).any(is_own)
    }

    /// Whether it is a noun that a parameter with no value yet could take: the 골프 of 골프 수업 있어?
    fn may_be_value(&self, word: &Word, draft: &Draft) -> bool {
        let is_described = (word.is_a(Sort::Action) || word.is_a(Sort::Quality)) && !word.is_a(Sort::Thing);
        if !word.is_content()
            || is_verb(word)
            || is_described
            || word.roles().intersects(Roles::NEUTRAL | Roles::SUMMARY)
        {
            return false;
        }
        let mut params = self.scene.router.spec.commands[draft.command].params.iter().enumerate();
        params.any(|(index, param)| {
            let is_open = param.list || draft.args.iter().all(|arg| arg.param != index);
            is_open
                && match &param.kind {
                    ParamKind::Choice(choice) => choice.open || self.is_like_a_choice(word, choice),
                    ParamKind::Text { regex, .. } => {
                        regex.as_ref().is_none_or(|own| own.is_match(self.text.str(word.stem)))
                    }
                    _ => false,
                }
        })
    }

    /// True unless the thesaurus knows both the word and the choices, and files them apart.
    fn is_like_a_choice(&self, word: &Word, choice: &Choice) -> bool {
        let router = self.scene.router;
        let topics_of = |word: &Word| -> Vec<u8> {
            word.meanings().filter(|meaning| meaning.sort == Sort::Thing).map(|meaning| meaning.topic).collect()
        };
        let own = topics_of(word);
        if own.is_empty() || !choice.state_keys.is_empty() && choice.lexicons.is_empty() {
            return true;
        }
        let entries =
            choice.lexicons.iter().flat_map(|&at| router.spec.lexicons[at].entries.iter().take(SAMPLED_ENTRIES));
        let names = entries.flat_map(|entry| [&entry.value].into_iter().chain(entry.names.first()));
        let words =
            names.flat_map(|name| Sentence::new(name, &[], router.spec.locale, &router.profiles.vocabulary).words);
        let theirs: Vec<u8> = words.flat_map(|word| topics_of(&word)).collect();
        theirs.is_empty() || theirs.iter().any(|topic| own.contains(topic))
    }
}
