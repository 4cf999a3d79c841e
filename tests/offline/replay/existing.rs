//! Recordings of jobs that use objects which they did not create.

use hms_compat::Options;
use hms_compat::check::scenario::{Class, Ending, MethodRule, Scenario};
use hms_compat::protocol::idl::{Data, Idl, Record, Reply};
use hms_compat::record;
use rstest::rstest;
use tempfile::TempDir;

use super::middle::{Middle, Passing, Peer};
use super::recorder::Recorder;
use crate::binary::{Ran, compat};

/// A recording that is under way.
struct Job {
    recorder: Recorder,
    peer: Peer,
    folder: TempDir,
}

struct Recording {
    folder: TempDir,
    warnings: String,
    text: String,
}

impl Job {
    fn on(server: &Middle, flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let recorder =
            Recorder::start(server, &folder.path().join("scenarios"), &[&["--client", "trino"], flags].concat());
        Self { peer: Peer::to(recorder.address), recorder, folder }
    }

    fn does(&mut self, method: &str, args: Record) {
        let reply = self.peer.call(method, args);
        assert!(reply.is_success(), "{method}: {reply}");
    }

    fn fails(&mut self, method: &str, args: Record) {
        assert!(!self.peer.call(method, args).is_success(), "{method}");
    }

    fn end(self) -> Recording {
        Recording::read(self.recorder.finish(), self.folder)
    }
}

impl Recording {
    fn read(warnings: String, folder: TempDir) -> Self {
        let text = std::fs::read_to_string(folder.path().join("scenarios/trino/job.yaml")).unwrap();
        Self { folder, warnings, text }
    }

    fn run(&self, flags: &[&str]) -> Ran {
        compat([&["run", "--scenarios", self.folder.path().join("scenarios").to_str().unwrap()], flags].concat())
    }

    /// Takes the golden from an empty server, where each step must end as it did in the recording.
    fn golden(&self) -> String {
        let empty = Middle::in_reach(|passing| passing.forward());
        let ran = self.run(&["--update", "--accept", "--target", &empty.target()]);
        assert!(ran.code == 0 && !ran.stderr.contains("warning"), "{ran:?}\n{}", self.text);
        assert_eq!(empty.databases(), ["default"]);
        let golden = std::fs::read_to_string(self.folder.path().join("golden/trino/job.snap")).unwrap();
        let of_job = golden.split("# Other clients read this").next().unwrap();
        assert_eq!(of_job.matches("throws: ").count(), self.text.matches("recorded: failed").count(), "{golden}");
        of_job.into()
    }

    /// The values of each partition in the set-up.
    fn partitions(&self) -> Vec<String> {
        let scenario = Scenario::parse("job.yaml", "job", &self.text, None).unwrap();
        let set_up = scenario.steps.iter().filter(|step| step.connection == "setup");
        let partitions = set_up.flat_map(|step| step.call.args.records("new_parts"));
        partitions.map(|partition| partition.texts("values").collect::<Vec<_>>().join("/")).collect()
    }
}

fn storage(location: Option<&str>) -> Record {
    let storage = record! { cols: vec![record! { name: "id", type: "int" }], serdeInfo: Record::default() };
    location.map_or(storage.clone(), |location| storage.with("location", location))
}

fn table(name: &str, keys: &[&str]) -> Record {
    let (database, name) = name.split_once('.').unwrap();
    let keys = Data::list(keys.iter().map(|key| record! { name: *key, type: "string" }));
    record! { tableName: name, dbName: database, sd: storage(None), partitionKeys: keys, tableType: "MANAGED_TABLE" }
}

fn external(name: &str, keys: &[&str], location: &str, parameters: &[(&str, &str)]) -> Record {
    let parameters = Data::map([&[("EXTERNAL", "TRUE")], parameters].concat());
    table(name, keys)
        .with("sd", storage(Some(location)))
        .with("tableType", "EXTERNAL_TABLE")
        .with("parameters", parameters)
}

