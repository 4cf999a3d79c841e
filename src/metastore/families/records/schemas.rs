//! The schema registry.

use super::kind::{Kind, Owner, Part};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::protocol::idl::{Data, Record};
use crate::record;

pub const SCHEMA: Kind = Kind { noun: "schema", owner: Owner::Database, key: &[Part::Lower(&["schemaName", "name"])] };

pub const VERSION: Kind =
    Kind { noun: "schema version", owner: Owner::Record(&SCHEMA), key: &[Part::Exact(&["version"])] };

const SERDE: Kind = Kind { noun: "serde", owner: Owner::Server, key: &[Part::Exact(&["serdeName", "name"])] };

pub fn register(handlers: &mut Handlers) {
    handlers.add("create_ischema", |store, call| {
        let schema = call.request()?;
        let catalog = store.catalog_name(schema.text("catName"));
        SCHEMA.create(store, schema.clone().with("catName", catalog).with("canEvolve", schema.flag("canEvolve")))
    });
    handlers.add("get_ischema", |store, call| SCHEMA.get(store, call.args));
    handlers.add("alter_ischema", |store, call| {
        let name = call.request()?.need_record("name")?;
        let new = call.request()?.need_record("newSchema")?;
        let changes = new.only(&["compatibility", "validationLevel", "schemaGroup", "description"]);
        SCHEMA.update(store, name, changes.with("canEvolve", new.flag("canEvolve")))
    });
    handlers.add("drop_ischema", |store, call| {
        SCHEMA.get(store, call.args)?;
        if versions(store, call).is_ok() {
            return Err(Error::invalid_operation("A schema cannot be dropped while it has versions"));
        }
        SCHEMA.remove(store, call.args)
    });

    handlers.add("add_schema_version", |store, call| VERSION.create(store, call.request()?.clone()));
    handlers.add("get_schema_version", |store, call| VERSION.get(store, call.args));
    handlers.add("get_schema_all_versions", |store, call| versions(store, call));
    handlers.add("get_schema_latest_version", |store, call| Ok(versions(store, call)?.swap_remove(0)));
    handlers.add("get_schemas_by_cols", by_columns);
    handlers.add("set_schema_version_state", |store, call| {
        VERSION.update(store, call.args, call.request()?.only(&["state"]))
    });
    handlers.add("drop_schema_version", |store, call| VERSION.remove(store, call.args));

    handlers.add("add_serde", |store, call| SERDE.create(store, call.request()?.clone()));
    handlers.add("get_serde", |store, call| SERDE.get(store, call.args));
    handlers.add("map_schema_version_to_serde", |store, call| {
        let serde = SERDE.get(store, call.args)?;
        VERSION.update(store, call.args, record! { serDe: serde })
    });
}

/// The newest first, and at least one.
fn versions(store: &Store, call: &Call<'_>) -> Result<Vec<Record>> {
    let name = call.request()?.need_text("schemaName")?;
    let versions: Vec<_> = VERSION.list(store, call.args).into_iter().rev().collect();
    if versions.is_empty() {
        Err(Error::no_such_object(format!("No versions of schema {name} exist")))
    } else {
        Ok(versions)
    }
}

fn by_columns(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    if !request.has("colName") && !request.has("colNamespace") {
        return Err(Error::meta("You must specify column name or column namespace, else your query may be too large"));
    }
    // A column's comment is its namespace.
    let fits = |column: &Record| {
        [("colName", "name"), ("colNamespace", "comment"), ("type", "type")].into_iter().all(|(asked, field)| {
            request
                .text(asked)
                .is_none_or(|wanted| column.text(field).is_some_and(|it| it.eq_ignore_ascii_case(wanted)))
        })
    };
    let all = store.catalogs.keys().flat_map(|catalog| VERSION.list(store, &record! { catName: catalog }));
    let found = all.filter(|version| version.records("cols").any(fits));
    Ok(record! { schemaVersions: Data::list(found.map(|version| version.only(&["schema", "version"]))) })
}
