use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// Spaces out the calls to one server.
#[derive(Debug)]
pub struct Pace {
    gap: Duration,
    next: Mutex<Instant>,
}

impl Pace {
    pub fn new(calls_per_second: Option<f64>) -> Arc<Self> {
        let gap = calls_per_second.and_then(|rate| Duration::try_from_secs_f64(1.0 / rate).ok()).unwrap_or_default();
        Arc::new(Self { gap, next: Mutex::new(Instant::now()) })
    }

    pub fn is_unlimited(&self) -> bool {
        self.gap.is_zero()
    }

    /// Takes the next turn, and says when it is. `None` if there is no limit.
    pub fn take_turn(&self) -> Option<Instant> {
        if self.is_unlimited() {
            return None;
        }
        let mut next = self.next.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = (*next).max(Instant::now());
        *next = turn + self.gap;
        Some(turn)
    }
}
