//! The open connections. When descriptors run out, those that have been idle longest make room.

use std::collections::HashMap;
use std::future::{Ready, ready};
use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use axum::Extension;
use axum::extract::Request;
use axum::middleware::{AddExtension, Next};
use axum::response::Response;
use axum_server::accept::Accept;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tower::Layer;

/// `ENFILE`, `EMFILE` and Windows' `WSAEMFILE`, for which `ErrorKind` has no name.
const OUT_OF_DESCRIPTORS: [i32; 3] = [23, 24, 10024];

/// By the address of each.
#[derive(Clone, Default)]
pub struct Connections(Arc<Mutex<HashMap<usize, Connection>>>);

#[derive(Clone)]
pub struct Connection(Arc<Mutex<State>>);

struct State {
    /// `None` from the head of a request to its answer.
    idle_since: Option<Instant>,
    is_dismissed: bool,
    reader: Option<Waker>,
}

/// A socket whose input ends once it is dismissed.
pub struct Stream {
    socket: TcpStream,
    connection: Connection,
    all: Connections,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Connections {
    /// Closes a quarter of the idle ones, which also leaves room to reach a model and to read a spec.
    pub fn make_room(&self, error: &io::Error) {
        if !error.raw_os_error().is_some_and(|code| OUT_OF_DESCRIPTORS.contains(&code)) {
            return;
        }
        let all = locked(&self.0);
        let mut idle: Vec<_> = all.values().filter_map(|own| Some((locked(&own.0).idle_since?, own))).collect();
        idle.sort_unstable_by_key(|(since, _)| *since);
        for (_, connection) in &idle[..idle.len().div_ceil(4)] {
            let mut state = locked(&connection.0);
            state.is_dismissed = state.idle_since.is_some();
            state.reader.take().into_iter().for_each(Waker::wake);
        }
    }
}

/// Keeps a connection open while the body of an answer streams.
pub struct Busy(Connection);

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.set_idle(Some(Instant::now()));
    }
}

impl Connection {
    pub fn busy(self) -> Busy {
        self.set_idle(None);
        Busy(self)
    }

    fn key(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    fn set_idle(&self, since: Option<Instant>) {
        let mut state = locked(&self.0);
        (state.idle_since, state.is_dismissed) = (since, false);
    }
}

/// Middleware that keeps a connection open while its request is being answered.
pub async fn keep_open(Extension(connection): Extension<Connection>, request: Request, next: Next) -> Response {
    connection.set_idle(None);
    let response = next.run(request).await;
    connection.set_idle(Some(Instant::now()));
    response
}

impl<S> Accept<TcpStream, S> for Connections {
    type Stream = Stream;
    type Service = AddExtension<S, Connection>;
    type Future = Ready<io::Result<(Stream, Self::Service)>>;

    fn accept(&self, socket: TcpStream, service: S) -> Self::Future {
        ready(socket.set_nodelay(true).map(|()| {
            let state = State { idle_since: Some(Instant::now()), is_dismissed: false, reader: None };
            let connection = Connection(Arc::new(Mutex::new(state)));
            locked(&self.0).insert(connection.key(), connection.clone());
            let service = Extension(connection.clone()).layer(service);
            (Stream { socket, connection, all: self.clone() }, service)
        }))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        locked(&self.all.0).remove(&self.connection.key());
    }
}

impl AsyncRead for Stream {
    /// What has arrived is read first, so that a request which is just coming in is still answered.
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.socket).poll_read(context, buffer);
        if read.is_pending() {
            let mut state = locked(&self.connection.0);
            if state.is_dismissed {
                return Poll::Ready(Ok(()));
            }
            state.reader = Some(context.waker().clone());
        }
        read
    }
}

impl AsyncWrite for Stream {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write_vectored(context, parts)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}