fn partition(name: &str, values: &str, location: Option<&str>) -> Record {
    let (database, name) = name.split_once('.').unwrap();
    record! { values: Data::list(values.split('/')), dbName: database, tableName: name, sd: storage(location) }
}

fn named(name: &str) -> Record {
    let (database, name) = name.split_once('.').unwrap();
    record! { dbname: database, tbl_name: name }
}

fn by_spec(name: &str, values: &str) -> Record {
    let (database, name) = name.split_once('.').unwrap();
    record! { db_name: database, tbl_name: name, part_vals: Data::list(values.split('/')) }
}

fn statistics(table: &str, partition: Option<&str>, nulls: i64) -> Record {
    let mut of = record! { isTblLevel: partition.is_none(), dbName: "shop", tableName: table };
    if let Some(partition) = partition {
        of.set("partName", partition);
    }
    let data = record! { longStats: record! { numNulls: nulls, numDVs: 1 } };
    let column = record! { colName: "id", colType: "int", statsData: data };
    record! { stats_obj: record! { statsDesc: of, statsObj: vec![column] } }
}

fn put(server: &Middle, method: &str, args: Record) {
    let reply = server.ask(method, args);
    assert!(reply.is_success(), "{method}: {reply}");
}

fn stored(server: &Middle, name: &str) -> Record {
    server.ask("get_table", named(name)).value().unwrap().as_record().unwrap().clone()
}

/// Gives `server` the table `shop.orders`.
fn shop(server: Middle, keys: &[&str], partitions: &[impl AsRef<str>]) -> Middle {
    put(&server, "create_database", record! { database: record! { name: "shop" } });
    put(&server, "create_table", record! { tbl: table("shop.orders", keys) });
    let partitions = partitions.iter().map(|values| partition("shop.orders", values.as_ref(), None));
    put(&server, "add_partitions", record! { new_parts: Data::list(partitions) });
    server
}

fn regions(server: Middle) -> Middle {
    shop(server, &["region"], &["eu", "us-east", "us_east"])
}

fn drop_us_east(job: &mut Job) {
    job.does("get_table", named("shop.orders"));
    job.does("get_partitions_ps", by_spec("shop.orders", "us_east"));
    job.does("drop_partition", by_spec("shop.orders", "us_east").with("deleteData", true));
}

/// Takes the `_` of a spec for a wildcard.
fn match_neighbours(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("get_partitions_ps") {
        return passing.forward();
    }
    let args = Idl::restored().read_args(Idl::restored().method("get_partitions_ps")?, passing.call).ok()?;
    let all = passing.server.call("get_partitions_ps", args.with("part_vals", vec![""]));
    let is_east =
        |partition: &&Data| partition.any(&mut |value| value.as_text().is_some_and(|text| text.ends_with("east")));
    passing.answer(&Reply::Success(Some(Data::list(all.value()?.items().iter().filter(is_east)))))
}

#[test]
fn a_neighbour_that_the_job_never_saw_shows_a_server_that_confuses_the_two() {
    let server = regions(Middle::honest());
    let mut job = Job::on(&server, &[]);
    drop_us_east(&mut job);
    let recording = job.end();
    assert_eq!(
        (recording.partitions(), recording.warnings.as_str()),
        (["eu", "us-east", "us_east"].map(String::from).into(), "")
    );
    let writes: Vec<_> =
        server.methods().into_iter().filter(|name| MethodRule::of(name).class != Class::Read).collect();
    assert_eq!(writes, ["drop_partition"]);

    recording.golden();
    assert_eq!(recording.run(&["--target", &server.target()]).code, 0);
    let ran = recording.run(&["--target", &Middle::new(match_neighbours).target()]);
    assert!(ran.code == 1 && ran.stdout.contains("us-east"), "{ran:?}");
}

