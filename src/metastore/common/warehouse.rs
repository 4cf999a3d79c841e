//! Locations, and the directories behind them.
//!
//! Hive's answers depend on which directories exist. Those under the warehouse folder are real.
//! All others are only remembered, so that no call reaches a file elsewhere.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use crate::hive::location::{Location, split_uri};
use crate::hive::{Error, Result};

/// Hive's own default.
const NOTIONAL_ROOT: &str = "file:/user/hive/warehouse";

#[derive(Debug, Default)]
pub struct Warehouse {
    root: String,
    folder: Option<PathBuf>,
    remembered: BTreeSet<String>,
}

/// The data files under a location.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contents {
    pub files: u64,
    pub bytes: u64,
}

/// A location as Hadoop spells it: with a scheme, and without `.`, `..` or spare slashes.
pub fn qualify(location: &str) -> Result<String> {
    let (_, authority, path) = split_uri(location);
    if authority.is_empty() && !path.starts_with('/') {
        return Err(Error::meta(format!("{location} is not an absolute location")));
    }
    Ok(Location::of(location).qualified_by(&Location::of("file:/")).to_string())
}

pub fn child(location: &str, name: &str) -> String {
    format!("{}/{name}", location.trim_end_matches('/'))
}

/// What follows `parent` in `location`, if that is `parent` or lies beneath it.
pub fn beneath<'a>(location: &'a str, parent: &str) -> Option<&'a str> {
    location.strip_prefix(parent.trim_end_matches('/')).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl Warehouse {
    pub fn new(folder: Option<&Path>) -> io::Result<Self> {
        let open = |folder: &Path| {
            fs::create_dir_all(folder).and_then(|()| folder.canonicalize()).map_err(|cause| {
                io::Error::new(cause.kind(), format!("cannot use {} as the warehouse: {cause}", folder.display()))
            })
        };
        let folder = folder.map(open).transpose()?;
        let root = folder.as_ref().map_or(NOTIONAL_ROOT.into(), |folder| format!("file:{}", folder.display()));
        Ok(Self { remembered: BTreeSet::from([root.clone()]), root, folder })
    }

    pub fn root(&self) -> &str {
        &self.root
    }

    /// The real path of a location strictly beneath the folder, unless a link is on the way to it.
    fn path(&self, location: &str) -> Option<PathBuf> {
        let mut path = self.folder.clone()?;
        let relative = beneath(location, &self.root)?.trim_start_matches('/');
        for component in Path::new(relative).components() {
            let Component::Normal(name) = component else { return None };
            path.push(name);
            if path.is_symlink() {
                return None;
            }
        }
        (!relative.is_empty()).then_some(path)
    }

    /// The remembered directories beneath `location`.
    fn inside(&self, location: &str) -> impl Iterator<Item = &String> {
        let prefix = child(location, "");
        self.remembered.range(prefix.clone()..).take_while(move |known| known.starts_with(&prefix))
    }

    pub fn exists(&self, location: &str) -> bool {
        match self.path(location) {
            Some(path) => path.is_dir(),
            None => self.remembered.contains(location) || self.inside(location).next().is_some(),
        }
    }

    /// Whether the directory is new.
    pub fn create(&mut self, location: &str) -> Result<bool> {
        let existed = self.exists(location);
        match self.path(location) {
            Some(path) => fs::create_dir_all(path).map_err(|cause| {
                Error::meta(format!("{location} is not a directory or unable to create one: {cause}"))
            })?,
            None => self.remember(location),
        }
        Ok(!existed)
    }

    /// With its parents, which stay when it goes.
    fn remember(&mut self, mut location: &str) {
        while self.remembered.insert(location.into())
            && let Some((parent, _)) = location.rsplit_once('/')
        {
            location = parent;
        }
    }

    /// As in Hive, a directory that cannot be deleted does not fail the call.
    pub fn delete(&mut self, location: &str) {
        match self.path(location) {
            Some(path) => drop(fs::remove_dir_all(path)),
            None => drop(self.forget(location)),
        }
    }

    fn forget(&mut self, location: &str) -> Vec<String> {
        let gone: Vec<_> = self.inside(location).cloned().chain([location.into()]).collect();
        for known in &gone {
            self.remembered.remove(known);
        }
        gone
    }

    /// Deletes up to `levels` parents of `location` that are left empty.
    pub fn prune(&mut self, location: &str, levels: usize) {
        let parents = std::iter::successors(Some(location), |below| Some(below.rsplit_once('/')?.0));
        for parent in parents.skip(1).take(levels) {
            match self.path(parent) {
                Some(path) => drop(fs::remove_dir(path)),
                None if self.inside(parent).next().is_none() => drop(self.remembered.remove(parent)),
                None => {}
            }
        }
    }

    /// Leaves the directory there, and empty.
    pub fn clear(&mut self, location: &str) -> Result<()> {
        self.delete(location);
        self.create(location).map(drop)
    }

    /// Moves a directory, if it exists, to where there is none yet.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        let refuse = |cause: &str| Error::invalid_operation(format!("Cannot move {from} to {to}: {cause}"));
        if from == to {
            return Ok(());
        }
        if self.exists(to) {
            return Err(refuse("the new location already exists"));
        }
        if !self.exists(from) {
            return Ok(());
        }
        match (self.path(from), self.path(to)) {
            (Some(from), Some(to)) => (to.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| fs::rename(from, to))
                .map_err(|cause| refuse(&cause.to_string())),
            (None, None) => {
                for known in self.forget(from) {
                    self.remember(&format!("{to}{}", beneath(&known, from).unwrap_or_default()));
                }
                Ok(())
            }
            _ => Err(refuse("one of them is outside the warehouse folder")),
        }
    }

    /// Without hidden files, such as `_SUCCESS`.
    pub fn contents(&self, location: &str) -> Contents {
        let mut contents = Contents::default();
        let mut folders = Vec::from_iter(self.path(location));
        while let Some(folder) = folders.pop() {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            for entry in entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with(['_', '.'])) {
                match entry.metadata() {
                    Ok(metadata) if metadata.is_dir() => folders.push(entry.path()),
                    Ok(metadata) => {
                        contents = Contents { files: contents.files + 1, bytes: contents.bytes + metadata.len() }
                    }
                    Err(_) => {}
                }
            }
        }
        contents
    }
}
