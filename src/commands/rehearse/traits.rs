//! All that could matter to Hive about an object, or to its upgrade scripts. Names and data are no traits.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::original::{Original, OriginalTable};
use super::rules::RULES;
use crate::check::scenario::looks_like_path;
use crate::hive::fields::{base_type, column_with_cut_comment};
use crate::hive::location::Location;
use crate::hive::table_kind::location;
use crate::protocol::idl::{Data, Record};

/// The widths of the columns in which backing databases keep text.
const WIDTHS: [usize; 5] = [128, 256, 767, 4000, 32672];

/// Types that every release stores and alters alike.
const PLAIN_TYPES: [&str; 10] =
    ["boolean", "tinyint", "smallint", "int", "bigint", "float", "double", "string", "decimal", "date"];

/// As hashes, since those of a whole catalog are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Traits {
    /// Objects that differ in these never have one shape.
    pub firm: u64,
    pub loose: Vec<LooseTrait>,
}

/// Something like a parameter's value, which in one catalog is a setting and in another a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LooseTrait {
    pub name: u64,
    pub value: u64,
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// What a backing database or a check can tell of a text without knowing its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct TextKind {
    /// How many of the widths it exceeds.
    length: usize,
    /// ASCII, Latin-1, the first 65,536 characters, or any.
    alphabet: usize,
    has_control: bool,
}

impl TextKind {
    fn of(text: &str) -> Self {
        let (length, highest) = (text.encode_utf16().count(), text.chars().max().unwrap_or_default());
        Self {
            length: WIDTHS.iter().filter(|width| length > **width).count(),
            alphabet: ['\u{7f}', '\u{ff}', '\u{ffff}'].iter().filter(|last| highest > **last).count(),
            has_control: text.chars().any(char::is_control),
        }
    }

    fn worst<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        texts.into_iter().map(Self::of).fold(Self::default(), |one, other| Self {
            length: one.length.max(other.length),
            alphabet: one.alphabet.max(other.alphabet),
            has_control: one.has_control || other.has_control,
        })
    }
}

/// Tells unset from empty.
fn field_kind(record: &Record, field: &str) -> Option<(bool, TextKind)> {
    record.text(field).map(|text| (text.is_empty(), TextKind::of(text)))
}

pub fn is_plain_name(name: &str) -> bool {
    name.len() <= WIDTHS[0] && name.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'_')
}

fn names_kind<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<TextKind> {
    let odd: Vec<_> = names.into_iter().filter(|name| !is_plain_name(name)).collect();
    (!odd.is_empty()).then(|| TextKind::worst(odd))
}

/// Its scheme, and whether it lies in `home`, and is it.
fn path_kind(path: &str, home: Option<&str>) -> (String, Option<(bool, bool)>) {
    let path = Location::of(path);
    (path.scheme().into(), home.map(Location::of).map(|home| (path.is_in(&home), path.is(&home))))
}

fn entries<'a>(record: Option<&'a Record>, field: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let entries = record.and_then(|record| record.get(field)).map_or(&[][..], Data::entries);
    entries.iter().map(|(key, value)| (key.as_text().unwrap_or_default(), value.as_text().unwrap_or_default()))
}

#[derive(Default)]
struct Collector {
    firm: BTreeSet<u64>,
    loose: Vec<LooseTrait>,
}

impl Collector {
    fn add(&mut self, name: impl Hash, value: impl Hash) {
        self.firm.insert(hash((name, value)));
    }

    fn add_loose(&mut self, name: impl Hash, value: impl Hash) {
        self.loose.push(LooseTrait { name: hash(name), value: hash(value) });
    }

    /// `home` is the folder of the object that has them.
    fn parameters(&mut self, of: &str, holder: Option<&Record>, home: Option<&str>) {
        for (key, value) in entries(holder, "parameters") {
            let kind = TextKind::of(value);
            if let Some(pattern) = RULES.data.pattern_for(key) {
                // A parameter's column takes 4,000 characters or more.
                self.add((of, pattern), TextKind { length: kind.length.max(3), ..kind });
            } else if looks_like_path(value) && value.len() > 1 {
                self.add((of, key), path_kind(value, home));
            } else {
                let switch = ["true", "false"].iter().any(|it| value.eq_ignore_ascii_case(it)).then_some(value);
                self.add((of, key), (kind, value.is_empty(), switch));
                self.add_loose((of, key), value);
            }
        }
    }

    fn owner(&mut self, object: &Record, field: &str) {
        self.add("owner", (field_kind(object, field), object.get("ownerType")));
    }

