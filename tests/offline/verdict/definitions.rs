//! Causes that are told from the tables and functions that a scenario has sent.

use rstest::rstest;

use super::diagnosis::diagnoses;
use super::{hive, play, scenario};

/// What the last of `steps` is put down to. All the steps before it succeed on both servers.
fn causes(steps: &[&str], expected: &str, actual: &str, release: &'static str) -> Vec<String> {
    let replies = |last| [vec!["returns: void"; steps.len() - 1], vec![last]].concat();
    let found = diagnoses(&play(&scenario(steps), &replies(expected), &replies(actual), &hive(release)));
    found.into_iter().map(|name| if name.starts_with('~') { "?".into() } else { name }).collect()
}

fn create(fields: &str) -> String {
    format!("{{call: create_table, args: {{tbl: {{dbName: d, {fields}}}}}}}")
}

fn alter(fields: &str) -> String {
    format!("{{call: alter_table, args: {{dbname: d, tbl_name: t, new_tbl: {{dbName: d, {fields}}}}}}}")
}

#[rstest]
#[case::from_string("string", "double", "text-to-double-refused")]
#[case::from_varchar("VARCHAR(10)", "double", "text-to-double-refused")]
#[case::from_a_number("float", "double", "?")]
#[case::to_another_type("char(3)", "string", "?")]
fn a_refused_change_is_explained_only_from_text_to_double(#[case] from: &str, #[case] to: &str, #[case] cause: &str) {
    let table = |ty| format!("tableName: t, sd: {{cols: [{{name: a, type: string}}, {{name: b, type: '{ty}'}}]}}");
    let refusal = "throws: InvalidOperationException, message: Columns have types incompatible with the existing ones";
    assert_eq!(causes(&[&create(&table(from)), &alter(&table(to))], "returns: void", refusal, "4.2.0"), [cause]);
}

#[rstest]
#[case::too_long(257, r#"" in column "COMMENT""#, "4.2.0", "long-comment-refused")]
#[case::a_message_that_is_cut_short(900, "", "4.2.0", "long-comment-refused")]
#[case::short_enough(256, r#"" in column "COMMENT""#, "4.2.0", "?")]
#[case::another_column(257, r#"" in column "PARAM_KEY""#, "4.2.0", "?")]
#[case::a_fork_of_a_release_that_takes_it(257, r#"" in column "COMMENT""#, "4.0.1", "long-comment-refused")]
fn a_value_that_does_not_fit_is_explained_only_by_a_long_comment(
    #[case] length: usize,
    #[case] ending: &str,
    #[case] release: &'static str,
    #[case] cause: &str,
) {
    let create = create(&format!("tableName: t, sd: {{cols: [{{name: a, comment: {}}}]}}", "é".repeat(length)));
    let refusal = format!("throws: MetaException, message: 'Attempt to store value \"text{ending}'");
    assert_eq!(causes(&[&create], "returns: void", &refusal, release), [cause]);
}

#[rstest]
#[case::a_name("InvalidObjectException", "a-b is not a valid object name", true)]
#[case::a_column("InvalidObjectException", "Invalid column name: a-b", true)]
#[case::a_type("InvalidObjectException", "Invalid column type: variant", true)]
#[case::no_buckets("MetaException", "The table must be bucketed and stored as ORC", true)]
#[case::a_table_that_exists("AlreadyExistsException", "Table t already exists", false)]
#[case::a_missing_database("InvalidObjectException", "The database d does not exist", false)]
#[case::a_denial("MetaException", "Permission denied: user=ana", false)]
fn a_table_that_is_now_taken_is_a_note_only_if_it_was_refused_as_invalid(
    #[case] exception: &str,
    #[case] message: &str,
    #[case] is_note: bool,
) {
    let refusal = format!("throws: {exception}, message: '{message}'");
    let found = causes(&[&create("tableName: t")], &refusal, "returns: void", "4.2.0");
    let back = causes(&[&create("tableName: t")], "returns: void", &refusal, "3.1.3");
    assert_eq!((found.is_empty(), back.len()), (is_note, 1));
}

