//! `compat bridge` with slow servers, slow readers, large replies and many clients.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use hms_compat::protocol::idl::{Data, Idl, Record, Reply};
use hms_compat::protocol::wire::{Frame, Protocol};
use hms_compat::{Limits, record};
use rstest::rstest;

use super::command::Listening;
use super::{Client, DB};
use crate::net::{mock, request};
use crate::replay::middle::Middle;

const MEGABYTE: usize = 1 << 20;
/// Longer than the `--timeout` of these tests.
const PAUSE: Duration = Duration::from_millis(2500);

fn answer(method: &str, seq: i32, value: Data) -> Vec<u8> {
    let idl = Idl::restored();
    let call = idl.write_call(&idl.methods[method], &Record::default(), seq, Protocol::Binary).unwrap();
    idl.write_reply(&idl.methods[method], call.header(), &Reply::Success(Some(value)), Protocol::Binary)
        .unwrap()
        .into_bytes()
}

/// A listing of partition names that all fit the spec `a`.
fn names(method: &str, megabytes: usize) -> Arc<Vec<u8>> {
    Arc::new(answer(method, 7, Data::list(vec![format!("p=a/q={}", "x".repeat(MEGABYTE)); megabytes])))
}

fn http_body(stream: &mut TcpStream) -> Option<Vec<u8>> {
    let (mut reader, mut length) = (BufReader::new(stream), 0);
    for line in reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()) {
        length = line.strip_prefix("Content-Length: ").map_or(length, |number| number.parse().unwrap());
    }
    let mut body = vec![0; length];
    reader.read_exact(&mut body).ok().filter(|()| length > 0).map(|()| body)
}

/// Answers all but the questions about its release with `reply`, on the transport that `flag` chooses.
fn serving(flag: &'static str, reply: Arc<Vec<u8>>) -> SocketAddr {
    let version = Arc::new(answer("getVersion", 0, "4.2.0".into()));
    let witness = Arc::new(answer("get_replayed_txns_for_policy", 0, record! {}.into()));
    mock(move |mut stream| {
        loop {
            let call = match flag {
                "--http" => http_body(&mut stream)?,
                "--framed" => request(&mut stream)?.split_off(4),
                _ => request(&mut stream)?,
            };
            let reply = match &*Frame::parse(call, Limits::default()).unwrap().header().name {
                "getVersion" => &version,
                "get_replayed_txns_for_policy" => &witness,
                _ => &reply,
            };
            let head = match flag {
                "--http" => format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", reply.len()).into_bytes(),
                "--framed" => (reply.len() as u32).to_be_bytes().into(),
                _ => Vec::new(),
            };
            stream.write_all(&head).and_then(|()| stream.write_all(reply)).ok()?;
        }
    })
}

fn asking(bridge: &Listening, method: &str) -> Client {
    let mut client = Client::new(bridge.address, "3.1");
    let spec = method.ends_with("_ps").then(|| record! { db_name: DB, tbl_name: "t", part_vals: vec!["a"] });
    client.stream.write_all(client.frame(method, &spec.unwrap_or_default()).bytes()).unwrap();
    client
}

fn assert_receives(client: &mut Client, expected: &[u8]) {
    let mut got = vec![0; MEGABYTE];
    for part in expected.chunks(MEGABYTE) {
        client.stream.read_exact(&mut got[..part.len()]).unwrap();
        assert!(got[..part.len()] == *part);
    }
}

#[rstest]
#[case::passed_on("get_partition_names", "--timeout=60", 30, 60)]
#[case::passed_on_from_frames("get_partition_names", "--framed", 30, 60)]
#[case::passed_on_from_http("get_partition_names", "--http", 30, 60)]
#[case::held_for_a_mend("get_partition_names_ps", "--timeout=60", 60, 350)]
fn twelve_clients_that_do_not_read_hold_little_memory_and_do_not_block_each_other(
    #[case] method: &str,
    #[case] flag: &'static str,
    #[case] megabytes: usize,
    #[case] most_megabytes: usize,
) {
    let reply = names(method, megabytes);
    let bridge = Listening::start(&["bridge", "--target", &serving(flag, reply.clone()).to_string(), flag]);
    let mut clients: Vec<_> = (0..12).map(|_| asking(&bridge, method)).collect();
    for client in &clients {
        client.stream.peek(&mut [0]).unwrap();
    }
    for client in &mut clients {
        assert_receives(client, &reply);
    }
    // The connection is still in step.
    let again = clients[0].frame(method, &Record::default());
    clients[0].stream.write_all(again.bytes()).unwrap();
    assert_receives(&mut clients[0], &reply);
    assert!(bridge.peak_megabytes() < most_megabytes, "{} MB", bridge.peak_megabytes());
}

#[rstest]
#[case::one_text("getStatusDetails")]
#[case::held_for_a_mend("get_partition_names_ps")]
fn a_reply_of_300_megabytes_arrives(#[case] method: &str) {
    let is_held = method.ends_with("_ps");
    let reply =
        if is_held { names(method, 300) } else { Arc::new(answer(method, 7, "x".repeat(300 * MEGABYTE).into())) };
    let bridge = Listening::start(&["bridge", "--target", &serving("", reply.clone()).to_string()]);
    assert_receives(&mut asking(&bridge, method), &reply);
    assert!(is_held || bridge.peak_megabytes() < 60, "{} MB", bridge.peak_megabytes());
}

#[rstest]
fn no_timeout_cuts_a_slow_reader(#[values("get_partition_names", "get_partition_names_ps")] method: &str) {
    let reply = names(method, 30);
    let bridge = Listening::start(&["bridge", "--target", &serving("", reply.clone()).to_string(), "--timeout=2"]);
    let mut client = asking(&bridge, method);
    client.stream.peek(&mut [0]).unwrap();
    std::thread::sleep(PAUSE);
    assert_receives(&mut client, &reply);
}

#[test]
fn no_timeout_cuts_a_slow_write() {
    let replica = Middle::new(|passing| {
        if passing.is("create_database") {
            std::thread::sleep(PAUSE);
        }
        passing.forward()
    });
    let bridge = Listening::start(&["bridge", "--target", &replica.target(), "--timeout=2"]);
    Client::new(bridge.address, "3.1").ok("create_database", record! { database: record! { name: DB } });
}

#[test]
fn a_response_that_ends_within_its_message_ends_the_connection() {
    let reply = Arc::new(names("get_partition_names", 1)[..100].to_vec());
    let bridge = Listening::start(&["bridge", "--target", &serving("--http", reply).to_string(), "--http"]);
    assert_eq!(asking(&bridge, "get_partition_names").receive(), None);
}

/// With `-S`, only the soft limit is lowered. A client takes two files.
#[rstest]
#[case("-Sn", 100)]
#[case("-n", 32)]
fn each_client_is_served_or_turned_away_at_once(#[case] limit: &str, #[case] served: usize) {
    let target = serving("", Arc::new(answer("getName", 7, "hive".into()))).to_string();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {limit} 128; exec \"$@\""), "sh", env!("CARGO_BIN_EXE_compat")]);
    let mut bridge = Listening::run(shell.args(["bridge", "--target", &target]));
    let mut clients = Vec::new();
    for _ in 0..100 {
        let mut client = Client::new(bridge.address, "3.1");
        if client.call("getName", Record::default()).is_success() {
            clients.push(client);
        }
    }
    assert_eq!(clients.len(), served);
    assert!(served == 100 || bridge.line_with("turned a client away").contains("hard limit"));
}
