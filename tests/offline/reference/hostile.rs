//! Bad calls get an exception, bad bytes lose their own connection, and nobody else notices.

use std::io::Write;

use fastrand::Rng;
use hms_compat::protocol::idl::{Data, Idl, Need, Record, Reply, StructDef, StructKind, Type};
use hms_compat::protocol::wire::{Failure, Header, Message, Protocol, Value};
use hms_compat::{Limits, Options, record};
use rstest::rstest;

use super::{Client, DB, start, table};

fn raw(name: &str, fields: Vec<(i16, Value)>) -> Vec<u8> {
    Message { header: Header::call(name, 7), fields }.encode(Protocol::Binary).bytes().to_vec()
}

fn failure_code(client: &mut Client, bytes: &[u8]) -> Option<i32> {
    client.exchange(bytes).map(|reply| Failure::read(&reply).unwrap().code)
}

fn assert_serves(client: &mut Client) {
    assert_eq!(client.get("get_database", record! { name: DB }).text("name"), Some(DB));
}

#[test]
fn wrong_calls_keep_their_connection() {
    let (_server, mut client) = start(Options::default());
    assert_eq!(failure_code(&mut client, &raw("get_tabel", vec![])), Some(Failure::UNKNOWN_METHOD));
    let without_required = raw("get_table_req", vec![(1, Value::Struct(vec![]))]);
    assert_eq!(failure_code(&mut client, &without_required), Some(Failure::PROTOCOL_ERROR));
    assert_eq!(client.throws("get_table_req", Record::default()), "MetaException");
    assert_eq!(client.throws("get_table", record! { dbname: DB }), "MetaException");
    assert_eq!(client.throws("get_database", record! { name: Data::Raw(Box::new(Value::I32(5))) }), "MetaException");
    assert_eq!(client.throws("get_database", record! { name: Data::from_bytes(vec![0xff]) }), "MetaException");
    assert_serves(&mut client);
}

#[test]
fn arguments_that_are_not_thrift_are_answered_only_for_a_known_method() {
    let (_server, mut client) = start(Options::default().surface("4.2"));
    let broken = |name| {
        let mut bytes = raw(name, vec![]);
        bytes.pop();
        [bytes, vec![15, 0x7f, 0, 11, 0xff, 0xff, 0xff, 0xff]].concat()
    };
    assert_eq!(failure_code(&mut client, &broken("get_table_req")), Some(Failure::PROTOCOL_ERROR));
    assert_serves(&mut client);
    assert_eq!(failure_code(&mut client, &broken("get_table")), None);
}

#[test]
fn a_message_past_the_limit_is_refused_before_it_arrives() {
    let mut limits = Limits::default();
    limits.message_bytes = 4096;
    let (server, mut bystander) = start(Options::default().limits(limits));
    let huge = raw("get_database", vec![(1, Value::Bytes(vec![b'x'; 1 << 20]))]);
    assert_eq!(failure_code(&mut Client::new(server.address(), "4.2"), &huge[..100]), Some(Failure::PROTOCOL_ERROR));
    assert_serves(&mut bystander);
}

#[test]
fn clients_that_misbehave_disturb_nobody() {
    let (server, mut bystander) = start(Options::default());
    let connect = || Client::new(server.address(), "3.1");
    let call = bystander.frame("create_table", &record! { tbl: table("orders", &[]) });
    let (start, rest) = call.bytes().split_at(30);

    let _silent = connect();
    let mut stalled = connect();
    stalled.stream.write_all(start).unwrap();
    connect().stream.write_all(start).unwrap();
    for nonsense in [&b"GET / HTTP/1.1\r\n\r\n"[..], &[0xff; 64], &[0x16, 3, 1, 2, 0, 1, 0, 1]] {
        assert_eq!(connect().exchange(nonsense), None);
    }
    // Closing with a reply unread resets the connection.
    let mut resetting = connect();
    resetting.stream.write_all(&raw("get_all_databases", vec![])).unwrap();
    resetting.stream.peek(&mut [0]).unwrap();
    drop(resetting);
    // This one never reads, so the server's writes to it come to block.
    let mut deaf = connect();
    bystander.ok("create_database", record! { database: record! { name: "big", description: "x".repeat(1 << 20) } });
    deaf.stream.write_all(&raw("get_database", vec![(1, Value::text("big"))]).repeat(64)).unwrap();

    for byte in rest {
        assert_serves(&mut bystander);
        stalled.stream.write_all(&[*byte]).unwrap();
    }
    assert!(Failure::read(&stalled.receive().unwrap()).is_none());
    assert_eq!(bystander.table("orders").text("tableName"), Some("orders"));
}

