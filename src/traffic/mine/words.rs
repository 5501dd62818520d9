//! The little that mining knows of words: their borders, and how Korean ones end.

use std::ops::Range;

use chrono::NaiveDate;

/// The longer come first.
const PARTICLES: [&str; 24] = [
    "에서는",
    "에다가",
    "에서",
    "에게",
    "한테",
    "으로",
    "이랑",
    "하고",
    "까지",
    "부터",
    "에는",
    "에도",
    "은",
    "는",
    "이",
    "가",
    "을",
    "를",
    "에",
    "의",
    "도",
    "로",
    "랑",
    "만",
];
/// How verbs and adverbs end in a request.
const PREDICATE_ENDINGS: [&str; 14] =
    ["줘", "요", "줄래", "해", "하게", "게", "봐", "까", "니", "켜", "꺼", "려", "춰", "여"];

pub(super) fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣')
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// In lower case, with single spaces and no closing mark.
pub(super) fn folded(text: &str) -> String {
    text.trim_end_matches(['.', '!', '?', ' ']).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The runs of letters and digits.
pub(super) fn of(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        match words.last_mut() {
            Some(last) if last.end == at => last.end += c.len_utf8(),
            _ => words.push(at..at + c.len_utf8()),
        }
    }
    words
}

/// The word less what may be its particle.
pub(super) fn stem(word: &str) -> &str {
    PARTICLES.iter().find_map(|particle| word.strip_suffix(particle)).filter(|stem| !stem.is_empty()).unwrap_or(word)
}

pub(super) fn is_predicate(word: &str) -> bool {
    PREDICATE_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// The date that a value in ISO 8601 starts with.
pub(super) fn date_in(value: &str) -> Option<NaiveDate> {
    value.get(..10)?.parse().ok()
}

/// Where `phrase` stands in `text`, whatever its letter case and spaces. Only the places with the best borders.
pub(super) fn places(text: &str, phrase: &str) -> Vec<Range<usize>> {
    let wanted: Vec<char> = phrase.chars().filter(|c| !c.is_whitespace()).collect();
    let letters: Vec<_> = text.char_indices().filter(|(_, c)| !c.is_whitespace()).collect();
    if wanted.is_empty() {
        return Vec::new();
    }
    let is_same = |(a, b): (&(usize, char), &char)| a.1 == *b || a.1.to_lowercase().eq(b.to_lowercase());
    let matches = letters.windows(wanted.len()).filter(|window| window.iter().zip(&wanted).all(is_same));
    let ranges =
        matches.map(|window| (window[0].0, window[window.len() - 1])).map(|(at, (end, c))| at..end + c.len_utf8());
    let mut found: Vec<_> = ranges.filter_map(|bytes| Some((roughness(text, &bytes)?, bytes))).collect();
    let best = found.iter().map(|(roughness, _)| *roughness).min();
    found.retain(|(roughness, _)| Some(*roughness) == best);
    found.into_iter().map(|(_, bytes)| bytes).collect()
}

/// How far these bytes are from being whole words. Korean is often typed with no spaces, and English never.
fn roughness(text: &str, bytes: &Range<usize>) -> Option<u8> {
    let (before, own, after) = (&text[..bytes.start], &text[bytes.clone()], &text[bytes.end..]);
    let cut = |a: Option<char>, b: Option<char>| match a.zip(b) {
        Some((a, b)) if a.is_alphanumeric() && b.is_alphanumeric() => {
            (is_hangul(a) || is_hangul(b) || a.is_numeric() != b.is_numeric()).then_some(1)
        }
        _ => Some(0),
    };
    let tail = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let right = if PARTICLES.contains(&tail) { 0 } else { cut(own.chars().next_back(), after.chars().next())? };
    let roughness = 2 * cut(before.chars().next_back(), own.chars().next())? + right;
    // One syllable inside a word is chance.
    (roughness < 2 || own.chars().count() > 1 || !own.starts_with(is_hangul)).then_some(roughness)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_found_at_its_best_borders() {
        let found =
            |text: &'static str, phrase| places(text, phrase).into_iter().map(|own| own.start).collect::<Vec<_>>();
        assert_eq!(found("Start the ART show", "art"), [10]);
        assert_eq!(found("서울역 말고 서울에서", "서울"), ["서울역 말고 ".len()]);
        assert_eq!(found("내일강남 역날씨", "강남역"), ["내일".len()]);
        assert!(found("restart", "art").is_empty() && found("냉장고", "장").is_empty() && found("a", " ").is_empty());
    }
}
