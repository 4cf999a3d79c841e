//! Checks of writes that a server has acknowledged, and not kept.

use super::Clue;
use crate::hive::names::{TableName, table_sent};
use crate::protocol::idl::Data;

checks! { created_after_exchange }

/// Each table that the reply lacks was created after an exchange of partitions.
fn created_after_exchange(Clue { scene, call, contrast, .. }: Clue<'_>) -> bool {
    let later = scene.calls().skip_while(|call| !call.method.name.starts_with("exchange_partition"));
    let creates = later.filter(|call| call.method.name.starts_with("create_table"));
    let created: Vec<_> = creates.filter_map(|call| TableName::in_fields(table_sent(&call.args)?)).collect();
    let is_created = |row: &Data| {
        let name = row.as_text().or_else(|| row.as_record()?.text("tableName"));
        created.iter().any(|table| Some(table.name.as_str()) == name)
    };
    match contrast.expected.own_rows() {
        Some(lacking) => !lacking.is_empty() && lacking.iter().all(is_created),
        None => TableName::in_fields(&call.args).is_some_and(|name| created.contains(&name)),
    }
}
