//! The partition filter language, wildcards and serialized expressions.

use hms_compat::hive::filter::{Filter, Grammar, ValueKind, kryo, translate_like};
use hms_compat::hive::pattern::{Like, NamePattern, jdo_to_like};
use hms_compat::protocol::idl::{Data, Reply};
use hms_compat::{Options, record};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rstest::rstest;

use super::{DB, start, table, values};

const NULL: &str = "__HIVE_DEFAULT_PARTITION__";

fn select(filter: &str) -> Reply {
    let (_server, mut client) = start(Options::default());
    let rows = ["10/10/2024-10-01", "9/9/2024-9-30", &format!("x/{NULL}/{NULL}")];
    client.create(&table("events", &["s string", "n int", "d date"]), &rows);
    client.call(
        "get_partitions_by_filter_req",
        record! { req: record! { dbName: DB, tblName: "events", filter: filter } },
    )
}

#[rstest]
#[case("", "10 9 x")]
#[case("n < 10", "9")]
#[case("s < '9'", "10")]
#[case("10 > N", "9")]
#[case("n != 9", "10")]
#[case("n = '__HIVE_DEFAULT_PARTITION__'", "x")]
#[case("d < 2024-10-01", "9")]
#[case("d = date '2024-09-30'", "9")]
#[case("n not between -5 and 9", "10")]
#[case("(n) not in (9, 11)", "10")]
#[case("(struct(s, n)) in (const struct('9', 9), const struct('10', 11))", "9")]
#[case("s = 'x' or s = '9' and n = 10", "x")]
#[case("(s = 'x' or `s` = \"9\") and n = 9", "9")]
fn filters_compare_by_type(#[case] filter: &str, #[case] expected: &str) {
    let found = values(select(filter).value().unwrap());
    assert_eq!(Vec::from_iter(found.iter().map(|row| row.split('/').next().unwrap())).join(" "), expected);
}

#[rstest]
#[case("n = 'nine'", "the type of n does not fit")]
#[case("s = 9", "the type of s does not fit")]
#[case("n like '9'", "LIKE needs a string")]
#[case("id = 1", "id is not a partitioning key")]
#[case("s = 'open", "a quote is not closed")]
#[case("n = 1 and", "expected a column at the end")]
#[case("n = 1)", "expected the end at )")]
fn a_bad_filter_says_why(#[case] filter: &str, #[case] problem: &str) {
    let reply = select(filter).to_string();
    assert!(reply.starts_with("MetaException") && reply.contains(problem), "{reply}");
}

