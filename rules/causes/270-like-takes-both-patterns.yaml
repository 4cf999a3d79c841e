title: On MySQL, LIKE in a partition filter takes the wildcards of both Hive 3 and Hive 4
explanation: >-
  Hive 4 ends the condition with ESCAPE '\', which MySQL cannot parse. The server then falls back to a query
  in which . and .* are wildcards, and so are _ and %. A filter for "a_.*" thus also finds axb. No row is lost.
at_fault: [MetaStoreDirectSql$PartitionFilterGenerator#visit]
tickets: [HIVE-22900, HIVE-29377]
effect: wrong-answer
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
proofs:
  - {methods: ["get_part*_by_filter*", get_num_partitions_by_filter], path: "", check: like-read-both-ways}
remedies:
  - Apply the pattern again in the client, to the partitions that come back. Spark's queries do so by themselves.
---
client: hive-3.1
expected: {release: 4.2.0}
actual: {release: 4.2.0, backend: mysql}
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["abc"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p like "a.*"', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns: []
- call: get_partitions_by_filter
  returns:
    - values: [abc]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=abc"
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
