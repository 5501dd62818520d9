//! A few of the sentences that a pattern stands for.

use indexmap::IndexSet;

use crate::spec::{Command, ParamKind, Piece, Spec};

/// All the combinations would be exponentially many. Round `n` takes each group's `n`th alternative.
const ROUNDS: usize = 12;

/// Its sentences with and without what is optional. None is made with a parameter that has no value to show.
pub(super) fn sentences(pattern: &Piece, command: &Command, spec: &Spec) -> IndexSet<String> {
    let writers = (0..ROUNDS).flat_map(|round| [false, true].map(|is_full| Writer { command, spec, round, is_full }));
    writers.filter_map(|writer| writer.write(pattern)).map(as_request).collect()
}

/// A Korean verb in its dictionary form states a fact. These two endings need no conjugation to ask.
fn as_request(sentence: String) -> String {
    let asking = |(ending, request): (&str, &str)| Some(sentence.strip_suffix(ending)?.to_owned() + request);
    [("하다", "해줘"), ("주다", "줘")].into_iter().find_map(asking).unwrap_or(sentence)
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    command: &'a Command,
    spec: &'a Spec,
    round: usize,
    is_full: bool,
}

impl Writer<'_> {
    fn write(self, piece: &Piece) -> Option<String> {
        match piece {
            Piece::Word(word) => Some(word.clone()),
            Piece::Param(param) => self.value(&self.command.params[*param].kind),
            Piece::OneOf(parts) => self.write(parts.get(self.round.checked_rem(parts.len())?)?),
            Piece::Optional(_) if !self.is_full => Some(String::new()),
            _ => {
                let parts: Vec<_> = piece.parts().iter().map(|part| self.write(part)).collect::<Option<_>>()?;
                Some(parts.iter().flat_map(|part| part.split_whitespace()).collect::<Vec<_>>().join(" "))
            }
        }
    }

    fn value(self, kind: &ParamKind) -> Option<String> {
        let sample = match kind {
            ParamKind::Number { bounds, .. } | ParamKind::Money { bounds, .. } => {
                return Some(bounds.max.or(bounds.min).map_or_else(|| "3".to_owned(), |bound| bound.to_string()));
            }
            ParamKind::Choice(choice) => {
                let entries = &self.spec.lexicons[*choice.lexicons.first()?].entries;
                entries.at(self.round.checked_rem(entries.len())?).value
            }
            ParamKind::Text { regex: Some(_), .. } | ParamKind::Object(_) | ParamKind::Range(_) => return None,
            ParamKind::Text { is_address: true, .. } => "12 Main Street",
            ParamKind::Text { .. } => "\"abc\"",
            ParamKind::Boolean => "on",
            ParamKind::Date(_) | ParamKind::Interval(_) => "tomorrow",
            ParamKind::Time(_) => "3pm",
            ParamKind::DateTime(_) => "tomorrow 3pm",
            ParamKind::Duration(_) => "30 minutes",
            ParamKind::Recurrence => "every Monday",
            ParamKind::Email => "team@example.com",
            ParamKind::Url => "https://example.com",
            ParamKind::Phone => "+82 10 1234 5678",
            ParamKind::Ip => "192.0.2.1",
        };
        Some(sample.to_owned())
    }
}
