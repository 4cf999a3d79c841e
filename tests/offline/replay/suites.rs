//! The shipped corpus.

use std::collections::BTreeSet;
use std::path::PathBuf;

use hms_compat::causes::Cause;
use hms_compat::check::golden::Golden;
use hms_compat::check::scenario::{Client, Corpus, Folder, MethodRule, Selection};
use hms_compat::check::verdict::WaiverFile;
use hms_compat::protocol::idl::Idl;
use rstest::rstest;

use crate::binary::{command, compat, finish};

#[rstest]
fn passes_on_the_reference(
    #[base_dir = "scenarios"]
    #[files("*/*.yaml")]
    file: PathBuf,
) {
    let name = |path: &std::path::Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let id = format!("{}/{}", name(file.parent().unwrap()), name(&file.with_extension("")));
    // A filter with `*` must match the whole id, so this picks no longer name.
    let ran = compat(["run", &format!("*{id}"), "--verbose"]);
    assert_eq!(ran.code, 0, "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn the_binary_alone_passes_everything_on_the_reference_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(command().current_dir(&folder).args(["run", "--format", "json"]));
    let report = ran.json();
    assert_eq!(ran.code, 0);
    // They use tables that the golden's release refused and the reference takes: without buckets, and with a hyphen.
    let [skipped] = &report["skipped"].as_array().unwrap()[..] else { panic!("{}", report["skipped"]) };
    let scenarios = serde_json::json!(["hive-2.3/acid-tables", "trino/table-names"]);
    assert_eq!((&skipped["scenarios"], &skipped["steps"]), (&scenarios, &4.into()));
    // A busy machine gets lines of progress.
    assert!(ran.stderr.lines().all(|line| line.contains(" scenarios done after ")), "{}", ran.stderr);
    assert_eq!(report["clients"].as_array().unwrap().len(), Client::all_known().count());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let waivers = WaiverFile::of_reference().waivers;
    let seen =
        report["findings"].as_array().unwrap().iter().flat_map(|finding| finding["occurrences"].as_array().unwrap());
    let used: BTreeSet<_> = seen.filter_map(|occurrence| occurrence["waiver"].as_str()).collect();
    assert_eq!(
        used,
        waivers.iter().map(|waiver| waiver.reason.as_str()).collect(),
        "a waiver of the reference is stale"
    );
    assert!(used.len() <= 10, "the reference may have ten contradictions at most");
}

#[rstest]
#[case("builtin:4.2", &["get_table", "get_table_objects_by_name"])]
#[case("builtin:4.0.0", &[])]
fn a_cut_down_reference_shows_the_methods_that_the_release_removed(#[case] target: &str, #[case] expected: &[&str]) {
    let ran = compat(["run", "--target", target, "--client", "2.3", "--format", "json"]);
    let report = ran.json();
    let missing = report["findings"].as_array().unwrap().iter().filter(|finding| finding["kind"] == "unknown-method");
    let missing: Vec<_> =
        missing.map(|finding| finding["method"].as_str().unwrap()).filter(|name| !name.contains("index")).collect();
    assert_eq!((ran.code, missing.as_slice()), (1, expected));
}

#[test]
fn every_golden_has_a_scenario_and_comes_from_a_real_server() {
    let corpus = Corpus::load(&Folder::shipped_scenarios(), &Selection::default(), None).unwrap();
    let needed = corpus.selected.iter().filter(|scenario| Golden::is_needed_by(scenario));
    let needed: BTreeSet<_> = needed.map(|scenario| Golden::file_name(&scenario.id)).collect();
    assert_eq!(BTreeSet::from_iter(Golden::shipped().files(&[".snap"]).unwrap()), needed);
    for name in needed {
        assert!(!Golden::shipped().read(&name).unwrap().unwrap().contains("server: builtin"), "{name}");
    }
}

#[test]
fn every_method_has_one_safety_class_and_every_undo_is_a_call() {
    let mut listed: Vec<_> = MethodRule::all().iter().flat_map(|rule| &rule.methods).map(String::as_str).collect();
    listed.sort_unstable();
    assert_eq!(listed, Idl::restored().methods.keys().copied().collect::<Vec<_>>());
    assert!(
        MethodRule::all()
            .iter()
            .filter_map(|rule| rule.undo.as_ref())
            .all(|undo| hms_compat::check::scenario::Call::undoing(undo).is_some())
    );
}

#[test]
fn a_forecast_leaves_out_no_engine_that_a_cause_hits() {
    for cause in Cause::all().iter().filter(|cause| !cause.marks.is_empty()) {
        for engine in &cause.engines {
            assert!(cause.marks.iter().any(|mark| mark.hits(engine)), "{} has no mark for {engine}", cause.id);
        }
    }
}

#[test]
fn every_cause_names_real_releases_and_engines_and_can_be_explained() {
    for cause in Cause::all() {
        assert!(!cause.title.is_empty() && !cause.explanation.is_empty(), "{}", cause.id);
        assert!(!cause.releases.known().is_empty(), "{}", cause.id);
        assert!(
            cause.engines.iter().all(|engine| Client::known(engine).is_some_and(Client::is_engine)),
            "{}",
            cause.id
        );
        assert!(!cause.remedies.is_empty() && std::ptr::eq(Cause::named(&cause.id).unwrap(), cause), "{}", cause.id);
    }
    let explained = compat(["explain", "get-table-removed"]);
    assert!(explained.stdout.contains("Table get_table(1: string dbname, 2: string tbl_name)"), "{explained:?}");
    assert!(compat(["explain", "get-tabel-removed"]).stderr.contains("did you mean \"get-table-removed\""));
}

#[test]
fn every_cause_says_where_it_lies() {
    let ticket = regex_lite::Regex::new(r"^HIVE-\d+$").unwrap();
    for cause in Cause::all() {
        let origin = cause.at_fault.as_ref().unwrap_or_else(|| panic!("{} has no at_fault", cause.id));
        assert_eq!(origin.kind() == "code", !origin.places().is_empty(), "{}", cause.id);
        assert!(cause.tickets.iter().all(|id| ticket.is_match(id)), "{}", cause.id);
    }
    let place = "org.apache.hadoop.hive.metastore.MetaStoreDirectSql#getPartitionsViaSqlPs";
    let text = compat(["explain", "spec-matches-neighbours"]).stdout;
    assert!(text.contains(&format!("At fault: {place}\n")) && text.contains("Tickets:  HIVE-28205\n"), "{text}");
    let json = &compat(["explain", "spec-matches-neighbours", "--format", "json"]).json()["causes"][0];
    assert_eq!([&json["at_fault"]["places"][0], &json["tickets"][0]], [place, "HIVE-28205"]);
    assert!(compat(["explain", "partition-limit"]).stdout.contains("At fault: the server's settings\n"));
}

#[test]
fn a_mark_names_only_the_clients_whose_recorded_calls_meet_it() {
    let suites = Corpus::load(&Folder::shipped_scenarios(), &Selection::default(), None).unwrap().selected;
    let clients: std::collections::BTreeSet<_> = suites.iter().map(|scenario| scenario.client.name).collect();
    let mut unfounded = Vec::new();
    for (cause, mark) in Cause::all().iter().flat_map(|cause| cause.marks.iter().map(move |mark| (cause, mark))) {
        for client in clients.iter().filter(|client| mark.hits(client)) {
            let mut calls = suites.iter().filter(|scenario| scenario.client.name == *client).flat_map(|it| it.calls());
            if !calls.any(|call| mark.is_met_by(call)) {
                unfounded.push(format!("{} names {client}", cause.id));
            }
        }
    }
    assert_eq!(unfounded, [""; 0]);
    let purge = &Cause::named("purge-deletes-external-files").unwrap().marks[0];
    let iceberg = suites.iter().filter(|scenario| scenario.client.name.contains("iceberg"));
    assert!(!iceberg.flat_map(|scenario| scenario.calls()).any(|call| purge.is_met_by(call)));
}
