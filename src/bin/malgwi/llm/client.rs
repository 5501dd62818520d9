//! The flags of the built-in client.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use malgwi::llm::{Llm, Provider};
use serde_json::Value;

use crate::failure::Failure;

#[derive(Args, Default)]
pub struct ClientFlags {
    #[command(flatten)]
    chain: Chain,
    /// The time for all the questions of one message [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "models")]
    llm_timeout: Option<Duration>,
    /// How often a call is repeated after a 429, a 5xx or a lost connection [default: 2]
    #[arg(long, value_name = "N", requires = "models")]
    llm_retries: Option<usize>,
    /// The most calls at once to each model [default: 8]
    #[arg(long, value_name = "N", requires = "models")]
    llm_concurrency: Option<NonZeroUsize>,
}

#[derive(Args)]
struct ChainFlags {
    /// Ask this model about what the rules cannot read; repeat it for a chain. Providers: openai,
    /// anthropic, gemini, ollama. With a URL the key comes only from MALGWI_LLM_KEY
    #[arg(long = "llm", value_name = "PROVIDER:MODEL[@URL]")]
    models: Vec<String>,
    /// A field for the requests to the --llm before it, such as reasoning_effort=none; null takes one
    /// out. Before the first --llm, it is for every model
    #[arg(long, value_name = "FIELD=JSON", value_parser = option, requires = "models")]
    llm_option: Vec<(String, Value)>,
}

/// Each model's name and options. Which are whose depends on the order of the flags, which a derive drops.
#[derive(Default)]
struct Chain(Vec<(String, Vec<(String, Value)>)>);

impl FromArgMatches for Chain {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let ChainFlags { models, llm_option } = ChainFlags::from_arg_matches(matches)?;
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let mut chain: Vec<_> = models.into_iter().map(|name| (name, Vec::new())).collect();
        for (option, place) in llm_option.into_iter().zip(places("llm_option")) {
            let owners = match places("models").filter(|&model| model < place).count() {
                0 => &mut chain[..],
                before => &mut chain[before - 1..before],
            };
            owners.iter_mut().for_each(|(_, options)| options.push(option.clone()));
        }
        Ok(Self(chain))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|chain| *self = chain)
    }
}

impl Args for Chain {
    fn augment_args(command: Command) -> Command {
        ChainFlags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        ChainFlags::augment_args_for_update(command)
    }
}

impl ClientFlags {
    pub fn build(&self) -> Result<Option<Llm>, Failure> {
        let mut builder = Llm::builder();
        // Not left to clap, whose errors would repeat a URL with a password in it.
        for (name, options) in &self.chain.0 {
            let provider = Provider::from_env(name).map_err(|error| Failure::refused(format!("--llm: {error}")))?;
            let options = options.iter().cloned();
            builder = builder.model(options.fold(provider, |provider, (field, value)| provider.option(field, value)));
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
        Ok((!self.chain.0.is_empty()).then(|| builder.build()))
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
