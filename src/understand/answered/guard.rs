//! Knows the words of `lexicons/guards.tsv` in a message.

use super::Review;
use crate::profile::Sentence;
use crate::spec::ParamKind;
use crate::text::Span;
use crate::words::{Class, Marks, Roles, Sort, Word};

const TABLE: &str = include_str!("../../../lexicons/guards.tsv");

/// A row of the table.
#[derive(Clone, Copy)]
pub(super) enum Guard {
    Timing,
    Narrowing,
    Excepting,
    Prefix,
    Scaling,
    Undoing,
}

impl Guard {
    fn words(self) -> impl Iterator<Item = &'static str> {
        let kind = ["timing\t", "narrowing\t", "excepting\t", "prefix\t", "scaling\t", "undoing\t"][self as usize];
        TABLE.lines().filter_map(move |row| row.strip_prefix(kind)).flat_map(|words| words.split(", "))
    }

    fn lists(self, said: &str) -> bool {
        self.words().any(|own| own.eq_ignore_ascii_case(said))
    }
}

impl Review<'_> {
    /// Whether the word is listed, or has a listed particle, or follows a listed function word.
    pub(super) fn is_guarded(&self, word: &Word, guard: Guard) -> bool {
        let spellings = [word.stem, word.span].into_iter();
        let tails = (word.stem.end..word.span.end)
            .flat_map(|start| (start + 1..=word.span.end).map(move |end| Span::new(start, end)));
        // The 시 of 해 주시겠어요 is no time.
        let tails = tails.filter(|tail| !word.is_predicate() || tail.len() > 1);
        spellings.chain(tails).any(|span| guard.lists(self.text.str(span))) || self.follows(word, guard)
    }

    /// Whether a listed function word leads up to it: "during the storm", "all but cats".
    pub(super) fn follows(&self, word: &Word, guard: Guard) -> bool {
        let before = self.words_in(Span::new(0, word.span.start)).iter().rev();
        before.take_while(|own| !own.is_content()).any(|own| guard.lists(self.text.str(own.stem)))
    }

    /// Whether it may say when, or only where, a request holds. A noun that the thesaurus does not
    /// know as a thing may well be a time: 해질녘에, "at dusk".
    pub(super) fn is_condition(&self, word: &Word) -> bool {
        let is_thing = word.is_a(Sort::Thing) || word.roles().intersects(Roles::NEUTRAL | Roles::SUMMARY);
        word.is_content()
            && (word.has(Marks::UNTIL)
                || word.has(Marks::AT | Marks::FROM) && !is_thing
                || [Guard::Timing, Guard::Narrowing, Guard::Excepting, Guard::Prefix, Guard::Scaling]
                    .into_iter()
                    .any(|guard| self.is_guarded(word, guard)))
            || self.precedes_timing(word)
    }

    /// The rules take the 후에 of 퇴근 후에 for a mere "then".
    fn precedes_timing(&self, word: &Word) -> bool {
        let next = self.words_in(Span::new(word.span.end, self.text.whole().end)).first();
        next.is_some_and(|next| next.is_korean && Guard::Timing.lists(self.text.str(next.stem).trim_end_matches('에')))
    }

    /// Whether it stops or reverses something, while the command does nothing of the kind.
    pub(super) fn undoes(&self, word: &Word, command: usize) -> bool {
        let router = self.scene.router;
        let terms = &router.profiles.commands[command].terms;
        let can_switch_off =
            router.spec.commands[command].params.iter().any(|own| matches!(own.kind, ParamKind::Boolean));
        let is_action = word.class == Class::Verb || word.is_a(Sort::Action);
        if !is_action || can_switch_off || !terms.matches(word, Marks::empty()).is_empty() {
            return false;
        }
        let read = |verb| Sentence::new(verb, &[], router.spec.locale, &router.profiles.vocabulary).words;
        let verbs: Vec<Word> = Guard::Undoing.words().flat_map(read).collect();
        let leads = |verb: &Word| terms.matches(verb, Marks::empty()).iter().any(|own| terms.all[own.term].is_head);
        verbs.iter().any(|verb| verb.shares_a_concept_with(word)) && !verbs.iter().any(leads)
    }
}
