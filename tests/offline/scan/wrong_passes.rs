//! What a scan with default settings must not let through.

use std::sync::atomic::AtomicUsize;

use hms_compat::protocol::idl::Reply;
use rstest::rstest;

use super::*;
use crate::reference::{located, location};

fn no_rows() -> Reply {
    Reply::Success(Some(Data::list::<Data>([])))
}

fn plain_tables(count: usize) -> impl FnOnce(&mut Client) {
    move |client| (0..count).for_each(|number| client.create(&external(&format!("t{number}"), &["p string"]), &["a"]))
}

#[test]
fn a_moved_partition_is_found_and_a_sample_that_misses_it_says_so() {
    let site = Site::new();
    create_large(&mut site.client(), "t", 100);
    site.scan(0, "--save all.gz");
    site.scan(0, "--save some.gz --sample 10");
    alter_partition(&mut site.client(), "t", "1001", |partition| {
        let elsewhere = format!("{}_2", location(&partition));
        located(partition, &elsewhere)
    });
    assert!(named(&site.scan(1, "--baseline all.gz")).contains(&"[].sd.location: sales.t".into()));

    for more in ["", "--all-partitions", "--sample 11"] {
        let ran = site.project.expect(2, &site.line(&format!("--baseline some.gz {more}")));
        assert!(ran.stderr.contains("give --sample 10"), "{ran:?}");
    }
    let text = site.project.expect(0, &site.line("--baseline some.gz --sample 10")).stdout;
    assert!(text.contains("clients, for a sample of the partitions"), "{text}");
    assert_eq!(site.scan(0, "--baseline some.gz --sample 10")["catalog"]["sample"], 10);
}

#[test]
fn a_snapshot_is_not_asked_for_databases_that_it_lacks() {
    let site = Site::new();
    site.scan(0, "sales --save s.gz --sample 1");
    site.scan(0, "s* --baseline s.gz");
    assert!(site.project.expect(2, &site.line("* --baseline s.gz")).stderr.contains("lacks the database \"default\""));
}

#[test]
fn a_forecast_sees_a_hazard_in_one_partition_of_many() {
    let site = Site::new();
    create_large(&mut site.client(), "t", 1001);
    alter_partition(&mut site.client(), "t", "1001", |mut partition| {
        let serde = partition.record_mut("sd").unwrap().record_mut("serdeInfo").unwrap();
        serde.set("serializationLib", "org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe");
        partition
    });
    assert!(named(&site.scan(1, "--upgrade-to 4.2 --client spark-4")).contains(&"serde-renamed: sales.t".into()));
}

#[rstest]
#[case("get_table", "MetaException", "spark-3.5")]
#[case("get_table", "NoSuchObjectException", "spark-3.5")]
#[case("get_table_req", "NoSuchObjectException", "trino")]
#[case("get_partitions_by_filter", "MetaException", "spark-3.5")]
fn a_call_that_fails_for_one_table_of_many_is_a_finding(
    #[case] method: &'static str,
    #[case] error: &'static str,
    #[case] client: &str,
) {
    let site = changing(plain_tables(30), move |passing| {
        if passing.is(method) && mentions(passing, "t27") {
            passing.answer(&Reply::exception(error, "no"))
        } else {
            passing.forward()
        }
    });
    assert_eq!(named(&site.scan(1, &format!("--baseline s.gz --client {client}"))), ["outcome: sales.t27"]);
}

#[rstest]
#[case::before_they_are_read("get_table_req")]
#[case::after_they_are_read("get_databases")]
fn what_vanishes_while_the_scan_runs_is_missing(#[case] at: &'static str) {
    let is_listed = AtomicBool::new(false);
    let site = changing(plain_tables(5), move |passing| {
        is_listed.fetch_or(passing.is("get_functions") && mentions(passing, DB), Ordering::SeqCst);
        if is_listed.load(Ordering::SeqCst) && passing.is(at) {
            passing.server.call("drop_database", record! { name: DB, deleteData: true, cascade: true });
        }
        passing.forward()
    });
    let report = site.scan(1, "--baseline s.gz");
    assert_eq!(named(&report), ["missing: sales sales.t0 sales.t1 sales.t2 sales.t3 sales.t4"]);
    assert_eq!(report["catalog"]["tables"], 5);
}

