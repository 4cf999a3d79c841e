//! The guard refuses whatever no rule forgives.

use std::collections::BTreeSet;

use hms_compat::check::scenario::{ArgumentRule, Class, MAP_KEY, MethodRule, Treatment};
use hms_compat::protocol::idl::{Idl, Path, Selector, StructDef, Type};
use rstest::rstest;

use super::workspace::Workspace;
use crate::binary::Ran;

/// Calls `visit` with the place of each text, binary and 64-bit number that a value of `ty` can hold.
fn each_leaf<'a>(ty: &'a Type, at: &Path<'_>, inside: &mut Vec<&'a Type>, visit: &mut dyn FnMut(&Path<'_>, &Type)) {
    match ty {
        Type::String | Type::Binary | Type::I64 => visit(at, ty),
        Type::List(of) | Type::Set(of) => each_leaf(of, &Path::Item(at), inside, visit),
        Type::Map(key, value) => {
            each_leaf(key, &Path::Field(at, MAP_KEY), inside, visit);
            let entry = if **key == Type::String { Path::Key(at, "any") } else { Path::Item(at) };
            each_leaf(value, &entry, inside, visit);
        }
        Type::Struct(index) if !inside.contains(&ty) => {
            inside.push(ty);
            each_field(&Idl::restored().structs[*index], at, inside, visit);
            inside.pop();
        }
        _ => {}
    }
}

fn each_field<'a>(
    def: &'a StructDef,
    at: &Path<'_>,
    inside: &mut Vec<&'a Type>,
    visit: &mut dyn FnMut(&Path<'_>, &Type),
) {
    for field in &def.fields {
        each_leaf(&field.ty, &Path::Field(at, field.name), inside, visit);
    }
}

fn each_argument_of_a_write(mut visit: impl FnMut(&MethodRule, &str, &Path<'_>, &Type)) {
    for rule in MethodRule::all().iter().filter(|rule| rule.class == Class::Scratch) {
        for name in &rule.methods {
            let args = &Idl::restored().method(name).unwrap().args;
            each_field(args, &Path::Root, &mut Vec::new(), &mut |at, ty| visit(rule, name, at, ty));
        }
    }
}

#[test]
fn every_argument_of_every_scratch_method_has_a_rule() {
    let mut unclassed = BTreeSet::new();
    let mut seen = 0;
    each_argument_of_a_write(|rule, method, at, _| {
        let confined = [&rule.names, &rule.qualified, &rule.paths, &rule.roots, &rule.objects];
        let is_confined = confined.into_iter().chain(rule.ids.values()).any(|list| Selector::any_matches(list, at));
        let is_explained = ArgumentRule::all().iter().any(|other| {
            let covers_any_value = other.matching.is_none() || other.is == Treatment::Path;
            covers_any_value && !other.why.is_empty() && Selector::any_matches(&other.at, at)
        });
        seen += 1;
        if !is_confined && !is_explained {
            unclassed.insert(format!("{method}: {at}"));
        }
    });
    assert!(seen > 1000 && unclassed.is_empty(), "of {seen} fields, no rule classes {unclassed:#?}");
}

#[test]
fn no_rule_explains_away_the_name_of_a_database_or_the_id_of_a_lock() {
    let mut loose = BTreeSet::new();
    each_argument_of_a_write(|rule, method, at, ty| {
        let place = at.to_string().to_lowercase();
        let field = place.trim_end_matches("[]").rsplit('.').next().unwrap();
        let is_database = ["dbname", "db_name", "_db", "databasename"].iter().any(|end| field.ends_with(end));
        let is_id = *ty == Type::I64 && ["txnid", "txnids", "txn_ids", "lockid", "tableid"].contains(&field);
        let is_confined = rule.ids.values().chain([&rule.names]).any(|list| Selector::any_matches(list, at));
        let is_of_another_server = field == "remote_dbname" || place.contains("srctxn");
        if (is_database || is_id) && !is_confined && !is_of_another_server {
            loose.insert(format!("{method}: {at}"));
        }
    });
    assert!(loose.is_empty(), "{loose:#?}");
}

fn dry_run(header: &str, step: &str) -> Ran {
    let text = format!("client: own\nidl: 4.2.0\n{header}\nsteps:\n  - {step}\n");
    let workspace = Workspace::with_text("");
    std::fs::remove_file(workspace.scenario()).unwrap();
    std::fs::write(workspace.0.path().join("scenarios/case.yaml"), text).unwrap();
    workspace.run(&["--dry-run", "--disposable"])
}

const RECORDED: &str = "recorded: {by: a job, against: a server}";

#[track_caller]
fn assert_passes(header: &str, step: &str) {
    let ran = dry_run(header, step);
    assert_eq!(ran.code, 0, "{step}\n{ran:?}");
}

#[track_caller]
fn assert_refused(header: &str, step: &str, why: &str) {
    let ran = dry_run(header, step);
    let is_refusal = ran.stderr.contains("case.yaml:5: ") && ran.stderr.contains("was not sent");
    assert!(ran.code == 2 && is_refusal && ran.stderr.contains(why), "{step}\n{ran:?}");
}

fn table(fields: &str) -> String {
    format!("{{call: create_table, args: {{tbl: {{dbName: '${{db}}', {fields}}}}}}}")
}

fn parameter(entry: &str) -> String {
    table(&format!("parameters: {{{entry}}}"))
}

#[rstest]
fn a_path_is_confined_under_any_key_and_in_any_spelling(
    #[values(
        "/data/x",
        " /data/x",
        "/",
        "FILE:/data/x",
        "file:data",
        "S3A://bucket",
        "//host/x",
        "./x",
        "x/../../y",
        "~/x",
        "%2Fdata%2Fx",
        "file%3A%2Fdata",
        "C:\\data",
        "a, /data/x",
        "${db.location}/a,/data/x",
        "${db.location}/a;hdfs://other/x",
        "${db.location}/%2e%2e%2fx",
        "${db.location}/{..,a}/x",
        "https://docs.example/x,/data/x"
    )]
    path: &str,
) {
    assert_refused(RECORDED, &parameter(&format!("anything: '{path}'")), "tbl.parameters[anything]");
}

