title: Hive 4 refuses to point a managed table at a folder outside its warehouse
explanation: >-
  Its transformer keeps the location of a managed table within the warehouse, or within the managed location of its
  database. Spark's ALTER TABLE ... SET LOCATION then fails for the managed tables from before the upgrade. It works
  for those that Spark creates on Hive 4, which are made external.
at_fault: [MetastoreDefaultTransformer#validateTablePaths]
effect: fails
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
proofs:
  - methods: ["alter_table*"]
    args: {tableType: MANAGED_TABLE}
    expected: success
    actual:
      - {throws: MetaException, says: "A managed table's location should be located within*"}
      - {throws: MetaException, says: "Illegal location for managed table*"}
unseen: location-outside
marks:
  - of: table
    clients: ["spark*"]
    method: alter_table_with_environment_context
    has: {$.tableType: MANAGED_TABLE, "$.parameters[transactional]": "!true"}
    says: a managed table cannot be given a location outside the warehouse
    is_general: true
remedies:
  - do: [bridge]
  - do: [no-transformer]
---
client: hive-4.2
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  # Hive 3 skips the managed location. On Hive 4 it stands for the warehouse, which a replay may not leave.
  - {call: create_database, args: {database: {name: "${db}", managedLocationUri: "${db.location}"}}}
  - {call: create_database, args: {database: {name: "${db2}"}}}
  # Without the parameter EXTERNAL, each release stores it as a managed table.
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        partitionKeys: []
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${db2.location}/t"}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_table
  returns: void
- call: alter_table
  throws: MetaException
  message: "Illegal location for managed table, it has to be within database's managed location"
