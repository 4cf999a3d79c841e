title: Hive 2.3 still marks a partition's statistics as accurate for a column that is gone
explanation: Later releases take the column out of COLUMN_STATS_ACCURATE.
at_fault: [HiveAlterHandler#updatePartColumnStats]
effect: unknown
releases: "<3"
engines: [trino]
proofs:
  - methods: ["get_partition*"]
    path: "*parameters[COLUMN_STATS_ACCURATE]"
    after: [{methods: ["alter_table*"]}]
    check: marks-of-lost-columns
remedies:
  - Waive it, unless a job of yours reads that parameter.
---
client: hive-2.3
expected: {release: 3.1.3}
actual: {release: 2.3.10}
also: [no-catalogs]
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}, {name: n, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["a"]}}
  - call: update_partition_column_statistics
    args: {stats_obj: {statsDesc: {isTblLevel: false, dbName: "${db}", tableName: t, partName: "p=a"},
      statsObj: [{colName: id, colType: int, statsData: {longStats: {numNulls: 0, numDVs: 2, lowValue: 1, highValue: 2}}}]}}
  - call: update_partition_column_statistics
    args: {stats_obj: {statsDesc: {isTblLevel: false, dbName: "${db}", tableName: t, partName: "p=a"},
      statsObj: [{colName: n, colType: int, statsData: {longStats: {numNulls: 0, numDVs: 2, lowValue: 1, highValue: 2}}}]}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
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
      cols: [{name: id, type: int}, {name: "n", type: int}]
      location: "${warehouse}/${db}.db/t/p=a"
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    parameters: {COLUMN_STATS_ACCURATE: "{\"COLUMN_STATS\":{\"id\":\"true\"}}", transient_lastDdlTime: <time>}
    catName: "${catalog}"
- call: get_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: t
    createTime: <time>
    lastAccessTime: 0
    sd:
      cols: [{name: id, type: int}, {name: "n", type: int}]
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
      COLUMN_STATS_ACCURATE: "{\"COLUMN_STATS\":{\"id\":\"true\",\"n\":\"true\"}}"
      transient_lastDdlTime: <time>
