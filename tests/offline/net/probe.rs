use std::io::Write;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use hms_compat::protocol::idl::{Idl, RELEASES};
use hms_compat::protocol::wire::{Failure, Limits, Protocol, Scanner};
use rstest::rstest;
use serde_json::{Value, json};

use super::{mock, request};
use crate::binary::{Ran, compat};

const READS: Option<i32> = Some(Failure::PROTOCOL_ERROR);

/// Has the methods of 4.2.0, and meets an unreadable call with the failure that `react` gives, or hangs up.
fn server(react: impl Fn(&str, bool) -> Option<i32> + Send + Sync + 'static) -> SocketAddr {
    let has = |name: &str| Idl::release("4.2").unwrap().method(name).is_some();
    mock(move |mut stream| {
        loop {
            let bytes = request(&mut stream)?;
            let (header, code) = match Scanner::new(Limits::default()).scan(&bytes) {
                Ok(call) => {
                    let (header, _) = call?;
                    assert!(header.name == "get_databases" || !has(&header.name), "a handler ran");
                    let code = if has(&header.name) { Failure::INTERNAL_ERROR } else { Failure::UNKNOWN_METHOD };
                    (header, code)
                }
                Err(malformed) => {
                    let header = malformed.header?;
                    let code = react(&header.name, has(&header.name))?;
                    (header, code)
                }
            };
            stream
                .write_all(Failure::new(code, "").answering(&header, Protocol::starting_with(bytes[0])).bytes())
                .ok()?;
        }
    })
}

fn like_hive(_: &str, has: bool) -> Option<i32> {
    READS.filter(|_| has)
}

fn probe(target: impl ToString, flags: &[&str]) -> Ran {
    compat(["probe", "--format", "json", "--target", &target.to_string()].iter().chain(flags))
}

fn counts(report: &Value) -> [usize; 3] {
    ["present", "missing", "undetermined"].map(|list| report[list].as_array().unwrap().len())
}

#[test]
fn finds_the_release_of_each_surface() {
    for release in RELEASES {
        let (ran, idl) = (probe(format!("builtin:{release}"), &[]), Idl::release(release).unwrap());
        let report = ran.json();
        assert_eq!((ran.code, &report["schema"], &report["release"]), (0, &json!(1), &json!(release)));
        assert_eq!(report["present"], json!(idl.methods.keys().collect::<Vec<_>>()));
        assert_eq!(counts(&report), [idl.methods.len(), 308 - idl.methods.len(), 0]);
    }
}

#[test]
fn names_the_engines_that_a_gap_hits() {
    let engines = probe("builtin:4.2", &[]).json()["engines"].clone();
    assert_eq!((&engines["spark-3.5"], &engines["trino"]), (&json!(["get_table"]), &Value::Null));
    // Trino calls alter_table_req, which 3.1 lacks, and falls back.
    assert_eq!(probe("builtin:3.1", &[]).json()["engines"], json!({}));
}

#[rstest]
fn finds_a_forks_own_methods(#[values(&[][..], &["--compact"][..])] protocol: &[&str]) {
    let fork = server(|name, has| like_hive(name, has || ["get_table", "our_call"].contains(&name)));
    let report = probe(fork, &[protocol, &["--method", "our_call,other_call"]].concat()).json();
    assert_eq!((counts(&report), &report["release"]), ([299, 11, 0], &Value::Null));
    assert_eq!(report["nearest"], json!({"release": "4.2.0", "added": ["get_table", "our_call"], "removed": []}));
}

#[rstest]
#[case::hangs_up_on_all(|_: &str, _| None)]
#[case::reads_before_it_looks_up(|_: &str, _| READS)]
fn controls_that_look_alike_determine_nothing(#[case] react: fn(&str, bool) -> Option<i32>) {
    let ran = probe(server(react), &[]);
    assert_eq!((ran.code, counts(&ran.json())), (3, [0, 0, 308]));
}

#[test]
fn one_dropped_connection_is_not_a_missing_method() {
    let dropped = AtomicBool::new(false);
    let flaky =
        server(move |name, has| like_hive(name, has && (name != "lock" || dropped.swap(true, Ordering::SeqCst))));
    assert_eq!(probe(flaky, &[]).json()["release"], "4.2.0");
}

#[test]
fn a_server_that_starts_to_drop_every_call_loses_no_method() {
    let calls = AtomicUsize::new(0);
    let failing = server(move |name, has| like_hive(name, has && calls.fetch_add(1, Ordering::SeqCst) < 100));
    let ran = probe(failing, &[]);
    assert_eq!((ran.code, &ran.json()["missing"]), (3, &json!([])));
}

#[test]
fn a_server_that_stalls_midway_ends_the_probe() {
    let calls = AtomicUsize::new(0);
    let stalling = server(move |name, has| {
        while calls.fetch_add(1, Ordering::SeqCst) > 50 {
            std::thread::park();
        }
        like_hive(name, has)
    });
    let ran = probe(stalling, &["--timeout", "0.5"]);
    assert!(ran.code == 3 && ran.stderr.contains("no answer within 500ms"), "{ran:?}");
}

#[test]
fn an_answer_unlike_either_control_is_undetermined() {
    let odd = server(|name, has| if name == "lock" { Some(Failure::INTERNAL_ERROR) } else { like_hive(name, has) });
    let ran = probe(odd, &[]);
    assert_eq!((ran.code, &ran.json()["undetermined"], &ran.json()["release"]), (3, &json!(["lock"]), &Value::Null));
}

#[test]
fn replicas_that_differ_fail() {
    let patched = server(|name, has| like_hive(name, has || name == "get_table"));
    let ran = probe(format!("{patched}, thrift://{}", server(like_hive)), &[]);
    assert_eq!((ran.code, &ran.json()["differing"], counts(&ran.json())), (1, &json!(["get_table"]), [297, 11, 0]));
    assert_eq!(counts(&ran.json()["replicas"][0]), [298, 10, 0]);
}
