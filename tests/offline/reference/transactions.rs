//! What scenarios cannot ask of transactions: the guard keeps table ids out of commits, and a
//! snapshot of the whole server has no golden.

use hms_compat::protocol::idl::{Data, Record, Reply};
use hms_compat::{Options, record};

use super::{Client, parameter, start, table};

fn open(client: &mut Client, count: i64, kind: &str) -> Vec<i64> {
    let request = record! { num_txns: count, user: "etl", hostname: "host", txn_type: kind };
    client.get("open_txns", record! { rqst: request }).items("txn_ids").iter().filter_map(Data::as_int).collect()
}

#[test]
fn a_commit_sets_the_parameter_of_the_table_with_its_id() {
    let (_server, mut client) = start(Options::default());
    client.create(&table("orders", &[]), &[]);
    client.create(&table("other", &[]), &[]);
    let entry = record! { tableId: client.table("orders").int("id").unwrap(), key: "_meta_offset", value: "42" };
    let id = open(&mut client, 1, "DEFAULT")[0];
    client.ok("commit_txn", record! { rqst: record! { txnid: id, keyValue: entry } });
    assert_eq!(parameter(&client.table("orders"), "_meta_offset"), Some("42"));
    assert_eq!(parameter(&client.table("other"), "_meta_offset"), None);
}

#[test]
fn every_generation_reads_the_same_snapshot() {
    let (server, mut client) = start(Options::default());
    client.ok("seed_txn_id", record! { rqst: record! { seedTxnId: 100 } });
    assert_eq!(open(&mut client, 10, "DEFAULT"), Vec::from_iter(100..110));
    client.ok("commit_txn", record! { rqst: record! { txnid: 100 } });
    client.ok("abort_txns", record! { rqst: record! { txn_ids: vec![101, 109] } });
    for release in ["2.3.10", "3.1.3", "4.2.0"] {
        let snapshot = Client::new(server.address(), release).get("get_open_txns", Record::default());
        assert_eq!(snapshot.items("open_txns"), Data::list(101..110).items(), "{release}");
        assert_eq!((snapshot.int("min_open_txn"), snapshot.int("txn_high_water_mark")), (Some(102), Some(109)));
        let bits = snapshot.get("abortedBits").and_then(Data::as_bytes);
        assert_eq!(bits, (release != "2.3.10").then_some(&[1, 1][..]), "{release}");
    }
}

#[test]
fn a_snapshot_can_leave_out_readers() {
    let (_server, mut client) = start(Options::default());
    open(&mut client, 2, "READ_ONLY");
    let writers = open(&mut client, 1, "DEFAULT");
    let request = record! { excludeTxnTypes: vec!["READ_ONLY"] };
    let snapshot = client.get("get_open_txns_req", record! { getOpenTxnsRequest: request });
    assert_eq!(snapshot.get("open_txns"), Some(&writers.into()));
}

#[test]
fn huge_batches_and_ranges_are_bounded() {
    let (_server, mut client) = start(Options::default());
    assert_eq!(open(&mut client, i32::MAX.into(), "DEFAULT").len(), 1000);
    let reply = client.call("heartbeat_txn_range", record! { txns: record! { min: i64::MIN, max: i64::MAX } });
    assert!(matches!(reply, Reply::Failure(_)), "{reply}");
}

/// Trino asks for it, without a default, before it opens a transaction.
#[test]
fn the_timeout_is_known_by_both_its_names() {
    let (_server, mut client) = start(Options::default());
    for name in ["hive.txn.timeout", "metastore.txn.timeout"] {
        assert_eq!(client.ok("get_config_value", record! { name: name }), "300s".into());
    }
}
