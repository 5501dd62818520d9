//! The names of currencies and of their coins.

use crate::text::Kind;
use crate::value::Locale;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;

/// Regions whose own dollar a bare "$" or "dollars" means.
const DOLLARS: [(&str, &str); 6] =
    [("AU", "AUD"), ("CA", "CAD"), ("HK", "HKD"), ("NZ", "NZD"), ("SG", "SGD"), ("TW", "TWD")];
/// These have no hundredths.
const UNDIVIDED: [&str; 13] =
    ["KRW", "JPY", "VND", "CLP", "ISK", "BTC", "KWD", "BHD", "OMR", "JOD", "IQD", "LYD", "TND"];

/// A sign, a name or a code, as its ISO 4217 code.
pub(super) fn read(input: Input<'_>) -> Match<'_, &'static str> {
    let (rest, code) = term!(input, Term::Currency(code) => code)?;
    // "SGD$40" says its currency twice.
    let rest =
        rest.symbol("$").filter(|_| input.str().eq_ignore_ascii_case(code) && rest.is_attached()).unwrap_or(rest);
    let is_bare = rest.at == input.at + 1 && input.literal("usd").is_none() && !input.is(Kind::Syllable);
    Some((rest, if is_bare { local(code, input.locale()) } else { code }))
}

/// A coin or a note: its currency, and what it is worth in hundredths of that.
pub(super) fn coin(input: Input<'_>) -> Match<'_, (&'static str, u32)> {
    let (rest, (code, worth)) = term!(input, Term::Coin(code, worth) => (code, worth))?;
    Some((rest, (if rest.at == input.at + 1 { local(code, input.locale()) } else { code }, worth)))
}

fn local(code: &'static str, locale: Locale) -> &'static str {
    DOLLARS.iter().find(|(region, _)| code == "USD" && *region == locale.region()).map_or(code, |(_, own)| own)
}

pub(super) fn has_cents(code: &str) -> bool {
    !UNDIVIDED.contains(&code)
}

/// Whether what lies between here and `rest` is a code that is as often a word: "TOP 10", "2 CUP".
pub(super) fn is_doubtful(input: Input<'_>, rest: Input<'_>) -> bool {
    input.is(Kind::Latin) && input.word(Term::Ordinary).is_some_and(|end| end.at == rest.at)
}