#[rstest]
#[case("get_partition_names", 1, 0, "intermittent")]
#[case("get_partition_names", 3, 1, "findings")]
#[case("get_all_tables", 1, 0, "intermittent")]
fn a_listing_that_is_empty_at_first_is_reported(
    #[case] method: &'static str,
    #[case] tables: usize,
    #[case] code: i32,
    #[case] list: &str,
) {
    let left = AtomicUsize::new(tables);
    let site = changing(plain_tables(tables), move |passing| {
        let is_due = || left.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |left| left.checked_sub(1)).is_ok();
        if passing.is(method) && mentions(passing, DB) && is_due() {
            passing.answer(&no_rows())
        } else {
            passing.forward()
        }
    });
    let report = site.scan(code, "--baseline s.gz --client trino");
    assert_eq!((&report[list][0]["kind"], &report[list][0]["objects"][0]), (&"missing".into(), &"sales.t0".into()));
}

#[test]
fn a_listing_that_is_empty_at_first_leaves_no_partition_out_of_a_snapshot() {
    let is_first = AtomicBool::new(true);
    let site = Site::behind(move |passing| {
        let fails = passing.is("get_partition_names") && is_first.swap(false, Ordering::SeqCst);
        if fails { passing.answer(&no_rows()) } else { passing.forward() }
    });
    plain_tables(1)(&mut site.client());
    assert_eq!(site.scan(0, "--save s.gz")["catalog"]["partitions_read"], 1);
}

/// Leaves `n=1001`, which is in a further piece of a large table, out of what is asked for by name.
fn withhold_a_partition(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("get_partitions_by_names") {
        return passing.forward();
    }
    let is_kept = |row: &&Data| row.as_record().unwrap().texts("values").ne(["1001"]);
    passing.edit(|rows| *rows = Data::list(rows.items().iter().filter(is_kept)))
}

#[test]
fn a_partition_that_is_listed_and_not_returned_is_unchecked_on_a_baseline_and_a_finding_on_a_target() {
    let site = changing(|client| create_large(client, "t", 1001), withhold_a_partition);
    assert_eq!(named(&site.scan(1, "--baseline s.gz --client trino")), ["value: sales.t"]);
    assert_eq!(site.scan(3, "--upgrade-to 4.2 --client trino")["catalog"]["unchecked"][0]["object"], "sales.t");
}

#[test]
fn a_lost_partition_of_a_large_table_is_one_finding() {
    let site = changing(|client| create_large(client, "t", 1001), |passing| passing.forward());
    site.client()
        .ok("drop_partition", record! { db_name: DB, tbl_name: "t", part_vals: vec!["1001"], deleteData: false });
    assert_eq!(named(&site.scan(1, "--baseline s.gz --client trino")), ["missing: sales.t"]);
}

#[test]
fn a_waiver_for_an_object_alone_accepts_no_finding() {
    let site = Site::new();
    site.client().create(&table("salaries", &[]), &[]);
    site.project.write("w.yaml", "waivers: [{object: sales.salaries, reason: we may not read it}]");
    let forecast = site.scan(1, "--upgrade-to 4.2 --client trino --save s.gz --waivers w.yaml");
    assert_eq!(named(&forecast), ["managed-becomes-external: sales.salaries"]);
    drop_table(&mut site.client(), "salaries");
    assert_eq!(named(&site.scan(1, "--baseline s.gz --waivers w.yaml")), ["missing: sales.salaries"]);
}

#[test]
fn only_a_database_under_a_lease_is_taken_for_scratch() {
    let site = Site::new();
    let beat = Data::map([("compat.beat", "0")]);
    let databases = ["compat_platform_views", "compat_platform_lease", "compat_a1b2c3d4_tables"];
    let databases = databases.map(|name| record! { name: name });
    for database in databases.into_iter().chain([record! { name: "compat_a1b2c3d4_lease", parameters: beat }]) {
        site.client().ok("create_database", record! { database: database });
    }
    let report = site.scan(0, "--save s.gz");
    assert_eq!(report["catalog"]["databases"], 4);
    assert!(report["warnings"].to_string().contains("compat_a1b2c3d4_tables"), "{report}");
    site.client().ok("drop_database", record! { name: "compat_platform_views", deleteData: true, cascade: true });
    assert_eq!(named(&site.scan(1, "--baseline s.gz")), ["missing: compat_platform_views"]);
}

