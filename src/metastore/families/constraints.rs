//! Keys and other constraints. Like Hive, it keeps them and enforces none.

use super::handlers::Handlers;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::{TableName, fold};
use crate::metastore::common::storage::columns;
use crate::metastore::store::Store;
use crate::metastore::store::constraints::{Constraint, FOREIGN, KINDS, Kind, PRIMARY, UNIQUE};
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::protocol::idl::{Data, Name, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    for kind in &KINDS {
        handlers.add(kind.add, move |store, call| {
            let mut batch = Batch { store, creating: None, checked: Vec::new() };
            batch.check(call, kind, call.request()?.records(kind.added))?;
            let checked = batch.checked;
            add(store, call, checked);
            Ok(())
        });
        handlers.add(kind.get, move |store, call| {
            let request = call.request()?;
            let found = if kind == FOREIGN {
                foreign_keys(store, request)?
            } else {
                store.constraints.of(&store.requested_table(request)?, kind)
            };
            Ok(Record::default().with(kind.list, found))
        });
    }
    handlers.add("get_all_table_constraints", |store, call| {
        let table = store.requested_table(call.request()?)?;
        let all: Record =
            KINDS.iter().map(|kind| (kind.list, Data::list(store.constraints.of(&table, kind)))).collect();
        Ok(record! { allTableConstraints: all })
    });
    handlers.add("drop_constraint", drop_constraint);
}

/// Checks the constraints in a request to create `table`, which is not stored yet.
pub fn check_new(
    store: &Store,
    call: &Call<'_>,
    request: &Record,
    table: (&TableName, &Record),
) -> Result<Vec<Constraint>> {
    let mut batch = Batch { store, creating: Some(table), checked: Vec::new() };
    KINDS.iter().try_for_each(|kind| batch.check(call, kind, request.records(kind.list)))?;
    Ok(batch.checked)
}

pub fn add(store: &mut Store, call: &Call<'_>, checked: Vec<Constraint>) {
    for same in checked.chunk_by(|one, other| one.kind == other.kind) {
        let kind = same[0].kind;
        let shown = same.iter().map(Constraint::shown).collect();
        store.events.log(
            call,
            kind.event,
            Subject::Table(&same[0].table),
            Message::default().objects(kind.event_key, kind.type_name, shown),
        );
    }
    for constraint in checked {
        store.constraints.insert(constraint);
    }
}

/// The constraints of one call, none of which is stored before all are checked.
struct Batch<'a> {
    store: &'a Store,
    creating: Option<(&'a TableName, &'a Record)>,
    checked: Vec<Constraint>,
}

