//! Street addresses, by their form alone: Korean road-name and lot addresses, and English ones.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::text::{Span, Text};

const PROVINCE: &str = "(?:(?:서울|부산|대구|인천|광주|대전|울산|세종|제주)(?:특별시|광역시|특별자치[시도]|[시도])?\
    |(?:경기|강원|충청?[남북]|전라?[남북]|경상?[남북])(?:특별자치도|도)?) ?";
const DISTRICT: &str = "(?:[가-힣]{2,4}[시군] ?(?:[가-힣]{1,4}[읍면] )?)?(?:(?:[동서남북중]|[가-힣]{2,4})구 ?)?";
const NUMBER: &str = "[0-9]{1,5}(?:-[0-9]{1,4})?";
const BUILDING: &str = "(?:아파트|빌딩|타워|센터|오피스텔|빌라|맨션|상가|플라자|프라자)";
const ROOM: &str = "(?:(?:[0-9]{1,4}|[A-Za-z가나다라])동|[Bb]?[0-9]{1,5}호|(?:지하 ?|[Bb])?[0-9]{1,3}층)";
/// What may be written against the number that ends an address. Anything else makes it a count or a time.
const PARTICLES: [&str; 14] = ["로", "으로", "에", "이", "입", "요", "예", "인", "까지", "은", "는", "을", "를", "가"];
/// Words that have the form of a district or a building, and are none.
const NO_PLACES: [&str; 10] = ["그리구", "주시구", "친구", "출구", "입구", "반드시", "말고", "아니", "그리고", "대신"];

const STREET: &str = "street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|dr|parkway|pkwy|highway|hwy|terrace|plaza";
/// These are everyday nouns too, and so count only with a capital, or with more of an address after them.
const MAYBE_STREET: &str = "drive|way|place|court|circle|square|loop|trail|crescent|close|broadway|ct|pl";
const NO_STREETS: [&str; 24] = [
    "to", "at", "on", "in", "for", "from", "of", "and", "or", "the", "a", "my", "with", "by", "near", "down", "up",
    "am", "pm", "minute", "minutes", "hour", "miles", "blocks",
];

static KOREAN: LazyLock<Regex> = LazyLock::new(|| {
    let road =
        format!("(?<road>[가-힣][가-힣0-9]{{0,10}}[로길])(?: ?[0-9]{{1,4}}[가-힣]?길)? ?(?:지하 ?)?{NUMBER}(?:번지)?");
    let lot = format!("[가-힣]{{1,6}}[0-9]?[동리가] ?(?:산 ?)?(?<lot>{NUMBER}(?:번지)?)");
    let name = "[가-힣A-Za-z][가-힣A-Za-z0-9]*";
    let detail = format!(
        r"(?:,? (?:{name}{BUILDING}(?: ?{ROOM})?|{name} {ROOM})|,? ?{ROOM})?(?: ?{ROOM}){{0,2}}(?: ?\([가-힣0-9]+[동가](?:, ?[^()\n]{{1,30}})?\))?"
    );
    fixed(&format!(
        "(?<region>(?:{PROVINCE})?{DISTRICT})(?:[가-힣]{{1,4}}[읍면동] )??(?:{road}|{lot})(?<detail>{detail})"
    ))
});

static ENGLISH: LazyLock<Regex> = LazyLock::new(|| {
    let street = format!(
        r"(?<name>(?:[A-Za-z0-9'-]+\.? ){{1,4}}?)(?i-u:{STREET}|(?<maybe>{MAYBE_STREET}))(?-u:\b)(?: [NS][EW](?-u:\b))?"
    );
    let unit =
        r"\.?,? (?:(?i-u:apt|apartment|suite|ste|unit|floor|room)\.? #?|#)(?:[0-9]{1,5}[A-Za-z]?|[A-Z][0-9]*)(?-u:\b)";
    let city = "[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}";
    let post = r"(?:[A-Za-z]{2} [0-9]{5}(?:-[0-9]{4})?|[A-Z]{1,2}[0-9][A-Z0-9]? ?[0-9][A-Z]{2}|[0-9]{5})(?-u:\b)";
    let town =
        format!(r"\.?(?:,? {city},? {post}|, [a-z]+(?: [a-z]+){{0,2}},? {post}|, {city}(?:, [A-Z]{{2}}(?-u:\b))?)");
    fixed(&format!(r"(?-u:\b)[0-9]{{1,6}}[A-Za-z]? {street}(?<rest>(?:{unit})?(?:{town})?)"))
});

fn fixed(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a fixed pattern")
}