/// Makes values of any type, from few enough names that calls meet each other's objects.
struct Maker(Rng);

impl Maker {
    fn fields(&mut self, def: &StructDef, depth: usize) -> Record {
        let member = (def.kind == StructKind::Union).then(|| self.0.usize(..def.fields.len()));
        let mut fields = Vec::new();
        for (index, field) in def.fields.iter().enumerate() {
            let likelihood = if field.need == Need::Optional { 4 } else { 15 };
            if member.map_or(field.need == Need::Required || depth < 5 && self.0.u8(..16) < likelihood, |member| {
                member == index
            }) {
                fields.push((field.name, self.value(&field.name.to_lowercase(), &field.ty, depth + 1)));
            }
        }
        fields.into_iter().collect()
    }

    fn value(&mut self, name: &str, ty: &Type, depth: usize) -> Data {
        let idl = Idl::restored();
        match ty {
            Type::Bool => self.0.bool().into(),
            Type::I8 | Type::I16 => self.0.i32(-2..4).into(),
            Type::I32 => self.0.choice([-1, 0, 1, 2, i32::MIN, i32::MAX]).unwrap().into(),
            Type::I64 => self.0.choice([-1, 0, 1, 2, i64::MIN, i64::MAX]).unwrap().into(),
            Type::Double => self.0.choice([0.0, 1.5, f64::NAN]).unwrap().into(),
            Type::String | Type::Binary => self.text(name).into(),
            Type::Enum(index) => self.0.choice(&idl.enums[*index].members).unwrap().0.into(),
            Type::Struct(index) => self.fields(&idl.structs[*index], depth).into(),
            Type::List(of) | Type::Set(of) => {
                Data::list((0..self.0.choice([0, 1, 1, 2]).unwrap()).map(|_| self.value(name, of, depth)))
            }
            Type::Map(key, of) => {
                Data::map((0..self.0.u8(..3)).map(|_| (self.value("key", key, depth), self.value(name, of, depth))))
            }
        }
    }

    fn text(&mut self, name: &str) -> &'static str {
        let fitting: [(&str, &[&str]); 9] = [
            ("cat", &["hive"]),
            ("db", &[DB]),
            ("type", &["int", "string", "MANAGED_TABLE"]),
            ("t", &["orders", "plain"]),
            ("location", &["/a", "/a/b"]),
            ("col", &["id", "at"]),
            ("filter", &["p = 'a'", "p like 'é.*'"]),
            ("key", &["p", "transactional", "EXTERNAL"]),
            ("", &["a", "p", "p=a", "true", "orders"]),
        ];
        let odd = ["", " ", "@", "@#", "é%", "%é", "..", "a.b", "p=", "=/=", "\\", "0,9:+-", "\u{1}\0", "s3://", "{}"];
        let fitting = fitting.iter().find(|(start, _)| name.starts_with(start)).unwrap().1;
        let choices = if self.0.u8(..8) == 0 { &odd[..] } else { fitting };
        self.0.choice(choices).unwrap()
    }
}

#[rstest]
fn no_arguments_break_a_handler(#[values(1, 2, 3)] seed: u64) {
    let (server, mut client) = start(Options::default());
    let mut maker = Maker(Rng::with_seed(seed));
    for method in Idl::restored().methods.values().filter(|method| !method.oneway) {
        client.call("create_database", record! { database: record! { name: DB } });
        client.call("create_table", record! { tbl: table("plain", &[]) });
        client.call("create_table", record! { tbl: table("orders", &["p string"]) });
        client.call("append_partition", record! { db_name: DB, tbl_name: "orders", part_vals: vec!["a"] });
        for round in 0..12 {
            let args = if round == 0 { Record::default() } else { maker.fields(&method.args, 0) };
            // An exception that the method does not declare is a bare "Internal error", as in Hive.
            // A panic, or a reply that does not fit the IDL, has a cause after a colon.
            let is_broken = match client.call(method.name, args.clone()) {
                Reply::Failure(failure) => {
                    failure.code == Failure::UNKNOWN_METHOD || failure.message.contains(&format!("{}: ", method.name))
                }
                Reply::Unreadable(unreadable) => !unreadable.path.is_empty(),
                Reply::Closed => {
                    client = Client::new(server.address(), "restored");
                    round == 0 || !include_str!("../../../rules/hang-ups.yaml").contains(method.name)
                }
                _ => false,
            };
            assert!(!is_broken, "{}({args:?}): {}", method.name, client.call(method.name, args.clone()));
        }
    }
}
