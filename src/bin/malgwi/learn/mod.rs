//! `malgwi learn`: additions to a spec, from logs of its messages or of an LLM's traffic.

pub mod save;

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anstyle::Style;
use clap::Args;
use malgwi::internal::{Finding, Learner, Snapshot, SourceFile, Tutor};
use similar::TextDiff;

use crate::failure::{Failure, Outcome, complain};
use crate::input::Files;

use crate::terminal::{BAD, FAINT, GOOD, Printable, STRONG, Table, print};
use crate::{spec_file, traffic_log};

#[derive(Args)]
#[command(
    after_help = "Example:\n  malgwi parse spec.yaml --jsonl --llm ollama:qwen3:4b-instruct --log log.jsonl\n  malgwi learn spec.yaml log.jsonl --write"
)]
pub struct Learn {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Logs that --log has written, or logs of an LLM's conversations
    #[arg(value_name = "LOG", required = true)]
    logs: Vec<PathBuf>,
    /// Count each conversation of a traffic log as having confirmed the LLM's answer
    #[arg(long)]
    trust_traffic: bool,
    /// Learn these answers too, by the ids in the list, with commas between
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    accept: Vec<String>,
    /// Apply the diff. Comments and order are kept
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    files: Files,
}

/// A file that is to change.
pub struct Change<'f> {
    pub old: &'f SourceFile,
    pub new: &'f SourceFile,
}

impl Learn {
    pub fn run(self) -> Result<Outcome, Failure> {
        let read = || Snapshot::read(&spec_file::loader(self.files.encoding), &self.spec).map_err(Failure::refused);
        let mut files = read()?;
        let mut tutor = Tutor::new(files.load().map_err(Failure::refused)?, &files.spec_file().text);
        let (mut learner, mut outcome) = (Learner::new(), Outcome::Clean);
        for log in &self.logs {
            if !read_log(log, &mut learner, &mut tutor)? {
                outcome = Outcome::Faults;
            }
        }
        let passed_over = tutor.teach(&mut learner, self.trust_traffic);
        if let Some(id) = self.accept.iter().find(|id| !learner.accept(id)) {
            return Err(Failure::refused(format!("no answer has the id {id:?}; run without --accept to list them")));
        }
        let lock = self.write.then(|| save::lock(&files)).transpose()?;
        if lock.is_some() {
            // Another run may have written while this one waited.
            files = read()?;
        }
        let proposal = learner.propose(&files).map_err(Failure::refused)?;
        let pairs = files.files().zip(proposal.files.files());
        let changes: Vec<_> = pairs.filter(|(old, new)| old != new).map(|(old, new)| Change { old, new }).collect();
        if self.write {
            save::write(&changes)?;
        }
        drop(lock);

        let mut shown: String = changes.iter().map(diff).collect();
        shown += &list(if self.write { "Learned" } else { "To learn with --write" }, &proposal.learned);
        shown += &list("Answers to judge, and to learn with --accept ID", &proposal.doubtful);
        shown += &list("Commonest unread fragments", &proposal.fragments);
        shown += &traffic_log::passed_over(&passed_over);
        if proposal.learned.is_empty() {
            shown += "\nNothing new is ready to learn.\n";
        }
        outcome.after(print(shown.trim_start_matches('\n')))
    }
}

/// False if it has a bad line. That is reported and passed over: the last one may have been cut off by a crash.
fn read_log(path: &Path, learner: &mut Learner, tutor: &mut Tutor) -> Result<bool, Failure> {
    let (unreadable, mut is_sound) = (|error| cannot("read", path, error), true);
    for (number, line) in (1..).zip(BufReader::new(File::open(path).map_err(unreadable)?).split(b'\n')) {
        let line = line.map_err(unreadable)?;
        let line = String::from_utf8_lossy(&line);
        if !tutor.read(&line)
            && let Err(error) = learner.read(line.trim_start_matches('\u{FEFF}'))
        {
            complain(&format!("{}:{number}: {error}", path.display()));
            is_sound = false;
        }
    }
    Ok(is_sound)
}

fn cannot(act: &str, path: &Path, error: io::Error) -> Failure {
    Failure::refused(format!("cannot {act} {}: {error}", path.display()))
}

fn diff(change: &Change) -> String {
    let name = change.old.path.display().to_string();
    let diff = TextDiff::from_lines(&change.old.text, &change.new.text).unified_diff().header(&name, &name).to_string();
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
    for Finding { id, text, count, reason, .. } in findings {
        let (count, id) = (format!("{count:>5}"), id.as_deref().map(|id| (FAINT, id)));
        let remarks = [(Style::new(), &**text), (FAINT, reason.as_deref().unwrap_or_default())];
        table.row([(FAINT, &*count)].into_iter().chain(id).chain(remarks));
    }
    if findings.is_empty() { String::new() } else { format!("\n{STRONG}{title}:{STRONG:#}\n{table}") }
}
