//! Whether an example parses back to its own command and marks.

use std::ops::Range;

use serde_json::Value;

use super::{Examiner, Finding};
use crate::spec::{Constant, Example, Mark, Param, ParamKind, quoted};
use crate::{Call, Parsed, Problem, ProblemCode, Request};

const EXPLAIN: &str = "`malgwi parse --explain` shows what each word is taken for";

impl Examiner<'_> {
    pub(super) fn try_example(self, example: &Example) -> Option<Finding> {
        self.requests(&example.text).into_iter().find_map(|request| {
            let finding = self.try_request(example, &request)?;
            // A name that only a request's state would hold is no fault of the example.
            let informed = self.with_marked_state(example, request.clone());
            if informed == request { Some(finding) } else { self.try_request(example, &informed) }
        })
    }

    fn with_marked_state(self, example: &Example, mut request: Request) -> Request {
        for mark in &example.marks {
            let ParamKind::Choice(choice) = &self.command.params[mark.param].kind else { continue };
            let Some(key) = choice.state_keys.first() else { continue };
            if let Value::Array(names) = request.state.entry(key).or_insert_with(|| Value::Array(Vec::new())) {
                names.push(example.text[mark.bytes.clone()].into());
            }
        }
        request
    }

    fn try_request(self, example: &Example, request: &Request) -> Option<Finding> {
        let parsed = match self.parser.parse(request) {
            Ok(parsed) => parsed,
            Err(error) => return Some((format!("this example is refused: {error}"), "shorten it".to_owned())),
        };
        let calls: Vec<_> = parsed.calls().iter().filter(|call| call.command() == self.command.name).collect();
        let marks = || example.marks.iter().filter(|_| !calls.is_empty());
        self.collision(&parsed, "this example")
            .or_else(|| marks().find_map(|mark| self.try_mark(example, mark, &calls)))
            .or_else(|| Some((self.shortfall(&parsed, &calls)?, EXPLAIN.to_owned())))
    }

    fn shortfall(self, parsed: &Parsed, own_calls: &[&Call]) -> Option<String> {
        let other = parsed.calls().iter().find(|call| call.command() != self.command.name);
        match (parsed.fragments().first(), other) {
            _ if own_calls.is_empty() => Some(format!("this example gives no call: it is `{}`", parsed.status())),
            (Some(fragment), _) => Some(format!("{} is left unread in this example", quoted(&fragment.text))),
            (None, Some(other)) => Some(format!("this example also gives a call of {}", quoted(other.command()))),
            (None, None) => None,
        }
    }

    fn try_mark(self, example: &Example, mark: &Mark, calls: &[&Call]) -> Option<Finding> {
        let param = &self.command.params[mark.param];
        if param.object().is_some() {
            return try_item(example, mark, param, calls);
        }
        let (words, name) = (&example.text[mark.bytes.clone()], quoted(&param.name));
        let place = code_points(&example.text, &mark.bytes);
        let is_read_here = |call: &&&Call| {
            call.evidence(&param.name).is_some_and(|read| read.start < place.end && place.start < read.end)
        };
        let is_at_fault =
            |problem: &&Problem| problem.param.as_ref() == Some(&param.name) && is_lasting(problem, &param.kind);
        // An implied value may come from other words too, as from the "turn" of "turn shuffle on".
        let is_implied = |call: &&&Call| mark.value.is_some() && call.evidence(&param.name).is_some();
        let Some(call) = calls.iter().find(is_read_here).or_else(|| calls.iter().find(is_implied)) else {
            return Some((format!("{} is not read as {name}", quoted(words)), cure(mark, &param.kind)));
        };
        if let Some(problem) = call.problems().iter().find(is_at_fault) {
            return Some(match problem.code {
                ProblemCode::Unread => (format!("{} is not read as {name}", quoted(words)), cure(mark, &param.kind)),
                _ => {
                    (format!("{} is refused as {name}", quoted(words)), format!("a user is told: {}", problem.message))
                }
            });
        }
        let got = call.params().get(&param.name)?;
        let wanted: Value = match (&mark.value, &param.kind) {
            (Some(Constant::Boolean(value)), _) => (*value).into(),
            (Some(Constant::Text(value)), _) => value.as_str().into(),
            (None, ParamKind::Text { .. }) => words.trim_matches(['"', '\'', '“', '”', '‘', '’']).into(),
            _ => return None,
        };
        let is_kept = got.as_array().map_or(*got == wanted, |items| items.contains(&wanted));
        (!is_kept).then(|| (format!("{name} comes out as {got}, not as {wanted}"), EXPLAIN.to_owned()))
    }
}

/// Whether the marked fields of an object are read, and pass their rules.
fn try_item(example: &Example, mark: &Mark, param: &Param, calls: &[&Call]) -> Option<Finding> {
    let nth = example.marks.iter().filter(|own| own.param == mark.param && own.bytes.start < mark.bytes.start).count();
    let item = if param.list { format!("{}[{nth}]", param.name) } else { param.name.clone() };
    mark.fields.iter().find_map(|mark| {
        let field = &param.object()?.fields.params[mark.param];
        let (words, path) = (quoted(&example.text[mark.bytes.clone()]), format!("{item}.{}", field.name));
        let mut problems = calls.iter().flat_map(|call| call.problems());
        match problems.find(|own| own.param.as_ref() == Some(&path) && is_lasting(own, &field.kind)) {
            Some(problem) => Some((
                format!("{words} is refused as {}", quoted(&path)),
                format!("a user is told: {}", problem.message),
            )),
            None if calls.iter().any(|call| call.evidence(&path).is_some()) => None,
            None => Some((format!("{words} is not read as {}", quoted(&path)), cure(mark, &field.kind))),
        }
    })
}

/// Whether it would be a problem on any day and in any state. A day may be meant to lack its hour.
fn is_lasting(problem: &Problem, kind: &ParamKind) -> bool {
    match problem.code {
        ProblemCode::CheckFailed | ProblemCode::Missing => false,
        ProblemCode::OutOfRange | ProblemCode::Ambiguous => !kind.is_time(),
        _ => true,
    }
}

fn cure(mark: &Mark, kind: &ParamKind) -> String {
    match kind {
        _ if mark.value.is_some() => EXPLAIN.to_owned(),
        ParamKind::Choice(_) => "add it to the names of a value, or mark it as `[words](parameter=value)`".to_owned(),
        ParamKind::Boolean => "mark it as `[words](parameter=true)`, or `=false`".to_owned(),
        ParamKind::Text { .. } => EXPLAIN.to_owned(),
        _ => format!("mark the whole of one `{}`; `malgwi extract` shows what is read", kind.name()),
    }
}

fn code_points(text: &str, bytes: &Range<usize>) -> Range<usize> {
    text[..bytes.start].chars().count()..text[..bytes.end].chars().count()
}
