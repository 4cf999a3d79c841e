title: Hive 4 leaves the statistics of an external table alone when it is renamed
explanation: >-
  Earlier releases count its files again, and remove COLUMN_STATS_ACCURATE and DO_NOT_UPDATE_STATS. Hive 4 stores
  these parameters as the client sent them, so figures that were out of date stay so.
at_fault: [HiveAlterHandler#alterTable]
effect: unknown
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
proofs:
  - {path: "*parameters[numFiles]", expected: {is: "0"}, check: as-sent-in-rename}
  - {path: "*parameters[totalSize]", expected: {is: "0"}, check: as-sent-in-rename}
  - {path: "*parameters[COLUMN_STATS_ACCURATE]", expected: unset, check: as-sent-in-rename}
  - {path: "*parameters[DO_NOT_UPDATE_STATS]", expected: unset, check: as-sent-in-rename}
remedies:
  - Alter the table once more after the rename. The server then counts its files.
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
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: u
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", numFiles: "7", totalSize: "7"}
        partitionKeys: []
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
  - {call: get_table_req, args: {req: {dbName: "${db}", tblName: u}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_req
  returns:
    table:
      tableName: u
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
      parameters: {EXTERNAL: "TRUE", numFiles: "0", totalSize: "0", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
- call: get_table_req
  returns:
    table:
      tableName: u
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
      parameters: {EXTERNAL: "TRUE", numFiles: "7", totalSize: "7", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
