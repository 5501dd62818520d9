//! Telephone numbers, in E.164.

use super::input::{Input, term};
use super::term::Term;
use super::{Found, Reading};
use crate::text::Kind;

/// Regions that dial 0 before a national number: the country code, and the digits after that 0.
const TRUNK_REGIONS: [(&str, &str, std::ops::RangeInclusive<usize>); 9] = [
    ("AU", "61", 9..=9),
    ("CH", "41", 9..=9),
    ("CN", "86", 10..=11),
    ("DE", "49", 9..=11),
    ("FR", "33", 9..=9),
    ("GB", "44", 10..=10),
    ("IN", "91", 10..=10),
    ("JP", "81", 9..=10),
    ("KR", "82", 8..=10),
];
const MOST_DIGITS: usize = 15;

pub(super) fn read(input: Input<'_>) -> Option<Found> {
    if !matches!(input.token()?.first, '0'..='9' | '+' | '(' | '공') || continues_digits(input) {
        return None;
    }
    let plus = input.symbol("+").and_then(Input::attached);
    let (mut rest, mut digits, mut groups, mut best) = (plus.unwrap_or(input), String::new(), 0, None);
    while digits.len() < MOST_DIGITS {
        let start = rest.symbol("(").unwrap_or(rest);
        let spoken = || term!(start, Term::Sino(digit) => digit).filter(|_| input.is(Kind::Syllable));
        if let Some((after, group)) = start.digits() {
            digits.push_str(group);
            rest = after;
        } else if let Some((after, digit)) = spoken() {
            digits.push(char::from(b'0' + digit));
            rest = after;
        } else {
            break;
        }
        groups += 1;
        let is_whole = rest.joint("-.").is_none_or(|next| !next.is(Kind::Digits));
        if let Some(number) = e164(&digits, plus.is_some(), input.locale().region()).filter(|_| is_whole) {
            // Ten digits in a row are as likely an order number, unless they start as only phones do.
            let sure = groups > 1 || plus.is_some() || digits.starts_with('0');
            best = Some(Found { span: input.span_to(rest), reading: Reading::Phone(number), sure });
        }
        rest = rest.symbol(")").unwrap_or(rest);
        rest = rest.symbol("-").or_else(|| rest.joint(".")).unwrap_or(rest);
    }
    best
}

fn continues_digits(input: Input<'_>) -> bool {
    input.is_attached() && input.follows(&["-", ".", "+"])
}

fn e164(digits: &str, is_international: bool, region: &str) -> Option<String> {
    if is_international {
        // "+82 010…" keeps a 0 that is not dialled.
        let trunked =
            TRUNK_REGIONS.iter().find_map(|(_, code, _)| Some((*code, digits.strip_prefix(code)?.strip_prefix('0')?)));
        let (code, national) = trunked.unwrap_or(("", digits));
        let fits = if digits.starts_with('1') { digits.len() == 11 } else { (9..=MOST_DIGITS).contains(&digits.len()) };
        return (fits && !digits.starts_with('0')).then(|| format!("+{code}{national}"));
    }
    // A message that is only a Korean mobile number has no Hangul to tell its locale by.
    let region = if digits.len() == 11 && digits.starts_with("010") && region == "US" { "KR" } else { region };
    if matches!(region, "US" | "CA") {
        let national = digits.strip_prefix('1').unwrap_or(digits);
        return (national.len() == 10 && !national.starts_with(['0', '1'])).then(|| format!("+1{national}"));
    }
    let (_, code, lengths) = TRUNK_REGIONS.iter().find(|(known, ..)| *known == region)?;
    let national =
        digits.strip_prefix('0').filter(|national| lengths.contains(&national.len()) && !national.starts_with('0'));
    let national = match region {
        "KR" if digits.len() == 8 && ["15", "16", "18"].iter().any(|start| digits.starts_with(start)) => Some(digits),
        "KR" => national.filter(|national| {
            if national.starts_with("10") {
                national.len() == 10
            } else {
                national.len() > 8 || national.starts_with('2')
            }
        }),
        "IN" if digits.len() == 10 && digits.starts_with(['6', '7', '8', '9']) => Some(digits),
        _ => national,
    };
    Some(format!("+{code}{}", national?))
}
