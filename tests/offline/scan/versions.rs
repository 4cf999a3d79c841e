//! Servers and releases that are not on the list.

use hms_compat::protocol::idl::{Record, Reply, release_has};
use hms_compat::protocol::wire::Failure;
use rstest::rstest;
use serde_json::json;

use super::{Site, named, two_tables};
use crate::gate::project::Project;
use crate::reference::Client;
use crate::reference::command::Listening;
use crate::replay::middle::Middle;

/// It has the methods of `release`, and those in `more`.
fn fork(version: &'static str, release: &'static str, more: &'static [&str]) -> Site {
    let server = Middle::new(move |passing| match passing.call.header().name.clone().as_str() {
        "getVersion" => passing.answer(&Reply::Success(Some(version.into()))),
        "getName" => passing.answer(&Reply::Success(Some("fork".into()))),
        name if release_has(release, name) || more.contains(&name) => passing.forward(),
        name => passing.answer(&Reply::Failure(Failure::unknown_method(name))),
    });
    Site { server, project: Project::with(&[]) }
}

#[rstest]
#[case("3.0", "1.2.2", &[], &["1.2.2"], false)]
#[case("3.0", "2.1.1", &[], &["2.1.1"], false)]
#[case("3.0", "2.3.10", &[], &["2.3.10"], false)]
#[case("3.0", "3.1.3", &[], &["3.1.3"], false)]
#[case("4.0.0", "4.0.0", &[], &["4.0.0"], false)]
#[case("4.0.1", "4.0.1", &["get_table"], &["4.0.1"], false)]
#[case("4.1.0", "4.1.0", &[], &["4.1.0"], false)]
#[case("4.2.1", "4.2.0", &[], &["4.2.0"], true)]
#[case("5.0.0", "4.2.0", &[], &["4.2.0"], true)]
#[case("3.1.3000.7.1.9.0-387", "4.2.0", &[], &["4.2.0"], true)]
#[case("acme-7", "4.0.1", &[], &["4.0.1"], true)]
#[case("7.1.9", "3.1.3", &[], &["3.1.3"], true)]
#[case("3.1.3000", "3.1.3", &["get_database_req"], &["3.1.3", "4.0.0"], true)]
#[case("4.0.0-alpha-2", "3.1.3", &["get_database_req"], &["4.0.0"], true)]
#[case("3.0", "3.1.3", &["get_databases_req"], &["3.1.3", "4.0.0", "4.0.1", "4.1.0"], true)]
fn a_server_is_told_by_its_methods(
    #[case] version: &'static str,
    #[case] release: &'static str,
    #[case] more: &'static [&str],
    #[case] releases: &[&str],
    #[case] warns: bool,
) {
    let report = fork(version, release, more).scan(0, "--upgrade-to 4.0.0 --client spark-3.5-hive-3.1");
    assert_eq!(report["releases"], json!(releases));
    assert_eq!(report["warnings"].to_string().contains("--target-release"), warns, "{report}");
}

#[test]
fn where_the_methods_leave_a_doubt_the_user_states_the_release() {
    let site = fork("3.1.3000", "3.1.3", &["get_database_req"]);
    let report = site.scan(0, "--upgrade-to 4.2 --client trino --target-release 3.1");
    assert_eq!(report["releases"], json!(["3.1.3"]));
    assert!(!report["warnings"].to_string().contains("--target-release"));

    let target = site.server.target();
    let refused = site.project.expect(2, &format!("bridge --listen 127.0.0.1:0 --target {target}"));
    let advice: Vec<_> = refused.stderr.split_once(" add ").unwrap().1.split_whitespace().collect();
    let bridge = Listening::start(&[&["bridge", "--target", &target], &advice[..]].concat());
    Client::new(bridge.address, "3.1").ok("get_all_databases", Record::default());
}

#[test]
fn no_statement_puts_the_bridge_before_a_server_without_any_method_of_hive_4() {
    let site = fork("4.2.0", "3.1.3", &[]);
    let line = format!("bridge --listen 127.0.0.1:0 --target {} --target-release 4.2", site.server.target());
    assert!(site.project.expect(2, &line).stderr.contains("older than Hive 4"));
}

#[rstest]
#[case("4.2.1", "4.2.0")]
#[case("4.0.2", "4.0.1")]
#[case("4.2.0-acme.3", "4.2.0")]
#[case("4.3.0", "4.2.0")]
#[case("5", "4.2.0")]
fn an_unknown_release_gets_what_is_known_of_the_nearest(#[case] asked: &str, #[case] known: &str) {
    let site = Site::new();
    two_tables(&mut site.client());
    let report = site.scan(1, &format!("--upgrade-to {asked}"));
    assert_eq!(named(&report), named(&site.scan(1, &format!("--upgrade-to {known}"))));
    assert_eq!(report["catalog"]["upgrade_to"], asked);
    let text = site.project.expect(1, &site.line(&format!("--upgrade-to {asked}"))).stdout;
    assert!(text.contains(&format!("Hive {asked} was not measured, so this goes by what is known of {known}")));
}

#[rstest]
#[case("4.2.1", 0, "compatible")]
#[case("4.3.0", 3, "inconclusive")]
#[case("5.0.0", 3, "inconclusive")]
fn a_forecast_clears_no_later_line(#[case] release: &str, #[case] code: i32, #[case] verdict: &str) {
    let report = Site::new().scan(code, &format!("--upgrade-to {release} --client trino"));
    assert_eq!([&report["verdict"], &report["clients"][0]["verdict"]], [verdict; 2]);
}

#[rstest]
fn a_name_that_tells_no_line_is_refused(#[values("3.1.3000.7.1.9", "3.0.0", "acme-7", "restored")] name: &str) {
    let site = Site::new();
    assert!(site.project.expect(2, &site.line(&format!("--upgrade-to {name}"))).stderr.contains("compat probe"));
}
