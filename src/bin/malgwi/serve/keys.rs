//! The file of API keys.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arc_swap::ArcSwap;
use encoding_rs::Encoding;
use governor::Quota;
use malgwi::Request;
use regex::Regex;
use serde::Deserialize;
use sha2::{Digest as _, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::grant::{Allowance, Claim, Fixed, Grant};
use crate::failure::{Failure, warn};
use crate::text_file;

const VERSION: u32 = 1;
/// What a bearer token may hold, at a length that cannot be guessed.
const KEY: &str = "[A-Za-z0-9._~+/=-]{20,}";

/// Keys are looked up by their SHA-256, so the time that it takes tells nothing about a key.
type Digest = [u8; 32];

pub struct KeyFile {
    pub path: PathBuf,
    encoding: Option<&'static Encoding>,
    served: Vec<String>,
    key_shape: Regex,
    ring: ArcSwap<Ring>,
}

#[derive(Default)]
struct Ring {
    /// Of the file's text.
    source: Digest,
    grants: HashMap<Digest, Arc<Grant>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: u32,
    keys: BTreeMap<String, Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    key: String,
    #[serde(default)]
    specs: Vec<String>,
    per_minute: Option<NonZeroU32>,
    burst: Option<NonZeroU32>,
    #[serde(default)]
    may_set: Vec<Claim>,
    #[serde(default)]
    fixed: Fixed,
    #[serde(default)]
    metrics: bool,
}

impl KeyFile {
    pub fn load(path: &Path, encoding: Option<&'static Encoding>, served: Vec<String>) -> Result<Self, Failure> {
        let key_shape = Regex::new(KEY).map_err(Failure::refused)?;
        let file = Self { path: path.to_owned(), encoding, served, key_shape, ring: ArcSwap::default() };
        file.reload()?;
        Ok(file)
    }

    pub fn grant(&self, key: &str) -> Option<Arc<Grant>> {
        self.ring.load().grants.get(&digest(key)).cloned()
    }

    /// Says whether the file has changed. After a fault, the keys are as they were.
    pub fn reload(&self) -> Result<bool, Failure> {
        let text: String = text_file::read(&self.path, self.encoding)?.nfc().collect();
        let source = digest(&text);
        if source == self.ring.load().source {
            return Ok(false);
        }
        let grants = self.read(&text).map_err(|fault| Failure::Refused(self.remark(fault)))?;
        self.ring.store(Arc::new(Ring { source, grants }));
        Ok(true)
    }

    fn read(&self, text: &str) -> Result<HashMap<Digest, Arc<Grant>>, String> {
        // As in a spec, `on` and `no` are strings.
        let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
        let written: Written = serde_saphyr::from_str_with_options(text, options).map_err(|error| error.to_string())?;
        if written.version != VERSION {
            return Err(format!("`version` must be {VERSION}"));
        }
        let mut grants = HashMap::new();
        for (name, entry) in written.keys {
            let key = digest(&entry.key);
            let grant = self.grant_of(&name, entry).map_err(|fault| format!("{name}: {fault}"))?;
            if let Some(other) = grants.insert(key, Arc::new(grant)) {
                return Err(format!("{} and {name} have the same key", other.name.as_deref().unwrap_or_default()));
            }
        }
        Ok(grants)
    }

    fn grant_of(&self, name: &str, entry: Entry) -> Result<Grant, String> {
        let Entry { key, specs, per_minute, burst, may_set, fixed, metrics } = entry;
        if self.key_shape.find(&key).is_none_or(|found| found.len() < key.len()) {
            return Err("a key is 20 or more of A-Z a-z 0-9 . _ ~ + / = -, as `openssl rand -hex 24` gives".into());
        }
        let quota = match (per_minute.map(Quota::per_minute), burst) {
            (None, Some(_)) => return Err("`burst` needs `per_minute`".into()),
            (Some(quota), Some(burst)) => Some(quota.allow_burst(burst)),
            (quota, None) => quota,
        };
        check(&fixed, &may_set)?;
        // No fault, since gateways with different specs may share the file.
        for spec in specs.iter().filter(|spec| !self.served.contains(spec)) {
            warn(self.remark(format_args!("{name}: no spec is named {spec}")));
        }
        // A reload gives back no requests that were spent.
        let earlier = self.grant(&key).and_then(|grant| grant.allowance.clone());
        let allowance =
            quota.map(|quota| earlier.filter(|own| own.quota == quota).unwrap_or_else(|| Allowance::new(quota).into()));
        Ok(Grant { name: Some(name.to_owned()), specs: Some(specs), reads_metrics: metrics, allowance, may_set, fixed })
    }

    /// A slip can put a key in any place that a message quotes, so whatever looks like one is left out.
    fn remark(&self, text: impl Display) -> String {
        format!("{}: {}", self.path.display(), self.key_shape.replace_all(&text.to_string(), "[hidden]"))
    }
}

fn check(fixed: &Fixed, may_set: &[Claim]) -> Result<(), String> {
    for (key, claim, is_fixed) in
        [("roles", Claim::Roles, fixed.roles.is_some()), ("channel", Claim::Channel, fixed.channel.is_some())]
    {
        if is_fixed && may_set.contains(&claim) {
            return Err(format!("`{key}` is in both `fixed` and `may_set`"));
        }
    }
    // A wrong zone or locale would spoil every request of this key.
    let mut trial = Request::new("");
    (trial.tz, trial.locale) = (fixed.tz.clone(), fixed.locale.clone());
    malgwi::extract(&trial).map(drop).map_err(|error| error.to_string())
}

fn digest(text: &str) -> Digest {
    Sha256::digest(text).into()
}
