//! `malgwi repl`: a conversation with a spec that is being written.

mod desk;
mod directive;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use malgwi::Request;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::failure::{Failure, Outcome, complain};
use crate::input::lines::Lines;
use crate::input::{Files, RequestFlags};
use crate::llm::LlmFlags;
use crate::terminal::{FAINT, print};
use desk::Desk;
use directive::Directive;

#[derive(Args)]
#[command(after_help = format!("{}\nExample:\n  malgwi repl spec.yaml --roles admin", directive::HELP))]
pub struct Repl {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Where :save puts cases [default: cases.jsonl beside the spec]
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// Keep the lines that were typed in this file, for the next time
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    flags: RequestFlags,
    #[command(flatten)]
    llm: LlmFlags,
}

/// Whether the conversation goes on after a line.
#[derive(PartialEq)]
enum Next {
    Continue,
    Quit,
}

impl Repl {
    pub fn run(self) -> Result<Outcome, Failure> {
        let cases = self.cases.clone().unwrap_or_else(|| self.spec.with_file_name("cases.jsonl"));
        let keys = self.flags.complete(Request::default());
        let mut desk = Desk::open(&self.spec, self.files.encoding, cases, keys, self.llm.open()?)?;
        if io::stdin().is_terminal() {
            self.converse(&mut desk)?
        } else {
            self.follow_script(&mut desk)?
        }
        Ok(Outcome::clean_if(desk.is_clean || io::stdin().is_terminal()))
    }

    fn converse(&self, desk: &mut Desk) -> Result<(), Failure> {
        let config = Config::builder().auto_add_history(true).build();
        let mut editor = DefaultEditor::with_config(config).map_err(Failure::refused)?;
        if let Some(path) = self.history.as_ref().filter(|path| path.exists()) {
            editor.load_history(path).map_err(|error| Failure::of_file(path, error))?;
        }
        print(format!("{FAINT}Type a message, or :help.{FAINT:#}\n"))?;
        loop {
            match editor.readline("> ") {
                Ok(line) if take(desk, Ok(&line))? == Next::Quit => break,
                Ok(_) | Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => break,
                Err(error) => return Err(Failure::refused(error)),
            }
        }
        self.history
            .iter()
            .try_for_each(|path| editor.save_history(path).map_err(|error| Failure::of_file(path, error)))
    }

    fn follow_script(&self, desk: &mut Desk) -> Result<(), Failure> {
        let mut lines = Lines::new(io::stdin().lock(), self.files.encoding, malgwi::Limits::default().request_bytes)?;
        while let Some(batch) = lines.next_batch()? {
            for line in &batch {
                let text = line.text.as_deref().map_err(|fault| format!("line {}: {fault}", line.number));
                if take(desk, text)? == Next::Quit {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

/// A line that goes wrong is told of, and does not end the conversation.
fn take(desk: &mut Desk, line: Result<&str, String>) -> Result<Next, Failure> {
    match line.and_then(Directive::parse).map_err(Failure::Refused) {
        Ok(Directive::Quit) => return Ok(Next::Quit),
        directive => match directive.and_then(|directive| desk.follow(directive)) {
            Ok(()) => {}
            Err(Failure::Refused(reason)) => {
                desk.is_clean = false;
                complain(&reason);
            }
            Err(failure) => return Err(failure),
        },
    }
    Ok(Next::Continue)
}
