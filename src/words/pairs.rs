//! Rules out, in a few keystrokes, a name that cannot be in a text.
//!
//! A text that holds a name has every pair of its neighbouring keys. A slip spoils three pairs at most, and one that
//! adds a key spoils only one.

use std::cell::Cell;

use super::spelling::ANY_SLIP;
use crate::lexicon::key::{HANGUL_BIT, push_char};
use crate::text::{folded, hangul, is_plain};

const SPOILED_BY_A_SLIP: usize = 3;

/// The keys that stand side by side in a text, less its spaces, hyphens and underscores.
pub(crate) struct KeyPairs {
    /// For each key, a bit for each that follows it.
    followers: [[u64; 4]; 256],
    /// Names are made of few syllables, so each is typed only once.
    syllables: Vec<Cell<Typed>>,
}

/// The keys of one character.
#[derive(Clone, Copy, Default)]
struct Typed {
    first: u8,
    last: u8,
    length: u8,
    /// The pairs inside it that the text lacks.
    lacking: u8,
}

impl KeyPairs {
    pub fn of(text: &str) -> Self {
        let (mut pairs, mut last) = ([[0; 4]; 256], None::<u8>);
        for c in text.chars().filter(|&c| !is_gap(c)) {
            push_char(c, |key| {
                if let Some(last) = last.replace(key) {
                    pairs[usize::from(last)][usize::from(key / 64)] |= 1 << (key % 64);
                }
            });
        }
        Self { followers: pairs, syllables: vec![Cell::default(); ('가'..='힣').count()] }
    }

    /// False only if the text does not hold the name.
    pub fn may_hold(&self, name: &str) -> bool {
        self.lacking(name, 0).is_some()
    }

    /// False only if nothing in the text is within one slip of the name.
    pub fn may_hold_with_a_slip(&self, name: &str) -> bool {
        self.lacking(name, SPOILED_BY_A_SLIP).is_some()
    }

    /// False only if nothing in the text is a typo of the name, as [`super::slips`] judges.
    pub fn may_hold_mistyped(&self, name: &str) -> bool {
        // Two slips take a long word, so in a shorter name they have to be added keys.
        self.lacking(name, 2 * SPOILED_BY_A_SLIP).is_some_and(|(lacking, length)| {
            match ANY_SLIP[1].saturating_sub(length) {
                0 => true,
                1 => lacking <= SPOILED_BY_A_SLIP + 1,
                _ => lacking <= SPOILED_BY_A_SLIP,
            }
        })
    }

    /// How many pairs of the name the text lacks, unless more than `most`, and the most that `slips` takes for its length.
    fn lacking(&self, name: &str, most: usize) -> Option<(usize, usize)> {
        self.lacking_in(name, most, false)
    }

    /// Most names are ruled out by their first letters, so one is folded only if those show the need.
    fn lacking_in(&self, name: &str, most: usize, is_folded: bool) -> Option<(usize, usize)> {
        let (mut lacking, mut length, mut last) = (0, 0, None::<u8>);
        for c in name.chars() {
            if !is_folded && !is_plain(c) {
                return self.lacking_in(&folded(name), most, true);
            }
            if lacking > most {
                return None;
            }
            if is_gap(c) {
                length += 1;
                continue;
            }
            let typed = self.typed(c);
            match last.replace(typed.last) {
                Some(last) => lacking += usize::from(self.lacks(last, typed.first)),
                None if typed.first & HANGUL_BIT == 0 => length += 2,
                None => {}
            }
            (lacking, length) = (lacking + usize::from(typed.lacking), length + usize::from(typed.length));
        }
        (lacking <= most).then_some((lacking, length))
    }

    #[inline]
    fn lacks(&self, first: u8, second: u8) -> bool {
        self.followers[usize::from(first)][usize::from(second / 64)] >> (second % 64) & 1 == 0
    }

    #[inline]
    fn typed(&self, c: char) -> Typed {
        if c.is_ascii() {
            let key = c.to_ascii_lowercase() as u8;
            return Typed { first: key, last: key, length: 1, lacking: 0 };
        }
        let kept = hangul::is_syllable(c).then(|| &self.syllables[c as usize - '가' as usize]);
        kept.map(Cell::get).filter(|typed| typed.length > 0).unwrap_or_else(|| {
            let mut typed = Typed::default();
            push_char(c, |key| {
                match typed.length {
                    0 => typed.first = key,
                    _ => typed.lacking += u8::from(self.lacks(typed.last, key)),
                }
                (typed.last, typed.length) = (key, typed.length + 1);
            });
            kept.inspect(|kept| kept.set(typed));
            typed
        })
    }
}

/// Folding leaves no other white space.
#[inline]
fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\n' | '-' | '_')
}

#[cfg(test)]
mod tests {
    use super::KeyPairs;
    use crate::lexicon::key::{key, spelling};
    use crate::words::slips;

    #[test]
    fn rules_out_other_names() {
        let pairs = KeyPairs::of("김민수에게 전화해줘");
        assert!(pairs.may_hold("김 민수") && !pairs.may_hold("김민서") && pairs.may_hold_mistyped("김민서"));
        assert!(KeyPairs::of("call rémi").may_hold("Re\u{301}mi") && pairs.may_hold("김미\u{11AB}수"));
        assert!(!pairs.may_hold_mistyped("박철호") && !pairs.may_hold_with_a_slip("Alice Park"));
    }

    proptest::proptest! {
        #[test]
        fn rules_out_no_typo(
            name in "[가-힣]{2,4}|[a-z]{2,6}( [a-z]{1,5})?",
            edits in proptest::collection::vec((0..4, 0..64_usize, b'a'..=b'z'), 1..=2),
        ) {
            let mut keys = key(&name);
            for (edit, at, letter) in edits {
                let (at, letter) = (at % keys.len().max(2).saturating_sub(1), letter | keys[0] & 0x80);
                match edit {
                    0 => keys.insert(at, letter),
                    1 if keys.len() > 2 => _ = keys.remove(at),
                    2 => keys.swap(at, at + 1),
                    _ => keys[at] = letter,
                }
            }
            let typed = spelling(&keys);
            let (pairs, count) = (KeyPairs::of(&typed), slips(&key(&typed), &key(&name)));
            assert!(count.is_none() || pairs.may_hold_mistyped(&name), "{typed}");
            assert!(count != Some(1) || pairs.may_hold_with_a_slip(&name), "{typed}");
        }
    }
}
