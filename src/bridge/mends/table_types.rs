//! Has a managed table stored as one, with its type, although the transformer would change or refuse it.

use super::exchange::{Exchange, Step};
use super::policy::Mend;
use super::target::Target;
use crate::hive::table_kind::{EXTERNAL, MANAGED, VIEW, is_external};
use crate::protocol::idl::{Name, Record, Reply};
use crate::protocol::wire::Frame;

/// A table that is stored without a type makes `get_table_meta` fail for its whole database.
pub fn with_type(table: Record) -> Record {
    if table.has("tableType") {
        return table;
    }
    let is_view = table.text("viewOriginalText").is_some_and(|text| !text.is_empty());
    let other = if is_external(&table) { EXTERNAL } else { MANAGED };
    table.with("tableType", if is_view { VIEW } else { other })
}

/// Sends the call with `table` in its `field`, called external. The transformer goes by that word, and leaves the table
/// as it is. The server then goes by the parameter `EXTERNAL`, and stores a table without it as `MANAGED_TABLE`.
pub async fn send_past_transformer(
    exchange: &mut Exchange<'_, impl Target>,
    field: Name,
    table: &Record,
    mend: Mend,
) -> Step<Frame> {
    exchange.request.set(field, table.clone().with("tableType", EXTERNAL));
    let reply = exchange.forward().await?;
    exchange.request.set(field, table);
    if exchange.request.read_reply(&reply).is_success() {
        exchange.mended(mend);
    }
    Ok(reply)
}

/// Whether the transformer has refused the location of a table of this kind. It does so before anything is written.
pub fn refuses_location(exchange: &Exchange<'_, impl Target>, reply: &Frame, kind: &str) -> bool {
    let starts: &[_] = match kind {
        MANAGED => &["A managed table's location should", "Illegal location for managed table"],
        _ => &["An external table's location should"],
    };
    let Reply::Exception("MetaException", error) = exchange.request.read_reply(reply) else { return false };
    starts.iter().any(|start| error.text("message").is_some_and(|message| message.contains(start)))
}
