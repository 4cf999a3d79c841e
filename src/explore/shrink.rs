//! Cuts a probe down to the few steps that show one difference.

use super::action::{Probe, Route, Verb};
use super::plan::Trial;
use super::sighting::{Mark, Sighting, marks_of_last_action};
use crate::gate::{Gate, Glance};

/// Each try is a play on both servers.
const MOST_TRIES: usize = 12;

/// A probe whose last action shows the difference, with the play that did.
pub struct Shrunk<'a> {
    pub trial: Trial<'a>,
    pub glance: Glance,
}

struct Shrinker<'g> {
    gate: &'g Gate,
    mark: Mark,
    tries: usize,
}

/// `None` if the difference does not show again.
pub async fn shrink<'a>(gate: &Gate, trial: &Trial<'a>, sighting: &Sighting) -> Option<Shrunk<'a>> {
    let last = trial.script.actions[sighting.step];
    let mut whole = trial.probe.retaining(|index, _| index <= last);
    whole.actions[last].route = Route::Method(trial.script.scenario.steps[sighting.step].call.method.name);
    let mut shrinker = Shrinker { gate, mark: sighting.mark.clone(), tries: 0 };

    // Most differences need only the set-up, and nearly all of the rest only the writes.
    let set_up = whole.retaining(|index, action| index == last || action.verb.is_set_up());
    let writes = whole.retaining(|index, action| index == last || action.verb.is_write());
    let mut candidates = vec![set_up, writes, whole];
    candidates.dedup_by_key(|probe| probe.actions.len());
    let mut best = None;
    for candidate in candidates {
        best = shrinker.try_out(trial, candidate).await;
        if best.is_some() {
            break;
        }
    }
    let best = shrinker.with_fewer_actions(best?).await;
    Some(shrinker.with_fewer_partitions(best).await)
}

impl Shrinker<'_> {
    async fn try_out<'a>(&mut self, trial: &Trial<'a>, probe: Probe) -> Option<Shrunk<'a>> {
        if self.tries >= MOST_TRIES {
            return None;
        }
        self.tries += 1;
        let trial = trial.varied(probe)?;
        let glance = self.gate.glance(&trial.script.scenario).await.ok()?;
        let shows = marks_of_last_action(&trial, &glance.play).contains(&self.mark);
        shows.then_some(Shrunk { trial, glance })
    }

    /// The only set-up of its kind stays, since without it a difference means something else.
    async fn with_fewer_actions<'a>(&mut self, mut best: Shrunk<'a>) -> Shrunk<'a> {
        for unneeded in (0..best.trial.probe.actions.len() - 1).rev() {
            let probe = &best.trial.probe;
            let verb = probe.actions[unneeded].verb;
            if verb.is_set_up() && probe.actions.iter().filter(|action| action.verb == verb).count() == 1 {
                continue;
            }
            let shorter = probe.retaining(|index, _| index != unneeded);
            if let Some(shrunk) = self.try_out(&best.trial, shorter).await {
                best = shrunk;
            }
        }
        best
    }

    /// Drops the later half of the partitions, and then ever smaller parts. The first, which is asked for, stays.
    async fn with_fewer_partitions<'a>(&mut self, mut best: Shrunk<'a>) -> Shrunk<'a> {
        let Some(adding) = best.trial.probe.actions.iter().position(|action| action.verb == Verb::AddPartitions) else {
            return best;
        };
        if best.trial.probe.is_costly() {
            self.tries = self.tries.max(MOST_TRIES - 2);
        }
        let mut part = best.trial.probe.actions[adding].objects.len() / 2;
        while part > 0 {
            let mut fewer = best.trial.probe.clone();
            let objects = &mut fewer.actions[adding].objects;
            objects.truncate(objects.len() - part);
            let left = objects.len();
            match self.try_out(&best.trial, fewer).await {
                Some(shrunk) => {
                    best = shrunk;
                    part = left / 2;
                }
                None => part /= 2,
            }
        }
        best
    }
}
