//! What messages mean, through [`malgwi::Parser`].

mod applications;
mod borders;
mod corpus;
mod normalizing;
mod reasons;
mod unasked;

use std::path::{Path, PathBuf};

use chrono::DateTime;
use malgwi::{Case, Parser, Request};

/// A Wednesday morning in Seoul.
const NOW: &str = "2027-03-10T10:00:00+09:00";

fn request(text: &str) -> Request {
    Request::new(text).now(DateTime::parse_from_rfc3339(NOW).unwrap())
}

fn path(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)
}

fn parser(folder: &Path) -> Parser {
    Parser::from_path(folder.join("spec.yaml")).unwrap()
}

fn cases(folder: &Path) -> Vec<Case> {
    let file = std::fs::read_to_string(folder.join("cases.jsonl")).unwrap();
    file.lines().map(|line| Case::from_json(line).unwrap()).collect()
}