#[test]
fn tables_and_views_of_several_databases_are_rebuilt_inside_the_scratch_area() {
    // The reference makes and deletes folders only inside its warehouse.
    let warehouse = tempfile::tempdir().unwrap();
    let lake = warehouse.path().join("data-lake");
    let server = Middle::before(Options::default().warehouse(warehouse.path()), |passing| passing.forward());
    let at = |folder: &str| format!("file:{}/{folder}", lake.display());
    let replicated = Data::map([("repl.source.for", "backup"), ("team", "web")]);
    put(
        &server,
        "create_database",
        record! { database: record! { name: "web", locationUri: at("web"), parameters: replicated } },
    );
    put(&server, "create_database", record! { database: record! { name: "reports" } });
    let view = table("reports.recent", &[])
        .with("tableType", "VIRTUAL_VIEW")
        .with("viewExpandedText", "select * from `web`.`clicks`");
    let clicks =
        external("web.clicks", &["day"], &at("raw"), &[("external.table.purge", "true"), ("jdbc.password", "hunter2")]);
    for table in [table("default.totals", &[]), table("web.users", &[]), table("web.unused", &[]), clicks, view] {
        put(&server, "create_table", record! { tbl: table });
    }
    let days = vec![partition("web.clicks", "mon", None), partition("web.clicks", "tue", Some(&at("late")))];
    put(&server, "add_partitions", record! { new_parts: days });

    let mut job = Job::on(&server, &[]);
    for name in ["reports.recent", "web.users", "web.clicks"] {
        job.does("get_table", named(name));
    }
    job.does("get_partition", by_spec("web.clicks", "tue"));
    job.does(
        "alter_table",
        named("default.totals").with("new_tbl", stored(&server, "default.totals").with("retention", 7)),
    );
    let recording = job.end();
    let text = &recording.text;
    for real in ["data-lake", warehouse.path().to_str().unwrap(), "hunter2", "unused", "repl.source"] {
        assert!(!text.contains(real), "{real} in {text}");
    }
    for expected in ["${db.location}/totals", "${warehouse}/${db3}_own/users", "from `${db3}`.`clicks`", "team: web"] {
        assert!(text.contains(expected), "no {expected} in {text}");
    }
    assert_eq!(recording.partitions(), ["mon", "tue"]);
    recording.golden();

    assert_eq!(recording.run(&["--target", &server.target()]).code, 0);
    assert!(["raw/day=mon", "late", "web/users"].iter().all(|folder| lake.join(folder).is_dir()));
    let mut left: Vec<_> = warehouse.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["data-lake", "reports.db", "totals"]);
}

#[test]
fn what_the_job_drops_renames_or_replaces_is_rebuilt_as_it_was_before() {
    let server = regions(Middle::honest());
    put(&server, "create_table", record! { tbl: table("shop.staged", &["region"]) });
    put(&server, "add_partitions", record! { new_parts: vec![partition("shop.staged", "asia", None)] });
    put(&server, "create_database", record! { database: record! { name: "old" } });
    put(&server, "create_table", record! { tbl: table("old.t", &["p"]) });
    put(&server, "add_partitions", record! { new_parts: vec![partition("old.t", "1", None)] });

    let mut job = Job::on(&server, &[]);
    job.does("drop_table", record! { dbname: "shop", name: "orders", deleteData: true });
    job.does(
        "alter_table",
        named("shop.staged").with("new_tbl", stored(&server, "shop.staged").with("tableName", "orders")),
    );
    job.does("add_partition", record! { new_part: partition("shop.orders", "mars", None) });
    job.does("get_partitions_ps", by_spec("shop.orders", ""));
    job.does("get_table", named("old.t"));
    job.fails("create_database", record! { database: record! { name: "old" } });
    job.does("drop_database", record! { name: "old", deleteData: true, cascade: true });
    job.does("create_database", record! { database: record! { name: "old" } });
    job.does("create_table", record! { tbl: table("old.fresh", &[]) });
    job.does("get_table", named("old.fresh"));
    let recording = job.end();
    assert_eq!(recording.partitions(), ["1", "eu", "us-east", "us_east", "asia"]);
    let golden = recording.golden();
    let listed = golden.split("- call: get_partitions_ps\n").nth(1).unwrap().split("- call: ").next().unwrap();
    assert!(listed.contains("mars") && !listed.contains("us-east"), "{golden}");
}

