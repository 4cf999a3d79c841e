//! From what the user asked for to the kind of scan, its servers and its files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::compare::{Accepted, Baseline, compare};
use super::files::Snapshot;
use super::inspect::inspect;
use super::request::{Sample, ScanRequest};
use crate::check::scenario::Client;
use crate::check::verdict::{Outcome, Upgrade, Warning};
use crate::commands::change_journal::ChangeJournal;
use crate::commands::config::Config;
use crate::commands::exit::Fatal;
use crate::commands::testbed::Testbed;
use crate::protocol::net::{HiveSite, SiteValues};

pub const USUAL_JOBS: u16 = 4;

/// The options that `run` does not have.
pub struct Wishes {
    pub databases: Vec<String>,
    pub upgrade_to: Option<Upgrade>,
    pub save: Option<PathBuf>,
    /// Whether `save` may replace a snapshot.
    pub replaces: bool,
    pub sample: Sample,
    pub resume: Option<PathBuf>,
    pub settle: Duration,
    /// Journals of `compat fix`, whose changes a comparison accepts.
    pub fix_journals: Vec<PathBuf>,
}

pub struct Scan {
    pub wishes: Wishes,
    /// The baseline, if that is a file.
    snapshot: Option<PathBuf>,
    clients: Vec<Client>,
    journal: PathBuf,
    /// Empty unless it is a forecast with `--hive-site`.
    site: SiteValues,
}

impl Scan {
    pub fn new(wishes: Wishes, config: &mut Config, has_named_clients: bool) -> Result<Self, Fatal> {
        config.jobs.get_or_insert(USUAL_JOBS);
        let snapshot = settle_servers(config, &wishes)?;
        let clients = clients(&config.clients, has_named_clients)?;
        let site = config.hive_site.as_ref().filter(|_| wishes.upgrade_to.is_some());
        let site = site.map(|file| HiveSite::values(file, config.limits.file_bytes)).transpose()?.unwrap_or_default();
        Ok(Self { snapshot, clients, journal: journal_file(&wishes), site, wishes })
    }

    /// Those that it reads or writes.
    pub fn files(&self) -> Vec<PathBuf> {
        let own = self.snapshot.iter().chain(&self.wishes.save).chain([&self.journal]);
        own.chain(&self.wishes.fix_journals).cloned().collect()
    }

    /// What the target is compared with, if anything.
    pub fn baseline(&self, testbed: &mut Testbed) -> Result<Option<Baseline>, Fatal> {
        if testbed.target.builtin.is_some() && testbed.config.target.is_none() {
            return Err(Fatal::bad_input("a scan reads your own metastore; give it as --target"));
        }
        if let [first, _, ..] = &testbed.target.destinations[..] {
            if self.snapshot.is_some() || testbed.baseline.is_some() {
                return Err(Fatal::bad_input(format!(
                    "replicas may answer differently, and a scan compares one server; \
                     run it for each of them, starting with --target {}",
                    first.name
                )));
            }
            let sentence = format!("replicas share one catalog, so only {} was read", first.name);
            testbed.warnings.push(Warning::Setting(sentence));
        }
        Ok(match &self.snapshot {
            Some(file) => Some(Baseline::Snapshot(Box::new(Snapshot::open(file, testbed.config.limits)?))),
            None => testbed.baseline().map(|server| Baseline::Server(Box::new(server.clone()))),
        })
    }

    pub async fn run(&self, testbed: &mut Testbed, baseline: Option<Baseline>) -> Result<Outcome, Fatal> {
        let mut accepted = Accepted::default();
        for file in &self.wishes.fix_journals {
            ChangeJournal::entries_in(file)?.into_iter().for_each(|entry| accepted.add(entry));
        }
        testbed.start_servers().await?;
        let request = ScanRequest {
            target: testbed.target.destinations[0].clone(),
            databases: self.wishes.databases.clone(),
            clients: self.clients.clone(),
            sample: self.wishes.sample,
            replaces: self.wishes.replaces,
            settle: self.wishes.settle,
            greets: testbed.config.user.is_some(),
            journal: self.journal.clone(),
            options: &testbed.options,
            terms: &testbed.terms,
            warnings: testbed.warnings.clone(),
        };
        Ok(match &baseline {
            Some(baseline) => compare(&request, baseline, &accepted).await,
            None => inspect(&request, self.wishes.upgrade_to, &self.site, self.wishes.save.as_deref()).await,
        })
    }

    /// The file from which a scan that stopped early can go on.
    pub fn resumable(&self, outcome: &Outcome) -> Option<&Path> {
        let has_begun = outcome.catalog.as_ref().is_some_and(|catalog| catalog.counts.databases > 0);
        (has_begun && self.journal.exists()).then_some(&self.journal)
    }
}

/// Keeps of the configured servers those that this scan uses. Returns the baseline if it is a file.
fn settle_servers(config: &mut Config, wishes: &Wishes) -> Result<Option<PathBuf>, Fatal> {
    config.image = None;
    if wishes.upgrade_to.is_some() || wishes.save.is_some() {
        config.baseline = None;
    } else if config.baseline.is_none() {
        return Err(Fatal::bad_input(
            "say what to do: --upgrade-to RELEASE, --baseline SERVER or FILE, or --save FILE",
        ));
    }
    Ok(config.baseline.take_if(|baseline| names_a_file(baseline)).map(PathBuf::from))
}

/// A mistyped file must not be looked up as a host.
fn names_a_file(baseline: &str) -> bool {
    let has_ending = [".gz", ".snap", ".snapshot"].iter().any(|ending| baseline.ends_with(ending));
    Path::new(baseline).is_file() || (!baseline.contains(':') && (baseline.contains('/') || has_ending))
}

/// A configuration may also name jobs of the team's own, which a scan passes over.
pub fn clients(names: &[String], are_from_flag: bool) -> Result<Vec<Client>, Fatal> {
    if are_from_flag && let Some(unknown) = names.iter().find(|name| Client::known(name.trim()).is_none()) {
        let choices = Client::choices(unknown, Client::all_known().map(|client| client.name));
        return Err(Fatal::bad_input(format!("there is no client \"{unknown}\"; {choices}")));
    }
    Ok(Client::all_known()
        .filter(|client| names.iter().any(|name| Client::known(name.trim()) == Some(*client)))
        .collect())
}

/// Without `--resume` it has a new name, so that a scan never goes on from an old one unasked.
fn journal_file(wishes: &Wishes) -> PathBuf {
    let ending = format!("{:08x}.partial", fastrand::u32(..));
    match (&wishes.resume, &wishes.save) {
        (Some(file), _) => file.clone(),
        (None, Some(snapshot)) => snapshot.with_added_extension(ending),
        (None, None) => std::env::temp_dir().join(format!("compat-scan.{ending}")),
    }
}
