use hms_compat::causes::{Cause, Diagnosis};
use hms_compat::check::scenario::Scenario;
use hms_compat::check::verdict::Play;
use rstest::rstest;

use super::{hive, play, scenario};

/// Of each break or drift: the id of its cause, `~` and the id that it resembles, or `?`.
pub(super) fn diagnoses(play: &Play) -> Vec<String> {
    let found = play.steps.iter().flat_map(|step| &step.found).filter(|found| !found.difference.is_note());
    let name = |diagnosis| match diagnosis {
        Diagnosis::Known(cause) => cause.id.clone(),
        Diagnosis::Resembles(cause) => format!("~{}", cause.id),
        Diagnosis::Mended | Diagnosis::Unknown => "?".into(),
    };
    found.map(|found| name(found.diagnosis)).collect()
}

fn rows(values: &[&str]) -> String {
    format!(
        "returns: [{}]",
        values.iter().map(|value| format!("{{values: ['{value}']}}")).collect::<Vec<_>>().join(", ")
    )
}

#[rstest]
#[case::old_wildcard("a.*", &["abc", "a"], &[], "4.2.0", "like-patterns")]
#[case::new_wildcard("a%", &[], &["abc"], "4.0.0", "like-patterns")]
#[case::on_a_fork_of_an_older_release("a.*", &["abc"], &[], "3.1.3", "like-patterns")]
#[case::no_proof_on_an_older_release("abc", &["abc"], &[], "3.1.3", "~like-patterns")]
#[case::no_wildcard("abc", &["abc"], &[], "4.2.0", "~like-patterns")]
#[case::a_row_that_no_pattern_matches("a%", &[], &["abc", "xyz"], "4.2.0", "~like-patterns")]
fn like_explains_only_the_rows_that_its_wildcards_do(
    #[case] pattern: &str,
    #[case] expected: &[&str],
    #[case] actual: &[&str],
    #[case] release: &'static str,
    #[case] diagnosis: &str,
) {
    let scenario =
        scenario(&[&format!("{{call: get_partitions_by_filter, args: {{filter: 'p like \"{pattern}\"'}}}}")]);
    assert_eq!(diagnoses(&play(&scenario, &[&rows(expected)], &[&rows(actual)], &hive(release))), [diagnosis]);
}

#[test]
fn a_second_fault_at_one_path_does_not_get_the_cause_of_the_first() {
    let scenario = scenario(&["{call: get_table_objects_by_name}"]);
    let tables = |a, b| format!("returns: [{{tableName: a, tableType: {a}}}, {{tableName: b, tableType: {b}}}]");
    let (expected, actual) = (tables("MANAGED_TABLE", "VIRTUAL_VIEW"), tables("EXTERNAL_TABLE", "EXTERNAL_TABLE"));
    assert_eq!(
        diagnoses(&play(&scenario, &[&expected], &[&actual], &hive("4.0.0"))),
        ["managed-becomes-external", "?"]
    );
}

#[rstest]
#[case::the_old_folder("${warehouse}/${db}.db/a/day=1", "rename-keeps-folder")]
#[case::another_tables("${warehouse}/${db}.db/c/day=1", "?")]
#[case::another_partitions("${warehouse}/${db}.db/a/day=2", "?")]
fn a_rename_explains_only_the_old_folder(#[case] actual: &str, #[case] diagnosis: &str) {
    let rename = "{call: alter_table, args: {dbname: '${db}', tbl_name: a, new_tbl: {dbName: '${db}', tableName: b}}}";
    let scenario = scenario(&[rename, "{call: get_partition}"]);
    let at = |location| format!("returns: {{sd: {{location: '{location}'}}}}");
    let expected = at("${warehouse}/${db}.db/b/day=1");
    let found =
        diagnoses(&play(&scenario, &["returns: void", &expected], &["returns: void", &at(actual)], &hive("4.2.0")));
    assert_eq!(
        found.iter().map(|name| if name.starts_with('~') { "?" } else { name }).collect::<Vec<_>>(),
        [diagnosis]
    );
}

#[rstest]
#[case::an_empty_list("[]", "missing-table-has-no-partitions")]
#[case::partitions_of_a_dropped_table("[{values: [a]}]", "?")]
fn a_success_is_not_explained_whatever_it_holds(#[case] actual: &str, #[case] diagnosis: &str) {
    let scenario = scenario(&["{call: get_partitions}"]);
    let play = play(&scenario, &["throws: NoSuchObjectException"], &[&format!("returns: {actual}")], &hive("4.2.0"));
    assert_eq!(diagnoses(&play), [diagnosis]);
}

