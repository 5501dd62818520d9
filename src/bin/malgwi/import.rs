//! `malgwi import`: a spec for tool definitions, with what a log of their calls can teach it.

use std::io::Write;
use std::path::PathBuf;

use anstyle::Style;
use clap::Args;
use malgwi::traffic::{Mined, Miner};
use malgwi::{ImportError, Imported};

use crate::failure::{Failure, Outcome, warn};
use crate::input::Files;
use crate::terminal::{FAINT, STRONG, Table, counted, print};
use crate::{text_file, traffic_log};

#[derive(Args)]
#[command(
    after_help = "Example:\n  malgwi import tools.json > spec.yaml\n  malgwi import tools.json --traffic calls.jsonl > spec.yaml"
)]
pub struct Import {
    /// The definitions in JSON, or a JSON Schema from pydantic or zod; - for standard input. Or a .yml file of Rasa or hassil
    tools: PathBuf,
    /// More files of Rasa or hassil, such as domain.yml
    #[arg(value_name = "YAML", conflicts_with = "traffic")]
    more: Vec<PathBuf>,
    /// Mine examples and names from these logs of an LLM's conversations; - for standard input
    #[arg(long, value_name = "LOG", num_args = 1..)]
    traffic: Vec<PathBuf>,
    /// The most examples for a command
    #[arg(long, value_name = "N", requires = "traffic", default_value_t = Miner::EXAMPLES)]
    examples: usize,
    /// Mine every line, and hold none out for `audit`
    #[arg(long, requires = "traffic")]
    whole: bool,
    #[command(flatten)]
    files: Files,
}

impl Import {
    pub fn run(self) -> Result<Outcome, Failure> {
        let tools = text_file::read(&self.tools, self.files.encoding)?;
        if !self.traffic.is_empty() {
            return self.mine(&tools);
        }
        let is_yaml = self
            .tools
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case("yml") || own.eq_ignore_ascii_case("yaml"));
        let imported = if is_yaml || !self.more.is_empty() {
            self.intents(tools)?
        } else {
            malgwi::import(&tools).map_err(|error| Failure::of_file(&self.tools, error))?
        };
        imported.warnings.iter().for_each(warn);
        print(imported.spec)?;
        Ok(Outcome::Clean)
    }

    fn intents(&self, first: String) -> Result<Imported, Failure> {
        let more = self.more.iter().map(|path| text_file::read(path, self.files.encoding));
        let files: Vec<_> = [Ok(first)].into_iter().chain(more).collect::<Result<_, _>>()?;
        malgwi::import_intents(&files.iter().map(String::as_str).collect::<Vec<_>>()).map_err(|error| match error {
            ImportError::NotYaml { file: place @ 1.., .. } => Failure::of_file(&self.more[place - 1], error),
            _ => Failure::of_file(&self.tools, error),
        })
    }

    fn mine(&self, tools: &str) -> Result<Outcome, Failure> {
        let refusal = |error| Failure::of_file(&self.tools, error);
        let miner = Miner::new(tools).map_err(refusal)?.examples(self.examples);
        let mut miner = if self.whole { miner.whole() } else { miner };
        traffic_log::read(&self.traffic, self.files.encoding, |line| match line {
            Some(line) => miner.read(line),
            None => miner.skip_broken(),
        })?;
        let mined = miner.finish().map_err(refusal)?;
        mined.warnings.iter().for_each(warn);
        let _ = anstream::stderr().write_all(report(&mined).as_bytes());
        let has_examples = mined.commands.iter().any(|command| command.examples > 0);
        if !has_examples {
            warn("the log gave no example; it should have a conversation with its tool calls on each line, as JSON");
        }
        Outcome::clean_if(has_examples).after(print(mined.spec))
    }
}

fn report(mined: &Mined) -> String {
    let mut table = Table::default();
    table.row(["command", "  calls", "examples", "learned"].map(|heading| (STRONG, heading)));
    for command in &mined.commands {
        let cells = [command.name.clone(), format!("{:>7}", command.calls), format!("{:>8}", command.examples)];
        table.row(cells.iter().map(|cell| (Style::new(), &**cell)).chain([(FAINT, &*command.notes.join("; "))]));
    }
    format!(
        "{table}{}\n{} gave {} and {} to ignore. Something private was replaced in {}.\n",
        traffic_log::passed_over(&mined.passed_over),
        counted(mined.lines as usize, "line"),
        counted(mined.commands.iter().map(|command| command.examples).sum(), "example"),
        counted(mined.ignored, "message"),
        mined.masked,
    )
}
