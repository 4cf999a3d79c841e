pub mod packets;
mod suites;

use hms_compat::commands::inventory::{Skipped, Summary, of_bytes};
use hms_compat::protocol::wire::{Header, Message, Protocol, Value};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use serde_json::json;

use crate::binary::{Ran, compat};
use packets::{Link, Sender, pcap, pcapng};

const WHOLE: usize = 1 << 18;
const JOB: &str = "get_database 1, get_table 2, set_ugi 1";

fn call(protocol: Protocol, method: &str, texts: &[&[u8]]) -> Vec<u8> {
    let fields = (1..).zip(texts.iter().map(|text| Value::Bytes(text.to_vec()))).collect();
    Message { header: Header::call(method, 300), fields }.encode(protocol).bytes().into()
}

/// One argument holds the bytes of a call, which must not count.
fn job(protocol: Protocol) -> [Vec<u8>; 4] {
    [
        call(protocol, "set_ugi", &[b"etl"]),
        call(protocol, "get_database", &[b"sales"]),
        call(protocol, "get_table", &[b"sales", &call(protocol, "drop_table", &[])]),
        call(protocol, "get_table", &[b"sales", b"orders"]),
    ]
}

fn sized(prefix: &[u8], payload: &[u8]) -> Vec<u8> {
    [prefix, &(payload.len() as u32).to_be_bytes(), payload].concat()
}

fn read(packets: &[Vec<u8>]) -> Summary {
    of_bytes(&pcap(Link::Raw, packets, WHOLE)).unwrap()
}

fn methods(summary: &Summary) -> String {
    summary.methods.iter().map(|(method, count)| format!("{method} {count}")).collect::<Vec<_>>().join(", ")
}

#[rstest]
fn reads_each_link_in_both_formats(
    #[values(Link::Loopback, Link::Ethernet, Link::Raw, Link::Any, Link::Any2)] link: Link,
    #[values(false, true)] ipv6: bool,
) {
    let packets = Sender { ipv6, ..Sender::default() }.packets(&job(Protocol::Binary).concat(), 21);
    for file in [pcap(link, &packets, WHOLE), pcapng(link, &packets)] {
        let summary = of_bytes(&file).unwrap();
        assert_eq!((methods(&summary).as_str(), &summary.skipped), (JOB, &Skipped::default()));
        let caller = &summary.callers[0];
        assert_eq!(caller.host.to_string(), if ipv6 { "2001:db8::1" } else { "192.0.2.1" });
        assert_eq!((caller.user.as_deref(), caller.connections), (Some("etl"), 1));
    }
}

#[rstest]
#[case::framed(vec![], |call: &[u8]| sized(&[], call), None)]
#[case::password([sized(&[1], b"PLAIN"), sized(&[5], b"\0alice\0hidden")].concat(), |call: &[u8]| sized(&[], call), Some("alice"))]
#[case::http(vec![], |call: &[u8]| [b"POST /metastore HTTP/1.1\r\nX-Actor-Username: bob\r\n\r\n", call].concat(), Some("bob"))]
fn reads_each_open_transport(
    #[case] login: Vec<u8>,
    #[case] wrap: fn(&[u8]) -> Vec<u8>,
    #[case] user: Option<&str>,
    #[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol,
    #[values(1, 1400)] size: usize,
) {
    let stream: Vec<_> = login.into_iter().chain(job(protocol)[1..].iter().flat_map(|call| wrap(call))).collect();
    let summary = read(&Sender::default().packets(&stream, size));
    assert_eq!(methods(&summary), "get_database 1, get_table 2");
    assert_eq!(summary.callers.iter().map(|caller| caller.user.as_deref()).collect::<Vec<_>>(), [user]);
    assert!(!format!("{summary:?}").contains("hidden"));
}

#[test]
fn reads_the_header_without_a_version() {
    let stream = [sized(&[], b"get_all_databases"), vec![1, 0, 0, 0, 1, 0]].concat().repeat(2);
    assert_eq!(methods(&read(&Sender::default().packets(&stream, 9))), "get_all_databases 2");
}

#[test]
fn starts_within_a_call() {
    let summary = read(&Sender::default().packets(&job(Protocol::Binary).concat(), 10)[2..]);
    assert_eq!((methods(&summary).as_str(), &summary.callers[0].user), ("get_database 1, get_table 2", &None));
}

