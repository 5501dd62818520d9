//! How a job ends, and the exit status for it.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::terminal::{BAD, Printable, WAITING};

/// The end of a job that ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Clean,
    /// A line was bad, or the job found what it looks for.
    Faults,
}

impl Outcome {
    pub fn clean_if(is_clean: bool) -> Self {
        if is_clean { Self::Clean } else { Self::Faults }
    }

    /// This outcome, once its report is printed. A reader who stops early must not turn faults into a pass.
    pub fn after(self, printed: io::Result<()>) -> Result<Self, Failure> {
        match printed.map_err(Failure::from) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self),
            Err(failure) => Err(failure),
        }
    }
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Clean => Self::SUCCESS,
            Outcome::Faults => Self::FAILURE,
        }
    }
}

/// Why a job could not run to its end.
#[derive(Debug)]
pub enum Failure {
    /// Whoever read the output has had enough, as `head` does.
    ClosedPipe,
    Refused(String),
}

impl Failure {
    pub fn refused(reason: impl Display) -> Self {
        Self::Refused(reason.to_string())
    }

    pub fn of_file(path: &Path, reason: impl Display) -> Self {
        Self::Refused(format!("{}: {reason}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Refused(reason) => {
                complain(&reason);
                ExitCode::from(2)
            }
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::refused(error) }
    }
}

/// Writes a remark to standard error, apart from the job's output.
pub fn warn(remark: impl Display) {
    let _ = writeln!(anstream::stderr(), "{WAITING}warning{WAITING:#}: {}", Printable(&remark.to_string()));
}

/// Writes an error to standard error. One that is already laid out, as a spec's is, keeps its form.
pub fn complain(reason: &str) {
    let mut text = if reason.starts_with("error: ") { String::new() } else { format!("{BAD}error{BAD:#}: ") };
    text.extend(reason.lines().map(|line| format!("{}\n", Printable(line))));
    // With standard error gone, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
