//! `--warehouse`, and servers with two warehouse roots.

use hms_compat::protocol::idl::{Data, Idl, Path, Reply};
use rstest::rstest;

use super::middle::{Middle, Passing};
use super::workspace::{ORDERS, READ_ORDERS, Workspace};

const READ_DATABASE: &str = "  - {call: get_database, args: {name: '${db}'}}\n";
const MOVED: &str = "get_table:value:sd.location";

/// Answers `get_config_value` from `settings`, and passes other calls to `rest`.
fn with_settings(
    settings: &'static [(&str, &str)],
    rest: impl Fn(&mut Passing<'_>) -> Option<()> + Send + Sync + 'static,
) -> Middle {
    Middle::new(move |passing| {
        if !passing.is("get_config_value") {
            return rest(passing);
        }
        let idl = Idl::restored();
        let args = idl.read_args(idl.method("get_config_value").unwrap(), passing.call).unwrap();
        let value = settings.iter().find(|(name, _)| args.text("name") == Some(name)).map_or("", |setting| setting.1);
        passing.answer(&Reply::Success(Some(value.into())))
    })
}

/// Puts each location that lies in a scratch database beneath `root`.
fn move_to(root: &str, data: &mut Data) {
    data.walk_mut(&Path::Root, &mut |_, value| {
        if let Some((_, rest)) = value.as_text().and_then(|text| text.split_once("/compat_")) {
            *value = format!("{root}/compat_{rest}").into();
        }
    });
}

#[rstest]
fn a_buckets_root_gives_no_drift(#[values("s3a://bucket", "s3a://bucket/")] warehouse: &str
) {
    let with_path = ORDERS.replace("team: sales", "path: '${warehouse.path}/${db}.db/orders'");
    let workspace = Workspace::with_golden(&[&with_path, READ_ORDERS, READ_DATABASE]);
    let ran = workspace.run(&["--warehouse", warehouse]);
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
fn a_warehouse_that_the_server_ignores_stops_the_run() {
    let server = Middle::new(|passing| match passing.is("get_database") {
        true => passing.edit(|database| move_to("s3a://bucket/real", database)),
        false => passing.forward(),
    });
    let workspace = Workspace::with_golden(&[ORDERS]);
    let ran = workspace.run(&["--target", &server.target(), "--warehouse", "s3a://bucket/scratch"]);
    assert!(ran.code == 3 && ran.stderr.contains("ignored --warehouse s3a://bucket/scratch"), "{ran:?}");
    assert_eq!(server.databases(), ["default"]);
    assert!(!server.methods().iter().any(|method| method == "create_table" || method == "alter_database"));
}

#[rstest]
#[case::beneath_the_root("file:///w/scratch/", 3)]
#[case::the_root("file:/w/", 0)]
#[case::beside_the_root("file:/w2", 0)]
fn hive_4_is_not_written_to_where_it_would_ignore_the_warehouse(#[case] warehouse: &str, #[case] code: i32) {
    const HIVE_4: [(&str, &str); 2] = [
        ("hive.metastore.warehouse.dir", "file:/w"),
        ("metastore.metadata.transformer.class", "org.apache.hadoop.hive.metastore.MetastoreDefaultTransformer"),
    ];
    let server = with_settings(&HIVE_4, |passing| passing.forward());
    let ran = Workspace::with_golden(&[ORDERS]).run(&["--target", &server.target(), "--warehouse", warehouse]);
    assert_eq!(ran.code, code, "{ran:?}");
    assert_eq!(server.methods().contains(&"create_database".into()), code == 0);
}

/// A server with two roots, which reports its tables under the managed one or the other.
fn two_roots(in_managed_root: bool) -> Middle {
    const ROOTS: [(&str, &str); 2] =
        [("hive.metastore.warehouse.dir", "file:/managed"), ("hive.metastore.warehouse.external.dir", "file:/other")];
    with_settings(&ROOTS, move |passing| match in_managed_root && passing.is("get_table") {
        true => passing.edit(|table| move_to("file:/managed", table)),
        false => passing.forward(),
    })
}

fn taken_from(server: &Middle, create: &str) -> (Workspace, String) {
    let workspace = Workspace::with_steps(&[create, READ_ORDERS, READ_DATABASE]);
    assert_eq!(workspace.run(&["--update", "--accept", "--target", &server.target()]).code, 0);
    let golden = std::fs::read_to_string(workspace.golden()).unwrap();
    (workspace, golden)
}

#[rstest]
fn a_table_that_changes_root_is_a_finding(#[values(true, false)] in_managed_root: bool) {
    let (workspace, golden) = taken_from(&two_roots(in_managed_root), ORDERS);
    assert!(golden.contains("roots: 2"), "{golden}");
    assert_eq!(golden.contains("${warehouse.managed}/${db}.db/orders"), in_managed_root);
    assert_eq!(workspace.judge(&two_roots(in_managed_root).target()), (0, vec![]));
    assert_eq!(workspace.judge(&two_roots(!in_managed_root).target()), (1, vec![MOVED.into()]));
    assert_eq!(workspace.judge(&Middle::honest().target()), (0, vec![]));
}

#[test]
fn a_baseline_with_one_root_shows_what_moves_to_the_managed_one() {
    let (workspace, baseline) = (Workspace::with_steps(&[ORDERS, READ_ORDERS, READ_DATABASE]), Middle::honest());
    let code = |target: Middle| workspace.run(&["--baseline", &baseline.target(), "--target", &target.target()]).code;
    assert_eq!((code(two_roots(false)), code(two_roots(true))), (0, 1));
}

#[test]
fn a_golden_that_tells_no_roots_apart_allows_either_root_but_for_an_external_table() {
    let (workspace, golden) = taken_from(&Middle::honest(), ORDERS);
    assert!(!golden.contains("roots:"), "{golden}");
    assert_eq!(workspace.judge(&two_roots(true).target()), (0, vec![]));

    let external = ORDERS.replace("MANAGED_TABLE", "EXTERNAL_TABLE").replace("team: sales", "EXTERNAL: 'TRUE'");
    let (workspace, _) = taken_from(&Middle::honest(), &external);
    assert_eq!(workspace.judge(&two_roots(false).target()), (0, vec![]));
    assert_eq!(workspace.judge(&two_roots(true).target()), (1, vec![MOVED.into()]));
}

#[test]
fn an_expect_may_name_the_managed_root() {
    let expect = ", expect: {returns: {sd: {location: '${warehouse.managed}/${db}.db/orders'}}}}\n";
    let workspace = Workspace::with_golden(&[ORDERS, &READ_ORDERS.replace("}\n", expect)]);
    assert_eq!(workspace.judge(&Middle::honest().target()), (0, vec![]));
    assert_eq!(workspace.judge(&two_roots(true).target()), (0, vec![]));
    assert_eq!(workspace.judge(&two_roots(false).target()), (1, vec![MOVED.into()]));
}
