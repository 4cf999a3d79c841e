use hms_compat::protocol::idl::Record;
use hms_compat::{Options, Server, record};

use super::{DB, location, start, table, texts};

#[test]
fn calls_without_a_catalog_use_the_configured_one() {
    let (_server, mut client) = start(Options::default().default_catalog("Spark"));
    client.create(&table("orders", &["day string"]), &["mon"]);
    assert_eq!(texts(client.get("get_catalogs", Record::default()).get("names").unwrap()), ["spark"]);
    for database in [DB, "@spark#sales"] {
        assert_eq!(
            client.get("get_table", record! { dbname: database, tbl_name: "orders" }).text("catName"),
            Some("spark")
        );
        assert_eq!(client.ok("get_partitions", record! { db_name: database, tbl_name: "orders" }).items().len(), 1);
    }
    assert_eq!(
        client.throws("get_table", record! { dbname: "@hive#sales", tbl_name: "orders" }),
        "NoSuchObjectException"
    );
    assert_eq!(texts(&client.ok("get_databases", record! { pattern: "@spark#" })), ["default", DB]);
    assert_eq!(client.throws("drop_catalog", record! { catName: record! { name: "spark" } }), "MetaException");
}

#[test]
fn catalogs_keep_equal_names_apart() {
    let (_server, mut client) = start(Options::default());
    client.ok(
        "create_catalog",
        record! { catalog: record! { catalog: record! { name: "lake", locationUri: "s3a://bucket/lake/" } } },
    );
    client.ok("create_database", record! { database: record! { name: DB, catalogName: "lake" } });
    client.ok("create_table", record! { tbl: table("orders", &[]).with("catName", "lake") });
    let found = client.get("get_table", record! { dbname: "@lake#sales", tbl_name: "orders" });
    assert_eq!(location(&found), "s3a://bucket/lake/sales.db/orders");
    assert!(client.ok("get_all_tables", record! { db_name: DB }).items().is_empty());
    assert_eq!(client.throws("get_table", record! { dbname: "@lake", tbl_name: "orders" }), "MetaException");
    assert_eq!(
        client.throws("drop_catalog", record! { catName: record! { name: "lake" } }),
        "InvalidOperationException"
    );
}

#[test]
fn a_catalog_name_is_checked_at_the_start() {
    let error = Server::start(Options::default().default_catalog("a#b")).unwrap_err();
    assert_eq!(error.to_string(), "\"a#b\" is not a catalog name; use letters, digits and _");
}
