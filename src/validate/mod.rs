//! The one validator. Rules, LLM answers, follow-up messages and other programs' tool calls all
//! arrive as [`Draft`]s, and leave as [`Checked`] calls, which nothing else can make.

mod amount;
mod catalog;
mod check;
mod checked;
mod flaw;
mod json;
mod object;
mod range;
mod string;
mod time;
mod typed;

pub(crate) use catalog::Catalog;
pub(crate) use checked::{Checked, Item, Objection, Slot};
pub(crate) use flaw::{Breach, Flaw};
pub(crate) use typed::{Typed, fits_json};

use serde_json::Value;

use crate::draft::{Arg, Draft, Given, Routed, Source};
use crate::request::Request;
use crate::spec::{Command, Constant, Param, ParamKind, Spec};
use crate::text::Span;
use crate::value::Reading;
use crate::value::time::Setting;

/// What the calls of one message are judged against.
#[derive(Clone, Copy)]
pub(crate) struct Validator<'a> {
    pub spec: &'a Spec,
    pub catalog: &'a Catalog,
    pub request: &'a Request,
    pub setting: &'a Setting,
}

/// What is known about drafts besides their content.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing<'a> {
    /// The user has seen exactly these calls, and said yes.
    pub confirmed: bool,
    /// The host chose to have an LLM make the call, so that alone needs no yes.
    pub tool_call: bool,
    /// Arguments of a tool call that its command does not have.
    pub unknown_params: &'a [String],
}

/// A parameter, and the validator that is about to give it a value.
#[derive(Clone, Copy)]
struct Target<'a> {
    validator: Validator<'a>,
    command: &'a Command,
    index: usize,
    param: &'a Param,
    /// An hour with no am or pm is in the morning.
    morning: bool,
}

/// A value in its parameter's type, not yet held to the parameter's rules.
struct Converted {
    value: Typed,
    alternatives: Vec<Typed>,
}

impl From<Typed> for Converted {
    fn from(value: Typed) -> Self {
        Self { value, alternatives: Vec::new() }
    }
}

impl<'a> Validator<'a> {
    /// One call for each draft. They go in together, because `sum()` spans them.
    pub fn validate(self, drafts: &[Draft], standing: Standing) -> Vec<Checked> {
        let mut calls: Vec<_> = drafts.iter().map(|draft| self.call(draft, standing)).collect();
        let failures: Vec<_> = calls.iter().map(|call| check::failures(self, call, &calls)).collect();
        for (call, failures) in calls.iter_mut().zip(failures).filter(|(call, _)| !call.is_unsure) {
            call.objections.extend(failures);
        }
        calls
    }

    /// Whether `value` is written as results write this parameter, and so needs no reading.
    pub fn is_canonical(self, command: &'a Command, param: usize, value: &Value) -> bool {
        json::typed(self.target(command, param), value).is_ok_and(|typed| match &typed {
            Typed::Choice(choice) => self.target(command, param).offers(choice),
            _ => true,
        })
    }

    /// The reading of all of `words` that the parameter takes; or else, to explain the refusal, any.
    pub fn reading_for(self, command: &'a Command, param: usize, words: &str) -> Result<Reading, Option<Reading>> {
        let target = self.target(command, param);
        if matches!(target.param.kind, ParamKind::Choice(_) | ParamKind::Boolean) {
            return Err(None);
        }
        let mut readings = json::whole_readings(target, words);
        match readings.iter().position(|reading| target.convert_reading(reading).is_ok()) {
            Some(fitting) => Ok(readings.swap_remove(fitting)),
            None => Err(readings.into_iter().next()),
        }
    }