#[rstest]
#[case::what_was_sent_is_kept("7", "{numRows: '7'}", &[])]
#[case::another_count("7", "{numRows: '8'}", &["?"])]
#[case::a_sent_mark_is_lost("-1", "{}", &["?"])]
fn a_row_count_that_hive_1_discarded_may_only_come_back_as_sent(
    #[case] sent: &str,
    #[case] actual: &str,
    #[case] found: &[&str],
) {
    let alter = format!("{{call: alter_table, args: {{new_tbl: {{parameters: {{numRows: '{sent}'}}}}}}}}");
    let expected = ["returns: void", "returns: {parameters: {numRows: '-1'}}"];
    let actual = ["returns: void", &format!("returns: {{parameters: {actual}}}")];
    let found_here = diagnoses(&play(&scenario(&[&alter, "{call: get_table}"]), &expected, &actual, &hive("4.2.0")));
    assert_eq!(Vec::from_iter(found_here.iter().map(|name| if name.starts_with('~') { "?" } else { name })), found);
}

#[test]
fn a_fault_that_was_mended_before_the_servers_release_is_only_resembled() {
    let scenario = scenario(&["{call: get_database}"]);
    let on = |release| play(&scenario, &["returns: {catalogName: hive}"], &["returns: {}"], &hive(release));
    assert_eq!(diagnoses(&on("2.3.10")), ["no-catalogs"]);
    assert_eq!(diagnoses(&on("4.2.0")), ["~no-catalogs"]);
}

#[test]
fn a_title_that_starts_with_a_release_is_met_only_on_the_releases_that_it_names() {
    let release = regex_lite::Regex::new(r"\b\d(\.\d)?").unwrap();
    for cause in Cause::all().iter().filter(|cause| cause.title.starts_with("Hive ")) {
        let named: Vec<_> = release.find_iter(&cause.title).map(|found| &found.as_str()[..1]).collect();
        // What is said of Hive 2.3 holds for 1.2 too.
        let is_named = |generation| named.contains(&generation) || (generation == "1" && named.contains(&"2"));
        let fits = |release: &&'static str| named.is_empty() || is_named(&release[..1]);
        assert!(cause.releases.known().iter().all(fits), "{}", cause.id);
    }
}

#[rstest]
#[case::a_neighbour("us_east", &["us_east"], &["us_east", "us-east"], "4.2.0", &["spec-matches-neighbours"])]
#[case::a_neighbour_by_an_escape("eu/west", &["eu/west"], &["eu/west", "eu/north/west"], "4.2.0", &["spec-matches-neighbours"])]
#[case::a_stranger("us_east", &["us_east"], &["us_east", "asia"], "4.2.0", &["?"])]
#[case::a_neighbour_in_place_of_the_row("us_east", &["us_east", "us_east"], &["us-east"], "4.2.0", &["?"])]
#[case::the_old_fault("us.east", &["us.east"], &["us.east", "us-east"], "3.1.3", &["spec-read-as-regex"])]
#[case::the_old_fault_mended("us.east", &["us.east", "us-east"], &["us.east"], "4.2.0", &[])]
#[case::the_right_row_lost_with_the_wrong_one("us.east", &["us.east", "us-east"], &[], "4.2.0", &["?"])]
fn a_spec_explains_only_the_rows_that_it_matches_as_a_pattern(
    #[case] spec: &str,
    #[case] expected: &[&str],
    #[case] actual: &[&str],
    #[case] release: &'static str,
    #[case] found: &[&str],
) {
    let scenario = scenario(&[&format!("{{call: get_partitions_ps, args: {{part_vals: ['{spec}']}}}}")]);
    assert_eq!(diagnoses(&play(&scenario, &[&rows(expected)], &[&rows(actual)], &hive(release))), found);
}

