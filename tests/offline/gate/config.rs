//! `compat.yaml` and `compat init`

use rstest::rstest;

use super::project::{DRIFTING, PASSING, Project, scenario};
use crate::replay::middle::Middle;
use crate::replay::workspace::{ORDERS, READ_ORDERS};

const SERVER_WIDE: &str =
    "steps: [{call: flushCache, expect: success}, {call: add_master_key, args: {key: k}, expect: success}]";

/// `etl` drifts, and `bi` passes.
fn team(config: &str) -> Project {
    let target = if config.contains("target:") || config.contains("image:") { "" } else { "\ntarget: builtin\n" };
    Project::with(&[
        ("compat.yaml", &format!("scenarios: suite\n{config}{target}")),
        ("suite/tables.yaml", &scenario("etl", DRIFTING)),
        ("suite/listing.yaml", &scenario("bi", PASSING)),
    ])
}

#[rstest]
#[case::as_it_is("", "run", 1)]
#[case::clients("clients: [bi]", "run", 0)]
#[case::clients_as_on_the_command_line("clients: bi, etl", "run", 1)]
#[case::clients_overridden("clients: [bi]", "run --client etl", 1)]
#[case::filters("filters: [listing]", "run", 0)]
#[case::filters_overridden("filters: [listing]", "run tables", 1)]
#[case::a_client_with_no_scenario_left("", "run --client bi,etl listing", 2)]
#[case::the_same_in_the_file("clients: [bi, etl]\nfilters: [listing]", "run", 2)]
#[case::a_client_that_the_files_filter_leaves_out("filters: [listing]", "run --client bi,etl", 2)]
#[case::one_scenario_of_the_files_clients("clients: [bi, etl]", "run listing", 0)]
#[case::fail_on("fail_on: break", "run", 0)]
#[case::fail_on_overridden("fail_on: break", "run --fail-on drift", 1)]
#[case::empty_keys("target:\nwaivers:\nvolatile: ~", "run --target builtin", 1)]
#[case::read_only("read_only: yes", "run", 2)]
#[case::target_overridden("target: 'not an address'", "run --target builtin --client bi", 0)]
#[case::image_overridden("image: hms:1", "run --target builtin --client bi", 0)]
#[case::waived("waivers: [{finding: 'etl:*', reason: known}]", "run", 0)]
#[case::expired("waivers: [{finding: 'etl:*', reason: known, expires: 2020-01-01}]", "run", 1)]
#[case::stale_for_all_listed_clients("clients: [bi]\nwaivers: [{finding: '*:value', reason: known}]", "run", 1)]
#[case::not_covered_by_this_run("waivers: [{finding: '*:value', reason: known}]", "run --client bi", 0)]
fn the_file_sets_what_flags_leave_open(#[case] config: &str, #[case] line: &str, #[case] code: i32) {
    team(config).expect(code, line);
}

#[rstest]
#[case::newer("version: 2\nnew_key: 1", &["compat.yaml:2", "version 2", "upgrade compat"])]
#[case::misspelt("fail-on: break", &["compat.yaml:2", "did you mean \"fail_on\""])]
#[case::twice("jobs: 1\njobs: 2", &["compat.yaml:3", "appears twice"])]
#[case::bad_value("\njobs: 0", &["compat.yaml:3", "from 1 to 64"])]
#[case::empty_value("target: ''", &["compat.yaml:2", "empty"])]
#[case::pasted("jobs:\u{a0}1\nwait: 1", &["line 2 has a non-breaking space"])]
#[case::both("target: a\nimage: b", &["compat.yaml:3", "not both"])]
#[case::disposable_alone("disposable: true\ntarget:", &["compat.yaml:2", "\"target\""])]
#[case::waiver_key("waivers:\n- {finding: a, reason: b}\n- {finding: a, reson: b}", &["compat.yaml:4", "\"reason\"?"])]
#[case::no_reason("waivers:\n- {finding: a, reason: b}\n- {finding: a, reason: ''}", &["compat.yaml:4", "needs a \"reason\""])]
#[case::rule("volatile:\n- {at: [a], is: time, why: b}\n- {at: [a], is: id, why: b}", &["compat.yaml:4", "\"space\""])]
fn a_fault_in_the_file_shows_its_line(#[case] config: &str, #[case] parts: &[&str]) {
    for command in ["run", "list", "review", "accept", "reject"] {
        let ran = team(config).expect(2, command);
        assert!(parts.iter().all(|part| ran.stderr.contains(part)), "{}", ran.stderr);
    }
}

#[test]
fn paths_start_from_the_file_however_it_was_saved() {
    let project = Project::with(&[
        ("ci/gate.yaml", "\u{feff}# Prüfung\r\nscenarios: our suite\r\nclients: [2.3]\r\n"),
        ("ci/our suite/tables.yaml", &format!("client: hive-2.3\n{PASSING}")),
        ("ci/our suite/other.yaml", &scenario("etl", DRIFTING)),
    ]);
    let listed = project.expect(0, "list --config ci/gate.yaml --format json").json();
    assert_eq!(listed["scenarios"].as_array().unwrap().len(), 1);
    assert_eq!(listed["scenarios"][0]["id"], "hive-2.3/tables");
    assert!(project.expect(2, "run --config gate.yaml").stderr.contains("gate.yaml: cannot read it"));
}

