//! `malgwi export`: the commands of a spec as tool definitions.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use malgwi::{ExportOptions, ToolFormat};

use crate::failure::{Failure, Outcome};
use crate::input::{Files, json};
use crate::spec_file;
use crate::terminal::print;

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi export spec.yaml --format anthropic > tools.json")]
pub struct Export {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Whose form of definitions
    #[arg(long, value_enum, default_value_t = Format::Openai)]
    format: Format,
    /// Also write bounds and patterns. A model that is held to them bends a bad value into a good one
    #[arg(long)]
    bounds: bool,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Openai,
    OpenaiResponses,
    Anthropic,
    Mcp,
}

impl Export {
    pub fn run(self) -> Result<Outcome, Failure> {
        let mut options = ExportOptions::from(match self.format {
            Format::Openai => ToolFormat::OpenAi,
            Format::OpenaiResponses => ToolFormat::OpenAiResponses,
            Format::Anthropic => ToolFormat::Anthropic,
            Format::Mcp => ToolFormat::Mcp,
        });
        options.bounds = self.bounds;
        print(json::document(&spec_file::read(&self.spec, self.files.encoding)?.export(options)))?;
        Ok(Outcome::Clean)
    }
}
