//! Why a spec does not load, in the form that its author reads.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::{Serialize, Serializer};
use serde_json::json;

/// All the faults of a spec, in the order of its lines.
///
/// It displays as a compiler's errors do, with the source line and a hint for each.
///
/// ```
/// let source = "version: 1\ncommands:\n  greet: {exampels: [hello]}";
/// let error = source.parse::<malgwi::Spec>().unwrap_err();
/// let fault = &error.faults()[0];
/// assert_eq!((fault.line(), fault.column()), (Some(3), Some(11)));
/// assert_eq!(fault.hint(), Some("did you mean `examples`?"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct SpecError {
    pub(super) faults: Vec<SpecFault>,
    /// Whether the search stopped at the most faults that are reported.
    pub(super) cut_short: bool,
}

impl SpecError {
    /// The faults: at least one.
    pub fn faults(&self) -> &[SpecFault] {
        &self.faults
    }
}

impl From<SpecFault> for SpecError {
    fn from(fault: SpecFault) -> Self {
        Self { faults: vec![fault], cut_short: false }
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<_> = self.faults.iter().map(SpecFault::to_string).collect();
        f.write_str(&shown.join("\n\n"))?;
        match self.faults.len() {
            count if self.cut_short => write!(f, "\n\nerror: stopped after {count} faults"),
            0 | 1 => Ok(()),
            count => write!(f, "\n\nerror: the spec has {count} faults"),
        }
    }
}

/// The same as `Display`, since this is what `unwrap` and a `?` in `main` show.
impl fmt::Debug for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for SpecError {}

/// One mistake in a spec or in one of its lexicon files, or one warning of [`check`](crate::check()).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecFault {
    pub(super) file: String,
    pub(super) message: String,
    pub(super) hint: Option<String>,
    pub(super) place: Option<Box<Place>>,
    pub(super) is_warning: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
    /// The line, or the part of a very long one that is near the fault.
    pub excerpt: String,
    /// The bytes of the excerpt to underline.
    pub marked: Range<usize>,
}

impl SpecFault {
    /// A fault of a file as a whole.
    pub(super) fn of_file(file: &str, message: String, hint: Option<&str>) -> Self {
        Self { file: file.to_owned(), message, hint: hint.map(str::to_owned), place: None, is_warning: false }
    }

    /// The path of the file, or `<spec>` for a spec given as a string.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, counted from 1. A file that cannot be read has none.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// How it might be put right.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

/// As `{"file", "line", "column", "message", "hint"}`, with `null` for what it lacks.
impl Serialize for SpecFault {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { file, message, hint, .. } = self;
        json!({"file": file, "line": self.line(), "column": self.column(), "message": message, "hint": hint})
            .serialize(to)
    }
}

impl fmt::Display for SpecFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut report = annotate_snippets::Group::with_title(level.primary_title(printable(&self.message)));
        let file = printable(&self.file);
        report = match &self.place {
            Some(place) => {
                let marked = AnnotationKind::Primary.span(place.marked.clone());
                let snippet = Snippet::source(&place.excerpt).line_start(place.line).annotation(marked);
                // A snippet counts columns from the start of its excerpt, so one that is cut has its origin apart.
                if place.excerpt[..place.marked.start].chars().count() + 1 == place.column {
                    report.element(snippet.path(file))
                } else {
                    report.element(Origin::path(file).line(place.line).char_column(place.column)).element(snippet)
                }
            }
            None => report.element(Origin::path(file)),
        };
        let help = self.hint.iter().map(|hint| Level::HELP.message(printable(hint)));
        f.write_str(&Renderer::plain().render(&[report.elements(help)]))
    }
}

/// Text that a terminal shows and does not obey.
pub(super) fn printable(text: &str) -> String {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let shown = |c| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if is_control(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}
