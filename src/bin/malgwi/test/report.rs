//! The outcome of a run of cases, for a person or for a program.

use std::fmt::{self, Display};

use anstyle::Style;
use malgwi::internal::{Expected, ExpectedCall, expected};
use malgwi::{Status, Trial, Verdict};
use serde::Serialize;
use serde_json::{Value, json};

use super::case_file::Entry;
use super::score::{Scoreboard, Tally};
use crate::input::json;
use crate::terminal::{BAD, FAINT, GOOD, Printable, STRONG, Table, WAITING, counted, plain};

const COLUMNS: [&str; 6] = ["cases", "right", "deferred", "lost", "wrong", "needs LLM"];

pub struct Report<'a> {
    pub passed: bool,
    pub board: Scoreboard,
    /// The spec's own.
    pub confidence: f64,
    pub by_confidence: Vec<(f64, Tally)>,
    pub failures: Vec<(&'a Entry, &'a Trial)>,
    pub llm: Option<Spending>,
    pub bad_lines: usize,
}

/// What an LLM was asked about the last message of each case.
#[derive(Default, Serialize)]
pub struct Spending {
    calls: u64,
    cached: u64,
    prompt_tokens: u64,
    completion_tokens: u64,
    errors: usize,
}

impl Spending {
    /// `None` for a run with no LLM.
    pub fn of(trials: &[Trial]) -> Option<Self> {
        let mut total: Option<Self> = None;
        for usage in trials.iter().filter_map(|trial| trial.result.as_ref().ok()?.llm()) {
            let total = total.get_or_insert_default();
            total.calls += usage.calls;
            total.cached += usage.cached;
            total.prompt_tokens += usage.prompt_tokens;
            total.completion_tokens += usage.completion_tokens;
            total.errors += usage.errors.len();
        }
        total
    }
}

impl Report<'_> {
    pub fn to_json(&self) -> String {
        let failure = |(entry, trial): &(&Entry, &Trial)| {
            let error =
                |error: &malgwi::RequestError| json!({"error": {"code": error.code(), "message": error.to_string()}});
            let result = trial.result.as_ref().map_or_else(error, |parsed| json!(parsed));
            json!({"place": entry.place, "verdict": trial.verdict, "case": entry.case, "result": result})
        };
        let row = |(confidence, total): &(f64, Tally)| json!({"confidence": confidence, "total": total});
        json::line(&json!({
            "passed": self.passed,
            "total": self.board.total,
            "by_command": self.board.by_command,
            "by_tag": self.board.by_tag,
            "by_confidence": self.by_confidence.iter().map(row).collect::<Value>(),
            "failures": self.failures.iter().map(failure).collect::<Value>(),
            "llm": self.llm,
            "bad_lines": self.bad_lines,
        }))
    }

    /// Thresholds that come to the same share a row.
    fn thresholds(&self) -> impl Iterator<Item = (String, &Tally)> {
        self.by_confidence.chunk_by(|a, b| a.1 == b.1).map(|rows| {
            let ((least, tally), (most, _)) = (&rows[0], &rows[rows.len() - 1]);
            let range = if rows.len() == 1 { least.to_string() } else { format!("{least} to {most}") };
            let mark = if (least..=most).contains(&&self.confidence) { " (the spec's)" } else { "" };
            (range + mark, tally)
        })
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.failures.iter().try_for_each(|(entry, trial)| write_failure(f, entry, trial))?;
        let mut table = Table::default();
        add_section(&mut table, "command", self.board.by_command.iter());
        add_section(&mut table, "tag", self.board.by_tag.iter());
        let title = if self.llm.is_some() { "confidence (rules alone)" } else { "confidence" };
        add_section(&mut table, title, self.thresholds());
        let total = &self.board.total;
        let share = |count| format!("{:.1}%", total.percent(count));
        let [right, deferred, lost, wrong, needs_llm] =
            [total.right, total.deferred, total.lost, total.wrong, total.needs_llm].map(share);
        let (style, outcome) = if self.passed { (GOOD, "passed") } else { (BAD, "failed") };
        write!(f, "{table}")?;
        if let Some(Spending { calls, cached, prompt_tokens, completion_tokens, errors }) = &self.llm {
            let (tokens, errors) = (prompt_tokens + completion_tokens, counted(*errors, "error"));
            writeln!(f, "LLM: {calls} asked, {cached} cached, {tokens} tokens, {errors}")?;
        }
        write!(f, "{style}{outcome}{style:#}: {}, ", counted(total.cases, "case"))?;
        write!(f, "{right} right, {deferred} deferred, {lost} lost, {wrong} wrong; {needs_llm} need an LLM")?;
        if self.bad_lines > 0 {
            write!(f, "; {}", counted(self.bad_lines, "bad line"))?;
        }
        writeln!(f)
    }
}

