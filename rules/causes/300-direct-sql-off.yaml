title: Without direct SQL, the server filters partitions on string keys only
explanation: It has hive.metastore.try.direct.sql=false, so a filter on an integer or a date key fails.
at_fault: setting
effect: fails
releases: "*"
engines: [spark-3.5, spark-4]
setting: {hive.metastore.try.direct.sql: "false"}
proofs:
  - expected: success
    actual: {throws: MetaException, says: "*Filtering is supported only on partition keys of type string*"}
remedies:
  - do: [spark-prunes]
  - Set hive.metastore.try.direct.sql=true on the server.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, settings: {hive.metastore.try.direct.sql: "false"}}
also: [integer-filter-without-direct-sql]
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
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p = 6', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns: []
- call: get_partitions_by_filter
  throws: MetaException
  message: Filtering is supported only on partition keys of type string
