title: Hive 4 compares a filter's number with a partition value as text
explanation: >-
  The filter month = 6 does not find the partition month=06, and gives no error. Spark writes 6 itself, but
  other writers and repaired tables leave 06.
at_fault: [MetaStoreDirectSql$PartitionFilterGenerator#visit]
tickets: [HIVE-27827]
effect: wrong-answer
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
is_plain_fault: true
proofs:
  - {methods: ["get_part*_by_filter*", get_num_partitions_by_filter], path: "", check: compared-as-text}
marks:
  - of: table
    clients: ["spark*", "hive-*"]
    method: get_partitions_by_filter
    calls: {methods: ["get_partitions_by_filter*"]}
    check: unusual-spelling
    says: a filter misses it
remedies:
  - do: [bridge]
  - do: [spark-prunes]
  - Rename each partition with a padded number, as from month=06 to month=6.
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
        partitionKeys: [{name: p, type: int}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["06"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p = 6', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns:
    - values: ["06"]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=06"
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
