//! The exact name of a value. Users keep these in their waivers, so the form must never change.

use std::collections::BTreeSet;

use ring::digest::{Context, SHA256};

use super::Side;
use super::pairing::identity;
use crate::check::golden::Fate;
use crate::protocol::idl::{Data, Reply};
use crate::text::server_text::ServerText;

/// Longer text gives way to its digest.
const LONGEST: usize = 100;
const DIGEST_BYTES: usize = 5;

impl Side {
    /// Short values stand for themselves, and others go by a digest.
    pub fn pin(&self) -> String {
        match self {
            Self::Unset | Self::KnownFields => "(unset)".into(),
            Self::Value(Data::Text(text)) if text.is_empty() => "(empty)".into(),
            Self::Value(Data::Text(text)) => text_or_digest(text),
            Self::Told(text) => text.clone(),
            Self::Value(Data::Int(number)) => number.to_string(),
            Self::Value(Data::Bool(flag)) => flag.to_string(),
            Self::Value(value) => digest([value.clone()]),
            Self::Rows { all, .. } => rows(all.items()),
            Self::Order { all, .. } => format!("order {}", digest(all.items().iter().map(row_name))),
            Self::Ending(reply) => ending(reply),
            Self::Folder(folder, Fate::Kept) => format!("kept {}", text_or_digest(folder)),
            Self::Folder(folder, Fate::Deleted) => format!("deleted {}", text_or_digest(folder)),
            Self::Folder(_, Fate::MovedTo(other)) => format!("moved to {}", text_or_digest(other)),
            Self::Method(method) | Self::Fallback(method) => (*method).into(),
            Self::UnknownField(name, id) => format!("{name} field {id}"),
        }
    }
}

/// One pin for all the values at one path of a reply.
pub fn pin_of_all<'a>(sides: impl IntoIterator<Item = &'a Side>) -> String {
    let mut pins: BTreeSet<_> = sides.into_iter().map(Side::pin).collect();
    match pins.len() {
        0 | 1 => pins.pop_first().unwrap_or_default(),
        count => format!("{count} values {}", digest(pins.into_iter().map(Data::from))),
    }
}

fn ending(reply: &Reply) -> String {
    let (name, detail) = match reply {
        Reply::Success(Some(Data::List(items))) => return format!("success: {}", rows(items)),
        Reply::Success(_) => ("success".into(), ServerText::default()),
        Reply::Closed => ("connection closed".into(), ServerText::default()),
        Reply::Exception(name, _) => ((*name).into(), reply.message().unwrap_or_default()),
        // Proxies and servers word this one in their own ways, and it means the same.
        Reply::Failure(failure) if reply.is_unknown_method() => (failure.name(), ServerText::default()),
        Reply::Failure(failure) => (failure.name(), reply.message().unwrap_or_default()),
        Reply::Unreadable(unreadable) => ("unreadable".into(), ServerText::new(unreadable.problem.unredacted())),
    };
    if detail.is_empty() { name } else { format!("{name}: {}", text_or_digest(detail.unredacted())) }
}

/// Rows go by their names, in any order.
fn rows(rows: &[Data]) -> String {
    let mut names: Vec<_> = rows.iter().map(row_name).collect();
    names.sort_unstable();
    if names.is_empty() { "empty list".into() } else { format!("list of {} {}", names.len(), digest(names)) }
}

fn row_name(row: &Data) -> Data {
    let parts = identity(row);
    if parts.is_empty() { row.clone() } else { Data::list(parts) }
}

fn text_or_digest(text: &str) -> String {
    let is_printable = text.chars().all(|c| c.is_alphanumeric() || c.is_ascii_graphic() || c == ' ');
    if text.len() <= LONGEST && is_printable { text.into() } else { digest([text.into()]) }
}

fn digest(values: impl IntoIterator<Item = Data>) -> String {
    let mut context = Context::new(&SHA256);
    for value in values {
        feed(&mut context, &value);
    }
    let hex: String = context.finish().as_ref()[..DIGEST_BYTES].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("#{hex}")
}

/// Each part follows its length, so that no two values feed the same bytes.
fn feed(context: &mut Context, value: &Data) {
    let mut length = |length: usize| context.update(&(length as u64).to_be_bytes());
    match value {
        Data::Bool(flag) => context.update(&[u8::from(*flag)]),
        Data::Int(number) => context.update(&number.to_be_bytes()),
        Data::Double(number) => context.update(&number.0.to_be_bytes()),
        Data::Text(_) | Data::Bytes(_) | Data::Raw(_) => {
            let bytes = value.as_bytes().unwrap_or_default();
            length(bytes.len());
            context.update(bytes);
        }
        Data::List(items) | Data::Set(items) => {
            length(items.len());
            for item in items.iter() {
                feed(context, item);
            }
        }
        Data::Map(entries) => {
            length(entries.len());
            for (key, value) in entries.iter() {
                feed(context, key);
                feed(context, value);
            }
        }
        Data::Struct(record) => {
            length(record.iter().len());
            for (name, value) in record.iter() {
                feed(context, &name.into());
                feed(context, value);
            }
        }
    }
}
