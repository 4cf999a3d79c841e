//! `v1/` is a team's folder as the first release wrote it, with that release's own reports. Never edit it.

use std::path::PathBuf;

use hms_compat::causes::Cause;
use rstest::rstest;
use serde_json::Value;

use crate::binary::{command, compat, finish};
use crate::gate::project::{PASSING, Project, scenario};

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/offline/released/v1")
}

/// The verdicts, and each break or drift with what a pipeline may read of it.
fn gist(report: &Value) -> (Vec<&Value>, Vec<String>) {
    let verdicts = report["clients"].as_array().unwrap().iter().chain([report]).map(|part| &part["verdict"]).collect();
    let real = report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] != "note");
    let fields =
        ["id", "severity", "kind", "client", "method", "path", "expected", "actual", "steps", "waived", "cause"];
    let mut findings: Vec<_> = real.map(|finding| fields.map(|field| finding[field].to_string()).join(" ")).collect();
    findings.sort();
    (verdicts, findings)
}

fn assert_has_every_field(old: &Value, new: &Value, path: &str) {
    match old {
        Value::Object(fields) => {
            for (name, value) in fields {
                let path = format!("{path}.{name}");
                assert_has_every_field(value, new.get(name).unwrap_or_else(|| panic!("{path} is gone")), &path);
            }
        }
        Value::Array(items) if !items.is_empty() => assert_has_every_field(&items[0], &new[0], path),
        _ => {}
    }
}

#[rstest]
#[case("plain", &[], 1)]
#[case("waived", &["--waivers", "waivers.yaml"], 0)]
fn its_files_give_the_same_verdicts(#[case] name: &str, #[case] flags: &[&str], #[case] code: i32) {
    let old: Value =
        serde_json::from_slice(&std::fs::read(folder().join(format!("reports/{name}.json"))).unwrap()).unwrap();
    let ran = finish(command().current_dir(folder()).args(["run", "--format", "json"]).args(flags));
    assert_eq!((ran.code, gist(&ran.json())), (code, gist(&old)));
    assert_has_every_field(&old, &ran.json(), "");
}

#[test]
fn its_cause_ids_still_work_in_waivers_and_in_explain() {
    let ids = std::fs::read_to_string(folder().join("cause-ids.txt")).unwrap();
    for id in ids.lines() {
        assert_eq!(
            compat(["explain", id, "--format", "json"]).json()["causes"][0]["id"],
            serde_json::json!(Cause::covered_by(id).first().map(|cause| &cause.id))
        );
    }
    let waivers: String = ids.lines().map(|id| format!("- {{cause: {id}, reason: old}}\n")).collect();
    let project =
        Project::with(&[("suite/a.yaml", &scenario("etl", PASSING)), ("all.yaml", &format!("waivers:\n{waivers}"))]);
    let report = project.expect(1, "run --scenarios suite --waivers all.yaml --format json").json();
    assert_eq!(
        report["waiver_errors"].as_array().unwrap().len(),
        ids.lines().filter(|id| !Cause::is_retired(id)).count()
    );
}
