//! Bounds the memory of all clients together: only so many large messages are held at a time.

use tokio::sync::{Semaphore, SemaphorePermit};

/// How many messages may be larger than each size.
const TIERS: [(usize, usize); 2] = [(256 << 10, 16), (8 << 20, 1)];

/// Calls and replies each have their own, since a call keeps its room while it waits for its reply.
#[derive(Debug)]
pub struct Memory([Semaphore; TIERS.len()]);

impl Default for Memory {
    fn default() -> Self {
        Self(TIERS.map(|(_, count)| Semaphore::new(count)))
    }
}

impl Memory {
    pub fn room(&self) -> Room<'_> {
        Room { memory: self, taken: Vec::new() }
    }
}

/// The room for one message. It grows through the tiers in order, so no two can wait for each other.
pub struct Room<'a> {
    memory: &'a Memory,
    taken: Vec<SemaphorePermit<'a>>,
}

impl Room<'_> {
    /// Waits until a message of this size may be held.
    pub async fn grow_to(&mut self, bytes: usize) {
        while let Some((size, _)) = TIERS.get(self.taken.len())
            && bytes > *size
        {
            self.taken.push(self.memory.0[self.taken.len()].acquire().await.expect("it is never closed"));
        }
    }

    /// Whether others may be waiting for it.
    pub fn is_large(&self) -> bool {
        !self.taken.is_empty()
    }

    pub fn free(&mut self) {
        self.taken.clear();
    }
}
