//! Gives older clients the statistics of timestamp columns as they wrote them: as `longStats`.

use super::exchange::{Ending, Exchange, Step};
use super::policy::Mend;
use super::target::Target;
use crate::hive::Fields;
use crate::protocol::idl::{Data, Record, Reply};
use crate::record;

pub async fn answer(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    // The field came with Hive 4, so a caller that sends it can read the new form.
    if !exchange.wants(Mend::TimestampStatistics) || exchange.request.fields().has("engine") {
        return exchange.pass_on();
    }
    let reply = exchange.forward().await?;
    // Each entry names its column's type, so most replies need no decoding.
    if memchr::memmem::find(reply.bytes(), b"timestamp").is_none() {
        return Ok(reply.into());
    }
    let Reply::Success(Some(mut result)) = exchange.request.read_reply(&reply) else { return Ok(reply.into()) };
    if !result.any(&mut |value| value.as_record().is_some_and(|data| data.has("timestampStats"))) {
        return Ok(reply.into());
    }
    to_long_statistics(&mut result);
    exchange.mended(Mend::TimestampStatistics);
    exchange.answer(&Reply::Success(Some(result)))
}

fn to_long_statistics(value: &mut Data) {
    match value.as_record().and_then(|data| data.record("timestampStats")) {
        Some(statistics) => *value = record! { longStats: with_plain_bounds(statistics.clone()) }.into(),
        None => value.for_each_child_mut(to_long_statistics),
    }
}

/// Hive stores the client's number as it is, and only calls it seconds on the way out.
fn with_plain_bounds(mut statistics: Record) -> Record {
    for bound in ["lowValue", "highValue"] {
        statistics.put(bound, statistics.record(bound).and_then(|time| time.int("secondsSinceEpoch")));
    }
    statistics
}
