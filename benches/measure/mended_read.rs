//! Reads of a whole large table, by a spec and by a filter that the bridge has to mend.

use std::net::SocketAddr;
use std::time::Instant;

use hms_compat::protocol::idl::{Data, Record};
use hms_compat::protocol::net::{Connection, Endpoint};
use hms_compat::record;
use serde_json::{Value, json};

use crate::calls::ask;
use crate::large_reply::storage;

const TABLE: &str = "regions";
const ROUNDS: usize = 3;

/// Creates the table, unless the server has it.
async fn prepare(connection: &mut Connection, partitions: usize) {
    let mut storage = storage("");
    storage.remove("location");
    let named = record! { dbName: "default", tableName: TABLE, sd: storage };
    let keys = vec![record! { name: "region", type: "string" }, record! { name: "day", type: "int" }];
    if !ask(connection, "create_table", record! { tbl: named.clone().with("partitionKeys", keys) }).await.is_success() {
        return;
    }
    let all = (0..partitions).map(|day| named.clone().with("values", vec!["us_east".into(), day.to_string()]));
    assert!(ask(connection, "add_partitions", record! { new_parts: Data::list(all) }).await.is_success());
}

/// The least time from sending the call to having decoded its reply.
async fn seconds(connection: &mut Connection, method: &str, args: Record, partitions: usize) -> f64 {
    let mut least = f64::MAX;
    for _ in 0..ROUNDS {
        let started = Instant::now();
        let reply = ask(connection, method, args.clone()).await;
        least = least.min(started.elapsed().as_secs_f64());
        assert_eq!(reply.value().map(|rows| rows.items().len()), Some(partitions), "{method}: {reply}");
    }
    least
}

#[tokio::main(flavor = "current_thread")]
pub async fn measure(address: SocketAddr, partitions: usize) -> Value {
    let connection = &mut Endpoint::from(address).connect().await.unwrap();
    prepare(connection, partitions).await;
    let table = record! { db_name: "default", tbl_name: TABLE, max_parts: -1 };
    let by_spec = table.clone().with("part_vals", vec!["us_east", ""]);
    let by_filter = table.with("filter", "region != 'us_west'");
    json!({
        "spec": seconds(connection, "get_partitions_ps", by_spec, partitions).await,
        "filter": seconds(connection, "get_partitions_by_filter", by_filter, partitions).await,
    })
}
