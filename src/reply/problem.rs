//! A sentence for each thing that can be wrong, made from the constraint that was broken.

use super::naming::{is_alone_of_its_type, is_switch};
use super::{Language, Line, Speaker, excerpt, value};
use crate::arrange::Arrange;
use crate::spec::{Choice, Command, Comparison, Operand, Param, ParamKind};
use crate::text::Span;
use crate::validate::{Breach, Checked, Flaw, Item, Objection, Typed, Validator};

/// Up to this many choices are listed in full. Of more, a few are given as examples.
const LISTED_CHOICES: usize = 8;
const SAMPLE_CHOICES: usize = 3;
/// So many are listed for a user who asks what there is.
const OPTIONS_ON_REQUEST: usize = 20;

/// The values that the question for a parameter lists, in its order. None if it gives only examples.
pub(crate) fn listed_choices(validator: Validator, param: &Param, language: Language) -> Vec<String> {
    let ParamKind::Choice(choice) = &param.kind else { return Vec::new() };
    let values = first_values(validator, choice, OPTIONS_ON_REQUEST);
    let Some(ask) = param.ask.as_ref().and_then(|ask| ask.get(language.code())).map(str::to_lowercase) else {
        return if values.len() > LISTED_CHOICES { Vec::new() } else { values };
    };
    let place = |value: &str| {
        let names = validator.choice_entry(choice, value).into_iter().flat_map(|entry| entry.names());
        let names = names.chain([value]).map(|name| name.replace('_', " ").to_lowercase());
        names.filter_map(|name| ask.find(&name)).min()
    };
    let mut named: Vec<_> = values.into_iter().filter_map(|value| Some((place(&value)?, value))).collect();
    named.arrange();
    // One name inside another would shift every place after it.
    let is_list =
        named.len() > 1 && named.windows(2).all(|pair| ask[pair[0].0..pair[1].0].contains([',', ' ', '/', '·']));
    named.into_iter().filter(|_| is_list).map(|(_, value)| value).collect()
}

fn first_values(validator: Validator, choice: &Choice, most: usize) -> Vec<String> {
    super::distinct(validator.choice_values(choice).map(Into::into)).take(most).collect()
}

