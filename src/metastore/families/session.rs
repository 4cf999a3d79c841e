//! The user and the settings of a connection.

use super::handlers::Handlers;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::store::Store;
use crate::protocol::idl::Data;

const TIMEOUT: &str = "hive.metastore.client.socket.timeout";

/// What a connection may set for itself, with the defaults. Each is also known without `hive.`.
const SESSION_SETTINGS: [(&str, &str); 8] = [
    ("hive.metastore.try.direct.sql", "true"),
    ("hive.metastore.try.direct.sql.ddl", "true"),
    (TIMEOUT, "600s"),
    ("hive.metastore.partition.name.whitelist.pattern", ""),
    ("hive.metastore.client.capability.check", "true"),
    ("hive.metastore.disallow.incompatible.col.type.changes", "true"),
    ("hive.metastore.partition.order.expr", "\"PART_NAME\" asc"),
    ("hive.metastore.expression.proxy", "org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore"),
];

/// Settings that clients ask the server for.
const SERVER_SETTINGS: [(&str, &str); 6] = [
    ("metastore.default.partition.name", "__HIVE_DEFAULT_PARTITION__"),
    ("hive.exec.default.partition.name", "__HIVE_DEFAULT_PARTITION__"),
    ("hive.metastore.batch.retrieve.max", "300"),
    ("hive.metastore.batch.retrieve.table.partition.max", "1000"),
    ("hive.txn.timeout", "300s"),
    ("metastore.txn.timeout", "300s"),
];

const READABLE_PREFIXES: [&str; 4] = ["hive", "hdfs", "mapred", "metastore"];

pub fn register(handlers: &mut Handlers) {
    handlers.add("set_ugi", |_, call| {
        if call.session.user.is_some() {
            return Err(Error::meta("The user of this connection is already set"));
        }
        call.session.user = Some(call.args.need_text("user_name")?.into());
        Ok(Data::list(call.args.items("group_names")))
    });
    handlers.add("getMetaConf", |_, call| session_value(call, call.args.need_text("key")?));
    handlers.add("setMetaConf", |_, call| {
        let (key, _) = session_setting(call.args.need_text("key")?)?;
        let value = call.args.need_text("value")?;
        if key == TIMEOUT && !is_duration(value) {
            return Err(Error::meta(format!("Invalid configuration value {value} for key {key}")));
        }
        call.session.conf.insert(key.into(), value.into());
        Ok(())
    });
    handlers.add("get_config_value", config_value);
    // Nothing is cached here, as in Hive's own store.
    handlers.add("flushCache", |_, _| Ok(()));
}

/// A number, with or without a unit such as `s`, `ms` or `minutes`.
fn is_duration(value: &str) -> bool {
    let value = value.trim().to_lowercase();
    let unit = value.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_unit = ["", "l", "d", "h", "m", "s", "ms", "us", "ns"].contains(&unit)
        || ["day", "hour", "min", "sec", "msec", "usec", "nsec"].iter().any(|word| unit.starts_with(word));
    unit.len() < value.len() && is_unit
}

fn is_name_of(setting: &str, key: &str) -> bool {
    setting == key || setting.strip_prefix("hive.") == Some(key)
}

fn session_setting(key: &str) -> Result<(&'static str, &'static str)> {
    let found = SESSION_SETTINGS.into_iter().find(|(setting, _)| is_name_of(setting, key));
    found.ok_or_else(|| Error::meta(format!("Invalid configuration key {key}")))
}

fn session_value(call: &Call<'_>, key: &str) -> Result<String> {
    let (key, default) = session_setting(key)?;
    Ok(call.session.conf.get(key).map_or(default, String::as_str).into())
}

fn config_value(store: &mut Store, call: &mut Call<'_>) -> Result<Option<Data>> {
    let default = call.args.get("defaultValue").cloned();
    let Some(key) = call.args.text("name") else { return Ok(default) };
    if !READABLE_PREFIXES.iter().any(|prefix| key.starts_with(prefix)) {
        let message = format!("For security reasons, the config key {key} cannot be accessed");
        return Err(Error::new("ConfigValSecurityException", message));
    }
    let warehouse = store.catalogs.get(&store.default_catalog).and_then(|catalog| catalog.record.text("locationUri"));
    let own = [
        ("hive.metastore.catalog.default", store.default_catalog.as_str()),
        ("hive.metastore.warehouse.dir", warehouse.unwrap_or_default()),
    ];
    match SERVER_SETTINGS.into_iter().chain(own).find(|(setting, _)| is_name_of(setting, key)) {
        Some((_, value)) => Ok(Some(value.into())),
        None => Ok(session_value(call, key).ok().map(Data::from).or(default)),
    }
}
