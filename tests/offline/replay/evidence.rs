//! No run is called compatible without evidence.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use hms_compat::check::scenario::{Class, Family, MethodRule};
use hms_compat::protocol::idl::{Data, Reply};
use hms_compat::protocol::wire::Failure;
use hms_compat::record;
use rstest::rstest;

use super::middle::{Middle, Passing};
use super::workspace::{ORDERS, READ_ORDERS, Workspace};
use crate::binary::{Ran, compat};

const PARTITIONS: &str = "
  - {call: append_partition, args: {db_name: '${db}', tbl_name: orders, part_vals: [a]}}
  - {call: get_partition_names, args: {db_name: '${db}', tbl_name: orders, max_parts: -1}}
";
const SAFE_MODE: &str =
    "Got exception: org.apache.hadoop.hdfs.server.namenode.SafeModeException Name node is in safe mode.";

fn method<'a>(passing: &'a Passing<'_>) -> &'a str {
    &passing.call.header().name
}

fn refusing(start: &'static str, refusal: Reply) -> Middle {
    Middle::new(
        move |passing| if method(passing).starts_with(start) { passing.answer(&refusal) } else { passing.forward() },
    )
}

fn without_partitions() -> Middle {
    Middle::new(|passing| match passing.is("get_partition_names") {
        true => passing.edit(|names| *names = Data::list::<Data>([])),
        false => passing.forward(),
    })
}

fn against(workspace: &Workspace, baseline: &Middle, target: &Middle, flags: &[&str]) -> Ran {
    workspace.run(&[&["--baseline", &baseline.target(), "--target", &target.target()], flags].concat())
}

#[rstest]
fn a_baseline_whose_set_up_fails_gives_no_verdict(
    #[values("create_table", "append_partition")] failing: &'static str,
    #[values(
        Reply::exception("MetaException", "no"),
        Reply::exception("InvalidObjectException", "no"),
        Reply::Failure(Failure::new(Failure::INTERNAL_ERROR, "no")),
        Reply::Failure(Failure::unknown_method("it"))
    )]
    refusal: Reply,
    #[values(Workspace::with_steps, Workspace::with_golden)] workspace: fn(&[&str]) -> Workspace,
) {
    let baseline = refusing(failing, refusal);
    let ran = against(&workspace(&[ORDERS, PARTITIONS]), &baseline, &without_partitions(), &["--format", "json"]);
    let error = ran.json()["error"].as_str().unwrap_or_default().to_owned();
    assert!(ran.code == 3 && error.contains(&baseline.target()) && error.contains(failing), "{ran:?}");
    let client = &ran.json()["clients"][0];
    assert_eq!((&client["verdict"], &client["unchecked"]), (&"inconclusive".into(), &3.into()));
    crate::gate::project::validate(&ran.json());
}

#[test]
fn two_servers_that_refuse_every_table_give_no_verdict() {
    let [baseline, target] = [(); 2].map(|()| refusing("create_table", Reply::exception("MetaException", SAFE_MODE)));
    let ran = compat(["run", "--client", "pyiceberg", "--baseline", &baseline.target(), "--target", &target.target()]);
    assert!(ran.code == 3 && ran.stderr.contains("safe mode") && !ran.stdout.contains("Compatible"), "{ran:?}");
}

#[test]
fn no_golden_comes_from_a_server_whose_set_up_fails_unless_a_flag_says_so() {
    let server = refusing("create_table", Reply::exception("MetaException", SAFE_MODE));
    let workspace = Workspace::with_steps(&[ORDERS, PARTITIONS]);
    let update = ["--update", "--accept", "--target", &server.target()];
    let ran = workspace.run(&update);
    assert!(ran.code == 3 && ran.stderr.contains("--allow-failed-setup") && !workspace.golden().exists(), "{ran:?}");
    assert_eq!(workspace.run(&[&update[..], &["--allow-failed-setup"]].concat()).code, 0);
    // Nor does such a golden pass a server later.
    let ran = workspace.run(&["--target", &server.target()]);
    assert!(ran.code == 3 && ran.stderr.contains("when the goldens were taken"), "{ran:?}");
}

