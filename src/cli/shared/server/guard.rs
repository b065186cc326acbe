//! Who may come in. The token keeps out other programs and people, `Host` a site whose name has been
//! pointed at this computer, and `Origin` any other site's page.

use std::net::SocketAddr;

use hyper::header::{HOST, ORIGIN};
use hyper::http::request::Parts;

/// The port that a browser leaves out of `Host`.
const USUAL_PORT: &str = ":80";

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

/// What follows the token in the path, if the request may come in. `address` is the one that it came to.
pub(super) fn admit<'r>(head: &'r Parts, address: SocketAddr, token: &str) -> Option<&'r str> {
    let values = |name| head.headers.get_all(name).iter().map(|value| value.as_bytes());
    let [host] = values(HOST).collect::<Vec<_>>()[..] else { return None };
    let is_own_page = |origin: &[u8]| origin.strip_prefix(b"http://") == Some(host);
    if !is_ours(host, address) || !values(ORIGIN).all(is_own_page) {
        return None;
    }
    let (offered, rest) = head.uri.path().strip_prefix('/')?.split_once('/')?;
    is_same_secret(offered, token).then_some(rest)
}
