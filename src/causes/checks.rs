//! Signs that relate a reply to the call, which no pattern can do. Each holds only if its cause
//! accounts for the whole difference.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use super::Scene;
use crate::idl::{Data, Idl, RELEASES, Record, StructDef, Type, split_catalog};
use crate::judge::{Contrast, Side};
use crate::scenario::{Call, expand_text};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Check {
    /// Each lost row matches a `LIKE` pattern only if `.*` and `.` are its wildcards, and each
    /// extra row only if `%` and `_` are.
    LikeReadAsSql,
    /// The expected location has the table's new name where the actual one has its old name.
    FolderKeptAfterRename,
    /// The expected location lies in a folder that the scenario gave to a database, and the actual one
    /// lies at the same place in that database's default folder.
    DatabaseAtDefaultLocation,
    /// As many tables in the reply gain `TRANSLATED_TO_EXTERNAL` as gain this parameter.
    MarkedAsTranslated,
    /// The very figures that are lost as `longStats` come back as `timestampStats`.
    LongStatisticsAsTimestamps,
    /// Of the client and the server, just one is of Hive 2.3.
    OtherGeneration,
    /// No release that the server can be has the field.
    FieldNewerThanServer,
}

impl Check {
    pub fn holds(self, scene: &Scene<'_>, path: &str, contrast: &Contrast) -> bool {
        match self {
            Self::LikeReadAsSql => like_read_as_sql(scene.call, contrast),
            Self::FolderKeptAfterRename => folder_kept(scene, contrast),
            Self::DatabaseAtDefaultLocation => at_default_location(scene, contrast),
            Self::LongStatisticsAsTimestamps => long_statistics_as_timestamps(scene, path, contrast),
            Self::MarkedAsTranslated => {
                let count = |ending| contrasts_at(scene, ending).map(|contrast| contrast.count).sum::<usize>();
                count("[TRANSLATED_TO_EXTERNAL]") >= count(path)
            }
            Self::OtherGeneration => is_other_generation(scene),
            Self::FieldNewerThanServer => is_newer_than_server(scene, path),
        }
    }
}

/// The first argument with one of these names, at the top or in a request.
fn argument<'a>(call: &'a Call, names: &[&str]) -> Option<&'a Data> {
    let requests = call.args.iter().filter_map(|(_, value)| value.as_record());
    std::iter::once(&call.args).chain(requests).find_map(|record| names.iter().find_map(|name| record.get(name)))
}

/// How the reply differs at the paths that have this ending.
fn contrasts_at<'a>(scene: &Scene<'a>, ending: &str) -> impl Iterator<Item = &'a Contrast> {
    let differences =
        scene.differences.iter().filter(move |other| other.path.as_ref().is_some_and(|path| path.ends_with(ending)));
    differences.flat_map(|difference| &difference.contrasts)
}

fn filter_of(call: &Call) -> &str {
    argument(call, &["filter"]).and_then(Data::as_text).unwrap_or_default()
}

fn values_of(partition: &Data) -> Vec<&str> {
    partition.as_record().map(|partition| partition.texts("values").collect()).unwrap_or_default()
}

/// Whether `text` matches `pattern`, in which `many` stands for any text and `one` for one character.
fn matches(pattern: &str, many: &str, one: char, text: &str) -> bool {
    let part = |part: &str| part.split(one).map(regex_lite::escape).collect::<Vec<_>>().join(".");
    let expression = pattern.split(many).map(part).collect::<Vec<_>>().join(".*");
    Regex::new(&format!("(?s)^{expression}$")).is_ok_and(|expression| expression.is_match(text))
}

fn like_read_as_sql(call: &Call, contrast: &Contrast) -> bool {
    static LIKE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?i)\blike\s*(?:"([^"]*)"|'([^']*)')"#).expect("the expression is sound"));
    let quoted = LIKE.captures_iter(filter_of(call)).filter_map(|found| found.get(1).or(found.get(2)));
    let patterns: Vec<_> = quoted.map(|pattern| pattern.as_str()).collect();
    if let Side::Value(count) = &contrast.actual {
        return *count == Data::Int(0) && patterns.iter().any(|pattern| pattern.contains(".*"));
    }
    let Some((lost, extra)) = contrast.expected.own_rows().zip(contrast.actual.own_rows()) else { return false };
    let matches_only = |row: &Data, as_sql: bool| {
        let is_so = |pattern, value| {
            matches(pattern, "%", '_', value) == as_sql && matches(pattern, ".*", '.', value) != as_sql
        };
        values_of(row).into_iter().any(|value| patterns.iter().any(|pattern| is_so(pattern, value)))
    };
    lost.iter().all(|row| matches_only(row, false)) && extra.iter().all(|row| matches_only(row, true))
}

/// A table's database and name, in lower case.
type TableName = (String, String);

fn table_name(record: &Record, database: &[&str], table: &[&str]) -> Option<TableName> {
    let text = |names: &[&str]| names.iter().find_map(|name| record.text(name));
    Some((split_catalog(text(database)?).1.to_lowercase(), text(table)?.to_lowercase()))
}

