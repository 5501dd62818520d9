//! `malgwi serve`: the specs over HTTP. It holds no conversation, so replicas need share only a secret.
//!
//! A request passes the middleware of `routes`, is admitted by `access` under a `grant` from the file of
//! `keys`, and is answered by the `gateway` in one of the `lanes`.

mod access;
mod address;
mod audit;
mod connections;
mod gateway;
mod grant;
mod keys;
mod lanes;
mod metrics;
mod proxy;
mod refusal;
mod reload;
mod routes;
mod signals;
mod signature;
mod specs;

use std::fmt::Display;
use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderValue;
use axum_server::Handle;
use clap::Args;
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;

use crate::failure::{Failure, Outcome, warn};
use crate::input::Files;
use crate::llm::LlmFlags;
use crate::llm::client::seconds;
use crate::terminal::Printable;
use access::Access;
use connections::Connections;
use gateway::Gateway;
use keys::KeyFile;
use lanes::Lanes;
use metrics::Metrics;
use proxy::ProxyFlags;
use signature::{SECRET_VARIABLE, Signer};
use specs::Specs;

const AFTER_HELP: &str = r#"Environment:
  MALGWI_SIGNING_SECRET  signs `pending`; give every replica the same [default: new at each start]

Example:
  malgwi serve examples/camera/spec.yaml
  curl localhost:8080/v1/specs/camera/parse -d '{"text": "사람 임계값 영점육으로 맞춰줘"}'"#;

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Serve {
    /// The specs. Each is named after its file, or a spec.yaml after its folder
    #[arg(required = true, value_name = "SPEC")]
    specs: Vec<PathBuf>,
    /// An address and port, or a port of loopback. Any address but loopback needs --keys
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address::listening)]
    listen: SocketAddr,
    /// A YAML file of API keys, and what each may do
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Let the pages of this origin call, such as https://app.example.com; repeat it for more
    #[arg(long, value_name = "ORIGIN", value_parser = address::origin)]
    cors: Vec<HeaderValue>,
    /// Look this often for changes to the specs and the keys [default: only at SIGHUP]
    #[arg(long, value_name = "SECONDS", value_parser = period)]
    reload_every: Option<Duration>,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    llm: LlmFlags,
    #[command(flatten)]
    proxy: ProxyFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
struct Limits {
    /// The largest body of a request
    #[arg(long, value_name = "BYTES", default_value_t = 1 << 20)]
    max_body: usize,
    /// The time from the head of a request to its answer
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = period)]
    timeout: Duration,
    /// The time that a connection may take to send the head of its next request
    #[arg(long, value_name = "SECONDS", default_value = "75", value_parser = period)]
    idle_timeout: Duration,
    /// The most requests that wait for an LLM; any more get what the rules made of them
    #[arg(long, value_name = "N", default_value_t = 256)]
    max_waiting: u16,
}

impl Serve {
    pub fn run(self) -> Result<Outcome, Failure> {
        if self.keys.is_none() && !self.listen.ip().to_canonical().is_loopback() {
            return Err(Failure::refused(format!("other machines can reach {}, so it needs --keys", self.listen)));
        }
        let (runtime, (lanes, others)) = (Runtime::new()?, Lanes::start()?);
        let served = runtime.block_on(self.serve(Arc::new(self.open(lanes)?)));
        // Dropping them would wait for work whose client has gone.
        others.into_iter().chain([runtime]).for_each(Runtime::shutdown_background);
        served.map(|()| Outcome::Clean)
    }

    fn open(&self, lanes: Lanes) -> Result<Gateway, Failure> {
        let specs = Specs::load(&self.specs, self.files.encoding, &self.llm)?;
        let access = match &self.keys {
            Some(path) => Access::Keys(KeyFile::load(path, self.files.encoding, specs.names())?),
            None => Access::local(self.cors.clone()),
        };
        let shared = Signer::from_env()?;
        if shared.is_none() && self.keys.is_some() {
            warn(format!("without {SECRET_VARIABLE}, a `pending` counts on no other replica, nor after a restart"));
        }
        let signer = shared.map_or_else(Signer::random, Ok)?;
        let (max_waiting, metrics) = (self.limits.max_waiting.into(), Metrics::new().map_err(Failure::refused)?);
        let proxy = self.proxy.open(&specs, &metrics, self.limits.timeout)?;
        Ok(Gateway { specs, access, signer, lanes, places: Semaphore::new(max_waiting), max_waiting, metrics, proxy })
    }

    async fn serve(&self, gateway: Arc<Gateway>) -> Result<(), Failure> {
        let listener = TcpListener::bind(self.listen)
            .map_err(|error| Failure::refused(format!("cannot listen on {}: {error}", self.listen)))?;
        listener.set_nonblocking(true)?;
        let (address, handle, timeout) = (listener.local_addr()?, Handle::new(), self.limits.timeout);
        let connections = Connections::default();
        let server = axum_server::from_tcp(listener)?.acceptor(connections.clone()).http1_only().handle(handle.clone());
        let mut server = server.accept_error_handler(move |_, error| connections.make_room(error));
        server.http_builder().http1().header_read_timeout(self.limits.idle_timeout);

        let stop = signals::stop()?;
        tokio::spawn(async move {
            stop.await;
            handle.graceful_shutdown(Some(timeout));
            tell("stopping, once the open requests are answered");
        });
        tokio::spawn(reload::keep_fresh(gateway.clone(), signals::Hangups::new()?, self.reload_every));

        tell(format_args!("serving {} at http://{address}", gateway.specs.names().join(", ")));
        Ok(server.serve(routes::router(gateway, &self.limits, &self.cors).into_make_service()).await?)
    }
}

/// Short enough for any timer to add to the clock.
fn period(text: &str) -> Result<Duration, &'static str> {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    Some(seconds(text)?).filter(|period| *period <= DAY).ok_or("expected at most 86400 seconds")
}

/// Tells the operator. The server goes on even if nobody listens.
fn tell(news: impl Display) {
    let _ = io::stderr().write_all(format!("{}\n", Printable(&news.to_string())).as_bytes());
}
