//! One request and one response on a connection. `httparse` reads the head, and the limits are here.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

const MOST_HEAD_BYTES: usize = 32 << 10;
const MOST_BODY_BYTES: usize = 16 << 10;
const MOST_HEADERS: usize = 64;
/// For the whole request, however it trickles in.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Request {
    pub method: String,
    /// What follows the token, once the guard has passed the request.
    pub target: String,
    pub body: Vec<u8>,
    headers: Vec<(String, Vec<u8>)>,
}

pub(crate) struct Response {
    status: &'static str,
    kind: &'static str,
    body: String,
}

impl Response {
    pub(crate) fn html(body: String) -> Self {
        Self { status: "200 OK", kind: "text/html", body }
    }

    pub(crate) fn json(body: String) -> Self {
        Self { status: "200 OK", kind: "application/json", body }
    }

    pub(crate) fn text(status: &'static str, body: impl Into<String>) -> Self {
        Self { status, kind: "text/plain", body: body.into() }
    }

    fn bare(status: &'static str) -> Self {
        Self::text(status, "")
    }

    pub(crate) fn bad_request() -> Self {
        Self::bare("400 Bad Request")
    }

    pub(crate) fn not_found() -> Self {
        Self::bare("404 Not Found")
    }

    pub(super) fn send(&self, stream: &mut TcpStream) -> io::Result<()> {
        let Self { status, kind, body } = self;
        let length = body.len();
        let whole = format!(
            "HTTP/1.1 {status}\r\n\
             Content-Type: {kind}; charset=utf-8\r\n\
             Content-Length: {length}\r\n\
             Cache-Control: no-store\r\n\
             Referrer-Policy: same-origin\r\n\
             X-Content-Type-Options: nosniff\r\n\
             X-Frame-Options: DENY\r\n\
             Connection: close\r\n\r\n{body}"
        );
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.write_all(whole.as_bytes())
    }
}

impl Request {
    pub(super) fn header(&self, wanted: &str) -> impl Iterator<Item = &[u8]> {
        let named = self.headers.iter().filter(move |(name, _)| name.eq_ignore_ascii_case(wanted));
        named.map(|(_, value)| value.as_slice())
    }

    /// None until the head is complete. The body is what has come so far.
    fn parse(bytes: &[u8]) -> Result<Option<Self>, Response> {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut head = httparse::Request::new(&mut headers);
        let httparse::Status::Complete(length) =
            head.parse(bytes).map_err(|_| Response::bad_request())?
        else {
            return Ok(None);
        };
        let owned = |header: &httparse::Header<'_>| (header.name.to_owned(), header.value.to_vec());
        Ok(Some(Self {
            method: head.method.unwrap_or_default().to_owned(),
            target: head.path.unwrap_or_default().to_owned(),
            body: bytes[length..].to_vec(),
            headers: head.headers.iter().map(owned).collect(),
        }))
    }

    fn body_length(&self) -> Result<usize, Response> {
        if self.header("Transfer-Encoding").next().is_some() {
            return Err(Response::bare("411 Length Required"));
        }
        let written = self.header("Content-Length").next().unwrap_or(b"0");
        match String::from_utf8_lossy(written).parse() {
            Ok(length) if length <= MOST_BODY_BYTES => Ok(length),
            Ok(_) => Err(Response::bare("413 Content Too Large")),
            Err(_) => Err(Response::bad_request()),
        }
    }

    pub(super) fn read(stream: &mut TcpStream) -> Result<Self, Response> {
        let deadline = Instant::now() + PATIENCE;
        let mut bytes = Vec::new();
        let mut request = loop {
            read_more(stream, &mut bytes, deadline)?;
            let parsed = Self::parse(&bytes)?;
            let head_length = bytes.len() - parsed.as_ref().map_or(0, |request| request.body.len());
            if head_length > MOST_HEAD_BYTES {
                return Err(Response::bare("431 Request Header Fields Too Large"));
            }
            if let Some(request) = parsed {
                break request;
            }
        };
        let length = request.body_length()?;
        while request.body.len() < length {
            read_more(stream, &mut request.body, deadline)?;
        }
        request.body.truncate(length);
        Ok(request)
    }
}

fn read_more(
    stream: &mut TcpStream,
    bytes: &mut Vec<u8>,
    deadline: Instant,
) -> Result<(), Response> {
    let mut buffer = [0; 4096];
    // A timeout of zero is an error, and so ends the request too.
    let time_left = deadline.saturating_duration_since(Instant::now());
    match stream.set_read_timeout(Some(time_left)).and_then(|()| stream.read(&mut buffer)) {
        Ok(0) => Err(Response::bad_request()),
        Ok(count) => {
            bytes.extend(&buffer[..count]);
            Ok(())
        }
        Err(_) => Err(Response::bare("408 Request Timeout")),
    }
}
