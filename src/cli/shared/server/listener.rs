//! Takes connections on a thread of its own, and hands their requests to the one that answers in turn.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use super::connection::{Connections, Refusals, Request, Response};
use super::guard::Guard;
use super::network::address_on_network;

const MOST_CONNECTIONS: usize = 64;
/// A failure to accept, such as a lack of file handles, must not spin.
const PAUSE: Duration = Duration::from_millis(20);

pub(crate) struct Server {
    listener: TcpListener,
    /// The one that is shown, which is never 0.0.0.0.
    address: SocketAddr,
    guard: Guard,
}

async fn accept_all(listener: tokio::net::TcpListener, shared: Arc<Connections>) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) if Arc::strong_count(&shared) <= MOST_CONNECTIONS => {
                let shared = Arc::clone(&shared);
                tokio::spawn(async move { shared.serve(stream).await });
            }
            Ok(_) => {}
            Err(_) => tokio::time::sleep(PAUSE).await,
        }
    }
}

impl Server {
    pub(crate) fn bind(wanted: SocketAddr) -> io::Result<Self> {
        let listener = TcpListener::bind(wanted)?;
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(address_on_network().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        Ok(Self { listener, address, guard: Guard::new()? })
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}/{}/", self.address, self.guard.token)
    }

    /// It leads to `url` once, so it may go in a command line, which other users can read.
    pub(crate) fn one_time_url(&self) -> String {
        format!("http://{}/{}/", self.address, self.guard.one_time_token)
    }

    pub(crate) fn has_loopback_url(&self) -> bool {
        self.address.ip().is_loopback()
    }

    /// Runs until the program is ended.
    pub(crate) fn serve(
        self,
        refusals: Refusals,
        mut answer: impl FnMut(&Request) -> Response,
    ) -> io::Result<()> {
        let (requests, arrivals) = channel();
        let shared = Arc::new(Connections { guard: self.guard, refusals, requests });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        self.listener.set_nonblocking(true)?;
        let listener =
            runtime.block_on(async { tokio::net::TcpListener::from_std(self.listener) })?;
        thread::Builder::new().spawn(move || runtime.block_on(accept_all(listener, shared)))?;
        for (request, reply) in arrivals {
            // The browser may have gone.
            let _ = reply.send(answer(&request));
        }
        Ok(())
    }
}
