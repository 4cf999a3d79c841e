//! Finding scenario files, in the binary or on disk, and picking some.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::{Client, Scenario};
use crate::protocol::idl::{Idl, glob};
use crate::text::files::{self, InputError};

/// A tree of scenarios or goldens.
#[derive(Clone, Debug)]
pub enum Folder {
    /// Built into the binary, under the name that messages use.
    Shipped(&'static str, &'static Dir<'static>),
    Disk {
        path: PathBuf,
        max_file_bytes: u64,
    },
}

impl Folder {
    pub fn shipped_scenarios() -> Self {
        static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");
        Self::Shipped("scenarios", &FILES)
    }

    pub fn on_disk(path: &Path, max_file_bytes: u64) -> Self {
        Self::Disk { path: path.into(), max_file_bytes }
    }

    /// The files whose names have one of `endings` in any case, sorted, as paths below this folder with `/`.
    pub fn files(&self, endings: &[&str]) -> Result<Vec<String>, InputError> {
        match self {
            Self::Shipped(_, dir) => {
                let mut found = Vec::new();
                shipped_files(dir, &mut found);
                found.retain(|name| files::has_ending(name, endings));
                found.sort();
                Ok(found)
            }
            Self::Disk { path, .. } => files::names_below(path, endings),
        }
    }

    /// `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<Cow<'static, str>>, InputError> {
        match self {
            Self::Shipped(_, dir) => Ok(dir.get_file(name).and_then(|file| file.contents_utf8()).map(Cow::from)),
            Self::Disk { path, .. } if !path.join(name).exists() => Ok(None),
            Self::Disk { path, max_file_bytes } => {
                Ok(Some(files::read_text(&path.join(name), *max_file_bytes)?.into()))
            }
        }
    }

    /// The file `name` as messages show it.
    pub fn show(&self, name: &str) -> String {
        match self {
            Self::Shipped(root, _) => format!("{root}/{name}"),
            Self::Disk { path, .. } => path.join(name).display().to_string(),
        }
    }
}

fn shipped_files(dir: &Dir<'_>, found: &mut Vec<String>) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(dir) => shipped_files(dir, found),
            DirEntry::File(file) => found.push(file.path().to_string_lossy().replace('\\', "/")),
        }
    }
}

/// Which scenarios to take. An empty list takes all.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Parts of a scenario's id, or patterns with `*` for all of it.
    pub filters: Vec<String>,
    /// Full names.
    pub clients: Vec<String>,
}

impl Selection {
    pub fn of(filters: &[String], clients: &[String]) -> Self {
        Self { filters: filters.into(), clients: clients.iter().map(|name| Client::full_name(name.trim())).collect() }
    }

    pub fn filter_matches(filter: &str, id: &str) -> bool {
        id.contains(filter) || glob(filter, id)
    }

    pub fn takes(&self, id: &str) -> bool {
        let client = id.split('/').next().unwrap_or_default();
        (self.clients.is_empty() || self.clients.iter().any(|name| name == client))
            && (self.filters.is_empty() || self.filters.iter().any(|filter| Self::filter_matches(filter, id)))
    }
}

/// The scenarios of a folder.
#[derive(Debug, Default)]
pub struct Corpus {
    /// In the order of their ids.
    pub selected: Vec<Scenario>,
    /// The ids of the others.
    pub unselected: Vec<String>,
}

impl Corpus {
    pub fn load(folder: &Folder, selection: &Selection, fork: Option<&'static Idl>) -> Result<Self, InputError> {
        let mut corpus = Self::default();
        let mut wanted = Vec::new();
        for name in folder.files(&[".yaml", ".yml"])? {
            let topic = name.rsplit_once('.').map_or("", |(topic, _)| topic).to_owned();
            // The folder of a shipped client tells the id, which spares reading the file.
            let filed = topic
                .split_once('/')
                .is_some_and(|(client, _)| Client::known(client).is_some_and(|known| known.name == client));
            if filed && !selection.takes(&topic) {
                corpus.unselected.push(topic)
            } else {
                wanted.push((name, topic, filed))
            }
        }
        for scenario in files::read_all(&wanted, |(name, topic, filed)| load(folder, name, topic, *filed, fork))? {
            if selection.takes(&scenario.id) {
                corpus.selected.push(scenario)
            } else {
                corpus.unselected.push(scenario.id)
            }
        }
        corpus.selected.sort_by(|a, b| a.id.cmp(&b.id));
        if let Some([first, second]) = corpus.selected.array_windows().find(|[a, b]| a.id == b.id) {
            return Err(InputError::new(
                &second.file,
                format!("{} is also the scenario {}; rename one", first.file, first.id),
            ));
        }
        Ok(corpus)
    }

    /// The ids of all scenarios, selected or not.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.selected.iter().map(|scenario| scenario.id.as_str()).chain(self.unselected.iter().map(String::as_str))
    }
}

fn load(
    folder: &Folder,
    name: &str,
    topic: &str,
    filed: bool,
    fork: Option<&'static Idl>,
) -> Result<Scenario, InputError> {
    let file = folder.show(name);
    let text =
        folder.read(name)?.ok_or_else(|| InputError::new(&file, "cannot read it: it is gone, or a broken link"))?;
    let scenario = Scenario::parse(&file, topic, &text, fork)?;
    if filed && scenario.id != topic {
        return Err(InputError::new(
            file,
            format!("its client is {}; move it to that client's folder", scenario.client.name),
        ));
    }
    Ok(scenario)
}
