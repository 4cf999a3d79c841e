//! Plays a schedule, and turns each new difference into short scenarios for the clients that can meet it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::action::Verb;
use super::dialect::Dialect;
use super::novelty::{Gist, Novelty, Seen, gists_of, gists_of_last_action};
use super::probes;
use super::schedule::{Schedule, Trial};
use super::shrink::{Shrunk, shrink};
use crate::check::gate::{Gate, PairedPlay};
use crate::check::golden::Golden;
use crate::check::replay::Event;
use crate::check::scenario::Scenario;
use crate::check::verdict::{Case, Play, ScenarioResult, Skip, Standing, Status, Tally};
use crate::protocol::idl::Name;

/// Hive retries a value that its backing database refuses for 20 seconds. A probe that meets this, and
/// is short already, is confirmed as it is, for one client.
const SLOW: Duration = Duration::from_secs(15);
const SHORT: usize = 6;

/// A short scenario that shows a difference.
pub struct Discovery {
    pub scenario: Scenario,
    /// Its file.
    pub text: String,
    /// What the baseline answered.
    pub golden: Golden,
}

#[derive(Default)]
pub struct Exploration {
    pub results: Vec<ScenarioResult>,
    pub discoveries: Vec<Discovery>,
}

impl Exploration {
    /// A scenario is worth its files only if its difference was confirmed.
    fn add(&mut self, result: ScenarioResult, discovery: Discovery) {
        let mut found = result.steps().iter().flat_map(|step| &step.found);
        if found.any(|found| !found.difference.is_note() && !found.rate.is_one_off()) {
            self.discoveries.push(discovery);
        }
        self.results.push(result);
    }
}

pub struct Search<'a> {
    gate: &'a Gate,
    /// Where the files of discoveries will be, for reports to point at.
    folder: String,
    /// Those of the clients that work on the baseline.
    pub dialects: Vec<&'a Dialect>,
    /// The others.
    pub unfit: Vec<Name>,
    /// Whether the baseline fails a plain filter on an integer key, so that its refusals of filters prove nothing.
    fails_filters: bool,
    seen: Seen,
    /// How often each name has been given to a discovery.
    names: HashMap<&'static str, usize>,
    found: Exploration,
}

impl<'a> Search<'a> {
    /// Finds out which clients can create and read a table on the baseline. If one cannot, for a reason
    /// that no release is known for, the baseline is unsound, and nothing is explored.
    /// Clients that `were_asked_for` stay in the results even so, and then have no verdict.
    pub async fn new(gate: &'a Gate, dialects: &'a [Dialect], folder: String, were_asked_for: bool) -> Self {
        let mut search = Self {
            gate,
            folder,
            dialects: Vec::new(),
            unfit: Vec::new(),
            fails_filters: false,
            seen: Seen::default(),
            names: HashMap::new(),
            found: Exploration::default(),
        };
        for dialect in dialects {
            let Some(trial) = Trial::of(dialect, probes::simplest(), "plain-table") else { continue };
            match gate.works_on_baseline(&trial.script.scenario).await {
                Ok(true) => search.dialects.push(dialect),
                Ok(false) => {
                    search.unfit.push(dialect.client.name);
                    if were_asked_for {
                        search.keep(trial.script.scenario, Status::Skipped(Skip::BeyondYardstick));
                    }
                }
                Err(status) => {
                    search.keep(trial.script.scenario, status);
                    search.dialects.clear();
                    break;
                }
            }
        }
        let mut filtering =
            search.dialects.iter().filter_map(|it| Trial::of(it, probes::integer_filter(), "integer-filter"));
        if let Some(trial) =
            filtering.find(|trial| trial.script.actions.last() == Some(&(trial.probe.actions.len() - 1)))
        {
            search.fails_filters = matches!(gate.works_on_baseline(&trial.script.scenario).await, Ok(false));
        }
        search
    }

