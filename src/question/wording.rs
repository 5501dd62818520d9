//! Puts one question together. It shows descriptions and choices, and none of a command's rules.

use super::form::{Answer, Form, Sort};
use super::mask::Shown;
use super::options::{self, Offer};
use super::prompts::{Prompts, Template};
use super::{Question, QuestionKind};
use crate::spec::{Command, Param, ParamKind};
use crate::validate::Validator;

/// Longer words are not asked about: to cut them short could lose a condition.
const LONGEST_TEXT: usize = 2_000;

#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub validator: Validator<'a>,
    pub prompts: &'a Prompts,
}

impl Wording<'_> {
    /// `may_be_idle`: whether "no request" is an answer.
    pub fn route(self, clause: &Shown, commands: &[usize], may_be_idle: bool) -> Option<Question> {
        let all = &self.validator.spec.commands;
        let mut commands = commands.to_vec();
        // In the spec's order, so that clauses which differ only in their values share an answer.
        commands.sort_unstable();
        let mut options: Vec<_> = commands.iter().map(|&at| (all[at].name.clone(), Answer::Command(at))).collect();
        let mut lines: Vec<_> = commands.iter().map(|&at| line(&all[at])).collect();
        let none = add_option(&mut options, "none", Answer::Nothing);
        lines.push(format!("{none}: something else or more, or only under a condition"));
        if may_be_idle {
            lines.push(format!("{}: it asks for nothing", add_option(&mut options, "no_request", Answer::Idle)));
        }
        let slots = [("commands", &*lines.join("\n"))];
        self.question(Template::Route, clause, &slots, Form::Options(options))
    }

    /// `may_be_idle`: whether "these words are no value at all" is an answer.
    pub fn value(self, fragment: &Shown, param: &Param, may_be_idle: impl FnOnce() -> bool) -> Option<Question> {
        let parameter = ("parameter", &*describe(param));
        let pick = |mut options: Vec<(String, Answer)>, mut listed: Vec<String>| {
            listed.push(format!("{} (if another or unsure)", add_option(&mut options, "none", Answer::Nothing)));
            if may_be_idle() {
                let name = add_option(&mut options, "filler", Answer::Idle);
                listed.push(format!("{name} (if they specify nothing)"));
            }
            self.question(
                Template::Choice,
                fragment,
                &[parameter, ("options", &listed.join(", "))],
                Form::Options(options),
            )
        };
        match &param.kind {
            ParamKind::Text { .. } => {
                self.question(Template::Excerpt, fragment, &[parameter], Form::Excerpt(fragment.string.clone()))
            }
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
        if !words.has_words || words.string.chars().nth(LONGEST_TEXT).is_some() {
            return None;
        }
        let kind = if matches!(template, Template::Route) { QuestionKind::Route } else { QuestionKind::Value };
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

fn line(command: &Command) -> String {
    match &command.description {
        Some(description) => format!("{}: {}", command.name, one_line(description)),
        None => command.name.clone(),
    }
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
