//! Each format of a run's report.

use std::path::Path;

use hms_compat::causes::Cause;
use regex_lite::Regex;
use rstest::rstest;

use super::project::{DRIFTING, PASSING, Project, scenario, validate};
use crate::binary::{command, finish};
use crate::replay::middle::Middle;
use crate::replay::workspace::{ORDERS, READ_ORDERS};

const FORMATS: [&str; 6] = ["text", "json", "junit", "markdown", "github", "html"];

fn of_fixture(format: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/offline/gate/fixture");
    let ran = finish(command().current_dir(folder).env("NO_COLOR", "1").args(["run", "--format", format]));
    assert_eq!((ran.code, ran.stderr.as_str()), (1, ""));
    ran.stdout
}

#[rstest]
fn each_format_is_pinned(#[values("text", "json", "junit", "markdown", "github", "html")] format: &str) {
    // Times vary; the page's style and script, and the wording of a known cause, have files of their own.
    let varying = [
        (r"\d{4}-\d\d-\d\dT[\d:]{8}Z", "DATE"),
        (r#"(time="|"seconds": )[\d.e-]+"#, "${1}0"),
        (r"(?s)(<style>|<script>).*?(</style>|</script>)", "$1…$2"),
        (r"(?m)^(waived: |- \*\*waived:\*\* ).*( \(etl\))", "$1…$2"),
        (r"(waived</span> ).*(</h2>\n.*\n)<p>.*</p>", "$1…$2<p>…</p>"),
        (r#""remedy": ".* Signature"#, r#""remedy": "… Signature"#),
    ];
    let replace = |text: String, (pattern, with)| Regex::new(pattern).unwrap().replace_all(&text, with).into_owned();
    insta::assert_snapshot!(format, varying.into_iter().fold(of_fixture(format), replace));
}

fn failing_on_get_table() -> Project {
    Project::with(&[
        ("compat.yaml", "scenarios: suite\ntarget: builtin:4.2\nwaivers:\n"),
        (
            "suite/tables.yaml",
            &scenario("etl", "steps: [{call: get_table, args: {dbname: '${db}', tbl_name: t}, expect: success}]"),
        ),
    ])
}

#[test]
fn one_run_writes_every_format_and_each_says_what_to_do() {
    let project = failing_on_get_table();
    let files: String = FORMATS.iter().map(|format| format!(" --format {format}=out/{format}")).collect();
    let ran = finish(project.command(&format!("run{files}")).env("CLICOLOR_FORCE", "1"));
    assert!(ran.code == 1 && ran.stdout.contains("Incompatible with 1 of 1 client"), "{ran:?}");
    let letters =
        |text: &str| text.replace("&quot;", "").replace("&apos;", "").replace(|c: char| !c.is_alphabetic(), "");
    let remedy = letters(&Cause::named("get-table-removed").unwrap().remedies[0].text);
    for format in FORMATS {
        let text = project.read(&format!("out/{format}"));
        assert!(
            text.contains("Table get_table(1: string dbname, 2: string tbl_name)") && !text.contains('\x1b'),
            "{text}"
        );
        assert!(text.contains("get-table-removed") && letters(&text).contains(&remedy[..30]), "{text}");
    }
}

#[rstest]
#[case("--format json --format junit", "--format junit=FILE")]
#[case("--format json=a --format html=a", "two reports would go to a")]
#[case("--format markdwon", "did you mean \"markdown\"")]
#[case("--format junit=", "a file name must follow")]
#[case("--format junit=suite", "suite: cannot write the report")]
#[case("--format json --update", "cannot be used with")]
fn a_report_that_has_no_place_is_refused_before_anything_is_sent(#[case] flags: &str, #[case] message: &str) {
    let server = Middle::honest();
    let ran = failing_on_get_table().expect(2, &format!("run --target {} {flags}", server.target()));
    assert!(ran.stderr.contains(message) && server.calls().is_empty(), "{ran:?}");
}

#[test]
fn reports_fit_the_published_schema() {
    validate(&serde_json::from_str(&of_fixture("json")).unwrap());
    let (old, new) = (Middle::honest(), Middle::honest());
    let project = Project::with(&[
        ("suite/tables.yaml", &scenario("etl", &format!("steps:{ORDERS}{READ_ORDERS}"))),
        ("suite/keys.yaml", &scenario("etl", "steps: [{call: add_master_key, args: {key: k}}]")),
    ]);
    let line = format!("run --scenarios suite --format json --baseline {} --target {}", old.target(), new.target());
    let report = project.expect(0, &line).json();
    assert!(report["latency"][0].is_object() && report["skipped"][0].is_object());
    validate(&report);
    validate(&project.expect(1, "run --target builtin:4.2 --client hive-2.3 --format json").json());
}

#[test]
fn the_printed_lines_waive_all_that_they_were_printed_for() {
    let reads = [
        "get_table, args: {dbname: '${db}', tbl_name: orders}",
        "get_table_req, args: {req: {dbName: '${db}', tblName: orders}}",
        "get_table_objects_by_name, args: {dbname: '${db}', tbl_names: [orders]}",
    ];
    let steps = format!("steps:{ORDERS}{}", reads.map(|read| format!("  - {{call: {read}}}\n")).concat());
    let project = Project::with(&[("compat.yaml", "scenarios: suite\ntarget: builtin\nwaivers:\n")]);
    for (steps, code, line) in [
        (steps.clone(), 0, "run --update --accept"),
        (steps.replace("sales", "finance").replace("double", "float"), 1, "run"),
    ] {
        ["etl", "bi"]
            .iter()
            .for_each(|client| project.write(&format!("suite/{client}.yaml"), &scenario(client, &steps)));
        project.expect(code, line);
    }
    let printed = project.expect(1, "run").stdout;
    let lines: String = printed.lines().filter_map(|line| Some(format!("{}\n", &line[line.find("- {")?..]))).collect();
    assert_eq!(lines.matches("parameters[team]").count(), 2, "{printed}");
    let config = project.read("compat.yaml");
    project.write("compat.yaml", &format!("{config}{lines}"));
    assert!(project.expect(2, "run").stderr.contains("needs a \"reason\""));
    project.write("compat.yaml", &format!("{config}{}", lines.replace("\"\"", "known")));
    project.expect(0, "run");
}

#[test]
fn junit_and_annotations_fail_exactly_when_the_run_does() {
    let project =
        Project::with(&[("suite/a.yaml", &scenario("etl", DRIFTING)), ("suite/b.yaml", &scenario("etl", PASSING))]);
    project.write("stale.yaml", "version: '1'\nwaivers: [{finding: 'etl:lock:*', reason: old}]");
    for (flags, failures) in [("", 1), ("--fail-on break", 0), ("--fail-on break --waivers stale.yaml", 1)] {
        let line = format!("run --scenarios suite --format junit=out.xml --format github {flags}");
        let annotations = project.expect(failures as i32, &line).stdout;
        assert_eq!(annotations.matches("::error ").count(), failures, "{annotations}");
        assert_eq!(project.read("out.xml").matches("<failure").count(), failures);
    }
}

#[test]
fn markdown_fits_a_comment_whatever_the_findings() {
    let long = "é`".repeat(300);
    let project = Project::with(&[]);
    for number in 0..120 {
        let expected = format!("{{returns: {{parameters: {{'{number}{}': '{long}'}}}}}}", "é`".repeat(100));
        let steps = format!(
            "steps: [{{call: get_database, args: {{name: '${{db}}'}}, operation: '{long}', expect: {expected}}}]"
        );
        project.write(&format!("suite/{number}.yaml"), &scenario(&format!("job{number}"), &steps));
    }
    let waivers: String = (0..200).map(|number| format!("- {{finding: 'x{number}{long}', reason: old}}\n")).collect();
    project.write("stale.yaml", &format!("waivers:\n{waivers}"));
    for flags in ["--waivers stale.yaml", "--verbose"] {
        let comment = project.expect(1, &format!("run --scenarios suite --format markdown {flags}")).stdout;
        assert!((30_000..65_000).contains(&comment.len()), "{}", comment.len());
        assert!(
            comment.starts_with("## Hive Metastore: Incompatible with 120 of 120") && comment.contains("did not fit")
        );
    }
}