#[rstest]
#[case::archived(&parameter("original_location: elsewhere"))]
#[case::archived_on_the_web(&parameter("original_location: 'https://host/x'"))]
#[case::iceberg(&parameter("metadata_location: 's3://lake/t/1.json'"))]
#[case::relative_schema(&parameter("avro.schema.url: t.avsc"))]
#[case::key_of_a_map(&parameter("/data/x: y"))]
#[case::skewed(&table("sd: {skewedInfo: {skewedColValueLocationMaps: [{key: [a], value: elsewhere}]}}"))]
#[case::unknown_field(&table("'#99': {string: /data/x}"))]
#[case::table_name(&table("tableName: /data/x"))]
#[case::context(
    "{call: drop_table_with_environment_context, args: {dbname: '${db}', environment_context: {properties: {to: /x}}}}"
)]
#[case::database("{call: create_database, args: {database: {name: '${db}', parameters: {to: /x}}}}")]
#[case::event(
    "{call: fire_listener_event, args: {rqst: {dbName: '${db}', data: {insertData: {subDirectoryList: [../x]}}}}}"
)]
fn a_path_is_confined_wherever_it_stands(#[case] step: &str) {
    assert_refused(RECORDED, step, "outside the scratch area");
}

/// Each rule that forgives something, beside what it must not forgive.
#[rstest]
#[case::comment("comment: '/data/x is the source'", "common: /data/x")]
#[case::spark_schema("spark.sql.sources.schema.part.1: '/b\"}'", "spark_location: /b")]
#[case::delimiter("field.delim: /", "field.delim: /data/x")]
#[case::pattern("input.regex: '/(..)/'", "input.regex.file: /data/x")]
#[case::page("docs: 'HTTPS://wiki.example/a/../b'", "docs: 'webhdfs://wiki.example/a'")]
#[case::jdbc("source.url: 'jdbc:mysql://db/x'", "source.url: 'jdbc:mysql://db/x;/data/x'")]
#[case::query("query: '/* nightly */ select 1'", "query: '/*/x'")]
#[case::slash("zone: Europe/Paris", "staging.dir: Europe/Paris")]
#[case::inside("to: '${db.location}/a,${db.location}/city=a, b/p=..%2F..'", "to: '${db.location}/p=a/../..'")]
fn harmless_parameters_pass_and_their_lookalikes_do_not(#[case] harmless: &str, #[case] lookalike: &str) {
    assert_passes("", &parameter(harmless));
    assert_refused(RECORDED, &parameter(lookalike), "outside the scratch area");
}

#[rstest]
#[case::sql(&table("viewOriginalText: TEXT"), &table("tableType: TEXT"))]
#[case::column(&table("sd: {cols: [{name: TEXT, type: TEXT, comment: TEXT}]}"), &table("sd: {serdeInfo: {name: TEXT}}"))]
#[case::skewed_value(
    &table("sd: {skewedInfo: {skewedColValueLocationMaps: [{key: [TEXT], value: '${db.location}'}]}}"),
    &table("sd: {skewedInfo: {skewedColValueLocationMaps: [{key: [a], value: TEXT}]}}")
)]
#[case::partition_value(
    "{call: append_partition, args: {db_name: '${db}', part_vals: [TEXT]}}",
    "{call: append_partition_by_name, args: {db_name: '${db}', part_name: TEXT}}"
)]
#[case::partition_spec(
    "{call: exchange_partition, args: {source_db: '${db}', dest_db: '${db}', partitionSpecs: {p: TEXT}}}",
    "{call: exchange_partition, args: {source_db: '${db}', dest_db: '${db}', dest_table_name: TEXT}}"
)]
#[case::bytes(&table("fileMetadata: {data: [TEXT]}"), &table("requiredReadCapabilities: [TEXT]"))]
#[case::setting("{call: setMetaConf, args: {value: TEXT}}", "{call: setMetaConf, args: {key: TEXT}}")]
#[case::expected_value(
    "{call: alter_table_req, args: {req: {dbName: '${db}', expectedParameterValue: TEXT}}}",
    &parameter("expected_parameter_value: TEXT")
)]
fn text_that_hive_only_stores_may_look_like_a_path(#[case] stored: &str, #[case] beside: &str) {
    assert_passes("", &stored.replace("TEXT", "/a/../b"));
    assert_refused(RECORDED, &beside.replace("TEXT", "/a/../b"), "outside the scratch area");
}

