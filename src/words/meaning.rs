//! What words mean, as far as commands need: the thesaurus and the dictionary of common words.

use std::sync::LazyLock;

use super::stem::{Forms, STEM_BITS};
use crate::lexicon::Lexicon;

/// A meaning of the thesaurus, one word of the dictionary, or one word that only a spec knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Concept(pub u32);

impl Concept {
    /// Where the concepts of a spec's own words begin.
    pub const FIRST_OF_SPEC: u32 = 1 << 16;

    pub fn meaning(self) -> Option<&'static Meaning> {
        MEANINGS.get(self.0 as usize)
    }

    pub fn is_opposite_of(self, other: Self) -> bool {
        let names = |a: Self, b: Self| a.meaning().is_some_and(|meaning| meaning.opposites.contains(&b.0));
        names(self, other) || names(other, self)
    }
}

/// How closely a word is tied to a concept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tie {
    /// It sometimes means that.
    Loose,
    /// It is one of the words for that.
    Tight,
    /// It is that very word.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sense {
    pub concept: Concept,
    pub tie: Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Action,
    Thing,
    Quality,
    Counter,
}

bitflags::bitflags! {
    /// The parts that some meanings play in any command. `lexicons/roles.tsv` assigns them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Roles: u32 {
        /// 하다, "get": a verb that says nothing.
        const LIGHT = 1;
        /// 있다: says nothing in a question.
        const BEING = 1 << 1;
        const SETTING = 1 << 2;
        const CHANGING = 1 << 3;
        /// Raising and lowering, which is to a value or by an amount.
        const ADJUSTING = 1 << 4;
        const ASKING = 1 << 5;
        const STARTING = 1 << 6;
        const MAKING = 1 << 7;
        /// To say that one will do it is to ask for it: 예약할게요.
        const PERFORMATIVE = 1 << 8;
        /// The `true` of any boolean.
        const AFFIRMING = 1 << 9;
        const DENYING = 1 << 10;
        /// What any look-up gives: a list, a status.
        const SUMMARY = 1 << 11;
        /// How much, how many.
        const MEASURE = 1 << 12;
        /// What a question is about, and so cannot leave out: where, when.
        const ATTRIBUTE = 1 << 13;
        /// A noun that adds nothing.
        const NEUTRAL = 1 << 14;
        /// An hour beside it is in the morning.
        const MORNING = 1 << 15;
        /// What is meant when a request names no action: 라떼 두 잔 주세요.
        const USUAL = 1 << 17;
        /// To look for things, where to ask how much is another question.
        const SEARCHING = 1 << 18;
        /// A counter that no other can stand for: 명, 박, 층.
        const PARTICULAR = 1 << 19;
        /// How much there is of another noun: the 크기 of 소리 크기.
        const DEGREE = 1 << 20;
        /// To say it at all is to ask: 필요합니다.
        const PLEADING = 1 << 21;
        /// What happens early in the day: an hour near breakfast is that one, if it can be.
        const EARLY = 1 << 22;
        const LATE = 1 << 23;
        /// What is called so is not what is wanted: broken, closed, too dear.
        const UNWELCOME = 1 << 24;
        /// It points at a thing, and does not name it: next, last.
        const POINTING = 1 << 25;
        /// The place before it is where one starts, or ends: 서울 출발, 부산 도착.
        const LEAVING = 1 << 26;
        const ARRIVING = 1 << 27;
        /// To get rid of something, for which it is a reason that the thing is unwelcome.
        const UNDOING = 1 << 28;
        /// To move in time, which may be by a length: 한 시간 뒤로 미루다.
        const SHIFTING = 1 << 29;
        /// A verb that is done to very different things, and so says little of its object: 틀다, "send".
        const VERSATILE = 1 << 30;
    }
}

#[derive(Debug)]
pub(crate) struct Meaning {
    pub sort: Sort,
    /// The file of the thesaurus that holds it.
    pub topic: u8,
    pub roles: Roles,
    opposites: &'static [u32],
    implies: &'static [u32],
}

impl Meaning {
    /// The broader meanings that this one includes: to dim is to lower.
    pub fn implied(&self) -> impl Iterator<Item = Concept> {
        self.implies.iter().map(|&id| Concept(id))
    }
}

static MEANINGS: &[Meaning] = include!(concat!(env!("OUT_DIR"), "/meanings.rs"));

/// The tie and forms of one spelling, then its concept, as the build script packs them.
pub(super) type Packed = [u16; 2];

pub(super) fn unpack([usage, concept]: Packed) -> (Sense, Forms) {
    let bits = u32::from(usage);
    let tie = [Tie::Loose, Tie::Tight, Tie::Own, Tie::Own][(bits >> STEM_BITS & 3) as usize];
    (Sense { concept: Concept(concept.into()), tie }, Forms::from_bits_retain(bits & ((1 << STEM_BITS) - 1)))
}

pub(super) static DICTIONARY: LazyLock<Lexicon<Packed>> = LazyLock::new(|| {
    let (cells, _) = include_bytes!(concat!(env!("OUT_DIR"), "/dictionary.bin")).as_chunks();
    let (usages, concepts) = cells.split_at(cells.len() / 2);
    let entries: Vec<_> =
        usages.iter().zip(concepts).map(|(&usage, &concept)| [usage, concept].map(u16::from_le_bytes)).collect();
    Lexicon::built_in(include_bytes!(concat!(env!("OUT_DIR"), "/dictionary.keys")), entries)
});
