//! Every method is served, and reached by a scenario.

use std::collections::BTreeSet;

use hms_compat::check::scenario::{Folder, Scenario};
use hms_compat::metastore::Metastore;
use hms_compat::protocol::idl::Idl;

use crate::binary::compat;

/// Scenarios that state their replies, because no one real server can supply a golden.
const WITHOUT_GOLDENS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenarios");

fn methods() -> impl Iterator<Item = &'static str> {
    Idl::restored().methods.keys().copied()
}

#[test]
fn every_method_has_a_handler() {
    assert_eq!(methods().count(), 308);
    assert_eq!(Vec::from_iter(methods().filter(|method| !Metastore::has_handler(method))), [""; 0]);
}

#[test]
fn every_method_is_reached_by_a_scenario() {
    let mut sent = BTreeSet::new();
    for folder in [Folder::shipped_scenarios(), Folder::on_disk(WITHOUT_GOLDENS.as_ref(), u64::MAX)] {
        for file in folder.files(&[".yaml"]).unwrap() {
            let scenario = Scenario::parse(&file, &file, &folder.read(&file).unwrap().unwrap(), None).unwrap();
            sent.extend(scenario.calls().map(|call| call.method.name));
        }
    }
    assert_eq!(Vec::from_iter(methods().filter(|method| !sent.contains(method))), [""; 0]);
}

#[test]
fn each_hive_suite_sends_nearly_all_methods_and_explains_the_rest() {
    let listing = compat(["list", "--coverage", "--client", "hive-2.3,hive-3.1,hive-4.2", "--format", "json"]).json();
    let suites = listing["coverage"].as_array().unwrap();
    assert_eq!(suites.len(), 3);
    for suite in suites {
        assert!(suite["sent"].as_u64().unwrap() * 100 >= suite["methods"].as_u64().unwrap() * 98, "{suite}");
        assert!(suite["unsent"].as_array().unwrap().iter().all(|unsent| unsent["reason"].is_string()), "{suite}");
    }
}

#[test]
fn the_reference_answers_what_no_real_server_can() {
    let ran = compat(["run", "--scenarios", WITHOUT_GOLDENS]);
    assert_eq!(ran.code, 0, "{ran:?}");
}
