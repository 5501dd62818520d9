//! Packs words and their entries into the two halves of an index. The build script includes this
//! file.

/// The low bits of an fst value count a word's entries; the rest say where they start.
pub(crate) const COUNT_BITS: u32 = 16;

/// The fst of the keys, and the entries in the order in which it refers to them.
pub(crate) fn pack<T: PartialEq>(mut rows: Vec<(Vec<u8>, T)>) -> (Vec<u8>, Vec<T>) {
    const MOST_ENTRIES: usize = (1 << COUNT_BITS) - 1;
    rows.retain(|(key, _)| !key.is_empty());
    rows.sort_by(|a, b| a.0.cmp(&b.0));
    let mut builder = fst::MapBuilder::memory();
    let mut entries: Vec<T> = Vec::with_capacity(rows.len());
    let mut start = 0;
    let mut rows = rows.into_iter().peekable();
    while let Some((key, entry)) = rows.next() {
        if entries.len() - start < MOST_ENTRIES && !entries[start..].contains(&entry) {
            entries.push(entry);
        }
        if rows.peek().is_none_or(|(next, _)| *next != key) {
            let value = (start as u64) << COUNT_BITS | (entries.len() - start) as u64;
            builder.insert(key, value).expect("keys are sorted and distinct");
            start = entries.len();
        }
    }
    (builder.into_inner().expect("writing to memory cannot fail"), entries)
}