    /// Of a table or a partition.
    fn storage(&mut self, owner: &Record) {
        let Some(sd) = owner.record("sd") else { return };
        let (home, serde) = (location(owner), sd.record("serdeInfo"));
        for field in ["inputFormat", "outputFormat", "compressed", "storedAsSubDirectories"] {
            self.add(field, sd.get(field));
        }
        self.add("location", home.map(|home| (Location::of(home).scheme().to_owned(), TextKind::of(home).alphabet)));
        self.add("serde", serde.map(|serde| (serde.get("serializationLib"), serde.has("name"))));
        self.parameters("storage", Some(sd), home);
        self.parameters("serde", serde, home);

        let texts = |field| sd.records("cols").filter_map(move |column| column.text(field));
        let names: BTreeSet<_> = texts("name").collect();
        self.add("columns", (names.is_empty(), names_kind(texts("name"))));
        self.add("column texts", ["comment", "type"].map(|field| TextKind::worst(texts(field))));
        let skew = sd.record("skewedInfo");
        let lists: [Vec<_>; 3] = [
            sd.texts("bucketCols").collect(),
            sd.records("sortCols").filter_map(|order| order.text("col")).collect(),
            skew.into_iter().flat_map(|skew| skew.texts("skewedColNames")).collect(),
        ];
        self.add("named columns", lists.map(|list| (list.is_empty(), list.iter().all(|name| names.contains(name)))));
        self.add("buckets", sd.int("numBuckets").map(i64::signum));
        self.add("skewed folders", entries(skew, "skewedColValueLocationMaps").next().is_some());
    }

    fn table(&mut self, table: &OriginalTable) {
        let record = &table.record;
        self.add("table", (record.get("tableType"), table.is_without_type, table.place));
        self.add("name", names_kind(record.text("tableName")));
        self.add("switches", (record.int("retention").map(i64::signum), record.flag("rewriteEnabled")));
        self.add("view", ["viewOriginalText", "viewExpandedText"].map(|field| field_kind(record, field)));
        self.add("cut comment", column_with_cut_comment(record).is_some());
        self.owner(record, "owner");
        self.parameters("table", Some(record), location(record));
        self.storage(record);

        let columns = record.record("sd").into_iter().flat_map(|sd| sd.records("cols"));
        let types: BTreeSet<_> = columns.map(base_type).collect();
        self.add("timestamps", (types.contains("timestamp"), table.has_timestamp_statistics));
        for name in types.iter().filter(|name| !PLAIN_TYPES.contains(&name.as_str())) {
            self.add_loose(("type", name), ());
        }
        let texts = |field| record.records("partitionKeys").filter_map(move |key| key.text(field));
        self.add("keys", (record.records("partitionKeys").map(base_type).collect::<Vec<_>>(), table.has_reserved_key));
        self.add("key texts", (names_kind(texts("name")), TextKind::worst(texts("comment"))));
        self.add("values", (table.has_neighbouring_values, table.has_unusual_spelling));
        self.add("partitions", &table.partition_kinds);
    }
}

impl Traits {
    pub fn of(original: &Original) -> Self {
        let (mut traits, database) = (Collector::default(), &original.database);
        traits.add("database", (original.database_place, database.has("managedLocationUri")));
        match &original.table {
            Some(table) => traits.table(table),
            None => {
                let home = database.text("locationUri");
                traits.add("location", home.map(|home| path_kind(home, None)));
                traits.add("description", field_kind(database, "description"));
                traits.owner(database, "ownerName");
                traits.parameters("database", Some(database), home);
            }
        }
        traits.loose.sort_by_key(|loose| (loose.name, loose.value));
        Self { firm: hash(traits.firm), loose: traits.loose }
    }
}

/// The same for two partitions of `table` if either can stand for the other.
pub fn partition_kind(partition: &Record, table: &Record) -> u64 {
    let mut traits = Collector::default();
    traits.storage(partition);
    traits.add("place", location(partition).map(|at| path_kind(at, location(table))));
    traits.add("values", TextKind::worst(partition.texts("values")));
    let [own, of_table] = [partition, table].map(|owner| owner.record("sd").and_then(|sd| sd.get("cols")));
    traits.add("has the table's columns", own == of_table);
    for (key, value) in entries(Some(partition), "parameters").filter(|(key, _)| !RULES.data.has(key)) {
        traits.add(key, TextKind::of(value));
    }
    hash(traits.firm)
}
