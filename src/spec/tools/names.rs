//! The names that commands and parameters have in tool definitions, which take only `[A-Za-z0-9_-]{1,64}`.

use std::borrow::Cow;

use sha2::{Digest, Sha256};

const LONGEST: usize = 64;
const DIGEST_BYTES: usize = 4;

fn is_allowed(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-')
}

fn underscored(name: &str) -> String {
    name.replace(|c| !is_allowed(c), "_")
}

fn is_valid(name: &str) -> bool {
    name.len() <= LONGEST && name.chars().all(is_allowed)
}

fn digested(name: &str) -> String {
    let plain = underscored(name);
    let stem = plain.trim_matches('_');
    let digest: String = Sha256::digest(name)[..DIGEST_BYTES].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}_{digest}", &stem[..stem.len().min(LONGEST - digest.len() - 1)])
}

/// `math_add` for `math.add`. A name that would lose letters, or meet one of its `siblings`, ends in a digest.
pub(super) fn exported<'n>(name: &'n str, mut siblings: impl Iterator<Item = &'n str>) -> Cow<'n, str> {
    if is_valid(name) {
        return name.into();
    }
    let plain = underscored(name);
    let is_free = siblings.all(|own| own == name || underscored(own) != plain);
    if name.is_ascii() && is_valid(&plain) && is_free { plain.into() } else { digested(name).into() }
}

/// The index of the one of `names` that a tool call means by `called`.
pub(super) fn find<'n>(called: &str, names: impl Iterator<Item = &'n str> + Clone) -> Option<usize> {
    // The cheap test spares most names the comparison with all their siblings.
    let might_be = |name| !is_valid(name) && (underscored(name) == called || digested(name) == called);
    let own = names.clone().position(|name| name == called);
    own.or_else(|| names.clone().position(|name| might_be(name) && exported(name, names.clone()) == called))
}
