//! Finds the address by which a phone can reach this computer.

use std::io;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

use if_addrs::Interface;

/// An address that is set aside for examples, and is nobody's.
const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

/// The address that the system would send from. Connecting a UDP socket sends nothing.
fn on_default_route() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(ELSEWHERE)?;
    Ok(socket.local_addr()?.ip())
}

/// A network with no way out, such as this computer's own hotspot, has no default route.
fn on_any_interface() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let mut addresses =
        interfaces.iter().filter(|interface| interface.is_oper_up()).map(Interface::ip);
    addresses.find(|ip| ip.is_ipv4() && !ip.is_loopback())
}

pub(super) fn address_on_network() -> Option<IpAddr> {
    on_default_route().ok().or_else(on_any_interface)
}
