//! Servers whose settings, rights or backing database differ from the default.

use hms_compat::protocol::idl::{Data, Idl, Reply};
use hms_compat::protocol::wire::Failure;
use rstest::rstest;
use serde_json::Value;

use super::middle::{Middle, Passing};
use super::workspace::{ORDERS, Workspace};
use crate::binary::compat;

fn run(server: &Middle, words: &str) -> (i32, Value) {
    let ran = compat(format!("run {words} --target {} --format json", server.target()).split(' '));
    (ran.code, ran.json())
}

fn causes(report: &Value) -> Vec<&str> {
    let real =
        report["findings"].as_array().unwrap().iter().filter(|it| it["severity"] != "note" && it["waived"] == false);
    let mut causes: Vec<_> = real.map(|finding| finding["cause"].as_str().unwrap_or("?")).collect();
    causes.dedup();
    causes
}

fn answering(method: &'static str, reply: Reply) -> Middle {
    Middle::new(move |passing| if passing.is(method) { passing.answer(&reply) } else { passing.forward() })
}

fn asks_for(passing: &Passing<'_>, setting: &str) -> bool {
    let method = Idl::restored().method("get_config_value").unwrap();
    passing.is(method.name) && Idl::restored().read_args(method, passing.call).unwrap().text("name") == Some(setting)
}

#[rstest]
#[case("org.apache.hadoop.hive.metastore.cache.CachedStore", "cached-store", 1)]
#[case("org.apache.hadoop.hive.metastore.ObjectStore", "?", 0)]
fn a_cause_in_a_setting_needs_that_setting(#[case] store: &'static str, #[case] cause: &str, #[case] shown: usize) {
    let server = Middle::new(move |passing| {
        if asks_for(passing, "hive.metastore.rawstore.impl") {
            passing.answer(&Reply::Success(Some(store.into())))
        } else if passing.is("get_table_meta") {
            passing.edit(|tables| *tables = Data::list([""; 0]))
        } else {
            passing.forward()
        }
    });
    let (code, report) = run(&server, "trino/tables");
    assert_eq!((code, causes(&report), report["settings"].as_object().unwrap().len()), (1, vec![cause], shown));
    let text = compat(["run", "trino/tables", "--target", &server.target()]).stdout;
    assert_eq!(text.matches(&format!("with hive.metastore.rawstore.impl=\"{store}\"")).count(), shown);
}

#[rstest]
#[case("create_function", 0)]
#[case("create_table_with_environment_context", 3)]
fn a_right_that_only_some_scenarios_need_leaves_those_unchecked(#[case] method: &'static str, #[case] code: i32) {
    let server = answering(method, Reply::exception("MetaException", "Permission denied: user=compat"));
    assert_eq!(run(&server, "hive-3.1/functions hive-3.1/table-listings").0, 3);
    let (ended, report) = run(&server, "hive-3.1/functions hive-3.1/table-listings --allow-unchecked");
    assert_eq!(ended, code, "{report}");
    assert_eq!(report["skipped"][0]["scenarios"][0] == "hive-3.1/functions", code == 0);
}

#[test]
fn a_right_that_only_the_target_denies_is_no_pass() {
    let server = answering("create_function", Reply::exception("MetaException", "Permission denied: user=compat"));
    assert_eq!(run(&server, "hive-3.1/functions hive-3.1/table-listings --baseline builtin").0, 3);
}

#[rstest]
#[case("Exception thrown flushing changes to datastore", "schema upgrade")]
#[case("Permission denied: user=compat", "--user")]
#[case("No FileSystem for scheme: local", "no file system")]
#[case("Failed to create external path file:/a for database a: null", "--user")]
fn a_broken_server_is_not_blamed_on_the_user(#[case] message: &str, #[case] advice: &str) {
    let (code, report) = run(&answering("create_database", Reply::exception("MetaException", message)), "trino/tables");
    let error = report["error"].as_str().unwrap();
    assert!(code == 3 && error.contains(advice) && error.contains("--user") == (advice == "--user"), "{error}");
}

