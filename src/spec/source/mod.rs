//! The file formats: from bytes to text, and from text to a YAML tree or the rows of a table.

mod node;
mod slips;
pub(super) mod table;
pub(super) mod yaml;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub(super) use node::{Fields, Node, Shape};

use super::SpecFault;
use super::flaw::Flaw;

pub(super) const ENCODING_HINT: &str = "try `utf-8`, `utf-16le` or `cp949`";

/// The encoding with this name.
pub(super) fn encoding(label: &str) -> Option<&'static Encoding> {
    // Windows' own names for its Korean code page are not among the web's labels.
    let is_korean = ["cp949", "ms949", "uhc"].iter().any(|name| name.eq_ignore_ascii_case(label));
    if is_korean { Some(encoding_rs::EUC_KR) } else { Encoding::for_label_no_replacement(label.as_bytes()) }
}

/// The text of a file. `named` serves the files that are not UTF-8, since a spec from an editor
/// often lies beside a lexicon from a spreadsheet.
pub(super) fn decode<'b>(
    file: &str,
    bytes: &'b [u8],
    named: Option<&'static Encoding>,
) -> Result<Cow<'b, str>, SpecFault> {
    let needed = named.filter(|named| !named.is_ascii_compatible() || str::from_utf8(bytes).is_err());
    let (text, used, is_damaged) = needed.unwrap_or(UTF_8).decode(bytes);
    let damage = if is_damaged { text.find(char::REPLACEMENT_CHARACTER) } else { text.find('\0') };
    match damage {
        None => Ok(text),
        Some(at) => Err(Flaw::new(at..at, format!("the file is not text in {}", used.name()))
            .hint("save it as UTF-8, or name its encoding: `--encoding cp949` for Korean Windows")
            .in_file(file, &text)),
    }
}

/// The text in NFC: macOS saves Hangul as separate jamo.
fn composed(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_composed = text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if is_composed { text } else { text.nfc().collect::<String>().into() }
}
