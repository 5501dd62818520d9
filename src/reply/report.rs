//! A checked call in the form that hosts read.

use super::Speaker;
use crate::arrange::Arrange;
use crate::draft::{Routed, Source};
use crate::result::{Call, ChosenBy, Evidence, Fragment, Problem, ReadBy};
use crate::spec::{Command, Param};
use crate::text::Span;
use crate::validate::{Checked, Flaw, Item, Objection, Typed};

impl Speaker<'_> {
    pub fn report(self, call: &Checked) -> Call {
        let command = self.command(call);
        let names = || command.params.iter().map(|param| &param.name);
        let accepted = |(param, name): (usize, &String)| Some((name.clone(), call.accepted(param)?.to_json()));
        let evidence = |(param, slot)| self.all_evidence(param, slot);
        let mut flaws: Vec<_> = call.flaws().collect();
        flaws.arrange_by_key(|(param, ..)| call.occasion().changes(*param));
        let flaws = flaws.into_iter().flat_map(|(at, item, flaw)| {
            let param = &command.params[at];
            if let Flaw::InField(_) = flaw {
                return self.field_problems(param, &call.slots()[at], item);
            }
            let ask = self.authors_text(param.ask.as_ref(), call, None);
            vec![self.flaw_problem((command, param), ask, item, flaw)]
        });
        let objections = call.objections().iter().map(|objection| self.objection_problem(call, objection));
        Call {
            id: None,
            command: command.name.clone(),
            status: call.status(),
            confidence: call.confidence(),
            by: match call.by() {
                Routed::Pattern => ChosenBy::Pattern,
                Routed::Examples => ChosenBy::Examples,
                Routed::Channel => ChosenBy::Channel,
                Routed::Context => ChosenBy::Context,
                Routed::Llm => ChosenBy::Llm,
            },
            params: names().enumerate().filter_map(accepted).collect(),
            at: call.occasion().at,
            replaces: call.occasion().replaces.clone(),
            is_change: call.occasion().change.is_some(),
            evidence: command.params.iter().zip(call.slots()).flat_map(evidence).collect(),
            problems: flaws.chain(objections).collect(),
        }
    }

    pub fn fragment(self, span: Span) -> Fragment {
        let offsets = self.text.offsets(span);
        Fragment { text: self.text.typed(span).to_owned(), start: offsets.start, end: offsets.end }
    }

    pub(super) fn evidence(self, items: &[Item]) -> Option<Evidence> {
        let said = || items.iter().filter(|item| item.span.is_some());
        let Fragment { text, start, end } = self.fragment(said().filter_map(|item| item.span).reduce(Span::join)?);
        // A list is as doubtful as its most doubtful item.
        let doubtful = said().map(|item| item.source).find(|source| matches!(source, Source::Llm | Source::Typo));
        let by = match doubtful.or(said().next().map(|item| item.source))? {
            Source::Grammar => ReadBy::Grammar,
            Source::Lexicon => ReadBy::Lexicon,
            Source::Typo => ReadBy::Typo,
            Source::Text => ReadBy::Text,
            Source::Llm => ReadBy::Llm,
        };
        let alternatives = said().flat_map(|item| &item.alternatives).map(Typed::to_json).collect();
        Some(Evidence { text, start, end, by, alternatives })
    }

    pub(super) fn flaw_problem(
        self,
        (command, param): (&Command, &Param),
        ask: Option<String>,
        item: &Item,
        flaw: &Flaw,
    ) -> Problem {
        Problem {
            param: Some(param.name.clone()),
            code: flaw.code(),
            value: flaw.refused().map(|value| value.to_json()),
            options: match flaw {
                Flaw::Ambiguous(options) => options.iter().map(Typed::to_json).collect(),
                _ => Vec::new(),
            },
            message: self.describe_flaw((command, param), ask, item, flaw),
        }
    }

    fn objection_problem(self, call: &Checked, objection: &Objection) -> Problem {
        let name = |call: &Checked| self.command(call).name.as_str().into();
        let (param, value, options) = match objection {
            Objection::FailedCheck { blamed: Some((param, value)), .. } => {
                (Some(self.command(call).params[*param].name.clone()), Some(value.to_json()), Vec::new())
            }
            Objection::UnknownParam(name) => (Some(name.clone()), None, Vec::new()),
            Objection::NoneOf { group, first } => {
                let command = self.command(call);
                let names = command.any_of[*group].params.iter().map(|&at| command.params[at].name.as_str().into());
                (Some(command.params[*first].name.clone()), None, names.collect())
            }
            Objection::Rivals(rivals) => (None, None, [call].into_iter().chain(rivals).map(name).collect()),
            _ => (None, None, Vec::new()),
        };
        Problem { param, code: objection.code(), value, options, message: self.describe_objection(call, objection) }
    }
}
