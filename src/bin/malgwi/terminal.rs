//! Text for a person's terminal: styles, columns, and users' text made harmless.
//!
//! Styles are always written. `anstream` takes them out again unless the output is a terminal.

use std::fmt::{self, Display, Write as _};
use std::io::{self, Write as _};

use anstyle::{AnsiColor, Style};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WAITING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Writes to standard output. Unlike `print!`, it does not panic at a closed pipe.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut output = anstream::stdout().lock();
    output.write_all(text.to_string().as_bytes())?;
    output.flush()
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a terminal would obey this character, or reorder the line for it, and not show it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Shows text with its control characters escaped.
pub struct Printable<'a>(pub &'a str);

impl Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| if is_control(c) { c.escape_default().fmt(f) } else { f.write_char(c) })
    }
}

pub fn printable(text: &str) -> String {
    Printable(text).to_string()
}

/// The columns that text takes: two for a Hangul syllable or an emoji.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Rows of cells, printed so that the columns line up.
#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<(Style, String)>>,
}

impl Table {
    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = (Style, &'a str)>) {
        let mut row: Vec<_> = cells.into_iter().map(|(style, text)| (style, printable(text))).collect();
        while row.last().is_some_and(|(_, text)| text.is_empty()) {
            row.pop();
        }
        self.rows.push(row);
    }

    /// A row's last cell sets no width, so that one long remark does not push the columns apart.
    fn widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (widest, (_, text)) in widths.iter_mut().zip(&row[..row.len().saturating_sub(1)]) {
                *widest = width(text).max(*widest);
            }
        }
        widths
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.widths();
        for row in &self.rows {
            for (column, (style, text)) in row.iter().enumerate() {
                let gap = if column + 1 < row.len() { widths[column] - width(text) + 2 } else { 0 };
                write!(f, "{style}{text}{style:#}{}", " ".repeat(gap))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// A JSON value without the quotes and braces that only a program needs.
pub fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        // Money and quantities: 30000 KRW.
        Value::Object(parts) if parts.len() == 2 && parts.keys().next().is_some_and(|key| key == "amount") => {
            parts.values().map(plain).collect::<Vec<_>>().join(" ")
        }
        Value::Object(parts) => {
            parts.iter().map(|(key, part)| format!("{key} {}", plain(part))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}
