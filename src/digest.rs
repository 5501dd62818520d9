//! Short names for contents that are the same on every machine.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::request::Pending;

/// Cryptographic, since users share a cache by id and must not be able to plant answers in it.
pub(crate) fn digest(content: &str) -> String {
    let hash = Sha256::digest(content);
    format!("{:024x}", hash[..12].iter().fold(0, |number, byte| number << 8 | u128::from(*byte)))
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
