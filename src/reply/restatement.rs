//! Says a call back to the user, who is to confirm it or to pick it.

use super::naming::{is_switch, spaced};
use super::{Line, Speaker};
use crate::spec::Param;
use crate::validate::{Checked, Slot, Typed};

impl Speaker<'_> {
    pub(super) fn confirmation(self, calls: &[Checked]) -> String {
        let say = |line, values: &[&str]| self.language.sentence(line, values);
        let correction = calls.iter().any(|call| call.occasion().replaces.is_some());
        let authors = |call: &Checked| {
            let question = self.authors_text(self.command(call).confirmation.as_ref(), call, None)?;
            let later = call.occasion().at.map(|at| say(Line::ConfirmLater, &[&self.instant(at)]));
            Some(later.into_iter().chain([question]).collect::<Vec<_>>().join(" "))
        };
        let question = calls.iter().map(authors).collect::<Option<Vec<_>>>().map(|all| all.join(" "));
        let question = question.unwrap_or_else(|| {
            let restated = calls.iter().map(|call| self.restate(call)).collect::<Vec<_>>().join("; ");
            match calls.len() {
                _ if restated.is_empty() => say(Line::ConfirmUntitled, &[]),
                1 => say(Line::ConfirmOne, &[&restated]),
                count => say(Line::ConfirmSeveral, &[&restated, &count.to_string()]),
            }
        });
        correction
            .then(|| say(Line::ConfirmCorrection, &[]))
            .into_iter()
            .chain([question])
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn restate(self, call: &Checked) -> String {
        self.titled(self.title(call), call)
    }

    /// Each call has to be told from the others, if need be by its name in the spec.
    pub(super) fn restate_rivals(self, calls: &[&Checked]) -> Vec<String> {
        let by_name = |call: &Checked| self.titled(Some(spaced(&self.command(call).name)), call);
        let by_title =
            |call: &&Checked| self.title(call).map_or_else(|| by_name(call), |own| self.titled(Some(own), call));
        let usual: Vec<_> = calls.iter().map(by_title).collect();
        let is_shared = |own: &String| usual.iter().filter(|other| *other == own).count() > 1;
        calls.iter().zip(&usual).map(|(call, own)| if is_shared(own) { by_name(call) } else { own.clone() }).collect()
    }

    /// A title with every value that the call has, each after its label.
    fn titled(self, title: Option<String>, call: &Checked) -> String {
        let command = self.command(call);
        let labelled = |(slot, param): (&Slot, &Param)| {
            let value = slot.value().filter(|value| !value.items().is_empty())?;
            if let (Typed::Boolean(is_on), true) = (&value, is_switch(param)) {
                return Some(self.language.text(if *is_on { Line::SwitchOn } else { Line::SwitchOff }).to_owned());
            }
            let shown = self.show(param, &value);
            let label =
                self.label(command, param).or_else(|| matches!(value, Typed::Boolean(_)).then(|| spaced(&param.name)));
            Some(label.map(|label| self.language.say(Line::Labelled, &[&label, &shown])).unwrap_or(shown))
        };
        let later = call.occasion().at.map(|at| self.language.say(Line::RunAt, &[&self.instant(at)]));
        let values: Vec<_> = call.slots().iter().zip(&command.params).filter_map(labelled).chain(later).collect();
        match title {
            Some(title) if !values.is_empty() => self.language.say(Line::AboutCall, &[&title, &values.join(", ")]),
            title => title.unwrap_or_else(|| values.join(", ")),
        }
    }
}
