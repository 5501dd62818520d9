//! Where YAML and a sentence disagree: a bracket at the start, a comma inside `{ }`, a `#`.

use std::ops::Range;

use super::{Node, Shape, composed};
use crate::spec::flaw::Flaw;

/// Keys whose values are sentences.
const PROSE_KEYS: [&str; 6] = ["description", "ask", "else", "reply", "ko", "en"];
/// Keys that an author may write alone, meaning `true`. They are never the end of a sentence.
const FLAG_KEYS: [&str; 8] = ["optional", "list", "open", "share", "fuzzy", "confirm", "free_text", "required"];
const MAX_REWRITTEN_CHARS: usize = 120;

/// A sentence that YAML takes for a list or a map: `- [나무](target) 빼줘`.
pub(super) struct Unquoted {
    pub at: Range<usize>,
}

impl Unquoted {
    pub fn flaw(&self, source: &str) -> Flaw {
        let text = &source[self.at.clone()];
        let (opener, sort) = if text.starts_with('[') { ('[', "list") } else { ('{', "map") };
        let hint = match text {
            _ if text.chars().count() > MAX_REWRITTEN_CHARS => "put it in quotes".to_owned(),
            _ if text.contains(['"', '\\']) => format!("put it in quotes: '{}'", text.replace('\'', "''")),
            _ => format!("put it in quotes: \"{text}\""),
        };
        Flaw::new(self.at.clone(), format!("this text starts with `{opener}`, so YAML reads it as a {sort}")).hint(hint)
    }
}

/// Each line's value that opens with a bracket and goes on after the bracket closes.
pub(super) fn unquoted(source: &str) -> Vec<Unquoted> {
    let mut line_start = 0;
    let slip = |line: &str| {
        let start = line_start;
        line_start += line.len();
        let value = line_value(line)?;
        let at = start + line.len() - value.len();
        let value = value.split(" #").next()?.trim_end();
        let rest = after_brackets(value)?.trim_start();
        (!rest.is_empty() && !rest.starts_with([',', ']', '}', ':'])).then(|| Unquoted { at: at..at + value.len() })
    };
    source.split_inclusive('\n').filter_map(slip).collect()
}

/// What follows the `- ` or the `key: ` of a line.
fn line_value(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let item = line.strip_prefix("- ").map(str::trim_start);
    let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'));
    let keyed = item.unwrap_or(line).split_once(": ").filter(|(key, _)| is_key(key));
    keyed.map(|(_, value)| value.trim_start()).or(item)
}

/// What follows the bracketed part with which `text` starts.
fn after_brackets(text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    let mut is_quoted = false;
    for (at, c) in text.char_indices() {
        match c {
            '[' | '{' if !is_quoted => depth += 1,
            _ if depth == 0 => return None,
            '"' => is_quoted = !is_quoted,
            ']' | '}' if !is_quoted && depth == 1 => return Some(&text[at + 1..]),
            ']' | '}' if !is_quoted => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The source with each slip turned into a plain word of the same length, so that the rest can be read.
pub(super) fn masked(source: &str, slips: &[Unquoted]) -> String {
    let mut masked = String::with_capacity(source.len());
    for slip in slips {
        masked.push_str(&source[masked.len()..slip.at.start]);
        masked.push_str(&"x".repeat(slip.at.len()));
    }
    masked.push_str(&source[masked.len()..]);
    masked
}

/// Puts together a sentence that commas cut into keys: `{description: an object, in English}`.
pub(super) fn rejoin_prose<'s>(source: &'s str, entries: Vec<(Node<'s>, Node<'s>)>) -> Vec<(Node<'s>, Node<'s>)> {
    let mut joined: Vec<(Node, Node)> = Vec::with_capacity(entries.len());
    for (key, value) in entries {
        let has_colon = source.get(key.at.end..).is_some_and(|rest| rest.trim_start().starts_with(':'));
        let is_piece = !has_colon && key.plain().is_some_and(|piece| !FLAG_KEYS.contains(&piece));
        match joined.last_mut() {
            Some((name, sentence)) if is_piece && name.plain().is_some_and(|name| PROSE_KEYS.contains(&name)) => {
                let is_spaced = source.get(..key.at.start).is_some_and(|before| !before.ends_with(','));
                if let Shape::Scalar { text, plain: true, verbatim } = &mut sentence.shape {
                    text.to_mut().push_str(if is_spaced { ", " } else { "," });
                    text.to_mut().push_str(&composed(key.plain().unwrap_or_default().into()));
                    (*verbatim, sentence.at.end) = (None, key.at.end);
                } else {
                    joined.push((key, value));
                }
            }
            _ => joined.push((key, value)),
        }
    }
    joined
}

/// `!deploy now` is the text "now" with a tag. `text` is where that text stands.
pub(super) fn lost_tag(source: &str, text: &Range<usize>) -> Flaw {
    let tag = source.get(..text.start).and_then(|before| before.rfind('!')).unwrap_or(text.start);
    Flaw::new(tag..text.end, "this text starts with `!`, so YAML reads its first word as a tag")
        .hint("put it in quotes")
}

/// `merge PR #12` ends before its `#`. A comment that is meant has a space after that sign.
pub(super) fn lost_tail(source: &str, text: &Range<usize>) -> Option<Flaw> {
    let tail = source.get(text.end..).filter(|_| !text.is_empty())?.strip_prefix(" #")?;
    let length = tail.starts_with(char::is_alphanumeric).then(|| tail.lines().next())??.len();
    let flaw =
        Flaw::new(text.end + 1..text.end + 2 + length, "YAML reads this as a comment, and not as part of the text");
    Some(flaw.hint("put the text in quotes, or write a space after the `#`"))
}

/// The likeliest cure for a syntax error at this byte.
pub(super) fn syntax_hint(source: &str, at: usize) -> &'static str {
    let start = source.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |newline| newline + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    // A colon with no plain space after it ends no key, which shows only at the next one.
    let line_before = source[..start].lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    if indent.contains('\t') {
        "indent with spaces, not tabs"
    } else if [line, line_before].iter().any(|line| line.contains(['\u{A0}', '\u{3000}'])) {
        "this line or the one above has a no-break or full-width space, as text from a web page does; type a plain one"
    } else if source.trim_start().starts_with("```") {
        "remove the ``` lines around the spec"
    } else if line.contains('\\') && line.contains('"') {
        "inside double quotes a backslash has to be doubled; single quotes keep it as it is"
    } else if line.contains("](") {
        "an example with marks has to be in quotes when it starts with `[` or stands inside `[ ]`"
    } else {
        "check the indentation and the brackets, and quote text that holds `: `, `[`, `{` or starts with a symbol"
    }
}