#[test]
fn what_was_missing_stays_missing_though_someone_makes_it_meanwhile() {
    let server = regions(Middle::honest());
    let mut job = Job::on(&server, &[]);
    job.fails("get_table", named("shop.later"));
    job.fails("get_partition", by_spec("shop.orders", "asia"));
    job.fails("get_function", record! { dbName: "shop", funcName: "f" });
    job.fails("drop_database", record! { name: "gone", deleteData: true, cascade: true });
    job.fails("create_table", record! { tbl: table("nowhere.t", &[]) });
    put(&server, "create_table", record! { tbl: table("shop.later", &[]) });
    put(&server, "add_partition", record! { new_part: partition("shop.orders", "asia", None) });
    job.does("drop_partition", by_spec("shop.orders", "eu").with("deleteData", true));
    assert_eq!(job.end().golden().matches("throws: ").count(), 5);
}

#[test]
fn statistics_and_functions_are_rebuilt_with_the_values_that_the_job_found() {
    let server = regions(Middle::honest());
    put(&server, "create_table", record! { tbl: table("shop.items", &[]) });
    put(&server, "update_table_column_statistics", statistics("items", None, 4001));
    put(&server, "update_partition_column_statistics", statistics("orders", Some("region=eu"), 4000));
    put(&server, "update_partition_column_statistics", statistics("orders", Some("region=us_east"), 2));
    let jar = record! { resourceType: "JAR", uri: "hdfs://prod/udf.jar" };
    let function = record! { functionName: "f", dbName: "shop", className: "org.example.F", ownerType: "USER", functionType: "JAVA" };
    put(&server, "create_function", record! { func: function.with("resourceUris", vec![jar]) });

    let mut job = Job::on(&server, &[]);
    job.does("get_function", record! { dbName: "shop", funcName: "f" });
    let of_orders = record! { dbName: "shop", tblName: "orders", colNames: vec!["id"], partNames: vec!["region=eu", "region=us_east"] };
    job.does("get_aggr_stats_for", record! { request: of_orders });
    job.does("update_partition_column_statistics", statistics("orders", Some("region=eu"), 9));
    job.does(
        "alter_table",
        named("shop.items").with("new_tbl", stored(&server, "shop.items").with("tableName", "goods")),
    );
    job.does("get_table_column_statistics", record! { db_name: "shop", tbl_name: "goods", col_name: "id" });
    let golden = job.end().golden();
    assert!(["numNulls: 4001", "numNulls: 4002", "org.example.F"].iter().all(|text| golden.contains(text)), "{golden}");
}

#[test]
fn an_iceberg_commit_finds_the_metadata_location_that_it_expects() {
    let server = regions(Middle::honest());
    let [old, new] = ["00001", "00002"].map(|number| format!("s3a://lake/events/metadata/{number}.metadata.json"));
    let events = |location| external("shop.events", &[], "s3a://lake/events", &[("metadata_location", location)]);
    put(&server, "create_table", record! { tbl: events(&old) });

    let mut job = Job::on(&server, &[]);
    let expected = Data::map([("expected_parameter_key", "metadata_location"), ("expected_parameter_value", &old)]);
    let commit = named("shop.events")
        .with("new_tbl", events(&new))
        .with("environment_context", record! { properties: expected });
    job.does("alter_table_with_environment_context", commit.clone());
    job.fails("alter_table_with_environment_context", commit);
    let recording = job.end();
    assert!(!recording.text.contains("s3a:"), "{}", recording.text);
    recording.golden();
}

