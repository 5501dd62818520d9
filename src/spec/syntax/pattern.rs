//! Patterns: `(set|change) [the] {target} threshold to {value}`.

use pest::Parser;
use pest::iterators::{Pair, Pairs};

use super::{Written, unescaped};
use crate::spec::flaw::Flaw;

#[derive(pest_derive::Parser)]
#[grammar = "../grammars/pattern.pest"]
struct Grammar;

/// The most spellings that one word with brackets in it is written out to.
const MAX_SPELLINGS: usize = 64;
/// Stands among touching terms for `[ ]`, a space that may be left out.
const SEAM: &str = " ";
const SENTENCE_MARKS: [char; 4] = ['.', ',', '?', '!'];

#[derive(Clone, Debug)]
pub(in crate::spec) enum Term<'t> {
    Word(String),
    Param { name: Written<'t>, value: Option<Written<'t>> },
    Rule(Written<'t>),
    Sequence(Vec<Term<'t>>),
    OneOf(Vec<Term<'t>>),
    AnyOrder(Vec<Term<'t>>),
    Optional(Box<Term<'t>>),
}

pub(in crate::spec) fn parse(source: &str, max_nesting: usize) -> Result<Term<'_>, Flaw> {
    check_nesting(source, max_nesting)?;
    let whole = Written { text: source, at: 0..source.len() };
    let pattern = Grammar::parse(Rule::pattern, source).ok().and_then(|mut pairs| pairs.next());
    let term = pattern.map(|pattern| body(pattern.into_inner())).transpose()?.flatten();
    term.ok_or_else(|| whole.flaw("this pattern has no words").hint("write the words that users say"))
}

/// Done before parsing, since the parser recurses.
fn check_nesting(source: &str, limit: usize) -> Result<(), Flaw> {
    let mut closers = Vec::new();
    let mut chars = source.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '(' => closers.push(')'),
            '[' => closers.push(']'),
            _ if closers.last() == Some(&c) => drop(closers.pop()),
            _ => {}
        }
        if closers.len() > limit {
            return Err(Flaw::new(at..at + 1, format!("brackets nest more than {limit} deep"))
                .hint("split the pattern, or raise `Limits::nesting`"));
        }
    }
    Ok(())
}

/// What stands between two brackets. `None` when that is nothing.
fn body(pairs: Pairs<'_, Rule>) -> Result<Option<Term<'_>>, Flaw> {
    let mut separator = None;
    let mut branches = Vec::new();
    let (mut sequence, mut touching) = (Vec::new(), Vec::new());
    for pair in pairs {
        match pair.as_rule() {
            Rule::space => sequence.extend(words(std::mem::take(&mut touching))),
            rule @ (Rule::or | Rule::and) => {
                if *separator.get_or_insert(rule) != rule {
                    let flaw = Written::of(&pair).flaw("`|` and `;` are mixed in one group");
                    return Err(flaw.hint("give one of them brackets of its own: `((a|b);c)`"));
                }
                sequence.extend(words(std::mem::take(&mut touching)));
                branches.push(joined(std::mem::take(&mut sequence), Term::Sequence));
            }
            Rule::round_end | Rule::square_end | Rule::EOI => {}
            Rule::optional if pair.as_str() == "[ ]" => touching.push(Term::Word(SEAM.into())),
            _ => touching.push(term(pair)?),
        }
    }
    sequence.extend(words(touching));
    branches.push(joined(sequence, Term::Sequence));
    let may_be_empty = separator == Some(Rule::or) && branches.iter().any(Option::is_none);
    let join = if separator == Some(Rule::and) { Term::AnyOrder } else { Term::OneOf };
    let term = joined(branches.into_iter().flatten().collect(), join);
    Ok(if may_be_empty { term.map(|term| Term::Optional(Box::new(term))) } else { term })
}

fn joined<'t>(mut terms: Vec<Term<'t>>, join: fn(Vec<Term<'t>>) -> Term<'t>) -> Option<Term<'t>> {
    if terms.len() > 1 { Some(join(terms)) } else { terms.pop() }
}

fn term(pair: Pair<'_, Rule>) -> Result<Term<'_>, Flaw> {
    let (sort, whole) = (pair.as_rule(), Written::of(&pair));
    let (closer, character) = match sort {
        Rule::word => return Ok(Term::Word(unescaped(whole.text))),
        Rule::group => (Rule::round_end, ')'),
        Rule::optional => (Rule::square_end, ']'),
        Rule::param => (Rule::curly_end, '}'),
        Rule::rule => (Rule::angle_end, '>'),
        _ => {
            let flaw = whole.flaw(format!("this `{}` closes nothing", whole.text));
            return Err(flaw.hint(format!(r"remove it, or write `\{}` for the character itself", whole.text)));
        }
    };
    let mut inner = pair.into_inner();
    let unclosed = inner.clone().next_back().is_none_or(|last| last.as_rule() != closer).then(|| {
        let opener = &whole.text[..1];
        Flaw::new(whole.at.start..whole.at.start + 1, format!("this `{opener}` is never closed"))
            .hint(format!(r"add `{character}`, or write `\{opener}` for the character itself"))
    });
    let term = if matches!(sort, Rule::group | Rule::optional) {
        let term = body(inner)?;
        if sort == Rule::optional { term.map(|term| Term::Optional(Box::new(term))) } else { term }
    } else {
        let name = inner.next().map(|name| Written::of(&name)).filter(|name| !name.text.is_empty());
        let value = inner.find(|pair| pair.as_rule() == Rule::value).map(|value| Written::of(&value));
        name.map(|name| if sort == Rule::rule { Term::Rule(name) } else { Term::Param { name, value } })
    };
    match (unclosed, term) {
        (Some(flaw), _) => Err(flaw),
        (None, Some(term)) => Ok(term),
        (None, None) => Err(whole.flaw("these brackets hold nothing").hint("fill them, or remove them")),
    }
}

/// Terms with no space between them. Where they may be one word or several, both match: `(un|re)(do|set)`, `e[ ]mail`.
fn words(touching: Vec<Term<'_>>) -> Vec<Term<'_>> {
    let parts: Vec<_> = touching.split(|term| matches!(term, Term::Word(word) if word == SEAM)).collect();
    let apart: Vec<_> = parts.iter().flat_map(|part| spelled(part.to_vec())).collect();
    let Some(together) = (apart.len() > 1).then(|| product(&parts.concat())).flatten() else { return apart };
    let together = together.into_iter().map(Term::Word).filter_map(without_sentence_marks);
    vec![Term::OneOf([Term::Sequence(apart)].into_iter().chain(together).collect())]
}

/// Letters and the brackets that touch them, as words. In Latin letters they spell one: `colo[u]r`. In
/// Hangul a space tells nothing, so there they stay apart.
fn spelled(touching: Vec<Term<'_>>) -> Vec<Term<'_>> {
    let has_letters_outside = touching.len() > 1 && touching.iter().any(|term| matches!(term, Term::Word(_)));
    let Some(spellings) = has_letters_outside.then(|| product(&touching)).flatten() else {
        return touching.into_iter().filter_map(without_sentence_marks).collect();
    };
    let count = spellings.len();
    let words: Vec<_> = spellings.into_iter().map(Term::Word).filter_map(without_sentence_marks).collect();
    let may_be_empty = words.len() < count;
    let word = joined(words, Term::OneOf);
    word.map(|word| if may_be_empty { Term::Optional(Box::new(word)) } else { word }).into_iter().collect()
}

fn without_sentence_marks(term: Term<'_>) -> Option<Term<'_>> {
    match term {
        Term::Word(word) if word.chars().all(|c| SENTENCE_MARKS.contains(&c)) => None,
        Term::Word(word) => Some(Term::Word(word.trim_end_matches(SENTENCE_MARKS).to_owned())),
        _ => Some(term),
    }
}

fn product(terms: &[Term]) -> Option<Vec<String>> {
    terms.iter().try_fold(vec![String::new()], |heads, term| {
        let tails = spellings(term).filter(|tails| heads.len() * tails.len() <= MAX_SPELLINGS)?;
        Some(heads.iter().flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}"))).collect())
    })
}

fn spellings(term: &Term) -> Option<Vec<String>> {
    match term {
        Term::Word(word) => word.is_ascii().then(|| vec![word.clone()]),
        Term::Optional(term) => Some([vec![String::new()], spellings(term)?].concat()),
        Term::OneOf(terms) => Some(terms.iter().map(spellings).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}
