//! Marker files in the folders of a scenario. They stand for its data, and show what each write does with that.

mod disk;
mod reach;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub use disk::{Disk, LocalDisk, MARKER, MOST_ENTRIES, TOO_MANY_ENTRIES};
pub use reach::Reach;
pub(super) use reach::local_path;

use super::guard::Guard;
use super::scratch::Belongings;
use crate::check::golden::FolderChanges;
use crate::check::scenario::{Call, Family};

/// Ends the name of a folder that stands for a neighbour's files. No table's name has a dot.
const BYSTANDER: &str = ".bystander";

/// File systems take names of 255 bytes and paths of 4,096, and a marker's must still fit.
const LONGEST_NAME: usize = 240;
const LONGEST_PATH: usize = 4_000;

/// Those of one play.
pub(super) struct Markers {
    reach: Reach,
    /// The paths of the server's roots. That of managed tables is the first.
    roots: Vec<String>,
    /// By its name, the folder of each marker.
    placed: BTreeMap<String, String>,
    /// As of the last look.
    folders: BTreeSet<String>,
    count: usize,
}

impl Markers {
    /// `None` if the play has folders in another store too.
    pub fn new(reach: Reach, guard: &Guard) -> Option<Self> {
        guard.other_roots.iter().all(|root| local_path(root).is_some()).then_some(())?;
        let mut roots = Vec::new();
        for root in guard.all_roots().filter_map(|root| local_path(&format!("{root}/")).map(String::from)) {
            if !roots.contains(&root) {
                roots.push(root);
            }
        }
        Some(Self { reach, roots, placed: BTreeMap::new(), folders: BTreeSet::new(), count: 0 })
    }

    /// Notes where each marker is after `call`, and marks what it has made or emptied.
    pub async fn after(
        &mut self,
        call: &Call,
        has_succeeded: bool,
        guard: &Guard,
        belongings: &mut Belongings<'_>,
    ) -> io::Result<FolderChanges> {
        let mut changes = self.look(call, guard).await?;
        // Tables of other databases may have their files in the folder that this one does not use.
        if has_succeeded && let Some(name) = Belongings::usual_folder(call, guard) {
            let mut places = self.roots.iter().map(|root| format!("{root}/{name}"));
            if !places.clone().any(|place| self.folders.contains(&place)) {
                let bystander = Vec::from_iter(places.next());
                belongings.add_folder(&name, guard).await;
                self.mark(bystander, &mut changes).await?;
            }
        }
        Ok(changes)
    }

    async fn look(&mut self, call: &Call, guard: &Guard) -> io::Result<FolderChanges> {
        let in_each_root = |name| self.roots.iter().map(move |root| format!("{root}/{name}"));
        let own: Vec<_> = guard.folder_names().into_iter().flat_map(in_each_root).collect();
        let mut placed = BTreeMap::new();
        let mut folders = BTreeSet::new();
        for path in self.reach.0.walk(&own).await? {
            match path.rsplit_once('/') {
                Some((folder, name)) if name.starts_with(MARKER) => drop(placed.insert(name.into(), folder.into())),
                _ => drop(folders.insert(path)),
            }
        }
        let mut changes = FolderChanges::default();
        let mut emptied = BTreeSet::new();
        for (marker, folder) in std::mem::replace(&mut self.placed, placed) {
            let name = self.below_root(&folder).to_owned();
            match self.placed.get(&marker).map(|now| self.below_root(now)) {
                Some(now) if now == name => {}
                Some(now) => drop(changes.moved.insert(name, now.into())),
                None => {
                    changes.deleted.insert(name);
                    emptied.insert(folder);
                }
            }
        }
        let unmarked = self.to_mark(call, &folders, &emptied);
        self.folders = folders;
        self.mark(unmarked, &mut changes).await?;
        Ok(changes)
    }

    /// Hive removes the parents of a partition once they are empty, so a new folder that holds others gets no marker.
    fn to_mark(&self, call: &Call, folders: &BTreeSet<String>, emptied: &BTreeSet<String>) -> Vec<String> {
        let marked: BTreeSet<_> = self.placed.values().collect();
        let parents: BTreeSet<_> = folders.iter().filter_map(|folder| Some(folder.rsplit_once('/')?.0)).collect();
        let mut chosen = Vec::new();
        for folder in folders.iter().filter(|folder| !marked.contains(folder)) {
            let is_new = !self.folders.contains(folder) && !parents.contains(folder.as_str());
            if is_new || emptied.contains(folder) {
                chosen.push(folder.clone());
            }
            let is_of_table = call.rule().family == Family::Tables && call.method.name.starts_with("create_");
            let bystander = format!("{folder}{BYSTANDER}");
            if is_new && is_of_table && self.below_root(folder).contains('/') && !folders.contains(&bystander) {
                chosen.push(bystander);
            }
        }
        chosen
    }

    async fn mark(&mut self, mut folders: Vec<String>, changes: &mut FolderChanges) -> io::Result<()> {
        folders.retain(|folder| {
            folder.len() <= LONGEST_PATH
                && (!folder.ends_with(BYSTANDER)
                    || folder.rsplit('/').next().is_some_and(|it| it.len() <= LONGEST_NAME))
        });
        let mut files = Vec::new();
        for folder in folders {
            self.count += 1;
            let marker = format!("{MARKER}{}", self.count);
            files.push(format!("{folder}/{marker}"));
            changes.marked.insert(self.below_root(&folder).into());
            self.folders.insert(folder.clone());
            self.placed.insert(marker, folder);
        }
        if files.is_empty() { Ok(()) } else { self.reach.0.create(&files).await }
    }

    /// One root can lie inside another.
    fn below_root<'a>(&self, folder: &'a str) -> &'a str {
        let rests = self.roots.iter().filter_map(|root| folder.strip_prefix(root)?.strip_prefix('/'));
        rests.min_by_key(|rest| rest.len()).unwrap_or(folder)
    }
}
