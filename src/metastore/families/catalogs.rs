use super::handlers::Handlers;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::{Call, now_millis};
use crate::metastore::common::names::{DatabaseName, fold, is_plain_name};
use crate::metastore::common::storage::no_entries;
use crate::metastore::common::warehouse::qualify;
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::metastore::store::{Catalog, Database, Store};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub const DEFAULT_DATABASE: &str = "default";

pub fn register(handlers: &mut Handlers) {
    handlers.add("create_catalog", create);
    handlers.add("alter_catalog", alter);
    handlers.add("drop_catalog", drop_catalog);
    handlers.add("get_catalogs", |store, _| Ok(record! { names: Data::list(store.catalogs.keys()) }));
    handlers.add("get_catalog", |store, call| {
        Ok(record! { catalog: &store.catalog(&fold(call.request()?.need_text("name")?))?.record })
    });
}

impl Store {
    /// What a new Hive metastore starts with.
    pub fn add_default_catalog(&mut self) {
        let name = &self.default_catalog;
        let root = self.warehouse.root();
        let catalog = record! { name: name, description: "Default catalog for Hive", locationUri: root, createTime: 0, parameters: no_entries() };
        let database = record! { description: "Default Hive database", locationUri: root, ownerName: "public", ownerType: "ROLE", createTime: now_millis() / 1000 };
        self.catalogs.insert(name.clone(), with_default_database(catalog, database));
    }
}

fn with_default_database(record: Record, mut database: Record) -> Catalog {
    database.fill(record! { name: DEFAULT_DATABASE, parameters: no_entries(), ownerType: "USER" });
    database.set("type", "NATIVE");
    database.put("catalogName", record.get("name"));
    database.fill(record.only(&["createTime"]));
    Catalog {
        record,
        databases: [(DEFAULT_DATABASE.into(), Database { record: database, ..Database::default() })].into(),
    }
}

fn create(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let sent = call.request()?.need_record("catalog")?;
    let spelt = sent.need_text("name")?;
    let name = fold(spelt);
    if store.catalogs.contains_key(&name) {
        return Err(Error::already_exists(format!("Catalog {spelt} already exists")));
    }
    if !is_plain_name(spelt) {
        return Err(Error::invalid_object(format!("{spelt} is not a valid catalog name")));
    }
    let location =
        qualify(sent.text("locationUri").ok_or_else(|| Error::invalid_object("A catalog needs a location"))?)?;
    store.warehouse.create(&location)?;
    let mut catalog = sent.clone().with("name", &name).with("createTime", call.seconds());
    catalog.fill(record! { parameters: no_entries() });
    let database = record! { description: format!("Default database for catalog {spelt}"), locationUri: location };
    let catalog = with_default_database(catalog, database.with_some("ownerName", call.session.user.as_ref()));
    store.catalogs.insert(name.clone(), catalog);
    store.events.log(call, "CREATE_CATALOG", Subject::Catalog(&name), Message::default().with("catalog", &*name));
    Ok(())
}

fn alter(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let name = fold(request.need_text("name")?);
    let new = request.need_record("newCat")?;
    let before = store.catalog(&name)?.record.clone();
    if new.get("name") != request.get("name") {
        return Err(Error::invalid_operation("A catalog cannot be renamed"));
    }
    let mut after = before.clone().with("parameters", new.get("parameters").cloned().unwrap_or_else(no_entries));
    after.take_unless_blank(new, &["description", "locationUri"]);
    store.catalogs.entry(name.clone()).and_modify(|catalog| catalog.record = after.clone());
    let message =
        Message::default().object("catObjBeforeJson", "Catalog", before).object("catObjAfterJson", "Catalog", after);
    store.events.log(call, "ALTER_CATALOG", Subject::Catalog(&name), message);
    Ok(())
}

fn drop_catalog(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let name = fold(call.request()?.need_text("name")?);
    if name == store.default_catalog {
        return Err(Error::meta(format!("Can not drop {name} catalog")));
    }
    let catalog = match store.catalog(&name) {
        // `ifExists` reads as true from the clients that do not know it, and they expect the exception.
        Err(_) if call.carries("ifExists") && call.request()?.flag("ifExists") => return Ok(()),
        found => found?,
    };
    if catalog.databases.iter().any(|(name, database)| name != DEFAULT_DATABASE || database.occupants().is_some()) {
        return Err(Error::invalid_operation(format!("Catalog {name} holds more than an empty default database")));
    }
    // After an alter, its default database still lies in the former folder.
    let owners = catalog.databases.values().map(|database| &database.record).chain([&catalog.record]);
    let folders: Vec<_> = owners.filter_map(|owner| qualify(owner.text("locationUri")?).ok()).collect();
    for folder in folders {
        store.warehouse.delete(&folder);
    }
    store.catalogs.remove(&name);
    store.database_dropped(&DatabaseName { catalog: name.clone(), database: DEFAULT_DATABASE.into() });
    store.events.log(call, "DROP_CATALOG", Subject::Catalog(&name), Message::default().with("catalog", &*name));
    Ok(())
}
