//! Fits the table of weights, and prints it. docs/weights.md has the method.
//!
//! Each argument is a folder with `spec.yaml` and `cases.jsonl`, or `SPEC=CASES`, or a spec alone, whose own
//! examples are then held out. `*WEIGHT` after one makes its cases count so many times, and `*WEIGHT*CAUTION` its
//! wrong calls `CAUTION` times as much as its right ones.

use std::error::Error;
use std::path::Path;

use malgwi::internal::{Corpus, fit};
use malgwi::{Parser, Spec};

const ROUNDS: usize = 2;
/// For a spec alone: the examples that each command keeps, and the most cases, in each draw.
const DRAWS: [(usize, usize); 12] = [
    (5, 300),
    (10, 400),
    (10, 400),
    (10, 400),
    (10, 400),
    (10, 400),
    (30, 400),
    (200, 800),
    (200, 800),
    (200, 800),
    (200, 800),
    (200, 800),
];

fn corpora(source: &str) -> Result<Vec<Corpus>, Box<dyn Error>> {
    let with_cases = |spec: &Path, cases: &Path| -> Result<_, Box<dyn Error>> {
        let lines = std::fs::read_to_string(cases)?;
        Ok(vec![Corpus::with_cases(Parser::from_path(spec)?, &lines)?])
    };
    let path = Path::new(source);
    match source.split_once('=') {
        Some((spec, cases)) => with_cases(spec.as_ref(), cases.as_ref()),
        None if path.is_dir() => with_cases(&path.join("spec.yaml"), &path.join("cases.jsonl")),
        None => {
            let spec = Spec::from_path(path)?;
            Ok((0..).zip(DRAWS).map(|(draw, (kept, most))| Corpus::held_out(&spec, kept, most, draw)).collect())
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut all = Vec::new();
    for argument in std::env::args().skip(1) {
        let mut parts = argument.split('*');
        let [source, weight, caution] = std::array::from_fn(|_| parts.next().unwrap_or("1"));
        for mut corpus in corpora(source).map_err(|error| format!("{source}: {error}"))? {
            (corpus.weight, corpus.caution) = (weight.parse()?, caution.parse()?);
            all.push(corpus);
        }
    }
    if all.is_empty() {
        return Err("name some specs and cases; see docs/weights.md".into());
    }
    print!("{}", fit(&all, ROUNDS, |line| eprintln!("{line}")));
    Ok(())
}
