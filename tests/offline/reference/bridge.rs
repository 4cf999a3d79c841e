//! `compat bridge`.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::mpsc::{Receiver, channel};

use hms_compat::protocol::idl::{Data, Idl, Record, Reply};
use hms_compat::protocol::wire::{Frame, Protocol, Scanner, Value};
use hms_compat::{Limits, Options, record};
use rstest::rstest;

use super::command::Listening;
use super::{Client, DB, start, table};
use crate::binary::compat;

fn bridge(target: SocketAddr) -> Listening {
    Listening::start(&["bridge", "--target", &target.to_string()])
}

/// Tells its version, hangs up on `get_all_functions`, and answers all else with nothing. Hands over each call.
fn mock() -> (SocketAddr, Receiver<Frame>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, (report, calls)) = (listener.local_addr().unwrap(), channel());
    std::thread::spawn(move || {
        for (mut stream, report) in listener.incoming().flatten().zip(std::iter::repeat(report)) {
            std::thread::spawn(move || {
                let (mut buffer, mut chunk) = (Vec::new(), [0; 4096]);
                while let Ok(count @ 1..) = stream.read(&mut chunk) {
                    buffer.extend(&chunk[..count]);
                    while let Some(call) = Scanner::new(Limits::default()).take(&mut buffer).unwrap() {
                        let method = Idl::restored().method(&call.header().name).unwrap();
                        let reply = Reply::Success((method.name == "getVersion").then(|| "4.2.0".into()));
                        let reply =
                            Idl::restored().write_reply(method, call.header(), &reply, call.protocol()).unwrap();
                        match method.name {
                            "get_all_functions" => return,
                            "getVersion" | "get_replayed_txns_for_policy" => {}
                            _ => report.send(call).unwrap(),
                        }
                        if !method.oneway {
                            stream.write_all(reply.bytes()).unwrap();
                        }
                    }
                }
            });
        }
    });
    (address, calls)
}

#[rstest]
fn restores_the_two_reads(#[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol) {
    let (server, mut direct) = start(Options::default().surface("4.2"));
    direct.create(&table("orders", &[]), &[]);
    let bridge = bridge(server.address());
    let mut client = Client::new(bridge.address, "2.3");
    client.protocol = protocol;
    let orders = client.table("orders");
    assert_eq!(client.get("get_table", record! { dbname: DB, tbl_name: "orders" }), orders);
    assert_eq!(client.get("get_table", record! { dbname: "@hive#sales", tbl_name: "orders" }), orders);
    assert_eq!(
        client.ok("get_table_objects_by_name", record! { dbname: DB, tbl_names: vec!["orders"] }),
        Data::list([orders])
    );
    assert_eq!(client.throws("get_table", record! { dbname: DB, tbl_name: "missing" }), "NoSuchObjectException");
    assert_eq!(client.throws("get_table", record! { dbname: "@hive", tbl_name: "orders" }), "MetaException");
    assert!(client.call("get_indexes", record! { db_name: DB, tbl_name: "orders" }).is_unknown_method());
}

#[test]
fn a_probe_sees_the_target_and_the_two_reads() {
    let (server, _client) = start(Options::default().surface("4.2"));
    let bridge = bridge(server.address());
    let found = compat(["probe", "--target", &bridge.address.to_string(), "--format", "json"]).json();
    let has = |list: &str, method: &str| found[list].as_array().unwrap().contains(&method.into());
    assert!(has("present", "get_table") && has("present", "get_table_req") && has("missing", "add_index"), "{found}");
}

#[rstest]
#[case("get_partitions_by_filter", DB, r#"p like "a.*" and q = "b.*""#, r#"p like "a%" and q = "b.*""#)]
#[case("get_partitions_by_filter", "@hive#sales", "p LIKE '50%_.'", r"p LIKE '50\%\__'")]
#[case("get_num_partitions_by_filter", DB, "p like 'a_c'", r"p like 'a\_c'")]
#[case("get_num_partitions_by_filter", "@hive#sales", "p like 'a.*'", "p like 'a%'")]
#[case("get_num_partitions_by_filter", "@hive#sales", "p like 'a%'", "p like 'a%'")]
#[case("get_part_specs_by_filter", DB, "p like 'a.*", "p like 'a.*")]
#[case("get_table_names_by_filter", DB, "p like 'a.*'", "p like 'a.*'")]
fn changes_old_like_patterns_and_no_other_byte(
    #[case] method: &str,
    #[case] database: &str,
    #[case] sent: &str,
    #[case] passed: &str,
) {
    let (target, calls) = mock();
    let bridge = bridge(target);
    let mut client = Client::new(bridge.address, "3.1");
    let database_field = Idl::restored().method(method).unwrap().args.fields[0].name;
    let args = |filter| {
        record! { filter: filter }.with("#99", Data::Raw(Box::new(Value::I64(5)))).with(database_field, database)
    };
    client.call(method, args(sent));
    assert_eq!(calls.recv().unwrap(), client.frame(method, &args(passed)));
}

#[test]
fn outlives_clients_and_targets_that_drop() {
    let (target, calls) = mock();
    let mut bridge = bridge(target);
    let connect = || Client::new(bridge.address, "3.1");
    let mut steady = connect();
    steady.stream.write_all(steady.frame("reinitialize", &Record::default()).bytes()).unwrap();
    assert_eq!(calls.recv().unwrap().header().name, "reinitialize");
    connect().stream.write_all(&[0x80, 1, 0]).unwrap();
    assert_eq!(connect().call("get_all_functions", Record::default()), Reply::Closed);
    for client in [&mut steady, &mut connect()] {
        assert!(client.call("flushCache", Record::default()).is_success());
    }
    assert!(bridge.next_line().ends_with(&format!("bridging to {target}")));
    assert!(bridge.next_line().ends_with(&format!("get_all_functions failed on {target}: the connection was closed")));
}

#[test]
fn refuses_a_target_that_is_old_or_gone() {
    let run =
        |target: SocketAddr| compat(["bridge", "--listen", "127.0.0.1:0", "--target", &target.to_string(), "--wait=1"]);
    let old = start(Options::default().surface("3.1")).0;
    let ran = run(old.address());
    assert!(ran.code == 2 && ran.stderr.contains("older than Hive 4"), "{ran:?}");
    let ran = compat(["bridge", "--listen", "127.0.0.1:0", "--target", &format!("{},{}", mock().0, old.address())]);
    assert!(ran.code == 2 && ran.stderr.contains("older than Hive 4"), "{ran:?}");
    // Bound, so that nobody else takes the port, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let ran = run(socket.local_addr().unwrap());
    assert!(ran.code == 3 && ran.stderr.contains("cannot connect"), "{ran:?}");
}
