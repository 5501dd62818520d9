//! A spec with the cases that are fitted on.

use std::ops::Range;

use serde::Deserialize;

use crate::cases::Expected;
use crate::spec::{Command, Example};
use crate::words::Key;
use crate::{Case, Parser, Request, Spec};

/// When a case names no time, any will do that is the same in every run.
const NOW: &str = "2027-03-10T10:00:00+09:00";

/// A spec, and labelled messages for it.
pub struct Corpus {
    pub(super) parser: Parser,
    pub(super) cases: Vec<Labelled>,
    /// How much each of its cases counts.
    pub weight: f32,
    /// How much more a wrong call counts than a right one.
    pub caution: f32,
}

pub(super) struct Labelled {
    pub request: Request,
    pub gold: Gold,
}

pub(super) enum Gold {
    Result(Expected),
    /// A command, and the bytes of the message that each of its parameters covers.
    Spans(usize, Vec<(usize, Range<usize>)>),
}

/// A case whose values are labelled by their place, in code points. With no `command` it is no request.
#[derive(Deserialize)]
struct Spanned {
    text: String,
    command: Option<String>,
    spans: Vec<LabelledSpan>,
}

#[derive(Deserialize)]
struct LabelledSpan {
    param: String,
    start: usize,
    end: usize,
}

fn request(text: &str) -> Request {
    Request { now: NOW.parse().ok(), ..Request::new(text) }
}

impl Corpus {
    /// From a file of cases, or of messages with `command` and `spans`. Later turns of conversations are left out.
    ///
    /// # Errors
    ///
    /// With the number of a line that is neither.
    pub fn with_cases(parser: Parser, lines: &str) -> Result<Self, String> {
        let mut cases = Vec::new();
        for (number, line) in (1..).zip(lines.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match (Case::from_json(line), serde_json::from_str::<Spanned>(line)) {
                (Ok(case), _) if !case.before.is_empty() => {}
                (Ok(case), _) => {
                    let request = Request { now: case.request.now.or(NOW.parse().ok()), ..case.request };
                    cases.push(Labelled { request, gold: Gold::Result(case.expect) });
                }
                (_, Ok(spanned)) => {
                    cases.push(spanned.labelled(parser.spec()).ok_or(format!("line {number} does not fit the spec"))?)
                }
                (Err(error), _) => return Err(format!("line {number}: {error}")),
            }
        }
        Ok(Self { parser, cases, weight: 1.0, caution: 1.0 })
    }

    /// From a spec alone: each command keeps at most `kept` of its examples, and at most seven in eight. Up to
    /// `most` of the others are the cases. Each `draw` keeps other ones.
    pub fn held_out(spec: &Spec, kept: usize, most: usize, draw: u32) -> Self {
        let (mut spec, mut cases) = (spec.clone(), Vec::new());
        let shuffled = |example: &Example| Key::of(&example.text).then(draw).then(0).then(draw);
        for (index, Command { examples, .. }) in spec.commands.iter_mut().enumerate() {
            examples.sort_by_cached_key(shuffled);
            let held = examples.split_off(kept.min(examples.len().saturating_sub(examples.len().div_ceil(8))));
            cases.extend(held.into_iter().map(|example| {
                let spans = example.marks.iter().map(|mark| (mark.param, mark.bytes.clone())).collect();
                (
                    shuffled(&example).then(1),
                    Labelled { request: request(&example.text), gold: Gold::Spans(index, spans) },
                )
            }));
        }
        cases.sort_by_key(|(order, _)| *order);
        Self {
            parser: Parser::new(spec),
            cases: cases.into_iter().take(most).map(|(_, case)| case).collect(),
            weight: 1.0,
            caution: 1.0,
        }
    }
}

impl Spanned {
    fn labelled(self, spec: &Spec) -> Option<Labelled> {
        let request = request(&self.text);
        let Some(name) = &self.command else {
            return Some(Labelled { request, gold: Gold::Result(Expected { status: None, calls: Vec::new() }) });
        };
        let command = spec.command(name)?;
        let byte = |offset: usize| self.text.char_indices().map(|(at, _)| at).chain([self.text.len()]).nth(offset);
        let span = |own: &LabelledSpan| {
            Some((spec.commands[command].param(&own.param).unwrap_or(usize::MAX), byte(own.start)?..byte(own.end)?))
        };
        Some(Labelled { request, gold: Gold::Spans(command, self.spans.iter().map(span).collect::<Option<_>>()?) })
    }
}
