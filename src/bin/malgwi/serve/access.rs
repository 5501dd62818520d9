//! Who is calling.

use std::sync::Arc;

use axum::http::header::{AUTHORIZATION, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue};

use super::address;
use super::grant::Grant;
use super::keys::KeyFile;
use super::refusal::Refusal;

pub enum Access {
    /// Any program on this machine may do anything. Of the pages in its browser, only those of `origins` may.
    Local {
        origins: Vec<HeaderValue>,
        grant: Arc<Grant>,
    },
    Keys(KeyFile),
}

impl Access {
    pub fn local(origins: Vec<HeaderValue>) -> Self {
        Self::Local { origins, grant: Arc::new(Grant::unlimited()) }
    }

    pub fn admit(&self, headers: &HeaderMap) -> Result<Arc<Grant>, Refusal> {
        match self {
            Self::Keys(file) => bearer(headers).and_then(|key| file.grant(key)).ok_or(Refusal::Unauthorized),
            // A site can point its own name at loopback, and the browser then takes this server for the site.
            Self::Local { .. } if !headers.get(HOST).is_some_and(address::is_loopback) => {
                Err(Refusal::forbidden("without --keys, the host must be localhost or a loopback address"))
            }
            // CORS alone only hides the answer: a plain form would still be parsed, logged and paid for.
            Self::Local { origins, .. } if headers.get(ORIGIN).is_some_and(|origin| !origins.contains(origin)) => {
                Err(Refusal::forbidden("without --keys, a web page may call only from an origin given to --cors"))
            }
            Self::Local { grant, .. } => Ok(grant.clone()),
        }
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, key) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| key.trim())
}
