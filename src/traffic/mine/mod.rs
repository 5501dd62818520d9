//! From tool definitions and a log of their use to a spec.
//!
//! While the log streams by, only a bounded `sample` of it is kept. Each argument is then looked for in its message
//! (`align`), by the names that the log gives its value too (`vocabulary`, `names`). What the other lines contradict
//! is dropped (`contradiction`), and of the rest some are chosen (`select`) and written out (`example`, `document`).
//! The `tutor` takes the same first steps for a spec that exists.

mod align;
mod contradiction;
mod document;
mod example;
mod names;
mod sample;
mod select;
mod tutor;
mod vocabulary;
mod words;

use serde::Serialize;

use super::hold_out::{Digest, Provenance};
use super::log::{self, Exchange, PassedOver, Passes, count};
use crate::{ImportError, ImportWarning, Spec};
use align::Line;
use document::Document;
use sample::Sample;
pub use tutor::Tutor;
use vocabulary::Vocabulary;

/// Fewer held-out exchanges could prove nothing, so a log that has no more is mined whole.
const LEAST_HELD_OUT: usize = 150;

/// Writes a spec for tool definitions, with examples and names from a log of an LLM's calls.
///
/// ```
/// let tools = r#"[{"name": "weather", "description": "The forecast", "parameters": {
///     "type": "object", "properties": {"city": {"type": "string"}}}}]"#;
/// let mut miner = malgwi::traffic::Miner::new(tools)?;
/// miner.read(r#"{"input": "부산 날씨 어때", "output": [
///     {"type": "function_call", "name": "weather", "arguments": {"city": "부산"}}]}"#);
/// assert!(miner.finish()?.spec.contains("[부산](city) 날씨 어때"));
/// # Ok::<(), malgwi::ImportError>(())
/// ```
#[derive(Debug)]
pub struct Miner {
    document: Document,
    spec: Spec,
    most_examples: usize,
    sample: Sample,
    provenance: Provenance,
    /// The held-out exchanges, for as long as they are too few to be of use.
    reserve: Option<Vec<Exchange>>,
    lines: u64,
    passed_over: Passes,
}

/// What a [`Miner`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mined {
    /// The spec, in YAML. It is known to load.
    pub spec: String,
    /// As [`import`](crate::import()) gives them.
    pub warnings: Vec<ImportWarning>,
    /// The lines that were read, less blank ones.
    pub lines: u64,
    /// In the order of the spec.
    pub commands: Vec<MinedCommand>,
    /// The `ignore` lines.
    pub ignored: usize,
    /// The examples and `ignore` lines in which something private was replaced.
    pub masked: usize,
    /// The exchanges that gave no example.
    pub passed_over: Passes,
}

/// What the log gave one command.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MinedCommand {
    /// Its name.
    pub name: String,
    /// The exchanges in which the LLM called it alone, less the held-out ones.
    pub calls: u64,
    /// The examples that it got.
    pub examples: usize,
    /// What else was learned of its parameters, for a person to read.
    pub notes: Vec<String>,
}

impl Miner {
    /// The most examples of a command, and the most `ignore` lines, unless [`examples`](Self::examples) sets it.
    pub const EXAMPLES: usize = 200;

    /// Takes the tool definitions that [`import`](crate::import()) takes.
    ///
    /// # Errors
    ///
    /// As `import`.
    pub fn new(tools: &str) -> Result<Self, ImportError> {
        let document = Document::of(crate::import(tools)?);
        let spec = document.load()?;
        Ok(Self {
            sample: Sample::new(spec.commands.len()),
            document,
            spec,
            most_examples: Self::EXAMPLES,
            provenance: Provenance::default(),
            reserve: Some(Vec::new()),
            lines: 0,
            passed_over: Passes::new(),
        })
    }

    /// Sets the most examples of a command.
    #[must_use]
    pub fn examples(self, most: usize) -> Self {
        Self { most_examples: most, ..self }
    }

