//! Sets and maps compare by content: by `==` once canonical, by hash, and in the judge.

use std::hash::{BuildHasher, RandomState};

use hms_compat::check::golden::{Answer, Golden, Volatile};
use hms_compat::check::judge::Judge;
use hms_compat::check::scenario::Scenario;
use hms_compat::protocol::idl::{Data, Reply};
use hms_compat::record;
use proptest::collection::vec;
use proptest::prelude::*;

use super::wire::seeded;

/// From few values, so that duplicates and equal collections are common.
fn member() -> impl Strategy<Value = Data> {
    prop_oneof![
        (0..2_i64).prop_map(Data::Int),
        (0xfe..=0xff_u8).prop_map(|byte| Data::from_bytes(vec![byte, 0])),
        "[ab]".prop_map(Data::from),
        vec("[ab]", 0..2).prop_map(|values| record! { values: values }.into()),
        Just(f64::NAN.into()),
    ]
}

fn entries() -> impl Strategy<Value = Vec<(Data, Data)>> {
    vec((member(), member()), 0..4)
}

fn collections(entries: &[(Data, Data)]) -> [Data; 2] {
    [Data::map(entries.to_vec()), Data::set(entries.iter().map(|(key, value)| Data::list([key, value])))]
}

/// The definition: each entry of one is used up by an equal entry of the other.
fn match_one_to_one(ours: &[(Data, Data)], theirs: &[(Data, Data)]) -> bool {
    let mut unused = theirs.to_vec();
    ours.iter().all(|entry| unused.iter().position(|other| other == entry).map(|at| unused.remove(at)).is_some())
        && unused.is_empty()
}

fn judged_equal(expected: &Data, actual: &Data) -> bool {
    let scenario = Scenario::parse("", "", "{client: hive-2.3, steps: [{call: getOptions}]}", None).unwrap();
    let answer = |value: &Data| Answer::from(Reply::Success(Some(value.clone().canonical())));
    let golden = Golden { answers: vec![Some(answer(expected))], ..Golden::default() };
    Judge::new(&scenario, &golden, &Volatile::shipped()).step(0, &answer(actual)).iter().all(|found| found.is_note())
}

fn check(ours: &[(Data, Data)], theirs: &[(Data, Data)]) -> bool {
    let (equal, hasher) = (match_one_to_one(ours, theirs), RandomState::new());
    for (a, b) in collections(ours).into_iter().zip(collections(theirs)) {
        assert_eq!((judged_equal(&a, &b), judged_equal(&b, &a)), (equal, equal));
        let (a, b) = (a.canonical(), b.canonical());
        assert_eq!((a == b, b == a, hasher.hash_one(&a) == hasher.hash_one(&b)), (equal, equal, equal));
    }
    equal
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn order_is_ignored((ours, shuffled) in entries().prop_flat_map(|ours| (Just(ours.clone()), Just(ours).prop_shuffle()))) {
        prop_assert!(check(&ours, &shuffled));
    }

    #[test]
    fn duplicates_match_one_to_one(rest in entries(), a in (member(), member()), b in (member(), member())) {
        let with = |third: &(Data, Data)| [rest.clone(), vec![a.clone(), b.clone(), third.clone()]].concat();
        prop_assert_eq!(check(&with(&a), &with(&b)), a == b);
    }

    #[test]
    fn any_two_compare_as_their_contents_do(ours in entries(), theirs in entries()) {
        check(&ours, &theirs);
    }
}
