//! The spec that a subcommand is given.

use std::path::Path;

use encoding_rs::Encoding;
use malgwi::{Parser, Spec, SpecLoader};

use crate::failure::Failure;
use crate::limits;

pub fn load(path: &Path, encoding: Option<&'static Encoding>) -> Result<Parser, Failure> {
    read(path, encoding).map(Parser::new)
}

pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Spec, Failure> {
    loader(encoding).load_path(path).map_err(Failure::refused)
}

pub fn loader(encoding: Option<&'static Encoding>) -> SpecLoader {
    let loader = SpecLoader::new().limits(*limits::current());
    encoding.iter().fold(loader, |loader, encoding| loader.encoding(encoding.name()))
}