#[test]
fn goes_on_after_a_lost_segment_and_a_very_long_call() {
    let long = call(Protocol::Binary, "add_partitions", &[&vec![b'x'; 3 << 20]]);
    let mut packets = Sender::default().packets(&[long, job(Protocol::Binary).concat()].concat(), 60_000);
    packets.remove(3);
    let summary = read(&packets);
    assert_eq!((methods(&summary), summary.skipped.gaps), (format!("add_partitions 1, {JOB}"), 1));
}

#[test]
fn counts_calls_whose_packets_were_cut_short() {
    let one = call(Protocol::Binary, "get_database", &[&[b'x'; 200]]);
    let summary = of_bytes(&pcap(Link::Raw, &Sender::default().packets(&one.repeat(3), one.len()), 96)).unwrap();
    assert_eq!((methods(&summary).as_str(), summary.skipped.short_packets), ("get_database 3", 3));
}

#[test]
fn a_port_that_is_used_again_is_a_new_connection() {
    let stream = job(Protocol::Binary).concat();
    let connection = |first_sequence| Sender { first_sequence, ..Sender::default() }.packets(&stream, 50);
    let summary = read(&[connection(5000), connection(4990)].concat());
    assert_eq!((summary.calls, summary.callers[0].connections), (8, 2));
}

#[test]
fn an_idle_connection_keeps_its_user_among_many_others() {
    let job = job(Protocol::Binary);
    let own = Sender::default().packets(&job.concat(), job[0].len());
    let others =
        (1..=55_000).flat_map(|port| Sender { host: 2, ports: (port, 80), ..Sender::default() }.packets(&[], 1));
    let summary = read(&[&own[..2], &others.collect::<Vec<_>>(), &own[2..]].concat());
    assert_eq!((summary.callers.len(), summary.callers[0].calls), (1, 4));
}

#[rstest]
#[case(&[("get_table", "sales")], "2.3", 3)]
#[case(&[("get_table", "@hive#sales")], "3.1", 2)]
#[case(&[("get_database", "sales"), ("our_own_call", "x")], "2.3", 6)]
#[case(&[("get_index_names", "sales"), ("get_database", "@hive#sales")], "mixed", 0)]
fn tells_the_generation(#[case] calls: &[(&str, &str)], #[case] generation: &str, #[case] releases: usize) {
    let stream: Vec<_> =
        calls.iter().flat_map(|(method, db)| call(Protocol::Binary, method, &[db.as_bytes()])).collect();
    let caller = &read(&Sender::default().packets(&stream, 1400)).callers[0];
    assert_eq!((caller.generation, caller.releases.len()), (generation, releases));
}

fn inventory(file: &[u8], flags: &[&str]) -> Ran {
    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, file).unwrap();
    compat(["inventory", path.path().to_str().unwrap()].iter().chain(flags))
}

/// Two callers, a TLS client and another Thrift service, in a file that ends early.
fn busy_capture() -> Vec<u8> {
    let send = |host, ports, stream: &[u8]| Sender { host, ports, ..Sender::default() }.packets(stream, 1400);
    let other =
        [call(Protocol::Binary, "set_ugi", &[b"a\x1b[2J"]), call(Protocol::Binary, "get_database", &[b"@hive#x"])];
    let packets = [
        send(1, (40_000, 9083), &job(Protocol::Binary).concat()),
        send(2, (40_000, 7000), &other.concat()),
        send(2, (40_001, 9083), b"\x16\x03\x01\x02\0hello"),
        send(2, (40_002, 10_000), &call(Protocol::Binary, "OpenSession", &[])),
        send(2, (40_003, 9083), &job(Protocol::Binary).concat()),
    ];
    let file = pcap(Link::Ethernet, &packets.concat(), WHOLE);
    file[..file.len() - 10].into()
}

