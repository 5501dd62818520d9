//! JSON that `JSON.parse` reads without rounding.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

/// `Number.MAX_SAFE_INTEGER`.
const MOST_EXACT: u64 = (1 << 53) - 1;

/// Writes a whole number that JavaScript would round, such as a long order number, as a string.
struct Exact;

impl Formatter for Exact {
    fn write_i64<W: Write + ?Sized>(&mut self, to: &mut W, number: i64) -> io::Result<()> {
        if number.unsigned_abs() > MOST_EXACT {
            write!(to, "\"{number}\"")
        } else {
            CompactFormatter.write_i64(to, number)
        }
    }

    fn write_u64<W: Write + ?Sized>(&mut self, to: &mut W, number: u64) -> io::Result<()> {
        if number > MOST_EXACT { write!(to, "\"{number}\"") } else { CompactFormatter.write_u64(to, number) }
    }
}

pub fn write(result: &impl Serialize) -> String {
    let mut json = Vec::new();
    result.serialize(&mut Serializer::with_formatter(&mut json, Exact)).expect("a result has only strings for keys");
    String::from_utf8(json).expect("serde_json writes UTF-8")
}
