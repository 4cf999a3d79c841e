title: Hive 4.0.1 and later take _ and % in a partition spec for wildcards
explanation: >-
  A spec for us_east also finds us-east. So does one with a character that a partition's name escapes, such
  as eu/west, which finds eu/north/west. Spark's DROP PARTITION, TRUNCATE and INSERT OVERWRITE then delete
  the neighbour's data, and report no error.
at_fault: [MetaStoreDirectSql#getPartitionsViaSqlPs, utils.MetaStoreUtils#makePartNameMatcher]
tickets: [HIVE-28205]
effect: data-loss
releases: ">=4.0.1"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
is_plain_fault: true
proofs:
  - {methods: ["get_partitions_ps*", "get_partition_names_ps*"], check: spec-read-as-sql}
marks:
  - of: table
    clients: ["spark*", "hive-*"]
    method: get_partitions_ps_with_auth
    calls: {methods: ["get_partitions_ps*"]}
    check: neighbouring-values
    says: dropping or overwriting the first also deletes the second
remedies:
  - do: [bridge]
  - do: [no-direct-sql, spark-prunes]
  - Escape _ and % where the server turns a spec into an SQL LIKE. Hive 4.0.0 does not have this fault.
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us_east"]}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us-east"]}}
  - {call: get_partitions_ps_with_auth, args: {db_name: "${db}", tbl_name: t, part_vals: ["us_east"], max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_ps_with_auth
  returns:
    - values: [us_east]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=us_east"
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
- call: get_partitions_ps_with_auth
  returns:
    - values: [us-east]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=us-east"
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
    - values: [us_east]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=us_east"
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
