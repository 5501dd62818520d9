//! The signature on `pending` and `context`, without which a caller could make up calls, and confirm or undo them.
//!
//! It is one more key of the object, so a device's own parser can still carry on from what it is given.

use std::{env, io};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::ser::{Formatter, Serializer};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::failure::Failure;

pub const SECRET_VARIABLE: &str = "MALGWI_SIGNING_SECRET";
const SECRET_BYTES: usize = 32;
const FIELD: &str = "signature";
/// Signed along with the rest, so that no signature of another format or purpose passes for this one.
/// A `context` shares it, since the parser takes neither for the other.
const FORMAT: &str = "malgwi pending 1";

pub struct Signer(Hmac<Sha256>);

/// For whom a signature counts. The user and the channel are inside `pending` itself.
#[derive(Clone, Copy, Serialize)]
pub struct Audience<'a> {
    pub spec: &'a str,
    pub key: Option<&'a str>,
}

pub enum Unsound {
    /// Made by a device's own parser, as a rule.
    Unsigned,
    /// Altered, signed for another audience, or with another secret.
    Forged,
}

impl Signer {
    pub fn from_env() -> Result<Option<Self>, Failure> {
        let Some(secret) = env::var_os(SECRET_VARIABLE) else { return Ok(None) };
        // One that comes from a file ends in a line break on some replicas and not on others.
        let secret = secret.as_encoded_bytes().trim_ascii();
        if secret.len() < SECRET_BYTES {
            let hint = "`openssl rand -hex 32` gives one";
            return Err(Failure::refused(format!("{SECRET_VARIABLE} needs {SECRET_BYTES} bytes or more; {hint}")));
        }
        Self::new(secret).map(Some)
    }

    pub fn random() -> Result<Self, Failure> {
        let mut secret = [0; SECRET_BYTES];
        getrandom::fill(&mut secret).map_err(Failure::refused)?;
        Self::new(&secret)
    }

    fn new(secret: &[u8]) -> Result<Self, Failure> {
        Hmac::new_from_slice(secret).map(Self).map_err(Failure::refused)
    }

    pub fn sign(&self, pending: &mut Value, audience: Audience) {
        let signature = self.mac(pending, audience).finalize().into_bytes();
        pending[FIELD] = BASE64_URL_SAFE_NO_PAD.encode(signature).into();
    }

    /// The `pending` or the `context` as the parser made it.
    pub fn verify<T: Serialize + DeserializeOwned>(&self, signed: &T, audience: Audience) -> Result<T, Unsound> {
        let mut pending = json!(signed);
        let signature = pending.as_object_mut().and_then(|keys| keys.shift_remove(FIELD)).ok_or(Unsound::Unsigned)?;
        let signature = signature.as_str().and_then(|text| BASE64_URL_SAFE_NO_PAD.decode(text).ok());
        self.mac(&pending, audience).verify_slice(&signature.unwrap_or_default()).map_err(|_| Unsound::Forged)?;
        serde_json::from_value(pending).map_err(|_| Unsound::Forged)
    }

    /// Over a form that stays the same when a host reorders the keys or writes 1.0 as 1.
    fn mac(&self, pending: &Value, audience: Audience) -> Hmac<Sha256> {
        let (mut content, mut bytes) = (json!([FORMAT, audience, pending]), Vec::new());
        content.sort_all_objects();
        let written = content.serialize(&mut Serializer::with_formatter(&mut bytes, PlainNumbers));
        written.expect("memory takes any write");
        self.0.clone().chain_update(bytes)
    }
}

struct PlainNumbers;

impl Formatter for PlainNumbers {
    fn write_f64<W: io::Write + ?Sized>(&mut self, writer: &mut W, number: f64) -> io::Result<()> {
        // The sum turns -0 into 0.
        write!(writer, "{}", number + 0.0)
    }
}
