//! Rewrites a message with its values in digits and its typos mended, and nothing else changed.

use std::ops::Range;
use std::sync::LazyLock;

use rust_decimal::Decimal;
use rustc_hash::FxHashSet;
use serde::Serialize;
use serde_json::Value;

use crate::Limits;
use crate::extract::longest;
use crate::model::Model;
use crate::request::{Request, RequestError};
use crate::setting;
use crate::text::{Kind, Mend, Span, Text};
use crate::value::{self, Found, Locale, Reading};
use crate::words::{Source, Vocabulary};

/// A third has no digits that say it.
const MOST_DECIMALS: u32 = 12;
/// One rewriting can bring a value to light that a typo had hidden.
const MOST_ROUNDS: usize = 8;
/// Strange words looked into in one round. Each costs far more than reading it.
const MOST_SUSPECTS: usize = 128;

static NO_SPEC: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::new(&[]));

/// A message, and the same message in plainer spelling.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Normalized {
    /// The request's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// The message.
    pub text: String,
    /// The message with its values in digits and its typos mended.
    pub normalized: String,
}

/// Writes the numbers of a message in digits, for a prompt or a search, and mends typos in the words of
/// its values. Every other character stays, and normalizing the result changes nothing more.
///
/// ```
/// let request = malgwi::Request::new("threshold를 영점육으로, set it to one point five");
/// assert_eq!(malgwi::normalize(&request)?.normalized, "threshold를 0.6으로, set it to 1.5");
/// # Ok::<(), malgwi::RequestError>(())
/// ```
pub fn normalize(request: &Request) -> Result<Normalized, RequestError> {
    normalize_within(request, &Limits::default())
}

/// As [`normalize`], with another limit on the length of the message.
pub fn normalize_within(request: &Request, limits: &Limits) -> Result<Normalized, RequestError> {
    with(request, limits, None)
}

pub(crate) fn with(request: &Request, limits: &Limits, model: Option<&Model>) -> Result<Normalized, RequestError> {
    let locale = setting::of(request, model.map(|own| &own.spec))?.locale;
    let original = request.message_within(limits.message_chars)?;
    // Half a rewriting would change again the next time, so the message is rewritten whole or not at all.
    let normalized = settled(original, locale, model).unwrap_or_else(|| original.to_owned());
    Ok(Normalized { id: request.id.clone(), text: original.to_owned(), normalized })
}

fn settled(original: &str, locale: Locale, model: Option<&Model>) -> Option<String> {
    let mut normalized = original.to_owned();
    for _ in 0..MOST_ROUNDS {
        let rewritten = in_digits(&mended(&normalized, locale, model), locale);
        if rewritten == normalized {
            return Some(normalized);
        }
        normalized = rewritten;
    }
    None
}

/// `edits` are in order, and do not overlap.
fn edited(original: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut new, mut done) = (String::with_capacity(original.len()), 0);
    for (bytes, with) in edits {
        let Some(kept) = original.get(done..bytes.start) else { continue };
        new.extend([kept, &with]);
        done = bytes.end;
    }
    new + &original[done..]
}

/// Only a mend that gives a word of the spec or of a value counts: nothing else vouches for one.
fn mended(original: &str, locale: Locale, model: Option<&Model>) -> String {
    let (text, vocabulary) = (Text::new(original), model.map_or(&*NO_SPEC, |own| &own.vocabulary));
    let source = Source::new(&text, locale, vocabulary);
    let words = source.words();
    let mut mends = source.mends_within(MOST_SUSPECTS, &words, &[]);
    if mends.is_empty() {
        return original.to_owned();
    }
    let tried = text.mended(&mends);
    let results = Source::new(&tried, locale, vocabulary).words();
    mends.retain(|mend| {
        let bytes = text.original_bytes(mend.span);
        let was_a_word = words.iter().any(|word| word.stem == mend.span && !word.senses.is_empty());
        let mut results = results.iter().filter(|word| {
            tried.original_bytes(word.span).start < bytes.end && bytes.start < tried.original_bytes(word.span).end
        });
        results.any(|word| vocabulary.knows(word) || word.is_sure_value && !was_a_word)
    });
    edited(original, mends.into_iter().map(|Mend { span, with }| (text.original_bytes(span), with)))
}