#[rstest]
#[case::missing(Reply::Failure(Failure::unknown_method("get_table_req")), 0)]
#[case::no_such_table(Reply::exception("NoSuchObjectException", "no"), 1)]
fn trino_falls_back_on_get_table(#[case] reply: Reply, #[case] code: i32) {
    assert_eq!(run(&answering("get_table_req", reply), "trino/tables").0, code);
}

#[rstest]
#[case("trino/tables", 0)]
#[case("hive-3.1/table-alters", 1)]
fn only_trino_falls_back_after_an_error(#[case] scenario: &str, #[case] code: i32) {
    let server = Middle::new(|passing| {
        if !passing.is("get_table_req") {
            return passing.forward();
        }
        let reply = passing.ask()?;
        if Idl::restored().read_reply(Idl::restored().method("get_table_req")?, &reply).is_success() {
            passing.answer(&Reply::exception("MetaException", "not through this gateway"))
        } else {
            passing.client.send(reply.bytes())
        }
    });
    assert_eq!(run(&server, scenario).0, code);
}

#[rstest]
#[case::reversed(|rows: &mut Vec<Data>| rows.reverse(), "", 0)]
#[case::reversed_with_a_filter(|rows: &mut Vec<Data>| rows.reverse(), r#", filter: 'day > "a"'"#, 1)]
#[case::repeated(|rows: &mut Vec<Data>| rows.push(rows[0].clone()), "", 1)]
fn partition_values_have_an_order_only_on_request(
    #[case] change: fn(&mut Vec<Data>),
    #[case] more: &str,
    #[case] code: i32,
) {
    let append = |day| {
        format!("  - {{call: append_partition, args: {{db_name: '${{db}}', tbl_name: orders, part_vals: [{day}]}}}}\n")
    };
    let request = format!("dbName: '${{db}}', tblName: orders, partitionKeys: [{{name: day}}]{more}");
    let read = format!("  - {{call: get_partition_values, args: {{request: {{{request}}}}}}}\n");
    let workspace = Workspace::with_golden(&[ORDERS, &append("mon"), &append("tue"), &read]);
    let server = Middle::new(move |passing| {
        if !passing.is("get_partition_values") {
            return passing.forward();
        }
        passing.edit(|reply| {
            let reply = reply.as_record_mut().unwrap();
            let mut rows = reply.items("partitionValues").to_vec();
            change(&mut rows);
            reply.set("partitionValues", Data::list(rows));
        })
    });
    assert_eq!(workspace.judge(&server.target()).0, code);
}

#[rstest]
#[case::each_once(|groups: &mut Vec<Data>| { groups.sort(); groups.dedup() }, 0)]
#[case::one_lost(|groups: &mut Vec<Data>| { groups.sort(); groups.dedup(); groups.remove(0); }, 1)]
fn a_proxy_may_echo_each_group_once(#[case] change: fn(&mut Vec<Data>), #[case] code: i32) {
    let server = Middle::new(move |passing| {
        if !passing.is("set_ugi") {
            return passing.forward();
        }
        passing.edit(|echo| {
            let mut groups = echo.items().to_vec();
            change(&mut groups);
            *echo = Data::list(groups);
        })
    });
    assert_eq!(run(&server, "pyiceberg/catalog").0, code);
}

#[rstest]
#[case::reversed(|keys: &mut Vec<Data>| keys.reverse(), 0)]
#[case::position_changed(|keys: &mut Vec<Data>| keys[0].as_record_mut().unwrap().set("key_seq", 9), 1)]
fn foreign_keys_have_their_positions_and_no_order(#[case] change: fn(&mut Vec<Data>), #[case] code: i32) {
    let server = Middle::new(move |passing| {
        if !passing.is("get_foreign_keys") {
            return passing.forward();
        }
        passing.edit(|reply| {
            let reply = reply.as_record_mut().unwrap();
            let mut keys = reply.items("foreignKeys").to_vec();
            if !keys.is_empty() {
                change(&mut keys);
            }
            reply.set("foreignKeys", Data::list(keys));
        })
    });
    assert_eq!(run(&server, "hive-3.1/keys").0, code);
}
