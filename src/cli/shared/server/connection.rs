//! One request and its response, within our limits. `hyper` speaks the protocol.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::mpsc::Sender;
use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::guard::{Guard, Verdict};

const MOST_HEAD_BYTES: usize = 32 << 10;
const MOST_BODY_BYTES: usize = 16 << 10;
/// A request to this path brings a whole lesson, and a save brings it twice.
pub(crate) const WORKSHOP: &str = "workshop";
const MOST_WORKSHOP_BYTES: usize = 4 << 20;
/// For the head, and again for the body, however they trickle in.
const PATIENCE: Duration = Duration::from_secs(5);

/// A request that the guard has passed.
pub(crate) struct Request {
    pub method: Method,
    /// What follows the token.
    pub path: String,
    pub query: String,
    pub body: Vec<u8>,
}

pub(crate) type Response = hyper::Response<String>;

/// `kind` is a media type, with its character set.
pub(crate) fn response(status: StatusCode, kind: &'static str, body: String) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn plain(status: StatusCode, text: &str) -> Response {
    response(status, "text/plain; charset=utf-8", text.to_owned())
}

/// What is said to whoever may not come in.
pub(crate) struct Refusals {
    pub stranger: &'static str,
    pub already_used: &'static str,
}

/// What every connection shares.
pub(super) struct Connections {
    pub guard: Guard,
    pub refusals: Refusals,
    pub requests: Sender<(Request, oneshot::Sender<Response>)>,
}

impl Connections {
    fn redirect_to_page(&self) -> Result<Response, StatusCode> {
        let location = HeaderValue::try_from(format!("/{}/", self.guard.token))
            .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
        let mut response = plain(StatusCode::SEE_OTHER, "");
        response.headers_mut().insert(header::LOCATION, location);
        Ok(response)
    }

    async fn answer(
        &self,
        request: hyper::Request<Incoming>,
        address: SocketAddr,
    ) -> Result<Response, StatusCode> {
        let (head, body) = request.into_parts();
        let path = match self.guard.judge(&head, address) {
            Verdict::Admitted(path) => path.to_owned(),
            Verdict::FirstUse => return self.redirect_to_page(),
            Verdict::AlreadyUsed => return Ok(plain(StatusCode::GONE, self.refusals.already_used)),
            Verdict::Stranger => return Ok(plain(StatusCode::FORBIDDEN, self.refusals.stranger)),
        };
        let most_bytes = if path == WORKSHOP { MOST_WORKSHOP_BYTES } else { MOST_BODY_BYTES };
        if body.size_hint().lower() > most_bytes as u64 {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        let read = timeout(PATIENCE, Limited::new(body, most_bytes).collect()).await;
        let body = read
            .map_err(|_| StatusCode::REQUEST_TIMEOUT)?
            .map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
        let query = head.uri.query().unwrap_or_default().to_owned();
        let request = Request { method: head.method, path, query, body: body.to_bytes().into() };
        let (reply, response) = oneshot::channel();
        // This fails only as the program ends, and then so does the wait.
        let _ = self.requests.send((request, reply));
        response.await.map_err(|_| StatusCode::SERVICE_UNAVAILABLE)
    }

    pub(super) async fn serve(&self, stream: TcpStream) {
        let Ok(address) = stream.set_nodelay(true).and_then(|()| stream.local_addr()) else {
            return;
        };
        let refused = |status| plain(status, "");
        let service = service_fn(|request| async move {
            Ok::<_, Infallible>(self.answer(request, address).await.unwrap_or_else(refused))
        });
        // The browser may have gone.
        let _ = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_header_size(MOST_HEAD_BYTES)
            .keep_alive(false)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service)
            .await;
    }
}
