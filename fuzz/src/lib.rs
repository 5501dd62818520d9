//! What the fuzz targets share: a mutator that knows words and JSON, and the invariants of a result.

pub mod app;
pub mod dialogue;
pub mod invariants;
pub mod json;
pub mod mutator;
mod recheck;

use malgwi::Request;
use serde_json::{Map, Value};

/// Splits an input into the JSON object on its first line, if there is one, and the rest.
pub fn header_and_body(input: &str) -> (Map<String, Value>, &str) {
    let (first, rest) = input.split_once('\n').unwrap_or((input, ""));
    serde_json::from_str(first).map_or((Map::new(), input), |header| (header, rest))
}

/// The request with these keys, and with a fixed time unless they give one.
pub fn request(keys: &Map<String, Value>) -> Option<Request> {
    let mut request = Request::from_json(&Value::from(keys.clone()).to_string()).ok()?;
    request.now = request.now.or("2027-03-10T10:00:00+09:00".parse().ok());
    Some(request)
}

/// Defines a target: its seeds, the words to splice into them, and what must hold for any text.
#[macro_export]
macro_rules! target {
    ($seeds:literal, $words:expr, $check:path) => {
        static MUTATOR: std::sync::LazyLock<$crate::mutator::Mutator> =
            std::sync::LazyLock::new(|| $crate::mutator::Mutator::new(include_str!($seeds), $words));

        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            MUTATOR.mutate(data, size, most, seed)
        });

        libfuzzer_sys::fuzz_target!(|data: &[u8]| {
            $check(String::from_utf8_lossy(data).trim_end_matches('\n'));
        });
    };
}