    /// The request's value for a key of the state, or else the spec's.
    pub fn state(self, key: &str) -> Option<&'a Value> {
        self.request.state.get(key).or_else(|| self.spec.state.get(key))
    }

    /// The value of `state.a.b`.
    pub fn state_at(self, path: &[impl AsRef<str>]) -> Option<&'a Value> {
        let (key, inner) = path.split_first()?;
        inner.iter().try_fold(self.state(key.as_ref())?, |value, key| value.get(key.as_ref()))
    }

    /// `command` may be the fields of an object.
    fn target(self, command: &'a Command, index: usize) -> Target<'a> {
        Target { validator: self, command, index, param: &command.params[index], morning: false }
    }

    fn call(self, draft: &Draft, standing: Standing) -> Checked {
        let command = &self.spec.commands[draft.command];
        let slot = |index| Target { morning: draft.morning, ..self.target(command, index) }.slot(&draft.args);
        let rests_on_llm = draft.by == Routed::Llm || draft.args.iter().any(|arg| arg.source == Source::Llm);
        let is_doubted = rests_on_llm && !command.trust_llm && !standing.tool_call;

        // A command that may not be the one meant is refused only once it has been picked.
        let refusal =
            if draft.rivals.is_empty() && !draft.is_unsure { self.refusal(draft.command, rests_on_llm) } else { None };
        let rival = |rival: &Draft| self.call(&Draft { rivals: Vec::new(), ..rival.clone() }, standing);
        let rivals = (!draft.rivals.is_empty()).then(|| Objection::Rivals(draft.rivals.iter().map(rival).collect()));
        let is_for_a_param = |span: Span| {
            draft
                .args
                .iter()
                .any(|arg| matches!(arg.given, Given::Unread) && arg.span.is_some_and(|own| own.contains(span)))
        };
        let unread = draft.unread.iter().copied().filter(|&span| !is_for_a_param(span)).map(Objection::Unread);
        let is_all_read = draft.unread.is_empty() && draft.args.iter().all(Arg::is_read);
        let unsure = (draft.is_unsure && is_all_read).then_some(Objection::Unsure(draft.span));
        let unknown = standing.unknown_params.iter().cloned().map(Objection::UnknownParam);
        Checked {
            command: draft.command,
            by: draft.by,
            confidence: draft.confidence,
            morning: draft.morning,
            needs_yes: draft.needs_yes,
            occasion: draft.occasion.clone(),
            is_unsure: draft.is_unsure,
            slots: (0..command.params.len()).map(slot).collect(),
            objections: refusal.into_iter().chain(rivals).chain(unread).chain(unsure).chain(unknown).collect(),
            awaits_yes: (command.confirm || is_doubted || draft.needs_yes) && !standing.confirmed,
        }
    }

    /// Why this speaker may not have the command here, whatever its values.
    fn refusal(self, index: usize, rests_on_llm: bool) -> Option<Objection> {
        let command = &self.spec.commands[index];
        let is_offered = |name: &String| {
            self.spec.channels.get(name).is_some_and(|on| on.commands.contains(&index) || on.default == Some(index))
        };
        if !command.roles.is_empty() && !command.roles.iter().any(|role| self.request.roles.contains(role)) {
            Some(Objection::Roles)
        } else if !self.spec.channels.is_empty() && !self.request.channel.as_ref().is_none_or(is_offered) {
            Some(Objection::NotOffered)
        } else if rests_on_llm && !command.llm {
            Some(Objection::RulesOnly)
        } else {
            None
        }
    }
}

