//! How a word is spelled inside an index.
//!
//! Hangul is stored as its keystrokes with the high bit set, so that a slip of one letter is a
//! difference of one byte and the wrong keyboard layout is a flip of that bit. Latin letters are
//! in lower case. A space, hyphen or underscore counts only between two Latin words or numbers,
//! and then as a space. The build script includes this file.

use crate::text::hangul;

pub(crate) const HANGUL_BIT: u8 = 0x80;
/// Comes before the UTF-8 of any other character, whose bytes would pass for keystrokes.
const ESCAPE: u8 = 0x01;

#[inline]
pub(crate) fn push_char(c: char, mut push: impl FnMut(u8)) {
    if c.is_ascii() {
        push(c.to_ascii_lowercase() as u8);
    } else if hangul::is_hangul(c) {
        hangul::keystrokes(c, |key| push(key | HANGUL_BIT));
    } else {
        push(ESCAPE);
        let lower = c.to_lowercase().next().unwrap_or(c);
        lower.encode_utf8(&mut [0; 4]).bytes().for_each(push);
    }
}

pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '-' | '_')
}

/// The word that a key stands for, in lower case and less the spaces next to Hangul.
#[allow(dead_code, reason = "the build script only writes keys")]
pub(crate) fn spelling(key: &[u8]) -> String {
    if key.contains(&ESCAPE) {
        return String::from_utf8_lossy(key).replace(char::from(ESCAPE), "");
    }
    let of_run = |run: &[u8]| match run[0] & HANGUL_BIT {
        0 => String::from_utf8_lossy(run).into_owned(),
        _ => hangul::typed(&run.iter().map(|byte| byte & !HANGUL_BIT).collect::<Vec<_>>()),
    };
    key.chunk_by(|a, b| a & HANGUL_BIT == b & HANGUL_BIT).map(of_run).collect()
}

/// Of the [`key`] of a word.
#[allow(dead_code, reason = "the build script makes whole keys")]
pub(crate) fn first_byte(word: &str) -> Option<u8> {
    let mut first = None;
    push_char(word.trim_start().chars().next()?, |byte| _ = first.get_or_insert(byte));
    first
}

/// The key of a folded word or phrase.
pub(crate) fn key(word: &str) -> Vec<u8> {
    let is_latin = |c: char| c.is_ascii_alphanumeric() || ('À'..='ɏ').contains(&c) && c.is_alphabetic();
    let mut key = Vec::with_capacity(word.len());
    let mut previous = ' ';
    let mut parted = false;
    let mut chars = word.chars().peekable();
    while let Some(c) = chars.next() {
        let joins = is_joiner(c) && !parted && is_latin(previous) && chars.peek().copied().is_some_and(is_latin);
        if c.is_whitespace() || joins {
            parted = true;
            continue;
        }
        if parted && is_latin(previous) && is_latin(c) {
            key.push(b' ');
        }
        push_char(c, |byte| key.push(byte));
        (previous, parted) = (c, false);
    }
    key
}
