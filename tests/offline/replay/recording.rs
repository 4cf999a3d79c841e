//! From frames to a scenario, and back.

use std::path::PathBuf;

use hms_compat::check::scenario::{Scenario, expand};
use hms_compat::commands::record::{ScenarioOptions, Spool, transcribe};
use hms_compat::protocol::idl::{Data, Idl, Record};
use hms_compat::protocol::wire::{Frame, Header, Limits, Message, Protocol, Value};
use hms_compat::record;
use proptest::prelude::*;
use rstest::rstest;

use super::middle::{Middle, Peer};
use super::recorder::Recorder;
use crate::binary::compat;
use crate::formats::wire::{fields, seeded};

/// Writes `frames` as a scenario, reads that, puts the recorded values back, and encodes each step.
fn through_a_scenario(client: &str, frames: &[Frame]) -> (String, Vec<Frame>) {
    let mut spool = Spool::create_in(&std::env::temp_dir()).unwrap();
    for (index, frame) in frames.iter().enumerate() {
        // Reads that belong to different operations are not folded.
        spool.push(1, &index.to_string(), frame, None);
    }
    let mut text = Vec::new();
    let transcript = transcribe(
        &mut spool,
        &ScenarioOptions { client: Some(client.into()), ..ScenarioOptions::default() },
        &mut text,
    )
    .unwrap();
    let text = String::from_utf8(text).unwrap();
    let scenario = Scenario::parse("recorded", "recorded", &text, None).unwrap();
    let encode = |call: &hms_compat::check::scenario::Call| {
        let args = expand(&call.args, &mut |name| transcript.values[name].clone());
        call.idl.write_call(call.method, &args, call.seq, Protocol::Binary).unwrap()
    };
    // A fallback that the client never sent is not in the text.
    let is_recorded = |call: &&hms_compat::check::scenario::Call| {
        text.contains(&format!("call: {}\n", call.method.name))
            || text.contains(&format!("call: {},", call.method.name))
    };
    let again = scenario.calls().filter(is_recorded).map(encode).collect();
    (text, again)
}

#[rstest]
fn frames_of_a_real_client_come_back_as_the_same_bytes(
    #[base_dir = "tests/fixtures/frames"]
    #[files("*/*.bin")]
    file: PathBuf,
) {
    let mut frames = Frame::parse_all(&std::fs::read(&file).unwrap(), Limits::default()).unwrap();
    let (text, again) = through_a_scenario(file.parent().unwrap().file_name().unwrap().to_str().unwrap(), &frames);
    frames.retain(|frame| frame.header().name != "shutdown");
    assert!(frames.len() > 5 && !text.contains("'#") && !text.contains("\"#"), "every field has its name");
    assert_eq!(again, frames);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_arguments_come_back_as_the_same_bytes(method in "get_table|create_table|get_partitions_by_names|lock", fields in fields(), seq: i32) {
        let frames = [Message { header: Header::call(&method, seq), fields }.encode(Protocol::Binary)];
        let (text, again) = through_a_scenario("hive-2.3", &frames);
        prop_assert_eq!(again, frames, "{}", text);
    }
}

#[test]
fn a_database_in_a_list_of_transactions_becomes_its_variable() {
    let idl = Idl::release("3.1").unwrap();
    let snapshot = record! { catName: "hive", dbName: "sales", tblName: "v", validTxnList: "0$sales.orders:0:9::" };
    let args = record! { tbl: record! { dbName: "sales", tableName: "v", creationMetadata: snapshot } };
    let frames = [idl.write_call(idl.method("create_table").unwrap(), &args, 1, Protocol::Binary).unwrap()];
    let (text, again) = through_a_scenario("hive-3.1", &frames);
    assert!(text.contains("0$${db}.orders:0:9::") && again == frames, "{text}");
}

#[test]
fn text_that_looks_like_a_variable_stays_text() {
    let fields = vec![(1, Value::text("${db} $${x} ${$}")), (2, Value::text("no"))];
    let frames = [Message { header: Header::call("get_table", 1), fields }.encode(Protocol::Binary)];
    assert_eq!(through_a_scenario("hive-2.3", &frames).1, frames);
}

