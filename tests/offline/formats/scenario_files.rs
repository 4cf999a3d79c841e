//! Scenarios and goldens as people save and mistype them.

use hms_compat::check::scenario::Scenario;
use hms_compat::protocol::idl::Data;
use proptest::prelude::*;
use rstest::rstest;

use super::wire::seeded;
use crate::binary::compat;
use crate::replay::workspace::{ORDERS, READ_ORDERS, Workspace};

const SCENARIO: &str = "# Größe\nclient: 2.3\nsteps:\n  - call: get_database # why\n    args: {name: größe}\n    expect: {throws: NoSuchObjectException}\n";

#[rstest]
#[case::crlf(SCENARIO.replace('\n', "\r\n").into_bytes())]
#[case::bom(format!("\u{feff}{SCENARIO}").into_bytes())]
#[case::bom_before_a_key(format!("\u{feff}version: 1\n{SCENARIO}").into_bytes())]
#[case::utf16(format!("\u{feff}{SCENARIO}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
#[case::document_markers(format!("---\n{SCENARIO}...\n").into_bytes())]
fn a_scenario_is_read_as_it_was_saved(#[case] bytes: Vec<u8>) {
    let ran = Workspace::with_text(bytes).run(&["--trace"]);
    assert!(ran.code == 0 && ran.stderr.contains("args: {name: \"größe\"}"), "{ran:?}");
}

#[rstest]
fn a_scalar_stays_the_text_that_was_typed(
    #[values("007", "no", "1.50", "0x1F", "1e3", "True", "2026-01-02", "+5", "99999999999999999999")] text: &str,
) {
    let yaml = format!(
        "client: hive-2.3\nsteps:\n  - {{call: get_partition, args: {{db_name: &x {text}, part_vals: [1, *x, {text}]}}}}"
    );
    let args = &Scenario::parse("", "", &yaml, None).unwrap().steps[0].call.args;
    assert_eq!((args.text("db_name"), args.get("part_vals")), (Some(text), Some(&Data::list(["1", text, text]))));
}

#[rstest]
#[case(
    "  - call: get_tabel\n",
    "3: unknown method \"get_tabel\" (a fork's own methods need --idl FILE); did you mean \"get_table\"?"
)]
#[case("  - call: get_catalogs\n", "3: hive-2.3 has no method get_catalogs")]
#[case(
    "  - call: get_table\n    args:\n      dbName: x\n",
    "5: unknown get_table field \"dbName\"; did you mean \"dbname\"?"
)]
#[case("  - call: get_table\n    arg: {}\n", "4: unknown key \"arg\"; did you mean \"args\"?")]
#[case("  - call: get_table\n    args: {}\n    args: {}\n", "5: the key \"args\" appears twice")]
#[case("  - call: get_table\n    args: {dbname: '${bd}'}\n", "4: no earlier step keeps ${bd}")]
#[case("  - call: get_table\n    args: {dbname: ${db}}\n", "4: ")]
#[case("  - call: get_partitions\n    args: {max_parts: 70000}\n", "4: 70000 does not fit an i16")]
#[case(
    "  - call: lock\n    args: {rqst: {component: [{type: EXCLUSIV}]}}\n",
    "4: unknown LockType \"EXCLUSIV\"; did you mean \"EXCLUSIVE\"?"
)]
#[case("  - call: lock\n    keep: {id: lockId}\n", "4: LockResponse has no field \"lockId\"; did you mean \"lockid\"?")]
#[case("  - call: get_table\n\targs: {}\n", "4: ")]
#[case(
    "  - call: getName\nversion: 3\nshiny: true\n",
    "4: this file has format version 3, and this compat reads up to 2; upgrade compat"
)]
#[case("  - call: getName\n    recorded: succeded\n", "4: unknown ending \"succeded\"; did you mean \"succeeded\"?")]
#[case("", "1: there are no steps")]
fn a_mistake_is_shown_with_its_line(#[case] steps: &str, #[case] message: &str) {
    let ran = Workspace::with_steps(&[steps]).run(&[]);
    assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(&format!("case.yaml:{message}")), "{ran:?}");
}