#[test]
fn managed_and_transactional_tables_reach_hive_4_as_an_upgrade_would_leave_them() {
    let server = regions(Middle::honest());
    let insert_only = Data::map([("transactional", "true"), ("transactional_properties", "insert_only")]);
    put(&server, "create_table", record! { tbl: table("shop.ledger", &[]).with("parameters", insert_only) });
    let sources = record! { catName: "hive", dbName: "shop", tblName: "a_sum", tablesUsed: Data::set(["shop.ledger"]) };
    let view = table("shop.a_sum", &[]).with("tableType", "MATERIALIZED_VIEW").with("creationMetadata", sources);
    put(&server, "create_table", record! { tbl: view });

    let mut job = Job::on(&server, &[]);
    for name in ["orders", "a_sum"] {
        job.does("get_table_req", record! { req: record! { dbName: "shop", tblName: name } });
    }
    let recording = job.end();
    assert!(recording.text.contains("tablesUsed: [\"${db}.ledger\"]"), "{}", recording.text);
    recording.golden();
    let ran = recording.run(&["--target", "builtin:4.2"]);
    assert_eq!(ran.code, 0, "{ran:?}");
}

/// Spark overwrites a partition without a write to the metastore.
#[test]
fn a_job_that_only_reads_replays_on_any_server_and_can_be_pointed_at_its_own_tables() {
    let server = regions(Middle::honest());
    let mut job = Job::on(&server, &[]);
    job.fails("get_table", named("SHOP.absent"));
    job.does("get_partitions_ps", by_spec("shop.orders", "us_east"));
    assert_eq!(server.calls().len(), 3, "the job waits for no read but that of the warehouse");
    let recording = job.end();
    assert_eq!(recording.partitions(), ["eu", "us-east", "us_east"]);
    recording.golden();

    let mut scenario = Scenario::parse("job.yaml", "job", &recording.text, None).unwrap();
    scenario.use_recorded_databases();
    let sent: Vec<_> = scenario.calls().map(|call| call.args.clone()).collect();
    assert_eq!(sent, [named("SHOP.absent"), by_spec("shop.orders", "us_east")]);
    assert_eq!([0, 1].map(|index| scenario.recorded_ending(index)), [Some(Ending::Failed), Some(Ending::Succeeded)]);
}

#[test]
fn a_large_table_is_cut_to_the_partitions_of_the_job_and_their_neighbours() {
    let mut stored: Vec<_> = (0..300).map(|number| format!("z{number:03}")).collect();
    stored.extend(["a-b", "a_b", "us-east", "us_east"].map(String::from));
    let server = shop(Middle::honest(), &["region"], &stored);
    let mut job = Job::on(&server, &["--max-partitions", "8"]);
    drop_us_east(&mut job);
    job.does("drop_partition_by_name", record! { db_name: "shop", tbl_name: "orders", part_name: "region=a_b" });
    let recording = job.end();
    assert_eq!(recording.partitions(), ["a-b", "a_b", "us-east", "us_east", "z297", "z298", "z299"]);
    assert!(recording.warnings.contains("shop.orders: 7 of its 304 partitions"), "{}", recording.warnings);
    recording.golden();
}

#[test]
fn the_neighbours_are_found_in_a_table_that_no_listing_holds() {
    let endless = |passing: &mut Passing<'_>| match passing.is("get_partition_names") {
        true => passing.edit(|names| *names = Data::list((0..32767).map(|day| format!("day=old{day}/region=eu")))),
        false => passing.forward(),
    };
    let server = shop(Middle::new(endless), &["day", "region"], &["today/us-east", "today/us_east"]);
    let mut job = Job::on(&server, &[]);
    job.does("drop_partition", by_spec("shop.orders", "today/us_east").with("deleteData", true));
    let recording = job.end();
    assert_eq!(recording.partitions(), ["today/us-east", "today/us_east"]);
    assert!(recording.warnings.contains("2 of its 32767 or more"), "{}", recording.warnings);
}

