//! Has an older client's change of a table end as it does on Hive 3.

use super::claims::{Intent, Subject};
use super::exchange::{Ending, Exchange, Step};
use super::policy::Mend;
use super::renames::Rename;
use super::request::Request;
use super::table_types::{refuses_location, send_past_transformer, with_type};
use super::target::Target;
use crate::hive::table_kind::{MANAGED, is_transactional, is_type};

pub fn intent(request: &Request<'_>) -> Option<Intent> {
    let Some(rename) = Rename::in_request(request) else { return Some(Intent::to_change(&request.table()?)) };
    let both: Vec<Subject> = vec![(&rename.from).into(), (&rename.to).into()];
    Some(Intent { checks: both.clone(), changes: both })
}

pub async fn answer(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    if let Some(rename) = Rename::in_request(&exchange.request) {
        rename.check(exchange).await?;
    }
    let Some((field, sent)) = exchange.request.sent_table() else { return exchange.pass_on() };
    let table = if exchange.wants(Mend::ManagedBecomesExternal) { with_type(sent.clone()) } else { sent.clone() };
    if table != *sent {
        exchange.request.set(field, &table);
    }
    // The transformer lets a table have any location, unless it has stayed managed.
    if !exchange.wants(Mend::ManagedLocationRefused) || !is_type(&table, MANAGED) || is_transactional(&table) {
        return exchange.pass_on();
    }
    let reply = exchange.forward().await?;
    if refuses_location(exchange, &reply, MANAGED) {
        return Ok(send_past_transformer(exchange, field, &table, Mend::ManagedLocationRefused).await?.into());
    }
    Ok(reply.into())
}
