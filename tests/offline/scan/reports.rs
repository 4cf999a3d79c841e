use super::*;

fn with_owner(owner: &str) -> Site {
    let site = Site::new();
    site.client().create(&table("orders", &[]).with("owner", owner), &[]);
    site
}

/// One table that the plan mends, one that `compat fix` does, and one that needs its owner.
fn with_work_for_each() -> Site {
    let site = with_owner("ana");
    let purged = [("EXTERNAL", "TRUE"), ("external.table.purge", "true")];
    site.client().create(&with_parameters(external("purged", &[]), &purged), &[]);
    let mut wordy = external("wordy", &[]).with("owner", "bo");
    wordy.record_mut("sd").unwrap().set("cols", vec![record! { name: "id", type: "int", comment: "x".repeat(300) }]);
    site.client().create(&wordy, &[]);
    site
}

fn csv_rows(text: &str, columns: &[&str]) -> Vec<String> {
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize::<BTreeMap<String, String>>();
    rows.map(Result::unwrap).map(|row| Vec::from_iter(columns.iter().map(|name| &*row[*name])).join(" | ")).collect()
}

#[rstest::rstest]
fn a_report_opens_with_the_decision(#[values("text", "markdown", "html")] format: &str) {
    let site = with_work_for_each();
    let text = site.project.expect(1, &site.line(&format!("--upgrade-to 4.2 --client trino --format {format}"))).stdout;
    let parts = [
        "Incompatible",
        "A plan of 2 steps mends 2 of the 3 problems found. 1 object needs its owner.",
        "(Hive 3.1)",
        "transformer.class",
        "compat fix --target",
        "Needs its owner",
        "sales.wordy",
        "Worst effect",
        "sales.orders",
    ];
    assert!(parts.map(|part| text.find(part).unwrap_or_else(|| panic!("{part}\n{text}"))).is_sorted(), "{text}");
    assert_eq!(text.matches("table translation").count(), 1, "{text}");
    assert!(!text.contains("as today") && !text.contains("0 functions"), "{text}");
}

#[test]
fn the_list_starts_with_the_rows_that_need_their_owner() {
    let site = with_work_for_each();
    let csv = site.project.expect(1, &site.line("--upgrade-to 4.2 --client trino --format csv")).stdout;
    let rows = csv_rows(&csv, &["object", "who_acts", "remedy"]);
    assert!(rows[0].starts_with("sales.wordy | owner | Shorten the comments"), "{csv}");
    assert_eq!(rows[1..], ["sales.purged | plan | step 2 of the plan", "sales.orders | plan | step 1 of the plan"]);
}

#[test]
fn the_commands_of_a_forecast_name_the_right_server_and_repeat_the_options() {
    let site = with_work_for_each();
    let plan = &site.scan(1, "sal* --upgrade-to 4.2 --client spark-3.5 --user ana")["plan"];
    let start = format!("compat fix --target {} 'sal*' --user ana --upgrade-to 4.2.0", site.server.target());
    let end = "--client spark-3.5 --apply --journal fix-before.jsonl";
    assert_eq!(plan["steps"][1]["lines"][0], format!("{start} {end}"));
    assert_eq!(plan["steps"][2]["lines"][0], r#"compat bridge --listen 127.0.0.1:9084 --target "${NEW_METASTORE:?}""#);
    assert_eq!(plan["remaining"][0]["lines"][0], format!("{start} --cause long-comment-refused {end}"));
}

#[test]
fn what_one_write_changed_is_one_row_and_a_lost_commit_is_lost_data() {
    let site = Site::new();
    let version = |number: &'static str| {
        move |table| with_parameters(table, &[("EXTERNAL", "TRUE"), ("metadata_location", number), ("rows", number)])
    };
    site.client().create(&version("2")(external("lake", &[])), &[]);
    site.scan(0, "--save s.gz");
    alter(&mut site.client(), "lake", version("1"));
    let csv = site.project.expect(1, &site.line("--baseline s.gz --format csv")).stdout;
    let rows = csv_rows(&csv, &["object", "effect", "expected", "actual"]);
    assert_eq!(rows, ["sales.lake | data-loss | 2 | 1"], "{csv}");
}

#[test]
fn a_step_on_the_clients_lifts_only_what_it_avoids() {
    let site = Site::new();
    two_tables(&mut site.client());
    let open = |options: &str| {
        let report = site.scan(1, &format!("--upgrade-to 4.2 {options}"));
        named(&report).iter().map(|line| line.split(':').next().unwrap().to_owned()).collect::<Vec<_>>().join(" ")
    };
    let before = open("--client spark-3.5-hive-3.1");
    assert!(before.contains("like-patterns padded-number-missed spec-matches-neighbours"), "{before}");
    let left = before.replace("like-patterns padded-number-missed ", "");
    assert_eq!(open("--client spark-3.5-hive-3.1 --taken spark-prunes"), left);
    site.project.write("compat.yaml", "taken: [spark-prunes]");
    assert_eq!(open("--client spark-3.5-hive-3.1"), left);
    assert!(open("--client hive-3.1").contains("padded-number-missed"));
    for step in ["bridge", "spark-4-with-hive-4"] {
        site.project.expect(2, &site.line(&format!("--upgrade-to 4.2 --taken {step}")));
    }
}

#[test]
fn what_a_table_holds_stays_text_in_every_format() {
    let site = with_owner("=HYPERLINK(\"x\"),\n<script>\x1b[2J");
    let report =
        |format| site.project.expect(1, &site.line(&format!("--upgrade-to 4.2 --client trino --format {format}")));
    let csv = report("csv").stdout;
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][0], &rows[0][5]), (1, "sales.orders", "managed-becomes-external"));
    assert!(rows[0][2].starts_with("'=HYPERLINK(\"x\"),"), "{csv}");
    assert_eq!(report("html").stdout.matches("<script>").count(), 1);
    for format in ["text", "json", "junit", "markdown", "github", "html", "csv"] {
        let text = report(format).stdout;
        assert!(text.contains("sales.orders") && !text.contains('\x1b'), "{format}: {text}");
    }
}
