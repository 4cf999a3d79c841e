title: The server limits how many partitions one call may read
explanation: A query that reads more partitions of one table than hive.metastore.limit.partition.request fails.
at_fault: setting
effect: fails
releases: "*"
engines: [spark-3.5, spark-4, trino]
proofs:
  - {expected: success, actual: {throws: MetaException, says: "*Number of partitions scanned*exceeds limit*"}}
remedies:
  - Raise hive.metastore.limit.partition.request, or set it to -1. Waive this if today's server has the same limit.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, settings: {hive.metastore.limit.partition.request: "1"}}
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["a"]}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["b"]}}
  - {call: get_partitions, args: {db_name: "${db}", tbl_name: t, max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions
  returns:
    - values: [a]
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
    - values: [b]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=b"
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
- call: get_partitions
  throws: MetaException
  message: "Number of partitions scanned (=<*>) on table 't' exceeds limit (=<*>). This is controlled on the metastore server by metastore.limit.partition.request."
