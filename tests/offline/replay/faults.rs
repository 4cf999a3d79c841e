//! Servers that misbehave. A run ends with a verdict or with exit 3, and never passes.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use hms_compat::protocol::idl::Reply;
use hms_compat::protocol::wire::{Header, Message, Protocol};
use rstest::rstest;

use super::middle::{Middle, Passing};
use super::workspace::{ORDERS, READ_ORDERS, Workspace};
use crate::binary::{Ran, compat, finish};

/// Runs against a server that does `fault` to `get_table`, within 1 GiB of memory where a shell can set that.
fn run_with(fault: fn(&mut Passing<'_>) -> Option<()>, flags: &[&str]) -> (Ran, Middle) {
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS]);
    let middle = Middle::new(move |passing| if passing.is("get_table") { fault(passing) } else { passing.forward() });
    let mut command = workspace.command(&[&["--target", &middle.target()], flags].concat());
    if cfg!(target_os = "linux") {
        let mut capped = std::process::Command::new("sh");
        capped
            .args(["-c", "ulimit -d 1048576 && exec \"$@\"", "sh"])
            .arg(command.get_program())
            .args(command.get_args());
        capped.current_dir(workspace.0.path());
        command = capped;
    }
    (finish(&mut command), middle)
}

fn with_header(passing: &mut Passing<'_>, change: fn(&mut Header)) -> Option<()> {
    let mut reply = passing.ask()?.decode().unwrap();
    change(&mut reply.header);
    passing.client.send(reply.encode(Protocol::Binary).bytes())
}

/// The start of a reply, and then `rest` in place of its fields.
fn starting_well(passing: &mut Passing<'_>, rest: &[u8]) -> Option<()> {
    let empty = Message { header: passing.ask()?.header().clone(), fields: Vec::new() }.encode(Protocol::Binary);
    passing.client.send(&[&empty.bytes()[..empty.bytes().len() - 1], rest].concat())
}

#[rstest]
#[case::closes(|_: &mut Passing<'_>| None, 1, "connection closed")]
#[case::truncates(|passing: &mut Passing<'_>| starting_well(passing, &[12, 0]).and(None), 1, "connection closed")]
#[case::wrong_name(|passing: &mut Passing<'_>| with_header(passing, |header| header.name = "other".into()), 1, "cannot be read")]
#[case::wrong_sequence_id(|passing: &mut Passing<'_>| with_header(passing, |header| header.seq += 1), 1, "cannot be read")]
#[case::no_result(|passing: &mut Passing<'_>| starting_well(passing, &[0]), 1, "no result")]
#[case::nonsense(|passing: &mut Passing<'_>| passing.client.send(b"\x1b[2Jhello there"), 3, "not a Thrift message")]
#[case::claims_a_huge_string(|passing: &mut Passing<'_>| starting_well(passing, &[11, 0, 0, 0x7f, 0xff, 0xff, 0xff]), 3, "--max-message-size")]
#[case::claims_a_huge_list(|passing: &mut Passing<'_>| starting_well(passing, &[15, 0, 0, 12, 0x7f, 0xff, 0xff, 0xff]), 3, "--max-elements")]
#[case::nests_without_end(|passing: &mut Passing<'_>| starting_well(passing, &[12, 0, 1].repeat(5000)), 3, "--max-depth")]
#[case::denies(|passing: &mut Passing<'_>| passing.answer(&Reply::exception("MetaException", "Permission denied: user=compat")), 3, "lacks a right")]
fn a_fault_is_named_and_the_scratch_database_removed(
    #[case] fault: fn(&mut Passing<'_>) -> Option<()>,
    #[case] code: i32,
    #[case] says: &str,
) {
    let (ran, middle) = run_with(fault, &[]);
    let output = format!("{}{}", ran.stdout, ran.stderr);
    assert!(ran.code == code && output.contains(says) && !output.contains('\x1b'), "{ran:?}");
    assert_eq!(middle.databases(), ["default"]);
}

#[rstest]
#[case::stalls(|_: &mut Passing<'_>| Some(()))]
#[case::claims_what_it_never_sends(|passing: &mut Passing<'_>| starting_well(passing, &[11, 0, 0, 0x0f, 0, 0, 0]))]
#[case::dribbles_for_ever(|passing: &mut Passing<'_>| {
    starting_well(passing, &[11, 0, 0, 0, 0x10, 0, 0])?;
    loop {
        std::thread::sleep(Duration::from_millis(20));
        passing.client.send(b"x")?;
    }
})]
fn a_reply_that_never_ends_times_out(#[case] fault: fn(&mut Passing<'_>) -> Option<()>) {
    let (ran, _) = run_with(fault, &["--timeout", "2"]);
    assert!(ran.code == 3 && ran.stderr.contains("no answer within 2s"), "{ran:?}");
}

