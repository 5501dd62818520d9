//! Email, web and IP addresses.

use std::net::{Ipv4Addr, Ipv6Addr};

use super::{Cause, Reading, ValueKind};

/// The endings that make a name a web address without a scheme or "www". Others are more often
/// those of files: `main.rs`, `notes.md`.
const DOMAINS: [&str; 32] = [
    "com", "net", "org", "edu", "gov", "mil", "int", "io", "ai", "dev", "app", "co", "kr", "jp", "cn", "uk", "us",
    "de", "fr", "ca", "au", "eu", "info", "biz", "me", "tv", "ly", "gg", "xyz", "cloud", "site", "shop",
];

/// What a run of ASCII without spaces is as a whole.
pub(super) fn read(run: &str) -> Option<Reading> {
    if let Some((user, host)) = run.split_once('@') {
        let is_user = user
            .split('.')
            .all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric() || b"_%+-".contains(&b)));
        return (is_user && top_level(host).is_some()).then(|| Reading::Email(run.to_owned()));
    }
    if run.parse::<Ipv4Addr>().is_ok()
        || (run.contains(|c: char| c.is_ascii_digit()) && run.parse::<Ipv6Addr>().is_ok())
    {
        return Some(Reading::Ip(run.to_owned()));
    }
    let is_octet = |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_digit());
    if run.split('.').count() == 4 && run.split('.').all(is_octet) {
        return Some(Reading::faulty(ValueKind::Ip, Cause::BadFormat));
    }
    let host = run.split(['/', ':', '?', '#']).next()?;
    let domain = top_level(host)?;
    (is_domain(domain) || host.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("www.")))
        .then(|| Reading::Url(run.to_owned()))
}

pub(super) fn is_domain(label: &str) -> bool {
    DOMAINS.iter().any(|known| known.eq_ignore_ascii_case(label))
}

/// The last label of a well-formed host name.
fn top_level(host: &str) -> Option<&str> {
    let is_label = |label: &str| {
        !label.is_empty() && !label.starts_with('-') && label.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
    };
    let (_, last) = host.rsplit_once('.')?;
    (host.split('.').all(is_label) && last.len() >= 2 && last.bytes().all(|b| b.is_ascii_alphabetic())).then_some(last)
}
