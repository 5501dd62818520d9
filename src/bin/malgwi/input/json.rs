//! Lines of JSON that are safe to show on a terminal.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{Formatter, Serializer};

use crate::terminal::is_control;

pub fn write_line(output: &mut Vec<u8>, value: &impl Serialize) {
    let written = value.serialize(&mut Serializer::with_formatter(&mut *output, EscapeControls));
    written.expect("results have only strings for keys, and memory takes any write");
    output.push(b'\n');
}

pub fn line(value: &impl Serialize) -> String {
    let mut output = Vec::new();
    write_line(&mut output, value);
    String::from_utf8_lossy(&output).into_owned()
}

/// Indented, for a file that people read too.
pub fn document(value: &Value) -> String {
    let escaped = |c: char| if c != '\n' && is_control(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    format!("{value:#}\n").chars().map(escaped).collect()
}

/// JSON itself escapes only the controls below the space.
struct EscapeControls;

impl Formatter for EscapeControls {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        // The other controls all start with one of these bytes, and Hangul with none of them.
        if !fragment.bytes().any(|byte| matches!(byte, 0x7F | 0xC2 | 0xE2)) {
            return writer.write_all(fragment.as_bytes());
        }
        fragment
            .chars()
            .try_for_each(|c| if is_control(c) { write!(writer, "\\u{:04x}", c as u32) } else { write!(writer, "{c}") })
    }
}
