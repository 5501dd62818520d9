//! `malgwi audit`: how far a spec agrees with the LLM whose calls a log holds.

mod html;
mod text;

use std::fs;
use std::path::PathBuf;

use clap::Args;
use malgwi::traffic;

use crate::failure::{Failure, Outcome};
use crate::input::{Files, json};
use crate::terminal::print;
use crate::test::percent;
use crate::{spec_file, text_file, traffic_log};

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi audit spec.yaml calls.jsonl --html report.html")]
pub struct Audit {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Logs of an LLM's conversations; - for standard input
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// The most of a command's settled messages that may differ from the LLM
    #[arg(long, value_name = "PERCENT", default_value = "2", value_parser = percent)]
    max_wrong: f64,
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
        let spec = spec_file::read(&self.spec, encoding)?;
        let mut audit = traffic::Audit::new(spec, &text_file::read(&self.spec, encoding)?);
        traffic_log::read(&self.logs, encoding, |line| match line {
            Some(line) => audit.read(line),
            None => audit.skip_broken(),
        })?;
        let report = audit.finish(self.max_wrong / 100.0);
        if let Some(path) = &self.html {
            let page = html::page(&self.spec.display().to_string(), &report);
            fs::write(path, page).map_err(|error| Failure::of_file(path, error))?;
        }
        let shown = if self.json { json::line(&report) } else { text::report(&report) };
        Outcome::clean_if(report.messages > 0).after(print(shown))
    }
}