impl Speaker<'_> {
    /// `command` is that of the call, or the fields of an object. `ask` is the author's question.
    pub(super) fn describe_flaw(
        self,
        (command, param): (&Command, &Param),
        ask: Option<String>,
        item: &Item,
        flaw: &Flaw,
    ) -> String {
        let say = |line, values: &[&str]| self.language.sentence(line, values);
        let name = self.the_name(command, param);
        let said = self.said(param, item);
        let subject = said.as_deref().unwrap_or(self.language.text(Line::ThatValue));
        match flaw {
            Flaw::Missing => ask.unwrap_or_else(|| self.ask_for(command, param)),
            Flaw::InField(_) => say(Line::Unusable, &[&name]),
            Flaw::TooManyItems(limit) => say(Line::TooManyItems, &[&limit.to_string()]),
            Flaw::NoHour(day) => say(Line::AskHour, &[&self.day(*day)]),
            Flaw::NoUnit if matches!(param.kind, ParamKind::Money { .. }) => say(Line::NoCurrency, &[&name]),
            Flaw::NoUnit => say(Line::NoTimeUnit, &[&name]),
            Flaw::Ambiguous(options) => {
                let shown = self.show_options(param, options);
                say(
                    if shown.len() == 1 { Line::DidYouMean } else { Line::WhichValue },
                    &[&self.language.any_of(&shown)],
                )
            }
            Flaw::Unread => item.span.map_or_else(|| say(Line::Unread, &[subject]), |span| self.unread(&[span])),
            Flaw::OutOfRange(breach) => self.describe_breach(&name, param, breach),
            Flaw::Backwards(_) => say(Line::Backwards, &[&name]),
            Flaw::TooManyDigits => say(Line::TooManyDigits, &[&name]),
            Flaw::NotWhole(_) => say(Line::NotWhole, &[&name]),
            Flaw::NotOneValue => say(Line::NotOneValue, &[&name]),
            Flaw::WrongType => match (&param.kind, self.type_name(&param.kind)) {
                (ParamKind::Number { .. }, _) => say(Line::NotANumber, &[&name]),
                (ParamKind::Boolean, _) => say(Line::NotABoolean, &[&name]),
                (_, Some(kind)) => say(Line::NotOfType, &[subject, kind]),
                (_, None) => say(Line::Unusable, &[&name]),
            },
            Flaw::WrongUnit => match param.kind.of_ends() {
                ParamKind::Number { percent: true, .. } => say(Line::WrongUnit, &[&name, "%"]),
                ParamKind::Number { unit: Some(unit), .. } => say(Line::WrongUnit, &[&name, value::symbol(*unit)]),
                ParamKind::Number { .. } => say(Line::TakesNoUnit, &[&name]),
                ParamKind::Money { currency: Some(only), .. } => say(Line::WrongCurrency, &[&name, only]),
                ParamKind::Money { .. } => say(Line::NoCurrency, &[&name]),
                _ => say(Line::Unusable, &[&name]),
            },
            Flaw::NoSuchDate => say(Line::NoSuchDate, &[subject]),
            Flaw::NoSuchTime => say(Line::NoSuchTime, &[subject]),
            Flaw::BadFormat(text) => {
                let text = text.as_deref().map_or_else(|| subject.to_owned(), excerpt);
                say(Line::BadFormat, &[&text, self.type_name(&param.kind).unwrap_or(&self.name(command, param))])
            }
            Flaw::TooLong { limit, .. } => say(Line::TooLong, &[&name, &limit.to_string()]),
            Flaw::UnknownValue(text) => match self.choices(param) {
                names if (1..=LISTED_CHOICES).contains(&names.len()) => {
                    say(Line::UnknownAmong, &[&excerpt(text), &self.language.any_of(&names)])
                }
                _ => say(Line::UnknownValue, &[&excerpt(text)]),
            },
        }
    }

    /// The words that gave an item, in quotes: from the message, or from a tool call's argument.
    fn said(self, param: &Param, item: &Item) -> Option<String> {
        let argument = || self.validator.request.params.get(&param.name)?.as_str();
        item.span.map(|span| self.text.typed(span)).or_else(argument).map(excerpt)
    }

    /// The names of a parameter's choices: one more than are ever listed, at most.
    fn choices(self, param: &Param) -> Vec<String> {
        let ParamKind::Choice(choice) = &param.kind else { return Vec::new() };
        self.choice_names(choice, &first_values(self.validator, choice, LISTED_CHOICES + 1))
    }

    /// What can be chosen, unless the question says so itself.
    pub fn options(self, call: &Checked, param: usize) -> Option<String> {
        let param = &self.command(call).params[param];
        let ParamKind::Choice(choice) = &param.kind else { return None };
        let names = self.choice_names(choice, &first_values(self.validator, choice, OPTIONS_ON_REQUEST + 1));
        let is_authors = param.ask.as_ref().is_some_and(|ask| ask.get(self.language.code()).is_some());
        match names.len() {
            count if count == 0 || (2..=LISTED_CHOICES).contains(&count) && !is_authors => None,
            ..=OPTIONS_ON_REQUEST => Some(self.language.sentence(Line::TheOptions, &[&self.language.any_of(&names)])),
            _ => Some(self.language.sentence(Line::SomeOptions, &[&names[..OPTIONS_ON_REQUEST].join(", ")])),
        }
    }

    /// That a word which was given for a choice is none of its values.
    pub fn unlisted(self, call: &Checked, param: usize, word: Span) -> Option<String> {
        let (said, kind) = (self.text.typed(word), &self.command(call).params[param].kind);
        (matches!(kind, ParamKind::Choice(_)) && super::is_quotable(said))
            .then(|| self.language.sentence(Line::UnknownValue, &[&excerpt(said)]))
    }

    fn ask_for(self, command: &Command, param: &Param) -> String {
        let say = |line, values: &[&str]| self.language.sentence(line, values);
        let (name, is_named) = (self.the_name(command, param), self.label(command, param).is_some());
        let choices = self.choices(param);
        match &param.kind {
            ParamKind::Choice(_) if choices.len() > LISTED_CHOICES => {
                let sample = self.language.any_of(&choices[..SAMPLE_CHOICES]);
                if is_named { say(Line::AskNamedSuchAs, &[&name, &sample]) } else { say(Line::AskSuchAs, &[&sample]) }
            }
            ParamKind::Choice(_) if choices.len() > 1 => {
                let all = self.language.any_of(&choices);
                if is_named { say(Line::AskNamedAmong, &[&name, &all]) } else { say(Line::AskAmong, &[&all]) }
            }
            ParamKind::Object(object) if param.names.is_empty() => {
                let wanted = object.fields.params.iter().find(|field| field.is_required());
                wanted.map_or_else(|| say(Line::AskValue, &[&name]), |field| self.ask_for(&object.fields, field))
            }
            ParamKind::Boolean if is_switch(param) => say(Line::AskSwitch, &[]),
            ParamKind::Boolean => say(Line::AskBoolean, &[&self.name(command, param)]),
            ParamKind::Duration(_) if is_alone_of_its_type(command, param) => say(Line::AskDuration, &[]),
            ParamKind::Date(_) | ParamKind::DateTime(_) | ParamKind::Interval(_)
                if is_alone_of_its_type(command, param) =>
            {
                let wanted = self.language.say(Line::TheName, &[self.type_name(&param.kind).unwrap_or_default()]);
                say(Line::AskWhen, &[if param.names.is_empty() { &wanted } else { &name }])
            }
            _ => say(Line::AskValue, &[&name]),
        }
    }

    fn describe_breach(self, name: &str, param: &Param, breach: &Breach) -> String {
        let say = |line, values: &[&str]| self.language.sentence(line, values);
        let show = |bound: &Option<Typed>| bound.as_ref().map(|bound| self.show(param, bound)).unwrap_or_default();
        let (min, max) = (show(&breach.min), show(&breach.max));
        let has_both = breach.min.is_some() && breach.max.is_some();
        match breach.value {
            Typed::Date(_) | Typed::Time(_) | Typed::DateTime(_) | Typed::Interval { .. } => {
                let value = self.show(param, &breach.value);
                let broken = if breach.is_below { &breach.min } else { &breach.max };
                match (breach.is_below, broken.as_ref().is_some_and(|bound| self.is_present(bound))) {
                    (true, true) => say(Line::AlreadyPast, &[&value]),
                    (false, true) => say(Line::NotYet, &[&value]),
                    (true, false) => say(Line::TooEarly, &[&value, &min]),
                    (false, false) => say(Line::TooLate, &[&value, &max]),
                }
            }
            _ if has_both => say(Line::Outside, &[name, &min, &max]),
            _ if breach.is_below => say(Line::Below, &[name, &min]),
            _ => say(Line::Above, &[name, &max]),
        }
    }

    pub(super) fn describe_objection(self, call: &Checked, objection: &Objection) -> String {
        let say = |line, values: &[&str]| self.language.sentence(line, values);
        match objection {
            Objection::Roles => say(Line::Denied, &[]),
            Objection::NotOffered => say(Line::NotOffered, &[]),
            Objection::RulesOnly => say(Line::RulesOnly, &[]),
            Objection::Unread(span) => self.unread(&[*span]),
            Objection::Unsure(_) => say(Line::Unsure, &[]),
            Objection::UnknownParam(name) => say(Line::UnknownParam, &[&excerpt(name)]),
            Objection::NoneOf { group, .. } => {
                let command = self.command(call);
                let group = &command.any_of[*group];
                let names: Vec<_> =
                    group.params.iter().map(|&at| self.the_name(command, &command.params[at])).collect();
                let authors = self.authors_text(group.otherwise.as_ref(), call, None);
                authors.unwrap_or_else(|| say(Line::AskValue, &[&self.language.any_of(&names)]))
            }
            Objection::Rivals(rivals) => {
                let calls: Vec<_> = [call].into_iter().chain(rivals).collect();
                let numbered = |(number, option)| format!("({number}) {option}");
                let options: Vec<_> = (1..).zip(self.restate_rivals(&calls)).map(numbered).collect();
                say(Line::WhichCommand, &[&options.join(" ")])
            }
            Objection::FailedCheck { check, blamed, against } => {
                let check = &self.command(call).checks[*check];
                let generated = || {
                    let (param, value) = blamed.as_ref()?;
                    self.describe_comparison(
                        call,
                        (&check.left, check.comparison, &check.right),
                        (*param, value),
                        against,
                    )
                };
                let authors = self.authors_text(check.otherwise.as_ref(), call, blamed.as_ref());
                // The author's reason in another language says more than the bare condition.
                let foreign =
                    || Some(self.fill_wording(check.otherwise.as_ref()?.get_or_first(""), call, blamed.as_ref()));
                authors.or_else(generated).or_else(foreign).unwrap_or_else(|| say(Line::CheckFailed, &[]))
            }
        }
    }

    fn describe_comparison(
        self,
        call: &Checked,
        (left, comparison, right): (&Operand, Comparison, &Operand),
        (param, value): (usize, &Typed),
        against: &Option<Typed>,
    ) -> Option<String> {
        let command = self.command(call);
        let param = &command.params[param];
        let is_on_left = matches!(left, Operand::Param { .. } | Operand::Sum(_));
        let (own, other, comparison) =
            if is_on_left { (left, right, comparison) } else { (right, left, turned(comparison)?) };
        let is_moment =
            matches!(against, Some(Typed::Date(_) | Typed::Time(_) | Typed::DateTime(_) | Typed::Interval { .. }));
        let line = match (comparison, is_moment) {
            (Comparison::In | Comparison::NotIn, _) => {
                return Some(self.language.sentence(Line::CheckIn, &[&self.show(param, value)]));
            }
            (Comparison::Equal, _) => Line::CheckEqual,
            (Comparison::NotEqual, _) => Line::CheckNotEqual,
            (Comparison::Less, true) => Line::CheckBefore,
            (Comparison::Less, false) => Line::CheckLess,
            (Comparison::LessOrEqual, true) => Line::CheckNotAfter,
            (Comparison::LessOrEqual, false) => Line::Above,
            (Comparison::Greater, true) => Line::CheckAfter,
            (Comparison::Greater, false) => Line::CheckGreater,
            (Comparison::GreaterOrEqual, true) => Line::CheckNotBefore,
            (Comparison::GreaterOrEqual, false) => Line::Below,
        };
        let subject = match own {
            Operand::Sum(_) => self.language.say(Line::TotalOf, &[&self.name(command, param)]),
            _ => self.the_name(command, param),
        };
        let limit = match other {
            Operand::Param { param, field: None } => self.the_name(command, &command.params[*param]),
            _ => self.show(param, against.as_ref()?),
        };
        Some(self.language.sentence(line, &[&subject, &limit]))
    }
}

/// The comparison that says the same with its sides exchanged.
fn turned(comparison: Comparison) -> Option<Comparison> {
    Some(match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::LessOrEqual => Comparison::GreaterOrEqual,
        Comparison::Greater => Comparison::Less,
        Comparison::GreaterOrEqual => Comparison::LessOrEqual,
        Comparison::Equal | Comparison::NotEqual => comparison,
        Comparison::In | Comparison::NotIn => return None,
    })
}
