//! `compat bridge` in an operator's hands: its admin port, its log as JSON, and its limits.
#![cfg(unix)]

use std::io::{Read, Write};
use std::net::SocketAddr;
use std::time::Duration;

use hms_compat::protocol::idl::{Record, Reply};
use hms_compat::protocol::wire::{Header, Message, Protocol};
use hms_compat::{Options, Server, record};
use rstest::rstest;

use super::command::Listening;
use super::secured::{Secured, User, connect, read_sasl, start_login};
use super::{Client, DB};
use crate::binary::command;
use crate::replay::middle::Middle;

struct Watched {
    bridge: Listening,
    admin: SocketAddr,
}

impl Watched {
    fn start(target: &str, options: &[&str]) -> Self {
        let watched = ["bridge", "--target", target, "--admin", "127.0.0.1:0", "--check-interval", "50ms"];
        let mut bridge = Listening::start(&[&watched, options].concat());
        let line = bridge.line_with("admin port on ");
        Self { admin: line.split([' ', ',']).nth(3).unwrap().parse().unwrap(), bridge }
    }

    fn get(&self, path: &str) -> (u16, String) {
        let (mut stream, mut response) = (connect(self.admin), String::new());
        stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: x\r\n\r\n").as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }

    /// A reply can arrive before its call is counted.
    #[track_caller]
    fn comes_to_show(&self, line: &str) {
        let shows = |_| {
            std::thread::sleep(Duration::from_millis(20));
            self.get("/metrics").1.contains(&format!("\ncompat_bridge_{line}\n"))
        };
        assert!((0..3000).any(shows), "{line} is not in\n{}", self.get("/metrics").1);
    }
}

#[test]
fn waits_for_the_metastore_and_is_ready_only_while_it_answers() {
    // Bound, so that nobody else takes the port, but not listening.
    let reserved = tokio::net::TcpSocket::new_v4().unwrap();
    reserved.set_reuseaddr(true).unwrap();
    reserved.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = reserved.local_addr().unwrap();
    let mut watched = Watched::start(&address.to_string(), &[]);
    watched.bridge.line_with("waiting for the metastore");
    let statuses = |watched: &Watched| ["/healthz", "/readyz", "/other"].map(|path| watched.get(path).0);
    assert_eq!(statuses(&watched), [200, 503, 404]);

    let server = Server::start(Options::default().listen(address)).unwrap();
    watched.bridge.line_with(&format!("{address} answers"));
    assert_eq!(statuses(&watched), [200, 200, 404]);
    watched.comes_to_show(&format!("replica_up{{replica=\"{address}\"}} 1"));
    Client::new(watched.bridge.address, "3.1").ok("get_all_databases", Record::default());

    drop(server);
    watched.bridge.line_with(&format!("lost {address}"));
    assert_eq!(statuses(&watched), [200, 503, 404]);
    watched.comes_to_show(&format!("replica_up{{replica=\"{address}\"}} 0"));
}

#[test]
fn an_open_port_that_does_not_answer_is_not_ready() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let watched = Watched::start(&silent.local_addr().unwrap().to_string(), &["--timeout", "200ms"]);
    assert_eq!(watched.get("/readyz").0, 503);
}

#[rstest]
fn a_server_that_wants_a_login_is_ready_without_one(#[values(Secured::by_sasl(), Secured::by_http())] server: Secured) {
    assert_eq!(Watched::start(&server.target(), &[]).get("/readyz").0, 200);
    assert_eq!(server.calls(), [""; 0]);
}

#[test]
fn counts_by_method_and_cause_and_by_no_text_of_a_client() {
    let replica = Middle::honest();
    let watched = Watched::start(&replica.target(), &[]);
    let _stalled: Vec<_> = (0..40).map(|_| connect(watched.admin)).collect();
    let mut client = Client::new(watched.bridge.address, "2.3");
    client.ok("set_ugi", record! { user_name: "chosen", group_names: vec!["chosen"] });
    for _ in 0..2 {
        client.call("get_table", record! { dbname: "chosen", tbl_name: "chosen" });
    }
    client.exchange(Message { header: Header::call("chosen", 1), fields: vec![] }.encode(Protocol::Binary).bytes());
    for line in [
        "connections 1",
        "connections_total 1",
        r#"calls_total{method="get_table",outcome="answered"} 2"#,
        r#"call_duration_seconds_count{method="unknown"} 1"#,
        r#"mends_total{cause="get-table-removed"} 2"#,
        r#"mends_total{cause="like-patterns"} 0"#,
    ] {
        watched.comes_to_show(line);
    }
    assert!(!watched.get("/metrics").1.contains("chosen"));
    drop(client);
    watched.comes_to_show("connections 0");
}

