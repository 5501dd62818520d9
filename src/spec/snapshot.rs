//! A spec and its lexicon files in memory, to be edited and tried before any of them is written.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use indexmap::IndexMap;

use super::loader::{Loaded, Review};
use super::{Spec, SpecError, SpecLoader, edit};
use crate::{Limits, encoding};

/// The files of a spec that loads.
#[derive(Clone, Debug)]
pub struct Snapshot {
    loader: SpecLoader,
    pub(crate) spec: SourceFile,
    /// By the name that the spec has for each.
    pub(crate) lexicons: IndexMap<String, SourceFile>,
}

/// A spec or a lexicon file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// Where it was read.
    pub path: PathBuf,
    /// What the file holds.
    pub bytes: Vec<u8>,
    /// The bytes decoded, less any byte order mark.
    pub text: String,
    encoding: Option<&'static Encoding>,
}

impl Snapshot {
    /// Reads the spec at `path`, and the files that it names.
    ///
    /// # Errors
    ///
    /// When the spec does not load.
    pub fn read(loader: &SpecLoader, path: &Path) -> Result<Self, SpecError> {
        let (file, bytes) = (path.display().to_string(), loader.read_spec(path)?);
        let opened = RefCell::new(IndexMap::new());
        let open = |name: &str| {
            let (path, bytes) = loader.read_lexicon(path, name)?;
            opened.borrow_mut().insert(name.to_owned(), (path, bytes.clone()));
            Ok(bytes)
        };
        let (spec, _) = loader.load(&file, &bytes, &open, None)?;
        let encoding = spec.lexicons.iter().find_map(|lexicon| lexicon.file.as_ref()?.encoding);
        let lexicons =
            opened.take().into_iter().map(|(name, (path, bytes))| (name, SourceFile::new(path, bytes, encoding)));
        let spec = SourceFile::new(path.to_owned(), bytes, loader.named_encoding(&file)?);
        Ok(Self { loader: loader.clone(), spec, lexicons: lexicons.collect() })
    }

    /// The lexicon files, and last the spec, whose examples may need their names.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.lexicons.values().chain([&self.spec])
    }

    /// The spec's own file.
    pub fn spec_file(&self) -> &SourceFile {
        &self.spec
    }

    /// The spec that the files now hold.
    ///
    /// # Errors
    ///
    /// When an edit has broken it.
    pub fn load(&self) -> Result<Spec, SpecError> {
        self.review(|_| Vec::new()).map(|(spec, _)| spec)
    }

    /// Gives a command its own `confidence`.
    ///
    /// # Errors
    ///
    /// Why the file cannot be edited.
    pub fn set_confidence(&mut self, command: &str, confidence: f64) -> Result<(), &'static str> {
        let edited = edit::set(&self.spec.text, &["commands", command], "confidence", confidence, &Limits::default());
        self.spec.rewrite(edited.ok_or("the edit would change more than that, as it does behind a YAML alias")?)
    }

    /// The spec that the files now hold, and the warnings about it.
    pub(crate) fn review(&self, review: Review) -> Result<Loaded, SpecError> {
        let open = |name: &str| Ok(self.lexicons.get(name).ok_or(io::ErrorKind::NotFound)?.bytes.clone());
        self.loader.load(&self.spec.path.display().to_string(), &self.spec.bytes, &open, Some(review))
    }
}

impl SourceFile {
    fn new(path: PathBuf, bytes: Vec<u8>, encoding: Option<&'static Encoding>) -> Self {
        let text = encoding::text_of(&bytes, encoding).unwrap_or_else(|damage| damage.text).into_owned();
        Self { path, bytes, text, encoding }
    }

    /// Keeps the file's encoding and its byte order mark.
    pub(crate) fn rewrite(&mut self, text: String) -> Result<(), &'static str> {
        let bytes = encoding::saved_like(&self.bytes, self.encoding, &text);
        (self.bytes, self.text) = (bytes.ok_or("the file's encoding cannot hold these words")?, text);
        Ok(())
    }
}
