use std::io::{Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rstest::rstest;

use super::*;

fn unpacked(site: &Site, name: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(std::fs::File::open(site.project.path(name)).unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_snapshot_holds_no_credentials() {
    let site = Site::new();
    let parameters =
        [("hive.sql.dbcp.password", "hunter2"), ("url", "jdbc:mysql://me:hunter2@db/x"), ("team", "sails")];
    site.client().create(&with_parameters(table("t", &[]), &parameters), &[]);
    site.scan(0, "--save s.gz");
    let text = String::from_utf8_lossy(&unpacked(&site, "s.gz")).into_owned();
    assert!(text.starts_with("compat snapshot 1\n") && text.contains("sails") && !text.contains("hunter2"));
    site.scan(0, "--baseline s.gz");
}

#[rstest]
#[case::cut_short(|bytes: Vec<u8>| { let whole = packed(&bytes); whole[..whole.len() / 2].to_vec() }, "damaged or cut short")]
#[case::without_its_end(|bytes: Vec<u8>| packed(&bytes[..memchr::memmem::rfind(&bytes, b"{\"end").unwrap()]), "it has no end")]
#[case::from_the_future(|bytes: Vec<u8>| packed(&[b"compat snapshot 9", &bytes[17..]].concat()), "upgrade compat")]
#[case::unpacked(|bytes| bytes, "not a snapshot")]
#[case::empty(|_| Vec::new(), "not a snapshot")]
fn a_damaged_snapshot_is_refused(#[case] damage: fn(Vec<u8>) -> Vec<u8>, #[case] message: &str) {
    let site = Site::new();
    site.scan(0, "--save s.gz");
    std::fs::write(site.project.path("s.gz"), damage(unpacked(&site, "s.gz"))).unwrap();
    let ran = site.project.expect(2, &site.line("--baseline s.gz"));
    assert!(ran.stderr.contains(message), "{ran:?}");
}

#[test]
fn a_snapshot_replaces_no_other_file() {
    let site = Site::new();
    site.project.write("notes", "mine");
    site.project.expect(2, &site.line("--save notes --force"));
    assert_eq!(site.project.read("notes"), "mine");
}

#[test]
fn a_snapshot_is_replaced_only_with_force() {
    let site = Site::new();
    site.scan(0, "--save s.gz");
    let before = unpacked(&site, "s.gz");
    site.client().create(&table("later", &[]), &[]);
    assert!(site.project.expect(2, &site.line("--save s.gz")).stderr.contains("add --force"));
    site.project.expect(2, &site.line("--save other.gz --resume s.gz"));
    assert_eq!(unpacked(&site, "s.gz"), before);
    site.scan(0, "--save s.gz --force");
    site.scan(0, "--baseline s.gz");
}

#[rstest]
#[case("--save s.gz", 0)]
#[case("--upgrade-to 4.2 --client spark-4", 1)]
fn an_interrupted_scan_goes_on_where_it_stopped(#[case] options: &str, #[case] code: i32) {
    let allowed = Arc::new(AtomicUsize::new(20));
    let left = allowed.clone();
    let site = Site::behind(move |passing| {
        if passing.is("get_partition_names") {
            left.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |left| left.checked_sub(1)).ok();
        }
        if left.load(Ordering::SeqCst) > 0 { passing.forward() } else { None }
    });
    for number in 0..30 {
        site.client().create(&external(&format!("t{number}"), &["m int"]), &["06"]);
    }
    let options = format!("{options} --resume progress --jobs 1");
    assert!(site.project.expect(3, &site.line(&options)).stderr.contains("--resume progress"));
    assert!(!site.project.has("s.gz"));

    allowed.store(1000, Ordering::SeqCst);
    assert!(site.project.expect(2, &site.line(&format!("{options} --sample 3"))).stderr.contains("another scan"));
    let report = site.scan(code, &options);
    assert!((985..=990).contains(&allowed.load(Ordering::SeqCst)), "{allowed:?}");
    assert_eq!((&report["catalog"]["tables"], site.project.has("progress")), (&30.into(), false));
    if code == 0 {
        site.scan(0, "--baseline s.gz");
    } else {
        assert_eq!(report["catalog"]["affected"].as_array().unwrap().len(), 30);
    }
}

/// The file is from a real Hive 3.1.3, filled by `ci/live/jobs/fill_catalog.py`. Never write it again.
#[test]
fn a_stored_snapshot_of_version_1_opens_whole() {
    let site = Site::new();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/snapshot-v1.gz");
    std::fs::copy(stored, site.project.path("s.gz")).unwrap();
    site.client().create(&external("regions", &["region string"]), &["us_east"]);
    let report = site.scan(1, "--baseline s.gz");
    let missing = named(&report).into_iter().find(|line| line.starts_with("missing: ")).unwrap();
    for name in ["legacy", "sales.acid", "sales.regions", "sales.view_twin", "sales.twin"] {
        assert!(missing.split(' ').any(|object| object == name), "{name}: {missing}");
    }
    assert!(report.to_string().contains("region=us-east"));
}

#[test]
fn a_password_that_a_stored_snapshot_shows_is_neither_drift_nor_reported() {
    let site = Site::new();
    site.client().create(&table("t", &[]), &[]);
    let (filler, url) = ("x".repeat(20), "mongodb://u:a b@h/db");
    alter(&mut site.client(), "t", |table| with_parameters(table, &[("url", &filler)]));
    site.scan(0, "--save s.gz");
    let mut bytes = unpacked(&site, "s.gz");
    while let Some(at) = memchr::memmem::find(&bytes, filler.as_bytes()) {
        bytes[at..at + url.len()].copy_from_slice(url.as_bytes());
    }
    std::fs::write(site.project.path("s.gz"), packed(&bytes)).unwrap();
    let changed = site.scan(1, "--baseline s.gz").to_string();
    assert!(changed.contains("mongodb://u:<hidden>@h/db") && !changed.contains("a b@"), "{changed}");
    alter(&mut site.client(), "t", |table| with_parameters(table, &[("url", url)]));
    assert!(!named(&site.project.compat(&site.line("--baseline s.gz --format json")).json()).concat().contains("url"));
}
