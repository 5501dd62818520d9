//! Tells requests from chatter, and hands those that fit no command to a channel's default.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::Scene;
use super::message::Message;
use super::plan::{Segment, Step};
use crate::clause::Mood;
use crate::fill::{Draft, Routed};
use crate::profile::Sentence;
use crate::route::{Account, Verdict};
use crate::spec::Spec;
use crate::text::Text;
use crate::words::{Function, Marks, Vocabulary, Word};

/// The classifier has to be this sure before a question or a statement in a channel counts as a request.
const LIKELY: f64 = 0.5;

pub(super) fn fingerprints(spec: &Spec, vocabulary: &Vocabulary) -> Vec<u64> {
    let of = |example: &String| {
        let sentence = Sentence::new(example, &[], spec.locale, vocabulary);
        fingerprint(&sentence.text, &sentence.words)
    };
    let mut fingerprints: Vec<u64> = spec.ignore.iter().map(of).collect();
    fingerprints.sort_unstable();
    fingerprints
}

/// The same for sentences that differ only in filler, particles and politeness.
fn fingerprint(text: &Text, words: &[Word]) -> u64 {
    let mut hasher = FxHasher::default();
    for word in words.iter().filter(|word| word.is_content() || word.does(Function::WH | Function::SOCIAL)) {
        match word.concepts().max().filter(|_| !word.is_value()) {
            Some(concept) => concept.hash(&mut hasher),
            None => text.str(word.stem).bytes().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase())),
        }
    }
    (Mood::of(&words.iter().collect::<Vec<_>>()) as u8).hash(&mut hasher);
    hasher.finish()
}

/// Whether the words themselves ask somebody for something: 해주세요, "can someone".
fn is_plea(words: &[Word]) -> bool {
    let pleads = |word: &Word| {
        word.has(Marks::FAVOUR | Marks::WISH) && !word.has(Marks::PAST | Marks::HAVING) || word.does(Function::PLEASE)
    };
    words.iter().any(pleads)
}

impl Scene<'_> {
    pub(super) fn is_listed_chatter(self, text: &Text, message: &Message) -> bool {
        let ignored = &self.understander.ignored;
        !ignored.is_empty()
            && !self.context.request.mentioned
            && ignored.binary_search(&fingerprint(text, &message.words)).is_ok()
    }

    /// Whether a message with no call surely asks for nothing.
    pub(super) fn is_chatter(self, text: &Text, message: &Message, segments: &[Segment]) -> bool {
        let mut moods = message.moods.iter().copied().filter(|mood| *mood != Mood::Empty).peekable();
        if moods.peek().is_none() {
            return !message.words.iter().any(|word| word.is_number());
        }
        if self.context.request.mentioned {
            return false;
        }
        let is_closed = |mood: Mood| matches!(mood, Mood::Past | Mood::Forbidden | Mood::Reported | Mood::Pondered);
        let is_told = |mood: Mood| is_closed(mood) || mood.is_aside() && mood != Mood::Being;
        let is_notice = message.words.iter().any(|word| word.does(Function::NOTICE));
        if self.router.offered.is_some() {
            let is_near = segments.iter().flat_map(|segment| &segment.attempts).any(|attempt| {
                attempt
                    .accounts
                    .iter()
                    .filter(|account| matches!(account, Account::Term(_) | Account::Value(_)))
                    .count()
                    > 1
            });
            let is_ignorable = || self.chance(text, message, segments, self.router.spec.commands.len()) >= LIKELY;
            let is_wanted =
                || self.default.is_some_and(|default| self.chance(text, message, segments, default) >= LIKELY);
            return match () {
                () if moods.clone().all(|mood| mood == Mood::Forbidden) || is_notice && !is_plea(&message.words) => {
                    true
                }
                () if moods.clone().all(|mood| is_told(mood) || matches!(mood, Mood::Conditional | Mood::Intent)) => {
                    !is_wanted()
                }
                () => !is_near && !is_plea(&message.words) && is_ignorable(),
            };
        }
        let is_free = self.router.spec.commands.iter().any(|command| command.free_text);
        let speaks_of_spec = message
            .words
            .iter()
            .any(|word| word.is_content() && !word.is_light() && self.router.profiles.vocabulary.knows(word));
        match is_free {
            true => {
                moods.all(|mood| mood == Mood::Forbidden)
                    || self.chance(text, message, segments, self.router.spec.commands.len())
                        >= self.router.spec.confidence
            }
            false => {
                moods.clone().all(is_closed) && !self.may_tell_of_trouble(message)
                    || moods.all(|mood| matches!(mood, Mood::Statement | Mood::Past))
                        && !speaks_of_spec
                        && !self.has_told_examples()
            }
        }
    }

    /// Where commands are asked for by telling what happened, a story may be a request.
    fn has_told_examples(self) -> bool {
        let mut templates = self.router.profiles.commands.iter().flat_map(|profile| &profile.templates);
        templates.any(|template| matches!(template.mood, Mood::Past | Mood::Statement | Mood::Negated))
    }

    fn may_tell_of_trouble(self, message: &Message) -> bool {
        message.moods.contains(&Mood::Past) && self.has_told_examples()
    }

    fn chance(self, text: &Text, message: &Message, segments: &[Segment], class: usize) -> f64 {
        let ranked = self.rank(text, message, segments[0].pieces.start..segments[segments.len() - 1].pieces.end);
        let total: f64 = ranked.iter().map(|own| own.confidence).sum();
        let own = ranked.iter().find(|own| own.class == class).map_or(0.0, |own| own.confidence);
        // In a channel the question is only which of these it is, not whether it is any.
        if self.router.offered.is_some() && total > 0.0 { own / total } else { own }
    }

    /// A request for none of the commands on offer goes to the channel's default. With no channel, the
    /// default of the spec's channels takes what the classifier also finds most like it.
    pub(super) fn by_default(self, text: &Text, message: &Message, segments: &[Segment]) -> Option<Draft> {
        let pieces = segments[0].pieces.start..segments[segments.len() - 1].pieces.end;
        if self.router.spec.channels.is_empty() {
            return None;
        }
        let best = self.rank(text, message, pieces.clone()).first().map(|best| best.class);
        let of_any_channel = || {
            let mut defaults = self.router.spec.channels.values().filter_map(|channel| channel.default);
            defaults.find(|&default| self.router.offered.is_none() && best == Some(default))
        };
        let default = self.default.or_else(of_any_channel)?;
        let moods = &message.moods[pieces.clone()];
        let is_half_read = segments.iter().flat_map(|segment| &segment.attempts).any(|attempt| {
            let count =
                |wanted: fn(&Account) -> bool| attempt.accounts.iter().filter(|account| wanted(account)).count();
            let known = count(|account| matches!(account, Account::Term(_) | Account::Value(_)));
            attempt.verdict < Verdict::Unlike
                || !attempt.is_waived && known > 0
                || known >= 2 && count(|account| *account == Account::Unread) <= 1 && best != Some(default)
        });
        let is_withheld =
            moods.contains(&Mood::Forbidden) || segments.iter().any(|segment| segment.step == Step::Retraction);
        let is_asked = moods.iter().any(|mood| mood.is_asking()) && is_plea(message.words_of(pieces.clone()));
        let is_request = is_asked
            || self.default.is_some()
                && self.chance(text, message, segments, default) >= LIKELY
                && !moods.iter().all(|mood| matches!(mood, Mood::Past | Mood::Pondered | Mood::Reported | Mood::Empty));
        (is_request && !is_half_read && !is_withheld)
            .then(|| self.fill_freely(text, message, pieces, default, Routed::Channel, 1.0))
    }
}
