title: LIKE in a partition filter takes another pattern language from Hive 4 on
explanation: >-
  Hive 2.3 and 3.1 read "a.*" as a pattern; Hive 4 reads "a%", and takes "a.*" literally. Spark sends
  the old form, so on Hive 4 WHERE p LIKE 'a%' on a partition column returns no rows and no error.
  Restoring get_table does not mend this. A server on MySQL has like-takes-both-patterns instead.
at_fault: [MetaStoreDirectSql$PartitionFilterGenerator#visit]
tickets: [HIVE-22900, HIVE-29377]
effect: wrong-answer
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
proofs:
  - {methods: ["get_part*_by_filter*", get_num_partitions_by_filter], path: "", check: like-read-as-sql}
  - {methods: [get_num_partitions_by_filter], check: counted-as-sql}
hints:
  - {methods: ["get_part*_by_filter*", get_num_partitions_by_filter], path: "", args: {filter: "* like *"}}
marks:
  - of: table
    clients: ["spark*", hive-2.3, hive-3.1]
    method: get_partitions_by_filter
    calls: {methods: ["get_partitions_by_filter*"], args: {filter: "* like *"}}
    has: {$.partitionKeys.type: string}
    says: LIKE on a partition key finds no rows
    is_general: true
remedies:
  - do: [bridge]
  - do: [spark-prunes]
  - do: [spark-4-with-hive-4]
  - Translate the patterns of old clients in the server, from .* to % and from . to _.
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["abc"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p like "a.*"', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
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
- call: get_partitions_by_filter
  returns: []
