//! Fits the table of weights to cases. It is for those who change malgwi, and `examples/fit.rs` runs it.
//!
//! The `rank` weights make right readings likeliest among all that the search has ever found for a case, so
//! searching and fitting take turns. The `trust` weights then predict whether the best reading is right.

mod corpus;
mod descent;
mod judge;

pub use corpus::Corpus;

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::decide::{self, Odds};
use crate::parser::Turn;
use crate::search::{Cuts, Reading, Scene, Table, Whole};
use corpus::Labelled;
use descent::{Candidate, Contest, descend};
use judge::Grade;

/// The search looks wider while fitting, so that a right reading is found before its features have weight.
const BREADTH: usize = 8;
/// How hard each column is pulled towards `prior.tsv`, which has what anybody would expect of the rarer features.
const RANK_PENALTY: f32 = 8.0;
const TRUST_PENALTY: f32 = 45.0;

/// A right reading that is vetoed gives no call. It only has to keep wrong ones from winning.
const VETOED_WEIGHT: f32 = 0.3;

/// A wrong call counts a little more than a right one, so that confidence errs low on new messages.
const CAUTION: f32 = 1.05;

/// The fitted table. `progress` is told how each round went.
pub fn fit(corpora: &[Corpus], rounds: usize, mut progress: impl FnMut(String)) -> String {
    let prior = Table::read(include_str!("prior.tsv")).weights(0.0).clone();
    let (mut few, mut many) = (prior.clone(), prior.clone());
    let cases = || corpora.iter().flat_map(|corpus| corpus.cases.iter().map(move |case| (corpus, case)));
    let mut pools: Vec<Pool> = cases().map(|_| Pool::default()).collect();
    for round in 1..=rounds {
        let table = Table::new(&few, &many);
        let leading = cases().zip(&mut pools).filter_map(|((corpus, case), pool)| pool.widen(corpus, case, &table));
        let (right, all) = leading.fold((0, 0), |(right, all), is_right| (right + usize::from(is_right), all + 1));
        progress(format!("round {round}: the best reading is right in {right} of {all} cases"));
        let contests: Vec<Contest> =
            cases().zip(&pools).filter_map(|((corpus, _), pool)| pool.contest(corpus)).collect();
        [few.rank, many.rank] = descend([&prior.rank; 2], &contests, RANK_PENALTY, 8);
    }
    let table = Table::new(&few, &many);
    let trials = cases().flat_map(|(corpus, case)| trials(corpus, case, &table).unwrap_or_default());
    let (has_text, contests): (Vec<bool>, Vec<Contest>) = trials.unzip();
    progress(format!("{} calls had no veto", contests.len()));
    let [shared_few, shared_many] = descend([&prior.trust[0]; 2], &contests, TRUST_PENALTY, 60);
    let mut sorts: [Vec<Contest>; 2] = Default::default();
    contests.into_iter().zip(has_text).for_each(|(contest, has_text)| sorts[usize::from(has_text)].push(contest));
    for (sort, contests) in sorts.iter().enumerate() {
        [few.trust[sort], many.trust[sort]] = descend([&shared_few, &shared_many], contests, TRUST_PENALTY, 60);
    }
    Table::new(&few, &many).to_string()
}

fn with_readings<T>(
    corpus: &Corpus,
    case: &Labelled,
    table: &Table,
    breadth: Option<usize>,
    act: impl FnOnce(&Turn, &Scene, &[Whole]) -> T,
) -> Option<T> {
    let turn = Turn::new(&corpus.parser, &case.request).ok()?;
    let mut scene = Scene::new(turn.model(), table, &case.request, turn.setting.locale)?;
    scene.breadth = breadth.unwrap_or(scene.breadth);
    let cuts = Cuts::default();
    let wholes = scene.read(case.request.text.as_deref()?, &cuts);
    // An example read back is no test of anything.
    wholes[0].readings().all(|reading| !reading.is_literal).then(|| act(&turn, &scene, &wholes))
}

impl Corpus {
    fn contest<'a>(&self, candidates: Vec<(Cow<'a, Candidate>, bool)>) -> Contest<'a> {
        Contest { candidates, weight: self.weight, richness: self.parser.model().richness }
    }
}

/// The readings of one case, over all rounds.
#[derive(Default)]
struct Pool {
    readings: Vec<(Candidate, Grade)>,
    seen: FxHashSet<Vec<(u16, u32)>>,
}

impl Pool {
    /// Gives whether the best reading is now right.
    fn widen(&mut self, corpus: &Corpus, case: &Labelled, table: &Table) -> Option<bool> {
        with_readings(corpus, case, table, Some(BREADTH), |turn, scene, wholes| {
            for whole in wholes {
                let candidate = Candidate::of(&whole.features());
                if self.seen.insert(candidate.identity()) {
                    self.readings.push((candidate, judge::grade(turn, scene, whole, &case.gold)));
                }
            }
            judge::grade(turn, scene, &wholes[0], &case.gold) > Grade::Wrong
        })
    }

    fn contest(&self, corpus: &Corpus) -> Option<Contest<'_>> {
        let best = self.readings.iter().map(|(_, grade)| *grade).max().filter(|best| *best > Grade::Wrong)?;
        let candidates: Vec<_> =
            self.readings.iter().map(|(own, grade)| (Cow::Borrowed(own), *grade == best)).collect();
        let mut contest = candidates.iter().any(|(_, is_right)| !is_right).then(|| corpus.contest(candidates))?;
        contest.weight *= if best == Grade::Vetoed { VETOED_WEIGHT } else { 1.0 };
        Some(contest)
    }
}

/// Each call that only its confidence could stop, against there being no call. With whether it has a loose text.
fn trials(corpus: &Corpus, case: &Labelled, table: &Table) -> Option<Vec<(bool, Contest<'static>)>> {
    with_readings(corpus, case, table, None, |turn, scene, wholes| {
        let best = &wholes[0];
        let is_right = judge::is_right(turn, scene, best, &case.gold);
        let trial = |reading: &Reading| {
            let call =
                Cow::Owned(Candidate::of(&decide::evidence(scene, best, reading, Odds::of_call(wholes, reading))));
            let contest = corpus.contest(vec![(call, is_right), (Cow::default(), !is_right)]);
            let caution = CAUTION * corpus.caution;
            (
                reading.has_loose_text(),
                Contest { weight: contest.weight * if is_right { 1.0 } else { caution }, ..contest },
            )
        };
        let ruled = best.readings().filter(|reading| !scene.model.spec.commands[reading.command].free_text);
        ruled.filter(|_| judge::is_unvetoed(scene, best)).map(trial).collect()
    })
}
