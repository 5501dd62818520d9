//! Short names for contents that are the same on every machine.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::request::Pending;

/// Cryptographic, since users share a cache by id and must not be able to plant answers in it.
pub(crate) fn digest(content: &str) -> String {
    Sha256::digest(content)[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Pending {
    /// The same after a host has stored it, and so perhaps reordered its keys or written 1.0 as 1.
    pub(crate) fn digest(&self) -> String {
        fn canonical(value: &Value) -> Value {
            match value {
                Value::Number(number) => number.as_f64().into(),
                Value::Array(items) => items.iter().map(canonical).collect(),
                Value::Object(entries) => {
                    let present = entries.iter().filter(|(_, value)| !value.is_null());
                    present.map(|(key, value)| (key.clone(), canonical(value))).collect()
                }
                _ => value.clone(),
            }
        }
        let mut value = canonical(&self.0);
        value.sort_all_objects();
        digest(&value.to_string())
    }
}
