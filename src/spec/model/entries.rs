//! The values of a lexicon with their names. There may be millions, so they lie end to end in one string.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::OnceLock;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Rows of strings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rows {
    text: String,
    /// For each cell, the byte of `text` after it.
    cell_ends: Vec<u32>,
    /// For each row, the cell after it.
    row_ends: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Entries {
    /// Each a value, and then its other names.
    listed: Rows,
    /// A row for each entry, or none at all.
    derived: Rows,
    by_value: Index,
    /// Of the cells of `listed`. Few specs look a name up.
    by_name: OnceLock<Index>,
}

/// From strings to their numbers. It holds only the numbers, and is told the string of each.
#[derive(Clone, Debug, Default)]
struct Index(HashTable<u32>);

#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub value: &'a str,
    entries: &'a Entries,
    at: usize,
}

impl Rows {
    pub fn push(&mut self, cells: &mut dyn Iterator<Item = &str>) {
        let narrow = |length: usize| u32::try_from(length).expect("a lexicon is under 4 GiB");
        for cell in cells {
            self.text += cell;
            self.cell_ends.push(narrow(self.text.len()));
        }
        self.row_ends.push(narrow(self.cell_ends.len()));
    }

    pub fn is_empty(&self) -> bool {
        self.row_ends.is_empty()
    }

    #[inline]
    fn cell(&self, cell: usize) -> &str {
        &self.text[part(&self.cell_ends, cell)]
    }

    #[inline]
    fn first(&self, row: usize) -> &str {
        self.cell(part(&self.row_ends, row).start)
    }

    /// Empty past the last.
    fn row(&self, row: usize) -> impl Iterator<Item = &str> {
        let cells = if row < self.row_ends.len() { part(&self.row_ends, row) } else { 0..0 };
        cells.map(|cell| self.cell(cell))
    }
}

#[inline]
fn part(ends: &[u32], at: usize) -> Range<usize> {
    at.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[at] as usize
}

impl Index {
    /// Of the numbers below `count`. Where several have one string, it keeps the last and tells of each pair.
    fn new<'a>(count: usize, string: &dyn Fn(usize) -> &'a str, repeat: &mut dyn FnMut(usize, usize)) -> Self {
        let (mut table, hash) =
            (HashTable::with_capacity(count), |&at: &u32| FxBuildHasher.hash_one(string(at as usize)));
        for at in 0..count as u32 {
            match table.find_mut(hash(&at), |&known| string(known as usize) == string(at as usize)) {
                Some(known) => repeat(std::mem::replace(known, at) as usize, at as usize),
                None => _ = table.insert_unique(hash(&at), at, hash),
            }
        }
        Self(table)
    }

    fn find<'a>(&self, wanted: &str, string: impl Fn(usize) -> &'a str) -> Option<usize> {
        self.0.find(FxBuildHasher.hash_one(wanted), |&at| string(at as usize) == wanted).map(|&at| at as usize)
    }
}

impl Entries {
    /// From rows of a value and its other names. A value keeps its first place, with the names of all its rows.
    pub fn new(rows: &Rows) -> Self {
        let count = rows.row_ends.len();
        // For each row: the next with its value, if that is not 0, and then its entry.
        let (mut next, mut places) = (vec![0; count], vec![u32::MAX; count]);
        let mut by_value =
            Index::new(count, &|row| rows.first(row), &mut |earlier, later| next[earlier] = later as u32);
        let mut listed = Rows {
            text: String::with_capacity(rows.text.len()),
            cell_ends: Vec::with_capacity(rows.cell_ends.len()),
            row_ends: Vec::with_capacity(count),
        };
        for row in 0..count {
            if places[row] != u32::MAX {
                continue;
            }
            let value = rows.first(row);
            let own = std::iter::successors(Some(row), |&row| Some(next[row] as usize).filter(|&next| next > 0));
            let own = own.inspect(|&row| places[row] = listed.row_ends.len() as u32);
            let names: Vec<&str> = own.flat_map(|row| rows.row(row)).filter(|name| *name != value).collect();
            let spaced = value.contains('_').then(|| value.replace('_', " "));
            let spaced = spaced.as_deref().map(str::trim).filter(|own| !own.is_empty() && !names.contains(own));

            listed.push(&mut [value].into_iter().chain(names).chain(spaced));
        }
        by_value.0.iter_mut().for_each(|row| *row = places[*row as usize]);
        Self { listed, by_value, ..Self::default() }
    }

    /// Takes a row for each entry.
    pub fn set_derived(&mut self, derived: Rows) {
        self.derived = derived;
    }

    pub fn len(&self) -> usize {
        self.listed.row_ends.len()
    }

    pub fn at(&self, at: usize) -> Entry<'_> {
        Entry { value: self.listed.first(at), entries: self, at }
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.len()).map(|at| self.at(at))
    }

    pub fn with_value(&self, value: &str) -> Option<Entry<'_>> {
        self.by_value.find(value, |at| self.listed.first(at)).map(|at| self.at(at))
    }

    /// The entry with this value, or else the last that lists it as a name.
    pub fn with_name(&self, name: &str) -> Option<Entry<'_>> {
        self.with_value(name).or_else(|| {
            let Self { listed, by_name, .. } = self;
            let index =
                by_name.get_or_init(|| Index::new(listed.cell_ends.len(), &|at| listed.cell(at), &mut |_, _| {}));
            let cell = index.find(name, |at| listed.cell(at))?;
            Some(self.at(listed.row_ends.partition_point(|&end| end as usize <= cell)))
        })
    }
}

impl<'a> Entry<'a> {
    /// Its other names: the author's, then "living room" for `living_room`.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.listed().skip(1)
    }

    /// The value, and then its other names.
    pub fn listed(self) -> impl Iterator<Item = &'a str> {
        self.entries.listed.row(self.at)
    }

    /// Those, and then how people also say them: 울산 for 울산(통도사), which finds the value and is never shown.
    pub fn spellings(self) -> impl Iterator<Item = &'a str> {
        self.listed().chain(self.entries.derived.row(self.at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries() -> Entries {
        let mut rows = Rows::default();
        for row in ["tea,차", "iced_latte,라떼,iced_latte", "cola,tea", "tea,홍차,차", "latte,라떼", "tea"] {
            rows.push(&mut row.split(','));
        }
        Entries::new(&rows)
    }

    #[test]
    fn a_value_keeps_its_first_place_and_all_its_names() {
        let listed: Vec<_> = entries().iter().map(|entry| Vec::from_iter(entry.listed()).join(",")).collect();
        assert_eq!(listed, ["tea,차,홍차,차", "iced_latte,라떼,iced latte", "cola,tea", "latte,라떼"]);
    }

    #[test]
    fn a_value_wins_over_a_name() {
        let entries = entries();
        let found = ["tea", "홍차", "라떼", "a", "커피"].map(|name| entries.with_name(name).map(|entry| entry.value));
        assert_eq!(found, [Some("tea"), Some("tea"), Some("latte"), None, None]);
        assert!(entries.with_value("홍차").is_none());
    }
}
