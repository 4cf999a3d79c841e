use hms_compat::hive::partition_name::escape_partition_value;
use hms_compat::hive::pattern::Like;
use rstest::rstest;

use super::*;

const REGIONS: [&str; 9] = ["a", "a+b", "a_", "ab", "eu/north/west", "eu/west", "us-east", "us.east", "us_east"];

fn name_of(region: &str, day: &str) -> String {
    format!("region={}/day={day}", escape_partition_value(region))
}

fn field<'a>(args: &'a Record, names: &[&str]) -> Option<&'a Data> {
    names.iter().find_map(|name| args.record("req").unwrap_or(args).get(name))
}

/// Has each region on two days. Like Hive, it takes a spec for a pattern, which with a `+` finds nothing.
fn hive(method: Name, args: &Record) -> Reply {
    let Some(spec) = field(args, &["part_vals", "partVals", "partValues"]) else {
        return match method {
            "get_table_req" => ok(
                record! { table: record! { partitionKeys: vec![record! { name: "region" }, record! { name: "day" }] } },
            ),
            _ => DONE,
        };
    };
    let part = |index: usize| match spec.items().get(index).and_then(Data::as_text) {
        None | Some("") => "%".into(),
        Some(value) => escape_partition_value(value).replace('.', "_").replace('+', "never"),
    };
    let pattern = Like::new(&format!("region={}/day={}", part(0), part(1)));
    let limit = field(args, &["max_parts", "maxParts"]).and_then(Data::as_int).unwrap_or(-1);
    let all = REGIONS.into_iter().flat_map(|region| [(region, "1"), (region, "2")]);
    let found = all.filter(|(region, day)| pattern.matches(&name_of(region, day))).take(limit as usize);
    let rows = Data::list(found.map(|(region, day)| match method.contains("names") {
        true => Data::from(name_of(region, day)),
        false => {
            let storage =
                record! { location: name_of(region, day), compressed: true, parameters: Data::map([("k", "v")]) };
            record! { isStatsCompliant: true, sd: storage, values: vec![region, day], createTime: 7 }.into()
        }
    }));
    match method {
        "get_partition_names_ps_req" => ok(record! { names: rows }),
        "get_partitions_ps_with_auth_req" => ok(record! { partitions: rows }),
        _ => ok(rows),
    }
}

/// The names of the partitions that `method` gives.
fn listed(bridged: &mut Bridged, method: &str, spec: &[&str], limit: i32) -> Vec<String> {
    let (request, spec) = (record! { dbName: "d", tblName: "t", maxParts: limit }, Data::list(spec.iter().copied()));
    let args = match method {
        "get_partition_names_ps_req" => record! { req: request.with("partValues", spec) },
        "get_partitions_ps_with_auth_req" => record! { req: request.with("partVals", spec) },
        _ => record! { db_name: "d", tbl_name: "t", part_vals: spec, max_parts: limit },
    };
    let reply = bridged.call(method, args);
    let result = reply.value().unwrap();
    let rows = result.as_record().map_or(result, |response| response.iter().next().unwrap().1);
    let name = |row: &Data| row.as_text().or_else(|| row.as_record()?.record("sd")?.text("location")).map(String::from);
    rows.items().iter().map(|row| name(row).unwrap()).collect()
}

#[rstest]
fn a_spec_finds_only_itself(
    #[values(
        "get_partitions_ps",
        "get_partitions_ps_with_auth",
        "get_partitions_ps_with_auth_req",
        "get_partition_names_ps",
        "get_partition_names_ps_req"
    )]
    method: &str,
    #[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol,
) {
    let mut bridged = Bridged { protocol, ..Bridged::to(hive) };
    for region in REGIONS {
        let both = [name_of(region, "1"), name_of(region, "2")];
        assert_eq!(listed(&mut bridged, method, &[region], -1), both);
        assert_eq!(listed(&mut bridged, method, &[region, "2"], -1), both[1..]);
        for limit in 0..=2 {
            assert_eq!(listed(&mut bridged, method, &[region, ""], limit), both[..limit as usize], "{region}");
        }
    }
    assert!(listed(&mut bridged, method, &["__"], -1).is_empty());
    bridged.assert_mended(&[Mend::SpecMatchesNeighbours]);
}

#[rstest]
fn a_sound_answer_costs_one_call_and_is_not_changed(
    #[values(["ab", ""], ["", "1"], ["", ""], ["x_", "1"])] spec: [&str; 2],
) {
    let mut bridged = Bridged::to(hive);
    listed(&mut bridged, "get_partitions_ps", &spec, 2);
    bridged.assert_passed_on();
    assert_eq!(bridged.server.calls.len(), 1);
}