#[rstest]
#[case::the_padded_row("p = 6", &["06", "6"], &["6"], "padded-number-missed")]
#[case::the_opposite_test("p != 6", &["7"], &["06", "7"], "padded-number-missed")]
#[case::a_time_with_a_fraction(r#"p = "2024-01-01 10:00:00""#, &["2024-01-01 10:00:00.0"], &[], "padded-number-missed")]
#[case::another_time(r#"p != "2024-01-01 10:00:00""#, &[], &["2024-01-01 10:00:00.5"], "?")]
#[case::the_plain_row_too("p = 6", &["06", "6"], &[], "?")]
#[case::a_row_of_another_number("p > 5", &["06"], &[], "?")]
fn padding_explains_only_the_filters_own_number(
    #[case] filter: &str,
    #[case] expected: &[&str],
    #[case] actual: &[&str],
    #[case] diagnosis: &str,
) {
    let scenario = scenario(&[&format!("{{call: get_partitions_by_filter, args: {{filter: '{filter}'}}}}")]);
    assert_eq!(diagnoses(&play(&scenario, &[&rows(expected)], &[&rows(actual)], &hive("4.2.0"))), [diagnosis]);
}

#[rstest]
#[case::the_padded_row("p = 6", 2, 1, "padded-number-missed")]
#[case::the_opposite_test("p != 6", 1, 2, "padded-number-missed")]
#[case::the_plain_row_too("p = 6", 2, 0, "?")]
#[case::no_padded_row("p = 7", 1, 0, "?")]
fn padding_explains_a_count_only_by_the_rows_that_were_added(
    #[case] filter: &str,
    #[case] expected: u8,
    #[case] actual: u8,
    #[case] diagnosis: &str,
) {
    let added = ["06", "6", "7"].map(|value| format!("{{dbName: d, tableName: t, values: ['{value}']}}")).join(", ");
    let scenario = scenario(&[
        &format!("{{call: add_partitions, args: {{new_parts: [{added}]}}}}"),
        &format!("{{call: get_num_partitions_by_filter, args: {{db_name: d, tbl_name: t, filter: '{filter}'}}}}"),
    ]);
    let [expected, actual] = [expected, actual].map(|count| format!("returns: {count}"));
    let played = play(&scenario, &["returns: 3", &expected], &["returns: 3", &actual], &hive("4.2.0"));
    assert_eq!(diagnoses(&played), [diagnosis]);
}

#[rstest]
#[case("date = 1", "reserved-key-name")]
#[case("update_date = 1", "?")]
fn a_parse_error_is_explained_only_by_a_reserved_key(#[case] filter: &str, #[case] diagnosis: &str) {
    let scenario = scenario(&[&format!("{{call: get_partitions_by_filter, args: {{filter: '{filter}'}}}}")]);
    let refusal = "throws: MetaException, message: Error parsing partition filter";
    assert_eq!(diagnoses(&play(&scenario, &["returns: []"], &[refusal], &hive("4.2.0"))), [diagnosis]);
}

#[rstest]
#[case::a_neighbour(r#"p != "us_east""#, &["us-east", "asia"], &["asia"], &["unequal-drops-neighbours"])]
#[case::and_a_further_condition(r#"p != "us_east" and p > "a""#, &["us-east", "asia"], &["asia"], &["unequal-drops-neighbours"])]
#[case::or_a_further_condition(r#"p != "us_east" and p > "a" or p > "u""#, &["us-east", "asia"], &["asia"], &["?"])]
#[case::a_stranger_too(r#"p != "us_east""#, &["us-east", "asia"], &[], &["?"])]
#[case::padding_mended(r#"p = "a ""#, &["a ", "a"], &["a "], &[])]
#[case::the_right_row_lost(r#"p = "a ""#, &["a ", "a"], &["a"], &["?"])]
#[case::padding_mended_in_a_range(r#"p >= "a ""#, &["a ", "a"], &["a "], &[])]
#[case::padding_mended_in_an_open_range(r#"p > "a""#, &["b"], &["a ", "b"], &[])]
#[case::padding_mended_before_a_tab("p >= \"a\tb\"", &["a\tb", "a"], &["a\tb"], &[])]
#[case::no_padding_before_a_letter(r#"p >= "ab""#, &["ab", "a"], &["ab"], &["?"])]
#[case::a_padded_row_lost_from_its_range(r#"p >= "a""#, &["a ", "a"], &["a"], &["?"])]
#[case::a_padded_row_outside_the_range(r#"p < "a""#, &["0"], &["0", "a "], &["?"])]
fn a_comparison_explains_only_the_rows_that_look_like_its_text(
    #[case] filter: &str,
    #[case] expected: &[&str],
    #[case] actual: &[&str],
    #[case] found: &[&str],
) {
    let scenario = scenario(&[&format!("{{call: get_partitions_by_filter, args: {{filter: '{filter}'}}}}")]);
    assert_eq!(diagnoses(&play(&scenario, &[&rows(expected)], &[&rows(actual)], &hive("4.2.0"))), found);
}

