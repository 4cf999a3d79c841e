title: Hive 4 cannot alter a table that is bucketed by a column which it lacks
explanation: >-
  Earlier releases let a client rename or drop a bucket column, and keep the old name among the table's bucket
  columns. Hive 4 refuses to alter or create a table that has such a name.
at_fault: [HiveAlterHandler#alterTable, utils.MetaStoreServerUtils#validateBucketColumns]
effect: fails
releases: ">=4"
proofs:
  - {expected: success, actual: {throws: "*", says: "*Bucket columns - * doesn't match with any table columns*"}}
marks:
  - of: table
    clients: ["spark*", trino, "hive-*"]
    method: alter_table_with_environment_context
    calls: {methods: ["alter_table*"]}
    check: unknown-bucket-column
    says: it cannot be altered
remedies:
  - Before the upgrade, give each such table the present names of its bucket columns.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - call: create_table
    args:
      tbl: {dbName: "${db}", tableName: t, tableType: EXTERNAL_TABLE, parameters: {EXTERNAL: "TRUE"}, partitionKeys: [],
        sd: {cols: [{name: id, type: int}], bucketCols: [id], numBuckets: 2, serdeInfo: {parameters: {}}}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl: {dbName: "${db}", tableName: t, tableType: EXTERNAL_TABLE, parameters: {EXTERNAL: "TRUE"}, partitionKeys: [],
        sd: {cols: [{name: key, type: int}], bucketCols: [id], numBuckets: 2, serdeInfo: {parameters: {}},
          location: "${db.location}/t"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_table
  returns: void
- call: alter_table
  throws: InvalidOperationException
  message: "Bucket columns - [id] doesn't match with any table columns"
