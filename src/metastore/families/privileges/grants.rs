//! Privileges on the server, and on connectors, databases, tables, partitions and columns.

use super::requests::is_grant;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::fold;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::grants::{Grant, Grants, Object, SETS};
use crate::metastore::store::principal::Principal;
use crate::metastore::store::{Store, Table};
use crate::protocol::idl::{Data, Record};
use crate::record;

impl Object {
    fn of(store: &Store, reference: &Record) -> Result<Self> {
        let kind = reference.need_text("objectType")?;
        let mut object = Self { kind: kind.into(), ..Self::default() };
        if !matches!(kind, "GLOBAL" | "DATACONNECTOR") {
            object.database = Some(store.database_name(reference.text("catName"), reference.need_text("dbName")?)?);
        }
        if !matches!(kind, "GLOBAL" | "DATABASE") {
            object.name = Some(fold(reference.need_text("objectName")?));
        }
        if matches!(kind, "PARTITION" | "COLUMN") {
            object.partition = reference.get("partValues").filter(|values| !values.items().is_empty()).cloned();
        }
        if kind == "COLUMN" {
            object.column = reference.text("columnName").map(fold);
        }
        Ok(object)
    }

    /// Hive refuses a missing database, and passes over a missing table or partition in silence.
    fn exists(&self, store: &Store) -> Result<bool> {
        let Some(database) = &self.database else { return Ok(true) };
        let Some(table) = &self.name else {
            return store.database(database).map(|_| true).map_err(|error| error.rethrown(Error::meta));
        };
        Ok(store.table(&database.table(table)).is_ok_and(|table| {
            let mut values = table.partitions.values().map(|partition| partition.record.get("values"));
            self.partition.is_none() || values.any(|values| values == self.partition.as_ref())
        }))
    }
}

pub fn register(handlers: &mut Handlers) {
    handlers.add("grant_privileges", |store, call| apply(store, call, call.request()?, Grants::add));
    handlers.add("revoke_privileges", |store, call| {
        apply(store, call, call.request()?, |all, one| all.revoke(&one, false))
    });
    handlers.add("grant_revoke_privileges", |store, call| {
        let request = call.request()?;
        let bag = request.need_record("privileges")?;
        let only_option = request.flag("revokeGrantOption");
        let success = match is_grant(request)? {
            true => apply(store, call, bag, Grants::add)?,
            false => apply(store, call, bag, |all, one| all.revoke(&one, only_option))?,
        };
        Ok(record! { success: success })
    });
    handlers.add("refresh_privileges", refresh);
    handlers.add("list_privileges", list);
    handlers.add("get_privilege_set", privilege_set);
}

/// The grants of a `PrivilegeBag` whose objects exist, one for each privilege of a comma-separated list.
fn unpack(store: &Store, call: &Call<'_>, bag: &Record) -> Result<Vec<Grant>> {
    let mut grants = Vec::new();
    for entry in bag.records("privileges") {
        let object = Object::of(store, entry.need_record("hiveObject")?)?;
        let grantee = Principal::of(entry)?;
        let info = entry.need_record("grantInfo")?;
        if object.exists(store)? {
            grants.extend(info.need_text("privilege")?.split(',').map(|privilege| Grant {
                object: object.clone(),
                grantee: grantee.clone(),
                info: info.clone().with("privilege", privilege).with("createTime", call.seconds()),
                authorizer: entry.text("authorizer").map(str::to_owned),
            }));
        }
    }
    Ok(grants)
}

/// Changes all the grants of the bag, or none.
fn apply(
    store: &mut Store,
    call: &Call<'_>,
    bag: &Record,
    change: impl Fn(&mut Grants, Grant) -> Result<()>,
) -> Result<bool> {
    let mut changed = store.grants.clone();
    unpack(store, call, bag)?.into_iter().try_for_each(|grant| change(&mut changed, grant))?;
    store.grants = changed;
    Ok(true)
}

/// Replaces what one authorizer has granted on an object; for a column, on all columns of its table.
fn refresh(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let object = Object { column: None, ..Object::of(store, call.args.need_record("objToRefresh")?)? };
    let authorizer = call.args.text("authorizer").map(str::to_owned);
    let new = unpack(store, call, call.args.need_record("grantRequest")?.need_record("privileges")?)?;
    store
        .grants
        .0
        .retain(|old| old.authorizer != authorizer || Object { column: None, ..old.object.clone() } != object);
    store.grants.0.extend(new.into_iter().map(|grant| Grant { authorizer: authorizer.clone(), ..grant }));
    Ok(record! { success: true })
}

/// Without a principal it lists everyone's; without a type, on every object; without a database, on all of that type.
fn list(store: &mut Store, call: &mut Call<'_>) -> Result<Data> {
    let grantee = Principal::of(call.args).ok();
    let reference = call.args.need_record("hiveObject")?;
    let kind = reference.text("objectType");
    let object = Object::of(store, reference).ok();
    let chosen = store.grants.0.iter().filter(|grant| {
        grantee.as_ref().is_none_or(|grantee| grant.grantee == *grantee)
            && kind.is_none_or(|kind| grant.object.kind == kind)
            && object.as_ref().is_none_or(|object| grant.object == *object)
    });
    Ok(Data::list(chosen.map(Grant::record)))
}

fn privilege_set(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let object = Object::of(store, call.args.need_record("hiveObject")?)?;
    Ok(held_on(store, &object, call.args.text("user_name"), call.args.texts("group_names")))
}

/// Adds what the caller holds on `partition`, if its table keeps privileges for each partition.
pub fn attach_privileges<'a>(
    store: &Store,
    table: &Table,
    partition: &mut Record,
    user: Option<&str>,
    groups: impl Iterator<Item = &'a str>,
) {
    if table.record.is_on("PARTITION_LEVEL_PRIVILEGE")
        && let Ok(name) = store.requested_table(&table.record)
    {
        let object = Object {
            kind: "PARTITION".into(),
            database: Some(name.database),
            name: Some(name.table),
            partition: partition.get("values").cloned(),
            column: None,
        };
        partition.set("privileges", held_on(store, &object, user, groups));
    }
}

/// A `PrincipalPrivilegeSet`.
fn held_on<'a>(store: &Store, object: &Object, user: Option<&str>, groups: impl Iterator<Item = &'a str>) -> Record {
    let user = user.map(|name| Principal::new("USER", name));
    let groups = groups.map(|name| Principal::new("GROUP", name));
    let mut principals: Vec<_> = user.into_iter().chain(groups).collect();
    // For the server as a whole, Hive names only users and groups, and only those that hold something.
    let is_global = object.kind == "GLOBAL";
    if !is_global {
        principals.extend(store.roles.reachable(principals.clone()).iter().map(|name| Principal::new("ROLE", name)));
    }
    let held = |principal: &Principal| {
        let grants = store.grants.0.iter().filter(|grant| grant.object == *object && grant.grantee == *principal);
        (principal.name.clone(), grants.map(|grant| grant.info.clone()).collect::<Vec<_>>())
    };
    let mut set = Record::default();
    for (kind, field) in SETS {
        let entries: Vec<_> = principals.iter().filter(|principal| principal.kind == kind).map(held).collect();
        if !entries.is_empty() {
            set.set(field, Data::map(entries.into_iter().filter(|(_, infos)| !is_global || !infos.is_empty())));
        }
    }
    set
}
