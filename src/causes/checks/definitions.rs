//! Checks of a reply against the tables and functions that the scenario has sent.

use serde_json::{Map, Value};

use super::Clue;
use crate::check::judge::{Difference, Side};
use crate::check::scenario::{Call, Class};
use crate::hive::Fields;
use crate::hive::fields::{base_type, has_long_comment};
use crate::hive::names::{TableName, table_sent};
use crate::protocol::idl::{Data, Record, Reply};

checks! {
    text_became_double columns_kept long_comment as_sent_in_rename parameter_as_last_written counted_anew_without_rows
    function_name_not_folded only_column_marks marks_of_lost_columns
}

fn table_in(call: &Call) -> Option<&Record> {
    table_sent(&call.args)
}

fn columns_of(table: &Record) -> Vec<&Record> {
    table.record("sd").map(|storage| storage.records("cols").collect()).unwrap_or_default()
}

/// The latest write to the table sent it whole, and only the expected side has this parameter as it was sent there.
fn parameter_as_last_written(Clue { scene, path, contrast, .. }: Clue<'_>) -> bool {
    let Some((_, key)) = path.strip_suffix(']').and_then(|path| path.rsplit_once('[')) else { return false };
    let changes_it = |call: &&Call| call.is_write() && !call.is_greeting() && !call.method.name.ends_with("lock");
    // A listing does not tell which of its tables differs, so the writes to each of them count.
    let writes = scene.calls_on_table().filter(changes_it).take(if path.contains("[].") { usize::MAX } else { 1 });
    let mut sent = writes.filter_map(table_in).map(|table| table.parameter(key));
    sent.any(|sent| sent == contrast.expected.text() && sent != contrast.actual.text())
}

/// As `parameter_as_last_written`, where one side has also lost its row count. Later releases count files too.
fn counted_anew_without_rows(clue: Clue<'_>) -> bool {
    let about_rows = |it: &&Difference| it.path.as_ref().is_some_and(|path| path.ends_with("[numRows]"));
    let mut contrasts = clue.scene.differences.iter().filter(about_rows).flat_map(|it| &it.contrasts);
    contrasts.any(|it| [it.expected.text(), it.actual.text()].contains(&Some("-1"))) && parameter_as_last_written(clue)
}

/// The table gets a `double` at a position where it had a kind of text.
fn text_became_double(Clue { scene, .. }: Clue<'_>) -> bool {
    let Some(new) = table_in(scene.call) else { return false };
    let sent = scene.calls().filter_map(table_in);
    let versions: Vec<_> = sent.filter(|table| table.text("tableName") == new.text("tableName")).collect();
    let [.., old, _] = versions[..] else { return false };
    columns_of(old).into_iter().zip(columns_of(new)).any(|(before, after)| {
        ["string", "varchar", "char"].contains(&base_type(before).as_str()) && base_type(after) == "double"
    })
}

/// The scenario made the table that the call alters, with the very columns that it has now.
fn columns_kept(Clue { scene, .. }: Clue<'_>) -> bool {
    let Some(new) = table_in(scene.call) else { return false };
    let versions: Vec<_> = scene.calls_on_table().filter_map(table_in).collect();
    versions.len() > 1 && versions.iter().all(|table| columns_of(table) == columns_of(new))
}

/// The call has a column's comment of more than 256 characters, and the refusal names nothing else.
fn long_comment(Clue { call, contrast, .. }: Clue<'_>) -> bool {
    let has_long_comment = Data::from(&call.args).any(&mut |value| value.as_record().is_some_and(has_long_comment));
    // The refusal quotes the value first, so a message that is cut short may not get to the column.
    let message = contrast.actual.ending().and_then(Reply::message).unwrap_or_default();
    let column = message.unredacted().rsplit_once("\" in column ").map(|(_, rest)| rest);
    // Each backing database quotes a name in its own way.
    has_long_comment
        && column.is_none_or(|rest| rest.split(' ').next().unwrap_or_default().trim_matches(['"', '`']) == "COMMENT")
}

/// The last write renamed an external table, and the parameter is just as that call had it.
fn as_sent_in_rename(Clue { scene, path, contrast, .. }: Clue<'_>) -> bool {
    let last_write = scene.calls().rfind(|call| call.class() > Class::Read);
    let Some(table) = last_write.filter(|call| TableName::rename_in(&call.args).is_some()).and_then(table_in) else {
        return false;
    };
    let key = path.rsplit('[').next().unwrap_or_default().trim_end_matches(']');
    let sent = table.get("parameters").and_then(|parameters| parameters.entry(key));
    table.text("tableType") == Some("EXTERNAL_TABLE") && contrast.actual == Side::of_slot(sent)
}

/// The scenario created a function with capitals, which only the expected side has in lower case.
fn function_name_not_folded(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let created = scene.calls().filter_map(|call| call.args.record("func")?.text("functionName"));
    let with_capitals: Vec<_> = created.filter(|name| *name != name.to_lowercase()).collect();
    let is_folded = |name: &str| with_capitals.iter().any(|sent| sent.to_lowercase() == name);
    if let Some(Reply::Success(Some(Data::Struct(function)))) = contrast.expected.ending() {
        return function.text("functionName").is_some_and(is_folded);
    }
    let Some((lost, extra)) = contrast.expected.own_rows().zip(contrast.actual.own_rows()) else { return false };
    lost.len() == extra.len()
        && lost.iter().all(|name| name.as_text().is_some_and(is_folded))
        && extra.iter().all(|name| name.as_text().is_some_and(|name| with_capitals.contains(&name)))
}

/// What `COLUMN_STATS_ACCURATE` says of columns, and what it says besides. Unset, it says nothing.
fn accuracy(side: &Side) -> Option<(Vec<String>, Map<String, Value>)> {
    let mut rest: Map<_, _> = serde_json::from_str(if *side == Side::Unset { "{}" } else { side.text()? }).ok()?;
    let columns = rest.remove("COLUMN_STATS");
    Some((columns.iter().filter_map(Value::as_object).flat_map(Map::keys).cloned().collect(), rest))
}

/// The two differ only in which columns they mark as accurate, and the scenario has named each of those.
fn only_column_marks(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let Some((expected, actual)) = accuracy(&contrast.expected).zip(accuracy(&contrast.actual)) else { return false };
    let has_statistics = |name: &String| scene.calls_on_table().any(|call| call.mentions(|text| text == name));
    contrast.expected != contrast.actual && expected.1 == actual.1 && actual.0.iter().all(has_statistics)
}

/// The two differ only in marks of columns that the table no longer has.
fn marks_of_lost_columns(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let Some((expected, mut actual)) = accuracy(&contrast.expected).zip(accuracy(&contrast.actual)) else {
        return false;
    };
    let columns = scene.calls_on_table().find_map(table_in).map(columns_of).unwrap_or_default();
    let is_stale = expected != actual;
    actual.0.retain(|name| columns.iter().any(|column| column.text("name") == Some(name)));
    is_stale && expected == actual
}
