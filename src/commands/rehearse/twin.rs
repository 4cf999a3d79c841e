//! From a real object to one that is like it, lies in the scratch area, and points at nothing real.
//! Its text has the variables of a scenario.

use super::original::{DatabasePlace, Original, OriginalTable, TablePlace};
use super::rules::RULES;
use super::traits::hash;
use crate::check::scenario::{MethodRule, escape};
use crate::hive::Fields;
use crate::hive::fields::base_type;
use crate::hive::location::Location;
use crate::hive::partition_name::join;
use crate::hive::table_kind::location;
use crate::protocol::idl::{Data, Path, Record};
use crate::text::server_text::{HIDDEN, is_secret_name};

/// Holds the folders of a table's twin that lie outside the warehouse, so that dropping it removes them.
pub const OUTSIDE_DATABASE: &str = "${db2}";

pub struct Twins<'a> {
    pub original: &'a Original,
    /// The user's folder for twins that should lie outside the warehouse. Without one, they lie inside.
    pub outside: Option<&'a str>,
}

impl Twins<'_> {
    /// Of the twin database with this `name`.
    pub fn database_folder(&self, name: &str) -> String {
        match (self.original.database_place, self.outside) {
            (DatabasePlace::Default, _) => format!("${{warehouse}}/{name}.db"),
            (DatabasePlace::Outside, Some(outside)) => format!("{}/{name}_home", escape(outside)),
            _ => format!("${{warehouse}}/{name}_home"),
        }
    }

    /// That of [`OUTSIDE_DATABASE`], if the twin needs it.
    pub fn outside_folder(&self) -> Option<String> {
        let outside =
            self.outside.filter(|_| self.original.table.as_ref().is_some_and(|it| it.place == TablePlace::Outside));
        outside.map(|outside| format!("{}/{OUTSIDE_DATABASE}.db", escape(outside)))
    }

    /// A table's twin gets a database that only lies like the original's.
    pub fn database(&self, name: &str) -> Record {
        let (original, folder) = (&self.original.database, self.database_folder(name));
        let mut twin = match self.original.table {
            Some(_) => Record::default().with("ownerName", "${user}"),
            None => {
                let moves = Moves { from: original.text("locationUri"), to: &folder, is_elsewhere: false };
                moves.copy(&original.only(&["description", "parameters", "ownerName", "ownerType"]))
            }
        };
        twin.put("locationUri", (self.original.database_place != DatabasePlace::Default).then_some(&folder));
        if original.has("managedLocationUri") && self.original.database_place != DatabasePlace::Default {
            twin.set("managedLocationUri", folder);
        }
        twin.with("name", name)
    }

    pub fn table_folder(&self, table: &OriginalTable, name: &str) -> Option<String> {
        let (database, name) = (self.database_folder("${db}"), escape(name));
        Some(match table.place {
            TablePlace::Nowhere => return None,
            TablePlace::Default => format!("{database}/{name}"),
            TablePlace::DefaultOfWarehouse => format!("${{warehouse}}/${{db}}.db/{name}"),
            TablePlace::FolderOfDatabase => database,
            TablePlace::InDatabase | TablePlace::InWarehouse | TablePlace::Outside => {
                format!("{}/{name}_files", self.outside_folder().unwrap_or(database))
            }
        })
    }

    pub fn table(&self, table: &OriginalTable, name: &str) -> Record {
        let mut twin = self.copy(table, name, &table.record);
        for field in ["viewOriginalText", "viewExpandedText"] {
            // A query would give its readers real rows, and Hive may answer other queries from a materialized view.
            twin.put(field, table.record.text(field).map(blanked));
        }
        if let Some(metadata) = twin.record_mut("creationMetadata") {
            metadata.set("tablesUsed", Data::set([""; 0]));
            metadata.set("dbName", "${db}");
            metadata.set("tblName", escape(name));
        }
        if table.is_without_type {
            twin.remove("tableType");
        }
        twin
    }

    /// A partitioned table that has none gets one.
    pub fn partitions(&self, table: &OriginalTable, name: &str) -> Vec<Record> {
        if table.partitions.is_empty() {
            return Vec::from_iter(new_partition(&self.table(table, name), 1));
        }
        table.partitions.iter().map(|partition| self.copy(table, name, partition)).collect()
    }

    /// Of the table or one of its partitions.
    fn copy(&self, table: &OriginalTable, name: &str, record: &Record) -> Record {
        let to = self.table_folder(table, name).unwrap_or(format!("{}/files", self.database_folder("${db}")));
        let is_elsewhere = RULES.elsewhere.holds_rows_of(&table.record);
        let mut twin = Moves { from: location(&table.record), to: &to, is_elsewhere }.copy(record);
        twin.remove("catName");
        twin.with("dbName", "${db}").with("tableName", escape(name))
    }
}

