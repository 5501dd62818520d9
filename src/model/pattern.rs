//! A few of the sentences that a pattern matches. All of them would be exponentially many.

use crate::spec::{Example, Mark, Piece};

/// Stands for a parameter in a pattern's text. No dictionary has it, and particles attach to it.
pub(super) const PLACEHOLDER: &str = "qzq";
/// A pattern is sampled in this many ways, which is enough to see where its values stand.
const SAMPLES: usize = 6;

/// Among them are the shortest and the longest.
pub(super) fn samples(pattern: &Piece) -> Vec<Example> {
    let mut samples: Vec<Example> = Vec::new();
    for round in 0..SAMPLES {
        let mut sample = Example { text: String::new(), marks: Vec::new() };
        write(pattern, round, &mut 0, &mut sample);
        if samples.iter().all(|known| known.text != sample.text) {
            samples.push(sample);
        }
    }
    samples
}

/// `optionals` counts those that have been passed, so that each round leaves out others.
fn write(piece: &Piece, round: usize, optionals: &mut usize, sample: &mut Example) {
    let mut push = |word: &str| {
        sample.text.extend((!sample.text.is_empty()).then_some(' '));
        sample.text.push_str(word);
        sample.text.len() - word.len()..sample.text.len()
    };
    match piece {
        Piece::Word(word) => drop(push(word)),
        Piece::Param(param) => {
            let bytes = push(PLACEHOLDER);
            sample.marks.push(Mark { bytes, param: *param, value: None, fields: Vec::new() });
        }
        Piece::Set { .. } => {}
        Piece::Sequence(parts) | Piece::AnyOrder(parts) => {
            let mut parts: Vec<_> = parts.iter().collect();
            if matches!(piece, Piece::AnyOrder(_)) && round % 2 == 1 {
                parts.reverse();
            }
            parts.into_iter().for_each(|part| write(part, round, optionals, sample));
        }
        Piece::OneOf(parts) => {
            parts.iter().cycle().nth(round).into_iter().for_each(|part| write(part, round, optionals, sample));
        }
        Piece::Optional(part) => {
            *optionals += 1;
            if round == 0 || round > 1 && ((*optionals >> (round / 4)) + round).is_multiple_of(2) {
                write(part, round, optionals, sample);
            }
        }
        Piece::Rule(part) => write(part, round, optionals, sample),
    }
}
