title: Merging statistics with set_aggr_stats_for fails for a Hive 2.3 client from Hive 3 on
explanation: Hive 3.1 closes the connection, and Hive 4 answers false.
at_fault: [HMSHandler#updateTableColumnStatsWithMerge, HiveMetaStore$HMSHandler#set_aggr_stats_for]
effect: fails
releases: ">=3"
proofs:
  - {methods: [set_aggr_stats_for], args: {needMerge: "true", engine: "!*"}, expected: success, actual: closed}
  - methods: [set_aggr_stats_for]
    args: {needMerge: "true", engine: "!*"}
    expected: {is: "true"}
    actual: {is: "false"}
remedies:
  - Use compat inventory to see whether anything of yours makes this call, and waive it if not.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 3.1.3}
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
    args: {stats_obj: {statsDesc: {isTblLevel: true, dbName: "${db}", tableName: t},
      statsObj: [{colName: id, colType: int, statsData: {longStats: {numNulls: 0, numDVs: 2, lowValue: 1, highValue: 2}}}]}}
  - call: set_aggr_stats_for
    args: {request: {needMerge: true, colStats: [{statsDesc: {isTblLevel: true, dbName: "${db}", tableName: t},
      statsObj: [{colName: id, colType: int, statsData: {longStats: {numNulls: 0, numDVs: 2, lowValue: 1, highValue: 2}}}]}]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: set_aggr_stats_for
  returns: true
- call: set_aggr_stats_for
  closed: true