#[rstest]
#[case::with_a_baseline(true)]
#[case::with_goldens(false)]
fn a_target_whose_transactions_fail_is_broken(#[case] has_baseline: bool) {
    let target = Middle::new(|passing| match MethodRule::of(method(passing)).family {
        Family::Transactions | Family::Locks => {
            passing.answer(&Reply::Failure(Failure::new(Failure::INTERNAL_ERROR, "no")))
        }
        _ => passing.forward(),
    });
    let baseline = Middle::honest();
    let (target, baseline) = (target.target(), baseline.target());
    let flags = if has_baseline { vec!["--baseline", &baseline] } else { vec![] };
    let ran = compat(
        [vec!["run", "hive-3.1/transactions", "hive-3.1/reads", "--format", "json", "--target", &target], flags]
            .concat(),
    );
    assert_eq!((ran.code, &ran.json()["clients"][0]["not_applicable"]), (1, &0.into()), "{ran:?}");
    assert!(ran.stdout.contains("hive-3.1:open_txns:rejected"));
}

/// Its table `default.logs` has `start` partitions, and gains one each time that they are listed.
fn growing(start: usize) -> Middle {
    let count = AtomicUsize::new(start);
    Middle::new(move |passing| {
        if !passing.is("get_partition_names") {
            return passing.forward();
        }
        let names = (0..count.fetch_add(1, Ordering::SeqCst)).map(|day| format!("day={day}"));
        passing.answer(&Reply::Success(Some(Data::list(names))))
    })
}

#[test]
fn what_both_plays_of_a_busy_baseline_had_is_demanded() {
    let workspace =
        Workspace::with_steps(&["  - {call: get_partition_names, args: {db_name: default, tbl_name: logs}}\n"]);
    let empty = refusing("get_partition_names", Reply::Success(Some(Data::list::<Data>([]))));
    let ran = against(&workspace, &growing(3), &empty, &["--read-only"]);
    assert!(ran.code == 1 && ran.stdout.contains("drift: get_partition_names"), "{ran:?}");
    // A target on the same database sees the job's partitions too.
    assert_eq!(against(&workspace, &growing(3), &growing(4), &["--read-only"]).code, 0);
}

#[test]
fn a_client_that_was_asked_for_and_not_judged_has_no_verdict() {
    let workspace =
        Workspace::with_text("client: hive-2.3\nrequires: [events]\nsteps: [{call: getName, expect: success}]");
    let other = "{client: trino, steps: [{call: get_all_databases, expect: success}]}";
    std::fs::write(workspace.0.path().join("scenarios/reads.yaml"), other).unwrap();
    let silent = refusing("get_current_notificationEventId", Reply::Success(Some(record! { eventId: 0 }.into())));
    let ran = workspace.run(&["--client", "2.3,trino", "--target", &silent.target(), "--format", "json"]);
    let verdicts = [0, 1].map(|index| ran.json()["clients"][index]["verdict"].clone());
    assert_eq!((ran.code, verdicts), (3, ["compatible".into(), "inconclusive".into()]));
    assert!(ran.stderr.contains("no step of hive-2.3 was judged"), "{ran:?}");
}

#[rstest]
fn comparing_a_server_with_itself_or_with_no_target_is_bad_usage(#[values("run", "explore", "scan")] command: &str) {
    let server = Middle::honest();
    let (address, port) = (server.target(), server.address.port());
    let aliases = [address.clone(), format!("thrift://LocalHost:{port}/"), format!("127.0.0.1:1,127.1:{port}")];
    let same = aliases.iter().map(|alias| (vec!["--target", alias], "are the same server"));
    for (flags, says) in same.chain([(vec![], "add --target")]) {
        let ran = compat([vec![command, "--baseline", &address], flags].concat());
        assert!(ran.code == 2 && ran.stderr.contains(says), "{ran:?}");
    }
    assert!(server.calls().is_empty());
}

