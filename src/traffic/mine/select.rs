//! Chooses the examples: a fair sample, less its repetitions, that leaves no parameter out.

use rustc_hash::{FxHashMap, FxHashSet};

use super::align::Line;
use super::example::Example;
use super::vocabulary::key;
use crate::Spec;
use crate::traffic::log::{PassedOver, Passes, count};

/// How often each parameter, and each value that words imply, is shown if the log allows.
const LEAST_SHOWINGS: usize = 3;
/// Examples that differ only in their values still show how those vary.
const MOST_OF_A_FRAME: usize = 4;

/// Those of each command, and last the `ignore` lines. `lines` are in random order.
pub(super) fn examples(spec: &Spec, lines: &[Line], most: usize, passes: &mut Passes) -> Vec<Vec<Example>> {
    let groups = (0..spec.commands.len()).map(Some).chain([None]);
    let of = |command| choose(spec, lines.iter().filter(|line| line.command == command).collect(), most, passes);
    groups.map(of).collect()
}

fn choose(spec: &Spec, lines: Vec<&Line>, most: usize, passes: &mut Passes) -> Vec<Example> {
    let (mut showings, mut frames) = (FxHashMap::<_, usize>::default(), FxHashMap::<_, usize>::default());
    let mut turn = |line: &Line| {
        let mut is_needed = false;
        for arg in &line.args {
            let implied = arg.is_implied.then(|| (key(&arg.value), line.text[arg.places[0].clone()].to_owned()));
            let shown = showings.entry((arg.param, implied)).or_default();
            *shown += 1;
            is_needed |= *shown <= LEAST_SHOWINGS;
        }
        let params: Vec<_> = line.args.iter().map(|arg| arg.param).collect();
        let alike = frames.entry((line.frame_words(), params)).or_default();
        *alike += 1;
        if is_needed { Some(0) } else { (*alike <= MOST_OF_A_FRAME).then_some(1) }
    };
    let mut ranked: Vec<_> = lines.iter().filter_map(|&line| Some((turn(line)?, line))).collect();
    ranked.sort_by_key(|(turn, _)| *turn);

    let mut texts = FxHashSet::default();
    let written = ranked.into_iter().filter_map(|(_, line)| Some((line, Example::of(spec, line)?)));
    let mut chosen: Vec<_> = written.filter(|(_, example)| texts.insert(example.text.clone())).take(most).collect();
    count(passes, PassedOver::Surplus, lines.iter().map(|line| line.count).sum::<u64>() - chosen.len() as u64);
    // Alike beside alike, for whoever reviews them.
    chosen.sort_by_cached_key(|(line, example)| (line.frame_words(), example.text.clone()));
    chosen.into_iter().map(|(_, example)| example).collect()
}
