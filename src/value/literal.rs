//! Runs of ASCII that are one thing or nothing: addresses, ISO 8601, versions, paths and ids.

use super::lattice::Lattice;
use super::time::Time;
use super::{Found, Reading, address, phone};
use crate::text::{Kind, Span, Token};

/// Adds the addresses and the codes of the text, and drops what was found inside them.
pub(super) fn scan(lattice: &Lattice, found: &mut Vec<Found>) {
    let tokens = lattice.text.tokens();
    found.extend((0..tokens.len()).filter_map(|at| phone::read(lattice.input(at))));
    let runs: Vec<Span> = runs(tokens).collect();
    if runs.is_empty() {
        return;
    }
    // For each token, how far the values that hold it reach on.
    let mut reach = vec![0; tokens.len()];
    for found in
        found.iter().filter(|found| found.sure || matches!(found.reading, Reading::Time(_) | Reading::Duration(_)))
    {
        reach[found.span.range()].iter_mut().for_each(|end| *end = found.span.end.max(*end));
    }
    let mut wholes = Vec::new();
    for span in runs {
        let run = lattice.text.str(span);
        let address = match tokens[span.start].kind {
            Kind::Url => Some(Reading::Url(run.to_owned())),
            _ => iso(run, span == lattice.text.whole()).or_else(|| address::read(run)),
        };
        // "1.234.567.890" is a number where points group digits.
        let is_value = reach[span.start] >= span.end;
        let address = address.filter(|reading| !is_value || !matches!(reading, Reading::Faulty(_)));
        let start = lattice.input(span.start);
        let is_idiom = start.is(Kind::Digits) && start.is_ordinary(start.to(span.end));
        let is_code = is_idiom || (!is_value && is_code(span, tokens, &reach));
        let reading = address.or(is_code.then_some(Reading::Code));
        wholes.extend(reading.map(|reading| Found { span, reading, sure: true }));
    }
    found.retain_mut(|found| {
        let next = wholes.partition_point(|whole| whole.span.end <= found.span.start);
        let Some(whole) = wholes.get(next).filter(|whole| whole.span.overlaps(found.span)) else { return true };
        // "threshold0.5" may be a word of the spec and a number.
        found.sure = false;
        whole.reading == Reading::Code
            && tokens[whole.span.start].kind == Kind::Latin
            && found.span.start == whole.span.start + 1
            && found.span.end >= whole.span.end
    });
    found.append(&mut wholes);
}

/// "PT1H30M", "2027-03-04/P2D". Among other words, a duration with no T is more often a product: P2D, P30W.
fn iso(run: &str, is_alone: bool) -> Option<Reading> {
    if run.len() > 10 && run.contains('/') {
        return Time::from_iso_interval(run).map(Reading::Time);
    }
    (run.starts_with('P') && (is_alone || run.contains('T'))).then(|| run.parse().ok().map(Reading::Duration))?
}

/// The stretches without a space that hold more than one word or number.
fn runs(tokens: &[Token]) -> impl Iterator<Item = Span> {
    let joins = |token: &Token| token.kind == Kind::Symbol && "-_./:@+#?=&%~".contains(token.first);
    let mut at = 0;
    std::iter::from_fn(move || {
        while let Some(first) = tokens.get(at) {
            let start = at;
            at += 1;
            if first.kind == Kind::Url {
                return Some(Span::new(start, at));
            }
            let opens_path = first.spaced
                && (first.is_symbol('/')
                    || (first.is_symbol(':') && tokens.get(at).is_some_and(|next| next.is_symbol(':'))));
            if !first.is_alphanumeric() && !opens_path {
                continue;
            }
            let mut has_path = false;
            for (index, token) in tokens.iter().enumerate().skip(at) {
                has_path |= token.is_symbol('/');
                let parts = token.kind == Kind::Symbol && "?=&%~".contains(token.first) && !has_path;
                if token.spaced || parts || !(token.is_alphanumeric() || joins(token)) {
                    break;
                }
                at = index + 1;
            }
            let end = (start..at).rfind(|&index| tokens[index].is_alphanumeric()).map_or(start, |last| last + 1);
            if end > start + 1 {
                return Some(Span::new(start, end));
            }
        }
        None
    })
}

/// Whether two neighbours in the run are tied as only a code ties them, with no value that holds both.
fn is_code(span: Span, tokens: &[Token], reach: &[usize]) -> bool {
    let run = &tokens[span.range()];
    let groups = run.iter().filter(|token| token.kind == Kind::Digits).count();
    let is_tie = |at: usize| {
        let (left, after) = (&tokens[at], &tokens[at + 1..span.end]);
        match (left.kind, after) {
            (Kind::Symbol, _) | (_, []) => false,
            (_, [right, ..]) if right.is_alphanumeric() => reach[at] <= at + 1,
            (_, [joint, right, ..]) if reach[at] <= at + 2 => match (left.kind, joint.first, right.kind) {
                (Kind::Digits, '.' | ':' | '_', Kind::Digits) => true,
                (Kind::Digits, '-' | '/', Kind::Digits) => groups > 2 || joint.first == '-',
                (Kind::Latin, '-' | '/' | '.' | '_' | '#', Kind::Digits) => reach[at] == 0,
                (Kind::Digits, '_' | '.', Kind::Latin) => true,
                _ => false,
            },
            _ => false,
        }
    };
    run[0].is_symbol('/') || (groups > 0 && span.range().any(is_tie))
}
