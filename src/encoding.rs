//! From the bytes of a file to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// The tables of the other encodings would add a tenth to a browser's download.
const IS_UTF_8_ONLY: bool = cfg!(target_family = "wasm");

pub(crate) const CURE: &str = if IS_UTF_8_ONLY {
    "save it as UTF-8, or give it as a string: WebAssembly reads no other encoding"
} else {
    "save it as UTF-8, or name its encoding: `--encoding cp949` for Korean Windows"
};

/// The text of a file, read as specs and lexicons are: by its byte order mark, else as UTF-8, else in
/// `encoding`.
///
/// ```
/// use malgwi::internal::{DecodeError, decode};
///
/// assert_eq!(decode(b"\xB8\xBB\xB1\xCD", Some("cp949"))?, "말귀");
/// assert!(decode(b"\xB8\xBB\xB1\xCD", None).is_err());
/// # Ok::<(), DecodeError>(())
/// ```
///
/// # Errors
///
/// When the bytes are not text in that encoding, or no encoding has that name.
pub fn decode<'b>(bytes: &'b [u8], encoding: Option<&str>) -> Result<Cow<'b, str>, DecodeError> {
    let known = |name| named(name).ok_or_else(|| DecodeError::UnknownEncoding(name.to_owned()));
    text_of(bytes, encoding.map(known).transpose()?).map_err(|Damage { text, at, encoding }| DecodeError::NotText {
        line: 1 + text[..at].matches('\n').count(),
        encoding,
    })
}

/// Why [`decode`] gave no text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// No encoding has this name.
    #[error("unknown encoding {0:?}")]
    UnknownEncoding(String),
    /// The bytes are in another encoding, or no text at all.
    #[error("line {line} is not text in {encoding}; {CURE}")]
    #[non_exhaustive]
    NotText {
        /// The first such line, counted from 1.
        line: usize,
        /// The encoding that was tried.
        encoding: &'static str,
    },
}

/// What could be read of a file, and the byte of it at which the trouble starts.
pub(crate) struct Damage<'b> {
    pub text: Cow<'b, str>,
    pub at: usize,
    pub encoding: &'static str,
}

pub(crate) fn named(label: &str) -> Option<&'static Encoding> {
    // Windows' own names for its Korean code page are not among the web's labels.
    let is_korean = ["cp949", "ms949", "uhc"].iter().any(|name| name.eq_ignore_ascii_case(label));
    if is_korean { Some(encoding_rs::EUC_KR) } else { Encoding::for_label_no_replacement(label.as_bytes()) }
}

/// `named` serves the files that are not UTF-8, since a spec from an editor often lies beside a
/// lexicon from a spreadsheet.
pub(crate) fn text_of<'b>(bytes: &'b [u8], named: Option<&'static Encoding>) -> Result<Cow<'b, str>, Damage<'b>> {
    let (text, used, is_damaged) = if IS_UTF_8_ONLY {
        let text = String::from_utf8_lossy(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes));
        (text, UTF_8, str::from_utf8(bytes).is_err())
    } else {
        unmarked(bytes, named).decode(bytes)
    };
    match text.find(if is_damaged { char::REPLACEMENT_CHARACTER } else { '\0' }) {
        None => Ok(text),
        Some(at) => Err(Damage { text, at, encoding: used.name() }),
    }
}

/// `text` in the encoding in which `old` is read, with its byte order mark. `None` if it would not read back.
pub(crate) fn saved_like(old: &[u8], named: Option<&'static Encoding>, text: &str) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(old).unwrap_or_else(|| (unmarked(old, named), 0));
    let mut bytes = old[..mark].to_vec();
    // The web's encoders write no UTF-16.
    match encoding.name() {
        "UTF-16LE" => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        "UTF-16BE" => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend_from_slice(&encoding.encode(text).0),
    }
    text_of(&bytes, named).is_ok_and(|read| read == text).then_some(bytes)
}

/// The encoding of a file with no byte order mark.
fn unmarked(bytes: &[u8], named: Option<&'static Encoding>) -> &'static Encoding {
    named.filter(|named| !named.is_ascii_compatible() || str::from_utf8(bytes).is_err()).unwrap_or(UTF_8)
}
