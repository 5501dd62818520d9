//! The description of an application: its commands, their parameters and its words.
//!
//! This module knows nothing of words or routing. Every index in a [`Spec`] is valid, and all its
//! text is in NFC.

mod model;

pub use model::Spec;
pub(crate) use model::*;
