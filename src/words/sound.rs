//! The consonants of a word as they sound, so that 스레숄드, 쓰레쉬홀드 and "threshold" come out alike.

use crate::text::hangul::Syllable;

/// Sounds that Korean spells in more than one way share a letter. Vowels and h are left out.
pub(super) fn skeleton(word: &str) -> Vec<u8> {
    let mut sounds = if word.is_ascii() { latin(word.to_ascii_lowercase().as_bytes()) } else { hangul(word) };
    sounds.dedup();
    sounds
}

fn hangul(word: &str) -> Vec<u8> {
    let sound = |letter| match letter {
        'ㄱ' | 'ㄲ' | 'ㅋ' => Some(b'k'),
        'ㄷ' | 'ㄸ' | 'ㅌ' => Some(b't'),
        'ㅂ' | 'ㅃ' | 'ㅍ' => Some(b'p'),
        'ㅅ' | 'ㅆ' => Some(b's'),
        'ㅈ' | 'ㅉ' | 'ㅊ' => Some(b'j'),
        'ㄹ' => Some(b'l'),
        'ㅁ' => Some(b'm'),
        'ㄴ' => Some(b'n'),
        _ => None,
    };
    let of_syllable = |syllable: Syllable| {
        let coda = syllable.coda.and_then(|coda| match coda {
            'ㅇ' => Some(b'n'),
            'ㅅ' => Some(b't'),
            _ => sound(coda),
        });
        sound(syllable.initial).into_iter().chain(coda)
    };
    word.chars().filter_map(Syllable::of).flat_map(of_syllable).collect()
}

fn latin(word: &[u8]) -> Vec<u8> {
    let mut sounds = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let (sound, length): (&[u8], usize) = match rest {
            [b't' | b's', b'i', b'o', ..] => (b"s", 1),
            [b't' | b's', b'h', ..] => (b"s", 2),
            [b't', b'c', b'h', ..] => (b"j", 3),
            [b'c', b'h', ..] => (b"j", 2),
            [b'g', b'h', ..] => (b"", 2),
            [b'n', b'g'] => (b"n", 2),
            [b'c', b'e' | b'i' | b'y', ..] | [b's', ..] => (b"s", 1),
            [b'g', b'e' | b'i' | b'y', ..] | [b'j' | b'z', ..] => (b"j", 1),
            [b'c' | b'g' | b'k' | b'q', ..] => (b"k", 1),
            [b'x', ..] => (b"ks", 1),
            [b'd' | b't', ..] => (b"t", 1),
            [b'b' | b'f' | b'p' | b'v', ..] => (b"p", 1),
            [b'r', b'a' | b'e' | b'i' | b'o' | b'u' | b'y', ..] | [b'l', ..] => (b"l", 1),
            [b'm', ..] => (b"m", 1),
            [b'n', ..] => (b"n", 1),
            _ => (b"", 1),
        };
        sounds.extend(sound);
        rest = &rest[length..];
    }
    sounds
}

#[cfg(test)]
mod tests {
    use super::skeleton;

    #[test]
    fn loanwords_sound_like_their_source() {
        for (loan, source) in [
            ("스레숄드", "threshold"),
            ("쓰레쉬홀드", "threshold"),
            ("쿠버네티스", "kubernetes"),
            ("프로덕션", "production"),
            ("스테이징", "staging"),
        ] {
            assert_eq!(skeleton(loan), skeleton(source), "{loan}");
        }
        assert_ne!(skeleton("디플로이"), skeleton("display"));
    }
}
