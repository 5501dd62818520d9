//! A call that has been through the validator. Its fields can be read anywhere, and set only here.

use super::{Flaw, Typed};
use crate::draft::{Occasion, Routed, Source};
use crate::result::{ProblemCode, Status};
use crate::text::Span;

#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub(super) command: usize,
    pub(super) by: Routed,
    pub(super) confidence: f64,
    pub(super) morning: bool,
    pub(super) needs_yes: bool,
    pub(super) occasion: Occasion,
    pub(super) is_unsure: bool,
    pub(super) slots: Vec<Slot>,
    pub(super) objections: Vec<Objection>,
    pub(super) awaits_yes: bool,
}

impl Checked {
    pub fn command(&self) -> usize {
        self.command
    }

    pub fn by(&self) -> Routed {
        self.by
    }

    /// In thousandths, since later digits differ between platforms.
    pub fn confidence(&self) -> f64 {
        (self.confidence * 1000.0 + 1e-6).floor() / 1000.0
    }

    pub fn morning(&self) -> bool {
        self.morning
    }

    pub fn needs_yes(&self) -> bool {
        self.needs_yes
    }

    pub fn occasion(&self) -> &Occasion {
        &self.occasion
    }

    /// One for each parameter of the command.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn objections(&self) -> &[Objection] {
        &self.objections
    }

    /// The other commands that the user may have meant.
    pub fn rivals(&self) -> &[Checked] {
        let rivals = self.objections.iter().find_map(|objection| match objection {
            Objection::Rivals(rivals) => Some(rivals.as_slice()),
            _ => None,
        });
        rivals.unwrap_or_default()
    }

    /// The items at fault, each with its parameter. Values do not count until the command is known.
    pub fn flaws(&self) -> impl Iterator<Item = (usize, &Item, &Flaw)> {
        let is_settled = self.rivals().is_empty() && !self.is_unsure;
        let items =
            self.slots.iter().enumerate().flat_map(|(param, slot)| slot.items.iter().map(move |item| (param, item)));
        items
            .filter_map(|(param, item)| Some((param, item, item.outcome.as_ref().err()?)))
            .filter(move |(.., flaw)| is_settled || matches!(flaw, Flaw::Unread))
    }

    /// A parameter's value, if it passed its own rules and is not to blame for a failed check.
    pub fn accepted(&self, param: usize) -> Option<Typed> {
        self.slots[param].value().filter(|_| !self.objections.iter().any(|objection| objection.param() == Some(param)))
    }

    /// The words that were not read.
    pub fn unread(&self) -> impl Iterator<Item = Span> {
        let values =
            self.flaws().filter(|(.., flaw)| matches!(flaw, Flaw::Unread)).filter_map(|(_, item, _)| item.span);
        values.chain(self.objections.iter().filter_map(|objection| match objection {
            Objection::Unread(span) | Objection::Unsure(span) => Some(*span),
            _ => None,
        }))
    }

    pub fn status(&self) -> Status {
        let codes = self.flaws().map(|(.., flaw)| flaw.code()).chain(self.objections.iter().map(Objection::code));
        codes.map(ProblemCode::status).max().unwrap_or(if self.awaits_yes { Status::Confirm } else { Status::Ok })
    }
}

/// What one parameter was given.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    items: Vec<Item>,
    is_list: bool,
}

impl Slot {
    pub(super) fn absent() -> Self {
        Self { items: Vec::new(), is_list: false }
    }

    pub(super) fn list(items: Vec<Item>) -> Self {
        Self { items, is_list: true }
    }

    /// Of several values where one is wanted, none is preferred.
    pub(super) fn single(mut items: Vec<Item>) -> Self {
        if let Some(faulty) = items.iter().position(|item| item.outcome.is_err()) {
            items.swap(0, faulty);
        } else if items.iter().any(|item| item.outcome != items[0].outcome) {
            let mut options = Vec::new();
            for value in items.iter().flat_map(|item| &item.outcome) {
                if !options.contains(value) {
                    options.push(value.clone());
                }
            }
            items[0].span = items.iter().filter_map(|item| item.span).reduce(Span::join);
            items[0].outcome = Err(Flaw::Ambiguous(options));
        }
        items.truncate(1);
        Self { items, is_list: false }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// `None` when it is absent, or when any item is at fault.
    pub fn value(&self) -> Option<Typed> {
        let mut values = self.items.iter().map(|item| item.outcome.as_ref().ok().cloned());
        if self.is_list { values.collect::<Option<_>>().map(Typed::List) } else { values.next()? }
    }
}

/// One value, or what is wrong with it.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub outcome: Result<Typed, Flaw>,
    pub alternatives: Vec<Typed>,
    /// It was said as "now", and so moves with the conversation.
    pub is_now: bool,
    pub span: Option<Span>,
    pub source: Source,
    /// Of an object, one for each field.
    pub fields: Vec<Slot>,
}

impl Item {
    pub(super) fn unsaid(outcome: Result<Typed, Flaw>) -> Self {
        Self {
            outcome,
            alternatives: Vec::new(),
            is_now: false,
            span: None,
            source: Source::Grammar,
            fields: Vec::new(),
        }
    }
}

/// What is wrong with a call as a whole.
#[derive(Clone, Debug)]
pub(crate) enum Objection {
    Roles,
    /// The channel does not offer the command.
    NotOffered,
    /// An LLM had a hand in a command marked `llm: false`.
    RulesOnly,
    Rivals(Vec<Checked>),
    Unread(Span),
    /// Every word of this clause is read, and still the call is too likely to be wrong.
    Unsure(Span),
    UnknownParam(String),
    /// No parameter of an `any` is given.
    NoneOf {
        /// An index into the command's `any_of`.
        group: usize,
        /// The parameter that a bare answer is taken for, if it fits.
        first: usize,
    },
    FailedCheck {
        check: usize,
        /// The first parameter that the check names, with its value; of a list, the items that fail.
        blamed: Option<(usize, Typed)>,
        /// The value on the check's other side.
        against: Option<Typed>,
    },
}

impl Objection {
    pub fn code(&self) -> ProblemCode {
        match self {
            Self::Roles | Self::NotOffered | Self::RulesOnly => ProblemCode::Denied,
            Self::Rivals(_) => ProblemCode::Ambiguous,
            Self::Unread(_) => ProblemCode::Unread,
            Self::Unsure(_) => ProblemCode::Unsure,
            Self::UnknownParam(_) => ProblemCode::UnknownValue,
            Self::NoneOf { .. } => ProblemCode::Missing,
            Self::FailedCheck { .. } => ProblemCode::CheckFailed,
        }
    }

    /// The parameter that another value could put right.
    pub fn param(&self) -> Option<usize> {
        match self {
            Self::FailedCheck { blamed: Some((param, _)), .. } | Self::NoneOf { first: param, .. } => Some(*param),
            _ => None,
        }
    }
}
