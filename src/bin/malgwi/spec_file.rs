//! The spec that a subcommand is given.

use std::path::Path;

use encoding_rs::Encoding;
use malgwi::{Parser, SpecLoader};

use crate::failure::Failure;

pub fn load(path: &Path, encoding: Option<&'static Encoding>) -> Result<Parser, Failure> {
    let loader = encoding.map_or_else(SpecLoader::new, |encoding| SpecLoader::new().encoding(encoding.name()));
    loader.load_path(path).map(Parser::new).map_err(Failure::refused)
}
