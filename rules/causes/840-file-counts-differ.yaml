title: The server counts a table's files on other calls than the client's own release does
explanation: >-
  It fills in numFiles and totalSize when a partition is renamed from Hive 3 on, and Hive 4 leaves them
  out after a truncate. Planners read them as estimates.
at_fault: [HiveAlterHandler#alterPartition, HMSHandler#updateStatsForTruncate]
effect: unknown
releases: ">=3"
proofs:
  - path: "*parameters[numFiles]"
    after: [{methods: ["rename_partition*", "truncate_table*"]}]
    expected: unset
    actual: {is: "0"}
  - path: "*parameters[totalSize]"
    after: [{methods: ["rename_partition*", "truncate_table*"]}]
    expected: unset
    actual: {is: "0"}
  - {path: "*parameters[numFiles]", after: [{methods: ["truncate_table*"]}], expected: {is: "0"}, actual: unset}
  - {path: "*parameters[totalSize]", after: [{methods: ["truncate_table*"]}], expected: {is: "0"}, actual: unset}
remedies:
  - Waive it, and run ANALYZE after the move where plans depend on statistics.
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
        tableType: MANAGED_TABLE
        parameters: {}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["a"]}}
  - {call: truncate_table, args: {dbName: "${db}", tableName: t}}
  - {call: get_partition, args: {db_name: "${db}", tbl_name: t, part_vals: [a]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: t
    createTime: <time>
    lastAccessTime: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse}/${db}.db/t/p=a"
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    parameters:
      COLUMN_STATS_ACCURATE: "{\"BASIC_STATS\":\"true\"}"
      numFiles: "0"
      totalSize: "0"
      transient_lastDdlTime: <time>
    catName: "${catalog}"
- call: get_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: t
    createTime: <time>
    lastAccessTime: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse}/${db}.db/t/p=a"
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    parameters: {COLUMN_STATS_ACCURATE: "{\"BASIC_STATS\":\"true\"}", transient_lastDdlTime: <time>}
    catName: "${catalog}"
