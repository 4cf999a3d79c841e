//! The one way in which `fix` writes: lock, read again, alter, read back.

use super::fingerprint::differing_paths;
use super::locks::{Locker, Protection};
use super::session::{Attempt, Trouble, caught};
use super::store::{Part, Store};
use crate::causes::Edit;
use crate::check::transcript::Stop;
use crate::check::verdict::{ChangeStatus, Object, Obstacle};
use crate::protocol::idl::Record;

/// The edits of one object or partition.
pub struct Alteration {
    pub part: Part,
    /// As it was when the edits were chosen.
    pub seen: Record,
    pub edits: Vec<Edit>,
}

impl Alteration {
    /// `stored` with the edits made.
    pub fn of(&self, stored: &Record) -> Record {
        let mut changed = stored.clone();
        self.edits.iter().for_each(|edit| edit.make_in(&mut changed));
        changed
    }

    /// `refusal` is the error of the alter, which may have taken effect all the same.
    fn status(&self, read_back: Option<&Record>, refusal: Option<&Obstacle>) -> ChangeStatus {
        let Some(stored) = read_back else { return ChangeStatus::Left(Obstacle::Gone) };
        if !self.edits.iter().all(|edit| edit.is_made_in(stored)) {
            return ChangeStatus::Left(refusal.cloned().unwrap_or(Obstacle::NotKept));
        }
        let others = differing_paths(&self.of(&self.seen), stored);
        if others.is_empty() { ChangeStatus::Made } else { ChangeStatus::Left(Obstacle::AlsoChanged(others)) }
    }
}

pub struct Editor<'a, 'store> {
    pub store: &'a mut Store<'store>,
    pub locker: &'a Locker,
    pub object: &'a Object,
}

impl Editor<'_, '_> {
    /// `alterations` are one of the object itself, or several of its partitions. Gives the status of each.
    pub async fn make(
        &mut self,
        alterations: &[Alteration],
        protection: &Protection<'_>,
    ) -> Result<Vec<ChangeStatus>, Stop> {
        let statuses = caught(self.make_locked(alterations, protection).await)?;
        Ok(statuses.unwrap_or_else(|obstacle| vec![ChangeStatus::Left(obstacle); alterations.len()]))
    }

    async fn make_locked(&mut self, all: &[Alteration], protection: &Protection<'_>) -> Attempt<Vec<ChangeStatus>> {
        if !protection.locks {
            return self.make_now(all, protection.condition).await;
        }
        let lock = self.locker.lock(&mut self.store.session, self.object).await?;
        let statuses = self.make_now(all, protection.condition).await;
        match self.locker.unlock(&mut self.store.session, lock).await {
            Ok(()) => statuses,
            Err(Trouble::Run(stop)) => Err(stop.into()),
            // A lock that stays blocks the table's writers, so no more are taken.
            Err(Trouble::Object(_)) => Err(Trouble::Run(Stop::Server(format!(
                "the server did not release lock {lock} on {}; run the same command again to release it",
                self.object
            )))),
        }
    }

    async fn make_now(&mut self, all: &[Alteration], condition: Option<[&str; 2]>) -> Attempt<Vec<ChangeStatus>> {
        let parts: Vec<_> = all.iter().map(|one| one.part.clone()).collect();
        let mut statuses = Vec::new();
        let mut sent = Vec::new();
        for (position, (one, stored)) in all.iter().zip(self.store.read(self.object, &parts).await?).enumerate() {
            statuses.push(ChangeStatus::Left(if stored.is_some() { Obstacle::ChangedSince } else { Obstacle::Gone }));
            sent.extend(stored.filter(|stored| *stored == one.seen).map(|stored| (position, one.of(&stored))));
        }
        if sent.is_empty() {
            return Ok(statuses);
        }
        let records: Vec<_> = sent.iter().map(|(_, record)| record).collect();
        let refusal = caught(self.store.write(self.object, &records, condition).await)?.err();
        let read_back = self.store.read(self.object, &parts).await?;
        for (position, _) in &sent {
            statuses[*position] = all[*position].status(read_back[*position].as_ref(), refusal.as_ref());
        }
        // One partition that Hive refuses fails the whole call.
        if refusal.is_some() && sent.len() > 1 {
            for (position, _) in sent {
                if statuses[position] != ChangeStatus::Made {
                    statuses[position] = Box::pin(self.make_now(&all[position..=position], condition)).await?.remove(0);
                }
            }
        }
        Ok(statuses)
    }
}
