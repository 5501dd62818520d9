//! The forms that a word takes before its endings. The build script includes this file.
//!
//! A Korean verb is stored once for each shape of its stem (바꾸, 바꿔, 바꿀, 바꿨), so that endings
//! always begin at a syllable. An English word is stored with its regular inflections.

use crate::text::hangul::Syllable;

bitflags::bitflags! {
    /// What may follow a piece of a word. The names are those of `lexicons/ko/tails.tsv`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Forms: u32 {
        /// A noun, or any word that does not conjugate.
        const NOUN = 1;
        /// 열, 먹: before 고.
        const BARE = 1 << 1;
        /// 여, 먹: before 는.
        const SHORT = 1 << 2;
        /// 열, 먹으: before 면.
        const EU = 1 << 3;
        /// 여, 먹으: before 세요.
        const EU_SHORT = 1 << 4;
        /// 열었, 열겠: before 어, 으 and 습.
        const CLOSED = 1 << 5;
        /// 열어, 바꿔.
        const EO = 1 << 6;
        const RIEUL = 1 << 7;
        const NIEUN = 1 << 8;
        const MIEUM = 1 << 9;
        const BIEUP = 1 << 10;
        /// 열었, "opened".
        const PAST = 1 << 11;
        /// "opening".
        const GERUND = 1 << 12;
        const ADJECTIVE = 1 << 13;
        // No stem has the forms below: only particles and endings leave them.
        const PARTICLE = 1 << 16;
        const GO = 1 << 17;
        const JI = 1 << 18;
        const GE = 1 << 19;
        const MYEON = 1 << 20;
        const YA = 1 << 21;
        const RYEO = 1 << 22;
        /// Only 요 and its like may follow.
        const FINAL = 1 << 23;
        /// Nothing may follow.
        const CLOSING = 1 << 24;
    }
}

/// The bits of [`Forms`] that a dictionary entry stores. The rest of its 16 hold its tie.
pub(crate) const STEM_BITS: u32 = 14;

/// Verbs that end like these conjugate irregularly.
const IRREGULAR_DIGEUT: [&str; 7] = ["듣", "걷", "묻", "싣", "깨닫", "붇", "긷"];
const IRREGULAR_SIOT: [&str; 6] = ["짓", "낫", "붓", "잇", "긋", "젓"];
/// Verbs that end like these are regular, though most with their last letter are not.
const REGULAR_BIEUP: [&str; 9] = ["잡", "입", "씹", "뽑", "접", "집", "좁", "업", "꼽"];
const REGULAR_HIEUH: [&str; 8] = ["좋", "놓", "넣", "낳", "닿", "쌓", "찧", "빻"];
const REGULAR_REU: [&str; 3] = ["따르", "치르", "들르"];

/// A stem, as all but its last syllable and that syllable.
#[derive(Clone, Copy)]
struct Stem<'a> {
    front: &'a str,
    last: Syllable,
}

impl Stem<'_> {
    fn with(self, vowel: char, coda: Option<char>, then: &str) -> String {
        let block = Syllable { initial: self.last.initial, vowel, coda }.block();
        self.front.chars().chain(block).chain(then.chars()).collect()
    }

    fn with_coda(self, coda: Option<char>, then: &str) -> String {
        self.with(self.last.vowel, coda, then)
    }

    fn is_one_of(self, stems: &[&str]) -> bool {
        let whole = self.with_coda(self.last.coda, "");
        stems.iter().any(|stem| whole.ends_with(stem))
    }
}

fn split(word: &str) -> Option<Stem<'_>> {
    let (at, last) = word.char_indices().next_back()?;
    Some(Stem { front: &word[..at], last: Syllable::of(last)? })
}

fn closed(word: &str, coda: char) -> Option<String> {
    Some(split(word)?.with_coda(Some(coda), ""))
}

fn is_bright(vowel: char) -> bool {
    matches!(vowel, 'ㅏ' | 'ㅗ' | 'ㅑ')
}

