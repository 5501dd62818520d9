//! Reads the tab-separated tables in `lexicons/`.

use std::fs;
use std::path::{Path, PathBuf};

pub struct Row {
    place: String,
    cells: Vec<String>,
}

impl Row {
    /// Empty cells at the end of a row may be left off.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The items of a cell, which a comma and a space separate.
    pub fn list(&self, column: usize) -> impl Iterator<Item = &str> {
        self.cell(column).split(", ").map(str::trim).filter(|item| !item.is_empty())
    }

    /// Stops the build, naming the row.
    pub fn reject(&self, reason: &str) -> ! {
        panic!("{}: {reason}", self.place)
    }
}

/// The rows of one file of `lexicons/`, or of every file in one folder, less comments.
pub fn rows(name: &str) -> Vec<Row> {
    files(&Path::new("lexicons").join(name)).iter().flat_map(|path| file_rows(path)).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(folder) = fs::read_dir(path) else {
        return vec![path.to_owned()];
    };
    let mut paths: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "tsv"));
    paths.sort();
    paths
}

fn file_rows(path: &Path) -> Vec<Row> {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    (1..)
        .zip(text.trim_start_matches('\u{FEFF}').lines())
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(number, line)| Row {
            place: format!("{}:{number}", path.display()),
            cells: line.split('\t').map(|cell| cell.trim().to_owned()).collect(),
        })
        .collect()
}
