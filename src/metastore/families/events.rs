//! The notification log.

use super::handlers::Handlers;
use crate::hive::fields::limit;
use crate::hive::{Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::fold;
use crate::metastore::common::partition_names::name_of;
use crate::metastore::store::Store;
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("get_current_notificationEventId", |store, _| Ok(record! { eventId: store.events.last_id }));
    handlers.add("get_next_notification", next);
    handlers.add("get_notification_events_count", count);
    handlers.add("fire_listener_event", fire);
}

fn is_about_tables(event: &Record, request: &Record) -> bool {
    request.items("tableNames").is_empty()
        || request.texts("tableNames").any(|name| event.text("tableName") == Some(&fold(name)))
}

fn next(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let wanted = |event: &Record| {
        let listed = |list| request.texts(list).any(|kind| event.text("eventType") == Some(kind));
        let same = |field| request.text(field).is_none_or(|name| event.text(field) == Some(&fold(name)));
        same("catName")
            && same("dbName")
            && is_about_tables(event, request)
            && !listed("eventTypeSkipList")
            && (!request.has("eventTypeList") || listed("eventTypeList"))
    };
    let events = store.events.after(request.need_int("lastEvent")?).filter(|(event, _)| wanted(event));
    let events = events.take(limit(request.int("maxEvents").filter(|most| *most > 0)));
    Ok(
        record! { events: Data::list(events.map(|(event, message)| event.clone().with("message", message.render(event)))) },
    )
}

fn count(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let name = store.requested_database(request)?;
    let wanted = |event: &Record| {
        event.text("catName").is_none_or(|catalog| catalog == name.catalog)
            && event.text("dbName").is_none_or(|database| name.database == "*" || database == name.database)
            && request.int("toEventId").is_none_or(|last| event.int("eventId") <= Some(last))
            && is_about_tables(event, request)
    };
    let events = store.events.after(request.need_int("fromEventId")?).filter(|(event, _)| wanted(event));
    Ok(record! { eventsCount: events.take(limit(request.int("limit"))).count() as i64 })
}

/// Logs what a client did to a table's files.
fn fire(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let data = request.need_record("data")?;
    let table = store.table(&name)?;
    let about = |values: &[Data]| -> Result<Message> {
        let message = Message::about_table(&table.record);
        if values.is_empty() {
            return Ok(message);
        }
        Ok(message.object("ptnObjJson", "Partition", table.partition(&name_of(&table.record, values)?)?.record.clone()))
    };
    let insert = |files: &Record, values: &[Data]| -> Result<_> {
        let replace = (!files.has("replace") || files.flag("replace")).to_string();
        Ok(("INSERT", about(values)?.with("replace", replace).with("files", Vec::from_iter(files.texts("filesAdded")))))
    };
    let events = if let Some(files) = data.record("insertData") {
        vec![insert(files, request.items("partitionVals"))?]
    } else if data.has("insertDatas") {
        data.records("insertDatas")
            .map(|files| insert(files, files.need("partitionVal")?.items()))
            .collect::<Result<_>>()?
    } else {
        vec![(
            "RELOAD",
            about(request.items("partitionVals"))?.with("refreshEvent", data.flag("refreshEvent").to_string()),
        )]
    };
    let ids = events.into_iter().map(|(kind, message)| store.events.log(call, kind, Subject::Table(&name), message));
    Ok(record! { eventIds: Data::list(ids) })
}
