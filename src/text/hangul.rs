//! Hangul syllables as letters, and as the keys that type them on a two-set keyboard.
//!
//! The build script includes this file, so it imports nothing.

const INITIALS: [char; 19] =
    ['ㄱ', 'ㄲ', 'ㄴ', 'ㄷ', 'ㄸ', 'ㄹ', 'ㅁ', 'ㅂ', 'ㅃ', 'ㅅ', 'ㅆ', 'ㅇ', 'ㅈ', 'ㅉ', 'ㅊ', 'ㅋ', 'ㅌ', 'ㅍ', 'ㅎ'];
const CODAS: [char; 27] = [
    'ㄱ', 'ㄲ', 'ㄳ', 'ㄴ', 'ㄵ', 'ㄶ', 'ㄷ', 'ㄹ', 'ㄺ', 'ㄻ', 'ㄼ', 'ㄽ', 'ㄾ', 'ㄿ', 'ㅀ', 'ㅁ', 'ㅂ', 'ㅄ', 'ㅅ',
    'ㅆ', 'ㅇ', 'ㅈ', 'ㅊ', 'ㅋ', 'ㅌ', 'ㅍ', 'ㅎ',
];
/// The keys for each letter from ㄱ to ㅣ, in Unicode order.
const KEYS: [&str; 51] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "Q", "qt", "t",
    "T", "d", "w", "W", "c", "z", "x", "v", "g", "k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y",
    "n", "nj", "np", "nl", "b", "m", "ml", "l",
];
const VOWELS: u32 = 21;
const CODA_SLOTS: u32 = 28;

/// A syllable block taken apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Syllable {
    pub initial: char,
    pub vowel: char,
    pub coda: Option<char>,
}

impl Syllable {
    #[inline]
    pub fn of(block: char) -> Option<Self> {
        if !is_syllable(block) {
            return None;
        }
        let index = block as u32 - '가' as u32;
        let coda = (index % CODA_SLOTS).checked_sub(1);
        Some(Self {
            initial: INITIALS[(index / CODA_SLOTS / VOWELS) as usize],
            vowel: char::from_u32('ㅏ' as u32 + index / CODA_SLOTS % VOWELS)?,
            coda: coda.map(|coda| CODAS[coda as usize]),
        })
    }

    /// The block, if each letter can stand where it is.
    pub fn block(self) -> Option<char> {
        let initial = INITIALS.iter().position(|&c| c == self.initial)? as u32;
        let vowel = is_vowel(self.vowel).then(|| self.vowel as u32 - 'ㅏ' as u32)?;
        let coda = match self.coda {
            Some(coda) => CODAS.iter().position(|&c| c == coda)? as u32 + 1,
            None => 0,
        };
        Some(block(initial, vowel, coda))
    }
}

#[inline]
pub(crate) fn is_syllable(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// A lone letter, as in ㅋㅋ.
#[inline]
pub(crate) fn is_letter(c: char) -> bool {
    ('ㄱ'..='ㅣ').contains(&c)
}

#[inline]
pub(crate) fn is_hangul(c: char) -> bool {
    is_syllable(c) || is_letter(c)
}

fn is_vowel(c: char) -> bool {
    ('ㅏ'..='ㅣ').contains(&c)
}

/// Gives each key that types `c`; none unless it is Hangul.
#[inline]
pub(crate) fn keystrokes(c: char, mut press: impl FnMut(u8)) {
    if let Some(syllable) = Syllable::of(c) {
        let mut type_letter = |letter| keys_of(letter).bytes().for_each(&mut press);
        type_letter(syllable.initial);
        type_letter(syllable.vowel);
        syllable.coda.into_iter().for_each(type_letter);
    } else if is_letter(c) {
        keys_of(c).bytes().for_each(press);
    }
}

pub(crate) fn first_keystroke(syllable: char) -> u8 {
    keys_of(INITIALS[((syllable as u32 - '가' as u32) / CODA_SLOTS / VOWELS) as usize]).as_bytes()[0]
}

#[inline]
fn keys_of(letter: char) -> &'static str {
    KEYS[letter as usize - 'ㄱ' as usize]
}

/// The number that [`block`] knows each first letter of a syllable by, and its keys.
pub(crate) fn initials() -> impl Iterator<Item = (u32, &'static str)> {
    (0..).zip(INITIALS.map(keys_of))
}

pub(crate) fn vowels() -> impl Iterator<Item = (u32, &'static str)> {
    (0..).zip(('ㅏ'..='ㅣ').map(keys_of))
}

/// The first is none at all.
pub(crate) fn codas() -> impl Iterator<Item = (u32, &'static str)> {
    (0..).zip([""].into_iter().chain(CODAS.iter().copied().map(keys_of)))
}

pub(crate) fn block(initial: u32, vowel: u32, coda: u32) -> char {
    char::from_u32('가' as u32 + (initial * VOWELS + vowel) * CODA_SLOTS + coda).unwrap_or_default()
}

fn letter_for(keys: &[u8]) -> Option<char> {
    let index = KEYS.iter().position(|known| known.as_bytes() == keys)?;
    char::from_u32('ㄱ' as u32 + index as u32)
}

/// What these keys type with the keyboard set to Korean: `tndud` gives 수영.
pub(crate) fn typed(keys: &[u8]) -> String {
    let mut text = String::new();
    let mut rest = keys;
    while let Some(&key) = rest.first() {
        let lone = || letter_for(&[key]).or_else(|| letter_for(&[key.to_ascii_lowercase()]));
        let (c, used) = leading_syllable(rest).unwrap_or_else(|| (lone().unwrap_or(char::from(key)), 1));
        text.push(c);
        rest = &rest[used..];
    }
    text
}

fn leading_syllable(keys: &[u8]) -> Option<(char, usize)> {
    let letter = |at: usize, length: usize| letter_for(keys.get(at..at + length)?);
    let initial = letter(0, 1)?;
    let (vowel, end) =
        [2, 1].into_iter().find_map(|length| Some((letter(1, length).filter(|&c| is_vowel(c))?, 1 + length)))?;
    // A consonant that a vowel follows opens the next syllable.
    let coda = [2, 1].into_iter().find_map(|length| {
        let coda = letter(end, length).filter(|c| CODAS.contains(c))?;
        (!letter(end + length, 1).is_some_and(is_vowel)).then_some((coda, end + length))
    });
    let syllable = Syllable { initial, vowel, coda: coda.map(|(coda, _)| coda) };
    Some((syllable.block()?, coda.map_or(end, |(_, end)| end)))
}
