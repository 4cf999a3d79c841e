//! Plants the twins of one shape for one client, and plays its work on the first set.

use super::saved::{SavedFolder, Trial};
use super::script::Script;
use super::session::{Session, as_unchecked};
use super::twin::Twins;
use crate::check::replay::{Event, Guidance, KeptArea};
use crate::check::scenario::Scenario;
use crate::check::transcript::Stop;
use crate::check::verdict::{Terms, Unchecked, Yardstick, collision_in};
use crate::commands::explore::Dialect;

/// Of a play that runs into other calls.
const ATTEMPTS: usize = 3;

pub struct Planter<'a> {
    pub session: &'a Session<'a>,
    pub area: &'a KeptArea,
    pub folder: &'a SavedFolder,
    pub terms: &'a Terms,
}

pub enum Planted {
    Kept {
        failing_work: Option<String>,
    },
    /// The client cannot even read such an object today, so nobody relies on that.
    Unused,
    Failed(Unchecked),
}

impl Planter<'_> {
    pub async fn plant(&self, twins: &Twins<'_>, dialect: &Dialect, trial: &Trial) -> Result<Planted, Stop> {
        let script = match Script::of(twins, dialect) {
            Ok(script) => script,
            Err(why) => return Ok(Planted::Failed(Unchecked::NoTwin(why))),
        };
        self.folder.save_scenario(trial, &script.text()).map_err(Stop::File)?;
        // It is played as the second phase will read it.
        let scenario = match self.folder.scenario(trial) {
            Ok(scenario) => scenario,
            Err(error) => return Ok(Planted::Failed(Unchecked::NoTwin(error.problem))),
        };
        let planted = match self.play_and_keep(&script, &scenario, trial).await {
            Ok(planted) => planted,
            Err(stop) => Planted::Failed(as_unchecked(stop)?),
        };
        if !matches!(planted, Planted::Kept { .. }) {
            for set in trial.sets() {
                // What stays goes with the area.
                self.area.remove(&self.session.server, Some(set)).await?;
            }
        }
        (self.session.options.observer)(Event::Finished(&scenario));
        Ok(planted)
    }

    async fn play_and_keep(&self, script: &Script, scenario: &Scenario, trial: &Trial) -> Result<Planted, Stop> {
        let (area, server) = (self.area, &self.session.server);
        let failed = |why| Ok(Planted::Failed(Unchecked::NoTwin(why)));
        let [first, kept @ ..] = trial.sets();
        let mut failing_work = None;
        for attempt in 1.. {
            if let Some(why) = self.set_up(script, scenario, first).await? {
                return failed(why);
            }
            let transcript = area.use_up(server, scenario, first, Guidance::default()).await?;
            match collision_in(scenario, &transcript) {
                Some(_) if attempt < ATTEMPTS => continue,
                Some(method) => return failed(format!("{method} kept running into other calls; try --jobs 1")),
                None if transcript.sent().next().is_none_or(|(_, read)| !read.answer.reply.is_success()) => {
                    return Ok(Planted::Unused);
                }
                None => {}
            }
            let golden = transcript.to_golden();
            if let Err(flaw) = Yardstick::of_golden(scenario, &golden, self.terms) {
                return failed(format!("{} got {} before the upgrade", flaw.method, flaw.reply));
            }
            self.folder.save_golden(trial, scenario, &golden).map_err(Stop::File)?;
            failing_work = transcript.sent().find(|(_, it)| !it.answer.reply.is_success()).map(|(index, failure)| {
                let operation = scenario.steps[index].operation.as_deref().unwrap_or_default();
                format!("{} cannot {operation}: {}", trial.client, failure.answer.reply)
            });
            break;
        }
        for set in kept {
            if let Some(why) = self.set_up(script, scenario, set).await? {
                return failed(why);
            }
            area.mark_unused(server, set).await?;
        }
        Ok(Planted::Kept { failing_work })
    }

    /// Returns why the twins are not as they should be, if so.
    async fn set_up(&self, script: &Script, scenario: &Scenario, set: usize) -> Result<Option<String>, Stop> {
        let (area, server) = (self.area, &self.session.server);
        let mut planting = area.set_up(server, scenario, set).await?;
        for _ in 1..ATTEMPTS {
            if collision_in(scenario, &planting).is_some() {
                area.remove(server, Some(set)).await?;
                planting = area.set_up(server, scenario, set).await?;
            }
        }
        Ok(script.fault_in(&planting))
    }
}
