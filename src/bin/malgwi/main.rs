//! The `malgwi` program: a thin layer over the library, with a file for each subcommand.

mod extract;
mod failure;
mod input;
mod learn;
mod llm;
mod normalize;
mod parse;
mod spec_file;
mod terminal;
mod view;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::{Failure, Outcome};

/// Turns Korean and English chat messages into typed, validated commands.
#[derive(Parser)]
#[command(name = "malgwi", version, after_help = EXIT_STATUSES)]
struct Program {
    #[command(subcommand)]
    command: Command,
}

const EXIT_STATUSES: &str = "\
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
}

impl Command {
    fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Parse(job) => job.run(),
            Self::Extract(job) => job.run(),
            Self::Normalize(job) => job.run(),
            Self::Learn(job) => job.run(),
        }
    }
}

fn main() -> ExitCode {
    Program::parse().command.run().map_or_else(Failure::report, ExitCode::from)
}
