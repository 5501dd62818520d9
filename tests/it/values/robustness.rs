//! No text makes the grammars panic, or give spans that are not the text's.

use proptest::prelude::*;

use super::properties::seeded;
use super::{request, values};

/// Pieces that the grammars care about, and numbers at the edges of their types.
const PIECES: &str = "\
    0|1|2|12|24|31|60|99|2027|9999|0.5|1/0|1e99|2^255|4294967295|4294967296|18446744073709551616|\
    79228162514264337593543950335|0.0000000000000000000000000001|½|-|+|~|.|,|:|/|(|)|'|\"|%|$|°|일|이|십|만|억|조|\
    점|분의|반|두세|한|째|원|대|도|년|년대|월|주|시|분|초|시간|개월|박|전|후|부터|까지|마다|매주|매년|다음|지난|\
    최근|내일|금요일|음력|추석|말|이상|빼고|한국 시간|이맘때|a|the|of|in|at|to|from|for|and|half|point|over|one|\
    twenty|fifths|trillion|dozen|k|h|ft|km|pm|days|weeks|months|years|decades|quarters|ago|after|before|next|last|\
    first|every|except|may|friday|end of|more than|utc|ㅋ|😀|é";

fn assert_sound(text: &str) {
    let characters: Vec<char> = text.chars().collect();
    let mut done = 0;
    for found in values(&request(text).tz("America/New_York")) {
        assert!(done <= found.start && found.start < found.end, "{text}");
        assert_eq!(characters[found.start..found.end].iter().collect::<String>(), found.text);
        done = found.end;
    }
}

/// A piece, with or without a space after it.
fn pieces() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(PIECES.split('|').collect::<Vec<_>>());
    (piece, prop::sample::select(&["", " "][..])).prop_map(|(piece, gap)| [piece, gap].concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn any_run_of_pieces(run in prop::collection::vec(pieces(), 1..9)) {
        assert_sound(&run.concat());
    }
}

/// A grammar that recursed on these would run out of stack.
#[test]
fn phrases_that_nest_without_end() {
    for phrase in ["the day after ", "end of ", "내일(", "한국 시간 내일 ", "월", "every ", "1,", "일점", "금요일 1월 "]
    {
        assert_sound(&phrase.repeat(1500));
    }
}
