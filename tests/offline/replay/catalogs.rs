//! A `hive-site.xml` that names another catalog than the server's default.

use hms_compat::protocol::idl::Reply;
use hms_compat::record;
use rstest::rstest;

use super::middle::Middle;
use crate::gate::project::Project;

fn site(catalog: &str) -> Project {
    let property = format!("<name>metastore.catalog.default</name><value>{catalog}</value>");
    Project::with(&[("site.xml", &format!("<configuration><property>{property}</property></configuration>"))])
}

/// Its catalog `spark` has the database `lake`, and if it `is_faulty` lists no tables.
fn server(is_faulty: bool) -> Middle {
    let server = Middle::new(move |passing| {
        let is_in_spark = passing.call.bytes().windows(7).any(|bytes| bytes == b"@spark#");
        match is_faulty && is_in_spark && passing.is("get_tables") {
            true => passing.answer(&Reply::exception("MetaException", "no")),
            false => passing.forward(),
        }
    });
    let catalog = record! { name: "spark", locationUri: "file:/lake" };
    assert!(server.ask("create_catalog", record! { catalog: record! { catalog: catalog } }).is_success());
    assert!(
        server
            .ask("create_database", record! { database: record! { name: "lake", catalogName: "spark" } })
            .is_success()
    );
    server
}

#[rstest]
fn a_run_plays_the_clients_that_name_a_catalog_in_that_one(#[values(false, true)] is_faulty: bool) {
    let server = server(is_faulty);
    let spark = || server.ask("get_databases", record! { pattern: "@spark#*" });
    let before = spark();
    let line = format!("run hive-3.1/table-listings trino/tables --hive-site site.xml --target {}", server.target());
    site("spark").expect(is_faulty.into(), &line);
    assert_eq!((spark(), server.databases()), (before, vec!["default".to_owned()]));
    site("spark").expect(0, &format!("{line} --catalog hive"));
    assert!(site("absent").expect(2, &line).stderr.contains("catalog absent"));
}

#[test]
fn a_scan_reads_that_catalog() {
    let server = server(false);
    let line = format!("scan lake --save s.gz --hive-site site.xml --format json --target {}", server.target());
    assert_eq!(site("spark").expect(0, &line).json()["catalog"]["databases"], 1);
    site("absent").expect(2, &line.replace("s.gz", "other.gz"));
}
