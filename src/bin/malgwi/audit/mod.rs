//! `malgwi audit`: how far a spec agrees with the LLM whose calls a log holds.

mod html;
mod text;

use std::fs;
use std::path::PathBuf;

use clap::Args;
use malgwi::internal::Snapshot;
use malgwi::traffic::{self, AuditReport};

use crate::failure::{Failure, Outcome};
use crate::input::{Files, json};
use crate::learn::{Change, save};
use crate::terminal::print;
use crate::test::percent;
use crate::{spec_file, traffic_log};

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi audit spec.yaml calls.jsonl --write --html report.html")]
pub struct Audit {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Logs of an LLM's conversations; - for standard input
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// The most of a command's settled messages that may differ from the LLM
    #[arg(long, value_name = "PERCENT", default_value = "2", value_parser = percent)]
    max_wrong: f64,
    /// Set each command's `confidence` to the proven one, or to 1, which leaves it to the LLM
    #[arg(long)]
    write: bool,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
    /// Also write the report as a web page, with the curve of coverage against disagreement
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
}

impl Audit {
    pub fn run(self) -> Result<Outcome, Failure> {
        let encoding = self.files.encoding;
        let files = Snapshot::read(&spec_file::loader(encoding), &self.spec).map_err(Failure::refused)?;
        let mut audit = traffic::Audit::new(files.load().map_err(Failure::refused)?, &files.spec_file().text);
        traffic_log::read(&self.logs, encoding, |line| match line {
            Some(line) => audit.read(line),
            None => audit.skip_broken(),
        })?;
        let report = audit.finish(self.max_wrong / 100.0);
        if let Some(path) = &self.html {
            let page = html::page(&self.spec.display().to_string(), &report);
            fs::write(path, page).map_err(|error| Failure::of_file(path, error))?;
        }
        let writes = self.write && report.messages > 0;
        if writes {
            self.write(&files, &report)?;
        }
        let shown = if self.json { json::line(&report) } else { text::report(&report, writes) };
        Outcome::clean_if(report.messages > 0).after(print(shown))
    }

    fn write(&self, old: &Snapshot, report: &AuditReport) -> Result<(), Failure> {
        let mut new = old.clone();
        for command in report.commands.iter().filter(|own| own.confidence() != own.current.confidence) {
            let refusal = |reason| {
                Failure::of_file(&self.spec, format!("cannot set the confidence of {}: {reason}", command.name))
            };
            new.set_confidence(&command.name, command.confidence()).map_err(refusal)?;
        }
        new.load().map_err(Failure::refused)?;
        let _lock = save::lock(old)?;
        save::write(&[Change { old: old.spec_file(), new: new.spec_file() }])
    }
}
