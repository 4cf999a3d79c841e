//! Damages the target's reply to one call of a comparison at a time, with the mutations of a run.

use std::sync::Mutex;

use fastrand::Rng;
use hms_compat::check::scenario::Call;
use hms_compat::protocol::idl::Reply;
use hms_compat::protocol::wire::Frame;

use super::*;
use crate::replay::middle::Peer;
use crate::replay::mutation::{HARMFUL, Mutation, damage, first_change, suits};

fn fill(client: &mut Client) {
    two_tables(client);
    client.create(&with_parameters(table("plain", &[]), &[("team", "sails"), ("tier", "gold")]), &[]);
    let column = client.table("plain").record("sd").unwrap().records("cols").next().unwrap().clone();
    let name = column.get("name").unwrap();
    let data = record! { longStats: record! { lowValue: 1, highValue: 9, numNulls: 0, numDVs: 2 } };
    let statistics = vec![record! { colName: name, colType: "bigint", statsData: data }];
    for (method, about) in [
        ("update_table_column_statistics", record! { isTblLevel: true, tableName: "plain" }),
        ("update_partition_column_statistics", record! { isTblLevel: false, tableName: "a", partName: "m=7" }),
    ] {
        client.ok(
            method,
            record! { stats_obj: record! { statsDesc: about.with("dbName", DB), statsObj: statistics.clone() } },
        );
    }
    let key = record! { table_db: DB, table_name: "plain", column_name: name, key_seq: 1, pk_name: "by_id" };
    client.ok("add_primary_key", record! { req: record! { primaryKeyCols: vec![key] } });
    let function = record! { functionName: "f", dbName: DB, className: "a.F", ownerType: 1, functionType: 1 };
    client.ok("create_function", record! { func: function });
}

/// As Hive 3.1's client has it.
fn call_of(frame: &Frame) -> Option<Call> {
    let idl = Idl::release("3.1.3")?;
    let method = idl.method(&frame.header().name)?;
    Some(Call { idl, method, args: idl.read_args(method, frame).ok()?, seq: 0 })
}

/// A scan leaves the order of a listing to `compat run`, since it is no property of the objects.
fn rows_of(call: &Call, frame: &Frame) -> Reply {
    match call.idl.read_reply(call.method, frame) {
        Reply::Success(Some(Data::List(mut rows))) => {
            Arc::make_mut(&mut rows).sort();
            Reply::Success(Some(Data::List(rows)))
        }
        other => other,
    }
}

/// The exit code of each trial, and what was done in it.
fn trials(mutations: &[Mutation], each: usize) -> Vec<(i32, String)> {
    let trial = Arc::new(Mutex::new(None::<(Call, Mutation, u64)>));
    let current = trial.clone();
    let site = changing(fill, move |passing| {
        let is_it =
            |call: &Call| passing.is(call.method.name) && call_of(passing.call).is_some_and(|it| it.args == call.args);
        let Some((call, mutation, seed)) = current.lock().unwrap().clone().filter(|trial| is_it(&trial.0)) else {
            return passing.forward();
        };
        let sound = passing.ask()?;
        passing.client.send(damage(mutation, &call, &sound, &mut Rng::with_seed(seed)).unwrap_or(sound).bytes())
    });
    let mut server = Peer::to(site.server.behind.address());
    let mut reads = BTreeMap::new();
    for frame in site.server.calls() {
        let Some(call) = call_of(&frame).filter(|call| call.mentions(&mut |text: &str| text == DB)) else { continue };
        server.send(frame.bytes()).unwrap();
        reads.insert((call.method.name, Data::from(&call.args)), (call, server.receive().unwrap()));
    }
    let mut rng = Rng::with_seed(std::env::var("MUTATION_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let mut reads: Vec<_> = reads.into_values().collect();
    let mut outcomes = Vec::new();
    for mutation in mutations.iter().copied() {
        let start = outcomes.len();
        rng.shuffle(&mut reads);
        for (call, sound) in &reads {
            let seed = rng.u64(..);
            let suits =
                outcomes.len() < start + each && suits(mutation, call, &call.idl.read_reply(call.method, sound));
            let Some(damaged) = suits.then(|| damage(mutation, call, sound, &mut Rng::with_seed(seed))).flatten()
            else {
                continue;
            };
            if HARMFUL.contains(&mutation) && rows_of(call, &damaged) == rows_of(call, sound) {
                continue;
            }
            *trial.lock().unwrap() = Some((call.clone(), mutation, seed));
            let code =
                site.project.compat(&site.line("--baseline s.gz --client hive-3.1,spark-3.5-hive-3.1,flink")).code;
            outcomes.push((code, format!("{mutation:?} {} {}", call.method.name, first_change(call, sound, &damaged))));
        }
        assert!(outcomes.len() > start, "{mutation:?} never applied");
    }
    outcomes
}

#[test]
fn each_change_that_a_client_could_see_fails_a_comparison() {
    // A scan writes nothing, and none of its reads ends in an exception here.
    let mutations: Vec<_> =
        HARMFUL.into_iter().filter(|it| ![Mutation::IgnoreWrite, Mutation::SwapException].contains(it)).collect();
    let outcomes = trials(&mutations, 16);
    let survivors: Vec<_> = outcomes.iter().filter(|(code, _)| *code != 1).collect();
    println!("{} of {} survived", survivors.len(), outcomes.len());
    assert!(survivors.is_empty(), "{survivors:#?}");
}

#[test]
fn no_harmless_change_fails_a_comparison() {
    let outcomes = trials(&[Mutation::ReorderMaps, Mutation::AddUnknownField], 8);
    println!("{} harmless changes were tried", outcomes.len());
    assert!(outcomes.iter().all(|(code, _)| *code == 0), "{outcomes:#?}");
}
