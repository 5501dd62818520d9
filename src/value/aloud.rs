//! Addresses and codes as they are spelled aloud: "kim dot lee at example dot com", "B A two four nine".

use super::input::{Input, Match, term};
use super::lattice::Lattice;
use super::number::{self, dictation};
use super::term::Term;
use super::{Cause, Found, Reading, ValueKind, address};
use crate::text::Kind;

const SIGNS: [(&str, char); 6] =
    [("dot", '.'), ("underscore", '_'), ("under score", '_'), ("dash", '-'), ("hyphen", '-'), ("plus", '+')];
/// Before "at", these are no user's name.
const NO_USERS: [&str; 17] = [
    "me", "us", "him", "her", "them", "you", "it", "is", "are", "look", "out", "up", "in", "online", "account", "s",
    "email",
];
const MAIL_WORDS: [&str; 12] =
    ["email", "mail", "address", "id", "cc", "bcc", "send", "invite", "forward", "contact", "reach", "write"];
const MAIL_HOSTS: [&str; 8] = ["gmail", "yahoo", "hotmail", "outlook", "icloud", "proton", "naver", "aol"];
/// In tokens. No address or code that someone spells is longer.
const LONGEST: usize = 48;

pub(super) fn scan(lattice: &Lattice, found: &mut Vec<Found>) {
    let tokens = lattice.text.tokens();
    let (mut done, mut has_address) = (0, false);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Latin) {
        let input = lattice.input(at);
        has_address |= match token.end - token.start {
            2 => input.literal("at").is_some_and(|host| host.any(&MAIL_HOSTS).is_some()),
            3 => input.literal("dot").is_some(),
            _ => false,
        };
        if let Some(rest) = (token.end - token.start == 1 && at >= done).then(|| code(input)).flatten() {
            found.push(Found { span: input.span_to(rest), reading: Reading::Code, sure: true });
            done = rest.at;
        }
    }
    let mut input = lattice.input(0);
    while has_address && input.token().is_some() {
        let address = ip(input).or_else(|| email(input)).or_else(|| site(input));
        let Some((rest, reading)) = address else {
            input = input.next();
            continue;
        };
        found.push(Found { span: input.span_to(rest), reading, sure: true });
        input = rest;
    }
}

fn is_letter(input: Input<'_>) -> bool {
    input.is(Kind::Latin) && input.str().len() == 1
}

