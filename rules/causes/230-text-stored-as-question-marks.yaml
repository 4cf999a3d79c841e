title: The backing database stores text outside its character set as question marks
explanation: >-
  Hive's schema for MySQL declares most columns as latin1. Comments, parameters, column names and the text of
  views then lose every other character, so 订单 is stored as ??. A partition key of that name gets folders
  called %3F%3F. No call fails, and the text cannot be got back.
at_fault: backing-database
effect: data-loss
releases: "*"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino, flink, paimon]
is_plain_fault: true
proofs:
  - {check: question-marks}
  - {check: question-marks-in-key}
remedies:
  - >-
    Convert the metastore's tables in MySQL to the character set utf8mb4. docs/deployments.md has the
    statements.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, backend: mysql}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", comment: 订单}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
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
      parameters: {EXTERNAL: "TRUE", comment: "订单", transient_lastDdlTime: <time>}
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
      parameters: {EXTERNAL: "TRUE", comment: "??", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
