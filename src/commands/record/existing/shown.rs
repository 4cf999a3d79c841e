//! The objects that a reply shows.

use super::mention::{Mention, Object, Values, values_in};
use super::rules::RULES;
use crate::check::scenario::Call;
use crate::hive::partition_name::join;
use crate::protocol::idl::{Data, Idl, Record, Type};

pub struct ShownObject<'a> {
    pub database: String,
    pub shown: Shown,
    pub record: &'a Record,
}

pub enum Shown {
    Database,
    Function(String),
    Table(String),
    Partition {
        table: String,
    },
    /// The values are empty for the table's own.
    ColumnStatistics {
        table: String,
        partition: Values,
    },
}

/// `asked` is what the call named first. Some replies leave it to the call to say whose statistics they hold.
pub fn places<'a>(call: &Call, asked: Option<&Mention>, value: &'a Data) -> Vec<ShownObject<'a>> {
    let mut search = Search { idl: call.idl, asked, found: Vec::new() };
    if let Some(ty) = call.method.returns()
        && !RULES.not_stored.methods.iter().any(|method| method == call.method.name)
    {
        search.value(ty, value);
    }
    search.found
}

struct Search<'a, 'c> {
    idl: &'static Idl,
    asked: Option<&'c Mention>,
    found: Vec<ShownObject<'a>>,
}

impl<'a> Search<'a, '_> {
    fn value(&mut self, ty: &Type, value: &'a Data) {
        match (ty, value) {
            (Type::List(of), Data::List(items)) => items.iter().for_each(|item| self.value(of, item)),
            (Type::Struct(index), Data::Struct(record)) => {
                let def = &self.idl.structs[*index];
                self.object(def.name, record);
                for field in &def.fields {
                    if let Some(inner) = record.get(field.name) {
                        self.value(&field.ty, inner);
                    }
                }
            }
            _ => {}
        }
    }

    fn object(&mut self, type_name: &str, record: &'a Record) {
        let name = |record: &Record, field| record.text(field).unwrap_or_default().to_lowercase();
        let (database, shown) = match type_name {
            "Database" => (name(record, "name"), Shown::Database),
            "Function" => (name(record, "dbName"), Shown::Function(name(record, "functionName"))),
            "Table" => (name(record, "dbName"), Shown::Table(name(record, "tableName"))),
            "Partition" => (name(record, "dbName"), Shown::Partition { table: name(record, "tableName") }),
            "ColumnStatistics" => {
                let Some(of) = record.record("statsDesc") else { return };
                let partition = of.text("partName").unwrap_or_default();
                let columns = record.items("statsObj");
                return self.statistics(&name(of, "dbName"), &name(of, "tableName"), partition, columns);
            }
            "TableStatsResult" | "PartitionsStatsResult" => return self.statistics_asked_for(record),
            _ => return,
        };
        self.found.push(ShownObject { database, shown, record });
    }

    fn statistics_asked_for(&mut self, result: &'a Record) {
        let Some(Mention { database, object: Object::Table(table), .. }) = self.asked else { return };
        self.statistics(database, table, "", result.items("tableStats"));
        for (partition, columns) in result.get("partStats").map_or(&[][..], Data::entries) {
            self.statistics(database, table, partition.as_text().unwrap_or_default(), columns.items());
        }
    }

    fn statistics(&mut self, database: &str, table: &str, partition: &str, columns: &'a [Data]) {
        for record in columns.iter().filter_map(Data::as_record) {
            let shown = Shown::ColumnStatistics { table: table.into(), partition: values_in(partition) };
            self.found.push(ShownObject { database: database.into(), shown, record });
        }
    }
}

pub fn values_of(partition: &Record) -> Values {
    partition.texts("values").map(Into::into).collect()
}

pub fn partition_name(table: &Record, values: &[String]) -> String {
    let keys = table.records("partitionKeys").map(|key| key.text("name").unwrap_or_default());
    join(keys.zip(values))
}

/// The database and name of each table that a materialized view is made from. Hive wants them to exist.
pub fn sources_of(view: &Record) -> impl Iterator<Item = (String, String)> {
    let names = view.record("creationMetadata").into_iter().flat_map(|metadata| metadata.texts("tablesUsed"));
    names.filter_map(|name| name.split_once('.')).map(|(database, table)| (database.into(), table.into()))
}
