//! The small words: Korean particles and endings, and the function words of both languages.

use std::sync::LazyLock;

use super::stem::Forms;
use crate::lexicon::Lexicon;

bitflags::bitflags! {
    /// What particles, prepositions and endings say about a word.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Marks: u64 {
        const TOPIC = 1;
        const SUBJECT = 1 << 1;
        const OBJECT = 1 << 2;
        const TO = 1 << 3;
        const AT = 1 << 4;
        const RECIPIENT = 1 << 5;
        const FROM = 1 << 6;
        const UNTIL = 1 << 7;
        const OF = 1 << 8;
        const FOR = 1 << 9;
        const WITH = 1 << 10;
        const BY = 1 << 11;
        /// 라고, "called": the word is a name or a saying.
        const NAMED = 1 << 12;
        /// 랑: another item follows.
        const JOINED = 1 << 13;
        const ALSO = 1 << 14;
        /// 말고: what follows replaces the word.
        const REPLACED = 1 << 15;
        /// 빼고, 이나, 보다, "without": the word is not simply meant.
        const HEDGED = 1 << 16;

        const NEGATED = 1 << 20;
        const PAST = 1 << 21;
        /// 줘, 부탁해.
        const FAVOUR = 1 << 22;
        const WISH = 1 << 23;
        const ABLE = 1 << 24;
        const OBLIGED = 1 << 25;
        /// 켜져 있다, 예약되다: how things are, and not what to do.
        const STATE = 1 << 26;
        const WILL = 1 << 27;
        const COPULA = 1 << 28;
        const REPORTED = 1 << 29;
        const ADJECTIVE = 1 << 30;
        /// 면 안 돼: a ban, but a plea after 주다.
        const BANNED = 1 << 31;
        const GERUND = 1 << 32;
        /// 다가: another act follows.
        const THEN = 1 << 33;
        /// 만: nothing else is meant.
        const ONLY = 1 << 34;
        /// 따뜻하게 하다: something is made so.
        const CAUSED = 1 << 35;

        // A predicate has one of the endings below: that of its last piece.
        /// 어, 어요: an order, a question or a statement.
        const PLAIN = 1 << 40;
        const ORDER = 1 << 41;
        const ASK = 1 << 42;
        const TELL = 1 << 43;
        /// ㄹ게요, 려고요.
        const INTEND = 1 << 44;
        const PONDER = 1 << 45;
        const AND = 1 << 46;
        const BECAUSE = 1 << 47;
        /// 어서: a reason, or a first step.
        const HAVING = 1 << 48;
        /// 는데.
        const BACKGROUND = 1 << 49;
        /// 면, ㄹ 때.
        const IF = 1 << 50;
        /// It modifies a noun or a verb, or stands as a noun, and so ends no clause.
        const MODIFIER = 1 << 51;
    }
}

impl Marks {
    pub const CASES: Self = Self::from_bits_retain((1 << 20) - 1);
    pub const ENDINGS: Self = Self::from_bits_retain(u64::MAX << 40);
    /// The cases that tell one parameter from another.
    pub const ROLES: Self = Self::from_bits_retain(Self::JOINED.bits() - Self::TO.bits());

    /// The cases of where something goes, or of what it becomes.
    pub const GOAL: Self = Self::TO.union(Self::RECIPIENT).union(Self::UNTIL);

    /// The marks of a word after one more piece.
    pub fn then(self, piece: Self, is_predicate: bool) -> Self {
        let mut kept = self;
        if is_predicate && piece.intersects(Self::ENDINGS) {
            kept -= Self::ENDINGS;
        }
        if piece.contains(Self::WISH) {
            // 했으면 좋겠다 is not about the past.
            kept -= Self::PAST;
        }
        kept | piece
    }
}

bitflags::bitflags! {
    /// The jobs of a function word. `lexicons/ko/function.tsv` describes each.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Function: u64 {
        const FILLER = 1;
        const SOCIAL = 1 << 1;
        const PLEASE = 1 << 2;
        const PREPOSITION = 1 << 3;
        const AND = 1 << 4;
        const THEN = 1 << 5;
        const BUT = 1 << 6;
        const BECAUSE = 1 << 7;
        const IF = 1 << 8;
        const NOT = 1 << 9;
        const MAYBE = 1 << 10;
        const EARLIER = 1 << 11;
        const CORRECTION = 1 << 12;
        const APOLOGY = 1 << 13;
        const RATHER_THAN = 1 << 14;
        const RETRACTION = 1 << 15;
        const YES = 1 << 16;
        const NO = 1 << 17;
        const SUBJECT = 1 << 18;
        const AUXILIARY = 1 << 19;
        const WH = 1 << 20;
        const MORE = 1 << 21;
        const NOTICE = 1 << 22;
        const ADVERB_PARTICLE = 1 << 23;
        const PRONOUN = 1 << 24;
        const ARTICLE = 1 << 25;
        const INTENT = 1 << 26;
        const CONTRACTED = 1 << 27;
        const DETERMINER = 1 << 33;
        const PAUSE = 1 << 34;
        const TOTAL = 1 << 35;
        const SINGLE = 1 << 36;
        const SUMMED = 1 << 37;
        const EACH = 1 << 38;
        const SO = 1 << 39;
        const ASSENT = 1 << 40;
        const POSSESSIVE = 1 << 41;
        // Signs.
        const COMMA = 1 << 28;
        const STOP = 1 << 29;
        const COLON = 1 << 30;
        const QUESTION = 1 << 31;
    }
}

/// A function word, or with `after` a piece that attaches to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Morpheme {
    pub after: Forms,
    pub leaves: Forms,
    pub marks: Marks,
    pub function: Function,
}

const fn row(after: u32, marks: Marks, function: Function) -> Morpheme {
    Morpheme { after: Forms::from_bits_retain(after), leaves: Forms::empty(), marks, function }
}

static ROWS: &[Morpheme] = include!(concat!(env!("OUT_DIR"), "/grammar_rows.rs"));

/// A row of the tables, and the forms that this spelling of it leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry(u16, u32);

impl Entry {
    pub fn morpheme(self) -> Morpheme {
        Morpheme { leaves: Forms::from_bits_retain(self.1), ..ROWS[usize::from(self.0)] }
    }
}

pub(super) static GRAMMAR: LazyLock<Lexicon<Entry>> = LazyLock::new(|| {
    static ENTRIES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/grammar.rs"));
    Lexicon::built_in(include_bytes!(concat!(env!("OUT_DIR"), "/grammar.keys")), ENTRIES)
});
