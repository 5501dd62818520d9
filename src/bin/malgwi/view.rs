//! Results as a person reads them.

use anstyle::Style;
use malgwi::{Explanation, Parsed, Status, Word, WordRole};
use serde_json::{Map, Value};

use crate::terminal::{BAD, FAINT, GOOD, Printable, STRONG, Table, WAITING, plain, printable, width};

/// The columns after which the words of an explanation go on in the next row.
const ROW_WIDTH: usize = 100;

pub fn style_of(status: Status) -> Style {
    match status {
        Status::Ok => GOOD,
        Status::Invalid | Status::Denied => BAD,
        Status::Ignored => FAINT,
        _ => WAITING,
    }
}

pub fn result(parsed: &Parsed) -> String {
    let mut table = Table::default();
    for call in parsed.calls() {
        table.row([
            (style_of(call.status()), call.status().as_str()),
            (STRONG, call.command()),
            (Style::new(), &values(call.params())),
        ]);
        if let Some(at) = call.at() {
            table.row([(FAINT, "at"), (Style::new(), &at.to_rfc3339())]);
        }
        if let Some(replaced) = call.replaces() {
            let params = values(&replaced.params);
            table.row([(FAINT, "replaces"), (Style::new(), &replaced.command), (Style::new(), &params)]);
        }
    }
    if parsed.calls().iter().all(|call| call.status() != parsed.status()) {
        table.row([(style_of(parsed.status()), parsed.status().as_str())]);
    }
    for fragment in parsed.fragments() {
        table.row([(FAINT, "unread"), (Style::new(), &fragment.text)]);
    }
    for error in parsed.llm().iter().flat_map(|usage| &usage.errors) {
        table.row([(BAD, "llm"), (Style::new(), &format!("{}: {}", error.model, error.message))]);
    }
    if !parsed.reply().is_empty() {
        table.row([(FAINT, "reply"), (Style::new(), parsed.reply())]);
    }
    table.to_string()
}

fn values(params: &Map<String, Value>) -> String {
    params.iter().map(|(name, value)| format!("{name}: {}", plain(value))).collect::<Vec<_>>().join("   ")
}

/// Each word over a line and its label, and then the notes and the result.
pub fn explanation(explanation: &Explanation) -> String {
    let mut shown = String::new();
    let mut row: [String; 4] = Default::default();
    let mut used = 0;
    for word in &explanation.words {
        let (style, label) = label_of(word);
        let mended = word.mended.as_ref().map(|mended| format!("→ {}", Printable(mended))).unwrap_or_default();
        let text = printable(&word.text);
        let cells = [
            (Style::new(), text.clone()),
            (style, "─".repeat(width(&text).max(1))),
            (style, printable(label)),
            (WAITING, mended),
        ];
        let column = cells.iter().map(|(_, cell)| width(cell)).max().unwrap_or(0) + 2;
        if used > 0 && used + column > ROW_WIDTH {
            (shown, used) = (shown + &lines(&std::mem::take(&mut row)), 0);
        }
        for (line, (style, cell)) in row.iter_mut().zip(cells) {
            let styled = if cell.is_empty() { String::new() } else { format!("{style}{cell}{style:#}") };
            line.extend([styled, " ".repeat(column - width(&cell))]);
        }
        used += column;
    }
    shown += &lines(&row);
    shown.extend(explanation.notes.iter().map(|note| format!("{FAINT}{}{FAINT:#}\n", Printable(note))));
    shown + &result(&explanation.parsed)
}

fn lines(row: &[String]) -> String {
    row.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

fn label_of(word: &Word) -> (Style, &str) {
    let label = word.label.as_deref().unwrap_or_default();
    match word.role {
        WordRole::Command => (STRONG, "command"),
        WordRole::Value => (GOOD, label),
        WordRole::Unread => (BAD, "unread"),
        WordRole::Aside => (FAINT, "aside"),
        WordRole::Withdrawn => (FAINT, "replaced"),
        _ => (FAINT, ""),
    }
}