#[rstest]
#[case::a_stale_commit("MetaException", "The table has been modified. The parameter value is not as expected")]
#[case::a_change_of_type(
    "InvalidOperationException",
    "The following columns have types incompatible with the existing"
)]
#[case::a_folder_in_the_way("InvalidOperationException", "New location for this table d.t already exists")]
fn a_refusal_on_which_clients_rely_must_stay(#[case] exception: &str, #[case] message: &str) {
    let refusal = format!("throws: {exception}, message: '{message}'");
    assert_eq!(causes(&[&alter("tableName: t")], &refusal, "returns: void", "4.2.0").len(), 1);
}

#[rstest]
#[case::the_row("by_filter", "p = 1582-10-10", "[{values: ['1582-10-10']}]", true)]
#[case::rightly_none("by_filter", "p < 1582-10-10", "[]", true)]
#[case::the_others("by_filter", "p != 1582-10-10", "[{values: ['1969-12-31']}]", true)]
#[case::the_count("num", "p < 1582-10-10", "0", true)]
#[case::the_row_is_lost("by_filter", "p = 1582-10-10", "[]", false)]
#[case::one_of_two_is_lost("by_filter", "p >= 1582-10-10", "[{values: ['1582-10-10']}]", false)]
#[case::a_wrong_row("by_filter", "p = 1582-10-10", "[{values: ['1969-12-31']}]", false)]
#[case::a_row_twice("by_filter", "p >= 1582-10-10", "[{values: ['1582-10-10']}, {values: ['1582-10-10']}]", false)]
#[case::a_wrong_count("num", "p = 1582-10-10", "2", false)]
fn a_filter_that_is_now_taken_must_find_the_right_rows(
    #[case] method: &str,
    #[case] filter: &str,
    #[case] answer: &str,
    #[case] is_note: bool,
) {
    let method = if method == "num" { "get_num_partitions_by_filter" } else { "get_partitions_by_filter" };
    let scenario = scenario(&[
        &create("tableName: t, partitionKeys: [{name: p, type: date}]"),
        "{call: add_partitions, args: {new_parts: [{values: ['1582-10-10']}, {values: ['1969-12-31']}]}}",
        &format!("{{call: {method}, args: {{db_name: d, tbl_name: t, filter: '{filter}', max_parts: -1}}}}")
            .replace(if method.contains("num") { ", max_parts: -1" } else { "none" }, ""),
    ]);
    let answer = format!("returns: {answer}");
    let replies = |last| ["returns: void", "returns: 2", last];
    let refusal = "throws: MetaException, message: Error parsing partition filter";
    assert_eq!(diagnoses(&play(&scenario, &replies(refusal), &replies(&answer), &hive("4.2.0"))).is_empty(), is_note);
}

#[rstest]
#[case("EXTERNAL_TABLE", "view-text-dropped")]
#[case("VIRTUAL_VIEW", "?")]
fn a_view_may_not_lose_its_text(#[case] kind: &str, #[case] cause: &str) {
    let create = create(&format!("tableName: t, tableType: {kind}, viewOriginalText: select 1"));
    let with_text = "returns: {viewOriginalText: select 1}";
    assert_eq!(causes(&[&create, "{call: get_table}"], with_text, "returns: {}", "4.2.0"), [cause]);
}

#[rstest]
#[case::as_sent("renamed", "EXTERNAL_TABLE", "7", "rename-keeps-statistics")]
#[case::another_figure("renamed", "EXTERNAL_TABLE", "8", "?")]
#[case::no_rename("t", "EXTERNAL_TABLE", "7", "?")]
#[case::a_managed_table("renamed", "MANAGED_TABLE", "7", "?")]
fn a_rename_explains_only_the_figures_that_it_sent(
    #[case] name: &str,
    #[case] kind: &str,
    #[case] actual: &str,
    #[case] cause: &str,
) {
    let alter = alter(&format!("tableName: {name}, tableType: {kind}, parameters: {{numFiles: '7'}}"));
    let counted = |files| format!("returns: {{parameters: {{numFiles: '{files}'}}}}");
    assert_eq!(causes(&[&alter, "{call: get_table}"], &counted("0"), &counted(actual), "4.2.0"), [cause]);
}

