//! The folder that the first phase writes and the second reads.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::check::golden::Golden;
use crate::check::replay::KeptArea;
use crate::check::scenario::Scenario;
use crate::check::verdict::{Hit, Object, ObjectResult, ObjectResults, Unchecked, Warning};
use crate::text::files::{InputError, read_text, write_atomically};

/// The newest format that this build reads.
pub const VERSION: u64 = 1;

pub const MANIFEST: &str = "rehearsal.json";
const TRIALS: &str = "trials";
const RESULTS: &str = "results";

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub version: u64,
    pub server: String,
    /// Those that the server could be.
    pub releases: Vec<String>,
    pub area: KeptArea,
    /// False while the first phase is under way, or if that did not end.
    pub is_complete: bool,
    /// The ids of the causes by which that server deletes files although no reply shows it.
    pub unseen_losses: BTreeSet<String>,
    pub clients: Vec<String>,
    pub shapes: Vec<Shape>,
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub members: Vec<Member>,
    pub trials: Vec<Trial>,
    /// Why some or all clients have no trial.
    pub unchecked: Option<Unchecked>,
    /// Its members lie outside the warehouse, and its twins do not.
    pub is_displaced: bool,
    /// A piece of the work that fails before the upgrade too, and so cannot show a fault of it.
    pub failing_work: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Member {
    #[serde(flatten)]
    pub object: Object,
    pub owner: Option<String>,
    pub partitions: usize,
}

/// The work of one client on the twins of one shape.
#[derive(Clone, Serialize, Deserialize)]
pub struct Trial {
    pub number: usize,
    pub client: String,
}

/// Of a trial in the second phase. It is kept until that ends, as the twins can be used only once.
#[derive(Serialize, Deserialize)]
pub struct TrialResult {
    pub target: String,
    pub hits: Vec<Hit>,
    pub unchecked: Option<Unchecked>,
}

impl Shape {
    pub fn of(members: Vec<Member>) -> Self {
        Self { members, trials: Vec::new(), unchecked: None, is_displaced: false, failing_work: None }
    }

    pub fn count_with_twins(shapes: &[Self]) -> usize {
        shapes.iter().filter(|shape| !shape.trials.is_empty()).count()
    }

    pub fn warnings(shapes: &[Self]) -> impl Iterator<Item = Warning> {
        let objects = |test: fn(&Self) -> bool| shapes.iter().filter(|it| test(it)).map(|it| it.members.len()).sum();
        let displaced = Some(objects(|shape| shape.is_displaced)).filter(|objects| *objects > 0);
        let failing = shapes.iter().find_map(|shape| Some((shape.members.first()?, shape.failing_work.clone()?)));
        let failing = failing.map(|(member, work)| Warning::WorkFailsToday {
            objects: objects(|shape| shape.failing_work.is_some()),
            example: member.object.to_string(),
            work,
        });
        displaced.map(Warning::TwinsInWarehouse).into_iter().chain(failing)
    }

    /// What is true of the twin is true of each member.
    pub fn add_to(&self, results: &mut ObjectResults<'_>, hits: &[Hit], unchecked: Option<&Unchecked>) {
        let result = |member: &Member| ObjectResult {
            owner: member.owner.clone(),
            partitions_named: member.partitions,
            partitions_read: member.partitions,
            unchecked: unchecked.cloned(),
            ..ObjectResult::clean(member.object.clone())
        };
        results.add_alike(self.members.iter().map(result), hits);
    }
}

impl Trial {
    /// The numbers of its sets of twins. The first phase uses up the first. The last is a spare, which confirms
    /// a finding, or stands in for a set that a killed run has half used.
    pub fn sets(&self) -> [usize; 3] {
        [0, 1, 2].map(|set| self.number * 3 + set)
    }
}

pub struct SavedFolder {
    pub path: PathBuf,
    pub most_bytes: u64,
}

impl SavedFolder {
    fn file(&self, folder: &str, trial: &Trial, ending: &str) -> PathBuf {
        self.path.join(folder).join(format!("{}.{ending}", trial.number))
    }

    fn read_json<T: DeserializeOwned>(&self, file: &Path) -> Result<T, InputError> {
        serde_json::from_str(&read_text(file, self.most_bytes)?).map_err(|error| {
            InputError::new(file.display(), format!("this is not as compat rehearse wrote it: {error}"))
        })
    }

    fn write_json(file: &Path, value: &impl Serialize) -> Result<(), InputError> {
        write_atomically(file, &serde_json::to_vec(value).map_err(|error| InputError::new(file.display(), error))?)
    }

    /// `None` if the folder is empty, or is not there.
    pub fn manifest(&self) -> Result<Option<Manifest>, InputError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let file = self.path.join(MANIFEST);
        if !file.exists() {
            let is_free = self.path.read_dir().map_or(!self.path.exists(), |mut entries| entries.next().is_none());
            let problem = "this is not a folder of compat rehearse, nor an empty one; name another";
            return if is_free { Ok(None) } else { Err(InputError::new(self.path.display(), problem)) };
        }
        let Versioned { version } = self.read_json(&file)?;
        if version > VERSION {
            let problem =
                format!("this has format version {version}, and this compat reads up to {VERSION}; upgrade compat");
            return Err(InputError::new(file.display(), problem));
        }
        self.read_json(&file).map(Some)
    }

    pub fn save_manifest(&self, manifest: &Manifest) -> Result<(), InputError> {
        Self::write_json(&self.path.join(MANIFEST), manifest)
    }

    pub fn save_scenario(&self, trial: &Trial, text: &str) -> Result<(), InputError> {
        write_atomically(&self.file(TRIALS, trial, "yaml"), text.as_bytes())
    }

    pub fn scenario(&self, trial: &Trial) -> Result<Scenario, InputError> {
        let file = self.file(TRIALS, trial, "yaml");
        let topic = format!("twins-{}", trial.number);
        Scenario::parse(&file.display().to_string(), &topic, &read_text(&file, self.most_bytes)?, None)
    }

    pub fn save_golden(&self, trial: &Trial, scenario: &Scenario, golden: &Golden) -> Result<(), InputError> {
        write_atomically(&self.file(TRIALS, trial, "snap"), golden.text(scenario, false).as_bytes())
    }

    pub fn golden(&self, trial: &Trial, scenario: &Scenario) -> Result<Golden, InputError> {
        let file = self.file(TRIALS, trial, "snap");
        Golden::parse(&file.display().to_string(), &read_text(&file, self.most_bytes)?, scenario)
    }

    pub fn save_result(&self, trial: &Trial, result: &TrialResult) -> Result<(), InputError> {
        Self::write_json(&self.file(RESULTS, trial, "json"), result)
    }

    pub fn result(&self, trial: &Trial) -> Option<TrialResult> {
        self.read_json(&self.file(RESULTS, trial, "json")).ok()
    }

    /// One that stays behind is never used for twins that are unused.
    pub fn forget_results(&self) {
        std::fs::remove_dir_all(self.path.join(RESULTS)).ok();
    }

    /// Those of an earlier rehearsal. One that stays behind is in no manifest.
    pub fn forget_trials(&self) {
        self.forget_results();
        std::fs::remove_dir_all(self.path.join(TRIALS)).ok();
    }
}
