//! Which `--client` names are suggested for a caller.

use std::path::Path;

use hms_compat::check::scenario::{Client, Corpus, Folder, Scenario, Selection, Variable, expand};
use hms_compat::commands::inventory::Fit;
use hms_compat::protocol::idl::Data;
use hms_compat::protocol::wire::Protocol;
use rstest::rstest;
use serde_json::json;

use super::packets::{Link, Sender, pcap};
use super::{WHOLE, call, inventory, read};
use crate::binary::compat;

fn fit(stream: &[u8]) -> Fit {
    read(&Sender::default().packets(stream, 60_000)).callers.remove(0).fit
}

/// Without `set_ugi`, which would make a caller of each user.
fn frames(scenario: &Scenario) -> Vec<Vec<u8>> {
    let frames = scenario.calls().filter(|call| !call.is_greeting()).filter_map(|call| {
        [Data::Int(7), "kept".into()].into_iter().find_map(|kept| {
            let args = expand(&call.args, &mut |name| Variable::named(name).map_or(kept.clone(), |_| "sales".into()));
            call.idl.write_call(call.method, &args, 0, Protocol::Binary).ok()
        })
    });
    frames.map(|frame| frame.bytes().into()).collect()
}

fn suite(client: &str) -> Vec<Vec<Vec<u8>>> {
    let corpus = Corpus::load(&Folder::shipped_scenarios(), &Selection::of(&[], &[client.into()]), None).unwrap();
    corpus.selected.iter().map(frames).collect()
}

#[test]
fn each_suite_and_each_part_of_one_fits_its_own_client() {
    for client in Client::all_known() {
        let scenarios = suite(client.name);
        let calls = scenarios.concat();
        let parts =
            scenarios.iter().map(Vec::as_slice).chain(calls.chunks(3).step_by(20)).filter(|part| !part.is_empty());
        for part in parts {
            assert!(fit(&part.concat()).clients.contains(&client.name), "{}", client.name);
        }
        // A whole suite is like no other engine's.
        let whole = fit(&calls.concat()).clients;
        let engines = whole.iter().filter(|name| **name == client.name || Client::known(name).unwrap().is_engine());
        assert_eq!(Vec::from_iter(engines), [&client.name]);
    }
}

#[test]
fn the_recorded_bytes_of_real_clients_fit_them() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/frames");
    for client in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        for file in std::fs::read_dir(client.path()).unwrap().map(Result::unwrap) {
            let summary = read(&Sender::default().packets(&std::fs::read(file.path()).unwrap(), 1400));
            let fits = |fit: &Fit| fit.clients.iter().any(|name| client.file_name() == **name);
            assert!(summary.calls > 5 && summary.callers.iter().all(|caller| fits(&caller.fit)), "{file:?}");
        }
    }
}

fn capture(stream: &[u8]) -> Vec<u8> {
    pcap(Link::Raw, &Sender::default().packets(stream, 1400), WHOLE)
}

#[test]
fn pyiceberg_is_named_and_not_taken_for_hive_4() {
    let text = inventory(&capture(&suite("pyiceberg").concat().concat()), &[]).stdout;
    assert!(text.contains("\n  Its calls fit --client pyiceberg\n") && !text.contains("Hive 4"), "{text}");
}

#[test]
fn an_engine_that_does_a_little_more_than_its_suite_is_still_named() {
    let extra = [call(Protocol::Binary, "get_all_functions", &[]), call(Protocol::Binary, "shutdown", &[])];
    let file = capture(&[suite("hudi").concat(), extra.into()].concat().concat());
    let caller = &inventory(&file, &["--format", "json"]).json()["callers"][0];
    assert_eq!(caller["clients"], json!(["hive-2.3"]));
    assert_eq!(caller["near_clients"][0], json!({"client": "hudi", "lacks": ["get_all_functions"]}));
    assert!(inventory(&file, &[]).stdout.contains("  They fit --client hudi, but for get_all_functions\n"));
}

#[rstest]
#[case(&[("get_database", "sales"), ("our_own_call", "x")], "`compat record` makes one")]
#[case(&[("get_index_names", "sales"), ("get_catalogs", "")], "several generations")]
fn a_caller_that_fits_no_suite_is_told_so(#[case] calls: &[(&str, &str)], #[case] says: &str) {
    let frame = |(method, text): &(&str, &str)| {
        call(Protocol::Binary, method, &Vec::from_iter(Some(text.as_bytes()).filter(|text| !text.is_empty())))
    };
    let text = inventory(&capture(&Vec::from_iter(calls.iter().flat_map(frame))), &[]).stdout;
    assert!(text.contains("No suite has all") && text.contains(says) && !text.contains("--client"), "{text}");
}

#[rstest]
fn an_unknown_client_gets_the_list_and_no_other_release_or_product(
    #[values(
        "run",
        "list",
        "explore --baseline builtin",
        "scan --upgrade-to 4.2",
        "fix",
        "init DIR",
        "rehearse --save DIR"
    )]
    command: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let command = command.replace("DIR", folder.path().to_str().unwrap());
    let target = if command == "list" { &[][..] } else { &["--target", "builtin"] };
    for name in ["spark-2.4", "spark", "hive-4.0", "iceberg-rust"] {
        let ran = compat(command.split(' ').chain(["--client", name]).chain(target.iter().copied()));
        let has_list = ran.stderr.contains("there are ") && ran.stderr.contains("pyiceberg");
        assert!(ran.code == 2 && has_list && !ran.stderr.contains("did you mean"), "{ran:?}");
    }
}
