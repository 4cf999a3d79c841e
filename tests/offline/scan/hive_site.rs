//! The forecast for a server's `hive-site.xml`.

use rstest::rstest;

use super::*;
use crate::net::hive_site::xml;

const FORECAST: &str = "--upgrade-to 4.2.0 --client trino --hive-site site.xml";
const TASKS: &str = "metastore.task.threads.always";
const CLEANERS: &str = "~metastore.events.EventCleanerTask, ~metastore.MaterializationsCacheCleanerTask";

/// In the values, `~` stands for Hive's package.
fn site_with(surface: &str, settings: &[(&str, &str)]) -> Site {
    let server = Middle::before(Options::default().surface(surface), |passing| passing.forward());
    let text = xml(settings).replace('~', "org.apache.hadoop.hive.");
    Site { server, project: Project::with(&[("site.xml", &text)]) }
}

/// The causes, each with its severity and its settings, and then the lines of the plan.
fn said(report: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().replace("org.apache.hadoop.hive.", "~");
    let findings = report["findings"].as_array().unwrap().iter().filter(|finding| finding["method"] == "hive-site");
    let findings = findings.map(|finding| {
        let settings = Vec::from_iter(finding["objects"].as_array().unwrap().iter().map(text));
        format!("{} {}: {}", text(&finding["severity"]), text(&finding["cause"]), settings.join(" "))
    });
    let steps = report["plan"]["steps"].as_array().unwrap().iter().filter(|step| step["action"] == "edit-hive-site");
    let line = |line| text(line).replace("<property><name>", "").replace("</name><value>", "=");
    let lines = steps.flat_map(|step| step["lines"].as_array().unwrap()).map(line);
    findings.chain(lines.map(|line| line.replace("</value></property>", ""))).collect()
}

#[rstest]
#[case::a_task_of_a_release_that_the_lab_lacks("3.1", &[(TASKS, CLEANERS)], &[
    "break task-class-missing: metastore.task.threads.always",
    "metastore.task.threads.always=~metastore.events.EventCleanerTask",
])]
#[case::a_task_that_moved_and_one_of_the_site("3.1",
    &[("metastore.task.threads.remote", "~metastore.txn.AcidHouseKeeperService,com.acme.Task")], &[
    "break task-class-missing: metastore.task.threads.remote",
    "metastore.task.threads.remote=~metastore.txn.service.AcidHouseKeeperService,com.acme.Task",
])]
#[case::a_listener_is_never_just_dropped("3.1", &[("hive.metastore.pre.event.listeners", "~ql.security.AcmeCheck")], &[
    "break setting-class-missing: hive.metastore.pre.event.listeners",
    "<!-- hive.metastore.pre.event.listeners: replace ~ql.security.AcmeCheck with a class of the new release, or add a \
     jar that has it -->",
])]
#[case::a_filter_that_the_server_loads("3.1",
    &[("hive.metastore.filter.hook", "~metastore.Gone"), ("hive.metastore.server.filter.enabled", "TRUE")], &[
    "break setting-class-missing: hive.metastore.filter.hook",
    "<!-- hive.metastore.filter.hook: replace ~metastore.Gone with a class of the new release, or add a jar that has it -->",
])]
#[case::a_withdrawn_choice("3.1", &[("datanucleus.connectionPoolingType", "BoneCP")], &[
    "break setting-value-refused: datanucleus.connectionPoolingType", "datanucleus.connectionPoolingType=HikariCP",
])]
#[case::a_time_that_only_hive_2_reads("2.3", &[("hive.txn.timeout", "300 s")], &[
    "break setting-value-refused: hive.txn.timeout", "<!-- hive.txn.timeout: write a time such as 30s -->",
])]
#[case::another_unit("3.1", &[("hive.metastore.event.db.listener.timetolive", "86400")], &[
    "drift setting-read-differently: hive.metastore.event.db.listener.timetolive",
    "hive.metastore.event.db.listener.timetolive=86400s",
])]
#[case::another_name("3.1", &[("metastore.metastore.event.db.notification.api.auth", "false")], &[
    "drift setting-read-differently: metastore.metastore.event.db.notification.api.auth",
    "<!-- metastore.metastore.event.db.notification.api.auth: rename it to metastore.event.db.notification.api.auth -->",
])]
#[case::a_name_that_starts_to_win("2.3", &[("hive.metastore.warehouse.dir", "/a"), ("metastore.warehouse.dir", "/b")], &[
    "drift setting-read-differently: hive.metastore.warehouse.dir",
    "<!-- hive.metastore.warehouse.dir: give metastore.warehouse.dir the value of this one -->",
])]
fn what_harms_the_server_fails_with_a_step(
    #[case] today: &str,
    #[case] settings: &[(&str, &str)],
    #[case] expected: &[&str],
) {
    assert_eq!(said(&site_with(today, settings).scan(1, FORECAST)), expected);
}

