//! The `malgwi` program: a thin layer over the library, with a file for each subcommand.

mod audit;
mod check;
mod completions;
mod export;
mod extract;
mod failure;
mod import;
mod init;
mod input;
mod learn;
mod limits;
mod llm;
mod normalize;
mod parse;
mod repl;
mod schema;
#[cfg(feature = "serve")]
mod serve;
mod spec_file;
mod terminal;
mod test;
mod text_file;
mod traffic_log;
mod validate;
mod view;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::{Failure, Outcome};

/// Turns Korean and English chat messages into typed, validated commands.
#[derive(Parser)]
#[command(name = "malgwi", version, after_help = AFTER_HELP)]
struct Program {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    limits: limits::LimitFlags,
}

const AFTER_HELP: &str = "\
Example:
  malgwi init
  malgwi parse spec.yaml \"거실 불 켜줘\"

Exit status:
  0  the job ran, whatever the status of its results
  1  a line of input was bad, or faults were found
  2  the call was wrong, or the spec does not load";

#[derive(Subcommand)]
enum Command {
    /// Turn messages into the commands of a spec
    Parse(parse::Parse),
    /// Find the values in a message, with no spec
    Extract(extract::Extract),
    /// Write a message with its values in digits and its typos mended
    Normalize(normalize::Normalize),
    /// Propose additions to a spec from a log of its messages
    Learn(learn::Learn),
    /// Check the tool calls that another LLM made
    Validate(validate::Validate),
    /// Hold a conversation, and reload the spec when it changes
    Repl(repl::Repl),
    /// Answer over HTTP, with an LLM for what the rules leave unresolved
    #[cfg(feature = "serve")]
    Serve(serve::Serve),
    /// Run files of cases, and score the spec
    Test(test::Test),
    /// Replay a log of an LLM's calls, and bound how often the rules disagree
    Audit(audit::Audit),
    /// Find faults in a spec
    Check(check::Check),
    /// Write a small spec with cases, to start from
    Init(init::Init),
    /// Make a spec from tool definitions and a log of their calls, or from Rasa or hassil
    Import(import::Import),
    /// Write the commands of a spec as tool definitions
    Export(export::Export),
    /// Print the JSON Schema of the spec file, for editors
    Schema(schema::Schema),
    /// Print a completion script for a shell
    Completions(completions::Completions),
}

impl Command {
    fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Parse(job) => job.run(),
            Self::Extract(job) => job.run(),
            Self::Normalize(job) => job.run(),
            Self::Learn(job) => job.run(),
            Self::Validate(job) => job.run(),
            Self::Repl(job) => job.run(),
            #[cfg(feature = "serve")]
            Self::Serve(job) => job.run(),
            Self::Test(job) => job.run(),
            Self::Audit(job) => job.run(),
            Self::Check(job) => job.run(),
            Self::Init(job) => job.run(),
            Self::Import(job) => job.run(),
            Self::Export(job) => job.run(),
            Self::Schema(job) => job.run(),
            Self::Completions(job) => job.run(),
        }
    }
}

fn main() -> ExitCode {
    let program = Program::parse();
    program.limits.apply();
    program.command.run().map_or_else(Failure::report, ExitCode::from)
}
