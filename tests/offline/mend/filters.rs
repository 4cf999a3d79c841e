use std::borrow::Cow;

use hms_compat::hive::filter::{Filter, Grammar, ValueKind};
use proptest::prelude::*;
use rstest::rstest;

use super::*;

fn bridged() -> Bridged {
    Bridged::to(|_, _| DONE)
}

fn passed(bridged: &mut Bridged, filter: &str) -> String {
    bridged.call("get_partitions_by_filter", record! { db_name: "d", tbl_name: "t", filter: filter, max_parts: 5 });
    assert_eq!(bridged.server.calls.len(), 1);
    let args = bridged.sent("get_partitions_by_filter").remove(0);
    assert_eq!(args.int("max_parts"), Some(5));
    args.text("filter").unwrap().into()
}

#[rstest]
#[case("m = 6", "(m >= 6 and m <= 6)", Mend::PaddedNumberMissed)]
#[case("-6 = m or 7 < m", "((m >= -6 and m <= -6) or m > 7)", Mend::PaddedNumberMissed)]
#[case("(m) in (1, 2)", "((m >= 1 and m <= 1) or (m >= 2 and m <= 2))", Mend::PaddedNumberMissed)]
#[case("d = 2024-01-05", "(d >= 2024-01-05 and d <= 2024-01-05)", Mend::PaddedNumberMissed)]
#[case("d = '2024-01-05'", "(d >= '2024-01-05' and d <= '2024-01-05')", Mend::PaddedNumberMissed)]
#[case("d = DATE '2024-01-05'", "(d >= DATE '2024-01-05' and d <= DATE '2024-01-05')", Mend::PaddedNumberMissed)]
#[case("p != 'us_east'", "(p < 'us_east' or p > 'us_east')", Mend::UnequalDropsNeighbours)]
#[case("p <> '50%'", "(p < '50%' or p > '50%')", Mend::UnequalDropsNeighbours)]
#[case(r#"p != "o'b/c""#, r#"(p < "o'b/c" or p > "o'b/c")"#, Mend::UnequalDropsNeighbours)]
#[case("(p) not in ('a', 'a_')", "(p != 'a' and (p < 'a_' or p > 'a_'))", Mend::UnequalDropsNeighbours)]
#[case("p = ''", "(p >= '' and p <= '')", Mend::EmptyTextFilterRefused)]
#[case("Date > 'a' and p = 'date'", "(`Date` > 'a' and p = 'date')", Mend::ReservedKeyName)]
#[case("timestamp between 1 and 2", "(`timestamp` >= 1 and `timestamp` <= 2)", Mend::ReservedKeyName)]
#[case("(true) in ('a')", "`true` = 'a'", Mend::ReservedKeyName)]
#[case("p like 'a_.*'", r"p like 'a\_%'", Mend::LikePatterns)]
fn rewrites(#[case] sent: &str, #[case] expected: &str, #[case] mend: Mend) {
    let mut all = bridged();
    assert_eq!(passed(&mut all, sent), expected);
    all.assert_mended(&[mend]);
    assert_eq!(passed(&mut bridged().without(mend), sent), sent);
}

#[rstest]
fn leaves_what_the_server_gets_right_or_has_to_refuse(
    #[values(
        "",
        "p  =  'us_east'",
        "p != 'east' AND m != 6",
        "m>=6 and m<=6",
        "(p) IN ('a', 'b')",
        "p = 'm = 6'",
        "p != '__HIVE_DEFAULT_PARTITION__'",
        "`date` > 'a'",
        "d > date '2024-01-05'",
        "m = 6 and",
        "p != 'a_"
    )]
    filter: &str,
) {
    let mut bridged = bridged();
    passed(&mut bridged, filter);
    bridged.assert_passed_on();
}

#[test]
fn the_deepest_filter_is_rewritten_and_a_deeper_one_passed_on() {
    let nested = |depth: usize| format!("{}m = 1{}", "(m > 2 or ".repeat(depth), ")".repeat(depth));
    assert!(passed(&mut bridged(), &nested(500)).contains("m >= 1 and m <= 1"));
    assert_eq!(passed(&mut bridged(), &nested(50_000)), nested(50_000));
}

#[test]
fn every_method_with_a_filter_on_partitions_is_mended() {
    let takes_filter = |fields: &[hms_compat::protocol::idl::Field]| fields.iter().any(|field| field.name == "filter");
    let mut tried = 0;
    for method in Idl::restored().methods.values().filter(|method| method.name.contains("part")) {
        let filter = record! { filter: "m = 6" };
        let args = match method.args.fields.first().map(|field| (field.name, &field.ty)) {
            Some((name, hms_compat::protocol::idl::Type::Struct(index)))
                if takes_filter(&Idl::restored().structs[*index].fields) =>
            {
                Record::default().with(name, filter)
            }
            _ if takes_filter(&method.args.fields) => filter,
            _ => continue,
        };
        let mut bridged = bridged();
        bridged.call(method.name, args);
        let sent = Data::from(bridged.sent(method.name).remove(0));
        assert!(sent.any(&mut |value| value.as_text() == Some("(m >= 6 and m <= 6)")), "{}", method.name);
        tried += 1;
    }
    assert_eq!(tried, 5);
}

#[test]
fn hive_4s_client_keeps_its_patterns_and_its_errors() {
    let mut bridged = bridged().of_hive_4();
    for filter in ["p like 'a.*'", "p like 'a%'", "date > 'a'", "p = ''"] {
        assert_eq!(passed(&mut bridged, filter), filter);
    }
    assert_eq!(passed(&mut bridged, "m = 6"), "(m >= 6 and m <= 6)");
}

fn any_filter() -> impl Strategy<Value = String> {
    let term = prop_oneof![
        "(m|timestamp) (=|!=|<>|<|>=) -?0?[0-2]",
        "[0-2] (=|!=|<=|>) m",
        "(p|date) (=|!=|<) '[a_%/]{0,2}'",
        r"\(m\) (not )?in \([0-2], [0-2]\)",
        r"\(struct\(m, date\)\) (not )?in \(const struct\([0-2], 'a_?'\), const struct\([0-2], '_'\)\)",
        "m (not )?between [0-1] and [1-2]",
    ];
    term.prop_recursive(3, 12, 3, |inner| {
        (inner.clone(), "and|or", inner, any::<bool>()).prop_map(|(left, word, right, is_enclosed)| {
            if is_enclosed { format!("({left} {word} {right})") } else { format!("{left} {word} {right}") }
        })
    })
}

fn holds(filter: &str, number: &str, text: &str) -> bool {
    let resolve = |name: &str| {
        Ok(if matches!(name, "m" | "timestamp") { (number, ValueKind::Integer) } else { (text, ValueKind::Text) })
    };
    Filter::parse(filter, Grammar::Modern, &resolve).unwrap().holds(&|value| Some(Cow::from(*value)))
}

proptest! {
    #[test]
    fn a_rewritten_filter_means_the_same(filter in any_filter(), number in "0?[0-2]|null", text in "[a_%/]{0,2}") {
        let rewritten = passed(&mut bridged(), &filter);
        prop_assert_eq!(holds(&rewritten, &number, &text), holds(&filter, &number, &text), "{}", rewritten);
    }
}
