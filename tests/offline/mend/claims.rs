use rstest::rstest;

use super::*;

type Call = (&'static str, Record);

fn table(database: &str, name: &str) -> Record {
    record! { dbName: database, tableName: name, tableType: "VIRTUAL_VIEW" }
}

fn drop_table(name: &str) -> Call {
    ("drop_table", record! { dbname: "d", name: name, deleteData: true })
}

fn drop_database() -> Call {
    ("drop_database_req", record! { req: record! { name: "d", deleteData: true } })
}

fn create(database: &str, name: &str) -> Call {
    ("create_table", record! { tbl: table(database, name) })
}

fn alter(from: &str, to: &str) -> Call {
    ("alter_table", record! { dbname: "d", tbl_name: from, new_tbl: table("d", to) })
}

fn exchange() -> Call {
    ("exchange_partitions", record! { source_db: "d", source_table_name: "t" })
}

#[rstest]
#[case(drop_table("t"), alter("u", "T"), true)]
#[case(drop_table("t"), alter("t", "t"), true)]
#[case(drop_table("t"), create("@hive#D", "t"), true)]
#[case(alter("t", "t"), drop_table("t"), true)]
#[case(drop_database(), create("d", "t"), true)]
#[case(alter("t", "u"), ("alter_database", record! { dbname: "d" }), true)]
#[case(exchange(), ("add_partitions", Record::default()), true)]
#[case(drop_table("t"), drop_table("t"), false)]
#[case(drop_table("t"), create("d", "u"), false)]
#[case(drop_database(), create("e", "t"), false)]
#[case(alter("t", "t"), alter("t", "t"), false)]
#[case(("add_partitions", Record::default()), ("add_partitions", Record::default()), false)]
fn a_call_waits_only_for_one_whose_check_it_could_spoil(
    #[case] first: Call,
    #[case] second: Call,
    #[case] waits: bool,
) {
    let hive = |method, args: &Record| match method {
        "get_table_req" => ok(record! { table: table("d", "t") }),
        "get_partitions_ps" => ok(Data::list::<Data>([])),
        _ => locations::hive(method, args),
    };
    let idl = Idl::restored();
    let frame = |(method, args): Call| idl.write_call(&idl.methods[method], &args, 1, Protocol::Binary).unwrap();
    let (first, second, mender) = (frame(first), frame(second), Mender::new(Policy::default()));
    let (mut one, mut other) = (Bridged::to(hive).server, Bridged::to(hive).server);
    let in_flight = mender.answer(&mut one, &first).now_or_never().unwrap().unwrap();
    let mut next = Box::pin(mender.answer(&mut other, &second));
    assert_eq!((&mut next).now_or_never().is_none(), waits);
    drop(in_flight);
    assert!(!waits || next.now_or_never().is_some());
}
