//! The spellings that a typo may be mended to, and how near one is to what was typed.

use rustc_hash::FxHashMap;

use super::grammar::GRAMMAR;
use super::meaning::{DICTIONARY, unpack};
use super::sound::skeleton;
use super::{Concept, Roles, Tie, Vocabulary};
use crate::lexicon::Lexicon;
use crate::lexicon::key::{HANGUL_BIT, spelling};
use crate::value;

/// A shorter function word or value word is near too many others.
const SHORTEST_GRAMMAR: usize = 5;
/// From this many keys on, any one slip is plausible; and from the second, any two.
pub(super) const ANY_SLIP: [usize; 2] = [7, 10];
const SHORTEST_SKELETON: usize = 3;
const MOST_SOUNDS: usize = 20_000;
const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// Keys for Hangul letters that sound alike and lie apart: ㄱ and ㅋ, ㅏ and ㅐ, ㄴ and ㅁ.
const ALIKE: [&[u8; 2]; 10] = [b"rz", b"ex", b"qv", b"wc", b"sd", b"sa", b"hn", b"lp", b"te", b"nm"];

#[derive(Debug)]
pub(super) struct Spellings {
    /// The dictionary's words for what the spec speaks of, and the small words of any request.
    common: Lexicon<()>,
    by_sound: FxHashMap<Vec<u8>, Vec<String>>,
}

impl Spellings {
    pub fn new(vocabulary: &Vocabulary) -> Self {
        let general = Roles::SETTING | Roles::CHANGING | Roles::ASKING;
        let is_wanted = |concept: Concept| {
            vocabulary.is_relevant(concept)
                || concept.meaning().is_some_and(|meaning| meaning.roles.intersects(general))
        };
        let mut keys: Vec<Vec<u8>> = Vec::new();
        DICTIONARY.each(|key, entries| {
            let mut senses = entries.iter().map(|&entry| unpack(entry).0);
            keys.extend(senses.any(|sense| sense.tie > Tie::Loose && is_wanted(sense.concept)).then(|| key.to_vec()));
        });
        let mut by_sound: FxHashMap<_, Vec<_>> = FxHashMap::default();
        let mut hear = |key: &[u8]| {
            if key.iter().all(u8::is_ascii_alphabetic) && by_sound.len() < MOST_SOUNDS {
                let word = spelling(key);
                by_sound.entry(skeleton(&word)).or_default().push(word);
            }
        };
        vocabulary.words.each(|key, _| hear(key));
        vocabulary.names.each(u8::is_ascii_alphabetic, hear);
        let mut add_small =
            |key: &[u8]| keys.extend((key.len() >= SHORTEST_GRAMMAR && !key.contains(&b' ')).then(|| key.to_vec()));
        GRAMMAR.each(|key, _| add_small(key));
        value::each_word(add_small);
        Self { common: Lexicon::new(keys.into_iter().map(|key| (key, ())).collect()), by_sound }
    }

    /// Gives each plausible spelling for the first so many keys of `typed`, for each of `lengths`: the
    /// spelling, that length, and the number of slips.
    pub fn near(
        &self,
        vocabulary: &Vocabulary,
        typed: &[u8],
        lengths: &[usize],
        mut found: impl FnMut(&[u8], usize, usize),
    ) {
        let edits = if lengths.iter().any(|length| length + 1 >= ANY_SLIP[1]) { 2 } else { 1 };
        let mut offer = |meant: &[u8], length: usize| {
            slips(&typed[..length], meant).into_iter().for_each(|count| found(meant, length, count));
        };
        self.common.near(typed, lengths, edits, &mut offer);
        vocabulary.words.near(typed, lengths, edits, &mut offer);
        vocabulary.names.near(typed, lengths, edits, &mut offer);
    }

    /// The spec's word in Latin letters that a Hangul word sounds like.
    pub fn sounding_like(&self, word: &str) -> Option<&str> {
        let sounds = Some(skeleton(word)).filter(|sounds| sounds.len() >= SHORTEST_SKELETON)?;
        let words = self.by_sound.get(&sounds)?;
        let shortest = words.iter().min_by_key(|word| word.len())?;
        words.iter().all(|word| word.starts_with(shortest.trim_end_matches('e'))).then_some(shortest)
    }
}

/// How many slips make `typed` of `meant`, if a typist could well have made them. Digits are never slips.
pub(crate) fn slips(typed: &[u8], meant: &[u8]) -> Option<usize> {
    let [typed_digits, meant_digits] = [typed, meant].map(|key| key.iter().filter(|byte| byte.is_ascii_digit()));
    let bits = |key: &[u8]| key.iter().fold(0_u64, |bits, byte| bits | 1 << (byte % 64));
    // A slip brings one new byte at most, which is much quicker to see than the distance.
    let is_far = || (bits(typed) & !bits(meant)).count_ones() > 2 || (bits(meant) & !bits(typed)).count_ones() > 2;
    if typed.len().abs_diff(meant.len()) > 2 || typed.is_empty() || is_far() || typed_digits.ne(meant_digits) {
        return None;
    }
    let [typed_keys, meant_keys] = [typed, meant].map(|key| key.iter().copied().map(char::from).collect::<String>());
    let count = strsim::osa_distance(&typed_keys, &meant_keys);
    let is_hangul = typed[0] & HANGUL_BIT != 0;
    // A Latin letter carries more of its word than a keystroke of Hangul does.
    let length = typed.len().max(meant.len()) + if is_hangul { 0 } else { 2 };
    let is_plausible = match count {
        1 => length >= ANY_SLIP[0] || length >= 4 + usize::from(!is_hangul) && is_likely_slip(typed, meant, is_hangul),
        2 => length >= ANY_SLIP[1] && typed[0] == meant[0],
        _ => false,
    };
    is_plausible.then_some(count)
}

/// For two short keys that are one edit apart.
fn is_likely_slip(typed: &[u8], meant: &[u8], is_hangul: bool) -> bool {
    let same = typed.iter().zip(meant).take_while(|(a, b)| a == b).count();
    let key_at = |key: &[u8], at: usize| key.get(at).map_or(0, |byte| (byte & !HANGUL_BIT).to_ascii_lowercase());
    let (got, wanted) = (key_at(typed, same), key_at(meant, same));
    if typed.len() != meant.len() {
        let longer = if typed.len() > meant.len() { typed } else { meant };
        let is_doubled = same > 0 && key_at(longer, same) == key_at(longer, same - 1);
        return is_doubled || longer.len() >= if is_hangul { 6 } else { 4 } && same > 0;
    }
    let is_swap = typed[same + 1..] != meant[same + 1..];
    let sounds_alike = is_hangul && ALIKE.iter().any(|pair| pair.contains(&got) && pair.contains(&wanted));
    is_swap || got == wanted || sounds_alike || are_neighbours(got, wanted)
}

fn are_neighbours(a: u8, b: u8) -> bool {
    let place = |key: u8| {
        ROWS.iter().enumerate().find_map(|(row, keys)| Some((row as i32, keys.find(char::from(key))? as i32)))
    };
    // Each row lies half a key to the right of the one above.
    place(a).zip(place(b)).is_some_and(|((row, column), (other_row, other_column))| {
        matches!((other_row - row, other_column - column), (0, -1 | 1) | (1, -1 | 0) | (-1, 0 | 1))
    })
}
