//! The `--llm` and `--log` flags, and a parser that obeys them. Any subcommand that parses can take them.

#[cfg(feature = "llm")]
pub mod client;
pub mod log;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::Args;
use malgwi::{Explanation, Parsed, Parser, Prompts, Request, RequestError, internal};

use crate::failure::{Failure, complain};
use log::Log;

#[derive(Args, Default)]
#[command(next_help_heading = "LLM")]
pub struct LlmFlags {
    #[cfg(feature = "llm")]
    #[command(flatten)]
    client: client::ClientFlags,
    /// A folder with prompts that replace the built-in ones: route.txt, choice.txt, label.txt,
    /// phrase.txt, excerpt.txt
    #[arg(long, value_name = "DIR")]
    prompts: Option<PathBuf>,
    /// Append a masked line of JSON for each message to this file, for `malgwi learn`
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

/// What the flags have set up. It is given the parser each time, so that a spec can be reloaded.
pub struct Fallback {
    #[cfg(feature = "llm")]
    pub llm: Option<malgwi::llm::Llm>,
    prompts: Option<Prompts>,
    /// Emptied when a write fails, so that the failure is told once.
    log: Option<Mutex<Option<Log>>>,
}

impl LlmFlags {
    pub fn open(&self) -> Result<Fallback, Failure> {
        self.open_with_log(self.log.as_deref())
    }

    pub fn open_with_log(&self, log: Option<&Path>) -> Result<Fallback, Failure> {
        Ok(Fallback {
            #[cfg(feature = "llm")]
            llm: self.client.build()?,
            prompts: self.prompts.as_deref().map(read_prompts).transpose()?,
            log: log.map(Log::open).transpose()?.map(|log| Mutex::new(Some(log))),
        })
    }
}

impl Fallback {
    /// Gives a parser the prompts of `--prompts`. Call it on each spec that is loaded.
    pub fn prepare(&self, parser: Parser) -> Parser {
        self.prompts.iter().cloned().fold(parser, Parser::with_prompts)
    }

    pub fn parse(&self, parser: &Parser, request: &Request) -> Result<Parsed, RequestError> {
        let logged = |parsed: &Parsed| self.log(parser, request, parsed);
        #[cfg(feature = "llm")]
        if let Some(llm) = &self.llm {
            return llm.parse_blocking(parser, request).inspect(logged);
        }
        parser.parse(request).inspect(logged)
    }

    pub fn explain(&self, parser: &Parser, request: &Request) -> Result<Explanation, RequestError> {
        let logged = |explanation: &Explanation| self.log(parser, request, &explanation.parsed);
        #[cfg(feature = "llm")]
        if let Some(llm) = &self.llm {
            return internal::explain_with(llm, parser, request).inspect(logged);
        }
        parser.explain(request).inspect(logged)
    }

    fn log(&self, parser: &Parser, request: &Request, parsed: &Parsed) {
        if self.keeps_log() && !parsed.text().trim().is_empty() {
            self.append(&format!("{}\n", parser.log_entry(request, parsed)));
        }
    }

    pub fn keeps_log(&self) -> bool {
        self.log.is_some()
    }

    pub fn append(&self, line: &str) {
        let Some(log) = &self.log else { return };
        let mut log = log.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(Err(error)) = log.as_mut().map(|log| log.append(line)) {
            complain(&format!("cannot write the log, and will not try again: {error}"));
            *log = None;
        }
    }
}

fn read_prompts(folder: &Path) -> Result<Prompts, Failure> {
    let (mut prompts, mut found) = (Prompts::default(), 0);
    for name in internal::PROMPT_NAMES {
        let path = folder.join(name).with_extension("txt");
        let refuse = |reason: &dyn std::fmt::Display| Failure::refused(format!("{}: {reason}", path.display()));
        match fs::read_to_string(&path) {
            Ok(template) => {
                (prompts, found) = (prompts.with(name, &template).map_err(|error| refuse(&error))?, found + 1)
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(refuse(&error)),
        }
    }
    if found == 0 {
        return Err(Failure::refused(format!("{} holds no prompt, such as route.txt", folder.display())));
    }
    Ok(prompts)
}