fn table(database: &str, name: &str, location: &str, parameters: &[(&str, &str)]) -> Record {
    let storage = record! { cols: vec![record! { name: "sales", type: "int" }], location: location, serdeInfo: Record::default() };
    let table = record! { tableName: name, dbName: database, owner: "ana", sd: storage, parameters: Data::map(parameters.iter().copied()) };
    record! { tbl: table.with("tableType", "EXTERNAL_TABLE").with("partitionKeys", Data::list::<Data>([])) }
}

#[cfg(unix)]
#[test]
fn a_job_with_its_own_names_paths_and_credentials_replays_without_editing() {
    let (middle, folder) = (Middle::honest(), tempfile::tempdir().unwrap());
    let out = folder.path().join("scenarios");
    middle.ask("open_txns", record! { rqst: record! { num_txns: 4, user: "them", hostname: "h" } });
    let recorder = Recorder::start(&middle, &out, &["--client", "nightly"]);
    let (mut first, mut second) = (Peer::to(recorder.address), Peer::to(recorder.address));
    first.call("set_ugi", record! { user_name: "ana", group_names: vec!["staff"] });
    first.call("get_database", record! { name: "sales" });
    first.call(
        "create_database",
        record! { database: record! { name: "sales", locationUri: "hdfs://prod/teams/sales" } },
    );
    let secrets = [("hive.sql.dbcp.password", "hunter2"), ("url", "jdbc:x://ana:hunter2@db/x?password=hunter2")];
    assert!(second.call("create_table", table("sales", "sales", "s3a://lake/raw", &secrets)).is_success());
    // A client that breaks off, or sends nonsense, disturbs no other.
    Peer::to(recorder.address).send(b"\x80\x01\x00");
    Peer::to(recorder.address).send(b"nonsense");
    for _ in 0..3 {
        second.call("get_table", record! { dbname: "SALES", tbl_name: "sales" });
    }
    first.call("open_txns", record! { rqst: record! { num_txns: 1, user: "ana", hostname: "h" } });
    first.call(
        "get_valid_write_ids",
        record! { rqst: record! { fullTableNames: vec!["sales.sales"], validTxnList: "5:1:1,5:" } },
    );
    assert!(first.call("commit_txn", record! { rqst: record! { txnid: 5 } }).is_success());
    assert_eq!(recorder.stop(), Some(0));
    assert_eq!(middle.calls().len() - 10, 2, "the recorder asks for the warehouse, and whether sales exists");
    insta::assert_snapshot!(std::fs::read_to_string(out.join("nightly/job.yaml")).unwrap());

    let run = |flags: &[&str]| compat([&["run", "--scenarios", out.to_str().unwrap()], flags].concat());
    assert_eq!(run(&["--update", "--accept"]).code, 0);
    assert!(!std::fs::read_to_string(folder.path().join("golden/nightly/job.snap")).unwrap().contains("hunter2"));
    assert_eq!((run(&[]).code, run(&["--target", "builtin:4.2"]).code), (0, 1));

    let again = compat(["record", "--target", &middle.target(), "--out", out.to_str().unwrap(), "--client", "nightly"]);
    assert!(again.code == 2 && again.stderr.contains("--force"), "{again:?}");
}

