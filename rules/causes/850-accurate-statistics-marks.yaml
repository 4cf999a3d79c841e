title: Hive 4 keeps other marks in COLUMN_STATS_ACCURATE after statistics are deleted
explanation: >-
  Up to 4.1 it still marks a column as accurate when its statistics are gone, and 4.2 removes more marks
  than Hive 3.1 does.
at_fault: [ObjectStore#deleteTableColumnStatistics, ObjectStore#deletePartitionColumnStatistics]
effect: unknown
releases: ">=4"
proofs:
  - path: "*parameters[COLUMN_STATS_ACCURATE]"
    after: [{methods: ["update_*_column_statistics*", set_aggr_stats_for]}, {methods: ["alter_table*", "delete_*_statistics*"]}]
    check: only-column-marks
hints:
  - {path: "*parameters[COLUMN_STATS_ACCURATE]"}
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
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: update_table_column_statistics
    args: {stats_obj: {statsDesc: {isTblLevel: true, dbName: "${db}", tableName: t},
      statsObj: [{colName: id, colType: int, statsData: {longStats: {numNulls: 0, numDVs: 2, lowValue: 1, highValue: 2}}}]}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", COLUMN_STATS_ACCURATE: '{"COLUMN_STATS":{"id":"true"}}'}
        partitionKeys: []
        sd: {cols: [{name: id, type: bigint}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
  - {call: get_table_req, args: {req: {dbName: "${db}", tblName: t}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_req
  returns:
    table:
      tableName: t
      dbName: "${db}"
      createTime: <time>
      lastAccessTime: 0
      retention: 0
      sd:
        cols: [{name: id, type: bigint}]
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
        COLUMN_STATS_ACCURATE: "{}"
        EXTERNAL: "TRUE"
        numFiles: "0"
        totalSize: "0"
        transient_lastDdlTime: <time>
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
- call: get_table_req
  returns:
    table:
      tableName: t
      dbName: "${db}"
      createTime: <time>
      lastAccessTime: 0
      retention: 0
      sd:
        cols: [{name: id, type: bigint}]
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
        EXTERNAL: "TRUE"
        numFiles: "0"
        numFilesErasureCoded: "0"
        totalSize: "0"
        transient_lastDdlTime: <time>
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