#[test]
fn a_missing_partition_with_an_operator_does_not_fetch_the_whole_table() {
    let mut bridged = Bridged::to(hive);
    assert!(listed(&mut bridged, "get_partitions_ps", &["x+y"], -1).is_empty());
    bridged.assert_passed_on();
}

#[test]
fn each_of_the_two_faults_can_be_left() {
    let found =
        |mend, region| listed(&mut Bridged::to(hive).without(mend), "get_partitions_ps", &[region, "1"], -1).len();
    assert_eq!((found(Mend::SpecMatchesNeighbours, "us_east"), found(Mend::SpecMatchesNeighbours, "a+b")), (3, 1));
    assert_eq!((found(Mend::SpecReadAsRegex, "us_east"), found(Mend::SpecReadAsRegex, "a+b")), (1, 0));
}

#[rstest]
fn a_long_listing_keeps_its_form(
    #[values(14, 15, 127, 128, 300)] count: usize,
    #[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol,
) {
    let names = |region| (0..count).map(move |day| name_of(region, &day.to_string()));
    let all = Data::list(names("a-b").chain(names("a_b")));
    let mut bridged = Bridged { protocol, ..Bridged::to(move |_, _| ok(&all)) };
    assert_eq!(listed(&mut bridged, "get_partition_names_ps", &["a_b"], -1), Vec::from_iter(names("a_b")));
}

#[test]
fn an_error_is_passed_on() {
    let mut bridged = Bridged::to(|_, _| missing());
    let args = record! { db_name: "d", tbl_name: "t", part_vals: vec!["a_(b"] };
    assert_eq!(bridged.call("get_partitions_ps", args), missing());
    bridged.assert_passed_on();
}

#[rstest]
#[case("BY_VALUES", &["us_east", "1"], "BY_NAMES", &["region=us_east/day=1"])]
#[case("BY_EXPR", &["day = 1", "region > 'a'"], "BY_EXPR", &["(day >= 1 and day <= 1)", "region > 'a'"])]
#[case("BY_NAMES", &["day = 1"], "BY_NAMES", &["day = 1"])]
fn a_projection_selects_the_right_partitions(
    #[case] mode: &str,
    #[case] sent: &[&str],
    #[case] new_mode: &str,
    #[case] passed: &[&str],
) {
    let args = |mode, filters: &[&str]| {
        let selection = record! { filterMode: mode, filters: filters.to_vec() };
        record! { request: record! { dbName: "d", tblName: "t", filterSpec: selection } }
    };
    let mut bridged = Bridged::to(hive);
    bridged.call("get_partitions_with_specs", args(mode, sent));
    assert_eq!(bridged.sent("get_partitions_with_specs"), [args(new_mode, passed)]);
}

#[rstest]
fn an_exchange_that_would_take_a_neighbour_is_refused(
    #[values("exchange_partition", "exchange_partitions")] method: &str,
) {
    let args =
        |region| record! { partitionSpecs: Data::map([("region", region)]), source_db: "d", source_table_name: "t" };
    let mut bridged = Bridged::to(hive);
    let reply = bridged.call(method, args("us_east"));
    bridged.assert_refused(&reply, Mend::SpecMatchesNeighbours);
    for region in ["us-east", "eu/north/west"] {
        bridged.call(method, args(region));
        bridged.assert_passed_on();
    }
}

#[rstest]
#[case("get_partitions_with_specs", record! { request: record! { dbName: "d", tblName: "t", filterSpec: record! { filterMode: "BY_VALUES", filters: vec!["us_east"] } } })]
#[case("get_partitions_ps", record! { db_name: "d", tbl_name: "t", part_vals: vec!["a+b"] })]
fn a_read_whose_check_fails_gives_no_rows_that_may_be_wrong(#[case] method: &str, #[case] args: Record) {
    let denied = Reply::exception("MetaException", "denied");
    let error = denied.clone();
    let server = move |method, args: &Record| {
        if method == "get_partition_names_ps" { error.clone() } else { hive(method, args) }
    };
    assert_eq!(Bridged::to(server).call(method, args), denied);
}

#[test]
fn a_projection_that_selects_nothing_is_answered_without_the_server() {
    let selection = record! { filterMode: "BY_VALUES", filters: vec!["us_eas_"] };
    let mut bridged = Bridged::to(hive);
    let args = record! { request: record! { dbName: "d", tblName: "t", filterSpec: selection } };
    assert_eq!(bridged.call("get_partitions_with_specs", args), ok(record! { partitionSpec: Data::list::<Data>([]) }));
    assert_eq!(bridged.sent("get_partitions_with_specs"), []);
}
