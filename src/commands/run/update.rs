//! `compat run --update`: writes the goldens that a run took.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::check::golden::{Golden, Pending};
use crate::check::scenario::{Ending, Scenario};
use crate::check::verdict::{Flaw, Run, Skip, Status};
use crate::commands::exit::{Exit, Fatal, Outcome};
use crate::commands::testbed::Testbed;
use crate::text::{count, files, some};

#[derive(Default)]
pub struct Update {
    pub written: Vec<PathBuf>,
    pub unchanged: usize,
    /// By the scenario's id.
    pub skipped: Vec<(String, Skip)>,
    pub warnings: Vec<String>,
    flaws: Vec<Flaw>,
    /// Goldens that were not written, as they would expect a failure where the job had none.
    withheld: usize,
}

impl Update {
    /// What was taken before a stop is still written. Unless they are to be `accepted`, goldens are left pending.
    pub fn write(run: &Run, testbed: &Testbed, accepted: bool) -> Result<Self, Fatal> {
        let from_builtin = testbed.target.builtin.is_some();
        let warnings = testbed.warnings.iter().chain(&run.warnings).map(ToString::to_string).collect();
        let mut update = Self { warnings, ..Self::default() };
        let mut gaps = BTreeMap::<_, BTreeSet<_>>::new();
        for result in &run.scenarios {
            let scenario = &result.case.scenario;
            match &result.status {
                Status::Skipped(reason) => update.skipped.push((scenario.id.clone(), reason.clone())),
                Status::Unsound(flaw) => update.flaws.push((**flaw).clone()),
                Status::Taken(golden) if Golden::is_needed_by(scenario) => {
                    if let Some(failures) = new_failures(scenario, golden, &run.target) {
                        update.warnings.push(failures);
                        if !testbed.config.allow_unchecked {
                            update.withheld += 1;
                            continue;
                        }
                    }
                    let text = golden.text(scenario, from_builtin);
                    let pending = Pending::of(testbed.config.golden_folder(), &scenario.id);
                    let is_same = files::read_text(&pending.golden, testbed.config.limits.file_bytes)
                        .is_ok_and(|old| Golden::content_of(&old).eq(Golden::content_of(&text)));
                    if is_same {
                        update.unchanged += 1;
                    } else {
                        let file = if accepted { &pending.golden } else { &pending.file };
                        files::write_atomically(file, text.as_bytes())?;
                        update.written.push(file.clone());
                        for method in missing_methods(scenario, golden) {
                            gaps.entry(scenario.client.name).or_default().insert(method);
                        }
                    }
                    if (is_same || accepted) && pending.file.exists() {
                        pending.reject()?;
                    }
                }
                _ => {}
            }
        }
        for (client, methods) in gaps {
            update.warnings.push(format!(
                "{} lacks {}, which {client} calls; these goldens expect that, and would hide the gap",
                run.target,
                some(&Vec::from_iter(methods), 8)
            ));
        }
        if from_builtin {
            update.warnings.push("these goldens come from the built-in metastore, not from Hive".into());
        }
        Ok(update)
    }

    pub fn exit(&self, run: &Run) -> Outcome {
        if let Some(stop) = &run.stop {
            return Err(stop.clone().into());
        }
        if let Some(first) = self.flaws.first() {
            return Err(Fatal::no_verdict(format!(
                "the set-up of {} failed on {}, and a golden from there would let any server pass: {first}\n\
                 Mend that server. If the failure is meant, add --allow-failed-setup to write such goldens too.",
                count(self.flaws.len(), "scenario"),
                run.target,
            )));
        }
        if self.withheld > 0 {
            let goldens = count(self.withheld, "golden");
            return Err(Fatal::no_verdict(format!(
                "did not write {goldens} that would expect failures which the job did not have; if those are meant, add --allow-unchecked"
            )));
        }
        let took_none = self.written.is_empty() && self.unchanged == 0;
        Ok(if took_none && !self.skipped.is_empty() { Exit::NoVerdict } else { Exit::Success })
    }
}

/// A golden that expects a failure where the job had none checks nothing of what the job did there.
fn new_failures(scenario: &Scenario, golden: &Golden, target: &str) -> Option<String> {
    const MOST_SHOWN: usize = 5;
    let mut failures = Vec::new();
    for (index, (step, answer)) in scenario.steps.iter().zip(&golden.answers).enumerate() {
        if let Some(answer) = answer
            && !answer.reply.is_success()
            && scenario.recorded_ending(index) == Some(Ending::Succeeded)
        {
            failures.push(format!("  {} {}: {}", scenario.step_id(index), answer.call(step).method.name, answer.reply));
        }
    }
    if failures.is_empty() {
        return None;
    }
    let steps = count(failures.len(), "step");
    if failures.len() > MOST_SHOWN {
        let more = failures.split_off(MOST_SHOWN).len();
        failures.push(format!("  and {more} more"));
    }
    Some(format!(
        "{steps} of {} succeeded in the recording and failed on {target}:\n{}\n\
         A golden that expects these failures does not check what the job did there. \
         Add steps that make what is missing, or take the golden from the server that the job ran on.",
        scenario.id,
        failures.join("\n"),
    ))
}

fn missing_methods<'a>(scenario: &'a Scenario, golden: &'a Golden) -> impl Iterator<Item = &'a str> {
    let stored = scenario.steps.iter().zip(&golden.answers).filter(|(step, _)| step.expect.is_none());
    stored.filter_map(|(step, answer)| {
        answer.as_ref().filter(|answer| answer.reply.is_unknown_method()).map(|answer| answer.call(step).method.name)
    })
}