    /// Holds no lines out, for when the audit will have another log.
    #[must_use]
    pub fn whole(mut self) -> Self {
        self.provenance.is_whole = true;
        self
    }

    /// Takes one line of a log. One that cannot be used is counted.
    pub fn read(&mut self, line: &str) {
        let (exchanges, digest) = (log::read(line), Digest::of(line));
        self.lines += u64::from(!exchanges.is_empty());
        for exchange in exchanges {
            match exchange {
                Ok(exchange) if digest.is_held_out() && !self.provenance.is_whole => self.hold_out(exchange),
                Ok(exchange) => self.take(exchange),
                Err(reason) => {
                    count(&mut self.passed_over, reason, 1);
                    continue;
                }
            }
            self.provenance.note(digest);
        }
    }

    /// Counts a line that could not be read as text.
    pub fn skip_broken(&mut self) {
        self.lines += 1;
        count(&mut self.passed_over, PassedOver::Broken, 1);
    }

    fn hold_out(&mut self, exchange: Exchange) {
        count(&mut self.passed_over, PassedOver::HeldOut, 1);
        self.reserve.take_if(|reserve| reserve.len() + 1 >= LEAST_HELD_OUT);
        if let Some(reserve) = &mut self.reserve {
            reserve.push(exchange);
        }
    }

    fn take(&mut self, exchange: Exchange) {
        if let Err(reason) = self.sample.add(exchange, &self.spec) {
            count(&mut self.passed_over, reason, 1);
        }
    }

    /// Writes the spec.
    ///
    /// # Errors
    ///
    /// When it would be past the default [`Limits`](crate::Limits).
    pub fn finish(mut self) -> Result<Mined, ImportError> {
        if let Some(reserve) = self.reserve.take() {
            self.passed_over.remove(&PassedOver::HeldOut);
            self.provenance.is_whole = true;
            reserve.into_iter().for_each(|exchange| self.take(exchange));
        }
        let Self { mut document, sample, mut passed_over, .. } = self;
        let (calls, sampled) = sample.finish(&mut passed_over);
        vocabulary::retype_times(&self.spec, &sampled, &mut document);
        let parser = crate::Parser::new(document.load()?);
        let spec = parser.spec();

        let mut lines = align::lines(&parser, sampled, &mut passed_over);
        let vocabulary = Vocabulary::learn(&parser, &mut lines);
        sift(&mut lines, &mut passed_over, Line::settle);
        contradiction::drop_all(&mut lines, &mut passed_over);
        vocabulary.write(spec, &lines, &mut document);

        let chosen = select::examples(spec, &lines, self.most_examples, &mut passed_over);
        let masked = chosen.iter().flatten().filter(|example| example.is_masked).count();
        let mut chosen = chosen.into_iter().map(|own| own.into_iter().map(|example| example.text).collect::<Vec<_>>());
        let mut commands = Vec::new();
        for ((command, calls), examples) in spec.commands.iter().zip(calls).zip(&mut chosen) {
            let (name, notes) = (command.name.clone(), document.notes(&command.name));
            commands.push(MinedCommand { name, calls, examples: examples.len(), notes });
            document.set_examples(&command.name, examples);
        }
        let ignore = chosen.next().unwrap_or_default();
        let ignored = ignore.len();
        document.set_ignore(ignore);
        document.load()?;
        let spec = format!("{}\n{}", document.text(), self.provenance.comment());
        Ok(Mined { spec, warnings: document.warnings, lines: self.lines, commands, ignored, masked, passed_over })
    }
}

/// Keeps the lines that pass, and counts the others.
fn sift(lines: &mut Vec<Line>, passes: &mut Passes, mut test: impl FnMut(&mut Line) -> Result<(), PassedOver>) {
    lines.retain_mut(|line| test(line).map_err(|reason| count(passes, reason, line.count)).is_ok());
}
