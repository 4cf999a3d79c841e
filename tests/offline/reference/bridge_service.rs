//! `compat bridge` as a service: its replicas, its options, its log and its end.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use hms_compat::protocol::idl::{Data, Record, Reply, release_has};
use hms_compat::protocol::wire::{Failure, Header, Protocol, unreadable_call};
use hms_compat::{Options, Server, record};
use rstest::rstest;

use super::command::Listening;
use super::{Client, DB, located, table};
use crate::binary::compat;
use crate::replay::middle::Middle;

fn bridge(replicas: &[&Middle], options: &[&str]) -> (Listening, Client) {
    let targets: Vec<_> = replicas.iter().map(|replica| replica.target()).collect();
    let bridge = Listening::start(&[&["bridge", "--target", &targets.join(",")], options].concat());
    let client = Client::new(bridge.address, "3.1");
    (bridge, client)
}

/// Carries `method` out, and hangs up before it answers.
fn dying_in(method: &'static str) -> Middle {
    Middle::new(move |passing| {
        if passing.is(method) {
            passing.ask();
            return None;
        }
        passing.forward()
    })
}

fn log_in(client: &mut Client, user: &str) {
    client.ok("set_ugi", record! { user_name: user, group_names: vec!["etl"] });
}

fn create_database() -> Record {
    record! { database: record! { name: DB } }
}

fn count(replica: &Middle, method: &str) -> usize {
    replica.methods().iter().filter(|name| *name == method).count()
}

#[test]
fn a_read_moves_to_the_next_replica_with_its_session() {
    let (first, second) = (dying_in("getMetaConf"), Middle::honest());
    let (_bridge, mut client) = bridge(&[&first, &second], &[]);
    let key = "metastore.try.direct.sql";
    log_in(&mut client, "ann");
    for value in ["true", "false"] {
        client.ok("setMetaConf", record! { key: key, value: value });
    }
    client.throws("setMetaConf", record! { key: "unknown", value: "1" });
    assert_eq!(client.ok("getMetaConf", record! { key: key }), "false".into());
    assert_eq!(
        second.methods(),
        ["getVersion", "get_replayed_txns_for_policy", "getVersion", "set_ugi", "setMetaConf", "getMetaConf"]
    );
}

#[test]
fn a_read_that_is_not_answered_in_time_moves_on_and_later_clients_avoid_that_replica() {
    let silent = Middle::new(|passing| if passing.is("get_all_databases") { Some(()) } else { passing.forward() });
    let second = Middle::honest();
    let (bridge, mut client) = bridge(&[&silent, &second], &["--timeout", "3"]);
    client.ok("get_all_databases", Record::default());
    for _ in 0..2 {
        Client::new(bridge.address, "3.1").ok("get_all_databases", Record::default());
    }
    assert_eq!((count(&silent, "get_all_databases"), count(&second, "get_all_databases")), (1, 3));
}

#[rstest]
#[case("create_database", create_database())]
#[case("open_txns", record! { rqst: record! { num_txns: 1, user: "a", hostname: "h" } })]
#[case("get_partitions_by_expr", record! { req: record! { dbName: DB, tblName: "t", expr: "\u{1}" } })]
fn a_write_or_a_java_object_is_never_sent_twice(#[case] method: &'static str, #[case] args: Record) {
    let (first, second) = (dying_in(method), Middle::honest());
    let (mut bridge, mut client) = bridge(&[&first, &second], &[]);
    assert_eq!(client.call(method, args), Reply::Closed);
    assert_eq!((count(&first, method), count(&second, method)), (1, 0));
    assert!(bridge.line_with(method).ends_with("it may have taken effect, and is not sent again"));
}

#[test]
fn a_read_that_fails_everywhere_is_tried_once_on_each() {
    let replicas = [dying_in("get_all_databases"), dying_in("get_all_databases")];
    let (_bridge, mut client) = bridge(&[&replicas[0], &replicas[1]], &[]);
    assert_eq!(client.call("get_all_databases", Record::default()), Reply::Closed);
    assert_eq!(replicas.map(|replica| count(&replica, "get_all_databases")), [1, 1]);
}

