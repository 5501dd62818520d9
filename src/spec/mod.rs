//! The description of an application: its commands, their parameters and its words.
//!
//! A spec goes from bytes to a YAML tree (`source`), whose patterns, examples and checks are parsed
//! (`syntax`) and whose names are resolved (`compile`), to become a [`Spec`] (`model`). A mistake
//! stops none of these steps, so that one report holds them all.
//!
//! This module knows nothing of words or routing. Every index in a [`Spec`] is valid, and all its
//! text is in NFC.

mod compile;
mod doubt;
mod edit;
mod error;
mod flaw;
mod intents;
mod loader;
mod model;
pub(crate) mod outline;
mod snapshot;
mod source;
mod syntax;
mod tools;

pub(crate) use doubt::{Doubt, Subject};
pub(crate) use edit::append;
pub use error::{SpecError, SpecFault};
pub(crate) use flaw::quoted;
pub use intents::import_intents;
pub use loader::SpecLoader;
pub use model::Spec;
pub(crate) use model::*;
pub use snapshot::{Snapshot, SourceFile};
pub use tools::{ExportOptions, ImportError, ImportWarning, Imported, ToolFormat, import};
