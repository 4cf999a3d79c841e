//! The command as a whole: whose calls are tried, a search on each replica, and the files of what it found.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::search::{Discovery, Search};
use super::{Dialect, Schedule};
use crate::check::gate::{Gate, Standard};
use crate::check::golden::Golden;
use crate::check::replay::{Destination, Event};
use crate::check::scenario::Client;
use crate::check::verdict::{Run, Warning};
use crate::commands::config::{Config, load_scenarios};
use crate::commands::exit::Fatal;
use crate::commands::testbed::Testbed;
use crate::text::files;

pub struct Explorer<'a> {
    dialects: Vec<Dialect>,
    out: Option<&'a Path>,
    pub discoveries: Vec<Discovery>,
}

impl<'a> Explorer<'a> {
    pub fn new(config: &Config, out: Option<&'a Path>) -> Result<Self, Fatal> {
        if config.baseline.is_none() {
            return Err(Fatal::bad_input("explore compares two servers; give the one to judge by as --baseline"));
        }
        if config.read_only {
            return Err(Fatal::bad_input("explore writes to scratch databases, and the configuration says read_only"));
        }
        out.map(prepare).transpose()?;
        let mut clients = config.clients.clone();
        // A file may also name jobs of the team's own, which have no shipped suite.
        clients.retain(|name| !config.has_clients_of_file || Client::known(name).is_some());
        let scenarios = load_scenarios(&Config { clients, ..Config::default() })?.selected;
        let goldens = files::read_all(&scenarios, |scenario| Golden::load(&Golden::shipped(), scenario))?;
        let suite =
            |client: Client| scenarios.iter().zip(&goldens).filter(move |(scenario, _)| scenario.client == client);
        let selected = Client::all_known().filter(|client| suite(*client).next().is_some());
        Ok(Self {
            dialects: selected.map(|client| Dialect::of(client, suite(client))).collect(),
            out,
            discoveries: Vec::new(),
        })
    }

    pub async fn play(&mut self, testbed: &mut Testbed, seed: u64, calls: usize) -> Vec<Run> {
        // They were written for the suites, so one that matches nothing here is not stale.
        testbed.terms.granted = std::mem::take(&mut testbed.terms.waivers);
        testbed.terms.is_selection = !testbed.config.clients.is_empty();
        let folder = self.out.map(|out| format!("{}/", out.join("scenarios").display())).unwrap_or_default();
        let explore = async |testbed: &Testbed, target: &Destination| {
            let Testbed { options, terms, .. } = testbed;
            let baseline = Standard::Baseline(testbed.baseline().expect("explore does not start without one"));
            let gate = Gate::open(target, baseline, &BTreeSet::new(), options, terms).await;
            // Named clients get the calls that each gets alone. The others share one budget.
            let groups = self.dialects.chunks(if terms.is_selection { 1 } else { self.dialects.len().max(1) });
            let (mut results, mut unfit) = (Vec::new(), Vec::new());
            for dialects in groups {
                let search = Search::new(&gate, dialects, folder.clone(), terms.is_selection).await;
                unfit.extend(&search.unfit);
                let schedule = Schedule::new(&search.dialects, seed, calls);
                (options.observer)(Event::Listed(schedule.scenarios().count()));
                let exploration = search.run(schedule, &*options.observer).await;
                self.discoveries.extend(exploration.discoveries);
                results.extend(exploration.results);
            }
            let mut run = gate.close(results).await;
            run.warnings.extend((!unfit.is_empty()).then_some(Warning::UnfitForBaseline(unfit)));
            run
        };
        testbed.play_on_each_replica(&[], explore).await
    }

    /// Returns the folder of the scenarios, if they are to be kept.
    pub fn save(&self, testbed: &Testbed) -> Result<Option<PathBuf>, Fatal> {
        let Some(out) = self.out else { return Ok(None) };
        let from_builtin = testbed.baseline.as_ref().is_some_and(|baseline| baseline.builtin.is_some());
        for Discovery { scenario, text, golden } in &self.discoveries {
            files::write_atomically(&out.join(format!("scenarios/{}.yaml", scenario.id)), text.as_bytes())?;
            let file = out.join("golden").join(Golden::file_name(&scenario.id));
            files::write_atomically(&file, golden.text(scenario, from_builtin).as_bytes())?;
        }
        Ok(Some(out.join("scenarios")))
    }
}

/// Scenarios of an earlier run would be taken for findings of this one, and may be someone's work.
fn prepare(folder: &Path) -> Result<(), Fatal> {
    for part in ["scenarios", "golden"].map(|name| folder.join(name)) {
        if part.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Fatal::bad_input(format!("{} is not empty; remove it, or give another --out", part.display())));
        }
        std::fs::create_dir_all(&part)
            .map_err(|cause| Fatal::bad_input(format!("cannot create {}: {cause}", part.display())))?;
    }
    Ok(())
}
