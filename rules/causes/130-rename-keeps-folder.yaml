title: After a rename on Hive 4, a table's files are not where its client looks for them
explanation: >-
  The table was created as a managed one, and Hive 4 made it external. If the client sends back the table that it
  has read, the files move. Spark then leaves its own path as it was, as it does for any external table, and reads
  no rows and reports no error. If the client builds the table anew, the files stay in the old folder.
at_fault: [MetastoreDefaultTransformer#transformAlterTable, HiveAlterHandler#alterTable]
effect: data-loss
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
proofs:
  - {path: "*serdeInfo.parameters[path]", check: old-name-kept}
  - {path: files, check: folder-kept-after-rename}
  - {path: "*sd.location", check: folder-kept-after-rename}
unseen: unread-rename
remedies:
  - do: [bridge]
  - do: [no-transformer]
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
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: u
        tableType: MANAGED_TABLE
        parameters: {}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
  - {call: get_partition, args: {db_name: "${db}", tbl_name: u, part_vals: [a]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: u
    createTime: <time>
    lastAccessTime: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse}/${db}.db/u/p=a"
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    parameters: {transient_lastDdlTime: <time>}
    catName: "${catalog}"
- call: get_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: u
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
    parameters: {transient_lastDdlTime: <time>}
    catName: "${catalog}"