const NOT_FOUND: &str = "throws: NoSuchObjectException";

#[rstest]
#[case::not_found("Mask", "get_function", "returns: {functionName: mask}", NOT_FOUND, &["function-case-kept"])]
#[case::listed_as_sent("Mask", "get_functions", "returns: [mask]", "returns: [Mask]", &["function-case-kept"])]
#[case::mended("Mask", "get_function", NOT_FOUND, "returns: {functionName: mask}", &[])]
#[case::another_function_found("Mask", "get_function", NOT_FOUND, "returns: {functionName: other}", &["?"])]
#[case::no_capitals("mask", "get_function", "returns: {functionName: mask}", NOT_FOUND, &["?"])]
#[case::another_name_listed("Mask", "get_functions", "returns: [mask]", "returns: [other]", &["?"])]
fn capitals_explain_only_the_function_that_has_them(
    #[case] name: &str,
    #[case] read: &str,
    #[case] expected: &str,
    #[case] actual: &str,
    #[case] found: &[&str],
) {
    let create = format!("{{call: create_function, args: {{func: {{functionName: {name}}}}}}}");
    assert_eq!(causes(&[&create, &format!("{{call: {read}}}")], expected, actual, "3.1.3"), found);
}

#[rstest]
#[case::as_altered("new", "4.2.0", "alter-database-applied")]
#[case::another_value("other", "4.2.0", "?")]
#[case::a_fork_of_an_older_release("new", "2.3.10", "alter-database-applied")]
fn an_altered_database_explains_only_what_was_sent(
    #[case] actual: &str,
    #[case] release: &'static str,
    #[case] cause: &str,
) {
    let steps = [
        "{call: create_database, args: {database: {name: d, description: old}}}",
        "{call: alter_database, args: {dbname: d, db: {name: d, description: new}}}",
        "{call: get_database, args: {name: d}}",
    ];
    let actual = format!("returns: {{description: {actual}}}");
    assert_eq!(causes(&steps, "returns: {description: old}", &actual, release), [cause]);
}

#[rstest]
#[case::made_managed("tableType: MANAGED_TABLE", "[]", "managed-tables-not-listed")]
#[case::transactional("tableType: MANAGED_TABLE, parameters: {transactional: 'true'}", "[]", "?")]
#[case::made_external("tableType: EXTERNAL_TABLE", "[]", "?")]
#[case::a_stranger_in_its_place("tableType: MANAGED_TABLE", "[u]", "?")]
fn only_a_table_that_hive_4_makes_external_may_be_unlisted(
    #[case] fields: &str,
    #[case] actual: &str,
    #[case] cause: &str,
) {
    let steps =
        [&create(&format!("tableName: t, {fields}")), "{call: get_tables_by_type, args: {tableType: MANAGED_TABLE}}"];
    assert_eq!(causes(&steps, "returns: [t]", &format!("returns: {actual}"), "4.2.0"), [cause]);
}

#[rstest]
#[case::this_table("t", "file-counts-differ")]
#[case::another_table("u", "?")]
fn an_earlier_call_explains_only_its_own_table(#[case] table: &str, #[case] cause: &str) {
    let rename = format!("{{call: rename_partition, args: {{db_name: d, tbl_name: {table}}}}}");
    let steps = [&rename, "{call: get_partition, args: {db_name: d, tbl_name: t}}"];
    let counted = "returns: {parameters: {numFiles: '0'}}";
    assert_eq!(causes(&steps, "returns: {parameters: {}}", counted, "4.2.0"), [cause]);
}