/// Letters and then spoken digits, and perhaps more of both.
fn code(input: Input<'_>) -> Option<Input<'_>> {
    let is_word = input.any(&["a", "i", "o"]).is_some() && !is_letter(input.next());
    if is_word || input.is_attached() || term!(input, Term::Meridiem(_) => ()).is_some() || input.follows(&["a", "p"]) {
        return None;
    }
    let (mut rest, mut digits) = (input, String::new());
    while rest.at < input.at + LONGEST && !rest.is_attached() {
        let letter = Some(rest.next()).filter(|_| is_letter(rest) && (digits.is_empty() || !is_word_ahead(rest)));
        let Some(after) = letter.or_else(|| dictation::repeated(rest, &mut digits)) else { break };
        rest = after;
    }
    // The letter of "two k g five hundred" is a unit, and the digits of "plan B two three days" count.
    let is_unit = input.back().is_some_and(|before| !before.numerals().is_empty());
    (digits.len() > 1 && !is_unit && !rest.is_measure() && rest.numerals().is_empty()).then_some(rest)
}

/// "A" and "I" before another word.
fn is_word_ahead(input: Input<'_>) -> bool {
    input
        .any(&["a", "i"])
        .is_some_and(|next| next.is(Kind::Latin) && !is_letter(next) && dictation::digit(next).is_none())
}

fn ip(input: Input<'_>) -> Match<'_, Reading> {
    let (mut rest, mut octets) = (input, Vec::new());
    for index in 0..4 {
        let start = if index == 0 { rest } else { rest.literal("dot")? };
        let is_octet = |(end, _): &(Input<'_>, _)| start.until(*end).all(|at| at.any(&["dot", "point"]).is_none());
        let (after, numeral) = number::cardinals(start).find(is_octet)?;
        octets.push(numeral.integer()?.to_string());
        rest = after;
    }
    Some((rest, address::read(&octets.join("."))?))
}

fn site(input: Input<'_>) -> Match<'_, Reading> {
    let (rest, host) = name(input).filter(|(rest, _)| input.until(*rest).any(|at| at.literal("dot").is_some()))?;
    let is_named = input.any(&["the", "a"]).is_none() && input.word(Term::Boundary).is_none();
    address::read(&host).filter(|reading| is_named && matches!(reading, Reading::Url(_))).map(|url| (rest, url))
}

/// "Look at example dot com" has the form of one too, so something has to speak of mail.
fn email(input: Input<'_>) -> Match<'_, Reading> {
    let (after, user) = name(input).filter(|(_, user)| !NO_USERS.contains(&user.as_str()))?;
    let (rest, host) = name(after.any(&["at the rate of", "at the rate", "at sign", "at", "@"])?)?;
    let mut earlier = input.to(input.at.saturating_sub(LONGEST)).until(input);
    let is_mail = after.at > input.at + 1
        || after.literal("at the rate").is_some()
        || input.is_all(rest)
        || MAIL_HOSTS.iter().any(|known| host.starts_with(known))
        || earlier.any(|at| at.any(&MAIL_WORDS).is_some());
    let email = address::read(&format!("{user}@{host}")).filter(|_| is_mail)?;
    // In "kim lee at…", nothing shows where the name begins.
    let is_cut = input.back().is_some_and(|before| {
        before.is(Kind::Latin)
            && before.word(Term::Boundary).is_none()
            && before.any(&MAIL_WORDS).or(before.any(&NO_USERS)).is_none()
    });
    Some((
        rest,
        if is_cut && after.at == input.at + 1 { Reading::faulty(ValueKind::Email, Cause::BadFormat) } else { email },
    ))
}

/// Words with signs between them.
fn name(input: Input<'_>) -> Match<'_, String> {
    let mut name = String::new();
    let mut rest = word(input, &mut name)?;
    while rest.at < input.at + LONGEST {
        let typed = || Some((rest.joint("._-")?, rest.token()?.first));
        let spoken = SIGNS.iter().find_map(|(word, sign)| Some((rest.literal(word)?, *sign)));
        let Some((start, sign)) = spoken.or_else(typed).filter(|(start, _)| is_alphanumeric(*start)) else { break };
        name.push(sign);
        rest = word(start, &mut name)?;
    }
    Some((rest, name))
}

/// Adds a word or its letters, and the digits after it.
fn word<'a>(input: Input<'a>, name: &mut String) -> Option<Input<'a>> {
    let mut rest = Some(input).filter(|&at| is_alphanumeric(at))?;
    while rest.at < input.at + LONGEST {
        let is_spelled = is_letter(rest) && rest.back().is_some_and(is_letter);
        let is_split = rest.literal("mail").is_some() && rest.follows(&["g", "hot"]);
        let is_glued = rest.is(Kind::Digits) || (rest.is_attached() && rest.is(Kind::Latin));
        // What follows the "com" of an address is none of it.
        if rest.at > input.at && input.follows(&["dot"]) && address::is_domain(input.str()) {
            break;
        }
        if let Some(after) = (!is_letter(rest)).then(|| dictation::group(rest, name)).flatten() {
            rest = after;
        } else if rest.at == input.at || is_spelled || is_split || is_glued {
            name.push_str(&rest.str().to_ascii_lowercase());
            rest = rest.next();
        } else {
            break;
        }
    }
    Some(rest)
}

fn is_alphanumeric(input: Input<'_>) -> bool {
    input.token().is_some_and(|token| token.is_alphanumeric())
}
