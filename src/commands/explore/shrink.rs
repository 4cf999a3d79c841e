//! Cuts a probe down to the few steps that show one difference.

use super::action::{MethodChoice, Probe, Verb};
use super::novelty::{Gist, Novelty, gists_of_last_action};
use super::schedule::Trial;
use crate::check::gate::{Gate, PairedPlay};

/// Each try is a play on both servers.
const MOST_TRIES: usize = 12;

/// A probe whose last action shows the difference, with the play that did.
pub struct Shrunk<'a> {
    pub trial: Trial<'a>,
    pub paired: PairedPlay,
}

struct Shrinker<'g> {
    gate: &'g Gate,
    gist: Gist,
    tries: usize,
}

/// `None` if the difference does not show again.
pub async fn shrink<'a>(gate: &Gate, trial: &Trial<'a>, novelty: &Novelty) -> Option<Shrunk<'a>> {
    let last = trial.script.actions[novelty.step];
    let mut whole = trial.probe.retaining(|index, _| index <= last);
    whole.actions[last].route = MethodChoice::Method(trial.script.scenario.steps[novelty.step].call.method.name);
    let mut shrinker = Shrinker { gate, gist: novelty.gist.clone(), tries: 0 };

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
        let paired = self.gate.play_on_both(&trial.script.scenario).await.ok()?;
        let shows = gists_of_last_action(&trial, &paired.play).contains(&self.gist);
        shows.then_some(Shrunk { trial, paired })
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
