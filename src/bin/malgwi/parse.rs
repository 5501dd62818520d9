//! `malgwi parse`: the calls of each message.

use std::path::PathBuf;

use clap::Args;
use malgwi::{Explanation, Parsed, Parser, Request, RequestError};

use crate::failure::{Failure, Outcome};
use crate::input::{Input, Job};
use crate::llm::{Fallback, LlmFlags};
use crate::{spec_file, view};

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi parse examples/camera/spec.yaml \"사람 임계값 영점육으로 맞춰줘\"")]
pub struct Parse {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Show what each word was taken for, and what decided each call
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    llm: LlmFlags,
}

struct Reader {
    parser: Parser,
    fallback: Fallback,
}

struct Explainer(Reader);

impl Parse {
    pub fn run(self) -> Result<Outcome, Failure> {
        let parser = spec_file::load(&self.spec, self.input.stream.encoding)?;
        let fallback = self.llm.open()?;
        let reader = Reader { parser: fallback.prepare(parser), fallback };
        if self.explain { self.input.run(&Explainer(reader)) } else { self.input.run(&reader) }
    }
}

impl Job for Reader {
    type Answer = Parsed;

    fn answer(&self, request: Request) -> Result<Parsed, RequestError> {
        self.fallback.parse(&self.parser, &request)
    }

    fn show(&self, parsed: &Parsed) -> String {
        view::result(parsed)
    }
}

impl Job for Explainer {
    type Answer = Explanation;

    fn answer(&self, request: Request) -> Result<Explanation, RequestError> {
        self.0.fallback.explain(&self.0.parser, &request)
    }

    fn show(&self, explanation: &Explanation) -> String {
        view::explanation(explanation)
    }
}
