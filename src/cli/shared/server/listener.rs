//! Takes connections on a thread of its own, and hands their requests to the one that answers in turn.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use super::connection::{Connections, Request, Response};

const TOKEN_BYTES: usize = 16;
const MOST_CONNECTIONS: usize = 64;
/// A failure to accept, such as a lack of file handles, must not spin.
const PAUSE: Duration = Duration::from_millis(20);
/// An address that is set aside for examples, and is nobody's.
const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

pub(crate) struct Server {
    listener: TcpListener,
    address: SocketAddr,
    token: String,
}

/// The address that the system would send from. Connecting a UDP socket sends nothing.
fn address_on_network() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(ELSEWHERE)?;
    Ok(socket.local_addr()?.ip())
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
        let mut secret = [0; TOKEN_BYTES];
        getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
        let token = secret.iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self { address: listener.local_addr()?, listener, token })
    }

    pub(crate) fn url(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(address_on_network().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        format!("http://{address}/{}/", self.token)
    }

    /// Runs until the program is ended. `refusal` is what a stranger is told.
    pub(crate) fn serve(
        self,
        refusal: &'static str,
        mut answer: impl FnMut(&Request) -> Response,
    ) -> io::Result<()> {
        let (requests, arrivals) = channel();
        let shared = Arc::new(Connections { token: self.token, refusal, requests });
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
