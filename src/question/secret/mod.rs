//! Finds what must never reach a prompt or a log. It goes by form alone, and errs towards hiding.

mod password;

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::text::{Span, Text};
use crate::value::street;

/// The fewest digits of a phone, card, account or registration number.
const LEAST_DIGITS: usize = 7;

type Test = fn(&str) -> bool;

/// A pattern hides its first group, or else all that it matches, if the test agrees.
struct Rule {
    label: &'static str,
    pattern: Regex,
    test: Test,
}

/// Words after which a secret is likely. Those after which it is all but certain are in [`password`].
const KEY: &str =
    r"(?:(?i-u:secret|token|key|\b(?:pin|otp|cv[cv]|bearer))|토큰|시크릿|(?i-u:api) ?키|인증 ?번호|핀 ?번호)";
/// What may stand between such a word and its value.
const LINK: &str = r#"["']?(?:은|는|이|가|을|를|도| 값[은을]?)?(?: *[:=] *| +(?:is|to|as|value) +| *)["'`]?"#;

static RULES: LazyLock<Vec<Rule>> =
    LazyLock::new(|| [numbers(), tokens(), announced(), addresses()].into_iter().flatten().collect());

fn rule(label: &'static str, pattern: &str, test: Test) -> Rule {
    Rule { label, pattern: Regex::new(pattern).expect("a fixed pattern"), test }
}

fn always(_: &str) -> bool {
    true
}

/// Phone, card, account and registration numbers, as they are typed or dictated.
fn numbers() -> Vec<Rule> {
    let digits = |pattern, test: Test| rule("digits", pattern, test);
    vec![
        digits(r"\+?\(?[0-9](?:[ \n._/()*–—-]{0,3}[0-9*])+", is_long_number),
        // Other separators, but not those of 1,000,000.
        digits(r"[0-9]{2,6}(?:(?:[ ,~·ㅡ-]|에|다시){1,4}[0-9]{3,7}){2,}", |run| {
            !run.split(',').skip(1).all(|group| group.len() == 3) || !run.contains(',')
        }),
        digits(r"[공영일이삼사오육륙칠팔구0-9](?:[ ,-]*(?:에 |다시 )?[공영일이삼사오육륙칠팔구0-9]){7,}", is_spelled),
        digits(r"(?i-u)(?:\b(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b[ ,-]*){7,}", always),
        digits(
            r"(?:번호|코드|자리|(?i-u:number|code|digits|ending in))[은는이가]?(?: is| are)?[ :]*([0-9](?:[ -]?[0-9]){3,})",
            always,
        ),
    ]
}

/// Keys that are known by their looks.
fn tokens() -> Vec<Rule> {
    let secret = |pattern, test: Test| rule("secret", pattern, test);
    vec![
        secret(r"[A-Za-z0-9_+=.!@#$%^&*~-]{8,}", is_token),
        secret(r"[A-Za-z0-9+/=]{32,}", |run| run.contains(char::is_uppercase) && run.contains(char::is_lowercase)),
        secret(r"(?-u:\b)(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf)[_-][A-Za-z0-9_-]{8,}", always),
        secret(r"(?:AKIA|ASIA|AIza)[A-Za-z0-9_-]{12,}", always),
        secret(r"(?s)-----BEGIN.*?(?:-----END[A-Z ]*-----|$)", always),
    ]
}

/// Secrets that are known by the words before them.
fn announced() -> Vec<Rule> {
    let secret = |pattern: &str, test: Test| rule("secret", pattern, test);
    vec![
        secret(&format!("{KEY}{LINK}([!-~]{{3,}})"), is_no_word),
        secret(r#"(?i-u:secret|token|api[ _-]?key)(?: *[:=] *| +(?:is|to|as) +)["'`]?([!-~]+)"#, always),
        secret(r"(?i-u:authorization): *[A-Za-z]+ +([!-~]+)", always),
    ]
}

/// E-mail addresses, also as they are dictated or kept from crawlers, and URLs, which may hold a login.
fn addresses() -> Vec<Rule> {
    let email = |pattern| rule("email", pattern, always);
    vec![
        email(r"[^ \n@<>(),:;]+@[^ \n@<>(),:;.]+(?:\.[A-Za-z0-9-]+)+"),
        email(r"[A-Za-z0-9._+-]+(?:@| ?(?:골뱅이|[(\[]at[)\]]) ?)(?:[A-Za-z0-9.-]+|[가-힣.]+)"),
        email(r"[A-Za-z0-9._+-]+ (?:@ ?|at )[A-Za-z0-9-]+(?:\.| dot )(?:com|net|org|co|io|kr|edu)(?-u:\b)"),
        rule("url", r"(?i-u:[a-z][a-z0-9+]*)://[!-~]+", always),
    ]
}

/// The bytes of the message as typed, each with what to call it. They may overlap; later ones say more.
pub(super) fn find(message: &str) -> Vec<(Range<usize>, &'static str)> {
    // Folded, so that full-width digits are found too; never mended, which could break a token up.
    let text = Text::new(message);
    let (tokens, folded) = (text.tokens(), text.folded());
    let base = tokens.first().map_or(0, |first| first.start as usize);
    let typed = |bytes: Range<usize>| {
        let start = tokens.partition_point(|token| token.end as usize <= base + bytes.start);
        let end = tokens.partition_point(|token| (token.start as usize) < base + bytes.end);
        text.original_bytes(Span::new(start, end))
    };
    let mut found: Vec<_> = password::find(folded).into_iter().map(|bytes| (typed(bytes), "secret")).collect();
    for rule in RULES.iter() {
        let matches = rule.pattern.captures_iter(folded).filter_map(|groups| groups.get(1).or(groups.get(0)));
        found.extend(matches.filter(|own| (rule.test)(own.as_str())).map(|own| (typed(own.range()), rule.label)));
    }
    found.extend(street::spans(&text).into_iter().map(|span| (text.original_bytes(span), "address")));
    found
}

fn is_long_number(run: &str) -> bool {
    let groups: Vec<&str> = run.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty()).collect();
    let is_date = matches!(groups[..], [year, month, day]
        if year.len() == 4 && (year.starts_with("19") || year.starts_with("20")) && month.len() <= 2 && day.len() <= 2);
    !is_date && run.bytes().filter(|b| b.is_ascii_digit() || *b == b'*').count() >= LEAST_DIGITS
}

/// Neither a plain word, as in "key rotation", nor a path.
fn is_no_word(value: &str) -> bool {
    (value.len() >= 12 || !value.bytes().all(|b| b.is_ascii_lowercase())) && !value.starts_with('/')
}

fn is_spelled(run: &str) -> bool {
    run.chars().filter(|c| !c.is_ascii()).count() >= 3
}

/// Letters and digits, mixed as no word or version mixes them.
fn is_token(run: &str) -> bool {
    let digits = run.bytes().filter(u8::is_ascii_digit).count();
    let letters = run.bytes().filter(u8::is_ascii_alphabetic).count();
    let changes = run.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit()).count();
    let has_sign = run.trim_end_matches(['!', '.', '~']).contains(['!', '@', '#', '$', '%', '^', '&', '*']);
    let is_mixed_case = run.contains(char::is_uppercase) && run.contains(char::is_lowercase);
    digits > 0
        && letters > 1
        && (run.len() >= 20 || changes >= 3 || digits >= 4 || has_sign || is_mixed_case && run.len() >= 10)
}
