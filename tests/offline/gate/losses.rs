//! Output is not lost unnoticed, and does not take the place of input.

use rstest::rstest;

use super::project::{PASSING, Project, scenario};
use crate::binary::finish;

#[cfg(target_os = "linux")]
#[rstest]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not(#[values("run --scenarios s", "list --scenarios s")] line: &str) {
    let project = Project::with(&[("s/a.yaml", &scenario("etl", PASSING))]);
    let full = finish(project.command(line).stdout(std::fs::File::create("/dev/full").unwrap()));
    assert!(full.code == 2 && full.stderr.contains("cannot write to stdout"), "{full:?}");

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let closed = finish(project.command(line).stdout(writer));
    assert!(closed.code == 0 && !closed.stderr.contains("error"), "{closed:?}");
}

#[rstest]
fn a_report_is_not_written_over_an_input(
    #[values("compat.yaml", "s/../s/a.yaml", "golden/etl/a.snap", "w.yaml", "fork.thrift", "base.thrift", "link")]
    file: &str,
) {
    let project = Project::with(&[
        ("compat.yaml", "scenarios: s\nidl: fork.thrift\n"),
        ("s/a.yaml", &scenario("etl", PASSING)),
        ("golden/etl/a.snap", "kept"),
        ("w.yaml", "waivers: []\n"),
        ("fork.thrift", "include \"base.thrift\"\nservice S { void ping() }\n"),
        ("base.thrift", "struct A {}\n"),
        ("earlier.json", "kept"),
    ]);
    std::fs::hard_link(project.path("w.yaml"), project.path("link")).unwrap();
    let before = project.read(file);
    let ran = project.expect(2, &format!("run --waivers w.yaml --format json=earlier.json --format junit={file}"));
    assert!(ran.stderr.contains("would overwrite"), "{ran:?}");
    assert_eq!((project.read(file), project.read("earlier.json")), (before, "kept".into()));
}