/// The stems of a verb or adjective in its dictionary form; none if it is not one.
pub(crate) fn conjugate(verb: &str) -> Vec<(String, Forms)> {
    let Some((bare, stem)) = verb.strip_suffix('다').and_then(|bare| Some((bare, split(bare)?))) else {
        return Vec::new();
    };
    let short = if stem.last.coda == Some('ㄹ') { stem.with_coda(None, "") } else { bare.to_owned() };
    let (eu, eo) = linking_forms(stem);
    let (eu_short, mieum) = if stem.last.coda == Some('ㄹ') { (&short, 'ㄻ') } else { (&eu, 'ㅁ') };
    let bieup = closed(&short, 'ㅂ').filter(|_| matches!(stem.last.coda, None | Some('ㄹ')));
    let mut forms = vec![
        (Some(bare.to_owned()), Forms::BARE),
        (Some(short.clone()), Forms::SHORT),
        (Some(eu.clone()), Forms::EU),
        (Some(eu_short.clone()), Forms::EU_SHORT),
        (closed(eu_short, 'ㄹ'), Forms::RIEUL),
        (closed(eu_short, 'ㄴ'), Forms::NIEUN),
        (closed(eu_short, mieum), Forms::MIEUM),
        (bieup.or_else(|| Some(format!("{bare}습"))), Forms::BIEUP),
    ];
    for eo in eo {
        forms.push((closed(&eo, 'ㅆ'), Forms::BARE | Forms::SHORT | Forms::CLOSED | Forms::PAST));
        forms.push((Some(eo), Forms::EO));
    }
    let mut merged: Vec<(String, Forms)> = Vec::new();
    for (text, form) in forms.into_iter().filter_map(|(text, form)| Some((text?, form))) {
        match merged.iter_mut().find(|(known, _)| *known == text) {
            Some((_, known)) => *known |= form,
            None => merged.push((text, form)),
        }
    }
    merged
}

/// The stem before 으-endings, and each spelling of it with 아 or 어.
fn linking_forms(stem: Stem) -> (String, Vec<String>) {
    let Syllable { vowel, coda, .. } = stem.last;
    let eo = if is_bright(vowel) { "아" } else { "어" };
    let linked = |coda| (stem.with_coda(coda, "으"), vec![stem.with_coda(coda, eo)]);
    match coda {
        None => (stem.with_coda(None, ""), contracted(stem, eo)),
        Some('ㄹ') => (stem.with_coda(coda, ""), vec![stem.with_coda(coda, eo)]),
        Some('ㄷ') if stem.is_one_of(&IRREGULAR_DIGEUT) => linked(Some('ㄹ')),
        Some('ㅅ') if stem.is_one_of(&IRREGULAR_SIOT) => linked(None),
        Some('ㅂ') if !stem.is_one_of(&REGULAR_BIEUP) => {
            let wo = if stem.front.is_empty() && vowel == 'ㅗ' { "와" } else { "워" };
            (stem.with_coda(None, "우"), vec![stem.with_coda(None, wo)])
        }
        Some('ㅎ') if !stem.is_one_of(&REGULAR_HIEUH) => {
            (stem.with_coda(None, ""), vec![stem.with(if vowel == 'ㅑ' { 'ㅒ' } else { 'ㅐ' }, None, "")])
        }
        Some('ㅎ') if stem.is_one_of(&["놓"]) => {
            (stem.with_coda(coda, "으"), vec![stem.with_coda(coda, eo), stem.with('ㅘ', None, "")])
        }
        Some(_) => linked(coda),
    }
}

