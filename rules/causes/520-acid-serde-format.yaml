title: Hive 4 drops serialization.format from a transactional table
explanation: Earlier releases keep that parameter of the serde as the client sent it.
at_fault: [ObjectStore#convertToStorageDescriptor]
effect: unknown
releases: ">=4"
proofs:
  - path: "*serdeInfo.parameters[serialization.format]"
    after: [{methods: ["create_table*"], args: {"parameters[transactional]": "true*"}}]
    expected: {is: "1"}
    actual: unset
remedies:
  - Write transactional tables with a client of the server's generation.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0, settings: {metastore.metadata.transformer.class: " "}}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {transactional: "true"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {serialization.format: "1"}}, inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat, outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat, numBuckets: 2, bucketCols: [id]}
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
        inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
        outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
        compressed: false
        numBuckets: 2
        serdeInfo:
          serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde
          parameters: {serialization.format: "1"}
        bucketCols: [id]
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: []
      parameters: {transactional: "true", transactional_properties: default, transient_lastDdlTime: <time>}
      tableType: MANAGED_TABLE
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
        inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
        outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
        compressed: false
        numBuckets: 2
        serdeInfo: {serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
        bucketCols: [id]
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: []
      parameters: {transactional: "true", transactional_properties: default, transient_lastDdlTime: <time>}
      tableType: MANAGED_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
