title: MySQL rounds the least and greatest value of a double column
explanation: >-
  Hive's schema for MySQL keeps these statistics with four decimals, and at most 1e49. An engine that plans
  by them then misjudges how many rows a filter matches.
at_fault: backing-database
effect: wrong-answer
releases: "*"
engines: [trino]
proofs:
  - {path: "*doubleStats.*Value", check: four-decimals}
remedies:
  - Change those columns in MySQL to a plain double. docs/deployments.md has the statements.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, backend: mysql}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: d, type: double}], serdeInfo: {parameters: {}}}
  - call: update_table_column_statistics
    args: {stats_obj: {statsDesc: {isTblLevel: true, dbName: "${db}", tableName: t},
      statsObj: [{colName: d, colType: double, statsData: {doubleStats: {numNulls: 0, numDVs: 2, lowValue: 0.123456, highValue: 2.0}}}]}}
  - {call: get_table_statistics_req, args: {request: {dbName: "${db}", tblName: t, colNames: [d]}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_statistics_req
  returns:
    tableStats:
      - colName: d
        colType: double
        statsData: {doubleStats: {lowValue: 0.123456, highValue: 2.0, numNulls: 0, numDVs: 2}}
- call: get_table_statistics_req
  returns:
    tableStats:
      - colName: d
        colType: double
        statsData: {doubleStats: {lowValue: 0.1235, highValue: 2.0, numNulls: 0, numDVs: 2}}
