//! Many connections at once.

use std::sync::Barrier;

use hms_compat::protocol::idl::{Data, Record, Reply};
use hms_compat::{Options, Server, record};

use super::{Client, DB, columns, parameter, partition, start, table, with_parameters};

const CLIENTS: usize = 64;

/// Makes all calls at the same moment. Returns the number of the one that succeeded, after checking the others' exception.
fn race(server: &Server, method: &str, exception: &str, args: impl Fn(usize) -> Record + Sync) -> usize {
    let barrier = Barrier::new(CLIENTS);
    let run = |number| {
        let mut client = Client::new(server.address(), "restored");
        barrier.wait();
        client.call(method, args(number))
    };
    let replies: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..CLIENTS).map(|number| scope.spawn(move || run(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let refused = replies.iter().filter(|reply| matches!(reply, Reply::Exception(name, _) if *name == exception));
    assert_eq!(refused.count(), CLIENTS - 1, "{replies:?}");
    replies.iter().position(Reply::is_success).unwrap()
}

#[test]
fn one_create_wins() {
    let (server, mut client) = start(Options::default());
    let winner = race(
        &server,
        "create_table",
        "AlreadyExistsException",
        |number| record! { tbl: table("orders", &[]).with("owner", number.to_string()) },
    );
    assert_eq!(client.table("orders").text("owner"), Some(&*winner.to_string()));
}

#[test]
fn one_compare_and_swap_wins() {
    let (server, mut client) = start(Options::default());
    client.create(&with_parameters(table("orders", &[]), &[("metadata_location", "first")]), &[]);
    let stored = client.table("orders");
    let expectation =
        Data::map([("expected_parameter_key", "metadata_location"), ("expected_parameter_value", "first")]);
    let winner = race(&server, "alter_table_with_environment_context", "MetaException", |number| {
        let new = with_parameters(stored.clone(), &[("metadata_location", &number.to_string())]);
        record! { dbname: DB, tbl_name: "orders", new_tbl: new, environment_context: record! { properties: &expectation } }
    });
    assert_eq!(parameter(&client.table("orders"), "metadata_location"), Some(&*winner.to_string()));
}

#[test]
fn batches_that_lose_leave_no_partition_and_no_directory() {
    let folder = tempfile::tempdir().unwrap();
    let (server, mut client) = start(Options::default().warehouse(folder.path()));
    let orders = table("orders", &["p string"]);
    client.create(&orders, &[]);
    let winner = race(&server, "add_partitions", "AlreadyExistsException", |number| {
        record! { new_parts: vec![partition(&orders, &number.to_string()), partition(&orders, "shared")] }
    });
    assert_eq!(client.partition_names("orders"), [format!("p={winner}"), "p=shared".into()]);
    assert_eq!(std::fs::read_dir(folder.path().join("sales.db/orders")).unwrap().count(), 2);
}

#[test]
fn a_call_that_fails_late_changes_nothing() {
    let (_server, mut client) = start(Options::default());
    let orders = table("orders", &["p string"]);
    client.create(&orders, &["a"]);
    let state = |client: &mut Client| {
        let partitions = client.ok("get_partitions", record! { db_name: DB, tbl_name: "orders" });
        (
            partitions,
            client.ok("get_all_tables", record! { db_name: DB }),
            client.ok("get_current_notificationEventId", Record::default()),
        )
    };
    let before = state(&mut client);

    let changed = with_parameters(partition(&orders, "a"), &[("k", "v")]);
    client.throws(
        "alter_partitions",
        record! { db_name: DB, tbl_name: "orders", new_parts: vec![changed, partition(&orders, "missing")] },
    );
    let parts = record! { names: vec!["p=a", "p=missing"] };
    client.throws(
        "drop_partitions_req",
        record! { req: record! { dbName: DB, tblName: "orders", parts: parts, ifExists: false } },
    );
    let statistics = |name| {
        let object = record! { colName: "id", colType: "int", statsData: record! { longStats: record! { numNulls: 0, numDVs: 1 } } };
        record! { statsDesc: record! { isTblLevel: false, dbName: DB, tableName: "orders", partName: name }, statsObj: vec![object] }
    };
    client.throws(
        "set_aggr_stats_for",
        record! { request: record! { colStats: vec![statistics("p=a"), statistics("p=missing")] } },
    );
    let key = record! { table_db: DB, table_name: "keyed", column_name: "missing", key_seq: 1, pk_name: "pk" };
    client.throws("create_table_with_constraints", record! { tbl: table("keyed", &[]), primaryKeys: vec![key] });
    let renamed = client.table("orders").with("tableName", "other").with("partitionKeys", columns(&["q string"]));
    client.throws("alter_table", record! { dbname: DB, tbl_name: "orders", new_tbl: renamed });
    assert_eq!(state(&mut client), before);
}
