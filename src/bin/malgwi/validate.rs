//! `malgwi validate`: the result for each tool call.

use std::path::PathBuf;

use clap::Args;
use malgwi::{Parsed, Parser, Request, RequestError};

use crate::failure::{Failure, Outcome};
use crate::input::{Form, Job, Stream};
use crate::{spec_file, view};

#[derive(Args)]
#[command(after_help = r#"Example:
  malgwi validate spec.yaml '{"command": "set_timer", "params": {"length": "한 시간 반"}}'"#)]
pub struct Validate {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// A JSON request with `command` and `params`, or a provider's own tool call. Without it, each line of standard input is one
    call: Option<String>,
    /// Print for a person, in place of one line of JSON for each call
    #[arg(long)]
    plain: bool,
    /// Taken so that the flags of `parse` work here too.
    #[arg(long, alias = "json", hide = true, conflicts_with = "plain", overrides_with = "jsonl")]
    jsonl: bool,
    #[command(flatten)]
    stream: Stream,
}

struct Validator(Parser);

impl Validate {
    pub fn run(self) -> Result<Outcome, Failure> {
        let parser = spec_file::load(&self.spec, self.stream.encoding)?;
        self.stream.run(self.call.as_deref(), Form { reads_json: true, writes_json: !self.plain }, &Validator(parser))
    }
}

impl Job for Validator {
    type Answer = Parsed;

    fn answer(&self, request: Request) -> Result<Parsed, RequestError> {
        self.0.validate(&request)
    }

    fn show(&self, parsed: &Parsed) -> String {
        view::result(parsed)
    }
}
