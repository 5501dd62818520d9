//! The lines of a case file.

use std::path::Path;

use encoding_rs::Encoding;
use malgwi::Case;

use crate::failure::Failure;
use crate::text_file;

pub struct Entry {
    /// The file and the line, as editors take them.
    pub place: String,
    pub case: Case,
}

/// Each line that is not blank: a case, or what is wrong with it.
pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Vec<Result<Entry, String>>, Failure> {
    let text = text_file::read(path, encoding)?.replace("\r\n", "\n");
    if text.trim_start().starts_with('[') {
        return Err(Failure::of_file(
            path,
            "expected one case on each line, found a JSON array; `jq -c '.[]'` converts it",
        ));
    }
    // Files that were joined with `cat` have a byte order mark in the middle.
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{FEFF}').trim());
    let entry = |(number, line): (usize, &str)| {
        let place = format!("{}:{number}", path.display());
        let case = Case::from_json(line).map_err(|error| format!("{place}: {error}"))?;
        Ok(Entry { place, case })
    };
    Ok((1..).zip(lines).filter(|(_, line)| !line.is_empty()).map(entry).collect())
}
