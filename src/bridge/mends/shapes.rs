//! Structs whose fields changed between the generations.

use super::exchange::{Ending, Exchange, Step};
use super::policy::Mend;
use super::target::Target;
use crate::protocol::idl::{Data, Idl};
use crate::protocol::wire::{Frame, Value};

/// The field `open_txns`, which is a set in Hive 2.3 and a list since.
const OPEN_TRANSACTIONS: i16 = 2;

/// Sends the field in both forms. Each reader skips the one that it does not know.
pub async fn open_transactions(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    let reply = exchange.forward().await?;
    if exchange.wants(Mend::OpenTransactionsShape)
        && let Ok(mut message) = reply.decode()
        && let Some((0, Value::Struct(fields))) = message.fields.first_mut()
        && let Some((_, Value::List(kind, ids))) = fields.iter().rfind(|(id, _)| *id == OPEN_TRANSACTIONS).cloned()
    {
        fields.push((OPEN_TRANSACTIONS, Value::Set(kind, ids)));
        exchange.mended(Mend::OpenTransactionsShape);
        return Ok(message.encode(reply.protocol()).into());
    }
    Ok(reply.into())
}

/// Hive 4 looks for conflicts among the locks of updates only if a new field of the request is false.
/// A client that has the field decides that itself.
pub fn commit(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    if exchange.wants(Mend::WriteConflictMissed) && !exchange.request.fields().has("exclWriteEnabled") {
        exchange.request.set("exclWriteEnabled", false);
        exchange.mended(Mend::WriteConflictMissed);
    }
    exchange.pass_on()
}

pub fn insert_event(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    if exchange.wants(Mend::InsertEventShape)
        && let Some(data) = event_of_hive_2(exchange.request.original)
    {
        exchange.request.set("data", data);
        exchange.mended(Mend::InsertEventShape);
    }
    exchange.pass_on()
}

/// Only in Hive 2.3 is the required field 1 a list, so no later event can be read this way.
fn event_of_hive_2(call: &Frame) -> Option<Data> {
    let idl = Idl::release("2.3")?;
    let args = idl.read_args(idl.method(&call.header().name)?, call).ok()?;
    args.record("rqst")?.get("data").cloned()
}
