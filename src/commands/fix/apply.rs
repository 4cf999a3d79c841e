//! Finds the changes of one object, and makes them if there is a journal.

use std::cell::RefCell;

use super::choice::{Choice, Proposal};
use super::editor::{Alteration, Editor};
use super::fingerprint::fingerprint;
use super::ledger::Ledger;
use super::locks::Locker;
use super::session::{Attempt, caught};
use super::side_effects;
use super::store::{Part, Store};
use crate::causes::Holder;
use crate::check::transcript::Stop;
use crate::check::verdict::{ChangeStatus, Object, ObjectKind};
use crate::commands::change_journal::{CausedEdit, ChangeJournal, Entry};
use crate::protocol::idl::Record;

pub struct Applying<'a> {
    pub choice: &'a Choice<'a>,
    /// `None` to list the changes only.
    pub journal: Option<(RefCell<ChangeJournal>, Locker)>,
    pub go_on: &'a dyn Fn() -> Result<(), Stop>,
}

/// An object or a partition with the edits that are due.
struct Candidate {
    alteration: Alteration,
    proposals: Vec<Proposal>,
}

impl Applying<'_> {
    pub async fn visit(&self, store: &mut Store<'_>, object: &Object, ledger: &mut Ledger) -> Attempt<()> {
        let stored = store.object(object).await?;
        ledger.note_owner(&stored);
        let holder = if object.kind == ObjectKind::Database { Holder::Database } else { Holder::Table };
        let own = Vec::from_iter(self.candidate(object, holder, None, stored.clone(), ledger));
        self.settle(store, object, &stored, own, ledger).await?;
        if !self.choice.concerns(Holder::Partition) || stored.items("partitionKeys").is_empty() {
            return Ok(());
        }
        let names = store.partition_names(object).await?;
        ledger.result.partitions_named = names.len();
        for names in names.chunks(store.server.most_partitions) {
            (self.go_on)()?;
            let mut candidates = Vec::new();
            for (name, partition) in names.iter().zip(store.read(object, names).await?) {
                ledger.result.partitions_read += 1;
                let Some(partition) = partition else { continue };
                candidates.extend(self.candidate(object, Holder::Partition, name.clone(), partition, ledger));
            }
            self.settle(store, object, &stored, candidates, ledger).await?;
        }
        Ok(())
    }

    /// Notes the edits that are not due.
    fn candidate(
        &self,
        object: &Object,
        holder: Holder,
        part: Part,
        seen: Record,
        ledger: &mut Ledger,
    ) -> Option<Candidate> {
        let proposals = self.choice.proposals(object, holder, &seen).into_iter();
        let (mut proposals, others): (Vec<_>, Vec<_>) = proposals.partition(|one| one.status == ChangeStatus::Due);
        others.into_iter().for_each(|one| ledger.add(part.as_ref(), &one.edit, &one.causes, one.status));
        let first = proposals.first()?.clone();
        if holder == Holder::Table {
            proposals
                .extend(side_effects::unavoidable(&seen).into_iter().map(|edit| Proposal { edit, ..first.clone() }));
        }
        let edits = proposals.iter().map(|one| one.edit.clone()).collect();
        Some(Candidate { alteration: Alteration { part, seen, edits }, proposals })
    }

    async fn settle(
        &self,
        store: &mut Store<'_>,
        object: &Object,
        stored: &Record,
        candidates: Vec<Candidate>,
        ledger: &mut Ledger,
    ) -> Result<(), Stop> {
        let Some(first) = candidates.first() else { return Ok(()) };
        let protection = caught(side_effects::protection(store, object, stored, &first.alteration).await)?;
        let entries: Vec<_> = candidates.iter().map(|candidate| candidate.entry(object)).collect();
        let (alterations, proposals): (Vec<_>, Vec<_>) =
            candidates.into_iter().map(|candidate| (candidate.alteration, candidate.proposals)).unzip();
        let statuses = match (protection, &self.journal) {
            (Err(obstacle), _) => vec![ChangeStatus::Left(obstacle); alterations.len()],
            (Ok(_), None) => vec![ChangeStatus::Due; alterations.len()],
            (Ok(protection), Some((journal, locker))) => {
                journal.borrow_mut().add(&entries).map_err(Stop::File)?;
                Editor { store, locker, object }.make(&alterations, &protection).await?
            }
        };
        for ((alteration, proposals), status) in alterations.iter().zip(proposals).zip(statuses) {
            for one in proposals {
                ledger.add(alteration.part.as_ref(), &one.edit, &one.causes, status.clone());
            }
        }
        Ok(())
    }
}

impl Candidate {
    fn entry(&self, object: &Object) -> Entry {
        let with_causes = |one: &Proposal| CausedEdit {
            edit: one.edit.clone(),
            causes: one.causes.iter().map(|cause| cause.id.clone()).collect(),
        };
        Entry {
            object: object.clone(),
            partition: self.alteration.part.clone(),
            edits: self.proposals.iter().map(with_causes).collect(),
            fingerprint: fingerprint(&self.alteration.of(&self.alteration.seen)),
        }
    }
}
