//! Texts for users: `ask`, `else` and `reply`.

use std::ops::Range;

use indexmap::IndexMap;

use super::command::Scope;
use crate::spec::Wording;
use crate::spec::flaw::{Flaw, Flaws};
use crate::spec::source::{Node, Shape};
use crate::value::Locale;

pub(super) fn wording(node: &Node, scope: &Scope, flaws: &mut Flaws) -> Option<Wording> {
    let is_by_language = |entries: &[(Node, Node)]| entries.iter().any(|(_, text)| !text.is_null());
    if !matches!(&node.shape, Shape::Map(entries) if is_by_language(entries)) {
        return text(node, scope, flaws).map(Wording::Any);
    }
    let mut texts = IndexMap::new();
    for (tag, key, node) in node.entries("{ko: …, en: …}", flaws) {
        let unknown = || key.expected("a language").hint("use `ko` and `en`, and quote text that holds `: `");
        let locale = flaws.keep(Locale::parse(tag).ok_or_else(unknown));
        if let Some((locale, text)) = locale.and_then(|locale| Some((locale, text(node, scope, flaws)?))) {
            texts.insert(locale.language().to_owned(), text);
        }
    }
    (!texts.is_empty()).then_some(Wording::ByLanguage(texts))
}

fn text(node: &Node, scope: &Scope, flaws: &mut Flaws) -> Option<String> {
    let text = flaws.keep(node.text())?;
    if flaws.seeks_doubts() {
        for at in placeholders(text) {
            if let Err(flaw) = check_placeholder(&text[at.clone()], at, scope) {
                flaws.doubt(node.locate(flaw));
            }
        }
    }
    Some(text.to_owned())
}

/// Where the name of each `{name}` stands.
fn placeholders(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices('{').filter_map(|(brace, _)| {
        let rest = &text[brace + 1..];
        let length = rest.find(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '.' | '-'))?;
        (length > 0 && rest[length..].starts_with('}')).then_some(brace + 1..brace + 1 + length)
    })
}

fn check_placeholder(name: &str, at: Range<usize>, scope: &Scope) -> Result<(), Flaw> {
    let mut path = name.split('.');
    match (path.next().unwrap_or_default(), path.next()) {
        ("state", Some(key)) => scope.context.state_value(key, at).map(drop),
        (param, _) => scope.param(param, at).map(drop),
    }
}
