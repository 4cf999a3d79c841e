title: A filter on an integer key fails when the server's direct SQL does
explanation: >-
  Hive then falls back on its ORM, which filters on string keys only. On Derby this happens now and then
  while other tables have partitions whose values are not numbers.
at_fault: [MetaStoreDirectSql$PartitionFilterGenerator#visit, parser.ExpressionTree$LeafNode#getJdoFilterPushdownParam]
effect: fails
releases: "*"
by_chance: true
proofs:
  - {expected: success, actual: {throws: MetaException, says: "*Filtering is supported only on partition keys of type string*"}}
remedies:
  - Look for "Falling back to ORM path" in the server's log, and keep hive.metastore.try.direct.sql=true.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, has_sample_catalog: true, backend: postgres, sql: "ANALYZE;"}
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["6"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p = 6', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns:
    - values: ["6"]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=6"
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