/// One that `table` does not have yet. Its values are digits, since other text under a key's position can
/// make Hive fail the filters on integers of every table.
pub fn new_partition(table: &Record, number: u8) -> Option<Record> {
    let value = |key| match base_type(key).as_str() {
        "date" => format!("1971-01-0{number}"),
        "timestamp" => format!("1971-01-0{number} 00:00:00"),
        "boolean" => (number > 1).to_string(),
        "string" => format!("1971010{number}"),
        _ => format!("12{number}"),
    };
    let keys = table.records("partitionKeys");
    let parts: Vec<_> = keys.map(|key| (key.text("name").unwrap_or_default(), value(key))).collect();
    let mut partition = table.only(&["dbName", "tableName", "sd"]).with("parameters", Data::map([("", ""); 0]));
    if let Some(storage) = partition.record_mut("sd") {
        storage.put("location", location(table).map(|folder| format!("{folder}/{}", join(parts.clone()))));
    }
    (!parts.is_empty()).then(|| partition.with("values", Data::list(parts.into_iter().map(|(_, value)| value))))
}

/// It keeps the length, and the characters that a backing database may be unable to store.
fn blanked(text: &str) -> String {
    text.chars().map(|c| if c.is_ascii() && !c.is_ascii_control() { 'x' } else { c }).collect()
}

/// Takes the paths of an object from its own folder to that of its twin.
struct Moves<'a> {
    from: Option<&'a str>,
    to: &'a str,
    /// Whether the rows lie in another system.
    is_elsewhere: bool,
}

impl Moves<'_> {
    fn copy(&self, record: &Record) -> Record {
        let mut copy = Data::from(record);
        escape_keys(&mut copy);
        copy.walk_mut(&Path::Field(&Path::Root, "tbl"), &mut |path, value| match value {
            Data::Text(text) => *value = self.text(path, text).into(),
            // Text that is no UTF-8 cannot be searched for credentials.
            Data::Bytes(_) | Data::Raw(_) => *value = "".into(),
            _ => {}
        });
        copy.as_record().cloned().unwrap_or_default()
    }

    fn text(&self, path: &Path<'_>, text: &str) -> String {
        if !MethodRule::of("create_table").paths_at(path, text).is_empty() {
            return self.path(text);
        }
        let is_secret = text.contains(HIDDEN);
        let Path::Key(_, key) = path else { return if is_secret { blanked(text) } else { escape(text) } };
        if RULES.files.has(key) {
            return "0".into();
        }
        let is_switch = text.len() < 6 && (text.parse::<i32>().is_ok() || text.to_lowercase().parse::<bool>().is_ok());
        let is_prose = RULES.data.has(key) || *key == "comment";
        let is_address = RULES.addresses.has(key)
            || (!is_prose && (text.contains("://") || text.to_lowercase().starts_with("jdbc:")))
            || (!is_prose && self.is_elsewhere && !RULES.elsewhere.kept.iter().any(|kept| kept == key));
        let is_blanked = is_secret || RULES.rows.has(key) || (!is_switch && (is_address || is_secret_name(key)));
        if is_blanked { blanked(text) } else { escape(text) }
    }

    /// What lay beside the object's folder gets a name that tells nothing.
    fn path(&self, text: &str) -> String {
        let at = Location::of(text);
        let rest = self.from.map(Location::of).filter(|from| at.is_in(from)).and_then(|from| {
            let (at, from) = (at.on_file_system_of(&from).to_string(), from.to_string());
            at.strip_prefix(from.trim_end_matches('/')).map(|rest| rest.trim_end_matches('/').to_owned())
        });
        match rest {
            Some(rest) if !rest.contains([',', ';', '\n']) && !rest.contains(HIDDEN) => {
                format!("{}{}", self.to, escape(&rest))
            }
            _ if self.to.ends_with(".db") || self.to.ends_with("_home") => {
                format!("{}/{:x}", self.to, hash(text))
            }
            _ => format!("{}_{:x}", self.to, hash(text)),
        }
    }
}

fn escape_keys(data: &mut Data) {
    if let Data::Map(entries) = data {
        let escaped = |key: &Data| key.as_text().map_or(key.clone(), |key| escape(key).into());
        *data = Data::map(entries.iter().map(|(key, value)| (escaped(key), value.clone())));
    } else {
        data.for_each_child_mut(escape_keys);
    }
}
