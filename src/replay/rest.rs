//! Lets replies pile up for a moment, since waking for each of them costs more than reading it.

use std::cell::Cell;
use std::time::Duration;

/// A reply waits at most this part of the time that the server usually takes.
const PART_OF_ROUND_TRIP: u32 = 8;
const LONGEST: Duration = Duration::from_millis(20);
/// Sleeping for less takes much longer than was asked for.
const SHORTEST: Duration = Duration::from_micros(250);

thread_local! {
    /// A moving average of the reads on this thread.
    static ROUND_TRIP: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

pub(super) fn note_round_trip(latest: Duration) {
    ROUND_TRIP.set(averaged(ROUND_TRIP.get(), latest));
}

/// For a thread whose reads all wait for a server. It blocks, or the next byte to arrive would wake it.
pub fn rest() {
    if let Some(length) = length_of_rest(ROUND_TRIP.get()) {
        std::thread::sleep(length);
    }
}

/// One slow call must not hold up the quick ones after it.
fn averaged(average: Duration, latest: Duration) -> Duration {
    (average * 7 + latest.min(LONGEST * PART_OF_ROUND_TRIP)) / 8
}

fn length_of_rest(round_trip: Duration) -> Option<Duration> {
    Some(round_trip / PART_OF_ROUND_TRIP).filter(|length| *length >= SHORTEST)
}

#[cfg(test)]
mod tests {
    use super::{Duration, LONGEST, averaged, length_of_rest};

    fn rest_after(round_trips: impl IntoIterator<Item = Duration>) -> Option<Duration> {
        length_of_rest(round_trips.into_iter().fold(Duration::ZERO, averaged))
    }

    #[test]
    fn a_quick_server_is_not_kept_waiting() {
        assert_eq!(rest_after([]), None);
        assert_eq!(rest_after([Duration::from_millis(1); 100]), None);
    }

    #[test]
    fn a_rest_is_a_small_part_of_the_round_trip_and_never_long() {
        assert_eq!(rest_after([Duration::from_millis(40); 100]).unwrap().as_millis(), 4);
        assert!(rest_after([Duration::from_secs(60); 100]).unwrap() <= LONGEST);
    }

    #[test]
    fn one_slow_call_is_soon_forgotten() {
        assert_eq!(rest_after([Duration::from_secs(60)].into_iter().chain([Duration::from_millis(1); 25])), None);
    }
}
