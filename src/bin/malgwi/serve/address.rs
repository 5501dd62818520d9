//! Addresses, hosts and origins.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::HeaderValue;
use axum::http::uri::Authority;
use reqwest::Url;

/// The value of `--listen`. No name is looked up, so what was written says who can connect.
pub fn listening(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.strip_prefix("localhost:").unwrap_or(text).parse();
    let address = port.map(|port: u16| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| text.parse());
    address.map_err(|_| "expected an IP address and a port, such as 127.0.0.1:8080")
}

/// The value of `--cors`, as a browser writes it in `Origin`.
pub fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let is_origin =
        |url: &Url| url.has_host() && matches!(url.path(), "" | "/") && !text.contains(['*', '?', '#', '@']);
    let url = Url::parse(text).ok().filter(is_origin);
    url.and_then(|url| format!("{}://{}", url.scheme(), url.authority()).parse().ok())
        .ok_or("expected one origin with no path or wildcard, such as https://app.example.com")
}

/// Whether a `Host` header can only mean this machine, whatever DNS says.
pub fn is_loopback(host: &HeaderValue) -> bool {
    let Ok(authority) = Authority::try_from(host.as_bytes()) else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.to_canonical().is_loopback())
}
