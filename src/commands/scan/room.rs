//! Bounds the memory that the names of partitions take, since a table holds all its names while it is read.

use tokio::sync::{Semaphore, SemaphorePermit};

/// How many tables with partitions each job may have in memory.
const TABLES_FOR_A_JOB: usize = 2;
/// No call tells how many partitions a table has, so one that is not listed yet is taken to have this many.
const NAMES_OF_UNLISTED: u32 = 1_000_000;
/// Two such tables, and the small ones beside them.
const MOST_NAMES: usize = 2_500_000;

pub struct Room {
    tables: Semaphore,
    names: Semaphore,
}

/// The room of one table, until it is dropped.
pub struct Claim<'a> {
    _table: SemaphorePermit<'a>,
    names: SemaphorePermit<'a>,
}

impl Room {
    pub fn new(jobs: usize) -> Self {
        Self { tables: Semaphore::new(jobs * TABLES_FOR_A_JOB), names: Semaphore::new(MOST_NAMES) }
    }

    /// Waits until another table may be listed.
    pub async fn claim(&self) -> Option<Claim<'_>> {
        let table = self.tables.acquire().await.ok()?;
        Some(Claim { _table: table, names: self.names.acquire_many(NAMES_OF_UNLISTED).await.ok()? })
    }
}

impl Claim<'_> {
    pub fn shrink_to(&mut self, names: usize) {
        drop(self.names.split(self.names.num_permits().saturating_sub(names)));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::Room;

    #[test]
    fn two_huge_tables_fill_it_and_small_ones_do_not() {
        for (names, fitting) in [(3_000_000, 2), (400_000, 4), (500, 8)] {
            let room = Room::new(4);
            let listed = || room.claim().now_or_never()?.map(|mut claim| (claim.shrink_to(names), claim));
            assert_eq!(std::iter::from_fn(listed).collect::<Vec<_>>().len(), fitting, "{names}");
        }
    }
}
