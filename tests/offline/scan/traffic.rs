//! How a scan's calls reach the server.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use hms_compat::protocol::idl::Reply;
use rstest::rstest;

use super::*;

fn fill(site: &Site, tables: usize, keys: &[&str], values: &[&str]) {
    let mut client = site.client();
    for number in 0..tables {
        client.create(&external(&format!("t{number}"), keys), values);
    }
}

/// A site that does `instead` to each call that is followed by another before its reply, and counts them.
fn on_calls_ahead(instead: fn(&mut Passing<'_>) -> Option<()>) -> (Site, Arc<AtomicUsize>) {
    let count = Arc::new(AtomicUsize::new(0));
    let counted = count.clone();
    let site = Site::behind(move |passing| {
        if !passing.client.has_more() {
            return passing.forward();
        }
        counted.fetch_add(1, Ordering::SeqCst);
        instead(passing)
    });
    fill(&site, 40, &["p string"], &["a", "b"]);
    (site, count)
}

#[rstest]
#[case("", true)]
#[case("--max-rate 100000", false)]
fn calls_go_out_together_unless_a_rate_is_set(#[case] options: &str, #[case] together: bool) {
    let (site, count) = on_calls_ahead(|passing| passing.forward());
    site.scan(0, &format!("--save s.gz {options}"));
    assert_eq!(count.load(Ordering::SeqCst) > 0, together);
}

fn loses_the_later_ones(passing: &mut Passing<'_>) -> Option<()> {
    while passing.client.has_more() {
        passing.client.receive()?;
    }
    passing.forward()
}

fn answers_out_of_turn(passing: &mut Passing<'_>) -> Option<()> {
    let second = passing.client.receive()?;
    Passing { call: &second, client: passing.client, server: passing.server }.forward()?;
    passing.forward()
}

#[rstest]
#[case::hangs_up(|_: &mut Passing<'_>| None)]
#[case::loses_the_later_ones(loses_the_later_ones)]
#[case::answers_out_of_turn(answers_out_of_turn)]
fn a_proxy_that_takes_one_call_at_a_time_gives_the_same_snapshot(#[case] proxy: fn(&mut Passing<'_>) -> Option<()>) {
    let (site, count) = on_calls_ahead(proxy);
    site.scan(0, "--save s.gz --jobs 1 --timeout 3");
    assert!((1..=32).contains(&count.load(Ordering::SeqCst)), "{count:?}");
    let direct = format!("scan --target {} --baseline s.gz --settle 0 --format json", site.server.behind.address());
    let report = site.project.expect(0, &direct).json();
    assert_eq!((&report["catalog"]["tables"], named(&report)), (&40.into(), vec![]));
}

#[test]
fn a_hang_up_is_laid_to_its_own_table_and_not_to_those_sent_with_it() {
    let site = Site::behind(|passing| {
        if passing.is("get_unique_constraints") && mentions(passing, "t17") { None } else { passing.forward() }
    });
    fill(&site, 40, &[], &[]);
    let report = site.scan(3, "--save s.gz");
    let unchecked = report["catalog"]["unchecked"].as_array().unwrap();
    assert_eq!(Vec::from_iter(unchecked.iter().map(|one| &one["object"])), [&format!("{DB}.t17")]);
}

#[rstest]
#[case::plain("p string", "a", 2)]
#[case::with_an_awkward_value("p string", "a b", 20)]
#[case::with_a_number("p int", "1", 20)]
fn a_baseline_is_spared_the_specs_of_plain_tables_and_a_target_is_not(
    #[case] key: &str,
    #[case] value: &str,
    #[case] asked: usize,
) {
    let site = Site::new();
    fill(&site, 20, &[key], &[value]);
    let specs = || site.server.methods().iter().filter(|method| *method == "get_partition_names_ps").count();
    site.scan(0, "--save s.gz --jobs 1");
    let of_baseline = specs();
    assert!((asked - 1..=asked).contains(&of_baseline), "{of_baseline}");
    site.scan(0, "--baseline s.gz");
    assert_eq!(specs() - of_baseline, 20);
}

#[test]
fn a_baseline_that_fails_filters_is_asked_for_each_table_and_fits_its_own_snapshot() {
    let site = Site::behind(|passing| {
        if passing.is("get_partitions_by_filter") {
            passing.answer(&Reply::exception("MetaException", "no"))
        } else {
            passing.forward()
        }
    });
    fill(&site, 20, &["p string"], &["a"]);
    site.scan(0, "--save s.gz --jobs 1");
    site.scan(0, "--baseline s.gz");
}

#[test]
fn few_tables_have_their_partition_names_in_memory_at_once() {
    let site = Site::new();
    fill(&site, 40, &["p string"], &["a"]);
    site.scan(0, "--save s.gz --jobs 1");
    let mut open = 0;
    for method in site.server.methods() {
        open += i32::from(method == "get_partition_names") - i32::from(method == "get_partitions_by_names");
        assert!(open <= 2);
    }
}

#[test]
fn a_comparison_that_stops_within_a_table_reads_the_rest_when_it_goes_on() {
    let (is_frail, is_dead) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
    let (frail, dead) = (is_frail.clone(), is_dead.clone());
    let site = Site::behind(move |passing| {
        if frail.load(Ordering::SeqCst) && passing.is("get_partitions_by_names") && mentions(passing, "n=1001") {
            // Time enough for any other piece of the table.
            std::thread::sleep(std::time::Duration::from_secs(1));
            dead.store(true, Ordering::SeqCst);
        }
        if dead.load(Ordering::SeqCst) { None } else { passing.forward() }
    });
    create_large(&mut site.client(), "t0", 1001);
    site.scan(0, "--save s.gz");
    alter_partition(&mut site.client(), "t0", "1001", |partition| with_parameters(partition, &[("note", "new")]));

    is_frail.store(true, Ordering::SeqCst);
    site.project.expect(3, &site.line("--baseline s.gz --resume progress"));
    is_frail.store(false, Ordering::SeqCst);
    is_dead.store(false, Ordering::SeqCst);
    assert!(named(&site.scan(1, "--baseline s.gz --resume progress")).join(" ").contains("parameters[note]"));
}