    /// `observer` hears of each probe of the schedule when it has been played.
    pub async fn run(mut self, schedule: Schedule<'a>, observer: &(dyn Fn(Event<'_>) + Send + Sync)) -> Exploration {
        let gate = self.gate;
        let play = async |trial| {
            let plays = play_past_blocks(gate, trial).await;
            observer(Event::Finished(&plays[0].0.script.scenario));
            plays
        };
        // While the target plays one probe, the baseline plays the next.
        let plays: Vec<_> = stream::iter(schedule.trials).map(play).buffered(2 * gate.jobs()).collect().await;
        for (trial, played) in plays.into_iter().flatten() {
            match played {
                Ok(paired) => self.follow_up(trial, paired).await,
                Err(status) => self.keep(trial.script.scenario, status),
            }
        }
        self.found
    }

    async fn follow_up(&mut self, trial: Trial<'a>, mut paired: PairedPlay) {
        if self.fails_filters {
            skip_refused_filters(&trial, &mut paired);
        }
        while let Some(novelty) = self.seen.first_new(&trial, &paired.play.steps) {
            let is_too_slow = paired.longest_wait() > SLOW && trial.script.scenario.steps.len() <= SHORT;
            let shrunk = if is_too_slow { None } else { shrink(self.gate, &trial, &novelty).await };
            let Some(shrunk) = shrunk else {
                // If it did not show again, it may be chance on either server, which more plays tell.
                return self.confirm_whole(trial, paired).await;
            };
            let step = paired.play.steps.iter().filter(|step| step.index == novelty.step);
            let gists = step.flat_map(|step| gists_of(&trial, step));
            // One scenario shows all that is unexplained in its step, but each cause gets its own.
            let shown = gists.filter(|gist| *gist == novelty.gist || matches!(gist, Gist::Unexplained { .. }));
            self.seen.add(trial.probe.topic, shown);
            self.publish(shrunk, &novelty).await;
        }
        // What shows this elsewhere may be waived, unconfirmed, or another client's.
        let (scenario, terms) = (&trial.script.scenario, self.gate.terms());
        let fails_elsewhere = |result: &ScenarioResult| {
            result.case.scenario.client == scenario.client && terms.fails(&result.case.scenario, result.steps())
        };
        if terms.fails(scenario, &paired.play.steps) && !self.found.results.iter().any(fails_elsewhere) {
            return self.confirm_whole(trial, paired).await;
        }
        for step in &mut paired.play.steps {
            if step.has_failed() || matches!(step.standing, Standing::Blocked(_)) {
                step.found.clear();
                step.standing = Standing::Skipped(Skip::ShownElsewhere);
            }
        }
        self.keep(trial.script.scenario, judged(paired.play));
    }

    async fn confirm_whole(&mut self, trial: Trial<'a>, paired: PairedPlay) {
        let name = self.name_for(trial.probe.topic);
        let trial = Trial::of(trial.dialect, trial.probe.clone(), &name).unwrap_or(trial);
        let (result, discovery) = confirm(self.gate, &self.folder, trial, paired).await;
        self.found.add(result, discovery);
    }

    /// Plays the short probe for the client that found it, and for each other that can say it.
    async fn publish(&mut self, shrunk: Shrunk<'a>, novelty: &Novelty) {
        let name = self.name_for(match novelty.gist {
            Gist::Cause(id) => id,
            Gist::Unexplained { .. } => shrunk.trial.probe.topic,
        });
        let finder = shrunk.trial.dialect;
        let probe = &shrunk.trial.probe;
        let others = self.dialects.iter().filter(|dialect| dialect.client != finder.client);
        let trials = others.filter_map(|dialect| Trial::of(dialect, probe.clone(), &name));
        let trials = trials.filter(|trial| trial.script.actions.last() == Some(&(probe.actions.len() - 1)));
        let gate = self.gate;
        let play = async |trial: Trial<'a>| (gate.play_on_both(&trial.script.scenario).await, trial);
        let plays: Vec<_> = stream::iter(trials).map(play).buffered(2 * gate.jobs()).collect().await;
        let mut showing = Vec::from_iter(Trial::of(finder, probe.clone(), &name).map(|trial| (trial, shrunk.paired)));
        for (played, trial) in plays {
            let is_same = |gist: &Gist| *gist == novelty.gist || matches!(gist, Gist::Unexplained { .. });
            if let Ok(paired) = played
                && gists_of_last_action(&trial, &paired.play).iter().any(is_same)
            {
                showing.push((trial, paired));
            }
        }
        let folder = &self.folder;
        let confirmed = stream::iter(showing).map(|(trial, paired)| confirm(gate, folder, trial, paired));
        for (result, discovery) in confirmed.buffered(2 * gate.jobs()).collect::<Vec<_>>().await {
            self.found.add(result, discovery);
        }
    }

    fn name_for(&mut self, start: &'static str) -> String {
        let count = self.names.entry(start).or_default();
        *count += 1;
        if *count == 1 { start.into() } else { format!("{start}-{count}") }
    }

    fn keep(&mut self, scenario: Scenario, status: Status) {
        self.found.results.push(ScenarioResult { case: Arc::new(Case { scenario, golden: None }), status });
    }
}

