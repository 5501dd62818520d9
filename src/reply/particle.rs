//! Korean particles, whose form depends on how the word before them is read aloud.

use crate::text::hangul::Syllable;

/// How a word ends when it is said in Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Vowel,
    /// ㄹ, which is a consonant to every particle but 로.
    Rieul,
    Consonant,
}

/// A particle that an author left open, then its forms after a consonant and after a vowel.
const OPEN_PARTICLES: [(&str, &str, &str); 15] = [
    ("은(는)", "은", "는"),
    ("는(은)", "은", "는"),
    ("(은)는", "은", "는"),
    ("이(가)", "이", "가"),
    ("가(이)", "이", "가"),
    ("(이)가", "이", "가"),
    ("을(를)", "을", "를"),
    ("를(을)", "을", "를"),
    ("(을)를", "을", "를"),
    ("과(와)", "과", "와"),
    ("와(과)", "과", "와"),
    ("(으)로", "으로", "로"),
    ("으로(로)", "으로", "로"),
    ("로(으로)", "으로", "로"),
    ("(이)", "이", ""),
];

/// Appends `wording`, with each open particle, such as 은(는), in the form that fits what precedes it.
pub(crate) fn push_resolved(sentence: &mut String, wording: &str) {
    let mut rest = wording;
    while let Some(next) = rest.chars().next().filter(|_| rest.contains('(')) {
        let resolved =
            OPEN_PARTICLES.iter().find(|(open, ..)| rest.starts_with(open)).and_then(|&(open, closed, bare)| {
                Some(match ending(sentence)? {
                    Ending::Vowel => (open, bare),
                    Ending::Rieul if bare == "로" => (open, bare),
                    Ending::Rieul | Ending::Consonant => (open, closed),
                })
            });
        let (read, written) = resolved.unwrap_or((&rest[..next.len_utf8()], &rest[..next.len_utf8()]));
        sentence.push_str(written);
        rest = &rest[read.len()..];
    }
    sentence.push_str(rest);
}

/// `None` for a script whose reading is not known.
fn ending(text: &str) -> Option<Ending> {
    let word = text.trim_end_matches(|c: char| !c.is_alphanumeric() && !matches!(c, '%' | '°' | '℃' | '℉'));
    let last = word.chars().next_back()?;
    if let Some(syllable) = Syllable::of(last) {
        return Some(
            syllable.coda.map_or(Ending::Vowel, |coda| if coda == 'ㄹ' { Ending::Rieul } else { Ending::Consonant }),
        );
    }
    match last {
        '0'..='9' => Some(number_ending(word)),
        'a'..='z' | 'A'..='Z' => {
            let before = word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
            let latin = &word[before.len()..];
            let is_unit = before.ends_with(|c: char| c.is_ascii_digit() || c == '°');
            Some(unit_ending(latin).filter(|_| is_unit).unwrap_or_else(|| latin_ending(latin)))
        }
        // 퍼센트, 도, 제곱미터.
        '%' | '°' | '℃' | '℉' | '²' | '³' => Some(Ending::Vowel),
        _ => None,
    }
}

fn number_ending(number: &str) -> Ending {
    let zeros = number.bytes().rev().filter(|&byte| byte != b',').take_while(|&byte| byte == b'0').count();
    match number.as_bytes().last() {
        // Of 영, 십, 백, 천, 만, 억 and 조, only the last ends in a vowel.
        Some(b'0') if (12..16).contains(&zeros) => Ending::Vowel,
        Some(b'0' | b'3' | b'6') => Ending::Consonant,
        Some(b'1' | b'7' | b'8') => Ending::Rieul,
        _ => Ending::Vowel,
    }
}

/// A unit's symbol is read as its name: 5m is 오 미터, not 오 엠.
fn unit_ending(symbol: &str) -> Option<Ending> {
    match symbol {
        "g" | "mg" | "kg" | "t" => Some(Ending::Consonant),
        "mi" | "px" => Some(Ending::Rieul),
        "m" | "mm" | "cm" | "km" | "in" | "l" | "L" | "ml" | "mL" | "lb" | "C" | "F" => Some(Ending::Vowel),
        _ => None,
    }
}

/// Follows the usual way of writing English in Hangul.
fn latin_ending(word: &str) -> Ending {
    let is_vowel = |letter: &u8| b"aeiouy".contains(letter);
    let lower = word.to_ascii_lowercase();
    let is_spelled_out = word.len() == 1
        || !lower.bytes().any(|letter| is_vowel(&letter))
        || (word.len() <= 3 && word.bytes().all(|letter| letter.is_ascii_uppercase()));
    match lower.as_bytes() {
        [.., b'l'] => Ending::Rieul,
        [.., b'm' | b'n'] => Ending::Consonant,
        [.., b'r'] if is_spelled_out => Ending::Rieul,
        _ if is_spelled_out => Ending::Vowel,
        [.., b'l', b'e'] => Ending::Rieul,
        [.., b'n', b'g'] | [.., b'c', b'k'] | [.., b'p', b'p'] | [.., b'o', b'o', b'k'] => Ending::Consonant,
        [.., b'o', b'u', b't' | b'p'] => Ending::Consonant,
        // The silent e of "time" and "phone".
        [.., vowel, b'm' | b'n', b'e'] if is_vowel(vowel) => Ending::Consonant,
        // A stop closes the syllable after a short vowel (캣), and opens another after a long one (시트).
        [.., first, second, b'b' | b'c' | b'k' | b'p' | b't'] if is_vowel(first) && is_vowel(second) => Ending::Vowel,
        [.., vowel, b'b' | b'c' | b'k' | b'p' | b't'] if is_vowel(vowel) => Ending::Consonant,
        _ => Ending::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(word: &str, wording: &str) -> String {
        let mut sentence = word.to_owned();
        push_resolved(&mut sentence, wording);
        sentence[word.len()..].to_owned()
    }

    #[test]
    fn follows_the_sound_of_the_word() {
        let vowel = "나무 2 0.5 1,000,000,000,000 60% 24°C 3km threshold car cost seat dog API dev “차” 방(거실2)";
        let rieul = "서울 1 0.7 18 URL level table PR email 3mi";
        let consonant = "사람 0 3 0.6 10 35,000 5kg person room target truck app time phone web VPN booking timeout";
        for (words, expected) in [(vowel, "는 로"), (rieul, "은 로"), (consonant, "은 으로")] {
            for word in words.split(' ') {
                assert_eq!(format!("{} {}", after(word, "은(는)"), after(word, "(으)로")), expected, "{word}");
            }
        }
    }

    #[test]
    fn resolves_every_particle_of_a_sentence() {
        assert_eq!(after("", "개와(과) 트럭을(를) 버스(이)라고 (아마) 했다"), "개와 트럭을 버스라고 (아마) 했다");
    }

    #[test]
    fn leaves_a_particle_open_after_another_script() {
        assert_eq!(after("東京", "은(는)"), "은(는)");
    }
}
