//! The specs that are served, by name.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use arc_swap::ArcSwap;
use encoding_rs::Encoding;
use indexmap::IndexMap;
use malgwi::Parser;
use malgwi::internal::fingerprint;
use unicode_normalization::UnicodeNormalization;

use crate::failure::Failure;
use crate::llm::{Fallback, LlmFlags};
use crate::spec_file;

pub struct Specs(IndexMap<String, Arc<Served>>);

pub struct Served {
    pub name: String,
    pub path: PathBuf,
    encoding: Option<&'static Encoding>,
    parser: ArcSwap<Parser>,
    /// Its own, so that no other spec's traffic empties its cache or shows what was asked. It outlives
    /// a reload: an answer is kept by its question's content, and validated each time.
    pub fallback: Fallback,
}

impl Specs {
    pub fn load(paths: &[PathBuf], encoding: Option<&'static Encoding>, flags: &LlmFlags) -> Result<Self, Failure> {
        let mut specs = IndexMap::new();
        for path in paths {
            let (parser, name) = (spec_file::load(path, encoding)?, name_of(path)?);
            let log = flags.log.as_deref().map(|log| log_of(log, &name));
            let fallback = flags.open_with_log(log.as_deref())?;
            let parser = ArcSwap::from_pointee(fallback.prepare(parser));
            let served = Served { name: name.clone(), path: path.clone(), encoding, parser, fallback };
            if let Some(other) = specs.insert(name, Arc::new(served)) {
                return Err(Failure::of_file(path, format!("{} is named {} too", other.path.display(), other.name)));
            }
        }
        Ok(Self(specs))
    }

    pub fn get(&self, name: &str) -> Option<Arc<Served>> {
        self.0.get(name).cloned()
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Served>> {
        self.0.values()
    }

    pub fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

impl Served {
    /// A request keeps the one that it began with.
    pub fn parser(&self) -> Arc<Parser> {
        self.parser.load_full()
    }

    /// Says whether the spec or one of its lexicon files has changed. After a fault, the parser is as it was.
    pub fn reload(&self) -> Result<bool, Failure> {
        let spec = spec_file::read(&self.path, self.encoding)?;
        let has_changed = fingerprint(&spec) != fingerprint(self.parser().spec());
        if has_changed {
            self.parser.store(Arc::new(self.fallback.prepare(Parser::new(spec))));
        }
        Ok(has_changed)
    }
}

fn name_of(path: &Path) -> Result<String, Failure> {
    let mut whole = path::absolute(path)?;
    // Links are followed only where they must be: a link is how a spec is given another name.
    if whole.parent().is_some_and(|folder| folder.ends_with("..")) {
        whole = whole.canonicalize()?;
    }
    let folder = whole.parent().and_then(Path::file_name);
    let name = path.file_stem().map(|stem| folder.filter(|_| stem == "spec").unwrap_or(stem));
    let name = name.and_then(OsStr::to_str).ok_or_else(|| Failure::of_file(path, "its name is not UTF-8"))?;
    Ok(name.nfc().collect())
}

fn log_of(log: &Path, spec: &str) -> PathBuf {
    log.to_str().map_or_else(|| log.to_owned(), |log| log.replace("{spec}", spec).into())
}
