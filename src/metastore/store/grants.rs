//! Privileges, with their objects and their holders.

use super::principal::Principal;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::names::{DatabaseName, TableName};
use crate::protocol::idl::{Data, Name, Record};
use crate::record;

/// The fields of a `PrincipalPrivilegeSet`, by the kind of principal.
pub const SETS: [(&str, Name); 3] =
    [("USER", "userPrivileges"), ("GROUP", "groupPrivileges"), ("ROLE", "rolePrivileges")];

#[derive(Clone, Debug, Default)]
pub struct Grants(pub Vec<Grant>);

#[derive(Clone, Debug)]
pub struct Grant {
    pub object: Object,
    pub grantee: Principal,
    /// A `PrivilegeGrantInfo` of one privilege.
    pub info: Record,
    pub authorizer: Option<String>,
}

/// A `HiveObjectRef`, with only the parts that its type uses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    pub kind: String,
    pub database: Option<DatabaseName>,
    /// Of a table or connector.
    pub name: Option<String>,
    pub partition: Option<Data>,
    pub column: Option<String>,
}

impl Object {
    pub fn is_in(&self, database: &DatabaseName, table: Option<&str>) -> bool {
        self.database.as_ref() == Some(database) && (table.is_none() || self.name.as_deref() == table)
    }

    pub fn record(&self) -> Record {
        record! { objectType: &self.kind }
            .with_some("dbName", self.database.as_ref().map(|name| &name.database))
            .with_some("objectName", self.name.as_ref())
            .with_some("partValues", self.partition.as_ref())
            .with_some("columnName", self.column.as_ref())
            .with_some("catName", self.database.as_ref().map(|name| &name.catalog))
    }
}

impl Grant {
    pub fn privilege(&self) -> &str {
        self.info.text("privilege").unwrap_or_default()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.object == other.object
            && self.grantee == other.grantee
            && self.privilege().eq_ignore_ascii_case(other.privilege())
    }

    pub fn refusal(&self, problem: &str) -> Error {
        Error::meta(format!("{} {problem} to {} on this {}", self.privilege(), self.grantee.name, self.object.kind))
    }

    pub fn record(&self) -> Record {
        record! {
            hiveObject: self.object.record(),
            principalName: &self.grantee.name,
            principalType: &self.grantee.kind,
            grantInfo: &self.info,
        }
        .with_some("authorizer", self.authorizer.as_ref())
    }
}

impl Grants {
    pub fn grant_on_new_table(&mut self, table: &TableName, privileges: &Record, seconds: i64) {
        let database = Some(table.database.clone());
        let name = Some(table.table.clone());
        let object = Object { kind: "TABLE".into(), database, name, ..Object::default() };
        for (kind, field) in SETS {
            for (name, infos) in privileges.get(field).map_or(&[][..], Data::entries) {
                self.0.extend(infos.items().iter().filter_map(Data::as_record).map(|info| Grant {
                    object: object.clone(),
                    grantee: Principal::new(kind, name.as_text().unwrap_or_default()),
                    info: info.clone().with("createTime", seconds),
                    authorizer: Some("SQL".into()),
                }));
            }
        }
    }

    pub fn forget(&mut self, database: &DatabaseName, table: Option<&str>) {
        self.0.retain(|grant| !grant.object.is_in(database, table));
    }

    pub fn rename(&mut self, old: &TableName, new: &TableName) {
        for grant in self.0.iter_mut().filter(|grant| grant.object.is_in(&old.database, Some(&old.table))) {
            grant.object.database = Some(new.database.clone());
            grant.object.name = Some(new.table.clone());
        }
    }

    pub fn forget_grantee(&mut self, grantee: &Principal) {
        self.0.retain(|grant| grant.grantee != *grantee);
    }

    pub fn add(&mut self, new: Grant) -> Result<()> {
        if self.0.iter().any(|old| old.is_like(&new) && old.authorizer == new.authorizer) {
            return Err(new.refusal("is already granted"));
        }
        self.0.push(new);
        Ok(())
    }

    pub fn revoke(&mut self, named: &Grant, only_option: bool) -> Result<()> {
        let index = self.0.iter().position(|old| old.is_like(named)).ok_or_else(|| named.refusal("is not granted"))?;
        match (only_option, self.0[index].info.flag("grantOption")) {
            (false, _) => drop(self.0.remove(index)),
            (true, true) => self.0[index].info.set("grantOption", false),
            (true, false) => return Err(named.refusal("is granted without grant option")),
        }
        Ok(())
    }
}
