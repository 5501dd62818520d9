//! Makes an example of a masked sentence. The user's values are not in the log, so the spec's own stand in.

use std::sync::LazyLock;

use regex::Regex;

use crate::reply::push_resolved;
use crate::spec::{Command, Lexicon, ParamKind, Spec};

/// By a parameter's type or a placeholder's label: a Korean and an English value.
const STAND_INS: [(&str, &str, &str); 18] = [
    ("number", "3", "3"),
    ("integer", "3", "3"),
    ("percent", "50%", "50%"),
    ("quantity", "3km", "3 km"),
    ("range", "3~5", "3 to 5"),
    ("money", "5000원", "$5"),
    ("date", "내일", "tomorrow"),
    ("time", "오후 3시", "3pm"),
    ("datetime", "내일 오후 3시", "tomorrow at 3pm"),
    ("interval", "이번 주", "this week"),
    ("duration", "30분", "30 minutes"),
    ("recurrence", "매주 월요일", "every Monday"),
    ("text", "\"내용\"", "\"something\""),
    ("email", "user@example.com", "user@example.com"),
    ("url", "https://example.com", "https://example.com"),
    ("phone", "010-0000-0000", "+1 202 555 0100"),
    ("ip", "192.0.2.1", "192.0.2.1"),
    ("code", "v1.0.0", "v1.0.0"),
];

/// An empty mark, a mark that has its words, or a placeholder; and a particle whose form depends on it.
static SLOT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:\[\]\(([^)]+)\)|\[([^\[\]]+)\]\([^)]+\)|\{([^{} ]+)\})(?:(으로|로|[은는을를이가과와])\b)?")
        .expect("a fixed pattern")
});

#[derive(Default)]
pub(super) struct Sentence {
    pub marked: String,
    pub plain: String,
}

/// `None` if something was hidden that nothing can stand in for, such as a secret.
pub(super) fn fill(spec: &Spec, command: Option<&Command>, masked: &str) -> Option<Sentence> {
    let is_korean = has_hangul(masked);
    let (mut sentence, mut done, mut seen) = (Sentence::default(), 0, Vec::new());
    for slot in SLOT.captures_iter(masked) {
        let (whole, particle) = (slot.get(0)?, slot.get(4).map_or("", |own| own.as_str()));
        sentence.push(&masked[done..whole.start()]);
        done = whole.end();
        if let Some(param) = slot.get(1).map(|own| own.as_str()) {
            let nth = seen.iter().filter(|own| **own == param).count();
            seen.push(param);
            let value = for_param(spec, command?, param, is_korean, nth)?;
            sentence.marked += &format!("[{}]({param})", value.replace('[', "\\[").replace(']', "\\]"));
            sentence.plain += value;
        } else if let Some(words) = slot.get(2) {
            sentence.marked += &masked[whole.start()..whole.end() - particle.len()];
            sentence.plain += words.as_str();
        } else {
            let label = slot.get(3)?.as_str();
            let lexicon = spec.lexicons.iter().find(|lexicon| lexicon.name.as_deref() == Some(label));
            sentence.push(lexicon.and_then(|own| names(own, is_korean).next()).or(stand_in(label, is_korean))?);
        }
        sentence.push_particle(particle);
    }
    sentence.push(&masked[done..]);
    Some(sentence)
}

impl Sentence {
    fn push(&mut self, words: &str) {
        self.marked += words;
        self.plain += &words.replace("\\[", "[").replace("\\]", "]");
    }

    /// In the form that suits the stand-in.
    fn push_particle(&mut self, particle: &str) {
        let open = ["(으)로", "은(는)", "을(를)", "이(가)", "과(와)"]
            .into_iter()
            .find(|open| !particle.is_empty() && particle.chars().all(|c| open.contains(c)));
        let start = self.plain.len();
        push_resolved(&mut self.plain, open.unwrap_or(particle));
        if self.plain[start..].contains('(') {
            self.plain.replace_range(start.., particle);
        }
        self.marked += &self.plain[start..];
    }
}

/// The items of a list get different values.
fn for_param<'s>(spec: &'s Spec, command: &'s Command, param: &str, is_korean: bool, nth: usize) -> Option<&'s str> {
    let index = command.param(param)?;
    let marked = command.examples.iter().filter(|example| has_hangul(&example.text) == is_korean).flat_map(|example| {
        let own = example.marks.iter().filter(|mark| mark.param == index && mark.value.is_none());
        own.map(|mark| &example.text[mark.bytes.clone()])
    });
    let values: Vec<&str> = match &command.params[index].kind {
        ParamKind::Choice(choice) => choice
            .lexicons
            .iter()
            .flat_map(|&at| names(&spec.lexicons[at], is_korean))
            .chain(marked)
            .take(nth + 1)
            .collect(),
        ParamKind::Text { regex: Some(_), .. } => marked.collect(),
        ParamKind::Text { .. } => marked.chain([if is_korean { "내용" } else { "something" }]).collect(),
        kind => marked.chain(stand_in(kind.name(), is_korean)).collect(),
    };
    values.get(nth).or(values.first()).copied()
}

/// One name for each value.
fn names(lexicon: &Lexicon, is_korean: bool) -> impl Iterator<Item = &str> {
    lexicon.entries.iter().map(move |entry| {
        let mut names = entry.listed().filter(|name| !name.contains('_'));
        names.find(|name| has_hangul(name) == is_korean).unwrap_or(entry.value)
    })
}

fn stand_in(label: &str, is_korean: bool) -> Option<&'static str> {
    let (_, korean, english) = STAND_INS.iter().find(|(own, ..)| *own == label)?;
    Some(if is_korean { korean } else { english })
}

fn has_hangul(text: &str) -> bool {
    text.contains(|c| matches!(c, '가'..='힣'))
}