#[test]
fn a_write_survives_a_replica_that_left_between_calls() {
    let (report, left) = channel();
    let first = Middle::new(move |passing| {
        passing.forward()?;
        if passing.is("set_ugi") {
            passing.client.stream.shutdown(Shutdown::Write).unwrap();
            // The bridge closes its end once it has noticed.
            report.send(passing.client.receive()).unwrap();
        }
        Some(())
    });
    let second = Middle::honest();
    let (_bridge, mut client) = bridge(&[&first, &second], &[]);
    log_in(&mut client, "ann");
    assert_eq!(left.recv().unwrap(), None);
    client.ok("create_database", create_database());
    assert_eq!(
        second.methods(),
        ["getVersion", "get_replayed_txns_for_policy", "getVersion", "set_ugi", "create_database"]
    );
}

#[test]
fn starts_while_a_replica_is_down_and_spreads_clients_over_the_others() {
    // Bound, so that nobody else takes the port, but not listening.
    let down = tokio::net::TcpSocket::new_v4().unwrap();
    down.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let up = [Middle::honest(), Middle::honest()];
    let targets = format!("{},{},{}", down.local_addr().unwrap(), up[0].target(), up[1].target());
    let mut bridge = Listening::start(&["bridge", "--target", &targets]);
    assert!(bridge.line_with("warning").contains(&down.local_addr().unwrap().to_string()));
    for _ in 0..3 {
        Client::new(bridge.address, "3.1").ok("get_all_databases", Record::default());
    }
    assert!(up.iter().all(|replica| count(replica, "get_all_databases") > 0));
}

/// Tells when `create_database` arrives, and holds it until it is told to go on.
#[cfg(unix)]
fn holding() -> (Middle, Receiver<()>, Sender<()>) {
    let ((arrive, arrived), (release, released)) = (channel(), channel());
    let released = Arc::new(Mutex::new(released));
    let replica = Middle::new(move |passing| {
        if passing.is("create_database") {
            arrive.send(()).unwrap();
            released.lock().unwrap().recv().ok()?;
        }
        passing.forward()
    });
    (replica, arrived, release)
}

#[cfg(unix)]
#[test]
fn finishes_calls_in_flight_on_sigterm() {
    let (replica, arrived, release) = holding();
    let (mut bridge, mut busy) = bridge(&[&replica], &[]);
    let mut idle = Client::new(bridge.address, "3.1");
    log_in(&mut idle, "ann");
    busy.stream.write_all(busy.frame("create_database", &create_database()).bytes()).unwrap();
    arrived.recv().unwrap();
    bridge.terminate();
    bridge.line_with("stopping");
    assert_eq!(idle.receive(), None);
    assert!(TcpStream::connect(bridge.address).is_err());
    release.send(()).unwrap();
    assert_eq!(busy.receive().unwrap().decode().unwrap().fields, []);
    assert_eq!(bridge.finish().0, Some(0));
    assert!(replica.databases().contains(&DB.into()));
}

#[cfg(unix)]
#[test]
fn a_second_signal_ends_it_at_once() {
    let (replica, arrived, _release) = holding();
    let (mut bridge, mut busy) = bridge(&[&replica], &[]);
    busy.stream.write_all(busy.frame("create_database", &create_database()).bytes()).unwrap();
    arrived.recv().unwrap();
    bridge.terminate();
    bridge.line_with("stopping");
    bridge.terminate();
    assert_eq!((busy.receive(), bridge.finish().0), (None, Some(3)));
}

#[cfg(unix)]
#[test]
fn logs_by_client_and_counts_repeated_reads() {
    let replica = Middle::honest();
    let (bridge, _) = bridge(&[&replica], &[]);
    for (user, reads) in [("ann", 2), ("eve\n\u{1b}[2J", 1), ("ann", 2)] {
        let mut client = Client::new(bridge.address, "2.3");
        log_in(&mut client, user);
        for _ in 0..reads {
            client.call("get_table", record! { dbname: DB, tbl_name: "a\rb" });
            client.ok("get_all_databases", Record::default());
        }
    }
    bridge.terminate();
    let lines = bridge.finish().1;
    let entries: Vec<_> = lines[1..].iter().map(|line| line.split_once("Z ").unwrap().1).collect();
    let expected = [
        r"ann@127.0.0.1 mended get-table-removed in get_table on sales.a\rb",
        r"eve\n\u{1b}[2J@127.0.0.1 mended get-table-removed in get_table on sales.a\rb",
        "stopping; calls in flight are finished first",
        "ann@127.0.0.1 mended get-table-removed in 3 more reads",
    ];
    assert_eq!(entries, expected);
}