#[test]
fn nesting_is_limited_and_length_is_not() {
    let nested = |depth| format!("{}n = 9{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(select(&nested(500)).value().unwrap().items().len(), 1);
    assert!(select(&nested(100_000)).to_string().contains("nested more than 500 deep"));
    assert_eq!(select(&vec!["n = 9"; 50_000].join(" or ")).value().unwrap().items().len(), 1);
}

#[test]
fn many_wildcards_do_not_multiply() {
    assert!(!Like::new(&"a%".repeat(200)).matches(&"a".repeat(199)));
}

#[rstest]
#[case("*", "orders sales_1 salesx1")]
#[case("SALES_*", "sales_1")]
#[case("sales.1|order", "sales_1 salesx1")]
#[case("sales%", "")]
fn name_patterns(#[case] pattern: &str, #[case] expected: &str) {
    let pattern = NamePattern::new(Some(pattern));
    assert_eq!(
        Vec::from_iter(["orders", "sales_1", "salesx1"].into_iter().filter(|name| pattern.matches(name))).join(" "),
        expected
    );
}

/// Four expressions as the classes of Hive 2.3.10 serialize them, and the same four from 4.2.0.
fn serialized() -> Vec<(&'static str, Vec<u8>)> {
    let lines = include_str!("kryo.txt").lines().map(|line| line.split_once('\t').unwrap());
    let byte = |hex: &[u8]| u8::from_str_radix(std::str::from_utf8(hex).unwrap(), 16).unwrap();
    lines.map(|(filter, hex)| (filter, hex.as_bytes().chunks(2).map(byte).collect())).collect()
}

#[test]
fn serialized_expressions_read_as_filters() {
    assert_eq!(serialized().len(), 8);
    for (filter, bytes) in serialized() {
        assert_eq!(kryo::to_filter(&bytes).as_deref(), Some(filter));
        assert!((0..bytes.len()).all(|length| kryo::to_filter(&bytes[..length]).is_none()));
    }
}

#[test]
fn an_expression_that_needs_java_is_left_to_the_client_and_drops_nothing() {
    let (_server, mut client) = start(Options::default());
    client.create(&table("events", &["day string"]), &["mon", "tue"]);
    let expression = Data::from_bytes(b"\x01\x00com.example.Ud\xe6\x01".into());
    let reply = client.get(
        "get_partitions_by_expr",
        record! { req: record! { dbName: DB, tblName: "events", expr: &expression, maxParts: 1 } },
    );
    assert_eq!((reply.items("partitions").len(), reply.flag("hasUnknownPartitions")), (2, true));
    let parts = record! { exprs: vec![record! { expr: expression }] };
    assert_eq!(
        client.throws("drop_partitions_req", record! { req: record! { dbName: DB, tblName: "events", parts: parts } }),
        "MetaException"
    );
}

const ROWS: std::ops::Range<i64> = -3..12;

/// A filter on `n`, and for each of [`ROWS`] whether it holds.
fn condition() -> impl Strategy<Value = (String, Vec<bool>)> {
    let leaf = (0..9usize, ROWS, ROWS).prop_map(|(form, a, b)| {
        let (text, holds): (_, &dyn Fn(i64) -> bool) = match form {
            0 => (format!("n={a}"), &|n| n == a),
            1 => (format!("n <> {a}"), &|n| n != a),
            2 => (format!("n < {a}"), &|n| n < a),
            3 => (format!("{a} <= n"), &|n| a <= n),
            4 => (format!("{a}>n"), &|n| a > n),
            5 => (format!("n BETWEEN {a} AND {b}"), &|n| a <= n && n <= b),
            6 => (format!("n not between {a} and {b}"), &|n| n < a || b < n),
            7 => (format!("(n) in ({a},{b})"), &|n| n == a || n == b),
            _ => (format!("(n) not in ({a}, {b})"), &|n| n != a && n != b),
        };
        (text, ROWS.map(holds).collect())
    });
    leaf.prop_recursive(5, 32, 3, |inner| {
        (inner.clone(), inner.clone(), inner).prop_map(|(a, b, c): ((_, Vec<bool>), _, _)| {
            let holds = (0..a.1.len()).map(|row| a.1[row] || b.1[row] && c.1[row]).collect();
            (format!("({} or {} and {})", a.0, b.0, c.0), holds)
        })
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_filter_means_what_it_says((text, expected) in condition()) {
        let filter = Filter::parse(&text, Grammar::Modern, &|_| Ok(((), ValueKind::Integer))).unwrap();
        prop_assert_eq!(Vec::from_iter(ROWS.map(|n| filter.holds(&|()| Some(n.to_string().into())))), expected);
    }

    #[test]
    fn translation_keeps_a_filter_valid_or_invalid(text in r#"(p like |p = |[()'"`\\é,]|'[.*%\\é'"]{0,3}'| and | in |struct|-?[0-9]){0,8}"#) {
        let parses = |text: &str| Filter::parse(text, Grammar::Modern, &|_| Ok(((), ValueKind::Anything))).is_ok();
        prop_assert_eq!(parses(&translate_like(&text, |_| true)), parses(&text));
        prop_assert_eq!(translate_like(&text, |_| false), text);
    }

    #[test]
    fn an_old_pattern_matches_as_the_regular_expression_that_it_is(pattern in r"([abé%_]|\.|\.\*|\\\.){0,6}", text in "[abé%_.]{0,5}") {
        let regex = regex_lite::Regex::new(&format!("^{pattern}$")).unwrap();
        prop_assert_eq!(Like::new(&jdo_to_like(&pattern)).matches(&text), regex.is_match(&text));
    }

    #[test]
    fn a_damaged_expression_gives_a_bounded_filter_or_none(which in 0..8usize, damage in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let mut bytes = serialized().swap_remove(which).1;
        for (place, byte) in damage {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        prop_assert!(kryo::to_filter(&bytes).is_none_or(|filter| filter.len() < 1000));
    }
}
