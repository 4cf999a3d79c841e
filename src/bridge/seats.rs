//! Shares out the connections and the handshakes, so that no client can take them all from the others.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, oneshot, watch};

/// How long a handshake may wait for its client while another waits for its turn.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It has neither logged in nor sent a whole call.
    Opening,
    Idle,
    /// A call of its own is being answered.
    Busy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    InAll,
    ForHost,
}

#[derive(Debug)]
struct Occupant {
    host: IpAddr,
    phase: Mutex<(Phase, Instant)>,
    evicted: Notify,
}

#[derive(Debug, Default)]
struct Taken {
    by_host: BTreeMap<IpAddr, BTreeMap<u64, Arc<Occupant>>>,
    count: usize,
    last_number: u64,
}

#[derive(Debug)]
pub struct Seats {
    most: usize,
    most_per_host: usize,
    taken: Mutex<Taken>,
}

/// One client's connection. It is free again when this is dropped.
pub struct Seat {
    seats: Arc<Seats>,
    number: u64,
    occupant: Arc<Occupant>,
}

impl Seats {
    pub fn new(most: usize, most_per_host: Option<usize>) -> Self {
        Self { most, most_per_host: most_per_host.unwrap_or(usize::MAX), taken: Mutex::default() }
    }

    pub fn count(&self) -> usize {
        lock(&self.taken).count
    }

    /// When all are taken, it evicts the client that has been opening for longest. Failing that, it evicts the
    /// longest idle one of the host with the most seats, unless `host` would then have more than that one.
    pub fn take(self: &Arc<Self>, host: IpAddr) -> Result<Seat, Full> {
        let mut taken = lock(&self.taken);
        let own = taken.by_host.get(&host);
        let own_count = own.map_or(0, BTreeMap::len);
        let victim = if own_count >= self.most_per_host {
            Some(longest_in(Phase::Opening, own).ok_or(Full::ForHost)?)
        } else if taken.count >= self.most {
            let richest = taken.by_host.values().max_by_key(|seats| seats.len());
            let idle = || longest_in(Phase::Idle, richest.filter(|seats| seats.len() > own_count + 1));
            Some(longest_in(Phase::Opening, taken.by_host.values()).or_else(idle).ok_or(Full::InAll)?)
        } else {
            None
        };
        if let Some((number, victim)) = victim {
            taken.free(victim.host, number);
            victim.evicted.notify_one();
        }
        let occupant =
            Arc::new(Occupant { host, phase: (Phase::Opening, Instant::now()).into(), evicted: Notify::new() });
        taken.count += 1;
        taken.last_number += 1;
        let number = taken.last_number;
        taken.by_host.entry(host).or_default().insert(number, occupant.clone());
        Ok(Seat { seats: self.clone(), number, occupant })
    }
}

fn longest_in<'a>(
    wanted: Phase,
    hosts: impl IntoIterator<Item = &'a BTreeMap<u64, Arc<Occupant>>>,
) -> Option<(u64, Arc<Occupant>)> {
    let all = hosts.into_iter().flatten().map(|(number, occupant)| (*lock(&occupant.phase), number, occupant));
    let found = all.filter(|((phase, _), ..)| *phase == wanted).min_by_key(|((_, since), ..)| *since);
    found.map(|(_, number, occupant)| (*number, occupant.clone()))
}

impl Taken {
    fn free(&mut self, host: IpAddr, number: u64) {
        let Some(seats) = self.by_host.get_mut(&host) else { return };
        self.count -= usize::from(seats.remove(&number).is_some());
        if seats.is_empty() {
            self.by_host.remove(&host);
        }
    }
}

impl Seat {
    pub fn host(&self) -> IpAddr {
        self.occupant.host
    }

    pub fn enter(&self, phase: Phase) {
        *lock(&self.occupant.phase) = (phase, Instant::now());
    }