type Refusal = fn(&mut Passing<'_>) -> Option<()>;

fn deny(passing: &mut Passing<'_>) -> Option<()> {
    passing.answer(&Reply::exception("MetaException", "no, password=hunter2"))
}

#[rstest]
#[case::denies(deny, &[], "refused the recorder's get_table_req (MetaException: no, password=<hidden>")]
#[case::hangs_up(|_: &mut Passing<'_>| None, &[], "get_table_req got no answer")]
#[case::is_silent(|_: &mut Passing<'_>| Some(()), &["--timeout", "2s"], "get_table_req got no answer")]
#[case::is_not_asked(deny, &["--no-extra-reads"], "only partitions that the job saw")]
fn without_the_extra_reads_the_replies_to_the_job_are_used(
    #[case] refuse: Refusal,
    #[case] flags: &[&str],
    #[case] warning: &str,
) {
    let server = regions(Middle::new(
        move |passing| if passing.is("get_table_req") { refuse(passing) } else { passing.forward() },
    ));
    let mut job = Job::on(&server, flags);
    drop_us_east(&mut job);
    job.does("add_partition", record! { new_part: partition("shop.orders", "asia", None) });
    job.does("get_partition", by_spec("shop.orders", "asia"));
    let recording = job.end();
    assert_eq!(recording.partitions(), ["us_east"]);
    assert!(recording.warnings.contains(warning), "{}", recording.warnings);
    recording.golden();
}

#[test]
fn a_killed_recorder_has_spooled_its_own_reads() {
    let server = regions(Middle::honest());
    let mut job = Job::on(&server, &[]);
    drop_us_east(&mut job);
    let spool = job.recorder.spool();
    job.recorder.end_by("KILL");
    let frames = job.folder.path().join("frames");
    let ran = compat(["record", "--recover", &spool, "--frames", frames.to_str().unwrap()]);
    assert!(ran.stdout.contains("3 calls as 3 steps") && ran.stdout.contains("1 table, 3 partitions"), "{ran:?}");
    assert!(!String::from_utf8_lossy(&std::fs::read(frames).unwrap()).contains("get_partition_names"));
    Recording::read(ran.stderr, job.folder).golden();
}

#[test]
fn update_warns_of_a_step_that_succeeded_in_the_recording_and_now_fails() {
    let server = regions(Middle::honest());
    let mut job = Job::on(&server, &["--no-extra-reads"]);
    job.fails("get_table", named("shop.absent"));
    job.does("drop_table", record! { dbname: "shop", name: "orders", deleteData: true });
    let recording = job.end();
    assert!(recording.warnings.contains("shop.orders: the recorder did not read it"), "{}", recording.warnings);
    let scenario = Scenario::parse("job.yaml", "job", &recording.text, None).unwrap();
    assert_eq!([0, 1].map(|index| scenario.recorded_ending(index)), [Some(Ending::Failed), Some(Ending::Succeeded)]);

    // The last time the golden is unchanged, and as wrong.
    for (flag, code, written) in [("--verbose", 3, 0), ("--allow-unchecked", 0, 1), ("--allow-unchecked", 0, 0)] {
        let ran = recording.run(&["--update", "--accept", flag]);
        assert!(ran.stdout.contains(&format!("{written} golden")), "{ran:?}");
        let told = ["1 step of trino/job succeeded in the recording", "trino/job#2 drop_table: NoSuchObjectException"];
        assert!(ran.code == code && told.iter().all(|text| ran.stderr.contains(text)), "{ran:?}");
    }
}

#[test]
fn a_shipped_client_that_makes_all_that_it_uses_is_written_like_its_suite() {
    let server = regions(Middle::honest());
    let mut job = Job::on(&server, &[]);
    job.does("get_database", record! { name: "default" });
    job.does("create_database", record! { database: record! { name: "rec_db" } });
    job.does("create_table", record! { tbl: table("rec_db.t", &[]) });
    job.does("get_table", named("rec_db.t"));
    let text = job.end().text;
    assert!(
        text.starts_with("version: 1") && text.contains("name: default") && !text.contains("  recorded:"),
        "{text}"
    );
    assert!(!text.contains("setup"), "{text}");
}
