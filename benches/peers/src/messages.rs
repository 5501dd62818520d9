//! The distinct messages of the example applications and of the evaluation sets.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use malgwi::{Case, Parser, Request};

use crate::Fallible;

pub struct Application {
    pub spec: PathBuf,
    pub parser: Parser,
    pub requests: Vec<Request>,
}

pub fn applications() -> Fallible<Vec<Application>> {
    let mut folders = subfolders(Path::new("examples"))?;
    for set in subfolders(Path::new("evaluation"))? {
        folders.extend(subfolders(&set)?);
    }
    let mut seen = HashSet::new();
    let load = |folder: &PathBuf| {
        let mut requests = Vec::new();
        for line in fs::read_to_string(folder.join("cases.jsonl"))?.lines() {
            let case = Case::from_json(line)?;
            requests.extend((case.before.is_empty() && seen.insert(case.request.text.clone())).then_some(case.request));
        }
        let spec = folder.join("spec.yaml");
        Ok(Application { parser: Parser::from_path(&spec)?, spec, requests })
    };
    folders.iter().filter(|folder| folder.join("spec.yaml").exists()).map(load).collect()
}

pub fn text(request: &Request) -> &str {
    request.text.as_deref().unwrap_or_default()
}

fn subfolders(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut folders: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    folders.retain(|path| path.is_dir());
    folders.sort();
    Ok(folders)
}
