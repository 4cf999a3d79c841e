title: Hive 4 keeps managed tables under another root than their database
explanation: >-
  With metastore.warehouse.external.dir set, databases and external tables lie under that root, and
  managed tables under metastore.warehouse.dir. A job that works out a table's folder from its
  database's location looks in the wrong place.
at_fault: setting
effect: wrong-answer
releases: ">=4"
proofs:
  - {path: "*location*", check: under-managed-root}
remedies:
  - Leave metastore.warehouse.external.dir unset.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 4.2.0, settings: {hive.metastore.warehouse.external.dir: "${state}/external"}}
steps:
  - call: create_table_req
    args:
      request:
        processorCapabilities: [HIVEFULLACIDREAD, HIVEFULLACIDWRITE]
        table:
          dbName: "${db}"
          tableName: t
          tableType: MANAGED_TABLE
          parameters: {transactional: "true"}
          partitionKeys: [{name: p, type: string}]
          sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat, outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["a"]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: append_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: t
    createTime: <time>
    lastAccessTime: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse}/${db}.db/t/p=a"
      inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
      outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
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
    writeId: -1
- call: append_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: t
    createTime: <time>
    lastAccessTime: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse.managed}/${db}.db/t/p=a"
      inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
      outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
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
    writeId: -1
