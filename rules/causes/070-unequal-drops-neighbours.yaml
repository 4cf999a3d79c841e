title: Hive 4 takes _ and % in a != filter for wildcards
explanation: >-
  On a table with several keys, WHERE region <> 'us_east' also leaves out the partition us-east, and gives no
  error. So does a value with a character that a partition's name escapes.
at_fault: [MetaStoreDirectSql$PartitionFilterGenerator#visit]
tickets: [HIVE-27827]
effect: wrong-answer
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
is_plain_fault: true
proofs:
  - {methods: ["get_part*_by_filter*", get_num_partitions_by_filter], path: "", check: unequal-read-as-sql}
marks:
  - of: table
    clients: ["spark*", "hive-*"]
    method: get_partitions_by_filter
    calls: {methods: ["get_partitions_by_filter*"], args: {filter: "*!=*"}}
    check: neighbouring-values-among-keys
    says: a filter that excludes the first also loses the second
remedies:
  - do: [bridge]
  - do: [spark-prunes]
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
        partitionKeys: [{name: p, type: string}, {name: q, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us_east", "1"]}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us-east", "1"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p != "us_east"', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns:
    - values: [us-east, "1"]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=us-east/q=1"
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
