//! Pending goldens.

use super::project::{Project, scenario};
use crate::binary::finish;
use crate::replay::workspace::{ORDERS, READ_ORDERS};

const TOPICS: [&str; 3] = ["first", "second", "third"];

/// Three goldens that say `team: sales`, each with a pending one that says `team: finance`.
fn changed() -> Project {
    let project = Project::with(&[("compat.yaml", "scenarios: suite\ngolden: replies\ntarget: builtin")]);
    for (team, line) in [("sales", "run --update --accept"), ("finance", "run --update")] {
        let steps = format!("steps:{}{READ_ORDERS}", ORDERS.replace("sales", team));
        TOPICS.iter().for_each(|topic| project.write(&format!("suite/{topic}.yaml"), &scenario("etl", &steps)));
        project.expect(0, line);
    }
    project
}

fn states(project: &Project) -> [&'static str; 3] {
    TOPICS.map(|topic| match project.read(&format!("replies/etl/{topic}.snap")).contains("finance") {
        _ if project.has(&format!("replies/etl/{topic}.snap.new")) => "pending",
        true => "accepted",
        false => "rejected",
    })
}

#[test]
fn review_shows_each_change_and_does_as_it_is_told() {
    let project = changed();
    let shown = project.typing("review", "what\na\nr\ns\n");
    assert_eq!(states(&project), ["accepted", "rejected", "pending"]);
    let line = |sign: &str, team: &str| shown.lines().any(|line| line.starts_with(sign) && line.contains(team));
    assert!(line("- ", "team: sales") && line("+ ", "team: finance") && line("@@", "get_table"), "{shown}");
    assert!(shown.ends_with("1 golden accepted, 1 rejected, 1 still pending.\n"), "{shown}");

    for (input, after) in
        [("s\nA\n", ["pending", "accepted", "accepted"]), ("a\nq\n", ["accepted", "pending", "pending"])]
    {
        let project = changed();
        project.typing("review", input);
        assert_eq!(states(&project), after);
    }
}

#[test]
fn without_input_review_shows_everything_and_changes_nothing() {
    let project = changed();
    // In each golden, the scenario reads the table once, and other clients do in three ways.
    assert_eq!(project.typing("review", "").matches("team: finance").count(), 3 * 4);
    assert_eq!(states(&project), ["pending"; 3]);
}

#[test]
fn colour_follows_the_environment() {
    let project = changed();
    for line in ["review", "run"] {
        let is_coloured = |variables: &[&str]| {
            finish(project.command(line).envs(variables.iter().map(|name| (name, "1")))).stdout.contains("\x1b[")
        };
        assert!(is_coloured(&["CLICOLOR_FORCE"]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]) && !is_coloured(&[]));
    }
}

#[test]
fn accept_and_reject_take_filters() {
    let project = changed();
    assert!(project.expect(1, "run").stdout.contains("did not use 3 pending goldens"));
    assert!(project.expect(2, "accept first secnod").stderr.contains("did you mean \"second\""));
    project.expect(2, "accept --client bi");
    project.expect(2, "accept --golden nowhere");
    assert_eq!(states(&project), ["pending"; 3]);
    project.expect(0, "accept first");
    project.expect(0, "reject etl/s*");
    assert_eq!(states(&project), ["accepted", "rejected", "pending"]);
    project.expect(0, "accept --client etl");
    project.expect(0, "run first third");
    project.expect(1, "run second");
    assert!(!project.has("replies/etl/second.snap.new"), "a plain run writes nothing");
    assert_eq!(project.expect(0, "accept").stdout, "Nothing is pending in replies.\n");
}

#[test]
fn a_golden_without_a_scenario_is_reported() {
    let project = changed();
    project.expect(0, "accept");
    assert!(!project.expect(0, "run first").stdout.contains("warning"));
    std::fs::remove_file(project.path("suite/third.yaml")).unwrap();
    let warning = "1 golden without a scenario, to be removed: replies/etl/third.snap";
    assert!(project.expect(0, "run").stdout.contains(warning));
    assert!(project.expect(0, "run --update").stderr.contains(warning));
}

#[test]
fn insta_reads_goldens_and_pending_ones() {
    let project = changed();
    for (ending, team) in [("snap", "sales"), ("snap.new", "finance")] {
        let snapshot = insta::Snapshot::from_file(&project.path(&format!("replies/etl/first.{ending}"))).unwrap();
        assert_eq!(snapshot.metadata().source(), Some("scenarios/etl/first.yaml"));
        let content = snapshot.as_text().unwrap().to_string();
        assert!(content.starts_with("- call: create_table") && content.contains(team), "{content}");
    }
}

#[test]
fn taking_a_golden_that_would_hide_a_missing_method_warns() {
    let project = Project::with(&[("suite/tables.yaml", &scenario("etl", &format!("steps:{ORDERS}{READ_ORDERS}")))]);
    let warning = "builtin:4.2 lacks get_table, which etl calls";
    assert!(project.expect(0, "run --scenarios suite --update --target builtin:4.2").stderr.contains(warning));
    assert!(!project.expect(0, "run --scenarios suite --update").stderr.contains("lacks"));
}
