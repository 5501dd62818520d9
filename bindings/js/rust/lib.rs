//! The core for JavaScript. Requests, results and errors all cross as JSON, and `src/index.ts` puts
//! the types on them.

mod json;

use std::io;

use malgwi::{Request, RequestError, SpecLoader};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const FILES: &str = "export interface Files { read(name: string): Uint8Array }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Files")]
    pub type Files;

    /// Gives a lexicon file by its name, or throws a string that says why not.
    #[wasm_bindgen(method, catch)]
    fn read(this: &Files, name: &str) -> Result<Vec<u8>, JsValue>;
}

#[wasm_bindgen]
pub struct Parser(malgwi::Parser);

#[wasm_bindgen]
impl Parser {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, source: &[u8], files: &Files) -> Result<Self, String> {
        let open = |name: &str| files.read(name).map_err(|why| io::Error::other(why.as_string().unwrap_or_default()));
        match malgwi::internal::load_with(&SpecLoader::new(), name, source, open) {
            Ok(spec) => Ok(Self(malgwi::Parser::new(spec))),
            Err(error) => Err(json!({"message": error.to_string(), "faults": error.faults()}).to_string()),
        }
    }

    pub fn parse(&self, text: Option<String>, keys: &str) -> Result<String, String> {
        run(text, keys, |request| self.0.parse(request))
    }

    pub fn explain(&self, text: Option<String>, keys: &str) -> Result<String, String> {
        run(text, keys, |request| self.0.explain(request))
    }

    pub fn validate(&self, text: Option<String>, keys: &str) -> Result<String, String> {
        run(text, keys, |request| self.0.validate(request))
    }

    pub fn normalize(&self, text: Option<String>, keys: &str) -> Result<String, String> {
        run(text, keys, |request| self.0.normalize(request))
    }
}

#[wasm_bindgen]
pub fn extract(text: Option<String>, keys: &str) -> Result<String, String> {
    run(text, keys, malgwi::extract)
}

#[wasm_bindgen]
pub fn normalize(text: Option<String>, keys: &str) -> Result<String, String> {
    run(text, keys, malgwi::normalize)
}

/// The text comes apart from the other keys, so that half of an emoji arrives as U+FFFD: JSON would refuse it.
fn run<T: Serialize>(
    text: Option<String>,
    keys: &str,
    job: impl FnOnce(&Request) -> Result<T, RequestError>,
) -> Result<String, String> {
    let result = Request::from_json(keys).and_then(|mut request| {
        request.text = text;
        job(&request)
    });
    result
        .map(|result| json::write(&result))
        .map_err(|error| json!({"message": error.to_string(), "code": error.code()}).to_string())
}
