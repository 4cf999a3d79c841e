title: Hive 4.1 and later delete statistics that are not there without an error
explanation: Earlier releases throw NoSuchObjectException.
at_fault: [ObjectStore#deleteTableColumnStatistics, ObjectStore#deletePartitionColumnStatistics]
effect: unknown
releases: ">=4.1"
proofs:
  - methods: ["delete_*_column_statistics"]
    expected: {throws: NoSuchObjectException, says: "Column stats doesn't exist*"}
    actual: success
remedies:
  - Waive it, unless a job relies on the old answer.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: delete_table_column_statistics, args: {db_name: "${db}", tbl_name: t, col_name: id}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: delete_table_column_statistics
  throws: NoSuchObjectException
  message: "Column stats doesn't exist for db=${db} table=t col=id"
- call: delete_table_column_statistics
  returns: true
