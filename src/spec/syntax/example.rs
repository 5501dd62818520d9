//! Marked examples: `turn [on](power=true) the [kitchen](room) light`.

use std::ops::Range;

use pest::Parser;

use super::Written;
use crate::spec::flaw::Flaw;

#[derive(pest_derive::Parser)]
#[grammar = "../grammars/example.pest"]
struct Grammar;

#[derive(Default)]
pub(in crate::spec) struct Marked<'t> {
    /// The sentence without its marks.
    pub text: String,
    pub marks: Vec<Mark<'t>>,
    pub flaws: Vec<Flaw>,
}

pub(in crate::spec) struct Mark<'t> {
    /// Where in the sentence without its marks.
    pub bytes: Range<usize>,
    pub param: Written<'t>,
    pub value: Option<Written<'t>>,
    pub inner: Vec<Mark<'t>>,
}

/// A `[` that waits for its `](name)`.
struct Open<'t> {
    bracket: Written<'t>,
    /// Where its words start in the sentence, and how many marks came before it.
    start: usize,
    earlier: usize,
}

/// No spec nests its objects deeper, and each level takes room on the stack.
const MOST_NESTED: usize = 32;

pub(in crate::spec) fn parse(source: &str) -> Marked<'_> {
    let mut marked = Marked::default();
    if !source.contains(['[', '\\']) {
        marked.text = source.to_owned();
        return marked;
    }
    let mut open: Vec<Open> = Vec::new();
    for pair in Grammar::parse(Rule::example, source).into_iter().flatten().flat_map(|example| example.into_inner()) {
        let written = Written::of(&pair);
        match pair.as_rule() {
            Rule::open if open.len() == MOST_NESTED => break,
            Rule::open => open.push(Open { bracket: written, start: marked.text.len(), earlier: marked.marks.len() }),
            Rule::close if !open.is_empty() => {
                let mut parts = pair.into_inner().map(|part| Written::of(&part));
                let (Some(Open { bracket, start, earlier }), Some(param)) = (open.pop(), parts.next()) else {
                    continue;
                };
                let words = &marked.text[start..];
                if words.trim().is_empty() {
                    let flaw = Flaw::new(bracket.at.start..written.at.end, "this mark holds no words");
                    marked.flaws.push(flaw.hint("put the words inside `[ ]`"));
                }
                let start = marked.text.len() - words.trim_start().len();
                let (bytes, inner) = (start..start + words.trim().len(), marked.marks.split_off(earlier));
                marked.marks.push(Mark { bytes, param, value: parts.next(), inner });
            }
            _ => marked.text.push_str(&with_brackets(pair.as_str())),
        }
    }
    marked.flaws.extend(open.iter().map(|open| {
        let flaw = open.bracket.flaw("this `[` begins no mark");
        flaw.hint(r"a mark is `[words](parameter)`, with nothing between `]` and `(`; `\[` is a bracket")
    }));
    marked
}

/// The text with `\[` and `\]` as plain brackets. Other backslashes are the user's own.
pub(in crate::spec) fn with_brackets(text: &str) -> String {
    text.replace(r"\[", "[").replace(r"\]", "]")
}
