title: Hive 4.0.1 removed get_table and get_table_objects_by_name
explanation: >-
  Clients built on Hive 2.3 look tables up with these two methods, and have no fallback. Every
  statement that touches a table fails with "Invalid method name".
at_fault: [hive_metastore.thrift, api.ThriftHiveMetastore$Processor#getProcessMap]
tickets: [HIVE-26537]
effect: fails
releases: ">=4.0.1"
engines: [spark-3.5, spark-4, iceberg-java, pyiceberg, flink, paimon, hudi]
proofs:
  - missing: [get_table, get_table_objects_by_name]
remedies:
  - do: [bridge]
  - Restore both methods in the server, as adapters over get_table_req and get_table_objects_by_name_req.
  - do: [spark-4-with-hive-4]
---
client: hive-2.3
expected: {release: 2.3.10}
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
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    partitionKeys: []
    parameters: {EXTERNAL: "TRUE", transient_lastDdlTime: <time>}
    tableType: EXTERNAL_TABLE
    rewriteEnabled: false
- call: get_table
  fails: UNKNOWN_METHOD
  message: "Invalid method name: 'get_table'"
