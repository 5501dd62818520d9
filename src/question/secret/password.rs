//! Passwords, which look like any other words and are known only by being announced.
//!
//! It fails closed: what follows the announcing word is hidden to the end of the sentence, but for
//! opening words that are on a short list of those that talk about a password.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// A bare "pin" is as often a verb.
const ANNOUNCER: &str = concat!(
    r"(?:(?i-u:pass[ -]?(?:word|code|phrase)s?|pas+w[or]{0,3}d|\b(?:pwd?|p/w|pswd)\b|\bpass *[:=]",
    r"|\b(?:my|new|the|your|card) pin\b|\bpin (?:number|code|is|was)\b",
    r"|\b(?:door|gate|lock|alarm|access|security|verification|recovery) code|\b(?:seed|recovery) phrase)",
    r"|비밀 ?번호|비번|암호|패스 ?워드|패스 ?코드|핀 ?번호|(?:인증|보안|현관|도어락) ?(?:번호|코드))",
);
/// Longer words that start as an announcer does.
const LOOKALIKES: [&str; 3] = ["암호화", "암호학", "passwordless"];

static ANNOUNCED: LazyLock<Regex> = LazyLock::new(|| pattern(ANNOUNCER));

/// One word of talk about a password, with the space or comma before it: "password reset" gives none away.
static TALK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^[ ,]*(?:(?i-u:reset|change|changed|update|expired|policy|manager|please|again|for|of|on|my|the)",
        r"|(?:변경|초기화|재설정|재발급|설정|확인|분실|오류|만료|찾기)(?:[을를이가]|해|해줘|해주세요|할래요?|하고)?",
        r"|좀|해|줘|주세요|해줘|해주세요|싶어요?|어떻게|뭐(?:야|예요|에요|였지|지)?|알려(?:줘|주세요)?|바꿔(?:줘|주세요)?",
        r"|바꾸고|(?:잊어버렸|잊었|까먹었|틀렸)(?:어요?|습니다))(?:[ ,]|[.?!]*$|[.?!]+\s)",
    ))
});

/// The particle or the closing quote of an announcer.
static TAIL: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(?:[은는이가을를도](?:\b|$)|["'])"#));

/// Words that promise the password, so that it is still to come after a line break or a full stop.
static PROMISE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:[:=은는]|(?i-u:\b(?:is|was|to|as|be|follows|below)))[ .]*$"));

/// A sentence that may give the password that the one before it spoke of: a short one, or one that points back.
static SEQUEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?i-u:it|its|that|this|use|try|make it|(?:the |my )?(?:new|old|current))\b|그[건거게]|새|\S+(?: \S+)?$)",
    )
});

/// What comes between a password and an announcer after it: "… is my password", …로 비번 바꿔줘.
static BACKWARD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:(?i-u: (?:is|was|as|for) (?:my|our|the|a|his|her|their|your))|\S(?:[이가로]|이게|그게))(?: \S+){0,2} $",
    )
});

/// Openings that ask for a password or speak of one, and give none.
static ASKING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:(?i-u:what|where|which|when|why|how)\b|[내제]가 )"));

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a fixed pattern")
}

/// The bytes of a folded message that may be a password.
pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut done) = (Vec::new(), 0);
    for announcer in ANNOUNCED.find_iter(text) {
        let is_lookalike = |word: &&str| {
            text.get(announcer.start()..announcer.start() + word.len())
                .is_some_and(|own| own.eq_ignore_ascii_case(word))
        };
        if announcer.end() <= done || LOOKALIKES.iter().any(is_lookalike) {
            continue;
        }
        found.extend(before(text, done.min(announcer.start())..announcer.start()));
        let hidden = after(text, announcer.range());
        done = hidden.end;
        found.extend(Some(hidden).filter(|hidden| has_words(&text[hidden.clone()])));
    }
    found
}

/// The words of the announcer's sentence that stand before it, if it names them as the password.
fn before(text: &str, unseen: Range<usize>) -> Option<Range<usize>> {
    let start = unseen.start + text[unseen.clone()].rfind('\n').map_or(0, |end| end + 1);
    let start = start + text[start..unseen.end].rfind(". ").map_or(0, |end| end + 2);
    let opening = text[start..unseen.end].trim_start();
    let link = BACKWARD.find(opening).filter(|_| !ASKING.is_match(opening))?;
    let first = link.as_str().chars().next()?;
    Some(start..unseen.end - opening.len() + link.start() + first.len_utf8())
}

fn after(text: &str, announcer: Range<usize>) -> Range<usize> {
    let mut start = announcer.end + TAIL.find(&text[announcer.end..]).map_or(0, |tail| tail.end());
    while let Some(talk) = TALK.find(&text[start..]) {
        start += talk.as_str().trim_end_matches([' ', '\n', ',', '.', '?', '!']).len();
    }
    let mut end = sentence_end(text, start);
    loop {
        let next = text.len() - text[end..].trim_start_matches([' ', '\n', '.', '?', '!']).len();
        let next_end = sentence_end(text, next);
        let is_promised = PROMISE.is_match(&text[announcer.start..end]);
        let is_sequel = !has_words(&text[start..end]) && SEQUEL.is_match(&text[next..next_end]);
        if next == next_end || !is_promised && !is_sequel {
            return start..end;
        }
        end = next_end;
    }
}

/// Where the sentence ends that goes on at `from`. A `!` may be the password's own, and so ends none;
/// nor does a stop inside quotes.
fn sentence_end(text: &str, from: usize) -> usize {
    let (mut is_quoted, mut previous) = (false, ' ');
    for (at, c) in text[from..].char_indices().map(|(at, c)| (from + at, c)) {
        let next = text[at + c.len_utf8()..].chars().next().unwrap_or(' ');
        match c {
            '\n' => return at,
            '.' | '?' if next.is_whitespace() && !is_quoted => return at,
            '\'' if previous.is_ascii_alphabetic() && next.is_ascii_alphabetic() => {}
            '"' | '\'' | '`' => is_quoted = !is_quoted,
            _ => {}
        }
        previous = c;
    }
    text.len()
}

fn has_words(text: &str) -> bool {
    text.contains(|c: char| !c.is_whitespace() && !matches!(c, '.' | ',' | '?' | '!'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hides_what_is_announced_and_no_other_sentence() {
        for marked in [
            "my password« was sunshine». Turn the lights off",
            "password reset for« gmail is hello! world»",
            "password« is 'Mr. Blue sky' now». Lock the door",
            "the password for« mail is\nsunshine»\nand lock the door",
            "I changed my password«. It's sunshine now». Lock the door",
            "«use sunshine »as my new password",
            "비밀번호 변경« qwerty! 그리고 문 잠가줘»",
            "비밀번호는«\n어린 왕자 여우»",
            "I forgot my password. Please book a room for me",
            "what is the wifi password?",
            "비밀번호를 잊어버렸어요",
            "비밀번호 좀 초기화해 주세요",
            "암호화 켜줘",
            "pin this message",
        ] {
            let mut shown = marked.replace(['«', '»'], "");
            for bytes in find(&shown).into_iter().rev() {
                shown.insert(bytes.end, '»');
                shown.insert(bytes.start, '«');
            }
            assert_eq!(shown, marked);
        }
    }
}
