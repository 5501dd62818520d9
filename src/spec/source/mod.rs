//! The file formats: from bytes to text, and from text to a YAML tree or the rows of a table.

mod node;
mod slips;
pub(super) mod table;
pub(super) mod yaml;

use std::borrow::Cow;

use encoding_rs::Encoding;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub(super) use node::{Fields, Node, Shape};

use super::SpecFault;
use super::flaw::Flaw;
use crate::encoding::{self, Damage};

pub(super) const ENCODING_HINT: &str = "try `utf-8`, `utf-16le` or `cp949`";

/// The text of a file, or a fault at the first character that is none.
pub(super) fn decode<'b>(
    file: &str,
    bytes: &'b [u8],
    named: Option<&'static Encoding>,
) -> Result<Cow<'b, str>, SpecFault> {
    encoding::text_of(bytes, named).map_err(|Damage { text, at, encoding }| {
        Flaw::new(at..at, format!("the file is not text in {encoding}")).hint(encoding::CURE).in_file(file, &text)
    })
}

/// The text in NFC: macOS saves Hangul as separate jamo.
fn composed(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_composed = text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if is_composed { text } else { text.nfc().collect::<String>().into() }
}