#[test]
fn a_file_without_a_target_does_not_pass() {
    assert!(Project::with(&[("compat.yml", "# lost\n")]).expect(2, "run").stderr.contains("the file is empty"));
    let project = team("clients: [bi]\n# target: new:9083");
    assert!(project.expect(2, "run").stderr.contains("compat.yaml names no target"));
    assert!(!project.expect(0, "run --target builtin").stdout.contains("warning"));
}

#[test]
fn only_the_server_that_is_called_disposable_gets_server_wide_calls() {
    let (own, other) = (Middle::honest(), Middle::honest());
    let project = team(&format!("clients: [bi]\ntarget: {}\ndisposable: true", own.target()));
    project.write("suite/keys.yaml", &scenario("bi", SERVER_WIDE));
    let keys = |server: &Middle| server.methods().iter().filter(|name| *name == "add_master_key").count();
    project.expect(0, "run");
    assert_eq!(keys(&own), 1);
    project.expect(0, &format!("run --target {}", other.target()));
    let held_back = project.expect(0, &format!("run --disposable --baseline {}", other.target()));
    assert!(held_back.stdout.contains("--disposable-baseline"), "{held_back:?}");
    assert_eq!(keys(&other), 0);
    project.compat(&format!("run --disposable-baseline --baseline {}", other.target()));
    assert!(keys(&other) > 0);
}

#[test]
fn a_rule_of_the_teams_own_covers_a_value_that_their_server_stamps() {
    let stamping = Middle::new(|passing| match passing.is("get_table") {
        true => passing.edit(|table| {
            let stamp = [("stamp".into(), fastrand::u64(..).to_string().into())];
            table.as_record_mut().unwrap().set("parameters", hms_compat::protocol::idl::Data::Map(stamp.into()));
        }),
        false => passing.forward(),
    });
    let rule = "volatile: [{at: ['parameters[stamp]'], is: opaque, why: A hook sets it.}]";
    for (rule, code) in [("", 1), (rule, 0)] {
        let project = Project::with(&[
            ("compat.yaml", &format!("scenarios: suite\ntarget: {}\n{rule}", stamping.target())),
            ("suite/tables.yaml", &scenario("etl", &format!("steps:{ORDERS}{READ_ORDERS}"))),
        ]);
        project.expect(0, "run --update --accept");
        project.expect(code, "run");
    }
}

#[test]
fn init_gives_a_folder_that_runs_as_it_is_and_replaces_nothing_unasked() {
    let project = Project::with(&[]);
    let init = "init gate hive-2.3/health --target builtin";
    project.expect(0, init);
    let shipped = |name: &str| std::fs::read_to_string(format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    for name in ["scenarios/hive-2.3/health.yaml", "golden/hive-2.3/health.snap"] {
        assert_eq!(project.read(&format!("gate/{name}")), shipped(name));
    }
    let report = project.expect(0, "run --config gate/compat.yaml --format json").json();
    assert_eq!(report["scenarios"][0]["file"], "gate/scenarios/hive-2.3/health.yaml");
    project.expect(0, init);

    let edited = project.read("gate/compat.yaml") + "# ours\n";
    project.write("gate/compat.yaml", &edited);
    let refused = project.expect(2, "init gate hive-2.3/functions");
    assert!(refused.stderr.contains("gate/compat.yaml") && refused.stderr.contains("--force"), "{refused:?}");
    assert!(project.read("gate/compat.yaml") == edited && !project.has("gate/scenarios/hive-2.3/functions.yaml"));
    project.expect(0, "init gate hive-2.3/functions --force");
    assert!(project.read("gate/compat.yaml") != edited && project.has("gate/scenarios/hive-2.3/functions.yaml"));
}

#[test]
fn each_example_that_init_writes_is_sound() {
    let project = Project::with(&[]);
    project.expect(0, "init . hive-2.3/health");
    let example = regex_lite::Regex::new(r"(?m)^# (- |image_|[a-hj-z_]+: |image: )").unwrap();
    let opened = example.replace_all(&project.read("compat.yaml"), "$1").into_owned();
    assert!(opened.contains("\n- {cause") && opened.contains("\nmax_rate") && opened.contains("\nimage_env"));
    for other in ["target:", "image:"] {
        project.write("compat.yaml", &opened.replace(&format!("\n{other}"), "\n#"));
        project.expect(0, "list");
    }
}

#[rstest]
fn completions_know_the_commands_and_their_flags(#[values("bash", "zsh", "fish")] shell: &str) {
    let script = Project::with(&[]).expect(0, &format!("completions {shell}")).stdout;
    assert!(script.contains("review") && script.contains("fail-on"));
}

#[rstest]
#[case("list --max-depth 9", 2, "unexpected argument")]
#[case("explain --max-file-size 1M", 2, "unexpected argument")]
#[case("list --max-file-size 9", 2, "larger than 9 bytes")]
#[case("idl diff compat.yaml 4.2 --max-file-size 9", 2, "larger than 9 bytes")]
#[case("run --client bi --max-depth 9", 0, "")]
fn a_command_takes_only_the_limits_that_it_uses(#[case] line: &str, #[case] code: i32, #[case] said: &str) {
    let ran = team("").expect(code, line);
    assert!(ran.stderr.contains(said), "{ran:?}");
}
