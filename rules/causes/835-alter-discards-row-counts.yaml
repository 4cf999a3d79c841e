title: Each alter on Hive 1.2 discards a table's row counts
explanation: >-
  In a table without partitions it sets numRows and rawDataSize to -1, marks the statistics as out of date, and
  replaces numFiles and totalSize by its own count, whatever the client sent. Creating a table on a folder that exists
  can do the same.
effect: unknown
at_fault: [MetaStoreUtils#updateUnpartitionedTableStatsFast]
releases: "<2"
is_plain_fault: true
proofs:
  - {path: "*parameters[numRows]", actual: {is: "-1"}, check: parameter-as-last-written}
  - {path: "*parameters[rawDataSize]", actual: {is: "-1"}, check: parameter-as-last-written}
  - {path: "*parameters[COLUMN_STATS_ACCURATE]", actual: {is: "false"}, check: parameter-as-last-written}
  - {path: "*parameters[numFiles]", expected: set, actual: {is: "0"}, check: counted-anew-without-rows}
  - {path: "*parameters[totalSize]", expected: set, actual: {is: "0"}, check: counted-anew-without-rows}
remedies:
  - Run ANALYZE after each alter, or upgrade the server.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 1.2.2}
also: [newer-fields-unset]
steps:
  - call: create_table
    args:
      tbl: &table
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {numRows: "7", numFiles: "1", totalSize: "70"}
        partitionKeys: []
        sd: {location: "${warehouse}/${db}.db/t", cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: alter_table_with_environment_context
    args: {dbname: "${db}", tbl_name: t, new_tbl: *table, environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}}
  - {call: get_table, args: {dbname: "${db}", tbl_name: t}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table
  returns:
    tableName: t
    dbName: "${db}"
    createTime: <time>
    lastAccessTime: 0
    retention: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse}/${db}.db/t"
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    partitionKeys: []
    parameters: {numFiles: "1", numRows: "7", totalSize: "70", transient_lastDdlTime: <time>}
    tableType: MANAGED_TABLE
    rewriteEnabled: false
- call: get_table
  returns:
    tableName: t
    dbName: "${db}"
    createTime: <time>
    lastAccessTime: 0
    retention: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse}/${db}.db/t"
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    partitionKeys: []
    parameters:
      COLUMN_STATS_ACCURATE: "false"
      numFiles: "0"
      numRows: "-1"
      rawDataSize: "-1"
      totalSize: "0"
      transient_lastDdlTime: <time>
    tableType: MANAGED_TABLE
