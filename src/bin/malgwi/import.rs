//! `malgwi import`: a spec for tool definitions.

use std::path::PathBuf;

use clap::Args;

use crate::failure::{Failure, Outcome, warn};
use crate::input::Files;
use crate::terminal::print;
use crate::text_file;

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi import tools.json > spec.yaml")]
pub struct Import {
    /// The definitions in JSON, or a JSON Schema from pydantic or zod; - for standard input
    tools: PathBuf,
    #[command(flatten)]
    files: Files,
}

impl Import {
    pub fn run(self) -> Result<Outcome, Failure> {
        let tools = text_file::read(&self.tools, self.files.encoding)?;
        let imported = malgwi::import(&tools).map_err(|error| Failure::of_file(&self.tools, error))?;
        imported.warnings.iter().for_each(warn);
        print(imported.spec)?;
        Ok(Outcome::Clean)
    }
}
