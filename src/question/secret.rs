//! Finds what must never reach a prompt or a log. It goes by form alone, and errs towards hiding.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::text::{Span, Text};

/// The fewest digits of a phone, card, account or registration number.
const LEAST_DIGITS: usize = 7;

/// A pattern hides its first group, or else all that it matches, if the test agrees.
struct Rule {
    label: &'static str,
    pattern: Regex,
    test: fn(&str) -> bool,
}

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let rule =
        |label, pattern: &str, test| Rule { label, pattern: Regex::new(pattern).expect("a fixed pattern"), test };
    let always: fn(&str) -> bool = |_| true;
    vec![
        rule("digits", r"\+?\(?[0-9](?:[ \n._/()*–—-]{0,3}[0-9*])+", is_long_number),
        rule(
            "digits",
            r"[공영일이삼사오육륙칠팔구0-9](?:[ ,-]*(?:에 |다시 )?[공영일이삼사오육륙칠팔구0-9]){7,}",
            is_spelled,
        ),
        rule("digits", r"(?i-u)(?:\b(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b[ ,-]*){7,}", always),
        rule("secret", r"[A-Za-z0-9_+=.!@#$%^&*~-]{8,}", is_token),
        rule("secret", r"[A-Za-z0-9+/=]{32,}", |run| {
            run.contains(char::is_uppercase) && run.contains(char::is_lowercase)
        }),
        rule(
            "secret",
            r"(?-u:\b)(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf)[_-][A-Za-z0-9_-]{8,}|(?:AKIA|ASIA|AIza)[A-Za-z0-9_-]{12,}",
            always,
        ),
        rule("secret", r"(?s)-----BEGIN.*?(?:-----END[A-Z ]*-----|$)", always),
        rule(
            "secret",
            r#"(?:(?i-u:pass(?:word|wd|code|phrase)|secret|token|key|\b(?:pwd?|pin|otp|cv[cv]|bearer))|비밀 ?번호|비번|암호|패스워드|토큰|시크릿|인증 ?번호|핀 ?번호)(?:은|는|이|가|을|를|도| 값)?(?: *[:=] *| +(?:is|to|as) +| *)["'`]?([!-~]{3,})"#,
            |value| !value.bytes().all(|b| b.is_ascii_lowercase()) && !value.starts_with('/'),
        ),
        rule(
            "secret",
            r#"(?:(?i-u:pass(?:word|wd|code|phrase)|secret|token|api[ _-]?key)(?: *[:=] *| +(?:is|to|as) +)|(?:비밀 ?번호|비번|암호|패스워드)(?: *[:=] *|[은는을를]? +))["'`]?([!-~]+)"#,
            always,
        ),
        rule("secret", r#"(?:비밀 ?번호|비번|암호|패스워드)(?: *[:=] *|[은는] +)([^ \n]+)"#, |value| {
            !value.starts_with(['뭐', '뭔', '어'])
        }),
        rule("email", r"[^ \n@<>(),:;]+@[^ \n@<>(),:;.]+(?:\.[A-Za-z0-9-]+)+", always),
        rule("url", r"(?i-u:[a-z][a-z0-9+]*)://[!-~]+", always),
    ]
});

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
    let mut found = Vec::new();
    for rule in RULES.iter() {
        let matches = rule.pattern.captures_iter(folded).filter_map(|groups| groups.get(1).or(groups.get(0)));
        found.extend(matches.filter(|own| (rule.test)(own.as_str())).map(|own| (typed(own.range()), rule.label)));
    }
    found
}

fn is_long_number(run: &str) -> bool {
    let groups: Vec<&str> = run.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty()).collect();
    let is_date = matches!(groups[..], [year, month, day]
        if year.len() == 4 && (year.starts_with("19") || year.starts_with("20")) && month.len() <= 2 && day.len() <= 2);
    !is_date && run.bytes().filter(|b| b.is_ascii_digit() || *b == b'*').count() >= LEAST_DIGITS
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