#[test]
fn names_who_breaks_and_what_it_skipped() {
    let ran = inventory(&busy_capture(), &["--target", "builtin:4.2"]);
    let expected = r"6 calls of 3 methods in 9 packets

etl on 192.0.2.1 calls 192.0.2.9:9083
  4 calls on 1 connection
  get_table 2, get_database 1, set_ugi 1
  Its calls fit --client spark-3.5,spark-4,trino,iceberg-java,pyiceberg,flink,paimon,hudi,hive-2.3,hive-3.1

a\u{1b}[2J on 192.0.2.2 calls 192.0.2.9:7000
  2 calls on 1 connection
  get_database 1, set_ugi 1
  Its calls fit --client spark-3.5-hive-3.1,hive-3.1

Not read: 1 connection from 192.0.2.2 to 192.0.2.9:9083, encrypted by TLS

Skipped: 1 packet of other traffic
Skipped: 1 file truncated or damaged, and read up to that point

These will break on builtin:4.2:
  etl on 192.0.2.1: get_table is missing (2 calls)
Not every caller could be checked against builtin:4.2: some connections are encrypted
Not every caller could be checked against builtin:4.2: the capture lacks some of what clients sent, or has it in a form that is not read
";
    assert_eq!((ran.code, ran.stdout.as_str()), (1, expected));
}

#[rstest]
#[case("--port 9083", 0, 4)]
#[case::cut_short("--port 7000 --target builtin:4.2", 3, 2)]
#[case("--port 9083 --target builtin:3.1", 3, 4)]
#[case("--port 1 --target builtin:3.1", 3, 0)]
fn passes_only_callers_that_it_could_read(#[case] flags: &str, #[case] code: i32, #[case] calls: u64) {
    let ran = inventory(&busy_capture(), &[flags.split(' ').collect(), vec!["--format", "json"]].concat());
    assert_eq!((ran.code, &ran.json()["schema"], &ran.json()["calls"]), (code, &json!(1), &json!(calls)));
}

#[rstest]
fn refuses_what_is_not_a_capture(
    #[values(&b""[..], &b"\x1f\x8b some other file, and longer than a header"[..])] file: &[u8],
) {
    let ran = inventory(file, &[]);
    assert!(ran.code == 2 && ran.stderr.contains("not a pcap or pcapng capture"), "{ran:?}");
}

#[rstest]
fn a_block_that_is_shorter_than_its_own_frame_ends_the_capture(
    #[values(1, 3, 6, 0x8000_0001)] kind: u32,
    #[values(0, 4, 11)] length: u32,
) {
    let sound = pcapng(Link::Ethernet, &Sender::default().packets(&job(Protocol::Binary).concat(), 400));
    let summary = of_bytes(&[&sound[..], &kind.to_le_bytes(), &length.to_le_bytes(), &[0; 64]].concat()).unwrap();
    assert_eq!((methods(&summary), summary.skipped.truncated_files), (JOB.into(), 1));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn counts_do_not_depend_on_how_segments_arrive(
        size in 1..80_usize,
        first_sequence: u32,
        compact: bool,
        swaps: Vec<(Index, Index)>,
        resent_size in 1..80_usize,
        resent: Vec<Index>,
    ) {
        let sender = Sender { first_sequence, ..Sender::default() };
        let stream = job(if compact { Protocol::Compact } else { Protocol::Binary }).concat();
        let (mut packets, again) = (sender.packets(&stream, size), sender.packets(&stream, resent_size));
        packets.extend(resent.iter().map(|index| index.get(&again).clone()));
        let after_syn = &mut packets[1..];
        for (one, other) in swaps {
            after_syn.swap(one.index(after_syn.len()), other.index(after_syn.len()));
        }
        let summary = read(&packets);
        prop_assert_eq!((methods(&summary), summary.skipped), (JOB.into(), Skipped::default()));
    }

    #[test]
    fn a_damaged_capture_gives_what_can_be_read(ng: bool, damage in prop::collection::vec(any::<(Index, u8)>(), 0..8), cut: Index) {
        let packets = Sender::default().packets(&job(Protocol::Binary).concat(), 40);
        let mut file = if ng { pcapng(Link::Any2, &packets) } else { pcap(Link::Ethernet, &packets, WHOLE) };
        let cut_short = of_bytes(&file[..cut.index(file.len())]);
        prop_assert!(cut_short.map_or(cut.index(file.len()) < 28, |summary| summary.packets < packets.len() as u64));
        for (index, byte) in damage {
            *index.get_mut(&mut file) = byte;
        }
        prop_assert!(of_bytes(&file).map_or(true, |summary| summary.calls <= 5));
    }
}

#[test]
fn a_whole_capture_passes_a_target_that_has_its_methods() {
    let file = pcap(Link::Ethernet, &Sender::default().packets(&job(Protocol::Binary).concat(), 1400), WHOLE);
    assert_eq!(inventory(&file, &["--target", "builtin:3.1"]).code, 0);
}
