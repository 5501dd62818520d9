//! `malgwi learn`: additions to a spec, from a log of its messages.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use clap::Args;
use indexmap::IndexMap;
use malgwi::internal::{Finding, Learner, Proposal};
use similar::TextDiff;
use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome, complain};
use crate::spec_file;
use crate::terminal::{BAD, FAINT, GOOD, Printable, STRONG, Table};

#[derive(Args)]
#[command(
    after_help = "Example:\n  malgwi parse spec.yaml --jsonl --llm ollama:qwen3:4b --log log.jsonl\n  malgwi learn spec.yaml log.jsonl --write"
)]
pub struct Learn {
    /// The spec, in UTF-8
    spec: PathBuf,
    /// A log that --log has written
    log: PathBuf,
    /// Apply the diff. Comments and order are kept
    #[arg(long)]
    write: bool,
}

/// A file that is to change.
struct Change {
    path: PathBuf,
    old: String,
    new: String,
}

impl Learn {
    pub fn run(self) -> Result<Outcome, Failure> {
        let source = read_text(&self.spec)?;
        let spec = spec_file::read(&self.spec, None)?;
        let (learner, outcome) = self.read_log()?;
        let proposal = learner.propose(&spec, &source);
        let lexicons = self.lexicon_changes(&proposal)?;
        let own = Change { path: self.spec.clone(), old: source, new: proposal.source.clone() };
        if self.write && !proposal.learned.is_empty() {
            write(&own, &lexicons)?;
        }
        let mut shown: String = [&own].into_iter().chain(lexicons.values()).map(diff).collect();
        let verb = if self.write { "Learned" } else { "To learn with --write" };
        shown += &list(verb, &proposal.learned);
        shown += &list("Answers to judge", &proposal.doubtful);
        shown += &list("Commonest unread fragments", &proposal.fragments);
        if proposal.learned.is_empty() {
            shown += "Nothing new has been confirmed or voted up.\n";
        }
        anstream::stdout().lock().write_all(shown.as_bytes())?;
        Ok(outcome)
    }

    /// A bad line is reported and passed over: the last one may have been cut off by a crash.
    fn read_log(&self) -> Result<(Learner, Outcome), Failure> {
        let unreadable = |error| cannot("read", &self.log, error);
        let (mut learner, mut outcome) = (Learner::new(), Outcome::Clean);
        for (number, line) in (1..).zip(BufReader::new(File::open(&self.log).map_err(unreadable)?).split(b'\n')) {
            let line = line.map_err(unreadable)?;
            if let Err(error) = learner.read(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}')) {
                complain(&format!("{}:{number}: {error}", self.log.display()));
                outcome = Outcome::Faults;
            }
        }
        Ok((learner, outcome))
    }

    /// By the name that the spec has for each file.
    fn lexicon_changes<'p>(&self, proposal: &'p Proposal) -> Result<IndexMap<&'p str, Change>, Failure> {
        let mut changes: IndexMap<&str, Change> = IndexMap::new();
        for row in &proposal.rows {
            if !changes.contains_key(&*row.file) {
                let path = self.spec.with_file_name("").join(&row.file);
                let old = read_text(&path)?;
                changes.insert(&row.file, Change { path, new: old.clone(), old });
            }
            row.append_to(&mut changes[&*row.file].new);
        }
        Ok(changes)
    }
}

fn cannot(act: &str, path: &Path, error: io::Error) -> Failure {
    Failure::refused(format!("cannot {act} {}: {error}", path.display()))
}

fn read_text(path: &Path) -> Result<String, Failure> {
    let bytes = fs::read(path).map_err(|error| cannot("read", path, error))?;
    String::from_utf8(bytes)
        .map_err(|_| Failure::refused(format!("learn edits only UTF-8 files: save {} as UTF-8", path.display())))
}

/// Nothing is replaced until the new spec has loaded, and then each file in one step.
fn write(spec: &Change, lexicons: &IndexMap<&str, Change>) -> Result<(), Failure> {
    let loader =
        lexicons.iter().fold(spec_file::loader(None), |loader, (name, own)| loader.lexicon_file(*name, &*own.new));
    let trial = stage(&spec.path, &spec.new).map_err(|error| cannot("write beside", &spec.path, error))?;
    loader.load_path(trial.path()).map_err(|error| {
        Failure::refused(format!("{error}\nnothing was written, since the spec would not load with the additions"))
    })?;
    for Change { path, old, new } in lexicons.values().chain([spec]).filter(|own| own.old != own.new) {
        let replace = || {
            // A link is followed, and not replaced.
            let path = fs::canonicalize(path)?;
            if fs::read(&path)? != old.as_bytes() {
                return Err(io::Error::other("it has changed meanwhile"));
            }
            stage(&path, new)?.persist(&path).map_err(|error| error.error)
        };
        replace().map_err(|error| cannot("write", path, error))?;
    }
    Ok(())
}

/// A temporary file beside `path`, with its permissions.
fn stage(path: &Path, contents: &str) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(path.parent().filter(|own| *own != "").unwrap_or(Path::new(".")))?;
    file.write_all(contents.as_bytes())?;
    file.as_file().set_permissions(fs::metadata(path)?.permissions())?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn diff(change: &Change) -> String {
    let name = change.path.display().to_string();
    let diff = TextDiff::from_lines(&change.old, &change.new).unified_diff().header(&name, &name).to_string();
    let styled = |line: &str| {
        let style = match line.chars().next() {
            Some('+') => GOOD,
            Some('-') => BAD,
            _ => FAINT,
        };
        let cells: Vec<_> = line.split('\t').map(|cell| Printable(cell).to_string()).collect();
        format!("{style}{}{style:#}\n", cells.join("\t"))
    };
    diff.lines().map(styled).collect()
}

fn list(title: &str, findings: &[Finding]) -> String {
    let mut table = Table::default();
    for Finding { text, count, reason, .. } in findings {
        table.row([(FAINT, &*format!("{count:>5}")), (Style::new(), text), (FAINT, reason.unwrap_or_default())]);
    }
    if findings.is_empty() { String::new() } else { format!("\n{STRONG}{title}:{STRONG:#}\n{table}") }
}
