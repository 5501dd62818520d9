//! Telephone numbers, typed or dictated, in E.164.

use std::ops::RangeInclusive;

use super::input::{Input, term};
use super::number::dictation;
use super::term::Term;
use super::{Found, Reading};
use crate::text::Kind;

/// A region, its country code, and how many digits follow that code.
type Plan = (&'static str, &'static str, RangeInclusive<usize>);

/// The regions that dial 0 before a national number.
const TRUNK_PLANS: [Plan; 19] = [
    ("AE", "971", 8..=9),
    ("AU", "61", 9..=9),
    ("CH", "41", 9..=9),
    ("CN", "86", 10..=11),
    ("DE", "49", 7..=11),
    ("FR", "33", 9..=9),
    ("GB", "44", 9..=10),
    ("IE", "353", 8..=9),
    ("IN", "91", 10..=10),
    ("JP", "81", 9..=10),
    ("KE", "254", 9..=9),
    ("KR", "82", 8..=11),
    ("NG", "234", 8..=10),
    ("NL", "31", 9..=9),
    ("NZ", "64", 8..=10),
    ("PH", "63", 9..=10),
    ("PK", "92", 9..=10),
    ("VN", "84", 9..=10),
    ("ZA", "27", 9..=9),
];
/// With the country code.
const INTERNATIONAL_DIGITS: RangeInclusive<usize> = 9..=15;
const FEWEST_DIGITS: usize = 8;
/// The most that a number has, after the longest code for dialling abroad.
const MOST_DIGITS: usize = 19;

/// Shortly after these, digits in a row are a telephone number.
const CUES: [&str; 7] = ["call", "dial", "ring", "text", "phone", "mobile", "whatsapp"];

/// A number as far as it has been read.
#[derive(Default)]
struct Dialled {
    digits: String,
    has_plus: bool,
    /// A bit for each count of digits after which a typed group ends.
    cuts: u32,
    is_spoken: bool,
}

pub(super) fn read(input: Input<'_>) -> Option<Found> {
    let token = input.token()?;
    let may_open = match token.kind {
        Kind::Latin => !input.numerals().is_empty() || input.literal("plus").is_some(),
        _ => matches!(token.first, '0'..='9' | '+' | '(' | '공'),
    };
    if !may_open || (input.is_attached() && input.follows(&["-", ".", "+"])) {
        return None;
    }
    // Most numbers are short, and nothing that could be more digits follows.
    let is_followed = matches!(input.next().token().map(|next| next.kind), Some(Kind::Digits | Kind::Symbol));
    if token.kind == Kind::Digits && input.str().len() < FEWEST_DIGITS && !is_followed {
        return None;
    }
    let plus = input.symbol("+").and_then(Input::attached).or_else(|| input.literal("plus"));
    let mut dialled = Dialled { has_plus: plus.is_some(), ..Dialled::default() };
    let (mut rest, mut best, mut is_hyphenated) = (plus.unwrap_or(input), None, false);
    while dialled.digits.len() < MOST_DIGITS {
        let start = rest.symbol("(").unwrap_or(rest);
        let Some(after) = dialled.add_group(start, input.is(Kind::Syllable)) else { break };
        // Where numbers vary in length, the 3 of "+49 30-123456 3시" would fit too.
        let is_parted = best.is_some() && !start.is_attached() && start.is(Kind::Digits);
        let is_short = start.str().len() == 1 || (start.str().len() == 2 && is_counted(after));
        if is_parted && (is_hyphenated || is_short) {
            break;
        }
        let is_whole = after.joint("-.:").is_none_or(|next| !next.is(Kind::Digits));
        if let Some(number) = is_whole.then(|| dialled.e164(input.locale().region())).flatten() {
            // Ten digits in a row are as likely an order number, unless they start as only phones do.
            let sure =
                after.at > input.at + 1 || dialled.digits.starts_with('0') || input.is_all(after) || has_cue(input);
            best = Some(Found { span: input.span_to(after), reading: Reading::Phone(number), sure });
        }
        rest = after.symbol(")").unwrap_or(after);
        is_hyphenated = rest.joint("-.").is_some() || (is_hyphenated && best.is_some());
        let pause = || rest.symbol(",").filter(|_| dialled.is_spoken && best.is_none());
        rest = rest.symbol("-").or_else(|| rest.joint(".")).or_else(pause).unwrap_or(rest);
    }
    // More digits in the same breath make it some other number.
    best.filter(|found| !dialled.is_spoken || dictation::digit(input.to(found.span.end)).is_none())
}

