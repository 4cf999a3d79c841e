use std::io::Read;
use std::path::Path;
use std::time::Instant;

use hms_compat::check::golden::{Answer, Golden, Normaliser, Site, Volatile};
use hms_compat::check::judge::Judge;
use hms_compat::check::scenario::Scenario;
use hms_compat::protocol::idl::{Data, Idl, Method, Record, Reply};
use hms_compat::protocol::wire::{Frame, Header, Limits, Protocol, Scanner};
use hms_compat::record;
use serde_json::{Value, json};

/// Of a Parquet table with ten columns.
pub fn storage(location: &str) -> Record {
    let column = |number| record! { name: format!("column_{number}"), type: "bigint" };
    let serde = record! {
        serializationLib: "org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe",
        parameters: Data::map([("serialization.format", "1")]),
    };
    record! {
        cols: Data::list((0..10).map(column)),
        location: location,
        inputFormat: "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat",
        outputFormat: "org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat",
        compressed: false,
        numBuckets: -1,
        serdeInfo: serde,
        bucketCols: Data::list::<Data>([]),
        sortCols: Data::list::<Data>([]),
        parameters: Data::map::<Data, Data>([]),
    }
}

fn site() -> Site {
    let prefix = "compat_abcdefgh_00000".into();
    let warehouse = "hdfs://namenode:8020/warehouse".into();
    Site { prefix, warehouse, user: "compat".into(), catalog: "hive".into(), ..Site::default() }
}

fn method() -> (&'static Idl, &'static Method) {
    let idl = Idl::release("4.2").unwrap();
    (idl, idl.method("get_partitions").unwrap())
}

fn frame(numbers: std::ops::Range<usize>, rows: usize) -> Frame {
    let database = site().database(1);
    let partition = |number: usize| {
        let parameters = [
            ("numFiles", number % 7),
            ("numRows", rows + number),
            ("totalSize", number * 31),
            ("transient_lastDdlTime", 1_700_000_000),
        ];
        record! {
            values: vec![format!("{number:08}")],
            dbName: &database,
            tableName: "events",
            createTime: 1_700_000_000,
            lastAccessTime: 0,
            sd: storage(&format!("{}/events/day={number:08}", site().location_of(&database))),
            parameters: Data::map(parameters.map(|(key, value)| (key, value.to_string()))),
            catName: "hive",
        }
    };
    let (idl, method) = method();
    let reply = Reply::Success(Some(Data::list(numbers.map(partition))));
    idl.write_reply(method, &Header::call(method.name, 1), &reply, Protocol::Binary).unwrap()
}

pub fn write(partitions: usize, file: &Path) -> Value {
    let frame = frame(0..partitions, 0);
    std::fs::write(file, frame.bytes()).unwrap();
    json!({"bytes": frame.bytes().len()})
}

fn answer(frame: Frame) -> Answer {
    let (idl, method) = method();
    let reply = idl.read_reply(method, &frame);
    drop(frame);
    Normaliser::new(Volatile::shipped(), site()).normalise(method.name, reply, None).into()
}

/// Made in small batches, so that making it does not set the peak of memory.
fn golden(partitions: usize, rows: usize) -> Golden {
    let batch =
        |start| answer(frame(start..partitions.min(start + 1000), rows)).reply.value().unwrap().items().to_vec();
    let reply = Reply::Success(Some(Data::list((0..partitions).step_by(1000).flat_map(batch))));
    Golden { answers: vec![Some(Answer::from(reply))], ..Golden::default() }
}

fn peak_bytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<usize>().unwrap() * 1024
}

pub fn judge(partitions: usize, file: &Path, piece: usize, differing: bool) -> Value {
    let scenario = Scenario::parse("", "", "{client: hive-4.2, steps: [{call: get_partitions}]}", None).unwrap();
    let golden = golden(partitions, usize::from(differing));
    let volatile = Volatile::shipped();
    let mut file = std::io::BufReader::with_capacity(1 << 16, std::fs::File::open(file).unwrap());
    let golden_bytes = peak_bytes();
    let started = Instant::now();
    let mut scanner = Scanner::new(Limits::default());
    let mut buffer = Vec::new();
    let mut piece = vec![0; piece];
    let frame = loop {
        let count = file.read(&mut piece).unwrap();
        assert!(count > 0, "the reply ends early");
        buffer.extend_from_slice(&piece[..count]);
        if let Some(frame) = scanner.take(&mut buffer).unwrap() {
            break frame;
        }
    };
    let actual = answer(frame);
    let differences = Judge::new(&scenario, &golden, &volatile).step(0, &actual);
    let seconds = started.elapsed().as_secs_f64();
    assert_eq!(
        differences.iter().map(|difference| difference.count()).sum::<usize>(),
        if differing { partitions } else { 0 }
    );
    json!({"seconds": seconds, "peak_bytes": peak_bytes(), "golden_bytes": golden_bytes})
}
