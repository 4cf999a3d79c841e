use rstest::rstest;

use super::*;

fn client_of(release: &str, bridged: Bridged) -> Bridged {
    Bridged { idl: Idl::release(release).unwrap(), ..bridged }
}

fn statistics(method: &str, data: &Record) -> Reply {
    let columns = Data::list([
        record! { colName: "at", colType: "timestamp", statsData: data },
        record! { colName: "on", colType: "date", statsData: record! { dateStats: record! { numNulls: 3, numDVs: 4 } } },
    ]);
    ok(match method {
        "get_table_statistics_req" => record! { tableStats: columns },
        "get_partitions_statistics_req" => record! { partStats: Data::map([("p=a", columns)]) },
        "get_aggr_stats_for" => record! { colStats: columns, partsFound: 1 },
        _ => record! { statsDesc: record! { isTblLevel: true, dbName: "d", tableName: "t" }, statsObj: columns },
    })
}

fn timestamps() -> Record {
    record! { timestampStats: record! { lowValue: record! { secondsSinceEpoch: -1 }, numNulls: 1, numDVs: 2, bitVectors: "HL" } }
}

#[rstest]
fn older_clients_read_timestamp_statistics_as_they_wrote_them(
    #[values(
        "get_table_statistics_req",
        "get_partitions_statistics_req",
        "get_aggr_stats_for",
        "get_table_column_statistics",
        "get_partition_column_statistics"
    )]
    method: &str,
) {
    let args = if method.contains("column") {
        Record::default()
    } else {
        record! { request: record! { dbName: "d" } }
    };
    let mut bridged = client_of("3.1", Bridged::to(|method, _| statistics(method, &timestamps())));
    let longs = record! { longStats: record! { lowValue: -1, numNulls: 1, numDVs: 2, bitVectors: "HL" } };
    assert_eq!(bridged.call(method, args), statistics(method, &longs));
}

#[test]
fn a_caller_that_names_an_engine_reads_them_in_its_own_form() {
    let mut bridged = Bridged::to(|method, _| statistics(method, &timestamps()));
    let reply = bridged.call("get_table_statistics_req", record! { request: record! { dbName: "d", engine: "hive" } });
    assert_eq!(reply, statistics("get_table_statistics_req", &timestamps()));
}

#[rstest]
fn each_generation_reads_the_open_transactions(
    #[values("2.3", "3.1", "4.2")] release: &str,
    #[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol,
) {
    let server = Bridged::to(|_, _| ok(record! { txn_high_water_mark: 9, open_txns: vec![4, 7], abortedBits: "" }));
    let reply = Bridged { protocol, ..client_of(release, server) }.call("get_open_txns", Record::default());
    assert_eq!(reply.value().unwrap().as_record().unwrap().items("open_txns"), [4.into(), 7.into()]);
}

#[test]
fn only_an_insert_event_of_hive_2_is_reshaped() {
    let files = record! { filesAdded: vec!["/a"], filesAddedChecksum: vec!["sum"] };
    let args = |files| record! { rqst: record! { successful: true, data: record! { insertData: files }, dbName: "d" } };
    let mut old = client_of("2.3", Bridged::to(|_, _| DONE));
    old.call("fire_listener_event", args(files.clone()));
    assert_eq!(old.sent("fire_listener_event"), [args(files.clone())]);
    for files in [files.clone(), files.with("replace", false)] {
        let mut newer = client_of("3.1", Bridged::to(|_, _| DONE));
        newer.call("fire_listener_event", args(files));
        newer.assert_passed_on();
    }
}

#[test]
fn an_older_clients_commit_is_checked_for_conflicts() {
    let mut bridged = Bridged::to(|_, _| DONE);
    bridged.call("commit_txn", record! { rqst: record! { txnid: 4 } });
    assert_eq!(bridged.sent("commit_txn"), [record! { rqst: record! { txnid: 4, exclWriteEnabled: false } }]);
    bridged.call("commit_txn", record! { rqst: record! { txnid: 4, exclWriteEnabled: true } });
    bridged.assert_passed_on();
}
