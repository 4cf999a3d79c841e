title: Hive 2.3 fills in no transactional_properties
explanation: Later releases set it to "default" on a transactional table that was created without it.
at_fault: [TransactionalValidationListener#handleCreateTableTransactionalProp]
effect: unknown
releases: "<3"
proofs:
  - {path: "*parameters[transactional_properties]", expected: {is: default}, actual: unset}
remedies:
  - Write transactional tables with a client of the server's generation.
---
client: hive-2.3
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {transactional: "true"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat, outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat, numBuckets: 2, bucketCols: [id]}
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
      inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
      outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
      compressed: false
      numBuckets: 2
      serdeInfo: {parameters: {}}
      bucketCols: [id]
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    partitionKeys: []
    parameters: {transactional: "true", transactional_properties: default, transient_lastDdlTime: <time>}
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
      inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
      outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
      compressed: false
      numBuckets: 2
      serdeInfo: {parameters: {}}
      bucketCols: [id]
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    partitionKeys: []
    parameters: {transactional: "true", transient_lastDdlTime: <time>}
    tableType: MANAGED_TABLE
    rewriteEnabled: false
