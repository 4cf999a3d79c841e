//! Tells whether two addresses lead to one server, however each is spelt.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs, UdpSocket};

use tokio::net::TcpSocket;

use crate::protocol::net::{Endpoint, Transport};

/// On loopback, and most unlikely to be any server's own address.
const SPARE: Ipv4Addr = Ipv4Addr::new(127, 254, 253, 252);

/// It sends nothing to either.
pub fn is_same_server(one: &Endpoint, other: &Endpoint) -> bool {
    let path = |endpoint: &Endpoint| match &endpoint.transport {
        Transport::Http(http) => Some(http.path.trim_end_matches('/').to_owned()),
        _ => None,
    };
    if one.port != other.port || path(one).zip(path(other)).is_some_and(|(one, other)| one != other) {
        return false;
    }
    let [name, other_name] = [one, other].map(|endpoint| endpoint.host.trim_end_matches('.').to_lowercase());
    // A gateway may choose the server by the name that it is asked for.
    let is_asked_by_name = |endpoint: &Endpoint, name: &str| {
        (endpoint.tls.is_some() || path(endpoint).is_some()) && name != "localhost" && name.parse::<IpAddr>().is_err()
    };
    if name == other_name || (is_asked_by_name(one, &name) && is_asked_by_name(other, &other_name)) {
        return name == other_name;
    }
    let [ours, theirs] = [one, other].map(addresses_of);
    ours.iter().any(|address| theirs.contains(address))
        || (ours.iter().any(is_local) && theirs.iter().any(is_local) && is_held_on_every_address(one.port))
}

/// None for a name that does not resolve, which the run itself reports.
fn addresses_of(endpoint: &Endpoint) -> Vec<IpAddr> {
    let found = (endpoint.host.as_str(), endpoint.port).to_socket_addrs().into_iter().flatten();
    let reached = |address: IpAddr| if address.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address };
    found.map(|address| reached(address.ip().to_canonical())).collect()
}

fn is_local(address: &IpAddr) -> bool {
    UdpSocket::bind((*address, 0)).is_ok()
}

/// As Hive does, which then answers on each address of this machine.
fn is_held_on_every_address(port: u16) -> bool {
    let bound = TcpSocket::new_v4().and_then(|socket| {
        socket.set_reuseaddr(true)?;
        socket.bind(SocketAddr::from((SPARE, port)))
    });
    bound.is_err_and(|cause| cause.kind() == std::io::ErrorKind::AddrInUse)
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use rstest::rstest;

    use super::{Endpoint, Transport, is_same_server};
    use crate::protocol::net::{Http, HttpLogin};

    fn same(one: &str, other: &str) -> bool {
        is_same_server(&Endpoint::parse(one).unwrap(), &Endpoint::parse(other).unwrap())
    }

    #[rstest]
    #[case("localhost", "thrift://127.0.0.1:9083/", true)]
    #[case("LOCALHOST:1", "localhost.:1", true)]
    #[case("0.0.0.0:1", "[::ffff:127.0.0.1]:1", true)]
    #[case("127.0.0.1:1", "127.0.0.1:2", false)]
    fn a_spelling_makes_no_other_server(#[case] one: &str, #[case] other: &str, #[case] is_same: bool) {
        assert_eq!(same(one, other), is_same);
    }

    #[cfg(target_os = "linux")]
    #[rstest]
    fn two_addresses_of_this_machine_are_one_server_if_it_holds_both(#[values(true, false)] holds_all: bool) {
        let listener = TcpListener::bind(if holds_all { "0.0.0.0:0" } else { "127.0.0.1:0" }).unwrap();
        let port = listener.local_addr().unwrap().port();
        assert_eq!(same(&format!("127.0.0.1:{port}"), &format!("127.0.0.2:{port}")), holds_all);
    }

    #[test]
    fn a_gateway_has_a_server_for_each_path() {
        let at = |path: &str| {
            let http = Http { path: path.into(), login: HttpLogin::User("u".into()), headers: Vec::new() };
            Endpoint { transport: Transport::Http(http), ..Endpoint::new("localhost", 1) }
        };
        assert!(is_same_server(&at("/old"), &at("/old/")) && !is_same_server(&at("/old"), &at("/new")));
    }
}
