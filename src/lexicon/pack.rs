//! Lays words out as a trie with no pointers in it, which compresses well. The build script includes
//! this file.

/// A node: the byte that leads to it, and how many children and entries it has.
pub(crate) type Outline = [u8; 4];

/// Of one key.
pub(crate) const MOST_ENTRIES: usize = u16::MAX as usize;

/// The nodes, and the entries in the same order. The root comes first. Then come, for each node in
/// alphabetical order, all its children, so that a walk stays within few cache lines.
pub(crate) fn pack<T: PartialEq>(mut rows: Vec<(Vec<u8>, T)>) -> (Vec<Outline>, Vec<T>) {
    rows.retain(|(key, _)| !key.is_empty());
    rows.sort_by(|a, b| a.0.cmp(&b.0));
    let (keys, mut unplaced): (Vec<_>, Vec<_>) = rows.into_iter().map(|(key, entry)| (key, Some(entry))).unzip();
    let (mut nodes, mut entries) = (vec![Outline::default()], Vec::with_capacity(keys.len()));
    // Each a node, its depth, and the rows whose keys go on past it.
    let mut parents = vec![(0, 0, 0..keys.len())];
    while let Some((parent, depth, rows)) = parents.pop() {
        let (mut start, first_child) = (rows.start, parents.len());
        for branch in keys[rows].chunk_by(|a, b| a[depth] == b[depth]) {
            let longer = start + branch.iter().take_while(|key| key.len() == depth + 1).count();
            let first_entry = entries.len();
            for entry in unplaced[start..longer].iter_mut().filter_map(Option::take) {
                if entries.len() - first_entry < MOST_ENTRIES && !entries[first_entry..].contains(&entry) {
                    entries.push(entry);
                }
            }
            let [low, high] = ((entries.len() - first_entry) as u16).to_le_bytes();
            start += branch.len();
            parents.push((nodes.len(), depth + 1, longer..start));
            nodes.push([branch[0][depth], 0, low, high]);
            // No key has a capital Latin letter, so the children are fewer than 256.
            nodes[parent][1] += 1;
        }
        parents[first_child..].reverse();
    }
    (nodes, entries)
}
