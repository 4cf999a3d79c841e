//! What Hive does to a table by itself when it is altered.

use super::editor::Alteration;
use super::locks::Protection;
use super::session::Attempt;
use super::store::Store;
use crate::causes::{Edit, Field};
use crate::check::verdict::{Object, ObjectKind, Obstacle};
use crate::hive::table_kind::{EXTERNAL, MANAGED, has_hidden_view_text, is_external, is_transactional, is_type};
use crate::protocol::idl::Record;

/// The edits that cannot be avoided and change nothing for a client. They are shown with the others.
pub fn unavoidable(table: &Record) -> Vec<Edit> {
    let parameters = table.get("parameters").map(|map| map.entries()).unwrap_or_default();
    let texts = parameters.iter().filter_map(|(key, value)| key.as_text().zip(value.as_text()));
    texts
        .filter(|(key, value)| key.eq_ignore_ascii_case("transactional") && value.eq_ignore_ascii_case("false"))
        .map(|(key, _)| Field::Parameter(key.into()).edit(table, None))
        .collect()
}

/// How to guard `alteration` of `stored`, or of a partition of it. Fails if Hive would do more than it says.
pub async fn protection<'a>(
    store: &mut Store<'_>,
    object: &Object,
    stored: &'a Record,
    alteration: &Alteration,
) -> Attempt<Protection<'a>> {
    if object.kind == ObjectKind::Database {
        return Ok(Protection::default());
    }
    if alteration.part.is_some() {
        return Ok(Protection { locks: is_transactional(stored), condition: None });
    }
    let by_parameter = if is_external(stored) { EXTERNAL } else { MANAGED };
    if has_hidden_view_text(stored) {
        return Err(Obstacle::HiddenViewText.into());
    }
    if [MANAGED, EXTERNAL].iter().any(|own| is_type(stored, own) && *own != by_parameter) {
        return Err(Obstacle::TypeWouldChange(by_parameter).into());
    }
    let changes_columns = alteration.edits.iter().any(|edit| matches!(edit.field, Field::Comment(_)));
    if changes_columns && store.has_constraints(object).await? {
        return Err(Obstacle::HasConstraints.into());
    }
    Ok(Protection::of(stored, store.server.profile())?)
}
