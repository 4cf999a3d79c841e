//! Where a scenario puts its databases, spelt as a normalised reply would.

use crate::check::scenario::expand_text;
use crate::protocol::idl::Record;

pub(super) fn default_location(database: &str) -> String {
    format!("${{warehouse}}/{database}.db")
}

/// The name of a database that a call puts elsewhere than at its default location, and that place.
pub(super) fn own_location(database: &Record) -> Option<(String, String)> {
    let name = database.first_text(&["name", "databaseName"])?.to_lowercase();
    let location = as_in_replies(database.text("locationUri")?);
    (!location.is_empty() && location != default_location(&name)).then_some((name, location))
}

/// Replies spell `${db.location}` out, and have one form of the warehouse.
pub(super) fn as_in_replies(location: &str) -> String {
    let mut spelt_out = |name: &str| match (name, name.strip_suffix(".location")) {
        (_, Some(database)) => format!("${{warehouse}}/${{{database}}}.db").into(),
        ("warehouse.path" | "warehouse.uri", _) => "${warehouse}".into(),
        _ if name.starts_with("path") => format!("${{warehouse}}/${{db}}.db/{name}").into(),
        _ => format!("${{{name}}}").into(),
    };
    expand_text(location, &mut spelt_out).as_text().unwrap_or_default().trim_end_matches('/').into()
}
