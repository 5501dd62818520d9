//! From the names found in a message to the values of a choice.
//!
//! Lexicons are numbered: the spec's own, then one for each key of the spec's state, then one for each
//! key that the request replaces.

use serde_json::{Map, Value};

use crate::arrange::Arrange;
use crate::lang;
use crate::lexicon::key::key;
use crate::model::{StateEntry, state_entries};
use crate::spec::{Choice, Entry, ParamKind, Spec};
use crate::text::{Span, Text, folded};
use crate::words::{KeyPairs, Name};

pub(crate) struct Choices<'a> {
    spec: &'a Spec,
    /// For each key of the spec's state, the request's entries if it has that key.
    replaced: Vec<Option<Vec<StateEntry<'a>>>>,
}

impl<'a> Choices<'a> {
    pub fn new(spec: &'a Spec, state: &'a Map<String, Value>) -> Self {
        let is_lexicon = |key: &String| {
            let mut kinds = spec.commands.iter().flat_map(|command| command.all_params()).map(|param| &param.kind);
            kinds.any(|kind| matches!(kind, ParamKind::Choice(choice) if choice.state_keys.contains(key)))
        };
        let replaced = |key| state.get(key).filter(|_| is_lexicon(key)).map(|held| state_entries(held).collect());
        Self { spec, replaced: if state.is_empty() { Vec::new() } else { spec.state.keys().map(replaced).collect() } }
    }

    /// The spellings that only this request knows, less those that cannot be in a text. There may be thousands,
    /// and they are new with each message, so an index would cost more than this one pass.
    fn request_names(&self, text: &Text, may_be_in: impl Fn(&KeyPairs, &str) -> bool) -> Vec<(&'a str, Name)> {
        let (first, mut names) = (self.spec.lexicons.len() + self.spec.state.len(), Vec::new());
        for (lexicon, entries) in (first as u32..).zip(&self.replaced) {
            let Some(entries) = entries else { continue };
            let pairs = KeyPairs::of(text.folded());
            for (entry, own) in (0..).zip(entries) {
                for spelling in own.spellings() {
                    if may_be_in(&pairs, spelling) {
                        names.push((spelling, Name { lexicon, entry }));
                    }
                }
            }
        }
        names
    }

    /// Those of which a text may have a typo.
    pub fn request_names_near(&self, text: &Text) -> Vec<&'a str> {
        self.request_names(text, KeyPairs::may_hold_mistyped).into_iter().map(|(spelling, _)| spelling).collect()
    }

    /// Where they stand in a text, in order.
    pub fn find_request_names(&self, text: &Text) -> Vec<(Span, Name)> {
        let names = self.request_names(text, KeyPairs::may_hold).into_iter();
        let mut names: Vec<_> = names.map(|(spelling, name)| (squeezed(&folded(spelling)), name)).collect();
        if names.is_empty() {
            return Vec::new();
        }
        names.arrange_by(|a, b| a.0.cmp(&b.0));
        let tokens: Vec<Vec<u8>> = text.tokens().iter().map(|token| squeezed(text.token_str(token))).collect();
        let mut found = Vec::new();
        for start in (0..tokens.len()).filter(|&start| !tokens[start].is_empty()) {
            let (mut said, mut open) = (Vec::new(), names.as_slice());
            for (end, token) in (start + 1..).zip(&tokens[start..]).take(MOST_NAME_TOKENS) {
                said.extend(token);
                open = &open[open.partition_point(|(spelling, _)| *spelling < said)..];
                if open.first().is_none_or(|(spelling, _)| !spelling.starts_with(&said)) {
                    break;
                }
                let whole = open.iter().take_while(|(spelling, _)| *spelling == said && !token.is_empty());
                found.extend(whole.map(|(_, name)| (Span::new(start, end), *name)));
            }
        }
        found
    }

    /// The value that a name gives this choice, if any.
    pub fn value(&self, choice: &Choice, name: Name) -> Option<&'a str> {
        let (lexicon, entry) = (name.lexicon as usize, name.entry as usize);
        let Some(past_lexicons) = lexicon.checked_sub(self.spec.lexicons.len()) else {
            return (choice.lexicons.contains(&lexicon) || choice.group_names == Some(lexicon))
                .then(|| self.spec.lexicons[lexicon].entries.at(entry).value);
        };
        let (is_of_request, index) = (past_lexicons >= self.spec.state.len(), past_lexicons % self.spec.state.len());
        let (_, held) = self.spec.state.iter().nth(index).filter(|(key, _)| choice.state_keys.contains(key))?;
        match self.replaced.get(index).and_then(Option::as_ref) {
            Some(entries) => is_of_request.then(|| entries[entry].value),
            None => state_entries(held).nth(entry).map(|own| own.value),
        }
    }

    /// The value of a choice that is this very number, however it was said.
    pub fn numbered(&self, choice: &Choice, digits: &str) -> Option<&'a str> {
        let lexicons = choice.lexicons.iter().map(|&lexicon| &self.spec.lexicons[lexicon].entries);
        let mut short = lexicons.filter(|entries| entries.len() <= MOST_NUMBERED_ENTRIES);
        short.find_map(|entries| entries.with_value(digits)).map(|entry| entry.value)
    }

    /// Whether a slip in this name could as well be somebody or something else.
    pub fn is_personal(&self, name: Name, param: &str) -> bool {
        let Some(lexicon) = self.spec.lexicons.get(name.lexicon as usize) else { return true };
        let is_personal = |name: &str| lang::ALL.iter().any(|language| language.is_personal(name));
        let holds_people = || {
            let is_person = |entry: &Entry| entry.listed().any(is_personal);
            let sampled = lexicon.entries.len().min(MOST_NUMBERED_ENTRIES);
            lexicon.name.as_deref().is_some_and(is_personal)
                || lexicon.entries.iter().take(sampled).filter(is_person).count() * 3 > sampled * 2
        };
        *lexicon.holds_people.get_or_init(holds_people) || is_personal(param)
    }
}

const MOST_NAME_TOKENS: usize = 64;
/// A longer lexicon is not read through for one message.
const MOST_NUMBERED_ENTRIES: usize = 200;

/// A key with nothing left of spaces, hyphens and underscores.
fn squeezed(words: &str) -> Vec<u8> {
    let mut key = key(words);
    key.retain(|byte| !b" -_".contains(byte));
    key
}
