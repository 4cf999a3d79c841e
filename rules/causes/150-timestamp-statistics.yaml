title: Hive 4 returns the statistics of timestamp columns in a new form
explanation: >-
  Older clients write them as longStats, and Hive 4 answers with timestampStats, member 8 of the union
  ColumnStatisticsData, which they do not have. Trino's second INSERT into a table with a timestamp
  column fails with "Invalid column statistics data", and so does ANALYZE.
at_fault: [StatObjectConverter#getTableColumnStatisticsObj, StatObjectConverter#fillColumnStatisticsData]
effect: fails
releases: ">=4"
engines: [trino]
proofs:
  - {expected: success, actual: {unreadable: "unknown member 8 of union ColumnStatisticsData*"}}
  - {path: "*statsData.*Stats", check: long-statistics-as-timestamps}
marks:
  - of: table
    clients: [trino, hive-2.3, hive-3.1]
    method: get_table_statistics_req
    check: timestamp-statistics
    says: they come back in a form that the client cannot read
remedies:
  - do: [bridge]
  - do: [trino-collects-no-statistics]
  - Answer older clients with longStats in the server.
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
        sd: {cols: [{name: at, type: timestamp}], serdeInfo: {parameters: {}}}
  - call: update_table_column_statistics
    args: {stats_obj: {statsDesc: {isTblLevel: true, dbName: "${db}", tableName: t},
      statsObj: [{colName: at, colType: timestamp, statsData: {longStats: {numNulls: 0, numDVs: 2, lowValue: 1, highValue: 2}}}]}}
  - {call: get_table_statistics_req, args: {request: {dbName: "${db}", tblName: t, colNames: [at]}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_statistics_req
  returns:
    tableStats:
      - {colName: at, colType: timestamp, statsData: {longStats: {lowValue: 1, highValue: 2, numNulls: 0, numDVs: 2}}}
- call: get_table_statistics_req
  unreadable: unknown member 8 of union ColumnStatisticsData
  at: "tableStats[].statsData"
