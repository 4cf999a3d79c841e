use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::causes::Action;
use crate::check::golden::VolatileRule;
use crate::check::judge::Severity;
use crate::check::scenario::Selection;
use crate::check::verdict::Waiver;
use crate::protocol::idl::Idl;
use crate::protocol::wire::Limits;
use crate::text::files::names_below;

/// Each option means what the flag of its name does. The file's paths already start from its folder.
#[derive(Debug, Default)]
pub struct Config {
    /// `None` if there is no file.
    pub file: Option<PathBuf>,
    pub target: Option<String>,
    pub image: Option<String>,
    pub image_env: Vec<(String, String)>,
    pub image_port: Option<u16>,
    pub baseline: Option<String>,
    pub clients: Vec<String>,
    pub filters: Vec<String>,
    pub scenarios: Option<PathBuf>,
    pub golden: Option<PathBuf>,
    pub idl: Option<PathBuf>,
    pub fail_on: Option<Severity>,
    pub jobs: Option<u16>,
    pub catalog: Option<String>,
    pub wait: Option<Duration>,
    /// The file's holds for its own `target` or `image` alone, never for a server that the command line names.
    pub disposable: bool,
    pub read_only: bool,
    pub max_rate: Option<f64>,
    pub warehouse: Option<String>,
    pub hive_site: Option<PathBuf>,
    pub user: Option<String>,
    pub timeout: Option<Duration>,
    pub taken: Vec<&'static Action>,
    pub waivers: Vec<Waiver>,
    pub volatile: Vec<VolatileRule>,
    /// Whether the clients are the file's, and not those that were given.
    pub has_clients_of_file: bool,
    /// The file's own clients and filters, whatever was given in their place.
    pub gated: Selection,

    // The file has no key for these.
    pub target_release: Option<&'static str>,
    pub baseline_release: Option<&'static str>,
    pub waiver_file: Option<PathBuf>,
    pub update: bool,
    pub allow_failed_setup: bool,
    pub allow_unchecked: bool,
    pub disposable_baseline: bool,
    pub trace: bool,
    pub limits: Limits,
}

impl Config {
    pub fn selection(&self) -> Selection {
        Selection::of(&self.filters, &self.clients)
    }

    /// Where `--update` writes goldens, and where they are reviewed.
    pub fn golden_folder(&self) -> &Path {
        self.golden.as_deref().unwrap_or(Path::new("golden"))
    }

    /// The files that a run reads, so that no report is written over one.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut files = Vec::from_iter(self.file.iter().chain(&self.waiver_file).cloned());
        for (folder, endings) in [(&self.scenarios, [".yaml", ".yml"]), (&self.golden, [".snap", ".snap.new"])] {
            let Some(folder) = folder else { continue };
            // A folder that cannot be read is reported by whatever needs it.
            files.extend(names_below(folder, &endings).unwrap_or_default().iter().map(|name| folder.join(name)));
        }
        files.extend(self.idl.iter().flat_map(|idl| Idl::files_of(idl, self.limits.file_bytes)));
        files
    }
}
