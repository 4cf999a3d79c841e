//! Takes back the changes that a journal has for one object, the latest first.

use std::collections::BTreeSet;

use super::editor::{Alteration, Editor};
use super::fingerprint::fingerprint;
use super::ledger::Ledger;
use super::locks::Locker;
use super::session::{Attempt, Trouble, caught};
use super::side_effects;
use super::store::Store;
use crate::causes::{Cause, Edit};
use crate::check::verdict::{ChangeStatus, Object, Obstacle};
use crate::commands::change_journal::Entry;
use crate::protocol::idl::Record;

/// `entries` are those of `object`, oldest first.
pub async fn visit(
    store: &mut Store<'_>,
    locker: &Locker,
    object: &Object,
    entries: &[Entry],
    ledger: &mut Ledger,
) -> Attempt<()> {
    for batch in batches(entries, store.server.most_partitions) {
        match undo(store, locker, object, &batch, ledger).await {
            Err(Trouble::Object(Obstacle::Gone)) => {
                batch.iter().for_each(|entry| note(ledger, entry, |_| true, &ChangeStatus::Left(Obstacle::Gone)));
            }
            other => other?,
        }
    }
    Ok(())
}

/// Each is one entry of the object itself, or entries of different partitions.
fn batches(entries: &[Entry], most: usize) -> Vec<Vec<&Entry>> {
    let mut batches = Vec::<Vec<&Entry>>::new();
    let mut names = BTreeSet::new();
    for entry in entries.iter().rev() {
        let fits = entry.partition.is_some() && !names.contains(&None) && !names.contains(&entry.partition.as_ref());
        match batches.last_mut().filter(|batch| fits && batch.len() < most) {
            Some(batch) => batch.push(entry),
            None => {
                batches.push(vec![entry]);
                names.clear();
            }
        }
        names.insert(entry.partition.as_ref());
    }
    batches
}

async fn undo(
    store: &mut Store<'_>,
    locker: &Locker,
    object: &Object,
    batch: &[&Entry],
    ledger: &mut Ledger,
) -> Attempt<()> {
    let own = store.object(object).await?;
    ledger.note_owner(&own);
    let parts: Vec<_> = batch.iter().map(|entry| entry.partition.clone()).collect();
    let stored = if parts == [None] { vec![Some(own.clone())] } else { store.read(object, &parts).await? };
    let due = batch.iter().zip(stored).filter_map(|(entry, stored)| Some((*entry, way_back(entry, stored, ledger)?)));
    let (entries, alterations): (Vec<_>, Vec<_>) = due.unzip();
    let Some(first) = alterations.first() else { return Ok(()) };
    let statuses = match caught(side_effects::protection(store, object, &own, first).await)? {
        Ok(protection) => Editor { store, locker, object }.make(&alterations, &protection).await?,
        Err(obstacle) => vec![ChangeStatus::Left(obstacle); alterations.len()],
    };
    for (entry, status) in entries.into_iter().zip(statuses) {
        note(ledger, entry, Edit::is_possible, &status);
    }
    Ok(())
}

/// `None` if the change was never made, is taken back already, or cannot be. The last is noted.
fn way_back(entry: &Entry, stored: Option<Record>, ledger: &mut Ledger) -> Option<Alteration> {
    let Some(seen) = stored else {
        note(ledger, entry, |_| true, &ChangeStatus::Left(Obstacle::Gone));
        return None;
    };
    let is_stuck = |edit: &Edit| !edit.is_possible() && !edit.is_made_in(&seen);
    note(ledger, entry, is_stuck, &ChangeStatus::Left(Obstacle::Impossible));
    let edits: Vec<_> = entry.edits.iter().map(|one| one.edit.reversed()).filter(Edit::is_possible).collect();
    if edits.iter().all(|edit| edit.is_made_in(&seen)) {
        return None;
    }
    if fingerprint(&seen) != entry.fingerprint {
        note(ledger, entry, Edit::is_possible, &ChangeStatus::Left(Obstacle::ChangedSince));
        return None;
    }
    Some(Alteration { part: entry.partition.clone(), seen, edits })
}

/// Notes the `status` of those reversed edits that are `wanted`.
fn note(ledger: &mut Ledger, entry: &Entry, wanted: impl Fn(&Edit) -> bool, status: &ChangeStatus) {
    for one in entry.edits.iter().filter(|one| wanted(&one.edit.reversed())) {
        let causes: Vec<_> = one.causes.iter().filter_map(|id| Cause::named(id)).collect();
        ledger.add(entry.partition.as_ref(), &one.edit.reversed(), &causes, status.clone());
    }
}
