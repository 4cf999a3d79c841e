title: Hive 4 gives times to partitions that are added with a shared storage descriptor
explanation: Earlier releases leave their createTime at 0, and set no transient_lastDdlTime.
at_fault: [HMSHandler#add_partitions_pspec]
effect: unknown
releases: ">=4"
proofs:
  - methods: ["get_part*"]
    path: "*createTime"
    after: [{methods: [add_partitions_pspec], args: {sharedSDPartitionSpec.partitions.values: "*"}}]
    expected: {is: "0"}
    actual: {is: <time>}
  - methods: ["get_part*"]
    path: "*parameters[transient_lastDdlTime]"
    after: [{methods: [add_partitions_pspec], args: {sharedSDPartitionSpec.partitions.values: "*"}}]
    expected: unset
    actual: {is: <time>}
remedies:
  - Waive it, unless a job relies on the old answer.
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
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: add_partitions_pspec
    args: {new_parts: [{dbName: "${db}", tableName: t, rootPath: "${db.location}/t", sharedSDPartitionSpec: {
      partitions: [{values: [a], relativePath: /p=a, createTime: 0, parameters: {}}],
      sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}}}]}
  - {call: get_partition, args: {db_name: "${db}", tbl_name: t, part_vals: [a]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: t
    createTime: 0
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
- call: get_partition
  returns:
    values: [a]
    dbName: "${db}"
    tableName: t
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
