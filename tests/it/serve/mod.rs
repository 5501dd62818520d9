//! `malgwi serve`, as its callers and its operator meet it. Each test starts its own on a free loopback port.

mod access;
mod fallback;
mod harness;
mod keys;
mod lifecycle;
mod pending;
mod routes;
mod upstream;
