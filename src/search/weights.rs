//! The one table of weights. `examples/fit.rs` writes it.

use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Reading;
use super::feature::{self, FEATURES, Features};

/// How finely specs are told apart by their number of examples.
const LEVELS: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Weights {
    /// How much a feature speaks for one reading against the others.
    pub rank: Features,
    /// How much it speaks for the best reading being right: with no loose text, and with one. They fail in different ways.
    pub trust: [Features; 2],
}

impl Weights {
    pub fn trust_in(&self, reading: &Reading) -> &Features {
        &self.trust[usize::from(reading.has_loose_text())]
    }

    fn columns(&self) -> [&Features; 3] {
        [&self.rank, &self.trust[0], &self.trust[1]]
    }
}

/// The weights for a spec with few examples, for one with many, and for those between.
pub(crate) struct Table([Weights; LEVELS]);

pub(crate) static BUILT_IN: LazyLock<Table> = LazyLock::new(|| Table::read(include_str!("weights.tsv")));

impl Table {
    pub fn new(few: &Weights, many: &Weights) -> Self {
        Self(std::array::from_fn(|level| {
            let share = level as f32 / (LEVELS - 1) as f32;
            let blend = |few: &Features, many: &Features| {
                Features(std::array::from_fn(|at| few.0[at] + share * (many.0[at] - few.0[at])))
            };
            Weights {
                rank: blend(&few.rank, &many.rank),
                trust: [0, 1].map(|own| blend(&few.trust[own], &many.trust[own])),
            }
        }))
    }

    /// What the table lacks weighs nothing.
    pub fn read(table: &str) -> Self {
        let rows: FxHashMap<&str, &str> = table.lines().filter_map(|line| line.split_once('\t')).collect();
        let mut columns: [Features; 6] = Default::default();
        for at in 0..FEATURES {
            let cells = rows.get(feature::name(at).as_str()).into_iter().flat_map(|row| row.split('\t'));
            for (column, cell) in columns.iter_mut().zip(cells) {
                column.0[at] = cell.parse().unwrap_or_default();
            }
        }
        let [few, many] =
            [0, 1].map(|end| Weights { rank: columns[end].clone(), trust: [2, 4].map(|at| columns[at + end].clone()) });
        Self::new(&few, &many)
    }

    pub fn weights(&self, richness: f32) -> &Weights {
        &self.0[(richness * (LEVELS - 1) as f32).round() as usize]
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [few, .., many] = &self.0;
        writeln!(f, "# Fitted; docs/weights.md has the command. src/search/feature.rs groups the features.")?;
        writeln!(
            f,
            "# feature\trank with few examples\twith many\ttrust with few\twith many\ttrust in a loose text with few\twith many"
        )?;
        (0..FEATURES).try_for_each(|at| {
            let columns = few.columns().into_iter().zip(many.columns());
            let cells: Vec<_> = columns.map(|(few, many)| format!("{:.2}\t{:.2}", few.0[at], many.0[at])).collect();
            writeln!(f, "{}\t{}", feature::name(at), cells.join("\t"))
        })
    }
}
