//! Names as people say them, derived from names as catalogues write them.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::text::hangul::is_syllable;

/// Longer ones are descriptions, which nobody says whole.
const LONGEST_NAME: usize = 120;
const MOST_FORMS: usize = 24;

const LETTERS: [&str; 26] = [
    "에이",
    "비",
    "씨",
    "디",
    "이",
    "에프",
    "지",
    "에이치",
    "아이",
    "제이",
    "케이",
    "엘",
    "엠",
    "엔",
    "오",
    "피",
    "큐",
    "알",
    "에스",
    "티",
    "유",
    "브이",
    "더블유",
    "엑스",
    "와이",
    "제트",
];
const ONES: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const SINO_DIGITS: [&str; 10] = ["", "일", "이", "삼", "사", "오", "육", "칠", "팔", "구"];

static BRACKETED: LazyLock<Regex> = LazyLock::new(|| pattern(r"[(（\[]([^()（）\[\]]*)[)）\]]|㈜"));
static SERIAL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^| )(제 ?)?([0-9]+[가-힣])"));
static LATIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"[A-Za-z]+(?:[&.-][A-Za-z]+)*"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"([0-9]+(?:[.,:/-][0-9]+)*)([A-Za-z]*)"));

type Rule<'r> = &'r dyn Fn(&str) -> Option<String>;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a fixed pattern")
}

/// The other ways to say a name. Each rule also works on what those before it made.
pub(super) fn forms(name: &str, is_station: bool) -> Vec<String> {
    if name.len() > LONGEST_NAME {
        return Vec::new();
    }
    let station = |name: &str| station(name).filter(|_| is_station);
    let rules: [Rule; 7] =
        [&without_brackets, &opened_brackets, &station, &serial, &initials, &number_words, &number_digits];
    let mut forms: Vec<String> = Vec::new();
    for rule in rules {
        let made: Vec<_> = [name].into_iter().chain(forms.iter().map(String::as_str)).filter_map(rule).collect();
        forms.extend(made.into_iter().filter(|form| form != name && is_sayable(form)));
        forms.truncate(MOST_FORMS);
    }
    forms
}

/// One syllable or letter would be found in any message, and a bare number is a number.
fn is_sayable(form: &str) -> bool {
    form.chars().filter(|c| c.is_alphanumeric()).count() > 1 && form.contains(char::is_alphabetic)
}

fn has_brackets(name: &str) -> bool {
    name.contains(['(', '（', '[', '㈜'])
}