/// The bytes of each address.
pub(crate) fn find(text: &str) -> Vec<Range<usize>> {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    let mut found = Vec::new();
    let forms: [(&LazyLock<Regex>, Judge); 2] = [(&KOREAN, korean), (&ENGLISH, english)];
    for (pattern, judge) in forms.into_iter().skip(usize::from(text.is_ascii())) {
        let mut from = 0;
        while let Some(parts) = pattern.captures_at(text, from) {
            let whole = parts.get_match();
            let own = judge(text, &parts);
            // An address may start at the next word of what is none.
            let next_word = whole.as_str().find(' ').map_or(whole.end(), |space| whole.start() + space + 1);
            from = own.as_ref().map_or(next_word, |own| own.end);
            found.extend(own);
        }
    }
    found
}

type Judge = fn(&str, &Captures) -> Option<Range<usize>>;

/// The tokens of each address.
pub(crate) fn spans(text: &Text) -> Vec<Span> {
    let tokens = text.tokens();
    let base = tokens.first().map_or(0, |first| first.start as usize);
    let span = |bytes: Range<usize>| {
        let start = tokens.partition_point(|token| token.end as usize <= base + bytes.start);
        Span::new(start, tokens.partition_point(|token| (token.start as usize) < base + bytes.end))
    };
    find(text.folded()).into_iter().map(span).collect()
}

/// Whether all of the words are one.
pub(crate) fn is_address(words: &str) -> bool {
    let text = Text::new(words.trim().trim_end_matches('.'));
    spans(&text) == [text.whole()]
}

fn korean(text: &str, parts: &Captures) -> Option<Range<usize>> {
    let (whole, detail) = (parts.get_match(), parts.name("detail")?);
    let is_no_place = |words: &str| NO_PLACES.iter().any(|word| words.contains(word));
    let (region, end) = (&parts["region"], if is_no_place(detail.as_str()) { detail.start() } else { whole.end() });
    let (has_detail, after) = (end > detail.start(), &text[end..]);
    let goes_on = after.starts_with(|c: char| c.is_alphanumeric() || "%-:".contains(c))
        || after.strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_closed = !goes_on || PARTICLES.iter().any(|particle| after.starts_with(particle));
    // 집으로 3 and 내가 3 have the form of a road and of a lot.
    let is_place = match (parts.name("road"), parts.name("lot")) {
        (Some(road), _) => {
            !road.as_str().ends_with("으로") && (!region.is_empty() || road.as_str().chars().count() > 2 || has_detail)
        }
        (_, lot) => !region.is_empty() || lot.is_some_and(|lot| lot.as_str().contains(['-', '번'])),
    };
    (is_closed && is_place && !is_no_place(region)).then_some(whole.start()..end)
}

fn english(text: &str, parts: &Captures) -> Option<Range<usize>> {
    let (whole, rest) = (parts.get_match(), parts.name("rest")?);
    let is_prose = parts["name"].split(' ').any(|word| NO_STREETS.iter().any(|own| own.eq_ignore_ascii_case(word)));
    let is_noun =
        parts.name("maybe").is_some_and(|own| own.as_str().starts_with(char::is_lowercase)) && rest.is_empty();
    // A capital after a comma need not be a town.
    let is_town = rest.as_str().ends_with(|c: char| !c.is_lowercase())
        || !["Thanks", "Thank", "Please"].iter().any(|word| rest.as_str().contains(word))
            && !text[whole.end()..].starts_with('\'');
    let end = if is_town { whole.end() } else { rest.start() + rest.as_str().rfind(',').unwrap_or(rest.len()) };
    (!is_prose && !is_noun).then_some(whole.start()..end)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each address is between the bars.
    #[test]
    fn an_address_has_its_own_borders() {
        for marked in [
            "|서울시 마포구 월드컵북로 396|으로 보내줘",
            "배송지는 |경기도 성남시 분당구 정자일로 95 3층|이에요",
            "|부산 해운대구 센텀중앙로 79 센텀사이언스파크 1203호|로요",
            "|세종대로23길 47, 101동 1502호|",
            "|강남구 역삼동 737-1|에 있어요",
            "|제주시 애월읍 고성리 산 12-3번지|",
            "|충남 아산시 배방읍 희망로 100 한빛아파트 가동 301호 (장재동)|입니다",
            "그리구 |올림픽로 300| 말고 3층",
            "ship 2 boxes to |742 Evergreen Terrace, Springfield, OR 97477| tomorrow",
            "it's |12 n. elm st apt 4B| now",
            "|350 5th Ave., Suite 210, New York, NY 10118|.",
            "|18 Orchard Way|, Thanks",
        ] {
            let text = marked.replace('|', "");
            let found: Vec<_> = find(&text).into_iter().map(|bytes| &text[bytes]).collect();
            assert_eq!(found, [marked.split('|').nth(1).unwrap()]);
        }
    }

    #[test]
    fn counts_and_times_are_no_addresses() {
        for text in [
            "카드로 5000원 결제",
            "집으로 3시에 와",
            "라지로 2개",
            "내가 3 골랐어",
            "최대로 0.5",
            "a 5 minute drive",
            "order 2 hard drive cases",
            "send 3 boxes to main street",
        ] {
            assert!(find(text).is_empty(), "{text}");
        }
    }
}
