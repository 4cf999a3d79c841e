//! Checks of locks.

use super::Clue;
use crate::causes::scene::Scene;
use crate::hive::names::{holders, tables_named};

checks! { behind_shared_write behind_waiting_writer }

/// The types of the earlier locks on the call's table that nothing has given up, oldest first.
fn held<'a>(scene: &Scene<'a>) -> Vec<&'a str> {
    let tables = tables_named(&scene.call.args);
    let mut held = Vec::new();
    for step in scene.earlier {
        let id = |name| holders(&step.call.args).find_map(|holder| holder.text(name));
        if step.call.method.name == "lock" {
            let lock = step.keep.first().map(|(variable, _)| format!("${{{variable}}}"));
            let parts = holders(&step.call.args).flat_map(|request| request.records("component"));
            let here = parts.filter(|part| part.text("tablename").is_some_and(|name| tables.contains(&name)));
            held.extend(here.filter_map(|part| Some((part.text("type")?, lock.clone(), id("txnid")))));
        } else if let ("unlock", Some(ended)) | ("commit_txn" | "abort_txn", Some(ended)) =
            (step.call.method.name, id("lockid").or(id("txnid")))
        {
            held.retain(|(_, lock, transaction)| lock.as_deref() != Some(ended) && *transaction != Some(ended));
        }
    }
    held.into_iter().map(|(kind, ..)| kind).collect()
}

/// The table has a `SHARED_WRITE` lock, and none that excludes more.
fn behind_shared_write(Clue { scene, .. }: Clue<'_>) -> bool {
    let held = held(scene);
    held.contains(&"SHARED_WRITE") && held.iter().all(|kind| kind.starts_with("SHARED"))
}

/// An exclusive lock waits behind a shared one.
fn behind_waiting_writer(Clue { scene, .. }: Clue<'_>) -> bool {
    matches!(held(scene)[..], ["SHARED_READ" | "SHARED_WRITE", .., "EXCLUSIVE"])
}
