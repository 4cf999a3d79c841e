use super::catalogs::DEFAULT_DATABASE;
use super::handlers::Handlers;
use super::tables::remove::remove_table;
use crate::hive::pattern::NamePattern;
use crate::hive::warehouse::default_location;
use crate::hive::{Error, Fields, Result, split_catalog};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::{DatabaseName, is_valid_name};
use crate::metastore::common::storage::no_entries;
use crate::metastore::common::validation::check_name_for_hive_3;
use crate::metastore::common::warehouse::{beneath, child, qualify};
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::metastore::store::{Database, Store};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("create_database_req", create);
    handlers.add("get_database_req", get);
    handlers.add("alter_database_req", alter);
    handlers.add("drop_database_req", drop_database);
    handlers.add("get_all_databases", |store, _| {
        Ok(Data::list(store.databases_matching(None, None).map(|(name, _)| name)))
    });
    handlers.add("get_databases", |store, call| {
        let (catalog, pattern) = call.args.text("pattern").map_or(Ok((None, None)), split_catalog)?;
        Ok(Data::list(store.databases_matching(catalog, pattern).map(|(name, _)| name)))
    });
    handlers.add("get_databases_req", |store, call| {
        let found = store.databases_matching(call.request()?.text("catalogName"), call.request()?.text("pattern"));
        Ok(record! { databases: Data::list(found.map(|(_, database)| &database.record)) })
    });
}

impl Store {
    pub fn databases_matching(
        &self,
        catalog: Option<&str>,
        pattern: Option<&str>,
    ) -> impl Iterator<Item = (&String, &Database)> {
        let catalog = self.catalogs.get(&self.catalog_name(catalog));
        let pattern = NamePattern::new(pattern);
        catalog.into_iter().flat_map(|catalog| &catalog.databases).filter(move |(name, _)| pattern.matches(name))
    }

    /// Where a database of the default catalog lies unless it is told otherwise.
    pub fn usual_location(&self, database: &str) -> String {
        default_location(self.warehouse.root(), database).to_string()
    }
}

impl Database {
    /// What keeps it from being dropped without a cascade.
    pub fn occupants(&self) -> Option<&'static str> {
        [("tables", self.tables.len()), ("functions", self.functions.len())]
            .into_iter()
            .find(|kind| kind.1 > 0)
            .map(|kind| kind.0)
    }

    /// Its tables are those of a data connector.
    pub fn is_remote(&self) -> bool {
        self.record.text("type") == Some("REMOTE")
    }
}

fn create(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let spelt = request.need_text("databaseName")?;
    if !is_valid_name(spelt) {
        return Err(Error::invalid_object(format!("{spelt} is not a valid database name")));
    }
    check_name_for_hive_3(call, request.text("catalogName"), spelt)?;
    let name =
        DatabaseName { catalog: store.catalog_name(request.text("catalogName")), database: spelt.to_lowercase() };
    if store.database(&name).is_ok() {
        return Err(Error::already_exists(format!("Database {spelt} already exists")));
    }
    let catalog = store.catalog(&name.catalog).map_err(|error| error.rethrown(Error::invalid_object))?;
    let location = match request.text("locationUri") {
        Some(location) => qualify(location)?,
        None if name.catalog == store.default_catalog => qualify(&store.usual_location(&name.database))?,
        None => qualify(&child(catalog.record.need_text("locationUri")?, &format!("{}.db", name.database)))?,
    };
    let managed = request.text("managedLocationUri").map(qualify).transpose()?;
    for location in managed.iter().chain([&location]) {
        store.warehouse.create(location)?;
    }
    let mut record = request.only(&["description", "parameters", "ownerName", "ownerType", "type", "remote_dbname"]);
    record.fill(record! {
        name: &name.database, catalogName: &name.catalog, locationUri: location, parameters: no_entries(),
        ownerType: "USER", createTime: call.seconds(), type: "NATIVE",
    });
    record.put("managedLocationUri", managed);
    record.put("connector_name", request.get("dataConnectorName"));
    if !call.is_legacy() && !record.has("ownerName") {
        record.put("ownerName", call.session.user.as_ref());
    }
    store.events.log(
        call,
        "CREATE_DATABASE",
        Subject::Database(&name),
        Message::default().object("dbJson", "Database", record.clone()),
    );
    let database = Database { record, ..Database::default() };
    store.catalogs.entry(name.catalog).and_modify(|catalog| drop(catalog.databases.insert(name.database, database)));
    Ok(())
}

fn get(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let name = store.database_name(request.text("catalogName"), request.need_text("name")?)?;
    let mut record = store.database(&name)?.record.clone();
    // Hive 4 takes a location in the warehouse to be the managed one, and reports the usual one in its place.
    let declares = |capability| request.texts("processorCapabilities").any(|declared| declared == capability);
    let location = record.text("locationUri").filter(|location| beneath(location, store.warehouse.root()).is_some());
    if let Some(location) = location.map(str::to_owned)
        && !call.is_legacy()
        && name.catalog == store.default_catalog
        && !declares("MANAGE_RAW_METADATA")
    {
        if declares("HIVEMANAGEDINSERTWRITE") || declares("HIVEFULLACIDWRITE") {
            record.set("managedLocationUri", location);
        }
        record.set("locationUri", store.usual_location(&name.database));
    }
    Ok(record)
}

fn alter(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let name = store.database_name(None, request.need_text("oldDbName")?)?;
    let mut new = request.need_record("newDb")?.clone();
    new.put("locationUri", new.text("locationUri").map(qualify).transpose()?);
    let record = &mut store.database_mut(&name)?.record;
    let message = Message::default().object("dbObjBeforeJson", "Database", record.clone());
    record.set("parameters", new.remove("parameters").unwrap_or_else(no_entries));
    record.put("ownerName", new.get("ownerName"));
    record.take_unless_blank(&new, &["ownerType", "description", "locationUri", "managedLocationUri"]);
    let message = message.object("dbObjAfterJson", "Database", record.clone());
    store.events.log(call, "ALTER_DATABASE", Subject::Database(&name), message);
    Ok(())
}

fn drop_database(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let name = store.database_name(request.text("catalogName"), request.need_text("name")?)?;
    if name.catalog == store.default_catalog && name.database == DEFAULT_DATABASE {
        return Err(Error::meta(format!("Can not drop default database in catalog {}", name.catalog)));
    }
    let database = store.database(&name)?;
    if !request.flag("cascade")
        && let Some(occupants) = database.occupants()
    {
        let message = format!("Database {} is not empty. One or more {occupants} exist.", name.database);
        return Err(Error::invalid_operation(message));
    }
    if !request.flag("cascade") {
        store.check_no_records(&name)?;
    }
    let (record, tables): (_, Vec<_>) =
        (database.record.clone(), database.tables.keys().map(|table| name.table(table)).collect());
    for table in &tables {
        remove_table(store, call, table, request.flag("deleteData"));
    }
    let managed = record.text("managedLocationUri").filter(|_| request.get("deleteManagedDir") != Some(&false.into()));
    for location in record.text("locationUri").into_iter().chain(managed) {
        if request.flag("deleteData") {
            store.warehouse.delete(location);
        }
    }
    store.catalogs.entry(name.catalog.clone()).and_modify(|catalog| drop(catalog.databases.remove(&name.database)));
    store.database_dropped(&name);
    store.events.log(
        call,
        "DROP_DATABASE",
        Subject::Database(&name),
        Message::default().object("dbJson", "Database", record),
    );
    Ok(())
}