#[test]
fn each_line_of_the_log_can_be_json() {
    use std::io::BufRead;
    let replica = Middle::honest();
    let args = ["bridge", "--listen", "127.0.0.1:0", "--target", &replica.target(), "--log-format", "json"];
    let mut child = command().args(args).stderr(std::process::Stdio::piped()).spawn().unwrap();
    let lines = std::io::BufReader::new(child.stderr.take().unwrap()).lines();
    let mut entries = lines.map(|line| serde_json::from_str::<serde_json::Value>(&line.unwrap()).unwrap());
    let first = entries.next().unwrap();
    let mut client = Client::new(first["message"].as_str().unwrap()["listening on ".len()..].parse().unwrap(), "2.3");
    client.ok("set_ugi", record! { user_name: "a\"\n\u{202e}", group_names: vec!["etl"] });
    client.call("get_table", record! { dbname: DB, tbl_name: "orders" });
    let mut mended = entries.nth(1).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(humantime::parse_rfc3339(mended["time"].take().as_str().unwrap()).is_ok());
    let expected = serde_json::json!({
        "time": null, "level": "info", "event": "mended", "cause": "get-table-removed", "method": "get_table",
        "object": "sales.orders", "host": "127.0.0.1", "user": "a\"\\n\\u{202e}",
        "message": "mended get-table-removed in get_table on sales.orders",
    });
    assert_eq!(mended, expected);
}

/// Each limit is so small that the stalled ones take it up, and no timeout comes to help.
#[rstest]
fn stalled_handshakes_make_way(#[values("--max-handshakes=8", "--max-connections=8")] limit: &str) {
    let server = Secured::by_sasl();
    let watched = Watched::start(&server.target(), &[limit, "--handshake-timeout=1h"]);
    let address = watched.bridge.address;
    let mut working = User::with_token(address);
    assert!(working.call("getName", Record::default()).is_success());
    let mut stalled = Vec::new();
    for _ in 0..20 {
        stalled.extend([connect(address), connect(address), start_login(address, "DIGEST-MD5", "")]);
        assert_eq!(read_sasl(stalled.last_mut().unwrap()).unwrap().0, 2);
        stalled.iter().nth_back(1).unwrap().write_all(b"\x01\0\0\0\x06GSS").ok();
    }
    assert!(working.call("getName", Record::default()).is_success());
    assert!(User::with_token(address).call("getName", Record::default()).is_success());
    let reason = if limit.contains("handshakes") { "stalled" } else { "evicted" };
    let metrics = watched.get("/metrics").1;
    assert!(metrics.contains(reason) && !metrics.contains(&format!("{reason}\"}} 0")), "{metrics}");
}

#[test]
fn drops_a_stalled_or_idle_client_in_the_end() {
    let server = Secured::by_sasl();
    let watched = Watched::start(&server.target(), &["--handshake-timeout=3", "--idle-timeout=100ms"]);
    let address = watched.bridge.address;
    let idle = User::with_token(address).stream;
    for mut stream in [idle, connect(address), start_login(address, "DIGEST-MD5", "")] {
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    watched.comes_to_show(r#"connections_dropped_total{reason="stalled"} 2"#);
    watched.comes_to_show(r#"connections_dropped_total{reason="idle"} 1"#);
}

#[test]
fn a_host_gets_only_its_share() {
    let replica = Middle::honest();
    let mut watched = Watched::start(&replica.target(), &["--max-connections-per-host=1"]);
    let mut first = Client::new(watched.bridge.address, "3.1");
    first.ok("getName", Record::default());
    assert_eq!(Client::new(watched.bridge.address, "3.1").call("getName", Record::default()), Reply::Closed);
    watched.bridge.line_with("--max-connections-per-host");
    first.ok("getName", Record::default());
}
