//! Keeps the lines that a spec was mined from apart from those that it is audited on.
//!
//! A line's digest decides which it is, so logs may be split, joined and sorted. A mined spec ends in a comment
//! with a few digests, by which an audit knows the log again.

use std::collections::BTreeSet;

use sha2::{Digest as _, Sha256};

const ONE_HELD_OUT_IN: u64 = 5;
const WITNESSES: usize = 48;
const WITNESSES_IN_A_ROW: usize = 8;
/// A witness is this many of a digest's last bits.
const WITNESS_BITS: u32 = 44;
const PART_MINED: &str = "# mined:";
const ALL_MINED: &str = "# mined whole:";

#[derive(Clone, Copy, Debug)]
pub(super) struct Digest(pub u64);

impl Digest {
    pub fn of(line: &str) -> Self {
        let bytes = Sha256::digest(line.trim_start_matches('\u{FEFF}').trim());
        Self(bytes[..8].iter().fold(0, |all, &byte| all << 8 | u64::from(byte)))
    }

    pub fn is_held_out(self) -> bool {
        (self.0 >> WITNESS_BITS).is_multiple_of(ONE_HELD_OUT_IN)
    }

    fn witness(self) -> u64 {
        self.0 % (1 << WITNESS_BITS)
    }
}

/// What a spec was mined from.
#[derive(Clone, Debug, Default)]
pub(super) struct Provenance {
    /// The least among the lines, which makes them a fair sample.
    witnesses: BTreeSet<u64>,
    /// Nothing was held out.
    pub is_whole: bool,
}

impl Provenance {
    /// From the comment that [`comment`](Self::comment) wrote. A spec without it was mined from nothing.
    pub fn in_spec(source: &str) -> Self {
        let rows = source.lines().filter_map(|line| line.strip_prefix(PART_MINED).or(line.strip_prefix(ALL_MINED)));
        let witnesses = rows.flat_map(str::split_whitespace).filter_map(|hex| u64::from_str_radix(hex, 16).ok());
        Self { witnesses: witnesses.collect(), is_whole: source.lines().any(|line| line.starts_with(ALL_MINED)) }
    }

    pub fn has(&self, line: Digest) -> bool {
        self.witnesses.contains(&line.witness())
    }

    pub fn holds_out(&self, line: Digest) -> bool {
        !self.witnesses.is_empty() && !self.is_whole && line.is_held_out()
    }

    pub fn note(&mut self, line: Digest) {
        self.witnesses.insert(line.witness());
        if self.witnesses.len() > WITNESSES {
            self.witnesses.pop_last();
        }
    }

    pub fn comment(&self) -> String {
        let witnesses: Vec<_> = self.witnesses.iter().map(|witness| format!("{witness:x}")).collect();
        let label = if self.is_whole { ALL_MINED } else { PART_MINED };
        let rows = witnesses.chunks(WITNESSES_IN_A_ROW).map(|row| format!("{label} {}\n", row.join(" ")));
        format!("# Keep these digests: `malgwi audit` knows the mined log by them.\n{}", rows.collect::<String>())
    }
}

/// The lines so far, in a fixed 8 MiB. It may take a new line for an old one, which only makes a sample smaller.
#[derive(Debug, Default)]
pub(super) struct Seen(Vec<u64>);

impl Seen {
    const WORDS: usize = 1 << 20;

    /// Notes the line, and says whether it had come before.
    pub fn again(&mut self, line: Digest) -> bool {
        self.0.resize(Self::WORDS, 0);
        let bits = (1 << (line.0 % 64)) | (1 << (line.0 / 64 % 64));
        let word = &mut self.0[(line.0 >> 12) as usize % Self::WORDS];
        std::mem::replace(word, *word | bits) & bits == bits
    }
}
