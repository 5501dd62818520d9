//! Slack's markup: escapes, links, the names of emoji, and code.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till, take_while_m_n};
use nom::character::complete::{anychar, char};
use nom::combinator::{all_consuming, opt, recognize, value};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::hangul;

/// Slack's own limit.
const LONGEST_EMOJI_NAME: usize = 100;

type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// `<https://example.com|label>`.
pub(super) struct Link<'a> {
    /// Still escaped, and without `mailto:` or `tel:`.
    pub address: &'a str,
    label: Option<&'a str>,
}

impl<'a> Link<'a> {
    /// Slack makes a link of a typed `example.com` by adding a scheme, and keeps what was typed as the label.
    fn as_typed(&self) -> &'a str {
        let unschemed = self.address.split_once("://").map(|(_, rest)| rest);
        self.label.filter(|&label| Some(label) == unschemed).unwrap_or(self.address)
    }
}

pub(super) fn link(text: &str) -> Parsed<'_, Link<'_>> {
    let web = recognize((alt((tag("http://"), tag("https://"))), is_not("|<>")));
    let bare = preceded(alt((tag("mailto:"), tag("tel:"))), is_not("|<>"));
    let label = preceded(char('|'), take_till(|c| c == '<' || c == '>'));
    let link = delimited(char('<'), (alt((web, bare)), opt(label)), char('>'));
    link.map(|(address, label)| Link { address, label }).parse(text)
}

pub(super) fn escape(text: &str) -> Parsed<'_, char> {
    alt((value('&', tag("&amp;")), value('<', tag("&lt;")), value('>', tag("&gt;")))).parse(text)
}

/// One character, escaped or not.
pub(super) fn character(text: &str) -> Parsed<'_, char> {
    alt((escape, anychar)).parse(text)
}

/// The name in `:tada:`, `:100:` or `:기도:`.
pub(super) fn emoji(text: &str) -> Parsed<'_, &str> {
    let is_of_name = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | '+' | '-') || hangul::is_hangul(c);
    delimited(char(':'), take_while_m_n(1, LONGEST_EMOJI_NAME, is_of_name), char(':')).parse(text)
}

/// What stands between backticks, when they enclose all of `text`.
fn code(text: &str) -> Parsed<'_, &str> {
    let fenced = |fence| delimited(tag(fence), is_not("`"), tag(fence));
    all_consuming(alt((fenced("```"), fenced("`")))).map(str::trim).parse(text)
}

/// A stretch of a message as its writer saw it: with no escapes, no markup for links, and no backticks around it.
pub(crate) fn unmarked(typed: &str) -> String {
    let text = code(typed).map_or(typed, |(_, code)| code);
    let piece = alt((link.map(|link| link.as_typed()), recognize(anychar)));
    let unlinked = many0(piece).parse(text).map_or_else(|_| text.to_owned(), |(_, pieces)| pieces.concat());
    without_half_code(nom::combinator::iterator(unlinked.as_str(), character).collect())
}

/// A value that starts or ends with code has only one of its backticks, since the other is outside it.
fn without_half_code(text: String) -> String {
    match text.split_once('`') {
        Some((before, after)) if !after.contains('`') && (before.ends_with(' ') || after.starts_with(' ')) => {
            [before, after].concat()
        }
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_undone() {
        for (typed, expected) in [
            ("<http://a.example|a.example>", "a.example"),
            ("see <https://a.example/?x=1&amp;y=2|this page>", "see https://a.example/?x=1&y=2"),
            ("<mailto:kim@a.example|kim@a.example>", "kim@a.example"),
            ("R&amp;D &lt;3 &amp;amp;", "R&D <3 &amp;"),
            ("`ls -l`", "ls -l"),
            ("```\nls -l\n```", "ls -l"),
            ("run `ls", "run ls"),
            ("it`s", "it`s"),
            ("`a` or `b`", "`a` or `b`"),
            ("<@U1|kim> a < b", "<@U1|kim> a < b"),
        ] {
            assert_eq!(unmarked(typed), expected);
        }
    }
}