#[rstest]
#[case::aliases(format!("a: &a [{}]\nb: &b [{}]\nc: [{}]", "x, ".repeat(2000), "*a, ".repeat(2000), "*b, ".repeat(50)), "aliases make this file too large")]
#[case::brackets("[".repeat(100_000), "nest more than 128 deep")]
#[case::size(format!("# {}", "x".repeat(2 << 20)), "larger than 1048576 bytes")]
fn a_file_that_would_take_too_much_is_refused(#[case] text: String, #[case] message: &str) {
    let ran = Workspace::with_text(text).run(&["--max-file-size", "1M"]);
    assert!(ran.code == 2 && ran.stderr.contains(message), "{ran:?}");
}

#[rstest]
#[case::crlf(|text: String| text.replace('\n', "\r\n"), 0, "Compatible")]
#[case::bom(|text: String| format!("\u{feff}{text}"), 0, "Compatible")]
#[case::another_value(|text: String| text.replace("team: sales", "team: other"), 1, "parameters[team]")]
#[case::newer(|text: String| text.replace("version: 3", "version: 4"), 2, "upgrade compat")]
#[case::cut_short(|text: String| text[..text.find("- call: get_table").unwrap()].into(), 2, "step 2 has no entry")]
#[case::for_other_steps(|text: String| text.replace("call: get_table", "call: get_tables"), 2, "case.snap:11: the scenario has changed")]
#[case::misspelt(|text: String| text.replace("tableType", "tableTyp"), 2, "did you mean \"tableType\"")]
#[case::empty(|_| String::new(), 2, "case.snap")]
fn a_golden_is_read_as_it_was_saved_or_refused(
    #[case] edit: fn(String) -> String,
    #[case] code: i32,
    #[case] says: &str,
) {
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS]);
    std::fs::write(workspace.golden(), edit(std::fs::read_to_string(workspace.golden()).unwrap())).unwrap();
    let ran = workspace.run(&[]);
    assert!(ran.code == code && format!("{}{}", ran.stdout, ran.stderr).contains(says), "{ran:?}");
}

#[test]
fn a_missing_golden_is_no_pass() {
    let ran = Workspace::with_steps(&[ORDERS]).run(&[]);
    assert!(ran.code == 2 && ran.stderr.contains("hive-2.3/case has no golden"), "{ran:?}");
}

#[rstest]
#[case(&["run", "--client", "sprak-3.5"], "did you mean \"spark-3.5\"")]
#[case(&["run", "nothing-is-called-this"], "no selected scenario matches")]
#[case(&["run", "reads", "--target", "builtin:9"], "9")]
#[case(&["run", "reads", "--target", "host:port"], "host:port")]
#[case(&["run", "--scenarios", "no/such/folder"], "no/such/folder")]
#[case(&["run", "--tagret", "x"], "--target")]
#[case(&["run", "--client", "trino", "--read-only"], "is left out")]
fn bad_usage_exits_2(#[case] args: &[&str], #[case] says: &str) {
    let ran = compat(args);
    assert!(ran.code == 2 && ran.stderr.contains(says), "{ran:?}");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_scenario_is_read_or_refused_with_a_reason(at in any::<prop::sample::Index>(), cut in 0..6_usize, junk in "[-:{}\\[\\]&*!$#'\"\n é]{0,4}") {
        let mut text: Vec<_> = format!("client: hive-2.3\nsteps:{ORDERS}{READ_ORDERS}").chars().collect();
        let at = at.index(text.len() - cut);
        text.splice(at..at + cut, junk.chars());
        let outcome = Scenario::parse("file", "topic", &String::from_iter(text), None);
        prop_assert!(outcome.err().is_none_or(|error| error.file == "file" && !error.problem.is_empty()));
    }
}

#[rstest]
#[case::alias_of_itself("steps: &all [*all]\n", "1: unknown anchor")]
#[case::two_documents("client: hive-2.3\n---\nsteps: []\n", "3: the file holds more than one document")]
#[case::control_character("client: hive-2.3\n\nsteps: [\u{1}]\n", "3: control characters are not allowed")]
#[case::after_other_scripts("description: 订单 📦\nclient: hive-2.3\nsteps:\n- call: get_tabel\n", "4: unknown method")]
fn the_line_of_a_fault_is_known_wherever_the_parser_meets_it(#[case] text: &str, #[case] words: &str) {
    let error = hms_compat::check::scenario::Scenario::parse("case.yaml", "case", text, None).unwrap_err().to_string();
    assert!(error.starts_with(&format!("case.yaml:{words}")), "{error}");
}
