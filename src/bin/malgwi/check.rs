//! `malgwi check`: what loads, and yet is seldom meant.

use std::path::PathBuf;

use clap::Args;
use malgwi::SpecFault;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::input::{Files, json};
use crate::spec_file;
use crate::terminal::{GOOD, WAITING, counted, print};

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi check spec.yaml")]
pub struct Check {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Print one line of JSON for each fault
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: Files,
}

impl Check {
    pub fn run(self) -> Result<Outcome, Failure> {
        match malgwi::check(&spec_file::loader(self.files.encoding), &self.spec) {
            Ok(warnings) => {
                let shown = if self.json { json_lines("warning", &warnings) } else { report(&warnings) };
                Outcome::clean_if(warnings.is_empty()).after(print(shown))
            }
            Err(error) => {
                if self.json {
                    Outcome::Faults.after(print(json_lines("error", error.faults())))?;
                }
                Err(Failure::refused(error))
            }
        }
    }
}

fn report(warnings: &[SpecFault]) -> String {
    let shown: String = warnings.iter().map(|warning| format!("{warning}\n\n")).collect();
    match warnings.len() {
        0 => format!("{GOOD}no faults{GOOD:#}\n"),
        count => format!("{shown}{WAITING}{}{WAITING:#}\n", counted(count, "warning")),
    }
}

fn json_lines(level: &str, faults: &[SpecFault]) -> String {
    let line = |fault: &SpecFault| {
        json::line(&json!({
            "level": level,
            "file": fault.file(),
            "line": fault.line(),
            "column": fault.column(),
            "message": fault.message(),
            "hint": fault.hint(),
        }))
    };
    faults.iter().map(line).collect()
}
