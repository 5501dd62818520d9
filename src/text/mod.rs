//! A message as tokens, with the way back to the characters that the user typed.

mod fold;
pub(crate) mod hangul;
mod slack;
mod token;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

pub(crate) use fold::is_plain;
use fold::{Origin, Rewritten};
pub(crate) use slack::unmarked;
pub(crate) use token::{Kind, Span, Token};

/// The longest message, in characters. It is Slack's own cap.
pub(crate) const MAX_MESSAGE_CHARS: usize = 40_000;

/// What [`Text::folded`] gives, for a name that need not be cut into tokens.
pub(crate) fn folded(name: &str) -> Cow<'_, str> {
    fold::fold(name).map_or(name.trim_matches(' ').into(), |own| own.text.trim_matches(' ').to_owned().into())
}

/// Other characters for a span: a typo put right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mend {
    pub span: Span,
    pub with: String,
}

#[derive(Debug)]
pub(crate) struct Text<'a> {
    original: &'a str,
    folded: Cow<'a, str>,
    /// One for each byte of `folded`; empty when that is the original.
    origins: Vec<Origin>,
    tokens: Vec<Token>,
    /// The number of characters before each block of the original.
    block_offsets: OnceCell<Vec<usize>>,
}

const BLOCK_BYTES: usize = 256;

impl<'a> Text<'a> {
    pub fn new(original: &'a str) -> Self {
        match fold::fold(original) {
            Some(Rewritten { text, origins }) => Self::of(original, text.into(), origins),
            None => Self::of(original, original.into(), Vec::new()),
        }
    }

    fn of(original: &'a str, folded: Cow<'a, str>, origins: Vec<Origin>) -> Self {
        let tokens = token::tokenize(&folded);
        Self { original, folded, origins, tokens, block_offsets: OnceCell::new() }
    }

    /// The same message with `mends` made. They are in order and do not overlap.
    pub fn mended(&self, mends: &[Mend]) -> Self {
        let mut new = Rewritten::default();
        let keep = |new: &mut Rewritten, bytes: Range<usize>| {
            for (at, c) in self.folded[bytes.clone()].char_indices() {
                let at = bytes.start + at;
                let own = Origin { bytes: at as u32..(at + c.len_utf8()) as u32, mended: false };
                new.push(c, self.origins.get(at).unwrap_or(&own));
            }
        };
        let mut done = 0;
        for mend in mends {
            let (replaced, source) = (self.folded_bytes(mend.span), self.original_bytes(mend.span));
            keep(&mut new, done..replaced.start);
            let origin = Origin { bytes: source.start as u32..source.end as u32, mended: true };
            mend.with.chars().for_each(|c| new.push(c, &origin));
            done = replaced.end;
        }
        keep(&mut new, done..self.folded.len());
        Self::of(self.original, new.text.into(), new.origins)
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn whole(&self) -> Span {
        Span::new(0, self.tokens.len())
    }

    /// The folded characters of one token.
    pub fn token_str(&self, token: &Token) -> &str {
        &self.folded[token.start as usize..token.end as usize]
    }

    /// The folded characters of a span, with its inner spaces.
    pub fn str(&self, span: Span) -> &str {
        &self.folded[self.folded_bytes(span)]
    }

    /// The whole message, folded.
    pub fn folded(&self) -> &str {
        self.str(self.whole())
    }

    /// The whole message as it was typed.
    pub fn original(&self) -> &'a str {
        self.original
    }

