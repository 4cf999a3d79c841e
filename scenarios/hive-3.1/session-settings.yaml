version: 1
client: hive-3.1
recorded: {by: hive-metastore 3.1.3, against: Hive 3.1.3}
steps:
  - call: set_ugi
    operation: connect
    args: {user_name: "${user}", group_names: []}
  - call: setMetaConf
    operation: "SET metaconf:hive.metastore.disallow.incompatible.col.type.changes=false"
    args: {key: hive.metastore.disallow.incompatible.col.type.changes, value: "false"}
  - call: getMetaConf
    operation: "SET metaconf:hive.metastore.disallow.incompatible.col.type.changes"
    args: {key: hive.metastore.disallow.incompatible.col.type.changes}
  - call: setMetaConf
    operation: "SET metaconf:metastore.disallow.incompatible.col.type.changes=false"
    args: {key: metastore.disallow.incompatible.col.type.changes, value: "false"}
  - call: getMetaConf
    operation: "SET metaconf:metastore.disallow.incompatible.col.type.changes"
    args: {key: metastore.disallow.incompatible.col.type.changes}
  - call: setMetaConf
    operation: "SET metaconf:metastore.try.direct.sql=false"
    args: {key: metastore.try.direct.sql, value: "false"}
  - call: getMetaConf
    operation: "SET metaconf:metastore.try.direct.sql"
    args: {key: metastore.try.direct.sql}
  - call: setMetaConf
    operation: "SET metaconf:metastore.try.direct.sql.ddl=false"
    args: {key: metastore.try.direct.sql.ddl, value: "false"}
  - call: getMetaConf
    operation: "SET metaconf:metastore.try.direct.sql.ddl"
    args: {key: metastore.try.direct.sql.ddl}
  - call: setMetaConf
    operation: "SET metaconf:metastore.client.capability.check=false"
    args: {key: metastore.client.capability.check, value: "false"}
  - call: getMetaConf
    operation: "SET metaconf:metastore.client.capability.check"
    args: {key: metastore.client.capability.check}
  - call: setMetaConf
    operation: "SET metaconf:metastore.partition.name.whitelist.pattern=[a-z]*"
    args: {key: metastore.partition.name.whitelist.pattern, value: "[a-z]*"}
  - call: getMetaConf
    operation: "SET metaconf:metastore.partition.name.whitelist.pattern"
    args: {key: metastore.partition.name.whitelist.pattern}
  - call: setMetaConf
    operation: "SET metaconf:metastore.client.socket.timeout=300s"
    args: {key: metastore.client.socket.timeout, value: "300s"}
  - call: getMetaConf
    operation: "SET metaconf:metastore.client.socket.timeout"
    args: {key: metastore.client.socket.timeout}
  - call: setMetaConf
    operation: SET a timeout to a word
    args: {key: metastore.client.socket.timeout, value: soon}
  - call: get_config_value
    operation: read an unset setting by its short name
    args: {name: metastore.no.such.key, defaultValue: fallback}
