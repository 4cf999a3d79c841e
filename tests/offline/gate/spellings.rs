//! Ordinary ways to write an address, a time or a file's name.

use rstest::rstest;

use super::project::{PASSING, Project, scenario};
use crate::replay::middle::Middle;

fn project() -> Project {
    Project::with(&[("s/a.yaml", &scenario("etl", PASSING)), ("s/b.YAML", &scenario("bi", PASSING))])
}

#[test]
fn a_scheme_and_a_file_ending_may_have_any_case() {
    let middle = Middle::honest();
    let project = project();
    project.write("compat.YAML", &format!("scenarios: s\ntarget: THRIFT://{}\n", middle.target()));
    project.expect(0, "run bi/b");
    assert!(middle.methods().contains(&"get_all_tables".into()));
}

#[test]
fn a_time_may_have_units() {
    let project = project();
    project.write("compat.yaml", "target: builtin\nscenarios: s\ntimeout: 1m 30s\nwait: 2 minutes\n");
    project.expect(0, "run");
    project.expect(0, "run --timeout 1m --wait 1h");
    assert!(project.expect(2, "run --timeout 0m").stderr.contains("above zero"));
}

#[rstest]
#[case("90", 90.0)]
#[case("1.5s", 1.5)]
#[case("500ms", 0.5)]
#[case("1M", 60.0)]
#[case("1h30m", 5400.0)]
fn a_time_has_its_value(#[case] text: &str, #[case] seconds: f64) {
    assert_eq!(hms_compat::commands::config::values::seconds(text).unwrap().as_secs_f64(), seconds);
}

#[rstest]
fn an_idl_may_have_any_line_ends(#[values("\n", "\r\n", "\r")] end: &str) {
    let text = ["# a fork", "service S { // its methods", "  void ping()", "}", ""].join(end);
    assert!(hms_compat::protocol::idl::Idl::parse("f", &text).unwrap().method("ping").is_some());
    assert_eq!(hms_compat::protocol::idl::Idl::parse("f", &(text + "}")).unwrap_err().line, Some(5));
}

#[test]
fn a_filter_that_matches_only_another_client_says_so() {
    let told = project().expect(2, "run --scenarios s --client etl b").stderr;
    assert!(told.contains("only scenarios of another client (bi)") && !told.contains("did you mean"), "{told}");
}

#[rstest]
#[case("client: hive-2.3\rsteps:\r  - call: nothing\r", "a.yaml:3: ")]
#[case("client: hive-2.3\nsteps:\n\t- call: getName\n", "indent with spaces")]
#[case("```yaml\nclient: hive-2.3\n```\n", "Markdown fence")]
fn an_error_in_a_scenario_names_its_line_and_cause(#[case] text: &str, #[case] expected: &str) {
    let told = Project::with(&[("s/a.yaml", text)]).expect(2, "run --scenarios s").stderr;
    assert!(told.contains(expected), "{told}");
}
