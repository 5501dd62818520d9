//! Puts one question together. It shows descriptions and choices, and none of a command's rules.

use super::form::{Answer, CallForm, Form, Sort};
use super::mask::Shown;
use super::options::{self, Offer};
use super::prompts::{Prompts, Template};
use super::{Question, QuestionKind};
use crate::spec::{Command, Param, ParamKind};
use crate::validate::Validator;

/// Longer words are not asked about: to cut them short could lose a condition.
const LONGEST_TEXT: usize = 2_000;
/// A call question lists a choice's values up to this many, and else shows only the first few.
const LISTED_CHOICES: usize = 8;
const SAMPLE_CHOICES: usize = 2;
const OBJECT_FORM: &str =
    "The value of one object is its fields, as in: field=value; list=a; list=b; inner.field=value";

#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub validator: Validator<'a>,
    pub prompts: &'a Prompts,
    /// The command and the parameter that the user has just been asked for.
    pub awaited: Option<(usize, usize)>,
}

impl Wording<'_> {
    /// `may_be_idle`: whether "no request" is an answer. One request for commands that take no values needs only a name.
    pub(super) fn calls(
        self,
        clauses: &Shown,
        commands: &[usize],
        may_be_idle: bool,
        is_one_request: bool,
    ) -> Option<Question> {
        let all = &self.validator.spec.commands;
        let mut options: Vec<_> = commands.iter().map(|&at| (all[at].name.clone(), Answer::Command(at))).collect();
        let mut lines: Vec<_> = commands.iter().map(|&at| self.line(&all[at])).collect();
        let none = add_option(&mut options, "none", Answer::Nothing);
        lines.push(format!("{none}: something else or more, or only under a condition"));
        if may_be_idle {
            lines.push(format!("{}: it asks for nothing", add_option(&mut options, "no_request", Answer::Idle)));
        }
        if let Some((command, param)) = self.awaited.filter(|(command, _)| commands.contains(command)) {
            lines.push(format!(
                "The user has just been asked for the {} of {}.",
                all[command].params[param].name, all[command].name
            ));
        }
        if commands.iter().any(|&at| all[at].params.iter().any(|param| param.object().is_some())) {
            lines.push(OBJECT_FORM.to_owned());
        }
        let slots = [("commands", &*lines.join("\n"))];
        match commands {
            [] => None,
            _ if is_one_request && commands.iter().all(|&at| all[at].params.is_empty()) => {
                self.question(Template::Route, clauses, &slots, Form::Options(options))
            }
            _ => {
                let names = |&at: &usize| (at, all[at].params.iter().map(|param| param.name.clone()).collect());
                let form = CallForm {
                    options,
                    params: commands.iter().map(names).collect(),
                    most_calls: self.validator.spec.limits.calls,
                };
                self.question(Template::Call, clauses, &slots, Form::Calls(form))
            }
        }
    }

    fn line(self, command: &Command) -> String {
        let params: Vec<String> = command.params.iter().map(|param| self.signature(param)).collect();
        let params = if params.is_empty() { String::new() } else { format!("({})", params.join(", ")) };
        match &command.description {
            Some(description) => format!("{}{params}: {}", command.name, one_line(description)),
            None => format!("{}{params}", command.name),
        }
    }

    fn signature(self, param: &Param) -> String {
        let kind = match &param.kind {
            ParamKind::Choice(choice) => {
                let mut values: Vec<String> = options::shared(self.validator, choice)
                    .take(LISTED_CHOICES + 1)
                    .map(|value| one_line(&value))
                    .collect();
                if values.len() > LISTED_CHOICES || choice.open || values.is_empty() {
                    values.truncate(SAMPLE_CHOICES);
                    values.push("…".into());
                }
                values.join("|")
            }
            ParamKind::Object(object) => {
                let fields: Vec<String> = object.fields.params.iter().map(|field| self.signature(field)).collect();
                format!("object({})", fields.join(", "))
            }
            kind => kind.name().to_owned(),
        };
        let about = param.description.as_ref().map(|own| format!(" ({})", one_line(own))).unwrap_or_default();
        format!("{}{}: {kind}{about}", param.name, if param.list { "[]" } else { "" })
    }

    pub(super) fn value(self, fragment: &Shown, param: &Param) -> Option<Question> {
        let parameter = ("parameter", &*describe(param));
        let pick = |mut options: Vec<(String, Answer)>, mut listed: Vec<String>| {
            listed.push(format!(
                "{} (if another, no value or unsure)",
                add_option(&mut options, "none", Answer::Nothing)
            ));
            self.question(
                Template::Choice,
                fragment,
                &[parameter, ("options", &listed.join(", "))],
                Form::Options(options),
            )
        };
        match &param.kind {
            // What was hidden would be lost.
            _ if fragment.has_secret => None,
            ParamKind::Boolean => {
                let options = [true, false].map(|value| (value.to_string(), Answer::Boolean(value)));
                pick(options.to_vec(), options.map(|(name, _)| name).to_vec())
            }
            ParamKind::Choice(choice) => {
                let offers = options::offers(self.validator, choice, &fragment.string);
                let listed: Vec<String> = offers.iter().map(list).collect();
                let values = offers.into_iter().map(|offer| offer.value);
                if choice.open {
                    let form = Form::Label { known: values.collect(), regex: choice.regex.clone() };
                    self.question(Template::Label, fragment, &[parameter, ("options", &listed.join(", "))], form)
                } else if listed.is_empty() {
                    None
                } else {
                    pick(values.map(|value| (value.clone(), Answer::Choice(value))).collect(), listed)
                }
            }
            kind => {
                let (sort, example) = Sort::of(kind)?;
                let form = Form::Phrase { sort, locale: self.validator.setting.locale };
                self.question(
                    Template::Phrase,
                    fragment,
                    &[parameter, ("type", kind.name()), ("example", example)],
                    form,
                )
            }
        }
    }

    fn question(self, template: Template, words: &Shown, slots: &[(&str, &str)], form: Form) -> Option<Question> {
        let kind = match template {
            Template::Route => QuestionKind::Route,
            Template::Call => QuestionKind::Call,
            _ => QuestionKind::Value,
        };
        if !words.has_words && kind != QuestionKind::Call || words.string.chars().nth(LONGEST_TEXT).is_some() {
            return None;
        }
        let prompt = self.prompts.render(template, &[slots, &[("text", &words.quoted())]].concat());
        Some(Question::new(kind, prompt, form))
    }
}

/// Gives the name that it has been added under, which no other option has.
fn add_option(options: &mut Vec<(String, Answer)>, name: &str, answer: Answer) -> String {
    let mut name = name.to_owned();
    while options.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&name)) {
        name += "_of_these";
    }
    options.push((name.clone(), answer));
    name
}

fn describe(param: &Param) -> String {
    match param.description.as_ref().or(param.names.first()).filter(|said| **said != param.name) {
        Some(said) => format!("{} ({})", param.name, one_line(said)),
        None => param.name.clone(),
    }
}

fn list(offer: &Offer) -> String {
    one_line(&offer.name.as_ref().map_or_else(|| offer.value.clone(), |name| format!("{} ({name})", offer.value)))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