fn tidy(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// 울산 for 울산(통도사).
fn without_brackets(name: &str) -> Option<String> {
    has_brackets(name).then(|| tidy(&BRACKETED.replace_all(name, " ")))
}

/// 울산 통도사, which tells it from any other 울산.
fn opened_brackets(name: &str) -> Option<String> {
    has_brackets(name).then(|| tidy(&BRACKETED.replace_all(name, " $1 ")))
}

fn station(name: &str) -> Option<String> {
    match name.strip_suffix('역') {
        Some(bare) => Some(bare.trim_end().to_owned()),
        None => name.ends_with(is_syllable).then(|| format!("{name}역")),
    }
}

/// 2터미널 for 제2터미널, and the other way round.
fn serial(name: &str) -> Option<String> {
    let toggle =
        |found: &Captures| format!("{}{}{}", &found[1], if found.get(2).is_some() { "" } else { "제" }, &found[3]);
    (has_digit(name) && !name.is_ascii()).then(|| SERIAL.replace_all(name, toggle).into_owned())
}

/// 엘지전자 for LG전자. Capitals with digits and no Hangul are a code.
fn initials(name: &str) -> Option<String> {
    let has_hangul = name.contains(is_syllable);
    if !name.contains(|c: char| c.is_ascii_uppercase())
        || name.contains(|c: char| c.is_ascii_lowercase())
        || !has_hangul && has_digit(name)
    {
        return None;
    }
    if LATIN.find_iter(name).any(|run| run.len() > 5) {
        return None;
    }
    let say = |c: char| match c {
        'A'..='Z' => LETTERS[c as usize - 'A' as usize],
        '&' => "앤",
        _ => "",
    };
    let said = LATIN.replace_all(name, |run: &Captures| run[0].chars().map(say).collect::<String>());
    // "A" is an English word, and 이 and 오 make Korean ones: 오이, 지오.
    let is_word = said.chars().count() < 3 && name.contains(['E', 'O']);
    (name.len() > 1 && !is_word).then(|| said.into_owned())
}

/// "plug two" for "plug 2", and 이호선 for 2호선.
fn number_words(name: &str) -> Option<String> {
    if !has_digit(name) || name.contains('_') {
        return None;
    }
    let is_korean = name.contains(is_syllable);
    // Without a word beside it, as in "A 12", it is a code.
    let has_word = name.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    let mut is_said = is_korean || has_word;
    let say = |found: &Captures| {
        let number = found[1].parse().ok().filter(|_| !found[1].starts_with('0'));
        let words = number.and_then(|number: usize| match (&found[2], is_korean) {
            (rest, true) => Some(sino_korean(number)? + rest),
            ("", false) => Some(format!(" {} ", english(number)?)),
            ("st" | "nd" | "rd" | "th", false) => Some(format!(" {} ", ORDINALS.get(number - 1)?)),
            _ => None,
        });
        is_said &= words.is_some();
        words.unwrap_or_default()
    };
    let said = tidy(&NUMBER.replace_all(name, say));
    // Two syllables are too often another word, as 이동 and 일반 are; and 이번 is "this".
    let is_word =
        is_korean && (said.chars().count() < 3 && !said.ends_with('층') || said.split(' ').any(|word| word == "이번"));
    (is_said && !is_word).then_some(said)
}

/// "plug 2" for "plug two".
fn number_digits(name: &str) -> Option<String> {
    let (thing, last) = name.rsplit_once(' ').filter(|(thing, _)| !TENS.iter().any(|tens| thing.ends_with(tens)))?;
    ONES.iter().position(|word| word.eq_ignore_ascii_case(last)).map(|number| format!("{thing} {number}"))
}

fn has_digit(name: &str) -> bool {
    name.bytes().any(|byte| byte.is_ascii_digit())
}

fn english(number: usize) -> Option<String> {
    match (number / 10, number % 10) {
        (0 | 1, _) => Some(ONES[number].to_owned()),
        (tens, 0) => Some((*TENS.get(tens - 2)?).to_owned()),
        (tens, ones) => Some(format!("{} {}", TENS.get(tens - 2)?, ONES[ones])),
    }
}

fn sino_korean(number: usize) -> Option<String> {
    let place = |(size, unit): (usize, &str)| match number / size % 10 {
        0 => String::new(),
        1 if size > 1 => unit.to_owned(),
        digit => [SINO_DIGITS[digit], unit].concat(),
    };
    (number < 10_000).then(|| [(1000, "천"), (100, "백"), (10, "십"), (1, "")].map(place).concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_the_forms_that_people_say() {
        for (name, expected) in [
            ("울산(통도사)", &["울산", "울산 통도사"][..]),
            ("㈜한빛", &["한빛"]),
            ("제2터미널", &["2터미널", "제이터미널", "이터미널"]),
            ("112호", &["제112호", "백십이호", "제백십이호"]),
            ("KT&G", &["케이티앤지"]),
            ("LG전자", &["엘지전자"]),
            ("plug 21", &["plug twenty one"]),
            ("2nd floor", &["second floor"]),
            ("Plug Two", &["Plug 2"]),
        ] {
            let mut made = forms(name, false);
            made.retain(|form| form != name);
            made.dedup();
            assert_eq!(made, expected);
        }
    }

    #[test]
    fn codes_and_lookalikes_of_words_have_none() {
        for name in ["P001", "AB-12", "v1.2", "room 007", "4k tv", "M", "OE", "PENDING", "230", "서울역", "latte"] {
            assert_eq!(forms(name, false), [""; 0], "{name}");
        }
        assert!(!forms("2동", false).contains(&"이동".to_owned()));
        assert!(!forms("2번 플러그", false).contains(&"이번 플러그".to_owned()));
    }
}