/// An open stem with 아 or 어, as it is written and as it is often misspelled (되 for 돼).
fn contracted(stem: Stem, eo: &str) -> Vec<String> {
    let fused = |vowel| stem.with(vowel, None, "");
    let apart = stem.with_coda(None, eo);
    let before = split(stem.front);
    match (stem.last.initial, stem.last.vowel) {
        ('ㅎ', 'ㅏ') => vec![fused('ㅐ'), stem.with_coda(None, "여")],
        (_, 'ㅗ') => vec![fused('ㅘ'), apart],
        ('ㅊ', 'ㅜ') if before.is_some() => vec![fused('ㅝ'), apart, fused('ㅕ')],
        ('ㄲ', 'ㅜ') if before.is_some() => vec![fused('ㅝ'), apart, fused('ㅓ')],
        (_, 'ㅜ') => vec![fused('ㅝ'), apart],
        (_, 'ㅣ') => vec![fused('ㅕ'), apart],
        (_, 'ㅚ') => vec![fused('ㅙ'), apart, fused('ㅚ')],
        (initial, 'ㅡ') => {
            let vowel = if before.is_some_and(|before| is_bright(before.last.vowel)) { 'ㅏ' } else { 'ㅓ' };
            match before.filter(|before| before.last.coda.is_none()) {
                Some(before) if initial == 'ㄹ' && !stem.is_one_of(&REGULAR_REU) => {
                    vec![before.with_coda(Some('ㄹ'), if vowel == 'ㅏ' { "라" } else { "러" })]
                }
                _ => vec![fused(vowel)],
            }
        }
        (_, 'ㅏ' | 'ㅓ' | 'ㅕ' | 'ㅐ' | 'ㅔ') => vec![fused(stem.last.vowel)],
        _ => vec![apart],
    }
}

fn is_vowel(c: char) -> bool {
    "aeiou".contains(c)
}

/// "box" gives "boxes"; a phrase inflects its last word.
pub(crate) fn plural(word: &str) -> String {
    match word.strip_suffix('y') {
        Some(front) if !front.ends_with(is_vowel) => format!("{front}ies"),
        _ if ["s", "x", "z", "ch", "sh"].iter().any(|end| word.ends_with(end)) => format!("{word}es"),
        _ => format!("{word}s"),
    }
}

/// The regular forms of an English verb; a phrase inflects its first word.
pub(crate) fn inflect(phrase: &str) -> Vec<(String, Forms)> {
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    let mut stems = vec![verb.strip_suffix('e').unwrap_or(verb).to_owned()];
    if let [last, vowel, before] = verb.chars().rev().take(3).collect::<Vec<_>>()[..]
        && !is_vowel(last)
        && !"wxy".contains(last)
        && is_vowel(vowel)
        && !is_vowel(before)
    {
        // Stress decides whether a longer word doubles its last letter, so it gets both spellings.
        stems.retain(|_| verb.chars().filter(|&c| is_vowel(c)).count() > 1);
        stems.push(format!("{verb}{last}"));
    }
    let mut forms = vec![(format!("{}{rest}", plural(verb)), Forms::NOUN)];
    for stem in stems {
        let past = match stem.strip_suffix('y') {
            Some(front) if !front.ends_with(is_vowel) => format!("{front}ied{rest}"),
            _ => format!("{stem}ed{rest}"),
        };
        let gerund = if verb.ends_with("ee") { verb } else { &stem };
        forms.push((past, Forms::NOUN | Forms::PAST));
        forms.push((format!("{gerund}ing{rest}"), Forms::NOUN | Forms::GERUND));
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conjugates_every_class() {
        for (verb, eo, rieul) in [
            ("바꾸다", "바꿔", "바꿀"),
            ("켜다", "켜", "켤"),
            ("끄다", "꺼", "끌"),
            ("잠그다", "잠가", "잠글"),
            ("고르다", "골라", "고를"),
            ("따르다", "따라", "따를"),
            ("걸다", "걸어", "걸"),
            ("듣다", "들어", "들을"),
            ("닫다", "닫아", "닫을"),
            ("춥다", "추워", "추울"),
            ("돕다", "도와", "도울"),
            ("잡다", "잡아", "잡을"),
            ("짓다", "지어", "지을"),
            ("어떻다", "어때", "어떨"),
            ("놓다", "놔", "놓을"),
            ("하다", "해", "할"),
        ] {
            let stems = conjugate(verb);
            let has = |text, form| stems.iter().any(|(stem, forms)| stem == text && forms.contains(form));
            assert!(has(eo, Forms::EO) && has(rieul, Forms::RIEUL), "{verb}: {stems:?}");
        }
    }

    #[test]
    fn inflects_english() {
        for (verb, form) in [
            ("stop", "stopped"),
            ("cancel", "canceled"),
            ("cancel", "cancelling"),
            ("copy", "copied"),
            ("set up", "sets up"),
        ] {
            assert!(inflect(verb).iter().any(|(text, _)| text == form), "{form}");
        }
    }
}
