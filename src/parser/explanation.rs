//! A result together with the reasons for it.

use serde::Serialize;

use crate::decide::Gloss;
use crate::parsed::Parsed;
use crate::request::Request;
use crate::result::{ChosenBy, WordRole};
use crate::spec::Spec;
use crate::text::Text;

/// What [`Parser::explain`](super::Parser::explain) gives.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The result.
    #[serde(flatten)]
    pub parsed: Parsed,
    /// The words of the message, in order.
    pub words: Vec<Word>,
    /// What decided each call, and the runner-up. They are for people, and their wording may change.
    pub notes: Vec<String>,
}

/// One word, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Word {
    /// The word as typed, with its particles and endings.
    pub text: String,
    /// Where it starts, in code points of the message.
    pub start: usize,
    /// Where it ends, exclusive.
    pub end: usize,
    /// Its part in the message.
    pub role: WordRole,
    /// The command or the parameter that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What it was read as, if it had a typo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mended: Option<String>,
}

/// How a result came about.
#[derive(Default)]
pub(super) struct Account {
    pub words: Vec<Word>,
    pub notes: Vec<String>,
}

impl Account {
    pub fn new((glosses, notes): (Vec<Gloss>, Vec<String>), text: &Text) -> Self {
        let word = |Gloss { span, role, label }| Word {
            text: text.typed(span).to_owned(),
            start: text.offsets(span).start,
            end: text.offsets(span).end,
            role,
            label: Some(label).filter(|label| !label.is_empty()),
            mended: text.is_mended(span).then(|| text.str(span).to_owned()),
        };
        Self { words: whole_words(glosses, text).into_iter().map(word).collect(), notes }
    }
}

impl Explanation {
    /// Notes what the channel decided, which no word shows.
    pub(super) fn with_channel(mut self, spec: &Spec, request: &Request) -> Self {
        let named = request.channel.as_ref().filter(|_| !spec.channels.is_empty());
        let unlisted = named.filter(|name| !spec.channels.contains_key(*name));
        self.notes.extend(unlisted.map(|name| format!("the spec does not list the channel {name}")));
        let by_default = self.parsed.calls().iter().filter(|call| call.by() == ChosenBy::Channel);
        self.notes.extend(by_default.map(|call| format!("{} is the channel's default", call.command())));
        self
    }
}

/// Joins what a reader sees as one, such as the parts of an emoji or a number and its counter.
fn whole_words(glosses: Vec<Gloss>, text: &Text) -> Vec<Gloss> {
    let mut words: Vec<Gloss> = Vec::new();
    for next in glosses {
        let goes_on = |last: &&mut Gloss| {
            let is_one_part = last.role == next.role || (last.role, next.role) == (WordRole::Unread, WordRole::Grammar);
            let gap = text.original().get(text.original_bytes(last.span).end..text.original_bytes(next.span).start);
            is_one_part && last.label == next.label && gap.is_some_and(|gap| !gap.contains(char::is_whitespace))
        };
        match words.last_mut().filter(goes_on) {
            Some(last) => last.span = last.span.join(next.span),
            None => words.push(next),
        }
    }
    words
}
