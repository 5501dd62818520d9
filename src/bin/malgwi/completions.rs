//! `malgwi completions`: a script with which a shell completes subcommands and flags.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::Program;
use crate::failure::{Failure, Outcome};
use crate::terminal::print;

#[derive(Args)]
#[command(after_help = "Example:\n  malgwi completions bash > malgwi.bash")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Outcome, Failure> {
        // The generator panics at a failed write, so it gets memory and not the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Program::command(), "malgwi", &mut script);
        print(String::from_utf8_lossy(&script))?;
        Ok(Outcome::Clean)
    }
}