fn add_section<'a>(table: &mut Table, title: &str, rows: impl Iterator<Item = (impl AsRef<str>, &'a Tally)>) {
    let mut rows = rows.peekable();
    if rows.peek().is_none() {
        return;
    }
    table.row([title].into_iter().chain(COLUMNS).map(|heading| (STRONG, heading)));
    for (name, tally) in rows {
        let counts = [tally.cases, tally.right, tally.deferred, tally.lost, tally.wrong, tally.needs_llm];
        let styles = [Style::new(), Style::new(), WAITING, WAITING, BAD, Style::new()];
        let cells = std::array::from_fn::<_, { COLUMNS.len() }, _>(|at| {
            (if counts[at] == 0 { FAINT } else { styles[at] }, format!("{:>1$}", counts[at], COLUMNS[at].len()))
        });
        let cells = cells.iter().map(|(style, cell)| (*style, cell.as_str()));
        table.row([(Style::new(), name.as_ref())].into_iter().chain(cells));
    }
    table.row([]);
}

fn write_failure(f: &mut fmt::Formatter<'_>, Entry { place, case }: &Entry, trial: &Trial) -> fmt::Result {
    let style = if trial.verdict == Verdict::Wrong { BAD } else { WAITING };
    let id = case.request.id.as_ref().map(|id| format!(" ({})", plain(id))).unwrap_or_default();
    writeln!(f, "{style}{}{style:#} {}{}", trial.verdict.as_str(), Printable(place), Printable(&id))?;
    let mut table = Table::default();
    let mut row = |label, text: &str| table.row([(FAINT, label), (Style::new(), text)]);
    case.before.iter().filter_map(|turn| turn.get("text")?.as_str()).for_each(|text| row("  before", text));
    case.request.text.iter().for_each(|text| row("  message", text));
    case.request.command.iter().for_each(|name| row("  call", &format!("{name} {}", json!(case.request.params))));
    row("  expected", &summary(expected(case)));
    match &trial.result {
        Ok(parsed) => {
            row("  actual", &summary(&parsed.into()));
            parsed.fragments().iter().for_each(|fragment| row("  unread", &fragment.text));
            let problems = parsed.calls().iter().flat_map(|call| call.problems());
            problems.filter(|_| parsed.fragments().is_empty()).for_each(|problem| row("  problem", &problem.message));
            let errors = parsed.llm().into_iter().flat_map(|usage| &usage.errors);
            errors.for_each(|error| row("  llm", &format!("{}: {}", error.model, error.message)));
        }
        Err(error) => row("  error", &error.to_string()),
    }
    writeln!(f, "{table}")
}

/// Values are in JSON, so that `3` can be told from `"3"`.
fn summary(result: &Expected) -> String {
    let call = |call: &ExpectedCall| match &call.params {
        Some(params) => format!("{} {}", call.command, json!(params)),
        None => call.command.clone(),
    };
    let calls: Vec<_> = result.calls.iter().map(call).collect();
    format!("{} {}", result.status.map_or("none", Status::as_str), calls.join(", ")).trim_end().to_owned()
}
