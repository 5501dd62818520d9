//! What divides the cells of a file.

/// In a tie the later one wins: a name is likelier to hold a comma than a tab.
const GUESSED: [u8; 3] = [b',', b';', b'\t'];
/// Those that a spec may name.
pub(in crate::spec) const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// Two ways to read a file with no headings.
pub(in crate::spec) struct Doubt<'s> {
    /// The first row that shows it.
    pub line: &'s str,
    /// The one that comes first in that row, and so ends its value.
    pub likely: u8,
    /// The one that may divide its names.
    pub other: Option<u8>,
}

/// Excel's first line `sep=;`, and its length.
pub(in crate::spec) fn declared(source: &str) -> Option<(u8, usize)> {
    let line = source.split(['\r', '\n']).next()?;
    match line.strip_prefix("sep=")?.as_bytes() {
        &[separator] => Some((separator, line.len())),
        _ => None,
    }
}

/// The separator that stands outside quotes in the most rows.
pub(in crate::spec) fn guess(source: &str) -> Result<u8, Doubt<'_>> {
    let lines = || source.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("# "));
    let having = |separator| lines().filter(move |line| places(line, separator).next().is_some());
    let count = |separator| if source.as_bytes().contains(&separator) { having(separator).count() } else { 0 };
    let [commas, semicolons, tabs] = GUESSED.map(count);
    if tabs > 0 && tabs >= commas.max(semicolons) {
        return Ok(b'\t');
    }
    if count(b'|') * 2 > lines().count() && commas.max(semicolons) * 2 <= count(b'|') {
        return Err(Doubt { line: having(b'|').next().unwrap_or_default(), likely: b'|', other: None });
    }
    let (winner, rows, rivals): (_, _, Vec<_>) = if semicolons > 0 && semicolons >= commas {
        (b';', semicolons, having(b',').filter(|line| line.contains("; ") || has_dividing_comma(line)).collect())
    } else {
        (b',', commas, if semicolons > 0 { having(b';').collect() } else { Vec::new() })
    };
    // A stray one is a part of a name.
    let Some(line) = rivals.first().filter(|_| rivals.len() * 4 >= rows) else { return Ok(winner) };
    let first = |separator| places(line, separator).next().unwrap_or(usize::MAX);
    let (likely, other) = if first(b',') < first(b';') { (b',', b';') } else { (b';', b',') };
    Err(Doubt { line, likely, other: Some(other) })
}

/// The bytes at which it stands outside quotes.
fn places(line: &str, separator: u8) -> impl Iterator<Item = usize> {
    let mut is_quoted = false;
    line.bytes().enumerate().filter_map(move |(at, byte)| {
        is_quoted ^= byte == b'"';
        (byte == separator && !is_quoted).then_some(at)
    })
}

/// Any but the comma of "Seoul, Korea", of "0,5" and of "(red,blue)".
fn has_dividing_comma(line: &str) -> bool {
    places(line, b',').any(|at| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_in_number =
            before.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(|c: char| c.is_ascii_digit());
        let is_in_brackets = before.bytes().rev().take(64).find(|byte| b"()".contains(byte)) == Some(b'(');
        !after.starts_with(' ') && !is_in_number && !is_in_brackets
    })
}
