//! What the words of the value tables in `lexicons/` mean. `build/values.rs` compiles them.

use std::sync::LazyLock;

use chrono::Weekday;

use super::Unit;
use super::time::{DayPart, Grain, Holiday, Portion, Side};
use crate::lexicon::Lexicon;

/// One meaning of a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Term {
    /// A word that only looks like a value, or seldom is one: 사원, "may".
    Ordinary,
    /// A Korean particle or copula.
    Tail,
    /// 개, 명, 번.
    Counter,
    /// A counter that goes with a small Sino-Korean numeral: 삼 층 is a floor, and 칠판 no seven of anything.
    SinoCounter,
    /// An English word that can follow a number without being what it counts.
    Boundary,
    /// What comes in millions, and not in metres: the "users" of "2m users".
    Crowd,
    /// An English word whose full stop need not end the sentence: "Tues.", "hr.".
    Shortened,
    /// Changes the value after it in a way that no grammar reads: the "orthodox" of "orthodox Easter".
    UnreadBefore,
    /// The same, for the value before it: "zillion", "squared".
    UnreadAfter,

    /// 영 to 구.
    Sino(u8),
    /// 십, 백 and 천, as powers of ten.
    Power(u32),
    /// 만, 억 and 조, as powers of ten.
    Myriad(u32),
    /// 하나 to 아홉, and the tens.
    Native(u8),
    /// 한, 두, 스무.
    Counting(u8),
    /// 두세.
    Between(u8, u8),
    /// Below a hundred, in one word.
    English(u8),
    /// "Hundred", "lakh" and "million", as powers of ten.
    Scale(u32),
    /// As `Scale`, only at the end of a number: the k of 3k.
    ShortScale(u32),
    /// "Third", "hundredth", 첫째.
    Nth(u64),
    /// "Thirds", "halves".
    Parts(u64),
    Half,
    Dozen,
    /// "A" and "an".
    Article,
    Minus,
    /// Opens a value that a later word completes: "from", 제, 일금.
    Opener,

    Percent,
    Unit(Unit),
    /// Before a number: 섭씨 and 시속 give the unit with this symbol.
    Scaled(&'static str),
    /// By its ISO 4217 code.
    Currency(&'static str),
    /// A currency with a power of ten in its name: MUSD.
    ScaledCurrency(&'static str, u32),
    /// So many hundredths of this currency: "cent", "dime", "fiver".
    Coin(&'static str, u32),
    /// Before an amount: "at least". Whether it is the lower end, and whether it is left out.
    BoundBefore(bool, bool),
    /// After an amount: 이상.
    BoundAfter(bool, bool),

    /// A unit of time.
    Period(Grain),
    /// So many days: 사흘, "fortnight".
    Days(u32),
    /// So many years: "decade".
    Years(u32),
    Millisecond,
    /// A night of a stay, which is a day long: 박.
    Stay,
    /// By its first year: "the nineties".
    Decade(i32),
    /// 내일, 작년.
    Relative(Grain, i32),
    /// So many days from today, and a part of that day: "tonight", 어젯밤.
    RelativePart(i32, DayPart),
    /// Picks a round of what follows: 다음, "last".
    Round(i32),
    /// "Coming", 오는.
    Coming,
    /// The last of its period: 마지막.
    Final,
    Now,
    /// The present time of day, on another day: 이맘때, "same time".
    SameTime,
    /// A deadline that names no hour: "EOD".
    DayEnd,
    /// The present period up to now: "year to date".
    ToDate(Grain),
    /// Says that an hour nearby is one to get up at.
    Waking,
    /// Says that a "to" after it leads to a new time, and to no end of a range.
    Moving,
    /// Noon or midnight.
    Hour(u32),
    OClock,
    /// Whether it is after noon.
    Meridiem(bool),
    Part(DayPart),
    Portion(Portion),
    /// 월말, 연초.
    PortionOf(Grain, Portion),
    Month(u32),
    /// A first month, and how many.
    Months(u32, u32),
    Weekday(Weekday),
    /// 월, 화, 수: a weekday only among others, or after a date.
    ShortWeekday(Weekday),
    /// "Mondays".
    Weekdays(Weekday),
    Weekend,
    Workweek,
    Holiday(Holiday),
    Lunar,
    Zone(&'static str),
    /// So many minutes east of Greenwich.
    Offset(i32),
    /// Before a time: "since".
    SideBefore(Side),
    /// After a time: 까지.
    SideAfter(Side),
    /// Before a length that ends now (-1) or starts now (1): 최근, "within".
    Window(i32),
    Every,
    /// Says how often, with a length: 마다, "once".
    Rate,
    /// Once in so many of a period: 격주, "daily".
    Repeat(u32, Grain),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub term: Term,
    /// How many spaces it may hold: 다음 주 has one, and 내 일 is not 내일.
    pub gaps: usize,
    /// Its spelling, where letter case matters: Mb and MB.
    pub exact: Option<&'static str>,
    /// The only region in which it means this: Mother's Day has another date in Britain.
    pub region: Option<[u8; 2]>,
}

pub(super) static TERMS: LazyLock<Lexicon<Entry>> = LazyLock::new(|| {
    use chrono::Weekday::*;

    use super::time::DayPart::*;
    use super::time::Grain::*;
    use super::time::Holiday::*;
    use super::time::Portion::*;
    use super::time::Side::*;

    static ENTRIES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/values.rs"));
    Lexicon::built_in(include_bytes!(concat!(env!("OUT_DIR"), "/values.keys")), ENTRIES)
});
