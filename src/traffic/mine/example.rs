//! Writes a line as an example: its values marked, and nothing private left in it.

use std::ops::Range;

use super::align::{Arg, Line};
use super::words::overlap;
use crate::Spec;
use crate::spec::{Param, ParamKind};
use crate::traffic::redact::{self, Private};

pub(super) struct Example {
    pub text: String,
    pub is_masked: bool,
}

impl Example {
    /// `None` if a mark cannot hold one of its values, or something private lies across the border of one.
    pub fn of(spec: &Spec, line: &Line) -> Option<Self> {
        Self::written(spec, line, true)
    }

    /// With the marks of values left empty, as in the log that `learn` reads.
    pub fn without_values(spec: &Spec, line: &Line) -> Option<Self> {
        Self::written(spec, line, false)
    }

    fn written(spec: &Spec, line: &Line, shows_values: bool) -> Option<Self> {
        let params = line.command.map_or(&[][..], |command| &spec.commands[command].params);
        let private = private_parts(params, line);
        let masked = |bytes: Range<usize>, param: Option<&Param>| {
            let (mut text, mut from) = (String::new(), bytes.start);
            for (part, sort) in private.iter().filter(|(part, _)| overlap(part, &bytes)) {
                let part = part.start.max(bytes.start)..part.end.min(bytes.end);
                text.extend([&line.text[from..part.start], &stand_in(&line.text[part.clone()], *sort, param)?]);
                from = part.end;
            }
            text += &line.text[from..bytes.end];
            // An `ignore` line has no marks, and so no escapes.
            let escaped = || text.replace('[', r"\[").replace(']', r"\]");
            line.command.map_or(Some(text.clone()), |_| (!text.ends_with('\\')).then(escaped))
        };
        let (mut text, mut from) = (String::new(), 0);
        for arg in &line.args {
            let (place, param) = (arg.places[0].clone(), &params[arg.param]);
            text += &masked(from..place.start, None)?;
            let words =
                if shows_values || arg.is_implied { masked(place.clone(), Some(param))? } else { String::new() };
            text += &format!("[{words}]({})", label(param, arg)?);
            from = place.end;
        }
        text += &masked(from..line.text.len(), None)?;
        Some(Self { text, is_masked: !private.is_empty() })
    }
}

fn label(param: &Param, arg: &Arg) -> Option<String> {
    let value = arg.value.as_str().map_or_else(|| arg.value.to_string(), str::to_owned);
    let label = if arg.is_implied { format!("{}={value}", param.name) } else { param.name.clone() };
    (!label.contains([')', '[']) && !param.name.contains('=')).then_some(label)
}

fn private_parts(params: &[Param], line: &Line) -> Vec<(Range<usize>, Private)> {
    let is_text = |arg: &&Arg| {
        matches!(params[arg.param].kind, ParamKind::Text { .. }) || params[arg.param].kind.name() == "address"
    };
    let named = |arg: &Arg| Some((arg.places[0].clone(), Private::of_param(&params[arg.param].name)?));
    // 최대로 30 only looks like a street.
    let is_value = |(bytes, sort): &&(Range<usize>, Private)| {
        *sort == Private::Street && line.args.iter().any(|arg| !is_text(&arg) && overlap(&arg.places[0], bytes))
    };
    let by_looks = line.private.iter().filter(|part| !is_value(part)).cloned();
    redact::joined(by_looks.chain(line.args.iter().filter(is_text).filter_map(named)).collect())
}

/// One that is still a value of the parameter.
fn stand_in(original: &str, sort: Private, param: Option<&Param>) -> Option<String> {
    match param.map(|param| &param.kind) {
        Some(ParamKind::Text { regex: Some(regex), .. }) => {
            // A code such as ORD-48213 needs its prefix, which the pattern shows anyway.
            let mut letters = original.split(|c: char| !c.is_alphabetic());
            let keeps_prefix =
                letters.all(|run| regex.as_str().contains(run)).then(|| redact::scrambled(original, false));
            [sort.stand_in(original)].into_iter().chain(keeps_prefix).find(|own| regex.is_match(own))
        }
        Some(ParamKind::Ip) => Some("192.0.2.1".into()),
        Some(ParamKind::Phone) if !original.starts_with("010") => Some("+1 202-555-0123".into()),
        Some(kind) if kind.is_time() || matches!(kind, ParamKind::Choice(_) | ParamKind::Boolean) => None,
        _ => Some(sort.stand_in(original)),
    }
}