#[test]
fn reads_that_the_server_keeps_hanging_up_on_are_a_finding() {
    let tried = Mutex::new(HashSet::new());
    let target = Middle::new(move |passing| {
        let is_read = MethodRule::of(method(passing)).class == Class::Read;
        let mut tried = tried.lock().unwrap();
        if is_read && !tried.remove(passing.call.bytes()) {
            tried.insert(passing.call.bytes().to_vec());
            return None;
        }
        passing.forward()
    });
    let ran = Workspace::with_golden(&[ORDERS, READ_ORDERS, PARTITIONS]).run(&["--target", &target.target()]);
    assert!(ran.code == 1 && ran.stdout.contains("hive-2.3:get_table:rejected"), "{ran:?}");
}

#[rstest]
#[case::restarted_empty("compat_*")]
#[case::lease_removed("compat_*_lease")]
fn a_server_that_loses_the_runs_objects_gives_no_verdict(#[case] lost: &'static str) {
    let has_happened = AtomicBool::new(false);
    let target = Middle::new(move |passing| {
        if passing.is("get_table") && !has_happened.swap(true, Ordering::SeqCst) {
            let names = passing.server.call("get_databases", record! { pattern: lost });
            for name in names.value().unwrap().items() {
                passing.server.call("drop_database", record! { name: name, cascade: true });
            }
        }
        passing.forward()
    });
    let ran = Workspace::with_golden(&[ORDERS, READ_ORDERS, PARTITIONS]).run(&[
        "--target",
        &target.target(),
        "--format",
        "json",
    ]);
    assert_eq!((ran.code, &ran.json()["findings"]), (3, &serde_json::json!([])));
    assert!(ran.stderr.contains("lost this run's lease"), "{ran:?}");
}

#[test]
fn one_run_shows_a_gap_and_what_lies_behind_it() {
    let hive_4 = Middle::before(hms_compat::Options::default().surface("4.2"), |passing| {
        if !passing.is("get_table_req") {
            return passing.forward();
        }
        passing.edit(|result| {
            result.as_record_mut().unwrap().record_mut("table").unwrap().set("tableType", "EXTERNAL_TABLE")
        })
    });
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS]);
    let report = workspace.run(&["--target", &hive_4.target(), "--format", "json"]).json();
    let found = |index: usize| ["cause", "after_restoring"].map(|field| report["findings"][index][field].as_str());
    assert_eq!(found(0), [Some("get-table-removed"), None]);
    assert_eq!(found(1), [Some("managed-becomes-external"), Some("get_table")]);
    for format in ["text", "markdown", "github", "junit", "html"] {
        let ran = workspace.run(&["--target", &hive_4.target(), "--format", format]);
        assert!(ran.stdout.contains("after restoring get_table"), "{ran:?}");
    }
}

#[test]
fn a_write_goes_through_its_adapter_and_a_golden_never_does() {
    let lacking = refusing("append_partition", Reply::Failure(Failure::unknown_method("append_partition")));
    let restorable = Middle::new(|passing| match passing.is("append_partition") {
        true => passing.answer(&Reply::Failure(Failure::unknown_method("append_partition"))),
        false => passing.forward(),
    });
    let workspace = Workspace::with_golden(&[ORDERS, PARTITIONS]);
    let blocked = |target: &Middle| {
        workspace.run(&["--target", &target.target(), "--format", "json"]).json()["clients"][0]["blocked"].clone()
    };
    assert_eq!([blocked(&lacking), blocked(&restorable)], [1, 0]);

    let workspace = Workspace::with_steps(&[ORDERS, READ_ORDERS]);
    workspace.run(&["--update", "--accept", "--target", "builtin:4.2"]);
    assert!(std::fs::read_to_string(workspace.golden()).unwrap().contains("UNKNOWN_METHOD"));
}