impl Batch<'_> {
    fn check<'r>(
        &mut self,
        call: &Call<'_>,
        kind: &'static Kind,
        sent: impl Iterator<Item = &'r Record>,
    ) -> Result<()> {
        let start = self.checked.len();
        for record in sent {
            let fields = if kind == FOREIGN {
                ["fktable_db", "fktable_name", "fkcolumn_name"]
            } else {
                ["table_db", "table_name", "column_name"]
            };
            let mut record = record.clone();
            record.fill(record! { enable_cstr: false, validate_cstr: false, rely_cstr: false });
            let table = self.locate(&mut record, fields, kind.event != "ADD_CHECKCONSTRAINT")?;
            let parent = (kind == FOREIGN)
                .then(|| self.locate(&mut record, ["pktable_db", "pktable_name", "pkcolumn_name"], true));
            if kind == PRIMARY && !self.store.constraints.of(&table, PRIMARY).is_empty() {
                return Err(Error::meta(format!("Primary key already exists for: {table}")));
            }
            let name = match (record.text(kind.name_field), self.checked[start..].last()) {
                (Some(name), _) => fold(name),
                (None, Some(previous)) if record.int("key_seq") > Some(1) => previous.name.clone(),
                (None, _) => {
                    let count = self.store.constraints.filed(&table).len() + self.checked.len();
                    format!("{}_{count}_{}_0", &kind.name_field[..2], call.millis)
                }
            };
            if self.store.constraints.filed(&table).iter().any(|found| found.name == name) {
                return Err(Error::invalid_object(format!("Constraint name already exists: {name}")));
            }
            self.checked.push(Constraint { kind, name, table, parent: parent.transpose()?, record });
        }
        if kind == FOREIGN { self.link_foreign_keys(start) } else { Ok(()) }
    }

    /// The table that the fields name. Folds the name of the column, which has to be there.
    fn locate(
        &self,
        record: &mut Record,
        [database, table, column]: [Name; 3],
        needs_column: bool,
    ) -> Result<TableName> {
        let catalog = record.text("catName").or(self.creating.map(|(name, _)| &*name.database.catalog));
        let name = self.store.table_name(catalog, record.need_text(database)?, record.need_text(table)?)?;
        let found = self.table(&name)?;
        record.put(column, record.text(column).map(fold));
        if needs_column && column_type(found, record.need_text(column)?).is_none() {
            return Err(Error::invalid_object(format!("{name} has no column {}", record.need_text(column)?)));
        }
        Ok(name)
    }

    fn table(&self, name: &TableName) -> Result<&Record> {
        match self.creating {
            Some((new, table)) if new == name => Ok(table),
            _ => {
                self.store.table(name).map(|table| &table.record).map_err(|error| error.rethrown(Error::invalid_object))
            }
        }
    }

    /// Each foreign key has to refer to a whole primary or unique key of the same types.
    fn link_foreign_keys(&mut self, start: usize) -> Result<()> {
        let mut key_names = Vec::new();
        for key in self.checked[start..].chunk_by(|one, other| one.name == other.name) {
            let child = &key[0].table;
            let parent = key[0].parent.as_ref().unwrap_or(&key[0].table);
            let child_table = self.table(child)?;
            let parent_table = self.table(parent)?;
            let wanted = key.iter().map(|part| (part.record.text("pkcolumn_name"), part.record.text("fkcolumn_name")));
            let wanted: Vec<_> =
                wanted.map(|(theirs, ours)| (theirs, ours.and_then(|ours| column_type(child_table, ours)))).collect();
            let candidates = self.store.constraints.filed(parent).iter().chain(&self.checked[..start]);
            let candidates: Vec<_> =
                candidates.filter(|found| found.table == *parent && [PRIMARY, UNIQUE].contains(&found.kind)).collect();
            let referred = candidates.chunk_by(|one, other| one.name == other.name).find(|candidate| {
                let names = candidate.iter().map(|part| part.record.text("column_name"));
                names
                    .map(|name| (name, name.and_then(|name| column_type(parent_table, name))))
                    .eq(wanted.iter().copied())
            });
            let referred = referred.ok_or_else(|| {
                Error::meta(format!("{parent} has no primary or unique key for {} to refer to", key[0].name))
            })?;
            if child == parent
                && key.iter().all(|part| part.record.get("pkcolumn_name") == part.record.get("fkcolumn_name"))
            {
                return Err(Error::meta(format!("The foreign key {} refers to its own columns", key[0].name)));
            }
            // Hive reports the parent's primary key, whichever key is referred to.
            let primary = candidates.iter().find(|found| found.kind == PRIMARY).unwrap_or(&referred[0]);
            key_names.extend(std::iter::repeat_n(primary.name.clone(), key.len()));
        }
        for (part, name) in self.checked[start..].iter_mut().zip(key_names) {
            part.record.set("pk_name", name);
        }
        Ok(())
    }
}

fn column_type<'a>(table: &'a Record, name: &str) -> Option<&'a str> {
    columns(table).chain(table.records("partitionKeys")).find(|column| column.text("name") == Some(name))?.text("type")
}

/// By child, by parent, or by both.
fn foreign_keys(store: &Store, request: &Record) -> Result<Vec<Record>> {
    let side = |database, table| {
        let names = request.text(database).zip(request.text(table));
        names.map(|(database, table)| store.table_name(request.text("catName"), database, table)).transpose()
    };
    let child = side("foreign_db_name", "foreign_tbl_name")?;
    let parent = side("parent_db_name", "parent_tbl_name")?;
    let filed = child.as_ref().or(parent.as_ref()).map_or(&[][..], |table| store.constraints.filed(table));
    let wanted = |key: &&Constraint| {
        key.kind == FOREIGN
            && child.as_ref().is_none_or(|child| key.table == *child)
            && (parent.is_none() || key.parent == parent)
    };
    Ok(filed.iter().filter(wanted).map(Constraint::shown).collect())
}

fn drop_constraint(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let table = store.requested_table(request)?;
    let name = fold(request.need_text("constraintname")?);
    if store.constraints.remove(&table, Some(&name)).is_empty() {
        // The method does not declare this exception, but it is the one that Hive throws.
        return Err(Error::invalid_object(format!("{table} has no constraint {name}")));
    }
    store.events.log(call, "DROP_CONSTRAINT", Subject::Table(&table), Message::default().with("constraintName", name));
    Ok(())
}
