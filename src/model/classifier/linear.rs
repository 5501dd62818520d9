//! The trained weights, and the evidence that they give for each class.

use super::calibration::Evidence;
use super::svm::{LANES, Row, Solver, Term};

/// Classes that are weighed against each other for one text.
const SHORTLIST: usize = 5;
/// Smaller weights are dropped: they are most of the table and decide nothing.
const NEGLIGIBLE: f32 = 0.015;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub class: usize,
    pub evidence: Evidence,
}

/// What one feature says of one class.
#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    class: u32,
    weight: f32,
    /// Whether an example of the class has the feature.
    seen: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// The square root of the inverse document frequency.
    rarity: f32,
    /// Its cells' place in the table; it has none when no example has the feature.
    start: u32,
    end: u32,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    class: usize,
    score: f32,
    seen: f32,
}

#[derive(Debug)]
pub(super) struct Linear {
    entries: Vec<Entry>,
    /// For a feature outside the vocabulary.
    unknown: Entry,
    cells: Vec<Cell>,
    /// The logarithm of each class's size over the mean size.
    sizes: Vec<f32>,
    mean_terms: f32,
}

impl Linear {
    /// `examples` are sorted by class.
    pub fn fit(classes: usize, features: usize, examples: &[&Row]) -> Self {
        let mut frequencies = vec![0.0; features];
        let mut sizes = vec![0.0; classes];
        for example in examples {
            sizes[example.class] += 1.0;
            example.terms.iter().for_each(|term| frequencies[term.feature as usize] += 1.0);
        }
        let total = examples.len() as f32;
        let entry = |frequency: f32| {
            let rarity = (((total + 1.0) / (frequency + 1.0)).ln() + 1.0).sqrt();
            Entry { rarity, ..Entry::default() }
        };
        let mean_size = total / sizes.iter().filter(|&&size| size > 0.0).count().max(1) as f32;
        let mut model = Self {
            entries: frequencies.into_iter().map(entry).collect(),
            unknown: entry(0.0),
            cells: Vec::new(),
            sizes: sizes.iter().map(|size: &f32| ((size + 1.0) / (mean_size + 1.0)).ln()).collect(),
            mean_terms: examples.iter().map(|example| example.terms.len()).sum::<usize>() as f32 / total.max(1.0),
        };
        let rows: Vec<Row> =
            examples.iter().map(|row| Row { class: row.class, terms: model.weigh(&row.terms) }).collect();
        model.store(&learn_cells(classes, features, &rows));
        model
    }

    /// Lays the cells out feature by feature, with a counting sort.
    fn store(&mut self, cells: &[(u32, Cell)]) {
        cells.iter().for_each(|&(feature, _)| self.entries[feature as usize].end += 1);
        let mut next = 0;
        for entry in &mut self.entries {
            (entry.start, entry.end, next) = (next, next, next + entry.end);
        }
        self.cells = vec![Cell::default(); cells.len()];
        for &(feature, cell) in cells {
            let entry = &mut self.entries[feature as usize];
            self.cells[entry.end as usize] = cell;
            entry.end += 1;
        }
    }

    fn entry(&self, term: &Term) -> &Entry {
        self.entries.get(term.feature as usize).unwrap_or(&self.unknown)
    }

    /// Scales by rarity, then to length 1. Unknown features count in the length, and so lower every score.
    fn weigh(&self, terms: &[Term]) -> Vec<Term> {
        let by_rarity = |term: &Term| Term { value: term.value * self.entry(term).rarity, ..*term };
        let mut terms: Vec<Term> = terms.iter().map(by_rarity).collect();
        let length = terms.iter().map(|term| term.value * term.value).sum::<f32>().sqrt();
        terms.iter_mut().for_each(|term| term.value /= length);
        terms
    }

    /// With the share of the text that any example has.
    fn tallies(&self, terms: &[Term]) -> (Vec<Tally>, f32) {
        let mut tallies: Vec<Tally> = (0..self.sizes.len()).map(|class| Tally { class, ..Tally::default() }).collect();
        let mut known = 0.0;
        for term in self.weigh(terms) {
            let (entry, share) = (self.entry(&term), term.value * term.value);
            let cells = &self.cells[entry.start as usize..entry.end as usize];
            known += if cells.is_empty() { 0.0 } else { share };
            for cell in cells {
                let tally = &mut tallies[cell.class as usize];
                tally.score += cell.weight * term.value;
                tally.seen += share * f32::from(cell.seen);
            }
        }
        tallies.retain(|tally| tally.seen > 0.0);
        (tallies, known)
    }

    pub fn order(&self, terms: &[Term]) -> Vec<usize> {
        let (mut tallies, _) = self.tallies(terms);
        tallies.sort_unstable_by(by_score);
        tallies.iter().map(|tally| tally.class).collect()
    }

    /// The best few classes that are on offer, then the best few that are not.
    pub fn shortlist(&self, terms: &[Term], offered: impl Fn(usize) -> bool) -> Vec<Candidate> {
        let (tallies, known) = self.tallies(terms);
        let (on_offer, others) = tallies.iter().partition(|tally| offered(tally.class));
        let length = (terms.len() as f32 / self.mean_terms).ln();
        let candidate = |Tally { class, score, seen }| {
            let evidence = Evidence { score, seen, known, length, size: self.sizes[class] };
            Candidate { class, evidence }
        };
        best(on_offer).into_iter().chain(best(others)).map(candidate).collect()
    }
}

fn by_score(a: &Tally, b: &Tally) -> std::cmp::Ordering {
    b.score.total_cmp(&a.score).then(a.class.cmp(&b.class))
}

fn best(mut tallies: Vec<Tally>) -> Vec<Tally> {
    if tallies.len() > SHORTLIST {
        tallies.select_nth_unstable_by(SHORTLIST, by_score);
        tallies.truncate(SHORTLIST);
    }
    tallies.sort_unstable_by(by_score);
    tallies
}

/// The cells worth keeping, each with its feature.
fn learn_cells(classes: usize, features: usize, rows: &[Row]) -> Vec<(u32, Cell)> {
    let mut solver = Solver::new(rows, features);
    let mut cells = Vec::new();
    for block in rows.chunk_by(|a, b| a.class / LANES == b.class / LANES) {
        let first_class = block[0].class / LANES * LANES;
        let mut seen = vec![[false; LANES]; features];
        for row in block {
            row.terms.iter().for_each(|term| seen[term.feature as usize][row.class % LANES] = true);
        }
        for (feature, (weights, seen)) in (0..).zip(solver.solve(first_class).iter().zip(seen)) {
            let lanes = (first_class as u32..classes as u32).zip(weights.iter().zip(seen));
            let all = lanes.map(|(class, (&weight, seen))| Cell { class, weight, seen });
            cells.extend(all.filter(|cell| cell.seen || cell.weight.abs() > NEGLIGIBLE).map(|cell| (feature, cell)));
        }
    }
    cells
}
