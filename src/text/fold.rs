//! One spelling for characters that differ only in how they were typed or sent.
//!
//! This is NFC with full-width forms, typographic quotes and Slack's escapes made plain. NFKC
//! would do more, but it rewrites ㅋ.

use std::ops::Range;

use nom::Offset;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{hangul, slack};

/// Where a byte of a rewritten text came from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub bytes: Range<u32>,
    pub mended: bool,
}

/// A text under construction that remembers the origin of each byte.
#[derive(Default)]
pub(super) struct Rewritten {
    pub text: String,
    pub origins: Vec<Origin>,
}

impl Rewritten {
    pub fn push(&mut self, c: char, origin: &Origin) {
        self.text.push(c);
        self.origins.resize(self.text.len(), origin.clone());
    }
}

/// Whether folding leaves a character as it is, and the one before it too.
#[inline]
pub(crate) fn is_plain(c: char) -> bool {
    matches!(c, ' '..='~' | '\n') && !matches!(c, '&' | '<') || hangul::is_hangul(c)
}

/// The folded text, or `None` when it is plain already.
pub(super) fn fold(text: &str) -> Option<Rewritten> {
    if text.chars().all(is_plain) {
        return None;
    }
    let mut folded = Rewritten::default();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let origin = |length: usize| Origin { bytes: at as u32..(at + length) as u32, mended: false };
        at += if let Ok((after, link)) = slack::link(rest) {
            // The markup goes with the first and the last character, so that no two tokens share it.
            let (mut address, mut start) = (link.address, at);
            while let Ok((left, c)) = slack::character(address) {
                let end = text.offset(if left.is_empty() { after } else { left });
                folded.push(c, &Origin { bytes: start as u32..end as u32, mended: false });
                (address, start) = (left, end);
            }
            rest.offset(after)
        } else if let Ok((after, c)) = slack::escape(rest) {
            folded.push(c, &origin(rest.offset(after)));
            rest.offset(after)
        } else {
            let marks = rest[first.len_utf8()..].chars().take_while(|&c| continues_character(c));
            let length = first.len_utf8() + marks.map(char::len_utf8).sum::<usize>();
            rest[..length].nfc().filter_map(plain).for_each(|c| folded.push(c, &origin(length)));
            length
        };
    }
    Some(folded)
}

fn continues_character(c: char) -> bool {
    let is_conjoining_vowel_or_coda = ('\u{1160}'..='\u{11FF}').contains(&c);
    is_conjoining_vowel_or_coda || (!c.is_ascii() && is_combining_mark(c))
}

fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(c as u32 - 0xFEE0)?,
        '‘' | '’' | '′' => '\'',
        '“' | '”' | '„' | '″' | '「' | '」' | '『' | '』' => '"',
        '−' | '‐' | '‑' | '–' => '-',
        '〜' | '∼' => '~',
        '。' => '.',
        '、' => ',',
        '￦' => '₩',
        '￥' => '¥',
        '￡' => '£',
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '\n' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