#[test]
fn a_reply_without_end_is_cut_off_at_the_limit() {
    let flood = |passing: &mut Passing<'_>| {
        starting_well(passing, &[])?;
        let field = [&[11, 0, 9, 0, 1, 0, 0][..], &[0; 1 << 16]].concat();
        loop {
            passing.client.send(&field)?;
        }
    };
    let (ran, _) = run_with(flood, &[]);
    assert!(ran.code == 3 && ran.stderr.contains("larger than 268435456 bytes"), "{ran:?}");
}

#[test]
fn a_reply_that_comes_byte_by_byte_is_read() {
    let (ran, _) =
        run_with(|passing| passing.ask()?.bytes().chunks(1).try_for_each(|byte| passing.client.send(byte)), &[]);
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
fn a_server_that_dies_midway_gives_no_verdict() {
    let (workspace, dead) = (Workspace::with_golden(&[ORDERS, READ_ORDERS]), AtomicBool::new(false));
    let middle = Middle::new(move |passing| {
        (!dead.fetch_or(passing.is("get_table"), Ordering::SeqCst) && !passing.is("get_table"))
            .then(|| passing.forward())?
    });
    let ran = workspace.run(&["--target", &middle.target(), "--format", "json"]);
    let report = ran.json();
    assert_eq!(
        (ran.code, &report["verdict"], &report["findings"]),
        (3, &"inconclusive".into(), &serde_json::json!([]))
    );
    assert!(
        ran.stderr.contains("stopped answering during get_table") && ran.stdout.contains("compat clean"),
        "{ran:?}"
    );
}

/// Fails the first `times` calls of `create_table` as Hive 2.3 does when two threads write an event.
fn colliding(times: usize) -> Middle {
    let (seen, collision) = (
        AtomicUsize::new(0),
        Reply::exception("MetaException", "java.lang.IllegalStateException: Event not set up correctly"),
    );
    Middle::new(move |passing| match passing.is("create_table") && seen.fetch_add(1, Ordering::SeqCst) < times {
        true => passing.answer(&collision),
        false => passing.forward(),
    })
}

#[rstest]
#[case::once(1, 0, 1)]
#[case::twice(2, 0, 2)]
#[case::always(usize::MAX, 1, 4)]
fn a_collision_with_another_call_counts_only_if_it_persists(
    #[case] times: usize,
    #[case] code: i32,
    #[case] repeats: usize,
) {
    let middle = colliding(times);
    let ran = Workspace::with_golden(&[ORDERS, READ_ORDERS]).run(&["--target", &middle.target()]);
    let warnings = ran.stdout.matches("hive-2.3/case was played again: create_table ran into another call").count();
    assert_eq!((ran.code, warnings), (code, repeats), "{ran:?}");
    assert_eq!(middle.databases(), ["default"]);
}

#[test]
fn a_collision_spoils_neither_a_golden_nor_a_baseline() {
    let workspace = Workspace::with_steps(&[ORDERS, READ_ORDERS]);
    let taken = workspace.run(&["--update", "--accept", "--target", &colliding(1).target()]);
    assert!(taken.code == 0 && taken.stderr.contains("was played again"), "{taken:?}");
    assert_eq!(workspace.judge("builtin"), (0, vec![]));
    let ran = workspace.run(&["--baseline", &colliding(1).target(), "--target", "builtin"]);
    assert!(ran.code == 0 && ran.stdout.contains("was played again"), "{ran:?}");
}

#[test]
fn no_right_to_create_the_scratch_database_gives_no_verdict() {
    let refusal = Reply::exception("MetaException", "Unable to create database path");
    let middle = Middle::new(
        move |passing| if passing.is("create_database") { passing.answer(&refusal) } else { passing.forward() },
    );
    let ran = Workspace::with_golden(&[ORDERS]).run(&["--target", &middle.target()]);
    assert!(
        ran.code == 3 && ran.stderr.contains("Unable to create database path") && ran.stderr.contains("--read-only"),
        "{ran:?}"
    );
}

#[test]
fn a_refused_connection_gives_one_message() {
    // A bound socket that does not listen refuses, and keeps others from taking the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let ran = compat(["run", "--client", "2.3", "reads", "--target", &socket.local_addr().unwrap().to_string()]);
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.lines().count()), (3, "", 1), "{ran:?}");
    assert!(ran.stderr.contains("cannot connect to 127.0.0.1:"), "{ran:?}");
}