/// The old and the new name, if `call` renames a table.
fn rename_in(call: &Call) -> Option<(TableName, TableName)> {
    let request = call.args.record("req").unwrap_or(&call.args);
    let old = table_name(request, &["dbname", "dbName"], &["tbl_name", "tableName"])?;
    let new = table_name(request.record("new_tbl").or(request.record("table"))?, &["dbName"], &["tableName"])?;
    (old != new).then_some((old, new))
}

fn folder_kept(scene: &Scene<'_>, contrast: &Contrast) -> bool {
    let Some((expected, actual)) = contrast.expected.text().zip(contrast.actual.text()) else { return false };
    let earlier = &scene.scenario.steps[..scene.step.number];
    let renames: Vec<_> = earlier.iter().filter_map(|step| rename_in(&step.call)).collect();
    // A table may have been renamed more than once, so any old name can go with any new one.
    let is_moved = |old: &TableName, new: &TableName| {
        let Some((root, rest)) = split_at_folder(actual, &old.1) else { return false };
        expected == format!("{}/{}{rest}", root.replace(&old.0, &new.0), new.1)
    };
    renames.iter().any(|(old, _)| renames.iter().any(|(_, new)| is_moved(old, new)))
}

/// What stands before and after the last folder called `name`.
fn split_at_folder<'a>(location: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    let folder = format!("/{name}");
    let mut splits = location.rmatch_indices(&folder).map(|(at, _)| (&location[..at], &location[at + folder.len()..]));
    splits.find(|(_, rest)| rest.is_empty() || rest.starts_with('/'))
}

fn at_default_location(scene: &Scene<'_>, contrast: &Contrast) -> bool {
    let Some((expected, actual)) = contrast.expected.text().zip(contrast.actual.text()) else { return false };
    let is_replaced = |database: &Record| {
        let name = database.text("name").or(database.text("databaseName"))?;
        let rest = expected.strip_prefix(&as_in_replies(database.text("locationUri")?))?;
        Some(actual == format!("${{warehouse}}/{}.db{rest}", name.to_lowercase()))
    };
    let earlier = scene.scenario.steps[..scene.step.number].iter().flat_map(|step| step.call.args.iter());
    earlier.filter_map(|(_, value)| value.as_record()).any(|database| is_replaced(database) == Some(true))
}

/// Replies spell `${db.location}` out, and have one form of the warehouse.
fn as_in_replies(location: &str) -> String {
    let mut spelt_out = |name: &str| match (name, name.strip_suffix(".location")) {
        (_, Some(database)) => format!("${{warehouse}}/${{{database}}}.db").into(),
        ("warehouse.path" | "warehouse.uri", _) => "${warehouse}".into(),
        _ => format!("${{{name}}}").into(),
    };
    expand_text(location, &mut spelt_out).as_text().unwrap_or_default().trim_end_matches('/').into()
}

fn long_statistics_as_timestamps(scene: &Scene<'_>, path: &str, contrast: &Contrast) -> bool {
    let is_same = |lost: &Contrast, gained: &Contrast| match (&lost.expected, &gained.actual) {
        (Side::Value(Data::Struct(long)), Side::Value(Data::Struct(timestamp))) => {
            let figure = |record: &Record, name| match record.get(name) {
                Some(Data::Struct(time)) => time.int("secondsSinceEpoch"),
                other => other.and_then(Data::as_int),
            };
            lost.actual == Side::Unset
                && ["numNulls", "numDVs", "lowValue", "highValue"]
                    .iter()
                    .all(|name| figure(long, name) == figure(timestamp, name))
        }
        _ => false,
    };
    if path.ends_with(".longStats") {
        contrasts_at(scene, ".timestampStats").any(|gained| is_same(contrast, gained))
    } else {
        path.ends_with(".timestampStats") && contrasts_at(scene, ".longStats").any(|lost| is_same(lost, contrast))
    }
}

fn is_other_generation(scene: &Scene<'_>) -> bool {
    let client_is_old = scene.call.idl.method("get_catalogs").is_none();
    scene.server.releases.iter().any(|release| (*release == RELEASES[0]) != client_is_old)
}

fn is_newer_than_server(scene: &Scene<'_>, path: &str) -> bool {
    let method = scene.call.method.name;
    let lacks = |release: &&str| Idl::release(release).is_some_and(|idl| has_field(idl, method, path) == Some(false));
    scene.server.releases.iter().all(lacks)
}

/// `None` if `path` does not lead to a struct that could have its last field.
fn has_field(idl: &Idl, method: &str, path: &str) -> Option<bool> {
    let path = path.replace("[]", "");
    if path.contains('[') {
        return None;
    }
    let mut names = path.split('.').filter(|name| !name.is_empty());
    let last = names.next_back()?;
    let mut holder = struct_in(idl, idl.method(method)?.returns()?)?;
    for name in names {
        holder = struct_in(idl, &holder.field(name)?.ty)?;
    }
    Some(holder.field(last).is_some())
}

fn struct_in<'a>(idl: &'a Idl, ty: &Type) -> Option<&'a StructDef> {
    match ty {
        Type::Struct(index) => Some(&idl.structs[*index]),
        Type::List(inner) | Type::Set(inner) | Type::Map(_, inner) => struct_in(idl, inner),
        _ => None,
    }
}
