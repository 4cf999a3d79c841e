//! Reads what the server has stored, as it is before its transformer changes it.

use super::exchange::{Exchange, Step, Stop};
use super::names::{QualifiedDatabase, QualifiedTable};
use super::policy::Mend;
use super::target::Target;
use crate::hive::Fields;
use crate::protocol::idl::{Data, Name, Record, Reply};
use crate::record;

pub enum Lookup<T> {
    Found(T),
    /// With the server's exception.
    Missing(Reply),
    Failed(Reply),
}

impl<T> Lookup<T> {
    pub fn found(self) -> Option<T> {
        if let Self::Found(value) = self { Some(value) } else { None }
    }

    /// Ends the client's call with the error of this read.
    pub fn or_fail(self, exchange: &Exchange<'_, impl Target>) -> Step<T> {
        match self {
            Self::Found(value) => Ok(value),
            Self::Missing(error) | Self::Failed(error) => Err(Stop::Failed(exchange.request.failed_with(&error))),
        }
    }

    /// For a call that may lose data. One that cannot be checked is refused, or gives `None` if the user lets it
    /// through. One on a missing object is not sent either, since another object may have that name by then.
    pub fn or_refuse(self, exchange: &mut Exchange<'_, impl Target>, mend: Mend) -> Step<Option<T>> {
        let Self::Failed(reply) = &self else { return self.or_fail(exchange).map(Some) };
        let harm = format!("it may lose data, and the read that would tell has failed with {reply}");
        exchange.refuse(mend, &harm, "Check that this user may make that read, and try again")?;
        Ok(None)
    }
}

/// Without it, the server refuses to show an insert-only table.
fn capabilities() -> Record {
    record! { values: vec!["INSERT_ONLY_TABLES"] }
}

impl<T: Target> Exchange<'_, T> {
    pub async fn table(&mut self, table: &QualifiedTable) -> Step<Lookup<Record>> {
        let request = table.database.as_fields().with("tblName", &table.name);
        let args = record! { req: request.with("capabilities", capabilities()) };
        self.look_up("get_table_req", args, |result| result.as_record()?.record("table").cloned()).await
    }

    pub async fn tables(&mut self, database: &QualifiedDatabase, names: &[Data]) -> Step<Lookup<Vec<Record>>> {
        let request = database.as_fields().with("tblNames", Data::list(names));
        let args = record! { req: request.with("capabilities", capabilities()) };
        let tables = |result: &Data| Some(result.as_record()?.records("tables").cloned().collect());
        self.look_up("get_table_objects_by_name_req", args, tables).await
    }

    pub async fn table_names(&mut self, database: &QualifiedDatabase) -> Step<Lookup<Vec<Data>>> {
        let args = record! { db_name: database.with_prefix() };
        self.look_up("get_all_tables", args, |names| Some(names.items().to_vec())).await
    }

    pub async fn database(&mut self, database: &QualifiedDatabase) -> Step<Lookup<Record>> {
        // The method below has no default for the catalog. The one that has tells it, whatever else it changes.
        let catalog = match &database.catalog {
            Some(catalog) => Some(catalog.clone()),
            None => match self.default_catalog().await? {
                Some(catalog) => Some(catalog),
                None => match self.database_as_reported(&database.name).await? {
                    Lookup::Found(reported) => reported.text("catalogName").map(str::to_owned),
                    other => return Ok(other),
                },
            },
        };
        // With this capability, the transformer leaves the reply alone.
        let request = record! { name: &database.name, processorCapabilities: vec!["MANAGE_RAW_METADATA"] };
        let args = record! { request: request.with_some("catalogName", catalog) };
        self.look_up("get_database_req", args, |found| found.as_record().cloned()).await
    }

    pub async fn database_as_reported(&mut self, name: &str) -> Step<Lookup<Record>> {
        self.look_up("get_database", record! { name: name }, |found| found.as_record().cloned()).await
    }

    /// `None` if the server does not tell.
    async fn default_catalog(&mut self) -> Step<Option<String>> {
        Ok(self.setting("metastore.catalog.default").await?.found().filter(|name| !name.is_empty()))
    }

    /// Empty for a setting that is blank or unset.
    pub async fn setting(&mut self, name: &'static str) -> Step<Lookup<String>> {
        if let Some(value) = self.settings().get(name) {
            return Ok(Lookup::Found(value.clone()));
        }
        let args = record! { name: name, defaultValue: "" };
        let told = self.look_up("get_config_value", args, |value| Some(value.as_text()?.trim().to_owned())).await?;
        if let Lookup::Found(value) = &told {
            self.settings().insert(name, value.clone());
        }
        Ok(told)
    }

    pub async fn look_up<V>(&mut self, method: Name, args: Record, pick: fn(&Data) -> Option<V>) -> Step<Lookup<V>> {
        let reply = self.ask(method, args).await?;
        Ok(match reply.value().and_then(pick) {
            Some(value) => Lookup::Found(value),
            None if matches!(reply, Reply::Exception("NoSuchObjectException" | "UnknownDBException", _)) => {
                Lookup::Missing(reply)
            }
            None => Lookup::Failed(reply),
        })
    }
}