#[cfg(unix)]
#[rstest]
fn a_database_keeps_a_location_of_its_own(
    #[values("sales", "sales_2024")] name: &str,
    #[values("ROOT/teams/NAME", "s3a://lake/NAME.db", "ROOT/NAME.db")] place: &str,
    #[values(true, false)] job_creates_it: bool,
) {
    let (middle, folder) = (Middle::honest(), tempfile::tempdir().unwrap());
    let default = middle.ask("get_database", record! { name: "default" });
    let root = default.value().unwrap().as_record().unwrap().text("locationUri").unwrap();
    let location = place.replace("ROOT", root).replace("NAME", name);
    let out = folder.path().join("scenarios");
    let recorder = Recorder::start(&middle, &out, &["--client", "nightly"]);
    let mut job = Peer::to(recorder.address);
    let creation = record! { database: record! { name: name, locationUri: &location } };
    if job_creates_it {
        job.call("create_database", creation);
    } else {
        middle.ask("create_database", creation);
    }
    job.call("get_database", record! { name: name });
    assert!(job.call("create_table", table(name, "inside", &format!("{location}/inside"), &[])).is_success());
    assert!(job.call("create_table", table(name, "outside", "s3a://elsewhere/t", &[])).is_success());
    assert_eq!(recorder.stop(), Some(0));

    let warehouse = tempfile::tempdir().unwrap();
    let target =
        Middle::before(hms_compat::Options::default().warehouse(warehouse.path()), |passing| passing.forward());
    let ran =
        compat(["run", "--scenarios", out.to_str().unwrap(), "--update", "--accept", "--target", &target.target()]);
    assert_eq!((ran.code, warehouse.path().read_dir().unwrap().count()), (0, 0), "{ran:?}");
    let expected = if place == "ROOT/NAME.db" { "${warehouse}/${db}.db" } else { "${warehouse}/${db}_own" };
    let golden = std::fs::read_to_string(folder.path().join("golden/nightly/job.snap")).unwrap();
    assert!(golden.contains(&format!("locationUri: \"{expected}\"")), "{golden}");
    let scenario = std::fs::read_to_string(out.join("nightly/job.yaml")).unwrap();
    assert!(scenario.contains(&format!("{expected}/inside")), "{scenario}");
}

#[cfg(unix)]
#[test]
fn a_job_that_reads_existing_tables_replays_read_only_and_its_generation_is_guessed() {
    let catalog = |retention: i32| {
        let middle = Middle::honest();
        middle.ask("create_database", record! { database: record! { name: "sales" } });
        let mut orders = table("sales", "orders", "s3a://lake/orders", &[("api.secret", "hunter2")]);
        orders.record_mut("tbl").unwrap().set("retention", retention);
        assert!(middle.ask("create_table", orders).is_success());
        middle
    };
    let (original, folder) = (catalog(1), tempfile::tempdir().unwrap());
    let out = folder.path().join("scenarios");
    let recorder = Recorder::start(&original, &out, &[]);
    let mut job = Peer::to(recorder.address);
    job.call("set_ugi", record! { user_name: "ana", group_names: vec!["staff"] });
    job.call("get_catalogs", Record::default());
    job.call("get_table", record! { dbname: "sales", tbl_name: "orders" });
    assert_eq!(recorder.stop(), Some(0));

    let run = |target: &Middle, flags: &[&str]| {
        compat(
            [
                &["run", "--read-only", "--trace", "--scenarios", out.to_str().unwrap(), "--target", &target.target()],
                flags,
            ]
            .concat(),
        )
    };
    let taken = run(&original, &["--update", "--accept"]);
    assert!(
        taken.code == 0 && taken.stdout.contains("hive-3.1") && taken.stderr.contains("api.secret: <hidden>"),
        "{taken:?}"
    );
    assert_eq!((run(&catalog(1), &[]).code, run(&catalog(2), &[]).code), (0, 1));
    assert_eq!(run(&catalog(2), &["--baseline", &original.target()]).code, 1);
}

#[cfg(unix)]
#[test]
fn a_target_that_drops_a_connection_does_not_stop_the_proxy() {
    let (middle, folder) =
        (Middle::new(|passing| (!passing.is("getName")).then(|| passing.forward())?), tempfile::tempdir().unwrap());
    let recorder = Recorder::start(&middle, folder.path(), &[]);
    let mut dropped = Peer::to(recorder.address);
    dropped.send(Message { header: Header::call("getName", 1), fields: Vec::new() }.encode(Protocol::Binary).bytes());
    assert_eq!(dropped.receive(), None);
    assert!(Peer::to(recorder.address).call("get_all_databases", Record::default()).is_success());
    assert_eq!(recorder.stop(), Some(0));
}

