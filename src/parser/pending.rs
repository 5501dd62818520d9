//! The stored form of calls that wait for the user's next message.

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::turn::Turn;
use crate::draft::{Arg, Change, Draft, Given, Occasion, Routed, Source};
use crate::reply::Language;
use crate::request::Pending;
use crate::result::{Replaced, Status};
use crate::spec::{Command, Spec};
use crate::text::Span;
use crate::validate::{Checked, Flaw, Item, Objection, Typed};
use crate::value::Reading;
use crate::value::time::{Instant, Time};

const VERSION: u32 = 1;
const LIFETIME: TimeDelta = TimeDelta::minutes(10);

/// Whose a stored turn is, and from when.
#[derive(Serialize, Deserialize)]
pub(super) struct Owner {
    version: u32,
    /// The spec's fingerprint. In hexadecimal, since JavaScript would round the number.
    spec: String,
    user: Option<String>,
    channel: Option<String>,
    at: Instant,
    pub language: Language,
}

impl Owner {
    pub fn of(turn: &Turn, language: Language) -> Self {
        Self {
            version: VERSION,
            spec: format!("{:016x}", turn.validator().spec.fingerprint),
            user: turn.request.user.clone(),
            channel: turn.request.channel.clone(),
            at: turn.setting.now,
            language,
        }
    }

    pub fn is_speaker(&self, turn: &Turn) -> bool {
        self.version == VERSION && (&self.user, &self.channel) == (&turn.request.user, &turn.request.channel)
    }

    pub fn has_spec(&self, turn: &Turn) -> bool {
        self.spec == format!("{:016x}", turn.validator().spec.fingerprint)
    }

