//! A catalog for scans, and the plain way to read it that a scan is measured beside.

use std::net::SocketAddr;
use std::time::Instant;

use hms_compat::protocol::idl::{Data, Record};
use hms_compat::protocol::net::{Connection, Endpoint};
use hms_compat::record;
use serde_json::{Value, json};

use crate::calls::ask;
use crate::large_reply::storage;

const TABLES_IN_DATABASE: usize = 1000;
const PARTITIONS_IN_CALL: usize = 10_000;
const CONSTRAINTS: [&str; 6] = [
    "get_primary_keys",
    "get_foreign_keys",
    "get_unique_constraints",
    "get_not_null_constraints",
    "get_default_constraints",
    "get_check_constraints",
];

async fn get(connection: &mut Connection, method: &str, args: Record) -> Data {
    let reply = ask(connection, method, args).await;
    assert!(reply.is_success(), "{method}: {reply}");
    reply.value().cloned().unwrap_or(Data::list::<Data>([]))
}

/// Every tenth table has `partitions` partitions.
#[tokio::main(flavor = "current_thread")]
pub async fn fill(address: SocketAddr, tables: usize, partitions: usize, shapes: usize) -> Value {
    let connection = &mut Endpoint::from(address).connect().await.unwrap();
    let mut storage = storage("");
    storage.remove("location");
    for number in 0..tables {
        let database = format!("team_{}", number / TABLES_IN_DATABASE);
        if number % TABLES_IN_DATABASE == 0 {
            get(connection, "create_database", record! { database: record! { name: &database } }).await;
        }
        let named = record! { dbName: database, tableName: format!("table_{number}"), sd: &storage };
        let layout = (shapes > 1).then(|| (format!("layout.{}", number % shapes), "true"));
        let parameters = Data::map([("EXTERNAL".to_owned(), "TRUE")].into_iter().chain(layout));
        let mut table = named.clone().with("tableType", "EXTERNAL_TABLE").with("parameters", parameters);
        if number % 10 == 0 {
            table.set("partitionKeys", vec![record! { name: "batch", type: "string" }]);
        }
        get(connection, "create_table", record! { tbl: table.with("owner", "ana") }).await;
        if number % 10 == 0 {
            for start in (0..partitions).step_by(PARTITIONS_IN_CALL) {
                let some = start..partitions.min(start + PARTITIONS_IN_CALL);
                let some = some.map(|batch| named.clone().with("values", vec![format!("b{batch}")]));
                get(connection, "add_partitions", record! { new_parts: Data::list(some) }).await;
            }
        }
    }
    json!({"partitions": tables.div_ceil(10) * partitions})
}

/// The seconds for reading each table and partition with a call of its own, and then their constraints and statistics.
#[tokio::main(flavor = "current_thread")]
pub async fn read_one_by_one(address: SocketAddr) -> Value {
    let connection = &mut Endpoint::from(address).connect().await.unwrap();
    let started = Instant::now();
    let mut tables = Vec::new();
    for database in get(connection, "get_all_databases", record! {}).await.items() {
        get(connection, "get_database", record! { name: database }).await;
        for name in get(connection, "get_all_tables", record! { db_name: database }).await.items() {
            let args = record! { db_name: database, tbl_name: name };
            let table = get(connection, "get_table", record! { dbname: database, tbl_name: name }).await;
            let mut partitions = Vec::new();
            if !table.as_record().unwrap().items("partitionKeys").is_empty() {
                partitions = get(connection, "get_partition_names", args.clone()).await.items().to_vec();
            }
            for partition in &partitions {
                get(connection, "get_partition_by_name", args.clone().with("part_name", partition)).await;
            }
            tables.push((database.clone(), name.clone(), partitions));
        }
    }
    let objects = started.elapsed().as_secs_f64();
    for (database, name, partitions) in &tables {
        read_what_belongs_to(connection, database, name, partitions).await;
    }
    json!({"objects": objects, "everything": started.elapsed().as_secs_f64()})
}

async fn read_what_belongs_to(connection: &mut Connection, database: &Data, table: &Data, partitions: &[Data]) {
    for method in CONSTRAINTS {
        let request = match method {
            "get_foreign_keys" => record! { foreign_db_name: database, foreign_tbl_name: table },
            _ => record! { db_name: database, tbl_name: table },
        };
        get(connection, method, record! { request: request.with("catName", "hive") }).await;
    }
    let columns = Data::list(storage("").records("cols").filter_map(|column| column.get("name")));
    let request = record! { dbName: database, tblName: table, colNames: columns };
    get(connection, "get_table_statistics_req", record! { request: &request }).await;
    for partition in partitions {
        let request = request.clone().with("partNames", vec![partition.clone()]);
        get(connection, "get_partitions_statistics_req", record! { request: request }).await;
    }
}
