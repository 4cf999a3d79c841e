title: Hive 2.3 fails on an empty list of column statistics
explanation: It answers with an internal error. Later releases take the call, and keep the statistics that there are.
at_fault: [ObjectStore#getPartitionColStats]
effect: fails
releases: "<3"
proofs:
  - methods: [update_table_column_statistics, set_aggr_stats_for]
    args: {colName: "!*"}
    expected: success
    actual: {throws: INTERNAL_ERROR}
remedies:
  - Upgrade the server before its clients.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: update_table_column_statistics
    args: {stats_obj: {statsDesc: {isTblLevel: true, dbName: "${db}", tableName: t}, statsObj: []}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: update_table_column_statistics
  returns: true
- call: update_table_column_statistics
  fails: INTERNAL_ERROR
  message: Internal error processing update_table_column_statistics
