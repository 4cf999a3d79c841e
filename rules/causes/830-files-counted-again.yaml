title: Hive 4 counts the files of a table again, in place of the figures that the client sent
explanation: >-
  It does so when a partition is renamed, or in a database with a location of its own when a partition is added or
  a table renamed. It then no longer marks the figures as accurate. A replay writes no files, so the count is 0 here.
at_fault: [utils.MetaStoreServerUtils#updatePartitionStatsFast, utils.MetaStoreServerUtils#updateTableStatsSlow]
effect: unknown
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
proofs:
  - path: "*parameters[numFiles]"
    expected: {sent: "parameters[numFiles]"}
    actual: {is: "0"}
    check: has-own-location
  - path: "*parameters[totalSize]"
    expected: {sent: "parameters[totalSize]"}
    actual: {is: "0"}
    check: has-own-location
  - methods: ["add_partition*"]
    path: "*parameters[COLUMN_STATS_ACCURATE]"
    expected: {sent: "parameters[COLUMN_STATS_ACCURATE]"}
    actual: unset
    check: has-own-location
  - path: "*parameters[COLUMN_STATS_ACCURATE]"
    after: [{methods: ["rename_partition*"]}]
    expected: {sent: "parameters[COLUMN_STATS_ACCURATE]"}
    actual: unset
remedies:
  - do: [bridge]
  - Waive it, and run ANALYZE after the move where plans depend on statistics.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
also: [rename-in-own-location]
steps:
  - {call: create_database, args: {database: {name: "${db}", locationUri: "${warehouse}/${db}_home"}}}
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: u
        tableType: MANAGED_TABLE
        parameters: {numFiles: "1", totalSize: "2"}
        partitionKeys: []
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}_home/t"}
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
        location: "${warehouse}/${db}_home/u"
        compressed: false
        numBuckets: 0
        serdeInfo: {parameters: {}}
        bucketCols: []
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: []
      parameters: {numFiles: "1", totalSize: "2", transient_lastDdlTime: <time>}
      tableType: MANAGED_TABLE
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
        location: "${warehouse}/${db}_home/t"
        compressed: false
        numBuckets: 0
        serdeInfo: {parameters: {}}
        bucketCols: []
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: []
      parameters: {numFiles: "0", numFilesErasureCoded: "0", totalSize: "0", transient_lastDdlTime: <time>}
      tableType: MANAGED_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
