//! What one server gave at the place where two replies differ.

use std::fmt;

use serde::{Serialize, Serializer};

use super::pairing::identity;
use crate::check::golden::Fate;
use crate::check::scenario::brief;
use crate::protocol::idl::{Data, Name, Reply};

const ROWS_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    /// The field or key is not there.
    Unset,
    Value(Data),
    /// A list or set, and those of its rows that the other side lacks.
    Rows {
        all: Data,
        only_here: Vec<Data>,
    },
    /// A list with the other side's rows, in an order that differs from the position `from` on.
    Order {
        all: Data,
        from: usize,
    },
    /// How the call ended.
    Ending(Reply),
    /// The method that answered.
    Method(Name),
    /// The method that answered after the step's own call got UNKNOWN_METHOD.
    Fallback(Name),
    /// What a write did with the files of this folder.
    Folder(String, Fate),
    KnownFields,
    /// A field that the client skips, by its struct and its id.
    UnknownField(Name, i16),
    /// Words in place of a value: what a forecast says, or what the journal of a scan keeps of a side.
    Told(String),
}

impl Side {
    pub fn of_slot(value: Option<&Data>) -> Self {
        value.cloned().map_or(Self::Unset, Self::Value)
    }

    /// All the rows of a list, or of a reply that is one.
    pub fn rows(&self) -> Option<&[Data]> {
        match self {
            Self::Rows { all, .. } | Self::Ending(Reply::Success(Some(all @ Data::List(_)))) => Some(all.items()),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Value(value) = self { value.as_text() } else { None }
    }

    pub fn ending(&self) -> Option<&Reply> {
        if let Self::Ending(reply) = self { Some(reply) } else { None }
    }

    /// The rows that the other side lacks.
    pub fn own_rows(&self) -> Option<&[Data]> {
        if let Self::Rows { only_here, .. } = self { Some(only_here) } else { None }
    }
}

/// For people. It may be cut short, so rules use the side itself, and waivers its pin.
impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unset => out.write_str("(unset)"),
            Self::Value(value) => out.write_str(&brief(value)),
            Self::Rows { all, only_here } => {
                let total = all.items().len();
                write!(out, "{total} item{}", if total == 1 { "" } else { "s" })?;
                match only_here.len() {
                    0 => Ok(()),
                    own if own == total => write!(out, ": {}", names(only_here)),
                    _ => write!(out, ", including {}", names(only_here)),
                }
            }
            Self::Order { all, from } => {
                let start = if *from > 0 { "…, " } else { "" };
                write!(out, "in the order {start}{}", names(&all.items()[*from..]))
            }
            Self::Ending(reply) => write!(out, "{reply}"),
            Self::Method(method) => out.write_str(method),
            Self::Fallback(method) => write!(out, "UNKNOWN_METHOD, then {method}"),
            Self::Folder(folder, Fate::Kept) => write!(out, "the files in {folder} stay"),
            Self::Folder(folder, Fate::Deleted) => write!(out, "the files in {folder} are deleted"),
            Self::Folder(folder, Fate::MovedTo(other)) => write!(out, "the files in {folder} move to {other}"),
            Self::Told(text) => out.write_str(text),
            Self::KnownFields => out.write_str("only fields that the client knows"),
            Self::UnknownField(name, id) => write!(out, "also field {id} of {name}"),
        }
    }
}

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn names(rows: &[Data]) -> String {
    let name = |row| brief(identity(row).first().copied().unwrap_or(row));
    let shown = rows.iter().take(ROWS_SHOWN).map(name).collect::<Vec<_>>().join(", ");
    match rows.len().saturating_sub(ROWS_SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
