//! The `--llm` and `--log` flags, and a parser that obeys them. Any subcommand that parses can take them.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::Args;
use malgwi::{Explanation, Parsed, Parser, Prompts, Request, RequestError, internal};

use crate::failure::{Failure, complain};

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
    log: Option<Mutex<Option<File>>>,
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
            log: log.map(open_log).transpose()?.map(|file| Mutex::new(Some(file))),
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

    /// In one write, so that the lines of several processes do not mingle.
    pub fn append(&self, line: &str) {
        let Some(log) = &self.log else { return };
        let mut file = log.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(Err(error)) = file.as_mut().map(|file| file.write_all(line.as_bytes())) {
            complain(&format!("cannot write the log, and will not try again: {error}"));
            *file = None;
        }
    }
}

fn open_log(path: &Path) -> Result<File, Failure> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.create(true).append(true).open(path);
    file.map_err(|error| Failure::refused(format!("cannot open the log {}: {error}", path.display())))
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

#[cfg(feature = "llm")]
pub mod client {
    use std::num::NonZeroUsize;
    use std::time::Duration;

    use clap::Args;
    use malgwi::llm::{Llm, Provider};
    use serde_json::Value;

    use crate::failure::Failure;

    #[derive(Args, Default)]
    pub struct ClientFlags {
        /// Ask this model about what the rules cannot read; repeat it for a chain. Providers: openai,
        /// anthropic, gemini, ollama. With a URL the key comes only from MALGWI_LLM_KEY
        #[arg(long = "llm", value_name = "PROVIDER:MODEL[@URL]")]
        models: Vec<String>,
        /// The time for all the questions of one message [default: 10]
        #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "models")]
        llm_timeout: Option<Duration>,
        /// How often a call is repeated after a 429, a 5xx or a lost connection [default: 2]
        #[arg(long, value_name = "N", requires = "models")]
        llm_retries: Option<usize>,
        /// The most calls at once to each model [default: 8]
        #[arg(long, value_name = "N", requires = "models")]
        llm_concurrency: Option<NonZeroUsize>,
        /// A field for every request to every model, such as reasoning_effort=none; null takes one out
        #[arg(long, value_name = "FIELD=JSON", value_parser = option, requires = "models")]
        llm_option: Vec<(String, Value)>,
    }

    impl ClientFlags {
        pub fn build(&self) -> Result<Option<Llm>, Failure> {
            let mut builder = Llm::builder();
            // Not left to clap, whose errors would repeat a URL with a password in it.
            for name in &self.models {
                let provider = Provider::from_env(name).map_err(|error| Failure::refused(format!("--llm: {error}")))?;
                let options = self.llm_option.iter().cloned();
                builder =
                    builder.model(options.fold(provider, |provider, (field, value)| provider.option(field, value)));
            }
            if let Some(timeout) = self.llm_timeout {
                builder = builder.timeout(timeout);
            }
            if let Some(retries) = self.llm_retries {
                builder = builder.retries(retries);
            }
            if let Some(calls) = self.llm_concurrency {
                builder = builder.concurrency(calls.get());
            }
            Ok((!self.models.is_empty()).then(|| builder.build()))
        }
    }

    pub fn seconds(text: &str) -> Result<Duration, &'static str> {
        let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0);
        seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("expected seconds, such as 2.5")
    }

    fn option(text: &str) -> Result<(String, Value), &'static str> {
        let (field, value) = text.split_once('=').ok_or("expected FIELD=JSON, such as temperature=0")?;
        Ok((field.to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
    }
}
