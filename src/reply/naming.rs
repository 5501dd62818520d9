//! What to call a parameter or a choice in front of a user.

use std::mem::discriminant;

use super::{Language, Line, Speaker};
use crate::spec::{Choice, Command, Entry, Param, ParamKind};

impl<'a> Speaker<'a> {
    /// The author's name for a parameter, or else a word for its type. An English identifier is words, but only to
    /// a reader of English.
    pub(super) fn label(self, command: &Command, param: &Param) -> Option<String> {
        let own = spaced(&param.name);
        let by_type = || self.type_name(&param.kind).filter(|_| is_alone_of_its_type(command, param));
        let is_its_own = |label: &&str| {
            command.params.iter().filter(|other| korean_label(&spaced(&other.name)) == Some(label)).count() == 1
        };
        let name = match self.language {
            Language::Korean => self
                .korean_name(param)
                .or_else(by_type)
                .or_else(|| param.names.iter().find_map(|name| korean_label(name)))
                .or_else(|| korean_label(&own).filter(is_its_own))
                .or(param.names.first().map(String::as_str)),
            Language::English => {
                let is_noun = own.is_ascii() && !self.language.text(Line::NoNouns).split(", ").any(|word| word == own);
                self.language.pick(&param.names).or(is_noun.then_some(&*own)).or_else(by_type)
            }
        };
        name.map(str::to_owned)
    }

    /// As [`Self::label`], with a general word where there is no other.
    pub(super) fn name(self, command: &Command, param: &Param) -> String {
        self.label(command, param).unwrap_or_else(|| {
            let general = self.language.text(match param.kind {
                ParamKind::Choice(_) | ParamKind::Boolean => Line::AChoice,
                ParamKind::Text { .. } => Line::AText,
                _ => Line::AValue,
            });
            self.type_name(&param.kind).unwrap_or(general).to_owned()
        })
    }

    /// As [`Self::name`], to stand in a sentence.
    pub(super) fn the_name(self, command: &Command, param: &Param) -> String {
        self.language.say(Line::TheName, &[&self.name(command, param)])
    }

    fn korean_name(self, param: &Param) -> Option<&str> {
        Language::Korean.pick(param.names.iter().chain([&param.name]))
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
            return value.replace('_', " ");
        }
        self.other_names(choice, value).into_iter().find(is_own).unwrap_or(value).to_owned()
    }

    /// A name for each of these values, no two alike. Those that would share one go by a name that none of the others
    /// has, or failing that by their value.
    pub(super) fn choice_names(self, choice: &Choice, values: &[String]) -> Vec<String> {
        let usual: Vec<_> = values.iter().map(|value| self.choice_name(choice, value)).collect();
        let name = |(value, name): (&String, &String)| {
            if usual.iter().filter(|other| *other == name).count() == 1 {
                return name.clone();
            }
            let others = values.iter().zip(&usual).filter(|(other, _)| *other != value);
            let taken: Vec<&str> = others
                .flat_map(|(other, name)| self.other_names(choice, other).into_iter().chain([&**other, &**name]))
                .collect();
            let is_telling = |name: &&str| Language::of(name) == self.language && !taken.contains(name);
            self.other_names(choice, value).into_iter().find(is_telling).unwrap_or(value).to_owned()
        };
        let mut names: Vec<_> = values.iter().zip(&usual).map(name).collect();
        // A value may be what a third is called, and only values are sure to differ.
        if names.iter().enumerate().any(|(at, name)| names[..at].contains(name)) {
            names = values.to_vec();
        }
        names
    }

    fn other_names<'v>(self, choice: &'v Choice, value: &'v str) -> Vec<&'v str>
    where
        'a: 'v,
    {
        let in_lexicon = self.validator.choice_entry(choice, value).into_iter().flat_map(Entry::names);
        let mut names: Vec<&str> = in_lexicon.collect();
        names.extend(self.validator.state_names(choice, value));
        names
    }
}

/// Choices are of one type only when they offer the same values.
pub(super) fn is_alone_of_its_type(command: &Command, param: &Param) -> bool {
    let is_alike = |other: &&Param| match (&other.kind, &param.kind) {
        (ParamKind::Choice(other), ParamKind::Choice(own)) => {
            other.lexicons == own.lexicons && other.state_keys == own.state_keys
        }
        (other, own) => discriminant(other) == discriminant(own),
    };
    command.params.iter().filter(is_alike).count() == 1
}

/// Whether a boolean says only whether the thing is on.
pub(super) fn is_switch(param: &Param) -> bool {
    let switches = Language::English.text(Line::SwitchNames);
    param.names.is_empty() && switches.split(", ").any(|name| name == param.name)
}

/// `max_price` and `maxPrice` as "max price". Capitals that stand together stay: "VPN name".
pub(super) fn spaced(name: &str) -> String {
    let (mut words, mut letters) = (String::new(), name.chars().peekable());
    while let Some(letter) = letters.next() {
        if letter.is_uppercase()
            && words.ends_with(char::is_lowercase)
            && letters.peek().is_some_and(|next| next.is_lowercase())
        {
            words.push(' ');
            words.extend(letter.to_lowercase());
        } else {
            words.push(if letter == '_' { ' ' } else { letter });
        }
    }
    words
}

fn korean_label(name: &str) -> Option<&'static str> {
    let last = name.rsplit(' ').next()?;
    let mut rows = include_str!("../../lexicons/labels.tsv").lines().filter(|row| !row.starts_with('#'));
    rows.find_map(|row| row.split_once('\t').filter(|(_, names)| names.split(", ").any(|own| own == last)))
        .map(|(label, _)| label)
}
