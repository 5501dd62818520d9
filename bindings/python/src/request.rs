//! A request as Python hands it over.

use malgwi::{Request, RequestError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

/// The text, and the JSON of the other keys. They come apart since most messages need no JSON.
#[derive(FromPyObject)]
pub struct Packed(#[pyo3(from_py_with = text)] Option<String>, Option<String>);

impl Packed {
    pub fn len(&self) -> usize {
        [&self.0, &self.1].into_iter().flatten().map(String::len).sum()
    }

    pub fn unpack(&self) -> Result<Request, RequestError> {
        let mut request = self.1.as_deref().map(Request::from_json).transpose()?.unwrap_or_default();
        request.text.clone_from(&self.0);
        Ok(request)
    }
}

/// Half of an emoji, as a service leaves it when it cuts a message, becomes U+FFFD and keeps its offset.
fn text(given: &Bound<PyAny>) -> PyResult<Option<String>> {
    if given.is_none() {
        return Ok(None);
    }
    if let Ok(text) = given.cast::<PyString>()?.to_str() {
        return Ok(Some(text.to_owned()));
    }
    let encoded = given.call_method1("encode", ("utf-32-le", "surrogatepass"))?;
    let (points, _) = encoded.cast::<PyBytes>()?.as_bytes().as_chunks();
    let letter = |point: &[u8; 4]| char::from_u32(u32::from_le_bytes(*point)).unwrap_or(char::REPLACEMENT_CHARACTER);
    Ok(Some(points.iter().map(letter).collect()))
}
