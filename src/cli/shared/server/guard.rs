//! Who may come in. The token keeps out other programs and people, `Host` a site whose name has been
//! pointed at this computer, and `Origin` any other site's page.

use std::io;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};

use hyper::Method;
use hyper::header::{HOST, ORIGIN};
use hyper::http::request::Parts;

const TOKEN_BYTES: usize = 16;
/// The port that a browser leaves out of `Host`.
const USUAL_PORT: &str = ":80";

pub(super) struct Guard {
    pub token: String,
    pub one_time_token: String,
    is_one_time_token_used: AtomicBool,
}

pub(super) enum Verdict<'r> {
    /// With what follows the token in the path.
    Admitted(&'r str),
    /// It brought the one-time token, and may be told the other.
    FirstUse,
    AlreadyUsed,
    Stranger,
}

fn new_token() -> io::Result<String> {
    let mut secret = [0; TOKEN_BYTES];
    getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(secret.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// It takes as long wherever the first difference is.
fn is_same_secret(offered: &str, secret: &str) -> bool {
    let differences =
        offered.bytes().zip(secret.bytes()).fold(0, |all, (one, other)| all | (one ^ other));
    offered.len() == secret.len() && differences == 0
}

fn is_ours(host: &[u8], address: SocketAddr) -> bool {
    let address = SocketAddr::new(address.ip().to_canonical(), address.port());
    let by_name = address.ip().is_loopback().then(|| format!("localhost:{}", address.port()));
    let mut names = [address.to_string()].into_iter().chain(by_name);
    names.any(|name| name.strip_suffix(USUAL_PORT).unwrap_or(&name).as_bytes() == host)
}

/// The token that is offered and what follows it, unless `Host` or `Origin` is foreign.
fn offer(head: &Parts, address: SocketAddr) -> Option<(&str, &str)> {
    let values = |name| head.headers.get_all(name).iter().map(|value| value.as_bytes());
    let [host] = values(HOST).collect::<Vec<_>>()[..] else { return None };
    let is_own_page = |origin: &[u8]| origin.strip_prefix(b"http://") == Some(host);
    if !is_ours(host, address) || !values(ORIGIN).all(is_own_page) {
        return None;
    }
    head.uri.path().strip_prefix('/')?.split_once('/')
}

impl Guard {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            token: new_token()?,
            one_time_token: new_token()?,
            is_one_time_token_used: AtomicBool::new(false),
        })
    }

    /// `address` is the one that the request came to.
    pub(super) fn judge<'r>(&self, head: &'r Parts, address: SocketAddr) -> Verdict<'r> {
        let Some((offered, rest)) = offer(head, address) else { return Verdict::Stranger };
        if is_same_secret(offered, &self.token) {
            return Verdict::Admitted(rest);
        }
        // An opener may first ask with HEAD what kind of thing is there, which must not use the address up.
        let is_opening = head.method == Method::GET && rest.is_empty();
        if !is_opening || !is_same_secret(offered, &self.one_time_token) {
            return Verdict::Stranger;
        }
        let was_used = self.is_one_time_token_used.swap(true, Ordering::Relaxed);
        if was_used { Verdict::AlreadyUsed } else { Verdict::FirstUse }
    }
}
