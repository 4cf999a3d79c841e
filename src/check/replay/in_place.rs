//! Rebuilding what a job found in place, as an upgrade leaves it.

use super::sender::own_call;
use crate::check::scenario::Call;
use crate::check::transcript::Profile;
use crate::protocol::idl::{Record, release_has};
use crate::record;

const OF_HIVE_4: &str = "create_database_req";

/// A database from before the upgrade has no managed location. A bridge gives one to an older client's new database,
/// which changes what its renames and drops do, but leaves the call of Hive 4's own client as it is.
pub(super) fn database_as_upgraded(call: &Call, server: &Profile) -> Option<Call> {
    let database = call.args.record("database").filter(|it| it.has("locationUri") && !it.has("connector_name"))?;
    let has_method = !server.is_reference && server.releases.iter().all(|release| release_has(release, OF_HIVE_4));
    let field = |(name, value): (_, &_)| (if name == "name" { "databaseName" } else { name }, Clone::clone(value));
    let request: Record = database.iter().map(field).collect();
    has_method.then(|| Call { seq: call.seq, ..own_call(OF_HIVE_4, record! { createDatabaseRequest: request }) })
}
