//! Where a lexicon file keeps its values and names, so that `learn` can add to it.

use encoding_rs::Encoding;

#[derive(Clone, Debug)]
pub(crate) struct TableFile {
    /// The file, as the spec names it.
    pub name: String,
    /// Its encoding, unless it is UTF-8 or has a byte order mark.
    pub encoding: Option<&'static Encoding>,
    pub layout: Layout,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub separator: u8,
    /// The byte of the text at which the rows begin, below any titles and headings.
    pub start: usize,
    /// What divides a cell into several names.
    pub split: Option<String>,
    /// Absent in the plain form, whose rows are a value and then its names.
    pub columns: Option<Columns>,
}

#[derive(Clone, Debug)]
pub(crate) struct Columns {
    pub value: usize,
    pub names: Vec<usize>,
    /// Of all the columns, as the file writes them.
    pub headings: Vec<String>,
}
