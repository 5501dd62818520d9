//! The report of an audit in words, for a terminal and for the web page.

use anstyle::Style;
use malgwi::traffic::{AuditReport, CommandReport, ToolCall};

use crate::terminal::{FAINT, STRONG, Table, counted, plain};
use crate::traffic_log;

pub const HEADINGS: [&str; 6] = ["command", "messages", "settled", "agree", "bound", "verdict"];
/// Of each command's disagreements, and of the misses. `--json` and `--html` have more.
const SHOWN: (usize, usize) = (3, 10);

pub fn share(part: u64, whole: u64) -> String {
    if whole == 0 { "-".into() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
}

/// Rounded up, so that it is still a bound.
pub fn bound(bound: f64) -> String {
    format!("{:.1}%", (bound * 1000.0).ceil() / 10.0)
}

pub fn row(command: &CommandReport) -> [String; 6] {
    let CommandReport { name, messages, current, .. } = command;
    let verdict = match (&command.proven, command.needs) {
        (Some(proven), _) => {
            let settled = share(proven.settled, *messages);
            format!("proven at {}: settles {settled}, bound {}", proven.confidence, bound(proven.bound))
        }
        (None, Some(more)) => format!("left to the LLM: needs {} of its own", counted(more as usize, "more line")),
        (None, None) => "left to the LLM: disagrees too often".into(),
    };
    let (settled, agree) =
        (share(current.settled, *messages), share(current.settled - current.disagreed, current.settled));
    let bound = if current.settled == 0 { "-".into() } else { bound(current.bound) };
    [name.clone(), messages.to_string(), settled, agree, bound, verdict]
}

pub fn calls(calls: &[ToolCall]) -> String {
    let call = |call: &ToolCall| {
        let arguments: Vec<_> =
            call.arguments.iter().map(|(name, value)| format!("{name}: {}", plain(value))).collect();
        format!("{}({})", call.name, arguments.join(", "))
    };
    if calls.is_empty() { "no call".into() } else { calls.iter().map(call).collect::<Vec<_>>().join("  ") }
}

pub fn summary(report: &AuditReport) -> Vec<String> {
    let AuditReport { messages, saved, saved_if_proven, undated, .. } = *report;
    if messages == 0 {
        let cause = if report.is_mined {
            "the spec was mined from all of this log, so audit it on another"
        } else {
            "no line has a user's message with the LLM's answer"
        };
        return vec![format!("Nothing was audited: {cause}.")];
    }
    let held_out = if report.is_mined { " that mining held out" } else { "" };
    let mut lines = vec![
        format!(
            "Of {}{held_out}, the spec saves {saved} LLM calls ({}).",
            counted(messages as usize, "message"),
            share(saved, messages)
        ),
        format!(
            "With {:.0}% confidence in at most {} disagreement for each command, it saves {saved_if_proven} ({}).",
            report.level * 100.0,
            bound(report.max_wrong - f64::EPSILON),
            share(saved_if_proven, messages),
        ),
    ];
    if undated > 0 {
        lines.push(format!(
            "{undated} of the disagreements have a time in them, on lines with no `timestamp` to read it by."
        ));
    }
    lines
}

pub fn report(report: &AuditReport, is_written: bool) -> String {
    let (mut table, mut disagreements, mut misses) = (Table::default(), Table::default(), Table::default());
    table.row(HEADINGS.map(|heading| (STRONG, heading)));
    for command in &report.commands {
        let mut cells = row(command);
        (1..5).for_each(|at| cells[at] = format!("{:>1$}", cells[at], HEADINGS[at].len().max(6)));
        table.row(cells.iter().map(|cell| (Style::new(), &**cell)));
        for own in command.disagreements.iter().take(SHOWN.0) {
            disagreements.row([(FAINT, &*format!("{:>7}", own.count)), (Style::new(), &own.message)]);
            disagreements.row([(FAINT, "  rules"), (Style::new(), &*calls(&own.rules))]);
            disagreements.row([(FAINT, "    LLM"), (Style::new(), &*calls(&own.llm))]);
        }
    }
    for miss in report.misses.iter().take(SHOWN.1) {
        misses.row([(FAINT, &*format!("{:>7}", miss.count)), (FAINT, &miss.command), (Style::new(), &miss.message)]);
    }
    let section = |title: &str, table: Table| match table.to_string() {
        rows if rows.is_empty() => rows,
        rows => format!("\n{STRONG}{title}:{STRONG:#}\n{rows}"),
    };
    let advice = match report.commands.iter().any(|own| own.confidence() != own.current.confidence) {
        true if is_written => "The spec now has these verdicts.\n",
        true if report.messages > 0 => "--write puts these verdicts into the spec.\n",
        _ => "",
    };
    format!(
        "{table}{}{}{}\n{}\n{advice}",
        section("Disagreements", disagreements),
        section("Commonest misses", misses),
        traffic_log::passed_over(&report.passed_over),
        summary(report).join("\n"),
    )
}
