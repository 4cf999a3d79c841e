title: The server takes the last value of a short partition spec for the start of a value
explanation: >-
  On a table with two keys, the spec [a] also finds the partitions of ab. Spark and Trino send a value for
  each key, and do not meet this.
at_fault: [utils.MetaStoreUtils#makePartNameMatcher]
effect: wrong-answer
releases: "*"
is_plain_fault: true
proofs:
  - {methods: ["get_partitions_ps*", "get_partition_names_ps*"], check: spec-read-as-prefix}
remedies:
  - Give the spec an empty value for each key that it leaves open.
---
client: hive-3.1
expected: {release: 4.2.0, bridge: true}
actual: {release: 3.1.3}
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["a_b", "1"]}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["a_bc", "1"]}}
  - {call: get_partitions_ps_with_auth, args: {db_name: "${db}", tbl_name: t, part_vals: ["a_b"], max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_ps_with_auth
  returns:
    - values: [a_b, "1"]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=a_b/q=1"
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
    - values: [a_b, "1"]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=a_b/q=1"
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
    - values: [a_bc, "1"]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/p=a_bc/q=1"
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