#[rstest]
#[case::beside_a_writer(&["SHARED_WRITE"], "shared-writes-coexist")]
#[case::beside_an_exclusive_lock(&["EXCLUSIVE"], "?")]
#[case::behind_an_exclusive_lock(&["SHARED_WRITE", "EXCLUSIVE"], "?")]
#[case::one_that_was_given_up(&["EXCLUSIVE", "unlock", "SHARED_WRITE"], "shared-writes-coexist")]
fn a_writer_may_get_its_lock_only_beside_shared_ones(#[case] earlier: &[&str], #[case] cause: &str) {
    let step = |kind: &&str| match *kind {
        "unlock" => ("{call: unlock, args: {rqst: {lockid: '${held}'}}}".into(), "returns: void"),
        _ => (
            format!(
                "{{call: lock, args: {{rqst: {{component: [{{type: {kind}, dbname: d, tablename: t}}]}}}}, keep: {{held: lockid}}}}"
            ),
            "returns: {state: WAITING}",
        ),
    };
    let (steps, expected): (Vec<String>, Vec<_>) = earlier.iter().chain(&["SHARED_WRITE"]).map(step).unzip();
    let actual = [&expected[..earlier.len()], &["returns: {state: ACQUIRED}"]].concat();
    let scenario = scenario(&steps.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(diagnoses(&play(&scenario, &expected, &actual, &hive("4.2.0"))), [cause]);
}

#[rstest]
#[case::a_mark_is_kept(r#"{"COLUMN_STATS":{"id":"true"}}"#, "accurate-statistics-marks")]
#[case::a_mark_is_invented(r#"{"COLUMN_STATS":{"other":"true"}}"#, "?")]
#[case::the_row_count_is_marked(r#"{"BASIC_STATS":"true"}"#, "?")]
fn an_alter_explains_only_the_marks_of_columns(#[case] marks: &str, #[case] cause: &str) {
    let update = "{call: update_table_column_statistics, args: {stats_obj: {statsObj: [{colName: id}]}}}";
    let marked = |marks| format!("returns: {{parameters: {{COLUMN_STATS_ACCURATE: '{marks}'}}}}");
    let scenario = scenario(&[update, &alter("tableName: t"), "{call: get_table}"]);
    let (expected, actual) = (marked("{}"), marked(marks));
    let replies = |last| ["returns: true", "returns: void", last];
    let found = diagnoses(&play(&scenario, &replies(&expected), &replies(&actual), &hive("4.2.0")));
    assert_eq!(found == ["accurate-statistics-marks"], cause != "?");
}

#[rstest]
#[case::the_right_rows("[]", false)]
#[case::a_wrong_row("[{values: ['1969-12-31']}]", true)]
fn a_filter_that_the_baseline_cannot_parse_is_judged_without_a_golden(#[case] answer: &str, #[case] fails: bool) {
    use hms_compat::check::golden::Volatile;
    use hms_compat::check::verdict::{Case, Play, Standing, Yardstick};

    let filter = "{call: get_partitions_by_filter, args: {db_name: d, tbl_name: t, filter: p < 1582-10-10}}";
    let table = create("tableName: t, partitionKeys: [{name: p, type: date}]");
    let case = Case { scenario: scenario(&[&table, filter]), golden: None };
    let played = |last: &str| super::transcript(&case.scenario, &["returns: void", last]);
    let (old, refused) = (hive("3.1.3"), played("throws: MetaException, message: Error parsing partition filter"));
    let yardstick = Yardstick::of_play(&case, &refused, &old, &super::terms("")).unwrap().mended(&case, &old);
    let answered = played(&format!("returns: {answer}"));
    let play = Play::judge(&case.scenario, &yardstick, &answered, &hive("4.2.0"), &Volatile::shipped());
    assert_eq!((&play.steps[1].standing, play.steps[1].has_failed()), (&Standing::Compared, fails));
}
