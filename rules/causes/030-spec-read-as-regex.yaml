title: The server takes a partition spec for a regular expression
explanation: >-
  A spec for us.east also finds us-east, and one for a+b does not find its own partition. An engine that
  drops or overwrites by spec then changes the wrong partitions.
at_fault: [ObjectStore#getPartitionPsQueryResults, utils.MetaStoreUtils#makePartNameMatcher]
effect: data-loss
releases: "<4.0.1"
is_plain_fault: true
proofs:
  - {methods: ["get_partitions_ps*", "get_partition_names_ps*"], check: spec-read-as-regex}
remedies:
  - do: [bridge]
  - Keep characters such as . + | and ( out of partition values.
---
client: hive-3.1
expected: {release: 4.2.0}
actual: {release: 3.1.3}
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us.east"]}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us-east"]}}
  - {call: get_partitions_ps_with_auth, args: {db_name: "${db}", tbl_name: t, part_vals: ["us.east"], max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_ps_with_auth
  returns:
    - values: [us.east]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=us.east"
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
    - values: [us.east]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=us.east"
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
