//! Ranges: the `range` type, and pairs of parameters that the examples mark as the two ends of one.

use super::{Context, kind};
use crate::spec::flaw::Flaws;
use crate::spec::source::{Fields, Node};
use crate::spec::{Command, Example, Limit, Param, ParamKind};
use crate::text::Text;
use crate::value::{self, Locale, Reading};

/// Enough to see how a parameter is used, in a spec with thousands of examples.
const EXAMPLES_CONSULTED: usize = 64;

pub(super) fn range(type_node: &Node, fields: &Fields, context: &Context, flaws: &mut Flaws) -> Option<ParamKind> {
    let Some(of) = fields.get("of") else {
        let flaw = type_node.flaw("this range has no `of`");
        fields.report_absence(flaw.hint("add `of: number`, `of: integer` or `of: money`"), flaws);
        return None;
    };
    let (kind, foreign) = match of.scalar() {
        Some(name @ ("number" | "integer")) => (kind::number(name == "integer", fields, context, flaws), "currency"),
        Some("money") => (kind::money(fields, context, flaws), "unit"),
        _ => {
            flaws.add(of.expected("`number`, `integer` or `money`").hint("a range of time is an `interval`"));
            return None;
        }
    };
    if let Some(node) = fields.get(foreign) {
        flaws.add(node.flaw(format!("a range of `{}` takes no `{foreign}`", kind.name())).hint("remove it"));
    }
    Some(ParamKind::Range(Box::new(Param::of_kind(kind))))
}

/// "Between [20](low) and [50](high) dollars" shows which parameter is which end, whatever they are called.
pub(super) fn note_ends(command: &mut Command, locale: Option<Locale>) {
    let is_amount =
        |param: usize| matches!(command.params[param].kind, ParamKind::Number { .. } | ParamKind::Money { .. });
    if (0..command.params.len()).filter(|&param| is_amount(param)).count() < 2 {
        return;
    }
    let ends = |example: &Example| {
        let text = Text::new(&example.text);
        let mut ends = Vec::new();
        for found in value::scan(&text, locale.unwrap_or_else(|| Locale::of_script(&example.text))) {
            let (Reading::Range(range), bytes) = (&found.reading, text.original_bytes(found.span)) else { continue };
            let inside = example.marks.iter().filter(|mark| bytes.contains(&mark.bytes.start) && is_amount(mark.param));
            match (&inside.map(|mark| mark.param).collect::<Vec<_>>()[..], &range.min, &range.max) {
                (&[low, high], Some(_), Some(_)) if low != high => {
                    ends.extend([(low, Limit::Lower), (high, Limit::Upper)])
                }
                _ => {}
            }
        }
        ends
    };
    let has_pair = |example: &&Example| example.marks.iter().filter(|mark| is_amount(mark.param)).count() > 1;
    let ends: Vec<_> = command.examples.iter().filter(has_pair).take(EXAMPLES_CONSULTED).flat_map(ends).collect();
    for (param, end) in ends {
        command.params[param].marked_end.get_or_insert(end);
    }
}