#[rstest]
#[case(&[], Some("refused"), "a")]
#[case(&["--allow-data-loss"], Some("let through"), "b")]
#[case(&["--leave", "rename-in-own-location"], None, "b")]
fn refuses_a_rename_unless_told_otherwise(#[case] options: &[&str], #[case] logged: Option<&str>, #[case] name: &str) {
    let replica = Middle::honest();
    let stored = located(table("a", &[]), "file:/own/a");
    replica.ask("create_database", record! { database: record! { name: DB, locationUri: "file:/own" } });
    replica.ask("create_table", record! { tbl: &stored });
    let (mut bridge, mut client) = bridge(&[&replica], options);
    let reply =
        client.call("alter_table", record! { dbname: DB, tbl_name: "a", new_tbl: stored.with("tableName", "b") });
    assert_eq!(
        reply.to_string().starts_with("MetaException: compat bridge refused alter_table (rename-in-own"),
        name == "a"
    );
    assert_eq!(client.ok("get_all_tables", record! { db_name: DB }), Data::list([name]));
    client.call("get_table", record! { dbname: DB, tbl_name: name });
    let line = bridge.line_with("Z 127.0.0.1 ");
    match logged {
        Some(word) => {
            assert!(line.contains(&format!("{word} rename-in-own-location in alter_table on sales.a")), "{line}")
        }
        None => assert!(line.contains("get_table"), "{line}"),
    }
}

#[test]
fn mends_only_the_chosen_causes() {
    let replica = Middle::before(Options::default().surface("4.2"), |passing| passing.forward());
    let (_bridge, mut client) = bridge(&[&replica], &["--mend", "like-patterns,reserved-key-name"]);
    assert!(client.call("get_table", record! { dbname: DB, tbl_name: "t" }).is_unknown_method());
    let args = |filter| record! { db_name: DB, tbl_name: "t", filter: filter };
    client.call("get_partitions_by_filter", args("date like 'a.*' and m = 6"));
    let passed = client.frame("get_partitions_by_filter", &args("(`date` like 'a%' and m = 6)"));
    assert_eq!(replica.calls().last(), Some(&passed));

    let ran = compat(["bridge", "--listen", "127.0.0.1:0", "--target", &replica.target(), "--mend", "indexes-removed"]);
    assert!(ran.code == 2 && ran.stderr.contains("get-table-removed"), "{ran:?}");
}

#[rstest]
fn stops_serving_when_an_older_release_comes_back(#[values(true, false)] tells_version: bool) {
    let is_rolled_back = Arc::new(AtomicBool::new(false));
    let is_old = is_rolled_back.clone();
    let replica =
        Middle::new(move |passing| match (is_old.load(Ordering::SeqCst), passing.call.header().name.as_str()) {
            (true, "getVersion") if tells_version => passing.answer(&Reply::Success(Some("3.0".into()))),
            (true, name) if name == "getVersion" || !release_has("3.1.3", name) => {
                passing.answer(&Reply::Failure(Failure::unknown_method(name)))
            }
            _ => passing.forward(),
        });
    let (mut bridge, mut client) = bridge(&[&replica], &[]);
    client.ok("get_all_databases", Record::default());
    is_rolled_back.store(true, Ordering::SeqCst);
    assert_eq!(Client::new(bridge.address, "3.1").call("get_all_databases", Record::default()), Reply::Closed);
    assert!(bridge.line_with("cannot use").contains("older than Hive 4"));
    is_rolled_back.store(false, Ordering::SeqCst);
    Client::new(bridge.address, "3.1").ok("get_all_databases", Record::default());
}