    /// A span as it was typed.
    pub fn typed(&self, span: Span) -> &'a str {
        &self.original[self.original_bytes(span)]
    }

    pub fn is_mended(&self, span: Span) -> bool {
        let origins = self.origins.get(self.folded_bytes(span));
        origins.is_some_and(|origins| origins.iter().any(|origin| origin.mended))
    }

    /// Whether one mend gave both this token and the one before, so that nothing typed lies between them.
    pub fn is_inside_mend(&self, token: usize) -> bool {
        let typed = |at: usize| self.original_bytes(Span::new(at, at + 1));
        (1..self.tokens.len()).contains(&token)
            && self.is_mended(Span::new(token, token + 1))
            && typed(token - 1).end > typed(token).start
    }

    fn folded_bytes(&self, span: Span) -> Range<usize> {
        match self.tokens.get(span.range()) {
            Some([first, .., last]) => first.start as usize..last.end as usize,
            Some([only]) => only.start as usize..only.end as usize,
            _ => 0..0,
        }
    }

    pub fn original_bytes(&self, span: Span) -> Range<usize> {
        let bytes = self.folded_bytes(span);
        if self.origins.is_empty() || bytes.is_empty() {
            return bytes;
        }
        self.origins[bytes.start].bytes.start as usize..self.origins[bytes.end - 1].bytes.end as usize
    }

    /// Where a span lies in the original, in code points: the offsets that results show.
    pub fn offsets(&self, span: Span) -> Range<usize> {
        let bytes = self.original_bytes(span);
        self.chars_before(bytes.start)..self.chars_before(bytes.end)
    }

    /// Counts by blocks, so that a long message with many values stays linear.
    fn chars_before(&self, byte: usize) -> usize {
        let bytes = self.original.as_bytes();
        let chars_in = |bytes: &[u8]| bytes.iter().filter(|&&b| b & 0xC0 != 0x80).count();
        let Some(last_block) = (byte / BLOCK_BYTES).checked_sub(1) else {
            return chars_in(&bytes[..byte]);
        };
        let totals = self.block_offsets.get_or_init(|| {
            let running_total = |total: &mut usize, block| {
                *total += chars_in(block);
                Some(*total)
            };
            bytes.chunks(BLOCK_BYTES).scan(0, running_total).collect()
        });
        totals[last_block] + chars_in(&bytes[byte - byte % BLOCK_BYTES..byte])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(message: &str) -> Vec<String> {
        let text = Text::new(message);
        text.tokens().iter().map(|token| text.token_str(token).to_owned()).collect()
    }

    #[test]
    fn splits_and_folds() {
        for (message, expected) in [
            ("차0.5로 set", "차|0|.|5|로|set"),
            ("１２ ｋｇ", "12|kg"),
            ("\u{1112}\u{1161}\u{11AB}ㅋ", "한|ㅋ"),
            ("<@U1|kim> :tada: a&amp;b", "<@U1|kim>|:tada:|a|&|b"),
            ("<https://a.example/x|here>.", "https://a.example/x|."),
            ("<https://a.example/?x=1&amp;y=(2)>", "https://a.example/?x=1&y=(2)"),
            ("(https://a.example/x_(y)).", "(|https://a.example/x_(y)|)|."),
            (":100: 감사:기도: :1::x:", ":100:|감|사|:기도:|:1:|:x:"),
            ("10:30:45 ::1:2 곳:방:3", "10|:|30|:|45|:|:|1|:|2|곳|:|방|:|3"),
            ("https://a.example/x에서", "https://a.example/x|에|서"),
        ] {
            assert_eq!(pieces(message).join("|"), expected);
        }
    }

    #[test]
    fn offsets_count_the_original() {
        let message = format!("{}\u{1112}\u{1161}\u{11AB} ｘ", "가 ".repeat(200));
        let text = Text::new(&message);
        assert_eq!(text.offsets(Span::new(200, 201)), 400..403);
        assert_eq!(text.typed(Span::new(201, 202)), "ｘ");
    }

    #[test]
    fn a_mended_word_points_at_the_typo() {
        let mend = Mend { span: Span::new(1, 2), with: "수영".into() };
        let text = Text::new("a tndud b").mended(&[mend]);
        assert_eq!(text.str(text.whole()), "a 수영 b");
        assert_eq!(text.typed(Span::new(1, 3)), "tndud");
        assert!(text.is_mended(Span::new(1, 2)) && !text.is_mended(Span::new(3, 4)));
    }

    #[test]
    fn keystrokes_type_the_word_again() {
        for word in ["수영장", "값어치", "왜 닭을", "ㄱㄱ"] {
            let mut keys = Vec::new();
            for c in word.chars() {
                hangul::keystrokes(c, |key| keys.push(key));
            }
            assert_eq!(hangul::typed(&keys), word.replace(' ', ""));
        }
    }
}
