//! The smallest pieces of a text. Every later stage counts positions in these.
//!
//! Korean has no reliable spaces, so each syllable is a token of its own, and white space is only
//! a flag on the token after it.

use logos::{Lexer, Logos};

use super::slack;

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
    #[regex(r#"(?i-u:https?|ftp)://[!#-;=?-~]*[A-Za-z0-9/=_#%&+-]"#, close_brackets)]
    Url,
    /// Slack's markup for a user, a channel or a group.
    #[regex(r"<[@#!][A-Za-z0-9^]+(\|[^<>\n]*)?>")]
    Mention,
    /// A picture, or Slack's `:name:` for one.
    #[regex(r"[\u{2190}-\u{21FF}&&[^→←]]|[\u{231A}-\u{23FF}\u{25A0}-\u{27BF}\u{2B00}-\u{2BFF}\u{1F000}-\u{1FAFF}]")]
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
    let mut lexer = Kind::lexer(text);
    while let Some(kind) = lexer.next() {
        let mut kind = kind.unwrap_or(Kind::Symbol);
        if kind == Kind::Symbol
            && let Some(name) = emoji_name(text, lexer.span().start, tokens.last())
        {
            lexer.bump(name.len() + 1);
            kind = Kind::Emoji;
        }
        let bytes = lexer.span();
        let start = bytes.start as u32;
        tokens.push(Token {
            kind,
            spaced: tokens.last().is_none_or(|last| last.end < start || last.kind == Kind::LineBreak),
            first: text[bytes.start..].chars().next().unwrap_or_default(),
            start,
            end: bytes.end as u32,
        });
    }
    tokens
}

/// A closing bracket is part of an address that opened it.
fn close_brackets(lexer: &mut Lexer<Kind>) {
    let count = |bracket| lexer.slice().matches(bracket).count();
    let open = count('(').saturating_sub(count(')'));
    lexer.bump(lexer.remainder().bytes().take(open).take_while(|&byte| byte == b')').count());
}

/// The name of the emoji that starts at byte `start`. Colons also part the fields of "10:30:45", "2001:db8::1" and 장소:본관:3층.
fn emoji_name<'a>(text: &'a str, start: usize, previous: Option<&Token>) -> Option<&'a str> {
    let (after, name) = slack::emoji(&text[start..]).ok()?;
    let is_word = name.len() > 1
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && !name.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_field = |token: &Token| token.end as usize == start && (token.is_alphanumeric() || token.is_symbol(':'));
    (is_word || !(previous.is_some_and(is_field) || after.starts_with(char::is_alphanumeric))).then_some(name)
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
