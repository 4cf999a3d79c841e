//! A replay has only new objects. This makes Hive 4 treat one as it would the old object that it stands for.

use crate::check::scenario::Call;
use crate::hive::table_kind::{EXTERNAL, MANAGED, is_external, is_transactional, is_type};

/// A managed table that a job finds in place has been through the upgrade, and so is still managed. Hive 4 would make
/// a new one external, unless it is called so already: it then goes by the parameter `EXTERNAL`.
pub(super) fn keep_managed(call: &mut Call) {
    if let Some(table) = call.args.record_mut("tbl")
        && is_type(table, MANAGED)
        && !is_external(table)
        && !is_transactional(table)
    {
        table.set("tableType", EXTERNAL);
    }
}
