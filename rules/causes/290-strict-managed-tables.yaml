title: The server refuses managed tables that are not transactional
explanation: It has hive.strict.managed.tables=true. A plain CREATE TABLE in Spark or Trino makes such a table.
at_fault: setting
effect: fails
releases: ">=3"
engines: [spark-3.5, spark-4, trino]
proofs:
  - {expected: success, actual: {throws: MetaException, says: "*failed strict managed table checks*"}}
remedies:
  - Set hive.strict.managed.tables=false on the server.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, settings: {hive.strict.managed.tables: "true"}}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: create_table
  returns: void
- call: create_table
  throws: MetaException
  message: "Table ${db}.t failed strict managed table checks due to the following reason: Table is marked as a managed table but is not transactional."