    pub fn has_lapsed(&self, turn: &Turn) -> bool {
        (turn.setting.now - self.at).abs() > LIFETIME
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    owner: Owner,
    /// What the user was told. Only calls that were shown to them can be confirmed.
    status: Status,
    calls: Vec<StoredCall>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCall {
    command: String,
    by: Routed,
    confidence: f64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    morning: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    needs_yes: bool,
    args: Vec<StoredArg>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<StoredCall>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<Instant>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaces: Option<Replaced>,
    /// The parameter, and the difference in digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    change: Option<(String, String)>,
}

#[derive(Serialize, Deserialize)]
struct StoredArg {
    param: String,
    #[serde(flatten)]
    held: Held,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    by_llm: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Held {
    Value(Value),
    /// "Now", which moves with the conversation.
    Now(bool),
    /// A day that still lacks its hour.
    Day(NaiveDate),
    /// None at all for a value that was refused, so that it is asked for and never dropped.
    Options(Vec<Value>),
    /// An object with a field at fault: what each field holds, by its index.
    Fields(Vec<(usize, Held)>),
}

/// The calls of the previous turn.
pub(super) struct Waiting {
    pub drafts: Vec<Draft>,
    pub status: Status,
    pub language: Language,
    pub has_lapsed: bool,
}

impl Waiting {
    /// `None` when no answer could help.
    pub fn store(turn: &Turn, calls: &[Checked], status: Status, language: Language) -> Option<Pending> {
        let can_be_mended = |call: &Checked| {
            call.objections()
                .iter()
                .all(|objection| objection.param().is_some() || matches!(objection, Objection::Rivals(_)))
        };
        let awaits = matches!(status, Status::Confirm | Status::Missing | Status::Ambiguous | Status::Invalid);
        if !awaits || !calls.iter().all(can_be_mended) {
            return None;
        }
        let spec = turn.validator().spec;
        let calls = calls.iter().map(|call| StoredCall::of(spec, call)).collect();
        let stored = Stored { owner: Owner::of(turn, language), status, calls };
        serde_json::to_value(stored).ok().map(Pending)
    }

    /// `None` when the request has no `pending`, or one that is damaged or somebody else's.
    pub fn restore(turn: &Turn) -> Option<Self> {
        let (request, spec) = (turn.request, turn.validator().spec);
        let stored = Stored::deserialize(&request.pending.as_ref()?.0).ok()?;
        let is_ours = stored.owner.is_speaker(turn)
            && stored.owner.has_spec(turn)
            && (1..=spec.limits.calls).contains(&stored.calls.len());
        let drafts = is_ours.then(|| stored.calls.iter().map(|call| call.draft(spec)).collect::<Option<_>>())??;
        let has_lapsed = stored.owner.has_lapsed(turn);
        Some(Self { drafts, status: stored.status, language: stored.owner.language, has_lapsed })
    }

    /// The language of the speaker's own `pending`, if the spec has changed since it was made.
    pub fn outdated(turn: &Turn) -> Option<Language> {
        let owner = Owner::deserialize(&turn.request.pending.as_ref()?.0).ok()?;
        (owner.is_speaker(turn) && !owner.has_spec(turn)).then_some(owner.language)
    }
}

impl StoredCall {
    pub fn of(spec: &Spec, call: &Checked) -> Self {
        let command = &spec.commands[call.command()];
        let items = command
            .params
            .iter()
            .zip(call.slots())
            .flat_map(|(param, slot)| slot.items().iter().map(move |item| (param, item)));
        let arg = |(param, item): (&crate::spec::Param, &Item)| StoredArg {
            param: param.name.clone(),
            held: Held::of(item),
            by_llm: item.source == Source::Llm,
        };
        Self {
            command: command.name.clone(),
            by: call.by(),
            confidence: call.confidence(),
            morning: call.morning(),
            needs_yes: call.needs_yes(),
            args: items.map(arg).collect(),
            rivals: call.rivals().iter().map(|rival| Self::of(spec, rival)).collect(),
            at: call.occasion().at,
            replaces: call.occasion().replaces.clone(),
            change: call.occasion().change.map(|own| (command.params[own.param].name.clone(), own.by.to_string())),
        }
    }

    /// Without what mattered only until it ran.
    pub fn without_history(mut self) -> Self {
        self.args.iter_mut().for_each(|arg| arg.by_llm = false);
        Self { needs_yes: false, replaces: None, ..self }
    }

    fn occasion(&self, command: &Command) -> Option<Occasion> {
        let change = |(param, by): &(String, String)| {
            let param = command.param(param).filter(|&param| command.params[param].dial.is_some())?;
            Some(Change { param, by: by.parse().ok()? })
        };
        let change = match &self.change {
            Some(stored) => Some(change(stored)?),
            None => None,
        };
        let is_allowed = (self.at.is_none() || command.schedulable)
            && self.replaces.as_ref().is_none_or(|replaced| {
                replaced.command == command.name && replaced.params.keys().all(|name| command.param(name).is_some())
            });
        is_allowed.then(|| Occasion { at: self.at, replaces: self.replaces.clone(), change })
    }

    pub fn draft(&self, spec: &Spec) -> Option<Draft> {
        let command = spec.command(&self.command)?;
        let arg = |arg: &StoredArg| {
            let source = if arg.by_llm { Source::Llm } else { Source::Grammar };
            Some(Arg { param: spec.commands[command].param(&arg.param)?, given: arg.held.given(), span: None, source })
        };
        Some(Draft {
            confidence: self.confidence.clamp(0.0, 1.0),
            args: self.args.iter().map(arg).collect::<Option<_>>()?,
            rivals: self.rivals.iter().map(|rival| rival.draft(spec)).collect::<Option<_>>()?,
            morning: self.morning,
            needs_yes: self.needs_yes,
            occasion: self.occasion(&spec.commands[command])?,
            ..Draft::new(command, self.by, Span::default())
        })
    }
}

impl Held {
    fn of(item: &Item) -> Self {
        match &item.outcome {
            Ok(_) if item.is_now => Self::Now(true),
            Ok(value) => Self::Value(value.to_json()),
            Err(Flaw::NoHour(day)) => Self::Day(*day),
            Err(Flaw::Ambiguous(options)) => Self::Options(options.iter().map(Typed::to_json).collect()),
            Err(Flaw::OutOfRange(breach)) => Self::Value(breach.value.to_json()),
            Err(Flaw::InField(_)) => {
                let slots = item.fields.iter().enumerate();
                Self::Fields(
                    slots.flat_map(|(at, slot)| slot.items().iter().map(move |own| (at, Self::of(own)))).collect(),
                )
            }
            Err(_) => Self::Options(Vec::new()),
        }
    }

    fn given(&self) -> Given {
        match self {
            Self::Value(value) => Given::Json(value.clone()),
            Self::Fields(fields) => {
                let arg = |(param, held): &(usize, Self)| Arg {
                    param: *param,
                    given: held.given(),
                    span: None,
                    source: Source::Grammar,
                };
                Given::Object(fields.iter().map(arg).collect())
            }
            Self::Now(_) => Given::Reading(Reading::Time(Time::now())),
            Self::Day(day) => Given::Reading(Reading::Time((*day).into())),
            Self::Options(options) => Given::OneOf(
                options
                    .iter()
                    .map(|option| option.as_str().map_or_else(|| option.to_string(), str::to_owned))
                    .collect(),
            ),
        }
    }
}