#[rstest]
#[case::dropped("hive.timedout.txn.reaper.interval", "180s", true)]
#[case::dropped_from_hiveserver2("hive.spark.client.connect.timeout", "1000ms", true)]
#[case::a_hook_of_hiveserver2("hive.exec.post.hooks", "~ql.hooks.ATSHook", true)]
#[case::a_filter_of_clients("hive.metastore.filter.hook", "~metastore.Gone", true)]
#[case::only_compared("hive.serdes.using.metastore.for.schema", "~serde2.dynamic_type.DynamicSerDe", true)]
#[case::outranked_already("hive.metastore.warehouse.dir", "/other", true)]
#[case::not_judged("hive.txn.timeout", "${system:timeout}", true)]
#[case::an_engine_of_hiveserver2("hive.execution.engine", "spark", false)]
#[case::translated("hive.cluster.delegation.token.store.class", "~thrift.DBTokenStore", false)]
#[case::the_site_s_own("hive.metastore.event.listeners", "com.acme.Listener", false)]
#[case::in_another_jar("hive.metastore.event.listeners", "org.apache.hive.hcatalog.listener.Any,~hbase.Any", false)]
#[case::with_its_unit("hive.metastore.event.db.listener.timetolive", "86400s", false)]
#[case::a_list_of_choices("metastore.metrics.reporters", "json,jmx", false)]
#[case::of_a_client("hive.metastore.client.socket.timeout", "1800", false)]
fn what_does_no_harm_passes(#[case] name: &str, #[case] value: &str, #[case] is_note: bool) {
    let report = site_with("3.1", &[(name, value), ("metastore.warehouse.dir", "/w")]).scan(0, FORECAST);
    assert_eq!(said(&report), Vec::from_iter(is_note.then(|| format!("note setting-without-effect: {name}"))));
    assert_eq!(report["clients"][0]["failed"], 0);
}

#[test]
fn it_goes_by_the_new_release_and_names_what_the_metastore_stops_reading() {
    let settings = [
        ("datanucleus.connectionPoolingType", "BONECP"),
        ("datanucleus.connectionPool.maxIdle", "3"),
        ("hive.warehouse.subdir.inherit.perms", "true"),
    ];
    let site = site_with("2.3", &settings);
    let text = site.project.expect(0, &site.line(&FORECAST.replace("4.2.0", "3.1.3"))).stdout;
    let names = "datanucleus.connectionPool.maxIdle, hive.warehouse.subdir.inherit.perms";
    assert!(text.contains(&format!("Hive 3.1.3 no longer reads these settings: {names}\n")), "{text}");
}

#[test]
fn what_is_usual_on_hive_1_and_does_no_harm_passes() {
    let settings = [("datanucleus.autoCreateSchema", "false"), ("datanucleus.autoStartMechanismMode", "checked")];
    let report = site_with("1.2", &settings).scan(0, FORECAST);
    assert_eq!(said(&report), [format!("note setting-without-effect: {} {}", settings[0].0, settings[1].0)]);
}

#[test]
fn a_waiver_accepts_the_setting_that_it_names_and_no_other() {
    let site = site_with("3.1", &[(TASKS, CLEANERS), ("metastore.task.threads.remote", CLEANERS)]);
    let waive = |object: &str| {
        site.project.write("w.yaml", &format!("waivers: [{{cause: task-class-missing, object: {object}, reason: r}}]"));
        format!("{FORECAST} --waivers w.yaml")
    };
    let report = site.scan(1, &waive(TASKS));
    assert_eq!(named(&report), ["task-class-missing: metastore.task.threads.remote"]);
    assert_eq!(report["plan"]["steps"][0]["lines"].as_array().unwrap().len(), 1);
    site.scan(0, &waive("metastore.task.*"));
}

#[test]
fn each_format_names_the_class_and_none_has_a_password() {
    let site = site_with(
        "2.3",
        &[
            ("javax.jdo.option.ConnectionPassword", "hunter2.x"),
            ("hive.metastore.keystore.password", "hunter2"),
            ("metastore.keystore.password", "hunter2b"),
            ("hive.txn.timeout", "hunter2"),
            (TASKS, &format!("{CLEANERS},${{javax.jdo.option.ConnectionPassword}}")),
        ],
    );
    for format in ["text", "json", "junit", "markdown", "github", "html", "csv"] {
        let ran = site.project.expect(1, &site.line(&format!("{FORECAST} --verbose --format {format}")));
        assert!(ran.stdout.contains("MaterializationsCacheCleanerTask") && ran.stdout.contains(TASKS), "{ran:?}");
        assert!(!format!("{ran:?}").contains("hunter2"), "{ran:?}");
    }
}
