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
}

pub(in crate::spec) fn parse(source: &str) -> Marked<'_> {
    let mut marked = Marked::default();
    if !source.contains(['[', '\\']) {
        marked.text = source.to_owned();
        return marked;
    }
    for pair in Grammar::parse(Rule::example, source).into_iter().flatten().flat_map(|example| example.into_inner()) {
        match pair.as_rule() {
            Rule::plain => marked.text.push_str(&with_brackets(pair.as_str())),
            Rule::stray => marked.flaws.push(
                Written::of(&pair)
                    .flaw("this `[` begins no mark")
                    .hint(r"a mark is `[words](parameter)`, with nothing between `]` and `(`; `\[` is a bracket"),
            ),
            Rule::mark => {
                let whole = Written::of(&pair);
                let mut parts = pair.into_inner();
                let (Some(words), Some(param)) = (parts.next(), parts.next()) else { continue };
                let words = with_brackets(words.as_str());
                if words.trim().is_empty() {
                    marked.flaws.push(whole.flaw("this mark holds no words").hint("put the words inside `[ ]`"));
                }
                marked.text.push_str(&words);
                let start = marked.text.len() - words.trim_start().len();
                let (param, value) = (Written::of(&param), parts.next().map(|value| Written::of(&value)));
                marked.marks.push(Mark { bytes: start..start + words.trim().len(), param, value });
            }
            _ => {}
        }
    }
    marked
}

/// The text with `\[` and `\]` as plain brackets. Other backslashes are the user's own.
pub(in crate::spec) fn with_brackets(text: &str) -> String {
    text.replace(r"\[", "[").replace(r"\]", "]")
}
