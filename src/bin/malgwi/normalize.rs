//! `malgwi normalize`: each message with its values in digits and its typos mended.

use std::path::PathBuf;

use clap::Args;
use malgwi::{Normalized, Parser, Request, RequestError};

use crate::failure::{Failure, Outcome};
use crate::input::{Input, Job};
use crate::terminal::Printable;
use crate::{limits, spec_file};

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi normalize \"사과 스물다섯 개, one point five kg\"")]
pub struct Normalize {
    /// A spec, whose words are then mended too
    #[arg(long)]
    spec: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

struct Normalizer(Option<Parser>);

impl Normalize {
    pub fn run(self) -> Result<Outcome, Failure> {
        let parser = self.spec.map(|path| spec_file::load(&path, self.input.stream.encoding)).transpose()?;
        self.input.run(&Normalizer(parser))
    }
}

impl Job for Normalizer {
    type Answer = Normalized;

    fn answer(&self, request: Request) -> Result<Normalized, RequestError> {
        match &self.0 {
            Some(parser) => parser.normalize(&request),
            None => malgwi::normalize_within(&request, limits::current()),
        }
    }

    fn show(&self, answer: &Normalized) -> String {
        let line =
            |line: &str| line.split('\t').map(|cell| Printable(cell).to_string()).collect::<Vec<_>>().join("\t") + "\n";
        answer.normalized.split('\n').map(line).collect()
    }
}
