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
  - path: "*parameters[numRows]"
    after: &write [{methods: ["alter_table*", "create_table*"]}]
    expected: [unset, {sent: "parameters[numRows]"}]
    # It is -1, and no call sent that.
    actual: {not: [{not: {is: "-1"}}, {sent: "parameters[numRows]"}]}
  - path: "*parameters[rawDataSize]"
    after: *write
    expected: [unset, {sent: "parameters[rawDataSize]"}]
    actual: {not: [{not: {is: "-1"}}, {sent: "parameters[rawDataSize]"}]}
  - path: "*parameters[COLUMN_STATS_ACCURATE]"
    after: *write
    expected: unset
    actual: {not: [{not: {is: "false"}}, {sent: "parameters[COLUMN_STATS_ACCURATE]"}]}
  - path: "*parameters[numFiles]"
    after: &alter [{methods: ["alter_table*"]}]
    expected: {sent: "parameters[numFiles]"}
    actual: {not: [{not: {is: "0"}}, {sent: "parameters[numFiles]"}]}
  - path: "*parameters[totalSize]"
    after: *alter
    expected: {sent: "parameters[totalSize]"}
    actual: {not: [{not: {is: "0"}}, {sent: "parameters[totalSize]"}]}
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