#[rstest]
#[case::schema(&parameter("avro.schema.url: 'https://registry.example/t.avsc'"))]
#[case::engine(&parameter("spark.checkpoint: 's3://lake/t'"))]
#[case::embedded_database(&parameter("source: 'jdbc:sqlite:/data/x'"))]
#[case::jar("{call: create_function, args: {func: {dbName: '${db}', resourceUris: [{uri: 'hdfs://prod/u.jar'}]}}}")]
fn only_a_recording_may_point_elsewhere_with_a_path_that_hive_reads(#[case] step: &str) {
    assert_passes(RECORDED, step);
    assert_refused("", step, "outside the scratch area");
}

#[test]
fn a_connector_may_name_a_server_and_not_a_folder() {
    let step = |url| {
        format!(
            "{{call: create_dataconnector_req, args: {{connectorReq: {{connector: {{name: '${{db}}', url: '{url}'}}}}}}}}"
        )
    };
    assert_passes("", &step("jdbc:mysql://shop.invalid/shop"));
    assert_refused(RECORDED, &step("jdbc:derby:shop;create=true"), "outside the scratch area");
}

#[test]
fn a_relative_path_is_checked_as_hive_joins_it() {
    let step = |base, relative| {
        let spec = format!("{{sd: {{location: '{base}'}}, partitions: [{{relativePath: '{relative}'}}]}}");
        format!(
            "{{call: add_partitions_pspec, args: {{new_parts: [{{dbName: '${{db}}', sharedSDPartitionSpec: {spec}}}]}}}}"
        )
    };
    assert_passes("", &step("${db.location}/t", "/day=1"));
    for (base, relative) in [("", "/data/x"), ("${db.location}/.", "./x"), ("${db.location}", "x")] {
        assert_refused("", &step(base, relative), "outside the scratch area");
    }
}

#[rstest]
#[case::in_a_list("abort_txns", "{rqst: {txn_ids: [-1, 0]}}", "is 0 or unset")]
#[case::alone("abort_txn", "{rqst: {txnid: 0}}", "is 0 or unset")]
#[case::unset("commit_txn", "{rqst: {}}", "is 0 or unset")]
#[case::unset_argument("get_lock_materialization_rebuild", "{dbName: '${db}'}", "is 0 or unset")]
#[case::lock("unlock", "{rqst: {lockid: 0}}", "is 0 or unset")]
#[case::checked_lock("check_lock", "{rqst: {lockid: 0, txnid: 0}}", "rqst.lockid is 0")]
#[case::table("commit_txn", "{rqst: {txnid: -1, keyValue: {tableId: 0}}}", "table 0")]
#[case::foreign_where_zero_passes("heartbeat", "{ids: {lockid: 0, txnid: 1}}", "not issued")]
#[case::as_another_type("abort_txns", "{rqst: {'#1': {list: {of: double, items: [0.0]}}}}", "would misread")]
#[case::twice("abort_txns", "{rqst: {txn_ids: [-1], '#1': {list: {of: i64, items: [0]}}}}", "given twice")]
#[case::through_sql("abort_txn", "{rqst: {txnid: -1, replPolicy: \"${db}' or ''='\"}}", "SQL")]
fn an_id_that_could_be_anothers_is_refused(#[case] method: &str, #[case] args: &str, #[case] why: &str) {
    assert_refused(RECORDED, &format!("{{call: {method}, args: {args}}}"), why);
}

#[rstest]
#[case("heartbeat", "{ids: {lockid: 0, txnid: 0}}")]
#[case("check_lock", "{rqst: {lockid: -1, txnid: 0}}")]
#[case("lock", "{rqst: {txnid: 0, component: [{dbname: '${db}'}]}}")]
#[case("drop_database_req", "{req: {name: '${db}', txnId: 0}}")]
#[case("create_table", "{tbl: {dbName: '${db}', txnId: 0, writeId: 0, id: 7}}")]
fn zero_passes_where_it_means_none(#[case] method: &str, #[case] args: &str) {
    assert_passes("", &format!("{{call: {method}, args: {args}}}"));
}
