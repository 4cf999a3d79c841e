//! Goldens that wait for review, as `.snap.new` files beside the ones that they would replace.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::Golden;
use crate::text::files::{self, InputError};

const ENDING: &str = ".snap.new";

/// The place of one scenario's pending golden, whether or not a file is there.
#[derive(Debug)]
pub struct Pending {
    /// The scenario's.
    pub id: String,
    pub golden: PathBuf,
    pub file: PathBuf,
}

impl Pending {
    pub fn of(folder: &Path, id: &str) -> Self {
        Self { id: id.into(), golden: folder.join(Golden::file_name(id)), file: folder.join(format!("{id}{ENDING}")) }
    }

    /// Those that have a file, in the order of their ids.
    pub fn all(folder: &Path) -> Result<Vec<Self>, InputError> {
        Ok(ids(folder, ENDING)?.iter().map(|id| Self::of(folder, id)).collect())
    }

    /// The content of the golden, if there is one yet, and what it would become.
    pub fn contents(&self, max_bytes: u64) -> Result<(Option<String>, String), InputError> {
        let content = |file| {
            files::read_text(file, max_bytes)
                .map(|text| Golden::content_of(&text).flat_map(|line| [line, "\n"]).collect::<String>())
        };
        Ok((self.golden.exists().then(|| content(&self.golden)).transpose()?, content(&self.file)?))
    }

    pub fn accept(&self) -> Result<(), InputError> {
        std::fs::rename(&self.file, &self.golden)
            .map_err(|cause| InputError::new(self.golden.display(), format!("cannot replace it: {cause}")))
    }

    pub fn reject(&self) -> Result<(), InputError> {
        std::fs::remove_file(&self.file)
            .map_err(|cause| InputError::new(self.file.display(), format!("cannot remove it: {cause}")))
    }
}

/// The goldens in `folder` that belong to none of `scenarios`.
pub fn orphans<'a>(folder: &Path, scenarios: impl Iterator<Item = &'a str>) -> Result<Vec<PathBuf>, InputError> {
    let scenarios: HashSet<_> = scenarios.collect();
    let orphans = ids(folder, ".snap")?.into_iter().filter(|id| !scenarios.contains(id.as_str()));
    Ok(orphans.map(|id| folder.join(Golden::file_name(&id))).collect())
}

fn ids(folder: &Path, ending: &str) -> Result<Vec<String>, InputError> {
    let files = if folder.exists() { files::names_below(folder, &[ending])? } else { Vec::new() };
    Ok(files.iter().filter_map(|name| name.strip_suffix(ending)).map(String::from).collect())
}
