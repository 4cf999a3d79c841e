title: The upgrade to Hive 4 gives MultiDelimitSerDe a class name that older clients lack
explanation: >-
  Hive's upgrade script moves the class from org.apache.hadoop.hive.contrib.serde2 to
  org.apache.hadoop.hive.serde2, in every table and partition. The jars of Hive 2.3 and 3.1, and so Spark's,
  have no class of the new name. Only compat scan can show this, since a new table keeps the name that it is given.
at_fault: [upgrade-3.2.0-to-4.0.0-alpha-1.*.sql]
tickets: [HIVE-24770]
effect: fails
releases: ">=4"
engines: [spark-3.5, spark-4]
proofs:
  - path: "*serdeInfo.serializationLib"
    expected: {is: org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe}
    actual: {is: org.apache.hadoop.hive.serde2.MultiDelimitSerDe}
marks:
  - of: table
    clients: ["spark*", hive-2.3, hive-3.1]
    method: get_table
    calls: {methods: [get_table, get_table_req]}
    has: {serdeInfo.serializationLib: org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe}
    says: it gets a serde class that the client lacks
  - of: partition
    clients: ["spark*", hive-2.3, hive-3.1]
    method: get_table
    calls: {methods: [get_table, get_table_req]}
    has: {serdeInfo.serializationLib: org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe}
    says: a partition gets a serde class that the client lacks
change:
  of: [table, partition]
  has: {serdeInfo.serializationLib: org.apache.hadoop.hive.serde2.MultiDelimitSerDe}
  set: {sd.serdeInfo.serializationLib: org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe}
  only_after: true
  harms: [hive-4.2]
remedies:
  - do: [fix]
  - Hive 4's own clients lack the old class, so read each such table with one generation of clients only.
---
client: hive-3.1
expected: {release: 3.1.3, has_sample_catalog: true}
actual: {release: 4.2.0, has_sample_catalog: true}
steps:
  - {call: get_table_req, args: {req: {dbName: sales, tblName: delimited}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_req
  returns:
    table:
      tableName: delimited
      dbName: sales
      owner: ana
      createTime: <time>
      lastAccessTime: 0
      retention: 0
      sd:
        cols: [{name: id, type: bigint}, {name: at, type: timestamp}]
        location: "${warehouse}/sales.db/delimited"
        inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
        outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
        compressed: false
        numBuckets: 0
        serdeInfo: {serializationLib: org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe, parameters: {}}
        bucketCols: []
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: [{name: day, type: string}]
      parameters: {EXTERNAL: "TRUE", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
- call: get_table_req
  returns:
    table:
      tableName: delimited
      dbName: sales
      owner: ana
      createTime: <time>
      lastAccessTime: 0
      retention: 0
      sd:
        cols: [{name: id, type: bigint}, {name: at, type: timestamp}]
        location: "${warehouse}/sales.db/delimited"
        inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
        outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
        compressed: false
        numBuckets: 0
        serdeInfo: {serializationLib: org.apache.hadoop.hive.serde2.MultiDelimitSerDe, parameters: {}}
        bucketCols: []
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: [{name: day, type: string}]
      parameters: {EXTERNAL: "TRUE", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
