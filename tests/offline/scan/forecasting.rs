use hms_compat::check::scenario::{Class, MethodRule};
use rstest::rstest;

use super::*;

fn with_hazards_and_their_twins() -> Site {
    let site = Site::new();
    let client = &mut site.client();
    client.create(&external("regions", &["r string"]), &["us_east", "us-east"]);
    client.create(&external("regions_twin", &["r string"]), &["us_east", "us-west"]);
    client.create(&external("shifts", &["r string", "s string"]), &["a/b_c", "a/b-c"]);
    client.create(&external("months", &["m int"]), &["06"]);
    client.create(&external("months_twin", &["m string"]), &["06"]);
    client.create(&external("days", &["date string"]), &[]);
    client.create(&external("days_twin", &["dated string"]), &[]);
    for (name, purge) in [("purged", "TRUE"), ("purged_twin", "false")] {
        let parameters = [("EXTERNAL", "TRUE"), ("external.table.purge", purge)];
        client.create(&with_parameters(external(name, &[]), &parameters), &[]);
    }
    client.create(&table("managed", &[]), &[]);
    site
}

#[test]
fn it_names_each_hazard_and_no_twin() {
    let report = with_hazards_and_their_twins().scan(1, "--upgrade-to 4.2.0 --client spark-3.5");
    assert_eq!(
        named(&report),
        [
            "get-table-removed: ",
            "like-patterns: ",
            "managed-becomes-external: sales.managed",
            "padded-number-missed: sales.months",
            "purge-deletes-external-files: sales.purged",
            "reserved-key-name: sales.days",
            "spec-matches-neighbours: sales.regions sales.shifts",
            "unequal-drops-neighbours: sales.shifts",
        ]
    );
    assert_eq!(report["plan"]["steps"][0]["action"], "bridge");
}

#[test]
fn it_goes_by_the_release_and_the_clients() {
    let site = with_hazards_and_their_twins();
    let on_4_0_0 = named(&site.scan(1, "--upgrade-to 4.0.0 --client spark-3.5")).join("\n");
    assert!(!on_4_0_0.contains("spec-matches") && !on_4_0_0.contains("get-table") && on_4_0_0.contains("unequal"));
    assert_eq!(
        named(&site.scan(1, "--upgrade-to 4.2 --client trino")),
        ["managed-becomes-external: sales.managed", "purge-deletes-external-files: sales.purged"]
    );
    site.scan(0, "default --upgrade-to 4.2 --client trino");
}

#[test]
fn a_waiver_covers_only_the_objects_and_the_cause_that_it_names() {
    let site = with_hazards_and_their_twins();
    site.client().create(&table("other", &[]), &[]);
    site.project.write("w.yaml", "waivers: [{cause: managed-becomes-external, object: 'sales.*ed', reason: r}]");
    assert_eq!(
        named(&site.scan(1, "--upgrade-to 4.2 --client trino --waivers w.yaml")),
        ["managed-becomes-external: sales.other", "purge-deletes-external-files: sales.purged"]
    );
}

#[rstest]
#[case("--upgrade-to 4.2.0")]
#[case("--save all.gz --all-partitions")]
#[case("--baseline s.gz")]
fn a_scan_sends_nothing_but_reads(#[case] options: &str) {
    let site = with_hazards_and_their_twins();
    site.scan(0, "--save s.gz");
    site.project.compat(&site.line(options));
    let methods = BTreeSet::from_iter(site.server.methods());
    assert!(methods.contains("get_partitions_by_names"), "{methods:?}");
    for method in &methods {
        assert!(method.starts_with("get") && MethodRule::of(method).class == Class::Read, "{method}");
    }
}

#[rstest]
#[case("sails --upgrade-to 4.2", "no database \"sails\"")]
#[case("--upgrade-to 5", "expected one of 2.3.10, 3.1.3")]
#[case("--upgrade-to 4.2 --client sprak-4", "did you mean \"spark-4\"")]
#[case("--baseline lost.gz", "lost.gz: cannot read it")]
#[case("", "say what to do")]
fn a_mistake_is_no_pass(#[case] options: &str, #[case] message: &str) {
    let site = Site::new();
    let ran = site.project.expect(2, &site.line(options));
    assert!(ran.stderr.contains(message), "{ran:?}");
}
