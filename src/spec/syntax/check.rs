//! Checks: `target in state.targets`.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;

use super::{Written, unescaped};
use crate::spec::Comparison;
use crate::spec::flaw::Flaw;

#[derive(pest_derive::Parser)]
#[grammar = "../grammars/check.pest"]
struct Grammar;

pub(in crate::spec) enum Condition<'t> {
    Comparison { left: Side<'t>, comparison: Comparison, right: Side<'t> },
    Any(Vec<Written<'t>>),
}

pub(in crate::spec) struct Side<'t> {
    pub written: Written<'t>,
    pub form: Form<'t>,
}

pub(in crate::spec) enum Form<'t> {
    /// A name, a number or a phrase.
    Bare,
    Quoted(String),
    Sum(Written<'t>),
    List(Vec<Side<'t>>),
}

const FORM_HINT: &str =
    "a check is one comparison of two things, by `==`, `!=`, `<`, `<=`, `>`, `>=`, `in` or `not in`; or `any(a, b)`";

pub(in crate::spec) fn parse(source: &str) -> Result<Condition<'_>, Flaw> {
    let pairs = Grammar::parse(Rule::check, source).map_err(|error| flaw(source, &error))?;
    let mut parts = pairs.flat_map(Pair::into_inner);
    match (parts.next(), parts.next().and_then(|pair| comparison(pair.as_rule())), parts.next()) {
        (Some(left), Some(comparison), Some(right)) => {
            Ok(Condition::Comparison { left: side(left), comparison, right: side(right) })
        }
        (Some(any), ..) if any.as_rule() == Rule::any => {
            Ok(Condition::Any(any.into_inner().map(|name| Written::of(&name)).collect()))
        }
        _ => Err(Flaw::new(0..source.len(), "this is no comparison").hint(FORM_HINT)),
    }
}

fn comparison(rule: Rule) -> Option<Comparison> {
    Some(match rule {
        Rule::equal => Comparison::Equal,
        Rule::not_equal => Comparison::NotEqual,
        Rule::less => Comparison::Less,
        Rule::less_or_equal => Comparison::LessOrEqual,
        Rule::greater => Comparison::Greater,
        Rule::greater_or_equal => Comparison::GreaterOrEqual,
        Rule::is_in => Comparison::In,
        Rule::not_in => Comparison::NotIn,
        _ => return None,
    })
}

fn side(pair: Pair<'_, Rule>) -> Side<'_> {
    let written = Written::of(&pair);
    let form = match pair.as_rule() {
        Rule::double_quoted => Form::Quoted(unescaped(pair.as_str())),
        Rule::single_quoted => Form::Quoted(pair.as_str().to_owned()),
        Rule::sum => pair.into_inner().next().map_or(Form::Bare, |name| Form::Sum(Written::of(&name))),
        Rule::list => Form::List(pair.into_inner().map(side).collect()),
        _ => Form::Bare,
    };
    Side { written, form }
}

fn flaw(source: &str, error: &pest::error::Error<Rule>) -> Flaw {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let expected = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let (message, hint) = if source.starts_with("any(") && !source.contains(')') {
        ("this `any` is not closed", "inside `[ ]` or `{ }` YAML ends it at the comma, so quote it: \"any(a, b)\"")
    } else if expected.contains(&Rule::EOI) {
        ("the check goes on after its comparison", "there is no `and` or `or`: write several checks, or use `in`")
    } else if expected.contains(&Rule::equal) {
        ("expected a comparison", FORM_HINT)
    } else {
        ("expected a parameter, `state.KEY` or a value", "close each quote and bracket, and quote text with symbols")
    };
    Flaw::new(at..source.len(), message).hint(hint)
}