#[rstest]
#[case::a_longer_value("[a]", &["a"], &["a", "ab"], &["short-spec-matches-more"])]
#[case::mended("[a]", &["a", "ab"], &["a"], &[])]
#[case::a_stranger("[a]", &["a"], &["a", "ba"], &["?"])]
#[case::a_spec_for_each_key("[a, '']", &["a"], &["a", "ab"], &["?"])]
#[case::a_wildcard_takes_the_slash("[a_]", &["a_"], &["a_", "ab", "a"], &["spec-matches-neighbours"])]
#[case::but_not_before_another_key("[a_, '']", &["a_"], &["a_", "a"], &["?"])]
fn only_a_short_spec_matches_past_its_end(
    #[case] spec: &str,
    #[case] expected: &[&str],
    #[case] actual: &[&str],
    #[case] found: &[&str],
) {
    let scenario = scenario(&[&format!("{{call: get_partition_names_ps, args: {{part_vals: {spec}}}}}")]);
    let names = |values: &[&str]| {
        format!("returns: [{}]", values.iter().map(|value| format!("p={value}/n=1")).collect::<Vec<_>>().join(", "))
    };
    assert_eq!(diagnoses(&play(&scenario, &[&names(expected)], &[&names(actual)], &hive("4.2.0"))), found);
}

/// For a filter that 3.1.3 refuses and 4.2.0 answers: whether the upgrade is clean, and the way back has `cause`.
fn explains_refusal(cause: &str, message: &str, filter: &str, answer: &[&str]) -> [bool; 2] {
    let scenario = scenario(&[&format!("{{call: get_partitions_by_filter, args: {{filter: '{filter}'}}}}")]);
    let refusal = format!("throws: MetaException, message: {message}");
    let upgrade = diagnoses(&play(&scenario, &[&refusal], &[&rows(answer)], &hive("4.2.0")));
    let downgrade = diagnoses(&play(&scenario, &[&rows(answer)], &[&refusal], &hive("3.1.3")));
    [upgrade.is_empty(), downgrade == [cause]]
}

#[rstest]
#[case::an_underscore(r#"_day = "mon""#, &["mon"], true)]
#[case::a_skipped_day("p >= 1582-10-10", &["1582-10-10", "1969-12-31"], true)]
#[case::a_wrong_row(r#"_day = "mon""#, &["mon", "tue"], false)]
#[case::no_row(r#"_day = "mon""#, &[], false)]
#[case::a_plain_filter("p = 1582-10-15", &["1582-10-15"], false)]
fn a_filter_that_old_releases_cannot_parse_is_mended_only_by_the_right_rows(
    #[case] filter: &str,
    #[case] answer: &[&str],
    #[case] is_explained: bool,
) {
    let explained = explains_refusal("narrow-filter-grammar", "Error parsing partition filter", filter, answer);
    assert_eq!(explained, [is_explained; 2]);
}

#[rstest]
#[case::the_right_rows(r#"day > "2024-03-01""#, &["2024-03-02"], true)]
#[case::a_range("p not between 2024-01-02 and 2024-02-29", &["2024-01-01", "2024-03-01"], true)]
#[case::two_keys(r#"day = "2024-03-01" and region = "eu""#, &["2024-03-01"], true)]
#[case::a_wrong_row(r#"day > "2024-03-01""#, &["2024-03-02", "2024-03-01"], false)]
#[case::a_timestamp(r#"at = "2024-03-01 10:00:00""#, &["2024-03-01 10:00:00"], false)]
#[case::no_date("n = 7", &["7"], false)]
fn a_date_filter_that_fails_on_postgres_is_mended_only_by_rows_that_fit(
    #[case] filter: &str,
    #[case] answer: &[&str],
    #[case] is_explained: bool,
) {
    let message = "Filtering is supported only on partition keys of type string";
    assert_eq!(explains_refusal("date-filter-fails", message, filter, answer), [is_explained; 2]);
}