fn in_digits(original: &str, locale: Locale) -> String {
    let text = Text::new(original);
    let all = value::scan(&text, locale);
    let values = longest(all.iter().filter(|found| found.sure).cloned().collect());
    let is_glued = glued_to_numbers(&text, &all, &values);
    let rewrite = |value: &Found| {
        let from = all.partition_point(|found| found.span.start < value.span.start);
        let inner = all[from..].iter().take_while(|found| found.span.start < value.span.end);
        let is_numeral = |found: &&Found| {
            value.span.contains(found.span) && matches!(found.reading, Reading::Number(_) | Reading::Ordinal(_))
        };
        let bytes = text.original_bytes(value.span);
        let relative = |own: Range<usize>| own.start - bytes.start..own.end - bytes.start;
        let mut edits = Vec::new();
        for numeral in longest(inner.filter(is_numeral).cloned().collect()) {
            let Some(digits) = digits(&text, &numeral, locale).filter(|_| !is_glued(numeral.span, value.span)) else {
                continue;
            };
            edits.push((relative(text.original_bytes(numeral.span)), digits));
            // The "half" of "half an hour" has to stay a word.
            let says_the_same = |rewritten: &str| {
                let text = Text::new(rewritten);
                value::scan(&text, locale)
                    .iter()
                    .any(|found| found.span == text.whole() && found.reading == value.reading)
            };
            if numeral.span != value.span && !says_the_same(&edited(text.typed(value.span), edits.clone())) {
                edits.pop();
            }
        }
        (bytes, edited(text.typed(value.span), edits))
    };
    edited(original, values.iter().map(rewrite))
}

/// Tells whether the digits of a numeral would run into a number outside its value: 1삼십 is not 130,
/// and 삼백,오백 is not 300,500.
fn glued_to_numbers(text: &Text, all: &[Found], values: &[Found]) -> impl Fn(Span, Span) -> bool {
    // A particle such as 이 can be a small number too, and does no harm.
    let is_large = |found: &&Found| matches!(found.reading, Reading::Number(number) if number >= Decimal::TEN);
    let is_bare = |found: &&Found| matches!(found.reading, Reading::Number(_));
    let numbers = all.iter().filter(is_large).chain(values.iter().filter(is_bare));
    let (starts, ends): (FxHashSet<_>, FxHashSet<_>) =
        numbers.map(|found| text.original_bytes(found.span)).map(|bytes| (bytes.start, bytes.end)).unzip();
    move |numeral, value| {
        const JOINTS: [char; 4] = ['.', ',', ':', '/'];
        let (original, bytes) = (text.original(), text.original_bytes(numeral));
        let (before, after) = (&original[..bytes.start], &original[bytes.end..]);
        let (before, after) =
            (before.strip_suffix(JOINTS).unwrap_or(before), after.strip_prefix(JOINTS).unwrap_or(after));
        numeral.start == value.start && (before.ends_with(char::is_numeric) || ends.contains(&before.len()))
            || numeral.end == value.end
                && (after.starts_with(char::is_numeric) || starts.contains(&(original.len() - after.len())))
    }
}

/// `None` for a numeral that is in plain digits already.
fn digits(text: &Text, numeral: &Found, locale: Locale) -> Option<String> {
    let tokens = &text.tokens()[numeral.span.range()];
    let has_words = tokens.iter().any(|token| matches!(token.kind, Kind::Latin | Kind::Syllable));
    let plain = |number: Decimal| {
        let digits = number.normalize().to_string();
        if locale.has_decimal_comma() { digits.replace('.', ",") } else { digits }
    };
    // As a number, "zero zero seven" would lose its zeros.
    let opens_with_zero = || {
        ["zero", "oh", "o", "double", "triple", "treble"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(text.token_str(&tokens[0])))
    };
    match numeral.reading {
        Reading::Number(number) if tokens.len() > 1 && number.is_integer() && opens_with_zero() => None,
        Reading::Number(number)
            if has_words || text.typed(numeral.span).contains(|c: char| c.is_numeric() && !c.is_ascii()) =>
        {
            (number.normalize().scale() <= MOST_DECIMALS).then(|| plain(number))
        }
        Reading::Ordinal(_) if tokens[0].kind == Kind::Digits => None,
        Reading::Ordinal(nth) if tokens[0].is_hangul() => {
            text.str(numeral.span).ends_with('째').then(|| plain(nth) + "번째")
        }
        Reading::Ordinal(nth) => {
            let suffix = match (u64::try_from(nth).ok()? % 100, u64::try_from(nth).ok()? % 10) {
                (11..=13, _) | (_, 0 | 4..) => "th",
                (_, 1) => "st",
                (_, 2) => "nd",
                (_, 3) => "rd",
            };
            Some(plain(nth) + suffix)
        }
        _ => None,
    }
}
