use std::sync::atomic::{AtomicUsize, Ordering};

use super::InputError;

const MOST_THREADS: usize = 8;

/// Runs `read` on every core, since parsing is most of the time of a short run. The results,
/// and the choice of error, are as if it had gone through `sources` in order.
pub fn read_all<S: Sync, T: Send>(
    sources: &[S],
    read: impl Fn(&S) -> Result<T, InputError> + Sync,
) -> Result<Vec<T>, InputError> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(source) = sources.get(index) else { return results };
            results.push((index, read(source)));
        }
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(sources.len()).min(MOST_THREADS);
    let mut results = std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
        let mut results = work();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