#[test]
fn a_rename_is_one_write() {
    let replica = Middle::honest();
    let stored = located(table("a", &[]), "file:/own/a").with("parameters", Data::map([("EXTERNAL", "TRUE")]));
    replica.ask("create_database", create_database());
    replica.ask("create_table", record! { tbl: &stored });
    let (_bridge, mut client) = bridge(&[&replica], &[]);
    client.ok("alter_table", record! { dbname: DB, tbl_name: "a", new_tbl: stored.with("tableName", "b") });
    assert_eq!(Vec::from_iter(replica.methods().into_iter().filter(|name| !name.starts_with("get"))), ["alter_table"]);
}

#[test]
fn a_call_that_is_too_large_to_guard_does_not_reach_the_server() {
    let replica = Middle::honest();
    let (_bridge, mut client) = bridge(&[&replica], &["--max-message-size", "200"]);
    let reply = client.call("drop_table", record! { dbname: DB, name: "t".repeat(200), deleteData: true });
    assert!(reply.to_string().contains("--max-message-size"), "{reply}");
    assert_eq!(count(&replica, "drop_table"), 0);
}

#[test]
fn a_call_behind_a_broken_one_does_not_reach_the_server() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (target, replica) = (listener.local_addr().unwrap().to_string(), Server::start(Options::default()).unwrap());
    let (address, sent) = (replica.address(), Arc::new(Mutex::new(Vec::new())));
    let seen = sent.clone();
    std::thread::spawn(move || {
        for mut from in listener.incoming().flatten() {
            let (mut to, seen) = (TcpStream::connect(address).unwrap(), seen.clone());
            let mut back = (to.try_clone().unwrap(), from.try_clone().unwrap());
            std::thread::spawn(move || std::io::copy(&mut back.0, &mut back.1));
            std::thread::spawn(move || {
                let mut bytes = [0; 4096];
                while let Ok(count @ 1..) = std::io::Read::read(&mut from, &mut bytes) {
                    seen.lock().unwrap().extend_from_slice(&bytes[..count]);
                    to.write_all(&bytes[..count]).unwrap();
                }
            });
        }
    });
    let bridge = Listening::start(&["bridge", "--target", &target]);
    let mut client = Client::new(bridge.address, "3.1");
    let drop = client.frame("drop_table", &record! { dbname: DB, name: "t", deleteData: true });
    let broken = unreadable_call(&Header::call("get_databases", 1), Protocol::Binary);
    let reply = client.exchange(&[&broken, drop.bytes()].concat()).unwrap();
    assert_eq!(Failure::read(&reply).unwrap().code, Failure::PROTOCOL_ERROR);
    let sent = String::from_utf8_lossy(&sent.lock().unwrap()).into_owned();
    assert!(sent.contains("get_databases") && !sent.contains("drop_table"), "{sent:?}");
}

#[rstest]
fn lends_no_login_to_a_network_unless_told_to(
    #[values("bridge", "record")] command: &str,
    #[values("0.0.0.0:0", "[::]:0")] listen: &str,
    #[values(&["--http"], &["--kerberos"])] login: &[&str; 1],
) {
    // Bound, so that nobody else takes the port, but not listening.
    let down = tokio::net::TcpSocket::new_v4().unwrap();
    down.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let (target, folder) = (down.local_addr().unwrap().to_string(), tempfile::tempdir().unwrap());
    let out = if command == "record" { vec!["--out", folder.path().to_str().unwrap()] } else { vec!["--wait=10ms"] };
    let run =
        |listen, more: &[&str]| compat([&[command, "--listen", listen, "--target", &target], more, &out].concat());
    let ran = run(listen, login);
    assert!(ran.code == 2 && ran.stderr.contains("--lend-login-to-network"), "{ran:?}");
    // These get as far as the target.
    for ran in
        [run("0.0.0.0:0", &[login[0], "--lend-login-to-network"]), run("127.0.0.1:0", login), run("0.0.0.0:0", &[])]
    {
        assert!(ran.code == 3 && ran.stderr.contains("cannot connect"), "{ran:?}");
    }
}
