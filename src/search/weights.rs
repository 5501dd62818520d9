//! The one table of weights. `examples/fit.rs` writes it.

use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::feature::{self, FEATURES, Features};

/// How finely specs are told apart by their number of examples.
const LEVELS: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Weights {
    /// How much a feature speaks for one reading against the others.
    pub rank: Features,
    /// How much it speaks for the best reading being right.
    pub trust: Features,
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
            Weights { rank: blend(&few.rank, &many.rank), trust: blend(&few.trust, &many.trust) }
        }))
    }

    /// What the table lacks weighs nothing.
    pub fn read(table: &str) -> Self {
        let rows: FxHashMap<&str, &str> = table.lines().filter_map(|line| line.split_once('\t')).collect();
        let (mut few, mut many) = (Weights::default(), Weights::default());
        for at in 0..FEATURES {
            let cells = rows.get(feature::name(at).as_str()).into_iter().flat_map(|row| row.split('\t'));
            for (column, cell) in
                [&mut few.rank, &mut many.rank, &mut few.trust, &mut many.trust].into_iter().zip(cells)
            {
                column.0[at] = cell.parse().unwrap_or_default();
            }
        }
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
        writeln!(f, "# feature\trank with few examples\twith many\ttrust with few\twith many")?;
        (0..FEATURES).try_for_each(|at| {
            let cells = [&few.rank, &many.rank, &few.trust, &many.trust].map(|column| format!("{:.2}", column.0[at]));
            writeln!(f, "{}\t{}", feature::name(at), cells.join("\t"))
        })
    }
}
