//! `malgwi test`: how a spec does on files of cases.

mod case_file;
mod report;
mod score;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use malgwi::{Case, Parser, Request, Trial, Verdict, internal};

use crate::failure::{Failure, Outcome, complain};
use crate::input::{Files, RequestFlags, batch};
use crate::llm::LlmFlags;
use crate::spec_file;
use crate::terminal::print;
use case_file::Entry;
use report::{Report, Spending};
use score::{Scoreboard, Tally};

/// The values of `confidence` that are tried besides the spec's own.
const THRESHOLDS: [f64; 7] = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];
/// A shorter run is over before a progress bar could be read.
const LONG_RUN: Duration = Duration::from_secs(1);

#[derive(Args)]
#[command(after_help = r#"Example:
  malgwi test spec.yaml cases.jsonl

A case is one line of JSON:
  {"text": "타이머 5분", "expect": {"status": "ok", "calls": [{"command": "set_timer", "params": {"length": "PT5M"}}]}}"#)]
pub struct Test {
    /// The spec, in YAML or JSON
    spec: PathBuf,
    /// Files with a case on each line; - for standard input
    #[arg(required = true)]
    cases: Vec<PathBuf>,
    /// Run only the cases that have one of these tags, with commas between
    #[arg(long, alias = "tag", value_delimiter = ',')]
    tags: Vec<String>,
    /// Pass with this share of the cases right
    #[arg(long, value_name = "PERCENT", default_value_t = 100.0, value_parser = percent)]
    min_right: f64,
    /// Pass with this share of the cases wrong
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0, value_parser = percent)]
    max_wrong: f64,
    /// Print this many failures, the worst first [default: all]
    #[arg(long, value_name = "N")]
    show: Option<usize>,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    flags: RequestFlags,
    #[command(flatten)]
    llm: LlmFlags,
}

impl Test {
    pub fn run(self) -> Result<Outcome, Failure> {
        let fallback = self.llm.open()?;
        let parser = fallback.prepare(spec_file::load(&self.spec, self.files.encoding)?);
        let (entries, bad_lines) = self.read_cases()?;
        bad_lines.iter().for_each(|line| complain(line));
        if entries.is_empty() {
            complain(if self.tags.is_empty() { "there are no cases to run" } else { "no case has one of these tags" });
            return Ok(Outcome::Faults);
        }
        let confidence = internal::confidence(parser.spec());
        let thresholds = thresholds(confidence);
        let progress = progress_bar(entries.len() * (1 + thresholds.len()));
        let respond = |request: &Request| {
            if request.command.is_some() { parser.validate(request) } else { fallback.parse(&parser, request) }
        };
        let trials = run_all(&entries, &progress, |case| case.run(respond));
        let mut board = Scoreboard::default();
        entries.iter().zip(&trials).for_each(|(entry, trial)| board.add(&entry.case, trial));
        let by_confidence = by_confidence(parser, &thresholds, &entries, &progress);
        progress.finish_and_clear();

        let mut failures: Vec<_> =
            entries.iter().zip(&trials).filter(|(_, own)| own.verdict != Verdict::Right).collect();
        failures.sort_by_key(|(_, trial)| std::cmp::Reverse(trial.verdict));
        failures.truncate(self.show.unwrap_or(usize::MAX));
        let passed = bad_lines.is_empty() && self.accepts(&board.total);
        let (llm, bad_lines) = (Spending::of(&trials), bad_lines.len());
        let report = Report { passed, board, confidence, by_confidence, failures, llm, bad_lines };
        Outcome::clean_if(passed).after(print(if self.json { report.to_json() } else { report.to_string() }))
    }

    /// The cases to run, and what is wrong with each line that is none.
    fn read_cases(&self) -> Result<(Vec<Entry>, Vec<String>), Failure> {
        let (mut entries, mut bad_lines) = (Vec::new(), Vec::new());
        for path in &self.cases {
            for line in case_file::read(path, self.files.encoding)? {
                line.map_or_else(|fault| bad_lines.push(fault), |entry| entries.push(entry));
            }
        }
        entries.retain(|entry| self.tags.is_empty() || entry.case.tags.iter().any(|tag| self.tags.contains(tag)));
        for Entry { case, .. } in &mut entries {
            case.request = self.flags.complete(std::mem::take(&mut case.request));
        }
        Ok((entries, bad_lines))
    }

    fn accepts(&self, total: &Tally) -> bool {
        total.percent(total.right) >= self.min_right && total.percent(total.wrong) <= self.max_wrong
    }
}

fn run_all(entries: &[Entry], progress: &ProgressBar, run: impl Fn(&Case) -> Trial + Sync) -> Vec<Trial> {
    let run_share = |share: &[Entry]| -> Vec<_> {
        share.iter().map(|entry| run(&entry.case)).inspect(|_| advance(progress)).collect()
    };
    batch::in_order(entries, None, run_share).concat()
}

fn thresholds(own: f64) -> Vec<f64> {
    let mut thresholds = [&THRESHOLDS[..], &[own]].concat();
    thresholds.sort_by(f64::total_cmp);
    thresholds.dedup();
    thresholds
}

/// The total under each threshold. It is that of the rules alone, so that an LLM is paid for one run.
fn by_confidence(
    mut parser: Parser,
    thresholds: &[f64],
    entries: &[Entry],
    progress: &ProgressBar,
) -> Vec<(f64, Tally)> {
    let mut rows = Vec::new();
    for &threshold in thresholds {
        parser = internal::with_confidence(parser, threshold);
        let mut tally = Tally::default();
        run_all(entries, progress, |case| parser.test(case)).iter().for_each(|trial| tally.add(trial));
        rows.push((threshold, tally));
    }
    rows
}

fn progress_bar(runs: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%  {eta} left").expect("the template is fixed");
    ProgressBar::with_draw_target(Some(runs as u64), ProgressDrawTarget::hidden()).with_style(style)
}

/// The bar is drawn on standard error once the run has proved long, and only if that is a terminal.
fn advance(progress: &ProgressBar) {
    if progress.is_hidden() && progress.elapsed() > LONG_RUN {
        progress.set_draw_target(ProgressDrawTarget::stderr());
    }
    progress.inc(1);
}

pub fn percent(text: &str) -> Result<f64, &'static str> {
    let share = text.trim_end_matches('%').parse().ok().filter(|share| (0.0..=100.0).contains(share));
    share.ok_or("expected a number from 0 to 100")
}