#[test]
fn other_catalogs_and_replicas_are_not_passed_over() {
    let site = Site::new();
    site.scan(0, "--save s.gz");
    let replicas = format!("scan --target {},{} --baseline s.gz", site.server.target(), site.server.behind.address());
    assert!(site.project.expect(2, &replicas).stderr.contains("run it for each"));

    let location = site.client().get("get_database", record! { name: DB }).text("locationUri").unwrap().to_owned();
    site.client().ok(
        "create_catalog",
        record! { catalog: record! { catalog: record! { name: "spark", locationUri: location } } },
    );
    assert!(site.project.expect(2, &site.line("--baseline s.gz")).stderr.contains("--catalog hive"));
    site.scan(0, "--baseline s.gz --catalog hive");
}

/// Gives each partition statistics, once its snapshot is taken.
fn with_new_statistics(table: Record) -> Site {
    changing(
        |client| client.create(&table, &["a"]),
        move |passing| {
            if !passing.is("get_partitions_statistics_req") {
                return passing.forward();
            }
            let data = record! { longStats: record! { numNulls: 0, numDVs: 1 } };
            let column = record! { colName: "id", colType: "int", statsData: data };
            let statistics = Data::map([("p=a", Data::list([column]))]);
            passing.answer(&Reply::Success(Some(record! { partStats: statistics }.into())))
        },
    )
}

#[rstest]
#[case::an_external_table_on_hive_4(true, external("t", &["p string"]), 0)]
#[case::a_managed_table(true, table("t", &["p string"]), 1)]
#[case::the_same_release(false, external("t", &["p string"]), 1)]
fn statistics_may_come_back_only_where_a_rename_had_lost_them(
    #[case] is_upgraded: bool,
    #[case] table: Record,
    #[case] code: i32,
) {
    let release = if is_upgraded { "4.2" } else { "3.1" };
    with_new_statistics(table).scan(code, &format!("--baseline s.gz --client trino --target-release {release}"));
}

#[rstest]
#[case::beside_neighbours(&["us_east", "us-east"], 1)]
#[case::alone(&["us"], 0)]
fn thousands_of_urls_hide_no_neighbours(#[case] regions: &[&str], #[case] code: i32) {
    let fill = |client: &mut Client| {
        let visits = external("t", &["url string", "region string"]);
        client.create(&visits, &[]);
        let visit = |number: usize| {
            let url = format!("https://example.com/shop/items/{:08}/view?from=a&to=b", number * 7919);
            partition(&visits, "a/b").with("values", vec![url.as_str(), regions[number % regions.len()]])
        };
        client.ok("add_partitions", record! { new_parts: Data::list((0..3000).map(visit)) });
    };
    let site = changing(fill, |passing| {
        if passing.is("get_partition_names_ps") && mentions(passing, "us_east") {
            return passing.answer(&Reply::Success(Some(Data::list(["url=a/region=us-east"]))));
        }
        passing.forward()
    });
    site.scan(code, "--baseline s.gz --client trino");
}

#[test]
fn a_target_that_answers_only_second_tries_is_a_finding() {
    let waiting = std::sync::Mutex::new(BTreeSet::new());
    let site = changing(plain_tables(5), move |passing| {
        let table = (0..5).find(|number| passing.is("get_table") && mentions(passing, &format!("t{number}")));
        let mut waiting = waiting.lock().unwrap();
        if table.is_some_and(|table| !waiting.remove(&table) && waiting.insert(table)) {
            None
        } else {
            passing.forward()
        }
    });
    assert!(named(&site.scan(1, "--baseline s.gz --client spark-3.5 --jobs 1"))[0].starts_with("rejected: "));
}
