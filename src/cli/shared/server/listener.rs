//! Takes connections, a thread each, and hands their requests to one thread that answers in turn.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use super::guard::admit;
use super::http::{Request, Response};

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

/// What each connection's thread shares.
struct Door {
    token: String,
    refusal: &'static str,
    requests: Sender<(Request, Sender<Response>)>,
}

/// The address that the system would send from. Connecting a UDP socket sends nothing.
fn address_on_network() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(ELSEWHERE)?;
    Ok(socket.local_addr()?.ip())
}

impl Door {
    fn answer(&self, stream: &mut TcpStream) -> Result<Response, Response> {
        let request = Request::read(stream)?;
        let admitted =
            stream.local_addr().ok().and_then(|address| admit(request, address, &self.token));
        let request = admitted.ok_or_else(|| Response::text("403 Forbidden", self.refusal))?;
        let (reply, response) = channel();
        // This fails only as the program ends, and then so does the wait.
        let _ = self.requests.send((request, reply));
        response.recv().map_err(|_| Response::not_found())
    }

    fn keep(self: &Arc<Self>, listener: &TcpListener) {
        loop {
            let Ok((mut stream, _)) = listener.accept() else {
                thread::sleep(PAUSE);
                continue;
            };
            if Arc::strong_count(self) > MOST_CONNECTIONS {
                continue;
            }
            let door = Arc::clone(self);
            // Without a thread the connection is dropped, which the page takes as no answer.
            let _ = thread::Builder::new().spawn(move || {
                let (Ok(response) | Err(response)) = door.answer(&mut stream);
                response.send(&mut stream)
            });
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
        let door = Arc::new(Door { token: self.token, refusal, requests });
        thread::Builder::new().spawn(move || door.keep(&self.listener))?;
        for (request, reply) in arrivals {
            // The browser may have gone.
            let _ = reply.send(answer(&request));
        }
        Ok(())
    }
}