#[cfg(unix)]
#[test]
fn every_path_that_the_guard_would_refuse_is_moved_and_harmless_text_is_kept() {
    let (middle, folder) = (Middle::honest(), tempfile::tempdir().unwrap());
    let default = middle.ask("get_database", record! { name: "default" });
    let root = default.value().unwrap().as_record().unwrap().text("locationUri").unwrap();
    let out = folder.path().join("scenarios");
    let recorder = Recorder::start(&middle, &out, &["--client", "nightly"]);
    let mut job = Peer::to(recorder.address);
    job.call("create_database", record! { database: record! { name: "sales_2024", locationUri: root } });
    let beside = format!("{root}/sales_2024_tmp/x");
    let moved = [
        ("original_location", "foreign"),
        ("inputs", "s3a://foreign/a, /foreign/b,../foreign"),
        ("avro.schema.url", "https://foreign.example/t.avsc"),
        ("/foreign/key", "/"),
        ("staging", &beside),
        ("escaped", "%2Fforeign"),
    ];
    let kept = [("comment", "/kept is the source"), ("docs", "https://wiki.example/kept"), ("field.delim", "/")];
    job.call("create_table", table("sales_2024", "t", root, &[&moved[..], &kept].concat()));
    assert_eq!(recorder.stop(), Some(0));

    let text = std::fs::read_to_string(out.join("nightly/job.yaml")).unwrap();
    assert!(!text.contains("foreign") && text.matches("/kept").count() == 2, "{text}");
    assert!(text.contains("field.delim: /") || text.contains("field.delim: \"/\""), "{text}");
    let ran = compat(["run", "--scenarios", out.to_str().unwrap(), "--update", "--accept"]);
    assert_eq!(ran.code, 0, "{ran:?}\n{text}");
}

#[cfg(unix)]
#[test]
fn a_hangup_ends_a_recording_with_its_file_unless_it_is_ignored() {
    let (middle, folder) = (Middle::honest(), tempfile::tempdir().unwrap());
    let recorder = Recorder::start(&middle, folder.path(), &["--client", "nightly", "--name", "hung"]);
    recorder.read("before");
    assert_eq!(recorder.end_by("HUP"), Some(0));
    assert!(folder.path().join("nightly/hung.yaml").exists());

    let recorder = Recorder::start_after("trap '' HUP", &middle, folder.path());
    recorder.signal("HUP");
    std::thread::sleep(std::time::Duration::from_millis(200));
    recorder.read("after");
    assert_eq!(recorder.stop(), Some(0));
    assert!(std::fs::read_to_string(folder.path().join("nightly/job.yaml")).unwrap().contains("after"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "no spool is left");
}

#[cfg(unix)]
#[test]
fn the_spool_of_a_killed_recorder_gives_the_same_scenario() {
    let (middle, folder) = (Middle::honest(), tempfile::tempdir().unwrap());
    let flags = ["--client", "nightly", "--name", "load", "--by", "cron", "--requires", "events"];
    let record = |out: &str, signal: &str| {
        let mut recorder = Recorder::start(&middle, &folder.path().join(out), &flags);
        recorder.read("sales");
        let spool = recorder.spool();
        recorder.end_by(signal);
        spool
    };
    record("whole", "INT");
    let spool = record("killed", "KILL");
    assert_eq!(compat(["record", "--recover", &spool]).code, 0);
    let scenario = |out: &str| std::fs::read_to_string(folder.path().join(out).join("nightly/load.yaml")).unwrap();
    assert_eq!(scenario("killed"), scenario("whole"));

    let wrong = compat(["record", "--recover", folder.path().join("whole/nightly/load.yaml").to_str().unwrap()]);
    assert!(wrong.code == 2 && wrong.stderr.contains("not a spool"), "{wrong:?}");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_told_at_once_and_what_was_spooled_is_kept() {
    let (middle, folder) = (Middle::honest(), tempfile::tempdir().unwrap());
    let mut recorder = Recorder::start_after("trap '' XFSZ; ulimit -f 4", &middle, folder.path());
    let spool = recorder.spool();
    recorder.read("first");
    recorder.read(&"long".repeat(2000));
    assert!(recorder.told.next().unwrap().unwrap().contains("cannot write to the spool"));
    recorder.read("last");
    assert_eq!(recorder.stop(), Some(2));

    let out = folder.path().join("elsewhere");
    let ran = compat(["record", "--recover", &spool, "--out", out.to_str().unwrap()]);
    assert!(ran.code == 0 && ran.stderr.contains("breaks off"), "{ran:?}");
    let text = std::fs::read_to_string(out.join("nightly/job.yaml")).unwrap();
    assert!(text.contains("first") && !text.contains("last"), "{text}");
}
