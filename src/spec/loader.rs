//! The public ways to get a [`Spec`], and the only place where its files are read.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use encoding_rs::Encoding;

use super::compile::{self, LexiconFile};
use super::flaw::{Flaws, quoted};
use super::{Doubt, Spec, SpecError, SpecFault, source};
use crate::Limits;

/// What faults call a spec that came from no file.
const UNNAMED: &str = "<spec>";

/// A spec, and the warnings about it.
pub(super) type Loaded = (Spec, Vec<SpecFault>);
pub(super) type Review = fn(&Spec) -> Vec<Doubt>;
/// Gets a lexicon file by the name that the spec has for it.
type Open<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

impl Spec {
    /// Reads a spec in YAML or JSON, and the lexicon files beside it.
    ///
    /// # Errors
    ///
    /// All the faults of the spec, or why its file cannot be read.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, SpecError> {
        SpecLoader::new().load_path(path)
    }
}

impl FromStr for Spec {
    type Err = SpecError;

    /// Reads a spec in YAML or JSON. It touches no file: see [`SpecLoader::lexicon_file`].
    fn from_str(source: &str) -> Result<Self, SpecError> {
        SpecLoader::new().load_str(source)
    }
}

/// Loads specs with other limits, another encoding, or lexicon files that are not on a disk.
///
/// ```
/// let source = "
/// version: 1
/// lexicons: {drink: drinks.csv}
/// commands:
///   order:
///     patterns: ['{drink} 주문하다']
///     params: {drink: {type: choice, lexicon: drink}}
/// ";
/// let spec = malgwi::SpecLoader::new().lexicon_file("drinks.csv", "latte,라떼,라테").load_str(source)?;
/// # Ok::<(), malgwi::SpecError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SpecLoader {
    limits: Limits,
    encoding: Option<String>,
    files: BTreeMap<String, Vec<u8>>,
}

impl SpecLoader {
    /// A loader with the default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// The limits for the spec, and for the requests that are parsed with it.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits: limits.safe(), ..self }
    }

    /// The encoding, such as `cp949`, of the files that are not UTF-8 and have no byte order mark.
    pub fn encoding(self, name: impl Into<String>) -> Self {
        Self { encoding: Some(name.into()), ..self }
    }

    /// Gives the contents of a lexicon file, under the name that the spec has for it.
    pub fn lexicon_file(mut self, name: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name.into(), contents.into());
        self
    }

    /// Reads a spec from text, and no file.
    ///
    /// # Errors
    ///
    /// All the faults of the spec.
    pub fn load_str(&self, source: &str) -> Result<Spec, SpecError> {
        self.load_with(UNNAMED, source.as_bytes(), |_| Err(io::Error::other("a spec given as a string has no folder")))
    }

    pub(crate) fn load_with(
        &self,
        name: &str,
        bytes: &[u8],
        open: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Spec, SpecError> {
        self.load(name, bytes, &open, None).map(|(spec, _)| spec)
    }

    /// Reads a spec, and the lexicon files that it names relative to its folder.
    ///
    /// # Errors
    ///
    /// All the faults of the spec, or why its file cannot be read.
    pub fn load_path(&self, path: impl AsRef<Path>) -> Result<Spec, SpecError> {
        self.load_file(path.as_ref(), None).map(|(spec, _)| spec)
    }

    /// The loader's own doubts about a spec and those of `review`, each on its line.
    pub(crate) fn review(&self, path: &Path, review: Review) -> Result<Vec<SpecFault>, SpecError> {
        self.load_file(path, Some(review)).map(|(_, warnings)| warnings)
    }

    fn load_file(&self, path: &Path, review: Option<Review>) -> Result<Loaded, SpecError> {
        let open = |name: &str| self.read_lexicon(path, name).map(|(_, bytes)| bytes);
        self.load(&path.display().to_string(), &self.read_spec(path)?, &open, review)
    }

    pub(super) fn read_spec(&self, path: &Path) -> Result<Vec<u8>, SpecFault> {
        let fault =
            |error| SpecFault::of_file(&path.display().to_string(), format!("cannot read the spec: {error}"), None);
        read(path, self.limits.spec_bytes).map_err(fault)
    }

    pub(super) fn read_lexicon(&self, spec: &Path, name: &str) -> io::Result<(PathBuf, Vec<u8>)> {
        let path = beside(spec, name);
        read(&path, self.limits.lexicon_bytes).map(|bytes| (path, bytes))
    }

    pub(super) fn load(
        &self,
        file: &str,
        bytes: &[u8],
        open: Open,
        review: Option<Review>,
    ) -> Result<Loaded, SpecError> {
        let limit = self.limits.spec_bytes;
        if bytes.len() > limit {
            let hint = "move large lexicons to files, or raise `Limits::spec_bytes`";
            return Err(SpecFault::of_file(file, format!("the spec is larger than {limit} bytes"), Some(hint)).into());
        }
        let encoding = self.named_encoding(file)?;
        let text = source::decode(file, bytes, encoding)?;
        let mut flaws = Flaws::new(review.is_some());
        let open = |name: &str| self.open(name, file, open);
        let root = source::yaml::read(&text, &self.limits, &mut flaws);
        let spec = root.as_ref().map(|root| compile::spec(root, &self.limits, encoding, &open, &mut flaws));
        let Some((root, spec)) = root.zip(spec).filter(|_| flaws.count() == 0) else {
            return Err(flaws.into_error(file, &text));
        };
        review.iter().flat_map(|review| review(&spec)).for_each(|doubt| flaws.doubt(doubt.flaw(&root)));
        Ok((spec, flaws.into_warnings(file, &text)))
    }

    pub(super) fn named_encoding(&self, file: &str) -> Result<Option<&'static Encoding>, SpecFault> {
        let unknown =
            |name| SpecFault::of_file(file, format!("unknown encoding {}", quoted(name)), Some(source::ENCODING_HINT));
        self.encoding.as_deref().map(|name| crate::encoding::named(name).ok_or_else(|| unknown(name))).transpose()
    }

    fn open(&self, name: &str, spec_file: &str, open: Open) -> io::Result<LexiconFile<'_>> {
        if let Some(bytes) = self.files.get(name) {
            return Ok(LexiconFile { path: name.to_owned(), bytes: Cow::Borrowed(bytes) });
        }
        let path = beside(Path::new(spec_file), name).display().to_string();
        Ok(LexiconFile { path, bytes: Cow::Owned(open(name)?) })
    }
}

fn beside(spec: &Path, name: &str) -> PathBuf {
    spec.parent().unwrap_or(spec).join(name)
}

/// Reads one byte past the limit at most: enough to tell that the file is too large.
fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}
