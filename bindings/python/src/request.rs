//! A request from Python's objects. The common ones are read here, since `json.dumps` would cost a
//! good part of a parse.

use malgwi::{Request, RequestError};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use serde_json::{Number, Value};

const MOST_DEPTH: usize = 64;

/// From a text and a dict of the other keys. A fault is kept, so that one bad request does not fail a batch.
pub struct Given(pub Result<Request, RequestError>);

impl<'py> FromPyObject<'_, 'py> for Given {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (py, (text, keys)) = (pair.py(), pair.extract()?);
        let is_ours = |error: &PyErr| {
            error.is_instance_of::<PyTypeError>(py)
                || error.is_instance_of::<PyValueError>(py)
                || error.is_instance_of::<PyOverflowError>(py)
        };
        match request(&text, &keys) {
            Err(error) if is_ours(&error) => Ok(Self(Err(RequestError::Malformed(error.value(py).to_string())))),
            other => other.map(|request| Self(Ok(request))),
        }
    }
}

fn request(text: &Bound<PyAny>, keys: &Bound<PyAny>) -> PyResult<Request> {
    let mut request: Request =
        serde_json::from_value(json(keys, 0)?).map_err(|error| PyValueError::new_err(error.to_string()))?;
    request.text = match text.cast() {
        Ok(text) => Some(string(text)?),
        Err(_) if text.is_none() => None,
        Err(_) => {
            return Err(PyTypeError::new_err(format!("`text` must be a string, not {}", text.get_type().name()?)));
        }
    };
    Ok(request)
}

fn json(given: &Bound<PyAny>, depth: usize) -> PyResult<Value> {
    static WRITE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let inner = |item: Bound<PyAny>| json(&item, depth + 1);
    if depth > MOST_DEPTH {
        Err(PyValueError::new_err(format!("it holds itself, or nests more than {MOST_DEPTH} deep")))
    } else if let Ok(text) = given.cast() {
        string(text).map(Value::String)
    } else if given.is_none() {
        Ok(Value::Null)
    } else if let Ok(map) = given.cast::<PyDict>() {
        // A copy, since another thread may change it while `write` runs.
        let entry = |(key, item): (Bound<PyAny>, _)| Ok((string(&key.str()?)?, inner(item)?));
        map.copy()?.iter().map(entry).collect::<PyResult<_>>().map(Value::Object)
    } else if given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>() {
        given.try_iter()?.map(|item| inner(item?)).collect()
    } else if given.is_instance_of::<PyBool>() {
        given.extract().map(Value::Bool)
    } else if given.is_instance_of::<PyInt>() {
        given.extract::<i64>().map(Value::from).or_else(|_| given.extract::<u64>().map(Value::from))
    } else if given.is_instance_of::<PyFloat>() {
        let number = Number::from_f64(given.extract()?).map(Value::Number);
        number.ok_or_else(|| PyValueError::new_err(format!("{given} has no form in JSON")))
    } else {
        inner(WRITE.import(given.py(), "malgwi._values", "write")?.call1((given,))?)
    }
}

/// Half of an emoji, as a service leaves it when it cuts a message, becomes U+FFFD and keeps its offset.
fn string(text: &Bound<PyString>) -> PyResult<String> {
    if let Ok(text) = text.to_str() {
        return Ok(text.to_owned());
    }
    let encoded = text.call_method1("encode", ("utf-32-le", "surrogatepass"))?;
    let (points, _) = encoded.cast::<PyBytes>()?.as_bytes().as_chunks();
    let letter = |point: &[u8; 4]| char::from_u32(u32::from_le_bytes(*point)).unwrap_or(char::REPLACEMENT_CHARACTER);
    Ok(points.iter().map(letter).collect())
}