impl Target<'_> {
    fn slot(self, args: &[Arg]) -> Slot {
        let own = || args.iter().filter(|arg| arg.param == self.index);
        let most = self.validator.spec.limits.items;
        if self.param.object().is_some() && own().nth(most).is_some() {
            return Slot::list(vec![Item::unsaid(Err(Flaw::TooManyItems(most)))]);
        }
        let mut items: Vec<_> = own().map(|arg| self.item(arg)).collect();
        if items.is_empty() {
            items = match &self.param.default {
                Some(Constant::List(defaults)) => defaults.iter().map(|default| self.default_item(default)).collect(),
                Some(default) => vec![self.default_item(default)],
                None if self.param.optional => return Slot::absent(),
                // Its fields have their own defaults and questions.
                None if self.param.object().is_some() && !self.param.list => vec![object::unsaid(self)],
                None => vec![Item::unsaid(Err(Flaw::Missing))],
            };
        }
        if self.param.list { Slot::list(items) } else { Slot::single(items) }
    }

    fn default_item(self, default: &Constant) -> Item {
        let given = match default {
            Constant::Boolean(value) => Given::Boolean(*value),
            Constant::Text(text) => Given::Text(text.clone()),
            Constant::Reading(reading) => Given::Reading(reading.clone()),
            Constant::List(_) | Constant::Null => return Item::unsaid(Err(Flaw::WrongType)),
        };
        self.item(&Arg { param: self.index, given, span: None, source: Source::Grammar })
    }

    fn item(self, arg: &Arg) -> Item {
        if let Some(item) = object::item(self, arg) {
            return item;
        }
        let (outcome, alternatives) = match self.convert(&arg.given) {
            Ok(converted) => self.settle(converted, arg.source),
            Err(flaw) => (Err(flaw), Vec::new()),
        };
        let is_now = matches!(&arg.given, Given::Reading(Reading::Time(time)) if time.is_now());
        Item { outcome, alternatives, is_now, span: arg.span, source: arg.source, fields: Vec::new() }
    }

    /// Holds a value to the rules, and decides whether its other readings are worth a question.
    fn settle(self, converted: Converted, source: Source) -> (Result<Typed, Flaw>, Vec<Typed>) {
        let Converted { value, alternatives } = converted;
        let possible = || alternatives.iter().filter(|other| self.admit(other, source).is_ok()).cloned();
        let asks =
            matches!(&self.param.kind, ParamKind::DateTime(options) | ParamKind::Time(options) if options.ask_meridiem);
        let outcome = match self.admit(&value, source) {
            Ok(()) if asks && possible().next().is_some() => {
                Err(Flaw::Ambiguous([value].into_iter().chain(possible()).collect()))
            }
            Ok(()) => Ok(value),
            Err(_) if possible().next().is_some() => Err(Flaw::Ambiguous(possible().collect())),
            Err(flaw) => Err(flaw),
        };
        (outcome, alternatives)
    }

    fn convert(self, given: &Given) -> Result<Converted, Flaw> {
        match given {
            Given::Reading(reading) => self.convert_reading(reading),
            Given::Part(whole, part) => time::convert_part(self, whole, *part),
            Given::Boolean(value) => json::typed(self, &Value::Bool(*value)).map(Into::into),
            Given::Choice(text) => json::from_string(self, text).map(Into::into),
            Given::Text(text) => json::from_string(self, &crate::text::unmarked(text)).map(Into::into),
            Given::Json(value) => json::typed(self, value).map(Into::into),
            Given::OneOf(options) => {
                let options: Vec<_> =
                    options.iter().filter_map(|option| json::from_string(self, option).ok()).collect();
                Err(if options.is_empty() { Flaw::Missing } else { Flaw::Ambiguous(options) })
            }
            Given::Object(_) => Err(Flaw::WrongType),
            Given::Unread => Err(Flaw::Unread),
        }
    }

    fn convert_reading(self, reading: &Reading) -> Result<Converted, Flaw> {
        match (&self.param.kind, reading) {
            (_, Reading::Faulty(fault)) => Err(fault.cause.into()),
            (ParamKind::Number { .. } | ParamKind::Money { .. }, _) => amount::convert(self, reading).map(Into::into),
            (ParamKind::Range(_), _) => range::convert(self, reading).map(Into::into),
            (ParamKind::Email, Reading::Email(text))
            | (ParamKind::Url, Reading::Url(text))
            | (ParamKind::Phone, Reading::Phone(text))
            | (ParamKind::Ip, Reading::Ip(text)) => Ok(Typed::Text(text.clone()).into()),
            (ParamKind::Choice(_), Reading::Number(number)) => Ok(Typed::Choice(number.normalize().to_string()).into()),
            _ => time::convert(self, reading),
        }
    }

    /// Whether a value of the right type keeps the parameter's own rules.
    fn admit(self, value: &Typed, source: Source) -> Result<(), Flaw> {
        match value {
            Typed::Number(_) | Typed::Money { .. } => amount::admit(self, value),
            Typed::Choice(choice) => string::admit_choice(self, choice, source),
            Typed::Text(text) => string::admit_text(self, text, source),
            Typed::Range { .. } => range::admit(self, value),
            Typed::Object(_) => Ok(()),
            _ => time::admit(self, value),
        }
    }
}
