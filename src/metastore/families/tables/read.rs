use std::borrow::Cow;
use std::collections::BTreeSet;

use super::materialized::with_sources;
use super::projection::Projection;
use crate::hive::fields::limit;
use crate::hive::filter::{Filter, FilterError, Grammar, ValueKind, translate_like};
use crate::hive::pattern::NamePattern;
use crate::hive::{Error, Fields, Result, split_catalog};
use crate::metastore::common::call::Call;
use crate::metastore::common::capabilities::{Declared, check_readable};
use crate::metastore::common::names::{DatabaseName, fold};
use crate::metastore::common::storage::{columns, serde};
use crate::metastore::families::handlers::Handlers;
use crate::metastore::families::statistics::snapshot;
use crate::metastore::store::{Store, Table};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("get_table_req", get);
    handlers.add("get_table_objects_by_name_req", get_many);
    handlers.add("get_table_meta", summaries);
    handlers.add("get_tables_ext", accesses);
    handlers.add("get_table_names_by_filter", names_by_filter);
    for listing in ["get_all_tables", "get_tables", "get_tables_by_type"] {
        handlers.add(listing, names);
    }
    handlers.add("get_fields_req", |store, call| Ok(record! { fields: schema(store, call, false)? }));
    handlers.add("get_schema_req", |store, call| Ok(record! { fields: schema(store, call, true)? }));
}

/// None in a database that does not exist.
fn matching<'a>(
    store: &'a Store,
    database: &DatabaseName,
    pattern: Option<&str>,
) -> impl Iterator<Item = (&'a String, &'a Table)> + use<'a> {
    let pattern = NamePattern::new(pattern);
    store
        .database(database)
        .into_iter()
        .flat_map(|database| &database.tables)
        .filter(move |(name, _)| pattern.matches(name))
}

fn get(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let table = store.table(&name)?;
    check_readable(call, request, &table.record)?;
    let mut record = with_sources(store, table.record.clone());
    if record.items("partitionKeys").is_empty() {
        snapshot::mark_compliance(table, &mut record, request);
    }
    if request.flag("getColumnStats") {
        record.put("colStats", table.statistics.of_accurate_columns(&record, request, None));
    }
    if name.database.catalog == store.default_catalog {
        Declared::by(request).annotate(&mut record);
    }
    Ok(record! { table: record })
}

fn get_many(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let name = store.requested_database(request).map_err(|error| error.rethrown(Error::unknown_database))?;
    if !request.has("tblNames") && !request.has("tablesPattern") {
        return Err(Error::invalid_operation("The request names no tables"));
    }
    let named: BTreeSet<_> = request.texts("tblNames").map(fold).collect();
    if named.is_empty() && !request.has("tablesPattern") {
        return Ok(record! { tables: Vec::<Record>::new() });
    }
    let pattern = request.text("tablesPattern").map(|pattern| NamePattern::new(Some(pattern)));
    let databases = match store.database(&name) {
        Ok(database) => vec![database],
        Err(_) if call.is_legacy() => Vec::new(),
        // Hive 4 takes the name for a pattern too.
        Err(_) => store.databases_matching(Some(&name.catalog), Some(&name.database)).map(|found| found.1).collect(),
    };
    let mut tables = Vec::new();
    for database in databases {
        let Some(pattern) = &pattern else {
            tables.extend(named.iter().filter_map(|name| database.tables.get(name)));
            continue;
        };
        let is_wanted = |name: &String| pattern.matches(name) && (named.is_empty() || named.contains(name));
        tables.extend(database.tables.iter().filter(|(name, _)| is_wanted(name)).map(|(_, table)| table));
    }
    if tables.is_empty() && store.database(&name).is_err() {
        return Err(Error::unknown_database(format!("Could not find database {name}")));
    }
    let projection = Projection::of(request)?;
    let shown = |table: &Table| {
        let record = projection.apply(with_sources(store, table.record.clone()))?;
        check_readable(call, request, &record).map(|()| record)
    };
    Ok(record! { tables: tables.into_iter().map(shown).collect::<Result<Vec<_>>>()? })
}

fn names(store: &mut Store, call: &mut Call<'_>) -> Result<Data> {
    let tables = matching(store, &store.requested_database(call.args)?, call.args.text("pattern"));
    let wanted = call.args.get("tableType");
    Ok(Data::list(
        tables.filter(|(_, table)| wanted.is_none() || table.record.get("tableType") == wanted).map(|(name, _)| name),
    ))
}