fn has_cue(input: Input<'_>) -> bool {
    std::iter::successors(input.back(), |at| at.back()).take(3).any(|at| at.any(&CUES).is_some())
}

fn is_counted(input: Input<'_>) -> bool {
    input.is_measure() || input.any(&["시", "월"]).is_some()
}

impl Dialled {
    fn add_group<'a>(&mut self, input: Input<'a>, is_korean: bool) -> Option<Input<'a>> {
        if let Some((rest, group)) = input.digits() {
            self.digits.push_str(group);
            self.cuts |= 1_u32.checked_shl(self.digits.len() as u32).unwrap_or(0);
            return Some(rest);
        }
        if is_korean {
            let (rest, digit) = term!(input, Term::Sino(digit) => digit)?;
            self.digits.push(char::from(b'0' + digit));
            return Some(rest);
        }
        let rest = dictation::group(input, &mut self.digits).filter(|_| self.cuts == 0)?;
        self.is_spoken = true;
        Some(rest)
    }

    fn e164(&self, region: &str) -> Option<String> {
        let digits = self.digits.as_str();
        if digits.len() < FEWEST_DIGITS {
            return None;
        }
        if self.has_plus {
            return international(digits);
        }
        let exits: &[&str] = match region {
            "US" | "CA" => &["011", "00"],
            "AU" => &["0011"],
            "KR" => &["001", "002", "00"],
            _ => &["00"],
        };
        let mut abroad = exits.iter().filter_map(|exit| international(digits.strip_prefix(exit)?));
        match abroad.next().filter(|_| self.cuts.count_ones() != 1) {
            Some(number) => Some(number),
            // A message that is only a Korean number has no Hangul to tell its locale by.
            None if region == "US" && (digits.starts_with("010") || digits.starts_with("050")) => {
                national(digits, "KR")
            }
            None if matches!(region, "US" | "CA") => self.north_american(),
            None => national(digits, region),
        }
    }

    /// These are grouped as 3, 3 and 4, which no date is.
    fn north_american(&self) -> Option<String> {
        let national = self.digits.strip_prefix('1').unwrap_or(&self.digits);
        let cuts = self.cuts >> (self.digits.len() - national.len());
        let is_grouped = cuts & !(1 | 1 << 3 | 1 << 6 | 1 << 8 | 1 << 10) == 0 || cuts.count_ones() >= 10;
        (national.len() == 10 && !national.starts_with(['0', '1']) && is_grouped).then(|| format!("+1{national}"))
    }
}

/// `digits` begin with a country code.
fn international(digits: &str) -> Option<String> {
    let plan = TRUNK_PLANS.iter().find(|(_, code, _)| digits.starts_with(code));
    let Some(plan @ (_, code, _)) = plan else {
        let fits = if digits.starts_with(['1', '7']) { 11..=11 } else { INTERNATIONAL_DIGITS };
        return (fits.contains(&digits.len()) && !digits.starts_with('0')).then(|| format!("+{digits}"));
    };
    // "+82 010…" keeps a 0 that is not dialled.
    let number = &digits[code.len()..];
    in_plan(number.strip_prefix('0').unwrap_or(number), plan)
}

fn national(digits: &str, region: &str) -> Option<String> {
    let plan = TRUNK_PLANS.iter().find(|(known, ..)| *known == region)?;
    let needs_no_zero = match region {
        "KR" => is_korean_hotline(digits),
        "IN" => digits.starts_with(['6', '7', '8', '9']),
        _ => false,
    };
    let number =
        if needs_no_zero { digits } else { digits.strip_prefix('0').filter(|rest| !is_korean_hotline(rest))? };
    // With no country code to vouch for it, a short one is as likely any other number.
    in_plan(number, plan).filter(|_| region != "DE" || number.len() > 8)
}

/// 1588-1234.
fn is_korean_hotline(number: &str) -> bool {
    number.len() == 8 && ["15", "16", "18"].iter().any(|start| number.starts_with(start))
}

fn in_plan(number: &str, (region, code, lengths): &Plan) -> Option<String> {
    let lengths = match (*region, number.as_bytes()) {
        (_, [b'0', ..]) => return None,
        ("KR", _) if is_korean_hotline(number) => &(8..=8),
        ("KR", [b'1', b'0', ..]) => &(10..=10),
        ("KR", [b'2', ..]) => &(8..=9),
        ("KR", [b'5', b'0', ..]) => &(10..=11),
        ("KR", _) => &(9..=10),
        ("GB", [b'2'..=b'7' | b'9', ..]) => &(10..=10),
        _ => lengths,
    };
    lengths.contains(&number.len()).then(|| format!("+{code}{number}"))
}
