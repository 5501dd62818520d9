//! Reads times, lengths and repetitions into their trees.
//!
//! Each language gives pieces (`korean`, `english`, `digits`): a month, a weekday, a clock time.
//! What is built of them is the same in both: `moment` joins pieces, `stretch` joins moments, and
//! `repeat` gathers the fields of a rule.

mod digits;
mod english;
mod korean;
mod length;
mod moment;
mod repeat;
mod stretch;

use super::tree::Moment;
use crate::text::Kind;
use crate::value::input::Input;
use crate::value::lattice::Lattice;
use crate::value::{Found, Reading, ValueKind};

/// Something read, with whether it stands without a spec to vouch for it.
#[derive(Clone, Debug)]
struct Said<T> {
    what: T,
    sure: bool,
}

type Piece = Said<Moment>;

fn said<T>(what: impl Into<T>, sure: bool) -> Said<T> {
    Said { what: what.into(), sure }
}

pub(in crate::value) fn scan(lattice: &Lattice, found: &mut Vec<Found>) {
    for input in lattice.starts().filter(|input| !is_within_digits(*input)) {
        let mut push = |rest: Input<'_>, reading, sure: bool| {
            let stands = input.starts_word() && (rest.ends_word() || input.stands_alone(rest));
            found.push(Found { span: input.span_to(rest), reading, sure: sure && stands });
        };
        let moments = moment::read(input);
        if let Some((rest, rule)) = repeat::read(input) {
            push(rest, Reading::Recurrence(rule.what.into()), rule.sure);
        }
        if let Some((rest, time)) = stretch::read(input, &moments) {
            push(rest, Reading::Time(time.what), time.sure);
        }
        if let Some((rest, length)) = length::read(input) {
            let reading =
                length.what.length.map_or_else(|cause| Reading::faulty(ValueKind::Duration, cause), Reading::Duration);
            push(rest, reading, length.sure);
        }
        for (rest, moment) in moments.into_iter().rev() {
            push(rest, Reading::Time(moment.what.into()), moment.sure);
        }
    }
}

/// The 30 of "3:30" and the 5 of "2.5" begin nothing.
fn is_within_digits(input: Input<'_>) -> bool {
    let joint = input.back().filter(|joint| input.is(Kind::Digits) && joint.joint(".,:/").is_some());
    joint.and_then(Input::back).is_some_and(|before| before.is(Kind::Digits))
}
