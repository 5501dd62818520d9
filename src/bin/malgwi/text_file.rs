//! Files that are read whole: cases and tool definitions.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use crate::failure::Failure;

/// Far past any real file, and short of what would exhaust the memory.
const MOST_BYTES: u64 = 256 << 20;

/// The text of a file, or of standard input for `-`.
pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<String, Failure> {
    let bytes = bytes(path).map_err(|error| Failure::of_file(path, error))?;
    let text = malgwi::internal::decode(&bytes, encoding.map(Encoding::name));
    text.map(String::from).map_err(|error| Failure::of_file(path, error))
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(io::Error::other(format!("the file is larger than {MOST_BYTES} bytes")));
    }
    Ok(bytes)
}
