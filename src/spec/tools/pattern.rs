//! A `regex` as a JSON Schema's `pattern`, whose syntax is JavaScript's.

use std::sync::LazyLock;

use regex_syntax::ast::{self, AssertionKind, Ast, ClassSetBinaryOp, ClassSetItem, GroupKind, LiteralKind};
use regex_syntax::hir::{Class, ClassUnicode, Hir, HirKind, Look};

/// A class of more ranges would crowd the prompt.
const MOST_RANGES: usize = 24;
const SYNTAX: &str = r"^$\.*+?()[]{}|/";

static SHORTHANDS: LazyLock<Vec<(&str, Hir)>> = LazyLock::new(|| {
    let shorthands = [r"\d", r"\D", r"\s", r"\S", r"\w", r"\W", ".", r"[\s\S]"].into_iter();
    shorthands.map(|own| (own, regex_syntax::parse(own).expect("a fixed pattern"))).collect()
});

/// As it was written if both syntaxes have it, and else spelled out. `None` if JavaScript cannot say it briefly.
pub(super) fn portable(regex: &str) -> Option<String> {
    if ast::visit(&ast::parse::Parser::new().parse(regex).ok()?, Common).is_ok() {
        return Some(regex.to_owned());
    }
    spelled(&regex_syntax::parse(regex).ok()?)
}

/// Stops at the first piece that JavaScript lacks or reads otherwise.
struct Common;

fn is_common(literal: &ast::Literal, also_escaped: &str) -> bool {
    match literal.kind {
        LiteralKind::Verbatim => !matches!(literal.c, ']' | '}'),
        LiteralKind::Meta | LiteralKind::Superfluous => SYNTAX.contains(literal.c) || also_escaped.contains(literal.c),
        LiteralKind::Special(_) => matches!(literal.c, '\t' | '\n' | '\r'),
        _ => false,
    }
}

impl ast::Visitor for Common {
    type Output = ();
    type Err = ();

    fn finish(self) -> Result<(), ()> {
        Ok(())
    }

    fn visit_pre(&mut self, piece: &Ast) -> Result<(), ()> {
        use AssertionKind::*;
        let is_common = match piece {
            Ast::Flags(_) | Ast::ClassUnicode(_) => false,
            Ast::Literal(literal) => is_common(literal, ""),
            Ast::Assertion(own) => matches!(own.kind, StartLine | EndLine | WordBoundary | NotWordBoundary),
            Ast::Repetition(own) => !matches!(*own.ast, Ast::Repetition(_) | Ast::Assertion(_)),
            Ast::Group(group) => match &group.kind {
                GroupKind::CaptureIndex(_) => true,
                GroupKind::CaptureName { .. } => false,
                GroupKind::NonCapturing(flags) => flags.items.is_empty(),
            },
            _ => true,
        };
        is_common.then_some(()).ok_or(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), ()> {
        let is_common = match item {
            ClassSetItem::Ascii(_) | ClassSetItem::Unicode(_) | ClassSetItem::Bracketed(_) => false,
            ClassSetItem::Literal(literal) => is_common(literal, "-"),
            ClassSetItem::Range(range) => is_common(&range.start, "-") && is_common(&range.end, "-"),
            _ => true,
        };
        is_common.then_some(()).ok_or(())
    }

    fn visit_class_set_binary_op_pre(&mut self, _: &ClassSetBinaryOp) -> Result<(), ()> {
        Err(())
    }
}

/// The depth is bounded by that of the regex parser.
fn spelled(hir: &Hir) -> Option<String> {
    if let Some((shorthand, _)) = SHORTHANDS.iter().find(|(_, own)| own == hir) {
        return Some((*shorthand).to_owned());
    }
    Some(match hir.kind() {
        HirKind::Empty => String::new(),
        HirKind::Literal(bytes) => str::from_utf8(&bytes.0).ok()?.chars().map(escaped).collect::<Option<_>>()?,
        HirKind::Class(Class::Unicode(ranges)) => class(ranges.clone())?,
        HirKind::Class(Class::Bytes(ranges)) => class(ranges.to_unicode_class()?)?,
        HirKind::Look(Look::Start) => "^".to_owned(),
        HirKind::Look(Look::End) => "$".to_owned(),
        HirKind::Look(Look::WordAscii | Look::WordUnicode) => r"\b".to_owned(),
        HirKind::Look(_) => return None,
        HirKind::Capture(group) => format!("({})", spelled(&group.sub)?),
        HirKind::Concat(pieces) => pieces.iter().map(spelled).collect::<Option<_>>()?,
        HirKind::Alternation(own) => format!("(?:{})", own.iter().map(spelled).collect::<Option<Vec<_>>>()?.join("|")),
        HirKind::Repetition(repetition) => {
            let count = match (repetition.min, repetition.max) {
                (0, None) => "*".to_owned(),
                (1, None) => "+".to_owned(),
                (0, Some(1)) => "?".to_owned(),
                (min, Some(max)) if min == max => format!("{{{min}}}"),
                (min, max) => format!("{{{min},{}}}", max.map(|max| max.to_string()).unwrap_or_default()),
            };
            let inner = spelled(&repetition.sub)?;
            match repetition.sub.kind() {
                HirKind::Class(_) | HirKind::Capture(_) | HirKind::Alternation(_) => inner + &count,
                _ => format!("(?:{inner}){count}"),
            }
        }
    })
}

fn class(mut class: ClassUnicode) -> Option<String> {
    let is_negated = class.ranges().last()?.end() == char::MAX;
    if is_negated {
        class.negate();
    }
    let member = |c| if c == '-' { Some(r"\-".to_owned()) } else { escaped(c) };
    let ranges = class.ranges().iter().map(|range| match (range.start(), range.end()) {
        (start, end) if start == end => member(start),
        (start, end) => Some(format!("{}-{}", member(start)?, member(end)?)),
    });
    let ranges: String = (ranges.len() <= MOST_RANGES).then(|| ranges.collect::<Option<_>>())??;
    Some(format!("[{}{ranges}]", if is_negated { "^" } else { "" }))
}

/// `None` for a character that JavaScript counts as two.
fn escaped(c: char) -> Option<String> {
    match c {
        _ if SYNTAX.contains(c) => Some(format!("\\{c}")),
        ' '..='~' | '가'..='힣' => Some(c.to_string()),
        ..='\u{FFFF}' => Some(format!("\\u{:04X}", u32::from(c))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_rust_has_is_spelled_out_or_left_out() {
        for (regex, expected) in [
            (r"^[\w.-]+(?:-\d{4})?$", Some(r"^[\w.-]+(?:-\d{4})?$")),
            (r"(?i)^ab-\d+$", Some(r"^[Aa][Bb]-\d+$")),
            (r"(?s)^.{3,}$", Some(r"^[\s\S]{3,}$")),
            (r"\A(?P<id>[[:upper:]]{2}|no)\z", Some(r"^((?:[A-Z]{2}|no))$")),
            (r"(?x) [^\x{AC00}-\x{D7A3}] \# (?:ab)*", Some(r"[^가-힣]#(?:ab)*")),
            (r"[a-f&&[^c]]\-", Some(r"[a-bd-f]-")),
            (r"^\p{L}+$", None),
            (r"(?m)^a$", None),
        ] {
            assert_eq!(portable(regex).as_deref(), expected, "{regex}");
        }
    }
}
