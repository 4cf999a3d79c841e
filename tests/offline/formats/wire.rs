use hms_compat::protocol::idl::Idl;
use hms_compat::protocol::wire::{Frame, Header, Kind, Limits, Message, MessageKind, Protocol, Scanner, Value};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(9083), failure_persistence: None, ..ProptestConfig::default() }
}

fn value() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        any::<bool>().prop_map(Value::Bool),
        any::<i8>().prop_map(Value::I8),
        any::<i16>().prop_map(Value::I16),
        any::<i32>().prop_map(Value::I32),
        any::<i64>().prop_map(Value::I64),
        any::<f64>().prop_map(|number| Value::Double(number.to_bits())),
        vec(any::<u8>(), 0..8).prop_map(Value::Bytes),
        any::<String>().prop_map(|text| Value::text(&text)),
        "[-0-9.eno~#:\n\r\u{85} $'\"{}]{0,5}".prop_map(|text| Value::text(&text)),
    ];
    scalar.prop_recursive(4, 40, 18, |inner| {
        // A container's elements are all of the kind of its first.
        let alike = |mut items: Vec<Value>| {
            let kind = items.first().map_or(Kind::Bytes, Value::kind);
            items.retain(|item| item.kind() == kind);
            (kind, items)
        };
        let items = vec(inner.clone(), 0..18).prop_map(alike);
        prop_oneof![
            items.clone().prop_map(|(kind, items)| Value::List(kind, items)),
            items.clone().prop_map(|(kind, items)| Value::Set(kind, items)),
            (items.clone(), items).prop_map(|((key, keys), (value, values))| {
                match Vec::from_iter(keys.into_iter().zip(values)) {
                    entries if entries.is_empty() => Value::Map(Kind::Bytes, Kind::Bytes, entries),
                    entries => Value::Map(key, value, entries),
                }
            }),
            vec((-2..20_i16, inner), 0..4).prop_map(Value::Struct),
        ]
    })
}

pub fn fields() -> impl Strategy<Value = Vec<(i16, Value)>> {
    vec((prop_oneof![4 => 0..4_i16, 1 => any::<i16>()], value()), 0..4)
}

fn message() -> impl Strategy<Value = (Message, Protocol)> {
    let kind =
        prop::sample::select(vec![MessageKind::Call, MessageKind::Reply, MessageKind::Exception, MessageKind::Oneway]);
    let message = ("[a-z_]{1,20}", kind, any::<i32>(), fields())
        .prop_map(|(name, kind, seq, fields)| Message { header: Header { name, kind, seq }, fields });
    (message, prop::sample::select(vec![Protocol::Binary, Protocol::Compact]))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_message_survives_encoding((message, protocol) in message()) {
        let frame = Frame::parse(message.encode(protocol).bytes().to_vec(), Limits::default()).unwrap();
        prop_assert_eq!((frame.protocol(), frame.decode().unwrap()), (protocol, message));
    }

    #[test]
    fn the_end_of_a_message_is_found_however_the_bytes_arrive((message, protocol) in message(), piece in 1..9_usize) {
        let frame = message.encode(protocol);
        let (mut scanner, mut buffer, mut found) = (Scanner::new(Limits::default()), Vec::new(), Vec::new());
        for piece in frame.bytes().repeat(2).chunks(piece) {
            buffer.extend(piece);
            found.extend(std::iter::from_fn(|| scanner.take(&mut buffer).unwrap()));
        }
        prop_assert_eq!(found, [frame.clone(), frame]);
    }

    #[test]
    fn damaged_bytes_are_refused_or_read_to_their_end((message, protocol) in message(), damage in vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut bytes = message.encode(protocol).bytes().to_vec();
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        if let Ok(frame) = Frame::parse(bytes, Limits::default()) {
            let idl = Idl::restored();
            idl.read_reply(idl.method("get_table").unwrap(), &frame);
            if let Ok(message) = frame.decode() {
                prop_assert_eq!(message.encode(frame.protocol()).decode().unwrap(), message);
            }
        }
    }

    #[test]
    fn a_damaged_idl_is_refused_with_a_line_or_read(damage in vec((any::<prop::sample::Index>(), "[a-z<>{}()=:,1\"/*é ]{0,3}"), 1..4)) {
        let mut text: Vec<_> = "typedef list<A> L const i32 N = 1 enum E { X = 1 } struct A { 1: L a = [], 2: E e = E.X, 3: i32 n = N } service S { A f(1: map<string, L> m) throws (A a) }"
            .split(' ').map(String::from).collect();
        damage.into_iter().for_each(|(place, word)| *place.get_mut(&mut text) = word);
        prop_assert!(Idl::parse("x", &text.join(" ")).err().is_none_or(|error| error.line == Some(1)));
    }
}

#[test]
fn a_message_with_the_oldest_header_is_read() {
    let bytes = [&[0, 0, 0, 2][..], b"hi", &[1, 0, 0, 0, 7, 0]].concat();
    assert_eq!(
        Frame::parse(bytes, Limits::default()).unwrap().decode().unwrap(),
        Message { header: Header::call("hi", 7), fields: vec![] }
    );
}
