//! A part of a message with placeholders for what is not to be shown.

use std::ops::Range;

use super::secret;
use crate::analyse::Message;
use crate::draft::{Arg, Draft, Given, Source};
use crate::spec::Spec;
use crate::text::{Kind, Span, Text};
use crate::value::Reading;
use crate::words::{Class, Word};

/// Knows where the secrets of a message are, and never shows them.
pub(crate) struct Mask<'a> {
    text: &'a Text<'a>,
    /// For each token, what to call the secret that it is a part of.
    secrets: Vec<Option<&'static str>>,
}

/// Tokens, and what stands in their place.
pub(crate) type Cover = (Span, String);

pub(crate) struct Shown {
    pub string: String,
    /// The bytes of each token or placeholder, and the tokens that they stand for.
    parts: Vec<(Range<usize>, Span)>,
    /// Whether any word is left to read.
    pub has_words: bool,
    pub has_secret: bool,
}

impl<'a> Mask<'a> {
    pub fn new(text: &'a Text<'a>) -> Self {
        let tokens = text.tokens();
        let mut secrets: Vec<_> =
            tokens.iter().map(|token| (token.kind == Kind::Mention).then_some("mention")).collect();
        let bytes: Vec<_> = (0..tokens.len()).map(|at| text.original_bytes(Span::new(at, at + 1))).collect();
        for (hidden, label) in secret::find(text.original()) {
            let start = bytes.partition_point(|own| own.end <= hidden.start);
            let end = bytes.partition_point(|own| own.start < hidden.end);
            secrets[start..end.max(start)].fill(Some(label));
        }
        Self { text, secrets }
    }

    /// The bytes of each secret, and what to call it. They may overlap.
    pub fn secrets(text: &str) -> Vec<(Range<usize>, &'static str)> {
        secret::find(text)
    }

    pub fn holds_secret(text: &str) -> bool {
        !secret::find(text).is_empty()
    }

    /// Where covers overlap, the later one is seen.
    pub fn show(&self, span: Span, covers: &[Cover]) -> Shown {
        let mut covered: Vec<Option<usize>> = vec![None; span.len()];
        for (index, (own, _)) in covers.iter().enumerate().filter(|(_, (own, _))| own.overlaps(span)) {
            covered[own.start.max(span.start) - span.start..own.end.min(span.end) - span.start].fill(Some(index));
        }
        let hiding =
            |at: usize| (covered[at - span.start], self.secrets[at].filter(|_| covered[at - span.start].is_none()));
        let mut shown = Shown { string: String::new(), parts: Vec::new(), has_words: false, has_secret: false };
        let positions: Vec<usize> = span.range().collect();
        for run in positions.chunk_by(|&a, &b| hiding(a) == hiding(b) && hiding(a) != (None, None)) {
            let token = &self.text.tokens()[run[0]];
            if token.spaced && !shown.string.is_empty() {
                shown.string.push(' ');
            }
            let start = shown.string.len();
            match hiding(run[0]) {
                (Some(cover), _) => shown.string += &covers[cover].1,
                (_, Some(label)) => {
                    shown.has_secret = true;
                    shown.string += &placeholder(label);
                }
                _ => {
                    shown.has_words |= token.first.is_alphanumeric();
                    shown.string += self.text.token_str(token);
                }
            }
            shown.parts.push((start..shown.string.len(), Span::new(run[0], run[0] + run.len())));
        }
        shown
    }

    /// A placeholder for each of these words that the rules read as a value.
    pub fn values<'w>(spec: &Spec, words: impl IntoIterator<Item = &'w Word>) -> Vec<Cover> {
        let label = |word: &Word| match (word.names.first(), word.readings.first()) {
            _ if word.class == Class::Quoted => Some("text"),
            (_, Some(reading)) if word.is_sure_value => Some(sort_of(reading)),
            _ if word.is_content() && word.names.iter().any(|name| name.lexicon as usize >= spec.lexicons.len()) => {
                Some("name")
            }
            // A verb that is also a name, or a word that only means the same as one, has more to tell.
            (Some(name), _) if word.is_value() && !word.is_named_by_meaning && word.class != Class::Verb => {
                Some(spec.lexicons.get(name.lexicon as usize).and_then(|own| own.name.as_deref()).unwrap_or("name"))
            }
            _ => None,
        };
        words.into_iter().filter_map(|word| Some((word.stem, placeholder(label(word)?)))).collect()
    }

    /// What a correction replaced is as private as what replaced it.
    pub fn corrections(message: &Message) -> Vec<Cover> {
        let replaced = message.withdrawn.iter().filter(|word| word.is_content() || word.is_sure_value);
        replaced.map(|word| (word.stem, placeholder("corrected"))).collect()
    }

    /// A placeholder for each argument that was read. A word that only implies a value stays: 켜줘.
    pub fn args(spec: &Spec, draft: &Draft) -> Vec<Cover> {
        let params = &spec.commands[draft.command].params;
        let is_implied = |arg: &Arg| matches!(arg.given, Given::Boolean(_)) && arg.source != Source::Llm;
        let read = draft.args.iter().filter(|arg| arg.is_read() && !is_implied(arg));
        read.filter_map(|arg| Some((arg.span?, placeholder(&params[arg.param].name)))).collect()
    }
}

impl Shown {
    /// The first tokens that are shown as exactly these words, but for letter case.
    pub fn find(&self, words: &str) -> Option<Span> {
        self.parts.iter().enumerate().find_map(|(at, (first, start))| {
            let end = first.start + words.len();
            self.string.get(first.start..end).filter(|own| own.eq_ignore_ascii_case(words))?;
            self.parts[at..].iter().find(|(own, _)| own.end == end).map(|(_, last)| start.join(*last))
        })
    }

    /// As a JSON string, which nothing inside can close. `<` is escaped too, since some servers obey
    /// a chat template's tags wherever they stand.
    pub fn quoted(&self) -> String {
        let json = serde_json::Value::from(self.string.as_str()).to_string();
        let is_risky = |c: char| c.is_control() || matches!(c, '<' | '\u{2028}' | '\u{2029}');
        json.chars().map(|c| if is_risky(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
    }
}

fn placeholder(label: &str) -> String {
    format!("{{{label}}}")
}

fn sort_of(reading: &Reading) -> &'static str {
    match reading {
        Reading::Number(_) | Reading::Ordinal(_) => "number",
        Reading::Percent(_) => "percent",
        Reading::Quantity(_) => "quantity",
        Reading::Money(_) => "money",
        Reading::Range(_) => "range",
        Reading::Time(time) if time.has_clock() => "time",
        Reading::Time(_) => "date",
        Reading::Duration(_) => "duration",
        Reading::Recurrence(_) => "recurrence",
        Reading::Email(_) => "email",
        Reading::Url(_) => "url",
        Reading::Phone(_) => "phone",
        Reading::Ip(_) => "ip",
        Reading::Code => "code",
        Reading::Faulty(_) => "value",
    }
}