#[rstest]
#[case::no_row(&[], true)]
#[case::the_empty_value(&[""], true)]
#[case::a_wrong_row(&["", "a"], false)]
fn a_filter_on_empty_text_is_mended_only_by_rows_that_fit(#[case] answer: &[&str], #[case] is_explained: bool) {
    let scenario = scenario(&[r#"{call: get_partitions_by_filter, args: {filter: 'p = ""'}}"#]);
    let refusal = "throws: MetaException, message: Partition spec is incorrect";
    let upgrade = diagnoses(&play(&scenario, &[refusal], &[&rows(answer)], &hive("4.0.1")));
    let downgrade = diagnoses(&play(&scenario, &[&rows(answer)], &[refusal], &hive("4.0.0")));
    assert_eq!([upgrade.is_empty(), downgrade == ["empty-text-filter-refused"]], [is_explained; 2]);
}

#[rstest]
#[case::replaced("订单 📦", "?? ?", "text-stored-as-question-marks")]
#[case::ascii_lost("a单", "??", "?")]
#[case::cut_too("订单", "?", "?")]
#[case::another_letter("订单", "?x", "?")]
fn a_character_set_explains_only_question_marks(#[case] sent: &str, #[case] stored: &str, #[case] found: &str) {
    let scenario = scenario(&["{call: get_database, args: {name: d}}"]);
    let reply = |text| format!("returns: {{name: d, description: '{text}'}}");
    let diagnoses = diagnoses(&play(&scenario, &[&reply(sent)], &[&reply(stored)], &hive("2.3.10")));
    assert_eq!(diagnoses.len(), 1);
    assert_eq!(diagnoses.contains(&"text-stored-as-question-marks".into()), found != "?");
}

#[rstest]
#[case::replaced("'%3F%3F=a', '%3F%3F=b'", true)]
#[case::another_value("'%3F%3F=a', '%3F%3F=c'", false)]
#[case::one_lost("'%3F%3F=a'", false)]
#[case::one_twice("'%3F%3F=a', '%3F%3F=a'", false)]
fn a_character_set_explains_partition_names_only_if_all_are_kept(#[case] stored: &str, #[case] is_explained: bool) {
    let scenario = scenario(&["{call: get_partition_names, args: {db_name: d, tbl_name: t}}"]);
    let stored = format!("returns: [{stored}]");
    let found = diagnoses(&play(&scenario, &["returns: [订单=a, 订单=b]"], &[&stored], &hive("3.1.3")));
    assert_eq!((found.len(), found == ["text-stored-as-question-marks"]), (1, is_explained));
}

#[rstest]
#[case::a_table("get_table, args: {tbl_name: 订单}", "TBL_NAME", true)]
#[case::a_function("get_function, args: {funcName: 订单}", "FUNC_NAME", true)]
#[case::a_name_in_latin_1("get_table, args: {tbl_name: café}", "TBL_NAME", false)]
#[case::another_query("get_table, args: {tbl_name: 订单}", "SD_ID", false)]
fn a_character_set_explains_only_the_lookup_of_a_name_beyond_it(
    #[case] call: &str,
    #[case] column: &str,
    #[case] is_explained: bool,
) {
    let scenario = scenario(&[&format!("{{call: {call}}}")]);
    let refusal =
        format!("throws: MetaException, message: 'Exception thrown when executing query WHERE `{column}` = ?'");
    let found = diagnoses(&play(&scenario, &["throws: NoSuchObjectException"], &[&refusal], &hive("3.1.3")));
    assert_eq!((found.len(), found == ["text-refused-by-character-set"]), (1, is_explained));
}

#[rstest]
#[case::rows_by_spec("get_partitions_ps_with_auth", "[{values: [b, x]}, {values: [a, x]}]", true)]
#[case::rows_of_a_whole_table("get_partitions", "[{values: [b, x]}, {values: [a, x]}]", false)]
#[case::values_in_a_row("get_partitions_ps_with_auth", "[{values: [x, a]}, {values: [b, x]}]", false)]
#[case::a_row_lost("get_partitions_ps_with_auth", "[{values: [b, x]}]", false)]
fn only_the_order_of_the_rows_of_a_spec_is_free(#[case] method: &str, #[case] actual: &str, #[case] is_free: bool) {
    let scenario = scenario(&[&format!("{{call: {method}}}")]);
    let expected = "returns: [{values: [a, x]}, {values: [b, x]}]";
    let found = diagnoses(&play(&scenario, &[expected], &[&format!("returns: {actual}")], &hive("3.1.3")));
    assert_eq!(found.is_empty(), is_free);
}

#[rstest]
#[case::replaced("'????': v", true)]
#[case::another_value("'????': w", false)]
#[case::another_key("'???': v", false)]
#[case::only_lost("", false)]
fn a_character_set_explains_a_key_only_if_its_value_is_kept(#[case] stored: &str, #[case] is_explained: bool) {
    let scenario = scenario(&["{call: get_database, args: {name: d}}"]);
    let reply = |parameters| format!("returns: {{name: d, parameters: {{{parameters}}}}}");
    let found = diagnoses(&play(&scenario, &[&reply("Ключ: v")], &[&reply(stored)], &hive("2.3.10")));
    assert!(!found.is_empty());
    assert!(found.iter().all(|cause| (cause == "text-stored-as-question-marks") == is_explained), "{found:?}");
}

#[rstest]
#[case::the_old_wildcard("a.*", &["a_.*", "abc"], true)]
#[case::both_wildcards("a_.*", &["a_.*", "axb"], true)]
#[case::a_stranger("a.*", &["a_.*", "abc", "xyz"], false)]
#[case::a_lost_row("a.*", &["abc"], false)]
fn like_on_mysql_explains_only_extra_rows_that_match(
    #[case] pattern: &str,
    #[case] answer: &[&str],
    #[case] is_explained: bool,
) {
    let scenario =
        scenario(&[&format!("{{call: get_partitions_by_filter, args: {{filter: 'p like \"{pattern}\"'}}}}")]);
    let found = diagnoses(&play(&scenario, &[&rows(&["a_.*"])], &[&rows(answer)], &hive("4.2.0")));
    assert_eq!(found == ["like-takes-both-patterns"], is_explained, "{found:?}");
}

#[rstest]
#[case::cut("x".repeat(256), true)]
#[case::cut_elsewhere("x".repeat(255), false)]
#[case::changed_too("y".repeat(256), false)]
fn a_narrow_column_explains_only_a_cut_at_its_width(#[case] stored: String, #[case] is_explained: bool) {
    let scenario = scenario(&["{call: get_fields, args: {db_name: d, table_name: t}}"]);
    let reply = |text: &str| format!("returns: [{{name: a, type: int, comment: {text}}}]");
    let diagnoses = diagnoses(&play(&scenario, &[&reply(&"x".repeat(300))], &[&reply(&stored)], &hive("3.1.3")));
    assert_eq!(diagnoses.len(), 1);
    assert_eq!(diagnoses.contains(&"comment-cut-short".into()), is_explained);
}

#[rstest]
#[case::rounded("0.123456", "0.1235", true)]
#[case::capped("-1.0e308", "-1.0e49", true)]
#[case::rounded_further("0.123456", "0.12", false)]
#[case::sign_lost("-1.0e308", "1.0e49", false)]
fn four_decimals_explain_only_that_rounding(#[case] sent: &str, #[case] stored: &str, #[case] is_explained: bool) {
    let scenario =
        scenario(&["{call: get_table_statistics_req, args: {request: {dbName: d, tblName: t, colNames: [a]}}}"]);
    let reply = |low: &str| {
        let figures = format!("{{doubleStats: {{lowValue: {low}, numNulls: 0, numDVs: 1}}}}");
        format!("returns: {{tableStats: [{{colName: a, colType: double, statsData: {figures}}}]}}")
    };
    let diagnoses = diagnoses(&play(&scenario, &[&reply(sent)], &[&reply(stored)], &hive("3.1.3")));
    assert_eq!(diagnoses.len(), 1);
    assert_eq!(diagnoses.contains(&"double-statistics-rounded".into()), is_explained);
}

#[rstest]
#[case::blank("us ", true)]
#[case::no_blank("us", false)]
fn statistics_left_behind_explain_only_a_value_that_ends_in_a_blank(#[case] value: &str, #[case] is_explained: bool) {
    let drop = format!("{{call: drop_partition, args: {{db_name: d, tbl_name: t, part_vals: ['{value}']}}}}");
    let refusal = "throws: NoSuchObjectException, message: 'Exception thrown when executing query : SELECT MDatabase'";
    let diagnoses = diagnoses(&play(&scenario(&[&drop]), &["returns: true"], &[refusal], &hive("3.1.3")));
    assert_eq!(diagnoses.len(), 1);
    assert_eq!(diagnoses.contains(&"blank-partition-not-dropped".into()), is_explained);
}

#[rstest]
#[case::a_commit("UPDATE", true)]
#[case::another_statement("DELETE", false)]
fn a_commit_that_fails_only_on_the_baselines_derby_is_no_break(#[case] verb: &str, #[case] is_mended: bool) {
    let scenario = scenario(&["{call: alter_table, args: {dbname: d, tbl_name: t}}"]);
    let refusal = format!(r#"throws: MetaException, message: 'Error executing SQL query "{verb} "TABLE_PARAMS"'"#);
    let upgrade = diagnoses(&play(&scenario, &[&refusal], &["returns: null"], &hive("4.2.0")));
    assert_eq!(upgrade.is_empty(), is_mended);
}

#[rstest]
#[case::a_server_without_the_field("3.1.3", true)]
#[case::a_server_with_it("4.0.0", false)]
fn an_old_server_explains_the_default_write_id(#[case] release: &'static str, #[case] is_explained: bool) {
    let text = "{client: trino, steps: [{call: get_table_req, args: {req: {dbName: d, tblName: t}}}]}";
    let scenario = Scenario::parse("case.yaml", "case", text, None).unwrap();
    let reply = |id| format!("returns: {{table: {{tableName: t, writeId: {id}}}}}");
    let diagnoses = diagnoses(&play(&scenario, &[&reply(0)], &[&reply(-1)], &hive(release)));
    assert_eq!((diagnoses.len(), diagnoses == ["newer-fields-unset"]), (1, is_explained));
}

const UNPARSED: &str = "java.lang.IllegalArgumentException: Error: name expected at the position 7";
const UNSET: &str = "TBLPROPERTIES with 'transactional'='true' cannot be unset";
const ODD_TYPE: &str = "sd: {cols: [{name: a, type: 'struct<`a b`:int>'}]}";
const NOT_TRANSACTIONAL: &str = "parameters: {transactional: 'false'}";

#[rstest]
#[case::a_type_kept(ODD_TYPE, ODD_TYPE, UNPARSED, Some("unknown-type-blocks-alter"))]
#[case::a_type_brought_in("sd: {cols: [{name: a, type: int}]}", ODD_TYPE, UNPARSED, None)]
#[case::never_transactional(NOT_TRANSACTIONAL, NOT_TRANSACTIONAL, UNSET, Some("transactional-false-blocks-alter"))]
#[case::transactions_turned_off("parameters: {transactional: 'true'}", NOT_TRANSACTIONAL, UNSET, None)]
fn an_alter_that_hive_2_refuses_is_mended_only_if_it_leaves_that_part_alone(
    #[case] before: &str,
    #[case] after: &str,
    #[case] message: &str,
    #[case] cause: Option<&str>,
) {
    let scenario = scenario(&[
        &format!("{{call: create_table, args: {{tbl: {{tableName: t, {before}}}}}}}"),
        &format!("{{call: alter_table, args: {{tbl_name: t, new_tbl: {{tableName: u, {after}}}}}}}"),
    ]);
    let refusal = format!("throws: MetaException, message: \"{message}\"");
    let (refused, done) = (["returns: void", refusal.as_str()], ["returns: void"; 2]);
    assert_eq!(diagnoses(&play(&scenario, &refused, &done, &hive("3.1.3"))).is_empty(), cause.is_some());
    assert_eq!(diagnoses(&play(&scenario, &done, &refused, &hive("2.3.10"))), [cause.unwrap_or("?")]);
}

#[rstest]
#[case(">=4.0.1", "4.3.0", true)]
#[case(">=4.0.1", "4.0.0", false)]
#[case(">=3, <4", "3.1.4", true)]
#[case("<3 or >=4", "3.1.3", false)]
#[case("<3 or >=4", "5.0.0", true)]
fn a_range_takes_in_releases_that_are_yet_to_come(#[case] range: String, #[case] release: &str, #[case] is_in: bool) {
    assert_eq!(hms_compat::hive::Releases::try_from(range).unwrap().contains(release), is_in);
}
