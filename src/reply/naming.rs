//! What to call a command, a parameter or a choice in front of a user.

use std::mem::discriminant;

use super::{Language, Line, Speaker};
use crate::spec::{Choice, Command, Example, Param, ParamKind};

/// Enough examples to see which verb a command goes by.
const EXAMPLES_CONSULTED: usize = 32;

impl Speaker<'_> {
    pub(super) fn title(self, command: &Command) -> String {
        let description = command.description.as_deref().and_then(|text| text.lines().next());
        let description = description.map(|text| text.split(". ").next().unwrap_or(text).trim_end_matches('.'));
        let title = description.filter(|text| Language::of(text) == self.language).or_else(|| match self.language {
            Language::Korean => korean_action(command).or(description),
            Language::English => None,
        });
        title.map_or_else(|| spaced(&command.name), str::to_owned)
    }

    /// The author's name for a parameter, or else a word for its type.
    pub(super) fn name(self, command: &Command, param: &Param) -> String {
        let own = spaced(&param.name);
        let by_type = || self.type_name(&param.kind).filter(|_| is_alone_of_its_type(command, param));
        let name = match self.language {
            Language::Korean => self.korean_name(param).or_else(by_type).or(param.names.first().map(String::as_str)),
            Language::English => {
                self.language.pick(&param.names).or(Some(&*own).filter(|own| own.is_ascii())).or_else(by_type)
            }
        };
        name.unwrap_or(&own).to_owned()
    }

    /// As [`Self::name`], to stand in a sentence.
    pub(super) fn the_name(self, command: &Command, param: &Param) -> String {
        self.language.say(Line::TheName, &[&self.name(command, param)])
    }

    /// Whether a Korean reader would be shown a word that was meant for them.
    pub(super) fn is_named(self, param: &Param) -> bool {
        self.language == Language::English || !param.names.is_empty() || self.korean_name(param).is_some()
    }

    fn korean_name(self, param: &Param) -> Option<&str> {
        Language::Korean.pick(param.names.iter().chain([&param.name]))
    }

    /// What goes before a value that would not explain itself.
    pub(super) fn label(self, command: &Command, param: &Param) -> Option<String> {
        let is_bare = matches!(param.kind, ParamKind::Boolean | ParamKind::Number { unit: None, percent: false, .. });
        (is_bare || !is_alone_of_its_type(command, param)).then(|| self.name(command, param))
    }

    pub(super) fn type_name(self, kind: &ParamKind) -> Option<&'static str> {
        Some(self.language.text(match kind {
            ParamKind::Date(_) => Line::ADate,
            ParamKind::Time(_) => Line::ATime,
            ParamKind::DateTime(_) => Line::ADateAndTime,
            ParamKind::Interval(_) => Line::APeriod,
            ParamKind::Duration(_) => Line::ADuration,
            ParamKind::Money { .. } => Line::AnAmount,
            ParamKind::Recurrence => Line::ASchedule,
            ParamKind::Email => Line::AnEmail,
            ParamKind::Url => Line::AUrl,
            ParamKind::Phone => Line::APhone,
            ParamKind::Ip => Line::AnIp,
            ParamKind::Range(_) => Line::ARange,
            ParamKind::Text { is_address: true, .. } => Line::AnAddress,
            ParamKind::Number { .. }
            | ParamKind::Boolean
            | ParamKind::Choice(_)
            | ParamKind::Text { .. }
            | ParamKind::Object(_) => {
                return None;
            }
        }))
    }

    /// The first name of a value that is in the reply's language.
    pub(super) fn choice_name(self, choice: &Choice, value: &str) -> String {
        let is_own = |name: &&str| Language::of(name) == self.language;
        let is_identifier = value.contains(|c: char| c.is_ascii_digit());
        if is_own(&value) && !is_identifier {
            return spaced(value);
        }
        let in_lexicon = self.validator.choice_entry(choice, value).into_iter().flat_map(|entry| &entry.names);
        let mut names = in_lexicon.map(String::as_str).chain(self.validator.state_names(choice, value));
        names.find(is_own).unwrap_or(value).to_owned()
    }
}

/// Choices are of one type only when they offer the same values.
fn is_alone_of_its_type(command: &Command, param: &Param) -> bool {
    let is_alike = |other: &&Param| match (&other.kind, &param.kind) {
        (ParamKind::Choice(other), ParamKind::Choice(own)) => {
            other.lexicons == own.lexicons && other.state_keys == own.state_keys
        }
        (other, own) => discriminant(other) == discriminant(own),
    };
    command.params.iter().filter(is_alike).count() == 1
}

fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// The noun of the 하다 verb that ends most of a command's examples: 예약, from "회의실 예약해줘".
fn korean_action(command: &Command) -> Option<&str> {
    let nouns: Vec<_> = command.examples.iter().take(EXAMPLES_CONSULTED).filter_map(action_noun).collect();
    nouns.iter().rev().max_by_key(|&noun| nouns.iter().filter(|&other| other == noun).count()).copied()
}

fn action_noun(example: &Example) -> Option<&str> {
    let unmarked = &example.text[example.marks.last().map_or(0, |mark| mark.bytes.end)..];
    let (_, last_word) = unmarked.trim_end_matches(['.', '?', '!', '~', ' ']).rsplit_once(' ')?;
    let noun =
        Language::Korean.text(Line::DoingEndings).split(", ").find_map(|ending| last_word.strip_suffix(ending))?;
    let is_empty_of_meaning = Language::Korean.text(Line::EmptyActions).split(", ").any(|word| word == noun);
    (noun.chars().count() >= 2 && !is_empty_of_meaning).then_some(noun)
}
