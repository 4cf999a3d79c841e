//! How much of a scan is done. What a table costs is known only once its partitions are listed.

use std::time::Duration;

/// About how many plain tables Hive serves in the time of one piece of partitions.
const OBJECTS_IN_PIECE: f64 = 8.0;

#[derive(Default)]
pub struct Workload {
    pub objects: usize,
    pub tables: usize,
    tables_sized: usize,
    /// Of the tables that are sized.
    pieces: usize,
    /// In objects.
    done: f64,
}

impl Workload {
    /// One of the `tables` has this many further pieces.
    pub fn size_table(&mut self, pieces: usize) {
        self.tables_sized += 1;
        self.pieces += pieces;
    }

    pub fn finish(&mut self, piece: usize) {
        self.done += if piece == 0 { 1.0 } else { OBJECTS_IN_PIECE };
    }

    /// The tables that are not sized yet are taken to be like the others.
    pub fn time_left(&self, elapsed: Duration) -> Duration {
        let pieces = self.pieces as f64 * (self.tables as f64 / self.tables_sized.max(1) as f64).max(1.0);
        let left = self.objects as f64 + pieces * OBJECTS_IN_PIECE - self.done;
        Duration::try_from_secs_f64(elapsed.as_secs_f64() * left / self.done).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Workload};

    #[test]
    fn the_time_left_counts_the_partitions_of_tables_that_are_not_listed_yet() {
        let mut workload = Workload { objects: 8, tables: 8, ..Workload::default() };
        assert_eq!(workload.time_left(Duration::from_secs(1)), Duration::ZERO);
        workload.size_table(1000);
        workload.size_table(1000);
        (1..=1000).for_each(|piece| workload.finish(piece));
        assert_eq!(workload.time_left(Duration::from_secs(10)).as_secs(), 70);
    }
}