async fn confirm(gate: &Gate, folder: &str, trial: Trial<'_>, paired: PairedPlay) -> (ScenarioResult, Discovery) {
    let drafted = &trial.script.scenario;
    let text = drafted.text(&format!("Found by compat explore with {}.", trial.probe.about));
    // Read back, so that what is judged is what the file holds, with its line numbers.
    let file = format!("{folder}{}.yaml", drafted.id);
    let scenario = Scenario::parse(&file, &drafted.id, &text, None).expect("a scenario reads as it was written");
    let golden = paired.golden().clone();
    let status = gate.confirm(&scenario, paired).await;
    let case = Arc::new(Case { scenario: scenario.clone(), golden: None });
    (ScenarioResult { case, status }, Discovery { scenario, text, golden })
}

fn skip_refused_filters(trial: &Trial<'_>, paired: &mut PairedPlay) {
    let answers = paired.golden().answers.clone();
    for step in &mut paired.play.steps {
        let is_filter = trial.probe.actions[trial.script.actions[step.index]].verb == Verb::FilterPartitions;
        if is_filter && answers[step.index].as_ref().is_some_and(|answer| !answer.reply.is_success()) {
            step.found.clear();
            step.standing = Standing::Skipped(Skip::NoSoundAnswer);
        }
    }
}

fn judged(play: Play) -> Status {
    let mut tally = Tally::default();
    tally.add(play, true);
    Status::Judged(tally.finish())
}

/// Where a write differs and blocks the steps after it, those are played again without it.
async fn play_past_blocks<'a>(gate: &Gate, trial: Trial<'a>) -> Vec<(Trial<'a>, Result<PairedPlay, Status>)> {
    let mut plays = Vec::new();
    let mut next = Some(trial);
    while let Some(trial) = next {
        let played = gate.play_on_both(&trial.script.scenario).await;
        next = played.as_ref().ok().and_then(|paired| rest_after_block(&trial, &paired.play));
        plays.push((trial, played));
    }
    plays
}

fn rest_after_block<'a>(trial: &Trial<'a>, play: &Play) -> Option<Trial<'a>> {
    let blocker =
        play.steps.iter().find_map(|step| if let Standing::Blocked(by) = step.standing { Some(by) } else { None })?;
    let blocker = trial.script.actions[blocker];
    if trial.probe.actions[blocker].verb.is_set_up() {
        return None;
    }
    let rest = trial.probe.retaining(|index, action| index > blocker || action.verb.is_set_up());
    let (_, name) = trial.script.scenario.id.split_once('/')?;
    Trial::of(trial.dialect, rest, &format!("{name}+"))
}
