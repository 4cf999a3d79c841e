//! What the outcome of `compat fix` has beyond that of a scan.

use std::sync::Arc;

use serde::Serialize;

use super::found::Found;
use super::hit::Hit;
use super::object::NamedObject;
use crate::causes::{Cause, Edit, Effect};
use crate::check::judge::Kind;
use crate::check::scenario::Client;
use crate::protocol::idl::intern;

#[derive(Debug)]
pub struct Changes {
    pub mode: FixMode,
    pub catalog: String,
    pub journal: Option<String>,
    /// By object.
    pub list: Vec<ObjectChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FixMode {
    List,
    Apply,
    Undo,
}

/// One field of an object, or of those of its partitions that fared alike.
#[derive(Debug)]
pub struct ObjectChange {
    pub object: Arc<NamedObject>,
    /// Their names. None if it is about the object itself.
    pub partitions: Vec<String>,
    pub causes: Vec<&'static Cause>,
    pub edit: Edit,
    pub status: ChangeStatus,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeStatus {
    /// Nothing was sent, as the user only asked for the list.
    Due,
    Made,
    Waived,
    /// It gives something up, and its cause was not named.
    HeldBack,
    Left(Obstacle),
}

/// Why a change was not made, or not as it was shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    ChangedSince,
    Gone,
    Locked,
    /// Its writers take no lock, and the server has no conditional alter.
    Unguarded,
    /// The server keeps a view's text from its readers, and an alter would erase it.
    HiddenViewText,
    /// Hive would store the table with this type.
    TypeWouldChange(&'static str),
    /// Hive would drop them with the columns' old definition.
    HasConstraints,
    /// Hive has no call that stores this value.
    Impossible,
    /// A method, and what it got.
    Failed(&'static str, String),
    /// The server took the call, and the field reads otherwise.
    NotKept,
    /// The change was made, and these other fields read differently too.
    AlsoChanged(Vec<String>),
}

/// The findings of those `clients` that feel `cause`, for as long as `edit` is not made. They have the ids of a forecast.
pub fn hits_of_edit(cause: &'static Cause, edit: &Edit, clients: &[Client], detail: &str) -> Vec<Hit> {
    let [before, after] = edit.shown();
    let kind = if cause.effect == Effect::Fails { Kind::Outcome } else { Kind::Value };
    let hit = |client: &Client| {
        let mark = cause.marks.iter().find(|mark| mark.hits(client.name))?;
        let found = Found::stated(intern(&mark.method), kind, Some(cause), &after, &before);
        Some(Hit { detail: Some(detail.into()), is_general: false, ..Hit::of(*client, &found) })
    };
    clients.iter().filter_map(hit).collect()
}
