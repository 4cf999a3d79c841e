title: Hive 3.1 on PostgreSQL fails on a filter with a date key
explanation: >-
  The server's log has "operator does not exist: date = character varying". Hive then falls back on its ORM,
  which filters on string keys only.
at_fault: [MetaStoreDirectSql$PartitionFilterGenerator#visit]
effect: fails
releases: ">=3, <4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
by_chance: true
is_plain_fault: true
proofs:
  - {expected: success, actual: {throws: MetaException, says: "*Filtering is supported only on partition keys of type string*"}, check: date-in-filter}
remedies:
  - Add ?stringtype=unspecified to javax.jdo.option.ConnectionURL on the server.
  - do: [spark-prunes]
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, backend: postgres}
also: [integer-filter-without-direct-sql]
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: p, type: date}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["2024-03-01"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p > "2024-01-02"', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns:
    - values: ["2024-03-01"]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=2024-03-01"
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
  throws: MetaException
  message: Filtering is supported only on partition keys of type string
