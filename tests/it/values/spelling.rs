//! Spells numbers out as a speaker would. It shares no code or table with the grammars.

const SINO: [&str; 10] = ["영", "일", "이", "삼", "사", "오", "육", "칠", "팔", "구"];
const MYRIADS: [(u64, &str); 4] = [(1_000_000_000_000, "조"), (100_000_000, "억"), (10_000, "만"), (1, "")];
const ENGLISH: [&str; 20] = [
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
const TENS: [&str; 10] = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// 삼만 오천, with `gap` after each myriad.
pub fn sino(number: u64, gap: &str) -> String {
    let section = |section: u64| {
        let place = |(power, name): (u64, &str)| match section / power % 10 {
            0 => String::new(),
            1 if power > 1 => name.to_owned(),
            digit => format!("{}{name}", SINO[digit as usize]),
        };
        [(1000, "천"), (100, "백"), (10, "십"), (1, "")].map(place).concat()
    };
    by_myriads(number, gap, section)
}

/// 3만 5000.
pub fn mixed(number: u64, gap: &str) -> String {
    by_myriads(number, gap, |section| section.to_string())
}

fn by_myriads(number: u64, gap: &str, spell: impl Fn(u64) -> String) -> String {
    let sections =
        MYRIADS.iter().map(|(power, name)| (number / power % 10_000, name)).filter(|(section, _)| *section > 0);
    sections.map(|(section, name)| spell(section) + name).collect::<Vec<_>>().join(gap)
}

pub fn sino_digits(digits: &str) -> String {
    digits.bytes().map(|digit| SINO[usize::from(digit - b'0')]).collect()
}

/// 1 to 99, as it is before a counter: 스물한.
pub fn native(number: u64) -> String {
    const TENS: [&str; 10] = ["", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"];
    const UNITS: [&str; 10] = ["", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"];
    if number == 20 { "스무".into() } else { [TENS[number as usize / 10], UNITS[number as usize % 10]].concat() }
}

/// The British put "and" before the tens, and a hyphen after them.
pub fn english(number: u64, is_british: bool) -> String {
    const SCALES: [(u64, &str); 5] = [
        (1_000_000_000_000, "trillion"),
        (1_000_000_000, "billion"),
        (1_000_000, "million"),
        (1000, "thousand"),
        (100, "hundred"),
    ];
    let (head, rest, joint) = match SCALES.iter().find(|(power, _)| number >= *power) {
        Some((power, name)) => {
            let joint = if is_british && number % power < 100 { " and " } else { " " };
            (format!("{} {name}", english(number / power, is_british)), number % power, joint)
        }
        None if number < 20 => return ENGLISH[number as usize].into(),
        None => (TENS[number as usize / 10].into(), number % 10, if is_british { "-" } else { " " }),
    };
    if rest == 0 { head } else { format!("{head}{joint}{}", english(rest, is_british)) }
}

pub fn english_ordinal(number: u64) -> String {
    const ENDINGS: [(&str, &str); 8] = [
        ("one", "first"),
        ("two", "second"),
        ("three", "third"),
        ("ve", "fth"),
        ("eight", "eighth"),
        ("nine", "ninth"),
        ("y", "ieth"),
        ("", "th"),
    ];
    let cardinal = english(number, true);
    ENDINGS.iter().find_map(|(old, new)| Some(format!("{}{new}", cardinal.strip_suffix(old)?))).unwrap()
}

pub fn english_digits(digits: &str) -> String {
    digits.bytes().map(|digit| ENGLISH[usize::from(digit - b'0')]).collect::<Vec<_>>().join(" ")
}

/// 1,234,567.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
