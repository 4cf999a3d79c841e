title: The server answers from a cache that lacks new tables
explanation: >-
  With CachedStore, listings of tables miss those that were just created, so Trino's SHOW TABLES leaves them
  out. Some other reads of tables fail, or lose a field.
at_fault: setting
effect: wrong-answer
releases: ">=3"
engines: [trino]
setting: {hive.metastore.rawstore.impl: "*.CachedStore"}
proofs:
  - {methods: [get_table_meta, get_table_names_by_filter], expected: rows, actual: no-rows}
  - {methods: [get_table_names_by_filter], expected: {throws: MetaException}, actual: success}
  - methods: ["get_table_objects_by_name*"]
    expected: success
    actual: {throws: MetaException, says: "*NullPointerException*"}
  - {path: "*sd.storedAsSubDirectories", expected: {is: "false"}, actual: unset}
remedies:
  - Remove hive.metastore.rawstore.impl from the server's settings.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, settings: {hive.metastore.rawstore.impl: "org.apache.hadoop.hive.metastore.cache.CachedStore"}}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: get_table_meta, args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_meta
  returns: [{dbName: "${db}", tableName: t, tableType: EXTERNAL_TABLE}]
- call: get_table_meta
  returns: []
