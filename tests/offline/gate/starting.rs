//! Servers that are not up yet, or never come up.

use std::sync::atomic::{AtomicUsize, Ordering};

use hms_compat::protocol::idl::Reply;
use rstest::rstest;

use super::project::{PASSING, Project, scenario, validate};
use crate::replay::middle::Middle;

fn project() -> Project {
    Project::with(&[("compat.yaml", "scenarios: suite"), ("suite/tables.yaml", &scenario("etl", PASSING))])
}

/// Hangs up twice, as a proxy does with no server behind it, and then twice has no database.
fn starting() -> Middle {
    let calls = AtomicUsize::new(0);
    Middle::new(move |passing| match calls.fetch_add(1, Ordering::SeqCst) {
        0..2 => None,
        2..4 if passing.is("get_databases") => passing.answer(&Reply::exception("MetaException", "no database yet")),
        2..4 => None,
        _ => passing.forward(),
    })
}

#[test]
fn wait_holds_on_until_the_server_really_answers() {
    let (first, second, third) = (starting(), starting(), starting());
    project().expect(3, &format!("run --target {}", first.target()));
    project().expect(0, &format!("run --target {} --baseline {} --wait", second.target(), third.target()));
    for server in [second, third] {
        assert_eq!(server.methods()[..5], ["get_databases"; 5]);
    }
}

#[rstest]
#[case::server_hangs_up("--target SERVER", "SERVER")]
#[case::wait_runs_out("--target SERVER --wait 1", "did not answer within 1s")]
#[cfg_attr(feature = "image", case::no_engine("--image hms:1", "needs a Docker engine"))]
fn no_verdict_still_gives_each_report(#[case] flags: &str, #[case] message: &str) {
    let (project, server) = (project(), Middle::new(|_| None));
    let (flags, message) = (flags.replace("SERVER", &server.target()), message.replace("SERVER", &server.target()));
    let ran = project.expect(3, &format!("run {flags} --format json --format junit=out.xml --format markdown=out.md"));
    let report = ran.json();
    validate(&report);
    assert!(report["verdict"] == "inconclusive" && report["error"].as_str().unwrap().contains(&message), "{ran:?}");
    assert!(ran.stderr.contains(&message) && project.read("out.md").contains(&message));
    assert!(project.read("out.xml").contains("errors=\"1\""));
}

#[rstest]
#[case("--image hms:1 --target builtin", "cannot be used with")]
#[case("--image ../hms", "expected the name of an image")]
#[case("--image hms:1 --image-env DEBUG", "NAME=VALUE")]
#[case("--image-port 9084", "need --image")]
fn image_options_that_make_no_sense_are_refused(#[case] flags: &str, #[case] message: &str) {
    assert!(project().expect(2, &format!("run {flags}")).stderr.contains(message));
}

#[cfg(feature = "image")]
#[rstest]
#[case("", false)]
#[case("--image-env DB_DRIVER=postgres", true)]
#[case("--image-env DB_DRIVER=postgres --disposable", false)]
fn an_image_with_an_outside_database_is_not_disposable(#[case] flags: &str, #[case] is_left_out: bool) {
    let ran = Project::with(&[]).expect(0, &format!("run 2.3/tokens 2.3/health --dry-run --image hms:1 {flags}"));
    assert_eq!(ran.stdout.contains("tokens: left out"), is_left_out);
}

#[cfg(feature = "image")]
#[test]
fn a_port_is_not_opened_on_another_host_unasked() {
    let ran =
        crate::binary::finish(project().command("run --image hms:1").env("DOCKER_HOST", "tcp://engine.invalid:2375"));
    assert!(ran.code == 2 && ran.stderr.contains("add --disposable"), "{ran:?}");
}
