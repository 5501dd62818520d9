//! The smallest pieces of a text. Every later stage counts positions in these.
//!
//! Korean has no reliable spaces, so each syllable is a token of its own, and white space is only
//! a flag on the token after it.

use logos::Logos;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r]+")]
pub(crate) enum Kind {
    #[regex("[가-힣]")]
    Syllable,
    /// A lone Hangul letter: ㅋ.
    #[regex("[ㄱ-ㅣ]")]
    Jamo,
    #[regex("[A-Za-zÀ-ÖØ-öø-ɏ]+")]
    Latin,
    #[regex("[0-9]+")]
    Digits,
    /// With its scheme, less the punctuation of the sentence around it.
    #[regex(r#"(?i-u:https?|ftp)://[!#-;=?-~]*[A-Za-z0-9/=_#%&+-]"#)]
    Url,
    /// Slack's markup for a user, a channel or a group.
    #[regex(r"<[@#!][A-Za-z0-9^]+(\|[^<>\n]*)?>")]
    Mention,
    /// A picture, or Slack's `:name:` for one.
    #[regex(r"[\u{2190}-\u{21FF}&&[^→←]]|[\u{231A}-\u{23FF}\u{25A0}-\u{27BF}\u{2B00}-\u{2BFF}\u{1F000}-\u{1FAFF}]")]
    #[regex(r":([a-z][a-z0-9_+-]+|[+-]1):")]
    Emoji,
    #[token("\n")]
    LineBreak,
    /// One character of any other sort: punctuation, a sign, a letter of another script.
    #[regex(".", priority = 0)]
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Whether white space, or the start of the text, comes before it.
    pub spaced: bool,
    /// Its first character, which for most kinds is all of it.
    pub first: char,
    /// Byte offsets in the folded text.
    pub start: u32,
    pub end: u32,
}

impl Token {
    pub fn is_hangul(&self) -> bool {
        matches!(self.kind, Kind::Syllable | Kind::Jamo)
    }

    pub fn is_alphanumeric(&self) -> bool {
        matches!(self.kind, Kind::Latin | Kind::Digits)
    }

    pub fn is_symbol(&self, symbol: char) -> bool {
        self.kind == Kind::Symbol && self.first == symbol
    }
}

pub(super) fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(text.len() / 3 + 4);
    for (kind, bytes) in Kind::lexer(text).spanned() {
        let start = bytes.start as u32;
        tokens.push(Token {
            kind: kind.unwrap_or(Kind::Symbol),
            spaced: tokens.last().is_none_or(|last| last.end < start || last.kind == Kind::LineBreak),
            first: text[bytes.start..].chars().next().unwrap_or_default(),
            start,
            end: bytes.end as u32,
        });
    }
    tokens
}

/// A run of tokens, from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start..self.end
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }

    /// The shortest span that holds both.
    pub fn join(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }
}
