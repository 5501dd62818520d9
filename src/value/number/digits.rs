//! Numbers in digits, with the separators of a locale.

use rust_decimal::Decimal;
use smallvec::SmallVec;

use super::{Value, power};
use crate::text::Kind;
use crate::value::Cause;
use crate::value::input::{Input, Match};

/// More groups than this overflow anyway.
const MOST_GROUPS: usize = 12;

/// Each run of digits with the separator before it.
type Groups<'a> = SmallVec<[(char, &'a str); 4]>;

/// "1,200.5", ".08", "1.2e3", "½".
pub(super) fn decimal(input: Input<'_>) -> Match<'_, Value> {
    if let Some(fraction) = vulgar_fraction(input) {
        return Some((input.next(), fraction));
    }
    let (rest, value) = match input.symbol(if input.lattice.has_decimal_comma { ".," } else { "." }) {
        Some(after) if !input.is_attached() || input.follows(&["-", "(", "$", "="]) => {
            let (rest, fraction) = after.attached()?.digits()?;
            (rest, exact(&format!("0.{fraction}")))
        }
        _ => grouped(input)?,
    };
    if let Some(fraction) = vulgar_fraction(rest) {
        return Some((rest.next(), super::sum(value, fraction)));
    }
    Some(
        exponent(rest, value)
            .or_else(|| raised(rest, value))
            .or_else(|| times_ten(rest, value))
            .unwrap_or((rest, value)),
    )
}

/// Whether a number can start with this symbol.
pub(super) fn can_open(input: Input<'_>) -> bool {
    input.symbol(".,").is_some_and(|rest| rest.is(Kind::Digits)) || vulgar_fraction(input).is_some()
}

/// "3/4", and "1 3/4".
pub(super) fn fraction(input: Input<'_>) -> Match<'_, Value> {
    let simple = |input| {
        let (rest, above) = Input::digits(input)?;
        let slash = rest.symbol("/").filter(|after| after.is_attached() == rest.is_attached())?;
        // With spaces, a slash also parts the items of a list.
        let (rest, below) =
            slash.digits().filter(|(_, below)| slash.is_attached() || (above.len(), above) < (below.len(), below))?;
        let stands_alone = !input.follows(&["/"])
            && (slash.is_attached() || rest.symbol("/").is_none())
            && rest.joint("/.").is_none_or(|next| !next.is(Kind::Digits));
        let rest = rest
            .attached()
            .and_then(|rest| rest.any(&["th", "ths", "rd", "rds"]))
            .filter(|_| above.len() == 1 && (below.len() == 1 || rest.str().ends_with('s')))
            .unwrap_or(rest);
        stands_alone.then(|| (rest, super::quotient(exact(above), exact(below))))
    };
    simple(input).or_else(|| {
        let (rest, whole) = input.digits()?;
        let rest = rest.joint("-").filter(|part| part.str().len() == 1).unwrap_or(rest);
        let (rest, part) = simple(rest.literal("and a").unwrap_or(rest.skip(&["and"])))
            .filter(|(_, part)| part.is_ok_and(|part| part < Decimal::ONE))?;
        Some((rest, super::sum(exact(whole), part)))
    })
}

fn vulgar_fraction(input: Input<'_>) -> Option<Value> {
    let (above, below) = match input.token()?.first {
        '½' => (1, 2),
        '⅓' => (1, 3),
        '⅔' => (2, 3),
        '¼' => (1, 4),
        '¾' => (3, 4),
        '⅕' => (1, 5),
        '⅖' => (2, 5),
        '⅗' => (3, 5),
        '⅘' => (4, 5),
        '⅙' => (1, 6),
        '⅚' => (5, 6),
        '⅛' => (1, 8),
        '⅜' => (3, 8),
        '⅝' => (5, 8),
        '⅞' => (7, 8),
        _ => return None,
    };
    Some(Ok(Decimal::from(above) / Decimal::from(below)))
}

fn exact(digits: &str) -> Value {
    digits.parse::<u64>().map(Decimal::from).or_else(|_| Decimal::from_str_exact(digits)).or(Err(Cause::Overflow))
}

fn grouped(input: Input<'_>) -> Match<'_, Value> {
    let (after_first, first) = input.digits()?;
    let (mut rest, mut groups) = (after_first, Groups::new());
    while groups.len() < MOST_GROUPS {
        let (separator, digits) = match rest.joint(".,'") {
            Some(digits) => (rest.token()?.first, digits),
            None if rest.str().len() == 3 && groups.iter().all(|(separator, _)| *separator == ' ') => (' ', rest),
            None => break,
        };
        let Some((after, group)) = digits.digits() else { break };
        groups.push((separator, group));
        rest = after;
    }
    let alone = Some((after_first, exact(first)));
    let has_decimal_comma = input.lattice.has_decimal_comma;
    let Some(&(last_separator, last)) = groups.last() else { return alone };
    // 2,3개 is two or three.
    let is_next = first.parse::<u8>().is_ok_and(|first| (1..9).contains(&first) && last.parse() == Ok(first + 1));
    if last_separator == ','
        && last.len() == 1
        && is_next
        && rest.any(&["개", "명", "번", "일", "주", "시", "월"]).is_some()
    {
        return alone;
    }
    let is_in_euros = || rest.any(&["€", "eur", "euro", "euros"]).is_some() || input.follows(&["€", "eur"]);
    let is_decimal = match groups[..] {
        [('.', _)] => !has_decimal_comma || !is_grouping(first, &groups),
        [(',', _)] => has_decimal_comma || first == "0" || last.len() == 1 || (last.len() == 2 && is_in_euros()),
        [.., (before, _), ('.' | ',', _)] => before != last_separator,
        _ => false,
    };
    let whole = &groups[..groups.len() - usize::from(is_decimal)];
    match whole.first() {
        // Elsewhere, numbers with spaces between them are more often a list. No item of one begins with 0.
        Some((' ', group))
            if !is_grouping(first, whole)
                || !(has_decimal_comma || (whole.len() > 1 && first.len() < 3) || group.starts_with('0')) =>
        {
            return alone;
        }
        Some(_) if !is_grouping(first, whole) => {
            let is_list =
                groups.len() > 1 && whole.iter().all(|(separator, group)| *separator == ',' && group.len() < 3);
            return match whole[0].0 {
                ',' if !is_list => Some((rest, Err(Cause::BadFormat))),
                '.' => None,
                _ => alone,
            };
        }
        _ => {}
    }
    let mut plain: String = std::iter::once(first).chain(whole.iter().map(|(_, group)| *group)).collect();
    if is_decimal {
        plain.extend([".", last]);
    }
    Some((rest, exact(&plain)))
}

/// Whether the groups are thousands, or India's lakhs and crores.
fn is_grouping(first: &str, groups: &[(char, &str)]) -> bool {
    let Some(((separator, last), middle)) = groups.split_last() else { return false };
    let all_have = |digits: usize| middle.iter().all(|(other, group)| other == separator && group.len() == digits);
    !first.starts_with('0')
        && last.len() == 3
        && ((first.len() <= 3 && all_have(3)) || (first.len() <= 2 && *separator == ',' && all_have(2)))
}

/// What follows the 2 of "2^10".
fn raised(input: Input<'_>, base: Value) -> Match<'_, Value> {
    let after = input.joint("^")?;
    let (rest, digits) = after.symbol("+-").unwrap_or(after).digits()?;
    let times = digits.parse::<u8>().or(Err(Cause::Overflow));
    let value = times.and_then(|times| (0..times).try_fold(Decimal::ONE, |value, _| super::product(Ok(value), base)));
    Some((rest, if after.symbol("-").is_some() { super::quotient(Ok(Decimal::ONE), value) } else { value }))
}

/// What follows the 3 of "3 × 10^8".
fn times_ten(input: Input<'_>, value: Value) -> Match<'_, Value> {
    let (rest, scale) = raised(input.any(&["×", "x", "*"])?.literal("10")?, Ok(Decimal::TEN))?;
    Some((rest, super::product(value, scale)))
}

fn exponent(input: Input<'_>, value: Value) -> Match<'_, Value> {
    let after = input.attached()?.literal("e")?.attached()?;
    let (rest, digits) = after.symbol("+-").unwrap_or(after).attached()?.digits()?;
    if rest.is_attached() && rest.is(Kind::Latin) {
        return None;
    }
    let scale = digits.parse().or(Err(Cause::Overflow)).and_then(power);
    let scaled = if after.symbol("-").is_some() { super::quotient(value, scale) } else { super::product(value, scale) };
    Some((rest, scaled))
}
