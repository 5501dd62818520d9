//! `malgwi schema`: the JSON Schema of the spec file.

use clap::Args;
use malgwi::Spec;

use crate::failure::{Failure, Outcome};
use crate::input::json;
use crate::terminal::print;

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi schema > spec.schema.json")]
pub struct Schema {}

impl Schema {
    pub fn run(self) -> Result<Outcome, Failure> {
        print(json::document(&Spec::json_schema()))?;
        Ok(Outcome::Clean)
    }
}
