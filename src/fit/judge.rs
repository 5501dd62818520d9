//! Whether a reading is the right one for a case.

use std::ops::Range;

use super::corpus::Gold;
use crate::cases::{self, Verdict};
use crate::decide;
use crate::draft::{Draft, Given};
use crate::parsed::Parsed;
use crate::parser::{Rest, Turn};
use crate::reply::Language;
use crate::result::Status;
use crate::search::{Scene, Whole};
use crate::text::{Kind, Span};
use crate::validate::Standing;
use crate::value::Reading;
use crate::words::Function;

/// From the worst. The best that a case has found is what it counts as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Wrong,
    Vetoed,
    /// Its values differ from the labels only by particles, articles and prepositions.
    Near,
    Right,
}

pub(super) fn is_unvetoed(scene: &Scene, whole: &Whole) -> bool {
    whole
        .parts
        .iter()
        .all(|part| part.reading.as_ref().is_some_and(|reading| decide::objections(scene, reading).is_empty()))
}

pub(super) fn grade(turn: &Turn, scene: &Scene, whole: &Whole, gold: &Gold) -> Grade {
    match gold {
        Gold::Result(expected) if expected.calls.is_empty() => {
            let is_ready = is_unvetoed(scene, whole)
                && conclude(turn, whole, &decide::drafts(scene, whole)).status() <= Status::Confirm;
            if is_ready { Grade::Wrong } else { Grade::Right }
        }
        _ if whole.parts.iter().any(|part| part.reading.is_none()) => Grade::Wrong,
        _ => match of_calls(turn, scene, whole, gold) {
            Grade::Wrong => Grade::Wrong,
            grade if is_unvetoed(scene, whole) => grade,
            _ => Grade::Vetoed,
        },
    }
}

pub(super) fn is_right(turn: &Turn, scene: &Scene, whole: &Whole, gold: &Gold) -> bool {
    !matches!(gold, Gold::Result(expected) if expected.calls.is_empty())
        && of_calls(turn, scene, whole, gold) > Grade::Wrong
}

fn conclude(turn: &Turn, whole: &Whole, drafts: &[Draft]) -> Parsed {
    turn.conclude(&whole.message.text, drafts, Rest::default(), Standing::default(), Language::English)
}

fn of_calls(turn: &Turn, scene: &Scene, whole: &Whole, gold: &Gold) -> Grade {
    let drafts = decide::drafts(scene, whole);
    match (gold, &drafts[..]) {
        (Gold::Result(expected), _) if cases::verdict(expected, &conclude(turn, whole, &drafts)) == Verdict::Right => {
            Grade::Right
        }
        (Gold::Spans(command, spans), [draft]) if draft.command == *command => of_spans(whole, draft, spans),
        _ => Grade::Wrong,
    }
}

/// Labels differ on which parameter a part of a time is for, and on whether "now" is one, so neither counts.
fn of_spans(whole: &Whole, draft: &Draft, spans: &[(usize, Range<usize>)]) -> Grade {
    let text = &whole.message.text;
    let grades = whole.message.words.iter().filter(|word| !word.is_now()).map(|word| {
        let owners = |at: usize| {
            let (token, bytes) = (Span::new(at, at + 1), text.original_bytes(Span::new(at, at + 1)));
            let got =
                draft.args.iter().find(|arg| arg.span.is_some_and(|span| span.contains(token))).map(|arg| arg.param);
            (got, spans.iter().find(|(_, own)| own.start < bytes.end && bytes.start < own.end).map(|(param, _)| *param))
        };
        let differs = |at: usize| text.tokens()[at].kind != Kind::Symbol && owners(at).0 != owners(at).1;
        let is_time = word
            .readings
            .iter()
            .any(|reading| matches!(reading, Reading::Time(_) | Reading::Recurrence(_) | Reading::Duration(_)));
        let is_labelled = word.stem.range().any(|at| owners(at).1.is_some());
        let is_unlabelled = |at: &usize| owners(*at).1.is_none() && text.tokens()[*at].kind != Kind::Symbol;
        // Labels may leave out a preposition before a time, and a particle after it.
        let opening: Vec<usize> = word.stem.range().take_while(is_unlabelled).collect();
        let leaves_out_a_word = opening
            .iter()
            .any(|&at| text.tokens()[at].kind != Kind::Latin || text.str(Span::new(at, at + 1)).len() > 3);
        let is_whole_value = |param: Option<usize>| {
            spans.iter().any(|(own, bytes)| Some(*own) == param && *bytes == text.original_bytes(word.stem))
                || draft.args.iter().any(|arg| arg.span == Some(word.stem))
        };
        match () {
            () if !word.span.range().any(differs) => Grade::Right,
            () if is_time
                && !leaves_out_a_word
                && is_labelled
                && draft.args.iter().any(|arg| {
                    arg.span.is_some_and(|span| span.overlaps(word.stem)) && !matches!(arg.given, Given::Text(_))
                }) =>
            {
                Grade::Right
            }
            () if !word.stem.range().any(differs) => Grade::Near,
            () if !word.is_content()
                && word.does(Function::ARTICLE | Function::PREPOSITION | Function::AND)
                && !is_whole_value(owners(word.stem.start).1) =>
            {
                Grade::Near
            }
            () => Grade::Wrong,
        }
    });
    grades.min().unwrap_or(Grade::Wrong)
}
