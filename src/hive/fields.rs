use super::{Error, Result};
use crate::protocol::idl::{Data, Idl, Name, Need, Record, StructDef, Type};

/// What handlers do with records, beyond what [`Record`] offers.
pub trait Fields {
    /// The field, or the `MetaException` that Hive makes of a null.
    fn need(&self, name: &str) -> Result<&Data>;
    fn need_text(&self, name: &str) -> Result<&str>;
    fn need_int(&self, name: &str) -> Result<i64>;
    fn need_record(&self, name: &str) -> Result<&Record>;
    /// Sets the field, or unsets it for `None`.
    fn put(&mut self, name: Name, value: Option<impl Into<Data>>);
    #[must_use]
    fn with_some(self, name: Name, value: Option<impl Into<Data>>) -> Self;
    /// Those of `names` that are set, as a new record.
    #[must_use]
    fn only(&self, names: &[Name]) -> Self;
    /// Sets those of `defaults` that are unset.
    fn fill(&mut self, defaults: Self);
    /// Copies those of `names` that hold more than white space.
    fn take_unless_blank(&mut self, from: &Self, names: &[Name]);
    /// Whether a parameter is `true`, in any case.
    fn is_on(&self, key: &str) -> bool;
    /// An entry of the `parameters` map.
    fn parameter(&self, key: &str) -> Option<&str>;
    fn set_parameter(&mut self, key: &str, value: impl ToString);
    fn retain_parameters(&mut self, keep: impl Fn(&str) -> bool);
}

fn unset(name: &str) -> Error {
    Error::meta(format!("{name} is not set"))
}

impl Fields for Record {
    fn need(&self, name: &str) -> Result<&Data> {
        self.get(name).ok_or_else(|| unset(name))
    }

    fn need_text(&self, name: &str) -> Result<&str> {
        self.need(name)?.as_text().ok_or_else(|| Error::meta(format!("{name} is not UTF-8")))
    }

    fn need_int(&self, name: &str) -> Result<i64> {
        self.int(name).ok_or_else(|| unset(name))
    }

    fn need_record(&self, name: &str) -> Result<&Record> {
        self.record(name).ok_or_else(|| unset(name))
    }

    fn put(&mut self, name: Name, value: Option<impl Into<Data>>) {
        match value {
            Some(value) => self.set(name, value),
            None => drop(self.remove(name)),
        }
    }

    fn with_some(mut self, name: Name, value: Option<impl Into<Data>>) -> Self {
        self.put(name, value);
        self
    }

    fn only(&self, names: &[Name]) -> Self {
        self.iter().filter(|(name, _)| names.contains(name)).map(|(name, value)| (name, value.clone())).collect()
    }

    fn fill(&mut self, defaults: Self) {
        let missing: Vec<_> = defaults.into_iter().filter(|(name, _)| !self.has(name)).collect();
        if !missing.is_empty() {
            *self = std::mem::take(self).into_iter().chain(missing).collect();
        }
    }

    fn take_unless_blank(&mut self, from: &Self, names: &[Name]) {
        for name in names {
            if let Some(text) = from.text(name).filter(|text| !text.trim().is_empty()) {
                self.set(name, text);
            }
        }
    }

    fn is_on(&self, key: &str) -> bool {
        self.parameter(key).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }

    fn parameter(&self, key: &str) -> Option<&str> {
        self.get("parameters")?.entry(key)?.as_text()
    }

    fn set_parameter(&mut self, key: &str, value: impl ToString) {
        let mut entries = parameters(self);
        entries.retain(|entry| entry.0.as_text() != Some(key));
        entries.push((key.into(), value.to_string().into()));
        self.set("parameters", Data::Map(entries.into()));
    }

    fn retain_parameters(&mut self, keep: impl Fn(&str) -> bool) {
        if self.has("parameters") {
            let mut entries = parameters(self);
            entries.retain(|entry| entry.0.as_text().is_none_or(&keep));
            self.set("parameters", Data::Map(entries.into()));
        }
    }
}

fn parameters(record: &Record) -> Vec<(Data, Data)> {
    record.get("parameters").map_or(&[][..], Data::entries).to_vec()
}

/// How many a listing may hold: all, if the request's maximum is unset or negative.
pub fn limit(most: Option<i64>) -> usize {
    most.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX)
}

/// Only the fields at `paths`, such as `sd.location`, of a struct of the named type.
pub fn project(record: &Record, type_name: &str, paths: &[&str]) -> Result<Record> {
    Idl::restored().struct_named(type_name).map_or(Ok(Record::default()), |def| project_fields(record, def, paths))
}

fn project_fields(record: &Record, def: &StructDef, paths: &[&str]) -> Result<Record> {
    let split: Vec<_> = paths.iter().map(|path| path.split_once('.').unwrap_or((path, ""))).collect();
    if let Some((unknown, _)) = split.iter().find(|(name, _)| def.field(name).is_none()) {
        return Err(Error::meta(format!("{} has no field {unknown} to project", def.name)));
    }
    let mut projected = Vec::new();
    for field in &def.fields {
        let inner: Vec<_> = split.iter().filter(|(name, _)| *name == field.name).map(|(_, rest)| *rest).collect();
        let value = match (&field.ty, record.get(field.name)) {
            // Java writes such a field even if nobody set it.
            (Type::I32, _) if inner.is_empty() && field.need != Need::Optional => 0.into(),
            (Type::Bool, _) if inner.is_empty() && field.need != Need::Optional => false.into(),
            (_, None) => continue,
            _ if inner.is_empty() => continue,
            (Type::Struct(index), Some(Data::Struct(value))) if !inner.contains(&"") => {
                project_fields(value, &Idl::restored().structs[*index], &inner)?.into()
            }
            (_, Some(value)) => value.clone(),
        };
        projected.push((field.name, value));
    }
    Ok(projected.into_iter().collect())
}

/// Of a column, in characters: what MySQL's schema holds before Hive 4, and what Hive takes from 4.1 on.
pub const LONGEST_COMMENT: usize = 256;

/// Java counts a character beyond the first 65,536 as two.
pub fn has_long_comment(column: &Record) -> bool {
    column.text("comment").is_some_and(|comment| comment.encode_utf16().count() > LONGEST_COMMENT)
}

/// The name of a column whose comment MySQL has cut. Spark and Iceberg keep it whole in a schema of their own, and send
/// it again from there. Spark's is in the parameters. Iceberg's is in a file, so there the length alone has to tell.
pub fn column_with_cut_comment(table: &Record) -> Option<&str> {
    let is_iceberg = table.parameter("table_type").is_some_and(|kind| kind.eq_ignore_ascii_case("iceberg"));
    let values = || table.get("parameters").map_or(&[][..], Data::entries).iter().filter_map(|entry| entry.1.as_text());
    let goes_on = |comment: &str| {
        let quoted = serde_json::Value::from(comment).to_string();
        values().any(|schema| schema.contains(&quoted[..quoted.len() - 1]) && !schema.contains(&quoted))
    };
    let is_cut = |comment: &str| comment.chars().count() == LONGEST_COMMENT && (is_iceberg || goes_on(comment));
    table.record("sd")?.records("cols").find(|column| column.text("comment").is_some_and(is_cut))?.text("name")
}

pub fn first_word(column_type: &str) -> &str {
    column_type.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// `decimal` for a column of `DECIMAL(10,2)`.
pub fn base_type(column: &Record) -> String {
    match first_word(column.text("type").unwrap_or_default()).to_lowercase().as_str() {
        "integer" => "int".into(),
        "numeric" => "decimal".into(),
        other => other.into(),
    }
}