fn summaries(store: &mut Store, call: &mut Call<'_>) -> Result<Data> {
    let (catalog, databases) = call.args.text("db_patterns").map_or(Ok((None, None)), split_catalog)?;
    let pattern = NamePattern::new(call.args.text("tbl_patterns"));
    let types = call.args.items("tbl_types");
    let tables = store.databases_matching(catalog, databases).flat_map(|(_, database)| &database.tables);
    let mut summaries = Vec::new();
    for (_, table) in tables.filter(|(name, _)| pattern.matches(name)) {
        let record = &table.record;
        if types.is_empty() || record.get("tableType").is_some_and(|own| types.contains(own)) {
            let mut summary = record.only(&["dbName", "tableName", "tableType", "ownerType"]);
            summary.put("ownerName", record.get("owner"));
            summary.put("comments", record.parameter("comment"));
            // Hive 3 has the field, and never sets it.
            if table.modern {
                summary.put("catName", record.get("catName"));
            }
            summaries.push(summary);
        }
    }
    Ok(Data::list(summaries))
}

fn accesses(store: &mut Store, call: &mut Call<'_>) -> Result<Data> {
    let request = call.request()?;
    let database = store.database_name(request.text("catalog"), request.need_text("database")?)?;
    let declared = Declared::by(request);
    let mask = request.need_int("requestedFields")?;
    let bits = [(1, "accessType"), (2, "requiredReadCapabilities"), (2, "requiredWriteCapabilities")];
    let fields = Vec::from_iter(bits.into_iter().filter(|(bit, _)| mask & bit != 0).map(|(_, field)| field));
    if !declared.asks() {
        return Ok(Data::List([].into()));
    }
    let tables = matching(store, &database, request.text("tableNamePattern"));
    Ok(Data::list(tables.take(limit(request.int("limit").filter(|most| *most > 0))).map(|(name, table)| {
        let mut record = table.record.clone();
        declared.annotate(&mut record);
        record.only(&fields).with("tblName", name)
    })))
}

#[derive(Clone)]
enum Attribute {
    Field(&'static str),
    LastAccess,
    Parameter(String),
}

fn attribute(name: &str) -> std::result::Result<(Attribute, ValueKind), FilterError> {
    match name.strip_prefix("hive_filter_field_").and_then(|rest| rest.split_once("__")) {
        Some(("owner", "")) => Ok((Attribute::Field("owner"), ValueKind::Text)),
        Some(("tableName", "")) => Ok((Attribute::Field("tableName"), ValueKind::Text)),
        Some(("tableType", "")) => Ok((Attribute::Field("tableType"), ValueKind::Text)),
        Some(("last_access", "")) => Ok((Attribute::LastAccess, ValueKind::Integer)),
        Some(("params", key)) => Ok((Attribute::Parameter(key.into()), ValueKind::Anything)),
        _ => Err(FilterError::UnknownTableKey(name.into())),
    }
}

fn names_by_filter(store: &mut Store, call: &mut Call<'_>) -> Result<Data> {
    let database = store.requested_database(call.args).map_err(|error| error.rethrown(Error::unknown_database))?;
    let filter = call.args.need_text("filter").map_err(|error| error.rethrown(Error::invalid_operation))?;
    store.database(&database).map_err(|error| error.rethrown(Error::unknown_database))?;
    // Here every release has JDO's wildcards.
    let filter = Filter::parse(&translate_like(filter, |_| true), Grammar::Modern, &attribute)?;
    let holds = |table: &Record| {
        filter.holds(&|attribute| match attribute {
            Attribute::Field(name) => table.text(name).map(Cow::from),
            Attribute::LastAccess => table.int("lastAccessTime").map(|time| time.to_string().into()),
            Attribute::Parameter(key) => table.parameter(key).map(Cow::from),
        })
    };
    let tables = matching(store, &database, None).filter(|(_, table)| holds(&table.record));
    Ok(Data::list(tables.take(limit(call.args.int("max_tables"))).map(|(name, _)| name)))
}

/// The columns of `table`, which may also be named as `table.column`.
fn schema(store: &Store, call: &Call<'_>, with_keys: bool) -> Result<Data> {
    let mut name = store.requested_table(call.request()?)?;
    name.table.truncate(name.table.find('.').unwrap_or(name.table.len()));
    let table = &store.table(&name).map_err(|error| error.rethrown(Error::unknown_table))?.record;
    let keys = if with_keys { table.records("partitionKeys").cloned().collect() } else { Vec::new() };
    // Hive 2, whose clients name no catalog, asks the serde, and this one reads every column as text.
    let is_csv = !call.request()?.has("catName") && serde(table) == Some("org.apache.hadoop.hive.serde2.OpenCSVSerde");
    let shown = |column: &Record| {
        if is_csv { column.clone().with("type", "string").with("comment", "from deserializer") } else { column.clone() }
    };
    Ok(Data::list(columns(table).map(shown).chain(keys)))
}