    /// Resolves once the seat has gone to another client. A call that has begun by then is still answered.
    pub async fn is_evicted(&self) {
        self.occupant.evicted.notified().await;
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        lock(&self.seats.taken).free(self.occupant.host, self.number);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The logins that are under way at the metastore, where each holds a thread before anyone knows whose it is.
#[derive(Debug)]
pub struct Handshakes(watch::Sender<Turns>);

#[derive(Debug)]
struct Turns {
    free: usize,
    /// The newest goes first, so that a client does not wait for all the stalled ones that came before it.
    waiting: Vec<oneshot::Sender<Turn>>,
}

/// It passes to the next client when it is dropped.
#[derive(Debug)]
pub struct Turn(Arc<Handshakes>);

impl Handshakes {
    pub fn new(most: usize) -> Self {
        Self(watch::Sender::new(Turns { free: most, waiting: Vec::new() }))
    }

    pub async fn turn(self: &Arc<Self>) -> Turn {
        let (give, given) = oneshot::channel();
        let has_to_wait = self.0.send_if_modified(|turns| {
            let is_full = turns.free == 0;
            if is_full {
                turns.waiting.push(give);
            } else {
                turns.free -= 1;
            }
            is_full
        });
        if has_to_wait { given.await.expect("no waiter is dropped") } else { Turn(self.clone()) }
    }

    /// Resolves when a handshake that waits for its client from now on has to give up its turn.
    pub async fn is_turn_wanted(&self) {
        tokio::time::sleep(GRACE).await;
        drop(self.0.subscribe().wait_for(|turns| turns.waiting.iter().any(|give| !give.is_closed())).await);
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut next = None;
        self.0.0.send_if_modified(|turns| {
            turns.waiting.retain(|give| !give.is_closed());
            next = turns.waiting.pop();
            turns.free += usize::from(next.is_none());
            false
        });
        // If that client has just left, the turn comes back and passes on.
        next.map(|give| give.send(Self(self.0.clone())));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn host(number: u8) -> IpAddr {
        [10, 0, 0, number].into()
    }

    fn seat(seats: &Arc<Seats>, number: u8, phase: Phase) -> Seat {
        let seat = seats.take(host(number)).unwrap();
        seat.enter(phase);
        seat
    }

    fn evicted<const N: usize>(seats: &[Seat; N]) -> [bool; N] {
        seats.each_ref().map(|seat| seat.is_evicted().now_or_never().is_some())
    }

    #[test]
    fn a_host_gives_up_idle_seats_until_it_has_its_share() {
        let seats = Arc::new(Seats::new(4, None));
        let greedy = [Phase::Busy, Phase::Idle, Phase::Idle, Phase::Idle].map(|phase| seat(&seats, 1, phase));
        assert_eq!(seats.take(host(1)).err(), Some(Full::InAll));
        let _others = [seat(&seats, 2, Phase::Idle), seat(&seats, 2, Phase::Idle)];
        assert_eq!(seats.take(host(2)).err(), Some(Full::InAll));
        assert_eq!(evicted(&greedy), [false, true, true, false]);
        drop(greedy);
        assert_eq!(seats.count(), 2);
    }

    #[test]
    fn a_turn_passes_to_the_newest_client_that_still_waits() {
        let handshakes = Arc::new(Handshakes::new(1));
        let first = handshakes.turn().now_or_never().unwrap();
        let [mut old, mut new, mut gone] = [(); 3].map(|()| Box::pin(handshakes.turn()));
        assert!([&mut old, &mut new, &mut gone].map(|turn| turn.now_or_never().is_none()) == [true; 3]);
        drop((gone, first));
        assert!((&mut old).now_or_never().is_none());
        drop(new.now_or_never().unwrap());
        drop(old.now_or_never().unwrap());
        assert!(handshakes.turn().now_or_never().is_some());
    }

    #[test]
    fn an_unfinished_opening_goes_first() {
        let seats = Arc::new(Seats::new(3, None));
        let all = [(1, Phase::Idle), (1, Phase::Idle), (2, Phase::Opening)].map(|(at, phase)| seat(&seats, at, phase));
        seat(&seats, 3, Phase::Idle);
        assert_eq!(evicted(&all), [false, false, true]);
    }

    #[test]
    fn a_host_at_its_own_limit_evicts_no_other() {
        let seats = Arc::new(Seats::new(9, Some(1)));
        let all = [seat(&seats, 1, Phase::Idle), seat(&seats, 2, Phase::Opening)];
        assert_eq!(seats.take(host(1)).err(), Some(Full::ForHost));
        assert_eq!(evicted(&all), [false, false]);
    }
}
