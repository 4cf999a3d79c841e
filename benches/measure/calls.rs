use std::net::SocketAddr;
use std::time::{Duration, Instant};

use hms_compat::protocol::idl::{Data, Idl, Record, Reply};
use hms_compat::protocol::net::{Connection, Endpoint, Kerberos, Transport};
use hms_compat::protocol::wire::{Frame, Protocol};
use hms_compat::{Options, Server, record};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::large_reply::storage;

const TIMEOUT: Duration = Duration::from_secs(120);

fn frame(method: &str, args: Record) -> Frame {
    let idl = Idl::restored();
    idl.write_call(idl.method(method).unwrap(), &args, 1, Protocol::Binary).unwrap()
}

pub async fn ask(connection: &mut Connection, method: &str, args: Record) -> Reply {
    let reply = connection.call(&frame(method, args), TIMEOUT).await.unwrap();
    Idl::restored().read_reply(Idl::restored().method(method).unwrap(), &reply)
}

fn lookup() -> Frame {
    frame("get_table_req", record! { req: record! { dbName: "default", tblName: "bench" } })
}

/// Creates the table if need be, and returns the reply to a lookup, which must be a success.
async fn prepare(endpoint: Endpoint) -> Frame {
    let mut connection = endpoint.connect().await.unwrap();
    let mut storage = storage("");
    storage.remove("location");
    let table = record! { tableName: "bench", dbName: "default", sd: storage, tableType: "EXTERNAL_TABLE", parameters: Data::map([("EXTERNAL", "TRUE")]) };
    if connection.call(&lookup(), TIMEOUT).await.is_ok_and(|reply| !is_table(&reply)) {
        connection.call(&frame("create_table", record! { tbl: table }), TIMEOUT).await.unwrap();
    }
    let reply = connection.call(&lookup(), TIMEOUT).await.unwrap();
    assert!(is_table(&reply), "the lookup failed");
    reply
}

fn is_table(reply: &Frame) -> bool {
    Idl::restored().read_reply(Idl::restored().method("get_table_req").unwrap(), reply).is_success()
}

async fn call_until(mut connection: Connection, end: Instant, expected: usize) -> Vec<Duration> {
    let call = lookup();
    let mut latencies = Vec::new();
    while let started = Instant::now()
        && started < end
    {
        assert_eq!(connection.call(&call, TIMEOUT).await.unwrap().bytes().len(), expected);
        latencies.push(started.elapsed());
    }
    latencies
}

/// On one thread, which leaves the other cores to the server.
#[tokio::main(flavor = "current_thread")]
pub async fn measure(address: SocketAddr, connections: usize, seconds: f64) -> Value {
    let expected = prepare(address.into()).await.bytes().len();
    let mut open = Vec::new();
    for _ in 0..connections {
        let mut connection = Endpoint::from(address).connect().await.unwrap();
        connection.call(&lookup(), TIMEOUT).await.unwrap();
        open.push(connection);
    }
    let started = Instant::now();
    let end = started + Duration::from_secs_f64(seconds);
    let callers: tokio::task::JoinSet<_> =
        open.into_iter().map(|connection| call_until(connection, end, expected)).collect();
    let mut latencies = callers.join_all().await.concat();
    let rate = latencies.len() as f64 / started.elapsed().as_secs_f64();
    latencies.sort_unstable();
    json!({"rate": rate, "median_seconds": latencies[latencies.len() / 2].as_secs_f64()})
}

/// In turn, since a real server's latency drifts by more than a relay adds.
#[tokio::main(flavor = "current_thread")]
pub async fn in_turn(addresses: [SocketAddr; 2], service: String, seconds: f64) -> Value {
    let transport = Transport::Kerberos(Kerberos { service, principal: None, keytab: None, protection: None });
    let endpoints = addresses.map(|address| Endpoint { transport: transport.clone(), ..address.into() });
    let (expected, call) = (prepare(endpoints[0].clone()).await, lookup());
    let mut sides = Vec::new();
    for endpoint in endpoints {
        sides.push((endpoint.connect().await.unwrap(), Vec::new()));
    }
    let end = Instant::now() + Duration::from_secs_f64(seconds);
    while Instant::now() < end {
        for (connection, latencies) in &mut sides {
            let started = Instant::now();
            assert_eq!(connection.call(&call, TIMEOUT).await.unwrap().bytes().len(), expected.bytes().len());
            latencies.push(started.elapsed());
        }
    }
    let [direct, relayed] = [0, 1].map(|side| {
        let latencies = &mut sides[side].1;
        latencies.sort_unstable();
        latencies[latencies.len() / 2].as_secs_f64()
    });
    json!({"direct_seconds": direct, "relayed_seconds": relayed})
}

#[tokio::main]
pub async fn echo() -> Value {
    let reply: &[u8] =
        prepare(Server::start(Options::default()).as_ref().unwrap().address().into()).await.bytes().to_vec().leak();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    eprintln!("listening on {}", listener.local_addr().unwrap());
    loop {
        let (mut stream, _) = listener.accept().await.unwrap();
        stream.set_nodelay(true).unwrap();
        tokio::spawn(async move {
            let mut call = [0; 4096];
            while stream.read(&mut call).await.is_ok_and(|count| count > 0) && stream.write_all(reply).await.is_ok() {}
        });
    }
}
