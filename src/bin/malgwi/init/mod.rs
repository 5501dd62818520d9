//! `malgwi init`: a small spec with cases, to start from.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use malgwi::Spec;

use crate::failure::{Failure, Outcome};
use crate::input::json;
use crate::terminal::{print, printable};

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi init my-bot")]
pub struct Init {
    /// The folder, which is made if need be [default: this one]
    folder: Option<PathBuf>,
}

impl Init {
    pub fn run(self) -> Result<Outcome, Failure> {
        let folder = self.folder.unwrap_or_default();
        let schema = json::document(&Spec::json_schema());
        let files = [
            (folder.join("spec.yaml"), include_str!("spec.yaml")),
            (folder.join("cases.jsonl"), include_str!("cases.jsonl")),
            (folder.join("spec.schema.json"), &schema),
        ];
        if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            return Err(Failure::of_file(path, "it exists already, so nothing was written; name another folder"));
        }
        fs::create_dir_all(&folder).map_err(|error| Failure::of_file(&folder, error))?;
        for (path, contents) in &files {
            fs::write(path, contents).map_err(|error| Failure::of_file(path, error))?;
        }
        let [spec, cases, schema] = files.map(|(path, _)| printable(&path.display().to_string()));
        print(format!(
            "wrote {spec}, {cases} and {schema}\n\nTry:\n  malgwi repl {spec}\n  malgwi test {spec} {cases}\n"
        ))?;
        Ok(Outcome::Clean)
    }
}
