//! Scheduled queries, their executions, and the replication metrics that executions report.

use chrono::DateTime;

use super::kind::{Kind, Owner, Part};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::protocol::idl::{Data, Record};
use crate::record;

const QUERY: Kind = Kind {
    noun: "scheduled query",
    owner: Owner::Server,
    key: &[Part::Exact(&["clusterNamespace"]), Part::Exact(&["scheduleName"])],
};

const BY_EXECUTION: &[Part] = &[Part::Exact(&["scheduledExecutionId"])];

const EXECUTION: Kind = Kind { noun: "scheduled execution", owner: Owner::Server, key: BY_EXECUTION };

const METRICS: Kind = Kind { noun: "replication metrics", owner: Owner::Server, key: BY_EXECUTION };

pub fn register(handlers: &mut Handlers) {
    handlers.add("scheduled_query_maintenance", maintain);
    handlers.add("get_scheduled_query", |store, call| QUERY.get(store, call.args));
    handlers.add("scheduled_query_poll", poll);
    handlers.add("scheduled_query_progress", progress);
    handlers.add("add_replication_metrics", |store, call| {
        call.request()?.records("replicationMetricList").try_for_each(|metrics| {
            let changes = metrics.only(&["metadata", "progress", "messageFormat"]);
            METRICS.update(store, metrics, changes).or_else(|_| METRICS.create(store, metrics.clone()))
        })
    });
    handlers.add("get_replication_metrics", |store, call| {
        let request = call.request()?;
        let mut found = METRICS.list(store, &Record::default());
        found.retain(|metrics| request.iter().all(|(field, wanted)| metrics.get(field) == Some(wanted)));
        Ok(record! { replicationMetricList: Data::list(found.into_iter().rev()) })
    });
}

fn maintain(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let query = request.need_record("scheduledQuery")?;
    let planned = |next| query.clone().with("enabled", query.flag("enabled")).with_some("nextExecution", next);
    match request.need_text("type")? {
        "CREATE" => QUERY.create(store, planned(next_execution(query, call)?)),
        "ALTER" => {
            QUERY.get(store, query)?;
            QUERY.put(store, planned(query.int("nextExecution").or(next_execution(query, call)?)))
        }
        _ => QUERY.remove(store, query),
    }
}

/// None if the Quartz expression names no later second that fits 32 bits.
fn next_execution(query: &Record, call: &Call<'_>) -> Result<Option<i64>> {
    let text = query.need_text("schedule")?;
    let schedule: cron::Schedule =
        text.parse().map_err(|_| Error::invalid_input(format!("Invalid QUARTZ schedule expression: '{text}'")))?;
    let next = DateTime::from_timestamp(call.seconds(), 0).and_then(|now| schedule.after(&now).next());
    Ok(next.map(|time| time.timestamp()).filter(|seconds| i32::try_from(*seconds).is_ok()))
}

/// Hands out the query that has been due for longest, and plans its next execution.
fn poll(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let is_due =
        |query: &Record| query.flag("enabled") && query.int("nextExecution").is_some_and(|at| at <= call.seconds());
    let due = QUERY.list(store, call.args).into_iter().filter(is_due).min_by_key(|query| query.int("nextExecution"));
    let Some(query) = due else { return Ok(Record::default()) };
    let name = query.need_record("scheduleKey")?.need_text("scheduleName")?;
    let text = format!("/* schedule: {name} */{}", query.text("query").unwrap_or_default());
    let id = store.records.next_id(EXECUTION.noun);
    EXECUTION.create(store, record! { scheduledExecutionId: id, state: "INITED" })?;
    QUERY.put(store, query.clone().with_some("nextExecution", next_execution(&query, call)?))?;
    Ok(query.only(&["scheduleKey", "user"]).with("executionId", id).with("query", text))
}

fn progress(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let execution = EXECUTION.get(store, call.args).map_err(|error| error.rethrown(Error::meta))?;
    let old = execution.need_text("state")?;
    let new = call.request()?.need_text("state")?;
    if !matches!(old, "INITED" | "EXECUTING") || new == "INITED" {
        return Err(Error::invalid_operation(format!("Invalid state change: {old}=>{new}")));
    }
    EXECUTION.put(store, call.request()?.clone())
}
