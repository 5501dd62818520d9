//! Mistakes as the loader meets them: at bytes of a source, and all kept for one report.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::error::{Place, SpecError, SpecFault, printable};
use crate::arrange::Arrange;

/// The most faults in one report. Past it the loader stops looking.
const MAX_FAULTS: usize = 500;
/// How many characters of a line are shown on each side of where a fault begins.
const CONTEXT_CHARS: usize = 100;
const MAX_QUOTED_CHARS: usize = 60;
/// With more known names than this, a hint does not list them.
const MAX_LISTED: usize = 16;
const MAX_COMPARED: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Flaw {
    pub at: Range<usize>,
    pub message: String,
    pub hint: Option<String>,
    /// It works, but is unlikely to be what the author meant.
    is_doubt: bool,
}

impl Flaw {
    pub fn new(at: Range<usize>, message: impl Into<String>) -> Self {
        Self { at, message: message.into(), hint: None, is_doubt: false }
    }

    pub fn moved(self, at: Range<usize>) -> Self {
        Self { at, ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// A name that is none of the `known` ones. The hint gives the nearest, or else all.
    pub fn unknown<'k>(at: Range<usize>, sort: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> Self {
        let known: Vec<_> = known.into_iter().take(MAX_COMPARED).collect();
        let hint = match nearest(name, known.iter().copied()) {
            Some(near) => format!("did you mean {}?", quoted(near)),
            None if known.is_empty() => format!("no {sort} is defined here"),
            None if known.len() > MAX_LISTED => format!("known here: {}, …", listed(&known[..MAX_LISTED])),
            None => format!("known here: {}", listed(&known)),
        };
        Self::new(at, format!("unknown {sort} {}", quoted(name))).hint(hint)
    }

    pub fn in_file(self, file: &str, source: &str) -> SpecFault {
        let line = 1 + line_breaks(&source[..boundary(source, self.at.start)]);
        self.on_line(file, source, line)
    }

    fn on_line(self, file: &str, source: &str, line: usize) -> SpecFault {
        let start = boundary(source, self.at.start);
        let before = source[..start].rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let before = before.char_indices().rev().nth(CONTEXT_CHARS).map_or(before, |(at, _)| &before[at..]);
        let after = source[start..].chars().take_while(|c| !matches!(c, '\n' | '\r')).take(CONTEXT_CHARS);
        let after: String = after.collect();
        let (marked, after) = after.split_at(boundary(&after, self.at.len()));
        let [before, marked, after] = [before, marked, after].map(printable);
        let place = Place {
            line,
            column,
            marked: before.len()..before.len() + marked.len(),
            excerpt: [before, marked, after].concat(),
        };
        let Self { message, hint, is_doubt, .. } = self;
        SpecFault { file: file.to_owned(), message, hint, place: Some(Box::new(place)), is_warning: is_doubt }
    }
}

/// The start of the character that holds this byte.
fn boundary(text: &str, byte: usize) -> usize {
    (0..=byte.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

fn line_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// The known name that `name` is most likely a slip for.
pub(super) fn nearest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let name = name.to_lowercase();
    let length = name.chars().count();
    if !(1..=MAX_QUOTED_CHARS).contains(&length) {
        return None;
    }
    let allowed = length.div_ceil(3).min(3).min(length - 1);
    let distance = |candidate: &str| {
        let is_start =
            length.min(candidate.len()) >= 3 && (name.starts_with(candidate) || candidate.starts_with(&name));
        let edits = (candidate.chars().count().abs_diff(length) <= allowed)
            .then(|| strsim::osa_distance(&name, &candidate.to_lowercase()));
        edits.filter(|&edits| edits <= allowed).or(is_start.then_some(allowed + 1))
    };
    let near = known.into_iter().filter_map(|candidate| Some((distance(candidate)?, candidate)));
    near.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

/// An author's text inside a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}

pub(super) fn listed(names: &[&str]) -> String {
    names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
}

/// The mistakes found so far.
pub(super) struct Flaws {
    /// `None` when they are not looked for. They do not count as mistakes.
    doubts: Option<FxHashSet<Flaw>>,
    /// A set, since a rule or a YAML alias can lead to one place many times.
    in_spec: FxHashSet<Flaw>,
    in_lexicon_files: Vec<SpecFault>,
}

impl Flaws {
    pub fn new(seeks_doubts: bool) -> Self {
        Self {
            doubts: seeks_doubts.then(FxHashSet::default),
            in_spec: FxHashSet::default(),
            in_lexicon_files: Vec::new(),
        }
    }

    pub fn seeks_doubts(&self) -> bool {
        self.doubts.is_some()
    }

    /// Notes something that works, but is unlikely to be what the author meant.
    pub fn doubt(&mut self, flaw: Flaw) {
        if let Some(doubts) = self.doubts.as_mut().filter(|doubts| doubts.len() < MAX_FAULTS) {
            doubts.insert(Flaw { is_doubt: true, ..flaw });
        }
    }

    pub fn add(&mut self, flaw: Flaw) {
        if !self.is_full() {
            self.in_spec.insert(flaw);
        }
    }

    pub fn add_from_file(&mut self, flaw: Flaw, file: &str, source: &str) {
        if !self.is_full() {
            self.in_lexicon_files.push(flaw.in_file(file, source));
        }
    }

    pub fn add_fault(&mut self, fault: SpecFault) {
        self.in_lexicon_files.push(fault);
    }

    /// The value, or `None` with the flaw noted.
    pub fn keep<T>(&mut self, result: Result<T, Flaw>) -> Option<T> {
        result.map_err(|flaw| self.add(flaw)).ok()
    }

    pub fn count(&self) -> usize {
        self.in_spec.len() + self.in_lexicon_files.len()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= MAX_FAULTS
    }

    pub fn into_error(self, file: &str, source: &str) -> SpecError {
        let cut_short = self.is_full();
        let mut faults = placed(self.in_spec, file, source);
        faults.extend(self.in_lexicon_files);
        SpecError { faults, cut_short }
    }

    pub fn into_warnings(self, file: &str, source: &str) -> Vec<SpecFault> {
        placed(self.doubts.unwrap_or_default(), file, source)
    }
}

/// The flaws on their lines, in the order of the source.
fn placed(flaws: FxHashSet<Flaw>, file: &str, source: &str) -> Vec<SpecFault> {
    let mut flaws: Vec<_> = flaws.into_iter().collect();
    flaws.arrange_by(|a, b| {
        (a.at.start, &a.message, &a.hint, a.at.end).cmp(&(b.at.start, &b.message, &b.hint, b.at.end))
    });
    let (mut counted, mut line) = (0, 1);
    let place = |flaw: Flaw| {
        let start = boundary(source, flaw.at.start);
        line += line_breaks(&source[counted..start]);
        counted = start;
        flaw.on_line(file, source, line)
    };
    flaws.into_iter().map(place).collect()
}
