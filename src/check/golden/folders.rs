//! What a write did to the folders that hold a marker file.

use std::collections::{BTreeMap, BTreeSet};

use crate::text::files::InputError;
use crate::text::yaml::{Node, Yaml};

/// Each folder goes by its path below the warehouse, such as `${db}.db/orders`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FolderChanges {
    pub deleted: BTreeSet<String>,
    pub moved: BTreeMap<String, String>,
    /// Those that got a marker after the write.
    pub marked: BTreeSet<String>,
}

/// What became of the marker of one folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Deleted,
    MovedTo(String),
}

impl FolderChanges {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn fate_of(&self, folder: &str) -> Fate {
        match self.moved.get(folder) {
            _ if self.deleted.contains(folder) => Fate::Deleted,
            Some(other) => Fate::MovedTo(other.clone()),
            None => Fate::Kept,
        }
    }

    /// Those whose marker is not where it was.
    pub fn left(&self) -> impl Iterator<Item = &String> {
        self.deleted.iter().chain(self.moved.keys())
    }

    pub(super) fn to_yaml(&self) -> Yaml {
        let list = |folders: &BTreeSet<String>| Yaml::List(folders.iter().map(Yaml::text).collect());
        let pair = |(from, to): (&String, &String)| Yaml::map([("from", Yaml::text(from)), ("to", Yaml::text(to))]);
        let parts = [
            (self.deleted.len(), ("deleted", list(&self.deleted))),
            (self.moved.len(), ("moved", Yaml::List(self.moved.iter().map(pair).collect()))),
            (self.marked.len(), ("marked", list(&self.marked))),
        ];
        Yaml::map(parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, entry)| entry))
    }

    pub(super) fn read(node: Node<'_>) -> Result<Self, InputError> {
        let [deleted, moved, marked] = node.fields(["deleted", "moved", "marked"])?;
        let pair = |item: Node<'_>| match item.fields(["from", "to"])? {
            [Some(from), Some(to)] => Ok((from.string()?, to.string()?)),
            _ => Err(item.error("expected {from: ..., to: ...}")),
        };
        let each = |list: Option<Node<'_>>| list.into_iter().flat_map(Node::one_or_many).map(Node::string).collect();
        let (deleted, marked): (Result<_, _>, Result<_, _>) = (each(deleted), each(marked));
        let moved = moved.into_iter().flat_map(Node::one_or_many).map(pair).collect::<Result<_, _>>()?;
        Ok(Self { deleted: deleted?, moved, marked: marked? })
    }
}
