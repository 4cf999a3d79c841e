//! The rows of a listing share what they repeat, and that changes nothing in what is read or judged.

use hms_compat::check::golden::{Normaliser, Site, Volatile};
use hms_compat::protocol::idl::{Data, Idl, Reply};
use hms_compat::protocol::wire::{Header, Protocol};
use hms_compat::record;
use proptest::collection::vec;
use proptest::prelude::*;

use super::wire::seeded;

/// From few values, so that neighbours are often alike.
fn partition() -> impl Strategy<Value = Data> {
    let key = prop_oneof![Just("transient_lastDdlTime"), Just("path"), Just("password")];
    let parameters = || vec((key.clone(), "1700000000|file:/w/x"), 0..2).prop_map(Data::map);
    (vec("[ab]", 0..2), parameters(), parameters(), any::<bool>()).prop_map(|(columns, own, serde, compressed)| {
        let columns = Data::list(columns.into_iter().map(|name| record! { name: name }));
        let storage = record! { cols: columns, compressed: compressed, serdeInfo: record! { parameters: serde } };
        record! { sd: storage, parameters: own }.into()
    })
}

fn read_and_normalise(rows: &[Data], protocol: Protocol) -> [Vec<Data>; 2] {
    let idl = Idl::release("2.3").unwrap();
    let (method, sent) = (idl.method("get_partitions").unwrap(), Reply::Success(Some(Data::list(rows))));
    let frame = idl.write_reply(method, &Header::call(method.name, 1), &sent, protocol).unwrap();
    let mut normaliser = Normaliser::new(Volatile::shipped(), Site { warehouse: "file:/w".into(), ..Site::default() });
    let normalised = normaliser.normalise(method.name, idl.read_reply(method, &frame), None);
    [idl.read_reply(method, &frame), normalised].map(|reply| reply.value().unwrap().items().to_vec())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_row_reads_as_it_would_alone(rows in vec(partition(), 8..40), compact: bool) {
        let protocol = if compact { Protocol::Compact } else { Protocol::Binary };
        let [read, normalised] = read_and_normalise(&rows, protocol);
        prop_assert_eq!(&read, &rows);
        let alone = rows.chunks(1).flat_map(|row| read_and_normalise(row, protocol)[1].clone());
        prop_assert_eq!(normalised, Vec::from_iter(alone));
    }
}

#[test]
fn columns_that_all_rows_repeat_are_held_once() {
    let row =
        |day: i32| record! { createTime: day, sd: record! { cols: vec![record! { name: "id" }], numBuckets: day } };
    for rows in read_and_normalise(&Vec::from_iter((0..10).map(row).map(Data::from)), Protocol::Binary) {
        let columns = |row: &Data| row.as_record().unwrap().record("sd").unwrap().items("cols").as_ptr();
        assert!(rows.iter().all(|row| columns(row) == columns(&rows[0])));
    }
}
